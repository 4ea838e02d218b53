#include "fh-figures.h"

enum {
    MAX_PREPARED_SIDE = 64,
    MOST_SETS = 8,
    MOST_BYTES = 2 << 20, /* of a set that is kept */
};

typedef struct {
    FhFigure figure;
    gint64 from_ms, until_ms; /* for which an animated tile looks like this */
    guint32 *own_pixels;
} Entry;

struct FhFigures {
    FhFigureKind kind;
    gboolean smooth;
    FhAffine to_picture;
    GHashTable *entries; /* by gid */
    gsize bytes;
    FhPass *pass;
};

struct FhFigureShelf {
    GMutex lock;
    GPtrArray *sets; /* the last used is last */
};

static void free_entry(gpointer data)
{
    Entry *entry = data;
    g_free(entry->own_pixels);
    g_free(entry);
}

static void free_set(gpointer data)
{
    FhFigures *figures = data;
    g_hash_table_unref(figures->entries);
    g_free(figures);
}

FhFigureShelf *fh_figure_shelf_new(void)
{
    FhFigureShelf *shelf = g_new(FhFigureShelf, 1);
    g_mutex_init(&shelf->lock);
    shelf->sets = g_ptr_array_new_with_free_func(free_set);
    return shelf;
}

void fh_figure_shelf_clear(FhFigureShelf *shelf)
{
    g_ptr_array_set_size(shelf->sets, 0);
}

void fh_figure_shelf_free(FhFigureShelf *shelf)
{
    g_ptr_array_unref(shelf->sets);
    g_mutex_clear(&shelf->lock);
    g_free(shelf);
}

static gboolean are_alike(gconstpointer first, gconstpointer second)
{
    const FhFigures *a = first, *b = second;
    return a->kind == b->kind && a->smooth == b->smooth && a->to_picture.xx == b->to_picture.xx &&
           a->to_picture.x0 == b->to_picture.x0 && a->to_picture.y0 == b->to_picture.y0;
}

FhFigures *fh_figures_take(FhPass *pass, FhFigureKind kind)
{
    FhFigureShelf *shelf = fh_renderer_figures(pass->renderer);
    FhFigures wanted = {.kind = kind, .smooth = pass->options->smooth};
    if (kind != FH_FIGURES_AVERAGED)
        wanted.to_picture = pass->to_picture;
    FhFigures *figures = NULL;
    guint index;
    g_mutex_lock(&shelf->lock);
    if (g_ptr_array_find_with_equal_func(shelf->sets, &wanted, are_alike, &index))
        figures = g_ptr_array_steal_index(shelf->sets, index);
    g_mutex_unlock(&shelf->lock);
    if (!figures) {
        figures = g_memdup2(&wanted, sizeof wanted);
        figures->entries = g_hash_table_new_full(NULL, NULL, NULL, free_entry);
    }
    figures->pass = pass;
    return figures;
}

void fh_figures_put_back(FhFigures *figures)
{
    if (figures->bytes > MOST_BYTES) {
        free_set(figures);
        return;
    }
    FhFigureShelf *shelf = fh_renderer_figures(figures->pass->renderer);
    g_mutex_lock(&shelf->lock);
    if (shelf->sets->len == MOST_SETS)
        g_ptr_array_remove_index(shelf->sets, 0);
    g_ptr_array_add(shelf->sets, figures);
    g_mutex_unlock(&shelf->lock);
}

/* Returns the bytes that it took. */
static gsize prepare(Entry *entry, FhAffine place)
{
    FhFigure *figure = &entry->figure;
    FhRect box = fh_sprite_box(&figure->sprite, &place);
    figure->x = box.x;
    figure->y = box.y;
    if (place.xx == 1 && place.yy == 1) {
        figure->prepared = figure->sprite;
        return 0;
    }
    if (fh_rect_is_empty(box) || MAX(box.width, box.height) > MAX_PREPARED_SIDE)
        return 0;
    gsize bytes = sizeof(guint32) * box.width * box.height;
    entry->own_pixels = g_malloc0(bytes);
    FhTarget target = {entry->own_pixels, box.width, box, FALSE};
    FhInk plain = fh_ink(1, FH_WHITE, FH_BLEND_NORMAL);
    fh_target_draw(&target, &figure->sprite, place, &plain);
    figure->prepared = (FhSprite){entry->own_pixels, box.width, box.width, box.height};
    return bytes;
}

static Entry *make_entry(FhFigures *figures, guint32 gid)
{
    FhPass pass = *figures->pass;
    pass.next_change_ms = FH_NEVER;
    const FhMap *map = pass.map;
    const FhTile *tile = fh_map_tile(map, gid);
    Entry *entry = g_new0(Entry, 1);
    FhFigure *figure = &entry->figure;
    FhPoint anchor = fh_cell_anchor(map, 0, 0);
    FhAffine place = fh_tile_has_size(tile)
                         ? fh_cell_transform(map, tile, gid, 0, 0)
                         : fh_affine_translation(anchor.x, anchor.y - map->tile_height);
    place = fh_affine_then(place, figures->to_picture);
    figure->sprite =
        fh_tile_has_size(tile)
            ? fh_pass_tile_sprite(&pass, tile, &place)
            : fh_pass_sprite(&pass, NULL, (FhRect){0, 0, map->tile_width, map->tile_height},
                             &place);
    entry->until_ms = pass.next_change_ms;
    entry->from_ms = entry->until_ms == FH_NEVER ? G_MININT64 : pass.options->time_ms;
    figures->bytes += sizeof *entry;
    if (figures->kind == FH_FIGURES_ALIGNED)
        figures->bytes += prepare(entry, place);

    anchor = fh_affine_apply(figures->to_picture, anchor);
    figure->place = fh_affine_then(place, fh_affine_translation(-anchor.x, -anchor.y));
    figure->box = fh_affine_bounds(figure->place,
                                   (FhBounds){0, 0, figure->sprite.width, figure->sprite.height});
    return entry;
}

const FhFigure *fh_figures_get(FhFigures *figures, guint32 gid)
{
    FhPass *pass = figures->pass;
    gint64 time_ms = pass->options->time_ms;
    Entry *entry = g_hash_table_lookup(figures->entries, GUINT_TO_POINTER(gid));
    if (!entry || time_ms < entry->from_ms || time_ms >= entry->until_ms) {
        entry = make_entry(figures, gid);
        g_hash_table_insert(figures->entries, GUINT_TO_POINTER(gid), entry);
    }
    pass->next_change_ms = MIN(pass->next_change_ms, entry->until_ms);
    return &entry->figure;
}
