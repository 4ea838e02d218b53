/* A GameMaker room, in the format of 2024, with a tile set for its pictures and one for its
 * collision. Its creation code holds the rest. */
#include "fh-exporters.h"
#include "fh-gamemaker.h"
#include "fh-level-data.h"
#include "fh-mask-sheet.h"

#include <glib/gi18n-lib.h>

#define EMPTY_CELL 0x80000000U

enum {
    VIEW_COUNT = 8,
    DEPTH_STEP = 100
};

typedef struct {
    const FhObject *object;
    const char *name, *asset;
} Instance;

typedef struct {
    const char *name, *tile_set;
    FhLook look;
    FhCells *cells;    /* of a tile layer */
    GArray *instances; /* of any other */
    FhPlaneView *view; /* if `cells` has the map's own gids */
} Layer;

typedef struct {
    FhData data;
    FhCutter *cutter;
    FhNamer *names;
    const char *name;
    GArray *layers; /* bottom first */
} Room;

static void clear_layer(gpointer data)
{
    Layer *layer = data;
    g_clear_pointer(&layer->cells, fh_cells_free);
    g_clear_pointer(&layer->view, fh_plane_view_free);
    g_clear_pointer(&layer->instances, g_array_unref);
}

static const char *take_name(Room *room, const char *prefix, const char *ending)
{
    g_autofree char *name = g_strconcat(prefix, room->name, "_", ending, NULL);
    return fh_namer_take(room->names, name, "");
}

/* Takes the view. */
static void add_cells(Room *room, const FhCells *cells, FhPlaneView *view, const char *name,
                      const char *tile_set, FhLook look)
{
    Layer layer = {fh_namer_take(room->names, name, "Tiles"),
                   tile_set,
                   look,
                   fh_cells_copy(cells),
                   NULL,
                   view};
    g_array_append_val(room->layers, layer);
}

static void add_planes(Room *room, const GPtrArray *planes, const char *name, const char *tile_set,
                       FhLook look)
{
    for (guint i = 0; i < planes->len; i++)
        add_cells(room, planes->pdata[i], NULL, name, tile_set, look);
}

/* An object with a class, or with a part such as the spawn, is an instance of that name. */
static void add_instances(Room *room, const FhFlatLayer *flat, GHashTable *assets)
{
    FhExport *job = room->data.job;
    Layer layer = {fh_namer_take(room->names, flat->path, "Instances"), NULL, flat->look, NULL,
                   g_array_new(FALSE, FALSE, sizeof(Instance)),         NULL};
    FH_FOR_OBJECTS (object, &flat->layer->node) {
        if (!fh_export_is_wanted(job))
            break;
        FhPart part = fh_export_object_part(job, object);
        const char *class_name = fh_object_class(object);
        if (!*class_name && (!part || fh_part_collides(part)))
            continue;
        g_autofree char *clean =
            fh_name_clean(FH_NAMES_KEYS, *class_name ? class_name : fh_part_name(part));
        g_autofree char *asset =
            g_strconcat(g_str_has_prefix(clean, "obj_") ? "" : "obj_", clean, NULL);
        if (!g_hash_table_contains(assets, asset)) {
            g_hash_table_add(assets, g_strdup(asset));
            fh_export_lose(job, &object->node,
                           _("the project needs an object named %s, which gives the instances of "
                             "that class their sprite and collision"),
                           asset);
        }
        Instance instance = {object, take_name(room, "inst_", fh_number_text(object->id).text),
                             g_hash_table_lookup(assets, asset)};
        g_array_append_val(layer.instances, instance);
    }
    g_array_append_val(room->layers, layer);
}

