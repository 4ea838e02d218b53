/* Describes and writes a JSON tile layer's cells. Where the file has an array of the right size,
 * only the numbers that differ change. */
#include "fh-tmj-field.h"

static FhCellFormat format_of(const FhNode *layer)
{
    const FhNode *data = fh_node_child(layer, FH_TAG_DATA);
    FhCellFormat format = FH_CELLS_CSV;

    fh_cell_format_parse(fh_node_get(data, "encoding"), fh_node_get(data, "compression"), &format,
                         NULL);
    return format == FH_CELLS_ELEMENTS ? FH_CELLS_CSV : format;
}

static void add_cells(FhField *object, FhFieldCells cells)
{
    fh_field_add(object, "data", FH_FIELD_CELLS)->cells = g_memdup2(&cells, sizeof cells);
}

static void add_area(FhField *object, const char *x, const char *y, FhRect area)
{
    if (x) {
        fh_field_add_number(object, x, area.x);
        fh_field_add_number(object, y, area.y);
    }
    fh_field_add_number(object, "width", area.width);
    fh_field_add_number(object, "height", area.height);
}

typedef struct {
    FhField *array;
    FhFieldCells cells;
    GArray *fresh; /* areas that need a new chunk */
    guint fresh_added;
} Chunks;

static void add_fresh_chunks_before(Chunks *chunks, int x, int y)
{
    for (; chunks->fresh_added < chunks->fresh->len; chunks->fresh_added++) {
        FhRect area = g_array_index(chunks->fresh, FhRect, chunks->fresh_added);

        if (area.y > y || (area.y == y && area.x > x))
            return;
        FhField *chunk = fh_field_add(chunks->array, NULL, FH_FIELD_OBJECT);

        chunks->cells.area = area;
        add_area(chunk, "x", "y", area);
        add_cells(chunk, chunks->cells);
    }
}

static GArray *areas_outside(const FhMap *map, const FhCells *cells, FhJson spelt)
{
    g_autoptr(FhCells) rest = fh_cells_copy(cells);

    FH_FOR_JSON (chunk, spelt) {
        FhRect area = fh_tmj_chunk_area(chunk.value, NULL);
        g_autofree guint32 *zeros = g_new0(guint32, area.width);

        for (int y = area.y; y < area.y + area.height; y++)
            fh_cells_write_row(rest, area.x, y, area.width, zeros);
    }
    return fh_map_cover_cells(map, rest, FH_USUAL_CHUNK);
}

/* The file's chunks stay where they are, unless an edit has emptied them. */
static void describe_chunks(const FhDescribing *how, FhField *now, FhFieldCells cells,
                            gboolean same_format)
{
    const FhLayer *layer = cells.layer;
    gboolean has_chunks =
        layer->cells_as_read && fh_json_kind(fh_json_get(how->spelt, "data")) == FH_JSON_NONE;
    FhJson spelt = has_chunks ? fh_json_get(how->spelt, "chunks") : (FhJson){0};
    g_autoptr(GArray) fresh = areas_outside(how->job->map, layer->cells, spelt);
    g_autoptr(FhCells) nothing = fh_cells_new();
    Chunks chunks = {
        .array = fh_field_add(now, "chunks", FH_FIELD_ARRAY), .cells = cells, .fresh = fresh};

    FH_FOR_JSON (item, spelt) {
        cells.area = fh_tmj_chunk_area(item.value, NULL);
        gboolean same = fh_cells_equal_in(layer->cells, layer->cells_as_read, cells.area);

        add_fresh_chunks_before(&chunks, cells.area.x, cells.area.y);
        if (!same && fh_cells_equal_in(layer->cells, nothing, cells.area))
            continue;
        FhField *chunk = fh_field_add(chunks.array, NULL, FH_FIELD_OBJECT);

        chunk->origin = item.value;
        if (!same || !same_format)
            add_cells(chunk, cells);
    }
    add_fresh_chunks_before(&chunks, G_MAXINT, G_MAXINT);

    /* Tiled measures the painted area in its usual chunks, whatever size it writes. */
    g_autoptr(GArray) painted =
        fh_cells_cover(layer->cells, FH_USUAL_CHUNK.width, FH_USUAL_CHUNK.height);
    FhRect bounds = {0};

    for (guint i = 0; i < painted->len; i++)
        bounds = fh_rect_union(bounds, g_array_index(painted, FhRect, i));
    add_area(now, "startx", "starty", bounds);
    fh_field_add(now, "data", FH_FIELD_GONE);
}

