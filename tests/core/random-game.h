/* Seeded levels, settings and inputs. One seed gives the same game with every compiler. */
#pragma once

#include "game.h"

typedef struct {
    uint64_t state;
} Random;

/* From `low` to `high`, both included. */
int32_t random_int(Random *random, int32_t low, int32_t high);

static inline bool random_one_in(Random *random, int32_t count)
{
    return random_int(random, 1, count) == 1;
}

/* A started game with any size of cell and body, any shapes, speeds, origin and kind of storage. */
Game *random_game(Random *random, FhMovement movement, bool ladders, bool entities);

/* The keys for the next tick: mostly the same as `held`. */
FhInput random_input(Random *random, FhInput held);
