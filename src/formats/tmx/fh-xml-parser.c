#include "fh-xml-parser.h"

#include "fh-file.h"
#include "fh-progress.h"
#include "fh-xml-error.h"

#include <glib/gi18n-lib.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/valid.h>
#include <string.h>

enum {
    FEED_SIZE = 64 << 10,
    ATTR_FIELDS = 5, /* libxml2's: name, prefix, namespace, value, end of value */
};

typedef struct {
    const char *path;
    FhSpan text;
    const FhXmlHandlers *handlers;
    gpointer data;
    xmlParserCtxtPtr context;
    const char *cursor; /* the end of the last event; what is before it may be gone */
    guint cursor_line;
    const char *checked; /* the cursor when the coming tag was last checked */
    gboolean closes_itself, after_return, all_fed;
    int depth, declared_attrs;
    int namespaces[FH_MAX_DEPTH + 1]; /* how many are in force at each depth */
    GString *name, *attrs;
    GError *error;
} Parser;

static guint current_line(const Parser *parser)
{
    return (guint)xmlSAX2GetLineNumber(parser->context);
}

/* libxml2 has accepted all but the last character of the next tag. The line is the lead's first. */
static FhXmlEvent advance(Parser *parser)
{
    for (const char *from = parser->cursor;;) {
        FhMarkup markup = fh_markup_first((FhSpan){from, parser->text.end});
        from = markup.span.end;
        if (markup.kind == FH_MARKUP_CDATA)
            continue;
        FhXmlEvent event = {.lead = {parser->cursor, markup.span.start}, .span = markup.span};
        event.line = parser->cursor_line;
        parser->cursor = from;
        if (markup.kind != FH_MARKUP_VERBATIM) {
            parser->cursor_line = current_line(parser);
            return event;
        }
        event.line += fh_span_count_lines(event.lead);
        parser->cursor_line = event.line + fh_span_count_lines(event.span);
        parser->handlers->verbatim(&event, parser->data);
    }
}

static gboolean is_declaration(FhSpan name)
{
    return fh_span_is(name, "xmlns") || fh_span_starts_with(name, "xmlns:");
}

static FhSpan attr_value(const xmlChar **attribute)
{
    return (FhSpan){(const char *)attribute[3], (const char *)attribute[4]};
}

static char *pack_text(char *out, FhSpan text)
{
    out = mempcpy(out, text.start, fh_span_size(text));
    *out = '\0';
    return out + 1;
}

/* Names come from the tag itself, as libxml2 splits them and sets namespace declarations apart. */
static void read_attrs(Parser *parser, FhXmlEvent *event, const xmlChar **attributes, int count)
{
    FhSpan rest = {fh_markup_name(event->span).end, event->span.end};
    /* No value is longer than its spelling. */
    g_string_set_size(parser->attrs, fh_span_size(rest) + 1);
    char *out = parser->attrs->str;

    event->is_usual = TRUE;
    for (FhRawAttr raw; fh_markup_take_attr(&rest, &raw);) {
        FhSpan value = raw.value;
        if (count > 0 && !(*raw.name.start == 'x' && is_declaration(raw.name))) {
            value = attr_value(attributes);
            attributes += ATTR_FIELDS;
            count--;
        }
        gsize size = MIN(fh_span_size(value), fh_span_size(raw.value));
        event->is_usual = event->is_usual && *raw.start == ' ' && raw.name.start == raw.start + 1 &&
                          raw.value.start == raw.name.end + 2 && *raw.value.end == '"' &&
                          size == fh_span_size(raw.value) &&
                          memcmp(value.start, raw.value.start, size) == 0 &&
                          !memchr(value.start, '>', size);
        out = pack_text(pack_text(out, raw.name), (FhSpan){value.start, value.start + size});
    }
    *out++ = '\0';
    event->attrs = (FhSpan){parser->attrs->str, out};
    event->close = rest;
}

static gboolean fail_on_attrs(Parser *parser)
{
    return fh_fail(&parser->error, FH_ERROR_TOO_LARGE, parser->path, current_line(parser),
                   _("an element has more than the limit of %d attributes"), FH_MAX_ATTRS);
}

