/* Finds the outlines of a picture's opaque parts. */
#pragma once

#include <glib.h>

/* An array of FhPoints, clockwise, for each island of pixels that are at least half opaque.
 * Staircases become slopes, and holes and specks beside larger islands are left out. */
GPtrArray *fh_trace(const guint8 *alpha, int width, int height);
