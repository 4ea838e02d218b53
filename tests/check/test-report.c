/* Traps, slack, limits and the rest of what a report says. */
#include "checking.h"
#include "fh-boxes.h"
#include "fh-test.h"
#include "uniform-search.h"

static const char pit[] = "@         E\n"
                          "####   ####\n"
                          "####   ####\n"
                          "####   ####\n"
                          "####   ####\n"
                          "###########";

static guint count_traps(Game *game)
{
    g_autoptr(FhReport) report = check_game(game);
    return report->traps->len;
}

FH_TEST(a_deep_pit_is_a_trap)
{
    g_autoptr(Game) game = game_new(pit);
    g_autoptr(FhReport) report = check_game(game);
    g_assert_cmpint(report->verdict, ==, FH_VERDICT_FINDINGS);
    g_assert_cmpint(report->finish, ==, 0);
    g_assert_cmpuint(report->traps->len, ==, 1);
    FhTrap trap = g_array_index(report->traps, FhTrap, 0);
    g_assert_cmpmem(&trap.box, sizeof(FhBox), (&(FhBox){64, 64, 48, 16}), sizeof(FhBox));

    g_autoptr(GByteArray) inputs = fh_route_inputs(report->routes, trap.route);
    g_autofree FhState *state = fh_route_replay(&game->world, &game->rules, inputs, NULL);
    g_assert_cmpint(state->body.y, ==, 64);
}

FH_TEST(one_pixel_decides_whether_a_pit_is_a_trap)
{
    g_autoptr(Game) game = game_new(pit);
    game->settings.jump_height = FH_DECIMAL(4);
    g_assert_cmpuint(count_traps(game), ==, 0);
    game->settings.jump_height = FH_DECIMAL(3.9375);
    g_assert_cmpuint(count_traps(game), ==, 1);
}

FH_TEST(a_pit_that_only_bounces_the_body_is_a_trap)
{
    g_autoptr(Game) game = game_new("@    E\n"
                                    "##  ##\n"
                                    "##  ##\n"
                                    "##  ##\n"
                                    "##  ##\n"
                                    "##  ##\n"
                                    "##  ##\n"
                                    "##SS##\n"
                                    "######");
    game->entities[2].height = game->entities[3].height = FH_DECIMAL(2);
    g_assert_cmpuint(count_traps(game), ==, 1);
    game->entities[2].height = FH_DECIMAL(8);
    g_assert_cmpuint(count_traps(game), ==, 0);
}

FH_TEST(a_pit_that_kills_is_no_trap)
{
    g_autoptr(Game) game = game_new(pit);
    game_paint(game, 7, 2, '^');
    game_paint(game, 7, 3, '^');
    g_assert_cmpuint(count_traps(game), ==, 0);
}

FH_TEST(a_drop_without_the_key_is_a_trap)
{
    g_autoptr(Game) game = game_new("k @    \n"
                                    "####  #\n"
                                    "####  #\n"
                                    "####  #\n"
                                    "####  #\n"
                                    "E D   #\n"
                                    "#######");
    g_autoptr(FhReport) report = check_game(game);
    g_assert_cmpint(fh_report_finish_status(report), ==, FH_TARGET_REACHED);
    g_assert_cmpuint(report->traps->len, ==, 1);
    g_assert_cmpint(g_array_index(report->traps, FhTrap, 0).box.y, ==, 80);
}

FH_TEST(a_block_in_a_corner_is_a_trap)
{
    g_autoptr(Game) game = game_new("         ###\n"
                                    "p  $ @   D E\n"
                                    "         ###");
    game->settings.movement = FH_MOVEMENT_TOPDOWN;
    g_autoptr(FhReport) report = check_game(game);
    g_assert_cmpint(fh_report_finish_status(report), ==, FH_TARGET_REACHED);
    g_assert_cmpuint(report->traps->len, >, 0);
    for (guint i = 0; i < report->traps->len; i++) {
        g_autoptr(GByteArray) inputs =
            fh_route_inputs(report->routes, g_array_index(report->traps, FhTrap, i).route);
        FhEvents events;
        g_free(fh_route_replay(&game->world, &game->rules, inputs, &events));
        g_assert_true(events & FH_EVENT_PUSH);
    }
}

