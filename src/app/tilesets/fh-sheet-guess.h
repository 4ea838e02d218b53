/* Works out how a sheet that is new to the editor is cut into tiles. */
#pragma once

#include "fh-tileset-edits.h"

#include <cairo.h>

/* Sets the tile size, margin, spacing and colour key from the image's ARGB32 pixels and its file
 * name. The tile size that `sheet` comes with, the map's, wins where they say little. */
void fh_guess_sheet(FhSheet *sheet, cairo_surface_t *pixels);

/* Not premultiplied if it is opaque. */
FhColor fh_surface_pixel(cairo_surface_t *pixels, int x, int y);
