/* The object tools and commands. */
#include "desk.h"
#include "fh-plane.h"

#define P(x, y) ((FhPoint){x, y})

static void assert_points(const FhObject *object, const char *expected)
{
    g_assert_cmpstr(fh_node_get(fh_object_shape_node(object), "points"), ==, expected);
}

FH_TEST(shapes_are_dragged_out_or_clicked_down)
{
    static const char *const tools[] = {"insert-rectangle", "insert-ellipse", "insert-capsule"};
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    for (int shape = 0; shape < 3; shape++) {
        use(desk, tools[shape]);
        drag(desk, P(66, 50), P(14, 18), 0);
        g_assert_cmpint(only_selected(desk)->shape, ==, shape);
        assert_box(only_selected(desk), 16, 16, 48, 32);
    }
    click(desk, P(45, 45), 0);
    assert_box(only_selected(desk), 32, 32, 16, 16);
    drag(desk, P(3, 4), P(13, 9), FH_CTRL | FH_SHIFT);
    assert_box(only_selected(desk), 3, 4, 10, 10);
    use(desk, "insert-point");
    click(desk, P(30, 35), 0);
    assert_box(only_selected(desk), 32, 32, 0, 0);
    use(desk, "insert-text");
    click(desk, P(80, 80), 0);
    g_assert_cmpint(only_selected(desk)->shape, ==, FH_SHAPE_TEXT);
    g_assert_true(desk->news & FH_TOOLBOX_EDIT_TEXT);
    g_assert_cmpint(only_selected(desk)->id, ==, 7);
    g_assert_cmpint(undo_all(desk), ==, 7);
}

FH_TEST(a_tile_object_lands_where_the_brush_would_paint)
{
    for (const char *const *grid = all_grids; *grid; grid++) {
        g_autoptr(Desk) desk = desk_new(*grid);
        fh_toolbox_set_layer(desk->toolbox, desk->things);
        use_tile(desk, 5);
        click(desk, at(desk, 3, 3), 0);
        const FhObject *object = only_selected(desk);
        FhAffine seen = fh_object_tile_transform(desk->map, object, object->tile);
        FhAffine expected = fh_cell_transform(desk->map, object->tile, 5, 3, 3);
        g_assert_cmpfloat(fh_point_distance(P(seen.x0, seen.y0), P(expected.x0, expected.y0)), <,
                          1e-4);

        use(desk, "select-objects");
        run(desk, "select-none");
        drag(desk, at(desk, 3, 3), at(desk, 5, 7), 0);
        seen = fh_object_tile_transform(desk->map, object, object->tile);
        expected = fh_cell_transform(desk->map, object->tile, 5, 5, 7);
        g_assert_cmpfloat(fh_point_distance(P(seen.x0, seen.y0), P(expected.x0, expected.y0)), <,
                          desk->map->orientation == FH_HEXAGONAL ? 8 : 1e-4);
    }
}

FH_TEST(a_turned_stamp_places_a_rotated_object)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    use(desk, "insert-tile");
    run(desk, "rotate-right");
    click(desk, at(desk, 2, 2), 0);
    g_assert_cmphex(only_selected(desk)->gid, ==, 1);
    g_assert_cmpfloat(only_selected(desk)->rotation, ==, 90);
    assert_box(only_selected(desk), 32, 32, 16, 16);
}

FH_TEST(polygons_close_and_paths_stay_open)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    use(desk, "insert-polygon");
    static const FhPoint clicks[] = {{16, 16}, {49, 15}, {48, 48}, {17, 17},
                                     {0, 0},   {32, 0},  {64, 64}};
    for (gsize i = 0; i < G_N_ELEMENTS(clicks); i++)
        click(desk, clicks[i], 0);
    g_assert_cmpint(only_selected(desk)->shape, ==, FH_SHAPE_POLYGON);
    assert_points(only_selected(desk), "0,0 32,0 32,32");
    run(desk, "snap");
    key(desk, FH_KEY_BACKSPACE, 0);
    click(desk, P(33.2, 41), 0);
    key(desk, FH_KEY_ENTER, 0);
    assert_points(only_selected(desk), "0,0 32,0 33,41");
    g_assert_cmpint(only_selected(desk)->shape, ==, FH_SHAPE_POLYLINE);
    click(desk, P(5, 5), 0);
    key(desk, FH_KEY_ESCAPE, 0);
    run(desk, "close-path");
    g_assert_cmpint(only_selected(desk)->shape, ==, FH_SHAPE_POLYGON);
    g_assert_cmpint(undo_all(desk), ==, 3);
}

