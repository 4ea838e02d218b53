/* Small values: points, rectangles, colours, and numbers as files spell them in every locale. */
#pragma once

#include <glib.h>

typedef struct {
    double x, y;
} FhPoint;

/* Whole cells or pixels. Empty when either size is 0. */
typedef struct {
    int x, y, width, height;
} FhRect;

typedef struct {
    double left, top, right, bottom;
} FhBounds;

/* 0xAARRGGBB, not premultiplied. */
typedef guint32 FhColor;
#define FH_WHITE 0xffffffffU

gboolean fh_rect_is_empty(FhRect rect);
gboolean fh_rect_contains(FhRect rect, int x, int y);
FhRect fh_rect_union(FhRect a, FhRect b);
FhRect fh_rect_intersect(FhRect a, FhRect b);
FhBounds fh_bounds_of_points(const FhPoint *points, guint count);

static inline FhBounds fh_bounds_between(FhPoint a, FhPoint b)
{
    return (FhBounds){MIN(a.x, b.x), MIN(a.y, b.y), MAX(a.x, b.x), MAX(a.y, b.y)};
}

static inline FhBounds fh_bounds_around(FhPoint point, double reach)
{
    return (FhBounds){point.x - reach, point.y - reach, point.x + reach, point.y + reach};
}

static inline gboolean fh_bounds_meet(FhBounds a, FhBounds b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline FhBounds fh_bounds_union(FhBounds a, FhBounds b)
{
    return (FhBounds){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                      MAX(a.bottom, b.bottom)};
}

/* Rounds down, where C's division rounds toward zero. `divisor` is positive. */
static inline int fh_floor_div(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* Rounds down, and clamps to a range in which sums of a few such values cannot overflow. */
int fh_floor_to_int(double value);

/* FALSE unless all of `text`, spaces aside, is one finite number. */
gboolean fh_number_parse(const char *text, double *number);

/* The shortest text that reads back as `number`. Use as fh_number_text(x).text. */
typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} FhNumberText;
FhNumberText fh_number_text(double number);

/* "1", "0", "true" or "false", in any letter case. */
gboolean fh_bool_parse(const char *text, gboolean *value);

/* An attribute as a flag, where any number but 0 is true too. `value` may be NULL. */
gboolean fh_value_bool(const char *value, gboolean fallback);

/* "#rgb", "#rrggbb" or "#aarrggbb", with or without the "#". */
gboolean fh_color_parse(const char *text, FhColor *color);

/* "#rrggbb", or "#aarrggbb" when it is not opaque. */
FhNumberText fh_color_text(FhColor color);

/* "x,y x,y ...": an array of FhPoint, or NULL if `text` is anything else. */
GArray *fh_points_parse(const char *text);
char *fh_points_text(const FhPoint *points, guint count);
