#include "fh-collider.h"

#include <math.h>
#include <string.h>

enum {
    MAX_SPAN = 1 << 20,  /* pixels, so that corners stay within what the core's masks take */
    MAX_CELLS = 1 << 26, /* in the box around one collider */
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
    if (box.right - box.left > MAX_SPAN || box.bottom - box.top > MAX_SPAN)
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

static guint edge_count(const FhOutline *outline)
{
    return outline->points->len - !outline->closed;
}

static FhPoint corner(const FhOutline *outline, guint index)
{
    return g_array_index(outline->points, FhPoint, index % outline->points->len);
}

static double x_at(FhPoint a, FhPoint b, double y)
{
    return a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
}

/* What one row of cells is to an outline. */
enum {
    ON_EDGE = 1,
    CROSSED = 2, /* an odd number of edges pass between this cell's centre and the one before */
};

static void classify_row(const FhMap *map, const FhOutline *outline, FhRect window, int row,
                         guint8 *marks)
{
    double top = (double)row * map->tile_height - 1, bottom = top + map->tile_height + 2;
    double middle = (top + bottom) / 2;
    memset(marks, 0, window.width);
    for (guint i = 0; i < edge_count(outline); i++) {
        FhPoint a = corner(outline, i), b = corner(outline, i + 1);
        if (MAX(a.y, b.y) < top || MIN(a.y, b.y) > bottom)
            continue;
        double from = a.y == b.y ? a.x : x_at(a, b, CLAMP(a.y, top, bottom));
        double to = a.y == b.y ? b.x : x_at(a, b, CLAMP(b.y, top, bottom));
        int first = fh_floor_to_int((MIN(from, to) - 1) / map->tile_width) - window.x;
        int last = fh_floor_to_int((MAX(from, to) + 1) / map->tile_width) - window.x;
        for (int x = MAX(first, 0); x <= last && x < window.width; x++)
            marks[x] |= ON_EDGE;
        if (outline->closed && (a.y > middle) != (b.y > middle)) {
            int x = fh_floor_to_int(x_at(a, b, middle) / map->tile_width + 0.5) - window.x;
            if (x < window.width)
                marks[MAX(x, 0)] ^= CROSSED;
        }
    }
}

static guint32 draw_cell(const FhBaking *baking, const FhOutline *outline, int x, int y,
                         FhVec *corners)
{
    FhMask mask = fh_shape_table_begin(baking->shapes);
    for (guint i = 0; i < outline->points->len; i++) {
        FhPoint point = corner(outline, i);
        corners[i] = (FhVec){(int32_t)((point.x - (double)x * mask.width) * FH_SUBPIXELS),
                             (int32_t)((point.y - (double)y * mask.height) * FH_SUBPIXELS)};
    }
    if (outline->closed)
        fh_mask_fill_polygon(mask, corners, outline->points->len);
    else
        fh_mask_draw_polyline(mask, corners, outline->points->len);
    return fh_shape_table_end(baking->shapes, outline->role);
}

static void bake_pixels(const FhBaking *baking, const FhOutline *outline, FhRect window,
                        guint32 *ids, int stride)
{
    g_autofree guint8 *marks = g_malloc(window.width);
    g_autofree FhVec *corners = g_new(FhVec, outline->points->len);
    guint32 inner = 0;
    for (int y = window.y; y < window.y + window.height; y++, ids += stride) {
        classify_row(baking->map, outline, window, y, marks);
        gboolean inside = FALSE;
        for (int x = 0; x < window.width; x++) {
            inside ^= (marks[x] & CROSSED) != 0;
            guint32 id = inside ? inner : 0;
            if ((marks[x] & ON_EDGE) || (inside && !inner))
                id = draw_cell(baking, outline, window.x + x, y, corners);
            if (inside && !(marks[x] & ON_EDGE))
                inner = id;
            ids[x] = fh_shape_table_merge(baking->shapes, ids[x], id);
        }
    }
}

static gboolean encloses(const FhOutline *outline, FhPoint point)
{
    gboolean inside = FALSE;
    for (guint i = 0; outline->closed && i < edge_count(outline); i++) {
        FhPoint a = corner(outline, i), b = corner(outline, i + 1);
        inside ^= (a.y > point.y) != (b.y > point.y) && x_at(a, b, point.y) > point.x;
    }
    return inside;
}

/* In cell space an outline takes the cells whose centres it holds, or that its line runs through.
 */
static void bake_whole_cells(const FhBaking *baking, const FhOutline *outline, FhRect window,
                             guint32 *ids, int stride)
{
    const FhMap *map = baking->map;
    guint32 full = fh_shape_table_full(baking->shapes, outline->role);
    for (int y = 0; outline->closed && y < window.height; y++)
        for (int x = 0; x < window.width; x++)
            if (encloses(outline, fh_cell_center(map, window.x + x, window.y + y)))
                ids[y * stride + x] =
                    fh_shape_table_merge(baking->shapes, ids[y * stride + x], full);
    for (guint i = 0; !outline->closed && i < edge_count(outline); i++) {
        FhPoint a = corner(outline, i), b = corner(outline, i + 1);
        int steps =
            1 + (int)(8 * hypot(b.x - a.x, b.y - a.y) / MIN(map->tile_width, map->tile_height));
        for (int step = 0; step <= steps; step++) {
            double along = (double)step / steps;
            FhCell cell =
                fh_cell_at(map, (FhPoint){a.x + (b.x - a.x) * along, a.y + (b.y - a.y) * along});
            if (fh_rect_contains(window, cell.x, cell.y)) {
                guint32 *id = &ids[(cell.y - window.y) * stride + cell.x - window.x];
                *id = fh_shape_table_merge(baking->shapes, *id, full);
            }
        }
    }
}

void fh_outlines_bake(const FhBaking *baking, const GArray *outlines, FhRect window, guint32 *ids,
                      int stride)
{
    for (guint i = 0; i < outlines->len; i++) {
        const FhOutline *outline = &g_array_index(outlines, FhOutline, i);
        if (baking->map->orientation == FH_ORTHOGONAL)
            bake_pixels(baking, outline, window, ids, stride);
        else
            bake_whole_cells(baking, outline, window, ids, stride);
    }
}
