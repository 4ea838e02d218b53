#include "fh-target.h"

#include <math.h>
#include <string.h>

enum {
    RUN = 256,        /* pixels gathered at a time */
    FIXED_SPAN = 2048 /* pixels after which fixed-point steps start afresh */
};

/* A pixel centre exactly between two of the sprite's pixels takes the first. */
#define NUDGE (1.0 / 65536)

FhTarget fh_target_on(cairo_surface_t *surface, int x, int y)
{
    cairo_surface_flush(surface);
    FhRect area = {x, y, cairo_image_surface_get_width(surface),
                   cairo_image_surface_get_height(surface)};
    return (FhTarget){(guint32 *)cairo_image_surface_get_data(surface),
                      cairo_image_surface_get_stride(surface) / 4, area, FALSE};
}

FhRect fh_bounds_round(FhBounds bounds)
{
    int x = fh_floor_to_int(bounds.left + 0.5);
    int y = fh_floor_to_int(bounds.top + 0.5);
    return (FhRect){x, y, fh_floor_to_int(bounds.right + 0.5) - x,
                    fh_floor_to_int(bounds.bottom + 0.5) - y};
}

FhBounds fh_rect_bounds(FhRect rect)
{
    return (FhBounds){rect.x, rect.y, rect.x + rect.width, rect.y + rect.height};
}

FhBounds fh_bounds_grow(FhBounds bounds, double margin)
{
    return (FhBounds){bounds.left - margin, bounds.top - margin, bounds.right + margin,
                      bounds.bottom + margin};
}

void fh_target_copy(const FhTarget *target, const FhSprite *sprite, int x, int y, const FhInk *ink)
{
    FhRect box = fh_rect_intersect(target->area, (FhRect){x, y, sprite->width, sprite->height});
    for (int row = box.y; box.width > 0 && row < box.y + box.height; row++)
        fh_pixels_blend(fh_target_at(target, box.x, row),
                        sprite->pixels + (gssize)(row - y) * sprite->stride + (box.x - x),
                        box.width, ink, target->straight);
}

/* How one axis of the picture runs along one axis of the sprite. */
typedef struct {
    double offset, step; /* the sprite's coordinate is (the picture's - offset) * step */
    int length, stride;
    gboolean repeats;
} Axis;

static inline double axis_at(const Axis *axis, int pixel)
{
    return (pixel + 0.5 - axis->offset) * axis->step - NUDGE;
}

static inline int axis_index(const Axis *axis, gint64 position)
{
    if (axis->repeats)
        position = (position % axis->length + axis->length) % axis->length;
    return (int)CLAMP(position, 0, axis->length - 1) * axis->stride;
}

static inline gint64 to_fixed(double value)
{
    return (gint64)(CLAMP(value, -1e10, 1e10) * 65536);
}

/* Steps count from `first`, the sprite's own first pixel, so that clipping changes nothing. */
static void find_columns(const Axis *axis, int first, int from, int count, int *columns)
{
    gint64 step = to_fixed(axis->step);
    for (int i = 0; i < count;) {
        int start = first + fh_floor_div(from + i - first, FIXED_SPAN) * FIXED_SPAN;
        gint64 position = to_fixed(axis_at(axis, start)) + step * (from + i - start);
        for (int end = MIN(count, start + FIXED_SPAN - from); i < end; i++, position += step)
            columns[i] = axis_index(axis, position >> 16);
    }
}

static void draw_upright(const FhTarget *target, const guint32 *pixels, const Axis *across,
                         const Axis *down, FhRect whole, const FhInk *ink)
{
    int first = across->repeats ? 0 : whole.x;
    FhRect box = fh_rect_intersect(target->area, whole);
    for (int x = box.x; x < box.x + box.width; x += RUN) {
        int count = MIN(RUN, box.x + box.width - x);
        int columns[RUN];
        guint32 run[RUN];
        find_columns(across, first, x, count, columns);
        int gathered = -1;
        for (int y = box.y; y < box.y + box.height; y++) {
            int row = axis_index(down, to_fixed(axis_at(down, y)) >> 16);
            if (row != gathered)
                for (int i = 0; i < count; i++)
                    run[i] = pixels[row + columns[i]];
            gathered = row;
            fh_pixels_blend(fh_target_at(target, x, y), run, count, ink, target->straight);
        }
    }
}

