#include "fh-bake.h"

#include <math.h>
#include <string.h>

enum {
    NEAR = 2 /* pixels from a cell within which an edge may mark it */
};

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

static gboolean encloses(const FhOutline *outline, FhPoint point)
{
    gboolean inside = FALSE;
    for (guint i = 0; outline->closed && i < edge_count(outline); i++) {
        FhPoint a = corner(outline, i), b = corner(outline, i + 1);
        inside ^= (a.y > point.y) != (b.y > point.y) && x_at(a, b, point.y) > point.x;
    }
    return inside;
}

/* Narrows the fractions of an edge to where one of its coordinates is between two values. */
static void clip_between(double start, double end, double low, double high, double *from,
                         double *to)
{
    if (start == end) {
        *to = start < low || start > high ? -1 : *to;
        return;
    }
    double at_low = (low - start) / (end - start), at_high = (high - start) / (end - start);
    *from = MAX(*from, MIN(at_low, at_high));
    *to = MIN(*to, MAX(at_low, at_high));
}

/* Whether an edge comes near the box, and if so from and to what fractions of its length. */
static gboolean clip_edge(FhPoint a, FhPoint b, FhBounds box, double *from, double *to)
{
    *from = 0;
    *to = 1;
    clip_between(a.x, b.x, box.left - NEAR, box.right + NEAR, from, to);
    clip_between(a.y, b.y, box.top - NEAR, box.bottom + NEAR, from, to);
    return *from <= *to;
}

typedef enum {
    COVERS_NONE,
    COVERS_PART,
    COVERS_ALL
} Cover;

static Cover cover_of(const FhOutline *outline, FhBounds box)
{
    double from, to;
    for (guint i = 0; i < edge_count(outline); i++)
        if (clip_edge(corner(outline, i), corner(outline, i + 1), box, &from, &to))
            return COVERS_PART;
    return encloses(outline, (FhPoint){box.left, box.top}) ? COVERS_ALL : COVERS_NONE;
}

gboolean fh_outlines_reach(const FhMap *map, const GArray *outlines, FhRect window)
{
    FhBounds box = fh_cells_to_bounds(map, window);
    for (guint i = 0; i < outlines->len; i++)
        if (cover_of(&g_array_index(outlines, FhOutline, i), box) != COVERS_NONE)
            return TRUE;
    return FALSE;
}

static guint sides_beyond(FhPoint point, FhBounds box)
{
    return (point.x < box.left - NEAR) | (point.x > box.right + NEAR) << 1 |
           (point.y < box.top - NEAR) << 2 | (point.y > box.bottom + NEAR) << 3;
}

/* The same outline within the box, in `points`. A corner is left out where it and both its
 * neighbours are beyond one side, so that a cell costs only the edges that come near it. */
static FhOutline part_near(const FhOutline *outline, FhBounds box, GArray *points)
{
    g_array_set_size(points, outline->points->len);
    guint count = 0, kept_sides = 0, sides = sides_beyond(corner(outline, 0), box);
    for (guint i = 0; i < outline->points->len; i++) {
        guint next_sides =
            i + 1 < outline->points->len ? sides_beyond(corner(outline, i + 1), box) : 0;
        if (!(kept_sides & sides & next_sides)) {
            g_array_index(points, FhPoint, count++) = corner(outline, i);
            kept_sides = sides;
        }
        sides = next_sides;
    }
    g_array_set_size(points, count);
    return (FhOutline){outline->role, outline->closed, points};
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
    FhRect box;
    if (fh_outline_is_box(outline, &box))
        fh_mask_fill_box(
            mask, (FhBox){box.x - x * mask.width, box.y - y * mask.height, box.width, box.height});
    else if (outline->closed)
        fh_mask_fill_polygon(mask, corners, outline->points->len);
    else
        fh_mask_draw_polyline(mask, corners, outline->points->len);
    return fh_shape_table_end(baking->shapes, outline->role);
}

static void bake_pixels(const FhBaking *baking, const FhOutline *outline, FhRect window,
                        guint32 *ids, int stride)
{
    g_autoptr(GArray) scratch = g_array_new(FALSE, FALSE, sizeof(FhPoint));
    g_autofree guint8 *marks = g_malloc(window.width);
    g_autofree FhVec *corners = g_new(FhVec, outline->points->len);
    guint32 inner = 0;
    for (int y = window.y; y < window.y + window.height; y++, ids += stride) {
        classify_row(baking->map, outline, window, y, marks);
        gboolean inside = FALSE;
        for (int x = 0; x < window.width; x++) {
            inside ^= (marks[x] & CROSSED) != 0;
            guint32 id = inside ? inner : 0;
            if ((marks[x] & ON_EDGE) || (inside && !inner)) {
                FhBounds cell = fh_cells_to_bounds(baking->map, (FhRect){window.x + x, y, 1, 1});
                FhOutline part = part_near(outline, cell, scratch);
                id = draw_cell(baking, &part, window.x + x, y, corners);
            }
            if (inside && !(marks[x] & ON_EDGE))
                inner = id;
            ids[x] = fh_shape_table_merge(baking->shapes, ids[x], id);
        }
    }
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
        double from, to;
        if (!clip_edge(a, b, fh_cells_to_bounds(map, window), &from, &to))
            continue;
        int steps =
            1 + (int)(8 * hypot(b.x - a.x, b.y - a.y) / MIN(map->tile_width, map->tile_height));
        for (int step = (int)(from * steps); step <= to * steps; step++) {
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

static void bake_inside(const FhBaking *baking, const FhOutline *outline, FhRect window,
                        guint32 *ids, int stride)
{
    g_autofree FhVec *corners = g_new(FhVec, outline->points->len);
    guint32 inner = baking->map->orientation == FH_ORTHOGONAL
                        ? draw_cell(baking, outline, window.x, window.y, corners)
                        : fh_shape_table_full(baking->shapes, outline->role);
    for (int y = 0; y < window.height; y++, ids += stride)
        for (int x = 0; x < window.width; x++)
            ids[x] = ids[x] ? fh_shape_table_merge(baking->shapes, ids[x], inner) : inner;
}

void fh_outlines_bake(const FhBaking *baking, const GArray *outlines, FhRect window, guint32 *ids,
                      int stride)
{
    FhBounds box = fh_cells_to_bounds(baking->map, window);
    g_autoptr(GArray) scratch = g_array_new(FALSE, FALSE, sizeof(FhPoint));
    for (guint i = 0; i < outlines->len; i++) {
        FhOutline part = part_near(&g_array_index(outlines, FhOutline, i), box, scratch);
        const FhOutline *outline = &part;
        Cover cover = cover_of(outline, box);
        if (cover == COVERS_NONE)
            continue;
        if (cover == COVERS_ALL)
            bake_inside(baking, outline, window, ids, stride);
        else if (baking->map->orientation == FH_ORTHOGONAL)
            bake_pixels(baking, outline, window, ids, stride);
        else
            bake_whole_cells(baking, outline, window, ids, stride);
    }
}
