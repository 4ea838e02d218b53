/* A node for each object, at its position and with its rotation. Its picture and shapes are that
 * node's children. */
#include "fh-godot.h"

#include <glib/gi18n-lib.h>

static const FhTile *picture_of(const FhObject *object)
{
    return object->tile && !fh_rect_is_empty(object->tile->source) ? object->tile : NULL;
}

static int texture_of(FhGodot *scene, const FhTile *tile)
{
    return fh_godot_texture(scene, tile->image, tile->node ? tile->node : &tile->tileset->node);
}

void fh_godot_plan_object(FhGodot *scene, const FhObject *object)
{
    const FhTile *tile = picture_of(object);
    if (object->shape == FH_SHAPE_TILE && !tile)
        fh_export_lose(
            scene->job, &object->node,
            _("the tile of object %d is missing, so it is left blank; restore its tileset"),
            object->id);
    if (tile && !tile->loop_ms)
        texture_of(scene, tile);
    if (tile && tile->loop_ms && !g_hash_table_contains(scene->animations, tile)) {
        FhGodotPicture picture =
            fh_godot_baked_picture(scene, tile, fh_affine_translation(0, 0),
                                   (FhRect){0, 0, tile->source.width, tile->source.height});
        g_hash_table_insert(scene->animations, (gpointer)tile, g_memdup2(&picture, sizeof picture));
    }
}

/* From the pixels of the object's node to its layer's. */
static FhAffine node_transform(const FhGodot *scene, const FhObject *object)
{
    FhAffine own = fh_object_transform(scene->map, object);
    return fh_affine_then(fh_affine_rotation(object->rotation),
                          fh_affine_translation(own.x0, own.y0));
}

static int write_sprite_frames(FhGodot *scene, FhGodotPicture picture)
{
    const GArray *frames = picture.sheet->frames;
    int first = scene->resource_count + 1;
    for (guint i = 0; i < frames->len; i++, picture.slot++) {
        fh_godot_begin_resource(scene, "AtlasTexture");
        fh_godot_set_reference(scene, "atlas", "Ext",
                               g_array_index(picture.sheet->textures, int, 0));
        fh_godot_set_rect(scene, "region", fh_godot_region(picture));
    }
    int id = fh_godot_begin_resource(scene, "SpriteFrames");
    fh_sink_text(scene->sink, "animations = [{\"frames\": [");
    for (guint i = 0; i < frames->len; i++) {
        fh_sink_text(scene->sink, i ? ", {\"duration\": " : "{\"duration\": ");
        fh_godot_float(scene, g_array_index(frames, FhFrame, i).duration_ms / 100.0);
        fh_sink_text(scene->sink, ", \"texture\": ");
        fh_godot_reference(scene, "Sub", first + (int)i);
        fh_sink_text(scene->sink, "}");
    }
    fh_sink_text(scene->sink, "], \"loop\": true, \"name\": &\"default\", \"speed\": 10.0}]\n");
    return id;
}

static int write_curve(FhGodot *scene, const FhObject *object)
{
    g_autoptr(GArray) line = fh_affine_apply_all(fh_affine_invert(node_transform(scene, object)),
                                                 fh_object_outline(scene->map, object));
    /* Each point follows its two handles, which are zero. */
    g_autoptr(GArray) points = g_array_new(FALSE, TRUE, sizeof(FhPoint));
    g_array_set_size(points, 3 * line->len);
    for (gsize i = 0; i < line->len; i++)
        g_array_index(points, FhPoint, 3 * i + 2) = g_array_index(line, FhPoint, i);
    int id = fh_godot_begin_resource(scene, "Curve2D");
    fh_sink_text(scene->sink, "_data = {\"points\": ");
    fh_godot_points(scene, points, (FhPoint){0});
    fh_sink_text(scene->sink, "}\n");
    if (scene->dialect->version == 4)
        fh_sink_printf(scene->sink, "point_count = %u\n", line->len);
    return id;
}

void fh_godot_write_object_resources(FhGodot *scene, const FhObject *object)
{
    FhGodotPicture *animation = g_hash_table_lookup(scene->animations, object->tile);
    if (animation && !animation->resource && scene->dialect->version == 4)
        animation->resource = write_sprite_frames(scene, *animation);
    if (object->shape == FH_SHAPE_POLYLINE)
        g_hash_table_insert(scene->curves, (gpointer)object,
                            GINT_TO_POINTER(write_curve(scene, object)));
}

