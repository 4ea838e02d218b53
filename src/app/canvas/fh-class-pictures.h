/* Pictures for game objects: the map's own where it has them, and otherwise the starter art. */
#pragma once

#include "fh-map.h"

#include <gtk/gtk.h>

/* NULL if neither has a tile of this class. A NULL map asks the starter art alone. */
const FhTile *fh_class_picture_tile(const FhMap *map, const char *name);

/* The tile, fitted in a square of this many pixels. */
GdkTexture *fh_tile_texture(const FhTile *tile, int side);
