/* An LDtk layer shows one sheet of square tiles, so a layer is split by the sheets that it uses. */
#include "fh-sink-integer.h"
#include "fh-tiled-data.h"
#include "fh-to-ldtk.h"

/* A cell holds a gid of the map with its two flips, or this bit and a baked piece, from 1. */
#define PIECE FH_TURN_120

static gboolean has_square_sheet(const FhTileset *tileset)
{
    return tileset->sheet && tileset->tile_width == tileset->tile_height;
}

const FhToLdtkSheet *fh_to_ldtk_sheet(FhToLdtk *ldtk, const FhTile *tile)
{
    const FhTileset *tileset = has_square_sheet(tile->tileset) ? tile->tileset : NULL;
    gconstpointer key = tileset ? (gconstpointer)tileset : tile->image;
    FhToLdtkSheet *sheet = g_hash_table_lookup(ldtk->sheet_of, key);
    const char *path =
        sheet ? NULL : fh_export_image(ldtk->data.job, tile->image, &tile->tileset->node);
    if (!path)
        return sheet;
    sheet = g_new(FhToLdtkSheet, 1);
    *sheet = (FhToLdtkSheet){ldtk->next_uid++,
                             fh_namer_take(ldtk->sheet_names, tile->tileset->name, "Tiles"),
                             path,
                             tileset,
                             tile->image->width,
                             tile->image->height,
                             tileset ? tileset->tile_width : ldtk->cutter->width,
                             tileset ? tileset->margin : 0,
                             tileset ? tileset->spacing : 0};
    g_ptr_array_add(ldtk->sheets, sheet);
    g_hash_table_insert(ldtk->sheet_of, (gpointer)key, sheet);
    return sheet;
}

static guint32 keep_cell(guint32 gid, gconstpointer data)
{
    FhToLdtk *ldtk = (FhToLdtk *)data;
    const FhMap *map = ldtk->data.job->map;
    const FhTile *tile = fh_map_tile(map, gid);
    const FhTileset *tileset = tile->tileset;
    gboolean plain = map->orientation == FH_ORTHOGONAL && !(gid & FH_FLIP_D) &&
                     has_square_sheet(tileset) && !tileset->offset_x && !tileset->offset_y &&
                     tileset->tile_width == map->tile_width &&
                     tileset->tile_height == map->tile_height && fh_tile_frame(tile, 0) == tile;
    return plain && fh_to_ldtk_sheet(ldtk, tile) ? gid & ~PIECE : 0;
}

void fh_to_ldtk_add_tiles(FhToLdtk *ldtk, const FhFlatLayer *flat, const FhToLdtkSheet *pieces)
{
    const FhMap *map = ldtk->data.job->map;
    FhLook look = flat->look;
    gboolean of_cells = flat->layer->node.tag == FH_TAG_TILE_LAYER;
    look.offset = of_cells ? look.offset : (FhPoint){0, 0};
    ldtk->cutter->first_value = PIECE + 1;
    ldtk->cutter->keep = keep_cell;
    ldtk->cutter->keep_data = ldtk;
    g_autoptr(GPtrArray) planes =
        fh_cutter_cut(ldtk->cutter, flat->layer, of_cells ? (FhPoint){0, 0} : flat->look.offset);
    g_autofree char *name = fh_planes_name(flat);
    guint first = ldtk->layers->len;
    for (guint i = 0; i < planes->len; i++) {
        g_autoptr(GHashTable) layers = g_hash_table_new(NULL, NULL);
        for (g_auto(FhCellWalk) walk =
                 fh_export_counted(ldtk->data.job, fh_plane_walk(planes->pdata[i]),
                                   fh_layer_work(map, flat->layer) / planes->len);
             fh_cell_walk_next(&walk);) {
            guint32 value = walk.cell.gid;
            const FhToLdtkSheet *sheet =
                value & PIECE ? pieces : fh_to_ldtk_sheet(ldtk, fh_map_tile(map, value));
            FhToLdtkLayer *layer = g_hash_table_lookup(layers, sheet);
            if (!layer) {
                layer = fh_to_ldtk_add_layer(ldtk, name, "Tiles", look);
                layer->sheet = sheet;
                g_hash_table_insert(layers, (gpointer)sheet, layer);
            }
            fh_cells_set(layer->cells, walk.cell.x, walk.cell.y, value);
        }
    }
    if (of_cells && ldtk->layers->len == first)
        fh_to_ldtk_add_layer(ldtk, name, "Tiles", look)->sheet = pieces;
}

