/* The syntax of Godot's text scenes. */
#include "fh-godot.h"

#include <math.h>

void fh_godot_string(FhGodot *scene, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    fh_sink_text(scene->sink, "\"");
    for (const char *c = valid; *c; c++) {
        if (*c == '"' || *c == '\\')
            fh_sink_text(scene->sink, "\\");
        if (*c == '\n')
            fh_sink_text(scene->sink, "\\n");
        else if ((guchar)*c < ' ')
            fh_sink_printf(scene->sink, "\\u%04x", (guint)*c);
        else
            fh_sink_write(scene->sink, c, 1);
    }
    fh_sink_text(scene->sink, "\"");
}

void fh_godot_float(FhGodot *scene, double number)
{
    FhNumberText spelled = fh_number_text(isfinite(number) ? number : 0);
    fh_sink_text(scene->sink, spelled.text);
    if (!strpbrk(spelled.text, ".e"))
        fh_sink_text(scene->sink, ".0");
}

/* Without the noise of our own sums, which is past what Godot's floats hold. */
static double tidy(double number)
{
    double rounded = round(number * 1e8) / 1e8 + 0.0;
    return isfinite(rounded) ? rounded : 0;
}

void fh_godot_tuple(FhGodot *scene, const char *type, int count, const double *numbers)
{
    fh_sink_text(scene->sink, type);
    fh_sink_text(scene->sink, "(");
    for (int i = 0; i < count; i++) {
        fh_sink_text(scene->sink, i ? ", " : "");
        fh_sink_number(scene->sink, tidy(numbers[i]));
    }
    fh_sink_text(scene->sink, ")");
}

void fh_godot_color(FhGodot *scene, FhColor color, double opacity)
{
    fh_godot_tuple(scene, "Color", 4,
                   (double[]){(color >> 16 & 255) / 255.0, (color >> 8 & 255) / 255.0,
                              (color & 255) / 255.0, (color >> 24) / 255.0 * opacity});
}

void fh_godot_points(FhGodot *scene, const GArray *points, FhPoint origin)
{
    g_autofree double *numbers = g_new(double, 2 * (gsize)points->len);
    for (gsize i = 0; i < points->len; i++) {
        numbers[2 * i] = g_array_index(points, FhPoint, i).x - origin.x;
        numbers[2 * i + 1] = g_array_index(points, FhPoint, i).y - origin.y;
    }
    fh_godot_tuple(scene, scene->dialect->points, 2 * (int)points->len, numbers);
}

void fh_godot_reference(FhGodot *scene, const char *kind, int id)
{
    fh_sink_printf(scene->sink,
                   scene->dialect->version == 4 ? "%sResource(\"%d\")" : "%sResource( %d )", kind,
                   id);
}

static void begin_line(FhGodot *scene, const char *key)
{
    fh_sink_text(scene->sink, key);
    fh_sink_text(scene->sink, " = ");
}

static void set_tuple(FhGodot *scene, const char *key, const char *type, int count,
                      const double *numbers)
{
    begin_line(scene, key);
    fh_godot_tuple(scene, type, count, numbers);
    fh_sink_text(scene->sink, "\n");
}

void fh_godot_set_vector(FhGodot *scene, const char *key, FhPoint vector)
{
    set_tuple(scene, key, "Vector2", 2, (double[]){vector.x, vector.y});
}

void fh_godot_set_rect(FhGodot *scene, const char *key, FhRect rect)
{
    set_tuple(scene, key, "Rect2", 4, (double[]){rect.x, rect.y, rect.width, rect.height});
}

void fh_godot_set_float(FhGodot *scene, const char *key, double number)
{
    begin_line(scene, key);
    fh_godot_float(scene, tidy(number));
    fh_sink_text(scene->sink, "\n");
}

void fh_godot_set_reference(FhGodot *scene, const char *key, const char *kind, int id)
{
    begin_line(scene, key);
    fh_godot_reference(scene, kind, id);
    fh_sink_text(scene->sink, "\n");
}

void fh_godot_set_transform(FhGodot *scene, FhAffine t)
{
    if (tidy(t.xx * t.xy + t.yx * t.yy) != 0) {
        set_tuple(scene, "transform", "Transform2D", 6,
                  (double[]){t.xx, t.yx, t.xy, t.yy, t.x0, t.y0});
        return;
    }
    double rotation = tidy(t.yx) == 0 && tidy(t.xy) == 0 ? 0 : atan2(t.yx, t.xx);
    FhPoint scale = {tidy(t.xx * cos(rotation) + t.yx * sin(rotation)),
                     tidy(t.yy * cos(rotation) - t.xy * sin(rotation))};
    if (tidy(t.x0) != 0 || tidy(t.y0) != 0)
        fh_godot_set_vector(scene, "position", (FhPoint){t.x0, t.y0});
    if (rotation != 0)
        fh_godot_set_float(scene, "rotation", rotation);
    if (scale.x != 1 || scale.y != 1)
        fh_godot_set_vector(scene, "scale", scale);
}

