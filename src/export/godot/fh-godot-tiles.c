/* Plans the TileSet: which tiles it needs, and which of them each gid of each layer becomes. */
#include "fh-godot.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct {
    FhGodot *scene;
    GHashTable *by_key;       /* a gid with its baked flags, and a part, to the FhGodotTile */
    GHashTable *alternatives; /* a sheet and slot to how many tiles show it */
    GHashTable *ids;          /* the gids whose own number is taken */
    guint32 spare_id;
} Planner;

void fh_godot_tile_free(FhGodotTile *tile)
{
    g_array_unref(tile->blockers);
    g_free(tile);
}

static void free_cell(gpointer data)
{
    FhGodotCell *cell = data;
    g_clear_pointer(&cell->sensors, g_array_unref);
    g_free(cell);
}

void fh_godot_layer_free(FhGodotLayer *plan)
{
    g_hash_table_unref(plan->cells);
    g_free(plan);
}

static const FhTile *tile_with_size(const FhMap *map, guint32 gid)
{
    const FhTile *tile = fh_map_tile(map, gid);
    return tile && !fh_rect_is_empty(tile->source) ? tile : NULL;
}

/* Convex pieces of those outlines that have one of these roles, moved by `transform`. */
static GArray *pieces_of(const GArray *outlines, unsigned roles, FhAffine transform)
{
    GArray *pieces = fh_outlines_convex(outlines, 0);
    for (guint i = pieces->len; i-- > 0;) {
        const FhOutline *piece = &g_array_index(pieces, FhOutline, i);
        if (roles & FH_ROLE_BIT(piece->role))
            fh_affine_apply_all(transform, piece->points);
        else
            g_array_remove_index(pieces, i);
    }
    return pieces;
}

static gboolean is_whole(double number)
{
    return fabs(number - round(number)) < 1e-6;
}

static FhRect cell_box(const FhMap *map)
{
    return (FhRect){0, -map->tile_height, map->tile_width, map->tile_height};
}

static gboolean fills_cell(const FhMap *map, FhRect box)
{
    FhRect cell = cell_box(map);
    return memcmp(&box, &cell, sizeof box) == 0;
}

static void choose_picture(FhGodot *scene, FhGodotTile *made, guint32 gid)
{
    const FhTile *tile = made->tile;
    FhAffine place = fh_godot_to_tile(&scene->grid);
    if (tile)
        place = fh_affine_then(fh_cell_transform(scene->map, tile, gid, 0, 0), place);
    FhRect box = tile ? fh_tile_covers(tile, place) : cell_box(scene->map);
    if (scene->dialect->version == 4) {
        /* It centres a picture on its cell, and moves it only by whole pixels. */
        box.width += !is_whole(scene->grid.centre.x - box.width / 2.0);
        box.height += !is_whole(scene->grid.centre.y - box.height / 2.0);
    }
    FhGodotPicture own = {0};
    if (tile && place.xx == 1 && place.yy == 1 && place.xy == 0 && place.yx == 0 &&
        box.width == tile->source.width && box.height == tile->source.height)
        own = fh_godot_own_picture(scene, tile);
    made->picture = own.sheet ? own : fh_godot_baked_picture(scene, tile, place, box);
    made->box = box;
}

static gint64 *new_key(guint32 high, guint32 low)
{
    guint64 key = (guint64)high << 32 | low;
    return g_memdup2(&key, sizeof key);
}

static void name_shape_properties(FhExport *job, const FhTile *tile)
{
    FH_FOR_OBJECTS (shape, fh_tile_shapes(tile))
        FH_FOR_PROPERTIES (property, &shape->node)
            if (!g_str_equal(fh_node_string(property, "name", ""), "collision"))
                fh_export_lose(job, property,
                               _("Godot keeps no properties on the collision shapes of tile %u; "
                                 "set “%s” on the tile instead"),
                               tile->id, fh_node_string(property, "name", ""));
}

