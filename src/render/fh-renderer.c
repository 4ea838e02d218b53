/* The renderer's knowledge of its map: made when first needed, and kept up as the map changes. */
#include "fh-figures.h"
#include "fh-object-index.h"

struct FhRenderer {
    const FhMap *map;
    FhMap *watched;
    GMutex lock;
    GHashTable *indexes; /* an object layer to its FhObjectIndex */
    GHashTable *spreads; /* a tile layer, or NULL for any, to its Spread */
    FhFigureShelf *figures;
};

/* The range of a layer's gids tells which tilesets it may use, and so how far its tiles reach. */
typedef struct {
    guint32 lowest, highest;
    FhBounds reach;
} Spread;

static void widen(Spread *spread, const guint32 *chunk)
{
    guint32 below_lowest = spread->lowest - 1;
    guint32 highest = spread->highest;
    for (int i = 0; chunk && i < FH_CHUNK_AREA; i++) {
        guint32 gid = chunk[i] & FH_GID_MASK;
        below_lowest = MIN(below_lowest, gid - 1); /* an empty cell wraps round to the top */
        highest = MAX(highest, gid);
    }
    spread->lowest = below_lowest + 1;
    spread->highest = highest;
}

static Spread *spread_of(FhRenderer *renderer, const FhLayer *layer)
{
    Spread *spread = g_hash_table_lookup(renderer->spreads, layer);
    if (spread)
        return spread;
    const FhMap *map = renderer->map;
    spread = g_new(Spread, 1);
    *spread = (Spread){1, FH_GID_MASK, fh_tiles_reach(map, 1, FH_GID_MASK)};
    double side =
        MAX(spread->reach.right - spread->reach.left, spread->reach.bottom - spread->reach.top);
    /* Reading every cell pays only where some tiles are far larger than cells. */
    if (layer && map->tileset_count > 1 && side > 4 * MAX(map->tile_width, map->tile_height)) {
        *spread = (Spread){.lowest = FH_GID_MASK};
        g_autoptr(GArray) chunks = fh_cells_chunks(layer->cells);
        for (guint i = 0; i < chunks->len; i++)
            widen(spread, g_array_index(chunks, FhChunk, i).gids);
        spread->reach = fh_tiles_reach(map, spread->lowest, spread->highest);
    }
    g_hash_table_insert(renderer->spreads, (gpointer)layer, spread);
    return spread;
}

FhBounds fh_renderer_tiles_reach(FhRenderer *renderer, const FhLayer *layer)
{
    g_mutex_lock(&renderer->lock);
    FhBounds reach = spread_of(renderer, layer)->reach;
    g_mutex_unlock(&renderer->lock);
    return reach;
}

FhBounds fh_renderer_cells_reach(FhRenderer *renderer, const FhLayer *layer, FhRect cells)
{
    const FhMap *map = renderer->map;
    FhBounds reach = fh_renderer_tiles_reach(renderer, layer);
    FhBounds box = fh_cells_to_bounds(map, cells);
    /* Anchors are at the bottom left of cells' boxes; a skew moves them within those boxes. */
    double lean_x = map->orientation == FH_OBLIQUE ? abs(map->skew_x) : 0;
    double lean_y = map->orientation == FH_OBLIQUE ? abs(map->skew_y) : 0;
    return (FhBounds){
        box.left + reach.left - 1, box.top + map->tile_height + reach.top - lean_y - 1,
        box.right - map->tile_width + reach.right + lean_x + 1, box.bottom + reach.bottom + 1};
}

GPtrArray *fh_renderer_find_objects(FhRenderer *renderer, const FhLayer *layer, FhObjectQuery query)
{
    g_mutex_lock(&renderer->lock);
    FhObjectIndex *index = g_hash_table_lookup(renderer->indexes, layer);
    if (!index) {
        index = fh_object_index_new(renderer->map, layer);
        g_hash_table_insert(renderer->indexes, (gpointer)layer, index);
    }
    g_mutex_unlock(&renderer->lock);
    return fh_object_index_find(index, &query);
}

GPtrArray *fh_renderer_objects_in(FhRenderer *renderer, const FhLayer *layer, FhBounds pixels)
{
    return fh_renderer_find_objects(renderer, layer, (FhObjectQuery){.pixels = pixels});
}

static void follow_cells(FhRenderer *renderer, const FhLayer *layer, FhRect cells)
{
    Spread *spread = g_hash_table_lookup(renderer->spreads, layer);
    if (!spread || (spread->lowest == 1 && spread->highest == FH_GID_MASK))
        return;
    if ((gint64)cells.width * cells.height > 1 << 24) {
        g_hash_table_remove(renderer->spreads, layer);
        return;
    }
    Spread before = *spread;
    FH_FOR_CHUNKS (x, y, cells)
        widen(spread, fh_cells_chunk_at(layer->cells, x, y));
    if (spread->lowest != before.lowest || spread->highest != before.highest)
        spread->reach = fh_tiles_reach(renderer->map, spread->lowest, spread->highest);
}

static void follow_object(FhRenderer *renderer, const FhObject *object, gboolean done)
{
    const FhNode *layer = object->node.parent;
    FhObjectIndex *index = g_hash_table_lookup(renderer->indexes, layer);
    if (index && !(done ? fh_object_index_drop : fh_object_index_lift)(index, object))
        g_hash_table_remove(renderer->indexes, layer);
}

static void follow(const FhChange *change, gpointer data)
{
    FhRenderer *renderer = data;
    switch (change->kind) {
    case FH_CHANGE_CELLS:
        follow_cells(renderer, (const FhLayer *)change->subject, change->cells);
        break;
    case FH_CHANGE_OBJECT:
        follow_object(renderer, (const FhObject *)change->subject, change->done);
        break;
    case FH_CHANGE_LAYER:
    case FH_CHANGE_MAP_PROPERTIES:
        break;
    case FH_CHANGE_LAYERS:
    case FH_CHANGE_TILESET:
    case FH_CHANGE_MAP:
        g_hash_table_remove_all(renderer->indexes);
        g_hash_table_remove_all(renderer->spreads);
        fh_figure_shelf_clear(renderer->figures);
        break;
    }
}

FhRenderer *fh_renderer_new(const FhMap *map)
{
    FhRenderer *renderer = g_new0(FhRenderer, 1);
    renderer->map = map;
    g_mutex_init(&renderer->lock);
    renderer->indexes =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)fh_object_index_free);
    renderer->spreads = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    renderer->figures = fh_figure_shelf_new();
    return renderer;
}

FhRenderer *fh_renderer_new_watching(FhMap *map)
{
    FhRenderer *renderer = fh_renderer_new(map);
    renderer->watched = map;
    fh_map_watch(map, follow, renderer);
    return renderer;
}

void fh_renderer_free(FhRenderer *renderer)
{
    if (!renderer)
        return;
    if (renderer->watched)
        fh_map_unwatch(renderer->watched, follow, renderer);
    g_hash_table_unref(renderer->indexes);
    g_hash_table_unref(renderer->spreads);
    fh_figure_shelf_free(renderer->figures);
    g_mutex_clear(&renderer->lock);
    g_free(renderer);
}

FhFigureShelf *fh_renderer_figures(FhRenderer *renderer)
{
    return renderer->figures;
}

const FhMap *fh_renderer_map(const FhRenderer *renderer)
{
    return renderer->map;
}
