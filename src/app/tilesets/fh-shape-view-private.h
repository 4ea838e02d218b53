/* What the shape view's drawing, input and edits share. Points are in the shapes' coordinates,
 * which are the tile's pixels unless its tileset has an isometric grid. */
#pragma once

#include "fh-geometry.h"
#include "fh-shape-view.h"

enum {
    FH_NO_INDEX = -1
};

typedef enum {
    FH_DRAG_NOTHING,
    FH_DRAG_POINT,
    FH_DRAG_NEW_POINT,
    FH_DRAG_SHAPE,
    FH_DRAG_NEW_SHAPE,
} FhShapeDrag;

struct _FhShapeView {
    GtkDrawingArea parent;
    FhEditor *editor;
    FhTileGrid *grid;
    gboolean snap;
    int shape, point; /* what is selected, by place, since undoing replaces nodes */
    FhShapeDrag drag; /* holds a transaction open */
    FhPoint pressed;  /* in the widget */
    FhPoint pointer;  /* the same */
    gboolean moved;
    GArray *draft; /* the FhPoints of a polygon that is being clicked out */
};

const FhTile *fh_shape_view_tile(FhShapeView *self);

/* NULL if the tile has no shape at this place. */
FhObject *fh_shape_view_shape(FhShapeView *self, int index);

FhAffine fh_shape_view_to_widget(FhShapeView *self);

/* Where a point of the widget is, snapped. */
FhPoint fh_shape_view_place(FhShapeView *self, FhPoint widget_point);

void fh_shape_view_add_controllers(FhShapeView *self);
void fh_shape_view_finish_drag(FhShapeView *self);
