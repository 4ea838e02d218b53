/* Each class of entity, off a grid. */
#include "checks.h"

static FhPose pose_of(Game *game, FhClass kind)
{
    return game_pose(game, game_entity(game, kind));
}

FH_TEST(spawn_puts_the_bottom_centre_on_its_own)
{
    g_autoptr(Game) game = game_new_empty(10, 10, 16, 16);
    FhEntity *spawn = game_add(game, FH_CLASS_SPAWN, (FhBox){40, 30, 20, 34});
    game->settings.body_width = 12;
    game->settings.body_height = 24;
    game_start(game);
    assert_at(game, 44, 40);
    spawn->box = (FhBox){80, 96, 0, 0};
    game_start(game);
    assert_at(game, 74, 72);
}

FH_TEST(with_no_spawn_play_starts_on_the_first_safe_ground)
{
    g_autoptr(Game) game = game_new("#    \n"
                                    "#    \n"
                                    "# ^  \n"
                                    "# #=#");
    game_start(game);
    assert_at(game, 48, 32);
    g_assert_true(game_play_until(game, FH_EVENT_DIE, 60, LEFT));
    assert_at(game, 48, 32);

    g_autoptr(Game) empty = game_new_empty(4, 4, 16, 16);
    game_start(empty);
    g_assert_false(fh_first_standing_place(&empty->world, &empty->rules, &(FhVec){0}));
}

FH_TEST(the_first_standing_place_is_found_past_empty_chunks)
{
    for (int column = 0; column < 20; column++) {
        g_autoptr(Game) game = game_new_empty(20, 9, 16, 16);
        game_paint(game, column, 6, '#');
        game_store_cells(game, STORE_DIRECTORY, 1, 2);
        game->settings.body_width = 20;
        game_start_at(game, 0, 0);
        FhVec place = {0};
        g_assert_true(fh_first_standing_place(&game->world, &game->rules, &place));
        g_assert_cmpint(place.x, ==, MAX(column - 1, 0) * 16);
        g_assert_cmpint(place.y, ==, 80);
    }
}

FH_TEST(fast_body_collects_all_that_it_passes_and_stops_at_the_exit)
{
    g_autoptr(Game) game = game_new("@ o k C E o         \n"
                                    "####################");
    game->settings.run_speed = FH_DECIMAL(1000);
    game->settings.accel_time = 0;
    game_start(game);
    FhProbe probe;
    assert_equal(fh_step_probed(&game->world, &game->rules, game->state, RIGHT, &probe),
                 FH_EVENT_PICKUP | FH_EVENT_KEY | FH_EVENT_CHECKPOINT | FH_EVENT_EXIT);
    g_assert_cmpmem(probe.touched, probe.touched_count * 4, ((int32_t[]){1, 2, 3, 4}), 16);
    assert_equal(fh_current_exit(&game->world, &game->rules, game->state), 4);
    g_assert_true(pose_of(game, FH_CLASS_PICKUP).gone);
    g_assert_false(game_pose(game, &game->entities[5]).gone);

    assert_equal(game_play(game, 10, RIGHT), 0);
    assert_at(game, 113, 0);
    fh_place_body(&game->world, &game->rules, game->state, 144, 0);
    assert_equal(game_play(game, 1, RIGHT), FH_EVENT_PICKUP);
}

FH_TEST(death_returns_to_the_last_checkpoint)
{
    g_autoptr(Game) game = game_new("@ CC  ^\n#######");
    game_start(game);
    g_assert_true(game_play_until(game, FH_EVENT_DIE, 60, RIGHT));
    assert_at(game, 48, 0);
    assert_equal(fh_current_checkpoint(&game->world, &game->rules, game->state), 2);

    fh_place_body(&game->world, &game->rules, game->state, 40, 0);
    assert_equal(game_play(game, 10, 0), 0);
}

FH_TEST(key_opens_only_its_own_doors)
{
    g_autoptr(Game) game = game_new("k @ D D \n########");
    game->entities[3].lock = 7;
    game_start(game);
    game_play(game, 60, RIGHT);
    assert_at(game, 48, 0);
    assert_equal(game_play(game, 60, LEFT), FH_EVENT_KEY);
    game_play(game, 90, RIGHT);
    assert_at(game, 80, 0);
    g_assert_true(pose_of(game, FH_CLASS_DOOR).active);
}

FH_TEST(plate_holds_a_door_which_never_shuts_on_the_body)
{
    g_autoptr(Game) game = game_new("@pD  \n#####");
    game->settings.accel_time = 0;
    game_start(game);
    g_assert_false(pose_of(game, FH_CLASS_DOOR).active);
    game_play(game, 16, RIGHT);
    assert_equal(game_play(game, 30, 0), 0);
    assert_at(game, 34, 0);
    g_assert_false(pose_of(game, FH_CLASS_PLATE).active);
    g_assert_true(pose_of(game, FH_CLASS_DOOR).active);

    game_play(game, 30, RIGHT);
    game_play(game, 30, LEFT);
    assert_at(game, 48, 0);
}

