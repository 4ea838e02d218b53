/* Cuts sheets into tiles, and gathers images into collections. */
#include "fh-files.h"
#include "fh-gids.h"
#include "fh-tileset-edits.h"

#include <glib/gi18n.h>

typedef struct {
    FhTileset *tileset;
    const FhSheet *sheet; /* NULL if only the image's size is new */
    FhRect image;
    int old_columns, columns, rows;
} Cut;

static gboolean measure_cut(FhMap *map, Cut *cut, GError **error)
{
    const FhSheet *sheet = cut->sheet;
    if (!fh_measure_image(map, sheet->image_path, &cut->image, error))
        return FALSE;
    FhTileset spaced = {.margin = sheet->margin, .spacing = sheet->spacing};
    gboolean sensible = sheet->margin >= 0 && sheet->spacing >= 0 &&
                        MAX(sheet->tile_width, sheet->tile_height) <= FH_MAX_TILE_SIDE;
    cut->columns = sensible ? fh_tileset_fit(&spaced, cut->image.width, sheet->tile_width) : 0;
    cut->rows = sensible ? fh_tileset_fit(&spaced, cut->image.height, sheet->tile_height) : 0;
    if (!cut->columns || !cut->rows)
        return fh_fail(error, FH_ERROR_BAD_INPUT, sheet->image_path, 0,
                       _("no tile of %d × %d fits in this image of %d × %d; check the tile size "
                         "and the margin"),
                       sheet->tile_width, sheet->tile_height, cut->image.width, cut->image.height);
    return (gint64)cut->columns * cut->rows <= FH_MAX_TILES ||
           fh_fail(error, FH_ERROR_TOO_LARGE, sheet->image_path, 0,
                   _("the tileset has more than %d tiles; check its tile size"), FH_MAX_TILES);
}

static void edit_sheet_attrs(FhHistory *history, FhNode *node, const FhSheet *sheet)
{
    if (sheet->name)
        fh_edit_attr(history, node, "name", sheet->name);
    fh_edit_number(history, node, "tilewidth", sheet->tile_width);
    fh_edit_number(history, node, "tileheight", sheet->tile_height);
    fh_edit_attr_or_default(history, node, "spacing", fh_number_text(sheet->spacing).text);
    fh_edit_attr_or_default(history, node, "margin", fh_number_text(sheet->margin).text);
    fh_edit_image(history, node, sheet->image_path);
    FhNumberText key = fh_color_text(sheet->color_key | 0xff000000U);
    fh_edit_attr(history, fh_node_child(node, FH_TAG_IMAGE), "trans",
                 sheet->has_color_key ? key.text + 1 : NULL);
}

static void apply_cut(FhHistory *history, gpointer data)
{
    const Cut *cut = data;
    FhNode *node = &cut->tileset->node;
    if (cut->sheet)
        edit_sheet_attrs(history, node, cut->sheet);
    fh_edit_number(history, node, "tilecount", cut->columns * cut->rows);
    fh_edit_number(history, node, "columns", cut->columns);
    fh_edit_number(history, fh_node_child(node, FH_TAG_IMAGE), "width", cut->image.width);
    fh_edit_number(history, fh_node_child(node, FH_TAG_IMAGE), "height", cut->image.height);
}

FhTileset *fh_edit_add_sheet(FhHistory *history, const FhSheet *sheet, GError **error)
{
    Cut cut = {.sheet = sheet};
    if (!measure_cut(fh_history_map(history), &cut, error))
        return NULL;
    g_autofree char *stem = fh_path_stem(sheet->image_path), *name = g_filename_display_name(stem);
    fh_history_begin(history, _("Add a tileset"));
    cut.tileset =
        fh_edit_add_tileset(history, fh_node_add(NULL, FH_TAG_TILESET, "name", name, NULL),
                            (guint32)(cut.columns * cut.rows), error);
    if (cut.tileset)
        apply_cut(history, &cut);
    fh_history_commit(history);
    return cut.tileset;
}

static gint64 id_after_cut(guint32 id, gpointer data)
{
    const Cut *cut = data;
    if (!cut->old_columns || cut->old_columns == cut->columns)
        return id;
    gint64 column = id % cut->old_columns, row = id / cut->old_columns;
    return column < cut->columns && row < cut->rows ? row * cut->columns + column : -1;
}

