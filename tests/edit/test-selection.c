/* Selecting cells, and moving, cutting and pasting them. */
#include "desk.h"

static gint64 selected_area(const Desk *desk)
{
    return fh_region_area(fh_toolbox_region(desk->toolbox));
}

FH_TEST(rectangles_add_subtract_and_intersect)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    use(desk, "select-rectangle");
    drag(desk, at(desk, 0, 0), at(desk, 3, 1), 0);
    g_assert_cmpint(selected_area(desk), ==, 8);
    g_assert_cmpuint(count_paths(desk, FH_PATH_SELECTION), ==, 1);
    g_assert_cmpuint(count_paths(desk, FH_PATH_SELECTION_EDGE), ==, 4);
    drag(desk, at(desk, 0, 2), at(desk, 2, 2), FH_SHIFT);
    g_assert_cmpint(selected_area(desk), ==, 11);
    g_assert_cmpuint(count_paths(desk, FH_PATH_SELECTION_EDGE), ==, 6);
    click(desk, at(desk, 1, 1), FH_CTRL);
    g_assert_cmpint(selected_area(desk), ==, 10);
    drag(desk, at(desk, 0, 1), at(desk, 30, 1), FH_CTRL | FH_SHIFT);
    g_assert_cmpint(selected_area(desk), ==, 3);
    run(desk, "invert-selection");
    g_assert_cmpint(selected_area(desk), ==, 117);
    click(desk, at(desk, 5, 5), 0);
    g_assert_cmpint(selected_area(desk), ==, 0);
    run(desk, "select-all");
    g_assert_cmpint(selected_area(desk), ==, 120);
    key(desk, FH_KEY_ESCAPE, 0);
    g_assert_cmpint(selected_area(desk), ==, 0);
}

FH_TEST(the_wand_takes_joined_cells_and_same_tile_takes_all)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "11.1/1221");
    use(desk, "wand");
    click(desk, at(desk, 0, 0), 0);
    g_assert_cmpint(selected_area(desk), ==, 3);
    use(desk, "select-same");
    click(desk, at(desk, 0, 0), 0);
    g_assert_cmpint(selected_area(desk), ==, 5);
    run(desk, "delete");
    assert_cells(desk->ground, "/.22");
}

FH_TEST(a_selection_is_dragged_copied_nudged_and_turned)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "12/3...9");
    use(desk, "select-rectangle");
    drag(desk, at(desk, 0, 0), at(desk, 1, 1), 0);
    drag(desk, at(desk, 0, 0), at(desk, 3, 0), 0);
    assert_cells(desk->ground, "...12/...39");
    drag(desk, at(desk, 3, 0), at(desk, 0, 0), FH_ALT);
    key(desk, FH_KEY_DOWN, 0);
    assert_cells(desk->ground, "...12/12.39/39");
    run(desk, "flip-vertical");
    assert_cells(desk->ground, "...12/39.39/12");
    g_assert_cmpint(undo_all(desk), ==, 5);
}

FH_TEST(nudges_in_a_row_are_one_move_that_spares_what_it_passes_over)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "12/3");
    use(desk, "wand");
    click(desk, at(desk, 0, 0), 0);
    key(desk, FH_KEY_RIGHT, 0);
    assert_cells(desk->ground, ".1/3");
    key(desk, FH_KEY_RIGHT, 0);
    assert_cells(desk->ground, ".21/3");

    run(desk, "select-all");
    key(desk, FH_KEY_DOWN, 0);
    key(desk, FH_KEY_RIGHT, 0);
    assert_cells(desk->ground, "/..21/.3");
    fh_history_undo(desk->history);
    assert_cells(desk->ground, ".21/3");
    fh_history_undo(desk->history);
    assert_cells(desk->ground, "12/3");
}

static guint32 numbered(int x, int y)
{
    gboolean is_inside = x >= 0 && x < 150 && y >= 0 && y < 140 && (x != 70 || y != 40);
    return is_inside ? (guint32)(1 + (x * 7 + y * 13) % 100) : 0;
}

