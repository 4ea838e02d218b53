/* A tile's collision shape as corners that can be moved, added and removed. A rectangle becomes a
 * polygon when it has to; a round shape has the corners of its box. Call within a transaction. */
#pragma once

#include "fh-history.h"

/* FhPoints, in the coordinates of the shape's position. */
GArray *fh_shape_corners(const FhObject *shape);

gboolean fh_shape_takes_corners(const FhObject *shape);

/* With `keep_box`, a rectangle is resized. */
void fh_edit_move_corner(FhHistory *history, FhObject *shape, guint corner, FhPoint to,
                         gboolean keep_box);
void fh_edit_insert_corner(FhHistory *history, FhObject *shape, guint corner, FhPoint at);

/* FALSE, and no change, if the shape has no corner to spare. */
gboolean fh_edit_remove_corner(FhHistory *history, FhObject *shape, guint corner);
