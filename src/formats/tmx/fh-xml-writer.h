/* The pieces from which an XML file is written: encoded output, escaped text and start tags. */
#pragma once

#include "fh-format.h"
#include "fh-spelling.h"

typedef struct {
    const FhWriteJob *job;
    const FhFileSpelling *file;
    FhSink *out;     /* takes UTF-8 */
    gpointer buffer; /* libxml2's, which encodes it for the job's sink */
} FhXmlWriter;

void fh_xml_writer_open(FhXmlWriter *writer, const FhWriteJob *job);

/* Frees it. FALSE if the text could not be encoded; a sink's own failure is its owner's to report.
 */
gboolean fh_xml_writer_close(FhXmlWriter *writer);

static inline void fh_xml_write_span(const FhXmlWriter *writer, FhSpan span)
{
    fh_sink_write(writer->out, span.start, fh_span_size(span));
}

void fh_xml_write_text(const FhXmlWriter *writer, const char *text);

/* Up to its ">" or "/>". `attrs` are packed, and may be NULL, as may `spelling`. */
void fh_xml_write_start_tag(const FhXmlWriter *writer, const char *name, const char *attrs,
                            const FhSpelling *spelling);

/* "/>" or " />". */
const char *fh_xml_self_close(const FhXmlWriter *writer);

/* The line break and white space one level inside `indent`. */
char *fh_xml_indent_inside(const FhXmlWriter *writer, const char *indent);

const char *fh_packed_attr(const char *attrs, const char *name);
