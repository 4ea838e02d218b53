/* The processor time of editing on large maps, without drawing. */
#include "desk.h"

#include <time.h>

#define TIMED(label, repeats, ...)                                                                 \
    G_STMT_START                                                                                   \
    {                                                                                              \
        clock_t start = clock();                                                                   \
        for (int n = 0; n < (repeats); n++) {                                                      \
            __VA_ARGS__;                                                                           \
        }                                                                                          \
        g_print("# %-46s %9.3f ms\n", label,                                                       \
                1e3 * (double)(clock() - start) / CLOCKS_PER_SEC / (repeats));                     \
    }                                                                                              \
    G_STMT_END

static Desk *large_desk(const char *grid)
{
    Desk *desk = desk_new(grid);
    fh_edit_resize_map(desk->history, (FhRect){0, 0, 2048, 2048}, FALSE);
    fh_toolbox_set_view(desk->toolbox, (FhToolView){{0, 0, 1280, 800}, 1, FALSE});
    return desk;
}

static void frame(Desk *desk, FhPoint point)
{
    fh_toolbox_move(desk->toolbox, point, 0);
    fh_toolbox_scene(desk->toolbox);
}

static void time_drag(Desk *desk, const char *label, FhPoint from)
{
    fh_toolbox_press(desk->toolbox, from, FH_BUTTON_LEFT, 0, 1);
    TIMED(label, 50, frame(desk, (FhPoint){from.x + 17 * n, from.y + 9 * n}));
    fh_toolbox_release(desk->toolbox, from, FH_BUTTON_LEFT, 0);
}

FH_TEST(fills)
{
    for (const char *const *grid = all_grids; *grid; grid += 3) {
        g_autoptr(Desk) desk = large_desk(*grid);
        g_print("# %s\n", *grid);
        use(desk, "bucket");
        TIMED("bucket, hovering", 50, frame(desk, at(desk, n, 5)));
        TIMED("bucket, 4 million cells", 1, click(desk, at(desk, 5, 5), 0));
        g_assert_cmpint(count_cells(desk->ground), ==, 2048 * 2048);
        TIMED("its undo", 1, fh_history_undo(desk->history));
        TIMED("its redo", 1, fh_history_redo(desk->history));
        use_stamp(desk, 2, 2, (guint32[]){2, 3, 4, 5});
        run(desk, "random");
        TIMED("bucket, random tiles", 1, click(desk, at(desk, 5, 5), 0));
        fh_history_undo(desk->history);
        fh_toolbox_set_terrain(
            desk->toolbox,
            fh_edit_add_wang_layout(desk->history, desk->sheet, "Ground", fh_wang_layouts(), 0), 1);
        TIMED("bucket, terrain", 1, click(desk, at(desk, 5, 5), 0));
    }
}

FH_TEST(cells)
{
    g_autoptr(Desk) desk = large_desk(ORTHOGONAL);
    use(desk, "bucket");
    click(desk, at(desk, 5, 5), 0);
    use(desk, "brush");
    use_tile(desk, 60);
    time_drag(desk, "brush, each move", at(desk, 1, 1));
    fh_toolbox_set_terrain(
        desk->toolbox,
        fh_edit_add_wang_layout(desk->history, desk->sheet, "Ground", fh_wang_layouts(), 0), 1);
    time_drag(desk, "terrain brush, each move", at(desk, 1, 9));
    use(desk, "select-rectangle");
    drag(desk, at(desk, 0, 0), at(desk, 99, 99), 0);
    time_drag(desk, "moving 100 x 100 cells, each move", at(desk, 5, 5));
    TIMED("select all", 1, run(desk, "select-all"));
    TIMED("copy 4 million cells", 1, run(desk, "copy"));
    TIMED("paste them", 1, run(desk, "paste"));
    TIMED("hovering with them", 5, frame(desk, at(desk, n, 5)));
    TIMED("rotate them", 1, run(desk, "rotate-right"));
    TIMED("shift the map", 1,
          fh_edit_shift_map(desk->history, NULL, (FhShift){.x = 3, .wrap_x = TRUE}));
    TIMED("resize the map", 1,
          fh_edit_resize_map(desk->history, (FhRect){1, 1, 2048, 2048}, FALSE));
    TIMED("remove a tileset", 1, fh_edit_remove_tileset(desk->history, desk->sheet));
}

FH_TEST(objects)
{
    g_autoptr(Desk) desk = large_desk(ORTHOGONAL);
    fh_history_begin(desk->history, "Fill");
    for (int row = 0; row < 200; row++)
        for (int column = 0; column < 250; column++)
            put_box(desk, column * 32, row * 32, 16, 16);
    fh_history_commit(desk->history);
    use(desk, "select-objects");
    TIMED("hovering over 50,000 objects", 50, frame(desk, at(desk, n, 4)));
    drag(desk, (FhPoint){-9, -9}, (FhPoint){40 * 32 - 8, 25 * 32 - 8}, 0);
    g_assert_cmpuint(fh_toolbox_objects(desk->toolbox)->len, ==, 1000);
    time_drag(desk, "dragging 1,000 of them, each move", (FhPoint){72, 72});
    TIMED("raise 1,000", 1, run(desk, "raise"));
    TIMED("duplicate 1,000", 1, run(desk, "duplicate"));
    TIMED("select all", 1, run(desk, "select-all"));
    TIMED("hovering with all selected", 10, frame(desk, at(desk, n, 4)));
    TIMED("copy all", 1, run(desk, "copy"));
    TIMED("paste all", 1, run(desk, "paste"));
    TIMED("its undo", 1, fh_history_undo(desk->history));
    run(desk, "select-all");
    TIMED("delete all", 1, run(desk, "delete"));
}