/* Enough cells to be edited by whole chunks, on and off their edges. */
FH_TEST(a_large_selection_is_moved_turned_and_put_back)
{
    g_autoptr(Desk) desk = desk_new(INFINITE);
    FhCells *cells = desk->ground->cells;
    fh_history_begin(desk->history, "paint");
    for (int i = 0; i < 150 * 140; i++)
        fh_edit_cell(desk->history, desk->ground, i % 150, i / 150, numbered(i % 150, i / 150));
    fh_history_commit(desk->history);
    g_autoptr(FhCells) before = fh_cells_copy(cells);
    use(desk, "select-rectangle");
    drag(desk, at(desk, 0, 0), at(desk, 149, 139), 0);
    drag(desk, at(desk, 40, 40), at(desk, 8, 104), 0);
    key(desk, FH_KEY_LEFT, 0);
    for (int y = -10; y < 220; y++)
        for (int x = -40; x < 160; x++)
            g_assert_cmpuint(fh_cells_get(cells, x, y), ==, numbered(x + 33, y - 64));
    run(desk, "flip-horizontal");
    for (int y = -10; y < 220; y++)
        for (int x = -40; x < 160; x++)
            g_assert_cmpuint(fh_cells_get(cells, x, y) & ~FH_FLIP_H, ==, numbered(116 - x, y - 64));

    g_autoptr(FhCells) after = fh_cells_copy(cells);
    for (int i = 0; i < 3; i++)
        fh_history_undo(desk->history);
    g_assert_true(fh_cells_equal(cells, before));
    while (fh_history_redo(desk->history))
        continue;
    g_assert_true(fh_cells_equal(cells, after));
}

FH_TEST(tiles_that_are_far_apart_move_together)
{
    g_autoptr(Desk) desk = desk_new(INFINITE);
    fh_history_begin(desk->history, "paint");
    fh_edit_cell(desk->history, desk->ground, -1, 0, 1);
    fh_edit_cell(desk->history, desk->ground, 3007, 3000, 2);
    fh_history_commit(desk->history);
    use(desk, "select-rectangle");
    run(desk, "select-all");
    key(desk, FH_KEY_RIGHT, 0);
    g_assert_cmpint(count_cells(desk->ground), ==, 2);
    g_assert_cmpuint(gid_at(desk->ground, 0, 0), ==, 1);
    g_assert_cmpuint(gid_at(desk->ground, 3008, 3000), ==, 2);
}

FH_TEST(a_cancelled_move_puts_tiles_and_selection_back)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "1.2");
    use(desk, "wand");
    click(desk, at(desk, 0, 0), 0);
    fh_toolbox_press(desk->toolbox, at(desk, 0, 0), FH_BUTTON_LEFT, 0, 1);
    fh_toolbox_move(desk->toolbox, at(desk, 2, 0), 0);
    fh_toolbox_move(desk->toolbox, at(desk, 3, 0), 0);
    assert_cells(desk->ground, "..21");
    key(desk, FH_KEY_ESCAPE, 0);
    assert_cells(desk->ground, "1.2");
    g_assert_true(fh_region_contains(fh_toolbox_region(desk->toolbox), 0, 0));
}

FH_TEST(cut_tiles_paste_in_place_or_as_a_stamp)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "/.12");
    g_assert_false(fh_toolbox_can_run(desk->toolbox, "paste"));
    use(desk, "select-rectangle");
    drag(desk, at(desk, 1, 1), at(desk, 2, 1), 0);
    run(desk, "cut");
    assert_cells(desk->ground, "");
    fh_toolbox_set_layer(desk->toolbox, desk->top);
    run(desk, "paste-in-place");
    run(desk, "paste");
    click(desk, at(desk, 5, 0), 0);
    assert_cells(desk->top, "....12/.12");
    g_assert_cmpuint(desk->map->tileset_count, ==, 2);
}

static Desk *other_map(void)
{
    g_autofree char *path = fh_test_write(
        "other/level.tmx", "<map orientation='orthogonal' width='4' height='4' infinite='1' "
                           "tilewidth='16' tileheight='16'><layer name='only'/></map>");
    return desk_open(path);
}