static void write_sprite(FhGodot *scene, FhGodotNode *node, const FhObject *object)
{
    const FhTile *tile = picture_of(object);
    const FhGodotPicture *animation = g_hash_table_lookup(scene->animations, tile);
    int texture = tile && !animation ? texture_of(scene, tile) : 0;
    if (!tile || (!texture && !animation))
        return;
    gboolean has_frames = animation && scene->dialect->version == 4;
    fh_godot_begin_leaf(scene, node, "Sprite",
                        has_frames ? "AnimatedSprite2D" : scene->dialect->sprite);
    fh_godot_set_transform(scene, fh_affine_then(fh_object_tile_transform(scene->map, object, tile),
                                                 fh_affine_invert(node_transform(scene, object))));
    fh_sink_text(scene->sink, "centered = false\n");
    if (has_frames) {
        fh_godot_set_reference(scene, "sprite_frames", "Sub", animation->resource);
        fh_sink_text(scene->sink, "autoplay = \"default\"\n");
        return;
    }
    fh_godot_set_reference(scene, "texture", animation ? "Sub" : "Ext",
                           animation ? animation->sheet->resource : texture);
    fh_sink_text(scene->sink, "region_enabled = true\n");
    fh_godot_set_rect(scene, "region_rect", animation ? fh_godot_region(*animation) : tile->source);
}

static void write_label(FhGodot *scene, FhGodotNode *node, const FhObject *object)
{
    const FhNode *text = fh_object_shape_node(object);
    gboolean modern = scene->dialect->version == 4;
    fh_export_lose(scene->job, &object->node,
                   _("the text of object %d is shown in Godot's own font; give its Label a theme"),
                   object->id);
    fh_godot_begin_leaf(scene, node, "Label", "Label");
    fh_godot_set_edges(scene, fh_object_box(scene->map, object));
    fh_sink_text(scene->sink,
                 modern ? "theme_override_colors/font_color = " : "custom_colors/font_color = ");
    fh_godot_color(scene, fh_node_color(text, "color", 0xff000000U), 1);
    fh_sink_text(scene->sink, "\ntext = ");
    fh_godot_string(scene, fh_node_string(text, FH_TEXT, ""));
    /* Godot numbers the alignments in the same order. */
    fh_sink_printf(scene->sink,
                   modern ? "\nhorizontal_alignment = %d\nvertical_alignment = %d\n"
                          : "\nalign = %d\nvalign = %d\n",
                   fh_node_choice(text, FH_TAG_TEXT, "halign"),
                   fh_node_choice(text, FH_TAG_TEXT, "valign"));
    if (fh_node_bool(text, "wrap", FALSE))
        fh_sink_text(scene->sink, modern ? "autowrap_mode = 3\n" : "autowrap = true\n");
    if (modern)
        fh_sink_printf(scene->sink, "theme_override_font_sizes/font_size = %d\n",
                       MAX(fh_node_int(text, "pixelsize", 16), 1));
}

/* What it collides with, or else the outline that a game may use as a trigger. */
static GArray *shapes_of(FhGodot *scene, const FhObject *object, FhPart part)
{
    g_autoptr(GArray) outlines = fh_export_object_outlines(scene->job, object);
    gboolean is_picture = object->shape == FH_SHAPE_TILE || object->shape == FH_SHAPE_TEXT;
    gboolean is_entity = part >= FH_PART_SPAWN;
    if (!outlines->len && (is_entity || !is_picture) && object->shape != FH_SHAPE_POLYLINE) {
        FhPoint offset = fh_layer_look(fh_node_as_layer(object->node.parent)).offset;
        FhOutline trigger = {FH_ROLE_NONE, TRUE,
                             fh_affine_apply_all(fh_affine_translation(offset.x, offset.y),
                                                 fh_object_outline(scene->map, object))};
        g_array_append_val(outlines, trigger);
    }
    return fh_outlines_convex(outlines, 0);
}

static const char *type_of(const FhGodot *scene, const FhObject *object, unsigned roles)
{
    if (roles)
        return roles & FH_GODOT_BLOCKING ? "StaticBody2D" : "Area2D";
    if (object->shape == FH_SHAPE_POLYLINE)
        return "Path2D";
    return object->shape == FH_SHAPE_TILE || object->shape == FH_SHAPE_TEXT
               ? "Node2D"
               : scene->dialect->marker;
}

