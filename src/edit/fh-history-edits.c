/* The edits that all others are made of: attributes, a node's place, and runs or chunks of cells.
 */
#include "fh-history-private.h"

#include <string.h>

typedef struct {
    int x, y, count;
    gsize first_gid; /* its place in the edit's gids */
} Run;

static void swap_run(FhLayer *layer, const Run *run, guint32 *gids)
{
    guint32 old[256];
    for (int done = 0, count; done < run->count; done += count) {
        count = MIN(run->count - done, (int)G_N_ELEMENTS(old));
        fh_cells_read_row(layer->cells, run->x + done, run->y, count, old);
        fh_cells_write_row(layer->cells, run->x + done, run->y, count, gids + done);
        memcpy(gids + done, old, (gsize)count * sizeof *old);
    }
}

static void swap_cells(FhHistory *history, FhEdit *edit, gboolean backward)
{
    FhLayer *layer = (FhLayer *)edit->node;
    const GArray *runs = edit->cells.runs;
    for (guint i = 0; i < runs->len; i++) {
        const Run *run = &g_array_index(runs, Run, backward ? runs->len - 1 - i : i);
        swap_run(layer, run, &g_array_index(edit->cells.gids, guint32, run->first_gid));
        fh_map_cells_changed(history->map, layer, (FhRect){run->x, run->y, run->count, 1});
    }
}

static FhCells *cells_in(const FhCells *cells, const GArray *areas)
{
    FhCells *part = fh_cells_new();
    for (guint i = 0; i < areas->len; i++) {
        FhRect area = g_array_index(areas, FhRect, i);
        fh_cells_copy_block(part, area.x, area.y, cells, area);
    }
    return part;
}

static void swap_chunks(FhHistory *history, FhEdit *edit)
{
    FhLayer *layer = (FhLayer *)edit->node;
    const GArray *areas = edit->chunks.areas;
    g_autoptr(FhCells) coming = edit->chunks.cells;
    edit->chunks.cells = cells_in(layer->cells, areas);
    for (guint i = 0; i < areas->len; i++) {
        FhRect area = g_array_index(areas, FhRect, i);
        fh_cells_copy_block(layer->cells, area.x, area.y, coming, area);
        fh_map_cells_changed(history->map, layer, area);
    }
}

static void swap_place(FhHistory *history, FhEdit *edit)
{
    FhNode *parent = edit->node->parent, *sibling = edit->node->next;
    fh_map_place_node(history->map, edit->node, edit->place.parent, edit->place.sibling);
    edit->place.parent = parent;
    edit->place.sibling = sibling;
    if (parent)
        g_hash_table_add(history->removed, edit->node);
    else
        g_hash_table_remove(history->removed, edit->node);
}

void fh_history_swap(FhHistory *history, FhEdit *edit, gboolean backward)
{
    if (edit->document) {
        guint64 stamp = edit->document->stamp;
        edit->document->stamp = edit->stamp;
        edit->stamp = stamp;
    }
    if (edit->kind == FH_EDIT_ATTRS)
        fh_map_swap_attrs(history->map, edit->node, &edit->attrs);
    else if (edit->kind == FH_EDIT_PLACE)
        swap_place(history, edit);
    else if (edit->kind == FH_EDIT_CHUNKS)
        swap_chunks(history, edit);
    else
        swap_cells(history, edit, backward);
}

/* Makes the edit, which changes the document that holds `changed`. */
static void apply(FhHistory *history, FhEdit edit, const FhNode *changed)
{
    g_assert(fh_history_in_transaction(history));
    edit.document = fh_node_document(changed);
    edit.stamp = fh_document_new_stamp();
    fh_history_swap(history, &edit, FALSE);
    g_array_append_val(history->open.edits, edit);
}

void fh_edit_attr(FhHistory *history, FhNode *node, const char *name, const char *value)
{
    if (g_strcmp0(fh_node_get(node, name), value) == 0)
        return;
    char *attrs = fh_node_attrs_with(node, name, value);
    apply(history, (FhEdit){.kind = FH_EDIT_ATTRS, .node = node, .attrs = attrs}, node);
}

