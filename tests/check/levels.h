/* Seeded platformer levels. Each is started, and is freed with game_free(). */
#pragma once

#include "game.h"

#include <glib.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* Fifteen rows of gaps, steps, slopes, ledges, spikes, ladders, springs and pickups. Its exit can
 * be reached. Pickups are scattered blindly, so some cannot. */
Game *level_long(guint32 seed, int columns);

/* A small heap of random cells, under random settings. */
Game *level_jumble(guint32 seed);

/* A gap or a wall within two pixels, either way, of the most that a running jump clears. */
Game *level_at_the_limit(guint32 seed);
