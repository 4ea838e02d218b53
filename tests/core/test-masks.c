#include "checks.h"
#include "random-game.h"

enum {
    PIXEL = FH_SUBPIXELS,
};

static void assert_picture(FhMask mask, const char *expected)
{
    g_autoptr(GString) picture = g_string_new(NULL);
    for (int y = 0; y < mask.height; y++) {
        for (int x = 0; x < mask.width; x++)
            g_string_append_c(picture, fh_mask_get(mask, x, y) ? '#' : '.');
        g_string_append_c(picture, y + 1 < mask.height ? ' ' : '\0');
    }
    g_assert_cmpstr(picture->str, ==, expected);
}

FH_TEST(triangle_is_the_same_in_either_winding_and_mirrors_exactly)
{
    FhMask a = {(uint32_t[4]){0}, 4, 4}, b = {(uint32_t[4]){0}, 4, 4};
    fh_mask_fill_polygon(a, (FhVec[]){{0, 4 * PIXEL}, {4 * PIXEL, 0}, {4 * PIXEL, 4 * PIXEL}}, 3);
    fh_mask_fill_polygon(b, (FhVec[]){{0, 4 * PIXEL}, {0, 0}, {4 * PIXEL, 4 * PIXEL}}, 3);
    assert_picture(a, "...# ..## .### ####");
    assert_picture(b, "#... ##.. ###. ####");
}

FH_TEST(shapes_thinner_than_a_pixel_and_lines_do_not_vanish)
{
    FhMask sliver = {(uint32_t[3]){0}, 4, 3}, line = {(uint32_t[3]){0}, 4, 3};
    fh_mask_fill_polygon(sliver, (FhVec[]){{0, 260}, {1024, 260}, {1024, 270}, {0, 270}}, 4);
    assert_picture(sliver, ".... #### ....");
    fh_mask_draw_polyline(line, (FhVec[]){{0, 3 * PIXEL}, {0, 0}, {3 * PIXEL, 3 * PIXEL}}, 3);
    assert_picture(line, "#... ##.. #.#.");
}

FH_TEST(diagonal_flip_swaps_the_size_and_drawing_clips)
{
    FhMask source = {(uint32_t[]){7, 1}, 3, 2}, mask = {(uint32_t[3]){0}, 4, 3};
    fh_mask_draw_mask(mask, source, 0, 0, FH_MASK_FLIP_DIAGONAL | FH_MASK_FLIP_HORIZONTAL);
    fh_mask_fill_box(mask, (FhBox){3, 2, INT32_MAX, INT32_MAX});
    fh_mask_draw_mask(mask, source, INT32_MAX, INT32_MIN, 7);
    assert_picture(mask, "##.. .#.. .#.#");
}

FH_TEST(shape_is_empty_partial_or_full_as_its_mask_is)
{
    FhMask mask = {(uint32_t[4]){0}, 33, 2};
    FhCellShape shape = {0};
    for (int width = 0; width <= 33; width++) {
        fh_mask_fill_box(mask, (FhBox){0, 0, width, 2});
        fh_cell_shape_set(&shape, FH_ROLE_LADDER, mask);
        assert_equal(shape.full, width == 33 ? FH_ROLE_BIT(FH_ROLE_LADDER) : 0);
        assert_equal(shape.partial, width % 33 ? FH_ROLE_BIT(FH_ROLE_LADDER) : 0);
    }
}

/* Even-odd, in floating point. */
static bool contains(const FhVec *corners, int count, double x, double y)
{
    bool inside = false;
    for (int i = 0; i < count; i++) {
        FhVec a = corners[i], b = corners[(i + 1) % count];
        if ((a.y > y) != (b.y > y) && x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

FH_TEST(polygon_covers_its_inside_and_is_the_same_cell_by_cell)
{
    Random random = {1};
    for (int trial = 0; trial < 200; trial++) {
        FhVec corners[7], moved[7];
        int count = random_int(&random, 3, 7);
        for (int i = 0; i < count; i++) {
            corners[i].x = random_int(&random, -5 * PIXEL, 45 * PIXEL);
            corners[i].y = random_int(&random, -5 * PIXEL, 45 * PIXEL);
            moved[i] = (FhVec){corners[i].x - 17 * PIXEL, corners[i].y - 23 * PIXEL};
        }
        FhMask whole = {(uint32_t[80]){0}, 40, 40}, cell = {(uint32_t[9]){0}, 11, 9};
        fh_mask_fill_polygon(whole, corners, (size_t)count);
        fh_mask_fill_polygon(cell, moved, (size_t)count);

        for (int i = 0; i < 1600; i++) {
            int x = i % 40, y = i / 40;
            if (contains(corners, count, (x + 0.5) * PIXEL, (y + 0.5) * PIXEL))
                g_assert_true(fh_mask_get(whole, x, y));
            if (x < 11 && y < 9)
                assert_equal(fh_mask_get(cell, x, y), fh_mask_get(whole, x + 17, y + 23));
        }
    }
}