void fh_godot_set_look(FhGodot *scene, gboolean visible, FhColor tint, double opacity)
{
    if (!visible)
        fh_sink_text(scene->sink, "visible = false\n");
    if (tint == FH_WHITE && opacity == 1)
        return;
    begin_line(scene, "modulate");
    fh_godot_color(scene, tint, opacity);
    fh_sink_text(scene->sink, "\n");
}

void fh_godot_set_edges(FhGodot *scene, FhBounds box)
{
    static const char *const names[] = {"left", "top", "right", "bottom"};
    const double edges[] = {box.left, box.top, box.right, box.bottom};
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        fh_sink_text(scene->sink, scene->dialect->edge_prefix);
        fh_godot_set_float(scene, names[i], edges[i]);
    }
    fh_sink_text(scene->sink, "mouse_filter = 2\n");
}

int fh_godot_begin_resource(FhGodot *scene, const char *type)
{
    fh_sink_printf(scene->sink,
                   scene->dialect->version == 4 ? "\n[sub_resource type=\"%s\" id=\"%d\"]\n"
                                                : "\n[sub_resource type=\"%s\" id=%d]\n",
                   type, ++scene->resource_count);
    return scene->resource_count;
}

FhGodotNode *fh_godot_begin_node(FhGodot *scene, FhGodotNode *parent, const char *name,
                                 const char *type, const char *const *groups)
{
    g_autoptr(FhNamer) alone = parent ? NULL : fh_namer_new(FH_NAMES_NODES);
    if (parent && !parent->child_names)
        parent->child_names = fh_namer_new(FH_NAMES_NODES);
    const char *own = fh_namer_take(parent ? parent->child_names : alone, name, type);
    FhGodotNode *node = g_new0(FhGodotNode, 1);
    node->renamed = !g_str_equal(own, name);
    if (parent && !g_str_equal(parent->path, "."))
        node->path = g_strconcat(parent->path, "/", own, NULL);
    else
        node->path = g_strdup(parent ? own : ".");

    fh_sink_text(scene->sink, "\n[node name=");
    fh_godot_string(scene, own);
    fh_sink_printf(scene->sink, " type=\"%s\"%s", type, parent ? " parent=" : "");
    if (parent)
        fh_godot_string(scene, parent->path);
    for (int i = 0; groups && groups[i]; i++) {
        fh_sink_text(scene->sink, i ? ", " : " groups=[");
        fh_godot_string(scene, groups[i]);
    }
    fh_sink_text(scene->sink, groups && groups[0] ? "]]\n" : "]\n");
    return node;
}

void fh_godot_node_free(FhGodotNode *node)
{
    if (!node)
        return;
    fh_namer_free(node->child_names);
    g_free(node->path);
    g_free(node);
}

void fh_godot_begin_leaf(FhGodot *scene, FhGodotNode *parent, const char *name, const char *type)
{
    fh_godot_node_free(fh_godot_begin_node(scene, parent, name, type, NULL));
}

FhGodotNode *fh_godot_begin_sensor(FhGodot *scene, FhGodotNode *parent, FhRole role)
{
    const char *groups[] = {fh_role_name(role), NULL};
    return fh_godot_begin_node(scene, parent, groups[0], "Area2D", groups);
}

void fh_godot_polygons(FhGodot *scene, FhGodotNode *parent, const GArray *outlines, unsigned roles,
                       FhPoint origin, double degrees)
{
    for (guint i = 0; i < outlines->len; i++) {
        const FhOutline *outline = &g_array_index(outlines, FhOutline, i);
        if (!(roles & FH_ROLE_BIT(outline->role)))
            continue;
        fh_godot_begin_leaf(scene, parent, "Shape", "CollisionPolygon2D");
        fh_godot_set_transform(scene, fh_affine_rotation(-degrees));
        begin_line(scene, "polygon");
        fh_godot_points(scene, outline->points, origin);
        fh_sink_text(scene->sink,
                     outline->role == FH_ROLE_ONE_WAY ? "\none_way_collision = true\n" : "\n");
    }
}
