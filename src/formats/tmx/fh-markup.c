#include "fh-markup.h"

#include <string.h>

FhSpan fh_span_of(const char *text)
{
    return (FhSpan){text, text + strlen(text)};
}

FhSpan fh_span_of_bytes(GBytes *bytes)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return size > 0 ? (FhSpan){data, data + size} : fh_span_of("");
}

gboolean fh_span_starts_with(FhSpan span, const char *prefix)
{
    gsize size = strlen(prefix);
    return fh_span_size(span) >= size && memcmp(span.start, prefix, size) == 0;
}

gboolean fh_span_is(FhSpan span, const char *text)
{
    return fh_span_size(span) == strlen(text) && fh_span_starts_with(span, text);
}

FhSpan fh_span_trim(FhSpan span)
{
    while (span.start < span.end && g_ascii_isspace(*span.start))
        span.start++;
    while (span.start < span.end && g_ascii_isspace(span.end[-1]))
        span.end--;
    return span;
}

gboolean fh_span_is_blank(FhSpan span)
{
    return fh_span_size(fh_span_trim(span)) == 0;
}

guint fh_span_count_lines(FhSpan span)
{
    guint count = 0;
    for (const char *at = span.start; at < span.end; at++)
        count += *at == '\n';
    return count;
}

FhSpan fh_span_indent(FhSpan span)
{
    const char *at = span.end;
    while (at > span.start && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    if (at > span.start && at[-1] == '\n')
        at--;
    if (at > span.start && at[-1] == '\r')
        at--;
    return (FhSpan){at, span.end};
}

static const char *after(const char *from, const char *end, const char *closer)
{
    gsize size = strlen(closer);
    const char *found = memmem(from, (gsize)(end - from), closer, size);
    return found ? found + size : end;
}

static const char *after_quoted(const char *quote, const char *end)
{
    const char *found = memchr(quote + 1, *quote, (gsize)(end - quote - 1));
    return found ? found + 1 : end;
}

static const char *after_tag(const char *at, const char *end)
{
    while (at < end && *at != '>')
        at = *at == '"' || *at == '\'' ? after_quoted(at, end) : at + 1;
    return at < end ? at + 1 : end;
}

/* NULL unless `text` starts with one. */
static const char *after_comment_or_instruction(FhSpan text)
{
    if (fh_span_starts_with(text, "<!--"))
        return after(text.start + 4, text.end, "-->");
    return fh_span_starts_with(text, "<?") ? after(text.start + 2, text.end, "?>") : NULL;
}

static const char *after_doctype(const char *at, const char *end)
{
    int depth = 0;
    do {
        const char *skipped = *at == '"' || *at == '\''
                                  ? after_quoted(at, end)
                                  : after_comment_or_instruction((FhSpan){at, end});
        if (!skipped)
            depth += (*at == '<') - (*at == '>');
        at = skipped ? skipped : at + 1;
    } while (at < end && depth > 0);
    return at;
}

FhMarkup fh_markup_first(FhSpan text)
{
    const char *start = memchr(text.start, '<', fh_span_size(text)), *end = text.end;
    if (!start || end - start < 2)
        return (FhMarkup){FH_MARKUP_NONE, {end, end}};
    if (start[1] != '!' && start[1] != '?')
        return (FhMarkup){start[1] == '/' ? FH_MARKUP_END_TAG : FH_MARKUP_START_TAG,
                          {start, after_tag(start, end)}};
    if (fh_span_starts_with((FhSpan){start, end}, "<![CDATA["))
        return (FhMarkup){FH_MARKUP_CDATA, {start, after(start, end, "]]>")}};
    const char *stop = after_comment_or_instruction((FhSpan){start, end});
    return (FhMarkup){FH_MARKUP_VERBATIM, {start, stop ? stop : after_doctype(start, end)}};
}

static const char *after_name(const char *at, const char *end)
{
    while (at < end && (guint8)*at > ' ' && *at != '>' && *at != '/' && *at != '=')
        at++;
    return at;
}

FhSpan fh_markup_name(FhSpan tag)
{
    const char *start = tag.start + (tag.start[1] == '/' ? 2 : 1);
    return (FhSpan){start, after_name(start, tag.end)};
}

gboolean fh_markup_closes_itself(FhSpan tag)
{
    return tag.end[-2] == '/';
}

gboolean fh_markup_take_attr(FhSpan *rest, FhRawAttr *attr)
{
    const char *name = fh_span_trim(*rest).start;
    *attr = (FhRawAttr){.start = rest->start, .name = {name, after_name(name, rest->end)}};
    const char *quote = attr->name.end;
    while (quote < rest->end && *quote != '"' && *quote != '\'')
        quote++;
    if (rest->end - quote < 2)
        return FALSE;
    rest->start = after_quoted(quote, rest->end);
    attr->value = (FhSpan){quote + 1, rest->start - 1};
    return TRUE;
}

gboolean fh_markup_find_attr(FhSpan tag, const char *name, FhRawAttr *attr)
{
    FhSpan rest = {fh_markup_name(tag).end, tag.end};
    while (fh_markup_take_attr(&rest, attr))
        if (fh_span_is(attr->name, name))
            return TRUE;
    return FALSE;
}