static gboolean gather_pictures(Room *room, GHashTable *assets, GError **error)
{
    FhExport *job = room->data.job;
    const char *tile_set = take_name(room, "ts_", "tiles");
    g_autoptr(GArray) layers = fh_flat_layers(job->map, "_");
    /* Tile 0 is never drawn. */
    room->cutter->first_value = fh_cutter_append(room->cutter, NULL, fh_affine_translation(0, 0));
    fh_export_begin_pass(job, 0.15, layers->len);
    for (guint i = 0; i < layers->len && fh_export_advance(job, 1); i++) {
        const FhFlatLayer *flat = &g_array_index(layers, FhFlatLayer, i);
        FhLook look = flat->look;
        gboolean of_cells = flat->layer->node.tag == FH_TAG_TILE_LAYER;
        FhPlaneView *view = fh_cutter_view(room->cutter, flat->layer);
        g_autoptr(GPtrArray) planes = view
                                          ? NULL
                                          : fh_cutter_cut(room->cutter, flat->layer,
                                                          of_cells ? (FhPoint){0, 0} : look.offset);
        look.offset = of_cells ? look.offset : (FhPoint){0, 0};
        fh_name_layer_losses(job, flat, 0);
        g_autofree char *name = fh_planes_name(flat);
        if (view)
            add_cells(room, flat->layer->cells, view, name, tile_set, look);
        else
            add_planes(room, planes, name, tile_set, look);
        if (flat->layer->node.tag == FH_TAG_OBJECT_LAYER)
            add_instances(room, flat, assets);
    }
    FhSheet sheet;
    if (!fh_atlas_stage(room->cutter->atlas, "tiles", &sheet, error))
        return FALSE;
    fh_yy_tile_set(job, tile_set, "tiles", sheet);
    return TRUE;
}

static gboolean gather_collision(Room *room, GError **error)
{
    FhExport *job = room->data.job;
    const FhWorld *world = fh_export_world(job);
    const char *tile_set = take_name(room, "ts_", "collision");
    g_autoptr(GArray) masks = fh_mask_tiles_new();
    for (FhRole role = FH_ROLE_SOLID; world && role < FH_ROLE_COUNT; role++) {
        g_autoptr(GPtrArray) planes = fh_mask_planes(job, world, role, FALSE, masks);
        g_autofree char *name = g_strconcat("collision_", fh_role_name(role), NULL);
        add_planes(room, planes, name, tile_set, (FhLook){0});
        if (planes->len)
            fh_name_collision_outside(job, planes->pdata[0], room->cutter->area);
    }
    FhSheet sheet;
    if (masks->len == 1)
        return TRUE;
    if (!fh_mask_sheet_stage(job, masks, "collision", &sheet, error))
        return FALSE;
    fh_yy_tile_set(job, tile_set, "collision", sheet);
    return TRUE;
}

/* Its sprite's origin is taken to be the top left, and its size to be the tile's or a cell's. */
static void write_instance(Room *room, const Instance *instance, FhPoint offset)
{
    FhData *data = &room->data;
    const FhMap *map = data->job->map;
    const FhObject *object = instance->object;
    FhRect bounds = fh_cutter_bounds(room->cutter);
    FhBounds box = fh_object_box(map, object);
    FhRect size = object->tile && !fh_rect_is_empty(object->tile->source)
                      ? object->tile->source
                      : (FhRect){0, 0, map->tile_width, map->tile_height};
    FhPoint scale = {box.right > box.left ? (box.right - box.left) / size.width : 1,
                     box.bottom > box.top ? (box.bottom - box.top) / size.height : 1};
    FhPoint at = fh_affine_apply(fh_object_transform(map, object), (FhPoint){box.left, box.top});
    if (object->tile)
        at = fh_affine_apply(fh_object_tile_transform(map, object, object->tile), (FhPoint){0, 0});
    fh_yy_begin(data, "GMRInstance", "v1", instance->name);
    fh_json_keep_on_one_line(&data->json);
    fh_data_constants(data, "colour=4294967295 frozen=false hasCreationCode=false ignore=false "
                            "imageIndex=0 imageSpeed=1 inheritCode=false inheritedItemId "
                            "inheritItemSettings=false isDnd=false");
    fh_data_string(data, "name", instance->name);
    fh_yy_reference(data, "objectId", "objects", instance->asset);
    fh_data_constants(data, "properties=[]");
    fh_yy_type(data, "GMRInstance");
    fh_data_number(data, "rotation", -object->rotation);
    fh_data_number(data, "scaleX", object->gid & FH_FLIP_H ? -scale.x : scale.x);
    fh_data_number(data, "scaleY", object->gid & FH_FLIP_V ? -scale.y : scale.y);
    fh_data_number(data, "x", at.x + offset.x - bounds.x);
    fh_data_number(data, "y", at.y + offset.y - bounds.y);
    fh_data_end(data);
}

