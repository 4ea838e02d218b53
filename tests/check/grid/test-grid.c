#include "fh-grid-check.h"
#include "fh-test.h"
#include "game.h"

#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

static const FhBudget ample = {G_MAXINT64, G_MAXSIZE, NULL};

static Game *grid_game(const char *picture)
{
    Game *game = game_new(picture);
    game->settings.movement = FH_MOVEMENT_GRID;
    game->settings.step_ticks = 2;
    for (guint32 i = 0; i < game->world.entity_count; i++) {
        if (game->entities[i].kind == FH_CLASS_WALKER) {
            game->entities[i].role = FH_ROLE_HAZARD;
            game->entities[i].speed = FH_AUTO;
        }
    }
    game_start(game);
    return game;
}

static FhReport *check(const Game *game)
{
    return fh_grid_check(&game->world, &game->rules, &ample, NULL, NULL);
}

/* Every event that any keys can bring about, found a tick at a time with nothing merged. */
static FhEvents all_possible_events(const Game *game)
{
    static const FhInput inputs[] = {0, LEFT, RIGHT, UP, DOWN};
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    g_autofree FhState *state = g_malloc(game->state_size);
    FhEvents events = 0;
    g_ptr_array_add(queue, game->state);
    for (guint head = 0; head < queue->len; head++) {
        for (gsize i = 0; i < G_N_ELEMENTS(inputs); i++) {
            memcpy(state, queue->pdata[head], game->state_size);
            events |= fh_step(&game->world, &game->rules, state, inputs[i]);
            g_autoptr(GBytes) bytes = g_bytes_new(state, game->state_size);
            if (!g_hash_table_contains(seen, bytes)) {
                g_ptr_array_add(queue, (gpointer)g_bytes_get_data(bytes, NULL));
                g_hash_table_add(seen, g_steal_pointer(&bytes));
            }
        }
    }
    return events;
}

static char *random_picture(GRand *random)
{
    static const char *const casts[] = {"@$.###o",    "@$$..##", "@$pDE####", "@kDo.$####",
                                        "@$.^C##",    "@wEo###", "@$.w###",   "@$$.pDo###",
                                        "@$.>^k#D##", "@$$.#>",  "@$^^^^Eo",  "@kDD^Eo####",
                                        "@$C^^kDE##"};
    char *picture = g_strdup("     \n     \n     \n     \n");
    for (const char *part = casts[g_rand_int_range(random, 0, G_N_ELEMENTS(casts))]; *part;) {
        char *cell = picture + g_rand_int_range(random, 0, (int)strlen(picture));
        if (*cell == ' ')
            *cell = *part++;
    }
    return picture;
}

