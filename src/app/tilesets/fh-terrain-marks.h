/* How a tile's corners and edges are drawn and pointed at. */
#pragma once

#include "fh-wang.h"

#include <cairo.h>

/* The place under a point of the tile, from 0 to 1; -1 where there is none. On an isometric
 * tileset, places lie on the diamond that the tile stands on. */
int fh_wang_place_at(FhWangType type, const FhTile *tile, FhPoint within);

/* Adds the parts of `box` that a layout's mask covers to the path. */
void fh_wang_mask_path(cairo_t *cr, FhWangType type, int mask, FhBounds box);

/* The colours, with their numbers where there are several. */
void fh_draw_wang_id(cairo_t *cr, const FhWangSet *set, const FhTile *tile, FhBounds box);