FH_TEST(points_are_moved_added_and_deleted)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    use(desk, "insert-polygon");
    click(desk, P(16, 16), 0);
    click(desk, P(80, 16), 0);
    key(desk, FH_KEY_ENTER, 0);
    FhObject *path = only_selected(desk);
    use(desk, "edit-points");
    g_assert_cmpuint(fh_toolbox_scene(desk->toolbox)->handles->len, ==, 2);
    fh_toolbox_press(desk->toolbox, P(48, 17), FH_BUTTON_LEFT, 0, 2);
    fh_toolbox_release(desk->toolbox, P(48, 17), FH_BUTTON_LEFT, 0);
    assert_points(path, "0,0 32,0 64,0");
    drag(desk, P(48, 16), P(50, 66), 0);
    key(desk, FH_KEY_RIGHT, 0);
    assert_points(path, "0,0 33,48 64,0");
    drag(desk, P(100, 0), P(70, 30), 0);
    run(desk, "delete");
    assert_points(path, "0,0 33,48");
    click(desk, P(16, 16), 0);
    run(desk, "delete");
    g_assert_cmpuint(count_objects(desk->things), ==, 0);
}

FH_TEST(clicks_and_bands_select)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    FhObject *small = put_box(desk, 32, 32, 32, 32), *other = put_box(desk, 96, 32, 32, 32);
    FhObject *room = put_box(desk, 0, 0, 160, 160);
    use(desk, "select-objects");
    click(desk, P(48, 48), 0);
    g_assert_true(only_selected(desk) == small);
    click(desk, P(48, 48), FH_ALT);
    g_assert_true(only_selected(desk) == room);
    click(desk, P(112, 48), FH_SHIFT);
    click(desk, P(20, 120), FH_CTRL);
    g_assert_true(only_selected(desk) == other);
    click(desk, P(300, 300), 0);
    drag(desk, P(20, 20), P(100, 80), 0);
    g_assert_cmpuint(count_paths(desk, FH_PATH_SELECTED), ==, 2);
    assert_box(room, 0, 0, 160, 160);
    run(desk, "invert-selection");
    g_assert_true(only_selected(desk) == room);
    run(desk, "select-none");
    run(desk, "lock-layers");
    click(desk, P(48, 48), 0);
    g_assert_cmpuint(fh_toolbox_objects(desk->toolbox)->len, ==, 0);
}

FH_TEST(objects_move_with_and_without_snapping)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    FhObject *a = put_box(desk, 18, 16, 32, 32), *b = put_box(desk, 100.25, 16, 32, 32);
    use(desk, "select-objects");
    run(desk, "select-all");
    drag(desk, P(30, 30), P(47, 63), 0);
    assert_box(a, 32, 48, 32, 32);
    drag(desk, P(45, 60), P(50, 53), FH_CTRL);
    key(desk, FH_KEY_LEFT, 0);
    key(desk, FH_KEY_DOWN, FH_SHIFT);
    assert_box(b, 118.25, 57, 32, 32);
    fh_toolbox_press(desk->toolbox, P(500, 500), FH_BUTTON_LEFT, FH_ALT, 1);
    fh_toolbox_move(desk->toolbox, P(600, 600), FH_ALT);
    g_assert_cmpfloat(b->x, >, 200);
    key(desk, FH_KEY_ESCAPE, 0);
    assert_box(b, 118.25, 57, 32, 32);
    g_assert_cmpint(undo_all(desk), ==, 6);
}

