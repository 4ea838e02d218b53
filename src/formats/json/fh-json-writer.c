#include "fh-json-writer.h"

#include <json.h>

FhJsonWriter fh_json_writer(FhSink *sink)
{
    return (FhJsonWriter){.sink = sink, .line_break = "\n", .indent = " ", .colon = ":"};
}

void fh_sink_json_string(FhSink *sink, const char *string)
{
    const char *end = string;

    while (*end >= ' ' && *end <= '~' && *end != '"' && *end != '\\')
        end++;
    if (!*end) {
        fh_sink_write(sink, "\"", 1);
        fh_sink_write(sink, string, end - string);
        fh_sink_write(sink, "\"", 1);
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(string, -1);
    json_object *object = json_object_new_string(valid);

    fh_sink_text(sink, json_object_to_json_string_ext(object, JSON_C_TO_STRING_NOSLASHESCAPE));
    json_object_put(object);
}

/* For a character or two, this is quicker than measuring them. */
static void put_short(FhSink *sink, const char *text)
{
    for (; *text; text++)
        fh_sink_write(sink, text, 1);
}

static void break_line(FhJsonWriter *writer)
{
    if (writer->one_line_from || !*writer->line_break)
        return;
    put_short(writer->sink, writer->line_break);
    for (int i = 0; i < writer->depth; i++)
        put_short(writer->sink, writer->indent);
}

void fh_json_begin_value(FhJsonWriter *writer, const char *key)
{
    if (writer->depth > 0) {
        if (writer->has_entries)
            fh_sink_write(writer->sink, ",", 1);
        break_line(writer);
    }
    writer->has_entries = TRUE;
    if (key) {
        fh_sink_json_string(writer->sink, key);
        put_short(writer->sink, writer->colon);
    }
}

static void begin(FhJsonWriter *writer, const char *key, const char *bracket)
{
    fh_json_put_raw(writer, key, bracket);
    writer->depth++;
    writer->has_entries = FALSE;
}

static void end(FhJsonWriter *writer, const char *bracket)
{
    writer->depth--;
    if (writer->has_entries)
        break_line(writer);
    if (writer->depth < writer->one_line_from)
        writer->one_line_from = 0;
    writer->has_entries = TRUE;
    fh_sink_text(writer->sink, bracket);
}

void fh_json_begin_object(FhJsonWriter *writer, const char *key)
{
    begin(writer, key, "{");
}

void fh_json_end_object(FhJsonWriter *writer)
{
    end(writer, "}");
}

void fh_json_begin_array(FhJsonWriter *writer, const char *key)
{
    begin(writer, key, "[");
}

void fh_json_end_array(FhJsonWriter *writer)
{
    end(writer, "]");
}

void fh_json_keep_on_one_line(FhJsonWriter *writer)
{
    if (!writer->one_line_from)
        writer->one_line_from = writer->depth;
}

void fh_json_put_raw(FhJsonWriter *writer, const char *key, const char *json)
{
    fh_json_begin_value(writer, key);
    fh_sink_text(writer->sink, json);
}

void fh_json_put_string(FhJsonWriter *writer, const char *key, const char *string)
{
    fh_json_put_raw(writer, key, string ? "" : "null");
    if (string)
        fh_sink_json_string(writer->sink, string);
}

void fh_json_put_gids(FhJsonWriter *writer, const guint32 *gids, gsize count)
{
    if (count == 0)
        return;
    fh_json_begin_value(writer, NULL);
    fh_sink_gids(writer->sink, gids, count, ",");
}
