#include "fh-data-writer.h"

#include "fh-cell-patch.h"

#include <string.h>

static const FhBlock *block_at(const FhDataSpelling *was, guint index)
{
    return &g_array_index(was->blocks, FhBlock, index);
}

static gboolean keeps_its_shape(const FhDataPlan *plan)
{
    const FhDataSpelling *was = plan->was;
    if (!was || was->infinite != plan->infinite)
        return FALSE;
    return plan->infinite || was->chunked ||
           memcmp(&block_at(was, 0)->area, &plan->area, sizeof(FhRect)) == 0;
}

gboolean fh_data_plan(FhDataPlan *plan, const FhXmlWriter *writer, const FhLayer *layer,
                      GError **error)
{
    const FhWriteJob *job = writer->job;
    const FhNode *data = fh_node_child(&layer->node, FH_TAG_DATA);
    *plan = (FhDataPlan){.writer = writer,
                         .layer = layer,
                         .was = fh_data_spelling_of(data),
                         .format = job->options ? job->options->cell_format : FH_CELLS_AS_READ,
                         .infinite = job->map->infinite};
    if (!plan->infinite)
        plan->area = fh_layer_written_area(job->map, layer);

    g_autoptr(GError) cause = NULL;
    if (plan->format == FH_CELLS_AS_READ)
        fh_cell_format_parse(data ? fh_node_get(data, "encoding") : "csv",
                             fh_node_get(data, "compression"), &plan->format, &cause);
    plan->unchanged = keeps_its_shape(plan) && plan->format == plan->was->format &&
                      layer->cells_as_read && fh_cells_equal(layer->cells, layer->cells_as_read);
    if (cause)
        return fh_node_fail(&layer->node, error, (FhErrorCode)cause->code, "%s", cause->message);
    return TRUE;
}

gboolean fh_data_is_empty(const FhDataPlan *plan)
{
    if (plan->unchanged || (plan->was && fh_span_size(plan->was->content) > 0))
        return fh_span_size(plan->was->content) == 0;
    return plan->infinite && fh_rect_is_empty(fh_cells_bounds(plan->layer->cells));
}

/* Comments and unknown elements outlive the cells that they stood among. */
static void keep_strangers(const FhXmlWriter *writer, FhSpan text)
{
    const char *start = NULL;
    int depth = 0;
    for (FhMarkup markup; (markup = fh_markup_first(text)).kind; text.start = markup.span.end) {
        gboolean is_tag = markup.kind == FH_MARKUP_START_TAG || markup.kind == FH_MARKUP_END_TAG;
        FhSpan name = fh_markup_name(markup.span);
        gboolean holds_cells = markup.kind == FH_MARKUP_CDATA ||
                               (is_tag && (fh_span_is(name, "tile") || fh_span_is(name, "chunk")));
        if (depth == 0 && holds_cells)
            continue;
        if (depth == 0)
            start = markup.span.start;
        if (is_tag && !fh_markup_closes_itself(markup.span))
            depth += markup.kind == FH_MARKUP_START_TAG ? 1 : -1;
        if (depth == 0)
            fh_xml_write_span(writer, (FhSpan){start, markup.span.end});
    }
}

static void write_elements(const FhDataPlan *plan, FhRect area, const char *indent)
{
    FhSink *out = plan->writer->out;
    for (int y = area.y; y < area.y + area.height && !fh_sink_has_failed(out); y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            guint32 gid = fh_cells_get(plan->layer->cells, x, y);
            fh_sink_text(out, indent);
            fh_sink_text(out, "<tile");
            if (gid)
                fh_cell_write_gid_attr(out, gid);
            fh_sink_text(out, fh_xml_self_close(plan->writer));
        }
    }
}

static void write_base64(const FhDataPlan *plan, FhRect area)
{
    int level = fh_write_job_level(plan->writer->job);
    fh_cells_write_base64(plan->layer->cells, area, plan->format, level, plan->writer->out);
}

static void write_afresh(const FhDataPlan *plan, FhRect area, const char *indent)
{
    FhSink *out = plan->writer->out;
    const char *newline = plan->writer->file->newline;
    if (plan->format == FH_CELLS_CSV) {
        g_autofree char *row_break = g_strconcat(",", newline, NULL);
        fh_sink_text(out, newline);
        fh_cells_write_numbers(plan->layer->cells, area, ",", row_break, out);
        fh_sink_text(out, newline);
        return;
    }
    g_autofree char *inside = fh_xml_indent_inside(plan->writer, indent);
    if (plan->format == FH_CELLS_ELEMENTS) {
        write_elements(plan, area, inside);
    } else {
        fh_sink_text(out, inside);
        write_base64(plan, area);
    }
    fh_sink_text(out, indent);
}

static gboolean is_base64(FhCellFormat format)
{
    return format != FH_CELLS_CSV && format != FH_CELLS_ELEMENTS;
}

