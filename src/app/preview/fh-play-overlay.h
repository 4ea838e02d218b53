/* Play on the canvas: the collision, the trail, jump arcs, and the character, which can be dragged.
 */
#pragma once

#include "fh-player.h"

typedef struct FhPlayOverlay FhPlayOverlay;

/* The player owns it. */
FhPlayOverlay *fh_play_overlay_new(FhPlayer *player);
void fh_play_overlay_free(FhPlayOverlay *overlay);
