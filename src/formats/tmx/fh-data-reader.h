/* Reads the <data> of a map's tile layers. Their text is only located during the parse, and is
 * decoded after it: a damaged file is then refused early, and layers can share the processors. */
#pragma once

#include "fh-xml-parser.h"

typedef struct FhDataReader FhDataReader;

FhDataReader *fh_data_reader_new(const char *path, GBytes *source, GCancellable *cancellable);
void fh_data_reader_free(FhDataReader *reader);

/* `data` is in its tree. Until it ends, the events inside it go to the next three. */
gboolean fh_data_reader_begin(FhDataReader *reader, FhNode *data, const FhXmlEvent *event,
                              GError **error);
gboolean fh_data_reader_start(FhDataReader *reader, const FhXmlEvent *event, GError **error);
void fh_data_reader_text(FhDataReader *reader, FhSpan text);

/* TRUE if this was the end of the <data> itself. */
gboolean fh_data_reader_end(FhDataReader *reader, const FhXmlEvent *event);

/* Once the <data> has ended and has its element's spelling. */
gboolean fh_data_reader_finish(FhDataReader *reader, GError **error);

gboolean fh_data_reader_decode(FhDataReader *reader, GError **error);
