/* Arithmetic on rows of 0xAARRGGBB pixels. Sources are always premultiplied. */
#pragma once

#include "fh-layer.h"

/* How a source is laid over what is there. */
typedef struct {
    guint32 opacity; /* 0 to 255 */
    FhColor tint;
    FhBlend blend;
} FhInk;

FhInk fh_ink(double opacity, FhColor tint, FhBlend blend);

static inline gboolean fh_ink_is_plain(const FhInk *ink)
{
    return ink->opacity == 255 && ink->tint == FH_WHITE && ink->blend == FH_BLEND_NORMAL;
}

/* Each channel times `factor` / 255, rounded. */
static inline guint32 fh_pixel_scale(guint32 pixel, guint32 factor)
{
    guint32 even = (pixel & 0xff00ff) * factor;
    guint32 odd = ((pixel >> 8) & 0xff00ff) * factor;
    even = ((even + ((even >> 8) & 0xff00ff) + 0x800080) >> 8) & 0xff00ff;
    odd = (odd + ((odd >> 8) & 0xff00ff) + 0x800080) & 0xff00ff00;
    return even | odd;
}

static inline guint32 fh_pixel_premultiply(guint32 pixel)
{
    return fh_pixel_scale(pixel | 0xff000000U, pixel >> 24);
}

static inline guint32 fh_pixel_over(guint32 target, guint32 source)
{
    return source + fh_pixel_scale(target, 255 - (source >> 24));
}

/* The premultiplied pixel of a colour at an opacity from 0 to 255. */
guint32 fh_pixel_of_color(FhColor color, guint32 opacity);

void fh_pixels_premultiply(guint32 *pixels, int count);
void fh_pixels_unpremultiply(guint32 *pixels, int count);

/* A `straight` target is not premultiplied, and so keeps the colours of faint pixels exact. */
void fh_pixels_blend(guint32 *target, const guint32 *source, int count, const FhInk *ink,
                     gboolean straight);
void fh_pixels_fill(guint32 *target, int count, guint32 pixel, gboolean straight);
