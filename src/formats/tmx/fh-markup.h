/* Finds where tags and attributes lie in XML that libxml2 has already accepted. libxml2 gives what
 * they mean, but not their bytes, which a faithful save needs. */
#pragma once

#include <glib.h>

typedef struct {
    const char *start, *end;
} FhSpan;

static inline gsize fh_span_size(FhSpan span)
{
    return (gsize)(span.end - span.start);
}

FhSpan fh_span_of(const char *text);
FhSpan fh_span_of_bytes(GBytes *bytes);
gboolean fh_span_is(FhSpan span, const char *text);
gboolean fh_span_starts_with(FhSpan span, const char *prefix);
FhSpan fh_span_trim(FhSpan span);
gboolean fh_span_is_blank(FhSpan span);
guint fh_span_count_lines(FhSpan span);

/* The white space that ends the span, from its last line break on. */
FhSpan fh_span_indent(FhSpan span);

typedef enum {
    FH_MARKUP_NONE,
    FH_MARKUP_START_TAG,
    FH_MARKUP_END_TAG,
    FH_MARKUP_CDATA,
    FH_MARKUP_VERBATIM, /* a comment, processing instruction or DOCTYPE */
} FhMarkupKind;

typedef struct {
    FhMarkupKind kind;
    FhSpan span;
} FhMarkup;

/* The first in `text`. FH_MARKUP_NONE stands at its end. */
FhMarkup fh_markup_first(FhSpan text);

FhSpan fh_markup_name(FhSpan tag);
gboolean fh_markup_closes_itself(FhSpan tag);

typedef struct {
    const char *start; /* the space before its name */
    FhSpan name;
    FhSpan value; /* between the quotes */
} FhRawAttr;

/* Takes the first attribute off `rest`, which is what follows a tag's name. */
gboolean fh_markup_take_attr(FhSpan *rest, FhRawAttr *attr);
gboolean fh_markup_find_attr(FhSpan tag, const char *name, FhRawAttr *attr);
