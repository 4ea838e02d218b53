#include "fh-scene-picture.h"

#include "fh-map-picture.h"
#include "fh-target.h"

#include <math.h>

#define ACCENT 0xff3584e4U
#define HALO 0xa0000000U
#define GHOST_OPACITY 0.7

enum {
    ARROW_HEAD = 11, /* widget pixels, as are widths and dashes */
    MARGIN = ARROW_HEAD + 3,
};

typedef struct {
    FhColor color, halo;
    int width; /* 0 for a fill */
    double dash;
} Style;

static const Style styles[] = {
    [FH_PATH_BRUSH] = {0x483584e4, 0, 0, 0},
    [FH_PATH_REFUSED] = {0x58e01b24, 0, 0, 0},
    [FH_PATH_SELECTION] = {0x503584e4, 0, 0, 0},
    [FH_PATH_SELECTION_EDGE] = {0xff99c1f1, HALO, 1, 0},
    [FH_PATH_SELECTED] = {FH_WHITE, ACCENT, 1, 0},
    [FH_PATH_HOVERED] = {0xff99c1f1, 0x50000000, 1, 0},
    [FH_PATH_DRAFT] = {FH_WHITE, HALO, 1, 4},
    [FH_PATH_ARROW] = {0xfff6d32d, HALO, 2, 0},
};

typedef struct {
    const FhScene *scene;
    FhAffine to_picture;
    int density;
    FhTarget target;
    cairo_t *cr;
} Painting;

static FhPoint point_of(const Painting *painting, const FhPath *path, guint i)
{
    return fh_affine_apply(painting->to_picture,
                           g_array_index(painting->scene->points, FhPoint, path->first + i));
}

static gboolean is_upright_box(const Painting *painting, const FhPath *path, FhRect *box)
{
    if (path->count != 4 || !(path->closed || styles[path->style].width == 0))
        return FALSE;
    FhPoint corners[4];
    for (guint i = 0; i < 4; i++)
        corners[i] = point_of(painting, path, i);
    for (guint i = 0; i < 4; i++)
        if (corners[i].x != corners[(i + 1) % 4].x && corners[i].y != corners[(i + 1) % 4].y)
            return FALSE;
    *box = fh_bounds_round(fh_bounds_of_points(corners, 4));
    return TRUE;
}

/* Selections are mostly boxes, by the thousand, which are quickest drawn without paths. */
static void draw_box(const Painting *painting, FhRect box, const Style *style)
{
    FhInk ink = fh_ink(1, FH_WHITE, FH_BLEND_NORMAL);
    int width = style->width * painting->density;
    if (width == 0) {
        fh_target_fill(&painting->target, box, style->color, &ink);
        return;
    }
    fh_target_frame(&painting->target, box, width + 2 * painting->density, style->halo, &ink);
    fh_target_frame(&painting->target, box, width, style->color, &ink);
}

static void trace(const Painting *painting, const FhPath *path)
{
    int width = styles[path->style].width * painting->density;
    double to_center = width % 2 ? 0.5 : 0;
    FhPoint before = {0};
    FhPoint point = {0};
    cairo_new_sub_path(painting->cr);
    for (guint i = 0; i < path->count; i++) {
        before = point;
        point = point_of(painting, path, i);
        /* Curves come as many short lines, which snapping would make wobble. */
        if (path->count <= 6 || path->style <= FH_PATH_SELECTION_EDGE)
            point = (FhPoint){floor(point.x + 0.5), floor(point.y + 0.5)};
        cairo_line_to(painting->cr, point.x + to_center, point.y + to_center);
    }
    if (path->closed)
        cairo_close_path(painting->cr);
    if (path->style != FH_PATH_ARROW)
        return;
    double back = atan2(before.y - point.y, before.x - point.x);
    double length = ARROW_HEAD * painting->density;
    for (int side = -1; side <= 1; side += 2) {
        cairo_move_to(painting->cr, point.x, point.y);
        cairo_rel_line_to(painting->cr, length * cos(back + side * 0.45),
                          length * sin(back + side * 0.45));
    }
}

