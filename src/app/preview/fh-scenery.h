/* The parts of a map that play does not move, as a game would show them, cached in squares.
 * Neighbouring layers that scroll together share their squares. */
#pragma once

#include "fh-player.h"
#include "fh-texture.h"

typedef struct FhScenery FhScenery;

FhScenery *fh_scenery_new(FhPlayer *player);
void fh_scenery_free(FhScenery *scenery);

typedef enum {
    FH_SCENERY_BEHIND,   /* the layers up to the last that has an entity */
    FH_SCENERY_IN_FRONT, /* the rest */
    FH_SCENERY_COLLISION,
} FhSceneryDepth;

void fh_scenery_begin_frame(FhScenery *scenery, const FhViewport *viewport, FhScreen screen);

/* Returns whether there are any layers at this depth. */
gboolean fh_scenery_draw(FhScenery *scenery, GtkSnapshot *snapshot, FhSceneryDepth depth);

/* TRUE if the frame ran out of time for painting, and another is needed. */
gboolean fh_scenery_is_unfinished(const FhScenery *scenery);
