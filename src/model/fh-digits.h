/* Decimal numbers, without the cost of printf and strtod: a file can have millions of them. */
#pragma once

#include <glib.h>

/* Reads a finite number from the start of the text. Returns its end, or NULL. */
const char *fh_number_scan(const char *text, double *number);

enum {
    FH_MAX_DIGITS = 20 /* with the sign */
};

/* Spells the number so that it ends just before `end`. Returns its first character. */
static inline char *fh_digits_before(char *end, gint64 number)
{
    guint64 rest = number < 0 ? -(guint64)number : (guint64)number;
    do
        *--end = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--end = '-';
    return end;
}
