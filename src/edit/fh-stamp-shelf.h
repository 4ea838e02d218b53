/* Saved stamps in a form that outlives their map. A shelf names the tilesets that each stamp uses,
 * so a stamp serves every map that has those, and each game has its own nine. */
#pragma once

#include "fh-toolbox.h"

/* For each stamp, the latest first: its slot, its tilesets (identity, first gid, span), and its
 * variations (width, height, from an odd line, and each layer's name and gids). */
#define FH_SHELF_TYPE G_VARIANT_TYPE("a(ia(ayuu)a(qqba(msau)))")

/* A floating copy of the shelf, with the toolbox's saved stamps in place of those that it would
 * have taken. */
GVariant *fh_shelf_with_stamps(GVariant *shelf, const FhToolbox *toolbox);

/* Fills each slot for which the shelf has a stamp that suits the map. */
void fh_toolbox_take_stamps(FhToolbox *toolbox, GVariant *shelf);
