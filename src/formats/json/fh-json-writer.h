/* Writes JSON to a sink as it goes, minding the commas, indentation and escapes. It owns nothing.
 * `key` is the value's name inside an object, and NULL in an array and at the top. */
#pragma once

#include "fh-output.h"

typedef struct {
    FhSink *sink;
    /* The layout, which a caller may change before it starts. With an empty `line_break`
     * everything is on one line. */
    const char *line_break, *indent, *colon;
    int depth;
    int one_line_from; /* the depth, or 0 */
    gboolean has_entries;
} FhJsonWriter;

FhJsonWriter fh_json_writer(FhSink *sink);

/* Closing the outermost object or array does not end the line. */
void fh_json_begin_object(FhJsonWriter *writer, const char *key);
void fh_json_end_object(FhJsonWriter *writer);
void fh_json_begin_array(FhJsonWriter *writer, const char *key);
void fh_json_end_array(FhJsonWriter *writer);

/* Keeps all of the object or array that has just begun on one line. */
void fh_json_keep_on_one_line(FhJsonWriter *writer);

/* A NULL string is written as null. */
void fh_json_put_string(FhJsonWriter *writer, const char *key, const char *string);

/* `json` is a whole value that is written as it is, such as "null" or "[]". */
void fh_json_put_raw(FhJsonWriter *writer, const char *key, const char *json);

/* Many items of the open array on one line: the fast path for a row of cells. */
void fh_json_put_gids(FhJsonWriter *writer, const guint32 *gids, gsize count);

/* Starts a value that the caller then writes to the sink itself. */
void fh_json_begin_value(FhJsonWriter *writer, const char *key);

/* A string with its quotes and escapes. */
void fh_sink_json_string(FhSink *sink, const char *string);
