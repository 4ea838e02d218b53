/* Finds the cells that are like a given one, a row at a time. */
#pragma once

#include "fh-region.h"

/* The cells inside `bounds` that hold what `start` does, and are joined to it by their sides.
 * NULL if they are more than FH_MAX_EDIT_AREA. */
FhRegion *fh_flood(const FhMap *map, const FhCells *cells, FhCell start, FhRect bounds);

/* All the cells inside `bounds` that hold `gid`. */
FhRegion *fh_region_of_gid(const FhCells *cells, guint32 gid, FhRect bounds);
