/* Each level needs one mechanic: it is finished with it, and is not without it. */
#include "checking.h"
#include "fh-test.h"

#define assert_exit(game, status) g_assert_cmpint(exit_status(game), ==, FH_TARGET_##status)

static Game *top_down(const char *picture)
{
    Game *game = game_new(picture);
    game->settings.movement = FH_MOVEMENT_TOPDOWN;
    return game;
}

FH_TEST(a_jump_is_exactly_as_high_as_its_setting)
{
    static const int sizes[] = {8, 16, 24, 64};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(Game) game = game_new_sized("      E\n"
                                              "    ###\n"
                                              "    ###\n"
                                              "@   ###\n"
                                              "#######",
                                              sizes[i], sizes[i]);
        game->settings.jump_height = FH_DECIMAL(3);
        assert_exit(game, REACHED);
        game->settings.jump_height -= FH_DECIMAL_ONE / sizes[i];
        assert_exit(game, NOT_FOUND);
    }
}

FH_TEST(slopes)
{
    g_autoptr(Game) game = game_new("      E\n"
                                    "   ab##\n"
                                    "@ /####\n"
                                    "#######");
    game->settings.jump_height = 0;
    assert_exit(game, REACHED);
    game_paint(game, 2, 2, 'J');
    assert_exit(game, NOT_FOUND);
}

FH_TEST(one_ways_up_and_down)
{
    g_autoptr(Game) game = game_new("#o  #\n"
                                    "#===#\n"
                                    "#@  #\n"
                                    "##=##\n"
                                    "#  E#\n"
                                    "#####");
    g_autoptr(FhReport) report = check_game(game);
    g_assert_cmpint(target_of(report, FH_CLASS_PICKUP)->status, ==, FH_TARGET_REACHED);
    g_assert_cmpint(target_of(report, FH_CLASS_EXIT)->status, ==, FH_TARGET_REACHED);
    game_paint(game, 2, 3, '-');
    assert_exit(game, IMPOSSIBLE);
}

FH_TEST(ladders_and_springs)
{
    g_autoptr(Game) game = game_new("     E\n"
                                    "  H###\n"
                                    "  H###\n"
                                    "  H###\n"
                                    "  H###\n"
                                    "@ H###\n"
                                    "######");
    assert_exit(game, REACHED);
    for (int row = 1; row <= 5; row++)
        game_paint(game, 2, row, ' ');
    assert_exit(game, NOT_FOUND);
    game_add(game, FH_CLASS_SPRING, (FhBox){32, 80, 16, 16});
    assert_exit(game, REACHED);
}

FH_TEST(air_jumps_and_wall_jumps)
{
    g_autoptr(Game) game = game_new("######\n"
                                    "#    E\n"
                                    "#  ###\n"
                                    "#  ###\n"
                                    "#  ###\n"
                                    "#  ###\n"
                                    "#  ###\n"
                                    "#@ ###\n"
                                    "######");
    assert_exit(game, NOT_FOUND);
    game->settings.air_jumps = 1;
    assert_exit(game, REACHED);
    game->settings.air_jumps = 0;
    game->settings.wall_jump = 1;
    assert_exit(game, REACHED);
}

FH_TEST(a_dash_crosses_hazards)
{
    g_autoptr(Game) game = game_new("@              E\n"
                                    "###^^^^^^^^^^###");
    assert_exit(game, NOT_FOUND);
    game->settings.dash_distance = FH_DECIMAL(4);
    assert_exit(game, REACHED);
}

FH_TEST(a_hard_jump_is_made_again_with_the_key)
{
    g_autoptr(Game) game = game_new("###\n"
                                    "ED @        k\n"
                                    "####        #");
    game->settings.run_speed = FH_DECIMAL(8);
    assert_exit(game, REACHED);
    game_entity(game, FH_CLASS_KEY)->lock = 7;
    assert_exit(game, IMPOSSIBLE);
}

FH_TEST(a_key_behind_its_own_door)
{
    g_autoptr(Game) game = top_down("@ D k E");
    assert_exit(game, IMPOSSIBLE);
}

FH_TEST(many_keys_in_any_order)
{
    g_autoptr(Game) game = top_down("k k k k k ##########\n"
                                    "    @     DDDDDDDDDE\n"
                                    "k k k k   ##########");
    for (guint32 i = 0, keys = 0, doors = 0; i < game->world.entity_count; i++) {
        FhEntity *entity = &game->entities[i];
        entity->lock = entity->kind == FH_CLASS_KEY    ? keys++
                       : entity->kind == FH_CLASS_DOOR ? doors++
                                                       : 0;
    }
    assert_exit(game, REACHED);
}

