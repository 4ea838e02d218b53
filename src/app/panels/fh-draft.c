#include "fh-draft.h"

#include <math.h>

#define LAST_TYPED_IN "fh-last-typed-in"
#define FOLLOWED "fh-followed"

struct FhDraft {
    FhEditor *editor;
    GHashTable *twins;
};

typedef struct {
    FhDraftEdit edit;
    gpointer owner;
} Followed;

/* Also while its window is not the active one. */
static gboolean has_focus(GtkWidget *field)
{
    GtkRoot *root = gtk_widget_get_root(field);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    return focus && gtk_widget_is_ancestor(focus, field);
}

static void weak_ref_free(gpointer ref)
{
    g_weak_ref_clear(ref);
    g_free(ref);
}

static void on_text_changed(GtkWidget *field, FhEditor *editor)
{
    if (!has_focus(field))
        return;
    GWeakRef *ref = g_new(GWeakRef, 1);
    g_weak_ref_init(ref, field);
    g_object_set_data_full(G_OBJECT(editor), LAST_TYPED_IN, ref, weak_ref_free);
    g_signal_emit_by_name(editor, "typed");
}

void fh_draft_follow(FhEditor *editor, gpointer field, FhDraftEdit edit, gpointer owner)
{
    g_object_set_data_full(field, FOLLOWED, g_memdup2(&(Followed){edit, owner}, sizeof(Followed)),
                           g_free);
    g_signal_connect_object(field, "changed", G_CALLBACK(on_text_changed), editor, 0);
}

FhEditor *fh_draft_editor(FhDraft *draft)
{
    return draft->editor;
}

FhHistory *fh_draft_history(FhDraft *draft)
{
    return fh_editor_history(draft->editor);
}

gpointer fh_draft_node(FhDraft *draft, gconstpointer node)
{
    return g_hash_table_lookup(draft->twins, node);
}

gboolean fh_typed_number(GtkSpinButton *field, double *number)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(field));
    char *end = NULL;
    double least, most, typed = g_strtod(text, &end);
    gtk_spin_button_get_range(field, &least, &most);
    *number = CLAMP(typed, least, most);
    /* The field rounds what it shows, and that alone is no change. */
    double rounding = 0.6 / pow(10, gtk_spin_button_get_digits(field));
    return *text && !*end && fabs(*number - gtk_spin_button_get_value(field)) > rounding;
}

static GHashTable *pair_nodes(const FhMap *map, const FhMap *copy)
{
    GHashTable *twins = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) originals = fh_map_documents(map);
    g_autoptr(GPtrArray) copies = fh_map_documents(copy);
    for (guint i = 0; i < originals->len; i++) {
        FhNode *top = originals->pdata[i], *twin_top = copies->pdata[i];
        for (FhNode *node = top, *twin = twin_top; node;
             node = fh_node_walk(top, node, TRUE), twin = fh_node_walk(twin_top, twin, TRUE))
            g_hash_table_insert(twins, node, twin);
    }
    return twins;
}

FhMap *fh_draft_map(FhEditor *editor)
{
    GWeakRef *ref = g_object_get_data(G_OBJECT(editor), LAST_TYPED_IN);
    g_autoptr(GtkWidget) field = ref ? g_weak_ref_get(ref) : NULL;
    if (!field || !has_focus(field))
        return NULL;

    const Followed *followed = g_object_get_data(G_OBJECT(field), FOLLOWED);
    g_autoptr(FhEditor) unseen = fh_editor_new(fh_map_copy(fh_editor_map(editor)));
    g_autoptr(GHashTable) twins = pair_nodes(fh_editor_map(editor), fh_editor_map(unseen));
    FhHistory *history = fh_editor_history(unseen);
    fh_history_begin(history, "draft");
    followed->edit(followed->owner, &(FhDraft){unseen, twins});
    fh_history_commit(history);
    return fh_history_undo_label(history) ? fh_map_copy(fh_editor_map(unseen)) : NULL;
}
