/* A whole scene: its plan, its resources and its root node. */
#include "fh-export-physics.h"
#include "fh-export-start.h"
#include "fh-file.h"
#include "fh-godot.h"
#include "fh-renderer.h"

#include <glib/gi18n-lib.h>

static FhGodot scene_new(FhExport *job, const FhGodotDialect *dialect)
{
    return (FhGodot){
        .job = job,
        .map = job->map,
        .dialect = dialect,
        .grid = fh_godot_grid(job->map),
        .texture_paths = g_ptr_array_new(),
        .texture_ids = g_hash_table_new(g_str_hash, g_str_equal),
        .sheets = g_ptr_array_new_with_free_func((GDestroyNotify)fh_godot_sheet_free),
        .tiles = g_ptr_array_new_with_free_func((GDestroyNotify)fh_godot_tile_free),
        .sheets_by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .layers = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)fh_godot_layer_free),
        .animations = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .curves = g_hash_table_new(NULL, NULL)};
}

static void scene_clear(FhGodot *scene)
{
    g_ptr_array_unref(scene->texture_paths);
    g_hash_table_unref(scene->texture_ids);
    g_ptr_array_unref(scene->sheets);
    g_ptr_array_unref(scene->tiles);
    g_hash_table_unref(scene->sheets_by_key);
    g_hash_table_unref(scene->layers);
    g_hash_table_unref(scene->animations);
    g_hash_table_unref(scene->curves);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FhGodot, scene_clear)

static gboolean plan(FhGodot *scene, GError **error)
{
    const FhMap *map = scene->map;
    fh_godot_read_project(scene);
    if (map->orientation == FH_OBLIQUE && (map->skew_x || map->skew_y))
        fh_export_lose(scene->job, NULL,
                       _("Godot has no oblique grid, so the tile layers are slanted as a whole, "
                         "which may move single pixels of their tiles"));
    fh_export_begin_pass(scene->job, 0.15, fh_map_work(map));
    fh_godot_plan_tiles(scene);
    FH_FOR_LAYERS (layer, map->root) {
        fh_godot_texture(scene, layer->image, &layer->node);
        FH_FOR_OBJECTS (object, &layer->node)
            if (fh_export_advance(scene->job, FH_OBJECT_WORK))
                fh_godot_plan_object(scene, object);
    }
    return !fh_cancelled(scene->job->options->cancellable, error) &&
           fh_godot_stage_sheets(scene, error);
}

/* Paths are relative to the scene, so that it works in any folder of a project. */
static void write_resources(FhGodot *scene)
{
    gboolean modern = scene->dialect->version == 4;
    fh_sink_printf(scene->sink, "[gd_scene format=%d]\n\n",
                   modern ? 3 + (scene->cell_count > FH_GODOT_MANY_CELLS) : 2);
    for (guint i = 0; i < scene->texture_paths->len; i++) {
        fh_sink_printf(scene->sink, "[ext_resource type=\"%s\" path=", scene->dialect->texture);
        fh_godot_string(scene, scene->texture_paths->pdata[i]);
        fh_sink_printf(scene->sink, modern ? " id=\"%u\"]\n" : " id=%u]\n", i + 1);
    }
    scene->dialect->write_tile_set(scene);
    FH_FOR_LAYERS (layer, scene->map->root) {
        fh_godot_write_layer_resources(scene, layer);
        FH_FOR_OBJECTS (object, &layer->node)
            fh_godot_write_object_resources(scene, object);
    }
}

static void write_physics(FhGodot *scene)
{
    FhPhysics physics = fh_export_physics(scene->job, FH_JUMP_MOVES_FIRST);
    fh_sink_printf(scene->sink, "{\n\"movement\": \"%s\"", physics.movement);
    for (gsize i = 0; i < G_N_ELEMENTS(physics.values); i++) {
        fh_sink_printf(scene->sink, ",\n\"%s\": ", physics.values[i].name);
        if (physics.values[i].whole)
            fh_sink_number(scene->sink, physics.values[i].value);
        else
            fh_godot_float(scene, physics.values[i].value);
    }
    fh_sink_text(scene->sink, "\n}");
}

static void write_metadata(FhGodot *scene)
{
    const FhMap *map = scene->map;
    FhGodotMeta meta = {.scene = scene};
    fh_godot_meta_string(&meta, "foothold_class", fh_node_class(map->root));
    fh_godot_meta_key(&meta, "foothold_physics");
    write_physics(scene);
    fh_godot_meta_key(&meta, "foothold_tilesets");
    fh_sink_text(scene->sink, "[");
    for (guint i = 0; i < map->tileset_count; i++) {
        fh_sink_text(scene->sink, i ? ", {\"name\": " : "{\"name\": ");
        fh_godot_string(scene, map->tilesets[i].tileset->name);
        fh_sink_text(scene->sink, ", \"properties\": ");
        fh_godot_properties(scene, &map->tilesets[i].tileset->node);
        fh_sink_text(scene->sink, "}");
    }
    fh_sink_text(scene->sink, "]");
    fh_godot_meta_end(&meta, map->root);
}

static void write_background(FhGodot *scene, FhGodotNode *root)
{
    fh_godot_begin_leaf(scene, root, "Background colour", "ColorRect");
    fh_godot_set_edges(scene, fh_render_bounds(scene->map));
    fh_sink_text(scene->sink, "color = ");
    fh_godot_color(scene, scene->map->background, 1);
    fh_sink_text(scene->sink, "\n");
}

static void write_edges(FhGodot *scene, FhGodotNode *root)
{
    g_autoptr(GArray) outlines = fh_export_edge_outlines(scene->job);
    if (!outlines->len)
        return;
    g_autoptr(FhGodotNode) body =
        fh_godot_begin_node(scene, root, "Map edges", "StaticBody2D", NULL);
    fh_godot_polygons(scene, body, outlines, FH_GODOT_BLOCKING, (FhPoint){0}, 0);
}

static void write_start(FhGodot *scene, FhGodotNode *root)
{
    FhPoint feet;
    if (!fh_export_start(scene->job, &feet))
        return;
    fh_godot_node_free(fh_godot_begin_node(scene, root, "Start", scene->dialect->marker,
                                           (const char *[]){"foothold_start", NULL}));
    fh_godot_set_vector(scene, "position", feet);
}

gboolean fh_godot_write(FhExport *job, const FhGodotDialect *dialect, GError **error)
{
    g_auto(FhGodot) scene = scene_new(job, dialect);
    if (!plan(&scene, error))
        return FALSE;
    if (dialect->version == 3)
        fh_godot_keep_images_sharp(&scene);
    scene.sink = fh_export_main_file(job);
    write_resources(&scene);

    g_autoptr(FhGodotNode) root = fh_godot_begin_node(&scene, NULL, job->stem, "Node2D", NULL);
    if (dialect->version == 4)
        fh_sink_text(scene.sink, "texture_filter = 1\n");
    write_metadata(&scene);
    if (job->map->background)
        write_background(&scene, root);
    fh_export_begin_pass(job, 0.8, fh_map_work(job->map));
    fh_godot_write_layers(&scene, root, job->map->root);
    write_edges(&scene, root);
    write_start(&scene, root);
    return TRUE;
}
