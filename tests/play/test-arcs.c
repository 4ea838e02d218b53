#include "fh-arcs.h"
#include "fh-session.h"
#include "levels.h"

static const char hills[] = "\n\n\n\n\n"
                            "..............###\n"
                            "\n"
                            "......................#\n"
                            "########....######..###########\n";

static FhVec last_place(const FhArc *arc)
{
    return g_array_index(arc->places, FhVec, arc->places->len - 1);
}

static void assert_flown(FhLevel *level, const FhArc *arc)
{
    g_autoptr(FhSession) session = fh_session_new_recorded(level, arc->inputs);
    guint length = fh_session_length(session), first = length + 1 - arc->places->len;
    const FhMoment *moments = fh_session_moments(session);
    g_assert_true(moments[first + 1].events & FH_EVENT_JUMP);
    g_assert_true(moments[length].events & arc->ending);
    /* After a death the session is back at the start, where the arc shows the place of it. */
    for (guint i = 0; i < arc->places->len - (arc->ending == FH_EVENT_DIE); i++)
        g_assert_cmpmem(&moments[first + i].place, sizeof(FhVec),
                        &g_array_index(arc->places, FhVec, i), sizeof(FhVec));
}

FH_TEST(each_arc_is_the_path_really_flown)
{
    static const char *const feels[] = {"", "accel_time=0.5 run_speed=13",
                                        "accel_time=0 jump_height=5 body_width=9"};
    g_autoptr(FhMap) map = map_drawn(hills, "");
    int ledges = 0;
    for (guint feel = 0; feel < G_N_ELEMENTS(feels); feel++) {
        g_autoptr(FhLevel) level = level_with(map, feels[feel]);
        for (int x = 10; x < 500; x += 13) {
            FhVec place;
            if (!fh_find_ledge(level, (FhVec){x, 130}, &place))
                continue;
            ledges++;
            for (int i = 0; i < 2 * FH_ARC_COUNT; i++) {
                g_autoptr(FhArc) arc = fh_arc_new(level, place, i % 2 ? FH_LEFT : FH_RIGHT, i / 2);
                assert_flown(level, arc);
            }
        }
    }
    g_assert_cmpint(ledges, >, 80);
}

FH_TEST(the_three_jumps_differ_as_they_should)
{
    g_autoptr(FhMap) map = map_drawn("\n\n\n\n\n\n\n\n##############################", "");
    g_autoptr(FhLevel) level = level_with(map, "accel_time=0.4");
    FhVec place;
    g_assert_false(fh_find_ledge(level, (FhVec){200, 20}, &place));
    g_assert_true(fh_find_ledge(level, (FhVec){200, 136}, &place));
    g_assert_cmpint(place.x, ==, 192);
    g_assert_cmpint(place.y, ==, 112);
    g_autoptr(FhArc) standing = fh_arc_new(level, place, FH_RIGHT, FH_ARC_STANDING);
    g_autoptr(FhArc) running = fh_arc_new(level, place, FH_RIGHT, FH_ARC_RUNNING);
    g_autoptr(FhArc) shortest = fh_arc_new(level, place, FH_RIGHT, FH_ARC_SHORTEST);
    g_assert_cmpint(g_array_index(running->places, FhVec, 0).x, ==, 192);
    g_assert_cmpint(g_array_index(standing->places, FhVec, 24).y, ==, 112 - 52);
    /* 0.8 seconds at 8 tiles a second. */
    g_assert_cmpfloat_with_epsilon(last_place(running).x, 192 + 102.4, 3);
    g_assert_cmpint(last_place(standing).x, <, last_place(running).x - 16);
    g_assert_cmpint(last_place(shortest).x, <, last_place(standing).x - 16);
}

/* Whether any jump, at any tick of a run to the right, ends standing beyond x. */
static gboolean some_jump_gets_past(const FhMap *map, const char *feel, int x)
{
    g_autoptr(FhLevel) level = level_with(map, feel);
    for (int i = 0; i < 4 * 90; i++) {
        g_autofree FhState *state = fh_level_start(level, &(FhVec){i % 4, 128});
        for (int tick = 0; tick < 200; tick++) {
            if (fh_step(&level->world, &level->rules, state,
                        FH_INPUT_RIGHT | (tick >= i / 4 ? FH_INPUT_JUMP : 0)) &
                FH_EVENT_DIE)
                break;
            if ((state->body.flags & FH_BODY_GROUNDED) && state->body.x > x)
                return TRUE;
        }
    }
    return FALSE;
}

static gboolean crosses(const char *feel, int gap, int rise)
{
    g_autoptr(FhMap) map = map_drawn("\n\n\n\n\n\n\n\n\n########", "");
    for (int x = 8 + gap; x < 40; x++)
        for (int y = 9 - rise; y <= 9; y++)
            fh_cells_set(layer_named(map, "Walls")->cells, x, y, 1);
    return some_jump_gets_past(map, feel, (8 + gap) * 16);
}

FH_TEST(the_gap_and_climb_are_the_most_that_can_be_played)
{
    static const char *const feels[] = {"", "run_speed=5 jump_height=1.9 coyote_ticks=0",
                                        "run_speed=11 jump_height=5 jump_time=0.55"};
    for (guint i = 0; i < G_N_ELEMENTS(feels); i++) {
        g_autoptr(FhMap) map = map_of("");
        g_autoptr(FhLevel) level = level_with(map, feels[i]);
        FhAbility ability = fh_measure_ability(&level->settings, 16, 16);
        g_test_message("%s: %d, %d", feels[i], ability.gap, ability.climb);
        g_assert_true(crosses(feels[i], ability.gap, 0));
        g_assert_false(crosses(feels[i], ability.gap + 1, 0));
        g_assert_true(crosses(feels[i], 0, ability.climb));
        g_assert_false(crosses(feels[i], 0, ability.climb + 1));
    }
    FhSettings twice = fh_settings_default();
    twice.air_jumps = 1;
    g_assert_cmpint(fh_measure_ability(&twice, 16, 16).climb, ==, 6);
}
