/* Seeded random levels, sizes and speeds. */
#include "checks.h"
#include "pixel-mover.h"
#include "trials.h"

typedef const char *(*Trial)(uint64_t seed, FhMovement movement, int ticks, TrialCounts *counts);

/* `expected` shows that the random play really met each of those things. */
static void run(Trial trial, FhMovement movement, int levels, FhEvents expected)
{
    TrialCounts counts = {0};
    for (int seed = 0; seed < levels; seed++)
        g_assert_cmpstr(trial((uint64_t)seed, movement, 300, &counts), ==, NULL);
    g_assert_cmpuint(counts.ticks, >, (uint64_t)levels * 200);
    for (int bit = 0; expected >> bit; bit++) {
        if (expected >> bit & 1)
            g_assert_cmpuint(counts.events[bit], >, 0);
    }
}

FH_TEST(sweeps_agree_with_the_pixel_mover)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = {seed};
        g_autoptr(Game) game = random_game(&random, FH_MOVEMENT_TOPDOWN, false, false);
        FhBox map = game->world.bounds, box;
        for (int i = 0; i < 100; i++) {
            box.x = map.x + random_int(&random, -40, map.width + 40);
            box.y = map.y + random_int(&random, -40, map.height + 40);
            box.width = random_int(&random, 1, 70);
            box.height = random_int(&random, 1, 70);
            FhDirection direction = (FhDirection)(i % 4);
            int32_t distance = random_int(&random, 0, 150);
            assert_equal(fh_world_sweep(&game->world, box, direction, distance),
                         pixel_sweep(game, box, direction, distance));
        }
    }
}

FH_TEST(platformer_agrees_with_the_pixel_mover)
{
    run(trial_against_pixel_mover, FH_MOVEMENT_PLATFORMER, 400,
        FH_EVENT_JUMP | FH_EVENT_LAND | FH_EVENT_DASH | FH_EVENT_DIE | FH_EVENT_EXIT);
}

FH_TEST(topdown_agrees_with_the_pixel_mover)
{
    run(trial_against_pixel_mover, FH_MOVEMENT_TOPDOWN, 150,
        FH_EVENT_DASH | FH_EVENT_DIE | FH_EVENT_EXIT);
}

static const FhEvents entity_events = FH_EVENT_PUSH | FH_EVENT_PICKUP | FH_EVENT_KEY |
                                      FH_EVENT_CHECKPOINT | FH_EVENT_CHAMBER | FH_EVENT_DIE;

FH_TEST(platformer_keeps_the_invariants)
{
    run(trial_of_invariants, FH_MOVEMENT_PLATFORMER, 120, entity_events | FH_EVENT_SPRING);
}

FH_TEST(topdown_keeps_the_invariants)
{
    run(trial_of_invariants, FH_MOVEMENT_TOPDOWN, 60, entity_events);
}

FH_TEST(grid_keeps_the_invariants)
{
    run(trial_of_invariants, FH_MOVEMENT_GRID, 60, entity_events | FH_EVENT_STEP);
}
