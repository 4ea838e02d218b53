#include "fh-flat-layers.h"

static void clear_flat_layer(gpointer layer)
{
    g_free(((FhFlatLayer *)layer)->path);
}

static char *path_of(const FhLayer *layer, const char *separator)
{
    GString *path = g_string_new(layer->name);
    while ((layer = fh_node_as_layer(layer->node.parent)))
        g_string_prepend(g_string_prepend(path, separator), layer->name);
    return g_string_free(path, FALSE);
}

GArray *fh_flat_layers(const FhMap *map, const char *separator)
{
    GArray *layers = g_array_new(FALSE, FALSE, sizeof(FhFlatLayer));
    g_array_set_clear_func(layers, clear_flat_layer);
    FH_FOR_LAYERS (layer, map->root) {
        if (layer->node.tag == FH_TAG_GROUP)
            continue;
        FhFlatLayer flat = {layer, fh_layer_look(layer), path_of(layer, separator)};
        g_array_append_val(layers, flat);
    }
    return layers;
}

FhCellWalk fh_cell_walk(const FhMap *map, const FhLayer *layer)
{
    return (FhCellWalk){.chunks = fh_cells_chunks(layer->cells),
                        .area = map->infinite ? fh_cells_bounds(layer->cells)
                                              : (FhRect){0, 0, map->width, map->height}};
}

void fh_cell_walk_clear(FhCellWalk *walk)
{
    g_clear_pointer(&walk->chunks, g_array_unref);
}

static int compare_gids(gconstpointer a, gconstpointer b)
{
    guint32 first = ((const FhFilledCell *)a)->gid, second = ((const FhFilledCell *)b)->gid;
    first = first << 4 | first >> 28;
    second = second << 4 | second >> 28;
    return (first > second) - (first < second);
}

GArray *fh_layer_distinct_cells(const FhMap *map, const FhLayer *layer)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(FhFilledCell));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    guint32 recent[FH_GID_SLOTS] = {0};
    g_auto(FhCellWalk) walk = fh_cell_walk(map, layer);
    for (guint c = 0; c < walk.chunks->len; c++) {
        const FhChunk *chunk = &g_array_index(walk.chunks, FhChunk, c);
        for (int i = 0; i < FH_CHUNK_AREA; i++) {
            guint32 gid = chunk->gids[i], *slot = &recent[fh_gid_slot(gid)];
            if (G_LIKELY(*slot == gid))
                continue;
            FhFilledCell cell = {chunk->x + i % FH_CHUNK_SIDE, chunk->y + i / FH_CHUNK_SIDE, gid};
            if (!fh_rect_contains(walk.area, cell.x, cell.y))
                continue;
            *slot = gid;
            if ((gid & FH_GID_MASK) && g_hash_table_add(seen, GUINT_TO_POINTER(gid)))
                g_array_append_val(cells, cell);
        }
    }
    g_array_sort(cells, compare_gids);
    return cells;
}

static int compare_heights(gconstpointer a, gconstpointer b)
{
    double first = (*(FhObject *const *)a)->y, second = (*(FhObject *const *)b)->y;
    return (first > second) - (first < second);
}

GPtrArray *fh_layer_objects_in_order(const FhLayer *layer)
{
    GPtrArray *objects = g_ptr_array_new();
    FH_FOR_OBJECTS (object, &layer->node)
        g_ptr_array_add(objects, object);
    if (!layer->in_index_order)
        g_ptr_array_sort(objects, compare_heights);
    return objects;
}

GArray *fh_tile_frames(const FhTile *tile)
{
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(FhFrame));
    FH_FOR_CHILDREN_OF_KIND (node, fh_node_child(tile->node, FH_TAG_ANIMATION), FH_TAG_FRAME) {
        const FhTile *shown = fh_tileset_tile(tile->tileset, fh_node_gid(node, "tileid"));
        FhFrame frame = {shown ? shown : tile, fh_node_int(node, "duration", 0)};
        if (frame.duration_ms > 0)
            g_array_append_val(frames, frame);
    }
    if (!frames->len)
        g_array_append_val(frames, ((FhFrame){tile, 0}));
    return frames;
}
