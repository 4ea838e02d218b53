/* The brush, the eraser and the fills. */
#include "desk.h"

FH_TEST(a_fast_stroke_has_no_gaps_and_is_one_step)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    use_tile(desk, 3);
    drag(desk, at(desk, -4, 1), at(desk, 40, 1), 0);
    assert_cells(desk->ground, "/333333333333");
    g_assert_cmpint(undo_all(desk), ==, 1);
    assert_cells(desk->ground, "");
}

FH_TEST(a_click_paints_the_cell_under_it_on_every_grid_and_offset)
{
    for (const char *const *grid = all_grids; *grid; grid++) {
        g_autoptr(Desk) desk = desk_new(*grid);
        fh_edit_layer_offset(desk->history, desk->ground, (FhPoint){100, -50});
        FhPoint point = at(desk, 3, 1);
        click(desk, (FhPoint){point.x + 100, point.y - 50}, 0);
        assert_cells(desk->ground, "/...1");
    }
}

FH_TEST(a_layer_with_parallax_is_painted_where_it_is_seen)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    fh_history_begin(desk->history, "Parallax");
    fh_edit_attr(desk->history, &desk->ground->node, "parallaxx", "0.5");
    fh_history_commit(desk->history);
    fh_toolbox_set_view(desk->toolbox, (FhToolView){{0, 0, 128, 128}, 1, TRUE});
    click(desk, at(desk, 3, 0), 0);
    assert_cells(desk->ground, ".1");
}

FH_TEST(an_infinite_map_is_painted_anywhere)
{
    g_autoptr(Desk) desk = desk_new(INFINITE);
    drag(desk, at(desk, -500, -70), at(desk, 499, -70), 0);
    g_assert_cmpint(count_cells(desk->ground), ==, 1000);
    g_assert_cmpuint(gid_at(desk->ground, -500, -70), ==, 1);
}

FH_TEST(escape_takes_a_stroke_back)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    fh_toolbox_press(desk->toolbox, at(desk, 0, 0), FH_BUTTON_LEFT, 0, 1);
    fh_toolbox_move(desk->toolbox, at(desk, 2, 0), 0);
    assert_cells(desk->ground, "111");
    key(desk, FH_KEY_ESCAPE, 0);
    fh_toolbox_move(desk->toolbox, at(desk, 5, 0), 0);
    fh_toolbox_release(desk->toolbox, at(desk, 5, 0), FH_BUTTON_LEFT, 0);
    assert_cells(desk->ground, "");
    g_assert_cmpint(undo_all(desk), ==, 0);
    g_assert_false(fh_document_is_modified(desk->map->document));
}

FH_TEST(locked_and_hidden_layers_say_why_they_are_not_painted)
{
    static const char *const commands[][2] = {{"lock-layers", "locked"}, {"hide-layers", "hidden"}};
    static const char *const tools[] = {"brush", "bucket", "shape-fill", "eraser"};
    for (int i = 0; i < 8; i++) {
        g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
        put_cells(desk, desk->ground, "5");
        run(desk, commands[i % 2][0]);
        use(desk, tools[i / 2]);
        click(desk, at(desk, 0, 0), 0);
        assert_cells(desk->ground, "5");
        g_assert_true(desk->news & FH_TOOLBOX_MESSAGE);
        g_assert_nonnull(strstr(fh_toolbox_message(desk->toolbox), commands[i % 2][1]));
        g_assert_cmpstr(fh_toolbox_scene(desk->toolbox)->cursor, ==, "not-allowed");
    }
}

FH_TEST(stamps_flip_turn_and_leave_their_blanks_alone)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "999/999");
    use_stamp(desk, 3, 2, (guint32[]){1, 2, 3, 4, 0, 0});
    click(desk, at(desk, 1, 1), 0);
    run(desk, "flip-horizontal");
    click(desk, at(desk, 5, 1), 0);
    run(desk, "flip-horizontal");
    run(desk, "rotate-right");
    click(desk, at(desk, 9, 1), 0);
    assert_cells(desk->ground, "123.321.41/499...4..2/.........3");
    g_assert_cmphex(gid_at(desk->ground, 4, 0), ==, FH_FLIP_H | 3);
    g_assert_cmphex(gid_at(desk->ground, 9, 0), ==, FH_FLIP_H | FH_FLIP_D | 1);
}

