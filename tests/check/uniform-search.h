/* The plain search that the real one is measured against: breadth first, with buckets of one pixel
 * everywhere. It is for platformers with no keys and nothing that moves. */
#pragma once

#include "game.h"

#include <glib.h>

/* Sets `reached` for each entity that is an exit or a pickup, and returns how many states it held.
 * With `whole` it goes on after all are reached, as a search for traps must. */
guint32 uniform_search(const Game *game, gboolean whole, gboolean *reached);
