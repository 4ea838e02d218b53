#include "fh-lua-tileset.h"

#include "fh-tiled-data.h"
#include "fh-wang.h"

void fh_lua_image(FhData *data, FhImage *image, const FhNode *place)
{
    const char *path = fh_export_image(data->job, image, place);
    fh_data_string(data, "image", path ? path : "");
    if (image && image->has_color_key)
        fh_data_string(data, "transparentcolor",
                       fh_color_text(image->color_key | 0xff000000U).text);
}

static void write_wang_colors(FhData *data, const FhWangSet *set)
{
    fh_data_begin_list(data, "colors");
    for (guint i = 0; i < set->colors->len; i++) {
        const FhWangColor *color = &g_array_index(set->colors, FhWangColor, i);
        fh_data_begin(data, NULL);
        fh_data_color(data, "color", color->color);
        fh_data_string(data, "name", color->name);
        fh_data_string(data, "class", fh_node_class(color->node));
        fh_data_number(data, "probability", color->probability);
        fh_data_number(data, "tile", fh_node_int(color->node, "tile", -1));
        fh_tiled_properties_of(data, color->node);
        fh_data_end(data);
    }
    fh_data_end_list(data);
}

static void write_wang_tile(FhData *data, guint index, gconstpointer tiles)
{
    FhWangTile tile = g_array_index((const GArray *)tiles, FhWangTile, index);
    fh_data_begin_line(data, NULL);
    fh_data_begin_list(data, "wangid");
    for (int place = 0; place < FH_WANG_PLACES; place++)
        fh_data_number(data, NULL, tile.id.at[place]);
    fh_data_end_list(data);
    fh_data_number(data, "tileid", tile.tile_id);
    fh_data_end(data);
}

static void write_wang_set(FhData *data, guint index, gconstpointer nodes)
{
    static const char *const types[] = {
        [FH_WANG_CORNER] = "corner", [FH_WANG_EDGE] = "edge", [FH_WANG_MIXED] = "mixed"};
    g_autoptr(FhWangSet) set = fh_wang_set_read(((const GPtrArray *)nodes)->pdata[index]);
    fh_data_begin(data, NULL);
    fh_data_string(data, "name", set->name);
    fh_data_string(data, "class", fh_node_class(set->node));
    fh_data_number(data, "tile", fh_node_int(set->node, "tile", -1));
    fh_data_string(data, "wangsettype", types[set->type]);
    fh_tiled_properties_of(data, set->node);
    write_wang_colors(data, set);
    fh_data_items(data, "wangtiles", set->tiles->len, write_wang_tile, set->tiles);
    fh_data_end(data);
}

static void write_tile(FhData *data, guint index, gconstpointer tiles)
{
    const FhTile *tile = ((const GPtrArray *)tiles)->pdata[index];
    fh_data_begin(data, NULL);
    fh_data_number(data, "id", tile->id);
    if (!tile->tileset->sheet && tile->image) {
        FhRect source = tile->source;
        fh_lua_image(data, tile->image, tile->node);
        if (source.width != tile->image->width || source.height != tile->image->height) {
            fh_data_number(data, "x", source.x);
            fh_data_number(data, "y", source.y);
        }
        fh_data_number(data, "width", source.width);
        fh_data_number(data, "height", source.height);
    }
    fh_tiled_tile_entries(data, tile, TRUE);
    fh_tiled_animation(data, tile, -1);
    fh_data_end(data);
}

static gboolean has_data(const FhTile *tile)
{
    const FhNode *node = tile->node;
    return node && (!tile->tileset->sheet || tile->loop_ms || fh_tile_shapes(tile) ||
                    *fh_node_class(node) || fh_node_number(node, "probability", 1) != 1 ||
                    fh_node_child(fh_node_child(node, FH_TAG_PROPERTIES), FH_TAG_PROPERTY));
}

void fh_lua_tileset(FhData *data, const FhTileset *tileset, guint32 first_gid)
{
    const FhNode *node = &tileset->node, *grid = fh_node_child(node, FH_TAG_GRID);
    fh_data_begin(data, NULL);
    fh_data_string(data, "name", tileset->name);
    fh_data_number(data, "firstgid", first_gid);
    FhRect largest = {0, 0, tileset->tile_width, tileset->tile_height};
    for (guint i = 0; !tileset->sheet && i < tileset->tile_count; i++) {
        largest.width = MAX(largest.width, tileset->tiles[i].source.width);
        largest.height = MAX(largest.height, tileset->tiles[i].source.height);
    }
    fh_data_number(data, "tilewidth", largest.width);
    fh_data_number(data, "tileheight", largest.height);
    fh_data_number(data, "columns", tileset->columns);
    fh_data_attrs(data, node, FH_TAG_TILESET,
                  "class spacing margin backgroundcolor objectalignment tilerendersize fillmode");
    if (tileset->sheet) {
        fh_lua_image(data, tileset->sheet, node);
        fh_data_number(data, "imagewidth", tileset->sheet->width);
        fh_data_number(data, "imageheight", tileset->sheet->height);
    }
    fh_data_point(data, "tileoffset", (FhPoint){tileset->offset_x, tileset->offset_y});
    fh_data_begin_line(data, "grid");
    fh_data_attrs(data, grid, FH_TAG_GRID, "orientation");
    fh_data_number(data, "width", fh_node_int(grid, "width", tileset->tile_width));
    fh_data_number(data, "height", fh_node_int(grid, "height", tileset->tile_height));
    fh_data_end(data);
    fh_tiled_properties_of(data, node);
    g_autoptr(GPtrArray) sets = fh_tileset_wang_sets(tileset);
    fh_data_items(data, "wangsets", sets->len, write_wang_set, sets);
    fh_data_number(data, "tilecount", tileset->tile_count);
    g_autoptr(GPtrArray) tiles = g_ptr_array_new();
    for (guint i = 0; i < tileset->tile_count; i++)
        if (has_data(&tileset->tiles[i]))
            g_ptr_array_add(tiles, &tileset->tiles[i]);
    fh_data_items(data, "tiles", tiles->len, write_tile, tiles);
    fh_data_end(data);
}
