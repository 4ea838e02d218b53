/* The way that the body went, and the ghost's, with marks for jumps, landings and deaths. All but
 * the last moments are kept as a picture, so that a frame need not draw the whole run. */
#pragma once

#include "fh-player.h"

typedef struct FhTrail FhTrail;

/* Borrows the player. */
FhTrail *fh_trail_new(FhPlayer *player);
void fh_trail_free(FhTrail *trail);

/* The player must have a session. */
void fh_trail_draw(FhTrail *trail, GtkSnapshot *snapshot, const FhViewport *viewport,
                   FhScreen screen);
void fh_trail_hide(FhTrail *trail);
