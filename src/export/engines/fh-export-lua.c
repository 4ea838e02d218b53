/* Tiled's Lua table, so that its loaders work, with what the preview adds under `foothold`. */
#include "fh-exporters.h"
#include "fh-lua-tileset.h"
#include "fh-map-shapes.h"
#include "fh-planes.h"
#include "fh-tiled-data.h"

#include <glib/gi18n-lib.h>

/* Loaders count the tiles of each sheet, so gids are given out afresh, with no gaps. */
typedef struct {
    GHashTable *first_gids;         /* of each FhTileset */
    gint64 next_layer, next_object; /* for those of old files, which have no id */
} Numbers;

typedef struct {
    Numbers *numbers;
    GPtrArray *items;
} Listing;

static guint32 gid_of(GHashTable *first_gids, const FhTile *tile, guint32 old)
{
    if (!tile)
        return 0;
    guint32 first = GPOINTER_TO_UINT(g_hash_table_lookup(first_gids, tile->tileset));
    return (first + tile->id) | (old & FH_GID_FLAGS);
}

static void write_object(FhData *data, guint index, gconstpointer items)
{
    const Listing *listing = items;
    const FhObject *object = listing->items->pdata[index];
    fh_export_advance(data->job, FH_OBJECT_WORK);
    fh_data_begin(data, NULL);
    FhTiledObject placed =
        fh_tiled_object(object, gid_of(listing->numbers->first_gids, object->tile, object->gid));
    placed.id = object->id ? object->id : listing->numbers->next_object++;
    fh_tiled_object_entries(data, placed);
    fh_tiled_properties_of(data, &object->node);
    fh_data_end(data);
}

static gboolean keeps_its_gids(FhExport *job, const FhLayer *layer, GHashTable *first_gids)
{
    const GArray *cells = fh_export_distinct_cells(job, layer);
    for (guint i = 0; i < cells->len; i++) {
        guint32 gid = g_array_index(cells, FhFilledCell, i).gid;
        if (gid_of(first_gids, fh_map_tile(job->map, gid), gid) != gid)
            return FALSE;
    }
    return TRUE;
}

static FhCells *renumbered(FhExport *job, const FhLayer *layer, GHashTable *first_gids)
{
    FhCells *cells = fh_cells_copy(layer->cells);
    if (keeps_its_gids(job, layer, first_gids))
        return cells;
    for (g_auto(FhCellWalk) walk = fh_export_counted(job, fh_cell_walk(job->map, layer), 0);
         fh_cell_walk_next(&walk);) {
        guint32 gid = gid_of(first_gids, fh_map_tile(job->map, walk.cell.gid), walk.cell.gid);
        if (gid != walk.cell.gid)
            fh_cells_set(cells, walk.cell.x, walk.cell.y, gid);
    }
    return cells;
}

typedef struct {
    const FhCells *cells;
    const GArray *areas;
} Chunks;

static void write_chunk(FhData *data, guint index, gconstpointer items)
{
    const Chunks *chunks = items;
    FhRect area = g_array_index(chunks->areas, FhRect, index);
    fh_data_begin(data, NULL);
    fh_data_number(data, "x", area.x);
    fh_data_number(data, "y", area.y);
    fh_data_number(data, "width", area.width);
    fh_data_number(data, "height", area.height);
    fh_data_cells(data, "data", chunks->cells, area);
    fh_data_end(data);
}

static void write_cells(FhData *data, const FhLayer *layer, GHashTable *first_gids)
{
    const FhMap *map = data->job->map;
    g_autoptr(FhCells) cells = renumbered(data->job, layer, first_gids);
    FhRect area = {0, 0, map->width, map->height};
    if (map->infinite)
        area = (FhRect){0, 0, fh_node_int(&layer->node, "width", map->width),
                        fh_node_int(&layer->node, "height", map->height)};
    fh_data_number(data, "width", area.width);
    fh_data_number(data, "height", area.height);
    fh_data_string(data, "encoding", "lua");
    if (map->infinite) {
        g_autoptr(GArray) areas = fh_map_cover_cells(map, cells, FH_USUAL_CHUNK);
        fh_data_items(data, "chunks", areas->len, write_chunk, &(Chunks){cells, areas});
    } else {
        fh_data_cells(data, "data", cells, area);
    }
}