FH_TEST(no_exit_is_a_finding_with_no_traps)
{
    g_autoptr(Game) game = game_new(pit);
    game_entity(game, FH_CLASS_EXIT)->kind = FH_CLASS_PICKUP;
    g_autoptr(FhReport) report = check_game(game);
    g_assert_cmpint(report->verdict, ==, FH_VERDICT_FINDINGS);
    g_assert_cmpuint(report->traps->len, ==, 0);
    g_assert_cmpint(target_of(report, FH_CLASS_PICKUP)->status, ==, FH_TARGET_REACHED);
}

FH_TEST(exit_cells_that_touch_are_one_target)
{
    g_autoptr(Game) game = game_new("   >###\n"
                                    "@  >#>#\n"
                                    "#######");
    game_set_origin(game, -20, -9);
    game->entities[0].box = (FhBox){-320, -128, 16, 16};
    g_autoptr(FhReport) report = check_game(game);
    g_assert_cmpuint(report->targets->len, ==, 2);
    g_assert_cmpint(fh_report_target(report, 0)->cell.x, ==, -17);
    g_assert_cmpint(fh_report_target(report, 0)->status, ==, FH_TARGET_REACHED);
    g_assert_cmpint(fh_report_target(report, 1)->status, ==, FH_TARGET_IMPOSSIBLE);
}

static gboolean reach_covers(const FhReport *report, int column, int row)
{
    guint count = 0;
    for (guint i = 0; i < report->reach->len; i++)
        count += fh_boxes_overlap(g_array_index(report->reach, FhBox, i),
                                  (FhBox){column * 16, row * 16, 16, 16});
    g_assert_cmpuint(count, <=, 1);
    return count == 1;
}

FH_TEST(the_nearest_approach_and_the_reach)
{
    g_autoptr(Game) game = game_new("  o  #  \n\n\n\n\n"
                                    "@   E   \n"
                                    "########");
    g_autoptr(FhReport) report = check_game(game);
    const FhTarget *pickup = target_of(report, FH_CLASS_PICKUP);
    g_assert_cmpint(pickup->status, ==, FH_TARGET_NOT_FOUND);
    g_assert_cmpint(pickup->nearest.y, ==, 80 - 52);
    g_assert_cmpint(fh_box_gap(pickup->nearest, pickup->box).x, ==, 0);
    g_assert_true(reach_covers(report, 0, 5) && reach_covers(report, 2, 1));
    g_assert_false(reach_covers(report, 2, 0) || reach_covers(report, 2, 6));
}

FH_TEST(slack_counts_the_other_ticks_that_work)
{
    gboolean saw_perfect = FALSE, saw_ample = FALSE;
    for (int speed = 78; speed <= 114; speed += 2) {
        g_autoptr(Game) game = game_new("@             E\n"
                                        "####        ###");
        game->settings.run_speed = speed * (FH_DECIMAL_ONE / 10);
        g_autoptr(FhReport) report = check_game(game);
        guint ticks_that_work = 0;
        for (int run_up = 0; run_up < 60; run_up++) {
            game_start(game);
            FhEvents events = game_play(game, run_up, RIGHT) | game_play(game, 90, RIGHT | JUMP);
            ticks_that_work += (events & FH_EVENT_EXIT) && !(events & FH_EVENT_DIE);
        }
        if (!ticks_that_work)
            continue;
        g_assert_cmpuint(report->jumps->len, ==, 1);
        guint slack = g_array_index(report->jumps, FhJump, 0).slack;
        g_assert_cmpfloat_with_epsilon(slack, MIN(ticks_that_work - 1, FH_JUMP_AMPLE_SLACK), 1.5);
        saw_perfect |= slack == 0;
        saw_ample |= slack == FH_JUMP_AMPLE_SLACK;
    }
    g_assert_true(saw_perfect && saw_ample);
}

FH_TEST(a_spent_budget_is_undecided)
{
    static const gint cancelled = TRUE;
    g_autoptr(Game) game = level_long(1, 212);
    const FhBudget budgets[] = {
        {0, G_MAXSIZE, NULL}, {G_MAXINT64, 200000, NULL}, {G_MAXINT64, G_MAXSIZE, &cancelled}};
    for (gsize i = 0; i < G_N_ELEMENTS(budgets); i++) {
        g_autoptr(FhReport) report = fh_check(&game->world, &game->rules, &budgets[i], NULL, NULL);
        g_assert_cmpint(report->verdict, ==, FH_VERDICT_UNDECIDED);
        g_assert_cmpint(fh_report_finish_status(report), ==, FH_TARGET_UNDECIDED);
    }
}

