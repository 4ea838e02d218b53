/* Sums of points and boxes. */
#pragma once

#include "fh-values.h"

#include <math.h>

static inline FhPoint fh_point_plus(FhPoint a, FhPoint b)
{
    return (FhPoint){a.x + b.x, a.y + b.y};
}

static inline FhPoint fh_point_minus(FhPoint a, FhPoint b)
{
    return (FhPoint){a.x - b.x, a.y - b.y};
}

static inline double fh_point_distance(FhPoint a, FhPoint b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

/* `part` is 0 at `a` and 1 at `b`. */
static inline FhPoint fh_point_between(FhPoint a, FhPoint b, double part)
{
    return (FhPoint){a.x + (b.x - a.x) * part, a.y + (b.y - a.y) * part};
}

static inline FhPoint fh_point_nearest_on(FhPoint point, FhPoint a, FhPoint b)
{
    FhPoint along = fh_point_minus(b, a), to = fh_point_minus(point, a);
    double length = along.x * along.x + along.y * along.y;
    double part = length > 0 ? (to.x * along.x + to.y * along.y) / length : 0;
    return fh_point_between(a, b, CLAMP(part, 0, 1));
}

static inline FhBounds fh_bounds_moved(FhBounds box, FhPoint by)
{
    return (FhBounds){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline FhPoint fh_bounds_center(FhBounds box)
{
    return (FhPoint){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

/* Drops the dust that sums of fractions leave, which would otherwise be written to the file. */
static inline double fh_number_tidied(double number)
{
    return fabs(number) < 1e9 ? round(number * 1e6) / 1e6 + 0.0 : number;
}

static inline FhPoint fh_point_tidied(FhPoint point)
{
    return (FhPoint){fh_number_tidied(point.x), fh_number_tidied(point.y)};
}
