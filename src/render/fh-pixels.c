#include "fh-pixels.h"

#include <math.h>
#include <string.h>

FhInk fh_ink(double opacity, FhColor tint, FhBlend blend)
{
    /* Rounded as Tiled rounds it. */
    guint32 steps = (guint32)(CLAMP(opacity, 0, 1) * 256);
    return (FhInk){steps * 255 / 256, tint, blend};
}

void fh_pixels_premultiply(guint32 *pixels, int count)
{
    for (int i = 0; i < count; i++)
        if (pixels[i] < 0xff000000U)
            pixels[i] = fh_pixel_premultiply(pixels[i]);
}

static guint32 unpremultiply(guint32 pixel)
{
    guint32 alpha = pixel >> 24;
    if (alpha == 255 || alpha == 0)
        return pixel;
    guint32 inverse = 0xff00ffU / alpha;
    guint32 result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= MIN((((pixel >> shift) & 255) * inverse + 0x8000) >> 16, 255) << shift;
    return result;
}

void fh_pixels_unpremultiply(guint32 *pixels, int count)
{
    for (int i = 0; i < count; i++)
        pixels[i] = unpremultiply(pixels[i]);
}

/* Tiled multiplies the tint with the image as it looks over white, then gives back its alpha. */
static guint32 apply_tint(guint32 pixel, FhColor tint)
{
    guint32 alpha = pixel >> 24;
    guint32 result = 0xff000000U;
    for (int shift = 0; shift < 24; shift += 8) {
        guint32 over_white = ((pixel >> shift) & 255) + 255 - alpha;
        result |= fh_pixel_scale(over_white, (tint >> shift) & 255) << shift;
    }
    return fh_pixel_scale(fh_pixel_scale(result, alpha), tint >> 24);
}

static float hard_light(float below, float above)
{
    return above <= 0.5F ? 2 * above * below : 1 - 2 * (1 - above) * (1 - below);
}

static float soft_light(float below, float above)
{
    if (above <= 0.5F)
        return below - (1 - 2 * above) * below * (1 - below);
    float lifted = below <= 0.25F ? ((16 * below - 12) * below + 4) * below : sqrtf(below);
    return below + (2 * above - 1) * (lifted - below);
}

static float mix_channel(FhBlend blend, float below, float above)
{
    switch (blend) {
    case FH_BLEND_MULTIPLY:
        return below * above;
    case FH_BLEND_SCREEN:
        return below + above - below * above;
    case FH_BLEND_OVERLAY:
        return hard_light(above, below);
    case FH_BLEND_DARKEN:
        return MIN(below, above);
    case FH_BLEND_LIGHTEN:
        return MAX(below, above);
    case FH_BLEND_COLOR_DODGE:
        return below <= 0 ? 0 : below >= 1 - above ? 1 : below / (1 - above);
    case FH_BLEND_COLOR_BURN:
        return below >= 1 ? 1 : 1 - below >= above ? 0 : 1 - (1 - below) / above;
    case FH_BLEND_HARD_LIGHT:
        return hard_light(below, above);
    case FH_BLEND_SOFT_LIGHT:
        return soft_light(below, above);
    case FH_BLEND_DIFFERENCE:
        return fabsf(below - above);
    case FH_BLEND_EXCLUSION:
        return below + above - 2 * below * above;
    case FH_BLEND_ADD:
        return below + above;
    case FH_BLEND_NORMAL:
        break;
    }
    return above;
}

/* The general case, for any mode and either kind of target. `source` is not clear. */
static guint32 mix(guint32 target, guint32 source, const FhInk *ink, gboolean straight)
{
    float source_unit = 1 / (float)(source >> 24);
    float target_unit = 1 / (float)(straight || target >> 24 == 0 ? 255 : target >> 24);
    float top = (float)((source >> 24) * ink->opacity) / (255 * 255);
    float bottom = (float)(target >> 24) / 255;
    float both = top * bottom;
    float alpha = ink->blend == FH_BLEND_ADD ? MIN(top + bottom, 1) : top + bottom - both;
    float to_byte = straight ? 255 / alpha : 255;
    guint32 result = (guint32)(alpha * 255 + 0.5F) << 24;

    for (int shift = 0; shift < 24; shift += 8) {
        float above = (float)((source >> shift) & 255) * source_unit;
        float below = (float)((target >> shift) & 255) * target_unit;
        float value = above * (top - both) + below * (bottom - both) +
                      mix_channel(ink->blend, below, above) * both;
        result |= (guint32)(MIN(value, alpha) * to_byte + 0.5F) << shift;
    }
    return result;
}

