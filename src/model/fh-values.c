#include "fh-values.h"

#include "fh-digits.h"

#include <math.h>
#include <string.h>

gboolean fh_rect_is_empty(FhRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

gboolean fh_rect_contains(FhRect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

FhRect fh_rect_union(FhRect a, FhRect b)
{
    if (fh_rect_is_empty(a))
        return b;
    if (fh_rect_is_empty(b))
        return a;
    int x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (FhRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                    MAX(a.y + a.height, b.y + b.height) - y};
}

FhRect fh_rect_intersect(FhRect a, FhRect b)
{
    int x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    FhRect both = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                   MIN(a.y + a.height, b.y + b.height) - y};
    return fh_rect_is_empty(both) ? (FhRect){0} : both;
}

FhBounds fh_bounds_of_points(const FhPoint *points, guint count)
{
    if (count == 0)
        return (FhBounds){0};
    FhBounds bounds = {points[0].x, points[0].y, points[0].x, points[0].y};
    for (guint i = 1; i < count; i++) {
        bounds.left = MIN(bounds.left, points[i].x);
        bounds.top = MIN(bounds.top, points[i].y);
        bounds.right = MAX(bounds.right, points[i].x);
        bounds.bottom = MAX(bounds.bottom, points[i].y);
    }
    return bounds;
}

int fh_floor_to_int(double value)
{
    const double limit = 1 << 28;
    return value > -limit ? (int)floor(MIN(value, limit)) : (int)-limit;
}

static const char *skip_spaces(const char *text)
{
    while (g_ascii_isspace(*text))
        text++;
    return text;
}

/* Most are small whole ones, for which strtod is slow. */
const char *fh_number_scan(const char *text, double *number)
{
    guint64 whole = 0;
    const char *digit = text;
    while (g_ascii_isdigit(*digit) && digit - text < 15)
        whole = whole * 10 + (guint64)(*digit++ - '0');
    if (digit > text && !g_ascii_isalnum(*digit) && *digit != '.') {
        *number = (double)whole;
        return digit;
    }

    char *end = NULL;
    *number = g_ascii_strtod(text, &end);
    return end > text && isfinite(*number) ? end : NULL;
}

gboolean fh_number_parse(const char *text, double *number)
{
    double value = 0;
    const char *end = fh_number_scan(text, &value);
    if (!end || *skip_spaces(end))
        return FALSE;
    *number = value;
    return TRUE;
}

FhNumberText fh_number_text(double number)
{
    FhNumberText result;
    if (fabs(number) < 1e15 && number == floor(number)) {
        char digits[FH_MAX_DIGITS + 1] = {0};
        g_stpcpy(result.text, fh_digits_before(digits + FH_MAX_DIGITS, (gint64)number));
        return result;
    }
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    for (gsize i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(result.text, sizeof result.text, formats[i], number);
        if (g_ascii_strtod(result.text, NULL) == number)
            break;
    }
    return result;
}

gboolean fh_bool_parse(const char *text, gboolean *value)
{
    gboolean yes = strcmp(text, "1") == 0 || g_ascii_strcasecmp(text, "true") == 0;
    if (!yes && strcmp(text, "0") != 0 && g_ascii_strcasecmp(text, "false") != 0)
        return FALSE;
    *value = yes;
    return TRUE;
}

gboolean fh_color_parse(const char *text, FhColor *color)
{
    const char *digits = text + (*text == '#');
    gsize count = strlen(digits);
    if ((count != 3 && count != 6 && count != 8) ||
        strspn(digits, "0123456789abcdefABCDEF") != count)
        return FALSE;

    FhColor value = (FhColor)g_ascii_strtoull(digits, NULL, 16);
    if (count == 3)
        value = ((value & 0xf00) << 8 | (value & 0xf0) << 4 | (value & 0xf)) * 0x11;
    *color = count == 8 ? value : value | 0xff000000U;
    return TRUE;
}

FhNumberText fh_color_text(FhColor color)
{
    FhNumberText result;
    if (color >> 24 == 0xff)
        g_snprintf(result.text, sizeof result.text, "#%06x", color & 0xffffff);
    else
        g_snprintf(result.text, sizeof result.text, "#%08x", color);
    return result;
}

GArray *fh_points_parse(const char *text)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(FhPoint));
    for (text = skip_spaces(text); *text; text = skip_spaces(text)) {
        FhPoint point;
        text = fh_number_scan(text, &point.x);
        if (!text || *text != ',')
            return NULL;
        text = fh_number_scan(text + 1, &point.y);
        if (!text)
            return NULL;
        g_array_append_val(points, point);
    }
    return g_steal_pointer(&points);
}

char *fh_points_text(const FhPoint *points, guint count)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s,%s", i ? " " : "", fh_number_text(points[i].x).text,
                               fh_number_text(points[i].y).text);
    return g_string_free(text, FALSE);
}