static void write_block_text(const FhDataPlan *plan, const FhBlock *block, const char *indent)
{
    const FhXmlWriter *writer = plan->writer;
    const FhCells *cells = plan->layer->cells, *as_read = plan->layer->cells_as_read;
    gboolean same_format = as_read && plan->format == plan->was->format;
    FhSpan trimmed = fh_span_trim(block->text);

    if (same_format && fh_cells_equal_in(cells, as_read, block->area)) {
        fh_xml_write_span(writer, block->text);
    } else if (same_format && !is_base64(plan->format) &&
               fh_cell_patch(block, plan->format, as_read, NULL) == 0) {
        fh_cell_patch(block, plan->format, cells, writer->out);
    } else if (is_base64(plan->format) && is_base64(plan->was->format) &&
               fh_span_size(trimmed) > 0) {
        keep_strangers(writer, block->text);
        fh_xml_write_span(writer, (FhSpan){block->text.start, trimmed.start});
        write_base64(plan, block->area);
        fh_xml_write_span(writer, (FhSpan){trimmed.end, block->text.end});
    } else {
        keep_strangers(writer, block->text);
        write_afresh(plan, block->area, indent);
    }
}

static void write_new_chunk(const FhDataPlan *plan, FhRect area, const char *indent)
{
    fh_sink_printf(plan->writer->out, "%s<chunk x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">",
                   indent, area.x, area.y, area.width, area.height);
    write_afresh(plan, area, indent);
    fh_sink_text(plan->writer->out, "</chunk>");
}

static void write_old_chunk(const FhDataPlan *plan, const FhBlock *block, const char *indent)
{
    FhSpan open = {block->whole.start, block->text.start};
    if (!fh_markup_closes_itself(open)) {
        fh_xml_write_span(plan->writer, open);
        write_block_text(plan, block, indent);
        fh_xml_write_span(plan->writer, (FhSpan){block->text.end, block->whole.end});
        return;
    }
    fh_xml_write_span(plan->writer, (FhSpan){open.start, open.end - 2});
    fh_sink_text(plan->writer->out, ">");
    write_block_text(plan, block, indent);
    fh_sink_text(plan->writer->out, "</chunk>");
}

/* Chunks for the cells that lie outside those of the file. */
static GArray *missing_chunks(const FhDataPlan *plan)
{
    g_autoptr(FhCells) outside = fh_cells_copy(plan->layer->cells);
    for (guint i = 0; i < plan->was->blocks->len; i++) {
        FhRect area = block_at(plan->was, i)->area;
        g_autofree guint32 *empty = g_new0(guint32, area.width + 1);
        for (int y = area.y; y < area.y + area.height; y++)
            fh_cells_write_row(outside, area.x, y, area.width, empty);
    }
    return fh_map_cover_cells(plan->writer->job->map, outside, block_at(plan->was, 0)->area);
}

static void write_among_chunks(const FhDataPlan *plan)
{
    const FhDataSpelling *was = plan->was;
    const char *cursor = was->content.start;
    FhSpan first_indent = fh_span_indent((FhSpan){cursor, block_at(was, 0)->whole.start});
    g_autofree char *indent = g_strndup(first_indent.start, fh_span_size(first_indent));
    g_autoptr(GArray) missing = missing_chunks(plan);
    guint added = 0;

    for (guint i = 0; i <= was->blocks->len; i++) {
        const FhBlock *block = i < was->blocks->len ? block_at(was, i) : NULL;
        for (; added < missing->len; added++) {
            FhRect area = g_array_index(missing, FhRect, added);
            if (block &&
                (area.y != block->area.y ? area.y > block->area.y : area.x > block->area.x))
                break;
            write_new_chunk(plan, area, indent);
        }
        fh_xml_write_span(plan->writer,
                          (FhSpan){cursor, block ? block->whole.start : was->content.end});
        if (block) {
            write_old_chunk(plan, block, indent);
            cursor = block->whole.end;
        }
    }
}

static void write_new_chunks(const FhDataPlan *plan, const char *indent)
{
    g_autofree char *inside = fh_xml_indent_inside(plan->writer, indent);
    g_autoptr(GArray) areas =
        fh_map_cover_cells(plan->writer->job->map, plan->layer->cells, FH_USUAL_CHUNK);
    for (guint i = 0; i < areas->len && !fh_sink_has_failed(plan->writer->out); i++)
        write_new_chunk(plan, g_array_index(areas, FhRect, i), inside);
    if (areas->len > 0)
        fh_sink_text(plan->writer->out, indent);
}

void fh_data_write(const FhDataPlan *plan, const char *indent)
{
    const FhDataSpelling *was = plan->was;
    if (plan->unchanged) {
        fh_xml_write_span(plan->writer, was->content);
    } else if (keeps_its_shape(plan) && (was->chunked || !plan->infinite)) {
        if (was->chunked)
            write_among_chunks(plan);
        else
            write_block_text(plan, block_at(was, 0), indent);
    } else {
        if (was)
            keep_strangers(plan->writer, was->content);
        if (plan->infinite)
            write_new_chunks(plan, indent);
        else
            write_afresh(plan, plan->area, indent);
    }
}