FH_TEST(block_falls_into_a_hole_of_its_own_size_and_presses_a_plate)
{
    g_autoptr(Game) game = game_new("@ $   D \n"
                                    "####p###\n"
                                    "########");
    game_start(game);
    g_assert_true(game_play(game, 120, RIGHT) & FH_EVENT_PUSH);
    assert_point(pose_of(game, FH_CLASS_BLOCK).box, 64, 16);
    assert_at(game, 112, 0);
}

FH_TEST(blocks_are_pushed_one_at_a_time_and_can_be_lost)
{
    g_autoptr(Game) game = game_new("@$ $  \n######");
    game_start(game);
    game_play(game, 120, RIGHT);
    assert_at(game, 16, 0);
    assert_point(game_pose(game, &game->entities[2]).box, 48, 0);

    game_paint(game, 3, 1, ' ');
    game_play(game, 60, 0);
    g_assert_true(game_pose(game, &game->entities[2]).gone);
}

FH_TEST(spring_throws_the_body_its_height_however_it_arrives)
{
    g_autoptr(Game) game = game_new("@ S\n###");
    for (int tiles = 1; tiles < 40; tiles += 3) {
        game_entity(game, FH_CLASS_SPRING)->height = tiles * FH_DECIMAL_ONE;
        game_start(game);
        g_assert_true(game_play_until(game, FH_EVENT_SPRING, 60, RIGHT));
        while (game->body->vy < 0)
            game_play(game, 1, 0);
        assert_equal(game->body->y, -16 * tiles);

        game_start_at(game, 32, -500);
        g_assert_true(game_play_until(game, FH_EVENT_SPRING, 200, 0));
        assert_equal(game_highest(game, 200, 0), -16 - 16 * tiles);
    }
}

/* The least and greatest x of the first walker in 20 seconds. */
static FhVec patrol_range(Game *game)
{
    FhVec range = {INT32_MAX, INT32_MIN};
    game_start_at(game, 0, -16);
    for (int tick = 0; tick < 1200; tick++) {
        game_play(game, 1, 0);
        int x = pose_of(game, FH_CLASS_WALKER).box.x;
        range = (FhVec){MIN(range.x, x), MAX(range.y, x)};
    }
    return range;
}

FH_TEST(walker_turns_at_walls_and_ledges_but_not_on_slopes)
{
    g_autoptr(Game) game = game_new("#       \n"
                                    "# w/\\   \n"
                                    "####### \n"
                                    "########");
    assert_point(patrol_range(game), 16, 96);
    game_set_path(game, game_entity(game, FH_CLASS_WALKER), 20, 0);
    assert_point(patrol_range(game), 32, 52);
}

FH_TEST(walker_kills_only_as_a_hazard_and_at_any_speed)
{
    for (int variant = 0; variant < 8; variant++) {
        g_autoptr(Game) game = game_new("w  @                \n"
                                        "####################");
        FhEntity *walker = game_entity(game, FH_CLASS_WALKER);
        walker->role = variant & 1 ? FH_ROLE_HAZARD : FH_ROLE_NONE;
        walker->speed = variant & 2 ? FH_DECIMAL(1000) : FH_DECIMAL(4);
        if (variant & 4)
            game_set_path(game, walker, 267, 0);
        game_start(game);
        int tick = game_play_until(game, FH_EVENT_DIE, 100, 0);
        assert_equal(tick, !(variant & 1) ? 0 : variant & 2 ? 1 : 31);
        assert_at(game, 48, 0);
    }
}

static Game *platform_game(const char *picture, int dx, int dy, FhRole role)
{
    Game *game = game_new(picture);
    FhEntity *platform = game_entity(game, FH_CLASS_PLATFORM);
    platform->role = role;
    game_set_path(game, platform, dx, dy);
    game_start(game);
    return game;
}

FH_TEST(platform_goes_to_and_fro_on_a_clock_that_wraps)
{
    g_autoptr(Game) game = platform_game("P    @\n     #", 64, 0, FH_ROLE_ONE_WAY);
    g_autofree FhState *start = g_memdup2(game->state, game->state_size);
    assert_equal(fh_clock_period(&game->world, &game->rules), 240);
    game_play(game, 60, 0);
    assert_point(pose_of(game, FH_CLASS_PLATFORM).box, 32, 0);
    game_play(game, 90, 0);
    assert_point(pose_of(game, FH_CLASS_PLATFORM).box, 48, 0);
    assert_equal(pose_of(game, FH_CLASS_PLATFORM).facing, FH_LEFT);
    game_play(game, 90, 0);
    g_assert_cmpmem(start, game->state_size, game->state, game->state_size);
}

