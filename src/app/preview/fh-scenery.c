#include "fh-scenery.h"

#include "fh-actors.h"
#include "fh-chunk-cache.h"
#include "fh-play-drawing.h"
#include "fh-renderer.h"

enum {
    SPARE_SQUARES = 12,
    FRAME_BUDGET = 10000, /* microseconds for painting what has come into view */
};

typedef struct {
    FhSceneryDepth depth;
    FhPoint parallax;
    GHashTable *layers;
    FhChunkCache *squares;
    FhScenery *scenery;
    gboolean animated;
} Band;

struct FhScenery {
    FhPlayer *player;
    FhMap *map;
    FhRenderer *renderer;
    GPtrArray *bands; /* the last is the collision's */
    FhLevel *level;
    GHashTable *entities; /* the FhObjects that are drawn elsewhere */
    double scale;
    FhViewport viewport;
    FhScreen screen;
    gint64 time_ms, deadline;
    gboolean unfinished;
};

static gboolean skip_layer(const FhLayer *layer, gpointer band)
{
    return !g_hash_table_contains(((Band *)band)->layers, layer);
}

static gboolean skip_object(const FhObject *object, gpointer band)
{
    return g_hash_table_contains(((Band *)band)->scenery->entities, object);
}

static gint64 paint(cairo_surface_t *surface, int x, int y, int shrink, gpointer data)
{
    const Band *band = data;
    const FhScenery *scenery = band->scenery;
    double scale = scenery->scale / shrink;
    if (band->depth == FH_SCENERY_COLLISION) {
        fh_paint_collision(scenery->map, scenery->level, surface, (FhPoint){x / scale, y / scale},
                           scale, scenery->screen.density);
        return FH_NEVER;
    }
    FhRenderOptions options = {.scale = scale,
                               .smooth = TRUE,
                               .time_ms = scenery->time_ms,
                               .hide_shapes = TRUE,
                               .skip_layer = skip_layer,
                               .skip_object = skip_object,
                               .data = data};
    return fh_render(scenery->renderer, &options, surface, x, y);
}

static Band *band_at(const FhScenery *scenery, guint index)
{
    return scenery->bands->pdata[index];
}

static void free_band(gpointer data)
{
    Band *band = data;
    g_hash_table_unref(band->layers);
    fh_chunk_cache_free(band->squares);
    g_free(band);
}

static Band *add_band(FhScenery *scenery, FhSceneryDepth depth, FhPoint parallax)
{
    Band *band = g_new(Band, 1);
    *band = (Band){depth,   parallax, g_hash_table_new(NULL, NULL), fh_chunk_cache_new(paint, band),
                   scenery, FALSE};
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

static void forget(FhScenery *scenery, const FhLayer *layer, FhBounds pixels)
{
    FhPoint offset = fh_layer_look(layer).offset;
    int left = fh_floor_to_int((pixels.left + offset.x) * scenery->scale) - 1;
    int top = fh_floor_to_int((pixels.top + offset.y) * scenery->scale) - 1;
    FhRect area = {left, top,
                   fh_floor_to_int((pixels.right + offset.x) * scenery->scale) + 2 - left,
                   fh_floor_to_int((pixels.bottom + offset.y) * scenery->scale) + 2 - top};
    for (guint i = 0; i < scenery->bands->len; i++)
        if (g_hash_table_contains(band_at(scenery, i)->layers, layer))
            fh_chunk_cache_touch(band_at(scenery, i)->squares, &area);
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
        fh_chunk_cache_touch(band_at(scenery, scenery->bands->len - 1)->squares, NULL);
    g_hash_table_unref(scenery->entities);
    scenery->entities = entities;
    fh_level_unref(scenery->level);
    scenery->level = fh_level_ref(level);
}

void fh_scenery_begin_frame(FhScenery *scenery, const FhViewport *viewport, FhScreen screen)
{
    FhLevel *level = fh_player_level(scenery->player);
    gint64 time_ms = fh_session_time_ms(fh_player_session(scenery->player));
    if (level != scenery->level)
        follow_level(scenery, level);
    if (viewport->zoom * screen.density != scenery->scale)
        g_ptr_array_set_size(scenery->bands, 0);
    /* The caches know when a picture ends, but not when it began. */
    for (guint i = 0; time_ms < scenery->time_ms && i < scenery->bands->len; i++)
        if (band_at(scenery, i)->animated)
            fh_chunk_cache_touch(band_at(scenery, i)->squares, NULL);
    if (!scenery->bands->len)
        make_bands(scenery);
    scenery->viewport = *viewport;
    scenery->screen = screen;
    scenery->scale = viewport->zoom * screen.density;
    scenery->time_ms = time_ms;
    scenery->deadline = g_get_monotonic_time() + FRAME_BUDGET;
    scenery->unfinished = FALSE;
}

gboolean fh_scenery_draw(FhScenery *scenery, GtkSnapshot *snapshot, FhSceneryDepth depth)
{
    gboolean any = FALSE;
    for (guint i = 0; i < scenery->bands->len; i++) {
        Band *band = band_at(scenery, i);
        if (band->depth != depth)
            continue;
        FhViewport viewport = scenery->viewport;
        FhPoint shift =
            fh_parallax_shift(scenery->map, band->parallax, fh_viewport_center(&viewport));
        viewport.origin = (FhPoint){viewport.origin.x - shift.x, viewport.origin.y - shift.y};
        FhRect view = fh_viewport_device_area(&viewport, scenery->screen.density);
        FhChunkFrame frame = {view,
                              scenery->screen.density,
                              view.width / 2,
                              view.height / 2,
                              scenery->time_ms,
                              scenery->deadline,
                              SPARE_SQUARES};
        fh_chunk_cache_set_software(band->squares, scenery->screen.software);
        gint64 next = fh_chunk_cache_snapshot(band->squares, snapshot, &frame);
        scenery->unfinished |= next == 0;
        band->animated |= next != FH_NEVER;
        any = TRUE;
    }
    return any;
}

gboolean fh_scenery_is_unfinished(const FhScenery *scenery)
{
    return scenery->unfinished;
}
