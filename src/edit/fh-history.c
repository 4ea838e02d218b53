#include "fh-history.h"

#include <string.h>

typedef enum {
    EDIT_ATTRS,
    EDIT_PLACE,
    EDIT_CELLS
} EditKind;

typedef struct {
    int x, y, count;
    gsize first_gid; /* its place in the edit's gids */
} Run;

/* Holds the state that the map does not have at the moment. */
typedef struct {
    EditKind kind;
    gboolean brought_node; /* the node was new, so it goes when this edit is undone and dropped */
    FhNode *node;
    FhDocument *document;
    guint64 stamp;
    union {
        char *attrs;
        struct {
            FhNode *parent, *sibling;
        } place;
        struct {
            GArray *runs, *gids;
        } cells;
    };
} Edit;

typedef struct {
    char *label;
    GArray *edits;
} Step;

struct FhHistory {
    FhMap *map;
    GArray *steps;
    guint done_count;
    Step open;
    GArray *marks;       /* for each open transaction, how many edits came before it */
    guint merge_key;     /* of the last step, while the next may join it */
    GHashTable *removed; /* the nodes that are out of the map, and so are ours */
    void (*listener)(gpointer data);
    gpointer listener_data;
};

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

static void swap_cells(FhHistory *history, Edit *edit, gboolean backward)
{
    FhLayer *layer = (FhLayer *)edit->node;
    const GArray *runs = edit->cells.runs;
    for (guint i = 0; i < runs->len; i++) {
        const Run *run = &g_array_index(runs, Run, backward ? runs->len - 1 - i : i);
        swap_run(layer, run, &g_array_index(edit->cells.gids, guint32, run->first_gid));
        fh_map_cells_changed(history->map, layer, (FhRect){run->x, run->y, run->count, 1});
    }
}

static void swap_place(FhHistory *history, Edit *edit)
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

static void swap(FhHistory *history, Edit *edit, gboolean backward)
{
    if (edit->document) {
        guint64 stamp = edit->document->stamp;
        edit->document->stamp = edit->stamp;
        edit->stamp = stamp;
    }
    if (edit->kind == EDIT_ATTRS)
        fh_map_swap_attrs(history->map, edit->node, &edit->attrs);
    else if (edit->kind == EDIT_PLACE)
        swap_place(history, edit);
    else
        swap_cells(history, edit, backward);
}

static void undo_edits(FhHistory *history, GArray *edits, guint first)
{
    for (guint i = edits->len; i-- > first;)
        swap(history, &g_array_index(edits, Edit, i), TRUE);
}

static void drop_edits(FhHistory *history, GArray *edits, guint first)
{
    for (guint i = first; i < edits->len; i++) {
        Edit *edit = &g_array_index(edits, Edit, i);
        if (edit->kind == EDIT_ATTRS) {
            g_free(edit->attrs);
        } else if (edit->kind == EDIT_CELLS) {
            g_array_unref(edit->cells.runs);
            g_array_unref(edit->cells.gids);
        } else if (edit->brought_node && g_hash_table_remove(history->removed, edit->node)) {
            fh_node_free(edit->node);
        }
    }
    g_array_set_size(edits, first);
}

static void clear_step(FhHistory *history, Step *step)
{
    if (step->edits)
        drop_edits(history, step->edits, 0);
    g_clear_pointer(&step->edits, g_array_unref);
    g_clear_pointer(&step->label, g_free);
}

static void drop_steps(FhHistory *history, guint first)
{
    for (guint i = first; i < history->steps->len; i++)
        clear_step(history, &g_array_index(history->steps, Step, i));
    g_array_set_size(history->steps, first);
}

FhHistory *fh_history_new(FhMap *map)
{
    FhHistory *history = g_new0(FhHistory, 1);
    history->map = map;
    history->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    history->marks = g_array_new(FALSE, FALSE, sizeof(guint));
    history->removed = g_hash_table_new(NULL, NULL);
    return history;
}

static void free_removed(gpointer node, gpointer value, gpointer data)
{
    fh_node_free(node);
}

void fh_history_free(FhHistory *history)
{
    if (!history)
        return;
    clear_step(history, &history->open);
    drop_steps(history, 0);
    g_hash_table_foreach(history->removed, free_removed, NULL);
    g_hash_table_unref(history->removed);
    g_array_unref(history->steps);
    g_array_unref(history->marks);
    g_free(history);
}

FhMap *fh_history_map(const FhHistory *history)
{
    return history->map;
}

void fh_history_set_listener(FhHistory *history, void (*listener)(gpointer data), gpointer data)
{
    history->listener = listener;
    history->listener_data = data;
}

static void announce(FhHistory *history, guint merge_key)
{
    history->merge_key = merge_key;
    if (history->listener)
        history->listener(history->listener_data);
}

gboolean fh_history_in_transaction(const FhHistory *history)
{
    return history->marks->len > 0;
}

static guint innermost_mark(const FhHistory *history)
{
    return g_array_index(history->marks, guint, history->marks->len - 1);
}

void fh_history_begin(FhHistory *history, const char *label)
{
    if (!fh_history_in_transaction(history))
        history->open = (Step){g_strdup(label), g_array_new(FALSE, FALSE, sizeof(Edit))};
    g_array_append_val(history->marks, history->open.edits->len);
}

static gboolean can_merge(const FhHistory *history, guint key)
{
    const Edit *first = &g_array_index(history->open.edits, Edit, 0);
    return key && key == history->merge_key && first->document &&
           first->stamp != first->document->saved_stamp;
}

