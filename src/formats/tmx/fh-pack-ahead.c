#include "fh-pack-ahead.h"

enum {
    FEWEST_CELLS = 1 << 18,
    MOST_CELLS = 1 << 24, /* bounds the memory, and the wait after cancelling */
};

static gboolean is_worth_a_thread(const FhDataPlan *plan)
{
    gint64 cells = (gint64)plan->area.width * plan->area.height;
    return !plan->unchanged && fh_cell_format_compression(plan->format) && cells >= FEWEST_CELLS &&
           cells <= MOST_CELLS;
}

static gpointer write_to_memory(gpointer data)
{
    const FhPackAhead *ahead = data;
    fh_data_write(&ahead->plan, ahead->indent);
    return fh_sink_free_to_bytes(ahead->writer.out);
}

/* It is nearly always indented as this one is. If it is not, the work is thrown away. */
static void start_next(FhPackAhead *ahead, const FhDataPlan *plan, const char *indent)
{
    const FhLayer *next = plan->layer;
    do
        next = fh_layer_next(plan->writer->job->map->root, next);
    while (next && next->node.tag != FH_TAG_TILE_LAYER);
    ahead->writer = *plan->writer;
    if (!next || !fh_data_plan(&ahead->plan, &ahead->writer, next, NULL) ||
        !is_worth_a_thread(&ahead->plan))
        return;
    ahead->writer.out = fh_sink_new_memory();
    ahead->writer.out->progress = plan->writer->out->progress;
    ahead->indent = g_strdup(indent);
    ahead->thread = g_thread_new("pack", write_to_memory, ahead);
}

void fh_pack_ahead_write(FhPackAhead *ahead, const FhDataPlan *plan, const char *indent)
{
    if (ahead->thread && ahead->plan.layer == plan->layer && g_str_equal(ahead->indent, indent)) {
        g_autoptr(GBytes) text = g_thread_join(g_steal_pointer(&ahead->thread));
        fh_xml_write_span(plan->writer, fh_span_of_bytes(text));
        return;
    }
    fh_pack_ahead_clear(ahead);
    if (is_worth_a_thread(plan))
        start_next(ahead, plan, indent);
    fh_data_write(plan, indent);
}

void fh_pack_ahead_clear(FhPackAhead *ahead)
{
    if (ahead->thread)
        g_bytes_unref(g_thread_join(g_steal_pointer(&ahead->thread)));
    g_clear_pointer(&ahead->indent, g_free);
}
