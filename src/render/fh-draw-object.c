/* Objects. Shapes look as they do in Tiled: a faint fill, and a line over its own shadow. */
#include "fh-pass.h"

#include <math.h>

#define BLACK 0xff000000U

enum {
    CAIRO_REACH = 1 << 23, /* pixels */
    FILL_ALPHA = 50,
    MARKER_RADIUS = 10, /* of a point's pin, and of a shape without a size */
    TINY = 5,           /* picture pixels within which one shape looks like another */
};

typedef enum {
    SHADOW,
    FILL,
    LINE
} Part;

static double line_width(const FhRenderOptions *options)
{
    return options->line_width > 0 ? options->line_width : 2;
}

double fh_render_line_margin(const FhRenderOptions *options)
{
    return 2.5 * line_width(options) + 1;
}

static gboolean is_placeholder(const FhObject *object)
{
    return object->shape == FH_SHAPE_TILE ? !fh_tile_has_size(object->tile)
                                          : object->template_missing;
}

static gboolean is_sizeless(const FhObject *object)
{
    return object->shape <= FH_SHAPE_CAPSULE && object->width == 0 && object->height == 0;
}

/* What is drawn, relative to the object's position. */
static FhBounds drawn_box(const FhMap *map, const FhObject *object)
{
    FhBounds box = fh_object_box(map, object);
    if (is_placeholder(object) && (box.right <= box.left || box.bottom <= box.top))
        return (FhBounds){0, -map->tile_height, map->tile_width, 0};
    return is_sizeless(object) ? fh_bounds_grow(box, MARKER_RADIUS) : box;
}

static FhBounds pin_box(FhPoint tip, double radius)
{
    return (FhBounds){tip.x - radius, tip.y - 3 * radius, tip.x + radius, tip.y};
}

FhBounds fh_render_object_reach(const FhMap *map, const FhObject *object)
{
    if (object->shape == FH_SHAPE_TILE && !is_placeholder(object)) {
        FhRect source = object->tile->source;
        return fh_affine_bounds(fh_object_tile_transform(map, object, object->tile),
                                (FhBounds){0, 0, source.width, source.height});
    }
    FhAffine place = fh_object_transform(map, object);
    if (object->shape == FH_SHAPE_POINT && !is_placeholder(object))
        return pin_box((FhPoint){place.x0, place.y0}, MARKER_RADIUS);
    return fh_affine_bounds(place, drawn_box(map, object));
}

static void draw_picture(FhPass *pass, const FhObject *object, double opacity)
{
    FhInk ink = fh_ink(opacity, pass->ink.tint, pass->ink.blend);
    FhAffine place;
    FhSprite sprite;
    if (is_placeholder(object)) {
        FhBounds box = drawn_box(pass->map, object);
        place = (FhAffine){box.right - box.left, 0, 0, box.bottom - box.top, box.left, box.top};
        place = fh_affine_then(fh_affine_then(place, fh_object_transform(pass->map, object)),
                               pass->to_picture);
        sprite = fh_sprite(NULL, (FhRect){0, 0, 1, 1}, hypot(place.xx, place.yx));
        place = fh_affine_then(fh_affine_scaling(1.0 / sprite.width, 1.0 / sprite.height), place);
    } else {
        place = fh_affine_then(fh_object_tile_transform(pass->map, object, object->tile),
                               pass->to_picture);
        sprite = fh_pass_tile_sprite(pass, object->tile, &place);
    }
    fh_target_draw(&pass->target, &sprite, place, &ink);
}

static FhColor faint(FhColor color)
{
    return (color & 0xffffff) | FILL_ALPHA << 24;
}

/* Many times faster than a path, which matters with thousands in view. */
static void draw_box(const FhPass *pass, FhBounds bounds, FhColor color, double opacity)
{
    FhInk ink = fh_ink(opacity, FH_WHITE, FH_BLEND_NORMAL);
    FhRect box = fh_bounds_round(bounds);
    int width = MAX((int)line_width(pass->options), 1);
    int shift = (width + 1) / 2;
    if (MAX(box.width, box.height) > TINY)
        fh_target_frame(&pass->target,
                        (FhRect){box.x + shift, box.y + shift, box.width, box.height}, width, BLACK,
                        &ink);
    fh_target_fill(&pass->target, box, faint(color), &ink);
    fh_target_frame(&pass->target, box, width, color, &ink);
}

/* Points stay a readable size, and no larger, however close the view is. */
static double pin_radius(const FhPass *pass)
{
    return MARKER_RADIUS * MIN(pass->options->scale, MAX(line_width(pass->options) / 2, 1));
}