void fh_edit_attr_pair(FhHistory *history, FhNode *node, FhAttr first, FhAttr second)
{
    FhNode draft = *node;
    g_autofree char *half_done = draft.attrs = fh_node_attrs_with(node, first.name, first.value);
    char *attrs = fh_node_attrs_with(&draft, second.name, second.value);
    apply(history, (FhEdit){.kind = FH_EDIT_ATTRS, .node = node, .attrs = attrs}, node);
}

void fh_edit_remove(FhHistory *history, FhNode *node)
{
    if (node->parent)
        apply(history, (FhEdit){.kind = FH_EDIT_PLACE, .node = node}, node);
}

void fh_edit_insert(FhHistory *history, FhNode *parent, FhNode *node, FhNode *sibling)
{
    if (node->parent == parent && (sibling == node || sibling == node->next))
        return;
    fh_edit_remove(history, node);
    FhEdit edit = {.kind = FH_EDIT_PLACE, .node = node, .place = {parent, sibling}};
    edit.brought_node = !g_hash_table_contains(history->removed, node);
    apply(history, edit, parent);
}

/* A stroke's rows gather in one edit. */
static FhEdit *cells_edit(FhHistory *history, FhLayer *layer)
{
    g_assert(fh_history_in_transaction(history));
    GArray *edits = history->open.edits;
    FhEdit *last = edits->len > fh_history_mark(history)
                       ? &g_array_index(edits, FhEdit, edits->len - 1)
                       : NULL;
    if (last && last->kind == FH_EDIT_CELLS && last->node == &layer->node) {
        /* The map may have been saved in the middle of the stroke. */
        if (last->document)
            last->document->stamp = fh_document_new_stamp();
        return last;
    }
    FhEdit edit = {.kind = FH_EDIT_CELLS, .node = &layer->node};
    edit.cells.runs = g_array_new(FALSE, FALSE, sizeof(Run));
    edit.cells.gids = g_array_new(FALSE, FALSE, sizeof(guint32));
    apply(history, edit, &layer->node);
    return &g_array_index(edits, FhEdit, edits->len - 1);
}

static void record_run(FhHistory *history, FhLayer *layer, Run run, const guint32 *old,
                       const guint32 *gids)
{
    FhEdit *edit = cells_edit(history, layer);
    run.first_gid = edit->cells.gids->len;
    g_array_append_val(edit->cells.runs, run);
    g_array_append_vals(edit->cells.gids, old, (guint)run.count);
    fh_cells_write_row(layer->cells, run.x, run.y, run.count, gids);
    fh_map_cells_changed(history->map, layer, (FhRect){run.x, run.y, run.count, 1});
}

void fh_edit_row(FhHistory *history, FhLayer *layer, int x, int y, int count, const guint32 *gids)
{
    /* Only what differs is kept, but a short gap costs less than another run. */
    enum {
        LONGEST_GAP = 16
    };
    g_autofree guint32 *old = g_new(guint32, (gsize)MAX(count, 0));
    fh_cells_read_row(layer->cells, x, y, count, old);
    for (int start = 0; start < count; start++) {
        if (old[start] == gids[start])
            continue;
        int last = start;
        for (int i = start + 1; i < count && i - last <= LONGEST_GAP; i++)
            last = old[i] != gids[i] ? i : last;
        record_run(history, layer, (Run){x + start, y, last - start + 1, 0}, old + start,
                   gids + start);
        start = last;
    }
}

void fh_edit_replace_cells(FhHistory *history, FhLayer *layer, const FhCells *before,
                           const FhCells *after)
{
    g_autoptr(GArray) areas = fh_cells_differences(before, after);
    if (areas->len == 0)
        return;
    FhEdit edit = {.kind = FH_EDIT_CHUNKS, .node = &layer->node};
    edit.chunks.areas = g_array_ref(areas);
    edit.chunks.cells = cells_in(after, areas);
    apply(history, edit, &layer->node);
}
