/* The textbook sweep's wrong answers, and the twelve faults that players meet in other games. */
#include "checks.h"

/* A body of 16 pixels, and a wall in the cell `column` of a row that starts at cell -2. */
static int sweep_at_wall(int column, int left, FhDirection direction, int distance)
{
    g_autoptr(Game) game = game_new_empty(8, 1, 16, 16);
    game_set_origin(game, -2, 0);
    game_paint(game, column + 2, 0, '#');
    game_start_at(game, left, 0);
    int swept = fh_world_sweep(&game->world, (FhBox){left, 0, 16, 16}, direction, distance);

    /* One tick at that speed must do the same. */
    game->settings.movement = FH_MOVEMENT_TOPDOWN;
    game->settings.accel_time = 0;
    game->settings.run_speed = distance * FH_DECIMAL(60.0 / 16);
    game_start_at(game, left, 0);
    game_play(game, 1, direction == FH_RIGHT ? RIGHT : LEFT);
    assert_equal(ABS(game->body->x - left), swept);
    return game->body->x - left;
}

FH_TEST(flush_edge_does_not_enter_the_wall)
{
    assert_equal(sweep_at_wall(3, 47 - 15, FH_RIGHT, 5), 0);
}

FH_TEST(left_edge_stops_outside_the_wall)
{
    assert_equal(sweep_at_wall(3, 66, FH_LEFT, 5), -2);
}

FH_TEST(long_move_does_not_tunnel)
{
    assert_equal(sweep_at_wall(3, 40 - 15, FH_RIGHT, 30), 7);
}

FH_TEST(wall_at_negative_coordinates_stops_the_edge)
{
    assert_equal(sweep_at_wall(-1, 2, FH_LEFT, 5), -2);
}

FH_TEST(nearest_node_decides_a_move_to_the_left)
{
    g_autoptr(Game) game = game_new("#    \n"
                                    " #   ");
    game_start(game);
    assert_equal(fh_world_sweep(&game->world, (FhBox){50, 8, 16, 16}, FH_LEFT, 40), 18);
}

FH_TEST(fault_01_fast_fall_stops_on_a_thin_floor)
{
    g_autoptr(Game) game = game_new_empty(1, 400, 16, 16);
    game_paint(game, 0, 333, '-');
    game->settings.max_fall_speed = FH_DECIMAL(1000);
    game->settings.jump_time = FH_DECIMAL(0.02);
    game_start_at(game, 0, 0);
    game_play(game, 5, 0);
    assert_equal(game->body->vy / FH_FIXED_ONE, 266);
    assert_equal(game_play(game, 60, 0), FH_EVENT_LAND);
    assert_at(game, 0, 332 * 16);
}

FH_TEST(fault_02_seams_do_not_snag)
{
    g_autoptr(Game) floor = game_new("@           \n"
                                     "############");
    floor->settings.accel_time = 0;
    game_start(floor);
    for (int tick = 1; tick <= 60; tick++) {
        assert_equal(game_play(floor, 1, RIGHT), 0);
        assert_at(floor, tick * 128 / 60, 0);
    }

    const char *shaft = "@#\n #\n #\n #\n #\n #\n #\n##";
    g_autoptr(Game) leaning = game_new(shaft);
    g_autoptr(Game) falling = game_new(shaft);
    game_start(leaning);
    game_start(falling);
    for (int tick = 0; tick < 40; tick++) {
        assert_equal(game_play(leaning, 1, RIGHT), game_play(falling, 1, 0));
        assert_at(leaning, 0, falling->body->y);
    }
    assert_at(leaning, 0, 96);
}

FH_TEST(fault_03_pixel_minus_one_is_in_cell_minus_one)
{
    g_autoptr(Game) game = game_new_sized("#   \n"
                                          "####",
                                          10, 12);
    game_set_origin(game, -1, -1);
    game->world.infinite = true;
    game_start_at(game, 15, -12);
    assert_point(fh_world_cell_of(&game->world, -1, -1), -1, -1);
    g_assert_true(fh_world_overlaps(&game->world, (FhBox){-1, -1, 1, 1}, FH_ROLE_SOLID));
    g_assert_false(fh_world_overlaps(&game->world, (FhBox){0, -1, 1, 1}, FH_ROLE_SOLID));
    game_play(game, 30, LEFT);
    assert_at(game, 0, -12);
}