FH_TEST(a_long_drag_is_one_exact_move_or_none)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    const FhObject *box = put_box(desk, 18.1, 16, 32, 32);
    g_autofree char *before = saved_text(desk->map);
    use(desk, "select-objects");
    const FhPoint start = P(30, 30);
    for (int ending = 0; ending < 3; ending++) {
        fh_toolbox_press(desk->toolbox, start, FH_BUTTON_LEFT, 0, 1);
        for (int step = 10; step <= 40; step++)
            fh_toolbox_move(desk->toolbox, P(30 + step, 30 + step / 2.0), FH_CTRL);
        assert_box(box, 58.1, 36, 32, 32);
        if (ending == 0)
            key(desk, FH_KEY_ESCAPE, 0);
        fh_toolbox_release(desk->toolbox, ending == 1 ? start : P(70, 50), FH_BUTTON_LEFT, FH_CTRL);
        if (ending == 2) {
            assert_box(box, 58.1, 36, 32, 32);
            fh_history_undo(desk->history);
        }
        assert_saves_as(desk->map, before);
    }
    g_assert_cmpint(undo_all(desk), ==, 1);
}

FH_TEST(handles_resize_and_rotate)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    FhObject *box = put_box(desk, 32, 32, 64, 32);
    fh_toolbox_select_object(desk->toolbox, box);
    g_assert_cmpuint(fh_toolbox_scene(desk->toolbox)->handles->len, ==, 8);
    drag(desk, P(32, 32), P(15, 1), 0);
    assert_box(box, 16, 0, 80, 64);
    drag(desk, P(96, 32), P(112, 90), FH_SHIFT);
    assert_box(box, 0, 0, 112, 64);
    drag(desk, P(56, 64), P(56, 128), FH_CTRL);
    assert_box(box, -56, 0, 224, 128);

    click(desk, P(56, 64), 0);
    g_assert_cmpuint(fh_toolbox_scene(desk->toolbox)->handles->len, ==, 4);
    drag(desk, P(168, 128), P(-5, 176), FH_SHIFT);
    g_assert_cmpfloat(box->rotation, ==, 90);
    assert_box(box, 120, -48, 224, 128);

    /* Its own right side now points down. */
    click(desk, P(56, 64), 0);
    drag(desk, P(56, 176), P(56, 208), 0);
    assert_box(box, 120, -48, 256, 128);
}

FH_TEST(several_objects_resize_flip_and_turn_together)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    FhObject *a = put_box(desk, 0, 0, 16, 32), *b = put_box(desk, 32, 32, 32, 32);
    fh_edit_object_gid(desk->history, b, 3);
    fh_edit_object_position(desk->history, b, P(32, 64));
    use(desk, "select-objects");
    run(desk, "select-all");
    drag(desk, P(64, 32), P(128, 32), 0);
    assert_box(a, 0, 0, 32, 32);
    assert_box(b, 64, 64, 64, 32);
    run(desk, "flip-horizontal");
    assert_box(a, 96, 0, 32, 32);
    assert_box(b, 0, 64, 64, 32);
    g_assert_cmphex(b->gid, ==, FH_FLIP_H | 3);
    g_autofree char *before = saved_text(desk->map);
    run(desk, "rotate-right");
    assert_box(a, 96, 64, 32, 32);
    for (int i = 0; i < 3; i++)
        run(desk, "rotate-right");
    assert_saves_as(desk->map, before);
}

static void assert_order(const Desk *desk, const char *expected)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    FH_FOR_OBJECTS (object, &desk->things->node)
        g_string_append_printf(ids, "%d", object->id);
    g_assert_cmpstr(ids->str, ==, expected);
}

FH_TEST(objects_are_ordered_duplicated_and_deleted)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    FhObject *first = put_box(desk, 0, 0, 9, 9), *second = put_box(desk, 0, 0, 9, 9);
    put_box(desk, 90, 90, 9, 9);
    put_box(desk, 0, 0, 9, 9);
    put_box(desk, 0, 0, 9, 9);
    g_autoptr(GPtrArray) both = list_of(second, first, NULL);
    fh_toolbox_select_objects(desk->toolbox, both);
    static const char *const steps[][2] = {{"raise", "34125"},       {"raise-to-top", "34512"},
                                           {"lower", "34125"},       {"lower-to-bottom", "12345"},
                                           {"duplicate", "1234567"}, {"delete", "12345"}};
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        run(desk, steps[i][0]);
        assert_order(desk, steps[i][1]);
    }
}