FH_TEST(shift_draws_lines_and_ellipses)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    click(desk, at(desk, 0, 0), FH_SHIFT);
    assert_cells(desk->ground, "");
    click(desk, at(desk, 3, 0), FH_SHIFT);
    click(desk, at(desk, 5, 2), FH_SHIFT);
    assert_cells(desk->ground, "1111/....1/.....1");
    g_assert_cmpint(undo_all(desk), ==, 2);

    fh_toolbox_set_modifiers(desk->toolbox, 0);
    fh_toolbox_scene(desk->toolbox);
    click(desk, at(desk, 2, 2), FH_SHIFT | FH_CTRL);
    click(desk, at(desk, 4, 4), FH_SHIFT | FH_CTRL);
    assert_cells(desk->ground, ".111/1...1/1...1/1...1/.111");
}

FH_TEST(the_right_button_takes_a_stamp_from_the_selected_layers)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "12");
    put_cells(desk, desk->top, ".7");
    g_autoptr(GPtrArray) both = list_of(desk->ground, desk->top, NULL);
    fh_toolbox_set_layers(desk->toolbox, desk->ground, both);
    drag_with(desk, FH_BUTTON_RIGHT, at(desk, 0, 0), at(desk, 1, 0), FH_SHIFT);
    fh_toolbox_set_layer(desk->toolbox, desk->top);
    click(desk, at(desk, 3, 1), 0);
    assert_cells(desk->ground, "/..12");
    assert_cells(desk->top, "/...7");

    /* A layer of the stamp that the map has lost is made again. */
    run(desk, "delete-layers");
    click(desk, at(desk, 1, 0), 0);
    g_assert_cmpstr(fh_layer_beside(desk->ground, TRUE)->name, ==, "top");
    assert_cells(fh_layer_beside(desk->ground, TRUE), ".7");
}

FH_TEST(ctrl_and_the_right_button_select_the_layer_of_the_top_tile)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->top, ".7");
    drag_with(desk, FH_BUTTON_RIGHT, at(desk, 1, 0), at(desk, 1, 0), FH_CTRL);
    g_assert_true(fh_toolbox_layer(desk->toolbox) == desk->top);
}

FH_TEST(random_mode_follows_probabilities_and_its_ghost)
{
    g_autoptr(Desk) desk = desk_new(INFINITE);
    fh_history_begin(desk->history, "Probabilities");
    fh_edit_attr(desk->history, fh_edit_ensure_tile_node(desk->history, desk->sheet, 1),
                 "probability", "3");
    fh_edit_attr(desk->history, fh_edit_ensure_tile_node(desk->history, desk->sheet, 2),
                 "probability", "0");
    fh_history_commit(desk->history);
    use_stamp(desk, 3, 1, (guint32[]){1, 2, 3});
    run(desk, "random");
    drag(desk, at(desk, 0, 0), at(desk, 3999, 0), 0);
    int counts[4] = {0};
    for (int x = 0; x < 4000; x++)
        counts[gid_at(desk->ground, x, 0)]++;
    g_assert_cmpint(counts[0] + counts[3], ==, 0);
    g_assert_cmpint(ABS(counts[2] - 3000), <, 120);

    for (int x = 0; x < 20; x++) {
        fh_toolbox_move(desk->toolbox, at(desk, x, 5), 0);
        const GArray *ghosts = fh_toolbox_scene(desk->toolbox)->ghosts;
        g_assert_cmpuint(ghosts->len, ==, 1);
        FhGhost ghost = g_array_index(ghosts, FhGhost, 0);
        g_assert_cmpfloat(ghost.transform.x0, ==, 16 * x);
        click(desk, at(desk, x, 5), 0);
        g_assert_cmpuint(gid_at(desk->ground, x, 5), ==, ghost.tile->id + 1);
    }
}

FH_TEST(saved_stamps_come_back_with_their_variations)
{
    g_autoptr(Desk) desk = desk_new(INFINITE);
    g_assert_false(fh_toolbox_can_run(desk->toolbox, "recall-stamp-4"));
    use_tile(desk, 5);
    run(desk, "store-stamp-4");
    use_tile(desk, 6);
    run(desk, "vary-stamp-4");
    use_tile(desk, 7);
    use(desk, "eraser");
    run(desk, "recall-stamp-4");
    drag(desk, at(desk, 0, 0), at(desk, 99, 0), 0);
    int fives = 0;
    for (int x = 0; x < 100; x++) {
        g_assert_true(gid_at(desk->ground, x, 0) == 5 || gid_at(desk->ground, x, 0) == 6);
        fives += gid_at(desk->ground, x, 0) == 5;
    }
    g_assert_cmpint(ABS(fives - 50), <, 20);
}

