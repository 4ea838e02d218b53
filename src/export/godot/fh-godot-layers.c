/* A node for each layer and group. */
#include "fh-godot.h"
#include "fh-renderer.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* How far past the map a repeating image goes, in pixels: more than half of most screens. */
#define REPEAT_MARGIN 2048

static const FhGodotLayer *plan_of(const FhGodot *scene, const FhLayer *layer)
{
    return g_hash_table_lookup(scene->layers, layer);
}

/* The outlines of a run of cells, gathered so that whole cells in a row make one shape. */
static void write_sensor_run(FhGodot *scene, FhGodotNode *area, FhRole role,
                             const FhGodotCell *cell, FhRect run)
{
    FhPoint anchor = fh_cell_anchor(scene->map, run.x, run.y);
    g_autoptr(GArray) stretched = fh_outlines_new();
    for (guint i = 0; i < cell->sensors->len; i++) {
        FhOutline outline = g_array_index(cell->sensors, FhOutline, i);
        outline.points =
            fh_affine_apply_all(fh_affine_scaling(run.width, 1), g_array_copy(outline.points));
        g_array_append_val(stretched, outline);
    }
    fh_godot_polygons(scene, area, stretched, FH_ROLE_BIT(role), (FhPoint){-anchor.x, -anchor.y},
                      0);
}

static void write_sensor(FhGodot *scene, FhGodotNode *node, const FhLayer *layer, FhRole role)
{
    g_autoptr(FhGodotNode) area = fh_godot_begin_sensor(scene, node, role);
    fh_godot_set_transform(scene, fh_affine_invert(fh_godot_from_tile_map(scene)));
    g_auto(FhCellWalk) walk = fh_export_counted(scene->job, fh_cell_walk(scene->map, layer), 0);
    const FhGodotCell *first = NULL, *cell;
    FhRect run = {0};
    while ((cell = fh_godot_next_cell(plan_of(scene, layer), &walk))) {
        if (!cell->sensors ||
            (cell->sensor_fills_cell && g_array_index(cell->sensors, FhOutline, 0).role != role))
            continue;
        if (first && first->sensor_fills_cell && cell->sensor_fills_cell && walk.cell.y == run.y &&
            walk.cell.x == run.x + run.width) {
            run.width++;
            continue;
        }
        if (first)
            write_sensor_run(scene, area, role, first, run);
        first = cell;
        run = (FhRect){walk.cell.x, walk.cell.y, 1, 1};
    }
    if (first)
        write_sensor_run(scene, area, role, first, run);
}

/* Whole repeats of `size` pixels that start at 0 and cover `from` to `to`, with the margin. */
static void repeat_over(double from, double to, double size, double *start, double *end)
{
    *start = floor((from - REPEAT_MARGIN) / size) * size;
    *end = ceil((to + REPEAT_MARGIN) / size) * size;
}

static void write_image(FhGodot *scene, FhGodotNode *node, const FhLayer *layer)
{
    int texture = fh_godot_texture(scene, layer->image, &layer->node);
    if (!texture)
        return;
    gboolean repeats = layer->repeat_x || layer->repeat_y;
    fh_godot_begin_leaf(scene, node, "Image", repeats ? "TextureRect" : scene->dialect->sprite);
    fh_godot_set_reference(scene, "texture", "Ext", texture);
    fh_sink_text(scene->sink, "use_parent_material = true\n");
    if (!repeats) {
        fh_sink_text(scene->sink, "centered = false\n");
        return;
    }
    FhBounds map = fh_render_bounds(scene->map);
    FhBounds box = {0, 0, MAX(layer->image->width, 1), MAX(layer->image->height, 1)};
    FhPoint offset = fh_layer_look(layer).offset;
    if (layer->repeat_x)
        repeat_over(map.left - offset.x, map.right - offset.x, box.right, &box.left, &box.right);
    if (layer->repeat_y)
        repeat_over(map.top - offset.y, map.bottom - offset.y, box.bottom, &box.top, &box.bottom);
    fh_godot_set_edges(scene, box);
    fh_sink_text(scene->sink,
                 scene->dialect->version == 4 ? "stretch_mode = 1\n" : "stretch_mode = 2\n");
}

static gboolean has_collision(FhGodot *scene, const FhLayer *layer)
{
    const FhGodotLayer *plan = plan_of(scene, layer);
    FH_FOR_OBJECTS (object, &layer->node)
        if (fh_export_object_part(scene->job, object))
            return TRUE;
    return plan && (plan->blocks || plan->sensor_roles);
}

static gboolean has_parallax(const FhLayer *layer)
{
    FhPoint factor = fh_layer_look(layer).parallax;
    return layer->node.tag != FH_TAG_GROUP && (factor.x != 1 || factor.y != 1);
}

/* Godot 3's own parallax is a canvas layer, which cannot lie between the map's other layers. */
static const char parallax_script[] =
    "extends Node2D\n\n"
    "export var scroll_scale = Vector2.ONE\n"
    "export var scroll_offset = Vector2.ZERO\n\n"
    "func _ready():\n"
    "\tvar _error = VisualServer.connect(\"frame_pre_draw\", self, \"follow_view\")\n\n"
    "func follow_view():\n"
    "\tif is_inside_tree() and owner:\n"
    "\t\tvar to_map = owner.get_global_transform_with_canvas().affine_inverse()\n"
    "\t\tvar centre = to_map.xform(get_viewport_rect().size / 2)\n"
    "\t\tposition = scroll_offset + centre * (Vector2.ONE - scroll_scale)\n";

