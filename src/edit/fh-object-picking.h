/* What the object tools share: finding objects, snapping, and the layer that new ones go to. */
#pragma once

#include "fh-object-edits.h"
#include "fh-tool.h"

/* How near the pointer has to be to a line or a handle, in map pixels. */
double fh_pick_reach(const FhToolbox *toolbox);

/* TRUE for a point, and for a box without a size, which is shown as one. */
gboolean fh_object_is_mark(const FhObject *object);

/* Map pixels as the layer's own; and TRUE if the object's bounds touch such a box. */
FhBounds fh_bounds_on_layer(const FhToolbox *toolbox, const FhLayer *layer, FhBounds box);
gboolean fh_object_meets(const FhMap *map, const FhObject *object, FhBounds box);

/* In map pixels. */
FhBounds fh_object_seen_bounds(const FhToolbox *toolbox, const FhObject *object);
FhBounds fh_objects_seen_bounds(const FhToolbox *toolbox, const GPtrArray *objects);

/* From coordinates relative to the object's position to map pixels. */
FhAffine fh_object_seen_transform(const FhToolbox *toolbox, const FhObject *object);

/* The top object under the pointer, on layers that can be changed; with `above`, the next one
 * below that, going round. Shapes that are only outlined give way to smaller things in them. */
FhObject *fh_pick_object(const FhToolbox *toolbox, const FhObject *above);

/* Those that touch this box of map pixels. */
GPtrArray *fh_pick_objects_in(const FhToolbox *toolbox, FhBounds box);

/* TRUE if things snap now: the option, which this modifier reverses. */
gboolean fh_snaps(const FhToolbox *toolbox, guint modifier);

/* A map pixel on this layer's grid if `snaps`, and otherwise whole. */
FhPoint fh_snap_on(const FhToolbox *toolbox, const FhLayer *layer, FhPoint point, gboolean snaps);

/* The way that the pointer has come, changed so that this map pixel of the layer lands snapped. */
FhPoint fh_snapped_drag(const FhToolbox *toolbox, const FhLayer *layer, FhPoint point);

/* The pixels that an arrow key moves by: one, or with Shift a cell. */
FhPoint fh_key_nudge(const FhToolbox *toolbox, FhToolKey key);

/* The current layer if it holds objects; else NULL, and placing adds one. */
FhLayer *fh_placing_layer(const FhToolbox *toolbox);

/* A map pixel in that layer's objects' coordinates. */
FhPoint fh_placing_position(const FhToolbox *toolbox, FhPoint point, gboolean snapped);

/* A box of this size at the pointer: standing in its cell, or without snapping around it. */
FhBounds fh_placing_box(const FhToolbox *toolbox, FhPoint size);

/* For a press and for drawing: FALSE if that layer cannot be changed, with the reason. */
gboolean fh_placing_may_start(FhToolbox *toolbox);
gboolean fh_placing_may_draw(FhToolbox *toolbox, const char *hint);

/* Begins the gesture, and returns the layer. */
FhLayer *fh_placing_begin(FhToolbox *toolbox, const char *label);

/* Moves a draft so that its middle is on this pixel of its layer. */
void fh_draft_center_on(const FhMap *map, FhObject *draft, FhPoint pixel);
void fh_draw_draft(FhToolbox *toolbox, const FhObject *draft);

/* FALSE, with the reason, if a selected object is on a locked or hidden layer. */
gboolean fh_may_change_objects(FhToolbox *toolbox);
