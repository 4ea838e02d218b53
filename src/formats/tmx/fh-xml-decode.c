#include "fh-xml-parser.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* From the start to the end of the XML declaration; without one, just the byte-order mark. */
static FhSpan prolog_of(FhSpan text, FhSpan *declaration)
{
    FhSpan rest = {text.start + (fh_span_starts_with(text, BYTE_ORDER_MARK) ? 3 : 0), text.end};
    FhSpan trimmed = fh_span_trim(rest);
    *declaration = (FhSpan){rest.start, rest.start};
    if (fh_span_starts_with(trimmed, "<?xml") && fh_span_size(trimmed) > 5 &&
        g_ascii_isspace(trimmed.start[5]))
        *declaration = fh_markup_first(trimmed).span;
    return (FhSpan){text.start, declaration->end};
}

/* NULL for UTF-8. As XML has it, the first bytes count for more than the declaration. */
static char *encoding_of(FhSpan text)
{
    if (fh_span_size(text) < 4 || fh_span_starts_with(text, BYTE_ORDER_MARK))
        return NULL;
    if (memcmp(text.start, "\xff\xfe", 2) == 0 || memcmp(text.start, "<\0", 2) == 0)
        return g_strdup("UTF-16LE");
    if (memcmp(text.start, "\xfe\xff", 2) == 0 || memcmp(text.start, "\0<", 2) == 0)
        return g_strdup("UTF-16BE");

    FhSpan declaration;
    FhRawAttr attr;
    prolog_of(text, &declaration);
    if (!fh_span_size(declaration) || !fh_markup_find_attr(declaration, "encoding", &attr))
        return NULL;
    /* We have just read it as single bytes, so it is not UTF-16, whatever it says. */
    char *name = g_ascii_strup(attr.value.start, (gssize)MIN(fh_span_size(attr.value), 40));
    if (!*name || g_str_has_prefix(name, "UTF-16") || g_str_equal(name, "UTF-8") ||
        g_str_equal(name, "UTF8"))
        g_clear_pointer(&name, g_free);
    return name;
}

/* A file in UTF-7, say, would be saved with a declaration that no reader can find. */
static gboolean can_be_declared(const char *encoding)
{
    static const char declaration[] = "<?xml encoding=\"\"?>";
    g_autofree char *written = g_convert(declaration, -1, encoding, "UTF-8", NULL, NULL, NULL);
    return g_str_has_prefix(encoding, "UTF-16") || g_strcmp0(written, declaration) == 0;
}

static GBytes *convert(const char *path, FhSpan text, const char *encoding, GError **error)
{
    gsize read = 0, written = 0;
    g_autofree char *converted =
        g_convert(text.start, (gssize)fh_span_size(text), "UTF-8", encoding, &read, &written, NULL);
    gboolean is_known = can_be_declared(encoding);
    if (is_known && converted && read == fh_span_size(text))
        return g_bytes_new_take(g_steal_pointer(&converted), written);

    g_autofree char *shown = g_utf8_make_valid(encoding, -1);
    if (!is_known)
        fh_fail(error, FH_ERROR_BAD_INPUT, path, 1,
                _("the encoding “%s” is unknown; save the file as UTF-8"), shown);
    else
        fh_fail(error, FH_ERROR_BAD_INPUT, path,
                1 + fh_span_count_lines((FhSpan){text.start, text.start + read}),
                _("this text is not valid %s; save the file as UTF-8"), shown);
    return NULL;
}

static const char *newline_of(FhSpan text)
{
    const char *feed = memchr(text.start, '\n', fh_span_size(text));
    if (!feed)
        return memchr(text.start, '\r', fh_span_size(text)) ? "\r" : "\n";
    return feed > text.start && feed[-1] == '\r' ? "\r\n" : "\n";
}

GBytes *fh_xml_decode(const char *path, GBytes *bytes, FhFileSpelling *file, GError **error)
{
    file->encoding = encoding_of(fh_span_of_bytes(bytes));
    GBytes *decoded = file->encoding ? convert(path, fh_span_of_bytes(bytes), file->encoding, error)
                                     : g_bytes_ref(bytes);
    if (decoded) {
        FhSpan text = fh_span_of_bytes(decoded), declaration;
        FhSpan prolog = prolog_of(text, &declaration);
        file->prolog = g_strndup(prolog.start, fh_span_size(prolog));
        file->newline = newline_of(text);
    }
    return decoded;
}
