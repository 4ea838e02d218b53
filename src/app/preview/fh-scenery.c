#include "fh-scenery.h"

#include "fh-actors.h"
#include "fh-play-drawing.h"
#include "fh-renderer.h"

#include <math.h>

enum {
    SIDE = 256,
    KEPT_FRAMES = 120, /* for a square that has gone out of view */
};

typedef struct {
    FhSceneryDepth depth;
    FhPoint parallax;
    GHashTable *layers;
    GHashTable *squares; /* a set of Squares */
    FhScenery *scenery;
} Band;

typedef struct {
    gint64 place;        /* the key: its column and row */
    GdkTexture *texture; /* NULL if nothing is there */
    gint64 from_ms, until_ms;
    guint last_frame;
} Square;

struct FhScenery {
    FhPlayer *player;
    FhMap *map;
    FhRenderer *renderer;
    GPtrArray *bands; /* the last is the collision's */
    FhLevel *level;
    GHashTable *entities; /* the FhObjects that are drawn elsewhere */
    double scale;
    guint frame;
};

static gint64 place_of(int column, int row)
{
    return (gint64)row * (1LL << 32) + (guint32)column;
}

static void free_square(gpointer data)
{
    g_clear_object(&((Square *)data)->texture);
    g_free(data);
}

static void free_band(gpointer data)
{
    Band *band = data;
    g_hash_table_unref(band->layers);
    g_hash_table_unref(band->squares);
    g_free(band);
}

static Band *add_band(FhScenery *scenery, FhSceneryDepth depth, FhPoint parallax)
{
    Band *band = g_new(Band, 1);
    *band = (Band){depth, parallax, g_hash_table_new(NULL, NULL),
                   g_hash_table_new_full(g_int64_hash, g_int64_equal, free_square, NULL), scenery};
    g_ptr_array_add(scenery->bands, band);
    return band;
}

static void make_bands(FhScenery *scenery)
{
    const FhLayer *last_behind = NULL;
    FH_FOR_LAYERS (layer, scenery->map->root)
        FH_FOR_OBJECTS (object, &layer->node)
            if (g_hash_table_contains(scenery->entities, object))
                last_behind = layer;
    FhSceneryDepth depth = FH_SCENERY_BEHIND;
    Band *band = NULL;
    FH_FOR_LAYERS (layer, scenery->map->root) {
        FhLook look = fh_layer_look(layer);
        if (look.visible && layer->node.tag != FH_TAG_GROUP) {
            if (!band || band->depth != depth || band->parallax.x != look.parallax.x ||
                band->parallax.y != look.parallax.y)
                band = add_band(scenery, depth, look.parallax);
            g_hash_table_add(band->layers, layer);
        }
        if (layer == last_behind)
            depth = FH_SCENERY_IN_FRONT;
    }
    add_band(scenery, FH_SCENERY_COLLISION, (FhPoint){1, 1});
}

static gboolean is_in_bounds(gpointer key, gpointer value, gpointer data)
{
    const FhBounds *pixels = data;
    gint64 place = ((const Square *)key)->place;
    double left = (double)(gint32)(guint32)place * SIDE, top = (double)(place >> 32) * SIDE;
    return left <= pixels->right + 1 && left + SIDE >= pixels->left - 1 &&
           top <= pixels->bottom + 1 && top + SIDE >= pixels->top - 1;
}

static void forget(FhScenery *scenery, const FhLayer *layer, FhBounds own_pixels)
{
    FhPoint offset = fh_layer_look(layer).offset;
    double scale = scenery->scale;
    FhBounds pixels = {(own_pixels.left + offset.x) * scale, (own_pixels.top + offset.y) * scale,
                       (own_pixels.right + offset.x) * scale,
                       (own_pixels.bottom + offset.y) * scale};
    for (guint i = 0; i < scenery->bands->len; i++) {
        const Band *band = scenery->bands->pdata[i];
        if (g_hash_table_contains(band->layers, layer))
            g_hash_table_foreach_remove(band->squares, is_in_bounds, &pixels);
    }
}

static void on_change(const FhChange *change, gpointer data)
{
    FhScenery *scenery = data;
    if (change->kind == FH_CHANGE_CELLS) {
        const FhLayer *layer = fh_node_as_layer(change->subject);
        forget(scenery, layer, fh_renderer_cells_reach(scenery->renderer, layer, change->cells));
    } else if (change->kind == FH_CHANGE_OBJECT) {
        if (fh_node_is_linked(change->subject))
            forget(scenery, fh_node_as_layer(change->subject->parent),
                   fh_render_object_reach(scenery->map, (const FhObject *)change->subject));
    } else if (change->kind != FH_CHANGE_MAP_PROPERTIES) {
        g_ptr_array_set_size(scenery->bands, 0);
    }
}

FhScenery *fh_scenery_new(FhPlayer *player)
{
    FhScenery *scenery = g_new0(FhScenery, 1);
    scenery->player = player;
    scenery->map = fh_editor_map(fh_player_editor(player));
    scenery->renderer = fh_renderer_new_watching(scenery->map);
    scenery->bands = g_ptr_array_new_with_free_func(free_band);
    scenery->entities = g_hash_table_new(NULL, NULL);
    fh_map_watch(scenery->map, on_change, scenery);
    return scenery;
}

