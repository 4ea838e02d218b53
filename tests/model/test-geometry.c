#include "fh-geometry.h"
#include "fh-test.h"

static void assert_point(FhPoint point, double x, double y)
{
    g_assert_cmpfloat_with_epsilon(point.x, x, 1e-9);
    g_assert_cmpfloat_with_epsilon(point.y, y, 1e-9);
}

static FhMap grid(FhOrientation orientation)
{
    return (FhMap){.orientation = orientation, .height = 10, .tile_width = 32, .tile_height = 16};
}

FH_TEST(anchors_on_each_orientation)
{
    FhMap map = grid(FH_ORTHOGONAL);
    assert_point(fh_cell_anchor(&map, -1, 2), -32, 48);
    map = grid(FH_ISOMETRIC);
    assert_point(fh_cell_anchor(&map, 3, 1), 176, 48);
    map = grid(FH_STAGGERED);
    assert_point(fh_cell_anchor(&map, 1, -1), 48, 8);
    map = grid(FH_HEXAGONAL);
    map.hex_side = 16;
    map.stagger_x = map.stagger_even = TRUE;
    assert_point(fh_cell_anchor(&map, 2, 1), 48, 40);
    map = grid(FH_OBLIQUE);
    map.skew_x = 4;
    map.skew_y = 2;
    assert_point(fh_cell_anchor(&map, 1, 1), 40, 34);
}

FH_TEST(a_point_inside_a_cell_s_outline_finds_that_cell)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 5000; round++) {
        FhMap map = grid((FhOrientation)(round % 5));
        map.stagger_x = g_rand_boolean(random);
        map.stagger_even = g_rand_boolean(random);
        map.hex_side = 2 * g_rand_int_range(random, 1, 7);
        map.skew_x = g_rand_int_range(random, -8, 9);
        int x = g_rand_int_range(random, -9, 9), y = g_rand_int_range(random, -9, 9);

        FhPoint corners[6], center = fh_cell_center(&map, x, y);
        int count = fh_cell_outline(&map, x, y, corners);
        g_assert_cmpint(count, ==, map.orientation == FH_HEXAGONAL ? 6 : 4);
        FhBounds bounds = fh_cells_to_bounds(&map, (FhRect){x, y, 1, 1});
        FhBounds outline = fh_bounds_of_points(corners, (guint)count);
        g_assert_true(bounds.left == outline.left && bounds.bottom == outline.bottom);
        for (int i = 0; i < count; i++) {
            FhPoint inside = {center.x + 0.98 * (corners[i].x - center.x),
                              center.y + 0.98 * (corners[i].y - center.y)};
            FhCell found = fh_cell_at(&map, inside);
            g_assert_true(found.x == x && found.y == y);
            FhBounds dot = {inside.x, inside.y, inside.x, inside.y};
            g_assert_true(fh_rect_contains(fh_bounds_to_cells(&map, dot), x, y));
        }
    }
}

FH_TEST(flips_of_a_tall_tile_keep_its_bottom_left_corner)
{
    FhMap map = grid(FH_ORTHOGONAL);
    FhTileset tileset = {.offset_x = 1};
    FhTile tile = {.tileset = &tileset, .source = {0, 0, 10, 30}};
    /* Where the image's top right corner goes, for none, D, V, V+D, H, H+D, H+V and H+V+D. */
    const FhPoint expected[] = {{11, -14}, {1, 16},  {11, 16}, {1, 6},
                                {1, -14},  {31, 16}, {1, 16},  {31, 6}};
    for (guint32 flips = 0; flips < 8; flips++) {
        FhAffine place = fh_cell_transform(&map, &tile, flips << 29, 0, 0);
        assert_point(fh_affine_apply(place, (FhPoint){10, 0}), expected[flips].x,
                     expected[flips].y);
    }
}

FH_TEST(objects_turn_about_their_position)
{
    FhMap map = grid(FH_ORTHOGONAL);
    FhObject object = {.x = 100, .y = 50, .width = 20, .height = 10, .rotation = 90};
    FhBounds bounds = fh_object_bounds(&map, &object);
    assert_point((FhPoint){bounds.left, bounds.top}, 90, 50);
    assert_point((FhPoint){bounds.right, bounds.bottom}, 100, 70);

    object.shape = FH_SHAPE_TILE;
    bounds = fh_object_bounds(&map, &object);
    assert_point((FhPoint){bounds.left, bounds.top}, 100, 50);
    assert_point((FhPoint){bounds.right, bounds.bottom}, 110, 70);
}

FH_TEST(isometric_shapes_are_projected_and_tiles_stay_upright)
{
    FhMap map = grid(FH_ISOMETRIC);
    FhObject object = {.x = 16, .width = 16, .height = 16};
    g_autoptr(GArray) outline = fh_object_outline(&map, &object);
    assert_point(g_array_index(outline, FhPoint, 0), 176, 8);
    assert_point(g_array_index(outline, FhPoint, 1), 192, 16);

    object.shape = FH_SHAPE_TILE;
    FhBounds bounds = fh_object_bounds(&map, &object);
    assert_point((FhPoint){bounds.left, bounds.top}, 168, -8);
}
