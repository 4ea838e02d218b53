/* The state as a flat buffer: its size, its bytes, carrying it over edits, and reading it. */
#include "checks.h"
#include "random-game.h"

static void assert_state(Game *game, const FhState *expected)
{
    g_assert_cmpmem(game->state, game->state_size, expected, game->state_size);
}

static void carry(Game *to, Game *from)
{
    game_start(to);
    fh_state_carry(&to->world, &to->rules, to->state, &from->world, &from->rules, from->state);
}

FH_TEST(world_pays_only_for_what_it_has)
{
    g_autoptr(Game) game = game_new("@ E S\n#####");
    game_start(game);
    assert_equal(game->state_size, 32);
    assert_equal(fh_clock_period(&game->world, &game->rules), 1);
    for (int i = 0; i < 3200; i++)
        game_add(game, FH_CLASS_PICKUP, (FhBox){i, 0, 4, 4});
    game_start(game);
    assert_equal(game->state_size, 32 + 400);
    assert_equal(fh_state_layout(&game->world, &game->rules).record.size, 400);
}

FH_TEST(different_ways_to_one_place_give_the_same_bytes)
{
    g_autoptr(Game) game = game_new("@    \n#####");
    game->settings.air_jumps = 1;
    game->settings.dash_distance = FH_DECIMAL(1);
    game_start_at(game, 64, 0);
    g_autofree FhState *expected = g_memdup2(game->state, game->state_size);

    game_start(game);
    game_play(game, 7, JUMP | RIGHT);
    game_play(game, 3, DASH);
    game_play(game, 100, JUMP | RIGHT);
    for (int tick = 0; tick < 10; tick++) {
        game_play(game, 1, RIGHT);
        assert_state(game, expected);
    }
}

FH_TEST(start_and_carry_write_every_byte)
{
    for (uint64_t seed = 0; seed < 90; seed++) {
        Random random = {seed};
        g_autoptr(Game) game = random_game(&random, (FhMovement)(seed % 3), true, true);
        FhState *dirty = memset(game_allocate(game, game->state_size), 0xa5, game->state_size);
        fh_start(&game->world, &game->rules, game->state);
        fh_start(&game->world, &game->rules, dirty);
        assert_state(game, dirty);

        /* A platform may sweep through a block, which a carry would then move out. */
        for (uint32_t i = 0; i < game->world.entity_count; i++)
            game->entities[i].role = FH_ROLE_ONE_WAY;
        game_start(game);
        FhInput keys = 0;
        for (int tick = 0; tick < 100 && !(game->body->flags & FH_BODY_STUCK); tick++)
            game_play(game, 1, keys = random_input(&random, keys));
        memset(dirty, 0xa5, game->state_size);
        fh_state_carry(&game->world, &game->rules, dirty, &game->world, &game->rules, game->state);
        assert_state(game, dirty);
    }
}

FH_TEST(carry_matches_entities_by_id)
{
    g_autoptr(Game) old = game_new("@ koC$   D\n##########");
    game_start(old);
    game_play(old, 45, RIGHT);

    g_autoptr(Game) game = game_new("\n##########");
    game_add(game, FH_CLASS_PICKUP, (FhBox){128, 0, 16, 16})->id = 99;
    for (uint32_t i = old->world.entity_count; i-- > 0;)
        *game_add(game, FH_CLASS_SPAWN, (FhBox){0}) = old->entities[i];
    carry(game, old);

    g_assert_cmpmem(game->body, sizeof(FhBody), old->body, sizeof(FhBody));
    g_assert_false(game_pose(game, &game->entities[0]).gone);
    g_assert_true(game_pose(game, &game->entities[4]).gone);
    g_assert_true(game_pose(game, game_entity(game, FH_CLASS_DOOR)).active);
    g_assert_true(game_pose(game, game_entity(game, FH_CLASS_CHECKPOINT)).active);
    FhEntity *block = game_entity(game, FH_CLASS_BLOCK);
    assert_point(game_pose(game, block).box, old->body->x + 16, 0);

    /* What was edited starts afresh. */
    block->box.x = 16;
    game_entity(game, FH_CLASS_KEY)->box.y = -50;
    carry(game, old);
    assert_point(game_pose(game, block).box, 16, 0);
    g_assert_false(game_pose(game, game_entity(game, FH_CLASS_DOOR)).active);
}

