/* One tile at a large size, on which its collision shapes are drawn and changed. */
#pragma once

#include "fh-tile-grid.h"

#define FH_TYPE_SHAPE_VIEW (fh_shape_view_get_type())
G_DECLARE_FINAL_TYPE(FhShapeView, fh_shape_view, FH, SHAPE_VIEW, GtkDrawingArea)

/* It shows the first of the grid's marked tiles. */
FhShapeView *fh_shape_view_new(FhEditor *editor, FhTileGrid *grid);

/* On at first. */
void fh_shape_view_set_snap(FhShapeView *self, gboolean snap);

void fh_shape_view_remove_shape(FhShapeView *self);