static void draw_slanted(const FhTarget *target, const FhSprite *sprite, FhAffine back,
                         FhRect whole, const FhInk *ink)
{
    FhRect box = fh_rect_intersect(target->area, whole);
    for (int y = box.y; y < box.y + box.height; y++) {
        FhPoint start = fh_affine_apply(back, (FhPoint){0.5, y + 0.5});
        for (int x = box.x; x < box.x + box.width; x += RUN) {
            int count = MIN(RUN, box.x + box.width - x);
            guint32 run[RUN];
            for (int i = 0; i < count; i++) {
                double u = start.x + back.xx * (x + i);
                double v = start.y + back.yx * (x + i);
                gboolean inside = u >= 0 && v >= 0 && u <= sprite->width && v <= sprite->height;
                run[i] = inside
                             ? sprite->pixels[(int)(v - NUDGE) * sprite->stride + (int)(u - NUDGE)]
                             : 0;
            }
            fh_pixels_blend(fh_target_at(target, x, y), run, count, ink, target->straight);
        }
    }
}

FhRect fh_sprite_box(const FhSprite *sprite, const FhAffine *place)
{
    FhPoint across = {place->xx * sprite->width, place->yx * sprite->width};
    FhPoint down = {place->xy * sprite->height, place->yy * sprite->height};
    return fh_bounds_round((FhBounds){place->x0 + MIN(across.x, 0) + MIN(down.x, 0),
                                      place->y0 + MIN(across.y, 0) + MIN(down.y, 0),
                                      place->x0 + MAX(across.x, 0) + MAX(down.x, 0),
                                      place->y0 + MAX(across.y, 0) + MAX(down.y, 0)});
}

void fh_target_repeat(const FhTarget *target, const FhSprite *sprite, FhAffine place,
                      gboolean along_x, gboolean along_y, const FhInk *ink)
{
    FhRect whole = fh_sprite_box(sprite, &place);
    if (place.xx == 1 && place.yy == 1 && !along_x && !along_y) {
        fh_target_copy(target, sprite, whole.x, whole.y, ink);
        return;
    }
    if (along_x) {
        whole.x = target->area.x;
        whole.width = target->area.width;
    }
    if (along_y) {
        whole.y = target->area.y;
        whole.height = target->area.height;
    }
    if (place.xx == 1 && place.yy == 1) {
        place.x0 = floor(place.x0 + 0.5);
        place.y0 = floor(place.y0 + 0.5);
    }
    Axis across = {place.x0, 1 / place.xx, sprite->width, 1, along_x};
    Axis down = {place.y0, 1 / place.yy, sprite->height, sprite->stride, along_y};
    draw_upright(target, sprite->pixels, &across, &down, whole, ink);
}

void fh_target_draw(const FhTarget *target, const FhSprite *sprite, FhAffine place,
                    const FhInk *ink)
{
    double area = fabs(place.xx * place.yy - place.xy * place.yx);
    if (!isnormal(area) || !isfinite(place.x0 + place.y0))
        return;
    if (place.xy == 0 && place.yx == 0) {
        fh_target_repeat(target, sprite, place, FALSE, FALSE, ink);
    } else if (place.xx == 0 && place.yy == 0) {
        Axis across = {place.x0, 1 / place.xy, sprite->height, sprite->stride, FALSE};
        Axis down = {place.y0, 1 / place.yx, sprite->width, 1, FALSE};
        draw_upright(target, sprite->pixels, &across, &down, fh_sprite_box(sprite, &place), ink);
    } else {
        draw_slanted(target, sprite, fh_affine_invert(place), fh_sprite_box(sprite, &place), ink);
    }
}

void fh_target_clear(const FhTarget *target, FhRect box)
{
    box = fh_rect_intersect(target->area, box);
    for (int y = box.y; box.width > 0 && y < box.y + box.height; y++)
        memset(fh_target_at(target, box.x, y), 0, box.width * sizeof(guint32));
}

void fh_target_fill(const FhTarget *target, FhRect box, FhColor color, const FhInk *ink)
{
    box = fh_rect_intersect(target->area, box);
    guint32 pixel = fh_pixel_of_color(color, ink->opacity);
    for (int y = box.y; ink->opacity && box.width > 0 && y < box.y + box.height; y++)
        fh_pixels_fill(fh_target_at(target, box.x, y), box.width, pixel, target->straight);
}

