/* Random trials, each of one seed, for both the quick tests and the long run. Each returns NULL, or
 * says what went wrong. */
#pragma once

#include "random-game.h"

typedef struct {
    uint64_t ticks;
    uint64_t events[16]; /* for each event bit, the ticks that had it */
} TrialCounts;

/* The core and the pixel mover play the same keys, and must agree on every byte of the body. */
const char *trial_against_pixel_mover(uint64_t seed, FhMovement movement, int ticks,
                                      TrialCounts *counts);

/* With ladders and entities: nothing is ever in a solid, through one, or in another's cell. */
const char *trial_of_invariants(uint64_t seed, FhMovement movement, int ticks, TrialCounts *counts);
