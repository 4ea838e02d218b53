/* The feel of a platformer, and its kinds of ground. */
#include "checks.h"

static const char *const flat = "@               \n"
                                "################";

FH_TEST(speed_builds_and_fades_in_accel_time)
{
    g_autoptr(Game) game = game_new(flat);
    game_start(game);
    game_play(game, 5, RIGHT);
    g_assert_cmpint(game->body->vx, <, game->rules.run_speed);
    game_play(game, 1, RIGHT);
    assert_equal(game->body->vx, game->rules.run_speed);
    game_play(game, 5, 0);
    g_assert_cmpint(game->body->vx, >, 0);
    game_play(game, 1, 0);
    assert_equal(game->body->vx, 0);
}

FH_TEST(letting_go_jumps_lower_and_each_jump_needs_a_press)
{
    g_autoptr(Game) game = game_new(flat);
    int last = 0;
    for (int held = 1; held <= 16; held += 5) {
        game_start(game);
        game_play(game, held, JUMP);
        int top = game_highest(game, 60, 0);
        g_assert_cmpint(top, <, last);
        g_assert_cmpint(top, >, -52);
        last = top;
    }
    game_start(game);
    assert_equal(game_play(game, 1, JUMP), FH_EVENT_JUMP);
    assert_equal(game_play(game, 200, JUMP), FH_EVENT_LAND);
}

FH_TEST(fall_speed_is_capped_and_falling_out_kills)
{
    g_autoptr(Game) game = game_new_empty(1, 60, 16, 16);
    game_start_at(game, 0, 0);
    game_play(game, 60, 0);
    int y = game->body->y;
    game_play(game, 60, 0);
    assert_equal(game->body->y - y, 24 * 16);
    assert_equal(game_play_until(game, FH_EVENT_DIE, 200, 0), (960 - y - 384) * 60 / 384 + 1);
    assert_at(game, 0, 0);
}

FH_TEST(sides_are_walls_and_the_top_is_open)
{
    g_autoptr(Game) game = game_new("@ \n##");
    game_start(game);
    assert_equal(game_highest(game, 24, RIGHT | JUMP), -52);
    assert_equal(game->body->x, 16);

    game->world.infinite = true;
    game_play(game, 30, RIGHT);
    g_assert_cmpint(game->body->x, >, 32);
}

FH_TEST(coyote_time_lasts_exactly_its_ticks)
{
    g_autoptr(Game) game = game_new("@       \n#\n\n\n\n ");
    for (int late = 0; late < 9; late++) {
        game_start(game);
        while (game->body->flags & FH_BODY_GROUNDED)
            game_play(game, 1, RIGHT);
        game_play(game, late, RIGHT);
        assert_equal(game_play(game, 1, JUMP), late < 6 ? FH_EVENT_JUMP : 0);
    }
}

FH_TEST(jump_buffer_lasts_exactly_its_ticks)
{
    g_autoptr(Game) game = game_new(flat);
    game_start_at(game, 0, -40);
    int landing = game_play_until(game, FH_EVENT_LAND, 60, 0);
    for (int early = 1; early < 9; early++) {
        game_start_at(game, 0, -40);
        game_play(game, landing - early, 0);
        assert_equal(game_play_until(game, FH_EVENT_JUMP, 30, JUMP), early <= 6 ? early + 1 : 0);
    }
}

FH_TEST(air_jumps_are_counted_and_renewed)
{
    g_autoptr(Game) game = game_new(flat);
    game->settings.air_jumps = 2;
    game_start(game);
    for (int round = 0; round < 2; round++) {
        for (int jump = 0; jump < 4; jump++) {
            assert_equal(game_play(game, 24, JUMP), jump < 3 ? FH_EVENT_JUMP : 0);
            game_play(game, 1, 0);
            if (jump < 3)
                assert_equal(game->body->y, -52 * (jump + 1));
        }
        game_play(game, 100, 0);
    }
}

FH_TEST(wall_jump_kicks_away_only_when_allowed)
{
    g_autoptr(Game) game = game_new("   #\n   #\n   #\n   #\n   #\n####");
    for (int allowed = 0; allowed < 2; allowed++) {
        game->settings.wall_jump = allowed;
        game_start_at(game, 32, 0);
        assert_equal(game_play(game, 10, RIGHT | JUMP), allowed ? FH_EVENT_JUMP : 0);
        assert_equal(game->body->x, allowed ? 32 - 21 : 32);
    }
}

FH_TEST(dash_covers_its_distance_level_and_once_in_the_air)
{
    g_autoptr(Game) game = game_new(flat);
    game_start(game);
    assert_equal(game_play(game, 10, DASH), 0);

    game->settings.dash_distance = FH_DECIMAL(3.5);
    game_start_at(game, 0, -100);
    assert_equal(game_play(game, 10, DASH), FH_EVENT_DASH);
    assert_at(game, 56, -100);
    game_play(game, 1, 0);
    assert_equal(game_play(game, 60, DASH), FH_EVENT_LAND);
    game_play(game, 1, 0);
    game_play(game, 30, DASH);
    assert_at(game, 112, 0);
}

FH_TEST(rising_body_is_eased_round_a_corner)
{
    g_autoptr(Game) game = game_new("#  \n"
                                    "   \n"
                                    "   \n"
                                    "###");
    for (int x = 10; x < 16; x++) {
        game_start_at(game, x, 32);
        assert_equal(game_highest(game, 24, JUMP), x < 12 ? 16 : -20);
        assert_equal(game->body->x, x < 12 ? x : 16);
    }
    /* A falling one lands on the corner. */
    game_start_at(game, 15, -40);
    game_play(game, 60, 0);
    assert_at(game, 15, -16);
}