void fh_target_frame(const FhTarget *target, FhRect box, int width, FhColor color, const FhInk *ink)
{
    int left = box.x - width / 2;
    int top = box.y - width / 2;
    if (box.width <= width || box.height <= width) {
        fh_target_fill(target, (FhRect){left, top, box.width + width, box.height + width}, color,
                       ink);
        return;
    }
    for (int far = 0; far < 2; far++) {
        FhRect across = {left, top + far * box.height, box.width + width, width};
        FhRect down = {left + far * box.width, top + width, width, box.height - width};
        fh_target_fill(target, across, color, ink);
        fh_target_fill(target, down, color, ink);
    }
}

/* Takes the surface, which stands for `box`. */
static cairo_t *begin_on(cairo_surface_t *surface, FhRect box)
{
    cairo_surface_set_device_offset(surface, -box.x, -box.y);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

/* Cairo knows only premultiplied pixels, so for a straight target it draws aside, in this format.
 */
static cairo_t *begin(const FhTarget *target, FhBounds bounds, cairo_format_t aside)
{
    FhRect box = fh_rect_intersect(target->area, fh_bounds_round(fh_bounds_grow(bounds, 1)));
    if (fh_rect_is_empty(box))
        return NULL;
    if (target->straight)
        return begin_on(cairo_image_surface_create(aside, box.width, box.height), box);
    return begin_on(cairo_image_surface_create_for_data(
                        (guint8 *)fh_target_at(target, box.x, box.y), CAIRO_FORMAT_ARGB32,
                        box.width, box.height, target->stride * 4),
                    box);
}

/* The part of the target that was drawn aside, if any was. */
static FhRect finish_aside(const FhTarget *target, cairo_surface_t *surface)
{
    double x = 0, y = 0;
    cairo_surface_flush(surface);
    if (!target->straight)
        return (FhRect){0};
    cairo_surface_get_device_offset(surface, &x, &y);
    return (FhRect){(int)-x, (int)-y, cairo_image_surface_get_width(surface),
                    cairo_image_surface_get_height(surface)};
}

cairo_t *fh_target_begin_cairo(const FhTarget *target, FhBounds bounds)
{
    return begin(target, bounds, CAIRO_FORMAT_ARGB32);
}

void fh_target_end_cairo(const FhTarget *target, cairo_t *cr)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    FhRect box = finish_aside(target, surface);
    FhSprite drawn = {(const guint32 *)cairo_image_surface_get_data(surface), box.width, box.width,
                      box.height};
    FhInk plain = fh_ink(1, FH_WHITE, FH_BLEND_NORMAL);
    fh_target_copy(target, &drawn, box.x, box.y, &plain);
    cairo_destroy(cr);
}

cairo_t *fh_target_begin_color(const FhTarget *target, FhBounds bounds, FhColor color,
                               double opacity)
{
    cairo_t *cr = begin(target, bounds, CAIRO_FORMAT_A8);
    if (cr && !target->straight)
        fh_cairo_set_color(cr, color, opacity);
    return cr;
}

void fh_target_end_color(const FhTarget *target, cairo_t *cr, FhColor color, double opacity)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    FhRect box = finish_aside(target, surface);
    const guint8 *cover = cairo_image_surface_get_data(surface);
    guint32 full = fh_ink(opacity, FH_WHITE, FH_BLEND_NORMAL).opacity;
    for (int y = 0; y < box.height; y++, cover += cairo_image_surface_get_stride(surface))
        for (int x = 0, end = 0; x < box.width; x = end) {
            while (end < box.width && cover[end] == cover[x])
                end++;
            guint32 shown = (full * cover[x] + 127) / 255;
            if (shown)
                fh_pixels_fill(fh_target_at(target, box.x + x, box.y + y), end - x,
                               fh_pixel_of_color(color, shown), TRUE);
        }
    cairo_destroy(cr);
}

void fh_cairo_transform(cairo_t *cr, FhAffine affine)
{
    cairo_matrix_t matrix = {affine.xx, affine.yx, affine.xy, affine.yy, affine.x0, affine.y0};
    cairo_transform(cr, &matrix);
}

void fh_cairo_set_color(cairo_t *cr, FhColor color, double opacity)
{
    cairo_set_source_rgba(cr, (color >> 16 & 255) / 255.0, (color >> 8 & 255) / 255.0,
                          (color & 255) / 255.0, (color >> 24) / 255.0 * opacity);
}
