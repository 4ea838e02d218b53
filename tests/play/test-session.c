#include "fh-camera.h"
#include "fh-session.h"
#include "levels.h"

#define FLOOR "\n\n\n\n\n\n########################################"
#define OBJECTS(more)                                                                              \
    "<objectgroup><object id='1' type='spawn' x='16' y='80' width='16' height='16'/>" more         \
    "</objectgroup>"

static void hold(FhSession *session, FhInput keys, int ticks)
{
    while (ticks--)
        fh_session_step(session, keys);
}

static int x_of(const FhSession *session)
{
    return fh_session_state(session)->body.x;
}

static guint64 hash_of(const FhSession *session)
{
    return fh_state_hash(fh_session_state(session), fh_level_state_size(fh_session_level(session)));
}

FH_TEST(eleven_minutes_can_be_rewound_to_any_tick)
{
    enum {
        TICKS = 11 * 60 * FH_TICKS_PER_SECOND
    };
    g_autoptr(FhMap) map = map_drawn(
        FLOOR, OBJECTS("<object id='2' type='block' x='160' y='80' width='16' height='16'/>"));
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    g_autoptr(FhSession) session = fh_session_new(level, NULL);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree guint64 *hashes = g_new(guint64, TICKS + 1);
    FhInput keys = 0;
    for (int tick = 0; tick <= TICKS; tick++) {
        hashes[tick] = hash_of(session);
        keys = tick % 16 ? keys : g_rand_int(random) & 63;
        fh_session_step(session, keys);
    }
    for (int i = 0; i < 300; i++) {
        guint tick = i < 3 ? i * 120 : g_rand_int_range(random, 0, TICKS + 1);
        fh_session_seek(session, tick);
        g_assert_cmphex(hash_of(session), ==, hashes[tick]);
        g_assert_cmpuint(fh_session_tally(session).ticks, ==, tick);
    }
    fh_session_seek(session, 500);
    hold(session, FH_INPUT_LEFT, 200);
    g_assert_cmpuint(fh_session_length(session), ==, 700);
    g_autoptr(FhInputs) inputs = fh_session_inputs(session);
    g_autoptr(FhSession) again = fh_session_new_recorded(level, inputs);
    fh_session_seek(again, 700);
    g_assert_cmphex(hash_of(again), ==, hash_of(session));
}

FH_TEST(an_edit_leaves_the_past_until_it_is_run_again)
{
    g_autoptr(FhMap) map = map_drawn(FLOOR, OBJECTS(""));
    g_autoptr(FhLevel) open = level_with(map, "accel_time=0 run_speed=7.5");
    fh_cells_set(layer_named(map, "Walls")->cells, 4, 5, 1);
    fh_cells_set(layer_named(map, "Walls")->cells, 12, 5, 1);
    g_autoptr(FhLevel) walled = level_with(map, "accel_time=0 run_speed=7.5");
    g_autoptr(FhSession) session = fh_session_new(open, NULL);
    hold(session, FH_INPUT_RIGHT, 50);
    fh_session_set_level(session, walled);
    g_assert_cmpint(x_of(session), ==, 116);
    hold(session, FH_INPUT_RIGHT, 50);
    g_assert_cmpint(x_of(session), ==, 176);
    fh_session_seek(session, 45);
    g_assert_cmpint(x_of(session), ==, 106);
    fh_session_seek(session, 90);
    g_assert_cmpint(x_of(session), ==, 176);
    g_assert_true(fh_session_is_outdated(session));
    fh_session_rerun(session);
    g_assert_false(fh_session_is_outdated(session));
    g_assert_cmpuint(fh_session_tick(session), ==, 90);
    g_assert_cmpuint(fh_session_length(session), ==, 100);
    g_assert_cmpint(x_of(session), ==, 48);
}

