/* Splits outlines into convex pieces. A sweep from left to right cuts the area into trapezoids by
 * the even-odd rule, as the preview fills it, and joins each to the piece on its left while that
 * stays convex. So outlines may touch or cross themselves. */
#include "fh-export-collision.h"

#include <math.h>

#define TINY 1e-6

typedef struct {
    FhPoint from, to; /* left to right */
    double slope;
    double y; /* just right of the sweep */
} Edge;

/* A piece that may still grow to the right. */
typedef struct {
    GArray *top, *bottom; /* FhPoints, left to right */
    double top_slope, bottom_slope;
} Piece;

typedef struct {
    GArray *result;
    FhRole role;
    guint max_points;
} Splitter;

static FhPoint point_at(const GArray *points, guint index)
{
    return g_array_index(points, FhPoint, index % points->len);
}

static FhPoint last_point(const GArray *points)
{
    return point_at(points, points->len - 1);
}

static double turn_at(FhPoint before, FhPoint point, FhPoint after)
{
    return (point.x - before.x) * (after.y - point.y) - (point.y - before.y) * (after.x - point.x);
}

/* Adds a convex clockwise ring, without its straight corners, as a fan if it has too many. */
static void add_ring(Splitter *splitter, const FhPoint *ring, guint count)
{
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(FhPoint));
    for (guint i = 0; i < count; i++) {
        FhPoint before = corners->len ? last_point(corners) : ring[(i + count - 1) % count];
        if (turn_at(before, ring[i], ring[(i + 1) % count]) > TINY)
            g_array_append_val(corners, ring[i]);
    }
    guint most = splitter->max_points ? splitter->max_points : G_MAXUINT;
    for (guint next = 1; next + 1 < corners->len;) {
        guint taken = MIN(corners->len - next, most - 1);
        FhOutline piece = {splitter->role, TRUE, g_array_new(FALSE, FALSE, sizeof(FhPoint))};
        g_array_append_vals(piece.points, corners->data, 1);
        g_array_append_vals(piece.points, &g_array_index(corners, FhPoint, next), taken);
        g_array_append_val(splitter->result, piece);
        next += taken - 1;
    }
}

static void close_piece(Splitter *splitter, Piece *piece)
{
    for (guint i = piece->bottom->len; i-- > 0;) {
        FhPoint point = point_at(piece->bottom, i);
        FhPoint twin = i ? last_point(piece->top) : point_at(piece->top, 0);
        if (fabs(point.x - twin.x) + fabs(point.y - twin.y) > TINY)
            g_array_append_val(piece->top, point);
    }
    add_ring(splitter, (const FhPoint *)(gconstpointer)piece->top->data, piece->top->len);
    g_array_unref(piece->top);
    g_array_unref(piece->bottom);
}

static double edge_y(const Edge *edge, double x)
{
    return x == edge->to.x ? edge->to.y : edge->from.y + edge->slope * (x - edge->from.x);
}

static void extend_chain(GArray *chain, const Edge *edge, double left, double right)
{
    FhPoint ends[] = {{left, edge_y(edge, left)}, {right, edge_y(edge, right)}};
    guint count = chain->len;
    if (count > 1 && fabs(turn_at(point_at(chain, count - 2), last_point(chain), ends[1])) < TINY)
        g_array_set_size(chain, count - 1);
    g_array_append_vals(chain, count ? ends + 1 : ends, count ? 1 : 2);
}

static gboolean continues(const Piece *piece, const Edge *top, const Edge *bottom, double x)
{
    return fabs(last_point(piece->top).y - edge_y(top, x)) < TINY &&
           fabs(last_point(piece->bottom).y - edge_y(bottom, x)) < TINY &&
           edge_y(bottom, x) - edge_y(top, x) > TINY && top->slope > piece->top_slope - TINY &&
           bottom->slope < piece->bottom_slope + TINY;
}

/* Takes the open pieces, and returns those that reach `right`. Both are from the top down. */
static GArray *add_slab(Splitter *splitter, GArray *open, const GArray *edges, double left,
                        double right)
{
    GArray *grown = g_array_new(FALSE, FALSE, sizeof(Piece));
    Piece *pieces = (Piece *)(gpointer)open->data;
    guint next = 0;
    for (guint i = 0; i + 1 < edges->len; i += 2) {
        const Edge *top = &g_array_index(edges, Edge, i), *bottom = top + 1;
        while (next < open->len && last_point(pieces[next].top).y < edge_y(top, left) - TINY)
            close_piece(splitter, &pieces[next++]);
        Piece piece = next < open->len && continues(&pieces[next], top, bottom, left)
                          ? pieces[next++]
                          : (Piece){.top = g_array_new(FALSE, FALSE, sizeof(FhPoint)),
                                    .bottom = g_array_new(FALSE, FALSE, sizeof(FhPoint))};
        extend_chain(piece.top, top, left, right);
        extend_chain(piece.bottom, bottom, left, right);
        piece.top_slope = top->slope;
        piece.bottom_slope = bottom->slope;
        g_array_append_val(grown, piece);
    }
    while (next < open->len)
        close_piece(splitter, &pieces[next++]);
    g_array_unref(open);
    return grown;
}

