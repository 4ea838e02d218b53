/* Writes PNG files band by band, on all processors, so that memory does not grow with height. */
#pragma once

#include "fh-renderer.h"

enum {
    FH_MAX_PICTURE_SIDE = 1000000 /* what libpng reads */
};
#define FH_MAX_PICTURE_AREA 4294967296.0

/* Takes the file's bytes in order, on the caller's thread. `done` runs from 0 to 1. Returning
 * FALSE stops the work, with FH_ERROR_CANCELLED. */
typedef gboolean (*FhPngWrite)(const void *bytes, gsize size, double done, gpointer data);

/* The picture that `options` describe, from its pixel (0, 0). Sizes are rounded down, but to no
 * less than 1; those past the limits are refused before anything is written. */
gboolean fh_render_png(FhRenderer *renderer, const FhRenderOptions *options, double width,
                       double height, FhPngWrite write, gpointer data, GError **error);

/* An ARGB32 image surface as a PNG file. */
GBytes *fh_surface_to_png(cairo_surface_t *surface);