FH_TEST(a_block_holds_a_plate)
{
    g_autoptr(Game) game = top_down("       ###\n"
                                    " @ $   D E\n"
                                    "       ###\n"
                                    "    p  ###");
    assert_exit(game, REACHED);
    game_entity(game, FH_CLASS_BLOCK)->kind = FH_CLASS_PICKUP;
    assert_exit(game, NOT_FOUND);
}

FH_TEST(a_block_is_a_step)
{
    g_autoptr(Game) game = game_new("             E\n"
                                    "            ##\n"
                                    "            ##\n"
                                    "^           ##\n"
                                    "^@$         ##\n"
                                    "##############");
    assert_exit(game, REACHED);
    game_entity(game, FH_CLASS_BLOCK)->kind = FH_CLASS_PICKUP;
    assert_exit(game, NOT_FOUND);
}

FH_TEST(goals_off_a_grid)
{
    g_autoptr(Game) game = top_down("      \n"
                                    "@ $  .\n"
                                    "  $   \n"
                                    "   .  ");
    g_autoptr(FhReport) report = check_game(game);
    g_assert_cmpint(target_of(report, FH_CLASS_GOAL)->status, ==, FH_TARGET_REACHED);
}

FH_TEST(waits_for_two_platforms_to_meet)
{
    g_autoptr(Game) game = game_new("########################\n"
                                    "@                      E\n"
                                    "##P                  P##");
    game->settings.jump_height = 0;
    game_set_path(game, &game->entities[2], 9 * 16, 0);
    game_set_path(game, &game->entities[3], -9 * 16, 0);
    game->entities[3].speed = FH_DECIMAL(2.5);
    game->entities[2].box.width = 32;
    assert_exit(game, REACHED);
    game_set_path(game, &game->entities[3], -2 * 16, 0);
    assert_exit(game, NOT_FOUND);
}

FH_TEST(waits_for_platforms_that_drift_slowly_into_step)
{
    g_autoptr(Game) game = game_new("########################\n"
                                    "@                      E\n"
                                    "##P       P          ###");
    game->settings.jump_height = 0;
    game_set_path(game, &game->entities[2], 7 * 16, 0);
    game_set_path(game, &game->entities[3], 10 * 16, 0);
    game->entities[2].speed = FH_DECIMAL(3.5);
    game->entities[3].speed = FH_DECIMAL(4.96);
    g_autoptr(FhReport) report = check_game(game);
    const FhTarget *exit = target_of(report, FH_CLASS_EXIT);
    g_assert_cmpint(exit->status, ==, FH_TARGET_REACHED);
    g_assert_cmpuint(exit->ticks, >, 20 * fh_entity_period(&game->world, 2));
}

FH_TEST(slips_past_a_walker)
{
    for (int has_path = 0; has_path < 2; has_path++) {
        g_autoptr(Game) game = top_down("@######### \n"
                                        " #### #### \n"
                                        "w          \n"
                                        "##########E");
        FhEntity *walker = game_entity(game, FH_CLASS_WALKER);
        walker->role = FH_ROLE_HAZARD;
        walker->speed = FH_DECIMAL(6);
        walker->facing = FH_RIGHT;
        if (has_path)
            game_set_path(game, walker, 160, 0);
        assert_exit(game, REACHED);
        walker->speed = 0;
        assert_exit(game, NOT_FOUND);
    }
}

FH_TEST(dying_brings_the_key_out_of_a_pit)
{
    g_autoptr(Game) game = game_new("###    \n"
                                    "ED @   \n"
                                    "#####  \n"
                                    "#####  \n"
                                    "#####  \n"
                                    "#####  \n"
                                    "####^ k\n"
                                    "#######");
    assert_exit(game, REACHED);
    game_paint(game, 4, 6, '#');
    assert_exit(game, NOT_FOUND);
}

FH_TEST(a_checkpoint_carries_the_body_through_a_wall)
{
    g_autoptr(Game) game = game_new("########\n"
                                    "^ @ #  E\n"
                                    "########");
    assert_exit(game, IMPOSSIBLE);
    game_add(game, FH_CLASS_CHECKPOINT, (FhBox){60, 16, 56, 16});
    assert_exit(game, REACHED);
}

FH_TEST(jumps_over_a_checkpoint_to_die_back_to_the_door)
{
    g_autoptr(Game) game = game_new("####################\n"
                                    "ED @  ##############\n"
                                    "##### ##############\n"
                                    "##### ##############\n"
                                    "##### ##############\n"
                                    "##### ##############\n"
                                    "#####       ########\n"
                                    "#####       ########\n"
                                    "#####       ########\n"
                                    "#####   C       k ^#\n"
                                    "####################");
    assert_exit(game, REACHED);
}

