/* What the pane and the canvas overlay share for drawing play. */
#pragma once

#include "fh-editor.h"
#include "fh-map-picture.h"
#include "fh-session.h"
#include "fh-texture.h"

/* A Cairo context for these map pixels, whose user space is the map's. NULL if none are in view. */
cairo_t *fh_play_begin_drawing(GtkSnapshot *snapshot, const FhViewport *viewport, FhBounds pixels);

void fh_play_set_color(cairo_t *cr, FhColor color);

/* Strokes the path in a colour, over a dark edge that keeps it clear on any picture. */
void fh_play_stroke(cairo_t *cr, FhColor color, double width);
void fh_play_add_cross(cairo_t *cr, FhPoint at, double reach);

/* In the map's pixels. */
FhPoint fh_box_center(const FhMap *map, FhBox box);
FhPoint fh_body_center_at(const FhMap *map, const FhLevel *level, FhVec place);
FhPoint fh_session_body_center(const FhMap *map, const FhSession *session);

/* Fills an ARGB32 image with the roles that the core sees. Its top left is this map pixel, and
 * `density` of its pixels make one of the widget's. */
void fh_paint_collision(const FhMap *map, const FhLevel *level, cairo_surface_t *surface,
                        FhPoint origin, double scale, double density);

/* The box, nodes, swept cells, contacts and velocity; on a grid, the cells that are held. */
void fh_draw_physics(GtkSnapshot *snapshot, const FhViewport *viewport, const FhMap *map,
                     const FhSession *session);
