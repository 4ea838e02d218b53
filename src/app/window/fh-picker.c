#include "fh-picker.h"

#include "fh-gradual-rows.h"

#include <glib/gi18n.h>

struct _FhPicker {
    AdwWindow parent;
    GtkEditable *search;
    GtkListView *list;
    GtkWidget *nothing;
    GtkSingleSelection *selection;
    GtkCustomFilter *filter;
    GPtrArray *lines;  /* GtkStringObjects of titles, with "detail" and "value" as data */
    GListStore *store; /* of those, once it is shown */
    FhPicked picked;
};

G_DEFINE_FINAL_TYPE(FhPicker, fh_picker, ADW_TYPE_WINDOW)

/* Folding a title is slow. One whose letters are all ASCII must at least have those typed. */
static gboolean may_match(const char *typed, const char *title)
{
    if (!g_str_is_ascii(typed))
        return TRUE;
    for (const char *at = title; *at; at++)
        if (g_str_has_prefix(at, "·"))
            at += strlen("·") - 1;
        else if ((guchar)*at > 127)
            return TRUE;
    for (; *typed; typed++)
        if (g_ascii_isalnum(*typed) && !strchr(title, g_ascii_tolower(*typed)) &&
            !strchr(title, g_ascii_toupper(*typed)))
            return FALSE;
    return TRUE;
}

static gboolean matches(gpointer line, gpointer data)
{
    FhPicker *self = data;
    const char *typed = gtk_editable_get_text(self->search);
    const char *title = gtk_string_object_get_string(line);
    return strstr(title, typed) ||
           (may_match(typed, title) && g_str_match_string(typed, title, TRUE));
}

static guint shown_count(FhPicker *self)
{
    return g_list_model_get_n_items(G_LIST_MODEL(self->selection));
}

static void select_line(FhPicker *self, guint position)
{
    if (position >= shown_count(self))
        return;
    gtk_single_selection_set_selected(self->selection, position);
    gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", position);
}

static void on_typed(FhPicker *self)
{
    gtk_filter_changed(GTK_FILTER(self->filter), GTK_FILTER_CHANGE_DIFFERENT);
    if (self->lines->len > 0)
        fh_picker_set_advice(self, _("Nothing found. Try fewer letters."));
    gtk_widget_set_visible(self->nothing, shown_count(self) == 0);
    select_line(self, 0);
}

static void on_line_chosen(FhPicker *self, guint position)
{
    g_autoptr(GObject) line = g_list_model_get_item(G_LIST_MODEL(self->selection), position);
    if (!line)
        return;
    GtkWindow *parent = gtk_window_get_transient_for(GTK_WINDOW(self));
    FhPicked picked = self->picked;
    gtk_window_destroy(GTK_WINDOW(self));
    picked(parent, g_object_get_data(line, "value"));
}

static void on_enter(FhPicker *self)
{
    on_line_chosen(self, gtk_single_selection_get_selected(self->selection));
}

static gboolean on_key(FhPicker *self, guint key)
{
    guint selected = gtk_single_selection_get_selected(self->selection);
    if (key == GDK_KEY_Escape)
        gtk_window_close(GTK_WINDOW(self));
    else if (key == GDK_KEY_Down || key == GDK_KEY_Up)
        select_line(self, key == GDK_KEY_Down ? selected + 1 : selected - 1);
    else
        return FALSE;
    return TRUE;
}

static void set_up_row(gpointer self, GtkListItem *item)
{
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *detail = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_START, NULL);
    gtk_widget_add_css_class(detail, "dim-label");
    gtk_box_append(GTK_BOX(row), title);
    gtk_box_append(GTK_BOX(row), detail);
    gtk_list_item_set_child(item, row);
}

static void bind_row(gpointer self, GtkListItem *item)
{
    GtkWidget *row = gtk_list_item_get_child(item);
    gpointer line = gtk_list_item_get_item(item);
    const char *title = gtk_string_object_get_string(line);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(row)), title);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(row)),
                       g_object_get_data(line, "detail"));
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(row)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
}

FhPicker *fh_picker_new(GtkWindow *parent, const char *title, FhPicked picked)
{
    FhPicker *self = g_object_new(FH_TYPE_PICKER, "transient-for", parent, "title", title, NULL);
    self->picked = picked;
    return self;
}

void fh_picker_set_advice(FhPicker *self, const char *advice)
{
    gtk_label_set_text(GTK_LABEL(self->nothing), advice);
}

void fh_picker_add(FhPicker *self, const char *title, const char *detail, GVariant *value)
{
    GObject *line = G_OBJECT(gtk_string_object_new(title));
    g_object_set_data_full(line, "detail", g_strdup(detail), g_free);
    g_object_set_data_full(line, "value", g_variant_ref_sink(value),
                           (GDestroyNotify)g_variant_unref);
    g_ptr_array_add(self->lines, line);
    gtk_widget_set_visible(self->nothing, FALSE);
}

static void fh_picker_class_init(FhPickerClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/dev/foothold/Foothold/ui/fh-picker.ui");
    gtk_widget_class_bind_template_child(widget, FhPicker, search);
    gtk_widget_class_bind_template_child(widget, FhPicker, list);
    gtk_widget_class_bind_template_child(widget, FhPicker, nothing);
    gtk_widget_class_bind_template_callback(widget, on_typed);
    gtk_widget_class_bind_template_callback(widget, on_enter);
    gtk_widget_class_bind_template_callback(widget, on_key);
    gtk_widget_class_bind_template_callback(widget, on_line_chosen);
}

/* Not before they have been added: a list takes long over each addition. */
static void show_lines(FhPicker *self)
{
    g_list_store_splice(self->store, 0, 0, self->lines->pdata, self->lines->len);
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->selection));
}

/* The selection owns the chain of models. */
static void fh_picker_init(FhPicker *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    static const FhRowSteps steps = {set_up_row, bind_row, NULL};
    fh_make_rows_gradually(self->list, &steps, self);
    self->lines = g_ptr_array_new_with_free_func(g_object_unref);
    g_object_set_data_full(G_OBJECT(self), "lines", self->lines, (GDestroyNotify)g_ptr_array_unref);
    self->store = g_list_store_new(GTK_TYPE_STRING_OBJECT);
    self->filter = gtk_custom_filter_new(matches, self, NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(
        gtk_filter_list_model_new(G_LIST_MODEL(self->store), GTK_FILTER(self->filter))));
    g_object_set_data_full(G_OBJECT(self), "selection", self->selection, g_object_unref);
    g_signal_connect(self, "realize", G_CALLBACK(show_lines), NULL);
}