/* Adds the object's path. Returns the radius of a dot that goes with it, or 0. */
static double trace(cairo_t *cr, const FhPass *pass, const FhObject *object, FhPoint *dot)
{
    FhAffine place = fh_affine_then(fh_object_transform(pass->map, object), pass->to_picture);
    if (object->shape == FH_SHAPE_POINT) {
        double radius = pin_radius(pass);
        double below_level = 27.5 * G_PI / 180;
        *dot = (FhPoint){place.x0, place.y0 - 2 * radius};
        cairo_arc(cr, dot->x, dot->y, radius, G_PI - below_level, below_level);
        cairo_line_to(cr, place.x0, place.y0);
        cairo_close_path(cr);
        return radius / 3 + line_width(pass->options) / 2;
    }

    FhBounds box = drawn_box(pass->map, object);
    gboolean round = object->shape == FH_SHAPE_ELLIPSE && box.right - box.left > 1e-3 &&
                     box.bottom - box.top > 1e-3;
    /* Cairo would cut a larger one into ever more curves. */
    round &= MAX(box.right - box.left, box.bottom - box.top) * pass->options->scale < CAIRO_REACH;
    if (round || is_sizeless(object)) {
        cairo_save(cr);
        fh_cairo_transform(cr, place);
        cairo_translate(cr, (box.left + box.right) / 2, (box.top + box.bottom) / 2);
        cairo_scale(cr, (box.right - box.left) / 2, (box.bottom - box.top) / 2);
        if (object->shape == FH_SHAPE_RECTANGLE)
            cairo_rectangle(cr, -1, -1, 2, 2);
        else
            cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
        cairo_close_path(cr);
        cairo_restore(cr);
        return 0;
    }

    g_autoptr(GArray) outline = fh_object_outline(pass->map, object);
    for (guint i = 0; i < outline->len; i++) {
        FhPoint point = fh_affine_apply(pass->to_picture, g_array_index(outline, FhPoint, i));
        cairo_line_to(cr, point.x, point.y);
        if (i == 0)
            *dot = point;
    }
    if (object->shape != FH_SHAPE_POLYLINE)
        cairo_close_path(cr);
    gboolean has_start = fh_object_has_points(object);
    return has_start && outline->len > 0 ? 2 * line_width(pass->options) : 0;
}

static void draw_part(const FhPass *pass, const FhObject *object, FhBounds bounds, Part part,
                      FhColor color, double opacity)
{
    cairo_t *cr = fh_target_begin_color(&pass->target, bounds, color, opacity);
    if (!cr)
        return;
    double width = line_width(pass->options);
    cairo_set_line_width(cr, width);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    if (part == SHADOW)
        cairo_translate(cr, width / 2, width / 2);
    FhPoint dot = {0};
    double dot_radius = trace(cr, pass, object, &dot);
    if (part == FILL)
        cairo_fill(cr);
    else
        cairo_stroke(cr);
    if (dot_radius > 0 && (part == LINE || (part == SHADOW && object->shape != FH_SHAPE_POINT))) {
        cairo_arc(cr, dot.x, dot.y, dot_radius, 0, 2 * G_PI);
        cairo_fill(cr);
    }
    fh_target_end_color(&pass->target, cr, color, opacity);
}

static void draw_shape(const FhPass *pass, const FhObject *object, FhColor color, double opacity)
{
    FhBounds bounds = fh_affine_bounds(pass->to_picture, fh_render_object_reach(pass->map, object));
    FhAffine place = fh_object_transform(pass->map, object);
    gboolean upright = place.xy == 0 && place.yx == 0;
    gboolean tiny = MAX(bounds.right - bounds.left, bounds.bottom - bounds.top) < TINY;
    gboolean on_pixels = bounds.left == floor(bounds.left) && bounds.top == floor(bounds.top) &&
                         bounds.right == floor(bounds.right) &&
                         bounds.bottom == floor(bounds.bottom);
    gboolean is_box = object->shape == FH_SHAPE_RECTANGLE && upright;
    if (pass->options->smooth ? is_box || tiny : is_box && on_pixels) {
        draw_box(pass, bounds, color, opacity);
        return;
    }
    bounds = fh_bounds_grow(bounds, fh_render_line_margin(pass->options));
    draw_part(pass, object, bounds, SHADOW, BLACK, opacity);
    if (object->shape != FH_SHAPE_POLYLINE)
        draw_part(pass, object, bounds, FILL, faint(color), opacity);
    draw_part(pass, object, bounds, LINE, color, opacity);
}

void fh_pass_draw_object(FhPass *pass, const FhObject *object, FhColor color)
{
    double opacity = pass->opacity * CLAMP(object->opacity, 0, 1);
    if (object->shape == FH_SHAPE_TILE || is_placeholder(object))
        draw_picture(pass, object, opacity);
    else if (object->shape == FH_SHAPE_TEXT)
        fh_pass_draw_text(pass, object, opacity);
    else if (!pass->options->hide_shapes)
        draw_shape(pass, object, color, opacity);
}
