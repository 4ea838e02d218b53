/* Operations on layers and on the whole map. */
#include "desk.h"
#include "fh-plane.h"

static void describe(GString *text, const FhNode *parent)
{
    FH_FOR_CHILDREN (node, parent) {
        if (!fh_node_as_layer(node))
            continue;
        g_string_append_printf(text, "%d", fh_node_as_layer(node)->id);
        if (node->tag == FH_TAG_GROUP) {
            describe(g_string_append_c(text, '('), node);
            g_string_append_c(text, ')');
        }
    }
}

static void assert_tree(const Desk *desk, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    describe(text, desk->map->root);
    g_assert_cmpstr(text->str, ==, expected);
}

FH_TEST(commands_arrange_the_layers)
{
    static const struct {
        const char *command, *tree;
        int current;
    } steps[] = {
        {"group-layers", "14(2)3", 4},        {"select-layer-above", "14(2)3", 3},
        {"lower-layers", "14(23)", 3},        {"lower-layers", "14(32)", 3},
        {"lower-layers", "134(2)", 3},        {"raise-layers", "14(32)", 3},
        {"add-image-layer", "14(352)", 5},    {"ungroup-layers", "14(32)5", 5},
        {"select-layer-below", "14(32)5", 4}, {"duplicate-layers", "14(32)6(78)5", 6},
        {"delete-layers", "14(32)5", 4},      {"select-layer-below", "14(32)5", 2},
        {"merge-down", "14(3)5", 3},          {"ungroup-layers", "135", 3},
    };
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
        run(desk, steps[i].command);
        assert_tree(desk, steps[i].tree);
        g_assert_cmpint(fh_toolbox_layer(desk->toolbox)->id, ==, steps[i].current);
    }
    undo_all(desk);
    assert_tree(desk, "123");
}

FH_TEST(a_group_cannot_go_inside_itself)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    g_autoptr(GPtrArray) two = list_of(desk->top, desk->things, NULL);
    FhLayer *group = fh_edit_group_layers(desk->history, two);
    assert_tree(desk, "24(13)");
    g_autoptr(GPtrArray) itself = list_of(group, NULL);
    g_assert_false(fh_edit_move_layers(desk->history, itself, &group->node, NULL));
    g_assert_true(fh_edit_move_layers(desk->history, two, desk->map->root, desk->ground));
    assert_tree(desk, "1324()");
}

FH_TEST(the_tool_follows_the_kind_of_layer)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    use(desk, "eraser");
    use(desk, "insert-point");
    g_assert_true(fh_toolbox_layer(desk->toolbox) == desk->things);
    fh_toolbox_set_layer(desk->toolbox, desk->top);
    g_assert_cmpstr(fh_toolbox_tool(desk->toolbox)->id, ==, "eraser");
    for (int i = 0; i < 3; i++)
        run(desk, "delete-layers");
    g_assert_null(fh_toolbox_layer(desk->toolbox));
    g_assert_cmpstr(fh_toolbox_tool(desk->toolbox)->id, ==, "select-objects");
    undo_all(desk);
    g_assert_nonnull(fh_toolbox_layer(desk->toolbox));
}

FH_TEST(ungrouped_and_merged_layers_look_the_same)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "111");
    put_cells(desk, desk->top, "2.2");
    fh_toolbox_set_layer(desk->toolbox, desk->top);
    run(desk, "group-layers");
    use(desk, "offset");
    drag(desk, (FhPoint){0, 0}, (FhPoint){18, 1}, 0);
    FhNode *group = &fh_toolbox_layer(desk->toolbox)->node;
    fh_history_begin(desk->history, "Dim");
    fh_edit_attr(desk->history, group, "opacity", "0.5");
    fh_edit_property(desk->history, group, "collision", NULL, "solid");
    fh_history_commit(desk->history);
    run(desk, "ungroup-layers");
    g_assert_true(desk->top->own.opacity == 0.5 && desk->top->own.offset.x == 16);
    g_assert_nonnull(fh_property_find(&desk->top->node, "collision"));
    fh_edit_merge_layer_down(desk->history, desk->top);
    assert_cells(desk->ground, "1212");
}

