#include "fh-trace.h"

#include "fh-plane.h"

/* Pixels that an outline may stray: more than a staircase does from its slope. */
#define TOLERANCE 1.0

enum {
    SPECK_AREA = 4
};

typedef struct {
    const guint8 *alpha;
    int width, height;
    guint8 *traced; /* for each pixel: an outline has gone along its top */
} Picture;

static gboolean is_solid(const Picture *picture, int x, int y)
{
    return x >= 0 && y >= 0 && x < picture->width && y < picture->height &&
           picture->alpha[(gsize)y * picture->width + x] >= 128;
}

/* Walks between pixels from this one's top-left corner, with the solid ones on its right. */
static GArray *walk(Picture *picture, int start_x, int start_y)
{
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(FhPoint));
    int x = start_x, y = start_y, dx = 1, dy = 0;
    do {
        if (dx == 1)
            picture->traced[(gsize)y * picture->width + x] = TRUE;
        x += dx;
        y += dy;
        gboolean right = is_solid(picture, x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2);
        gboolean left = is_solid(picture, x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
        if (right && !left)
            continue;
        g_array_append_val(corners, ((FhPoint){x, y}));
        int turn = right ? -1 : 1, old_dx = dx;
        dx = -dy * turn;
        dy = old_dx * turn;
    } while (x != start_x || y != start_y || dx != 1);
    return corners;
}

static FhPoint corner_at(const GArray *corners, guint index)
{
    return g_array_index(corners, FhPoint, index % corners->len);
}

static double area_of(const GArray *corners)
{
    double twice = 0;
    for (guint i = 0; i < corners->len; i++) {
        FhPoint a = corner_at(corners, i), b = corner_at(corners, i + 1);
        twice += a.x * b.y - b.x * a.y;
    }
    return twice / 2;
}

static gboolean is_straight(const GArray *corners, guint from, guint to)
{
    FhPoint a = corner_at(corners, from), b = corner_at(corners, to);
    for (guint i = from + 1; i < to; i++) {
        FhPoint point = corner_at(corners, i);
        if (fh_point_distance(point, fh_point_nearest_on(point, a, b)) >= TOLERANCE)
            return FALSE;
    }
    return TRUE;
}

static double side_length(const GArray *corners, guint index)
{
    return fh_point_distance(corner_at(corners, index), corner_at(corners, index + 1));
}

/* Starts after the longest side, which no staircase is part of, and takes each line as far as it
 * stays straight. Sides as long as a floor's are kept as they are. */
static GArray *simplify(const GArray *corners)
{
    guint start = 0;
    for (guint i = 1; i < corners->len; i++)
        start = side_length(corners, i) > side_length(corners, start) ? i : start;
    double long_side = MAX(side_length(corners, start) / 3, 4);
    GArray *kept = g_array_new(FALSE, FALSE, sizeof(FhPoint));
    for (guint from = start, end = start + corners->len; from < end;) {
        guint to = from + 1;
        for (guint next = to + 1; next <= end && side_length(corners, from) <= long_side &&
                                  side_length(corners, next - 1) <= long_side && next <= to + 2;
             next++)
            to = is_straight(corners, from, next) ? next : to;
        FhPoint point = corner_at(corners, from);
        g_array_append_val(kept, point);
        from = to;
    }
    return kept;
}

GPtrArray *fh_trace(const guint8 *alpha, int width, int height)
{
    g_autofree guint8 *traced = g_malloc0((gsize)width * height);
    Picture picture = {alpha, width, height, traced};
    GPtrArray *outlines = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    gboolean has_island = FALSE;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            if (!is_solid(&picture, x, y) || is_solid(&picture, x, y - 1) ||
                traced[(gsize)y * width + x])
                continue;
            g_autoptr(GArray) corners = walk(&picture, x, y);
            double area = area_of(corners);
            if (area <= (has_island ? SPECK_AREA : 0))
                continue;
            if (area > SPECK_AREA && !has_island)
                g_ptr_array_set_size(outlines, 0);
            has_island = area > SPECK_AREA;
            g_autoptr(GArray) simple = simplify(corners);
            gboolean is_faithful = area_of(simple) > 0.7 * area;
            g_ptr_array_add(outlines, g_array_ref(is_faithful ? simple : corners));
        }
    return outlines;
}
