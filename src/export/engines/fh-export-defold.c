/* A Defold tile map and its tile source; a second pair whose tiles are the collision; a collection
 * that joins them; and a Lua module of the rest. In Defold y grows upward. */
#include "fh-exporters.h"
#include "fh-level-data.h"
#include "fh-mask-sheet.h"
#include "fh-sink-integer.h"

#include <glib/gi18n-lib.h>

enum {
    USUAL_MAX_TILE_COUNT = 2048
};

typedef struct {
    FhExport *job;
    FhCutter *cutter;
    const char *project; /* its folder */
} Defold;

typedef struct {
    char *name;
    gboolean visible;
    FhCells *cells; /* a plane */
} Layer;

static void clear_layer(gpointer layer)
{
    g_free(((Layer *)layer)->name);
    fh_cells_free(((Layer *)layer)->cells);
}

static GArray *layers_new(void)
{
    GArray *layers = g_array_new(FALSE, FALSE, sizeof(Layer));
    g_array_set_clear_func(layers, clear_layer);
    return layers;
}

static void add_layers(GArray *layers, const GPtrArray *planes, const char *name, gboolean visible)
{
    for (guint i = 0; i < planes->len; i++)
        g_array_append_val(layers,
                           ((Layer){g_strdup(name), visible, fh_cells_copy(planes->pdata[i])}));
}

/* GLib's escapes are those of Protocol Buffers' text. */
static char *field(const char *name, const char *text)
{
    g_autofree char *escaped = g_strescape(text, NULL);
    return g_strdup_printf("%s: \"%s\"\n", name, escaped);
}

static void write_field(FhSink *sink, const char *name, const char *text)
{
    g_autofree char *line = field(name, text);
    fh_sink_text(sink, line);
}

static char *path_field(const Defold *defold, const char *name, const char *file)
{
    g_autofree char *absolute = g_canonicalize_filename(file, defold->job->folder);
    g_autofree char *relative = fh_path_relative(defold->project, absolute);
    g_autofree char *path = g_strconcat("/", relative, NULL);
    return field(name, path);
}

static void write_path(const Defold *defold, FhSink *sink, const char *name, const char *file)
{
    g_autofree char *line = path_field(defold, name, file);
    fh_sink_text(sink, line);
}

/* Returns its file's name. Defold traces each hull again from the picture. */
static char *write_tile_source(const Defold *defold, const char *hint, FhSheet sheet,
                               const GArray *masks)
{
    char *name = fh_export_file_name(defold->job, hint, "tilesource");
    FhSink *sink = fh_export_file(defold->job, name);
    write_path(defold, sink, "image", sheet.path);
    fh_sink_printf(sink, "tile_width: %d\ntile_height: %d\ntile_margin: 0\ntile_spacing: 0\n",
                   defold->cutter->width, defold->cutter->height);
    if (masks)
        write_path(defold, sink, "collision", sheet.path);
    write_field(sink, "material_tag", "tile");
    for (guint i = 0; masks && i < (guint)(sheet.columns * sheet.rows); i++) {
        FhRole role = i < masks->len ? g_array_index(masks, FhMaskTile, i).role : FH_ROLE_NONE;
        fh_sink_printf(sink,
                       "convex_hulls {\n  index: 0\n  count: 0\n  collision_group: \"%s\"\n}\n",
                       role ? fh_role_name(role) : "");
    }
    for (FhRole role = FH_ROLE_SOLID; masks && role < FH_ROLE_COUNT; role++)
        write_field(sink, "collision_groups", fh_role_name(role));
    fh_sink_text(sink, "extrude_borders: 2\n");
    return name;
}

static inline void write_cell(FhSink *sink, int x, int y, guint32 tile)
{
    fh_sink_text(sink, "  cell { x: ");
    fh_sink_integer(sink, x);
    fh_sink_text(sink, " y: ");
    fh_sink_integer(sink, y);
    fh_sink_text(sink, " tile: ");
    fh_sink_integer(sink, tile);
    fh_sink_text(sink, " }\n");
}