static void write_tiles(FhData *data, const Layer *layer, FhRect area)
{
    g_autofree guint32 *row = g_new(guint32, area.width);
    fh_data_begin(data, "tiles");
    fh_data_number(data, "SerialiseHeight", area.height);
    fh_data_number(data, "SerialiseWidth", area.width);
    fh_data_begin_list(data, "TileSerialiseData");
    for (int y = 0; y < area.height && !fh_sink_has_failed(data->json.sink); y++) {
        fh_export_advance(data->job, 1.0 / area.height);
        fh_cells_read_row(layer->cells, area.x, area.y + y, area.width, row);
        if (layer->view)
            fh_plane_view_translate(layer->view, row, area.width, row);
        for (int x = 0; x < area.width; x++)
            row[x] = row[x] ? row[x] : EMPTY_CELL;
        fh_json_put_gids(&data->json, row, area.width);
    }
    fh_data_end_list(data);
    fh_data_end(data);
    fh_yy_reference(data, "tilesetId", "tilesets", layer->tile_set);
}

static void write_layer(Room *room, const Layer *layer, guint depth)
{
    FhData *data = &room->data;
    const char *type = layer->cells ? "GMRTileLayer" : "GMRInstanceLayer";
    fh_yy_begin(data, type, "", layer->name);
    fh_data_number(data, "depth", depth);
    fh_data_constants(data, "effectEnabled=true effectType");
    fh_data_number(data, "gridX", room->cutter->width);
    fh_data_number(data, "gridY", room->cutter->height);
    fh_data_constants(data,
                      "hierarchyFrozen=false inheritLayerDepth=false "
                      "inheritLayerSettings=false inheritSubLayers=true inheritVisibility=true");
    if (layer->instances) {
        fh_data_begin_list(data, "instances");
        for (guint i = 0;
             i < layer->instances->len && fh_export_advance(data->job, 1.0 / layer->instances->len);
             i++)
            write_instance(room, &g_array_index(layer->instances, Instance, i), layer->look.offset);
        fh_data_end_list(data);
    }
    fh_data_constants(data, "layers=[]");
    fh_data_string(data, "name", layer->name);
    fh_data_constants(data, "properties=[]");
    fh_yy_type(data, type);
    if (layer->cells)
        write_tiles(data, layer, room->cutter->area);
    fh_data_constants(data, "userdefinedDepth=false");
    fh_data_bool(data, "visible", layer->look.visible);
    if (layer->cells) {
        fh_data_number(data, "x", fh_floor_to_int(layer->look.offset.x + 0.5));
        fh_data_number(data, "y", fh_floor_to_int(layer->look.offset.y + 0.5));
    }
    fh_data_end(data);
}

static void write_views(FhData *data)
{
    fh_data_begin_list(data, "views");
    for (int i = 0; i < VIEW_COUNT; i++) {
        fh_data_begin_line(data, NULL);
        fh_data_constants(data, "hborder=32 hport=768 hspeed=-1 hview=768 inherit=false objectId "
                                "vborder=32 visible=false vspeed=-1 wport=1366 wview=1366 xport=0 "
                                "xview=0 yport=0 yview=0");
        fh_data_end(data);
    }
    fh_data_end_list(data);
    fh_data_constants(data, "viewSettings={'clearDisplayBuffer':true,'clearViewBackground':false,"
                            "'enableViews':false,'inheritViewSettings':false}");
}

