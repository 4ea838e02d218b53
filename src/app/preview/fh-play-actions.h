/* The player's "map.*" actions: its controls, what is shown, and its recordings. */
#pragma once

#include "fh-player.h"

void fh_play_actions_add(FhPlayer *player);
void fh_play_actions_remove(FhPlayer *player);