static void finish_paths(const Painting *painting, const Style *style)
{
    cairo_t *cr = painting->cr;
    if (!cairo_has_current_point(cr))
        return;
    if (style->width == 0) {
        fh_cairo_set_color(cr, style->color, 1);
        cairo_fill(cr);
        return;
    }
    double dash = style->dash * painting->density;
    cairo_set_line_width(cr, (style->width + 2) * painting->density);
    fh_cairo_set_color(cr, style->halo, 1);
    cairo_stroke_preserve(cr);
    cairo_set_dash(cr, &dash, dash > 0, 0);
    cairo_set_line_width(cr, style->width * painting->density);
    fh_cairo_set_color(cr, style->color, 1);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_paths(const Painting *painting)
{
    const GArray *paths = painting->scene->paths;
    for (guint i = 0; i < paths->len; i++) {
        const FhPath *path = &g_array_index(paths, FhPath, i);
        const Style *style = &styles[path->style];
        FhRect box;
        if (style->dash == 0 && is_upright_box(painting, path, &box))
            draw_box(painting, box, style);
        else
            trace(painting, path);
        /* Fills go together, so that no seams show between cells. */
        if (i + 1 == paths->len || path[1].style != path->style || path->style >= FH_PATH_SELECTED)
            finish_paths(painting, style);
    }
}

static void draw_handle(const Painting *painting, const FhHandle *handle)
{
    cairo_t *cr = painting->cr;
    FhPoint at = fh_affine_apply(painting->to_picture, handle->at);
    double radius = (FH_HANDLE_RADIUS - 1 + (handle->hovered != FALSE)) * painting->density;
    double x = floor(at.x + 0.5);
    double y = floor(at.y + 0.5);
    if (handle->kind == FH_HANDLE_RESIZE)
        cairo_rectangle(cr, x - radius, y - radius, 2 * radius, 2 * radius);
    else
        cairo_arc(cr, x, y, radius + (handle->kind == FH_HANDLE_ROTATE), 0, 2 * G_PI);
    gboolean lit = handle->hovered || handle->kind == FH_HANDLE_SELECTED_POINT;
    fh_cairo_set_color(cr, lit ? ACCENT : FH_WHITE, 1);
    cairo_fill_preserve(cr);
    fh_cairo_set_color(cr, lit ? FH_WHITE : 0xff1c71d8, 1);
    cairo_set_line_width(cr, 2 * painting->density);
    cairo_stroke(cr);
}

static FhRect area_of(const Painting *painting, FhBounds bounds)
{
    return fh_bounds_round(
        fh_bounds_grow(fh_affine_bounds(painting->to_picture, bounds), MARGIN * painting->density));
}

static FhRect extent(const Painting *painting)
{
    const FhScene *scene = painting->scene;
    FhRect area = {0};
    if (scene->points->len > 0)
        area = area_of(painting, fh_bounds_of_points(&g_array_index(scene->points, FhPoint, 0),
                                                     scene->points->len));
    for (guint i = 0; i < scene->ghosts->len; i++) {
        const FhGhost *ghost = &g_array_index(scene->ghosts, FhGhost, i);
        FhRect source = ghost->tile ? ghost->tile->source : (FhRect){0};
        FhBounds box = {0, 0, source.width, source.height};
        area = fh_rect_union(area, area_of(painting, fh_affine_bounds(ghost->transform, box)));
    }
    for (guint i = 0; i < scene->handles->len; i++) {
        FhPoint at = g_array_index(scene->handles, FhHandle, i).at;
        area = fh_rect_union(area, area_of(painting, fh_bounds_of_points(&at, 1)));
    }
    return area;
}

GskRenderNode *fh_scene_picture(const FhScene *scene, FhRenderer *renderer,
                                const FhViewport *viewport, FhScreen screen)
{
    int density = screen.density;
    FhRenderOptions options = {.scale = viewport->zoom * density, .smooth = TRUE};
    Painting painting = {scene, fh_affine_scaling(options.scale, options.scale),
                         .density = density};
    FhRect view = fh_viewport_device_area(viewport, density);
    FhRect area = fh_rect_intersect(view, extent(&painting));
    if (fh_rect_is_empty(area))
        return NULL;

    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    for (guint i = 0; i < scene->ghosts->len; i++) {
        const FhGhost *ghost = &g_array_index(scene->ghosts, FhGhost, i);
        fh_render_placed_tile(renderer, &options, ghost->tile, ghost->transform, GHOST_OPACITY,
                              surface, area.x, area.y);
    }
    painting.target = fh_target_on(surface, area.x, area.y);
    painting.cr = cairo_create(surface);
    cairo_translate(painting.cr, -area.x, -area.y);
    cairo_set_line_join(painting.cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_set_antialias(painting.cr, CAIRO_ANTIALIAS_FAST);
    draw_paths(&painting);
    for (guint i = 0; i < scene->handles->len; i++)
        draw_handle(&painting, &g_array_index(scene->handles, FhHandle, i));
    cairo_destroy(painting.cr);

    GskRenderNode *node = fh_node_for_surface(surface, screen);
    cairo_surface_destroy(surface);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    fh_snapshot_node_at(snapshot, node, area.x - view.x, area.y - view.y, screen);
    gsk_render_node_unref(node);
    return gtk_snapshot_free_to_node(snapshot);
}