/* libxml2 looks through all the namespaces in force for each element. */
static gboolean check_limits(Parser *parser, int attr_count, int namespace_count)
{
    int namespaces = parser->namespaces[parser->depth] + namespace_count;
    if (attr_count + namespaces > FH_MAX_ATTRS)
        return fail_on_attrs(parser);
    if (parser->depth == FH_MAX_DEPTH)
        return fh_fail(&parser->error, FH_ERROR_TOO_LARGE, parser->path, current_line(parser),
                       _("elements are nested deeper than the limit of %d; take some groups apart"),
                       FH_MAX_DEPTH);
    parser->namespaces[++parser->depth] = namespaces;
    return TRUE;
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attr_count,
                     int defaulted_count, const xmlChar **attributes)
{
    Parser *parser = data;
    if (!parser->error && check_limits(parser, attr_count, namespace_count)) {
        FhXmlEvent event = advance(parser);
        event.name = (const char *)name;
        if (prefix) {
            g_string_printf(parser->name, "%s:%s", prefix, name);
            event.name = parser->name->str;
        }
        read_attrs(parser, &event, attributes, attr_count - defaulted_count);
        event.line =
            event.is_usual ? current_line(parser) : event.line + fh_span_count_lines(event.lead);
        parser->closes_itself = fh_markup_closes_itself(event.span);
        parser->handlers->start(&event, parser->data, &parser->error);
    }
    if (parser->error)
        xmlStopParser(parser->context);
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Parser *parser = data;
    if (parser->error)
        return;
    FhSpan nothing = {parser->cursor, parser->cursor};
    FhXmlEvent event =
        parser->closes_itself ? (FhXmlEvent){.lead = nothing, .span = nothing} : advance(parser);
    event.line = current_line(parser);
    parser->closes_itself = FALSE;
    parser->depth--;
    parser->handlers->end(&event, parser->data, &parser->error);
}

static void on_text(void *data, const xmlChar *text, int size)
{
    Parser *parser = data;
    parser->after_return = FALSE;
    parser->handlers->text((FhSpan){(const char *)text, (const char *)text + size}, parser->data);
}

/* The push parser leaves line ends in CDATA as they are. */
static void on_cdata(void *data, const xmlChar *text, int size)
{
    Parser *parser = data;
    for (const xmlChar *end = text + size; text < end;) {
        const xmlChar *start = text + (parser->after_return && *text == '\n');
        const xmlChar *found = memchr(start, '\r', (gsize)(end - start));
        on_text(data, start, (int)((found ? found : end) - start));
        if (found)
            on_text(data, (const xmlChar *)"\n", 1);
        parser->after_return = found != NULL;
        text = found ? found + 1 : end;
    }
}

static void on_entity(void *data, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    Parser *parser = data;
    if (!parser->error)
        fh_fail(&parser->error, FH_ERROR_BAD_INPUT, parser->path, current_line(parser),
                _("the entity “%s” is declared, and a map may declare none; write its text out"),
                name);
    xmlStopParser(parser->context);
}

static void on_declared_attr(void *data, const xmlChar *element, const xmlChar *name, int type,
                             int presence, const xmlChar *fallback, xmlEnumerationPtr choices)
{
    Parser *parser = data;
    xmlFreeEnumeration(choices);
    if (++parser->declared_attrs > FH_MAX_ATTRS && !parser->error)
        fh_fail(&parser->error, FH_ERROR_TOO_LARGE, parser->path, current_line(parser),
                _("the DOCTYPE declares more than the limit of %d attributes; remove it"),
                FH_MAX_ATTRS);
    if (parser->error)
        xmlStopParser(parser->context);
}

#if LIBXML_VERSION >= 21200
static void on_error(void *data, const xmlError *cause)
#else
static void on_error(void *data, xmlError *cause)
#endif
{
    Parser *parser = data;
    if (!parser->error && fh_xml_error_matters(cause))
        fh_xml_error_explain(cause, parser->path, (FhSpan){parser->cursor, parser->text.end},
                             parser->cursor_line, parser->all_fed && parser->depth > 0,
                             &parser->error);
}