/* Other maps may count on the ids in a tileset's file. */
static gboolean would_scramble_others(const Cut *cut)
{
    const FhTileset *tileset = cut->tileset;
    gboolean ids_move =
        cut->columns != cut->old_columns && tileset->tile_count > (guint)cut->old_columns;
    return ids_move && !fh_tileset_is_embedded(tileset) &&
           g_file_test(fh_node_document(&tileset->node)->path, G_FILE_TEST_EXISTS);
}

static gboolean is_cut_alike(const FhTileset *a, const FhTileset *b)
{
    return a->sheet && b->sheet && g_strcmp0(a->sheet->path, b->sheet->path) == 0 &&
           a->tile_width == b->tile_width && a->tile_height == b->tile_height &&
           a->margin == b->margin && a->spacing == b->spacing && a->columns == b->columns;
}

/* Gives the embedded result of a cut a file beside the `shared` one that it came from. Maps that
 * are remapped one after another come to share that file. If none can be named, it stays embedded.
 */
static void move_beside(FhHistory *history, const Cut *cut, const FhDocument *shared)
{
    FhMap *map = fh_history_map(history);
    g_autofree char *folder = g_path_get_dirname(shared->path), *stem = fh_path_stem(shared->path);
    g_autoptr(GRegex) earlier = g_regex_new("-\\d+-columns(-\\d+)?$", G_REGEX_RAW, 0, NULL);
    g_autofree char *name = g_regex_replace_literal(earlier, stem, -1, 0, "", 0, NULL);
    const char *extension = shared->syntax == FH_SYNTAX_JSON ? "tsj" : "tsx";
    for (int attempt = 1; attempt < 100; attempt++) {
        g_autofree char *number = attempt > 1 ? g_strdup_printf("-%d", attempt) : g_strdup("");
        g_autofree char *path =
            g_strdup_printf("%s/%s-%d-columns%s.%s", folder, name, cut->columns, number, extension);
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            if (fh_edit_extract_tileset(history, cut->tileset, path, NULL))
                return;
            continue;
        }
        const FhTileset *found =
            cut->sheet ? NULL : (FhTileset *)fh_load_root(map, path, FH_TAG_TILESET, NULL);
        if (found && is_cut_alike(found, cut->tileset) && !fh_tileset_use(map, found)) {
            fh_edit_replace_tileset(history, cut->tileset, found);
            return;
        }
    }
}

static void recut(FhHistory *history, const char *label, Cut *cut)
{
    const FhDocument *shared =
        would_scramble_others(cut) ? fh_node_document(&cut->tileset->node) : NULL;
    fh_history_begin(history, label);
    if (shared)
        cut->tileset = fh_edit_embed_tileset(history, cut->tileset);
    fh_edit_make_room(history, cut->tileset, (guint32)(cut->columns * cut->rows));
    fh_edit_tile_ids(history, cut->tileset, id_after_cut, apply_cut, cut);
    if (shared)
        move_beside(history, cut, shared);
    fh_history_commit(history);
}

gboolean fh_edit_change_sheet(FhHistory *history, FhTileset *tileset, const FhSheet *sheet,
                              GError **error)
{
    g_return_val_if_fail(tileset->sheet != NULL, FALSE);
    /* These may be the tileset's own strings, which the edits replace. */
    g_autofree char *name = g_strdup(sheet->name), *path = g_strdup(sheet->image_path);
    FhSheet kept = *sheet;
    kept.name = name;
    kept.image_path = path;
    Cut cut = {.tileset = tileset, .sheet = &kept, .old_columns = tileset->columns};
    if (!measure_cut(fh_history_map(history), &cut, error))
        return FALSE;
    recut(history, _("Change a tileset’s sheet"), &cut);
    return TRUE;
}

void fh_edit_remap_sheet(FhHistory *history, FhTileset *tileset)
{
    const FhImage *image = tileset->sheet;
    if (!image || image->missing)
        return;
    Cut cut = {.tileset = tileset,
               .image = {0, 0, image->width, image->height},
               .old_columns = tileset->columns,
               .columns = fh_tileset_fit(tileset, image->width, tileset->tile_width),
               .rows = fh_tileset_fit(tileset, image->height, tileset->tile_height)};
    if ((gint64)cut.columns * cut.rows <= FH_MAX_TILES)
        recut(history, _("Remap a tileset"), &cut);
}

