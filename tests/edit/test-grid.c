/* Regions, neighbours, floods and stamps, checked against the model's geometry on every grid. */
#include "desk.h"
#include "fh-flood.h"
#include "fh-plane.h"

static FhRegion *random_region(GRand *random)
{
    FhRegion *region = fh_region_new();
    for (int i = 0; i < 30; i++)
        fh_region_add(region, g_rand_int_range(random, -8, 8), g_rand_int_range(random, -4, 4),
                      g_rand_int_range(random, 0, 5));
    fh_region_tidy(region);
    return region;
}

FH_TEST(regions_combine_as_sets_do)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 200; round++) {
        g_autoptr(FhRegion) a = random_region(random), b = random_region(random);
        FhRegionOp op = round % 4;
        g_autoptr(FhRegion) result = fh_region_combine(a, op, b);
        gint64 area = 0;
        for (int y = -5; y < 5; y++)
            for (int x = -9; x < 14; x++) {
                gboolean in_a = fh_region_contains(a, x, y), in_b = fh_region_contains(b, x, y);
                gboolean expected[] = {in_b, in_a || in_b, in_a && !in_b, in_a && in_b};
                g_assert_cmpint(fh_region_contains(result, x, y), ==, expected[op]);
                area += expected[op];
            }
        g_assert_cmpint(fh_region_area(result), ==, area);
    }
}

FH_TEST(an_ellipse_reaches_every_side_of_its_box)
{
    for (int width = 1; width < 30; width++)
        for (int height = 1; height < 30; height++) {
            FhRect box = {-3, 2, width, height};
            g_autoptr(FhRegion) region = fh_region_of_ellipse(box);
            FhRect bounds = fh_region_bounds(region);
            g_assert_cmpmem(&bounds, sizeof bounds, &box, sizeof box);
            if (MIN(width, height) > 2)
                g_assert_false(fh_region_contains(region, box.x, box.y));
        }
}

static int shared_corners(const FhMap *map, FhCell a, FhCell b)
{
    FhPoint first[6], second[6];
    int count = fh_cell_outline(map, a.x, a.y, first), shared = 0;
    fh_cell_outline(map, b.x, b.y, second);
    for (int i = 0; i < count * count; i++)
        shared += fh_point_distance(first[i / count], second[i % count]) < 0.01;
    return shared;
}

FH_TEST(cells_touch_where_their_outlines_share_a_side)
{
    for (const char *const *grid = all_grids; *grid; grid++) {
        g_autoptr(Desk) desk = desk_new(*grid);
        for (int i = 0; i < 36 * 36; i++) {
            FhCell a = {i % 6 - 3, i / 6 % 6 - 3}, b = {i / 36 % 6 - 3, i / 216 - 3};
            g_assert_cmpint(fh_grid_touch(desk->map, a, b), ==,
                            shared_corners(desk->map, a, b) == 2);
        }
    }
}

FH_TEST(lines_have_no_gaps)
{
    for (const char *const *grid = all_grids; *grid; grid++) {
        g_autoptr(Desk) desk = desk_new(*grid);
        for (int i = 0; i < 400; i++) {
            FhCell from = {i % 2, i / 2 % 2}, to = {i % 19 - 9, i / 19 - 9};
            g_autoptr(GArray) line = fh_grid_line(desk->map, from, to);
            const FhCell *cells = (const FhCell *)line->data;
            g_assert_true(fh_cell_equal(cells[0], from) && fh_cell_equal(cells[line->len - 1], to));
            for (guint n = 1; n < line->len; n++) {
                int shared = shared_corners(desk->map, cells[n - 1], cells[n]);
                g_assert_true(shared == 1 || shared == 2);
            }
        }
    }
}

static void spread(const FhMap *map, const FhCells *cells, FhCell cell, FhRect bounds,
                   FhCells *seen)
{
    fh_cells_set(seen, cell.x, cell.y, 1);
    for (int i = 0; i < 9; i++) {
        FhCell other = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
        if (fh_rect_contains(bounds, other.x, other.y) && !fh_cells_get(seen, other.x, other.y) &&
            fh_grid_touch(map, cell, other) &&
            fh_cells_get(cells, other.x, other.y) == fh_cells_get(cells, cell.x, cell.y))
            spread(map, cells, other, bounds, seen);
    }
}

FH_TEST(a_flood_finds_what_a_search_cell_by_cell_does)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    FhRect bounds = {-5, -3, 21, 14};
    for (const char *const *grid = all_grids; *grid; grid++) {
        g_autoptr(Desk) desk = desk_new(*grid);
        for (int round = 0; round < 30; round++) {
            g_autoptr(FhCells) cells = fh_cells_new(), seen = fh_cells_new();
            for (int i = 0; i < 400; i++)
                fh_cells_set(cells, i % 23 - 6, i / 23 - 4, g_rand_int_range(random, 0, 100) < 40);
            FhCell start = {round % 5, round % 7};
            spread(desk->map, cells, start, bounds, seen);
            g_autoptr(FhRegion) expected = fh_region_of_cells(seen);
            g_autoptr(FhRegion) found = fh_flood(desk->map, cells, start, bounds);
            g_assert_cmpmem(found->data, found->len * sizeof(FhSpan), expected->data,
                            expected->len * sizeof(FhSpan));
        }
    }
}

