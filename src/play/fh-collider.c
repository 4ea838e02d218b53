#include "fh-collider.h"

#include <math.h>

enum {
    MAX_SPAN = 1 << 20,  /* pixels, so that corners stay within what the core's masks take */
    MAX_CELLS = 1 << 26, /* in the box around one collider */
    MAX_LINES = 1 << 23, /* rows and columns of pixels, in the cells that its edges cross */
};

FhRole fh_part_role(FhPart part)
{
    if (part == FH_PART_EXIT)
        return FH_ROLE_EXIT;
    return fh_part_collides(part) ? FH_ROLE_SOLID + (part - FH_PART_SOLID) : FH_ROLE_NONE;
}

static void clear_outline(gpointer outline)
{
    g_array_unref(((FhOutline *)outline)->points);
}

GArray *fh_outlines_new(void)
{
    GArray *outlines = g_array_new(FALSE, FALSE, sizeof(FhOutline));
    g_array_set_clear_func(outlines, clear_outline);
    return outlines;
}

gboolean fh_outline_is_box(const FhOutline *outline, FhRect *box)
{
    if (!outline->closed || outline->points->len != 4)
        return FALSE;
    const FhPoint *at = (const FhPoint *)(gconstpointer)outline->points->data;
    for (int i = 0; i < 4; i++) {
        FhPoint point = at[i], next = at[(i + 1) % 4], opposite = at[(i + 2) % 4];
        if (!(fabs(point.x) + fabs(point.y) < FH_MAX_COORDINATE) || point.x != (int)point.x ||
            point.y != (int)point.y || (point.x == next.x) == (point.y == next.y) ||
            point.x == opposite.x || point.y == opposite.y)
            return FALSE;
    }
    *box = (FhRect){(int)MIN(at[0].x, at[2].x), (int)MIN(at[0].y, at[2].y),
                    (int)fabs(at[0].x - at[2].x), (int)fabs(at[0].y - at[2].y)};
    return TRUE;
}

static gboolean has_extent(const FhObject *object)
{
    return fh_object_has_points(object) ||
           (object->shape != FH_SHAPE_POINT && (object->width != 0 || object->height != 0));
}

/* Takes the points, and snaps them to the core's subpixels so that whole-pixel moves are exact. */
static void add_outline(GArray *outlines, const FhObject *object, GArray *points, FhPart part,
                        FhAffine transform)
{
    FhOutline outline = {fh_part_role(part), object->shape != FH_SHAPE_POLYLINE, points};
    if (!outline.role || points->len < 2 || !has_extent(object)) {
        g_array_unref(points);
        return;
    }
    for (guint i = 0; i < points->len; i++) {
        FhPoint *point = &g_array_index(points, FhPoint, i);
        FhPoint moved = fh_affine_apply(transform, *point);
        point->x = floor(moved.x * FH_SUBPIXELS + 0.5) / FH_SUBPIXELS;
        point->y = floor(moved.y * FH_SUBPIXELS + 0.5) / FH_SUBPIXELS;
    }
    g_array_append_val(outlines, outline);
}

gboolean fh_outlines_add_tile(GArray *outlines, const FhRoles *roles, const FhTile *tile,
                              FhPart part, FhAffine transform)
{
    gboolean any = FALSE;
    FH_FOR_OBJECTS (shape, tile ? fh_tile_shapes(tile) : NULL) {
        if (shape->shape == FH_SHAPE_TEXT || !has_extent(shape))
            continue;
        any = TRUE;
        add_outline(outlines, shape, fh_tile_shape_outline(tile, shape),
                    fh_roles_shape(roles, shape, part), transform);
    }
    return any;
}

GArray *fh_object_outlines(const FhRoles *roles, const FhMap *map, const FhObject *object,
                           FhPart part)
{
    GArray *outlines = fh_outlines_new();
    FhPoint offset = fh_layer_look(fh_node_as_layer(object->node.parent)).offset;
    FhAffine shift = fh_affine_translation(offset.x, offset.y);
    if (!object->tile ||
        !fh_outlines_add_tile(
            outlines, roles, object->tile, part,
            fh_affine_then(fh_object_tile_transform(map, object, object->tile), shift)))
        add_outline(outlines, object, fh_object_outline(map, object), part, shift);
    return outlines;
}

static double lines_to_draw(const FhMap *map, const GArray *outlines)
{
    double cells = 0;
    for (guint o = 0; o < outlines->len; o++) {
        const FhOutline *outline = &g_array_index(outlines, FhOutline, o);
        const FhPoint *points = &g_array_index(outline->points, FhPoint, 0);
        for (guint i = 1; i < outline->points->len; i++)
            cells += fabs(points[i].x - points[i - 1].x) / map->tile_width +
                     fabs(points[i].y - points[i - 1].y) / map->tile_height;
    }
    return cells * (map->tile_width + map->tile_height);
}

gboolean fh_outlines_cells(const FhMap *map, const GArray *outlines, FhRect *cells)
{
    *cells = (FhRect){0};
    if (!outlines->len)
        return TRUE;
    FhBounds box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (guint o = 0; o < outlines->len; o++) {
        const GArray *points = g_array_index(outlines, FhOutline, o).points;
        for (guint i = 0; i < points->len; i++) {
            FhPoint point = g_array_index(points, FhPoint, i);
            if (!(fabs(point.x) < FH_MAX_COORDINATE / 2.0 &&
                  fabs(point.y) < FH_MAX_COORDINATE / 2.0))
                return FALSE;
            box = (FhBounds){MIN(box.left, point.x - 1), MIN(box.top, point.y - 1),
                             MAX(box.right, point.x + 1), MAX(box.bottom, point.y + 1)};
        }
    }
    if (box.right - box.left > MAX_SPAN || box.bottom - box.top > MAX_SPAN ||
        lines_to_draw(map, outlines) > MAX_LINES)
        return FALSE;
    FhRect around;
    if (map->orientation == FH_ORTHOGONAL) {
        around.x = fh_floor_to_int(box.left / map->tile_width);
        around.y = fh_floor_to_int(box.top / map->tile_height);
        around.width = fh_floor_to_int(box.right / map->tile_width) - around.x + 1;
        around.height = fh_floor_to_int(box.bottom / map->tile_height) - around.y + 1;
    } else {
        around = fh_bounds_to_cells(map, box);
    }
    if ((gint64)around.width * around.height > MAX_CELLS)
        return FALSE;
    *cells = around;
    return TRUE;
}