/* `layer` is NULL for a tile that is placed nowhere. The flags of `gid` are baked. */
static const FhGodotTile *find_tile(Planner *planner, const FhLayer *layer, guint32 gid)
{
    FhGodot *scene = planner->scene;
    FhPart part = fh_export_cell_part(scene->job, layer, gid);
    g_autofree gint64 *key = new_key(part, gid);
    FhGodotTile *tile = g_hash_table_lookup(planner->by_key, key);
    if (tile)
        return tile;

    g_autoptr(GArray) outlines = fh_export_cell_outlines(scene->job, layer, gid);
    tile = g_new(FhGodotTile, 1);
    *tile = (FhGodotTile){
        .tile = tile_with_size(scene->map, gid),
        .part = part,
        .blockers = pieces_of(outlines, FH_GODOT_BLOCKING, fh_godot_to_tile(&scene->grid))};
    choose_picture(scene, tile, gid);
    if (tile->tile)
        name_shape_properties(scene->job, tile->tile);

    gboolean keeps_number = tile->tile && !(gid & FH_GID_FLAGS) &&
                            g_hash_table_add(planner->ids, GUINT_TO_POINTER(gid));
    tile->id = keeps_number ? gid - 1 : planner->spare_id++;
    g_assert(tile->picture.sheet);
    gint64 *slot = new_key(tile->picture.sheet->id, tile->picture.slot);
    tile->alternative = GPOINTER_TO_INT(g_hash_table_lookup(planner->alternatives, slot));
    g_hash_table_replace(planner->alternatives, slot, GINT_TO_POINTER(tile->alternative + 1));
    g_hash_table_insert(planner->by_key, g_steal_pointer(&key), tile);
    g_ptr_array_add(scene->tiles, tile);
    g_ptr_array_add(tile->picture.sheet->tiles, tile);
    return tile;
}

static gboolean has_role(const GArray *outlines, FhRole role)
{
    for (guint i = 0; i < outlines->len; i++)
        if (g_array_index(outlines, FhOutline, i).role == role)
            return TRUE;
    return FALSE;
}

/* Godot flips about the middle of the cell, and Godot 3 turns a one-way's direction with it. */
static gboolean godot_can_flip(const FhGodot *scene, guint32 gid, const GArray *outlines)
{
    const FhMap *map = scene->map;
    const FhTile *tile = tile_with_size(map, gid);
    FhPoint centre = scene->grid.centre;
    if (!tile || map->orientation == FH_OBLIQUE || tile->source.width != map->tile_width ||
        tile->source.height != map->tile_height || tile->tileset->offset_x ||
        tile->tileset->offset_y || 2 * centre.x != map->tile_width ||
        -2 * centre.y != map->tile_height)
        return FALSE;
    if (gid & FH_TURN_120 || (gid & FH_FLIP_D && (map->orientation == FH_HEXAGONAL ||
                                                  map->tile_width != map->tile_height)))
        return FALSE;
    return scene->dialect->version == 4 || !(gid & (FH_FLIP_V | FH_FLIP_D)) ||
           !has_role(outlines, FH_ROLE_ONE_WAY);
}

static FhGodotCell *plan_cell(Planner *planner, const FhLayer *layer, FhGodotLayer *plan,
                              guint32 gid)
{
    FhGodot *scene = planner->scene;
    if (scene->map->orientation != FH_HEXAGONAL)
        gid &= ~FH_TURN_120;
    g_autoptr(GArray) outlines = fh_export_cell_outlines(scene->job, layer, gid);
    FhGodotCell *cell = g_new0(FhGodotCell, 1);
    cell->flips = godot_can_flip(scene, gid, outlines) ? gid & FH_GID_FLAGS : 0;
    cell->tile = find_tile(planner, layer, gid & ~cell->flips);
    plan->blocks |= cell->tile->blockers->len > 0;
    plan->overlaps |= !fills_cell(scene->map, cell->tile->box);

    FhPoint anchor = scene->grid.anchor;
    g_autoptr(GArray) sensors =
        pieces_of(outlines, ~FH_GODOT_BLOCKING, fh_affine_translation(-anchor.x, -anchor.y));
    for (guint i = 0; i < sensors->len; i++)
        plan->sensor_roles |= FH_ROLE_BIT(g_array_index(sensors, FhOutline, i).role);
    cell->sensor_fills_cell =
        scene->map->orientation == FH_ORTHOGONAL && fh_outlines_fill_cell(scene->map, outlines);
    cell->sensors = sensors->len ? g_steal_pointer(&sensors) : NULL;
    return cell;
}