static FhPoint place_of(const Desk *desk, const FhCells *cells, guint32 tile, guint32 *gid)
{
    g_autoptr(FhRegion) filled = fh_region_of_cells(cells);
    FH_FOR_SPANS (span, filled)
        for (int x = span->x; x < span->x + span->width; x++)
            if (((*gid = fh_cells_get(cells, x, span->y)) & FH_GID_MASK) == tile)
                return at(desk, x, span->y);
    g_assert_not_reached();
}

/* From tile 1 of a stamp to another of its tiles, once it is placed. */
static FhPoint way_within(const Desk *desk, const FhStamp *stamp, FhCell corner, guint32 tile)
{
    g_autoptr(FhCells) cells = fh_cells_new();
    guint32 gid = 0;
    fh_stamp_place(stamp, 0, desk->map, corner, cells);
    return fh_point_minus(place_of(desk, cells, tile, &gid), place_of(desk, cells, 1, &gid));
}

FH_TEST(a_stamp_keeps_its_shape_wherever_it_is_taken_and_put)
{
    for (const char *const *grid = all_grids; *grid; grid++) {
        g_autoptr(Desk) desk = desk_new(*grid);
        put_cells(desk, desk->ground, "/.123/.456/.789");
        g_autoptr(GPtrArray) layers = list_of(desk->ground, NULL);
        for (int i = 0; i < 16; i++) {
            g_autoptr(FhRegion) region = fh_region_of_rect((FhRect){i % 2, i / 2 % 2, 4, 4});
            g_autoptr(FhStamp) stamp = fh_stamp_capture(desk->map, layers, region);
            g_autoptr(FhStamp) flipped = fh_stamp_turned(stamp, desk->map, FH_TURN_FLIP_H);
            FhCell corner = {i / 4 % 2 - 1, i / 8 - 1};
            for (int tile = 2; tile <= 9; tile++) {
                FhPoint way = fh_point_minus(at(desk, 1 + (tile - 1) % 3, 1 + (tile - 1) / 3),
                                             at(desk, 1, 1));
                g_assert_cmpfloat(fh_point_distance(way_within(desk, stamp, corner, tile), way), <,
                                  1e-6);
                way.x = -way.x;
                if (fh_map_is_staggered(desk->map))
                    g_assert_cmpfloat(
                        fh_point_distance(way_within(desk, flipped, corner, tile), way), <, 1e-6);
            }
        }
    }
}

static FhAffine linear_part(const Desk *desk, guint32 gid)
{
    FhAffine transform = fh_cell_transform(desk->map, fh_map_tile(desk->map, gid), gid, 0, 0);
    transform.x0 = transform.y0 = 0;
    return transform;
}

FH_TEST(turning_a_gid_turns_its_picture)
{
    for (int hexagonal = 0; hexagonal < 2; hexagonal++) {
        g_autoptr(Desk) desk = desk_new(hexagonal ? HEXAGONAL : ORTHOGONAL);
        double degrees = hexagonal ? 60 : 90;
        FhAffine turns[] = {fh_affine_scaling(-1, 1), fh_affine_scaling(1, -1),
                            fh_affine_rotation(degrees), fh_affine_rotation(-degrees)};
        for (guint32 i = 0; i < 64; i++) {
            guint32 gid = (i % 16) * FH_TURN_120 | 1;
            FhAffine expected = fh_affine_then(linear_part(desk, gid), turns[i / 16]);
            FhAffine seen = linear_part(desk, fh_gid_turned(gid, hexagonal, i / 16));
            FhPoint probe = {3, 1};
            g_assert_cmpfloat(
                fh_point_distance(fh_affine_apply(seen, probe), fh_affine_apply(expected, probe)),
                <, 1e-6);
        }
    }
}

FH_TEST(a_stamp_turns_clockwise_and_comes_full_circle)
{
    for (const char *const *grid = all_grids; *grid; grid++) {
        g_autoptr(Desk) desk = desk_new(*grid);
        g_autoptr(FhStamp) start = fh_stamp_new(3, 2, (guint32[]){1, 2, 3, 4, 5, 6});
        g_autoptr(FhStamp) stamp = fh_stamp_ref(start);
        for (int i = desk->map->orientation == FH_HEXAGONAL ? 6 : 4; i > 0; i--) {
            g_autoptr(FhStamp) before = stamp;
            stamp = fh_stamp_turned(before, desk->map, FH_TURN_RIGHT);
            FhPoint from = way_within(desk, before, (FhCell){0, 0}, 3);
            FhPoint to = way_within(desk, stamp, (FhCell){0, 0}, 3);
            g_assert_cmpfloat(from.x * to.y - from.y * to.x, >, 0);
        }
        for (guint32 tile = 2; tile <= 6; tile++)
            g_assert_cmpfloat(fh_point_distance(way_within(desk, start, (FhCell){0, 0}, tile),
                                                way_within(desk, stamp, (FhCell){0, 0}, tile)),
                              <, 1e-6);
        g_assert_cmphex(fh_stamp_first_gid(stamp) & FH_GID_FLAGS, ==, 0);
    }
}