void fh_godot_write_layer_resources(FhGodot *scene, const FhLayer *layer)
{
    if (layer->blend == FH_BLEND_ADD && !scene->adding_material) {
        scene->adding_material = fh_godot_begin_resource(scene, "CanvasItemMaterial");
        fh_sink_text(scene->sink, "blend_mode = 1\n");
    }
    if (scene->dialect->version == 3 && has_parallax(layer) && !scene->parallax_script) {
        scene->parallax_script = fh_godot_begin_resource(scene, "GDScript");
        fh_sink_text(scene->sink, "script/source = ");
        fh_godot_string(scene, parallax_script);
        fh_sink_text(scene->sink, "\n");
    }
}

/* A node that holds the layer and scrolls it, or NULL if it needs none or can have none. */
static FhGodotNode *begin_parallax(FhGodot *scene, FhGodotNode *parent, const FhLayer *layer)
{
    if (!has_parallax(layer))
        return NULL;
    if (has_collision(scene, layer)) {
        fh_export_lose(scene->job, &layer->node,
                       _("layer “%s” is left without its parallax, which would move what collides "
                         "on it; put that on a layer of its own"),
                       layer->name);
        return NULL;
    }
    gboolean modern = scene->dialect->version == 4;
    g_autofree char *name = g_strconcat(layer->name, " parallax", NULL);
    FhGodotNode *node =
        fh_godot_begin_node(scene, parent, name, modern ? "Parallax2D" : "Node2D", NULL);
    if (!modern)
        fh_godot_set_reference(scene, "script", "Sub", scene->parallax_script);
    FhPoint factor = fh_layer_look(layer).parallax;
    fh_godot_set_vector(scene, "scroll_scale", factor);
    /* A Parallax2D counts from half a viewport before the view's centre, at any zoom. */
    fh_godot_set_vector(
        scene, "scroll_offset",
        fh_parallax_shift(scene->map, factor, modern ? scene->view_centre : (FhPoint){0}));
    return node;
}

static void set_blend(FhGodot *scene, const FhLayer *layer)
{
    if (layer->blend == FH_BLEND_ADD && layer->node.tag != FH_TAG_OBJECT_LAYER)
        fh_godot_set_reference(scene, "material", "Sub", scene->adding_material);
    else if (layer->blend != FH_BLEND_NORMAL)
        fh_export_lose(
            scene->job, &layer->node,
            _("layer “%s” is drawn without its blend mode, %s; give it a shader in Godot"),
            layer->name, fh_node_string(&layer->node, "mode", ""));
}

static void write_metadata(FhGodot *scene, const FhGodotNode *node, const FhLayer *layer)
{
    FhGodotMeta meta = {.scene = scene};
    FhPoint factor = fh_layer_look(layer).parallax;
    fh_godot_meta_string(&meta, "foothold_name", node->renamed ? layer->name : "");
    fh_godot_meta_string(&meta, "foothold_class", fh_node_class(&layer->node));
    if (factor.x != 1 || factor.y != 1) {
        fh_godot_meta_key(&meta, "foothold_parallax");
        fh_godot_tuple(scene, "Vector2", 2, (double[]){factor.x, factor.y});
    }
    fh_godot_meta_end(&meta, &layer->node);
}

static void write_layer(FhGodot *scene, FhGodotNode *parent, const FhLayer *layer)
{
    const FhGodotLayer *plan = plan_of(scene, layer);
    g_autoptr(FhGodotNode) holder = begin_parallax(scene, parent, layer);
    g_autoptr(FhGodotNode) node =
        fh_godot_begin_node(scene, holder ? holder : parent, layer->name,
                            plan ? scene->dialect->tile_map : "Node2D", NULL);
    FhAffine place = fh_affine_translation(layer->own.offset.x, layer->own.offset.y);
    fh_godot_set_transform(scene,
                           plan ? fh_affine_then(fh_godot_from_tile_map(scene), place) : place);
    fh_godot_set_look(scene, layer->own.visible, layer->own.tint, layer->own.opacity);
    if (layer->node.tag != FH_TAG_GROUP)
        set_blend(scene, layer);
    if (plan)
        scene->dialect->write_tile_map(scene, layer, plan);
    write_metadata(scene, node, layer);

    for (FhRole role = FH_ROLE_LADDER; plan && role < FH_ROLE_COUNT; role++)
        if (plan->sensor_roles & FH_ROLE_BIT(role))
            write_sensor(scene, node, layer, role);
    write_image(scene, node, layer);
    g_autoptr(GPtrArray) objects = fh_layer_objects_in_order(layer);
    for (guint i = 0; i < objects->len && fh_export_advance(scene->job, FH_OBJECT_WORK); i++)
        fh_godot_write_object(scene, node, objects->pdata[i]);
    fh_godot_write_layers(scene, node, &layer->node);
}

void fh_godot_write_layers(FhGodot *scene, FhGodotNode *parent, const FhNode *group)
{
    FH_FOR_CHILDREN (child, group)
        if (fh_tag_is_layer(child->tag))
            write_layer(scene, parent, fh_node_as_layer(child));
}
