#include "checks.h"

static Game *grid(const char *picture)
{
    Game *game = game_new(picture);
    game->settings.movement = FH_MOVEMENT_GRID;
    game_start(game);
    return game;
}

static FhPose body_pose(Game *game)
{
    return fh_body_pose(&game->world, &game->rules, game->state);
}

FH_TEST(held_key_chains_steps_without_a_pause)
{
    g_autoptr(Game) game = grid("@   ");
    for (int tick = 1; tick <= 48; tick++) {
        assert_equal(game_play(game, 1, RIGHT), tick % 24 == 1 ? FH_EVENT_STEP : 0);
        assert_at(game, tick * 16 / 24, 0);
    }
}

FH_TEST(begun_step_ends_and_holds_both_cells_until_then)
{
    g_autoptr(Game) game = grid(" @");
    game_play(game, 1, LEFT);
    for (int tick = 1; tick < 24; tick++) {
        FhPose pose = body_pose(game);
        assert_equal(pose.held_count, 2);
        assert_point(pose.held[0], 1, 0);
        assert_point(pose.held[1], 0, 0);
        game_play(game, 1, RIGHT);
    }
    assert_at(game, 0, 0);
    assert_equal(body_pose(game).held_count, 1);
}

FH_TEST(down_wins_then_up_then_right_then_left)
{
    static const FhInput keys[] = {DOWN | UP | RIGHT | LEFT, UP | RIGHT | LEFT, RIGHT | LEFT, LEFT};
    static const FhVec ends[] = {{16, 32}, {16, 0}, {32, 16}, {0, 16}};
    for (int i = 0; i < 4; i++) {
        g_autoptr(Game) game = grid("   \n @ \n   ");
        game_play(game, 24, keys[i]);
        assert_at(game, ends[i].x, ends[i].y);
    }
}

FH_TEST(blocked_body_still_turns_and_feet_take_turns)
{
    g_autoptr(Game) game = grid("@  \n_  ");
    assert_equal(game_play(game, 30, UP), 0);
    assert_equal(body_pose(game).facing, FH_UP);
    assert_equal(game_play(game, 30, DOWN), 0);

    game_play(game, 6, RIGHT);
    for (int quarter = 1; quarter <= 4; quarter++) {
        assert_equal(body_pose(game).walk_phase, quarter % 4);
        game_play(game, 12, RIGHT);
    }
}

FH_TEST(pusher_and_block_move_together_and_solve_on_arrival)
{
    g_autoptr(Game) game = grid("@$ .#");
    const FhEntity *block = game_entity(game, FH_CLASS_BLOCK);
    FhTally tally = {0};
    for (int tick = 1; tick <= 48; tick++) {
        FhEvents events = game_play(game, 1, RIGHT);
        fh_tally_add(&tally, events);
        assert_equal(events & FH_EVENT_SOLVED, tick == 48 ? FH_EVENT_SOLVED : 0);
        assert_equal(game_pose(game, block).box.x, game->body->x + 16);
        assert_equal(game_pose(game, block).held_count, 1);
    }
    g_assert_true(game_pose(game, block).active);
    assert_equal(tally.moves, 2);
    assert_equal(tally.pushes, 2);
}

FH_TEST(block_needs_a_free_cell_behind_it)
{
    static const char *const levels[] = {"@$#", "@$$ ", "@$D ", "@$"};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(Game) game = grid(levels[i]);
        assert_equal(game_play(game, 48, RIGHT), 0);
        assert_at(game, 0, 0);
    }
}

FH_TEST(lower_id_takes_a_cell_that_two_walkers_want)
{
    for (uint32_t first = 0; first < 2; first++) {
        g_autoptr(Game) game = grid("w w#@");
        game->entities[1].facing = FH_LEFT;
        game->entities[first].id = 5;
        game->entities[1 - first].id = 9;
        game_start(game);
        game_play(game, 24, 0);
        assert_equal(game_pose(game, &game->entities[0]).box.x, first ? 0 : 16);
        assert_equal(game_pose(game, &game->entities[1]).box.x, first ? 16 : 32);
    }
}

FH_TEST(cell_is_freed_only_when_the_step_from_it_ends)
{
    g_autoptr(Game) game = grid("@w  ");
    assert_equal(game_play_until(game, FH_EVENT_STEP, 60, RIGHT), 25);
}

FH_TEST(walker_follows_its_path_at_its_speed)
{
    g_autoptr(Game) game = grid("w  \n   \n@  ");
    FhEntity *walker = game_entity(game, FH_CLASS_WALKER);
    walker->path = (FhVec[]){{8, 8}, {40, 8}, {40, 24}};
    walker->path_count = 3;
    walker->speed = FH_DECIMAL(6);
    game_start(game);
    static const FhVec cells[] = {{1, 0}, {2, 0}, {2, 1}, {2, 0}, {1, 0}, {0, 0}, {1, 0}};
    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        game_play(game, 10, 0);
        assert_point(game_pose(game, walker).box, cells[i].x * 16, cells[i].y * 16);
    }
}

FH_TEST(hazardous_walker_kills_by_bumping)
{
    g_autoptr(Game) game = grid("w @");
    game_entity(game, FH_CLASS_WALKER)->role = FH_ROLE_HAZARD;
    game_start(game);
    assert_equal(game_play_until(game, FH_EVENT_DIE, 60, 0), 25);
}

FH_TEST(keys_plates_doors_chambers_and_exits_work_by_cell)
{
    g_autoptr(Game) game = grid("@kDpD E");
    game->entities[3].lock = game->entities[4].lock = 1;
    /* Boxes that spill into their neighbours still mean one cell. */
    game->entities[2].box = (FhBox){29, -2, 21, 19};
    game_add(game, FH_CLASS_CHAMBER, (FhBox){80, 0, 32, 16});
    game_start(game);
    assert_equal(game_play_until(game, FH_EVENT_KEY, 200, RIGHT), 24);
    assert_equal(game_play_until(game, FH_EVENT_CHAMBER, 200, RIGHT), 84);
    assert_equal(game_play_until(game, FH_EVENT_EXIT, 200, RIGHT), 36);
    g_assert_false(game_pose(game, &game->entities[4]).active);
}

FH_TEST(entities_placed_in_one_cell_are_parted)
{
    g_autoptr(Game) game = grid("$  ");
    game_add(game, FH_CLASS_BLOCK, (FhBox){2, 1, 16, 16});
    game_start_at(game, 0, 0);
    assert_point(game_pose(game, &game->entities[0]).box, 0, 0);
    assert_point(game_pose(game, &game->entities[1]).box, 16, 0);
    assert_at(game, 32, 0);
}
