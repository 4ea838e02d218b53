/* Collision as the preview sees it, as outlines with roles, whether it comes from a tile, a layer,
 * an object or an inferred name. Arrays are of FhOutline, own their points, and may be empty. */
#pragma once

#include "fh-collider.h"
#include "fh-export-job.h"

/* "solid", "one_way", "ladder", "hazard", "exit" or "none". */
const char *fh_role_name(FhRole role);

/* What a cell with this gid is on this layer, or for NULL on one that says nothing. */
FhPart fh_export_cell_part(FhExport *job, const FhLayer *layer, guint32 gid);

/* Its outlines if it were cell (0, 0), flips applied, in the layer's own pixels: the tile's shapes,
 * or else the whole cell. */
GArray *fh_export_cell_outlines(FhExport *job, const FhLayer *layer, guint32 gid);

void fh_outlines_add_box(GArray *outlines, FhRole role, FhBounds box);

/* TRUE if they are one outline that is just the whole cell. */
gboolean fh_outlines_fill_cell(const FhMap *map, const GArray *outlines);

/* An entity's class, or how the object collides. A line that something follows is FH_PART_NONE. */
FhPart fh_export_object_part(FhExport *job, const FhObject *object);

/* How it collides at the start of play, in the map's pixels, so with its layer's offset. Doors and
 * blocks are solid; platforms and walkers have their role; other entities have no outlines. */
GArray *fh_export_object_outlines(FhExport *job, const FhObject *object);

/* The walls around a finite orthogonal map. In a platformer it is open above and below. */
GArray *fh_export_edge_outlines(FhExport *job);

/* Closed, convex, clockwise outlines of at most `max_points` corners (from 4; 0 for any number)
 * that cover the same area. They are cut along vertical lines, so that no ledge appears inside a
 * one-way shape. A polyline, or a shape with no area, becomes strips one pixel thick. */
GArray *fh_outlines_convex(const GArray *outlines, guint max_points);
