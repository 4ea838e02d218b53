/* The pixels being drawn into, and the ways of putting sprites, boxes and Cairo paths on them.
 * Coordinates are the whole picture's. Sprites are sampled as Qt samples them, so that a map has
 * the pixels that it has in Tiled. */
#pragma once

#include "fh-geometry.h"
#include "fh-pixels.h"
#include "fh-sprite.h"

#include <cairo.h>

typedef struct {
    guint32 *pixels;
    int stride; /* in pixels */
    FhRect area;
    gboolean straight; /* not premultiplied */
} FhTarget;

/* An ARGB32 image whose top left is at (x, y). Mark it dirty after drawing. */
FhTarget fh_target_on(cairo_surface_t *surface, int x, int y);

static inline guint32 *fh_target_at(const FhTarget *target, int x, int y)
{
    return target->pixels + (gssize)(y - target->area.y) * target->stride + (x - target->area.x);
}

/* The pixels whose centres are inside. */
FhRect fh_bounds_round(FhBounds bounds);
FhBounds fh_rect_bounds(FhRect rect);
FhBounds fh_bounds_grow(FhBounds bounds, double margin);

void fh_target_copy(const FhTarget *target, const FhSprite *sprite, int x, int y, const FhInk *ink);

/* `place` leads from the sprite's pixels to the picture's. */
FhRect fh_sprite_box(const FhSprite *sprite, const FhAffine *place);
void fh_target_draw(const FhTarget *target, const FhSprite *sprite, FhAffine place,
                    const FhInk *ink);

/* The same, repeated without end along either axis. `place` only scales and moves. */
void fh_target_repeat(const FhTarget *target, const FhSprite *sprite, FhAffine place,
                      gboolean along_x, gboolean along_y, const FhInk *ink);

void fh_target_clear(const FhTarget *target, FhRect box);
void fh_target_fill(const FhTarget *target, FhRect box, FhColor color, const FhInk *ink);

/* A line along the box's edges, half inside and half outside. */
void fh_target_frame(const FhTarget *target, FhRect box, int width, FhColor color,
                     const FhInk *ink);

/* A context that can draw inside `bounds`, or NULL if they are off the target. */
cairo_t *fh_target_begin_cairo(const FhTarget *target, FhBounds bounds);
void fh_target_end_cairo(const FhTarget *target, cairo_t *cr);

/* The same for paths in one colour, which a straight target gets exactly, however faint it is. */
cairo_t *fh_target_begin_color(const FhTarget *target, FhBounds bounds, FhColor color,
                               double opacity);
void fh_target_end_color(const FhTarget *target, cairo_t *cr, FhColor color, double opacity);

void fh_cairo_transform(cairo_t *cr, FhAffine affine);
void fh_cairo_set_color(cairo_t *cr, FhColor color, double opacity);
