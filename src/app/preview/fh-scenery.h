/* The parts of a map that play does not move, as a game would show them, cached in squares.
 * Neighbouring layers that scroll together share their squares. */
#pragma once

#include "fh-player.h"

typedef struct FhScenery FhScenery;

FhScenery *fh_scenery_new(FhPlayer *player);
void fh_scenery_free(FhScenery *scenery);

typedef enum {
    FH_SCENERY_BEHIND,   /* the layers up to the last that has an entity */
    FH_SCENERY_IN_FRONT, /* the rest */
    FH_SCENERY_COLLISION,
} FhSceneryDepth;

/* The viewport and the snapshot are in device pixels. Draw what is behind first. Returns whether
 * there was anything to draw. */
gboolean fh_scenery_draw(FhScenery *scenery, GtkSnapshot *snapshot, const FhViewport *viewport,
                         FhSceneryDepth depth);