FH_TEST(fault_04_peak_inside_a_ledge_does_not_snap_on_top)
{
    g_autoptr(Game) game = game_new(" \n=\n \n@\n#");
    game->settings.jump_height = FH_DECIMAL(47.0 / 16);
    game_start(game);
    assert_equal(game_highest(game, 90, JUMP), 1);
    assert_at(game, 0, 48);

    game->settings.jump_height = FH_DECIMAL(3);
    game_start(game);
    game_play(game, 90, JUMP);
    assert_at(game, 0, 0);
}

FH_TEST(fault_05_no_drop_while_partly_on_solid_ground)
{
    g_autoptr(Game) game = game_new("   \n"
                                    "#==\n"
                                    "   \n"
                                    "###");
    for (int x = 1; x <= 16; x++) {
        game_start_at(game, x, 0);
        game_play(game, 60, DOWN | JUMP);
        assert_at(game, x, x < 16 ? 0 : 32);
    }
}

FH_TEST(fault_06_slope_joints_keep_speed_and_ground)
{
    g_autoptr(Game) game = game_new("     /\\   ab#cd       \n"
                                    "    /##\\ab#####\\/\\    \n"
                                    "@  /##############cd  \n"
                                    "######################");
    for (int speed = 1; speed <= 200; speed += 7) {
        game->settings.run_speed = speed * FH_DECIMAL_ONE;
        game->settings.accel_time = 0;
        for (int way = -1; way <= 1; way += 2) {
            int start = way > 0 ? 0 : 336;
            game_start_at(game, start, 32);
            for (int tick = 1; game->body->x != 336 - start; tick++) {
                int y = game->body->y, x = game->body->x;
                assert_equal(game_play(game, 1, way > 0 ? RIGHT : LEFT), 0);
                assert_equal(game->body->x, start + way * MIN(336, tick * speed * 16 / 60));
                g_assert_cmpint(ABS(game->body->y - y), <=, ABS(game->body->x - x));
                g_assert_true(game->body->flags & FH_BODY_GROUNDED);
            }
            assert_equal(game->body->y, 32);
        }
    }
}

FH_TEST(fault_07_no_slipping_between_solids_that_touch_at_a_corner)
{
    g_autoptr(Game) game = game_new(" #\n"
                                    "# ");
    game->settings.movement = FH_MOVEMENT_TOPDOWN;
    for (int size = 1; size <= 16; size++) {
        game->settings.body_width = game->settings.body_height = size;
        game->settings.run_speed = size * size * FH_DECIMAL(3.9);
        game_start_at(game, 0, 0);
        game_play(game, 60, RIGHT | DOWN);
        assert_at(game, 16 - size, 16 - size);
    }
}

FH_TEST(fault_08_tall_body_is_stopped_at_waist_height)
{
    g_autoptr(Game) game = game_new("      \n"
                                    "    - \n"
                                    "      \n"
                                    "######");
    game->settings.body_height = 48;
    game_start_at(game, 0, 0);
    game_play(game, 60, RIGHT);
    assert_at(game, 48, 0);
}

FH_TEST(fault_09_flipped_and_rotated_shapes_collide_as_drawn)
{
    /* A block of 4 by 6 in the top left corner, and where each flip takes it. */
    static const FhBox expected[8] = {{0, 0, 4, 6},  {0, 0, 6, 4},  {0, 10, 4, 6},  {0, 12, 6, 4},
                                      {12, 0, 4, 6}, {10, 0, 6, 4}, {12, 10, 4, 6}, {10, 12, 6, 4}};
    g_autoptr(Game) game = game_new("x");
    game_start(game);
    FhMask plain = game_new_mask(game);
    fh_mask_fill_box(plain, expected[0]);

    for (unsigned flips = 0; flips < 8; flips++) {
        FhMask flipped = game_new_mask(game);
        fh_mask_draw_mask(flipped, plain, 0, 0, flips);
        fh_cell_shape_set(&game->shapes['x'], FH_ROLE_SOLID, flipped);
        FhBox box = expected[flips];
        assert_equal(fh_world_sweep(&game->world, (FhBox){-16, 0, 16, 16}, FH_RIGHT, 99), box.x);
        assert_equal(fh_world_sweep(&game->world, (FhBox){0, -16, 16, 16}, FH_DOWN, 99), box.y);
        assert_equal(fh_world_sweep(&game->world, (FhBox){16, 0, 16, 16}, FH_LEFT, 99),
                     16 - box.x - box.width);
        assert_equal(fh_world_sweep(&game->world, (FhBox){0, 16, 16, 16}, FH_UP, 99),
                     16 - box.y - box.height);
    }

    /* A square turned by 45 degrees: its tip is in the middle, and its corners are empty. */
    FhMask turned = game_new_mask(game);
    fh_mask_fill_polygon(turned, (FhVec[]){{2048, 0}, {4096, 2048}, {2048, 4096}, {0, 2048}}, 4);
    fh_cell_shape_set(&game->shapes['x'], FH_ROLE_SOLID, turned);
    for (int x = 0; x < 8; x++)
        assert_equal(fh_world_sweep(&game->world, (FhBox){x, -1, 1, 1}, FH_DOWN, 99), 7 - x);
}