static gboolean is_as_read(const FhDescribing *how, const FhLayer *layer, const FhNode *was)
{
    FhJson root = fh_json_root(how->spelt.text);

    return layer->cells_as_read &&
           !how->job->map->infinite == !fh_json_bool(fh_json_get(root, "infinite"), FALSE) &&
           fh_node_int(&layer->node, "width", 0) == fh_node_int(was, "width", 0) &&
           fh_node_int(&layer->node, "height", 0) == fh_node_int(was, "height", 0) &&
           fh_cells_equal(layer->cells, layer->cells_as_read);
}

void fh_tmj_describe_cells(const FhDescribing *how, FhField *now, const FhLayer *layer,
                           const FhNode *was)
{
    const FhWriteOptions *options = how->job->options;
    FhFieldCells cells = {.layer = layer, .format = format_of(&layer->node)};

    if (options && options->cell_format != FH_CELLS_AS_READ &&
        options->cell_format != FH_CELLS_ELEMENTS)
        cells.format = options->cell_format;
    gboolean same_format = was && format_of(was) == cells.format;

    if (same_format && is_as_read(how, layer, was))
        return;
    if (!same_format && cells.format == FH_CELLS_CSV) {
        fh_field_add(now, "encoding", FH_FIELD_GONE);
        fh_field_add(now, "compression", FH_FIELD_GONE);
    } else if (!same_format) {
        const char *compression = fh_cell_format_compression(cells.format);

        fh_field_add_text(now, "encoding", FH_FIELD_STRING, fh_cell_format_encoding(cells.format));
        fh_field_add_text(now, "compression", FH_FIELD_STRING, compression ? compression : "");
    }
    if (how->job->map->infinite) {
        describe_chunks(how, now, cells, same_format);
        return;
    }
    cells.area = fh_layer_written_area(how->job->map, layer);
    add_area(now, NULL, NULL, cells.area);
    add_cells(now, cells);
    fh_field_add(now, "chunks", FH_FIELD_GONE);
    fh_field_add(now, "startx", FH_FIELD_GONE);
    fh_field_add(now, "starty", FH_FIELD_GONE);
}

static gboolean holds_count(FhJson array, gint64 count)
{
    gint64 commas = 0;

    for (const char *at = array.start; at < array.end; at++)
        commas += *at == ',';
    return !fh_json_is_empty(array) && commas + 1 == count;
}

static guint32 spelt_gid(FhJson number)
{
    guint32 gid = 0;

    for (const char *at = number.start; at < number.end; at++) {
        if (!g_ascii_isdigit(*at))
            return (guint32)(gint64)fh_json_number(number, 0);
        gid = gid * 10 + (*at - '0');
    }
    return gid;
}

gboolean fh_tmj_patch_cells(FhSink *sink, const FhFieldCells *cells, FhJson spelt)
{
    FhRect area = cells->area;

    if (cells->format != FH_CELLS_CSV || fh_json_kind(spelt) != FH_JSON_ARRAY ||
        !holds_count(spelt, (gint64)area.width * area.height))
        return FALSE;
    g_autofree guint32 *row = g_new(guint32, area.width);
    FhJsonEntry item = fh_json_first(spelt);
    const char *written = spelt.start;

    for (int y = area.y; y < area.y + area.height; y++) {
        fh_cells_read_row(cells->layer->cells, area.x, y, area.width, row);
        for (int x = 0; x < area.width && item.value.start; x++, item = fh_json_next(item)) {
            if (spelt_gid(item.value) == row[x])
                continue;
            fh_sink_write(sink, written, item.value.start - written);
            fh_sink_gids(sink, &row[x], 1, "");
            written = item.value.end;
        }
    }
    fh_sink_write(sink, written, spelt.end - written);
    return TRUE;
}

void fh_tmj_put_cells(FhJsonWriter *writer, const FhWriteJob *job, const FhFieldCells *cells)
{
    FhSink *sink = writer->sink;

    if (cells->format != FH_CELLS_CSV) {
        fh_sink_text(sink, "\"");
        fh_cells_write_base64(cells->layer->cells, cells->area, cells->format,
                              fh_write_job_level(job), sink);
        fh_sink_text(sink, "\"");
        return;
    }
    g_autoptr(GString) row_break = g_string_new(",");

    g_string_append(row_break, writer->line_break);
    for (int i = 0; *writer->line_break && i <= writer->depth; i++)
        g_string_append(row_break, writer->indent);
    fh_sink_printf(sink, "[%s", row_break->str + 1);
    fh_cells_write_numbers(cells->layer->cells, cells->area, ",", row_break->str, sink);
    fh_sink_text(sink, "]");
}