FH_TEST(carry_follows_a_change_of_movement_or_size)
{
    g_autoptr(Game) old = game_new("\n@    \n#####");
    g_autoptr(Game) game = game_new("\n@    \n#####");
    game_start_at(old, 27, 16);
    game->settings.body_width = 8;
    game->settings.body_height = 30;
    carry(game, old);
    assert_at(game, 31, 2);
    game->settings.movement = FH_MOVEMENT_GRID;
    carry(game, old);
    assert_at(game, 32, 16);
}

static void assert_finds_those_in(Game *game, FhBox view)
{
    int32_t found[64];
    uint64_t listed = 0, expected = 0;
    size_t count = fh_entities_in(&game->world, &game->rules, game->state, view, found, 64);
    for (size_t i = 0; i < count; i++)
        listed += (uint64_t)1 << found[i];
    for (uint32_t i = 0; i < game->world.entity_count; i++) {
        FhPose pose = game_pose(game, &game->entities[i]);
        expected |= (uint64_t)(!pose.gone && fh_boxes_overlap(pose.box, view)) << i;
    }
    g_assert_cmphex(listed, ==, expected);
    assert_equal(fh_entities_in(&game->world, &game->rules, game->state, view, NULL, 0), count);
}

FH_TEST(entities_in_a_box_are_those_whose_poses_meet_it)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        Random random = {seed};
        g_autoptr(Game) game = random_game(&random, (FhMovement)(seed % 3), true, true);
        game_play(game, 20, RIGHT);
        FhBox all = game->world.bounds;
        assert_finds_those_in(game,
                              (FhBox){all.x + all.width / 4, all.y, all.width / 3, all.height / 2});
        for (int32_t x = -9; x < all.width + 9; x += 3)
            assert_finds_those_in(game, (FhBox){all.x + x, all.y, 1, all.height});
        for (int32_t y = -9; y < all.height + 9; y += 3)
            assert_finds_those_in(game, (FhBox){all.x, all.y + y, all.width, 1});
    }
}

FH_TEST(probe_shows_nodes_cells_and_contact)
{
    g_autoptr(Game) game = game_new("     \n"
                                    "   # \n"
                                    "     ");
    game->settings.movement = FH_MOVEMENT_TOPDOWN;
    game->settings.body_height = 40;
    game->settings.accel_time = 0;
    game->settings.run_speed = FH_DECIMAL(150);
    game_start_at(game, 4, 4);
    FhProbe probe;
    fh_step_probed(&game->world, &game->rules, game->state, RIGHT, &probe);

    assert_equal(probe.node_count, 3);
    for (int i = 0; i < 3; i++) {
        assert_point(probe.nodes[i].at, 19, ((int[]){4, 24, 43})[i]);
        assert_equal(probe.nodes[i].wanted, 40);
        assert_equal(probe.nodes[i].allowed, i == 1 ? 28 : 40);
    }
    assert_equal(probe.cell_count, 9);
    assert_equal(probe.contact_count, 1);
    assert_point(probe.contacts[0].box, 48, 4);
}

FH_TEST(events_and_classes_have_their_names)
{
    g_assert_cmpstr(fh_event_name(FH_EVENT_JUMP), ==, "jump");
    g_assert_cmpstr(fh_event_name(FH_EVENT_SOLVED), ==, "solved");
    g_assert_cmpstr(fh_event_name(FH_EVENT_EJECT), ==, "eject");
    g_assert_null(fh_event_name(FH_EVENT_JUMP | FH_EVENT_LAND));
    g_assert_cmpstr(fh_class_name(FH_CLASS_CHAMBER), ==, "chamber");
    g_assert_null(fh_class_name(FH_CLASS_COUNT));
}
