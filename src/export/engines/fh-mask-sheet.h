/* A sheet of tiles that show collision, each role in its own colour. Slots count from 0. */
#pragma once

#include "fh-atlas.h"
#include "fh-map-shapes.h"

typedef struct {
    FhRole role;          /* FH_ROLE_NONE is a blank slot */
    const uint32_t *mask; /* of a cell of the map; NULL fills `box` */
    FhRect box;
} FhMaskTile;

/* 0xRRGGBB. */
FhColor fh_role_color(FhRole role);

/* Stages an array of FhMaskTiles as "STEM-hint.png". */
gboolean fh_mask_sheet_stage(FhExport *job, const GArray *tiles, const char *hint, FhSheet *sheet,
                             GError **error);

/* Planes (see fh-planes.h) that hold one role of the world's cells. A value is a
 * place in `tiles`, which starts with a blank slot and grows. With `convex`, every tile is. */
GPtrArray *fh_mask_planes(const FhExport *job, const FhWorld *world, FhRole role, gboolean convex,
                          GArray *tiles);
GArray *fh_mask_tiles_new(void);
