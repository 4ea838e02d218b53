/* All that an export needs Cairo for. It is one table so that foothold-cli can load the drawing
 * libraries only when a picture is wanted: they take longer to load than a small map to convert. */
#pragma once

#include "fh-export-job.h"
#include "fh-geometry.h"

/* Part of an image, moved by `place` from its own pixels to those of `box`, and clipped to that. */
typedef struct {
    FhImage *image;
    const FhNode *owner; /* of the image */
    FhRect source;
    FhAffine place;
    FhRect box;
} FhPaintedTile;

/* Each GBytes is a PNG file. Those that take the job list missing and damaged images as its losses.
 * The others may run on any thread. */
typedef struct {
    gboolean (*has_pixels)(FhExport *job, FhImage *image, const FhNode *place);
    /* With the colour key applied. NULL if it has no pixels. */
    GBytes *(*image)(FhExport *job, FhImage *image, const FhNode *place);
    /* `tiles` are FhPaintedTiles. If it fails, `fault` is set to static text. */
    GBytes *(*sheet)(const GArray *tiles, int width, int height, const char **fault);
    /* Rows of premultiplied 0xAARRGGBB. */
    GBytes *(*pixels)(guint32 *pixels, int width, int height);
    gboolean (*map)(FhExport *job, GError **error);
} FhPainter;

extern const FhPainter fh_cairo_painter;

/* That table. A program gets this function from painting/, or has its own that loads the table. */
const FhPainter *fh_painter(void);
