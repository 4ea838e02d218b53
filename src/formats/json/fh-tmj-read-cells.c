/* Reads a JSON tile layer's cells, straight from the file's text. */
#include "fh-tmj-reader.h"

#include <glib/gi18n-lib.h>

/* The codec's errors name no place. */
static void fail_at(FhTmjReader *reader, FhJson place, const GError *cause)
{
    fh_json_fail(place, &reader->error, cause->code, "%s", cause->message);
}

/* Scripts write 16.0 for 16, and flipped tiles as signed numbers; Tiled reads both. */
static char *respell_numbers(FhTmjReader *reader, FhJson array)
{
    GString *numbers = g_string_new(NULL);

    FH_FOR_JSON (item, array) {
        const char *number = fh_tmj_read_scalar(reader, item.value, "data", FH_ATTR_GID);

        fh_json_check(item.value, "data", FH_JSON_NUMBER, &reader->error);
        g_string_append(numbers, numbers->len ? "," : "");
        g_string_append(numbers, number ? number : "null");
    }
    return g_string_free(numbers, FALSE);
}

static gboolean needs_respelling(const char *text, gsize size)
{
    for (const char *sign = ".-eE"; *sign; sign++) {
        if (memchr(text, *sign, size))
            return TRUE;
    }
    return FALSE;
}

static void measure_whole_file(FhTmjReader *reader)
{
    g_auto(FhTmjReader) measurer = fh_tmj_reader(reader->source);

    measurer.only_measures_cells = measurer.unspelt = TRUE;
    fh_node_free(fh_tmj_read_node(&measurer, FH_TAG_MAP, fh_json_root(reader->source->text)));
    reader->error = g_steal_pointer(&measurer.error);
}

static gboolean declare_area(FhTmjReader *reader, FhRect area, FhJson data)
{
    g_autoptr(GError) cause = NULL;
    gboolean were_few = reader->declared_cells <= FH_CELLS_WORTH_MEASURING;

    if (!fh_cells_count_area(area, &reader->declared_cells, &cause))
        fail_at(reader, data, cause);
    else if (were_few && reader->declared_cells > FH_CELLS_WORTH_MEASURING &&
             fh_json_kind(data) == FH_JSON_STRING && !reader->only_measures_cells)
        measure_whole_file(reader);
    return !reader->error;
}

static void read_block(FhTmjReader *reader, FhLayer *layer, FhRect area, FhCellFormat format,
                       FhJson data)
{
    g_autoptr(GError) cause = NULL;
    g_autofree char *respelt = NULL;
    gsize fault = 0;

    if (reader->error || !declare_area(reader, area, data))
        return;
    FhCells *cells = reader->only_measures_cells ? NULL : layer->cells;
    const char *text = data.start + 1;
    gsize size = data.end - data.start - 2;

    if (format != FH_CELLS_CSV && memchr(text, '\\', size))
        text = respelt = fh_json_string(data);
    else if (format == FH_CELLS_CSV && needs_respelling(text, size))
        text = respelt = respell_numbers(reader, data);
    if (!fh_cells_decode(cells, area, format, text, respelt ? strlen(respelt) : size,
                         reader->cancellable, &fault, &cause)) {
        data.start += respelt ? 0 : fault + 1;
        fail_at(reader, data, cause);
    }
}

FhRect fh_tmj_chunk_area(FhJson chunk, GError **error)
{
    /* A chunk that holds the farthest cell may begin before it. */
    const int least = -2 * FH_MAX_MAP_SIDE;
    FhRect area;

    area.x = fh_json_require_int(chunk, "x", least, FH_MAX_MAP_SIDE, error);
    area.y = fh_json_require_int(chunk, "y", least, FH_MAX_MAP_SIDE, error);
    area.width = fh_json_require_int(chunk, "width", 0, FH_MAX_MAP_SIDE, error);
    area.height = fh_json_require_int(chunk, "height", 0, FH_MAX_MAP_SIDE, error);
    return area;
}

static FhCellFormat read_format(FhTmjReader *reader, FhJson json)
{
    g_autofree char *encoding = fh_json_string(fh_json_get(json, "encoding"));
    g_autofree char *compression = fh_json_string(fh_json_get(json, "compression"));
    g_autoptr(GError) cause = NULL;
    FhCellFormat format = FH_CELLS_CSV;

    if (encoding && *encoding && !g_str_equal(encoding, "csv") &&
        !fh_cell_format_parse(encoding, compression, &format, &cause))
        fail_at(reader, fh_json_get(json, "encoding"), cause);
    return format;
}

void fh_tmj_read_cells(FhTmjReader *reader, FhLayer *layer, FhJson json)
{
    FhNode *node = &layer->node;
    FhCellFormat format = read_format(reader, json);
    FhJsonKind kind = format == FH_CELLS_CSV ? FH_JSON_ARRAY : FH_JSON_STRING;
    FhJson data = fh_json_get(json, "data"), chunks = fh_json_get(json, "chunks");
    FhRect area = {
        fh_json_int(fh_json_get(json, "startx"), 0), fh_json_int(fh_json_get(json, "starty"), 0),
        fh_node_int(node, "width", reader->width), fh_node_int(node, "height", reader->height)};

    /* JSON has the size of the painted area here, where TMX has the map's. */
    fh_node_set_number(node, "width", reader->infinite ? reader->width : area.width);
    fh_node_set_number(node, "height", reader->infinite ? reader->height : area.height);
    fh_node_add(node, FH_TAG_DATA, "encoding", fh_cell_format_encoding(format), "compression",
                fh_cell_format_compression(format), NULL)
        ->line = node->line;
    if (reader->skips_cells)
        return;
    if (fh_json_kind(data) != FH_JSON_NONE || (!reader->infinite && !chunks.start)) {
        read_block(reader, layer, area, format,
                   fh_json_require(json, "data", kind, &reader->error));
    } else if (fh_json_check(chunks, "chunks", FH_JSON_ARRAY, &reader->error)) {
        FH_FOR_JSON (chunk, chunks) {
            area = fh_tmj_chunk_area(chunk.value, &reader->error);
            read_block(reader, layer, area, format,
                       fh_json_require(chunk.value, "data", kind, &reader->error));
        }
    }
    layer->cells_as_read = fh_cells_copy(layer->cells);
}