/* Returns how many cells it has. */
static guint write_tile_map(const Defold *defold, FhSink *sink, const char *source,
                            const GArray *layers, guint32 first)
{
    FhRect area = defold->cutter->area;
    g_autoptr(FhNamer) names = fh_namer_new(FH_NAMES_NODES);
    guint count = 0;
    fh_export_begin_pass(defold->job, 0.4, layers->len);
    write_path(defold, sink, "tile_set", source);
    for (guint i = 0; i < layers->len; i++) {
        const Layer *layer = &g_array_index(layers, Layer, i);
        fh_sink_text(sink, "layers {\n");
        write_field(sink, "  id", fh_namer_take(names, layer->name, "layer"));
        fh_sink_printf(sink, "  z: %s\n  is_visible: %d\n",
                       fh_number_text(i / (2.0 * layers->len)).text, layer->visible ? 1 : 0);
        for (g_auto(FhCellWalk) walk =
                 fh_export_counted(defold->job, fh_plane_walk(layer->cells), 1);
             fh_cell_walk_next(&walk); count++)
            write_cell(sink, walk.cell.x, area.y + area.height - 1 - walk.cell.y,
                       walk.cell.gid - first);
        fh_sink_text(sink, "}\n");
    }
    write_field(sink, "material", "/builtins/materials/tile_map.material");
    return count;
}

static gboolean write_tiles(const Defold *defold, GError **error)
{
    FhExport *job = defold->job;
    g_autoptr(GArray) flat_layers = fh_flat_layers(job->map, "_");
    g_autoptr(GArray) layers = layers_new();
    fh_export_begin_pass(job, 0.1, flat_layers->len);
    for (guint i = 0; i < flat_layers->len && fh_export_advance(job, 1); i++) {
        const FhFlatLayer *flat = &g_array_index(flat_layers, FhFlatLayer, i);
        g_autoptr(GPtrArray) planes = fh_cutter_cut(defold->cutter, flat->layer, flat->look.offset);
        fh_name_layer_losses(job, flat, 0);
        add_layers(layers, planes, flat->path, flat->look.visible);
    }
    FhSheet sheet;
    if (!fh_atlas_stage(defold->cutter->atlas, "tiles", &sheet, error))
        return FALSE;
    g_autofree char *source = write_tile_source(defold, "tiles", sheet, NULL);
    guint count = write_tile_map(defold, fh_export_main_file(job), source, layers,
                                 defold->cutter->first_value);
    if (count > USUAL_MAX_TILE_COUNT)
        fh_export_lose(job, NULL,
                       _("Defold draws only %d tiles unless told otherwise; raise "
                         "tilemap.max_tile_count in game.project to at least %u"),
                       USUAL_MAX_TILE_COUNT, count);
    return TRUE;
}

/* Sets `name` to that of its tile map, unless nothing collides. */
static gboolean write_collision(const Defold *defold, char **name, GError **error)
{
    const FhWorld *world = fh_export_world(defold->job);
    g_autoptr(GArray) masks = fh_mask_tiles_new();
    g_autoptr(GArray) layers = layers_new();
    for (FhRole role = FH_ROLE_SOLID; world && role < FH_ROLE_COUNT; role++) {
        g_autoptr(GPtrArray) planes = fh_mask_planes(defold->job, world, role, TRUE, masks);
        /* A hidden layer would not collide. This tile map is never drawn. */
        add_layers(layers, planes, fh_role_name(role), TRUE);
        if (role == FH_ROLE_ONE_WAY && planes->len) {
            g_auto(FhCellWalk) walk = fh_plane_walk(planes->pdata[0]);
            fh_cell_walk_next(&walk);
            fh_export_lose(defold->job, NULL,
                           _("Defold has no one-way collision, so cells such as %d,%d are in the "
                             "group “one_way” for your script to handle"),
                           walk.cell.x, walk.cell.y);
        }
    }
    FhSheet sheet;
    if (!layers->len)
        return TRUE;
    if (!fh_mask_sheet_stage(defold->job, masks, "collision", &sheet, error))
        return FALSE;
    g_autofree char *source = write_tile_source(defold, "collision", sheet, masks);
    *name = fh_export_file_name(defold->job, "collision", "tilemap");
    write_tile_map(defold, fh_export_file(defold->job, *name), source, layers, 0);
    return TRUE;
}