static void plan_layer(Planner *planner, const FhLayer *layer)
{
    FhGodot *scene = planner->scene;
    const FhMap *map = scene->map;
    FhGodotLayer *plan = g_new0(FhGodotLayer, 1);
    plan->cells = g_hash_table_new_full(NULL, NULL, NULL, free_cell);
    g_hash_table_insert(scene->layers, (gpointer)layer, plan);

    g_autoptr(GArray) cells = fh_layer_distinct_cells(map, layer);
    for (guint i = 0; i < cells->len; i++) {
        FhFilledCell cell = g_array_index(cells, FhFilledCell, i);
        if (!fh_map_tile(map, cell.gid))
            fh_export_lose_tile(scene->job, layer, cell.x, cell.y);
        g_hash_table_insert(plan->cells, GUINT_TO_POINTER(cell.gid),
                            plan_cell(planner, layer, plan, cell.gid));
    }
    if (plan->overlaps && map->orientation == FH_ORTHOGONAL && map->render_order != FH_RIGHT_DOWN)
        fh_export_lose(scene->job, &layer->node,
                       _("Godot draws the overlapping tiles of layer “%s” in right-down order, "
                         "whatever the map's render order is"),
                       layer->name);
    plan->overlaps |= map->orientation != FH_ORTHOGONAL;

    FhRect used = fh_cells_bounds(layer->cells);
    scene->cell_count += (guint64)used.width * used.height;
    if (MIN(used.x, used.y) < G_MININT16 ||
        MAX(used.x + used.width, used.y + used.height) > G_MAXINT16 + 1)
        fh_export_lose(scene->job, &layer->node,
                       _("layer “%s” has cells past Godot's range of -32768 to 32767, which are "
                         "left out; split the map"),
                       layer->name);
}

/* A game may paint the rest of a sheet while it runs. */
static void plan_unplaced_tiles(Planner *planner)
{
    const FhGodot *scene = planner->scene;
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < scene->tiles->len; i++) {
        const FhTile *tile = ((FhGodotTile *)scene->tiles->pdata[i])->tile;
        if (tile && tile->tileset->sheet)
            g_hash_table_add(placed, tile->tileset);
    }
    for (guint t = 0; t < scene->map->tileset_count; t++) {
        const FhTileset *tileset = scene->map->tilesets[t].tileset;
        for (guint i = 0; i < tileset->tile_count && g_hash_table_contains(placed, tileset); i++) {
            guint32 gid = fh_map_gid(scene->map, &tileset->tiles[i]);
            if (gid && !g_hash_table_contains(planner->ids, GUINT_TO_POINTER(gid)))
                find_tile(planner, NULL, gid);
        }
    }
}

void fh_godot_plan_tiles(FhGodot *scene)
{
    const FhMap *map = scene->map;
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GHashTable) alternatives =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    Planner planner = {scene, by_key, alternatives, ids, 0};
    for (guint i = 0; i < map->tileset_count; i++)
        planner.spare_id = MAX(planner.spare_id, map->tilesets[i].first_gid +
                                                     fh_tileset_span(map->tilesets[i].tileset));
    FH_FOR_LAYERS (layer, map->root)
        if (layer->node.tag == FH_TAG_TILE_LAYER &&
            fh_export_advance(scene->job, fh_layer_work(map, layer)))
            plan_layer(&planner, layer);
    plan_unplaced_tiles(&planner);
}
