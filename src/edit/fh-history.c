/* Transactions, and the steps that undo and redo go through. */
#include "fh-history-private.h"

static void undo_edits(FhHistory *history, GArray *edits, guint first)
{
    for (guint i = edits->len; i-- > first;)
        fh_history_swap(history, &g_array_index(edits, FhEdit, i), TRUE);
}

static void drop_edits(FhHistory *history, GArray *edits, guint first)
{
    for (guint i = first; i < edits->len; i++) {
        FhEdit *edit = &g_array_index(edits, FhEdit, i);
        if (edit->kind == FH_EDIT_ATTRS) {
            g_free(edit->attrs);
        } else if (edit->kind == FH_EDIT_CELLS) {
            g_array_unref(edit->cells.runs);
            g_array_unref(edit->cells.gids);
        } else if (edit->kind == FH_EDIT_CHUNKS) {
            g_array_unref(edit->chunks.areas);
            fh_cells_free(edit->chunks.cells);
        } else if (edit->brought_node && g_hash_table_remove(history->removed, edit->node)) {
            fh_node_free(edit->node);
        }
    }
    g_array_set_size(edits, first);
}

static void clear_step(FhHistory *history, FhUndoStep *step)
{
    if (step->edits)
        drop_edits(history, step->edits, 0);
    g_clear_pointer(&step->edits, g_array_unref);
    g_clear_pointer(&step->label, g_free);
}

static void drop_steps(FhHistory *history, guint first)
{
    for (guint i = first; i < history->steps->len; i++)
        clear_step(history, &g_array_index(history->steps, FhUndoStep, i));
    g_array_set_size(history->steps, first);
}

FhHistory *fh_history_new(FhMap *map)
{
    FhHistory *history = g_new0(FhHistory, 1);
    history->map = map;
    history->steps = g_array_new(FALSE, FALSE, sizeof(FhUndoStep));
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

void fh_history_begin(FhHistory *history, const char *label)
{
    if (!fh_history_in_transaction(history))
        history->open = (FhUndoStep){g_strdup(label), g_array_new(FALSE, FALSE, sizeof(FhEdit))};
    g_array_append_val(history->marks, history->open.edits->len);
}

static gboolean can_merge(const FhHistory *history, guint key)
{
    const FhEdit *first = &g_array_index(history->open.edits, FhEdit, 0);
    return key && key == history->merge_key && first->document &&
           first->stamp != first->document->saved_stamp;
}

gboolean fh_history_ends_with(const FhHistory *history, guint key)
{
    return key == history->merge_key && !fh_history_in_transaction(history);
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
        g_array_append_vals(
            g_array_index(history->steps, FhUndoStep, history->done_count - 1).edits, edits->data,
            edits->len);
        g_array_set_size(edits, 0);
        clear_step(history, &history->open);
    } else {
        g_array_append_val(history->steps, history->open);
        history->open = (FhUndoStep){0};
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
    undo_edits(history, history->open.edits, fh_history_mark(history));
    drop_edits(history, history->open.edits, fh_history_mark(history));
}

void fh_history_squash(FhHistory *history)
{
    g_return_if_fail(fh_history_in_transaction(history));
    GArray *edits = history->open.edits;
    g_autoptr(GHashTable) edited = g_hash_table_new(NULL, NULL);
    guint kept = fh_history_mark(history);
    for (guint i = kept; i < edits->len; i++) {
        FhEdit edit = g_array_index(edits, FhEdit, i);
        if (edit.kind == FH_EDIT_ATTRS && edit.node->tag == FH_TAG_OBJECT &&
            !g_hash_table_add(edited, edit.node))
            g_free(edit.attrs);
        else
            g_array_index(edits, FhEdit, kept++) = edit;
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
    return done ? g_array_index(history->steps, FhUndoStep, done - 1).label : NULL;
}

const char *fh_history_redo_label(const FhHistory *history)
{
    guint done = history->done_count;
    return done < history->steps->len ? g_array_index(history->steps, FhUndoStep, done).label
                                      : NULL;
}

gboolean fh_history_undo(FhHistory *history)
{
    if (fh_history_in_transaction(history) || history->done_count == 0)
        return FALSE;
    undo_edits(history, g_array_index(history->steps, FhUndoStep, --history->done_count).edits, 0);
    announce(history, 0);
    return TRUE;
}

gboolean fh_history_redo(FhHistory *history)
{
    if (fh_history_in_transaction(history) || history->done_count == history->steps->len)
        return FALSE;
    GArray *edits = g_array_index(history->steps, FhUndoStep, history->done_count++).edits;
    for (guint i = 0; i < edits->len; i++)
        fh_history_swap(history, &g_array_index(edits, FhEdit, i), FALSE);
    announce(history, 0);
    return TRUE;
}