FH_TEST(body_of_one_tile_fits_a_gap_of_one_tile)
{
    g_autoptr(Game) game = game_new(" @ \n# #\n###");
    game_start(game);
    game_play(game, 30, 0);
    assert_at(game, 16, 16);
}

FH_TEST(box_rests_on_a_slope_by_its_corner)
{
    g_autoptr(Game) game = game_new("   \n /#\n###");
    for (int x = 0; x <= 16; x++) {
        game_start_at(game, x, -30);
        game_play(game, 90, 0);
        assert_at(game, x, 16 - x);
    }
}

FH_TEST(steep_slope_is_a_wall_that_cannot_be_stood_on)
{
    g_autoptr(Game) game = game_new_sized("     \n"
                                          "@  J#\n"
                                          "#####",
                                          32, 32);
    game_start(game);
    game_play(game, 90, RIGHT);
    assert_at(game, 81, 31);

    game_start_at(game, 90, -20);
    game_play(game, 90, 0);
    assert_at(game, 81, 31);
}

FH_TEST(body_stays_on_slopes_up_to_45_degrees_and_slides_off_those_from_49)
{
    for (int height = 10; height < 200; height++) {
        if (height > 60 && height < 69)
            continue;
        g_autoptr(Game) game = game_new_sized("  \n /\n##", 60, height);
        game_start_at(game, 30, 0);
        game_play(game, 120, 0);
        if (height <= 60)
            assert_equal(game->body->x, 30);
        else
            g_assert_cmpint(game->body->x, <, 10);
    }
}

FH_TEST(sloped_ceiling_stops_a_jump)
{
    g_autoptr(Game) game = game_new(" 7#\n"
                                    "   \n"
                                    "   \n"
                                    "###");
    game_start_at(game, 8, 32);
    assert_equal(game_highest(game, 60, JUMP), 8);
    assert_at(game, 8, 32);
}

FH_TEST(half_tile_is_stood_on_and_is_too_high_to_walk_up)
{
    g_autoptr(Game) game = game_new("@ _\n###");
    game_start(game);
    game_play(game, 30, RIGHT);
    assert_at(game, 16, 0);
    game_play(game, 90, RIGHT | JUMP);
    assert_at(game, 32, -8);
}

FH_TEST(stacked_ledges_are_dropped_through_one_at_a_time)
{
    g_autoptr(Game) game = game_new("@\n=\n=\n#");
    game_start(game);
    assert_equal(game_play(game, 60, DOWN | JUMP), FH_EVENT_LAND);
    assert_at(game, 0, 16);
}

FH_TEST(one_way_slope_is_walked_up_dropped_through_and_passed_from_behind)
{
    g_autoptr(Game) game = game_new("   r==\n"
                                    "@ r   \n"
                                    "######");
    game->settings.accel_time = 0;
    game_start(game);
    assert_equal(game_play(game, 60, RIGHT), 0);
    assert_at(game, 80, -16);

    game_start_at(game, 40, -30);
    game_play(game, 60, 0);
    assert_at(game, 40, -8);
    game_play(game, 60, DOWN | JUMP);
    assert_at(game, 40, 16);
    assert_equal(game_highest(game, 60, LEFT), 16);
}

static const char *const tower = "   \n"
                                 "#H#\n"
                                 " + \n"
                                 " H \n"
                                 "###";

FH_TEST(ladder_is_climbed_stood_on_and_descended)
{
    g_autoptr(Game) game = game_new(tower);
    game_start_at(game, 16, 48);
    game_play(game, 10, UP);
    game_play(game, 60, 0);
    assert_at(game, 16, 32);
    game_play(game, 60, UP);
    game_play(game, 60, 0);
    assert_at(game, 16, 0);
    g_assert_true(game->body->flags & FH_BODY_GROUNDED);
    game_play(game, 60, DOWN);
    assert_at(game, 16, 48);
    assert_equal(game->body->flags, FH_BODY_GROUNDED);
}

FH_TEST(climber_is_lined_up_with_a_narrow_shaft)
{
    g_autoptr(Game) game = game_new(tower);
    for (int x = 6; x <= 26; x++) {
        game_start_at(game, x, 48);
        game_play(game, 90, UP);
        assert_at(game, 16, 0);
        game_start_at(game, x, 0);
        game_play(game, 90, DOWN);
        assert_at(game, 16, 48);
    }
}

FH_TEST(ladder_is_left_by_jumping_or_sideways)
{
    g_autoptr(Game) game = game_new("H  \nH  \nH  \n###");
    game_start_at(game, 0, 32);
    game_play(game, 10, UP);
    assert_equal(game_highest(game, 24, JUMP | UP), 16 - 52);

    game_start_at(game, 0, 32);
    game_play(game, 10, UP);
    assert_equal(game_play(game, 60, RIGHT), FH_EVENT_LAND);
    assert_at(game, 32, 32);
}

FH_TEST(whichever_of_hazard_and_exit_comes_first_counts_at_any_speed)
{
    static const char *const levels[] = {"@    ^ >            \n####################",
                                         "@    > ^            \n####################"};
    for (int i = 0; i < 2; i++) {
        g_autoptr(Game) game = game_new(levels[i]);
        game->settings.run_speed = FH_DECIMAL(1000);
        game->settings.accel_time = 0;
        game_start(game);
        assert_equal(game_play(game, 1, RIGHT), i ? FH_EVENT_EXIT : FH_EVENT_DIE);
        assert_at(game, i ? 65 : 0, 0);
    }
}