/* LDtk counts a last part of a tile too. */
static int tiles_along(const FhToLdtkSheet *sheet, int pixels)
{
    int step = sheet->grid + sheet->spacing;
    return MAX((pixels - 2 * sheet->margin + step - 1) / step, 1);
}

static int id_at(const FhToLdtkSheet *sheet, FhRect source)
{
    int step = sheet->grid + sheet->spacing;
    return (source.y - sheet->margin) / step * tiles_along(sheet, sheet->width) +
           (source.x - sheet->margin) / step;
}

/* Free text is the only home for a tile's class, properties, shapes and frames. */
static void write_custom_data(FhData *data, const FhTile *tile, int id, gboolean in_own_sheet)
{
    if (!tile || !tile->node)
        return;
    FhData text = fh_data_in_memory(data->job);
    fh_data_begin(&text, NULL);
    fh_tiled_tile_entries(&text, tile, in_own_sheet);
    if (in_own_sheet)
        fh_tiled_animation(&text, tile, -1);
    fh_data_end(&text);
    g_autofree char *json = fh_data_to_text(&text);
    if (g_str_equal(json, "{}"))
        return;
    fh_data_begin_line(data, NULL);
    fh_data_number(data, "tileId", id);
    fh_data_string(data, "data", json);
    fh_data_end(data);
}

void fh_to_ldtk_write_sheet(FhToLdtk *ldtk, const FhToLdtkSheet *sheet, gboolean is_pieces)
{
    FhData *data = &ldtk->data;
    fh_data_begin(data, NULL);
    fh_data_number(data, "uid", sheet->uid);
    fh_data_string(data, "identifier", sheet->identifier);
    fh_data_string(data, "relPath", sheet->path);
    fh_data_number(data, "pxWid", sheet->width);
    fh_data_number(data, "pxHei", sheet->height);
    fh_data_number(data, "tileGridSize", sheet->grid);
    fh_data_number(data, "spacing", sheet->spacing);
    fh_data_number(data, "padding", sheet->margin);
    fh_data_number(data, "__cWid", tiles_along(sheet, sheet->width));
    fh_data_number(data, "__cHei", tiles_along(sheet, sheet->height));
    fh_data_constants(data, "tags=[] enumTags=[] savedSelections=[] embedAtlas tagsSourceEnumUid "
                            "cachedPixelData");
    fh_data_begin_list(data, "customData");
    for (guint i = 0; sheet->tileset && i < sheet->tileset->tile_count; i++) {
        const FhTile *tile = &sheet->tileset->tiles[i];
        write_custom_data(data, tile, id_at(sheet, tile->source), TRUE);
    }
    for (guint i = 0; is_pieces && i < ldtk->cutter->sources->len; i++)
        write_custom_data(data, g_array_index(ldtk->cutter->sources, FhCutSource, i).tile, (int)i,
                          FALSE);
    fh_data_end_list(data);
    fh_data_end(data);
}

void fh_to_ldtk_write_tiles(FhToLdtk *ldtk, const FhToLdtkLayer *layer)
{
    FhData *data = &ldtk->data;
    double work = (double)layer->area.width * layer->area.height;
    for (g_auto(FhCellWalk) walk = fh_export_counted(data->job, fh_plane_walk(layer->cells), work);
         fh_cell_walk_next(&walk);) {
        guint32 value = walk.cell.gid;
        int x = walk.cell.x - layer->area.x, y = walk.cell.y - layer->area.y;
        FhRect source = value & PIECE ? fh_atlas_slot(ldtk->cutter->atlas, (int)(value - PIECE - 1))
                                      : fh_map_tile(data->job->map, value)->source;
        fh_json_begin_value(&data->json, NULL);
        fh_sink_form(data->json.sink,
                     "{\"px\":[#,#],\"src\":[#,#],\"f\":#,\"t\":#,\"d\":[#],\"a\":1}",
                     (gint64[]){(gint64)x * layer->grid, (gint64)y * layer->grid, source.x,
                                source.y, (value & FH_FLIP_H ? 1 : 0) | (value & FH_FLIP_V ? 2 : 0),
                                id_at(layer->sheet, source), (gint64)y * layer->area.width + x});
    }
}
