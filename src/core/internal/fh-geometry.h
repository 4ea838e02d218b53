/* Integer arithmetic on numbers, points and boxes, for the core's own use. */
#pragma once

#include "foothold-core.h"

/* For code that the four directions share, which is fast only when each gets its own copy. */
#if defined(__GNUC__)
#define FH_SPECIALISED static inline __attribute__((always_inline))
#else
#define FH_SPECIALISED static inline
#endif

static inline int32_t fh_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t fh_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t fh_abs(int32_t a)
{
    return a < 0 ? -a : a;
}

static inline int32_t fh_sign(int32_t a)
{
    return (a > 0) - (a < 0);
}

static inline int32_t fh_clamp(int64_t value, int32_t low, int32_t high)
{
    return value < low ? low : value > high ? high : (int32_t)value;
}

/* These three need a positive divisor. */
static inline int64_t fh_floor_div(int64_t value, int64_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

static inline int64_t fh_ceil_div(int64_t value, int64_t divisor)
{
    return -fh_floor_div(-value, divisor);
}

static inline int64_t fh_round_div(int64_t value, int64_t divisor)
{
    return (value < 0 ? value - divisor / 2 : value + divisor / 2) / divisor;
}

/* Rounds down. */
static inline uint64_t fh_square_root(uint64_t value)
{
    uint64_t root = 0;
    for (uint64_t bit = (uint64_t)1 << 31; bit; bit >>= 1) {
        if ((root | bit) * (root | bit) <= value)
            root |= bit;
    }
    return root;
}

static inline bool fh_is_horizontal(FhDirection direction)
{
    return direction == FH_RIGHT || direction == FH_LEFT;
}

/* Whether coordinates grow that way. */
static inline bool fh_is_forward(FhDirection direction)
{
    return direction == FH_RIGHT || direction == FH_DOWN;
}

static inline FhDirection fh_opposite(FhDirection direction)
{
    return (FhDirection)(direction ^ 2u);
}

static inline FhDirection fh_along_x(int32_t amount)
{
    return amount < 0 ? FH_LEFT : FH_RIGHT;
}

static inline FhDirection fh_along_y(int32_t amount)
{
    return amount < 0 ? FH_UP : FH_DOWN;
}

/* The first pixel past the box. */
static inline int32_t fh_box_right(FhBox box)
{
    return box.x + box.width;
}

static inline int32_t fh_box_bottom(FhBox box)
{
    return box.y + box.height;
}

static inline FhVec fh_box_centre(FhBox box)
{
    return (FhVec){box.x + box.width / 2, box.y + box.height / 2};
}

static inline bool fh_box_equal(FhBox a, FhBox b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline int32_t fh_box_length(FhBox box, FhDirection direction)
{
    return fh_is_horizontal(direction) ? box.width : box.height;
}

static inline bool fh_box_shares_columns(FhBox a, FhBox b)
{
    return a.x < fh_box_right(b) && b.x < fh_box_right(a);
}

static inline bool fh_box_shares_rows(FhBox a, FhBox b)
{
    return a.y < fh_box_bottom(b) && b.y < fh_box_bottom(a);
}

/* For boxes that are not empty. */
static inline bool fh_box_meets(FhBox a, FhBox b)
{
    return fh_box_shares_columns(a, b) && fh_box_shares_rows(a, b);
}

static inline bool fh_box_contains(FhBox outer, FhBox inner)
{
    return inner.x >= outer.x && inner.y >= outer.y && fh_box_right(inner) <= fh_box_right(outer) &&
           fh_box_bottom(inner) <= fh_box_bottom(outer);
}

static inline FhBox fh_box_pixel(FhVec at)
{
    return (FhBox){at.x, at.y, 1, 1};
}

static inline FhBox fh_box_at(FhBox box, int32_t x, int32_t y)
{
    return (FhBox){x, y, box.width, box.height};
}

static inline FhBox fh_box_union(FhBox a, FhBox b)
{
    int32_t x = fh_min(a.x, b.x), y = fh_min(a.y, b.y);
    return (FhBox){x, y, fh_max(fh_box_right(a), fh_box_right(b)) - x,
                   fh_max(fh_box_bottom(a), fh_box_bottom(b)) - y};
}

static inline FhBox fh_box_grown(FhBox box, int32_t x, int32_t y)
{
    return (FhBox){box.x - x, box.y - y, box.width + 2 * x, box.height + 2 * y};
}

/* The part of any box that is inside `limits`. It may be empty. */
static inline FhBox fh_box_clipped(FhBox box, FhBox limits)
{
    int32_t right = fh_box_right(limits), bottom = fh_box_bottom(limits);
    int32_t x = fh_clamp(box.x, limits.x, right), y = fh_clamp(box.y, limits.y, bottom);
    return (FhBox){x, y, fh_clamp((int64_t)box.x + box.width, x, right) - x,
                   fh_clamp((int64_t)box.y + box.height, y, bottom) - y};
}

static inline bool fh_box_is_empty(FhBox box)
{
    return box.width <= 0 || box.height <= 0;
}

/* All the pixels that a world can have. */
static inline FhBox fh_box_everywhere(void)
{
    return fh_box_grown((FhBox){0}, FH_MAX_COORDINATE, FH_MAX_COORDINATE);
}

static inline FhBox fh_box_moved(FhBox box, FhDirection direction, int32_t distance)
{
    int32_t amount = fh_is_forward(direction) ? distance : -distance;
    if (fh_is_horizontal(direction))
        box.x += amount;
    else
        box.y += amount;
    return box;
}

/* The pixels that the leading edge would enter. */
static inline FhBox fh_box_ahead(FhBox box, FhDirection direction, int32_t distance)
{
    switch (direction) {
    case FH_RIGHT:
        return (FhBox){fh_box_right(box), box.y, distance, box.height};
    case FH_DOWN:
        return (FhBox){box.x, fh_box_bottom(box), box.width, distance};
    case FH_LEFT:
        return (FhBox){box.x - distance, box.y, distance, box.height};
    default:
        return (FhBox){box.x, box.y - distance, box.width, distance};
    }
}

/* The box's own outermost line of pixels on one side. */
static inline FhBox fh_box_edge(FhBox box, FhDirection side)
{
    return fh_box_moved(fh_box_ahead(box, side, 1), side, -1);
}

/* The pixels between the leading edge of `box` and the near side of `other`; negative if the edge
 * is already past that side. */
static inline int32_t fh_box_gap(FhBox box, FhDirection direction, FhBox other)
{
    switch (direction) {
    case FH_RIGHT:
        return other.x - fh_box_right(box);
    case FH_DOWN:
        return other.y - fh_box_bottom(box);
    case FH_LEFT:
        return box.x - fh_box_right(other);
    default:
        return box.y - fh_box_bottom(other);
    }
}
