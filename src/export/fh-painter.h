/* All that an export needs Cairo for. It is one table so that foothold-cli can load the drawing
 * libraries only when a picture is wanted: they take longer to load than a small map to convert. */
#pragma once

#include "fh-export-job.h"
#include "fh-geometry.h"

/* A tile, moved by `place` from its own pixels to those of `box`, and clipped to that. */
typedef struct {
    const FhTile *tile; /* NULL for a blank */
    FhAffine place;
    FhRect box;
} FhPaintedTile;

/* Each GBytes is a PNG file. Missing and damaged images are listed as the job's losses. */
typedef struct {
    gboolean (*has_pixels)(FhExport *job, FhImage *image, const FhNode *place);
    /* With the colour key applied. NULL if it has no pixels. */
    GBytes *(*image)(FhExport *job, FhImage *image, const FhNode *place);
    GBytes *(*sheet)(FhExport *job, const FhPaintedTile *tiles, int count, int width, int height,
                     GError **error);
    /* Rows of premultiplied 0xAARRGGBB. */
    GBytes *(*pixels)(guint32 *pixels, int width, int height);
    gboolean (*map)(FhExport *job, GError **error);
} FhPainter;

extern const FhPainter fh_cairo_painter;

/* That table. A program gets this function from painting/, or has its own that loads the table. */
const FhPainter *fh_painter(void);
