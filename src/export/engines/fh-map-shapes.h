/* A whole map's collision, in the forms that engines take: convex polygons, and boxes. */
#pragma once

#include "fh-data.h"
#include "fh-export-collision.h"

typedef struct {
    FhRole role;
    int object;     /* the id of the object that it comes from, or 0 */
    GArray *points; /* three to eight FhPoints, clockwise, in the map's pixels */
} FhMapShape;

/* An FhMapShape for all that collides at the start of play. Runs of whole cells are joined. */
GArray *fh_map_shapes(FhExport *job);

/* The baked world, if its pixels are the map's. Otherwise NULL, and that is listed as a loss. */
const FhWorld *fh_export_world(FhExport *job);

/* The cells of the world that may collide. */
FhRect fh_world_cells(const FhWorld *world);

/* FhRects that cover just the pixels of a partial role. They are cut along vertical lines. */
GArray *fh_shape_boxes(const FhWorld *world, const FhCellShape *shape, FhRole role);

/* Joins FhRects that share a whole edge: those above each other, or those side by side. */
void fh_boxes_join(GArray *boxes, gboolean downward);

/* The entries `physics`, `spawn`, `roles` and `collision` of the open record. */
void fh_data_play(FhData *data, const FhPhysics *physics);