static void keep_last(FhReport *early, gpointer kept)
{
    fh_report_free(*(FhReport **)kept);
    *(FhReport **)kept = early;
}

FH_TEST(an_early_answer_has_the_route)
{
    g_autoptr(Game) game = game_new(pit);
    game_start(game);
    g_autoptr(FhReport) early = NULL;
    FhBudget budget = {G_MAXINT64, G_MAXSIZE, NULL};
    fh_report_free(fh_check(&game->world, &game->rules, &budget, keep_last, &early));
    g_assert_cmpint(early->verdict, ==, FH_VERDICT_UNDECIDED);
    g_assert_cmpint(early->finish, ==, 0);
}

FH_TEST(it_finds_all_that_a_uniform_search_does)
{
    for (guint32 seed = 0; seed < 6; seed++) {
        g_autoptr(Game) game = seed % 2 ? level_at_the_limit(seed) : level_jumble(seed);
        g_autoptr(FhReport) report = check_game(game);
        g_autofree gboolean *reached = g_new(gboolean, game->world.entity_count);
        uniform_search(game, UNIFORM_PLAIN, reached);
        for (guint i = 0; i < report->targets->len; i++) {
            const FhTarget *target = fh_report_target(report, i);
            g_assert_true(target->status == FH_TARGET_REACHED || !reached[target->entity]);
        }
    }
}

/* A short hop round a corner, one under a hazard, and two gaps that need the last part of a pixel.
 */
FH_TEST(it_finds_routes_that_only_the_finest_grain_has)
{
    /* 81151, 81885 and 82019 need a take-off in the last few hundredths of a pixel. In 81164 the
     * first landing between two hazards is too fast to stop. 131014 has a flight through a gap
     * that only exact states tell apart, and 141146 a jump off the very edge of a ladder. In
     * 151034 the end of a ledge shares a cell with a slope. */
    static const guint32 seeds[] = {50110, 50140, 50143,  50151,  81151, 81164,
                                    81885, 82019, 131014, 141146, 151034};
    for (gsize i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autoptr(Game) game = seeds[i] % 2 ? level_at_the_limit(seeds[i]) : level_jumble(seeds[i]);
        g_assert_cmpint(exit_status(game), ==, FH_TARGET_REACHED);
    }
}

/* No proof may rule out what random play gets to. */
FH_TEST(random_play_reaches_nothing_that_the_check_does_not)
{
    for (guint32 seed = 100; seed < 112; seed++) {
        g_autoptr(Game) game = level_jumble(seed);
        g_autoptr(FhReport) report = check_game(game);
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        FhEvents events = 0;
        for (int i = 0; i < 3000; i++)
            events |= game_play(game, g_rand_int_range(random, 1, 20), g_rand_int(random) % 32);
        if (events & FH_EVENT_EXIT)
            g_assert_cmpint(target_of(report, FH_CLASS_EXIT)->status, ==, FH_TARGET_REACHED);
        if (events & FH_EVENT_PICKUP)
            g_assert_cmpint(target_of(report, FH_CLASS_PICKUP)->status, ==, FH_TARGET_REACHED);
    }
}

FH_TEST(each_setting_at_either_end_of_its_range)
{
    for (size_t i = 0; i < (size_t)4 * FH_SETTING_COUNT; i++) {
        const FhSettingInfo *setting = fh_setting_at(i / 4);
        if (setting->type == FH_SETTING_CHOICE)
            continue;
        g_autoptr(Game) game = game_new("@ S  o E\n"
                                        "### H###");
        game->settings.movement = i % 2 ? FH_MOVEMENT_TOPDOWN : FH_MOVEMENT_PLATFORMER;
        fh_settings_set(&game->settings, setting, i & 2 ? setting->maximum : setting->minimum);
        game_start(game);
        FhBudget budget = {g_get_monotonic_time() + G_USEC_PER_SEC / 10, G_MAXSIZE, NULL};
        g_autoptr(FhReport) report = fh_check(&game->world, &game->rules, &budget, NULL, NULL);
        FhEvents events = game_play(game, 200, RIGHT);
        if (events & FH_EVENT_EXIT)
            g_assert_cmpint(fh_report_finish_status(report), <=, FH_TARGET_REACHED);
    }
}
