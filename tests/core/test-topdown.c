#include "checks.h"

static Game *topdown(Game *game, int x, int y)
{
    game->settings.movement = FH_MOVEMENT_TOPDOWN;
    game->settings.accel_time = 0;
    game_start_at(game, x, y);
    return game;
}

FH_TEST(diagonal_speed_equals_straight_speed)
{
    g_autoptr(Game) game = topdown(game_new_empty(40, 40, 16, 16), 300, 300);
    game_play(game, 60, UP);
    assert_at(game, 300, 172);
    game_play(game, 60, DOWN | LEFT);
    assert_at(game, 300 - 90, 172 + 90);
    assert_equal(game_play(game, 60, JUMP), 0);
    assert_at(game, 210, 262);
}

FH_TEST(all_four_edges_are_walls_and_the_body_slides_along_them)
{
    g_autoptr(Game) game = topdown(game_new_empty(8, 3, 16, 16), 20, 20);
    game_play(game, 120, DOWN | RIGHT);
    assert_at(game, 112, 32);
    game_play(game, 120, UP | LEFT);
    assert_at(game, 0, 0);
}

static const char *const doorway = "   #  \n"
                                   "   #  \n"
                                   "      \n"
                                   "   #  \n"
                                   "   #  ";

FH_TEST(clipped_corner_is_eased_round)
{
    for (int y = 26; y <= 38; y++) {
        g_autoptr(Game) game = topdown(game_new(doorway), 0, y);
        game_play(game, 60, RIGHT);
        bool eased = ABS(y - 32) <= 4;
        assert_at(game, eased ? 80 : 32, eased ? 32 : y);
    }
}

FH_TEST(slide_along_a_wall_never_skips_a_doorway)
{
    for (int speed = 2; speed < 60; speed++) {
        g_autoptr(Game) game = game_new(doorway);
        game->settings.run_speed = speed * FH_DECIMAL_ONE;
        game_play(topdown(game, 32, 0), 600, RIGHT | DOWN);
        assert_at(game, 80, 64);
    }
}

FH_TEST(ledges_and_ladders_do_nothing)
{
    g_autoptr(Game) game = topdown(game_new(" \n=\nH\n "), 0, 0);
    game_play(game, 60, DOWN);
    assert_at(game, 0, 48);
}

FH_TEST(block_is_pushed_on_to_a_goal)
{
    g_autoptr(Game) game = topdown(game_new(" \n$\n \n."), 0, 0);
    assert_equal(game_play(game, 60, DOWN), FH_EVENT_PUSH | FH_EVENT_SOLVED);
    g_assert_true(game_pose(game, game_entity(game, FH_CLASS_GOAL)).active);
}

FH_TEST(dash_goes_the_way_that_the_body_faces)
{
    g_autoptr(Game) game = game_new_empty(10, 10, 16, 16);
    game->settings.dash_distance = FH_DECIMAL(2);
    game_play(topdown(game, 0, 0), 30, DASH);
    assert_at(game, 0, 32);
}