static inline void blend_plain_pixel(guint32 *target, guint32 source, gboolean straight)
{
    if (source >= 0xff000000U)
        *target = source;
    else if (source == 0)
        return;
    else if (!straight || *target >= 0xff000000U)
        *target = fh_pixel_over(*target, source);
    else
        *target = mix(*target, source, &(FhInk){255, FH_WHITE, FH_BLEND_NORMAL}, TRUE);
}

static void blend_plain(guint32 *target, const guint32 *source, int count, gboolean straight)
{
    int i = 0;
    /* Most of a tile is runs that are opaque or clear. */
    for (; i + 4 <= count; i += 4) {
        guint64 pairs[2];
        memcpy(pairs, source + i, sizeof pairs);
        if ((~(pairs[0] & pairs[1]) & 0xff000000ff000000U) == 0)
            memcpy(target + i, pairs, sizeof pairs);
        else if (pairs[0] | pairs[1])
            for (int j = i; j < i + 4; j++)
                blend_plain_pixel(target + j, source[j], straight);
    }
    for (; i < count; i++)
        blend_plain_pixel(target + i, source[i], straight);
}

/* Rounds once, so that many faint layers add up as they do in Tiled. */
static inline guint32 fade_over_opaque(guint32 target, guint32 source, guint32 opacity)
{
    const guint32 all = 255 * 255;
    guint32 left = all - (source >> 24) * opacity;
    guint32 result = 0xff000000U;
    for (int shift = 0; shift < 24; shift += 8) {
        guint32 above = (source >> shift & 255) * 255 * opacity;
        result |= (above + (target >> shift & 255) * left + all / 2) / all << shift;
    }
    return result;
}

guint32 fh_pixel_of_color(FhColor color, guint32 opacity)
{
    /* Unlike a picture, Tiled fades a colour in 256ths and lays it on with 8 bits a channel. */
    const guint32 all = 255 * 256;
    guint32 cover = opacity ? (color >> 24) * (opacity + 1) : 0;
    guint32 pixel = 0;
    for (int shift = 0; shift < 32; shift += 8)
        pixel |= (((color | 0xff000000U) >> shift & 255) * cover + all / 2) / all << shift;
    return pixel;
}

void fh_pixels_fill(guint32 *target, int count, guint32 pixel, gboolean straight)
{
    if (pixel >= 0xff000000U)
        for (int i = 0; i < count; i++)
            target[i] = pixel;
    else if (!straight)
        for (int i = 0; i < count; i++)
            target[i] = fh_pixel_over(target[i], pixel);
    else
        for (int i = 0; i < count; i++)
            target[i] = unpremultiply(fh_pixel_over(fh_pixel_premultiply(target[i]), pixel));
}

void fh_pixels_blend(guint32 *target, const guint32 *source, int count, const FhInk *ink,
                     gboolean straight)
{
    if (fh_ink_is_plain(ink)) {
        blend_plain(target, source, count, straight);
        return;
    }
    if (ink->opacity == 0)
        return;
    for (int i = 0; i < count; i++) {
        guint32 pixel = source[i];
        if (pixel && ink->tint != FH_WHITE)
            pixel = apply_tint(pixel, ink->tint);
        if (pixel >> 24 == 0)
            continue;
        if (ink->blend != FH_BLEND_NORMAL || (straight && target[i] < 0xff000000U))
            target[i] = mix(target[i], pixel, ink, straight);
        else if (straight)
            target[i] = fade_over_opaque(target[i], pixel, ink->opacity);
        else
            target[i] = fh_pixel_over(target[i], fh_pixel_scale(pixel, ink->opacity));
    }
}
