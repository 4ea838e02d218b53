#include "fh-gradual-rows.h"

enum {
    ROWS_A_FRAME = 20
};

/* The factory owns this. */
typedef struct {
    GtkWidget *view; /* weak */
    const FhRowSteps *steps;
    gpointer data;      /* weak */
    GPtrArray *waiting; /* GtkListItems that are bound, and have no child */
    int made;           /* since the last frame */
    gboolean ticking;
} Rows;

static void make_row(Rows *rows, GtkListItem *slot)
{
    rows->steps->set_up(rows->data, slot);
    rows->steps->bind(rows->data, slot);
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer middle)
{
    int first = (int)gtk_list_item_get_position(*(GtkListItem *const *)a) - GPOINTER_TO_INT(middle);
    int second =
        (int)gtk_list_item_get_position(*(GtkListItem *const *)b) - GPOINTER_TO_INT(middle);
    return ABS(second) - ABS(first);
}

static gboolean on_frame(GtkWidget *view, GdkFrameClock *clock, gpointer data)
{
    Rows *rows = data;
    GtkSelectionModel *model = gtk_list_view_get_model(GTK_LIST_VIEW(view));
    g_autoptr(GtkBitset) selected =
        model ? gtk_selection_model_get_selection(model) : gtk_bitset_new_empty();
    guint middle = gtk_bitset_is_empty(selected) ? 0 : gtk_bitset_get_minimum(selected);
    g_ptr_array_sort_with_data(rows->waiting, compare_distances, GUINT_TO_POINTER(middle));
    for (int i = 0; i < ROWS_A_FRAME && rows->data && rows->waiting->len; i++)
        make_row(rows, g_ptr_array_steal_index(rows->waiting, rows->waiting->len - 1));
    rows->made = 0;
    return rows->ticking = rows->data && rows->waiting->len;
}

static void on_bind(Rows *rows, GtkListItem *slot)
{
    if (!rows->data || !rows->view)
        return;
    if (gtk_list_item_get_child(slot)) {
        rows->steps->bind(rows->data, slot);
        return;
    }
    if (rows->made++ < ROWS_A_FRAME)
        make_row(rows, slot);
    else
        g_ptr_array_add(rows->waiting, slot);
    if (!rows->ticking)
        gtk_widget_add_tick_callback(rows->view, on_frame, rows, NULL);
    rows->ticking = TRUE;
}

static void on_unbind(Rows *rows, GtkListItem *slot)
{
    if (!g_ptr_array_remove_fast(rows->waiting, slot) && rows->data && rows->steps->unbind &&
        gtk_list_item_get_child(slot))
        rows->steps->unbind(rows->data, slot);
}

static void free_rows(gpointer data)
{
    Rows *rows = data;
    g_clear_weak_pointer(&rows->view);
    g_clear_weak_pointer(&rows->data);
    g_ptr_array_unref(rows->waiting);
    g_free(rows);
}

void fh_make_rows_gradually(GtkListView *view, const FhRowSteps *steps, gpointer data)
{
    Rows *rows = g_new(Rows, 1);
    *rows = (Rows){.steps = steps, .waiting = g_ptr_array_new()};
    g_set_weak_pointer(&rows->view, GTK_WIDGET(view));
    g_set_weak_pointer(&rows->data, data);
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_object_set_data_full(G_OBJECT(factory), "rows", rows, free_rows);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(on_bind), rows);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(on_unbind), rows);
    gtk_list_view_set_factory(view, factory);
}
