/* Turns outlines that collide into the shapes of cells. */
#pragma once

#include "fh-collider.h"
#include "fh-shape-table.h"

/* What baking needs to know of the map. */
typedef struct {
    const FhMap *map;
    const FhRoles *roles;
    FhShapeTable *shapes;
} FhBaking;

/* FALSE if baking them would leave the cells of `window` as they are. */
gboolean fh_outlines_reach(const FhMap *map, const GArray *outlines, FhRect window);

/* Merges the outlines into `ids`, the shapes of the cells of `window`, in rows `stride` apart. */
void fh_outlines_bake(const FhBaking *baking, const GArray *outlines, FhRect window, guint32 *ids,
                      int stride);