FH_TEST(fault_10_grid_entities_neither_share_a_cell_nor_swap)
{
    g_autoptr(Game) game = game_new("#@ w#");
    game->settings.movement = FH_MOVEMENT_GRID;
    FhEntity *walker = game_entity(game, FH_CLASS_WALKER);
    game_set_path(game, walker, -32, 0);
    game_start(game);

    /* Both want the middle cell in the first tick, and then each wants the other's. */
    game_play(game, 200, RIGHT);
    assert_at(game, 32, 0);
    assert_point(game_pose(game, walker).box, 48, 0);
}

FH_TEST(fault_11_jump_height_and_run_speed_are_as_set)
{
    static const int tiles[] = {8, 16, 21, 70}, eighths[] = {1, 8, 26, 61, 400};
    static const FhDecimal times[] = {FH_DECIMAL(0.01), FH_DECIMAL(0.13), FH_DECIMAL(0.4),
                                      FH_DECIMAL(2.5)};
    for (size_t t = 0; t < G_N_ELEMENTS(tiles); t++) {
        g_autoptr(Game) game = game_new_empty(200, 2, tiles[t], tiles[t]);
        memset(game->ids + 200, '#', 200);
        game->settings.accel_time = 0;
        for (size_t i = 0; i < G_N_ELEMENTS(eighths) * G_N_ELEMENTS(times); i++) {
            int amount = eighths[i / G_N_ELEMENTS(times)];
            game->settings.jump_height = game->settings.run_speed = amount * (FH_DECIMAL_ONE / 8);
            game->settings.jump_time = times[i % G_N_ELEMENTS(times)];
            game_start_at(game, 0, 0);
            game_play(game, game->rules.jump_ticks, JUMP);
            assert_equal(-game->body->y, (amount * tiles[t] + 4) / 8);
            int top = game->body->y;
            assert_equal(game_highest(game, 60, JUMP), top);

            game_start_at(game, 0, 0);
            game_play(game, 60, RIGHT);
            assert_equal(game->body->x, amount * tiles[t] / 8);
        }
    }
}

FH_TEST(fault_12_body_in_a_wall_comes_out_nearby)
{
    g_autoptr(Game) game = game_new("        \n"
                                    "  ##    \n"
                                    "  ##    \n"
                                    "  ##    \n"
                                    "########");
    game_start_at(game, 43, 48);
    assert_at(game, 64, 48);
    game_start_at(game, 96, 53);
    assert_at(game, 96, 48);

    game_paint(game, 6, 3, '#');
    assert_equal(game_play(game, 1, 0), FH_EVENT_EJECT);
    assert_at(game, 96, 32);
    game_play(game, 60, RIGHT);
    assert_at(game, 112, 48);
}

FH_TEST(fault_12_deeply_buried_body_finds_the_nearest_room)
{
    for (int movement = 0; movement <= FH_MOVEMENT_GRID; movement++) {
        g_autoptr(Game) game = game_new_empty(60, 60, 16, 16);
        memset(game->ids, '#', 3600);
        game->settings.movement = movement;
        game_start_at(game, 480, 480);
        assert_equal(game->body->flags & FH_BODY_STUCK, movement ? FH_BODY_STUCK : 0);

        game_paint(game, 40, 33, ' ');
        game_paint(game, 10, 30, ' ');
        if (movement == FH_MOVEMENT_PLATFORMER)
            game_start_at(game, 480, 480);
        game_play(game, 1, 0);
        assert_at(game, 640, 528);
        g_assert_false(game->body->flags & FH_BODY_STUCK);
    }
}