void fh_history_commit_merging(FhHistory *history, guint key)
{
    g_return_if_fail(fh_history_in_transaction(history));
    g_array_set_size(history->marks, history->marks->len - 1);
    if (fh_history_in_transaction(history))
        return;

    GArray *edits = history->open.edits;
    if (edits->len == 0) {
        clear_step(history, &history->open);
        return;
    }
    drop_steps(history, history->done_count);
    if (can_merge(history, key)) {
        g_array_append_vals(g_array_index(history->steps, Step, history->done_count - 1).edits,
                            edits->data, edits->len);
        g_array_set_size(edits, 0);
        clear_step(history, &history->open);
    } else {
        g_array_append_val(history->steps, history->open);
        history->open = (Step){0};
        history->done_count++;
    }
    announce(history, key);
}

void fh_history_commit(FhHistory *history)
{
    fh_history_commit_merging(history, 0);
}

void fh_history_rewind(FhHistory *history)
{
    g_return_if_fail(fh_history_in_transaction(history));
    undo_edits(history, history->open.edits, innermost_mark(history));
    drop_edits(history, history->open.edits, innermost_mark(history));
}

void fh_history_squash(FhHistory *history)
{
    g_return_if_fail(fh_history_in_transaction(history));
    GArray *edits = history->open.edits;
    g_autoptr(GHashTable) edited = g_hash_table_new(NULL, NULL);
    guint kept = innermost_mark(history);
    for (guint i = kept; i < edits->len; i++) {
        Edit edit = g_array_index(edits, Edit, i);
        if (edit.kind == EDIT_ATTRS && edit.node->tag == FH_TAG_OBJECT &&
            !g_hash_table_add(edited, edit.node))
            g_free(edit.attrs);
        else
            g_array_index(edits, Edit, kept++) = edit;
    }
    g_array_set_size(edits, kept);
}

void fh_history_cancel(FhHistory *history)
{
    fh_history_rewind(history);
    fh_history_commit(history);
}

const char *fh_history_undo_label(const FhHistory *history)
{
    guint done = history->done_count;
    return done ? g_array_index(history->steps, Step, done - 1).label : NULL;
}

const char *fh_history_redo_label(const FhHistory *history)
{
    guint done = history->done_count;
    return done < history->steps->len ? g_array_index(history->steps, Step, done).label : NULL;
}

gboolean fh_history_undo(FhHistory *history)
{
    if (fh_history_in_transaction(history) || history->done_count == 0)
        return FALSE;
    undo_edits(history, g_array_index(history->steps, Step, --history->done_count).edits, 0);
    announce(history, 0);
    return TRUE;
}

gboolean fh_history_redo(FhHistory *history)
{
    if (fh_history_in_transaction(history) || history->done_count == history->steps->len)
        return FALSE;
    GArray *edits = g_array_index(history->steps, Step, history->done_count++).edits;
    for (guint i = 0; i < edits->len; i++)
        swap(history, &g_array_index(edits, Edit, i), FALSE);
    announce(history, 0);
    return TRUE;
}

/* Makes the edit, which changes the document that holds `changed`. */
static void apply(FhHistory *history, Edit edit, const FhNode *changed)
{
    g_assert(fh_history_in_transaction(history));
    edit.document = fh_node_document(changed);
    edit.stamp = fh_document_new_stamp();
    swap(history, &edit, FALSE);
    g_array_append_val(history->open.edits, edit);
}

void fh_edit_attr(FhHistory *history, FhNode *node, const char *name, const char *value)
{
    if (g_strcmp0(fh_node_get(node, name), value) == 0)
        return;
    char *attrs = fh_node_attrs_with(node, name, value);
    apply(history, (Edit){.kind = EDIT_ATTRS, .node = node, .attrs = attrs}, node);
}

void fh_edit_attr_pair(FhHistory *history, FhNode *node, FhAttr first, FhAttr second)
{
    FhNode draft = *node;
    g_autofree char *half_done = draft.attrs = fh_node_attrs_with(node, first.name, first.value);
    char *attrs = fh_node_attrs_with(&draft, second.name, second.value);
    apply(history, (Edit){.kind = EDIT_ATTRS, .node = node, .attrs = attrs}, node);
}

void fh_edit_remove(FhHistory *history, FhNode *node)
{
    if (node->parent)
        apply(history, (Edit){.kind = EDIT_PLACE, .node = node}, node);
}

void fh_edit_insert(FhHistory *history, FhNode *parent, FhNode *node, FhNode *sibling)
{
    if (node->parent == parent && (sibling == node || sibling == node->next))
        return;
    fh_edit_remove(history, node);
    Edit edit = {.kind = EDIT_PLACE, .node = node, .place = {parent, sibling}};
    edit.brought_node = !g_hash_table_contains(history->removed, node);
    apply(history, edit, parent);
}

/* A stroke's rows gather in one edit. */
static Edit *cells_edit(FhHistory *history, FhLayer *layer)
{
    g_assert(fh_history_in_transaction(history));
    GArray *edits = history->open.edits;
    Edit *last =
        edits->len > innermost_mark(history) ? &g_array_index(edits, Edit, edits->len - 1) : NULL;
    if (last && last->kind == EDIT_CELLS && last->node == &layer->node) {
        /* The map may have been saved in the middle of the stroke. */
        if (last->document)
            last->document->stamp = fh_document_new_stamp();
        return last;
    }
    Edit edit = {.kind = EDIT_CELLS, .node = &layer->node};
    edit.cells.runs = g_array_new(FALSE, FALSE, sizeof(Run));
    edit.cells.gids = g_array_new(FALSE, FALSE, sizeof(guint32));
    apply(history, edit, &layer->node);
    return &g_array_index(edits, Edit, edits->len - 1);
}

static void record_run(FhHistory *history, FhLayer *layer, Run run, const guint32 *old,
                       const guint32 *gids)
{
    Edit *edit = cells_edit(history, layer);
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