void fh_scenery_free(FhScenery *scenery)
{
    fh_map_unwatch(scenery->map, on_change, scenery);
    fh_renderer_free(scenery->renderer);
    fh_level_unref(scenery->level);
    g_ptr_array_unref(scenery->bands);
    g_hash_table_unref(scenery->entities);
    g_free(scenery);
}

static void follow_level(FhScenery *scenery, FhLevel *level)
{
    GHashTable *entities = g_hash_table_new(NULL, NULL);
    gboolean same = TRUE;
    for (guint i = 0; i < level->world.entity_count; i++) {
        g_hash_table_add(entities, (gpointer)level->sources[i].object);
        same &= g_hash_table_contains(scenery->entities, level->sources[i].object);
    }
    if (!same || g_hash_table_size(entities) != g_hash_table_size(scenery->entities))
        g_ptr_array_set_size(scenery->bands, 0);
    else if (scenery->bands->len)
        g_hash_table_remove_all(((Band *)scenery->bands->pdata[scenery->bands->len - 1])->squares);
    g_hash_table_unref(scenery->entities);
    scenery->entities = entities;
    fh_level_unref(scenery->level);
    scenery->level = fh_level_ref(level);
}

static gboolean skip_layer(const FhLayer *layer, gpointer band)
{
    return !g_hash_table_contains(((Band *)band)->layers, layer);
}

static gboolean skip_object(const FhObject *object, gpointer band)
{
    return g_hash_table_contains(((Band *)band)->scenery->entities, object);
}

static gboolean is_blank(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
    return !pixels[0] && memcmp(pixels, pixels + 1, (SIDE * SIDE - 1) * sizeof *pixels) == 0;
}

static void paint(Band *band, Square *square, int column, int row, gint64 time_ms)
{
    FhScenery *scenery = band->scenery;
    double scale = scenery->scale;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    FhRenderOptions options = {.scale = scale,
                               .smooth = TRUE,
                               .time_ms = time_ms,
                               .hide_shapes = TRUE,
                               .skip_layer = skip_layer,
                               .skip_object = skip_object,
                               .data = band};
    square->until_ms = FH_NEVER;
    if (band->depth == FH_SCENERY_COLLISION)
        fh_paint_collision(scenery->map, scenery->level, surface,
                           (FhPoint){column * (SIDE / scale), row * (SIDE / scale)}, scale);
    else
        square->until_ms =
            fh_render(scenery->renderer, &options, surface, column * SIDE, row * SIDE);
    square->from_ms = square->until_ms == FH_NEVER ? 0 : time_ms;
    g_clear_object(&square->texture);
    if (is_blank(surface))
        cairo_surface_destroy(surface);
    else
        square->texture = fh_play_texture_take(surface);
}

static gboolean is_long_unseen(gpointer key, gpointer value, gpointer scenery)
{
    return ((FhScenery *)scenery)->frame - ((Square *)key)->last_frame > KEPT_FRAMES;
}

static gboolean draw_band(Band *band, GtkSnapshot *snapshot, const FhViewport *viewport)
{
    FhScenery *scenery = band->scenery;
    gint64 time_ms = fh_session_time_ms(fh_player_session(scenery->player));
    FhBounds view = fh_viewport_pixels(viewport);
    FhPoint shift =
        fh_parallax_shift(scenery->map, band->parallax,
                          (FhPoint){(view.left + view.right) / 2, (view.top + view.bottom) / 2});
    int left = fh_floor_to_int((view.left - shift.x) * viewport->zoom + 0.5);
    int top = fh_floor_to_int((view.top - shift.y) * viewport->zoom + 0.5);
    gboolean any = FALSE;
    for (int row = fh_floor_div(top, SIDE); row * SIDE < top + viewport->height; row++) {
        for (int column = fh_floor_div(left, SIDE); column * SIDE < left + viewport->width;
             column++) {
            gint64 place = place_of(column, row);
            Square *square = g_hash_table_lookup(band->squares, &place);
            if (!square) {
                square = g_new0(Square, 1);
                square->place = place;
                g_hash_table_add(band->squares, square);
            }
            if (time_ms < square->from_ms || time_ms >= square->until_ms)
                paint(band, square, column, row, time_ms);
            square->last_frame = scenery->frame;
            any |= square->texture != NULL;
            if (square->texture)
                gtk_snapshot_append_texture(snapshot, square->texture,
                                            &GRAPHENE_RECT_INIT(column * SIDE - left,
                                                                row * SIDE - top, SIDE, SIDE));
        }
    }
    g_hash_table_foreach_remove(band->squares, is_long_unseen, scenery);
    return any;
}

gboolean fh_scenery_draw(FhScenery *scenery, GtkSnapshot *snapshot, const FhViewport *viewport,
                         FhSceneryDepth depth)
{
    FhLevel *level = fh_player_level(scenery->player);
    if (level != scenery->level)
        follow_level(scenery, level);
    if (viewport->zoom != scenery->scale)
        g_ptr_array_set_size(scenery->bands, 0);
    scenery->scale = viewport->zoom;
    scenery->frame += depth == FH_SCENERY_BEHIND;
    if (!scenery->bands->len)
        make_bands(scenery);
    gboolean any = FALSE;
    for (guint i = 0; i < scenery->bands->len; i++)
        if (((Band *)scenery->bands->pdata[i])->depth == depth)
            any |= draw_band(scenery->bands->pdata[i], snapshot, viewport);
    return any;
}