FH_TEST(a_run_of_springs_needs_speed_at_the_first)
{
    g_autoptr(Game) game = game_new("    ^       ^^    ^^ ^\n"
                                    "    ^       ^        ^\n"
                                    " ^ ^                ^^\n"
                                    "^  ^^    ^     ^^     \n"
                                    "      S ^      ^^^   #\n"
                                    "      #^    S   ^    E\n"
                                    "^     #^#^ ^#^ ^^ ^ = \n"
                                    "^@^     ^^^^^ ^ =^ ^^^\n"
                                    " ## S^  ^ ^^^^=   ^^^#\n"
                                    "^^^^#^^^^^^ #   ^^^^  \n"
                                    "  ^ ^^   ^^ ^ ^ ^^ ^ ^\n"
                                    " ^^   ^# ^  ^^ ^  ^#^ ");
    for (guint32 i = 0; i < game->world.entity_count; i++) {
        FhEntity *entity = &game->entities[i];
        FhBox cell = entity->box;
        if (entity->kind == FH_CLASS_SPRING) {
            entity->box = (FhBox){cell.x, cell.y + 8, 16, 8};
            entity->height = FH_DECIMAL(4);
        } else if (entity->kind == FH_CLASS_EXIT) {
            entity->box = (FhBox){cell.x + 8, cell.y + 9, 8, 8};
        }
    }
    game->settings.accel_time = FH_DECIMAL(1);
    game->settings.body_width = 10;
    assert_exit(game, REACHED);
}

FH_TEST(steers_between_hazards_with_slippery_controls)
{
    g_autoptr(Game) game = game_new("^^^^^^     ^^^^^^^^^^^\n"
                                    "^^^^^      ^^^^^^^^^^^\n"
                                    "^^^^H  ^^  ^^^^^^     \n"
                                    "^^^ H  ^^^ ^^^^^      \n"
                                    "^^  H ^^^^  ^^^   ^^ E\n"
                                    "^^  ^^^^#^     H  ^^^^\n"
                                    "^^  ^^^^^^    #H ^^^^^\n"
                                    "^@ #^^^^^^   ^^H^^^^^^\n"
                                    "^###^^^^^^^H#H^^^^^^^^\n"
                                    "^^^^#^^^^^^H^H^^^^^^^^\n"
                                    "^^^^^^^^^^^H#H^^^^^^^^\n"
                                    "^^^^^^^^^^^^^^^^^^^^^^");
    game->settings.accel_time = FH_DECIMAL(0.3);
    game->settings.body_width = 12;
    game->settings.body_height = 14;
    assert_exit(game, REACHED);
}

FH_TEST(a_doorway_exactly_as_wide_as_the_body)
{
    g_autoptr(Game) game = top_down("@   #   \n"
                                    "    #   \n"
                                    "        \n"
                                    "    #  E");
    game->settings.corner_nudge = 0;
    assert_exit(game, REACHED);
    game->settings.body_height = 17;
    g_assert_cmpint(exit_status(game), !=, FH_TARGET_REACHED);
}

FH_TEST(steers_into_a_very_deep_shaft)
{
    g_autoptr(Game) game = game_new_empty(8, 160, 16, 16);
    for (int row = 1; row < 160; row++) {
        for (int column = 0; column < 8; column++)
            game_paint(game, column, row, column == 2 || column == 3 ? ' ' : '#');
    }
    game_add(game, FH_CLASS_SPAWN, (FhBox){0, 0, 16, 16});
    game_add(game, FH_CLASS_EXIT, (FhBox){32, 158 * 16, 4, 16});
    assert_exit(game, REACHED);
}

FH_TEST(a_winding_path_between_hazards)
{
    for (int size = 16; size <= 32; size += 16) {
        g_autoptr(Game) game = game_new_sized("@   ^^^\n"
                                              "^^^ ^^^\n"
                                              "^^^   ^\n"
                                              "^^^^^E^",
                                              size, size);
        game->settings.movement = FH_MOVEMENT_TOPDOWN;
        assert_exit(game, REACHED);
    }
}

FH_TEST(a_gap_that_needs_the_right_part_of_a_pixel)
{
    g_autoptr(Game) game = game_new("@              E\n"
                                    "####            ");
    FhEntity *landing = game_add(game, FH_CLASS_PLATFORM, (FhBox){64 + 130, 16, 60, 16});
    landing->speed = 0;
    assert_exit(game, REACHED);
    landing->box.x++;
    assert_exit(game, NOT_FOUND);
}