static void write_metadata(FhGodot *scene, const FhGodotNode *node, const FhObject *object,
                           FhPart part)
{
    FhGodotMeta meta = {.scene = scene};
    fh_godot_meta_key(&meta, "foothold_id");
    fh_sink_printf(scene->sink, "%d", object->id);
    fh_godot_meta_string(&meta, "foothold_name", node->renamed ? fh_object_name(object) : "");
    fh_godot_meta_string(&meta, "foothold_class", fh_object_class(object));
    fh_godot_meta_string(&meta, "foothold_role", part ? fh_part_name(part) : "");
    if (object->width != 0 || object->height != 0) {
        fh_godot_meta_key(&meta, "foothold_size");
        fh_godot_tuple(scene, "Vector2", 2, (double[]){object->width, object->height});
    }
    fh_godot_meta_end(&meta, &object->node);
}

static void write_shapes(FhGodot *scene, FhGodotNode *node, const FhObject *object,
                         const GArray *shapes, unsigned roles, unsigned own_roles)
{
    FhAffine place = node_transform(scene, object);
    FhPoint offset = fh_layer_look(fh_node_as_layer(object->node.parent)).offset;
    FhPoint origin = {place.x0 + offset.x, place.y0 + offset.y};
    fh_godot_polygons(scene, node, shapes, own_roles, origin, object->rotation);
    for (FhRole role = FH_ROLE_LADDER; role < FH_ROLE_COUNT; role++) {
        if (!(roles & ~own_roles & FH_ROLE_BIT(role)))
            continue;
        g_autoptr(FhGodotNode) area = fh_godot_begin_sensor(scene, node, role);
        fh_godot_polygons(scene, area, shapes, FH_ROLE_BIT(role), origin, object->rotation);
    }
}

static void write_feet(FhGodot *scene, FhGodotNode *node, const FhObject *object)
{
    FhBounds box = fh_object_bounds(scene->map, object);
    fh_godot_begin_leaf(scene, node, "Feet", scene->dialect->marker);
    fh_godot_set_vector(scene, "position",
                        fh_affine_apply(fh_affine_invert(node_transform(scene, object)),
                                        (FhPoint){(box.left + box.right) / 2, box.bottom}));
}

void fh_godot_write_object(FhGodot *scene, FhGodotNode *parent, const FhObject *object)
{
    FhPart part = fh_export_object_part(scene->job, object);
    g_autoptr(GArray) shapes = shapes_of(scene, object, part);
    unsigned roles = 0;
    for (guint i = 0; i < shapes->len; i++)
        roles |= FH_ROLE_BIT(g_array_index(shapes, FhOutline, i).role);
    /* The node itself blocks, or else is the area of its first shape's role. */
    FhRole first_role = shapes->len ? g_array_index(shapes, FhOutline, 0).role : FH_ROLE_NONE;
    unsigned own_roles = roles & FH_GODOT_BLOCKING ? FH_GODOT_BLOCKING : FH_ROLE_BIT(first_role);

    const char *class_name = fh_object_class(object), *name = fh_object_name(object);
    const char *wanted[] = {class_name, part ? fh_part_name(part) : "",
                            first_role && own_roles != FH_GODOT_BLOCKING ? fh_role_name(first_role)
                                                                         : ""};
    const char *groups[G_N_ELEMENTS(wanted) + 1] = {NULL};
    for (gsize i = 0, count = 0; i < G_N_ELEMENTS(wanted); i++)
        if (*wanted[i] && !g_strv_contains(groups, wanted[i]))
            groups[count++] = wanted[i];
    const char *type = type_of(scene, object, roles);
    g_autoptr(FhGodotNode) node =
        fh_godot_begin_node(scene, parent, *name ? name : class_name, type, groups);
    fh_godot_set_transform(scene, node_transform(scene, object));
    fh_godot_set_look(scene, object->visible, FH_WHITE, object->opacity);
    int curve = GPOINTER_TO_INT(g_hash_table_lookup(scene->curves, object));
    if (curve && !roles)
        fh_godot_set_reference(scene, "curve", "Sub", curve);
    write_metadata(scene, node, object, part);

    if (curve && roles) {
        fh_godot_begin_leaf(scene, node, "Path", "Path2D");
        fh_godot_set_reference(scene, "curve", "Sub", curve);
    }
    write_sprite(scene, node, object);
    if (object->shape == FH_SHAPE_TEXT)
        write_label(scene, node, object);
    write_shapes(scene, node, object, shapes, roles, own_roles);
    if (part == FH_PART_SPAWN || part == FH_PART_CHECKPOINT)
        write_feet(scene, node, object);
}