static void write_game_object(FhSink *sink, const char *id, const char *components, FhPoint at)
{
    fh_sink_text(sink, "embedded_instances {\n");
    write_field(sink, "  id", id);
    write_field(sink, "  data", components);
    fh_sink_printf(sink, "  position { x: %s y: %s z: 0 }\n}\n", fh_number_text(at.x).text,
                   fh_number_text(at.y).text);
}

static char *level_components(const Defold *defold, const char *collision)
{
    g_autofree char *main_name = g_path_get_basename(defold->job->path);
    g_autofree char *tiles = path_field(defold, "  component", main_name);
    GString *text = g_string_new(NULL);
    g_string_append_printf(text, "components {\n  id: \"tiles\"\n%s}\n", tiles);
    if (collision) {
        g_autofree char *shape = path_field(defold, "collision_shape", collision);
        g_autofree char *body = g_strconcat(
            shape, "type: COLLISION_OBJECT_TYPE_STATIC\nmass: 0.0\nfriction: 0.1\n",
            "restitution: 0.0\ngroup: \"solid\"\nmask: \"default\"\nmask: \"player\"\n", NULL);
        g_autofree char *data = field("  data", body);
        g_string_append_printf(
            text, "embedded_components {\n  id: \"collision\"\n  type: \"collisionobject\"\n%s}\n",
            data);
    }
    return g_string_free(text, FALSE);
}

/* An empty game object marks the centre of each object that has a name, a class or a part. */
static void write_markers(const Defold *defold, FhSink *sink, FhNamer *names)
{
    FhExport *job = defold->job;
    FhRect bounds = fh_cutter_bounds(defold->cutter);
    FH_FOR_LAYERS (layer, job->map->root) {
        FhPoint offset = fh_layer_look(layer).offset;
        FH_FOR_OBJECTS (object, &layer->node) {
            if (!fh_export_is_wanted(job))
                return;
            FhPart part = fh_export_object_part(job, object);
            gboolean is_entity = part && !fh_part_collides(part);
            const char *name =
                *fh_object_name(object) ? fh_object_name(object) : fh_object_class(object);
            if (!*name && !is_entity)
                continue;
            FhBounds box = fh_object_bounds(job->map, object);
            write_game_object(
                sink, fh_namer_take(names, name, part ? fh_part_name(part) : "object"), "",
                (FhPoint){offset.x + (box.left + box.right) / 2,
                          bounds.y + bounds.height - offset.y - (box.top + box.bottom) / 2});
            g_autoptr(GArray) outlines = is_entity ? fh_export_object_outlines(job, object) : NULL;
            if ((outlines && outlines->len) ||
                (object->tile && object->visible && !fh_object_is_scenery(job, object)))
                fh_export_lose(job, &object->node,
                               _("object %d becomes an empty game object; give it its sprite and "
                                 "collision in Defold"),
                               object->id);
        }
    }
}

gboolean fh_export_defold(FhExport *job, GError **error)
{
    g_autoptr(FhCutter) cutter =
        fh_cutter_new(job, job->map->tile_width, job->map->tile_height, error);
    g_autofree char *project = fh_export_find_project(job, "game.project"), *collision = NULL;
    Defold defold = {job, cutter, project ? project : job->folder};
    if (!cutter || !write_tiles(&defold, error) || !write_collision(&defold, &collision, error))
        return FALSE;

    g_autofree char *collection = fh_export_file_name(job, "level", "collection");
    g_autofree char *components = level_components(&defold, collision);
    g_autoptr(FhNamer) names = fh_namer_new(FH_NAMES_KEYS);
    FhSink *sink = fh_export_file(job, collection);
    write_field(sink, "name", fh_namer_take(names, job->stem, "level"));
    write_game_object(sink, fh_namer_take(names, "tiles", ""), components, (FhPoint){0, 0});
    write_markers(&defold, sink, names);
    fh_sink_text(sink, "scale_along_z: 0\n");

    g_autofree char *module = fh_export_file_name(job, "data", "lua");
    FhData data = fh_data_lua(job, fh_export_file(job, module));
    FhPhysics physics = fh_export_physics(job, FH_JUMP_GRAVITY_FIRST);
    fh_data_level(&data, cutter, &physics);
    return TRUE;
}