static int compare_starts(gconstpointer a, gconstpointer b)
{
    double first = ((const Edge *)a)->from.x, second = ((const Edge *)b)->from.x;
    return (first > second) - (first < second);
}

static int compare_heights(gconstpointer a, gconstpointer b)
{
    double first = ((const Edge *)a)->y, second = ((const Edge *)b)->y;
    return (first > second) - (first < second);
}

static GArray *edges_of(const GArray *points)
{
    GArray *edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    for (guint i = 0; i < points->len; i++) {
        FhPoint a = point_at(points, i), b = point_at(points, i + 1);
        if (a.x == b.x)
            continue;
        Edge edge = {a.x < b.x ? a : b, a.x < b.x ? b : a, (b.y - a.y) / (b.x - a.x), 0};
        g_array_append_val(edges, edge);
    }
    g_array_sort(edges, compare_starts);
    return edges;
}

/* Sorts the edges, and returns where the first of them ends or two cross, if before `right`. */
static double order_edges(GArray *active, double left, double right)
{
    Edge *edges = (Edge *)(gpointer)active->data;
    for (guint i = 0; i < active->len; i++) {
        edges[i].y = edge_y(&edges[i], left) + edges[i].slope * TINY;
        right = MIN(right, edges[i].to.x);
    }
    g_array_sort(active, compare_heights);
    for (guint i = 0; i + 1 < active->len; i++) {
        double closing = edges[i].slope - edges[i + 1].slope;
        if (closing <= 0)
            continue;
        double x = left + (edge_y(&edges[i + 1], left) - edge_y(&edges[i], left)) / closing;
        if (x > left && x < right - TINY)
            right = x;
    }
    return right;
}

static void split_area(Splitter *splitter, const GArray *points)
{
    g_autoptr(GArray) edges = edges_of(points);
    g_autoptr(GArray) active = g_array_new(FALSE, FALSE, sizeof(Edge));
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Piece));
    double x = -INFINITY;
    for (guint next = 0; x < INFINITY;) {
        for (guint i = active->len; i-- > 0;)
            if (g_array_index(active, Edge, i).to.x <= x)
                g_array_remove_index(active, i);
        while (next < edges->len && g_array_index(edges, Edge, next).from.x <= x)
            g_array_append_vals(active, &g_array_index(edges, Edge, next++), 1);
        double right = order_edges(
            active, x, next < edges->len ? g_array_index(edges, Edge, next).from.x : INFINITY);
        open = add_slab(splitter, open, active, x, right);
        x = right;
    }
}

static void thicken_line(Splitter *splitter, const GArray *points)
{
    for (guint i = 0; i + 1 < points->len; i++) {
        FhPoint a = point_at(points, i), b = point_at(points, i + 1);
        gboolean flat = fabs(b.x - a.x) >= fabs(b.y - a.y);
        if (flat ? a.x > b.x : a.y < b.y) {
            b = a;
            a = point_at(points, i + 1);
        }
        FhPoint ring[] = {a, b, {b.x + !flat, b.y + flat}, {a.x + !flat, a.y + flat}};
        add_ring(splitter, ring, 4);
    }
}

static gboolean is_in_reach(const GArray *points)
{
    for (guint i = 0; i < points->len; i++)
        if (!(fabs(point_at(points, i).x) + fabs(point_at(points, i).y) < FH_MAX_COORDINATE))
            return FALSE;
    return TRUE;
}

GArray *fh_outlines_convex(const GArray *outlines, guint max_points)
{
    Splitter splitter = {fh_outlines_new(), FH_ROLE_NONE, max_points};
    for (guint i = 0; i < outlines->len; i++) {
        const FhOutline *outline = &g_array_index(outlines, FhOutline, i);
        guint before = splitter.result->len;
        splitter.role = outline->role;
        if (!is_in_reach(outline->points))
            continue;
        FhRect box;
        if (fh_outline_is_box(outline, &box))
            fh_outlines_add_box(splitter.result, outline->role,
                                (FhBounds){box.x, box.y, box.x + box.width, box.y + box.height});
        else if (outline->closed)
            split_area(&splitter, outline->points);
        if (splitter.result->len == before)
            thicken_line(&splitter, outline->points);
    }
    return splitter.result;
}