/* A collection's tile size is that of its largest tile. */
static void describe_collection(FhHistory *history, FhTileset *tileset)
{
    int width = 1, height = 1;
    for (guint i = 0; i < tileset->tile_count; i++) {
        width = MAX(width, tileset->tiles[i].source.width);
        height = MAX(height, tileset->tiles[i].source.height);
    }
    fh_edit_number(history, &tileset->node, "tilewidth", MIN(width, FH_MAX_TILE_SIDE));
    fh_edit_number(history, &tileset->node, "tileheight", MIN(height, FH_MAX_TILE_SIDE));
    fh_edit_number(history, &tileset->node, "tilecount", tileset->tile_count);
}

/* <tile>s for the images, from this id on. FALSE if one cannot be read. */
static gboolean add_image_tiles(FhMap *map, const FhDocument *document, FhNode *parent, guint32 id,
                                const char *const *paths, GError **error)
{
    for (; paths && *paths; paths++) {
        FhRect size;
        if (!fh_measure_image(map, *paths, &size, error))
            return FALSE;
        FhNode *tile = fh_node_add(parent, FH_TAG_TILE, "id", fh_number_text(id++).text, NULL);
        fh_node_insert(tile, fh_image_node_new(map, document, *paths), NULL);
    }
    return TRUE;
}

static guint count_paths(const char *const *paths)
{
    return paths ? g_strv_length((char **)paths) : 0;
}

FhTileset *fh_edit_add_collection(FhHistory *history, const char *name,
                                  const char *const *image_paths, GError **error)
{
    FhMap *map = fh_history_map(history);
    g_autoptr(FhNode) node = fh_node_add(NULL, FH_TAG_TILESET, "name",
                                         name ? name : _("Collection"), "columns", "0", NULL);
    fh_node_add(node, FH_TAG_GRID, "orientation", "orthogonal", "width", "1", "height", "1", NULL);
    if (!add_image_tiles(map, map->document, node, 0, image_paths, error))
        return NULL;
    fh_history_begin(history, _("Add a tileset"));
    FhTileset *tileset =
        fh_edit_add_tileset(history, g_steal_pointer(&node), count_paths(image_paths), error);
    if (tileset)
        describe_collection(history, tileset);
    fh_history_commit(history);
    return tileset;
}

gboolean fh_edit_add_tile_images(FhHistory *history, FhTileset *tileset,
                                 const char *const *image_paths, GError **error)
{
    g_return_val_if_fail(!tileset->sheet && !tileset->missing, FALSE);
    guint32 span = fh_tileset_span(tileset);
    g_autoptr(FhNode) holder = fh_node_new(FH_TAG_TILESET);
    if (!add_image_tiles(fh_history_map(history), fh_node_document(&tileset->node), holder, span,
                         image_paths, error))
        return FALSE;
    fh_history_begin(history, _("Add tiles"));
    fh_edit_make_room(history, tileset, span + count_paths(image_paths));
    for (FhNode *tile; (tile = holder->first_child);) {
        fh_node_unlink(tile);
        fh_edit_insert(history, &tileset->node, tile,
                       fh_node_place_for(&tileset->node, FH_TAG_TILE));
    }
    describe_collection(history, tileset);
    fh_history_commit(history);
    return TRUE;
}

static gint64 id_unless_listed(guint32 id, gpointer removed)
{
    return g_hash_table_contains(removed, GUINT_TO_POINTER(id)) ? -1 : (gint64)id;
}

void fh_edit_remove_tiles(FhHistory *history, FhTileset *tileset, const guint32 *ids, guint count)
{
    g_return_if_fail(!tileset->sheet && !tileset->missing);
    g_autoptr(GHashTable) removed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < count; i++)
        g_hash_table_add(removed, GUINT_TO_POINTER(ids[i]));
    fh_history_begin(history, ngettext("Remove a tile", "Remove tiles", count));
    fh_edit_tile_ids(history, tileset, id_unless_listed, NULL, removed);
    describe_collection(history, tileset);
    fh_history_commit(history);
}
