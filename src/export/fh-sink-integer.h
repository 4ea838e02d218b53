/* Whole numbers for the parts of an export that are written once a cell. */
#pragma once

#include "fh-digits.h"
#include "fh-sink.h"

static inline void fh_sink_integer(FhSink *sink, gint64 number)
{
    char digits[FH_MAX_DIGITS], *end = digits + sizeof digits;
    const char *first = fh_digits_before(end, number);
    fh_sink_write(sink, first, (gsize)(end - first));
}

/* Writes `form` with the next of `numbers` for each "#". */
static inline void fh_sink_form(FhSink *sink, const char *form, const gint64 *numbers)
{
    for (const char *gap; (gap = strchr(form, '#')); form = gap + 1) {
        fh_sink_write(sink, form, (gsize)(gap - form));
        fh_sink_integer(sink, *numbers++);
    }
    fh_sink_text(sink, form);
}