FH_TEST(other_layers_hide_and_show_together)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    run(desk, "group-layers");
    fh_toolbox_set_layer(desk->toolbox, desk->ground);
    run(desk, "hide-other-layers");
    g_assert_true(fh_layer_look(desk->ground).visible && !desk->top->own.visible);
    run(desk, "hide-other-layers");
    g_assert_true(desk->things->own.visible && desk->top->own.visible);
}

static FhPoint from_cell_to(const Desk *desk, int x, int y, const FhObject *object)
{
    return fh_point_minus(fh_bounds_center(fh_object_bounds(desk->map, object)), at(desk, x, y));
}

FH_TEST(resizing_keeps_tiles_and_objects_together)
{
    for (const char *const *grid = all_grids; *grid && !strstr(*grid, "infinite"); grid++) {
        g_autoptr(Desk) desk = desk_new(*grid);
        put_cells(desk, desk->ground, "9/.12/.34");
        FhObject *near = put_box(desk, 20, 20, 8, 8);
        put_box(desk, 900, 900, 8, 8);
        FhPoint before[] = {from_cell_to(desk, 1, 1, near), from_cell_to(desk, 2, 2, near)};
        g_assert_true(fh_edit_resize_map(desk->history, (FhRect){1, -1, 3, 5}, TRUE));
        assert_cells(desk->ground, "//12/34");
        g_assert_cmpfloat(fh_point_distance(before[0], from_cell_to(desk, 0, 2, near)), <, 1e-4);
        g_assert_cmpfloat(fh_point_distance(before[1], from_cell_to(desk, 1, 3, near)), <, 1e-4);
        g_assert_cmpuint(count_objects(desk->things), ==, 1);
        g_assert_cmpstr(fh_node_get(&desk->top->node, "height"), ==, "5");
        g_assert_false(fh_edit_resize_map(desk->history, (FhRect){0, 0, 0, 5}, FALSE));
        g_assert_false(fh_edit_resize_map(desk->history, (FhRect){0, 0, 1 << 20, 1 << 20}, FALSE));
        run(desk, "crop-to-tiles");
        g_assert_true(desk->map->width == 2 && desk->map->height == 2);
    }
}

FH_TEST(a_map_goes_infinite_and_back)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL " infinite='1'");
    click(desk, at(desk, -2, -1), 0);
    FhObject *box = put_box(desk, 0, 0, 8, 8);
    run(desk, "toggle-infinite");
    g_assert_true(!desk->map->infinite && desk->map->width == 14 && desk->map->height == 11);
    assert_cells(desk->ground, "1");
    assert_box(box, 32, 16, 8, 8);
    g_autofree char *finite = saved_text(desk->map);
    g_assert_null(strstr(finite, "<chunk"));
    run(desk, "toggle-infinite");
    g_autofree char *infinite = saved_text(desk->map);
    g_assert_nonnull(strstr(infinite, "<chunk"));
    run(desk, "toggle-infinite");
    assert_saves_as(desk->map, finite);
}

FH_TEST(shifting_wraps_or_loses_what_passes_the_edge)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    put_cells(desk, desk->ground, "123/456");
    FhObject *box = put_box(desk, 0, 0, 16, 16);
    fh_edit_shift_map(desk->history, NULL, (FhShift){.x = -13, .wrap_x = TRUE});
    assert_cells(desk->ground, "23.........1/56.........4");
    assert_box(box, 176, 0, 16, 16);
    g_autoptr(GPtrArray) only = list_of(desk->ground, NULL);
    fh_edit_shift_map(desk->history, only, (FhShift){.y = 1, .area = {0, 0, 2, 2}});
    assert_cells(desk->ground, "...........1/23.........4");
}

FH_TEST(shortcuts_do_not_clash)
{
    for (FhLayerKinds kind = FH_FOR_TILE_LAYER; kind <= FH_FOR_OTHER_LAYER; kind <<= 1) {
        g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
        for (const FhTool *tool = fh_tools(); tool->id; tool++)
            if (tool->layers & kind)
                g_assert_true(g_hash_table_add(used, (gpointer)tool->shortcut));
        for (const FhToolboxCommand *command = fh_toolbox_commands(); command->id; command++)
            if (command->shortcut)
                g_assert_true(g_hash_table_add(used, (gpointer)command->shortcut));
    }
}
