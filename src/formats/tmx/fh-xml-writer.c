#include "fh-xml-writer.h"

#include "fh-xml-error.h"

#include <libxml/xmlIO.h>
#include <string.h>

static int pass_to_sink(void *sink, const char *data, int size)
{
    fh_sink_write(sink, data, (gsize)size);
    return size;
}

static gboolean encode(const char *data, gsize size, gpointer target)
{
    enum {
        STEP = 1 << 20
    };
    const FhXmlWriter *writer = target;
    for (gsize done = 0; done < size; done += STEP)
        if (fh_sink_has_failed(writer->job->sink) ||
            xmlOutputBufferWrite(writer->buffer, (int)MIN(size - done, STEP), data + done) < 0)
            return FALSE;
    return TRUE;
}

void fh_xml_writer_open(FhXmlWriter *writer, const FhWriteJob *job)
{
    fh_xml_init();
    const FhFileSpelling *file = fh_file_spelling_of(job->document);
    xmlCharEncodingHandlerPtr encoder =
        file->encoding ? xmlFindCharEncodingHandler(file->encoding) : NULL;
    *writer = (FhXmlWriter){job, file, fh_sink_new(encode, writer), NULL};
    writer->out->progress = job->sink->progress;
    if (encoder || !file->encoding)
        writer->buffer = xmlOutputBufferCreateIO(pass_to_sink, NULL, job->sink, encoder);
}

gboolean fh_xml_writer_close(FhXmlWriter *writer)
{
    gboolean encoded = fh_sink_flush(writer->out);
    encoded = xmlOutputBufferClose(writer->buffer) >= 0 && encoded;
    fh_sink_free(writer->out);
    return encoded || fh_sink_has_failed(writer->job->sink);
}

/* `quote` is the one around an attribute's value, or 0 in an element's text. */
static const char *escape_for(const FhXmlWriter *writer, char c, char quote)
{
    switch (c) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\'':
        return quote == '\'' ? "&apos;" : "'";
    case '\t':
        return quote ? "&#9;" : "\t";
    case '\n':
        return quote ? "&#10;" : writer->file->newline;
    case '\r':
        return "&#13;";
    default:
        return NULL;
    }
}

static inline gboolean is_plain(char c)
{
    return (guint8)(c - ' ') < 0x80 - ' ' && c != '&' && c != '<' && c != '>' && c != '"' &&
           c != '\'';
}

static void write_escaped(const FhXmlWriter *writer, const char *text, char quote)
{
    for (;;) {
        const char *at = text;
        while (is_plain(*at))
            at++;
        fh_xml_write_span(writer, (FhSpan){text, at});
        if (!*at)
            return;

        const char *escape = escape_for(writer, *at, quote);
        gunichar character = g_utf8_get_char_validated(at, -1);
        text = g_unichar_validate(character) ? g_utf8_next_char(at) : at + 1;
        /* XML has no way to spell these, and no program would open a file that held one. */
        if (!escape && (character < ' ' || character == 0xfffe || character == 0xffff ||
                        !g_unichar_validate(character)))
            escape = "\xef\xbf\xbd";
        fh_xml_write_span(writer, escape ? fh_span_of(escape) : (FhSpan){at, text});
    }
}

void fh_xml_write_text(const FhXmlWriter *writer, const char *text)
{
    write_escaped(writer, text, 0);
}

const char *fh_packed_attr(const char *attrs, const char *name)
{
    return fh_node_get(&(const FhNode){.attrs = (char *)attrs}, name);
}

static void write_new_attr(const FhXmlWriter *writer, FhAttr attr, char quote)
{
    fh_sink_write(writer->out, " ", 1);
    fh_sink_text(writer->out, attr.name);
    fh_sink_write(writer->out, (char[]){'=', quote}, 2);
    write_escaped(writer, attr.value, quote);
    fh_sink_write(writer->out, &quote, 1);
}

static void write_spelled_attr(const FhXmlWriter *writer, FhAttr attr, const FhSpelling *spelling)
{
    FhRawAttr raw;
    if (!fh_markup_find_attr(spelling->start, attr.name, &raw)) {
        write_new_attr(writer, attr, spelling->start.end[-1]);
    } else if (g_strcmp0(fh_packed_attr(spelling->attrs.start, attr.name), attr.value) == 0) {
        fh_xml_write_span(writer, (FhSpan){raw.start, raw.value.end + 1});
    } else {
        fh_xml_write_span(writer, (FhSpan){raw.start, raw.value.start});
        write_escaped(writer, attr.value, *raw.value.end);
        fh_sink_write(writer->out, raw.value.end, 1);
    }
}

static gboolean same_attrs(const char *attrs, const char *others)
{
    FhAttr a = fh_attr_at(attrs), b = fh_attr_at(others);
    for (; a.name && b.name; a = fh_attr_next(a), b = fh_attr_next(b))
        if (strcmp(a.name, b.name) != 0 || strcmp(a.value, b.value) != 0)
            return FALSE;
    return !a.name && !b.name;
}

void fh_xml_write_start_tag(const FhXmlWriter *writer, const char *name, const char *attrs,
                            const FhSpelling *spelling)
{
    gboolean spelled = spelling && fh_span_size(spelling->start) > 0;
    if (spelled && same_attrs(attrs, spelling->attrs.start)) {
        fh_xml_write_span(writer, spelling->start);
        return;
    }
    fh_sink_write(writer->out, "<", 1);
    fh_sink_text(writer->out, name);
    for (FhAttr attr = fh_attr_at(attrs); attr.name; attr = fh_attr_next(attr)) {
        if (*attr.name == *FH_TEXT)
            continue;
        if (spelled)
            write_spelled_attr(writer, attr, spelling);
        else
            write_new_attr(writer, attr, '"');
    }
}

const char *fh_xml_self_close(const FhXmlWriter *writer)
{
    return writer->file->spaces_slash ? " />" : "/>";
}

char *fh_xml_indent_inside(const FhXmlWriter *writer, const char *indent)
{
    gboolean on_own_line = writer->file->indent && strpbrk(indent, "\r\n");
    return g_strconcat(indent, on_own_line ? writer->file->indent : "", NULL);
}
