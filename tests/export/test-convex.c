#include "fh-export-collision.h"
#include "fh-test.h"

static FhPoint corner(const GArray *points, guint index)
{
    return g_array_index(points, FhPoint, index % points->len);
}

static double side_of(FhPoint a, FhPoint b, FhPoint point)
{
    return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

static int count_holding(const GArray *outlines, FhPoint point)
{
    int count = 0;
    for (guint o = 0; o < outlines->len; o++) {
        const GArray *points = g_array_index(outlines, FhOutline, o).points;
        int crossings = 0;
        for (guint i = 0; i < points->len; i++) {
            FhPoint a = corner(points, i), b = corner(points, i + 1);
            crossings +=
                (a.y > point.y) != (b.y > point.y) && (side_of(a, b, point) > 0) == (b.y > a.y);
        }
        count += crossings % 2;
    }
    return count;
}

static GArray *outlines_of(GArray *points, gboolean closed)
{
    FhOutline outline = {FH_ROLE_SOLID, closed, points};
    return g_array_append_val(fh_outlines_new(), outline);
}

static void assert_convex(const GArray *pieces, guint max_points)
{
    for (guint o = 0; o < pieces->len; o++) {
        const GArray *points = g_array_index(pieces, FhOutline, o).points;
        g_assert_cmpuint(points->len, >=, 3);
        g_assert_cmpuint(points->len, <=, max_points);
        for (guint i = 0; i < points->len; i++)
            g_assert_cmpfloat(
                side_of(corner(points, i), corner(points, i + 1), corner(points, i + 2)), >, 0);
    }
}

FH_TEST(convex_pieces_cover_any_outline_just_once)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(8);
    for (int trial = 0; trial < 1500; trial++) {
        /* A coarse grid makes outlines that touch and cross themselves. */
        GArray *points = g_array_new(FALSE, FALSE, sizeof(FhPoint));
        int side = trial % 2 ? 5 : 200;
        for (int i = g_rand_int_range(dice, 3, 14); i > 0; i--) {
            FhPoint point = {g_rand_int_range(dice, 0, side), g_rand_int_range(dice, 0, side)};
            g_array_append_val(points, point);
        }
        g_autoptr(GArray) outlines = outlines_of(points, TRUE);
        g_autoptr(GArray) pieces = fh_outlines_convex(outlines, 5);
        assert_convex(pieces, 5);
        int inside = 0, wrong = 0;
        for (int i = 0; i < 200; i++) {
            FhPoint point = {g_rand_double(dice) * side, g_rand_double(dice) * side};
            inside += count_holding(outlines, point);
            wrong += count_holding(pieces, point) != count_holding(outlines, point);
        }
        /* One with no area becomes strips instead. */
        g_assert_true(!wrong || !inside);
    }
}

FH_TEST(a_convex_outline_stays_in_one_piece)
{
    g_autoptr(GArray) outlines =
        outlines_of(fh_points_parse("0,4 0,8 4,9 8,8 9,4 8,1 4,0 2,2"), TRUE);
    g_autoptr(GArray) pieces = fh_outlines_convex(outlines, 0);
    g_assert_cmpuint(pieces->len, ==, 1);
    g_assert_cmpuint(g_array_index(pieces, FhOutline, 0).points->len, ==, 7);
}

FH_TEST(a_polyline_becomes_strips_below_and_right_of_it)
{
    g_autoptr(GArray) outlines = outlines_of(fh_points_parse("10,0 0,0 0,10 0,10 0,20"), FALSE);
    g_autoptr(GArray) pieces = fh_outlines_convex(outlines, 0);
    g_assert_cmpuint(pieces->len, ==, 3);
    assert_convex(pieces, 4);
    g_assert_cmpint(count_holding(pieces, (FhPoint){5, 0.5}), ==, 1);
    g_assert_cmpint(count_holding(pieces, (FhPoint){0.5, 15}), ==, 1);
    g_assert_cmpint(count_holding(pieces, (FhPoint){5, 5}), ==, 0);
}