FH_TEST(the_eraser_drags_takes_rectangles_and_reaches_all_layers)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "11111/11111/11111");
    put_cells(desk, desk->top, "22222");
    use(desk, "eraser");
    drag(desk, at(desk, 1, 0), at(desk, 3, 0), 0);
    drag_with(desk, FH_BUTTON_RIGHT, at(desk, 1, 1), at(desk, 2, 2), 0);
    click(desk, at(desk, 4, 0), FH_SHIFT);
    assert_cells(desk->ground, "1/1..11/1..11");
    assert_cells(desk->top, "2222");
}

FH_TEST(the_bucket_stops_at_walls_and_repeats_the_stamp)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "...9/....9/9999");
    use(desk, "bucket");
    use_stamp(desk, 2, 2, (guint32[]){1, 2, 3, 4});
    fh_toolbox_move(desk->toolbox, at(desk, 1, 1), 0);
    g_assert_cmpuint(fh_toolbox_scene(desk->toolbox)->ghosts->len, ==, 7);
    click(desk, at(desk, 1, 1), 0);
    assert_cells(desk->ground, "1219/34349/9999");
}

FH_TEST(the_bucket_fills_only_the_selection)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, ".9/.9");
    g_autoptr(FhRegion) region = fh_region_of_rect((FhRect){0, 0, 3, 2});
    fh_toolbox_select_region(desk->toolbox, FH_REGION_REPLACE, region);
    use(desk, "bucket");
    click(desk, at(desk, 0, 0), 0);
    assert_cells(desk->ground, "19/19");
    click(desk, at(desk, 0, 0), FH_SHIFT);
    assert_cells(desk->ground, "111/111");
}

FH_TEST(the_bucket_does_not_fill_an_infinite_map_for_ever)
{
    g_autoptr(Desk) desk = desk_new(INFINITE);
    use(desk, "bucket");
    click(desk, at(desk, 90, 90), 0);
    g_assert_nonnull(strstr(fh_toolbox_message(desk->toolbox), "no end"));
    click(desk, at(desk, 1, 1), 0);
    g_assert_cmpint(count_cells(desk->ground), ==, 120);

    use(desk, "shape-fill");
    drag(desk, at(desk, -9000, -9000), at(desk, 9000, 9000), 0);
    g_assert_nonnull(strstr(fh_toolbox_message(desk->toolbox), "too large"));
    g_assert_cmpint(count_cells(desk->ground), ==, 120);
}

FH_TEST(shapes_are_rectangles_squares_or_ellipses)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    use(desk, "shape-fill");
    drag(desk, at(desk, 2, 1), at(desk, 0, 0), 0);
    drag(desk, at(desk, 4, 0), at(desk, 5, 0), FH_SHIFT);
    run(desk, "fill-ellipse");
    drag(desk, at(desk, 9, 2), at(desk, 11, 4), FH_ALT);
    assert_cells(desk->ground, "111.11..111/111.11.11111/.......11111/.......11111/........111");
}

static gboolean is_seven(const FhLayer *layer, guint32 gid, gpointer data)
{
    return gid == 7;
}

FH_TEST(a_map_opens_on_its_most_solid_layer_and_commonest_tile)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "2233333333");
    put_cells(desk, desk->top, "7744444");
    fh_toolbox_get_ready(desk->toolbox, is_seven, NULL);
    g_assert_true(fh_toolbox_layer(desk->toolbox) == desk->top);
    g_assert_cmpuint(fh_stamp_first_gid(fh_toolbox_stamp(desk->toolbox)), ==, 4);
    run(desk, "lock-layers");
    fh_toolbox_get_ready(desk->toolbox, is_seven, NULL);
    g_assert_cmpuint(fh_stamp_first_gid(fh_toolbox_stamp(desk->toolbox)), ==, 3);
}

static void assert_icon_exists(const char *icon)
{
    g_autofree char *path =
        g_strdup_printf("%s/data/icons/scalable/actions/%s.svg", g_getenv("FOOTHOLD_SOURCE"), icon);
    if (g_str_has_prefix(icon, "fh-") && !g_file_test(path, G_FILE_TEST_EXISTS))
        g_test_fail_printf("%s is missing", path);
}

FH_TEST(every_tool_and_command_has_its_icon)
{
    for (const FhTool *tool = fh_tools(); tool->id; tool++)
        assert_icon_exists(tool->icon);
    for (const FhToolboxCommand *command = fh_toolbox_commands(); command->id; command++)
        if (command->icon)
            assert_icon_exists(command->icon);
}