FH_TEST(platform_carries_a_stack_exactly_in_every_direction_at_any_speed)
{
    for (int variant = 0; variant < 9 * 2 * 3; variant++) {
        g_autoptr(Game) game = game_new_empty(40, 40, 16, 16);
        game_add(game, FH_CLASS_BLOCK, (FhBox){300, 284, 16, 16});
        game_add(game, FH_CLASS_BLOCK, (FhBox){317, 284, 16, 16});
        FhEntity *platform = game_add(game, FH_CLASS_PLATFORM, (FhBox){300, 300, 48, 4});
        game_set_path(game, platform, (variant % 3 - 1) * 200, (variant / 3 % 3 - 1) * 170);
        platform->role = variant / 9 % 2 ? FH_ROLE_ONE_WAY : FH_ROLE_SOLID;
        platform->speed =
            (FhDecimal[]){FH_DECIMAL(1.7), FH_DECIMAL(30), FH_DECIMAL(400)}[variant / 18];
        game_start_at(game, 303, 268);

        for (int tick = 0; tick < 100; tick++) {
            assert_equal(game_play(game, 1, 0), 0);
            FhBox at = game_pose(game, platform).box;
            assert_at(game, at.x + 3, at.y - 32);
            assert_point(game_pose(game, &game->entities[0]).box, at.x, at.y - 16);
            assert_point(game_pose(game, &game->entities[1]).box, at.x + 17, at.y - 16);
        }
    }
}

FH_TEST(platform_pushes_and_then_squeezes)
{
    g_autoptr(Game) game = platform_game("P @  #\n######", 80, 0, FH_ROLE_NONE);
    assert_equal(game_play(game, 90, 0), 0);
    assert_at(game, 64, 0);
    assert_equal(game_play(game, 1, 0), FH_EVENT_DIE);

    g_autoptr(Game) chain = platform_game("P$ @ #\n######", 80, 0, FH_ROLE_NONE);
    assert_equal(game_play(chain, 60, 0), 0);
    assert_at(chain, 64, 0);
    assert_equal(game_play(chain, 1, 0), FH_EVENT_DIE);
}

FH_TEST(only_a_solid_lift_squeezes_against_a_ceiling)
{
    g_autoptr(Game) solid = platform_game("#\n \n@\nP\n#", 0, -32, FH_ROLE_SOLID);
    assert_equal(game_play_until(solid, FH_EVENT_DIE, 60, 0), 31);
    g_autoptr(Game) ledge = platform_game("#\n \n@\nP\n#", 0, -32, FH_ROLE_ONE_WAY);
    assert_equal(game_play_until(ledge, FH_EVENT_DIE, 200, 0), 0);
}

FH_TEST(wall_scrapes_a_rider_off_unharmed)
{
    g_autoptr(Game) game = platform_game("@ #  \nP    \n     \n#####", 64, 0, FH_ROLE_NONE);
    assert_equal(game_play(game, 120, 0), FH_EVENT_LAND);
    assert_at(game, 16, 32);
}

FH_TEST(sinking_ledge_can_be_dropped_through)
{
    g_autoptr(Game) game = game_new_empty(1, 60, 16, 16);
    FhEntity *platform = game_add(game, FH_CLASS_PLATFORM, (FhBox){0, 16, 16, 4});
    platform->role = FH_ROLE_ONE_WAY;
    platform->speed = FH_DECIMAL(8);
    game_set_path(game, platform, 0, 900);
    game_start_at(game, 0, 0);
    game_play(game, 5, 0);
    assert_equal(game_play(game, 60, DOWN | JUMP), 0);
    g_assert_cmpint(game->body->y, >, game_pose(game, platform).box.y);
}

FH_TEST(chamber_changes_when_the_centre_crosses)
{
    g_autoptr(Game) game = game_new("@       \n########");
    game_add(game, FH_CLASS_CHAMBER, (FhBox){0, 0, 64, 32});
    game_add(game, FH_CLASS_CHAMBER, (FhBox){64, 0, 64, 32});
    game->settings.accel_time = 0;
    game_start(game);
    assert_equal(fh_current_chamber(&game->world, &game->rules, game->state), 1);
    assert_equal(game_play_until(game, FH_EVENT_CHAMBER, 60, RIGHT), 27);
    /* A jump out of its top is no change. */
    assert_equal(game_play(game, 20, JUMP), FH_EVENT_JUMP);
    assert_equal(fh_current_chamber(&game->world, &game->rules, game->state), 2);
}
