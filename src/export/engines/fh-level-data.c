#include "fh-level-data.h"

#include "fh-map-shapes.h"
#include "fh-tiled-data.h"

static void write_properties(FhData *data, const FhNode *owner)
{
    g_autoptr(GPtrArray) properties = fh_export_properties(data->job, owner);
    fh_data_properties(data, "properties", properties);
}

static void write_object(FhData *data, guint index, gconstpointer objects)
{
    const FhObject *object = ((const GPtrArray *)objects)->pdata[index];
    fh_export_advance(data->job, FH_OBJECT_WORK);
    fh_data_begin_line(data, NULL);
    fh_tiled_object_entries(data, fh_tiled_object(object, 0));
    fh_data_string(data, "class", fh_object_class(object));
    write_properties(data, &object->node);
    fh_data_end(data);
}

static void write_layer(FhData *data, guint index, gconstpointer layers)
{
    const FhFlatLayer *flat = &g_array_index((const GArray *)layers, FhFlatLayer, index);
    g_autoptr(GPtrArray) properties = fh_flat_properties(data->job, flat->layer);
    g_autoptr(GPtrArray) objects = fh_layer_objects_in_order(flat->layer);
    fh_data_begin(data, NULL);
    fh_tiled_layer_entries(data, flat->layer, flat->path, flat->look);
    fh_data_properties(data, "properties", properties);
    fh_data_items(data, "objects", objects->len, write_object, objects);
    fh_data_end(data);
}

typedef struct {
    const FhCutter *cutter;
    const GArray *slots;
} Tiles;

static void write_tile(FhData *data, guint index, gconstpointer items)
{
    const Tiles *tiles = items;
    guint slot = g_array_index(tiles->slots, guint, index);
    const FhTile *tile = g_array_index(tiles->cutter->sources, FhCutSource, slot).tile;
    fh_data_begin_line(data, NULL);
    fh_data_number(data, "tile", tiles->cutter->first_value + slot);
    fh_data_string(data, "class", fh_node_class(tile->node));
    write_properties(data, tile->node);
    fh_data_end(data);
}

static void write_tileset(FhData *data, guint index, gconstpointer tilesets)
{
    const FhTileset *tileset = ((const FhTilesetUse *)tilesets)[index].tileset;
    fh_data_begin_line(data, NULL);
    fh_data_string(data, "name", tileset->name);
    write_properties(data, &tileset->node);
    fh_data_end(data);
}

void fh_data_level(FhData *data, const FhCutter *cutter, const FhPhysics *physics)
{
    const FhMap *map = data->job->map;
    FhRect bounds = fh_cutter_bounds(cutter);
    g_autoptr(GArray) layers = fh_flat_layers(map, "/");
    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < cutter->sources->len; i++) {
        const FhTile *tile = g_array_index(cutter->sources, FhCutSource, i).tile;
        if (tile && tile->node &&
            (*fh_node_class(tile->node) || fh_node_child(tile->node, FH_TAG_PROPERTIES)))
            g_array_append_val(slots, i);
    }
    fh_data_begin(data, NULL);
    fh_data_begin_line(data, "bounds");
    fh_data_number(data, "x", bounds.x);
    fh_data_number(data, "y", bounds.y);
    fh_data_number(data, "width", bounds.width);
    fh_data_number(data, "height", bounds.height);
    fh_data_end(data);
    fh_data_attrs(data, map->root, FH_TAG_MAP, "class backgroundcolor");
    write_properties(data, map->root);
    fh_export_begin_pass(data->job, 0.3, fh_map_work(map));
    fh_data_items(data, "layers", layers->len, write_layer, layers);
    fh_data_items(data, "tilesets", map->tileset_count, write_tileset, map->tilesets);
    fh_data_items(data, "tiles", slots->len, write_tile, &(Tiles){cutter, slots});
    fh_data_play(data, physics);
    fh_data_end(data);
}
