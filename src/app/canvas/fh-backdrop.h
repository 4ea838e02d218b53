/* What the canvas paints under and over the layers: the map's ground and edge, and its grid. */
#pragma once

#include "fh-map.h"

#include <cairo.h>

/* The part of a picture that is being painted. Layer pixel p is at (p + offset) * scale. */
typedef struct {
    cairo_surface_t *surface;
    int x, y;
    double scale;
    FhPoint offset;
    int line; /* a line's width */
} FhPatch;

/* For finite maps. */
void fh_backdrop_paint_ground(const FhMap *map, const FhPatch *patch, FhColor ground, FhColor edge);

void fh_backdrop_paint_grid(const FhMap *map, const FhPatch *patch);
