/* What a level is made of, for the builder. */
#pragma once

#include "fh-cast.h"
#include "fh-chunk-grid.h"
#include "fh-shape-table.h"

/* The level holds a reference to each. */
struct FhLevelStorage {
    FhChunkGrid *grid;
    FhShapeTable *shapes;
    FhCast *cast;
    gpointer index; /* from fh_world_prepare(); an atomic rc box */
};

/* Takes `issues`. `bounds` is in pixels. `last` is the level that this follows, or NULL. */
FhLevel *fh_level_assemble(const FhMap *map, const FhSettings *settings, FhLevelStorage parts,
                           FhBox bounds, GArray *issues, const FhLevel *last);

/* Adds an issue, and returns FALSE, if the map cannot be played with this movement. */
gboolean fh_map_is_playable(const FhMap *map, FhMovement movement, GArray *issues);

/* Adds an issue if the owner's `collision` property has a value that we do not know. */
void fh_check_collision_value(const FhNode *owner, GArray *issues);
