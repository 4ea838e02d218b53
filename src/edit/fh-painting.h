/* What the tile tools share: plans for the stamp and for fills, and taking a stamp from the map. */
#pragma once

#include "fh-tool.h"

/* What a tool needs besides a tile layer that can be changed. */
typedef enum {
    FH_NEEDS_LAYER,
    FH_NEEDS_STAMP,
    FH_NEEDS_TERRAIN,
    FH_NEEDS_FILL, /* the stamp or the terrain, as the options say */
} FhNeeds;

/* Why the tool cannot paint now, or NULL. */
const char *fh_paint_obstacle(FhToolbox *toolbox, FhNeeds needs);

/* For a press: FALSE if there is an obstacle, which the user is then told. */
gboolean fh_paint_may_start(FhToolbox *toolbox, FhNeeds needs);

/* For drawing: sets the hint, and is FALSE if there is an obstacle or the pointer is away. */
gboolean fh_paint_may_draw(FhToolbox *toolbox, FhNeeds needs, const char *hint);

/* The stamp with its middle on each of these FhCells in turn. */
GPtrArray *fh_plan_stamps(FhToolbox *toolbox, const GArray *cells);

/* One stamp, whatever the options say. */
GPtrArray *fh_plan_paste(FhToolbox *toolbox, const FhStamp *stamp, FhCell corner);

/* The stamp repeated, its tiles at random, or the terrain. NULL if the region is too large. */
GPtrArray *fh_plan_fill(FhToolbox *toolbox, const FhRegion *region);

GPtrArray *fh_plan_erase(const GPtrArray *layers, const FhRegion *region);

/* Clips the plan, and makes it part of the gesture. It takes the plan, and explains a NULL one. */
void fh_paint(FhToolbox *toolbox, const char *label, GPtrArray *plan);

/* The cells between the press and the pointer: a square with `square`, and with the press at its
 * middle with `centred`. */
FhRect fh_dragged_rect(const FhToolbox *toolbox, gboolean square, gboolean centred);

/* For a press of the right button: the drag takes a stamp, and the tool sees no more of it. */
gboolean fh_capture_start(FhToolbox *toolbox);
void fh_capture_finish(FhToolbox *toolbox);
void fh_capture_draw(FhToolbox *toolbox);