/* libxml2 compares every attribute of a tag with every other, so count those of a long one first.
 */
static gboolean check_coming_tag(Parser *parser)
{
    if (parser->checked == parser->cursor)
        return TRUE;
    parser->checked = parser->cursor;
    FhMarkup markup = {.span = {parser->cursor, parser->cursor}};
    do
        markup = fh_markup_first((FhSpan){markup.span.end, parser->text.end});
    while (markup.kind == FH_MARKUP_VERBATIM || markup.kind == FH_MARKUP_CDATA);

    int count = 0;
    for (FhRawAttr attr; count <= FH_MAX_ATTRS && fh_markup_take_attr(&markup.span, &attr);)
        count++;
    return count <= FH_MAX_ATTRS || fail_on_attrs(parser);
}

static void feed(Parser *parser, FhSpan rest, GCancellable *cancellable)
{
    fh_progress_begin_step(cancellable, FH_PROGRESS_READ, FH_PROGRESS_PARSED,
                           (double)fh_span_size(rest));
    while (rest.start < rest.end && !parser->error && !fh_cancelled(cancellable, &parser->error)) {
        const char *before = parser->cursor;
        gsize size = MIN(fh_span_size(rest), FEED_SIZE);
        xmlParseChunk(parser->context, rest.start, (int)size, FALSE);
        rest.start += size;
        fh_progress_add(cancellable, (double)size);
        if (!parser->error && parser->cursor == before)
            check_coming_tag(parser);
    }
    parser->all_fed = TRUE;
    if (!parser->error)
        xmlParseChunk(parser->context, NULL, 0, TRUE);
    if (!parser->error && (!parser->context->wellFormed || parser->depth > 0))
        fh_fail(&parser->error, FH_ERROR_BAD_INPUT, parser->path, current_line(parser),
                _("the XML is damaged here; correct it, or go back to an earlier copy"));
}

gboolean fh_xml_parse(const char *path, FhSpan text, FhFileSpelling *file,
                      const FhXmlHandlers *handlers, gpointer data, GCancellable *cancellable,
                      GError **error)
{
    FhSpan prolog = {text.start, text.start + strlen(file->prolog)};
    if (!fh_xml_check_start(path, (FhSpan){prolog.end, text.end}, error))
        return FALSE;

    Parser parser = {path,
                     text,
                     handlers,
                     data,
                     .cursor = prolog.end,
                     .name = g_string_new(NULL),
                     .attrs = g_string_new(NULL)};
    xmlSAXHandler sax = {.initialized = XML_SAX2_MAGIC,
                         .startElementNs = on_start,
                         .endElementNs = on_end,
                         .characters = on_text,
                         .ignorableWhitespace = on_text,
                         .cdataBlock = on_cdata,
                         .entityDecl = on_entity,
                         .attributeDecl = on_declared_attr,
                         .serror = on_error};
    fh_xml_init();
    parser.context = xmlCreatePushParserCtxt(&sax, &parser, NULL, 0, NULL);
    /* With no entity ever declared, NOENT only decodes "&amp;" in attributes. */
    xmlCtxtUseOptions(parser.context, XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_IGNORE_ENC);

    /* The text is UTF-8 by now, so libxml2 gets a declaration that says no more, and the lines. */
    g_autoptr(GString) opening = g_string_new("<?xml version=\"1.0\"?>");
    parser.cursor_line = 1 + fh_span_count_lines(prolog);
    for (guint line = 1; line < parser.cursor_line; line++)
        g_string_append_c(opening, '\n');
    xmlParseChunk(parser.context, opening->str, (int)opening->len, FALSE);
    feed(&parser, (FhSpan){prolog.end, text.end}, cancellable);

    if (!parser.error) {
        FhSpan epilog = advance(&parser).lead;
        file->epilog = g_strndup(epilog.start, fh_span_size(epilog));
    }
    xmlFreeDoc(parser.context->myDoc);
    xmlFreeParserCtxt(parser.context);
    g_string_free(parser.name, TRUE);
    g_string_free(parser.attrs, TRUE);
    if (parser.error)
        g_propagate_error(error, parser.error);
    return parser.error == NULL;
}
