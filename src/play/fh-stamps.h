/* How one tile layer collides: for each gid in it, the shapes that it gives to the cells around. */
#pragma once

#include "fh-bake.h"

typedef struct FhStamps FhStamps;

/* Borrows all that it is given. */
FhStamps *fh_stamps_new(const FhBaking *baking, const FhLayer *layer);
void fh_stamps_free(FhStamps *stamps);

/* FALSE once the layer's offset or role is another, and they have to be made again. */
gboolean fh_stamps_are_current(const FhStamps *stamps);

/* Takes note of the gids in these cells of the layer. Returns the world's cells that they, or the
 * tiles that were there before, can touch. */
FhRect fh_stamps_survey(FhStamps *stamps, FhRect cells);

/* Merges what the layer gives to the chunk at (x, y) into its `ids`. */
void fh_stamps_bake(FhStamps *stamps, int x, int y, guint32 *ids);

/* Whether any tile surveyed so far is a spawn. */
gboolean fh_stamps_have_spawn(const FhStamps *stamps);

/* The first cell that is a spawn, and its rank; 0 if there is none. */
int fh_stamps_find_spawn(FhStamps *stamps, FhCell *cell);

/* A surveyed tile whose shapes reach too far to be baked, or NULL. */
const FhTile *fh_stamps_oversize_tile(const FhStamps *stamps);