FH_TEST(keys_after_an_exit_are_kept_for_when_it_has_gone)
{
    g_autoptr(FhMap) plain = map_drawn(FLOOR, OBJECTS(""));
    g_autoptr(FhMap) early = map_drawn(
        FLOOR, OBJECTS("<object id='2' type='exit' x='64' y='80' width='16' height='16'/>"));
    g_autoptr(FhLevel) without = level_with(plain, "accel_time=0 run_speed=7.5");
    g_autoptr(FhLevel) with = level_with(early, "accel_time=0 run_speed=7.5");
    g_autoptr(FhSession) session = fh_session_new(without, NULL);
    hold(session, FH_INPUT_RIGHT, 100);
    fh_session_set_level(session, with);
    fh_session_rerun(session);
    g_assert_true(fh_session_is_finished(session));
    g_assert_cmpuint(fh_session_length(session), ==, 17);
    fh_session_set_level(session, without);
    fh_session_rerun(session);
    g_assert_cmpuint(fh_session_length(session), ==, 100);
}

FH_TEST(a_move_on_a_grid_can_be_undone)
{
    g_autoptr(FhMap) map = map_drawn(
        FLOOR, OBJECTS("<object id='2' type='block' x='48' y='80' width='16' height='16'/>"));
    g_autoptr(FhLevel) level = level_with(map, "movement=grid");
    g_autoptr(FhSession) session = fh_session_new(level, NULL);
    hold(session, FH_INPUT_RIGHT, 48);
    hold(session, 0, 300);
    g_assert_cmpuint(fh_session_tally(session).moves, ==, 2);
    g_assert_cmpuint(fh_session_tally(session).pushes, ==, 1);
    g_assert_true(fh_session_undo_move(session));
    g_assert_cmpint(x_of(session), ==, 32);
    g_assert_cmpint(
        fh_entity_pose(&level->world, &level->rules, fh_session_state(session), 1).box.x, ==, 48);
    g_assert_cmpuint(fh_session_tally(session).pushes, ==, 0);
    g_assert_true(fh_session_undo_move(session));
    g_assert_cmpint(x_of(session), ==, 16);
    g_assert_false(fh_session_undo_move(session));
}

FH_TEST(the_camera_keeps_to_a_chamber_and_slides_to_the_next)
{
    g_autoptr(FhMap) map = map_drawn(
        FLOOR, OBJECTS("<object id='2' type='chamber' width='160' height='112'/>"
                       "<object id='3' type='chamber' x='160' width='160' height='112'/>"));
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    g_autoptr(FhSession) session = fh_session_new(level, NULL);
    FhCamera camera = {0};
    const FhPoint view = {160, 112};
    while (!(fh_session_step(session, FH_INPUT_RIGHT) & FH_EVENT_CHAMBER) || x_of(session) < 100) {
        fh_camera_follow(&camera, map, session, view, 1.0 / 60);
        g_assert_cmpfloat(camera.center.x, ==, 80);
    }
    int frames = 0;
    while (fh_camera_follow(&camera, map, session, view, 1.0 / 60))
        frames++;
    g_assert_cmpint(frames, >, 10);
    g_assert_cmpfloat(camera.center.x, ==, 240);
    g_assert_cmpfloat(camera.center.y, ==, 56);
}

FH_TEST(the_camera_follows_a_body_that_leaves_every_chamber)
{
    g_autoptr(FhMap) map =
        map_drawn(FLOOR, OBJECTS("<object id='2' type='chamber' width='160' height='112'/>"));
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    g_autoptr(FhSession) session = fh_session_new(level, NULL);
    hold(session, FH_INPUT_RIGHT, 400);
    FhCamera camera = {0};
    fh_camera_follow(&camera, map, session, (FhPoint){160, 112}, 0);
    g_assert_cmpint(x_of(session), ==, 624);
    g_assert_cmpfloat(camera.center.x, ==, 560);
}

FH_TEST(a_jump_over_the_top_of_the_map_stays_in_its_chamber)
{
    g_autoptr(FhMap) map =
        map_drawn(FLOOR, OBJECTS("<object id='2' type='chamber' width='160' height='112'/>"));
    g_autoptr(FhLevel) level = level_with(map, "jump_height=10");
    g_autoptr(FhSession) session = fh_session_new(level, NULL);
    hold(session, FH_INPUT_JUMP, 24);
    g_assert_cmpint(fh_session_state(session)->body.y, ==, -80);
    g_assert_cmpfloat(fh_camera_room(map, session).right, ==, 160);
}
