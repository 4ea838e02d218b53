/* The outlines with which tiles and objects collide. */
#pragma once

#include "fh-geometry.h"
#include "fh-roles.h"
#include "foothold-core.h"

typedef struct {
    FhRole role;
    gboolean closed;
    GArray *points; /* FhPoints, in pixels */
} FhOutline;

/* What the core calls a part that cells can have; FH_ROLE_NONE for the others. */
FhRole fh_part_role(FhPart part);

/* Whether it is an upright box of whole pixels, as most tiles' shapes are. */
gboolean fh_outline_is_box(const FhOutline *outline, FhRect *box);

/* An array of FhOutline that owns their points. */
GArray *fh_outlines_new(void);

/* Adds the tile's collision shapes, moved by `transform`. FALSE if it has none. */
gboolean fh_outlines_add_tile(GArray *outlines, const FhRoles *roles, const FhTile *tile,
                              FhPart part, FhAffine transform);

/* The outlines with which an object on a layer collides, in the map's pixels. */
GArray *fh_object_outlines(const FhRoles *roles, const FhMap *map, const FhObject *object,
                           FhPart part);

/* The cells that they may touch. FALSE if they are too large to bake. */
gboolean fh_outlines_cells(const FhMap *map, const GArray *outlines, FhRect *cells);
