/* Turns designers' units into pixels a tick, and speeds into whole pixels. */
#pragma once

#include "fh-geometry.h"

static inline FhFixed fh_limit_speed(int64_t speed)
{
    return fh_clamp(speed, -FH_MAX_SPEED * FH_FIXED_ONE, FH_MAX_SPEED * FH_FIXED_ONE);
}

/* Rounds up, so that a second's travel is never a pixel short. */
static inline FhFixed fh_speed_from_tiles(FhDecimal tiles_a_second, int32_t tile_size)
{
    return fh_limit_speed(fh_ceil_div((int64_t)tiles_a_second * tile_size * FH_FIXED_ONE,
                                      (int64_t)FH_DECIMAL_ONE * FH_TICKS_PER_SECOND));
}

static inline int32_t fh_pixels_from_tiles(FhDecimal tiles, int32_t tile_size)
{
    return (int32_t)fh_round_div((int64_t)tiles * tile_size, FH_DECIMAL_ONE);
}

/* The first tick's rise of a throw that has risen exactly `height` pixels after `ticks`. */
static inline FhFixed fh_launch_speed(int32_t height, int64_t ticks, FhFixed gravity)
{
    int64_t lost = gravity * ticks * (ticks - 1) / 2;
    return fh_limit_speed(fh_ceil_div((int64_t)height * FH_FIXED_ONE + lost, ticks));
}

/* The whole pixels that `speed` covers this tick, without their sign. Keeps the rest for later. */
static inline int32_t fh_take_pixels(FhFixed speed, uint16_t *remainder)
{
    uint32_t total = (uint32_t)fh_abs(speed) + *remainder;
    *remainder = (uint16_t)(total % FH_FIXED_ONE);
    return (int32_t)(total / FH_FIXED_ONE);
}

/* A remainder belongs to one direction, so stopping or turning drops it. */
static inline void fh_set_speed(FhFixed *speed, uint16_t *remainder, FhFixed value)
{
    if (fh_sign(value) != fh_sign(*speed))
        *remainder = 0;
    *speed = value;
}

static inline FhFixed fh_approach(FhFixed speed, FhFixed target, FhFixed acceleration)
{
    if (acceleration == 0)
        return target;
    return speed + fh_clamp((int64_t)target - speed, -acceleration, acceleration);
}
