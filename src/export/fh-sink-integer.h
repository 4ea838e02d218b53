/* Signed decimal numbers, without the cost of printf: an export writes millions of them. */
#pragma once

#include "fh-sink.h"

static inline void fh_sink_integer(FhSink *sink, gint64 number)
{
    char digits[21], *end = digits + sizeof digits, *first = end;
    guint64 rest = number < 0 ? -(guint64)number : (guint64)number;
    do
        *--first = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0)
        *--first = '-';
    fh_sink_write(sink, first, (gsize)(end - first));
}