FH_TEST(agrees_with_trying_every_key_on_every_tick)
{
    static const FhEvents event_of[FH_CLASS_COUNT] = {
        [FH_CLASS_EXIT] = FH_EVENT_EXIT,     [FH_CLASS_CHECKPOINT] = FH_EVENT_CHECKPOINT,
        [FH_CLASS_PICKUP] = FH_EVENT_PICKUP, [FH_CLASS_KEY] = FH_EVENT_KEY,
        [FH_CLASS_GOAL] = FH_EVENT_SOLVED,
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    int counts[FH_TARGET_NOT_FOUND + 1] = {0};
    for (int round = 0; round < 200; round++) {
        g_autofree char *picture = random_picture(random);
        g_autoptr(Game) game = grid_game(picture);
        g_autoptr(FhReport) report = check(game);
        FhEvents possible = all_possible_events(game);
        for (guint i = 0; i < report->targets->len; i++) {
            const FhTarget *target = fh_report_target(report, i);
            FhEvents event = event_of[target->kind], replayed = 0;
            if (target->status != (possible & event ? FH_TARGET_REACHED : FH_TARGET_IMPOSSIBLE))
                g_error("the %s is %s in\n%s", fh_class_name(target->kind),
                        fh_target_status_name(target->status), picture);
            g_autoptr(GByteArray) inputs = fh_route_inputs(report->routes, target->route);
            g_free(fh_route_replay(&game->world, &game->rules, inputs, &replayed));
            g_assert_cmpuint(replayed & event, ==, possible & event);
            counts[target->status]++;
        }
    }
    g_assert_cmpint(MIN(counts[FH_TARGET_REACHED], counts[FH_TARGET_IMPOSSIBLE]), >, 50);
}

FH_TEST(a_block_must_hold_the_plate_while_another_goes_through_the_door)
{
    g_autoptr(Game) game = grid_game("p  ####\n"
                                     " @$ D .\n");
    g_autoptr(FhReport) report = check(game);
    g_assert_cmpint(report->verdict, ==, FH_VERDICT_FINDINGS);

    g_autoptr(Game) roomier = grid_game("p$  ####\n"
                                        "  @$ D .\n");
    g_autoptr(FhReport) solved = check(roomier);
    g_assert_cmpint(solved->verdict, ==, FH_VERDICT_OK);
    g_assert_cmpint(solved->finish, ==, 0);
}

FH_TEST(shows_where_the_body_came_nearest_and_what_it_covers)
{
    g_autoptr(Game) game = grid_game("@ ^E\n");
    g_autoptr(FhReport) report = check(game);
    g_assert_cmpint(fh_report_target(report, 0)->status, ==, FH_TARGET_IMPOSSIBLE);
    g_assert_cmpint(fh_report_target(report, 0)->nearest.x, ==, 16);
    g_assert_cmpuint(report->reach->len, ==, 1);
    g_assert_cmpint(g_array_index(report->reach, FhBox, 0).width, ==, 32);
}

FH_TEST(out_of_time_is_undecided)
{
    g_autoptr(Game) game = grid_game("@$ .\n");
    g_autoptr(FhReport) report =
        fh_grid_check(&game->world, &game->rules, &(FhBudget){0, G_MAXSIZE, NULL}, NULL, NULL);
    g_assert_cmpint(report->verdict, ==, FH_VERDICT_UNDECIDED);
    g_assert_cmpuint(report->dead_cells->len, ==, 1);
}

/* Five loose blocks make far more positions than fit in this. */
static const FhBudget small = {G_MAXINT64, 8 << 20, NULL};

static Game *hall_game(const char *last_rows)
{
    g_autofree char *picture = g_strconcat("@                   \n"
                                           "                    \n"
                                           "                    \n"
                                           "  $  $  $  $  $     \n"
                                           "                    \n"
                                           "                    \n",
                                           last_rows, NULL);
    return grid_game(picture);
}

FH_TEST(loose_blocks_do_not_hide_the_answer)
{
    static const struct {
        const char *last_rows;
        FhTargetStatus status;
    } cases[] = {
        {"                 p  \n#########D##########\n                   E\n", FH_TARGET_REACHED},
        {"                   k\nD###################\n                   E\n", FH_TARGET_REACHED},
        {"                    \n#########D##########\n          k        E\n",
         FH_TARGET_IMPOSSIBLE},
        {"                    \n#########^##########\n                   E\n",
         FH_TARGET_IMPOSSIBLE},
        {"                    \n#########D##########\n                    \n  .  .  .  k        \n",
         FH_TARGET_IMPOSSIBLE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Game) game = hall_game(cases[i].last_rows);
        g_autoptr(FhReport) report = fh_grid_check(&game->world, &game->rules, &small, NULL, NULL);
        g_assert_cmpint(fh_report_finish_status(report), ==, cases[i].status);
    }
}

FH_TEST(the_reach_covers_a_whole_hall_of_loose_blocks)
{
    g_autoptr(Game) game = hall_game("####################\nE                   \n");
    g_autoptr(FhReport) report = fh_grid_check(&game->world, &game->rules, &small, NULL, NULL);
    g_assert_cmpuint(report->reach->len, ==, 6);
    for (guint i = 0; i < report->reach->len; i++)
        g_assert_cmpint(g_array_index(report->reach, FhBox, i).width, ==, 20 * 16);
}
