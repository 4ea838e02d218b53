/* The plain search that the real one is measured against: breadth first, with buckets of one pixel
 * everywhere. It is for platformers with no keys and nothing that moves. */
#pragma once

#include "game.h"

#include <glib.h>

typedef enum {
    UNIFORM_PLAIN, /* for timing: it covers the whole level, as a search for traps must */
    /* For answers: the plain one misses jumps at the limit, so this also keeps every speed of fall
     * and the furthest runner in each pixel. It stops when all is reached. */
    UNIFORM_EXACTING,
} UniformMode;

/* Sets `reached` for each entity that is an exit or a pickup, and returns how many states it held.
 */
guint32 uniform_search(const Game *game, UniformMode mode, gboolean *reached);
