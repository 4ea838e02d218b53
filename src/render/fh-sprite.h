/* Rectangles of decoded pixels, at full size or reduced. They belong to their FhImage. */
#pragma once

#include "fh-image.h"

typedef struct {
    const guint32 *pixels; /* premultiplied */
    int stride;            /* in pixels */
    int width, height;
} FhSprite;

/* Part of an image, averaged down to no less than `scale` of its size. Where there are no such
 * pixels, as for a NULL image, it is the placeholder. */
FhSprite fh_sprite(FhImage *image, FhRect source, double scale);