FH_TEST(the_selection_outlives_moves_but_not_removal)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    FhObject *box = put_box(desk, 0, 0, 9, 9);
    put_box(desk, 0, 0, 9, 9);
    fh_toolbox_select_object(desk->toolbox, box);
    run(desk, "raise");
    run(desk, "raise-layers");
    fh_history_undo(desk->history);
    fh_history_undo(desk->history);
    g_assert_true(only_selected(desk) == box && fh_toolbox_layer(desk->toolbox) == desk->things);
    desk->news = 0;
    undo_all(desk);
    g_assert_true(desk->news & FH_TOOLBOX_SELECTION);
    g_assert_cmpuint(fh_toolbox_objects(desk->toolbox)->len, ==, 0);
}

FH_TEST(classes_are_placed_ready_to_play)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    fh_toolbox_set_layer(desk->toolbox, desk->things);
    run(desk, "delete-layers");
    fh_toolbox_set_object_class(desk->toolbox, "platform");
    click(desk, at(desk, 4, 4), 0);
    FhObject *platform = only_selected(desk);
    g_assert_cmpstr(fh_object_class(platform), ==, "platform");
    assert_box(platform, 48, 72, 48, 8);
    FhObject *path = fh_map_find_object(
        desk->map, fh_node_int(fh_object_property(platform, "path"), "value", 0));
    assert_points(path, "0,0 64,0");
    assert_box(path, 72, 76, 0, 0);
    use(desk, "select-objects");
    click(desk, P(120, 76), 0);
    g_assert_true(only_selected(desk) == path);
    click(desk, P(85, 76), 0);
    g_assert_true(only_selected(desk) == platform);

    fh_history_begin(desk->history, "Class");
    fh_edit_class(desk->history, fh_edit_ensure_tile_node(desk->history, desk->extra, 2), "walker");
    fh_history_commit(desk->history);
    fh_toolbox_set_object_class(desk->toolbox, "walker");
    click(desk, at(desk, 1, 1), 0);
    g_assert_cmpuint(only_selected(desk)->gid, ==, 123);
    assert_box(only_selected(desk), 16, 32, 16, 16);
    g_assert_cmpstr(fh_property_value(fh_object_property(only_selected(desk), "collision")), ==,
                    "hazard");
    g_assert_cmpint(undo_all(desk), ==, 4);
}

FH_TEST(templates_are_saved_inserted_and_detached)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    g_autofree char *path = fh_test_path("coin.tx");
    g_autoptr(GError) error = NULL;
    FhObject *coin = put_box(desk, 16, 32, 32, 16);
    fh_history_begin(desk->history, "Coin");
    fh_edit_object_gid(desk->history, coin, 122);
    fh_edit_class(desk->history, &coin->node, "pickup");
    fh_edit_property(desk->history, &coin->node, "worth", "int", "5");
    fh_history_commit(desk->history);
    g_assert_false(fh_edit_save_as_template(desk->history, coin, path, &error));
    g_assert_nonnull(strstr(error->message, "embedded"));

    fh_edit_object_gid(desk->history, coin, 9);
    g_autofree char *before = saved_text(desk->map);
    g_assert_true(fh_edit_save_as_template(desk->history, coin, path, NULL));
    g_assert_null(coin->node.first_child);
    assert_box(coin, 16, 32, 32, 16);
    g_assert_true(fh_toolbox_set_template(desk->toolbox, path, NULL));
    click(desk, P(96, 88), 0);
    FhObject *second = only_selected(desk);
    assert_box(second, 80, 96, 32, 16);
    g_assert_true(second->template_object && second->tile->id == 8);
    g_assert_true(fh_map_save(desk->map, desk->map->document->path, NULL, NULL));
    g_autoptr(Desk) again = desk_open(desk->map->document->path);
    g_assert_cmpstr(fh_object_class(fh_map_find_object(again->map, 2)), ==, "pickup");

    fh_history_undo(desk->history);
    fh_toolbox_select_object(desk->toolbox, coin);
    run(desk, "detach");
    assert_saves_as(desk->map, before);
}

static void note_picked(FhObject *object, gpointer data)
{
    *(FhObject **)data = object;
}

FH_TEST(picking_an_object_takes_one_click_from_the_tool)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    FhObject *box = put_box(desk, 0, 0, 16, 16), *picked = NULL;
    fh_toolbox_pick_object(desk->toolbox, note_picked, &picked);
    click(desk, at(desk, 0, 0), 0);
    click(desk, at(desk, 1, 0), 0);
    g_assert_true(picked == box);
    assert_cells(desk->ground, ".1");
}