FH_TEST(tiles_paste_into_another_map_with_their_tilesets)
{
    FhClip *clip = NULL;
    Desk *desk = desk_new(ORTHOGONAL);
    g_autoptr(Desk) other = other_map();
    fh_toolbox_share_clipboard(desk->toolbox, &clip);
    fh_toolbox_share_clipboard(other->toolbox, &clip);
    use_stamp(desk, 2, 1, (guint32[]){FH_FLIP_V | 123, 7});
    click(desk, at(desk, 1, 0), 0);
    run(desk, "select-all");
    run(desk, "copy");
    desk_free(desk);

    run(other, "paste-in-place");
    run(other, "paste-in-place");
    const FhLayer *layer = fh_toolbox_layer(other->toolbox);
    const FhTile *first = fh_map_tile(other->map, gid_at(layer, 0, 0));
    const FhTile *second = fh_map_tile(other->map, gid_at(layer, 1, 0));
    g_assert_cmpuint(other->map->tileset_count, ==, 2);
    g_assert_true(gid_at(layer, 0, 0) & FH_FLIP_V);
    g_assert_true(first->id == 2 && !first->image->missing && second->id == 6);
    g_assert_cmpstr(fh_node_get(other->map->tilesets[1].node, "source"), ==, "../sheet.tsx");
    g_assert_cmpint(undo_all(other), ==, 1);
    g_assert_null(fh_toolbox_stamp(other->toolbox));
    fh_clip_free(clip);
}

FH_TEST(objects_paste_into_another_map_with_their_references)
{
    FhClip *clip = NULL;
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    g_autoptr(Desk) other = other_map();
    fh_toolbox_share_clipboard(desk->toolbox, &clip);
    fh_toolbox_share_clipboard(other->toolbox, &clip);
    put_box(desk, 0, 0, 8, 8);
    FhObject *door = put_box(desk, 16, 16, 16, 16), *lever = put_box(desk, 48, 16, 16, 16);
    fh_history_begin(desk->history, "Link");
    fh_edit_object_gid(desk->history, lever, 122);
    fh_edit_property(desk->history, &lever->node, "opens", "object", "2");
    fh_edit_property(desk->history, &lever->node, "left behind", "object", "1");
    fh_edit_property(desk->history, &lever->node, "sound", "file", "click.ogg");
    fh_history_commit(desk->history);
    g_assert_cmpuint(count_paths(desk, FH_PATH_ARROW), ==, 2);
    g_autoptr(GPtrArray) both = list_of(lever, door, NULL);
    fh_toolbox_select_objects(desk->toolbox, both);
    run(desk, "copy");

    run(other, "paste-in-place");
    const GPtrArray *pasted = fh_toolbox_objects(other->toolbox);
    g_assert_cmpuint(pasted->len, ==, 2);
    door = pasted->pdata[0];
    lever = pasted->pdata[1];
    assert_box(door, 16, 16, 16, 16);
    g_assert_cmpuint(lever->tile->id, ==, 1);
    g_assert_cmpint(fh_node_int(fh_object_property(lever, "opens"), "value", -1), ==, door->id);
    g_assert_cmpstr(fh_property_value(fh_object_property(lever, "left behind")), ==, "0");
    g_assert_cmpstr(fh_property_value(fh_object_property(lever, "sound")), ==, "../click.ogg");

    fh_toolbox_move(other->toolbox, (FhPoint){203, 20}, 0);
    run(other, "paste");
    assert_box((FhObject *)pasted->pdata[0], 176, 16, 16, 16);
    g_assert_cmpint(undo_all(other), ==, 2);
    fh_clip_free(clip);
}

FH_TEST(a_selection_moves_to_a_new_layer)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "12");
    use(desk, "wand");
    click(desk, at(desk, 1, 0), 0);
    run(desk, "layer-by-cut");
    assert_cells(desk->ground, "1");
    assert_cells(fh_toolbox_layer(desk->toolbox), ".2");
}
