/* Saved stamps, from one map to another. */
#include "desk.h"
#include "fh-stamp-shelf.h"

static GVariant *shelve(GVariant *shelf, const Desk *desk)
{
    g_autoptr(GVariant) before =
        shelf
            ? shelf
            : g_variant_ref_sink(g_variant_new_from_data(FH_SHELF_TYPE, "", 0, FALSE, NULL, NULL));
    return g_variant_ref_sink(fh_shelf_with_stamps(before, desk->toolbox));
}

static Desk *desk_with_sheet_at_50(void)
{
    g_autofree char *path = fh_test_write(
        "other.tmx", "<map orientation='orthogonal' width='4' height='4' tilewidth='16' "
                     "tileheight='16'><tileset firstgid='50' source='sheet.tsx'/></map>");
    return desk_open(path);
}

FH_TEST(a_shelved_stamp_serves_the_maps_that_have_its_tilesets)
{
    g_autoptr(Desk) first = desk_new(ORTHOGONAL);
    use_stamp(first, 3, 1, (guint32[]){2, 0, 3 | FH_FLIP_H});
    run(first, "store-stamp-1");
    use_tile(first, 121);
    run(first, "store-stamp-2");
    g_autoptr(GVariant) shelf = shelve(NULL, first);

    g_autoptr(Desk) second = desk_with_sheet_at_50();
    fh_toolbox_take_stamps(second->toolbox, shelf);
    const FhStamp *stamp = fh_toolbox_saved_stamp(second->toolbox, 1);
    guint32 gids[3], expected[] = {51, 0, 52 | FH_FLIP_H};
    g_assert_cmpint(stamp->width, ==, 3);
    fh_cells_read_row(fh_stamp_cells(stamp, 0), 0, 0, 3, gids);
    g_assert_cmpmem(gids, sizeof gids, expected, sizeof expected);
    g_assert_null(fh_toolbox_saved_stamp(second->toolbox, 2));

    use_tile(second, 55);
    run(second, "store-stamp-1");
    shelf = shelve(shelf, second);
    g_assert_cmpuint(g_variant_n_children(shelf), ==, 2);
    g_autoptr(Desk) third = desk_new(ORTHOGONAL);
    fh_toolbox_take_stamps(third->toolbox, shelf);
    g_assert_cmpuint(fh_stamp_first_gid(fh_toolbox_saved_stamp(third->toolbox, 1)), ==, 6);
    g_assert_cmpuint(fh_stamp_first_gid(fh_toolbox_saved_stamp(third->toolbox, 2)), ==, 121);
}

FH_TEST(a_damaged_shelf_gives_only_tiles_that_the_map_has)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    use_stamp(desk, 2, 1, (guint32[]){2, 3});
    run(desk, "store-stamp-1");
    g_autoptr(GVariant) shelf = shelve(NULL, desk);
    gsize size = g_variant_get_size(shelf);
    for (gsize i = 0; i < size; i++) {
        guint8 *data = g_memdup2(g_variant_get_data(shelf), size);
        data[i] ^= 0xff;
        g_autoptr(GVariant) damaged = g_variant_ref_sink(
            g_variant_new_from_data(FH_SHELF_TYPE, data, size, FALSE, g_free, data));
        fh_toolbox_take_stamps(desk->toolbox, damaged);
        const FhStamp *stamp = fh_toolbox_saved_stamp(desk->toolbox, 1);
        g_assert_true(!stamp || fh_map_tile(desk->map, fh_stamp_first_gid(stamp)));
    }
}