static void write_room(Room *room, const char *code, double gravity)
{
    const double metres_a_pixel = 0.1;
    FhData *data = &room->data;
    FhRect bounds = fh_cutter_bounds(room->cutter);
    g_autofree char *code_path = g_strdup_printf("rooms/%s/%s", room->name, code);
    fh_yy_begin(data, "GMRoom", "v1", room->name);
    fh_data_string(data, "creationCodeFile", code_path);
    fh_data_constants(data, "inheritCode=false inheritCreationOrder=false inheritLayers=false");
    fh_data_begin_list(data, "instanceCreationOrder");
    for (guint i = 0; i < room->layers->len; i++) {
        const GArray *instances = g_array_index(room->layers, Layer, i).instances;
        for (guint k = 0; instances && k < instances->len; k++)
            fh_yy_room_member(data, room->name, g_array_index(instances, Instance, k).name);
    }
    fh_data_end_list(data);
    fh_data_constants(data, "isDnd=false");
    fh_data_begin_list(data, "layers");
    fh_export_begin_pass(data->job, 0.5, room->layers->len);
    for (guint i = 0; i < room->layers->len; i++)
        write_layer(room, &g_array_index(room->layers, Layer, room->layers->len - 1 - i),
                    i * DEPTH_STEP);
    fh_data_end_list(data);
    fh_data_string(data, "name", room->name);
    fh_yy_parent(data, "Rooms");
    fh_data_constants(data, "parentRoom");
    fh_data_begin(data, "physicsSettings");
    fh_data_constants(data,
                      "inheritPhysicsSettings=false PhysicsWorld=false PhysicsWorldGravityX=0");
    fh_data_number(data, "PhysicsWorldGravityY", gravity * metres_a_pixel);
    fh_data_number(data, "PhysicsWorldPixToMetres", metres_a_pixel);
    fh_data_end(data);
    fh_yy_type(data, "GMRoom");
    fh_data_begin(data, "roomSettings");
    fh_data_number(data, "Height", bounds.height);
    fh_data_constants(data, "inheritRoomSettings=false persistent=false");
    fh_data_number(data, "Width", bounds.width);
    fh_data_end(data);
    fh_data_constants(data, "sequenceId");
    write_views(data);
    fh_data_constants(data, "volume=1");
    fh_data_end(data);
}

/* GameMaker counts in steps, of which there are usually as many a second as we have ticks. */
static FhPhysics in_steps(FhPhysics physics)
{
    for (FhPhysicsValue *value = physics.values; value < physics.values + FH_PHYSICS_VALUE_COUNT;
         value++) {
        if (g_str_has_suffix(value->name, "_time"))
            value->value = fh_floor_to_int(value->value * FH_TICKS_PER_SECOND + 0.5);
        else if (g_str_equal(value->name, "gravity") || g_str_equal(value->name, "acceleration"))
            value->value /= FH_TICKS_PER_SECOND * FH_TICKS_PER_SECOND;
        else if (!value->whole)
            value->value /= FH_TICKS_PER_SECOND;
    }
    return physics;
}

/* Into a string. JSON on one line has no other character that needs an escape. */
static gboolean drain_quoted(const char *json, gsize size, gpointer sink)
{
    g_autofree char *quoted = g_malloc(2 * size);
    gsize length = 0;
    for (gsize i = 0; i < size; i++) {
        quoted[length] = '\\';
        length += json[i] == '"' || json[i] == '\\';
        quoted[length++] = json[i];
    }
    fh_sink_write(sink, quoted, length);
    return !fh_sink_has_failed(sink);
}

static void write_code(Room *room, FhSink *sink, FhPhysics physics)
{
    g_autoptr(FhSink) string = fh_sink_new(drain_quoted, sink);
    FhData level = fh_data_json(room->data.job, string);
    level.json.line_break = "";
    fh_sink_text(sink, "global.level = json_parse(\"");
    fh_data_level(&level, room->cutter, &physics);
    fh_sink_flush(string);
    fh_sink_text(sink, "\");\n");
}

gboolean fh_export_gamemaker(FhExport *job, GError **error)
{
    g_autoptr(FhCutter) cutter =
        fh_cutter_new(job, job->map->tile_width, job->map->tile_height, error);
    g_autoptr(FhNamer) names = fh_namer_new(FH_NAMES_IDENTIFIERS);
    g_autoptr(GHashTable) assets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) layers = g_array_new(FALSE, FALSE, sizeof(Layer));
    g_array_set_clear_func(layers, clear_layer);
    Room room = {fh_data_json(job, fh_export_main_file(job)), cutter, names,
                 fh_namer_take(names, job->stem, "Room"), layers};
    if (!cutter || !gather_pictures(&room, assets, error) || !gather_collision(&room, error))
        return FALSE;
    FhPhysics physics = fh_export_physics(job, FH_JUMP_GRAVITY_FIRST);
    g_autofree char *code = fh_export_file_name(job, "code", "gml");
    write_room(&room, code, physics.gravity);
    g_array_set_size(layers, 0); /* so that the code has their memory */
    write_code(&room, fh_export_file(job, code), in_steps(physics));
    return TRUE;
}