static void write_layers(FhData *data, const FhNode *parent, Numbers *numbers)
{
    fh_data_begin_list(data, "layers");
    FH_FOR_CHILDREN (node, parent) {
        const FhLayer *layer = fh_node_as_layer(node);
        if (!layer || !fh_export_is_wanted(data->job))
            continue;
        fh_data_begin(data, NULL);
        fh_tiled_layer_entries(data, layer, layer->name, layer->own);
        if (!layer->id)
            fh_data_number(data, "id", (double)numbers->next_layer++);
        fh_tiled_properties_of(data, node);
        fh_name_missing_tiles(data->job, layer);
        if (node->tag == FH_TAG_TILE_LAYER) {
            write_cells(data, layer, numbers->first_gids);
        } else if (node->tag == FH_TAG_IMAGE_LAYER) {
            fh_lua_image(data, layer->image, node);
        } else if (node->tag == FH_TAG_GROUP) {
            write_layers(data, node, numbers);
        } else {
            g_autoptr(GPtrArray) objects = g_ptr_array_new();
            FH_FOR_OBJECTS (object, node)
                g_ptr_array_add(objects, object);
            fh_data_items(data, "objects", objects->len, write_object,
                          &(Listing){numbers, objects});
        }
        fh_data_end(data);
    }
    fh_data_end_list(data);
}

static void write_grid(FhData *data, const FhMap *map)
{
    fh_data_attrs(
        data, map->root, FH_TAG_MAP,
        "class orientation renderorder width height tilewidth tileheight backgroundcolor");
    if (map->orientation == FH_HEXAGONAL)
        fh_data_attrs(data, map->root, FH_TAG_MAP, "hexsidelength");
    if (fh_map_is_staggered(map))
        fh_data_attrs(data, map->root, FH_TAG_MAP, "staggeraxis staggerindex");
    if (map->orientation == FH_OBLIQUE)
        fh_data_attrs(data, map->root, FH_TAG_MAP, "skewx skewy");
    if (map->parallax_origin.x != 0 || map->parallax_origin.y != 0)
        fh_data_point(data, "parallaxorigin",
                      (FhPoint){fh_node_number(map->root, "parallaxoriginx", 0),
                                fh_node_number(map->root, "parallaxoriginy", 0)});
}

gboolean fh_export_lua(FhExport *job, GError **error)
{
    const FhMap *map = job->map;
    if (!fh_map_check_writable(map, error))
        return FALSE;
    g_autofree char *game = fh_export_find_project(job, "main.lua");
    if (game)
        fh_export_set_image_root(job, game);

    FhData data = fh_data_lua(job, fh_export_main_file(job));
    fh_data_begin(&data, NULL);
    fh_data_string(&data, "version", "1.10");
    fh_data_string(&data, "luaversion", "5.1");
    /* The sign of the parallax origin depends on it. */
    fh_data_string(&data, "tiledversion", fh_node_string(map->root, "tiledversion", "1.11.0"));
    write_grid(&data, map);
    fh_tiled_properties_of(&data, map->root);

    g_autoptr(GPtrArray) tilesets = fh_tilesets_in_use(map);
    g_autoptr(GHashTable) first_gids = g_hash_table_new(NULL, NULL);
    guint32 next_gid = 1;
    fh_data_begin_list(&data, "tilesets");
    for (guint i = 0; i < tilesets->len; i++) {
        const FhTileset *tileset = tilesets->pdata[i];
        if (fh_tileset_span(tileset) > FH_GID_MASK - next_gid)
            return fh_node_fail(&tileset->node, error, FH_ERROR_TOO_LARGE,
                                _("the tilesets have more tile numbers than a map can hold; "
                                  "remove those that it does not use"));
        if (tileset->missing)
            continue;
        g_hash_table_insert(first_gids, (gpointer)tileset, GUINT_TO_POINTER(next_gid));
        fh_lua_tileset(&data, tileset, next_gid);
        next_gid += fh_tileset_span(tileset);
    }
    fh_data_end_list(&data);
    Numbers numbers = {first_gids, fh_map_next_id(map, FH_TAG_TILE_LAYER),
                       fh_map_next_id(map, FH_TAG_OBJECT)};
    fh_export_begin_pass(job, 0.5, fh_map_work(map));
    write_layers(&data, map->root, &numbers);
    fh_data_number(&data, "nextlayerid", (double)numbers.next_layer);
    fh_data_number(&data, "nextobjectid", (double)numbers.next_object);

    FhPhysics physics = fh_export_physics(job, FH_JUMP_GRAVITY_FIRST);
    fh_data_begin(&data, "foothold");
    fh_data_play(&data, &physics);
    fh_data_end(&data);
    fh_data_end(&data);
    return TRUE;
}
