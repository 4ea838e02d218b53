#include "fh-layer-row.h"

#include "fh-draft.h"
#include "fh-gradual-rows.h"
#include "fh-layer-edits.h"
#include "fh-layer-tree.h"

#include <glib/gi18n.h>

struct _FhLayerRow {
    AdwBin parent;
    FhEditor *editor;
    FhLayerItem *item;
    GtkTreeExpander *expander;
    GtkBox *name_box;
    GtkImage *icon;
    GtkLabel *label;
    GtkButton *lock, *eye;
    GtkWidget *entry; /* made for the first renaming */
    gboolean renaming;
    guint shown_flags; /* 0 until it has shown a layer */
};

G_DEFINE_FINAL_TYPE(FhLayerRow, fh_layer_row, ADW_TYPE_BIN)

FhLayer *fh_layer_row_layer(FhLayerRow *self)
{
    return self && self->item ? fh_layer_item_layer(self->item) : NULL;
}

gboolean fh_layer_row_is_expanded(FhLayerRow *self)
{
    return gtk_tree_list_row_get_expanded(gtk_tree_expander_get_list_row(self->expander));
}

FhLayerRow *fh_layer_row_at(GtkWidget *view, double x, double y)
{
    GtkWidget *widget = gtk_widget_pick(view, x, y, GTK_PICK_DEFAULT);
    while (widget && gtk_widget_get_parent(widget) != view)
        widget = gtk_widget_get_parent(widget);
    widget = widget ? gtk_widget_get_first_child(widget) : NULL;
    return FH_IS_LAYER_ROW(widget) ? FH_LAYER_ROW(widget) : NULL;
}

FhLayerRow *fh_layer_row_find(GtkWidget *view, const FhLayer *layer)
{
    for (GtkWidget *item = gtk_widget_get_first_child(view); item && layer;
         item = gtk_widget_get_next_sibling(item)) {
        GtkWidget *row = gtk_widget_get_first_child(item);
        if (FH_IS_LAYER_ROW(row) && fh_layer_row_layer(FH_LAYER_ROW(row)) == layer)
            return FH_LAYER_ROW(row);
    }
    return NULL;
}

static void show_toggle(GtkButton *button, const char *icon, char *name, gboolean at_rest)
{
    if (g_strcmp0(gtk_button_get_icon_name(button), icon) != 0) {
        gtk_button_set_icon_name(button, icon);
        fh_set_css_class(button, "fh-at-rest", at_rest);
    }
    fh_set_accessible_name(button, name);
    g_free(name);
}

static void show(FhLayerRow *self)
{
    const FhLayer *layer = fh_layer_row_layer(self);
    if (!layer)
        return;
    const char *name = *layer->name ? layer->name : _("Unnamed layer");
    gboolean seen = fh_layer_look(layer).visible;
    guint flags = 1 | (seen ? 2 : 0) | (layer->own.visible ? 4 : 0) | (layer->own.locked ? 8 : 0);
    if (flags == self->shown_flags && g_str_equal(gtk_label_get_text(self->label), name))
        return;
    self->shown_flags = flags;
    gtk_label_set_text(self->label, name);
    fh_set_accessible_name(gtk_widget_get_parent(GTK_WIDGET(self)), name);
    fh_set_css_class(self->name_box, "dim-label", !seen);
    if (layer->own.visible)
        show_toggle(self->eye, "fh-visible-symbolic", g_strdup_printf(_("Hide %s"), name), FALSE);
    else
        show_toggle(self->eye, "fh-hidden-symbolic", g_strdup_printf(_("Show %s"), name), TRUE);
    if (layer->own.locked)
        show_toggle(self->lock, "fh-locked-symbolic", g_strdup_printf(_("Unlock %s"), name), FALSE);
    else
        show_toggle(self->lock, "fh-unlocked-symbolic", g_strdup_printf(_("Lock %s"), name), TRUE);
}

static void toggle_visible(FhLayerRow *self)
{
    FhLayer *layer = fh_layer_row_layer(self);
    if (layer)
        fh_edit_show_layer(fh_editor_history_at_rest(self->editor), layer, !layer->own.visible);
}

static void toggle_locked(FhLayerRow *self)
{
    FhLayer *layer = fh_layer_row_layer(self);
    if (layer)
        fh_edit_lock_layer(fh_editor_history_at_rest(self->editor), layer, !layer->own.locked);
}

static const char *new_name(FhLayerRow *self)
{
    const FhLayer *layer = fh_layer_row_layer(self);
    const char *name = gtk_editable_get_text(GTK_EDITABLE(self->entry));
    return layer && *name && !g_str_equal(name, layer->name) ? name : NULL;
}

static void draft_name(gpointer self, FhDraft *draft)
{
    FhLayer *layer = fh_draft_node(draft, fh_layer_row_layer(self));
    if (FH_LAYER_ROW(self)->renaming && layer && new_name(self))
        fh_edit_rename_layer(fh_draft_history(draft), layer, new_name(self));
}

static void stop_renaming(FhLayerRow *self, gboolean apply)
{
    if (!self->renaming)
        return;
    self->renaming = FALSE;
    if (apply && new_name(self))
        fh_edit_rename_layer(fh_editor_history_at_rest(self->editor), fh_layer_row_layer(self),
                             new_name(self));
    gtk_widget_set_visible(self->entry, FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->label), TRUE);
}

static void apply_name(FhLayerRow *self)
{
    stop_renaming(self, TRUE);
}

static gboolean on_entry_key(FhLayerRow *self, guint key)
{
    if (key != GDK_KEY_Escape && key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
        return FALSE;
    stop_renaming(self, key != GDK_KEY_Escape);
    gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(self)));
    return TRUE;
}

static void on_entry_activated(FhLayerRow *self)
{
    on_entry_key(self, GDK_KEY_Return);
}

void fh_layer_row_rename(FhLayerRow *self)
{
    if (!self->entry) {
        self->entry = g_object_new(GTK_TYPE_ENTRY, "hexpand", TRUE, "width-chars", 3, NULL);
        fh_set_accessible_name(self->entry, _("Layer Name"));
        gtk_box_append(self->name_box, self->entry);
        fh_panel_listen(self->entry, "activate", G_CALLBACK(on_entry_activated), self);
        fh_draft_follow(self->editor, self->entry, draft_name, self);
        fh_panel_listen(self->editor, "finish-typing", G_CALLBACK(apply_name), self);
        fh_panel_control(self->entry, gtk_event_controller_key_new(), "key-pressed",
                         G_CALLBACK(on_entry_key), self);
        fh_panel_control(self->entry, gtk_event_controller_focus_new(), "leave",
                         G_CALLBACK(apply_name), self);
    }
    gtk_editable_set_text(GTK_EDITABLE(self->entry), fh_layer_row_layer(self)->name);
    gtk_widget_set_visible(GTK_WIDGET(self->label), FALSE);
    gtk_widget_set_visible(self->entry, TRUE);
    gtk_widget_grab_focus(self->entry);
    self->renaming = TRUE;
}

static void set_up(gpointer editor, GtkListItem *slot)
{
    FhLayerRow *self = g_object_new(FH_TYPE_LAYER_ROW, NULL);
    self->editor = g_object_ref(editor);
    gtk_list_item_set_child(slot, GTK_WIDGET(self));
}

static void bind(gpointer editor, GtkListItem *slot)
{
    FhLayerRow *self = FH_LAYER_ROW(gtk_list_item_get_child(slot));
    GtkTreeListRow *row = gtk_list_item_get_item(slot);
    gtk_tree_expander_set_list_row(self->expander, row);
    gtk_tree_expander_set_indent_for_icon(self->expander, gtk_tree_list_row_get_depth(row) > 0);
    self->item = gtk_tree_list_row_get_item(row);
    if (!fh_layer_row_layer(self))
        return;
    gtk_image_set_from_icon_name(self->icon, fh_layer_icon(fh_layer_row_layer(self)->node.tag));
    fh_panel_listen(self->item, "changed", G_CALLBACK(show), self);
    show(self);
}

static void unbind(gpointer editor, GtkListItem *slot)
{
    FhLayerRow *self = FH_LAYER_ROW(gtk_list_item_get_child(slot));
    apply_name(self);
    gtk_tree_expander_set_list_row(self->expander, NULL);
    if (self->item)
        g_signal_handlers_disconnect_by_data(self->item, self);
    g_clear_object(&self->item);
}

void fh_layer_rows_attach(GtkListView *view, FhEditor *editor)
{
    static const FhRowSteps steps = {set_up, bind, unbind};
    fh_make_rows_gradually(view, &steps, editor);
}

static void finalize(GObject *object)
{
    g_clear_object(&FH_LAYER_ROW(object)->item);
    g_clear_object(&FH_LAYER_ROW(object)->editor);
    G_OBJECT_CLASS(fh_layer_row_parent_class)->finalize(object);
}

static void fh_layer_row_class_init(FhLayerRowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-layer-row.ui");
    gtk_widget_class_bind_template_child(widget, FhLayerRow, expander);
    gtk_widget_class_bind_template_child(widget, FhLayerRow, name_box);
    gtk_widget_class_bind_template_child(widget, FhLayerRow, icon);
    gtk_widget_class_bind_template_child(widget, FhLayerRow, label);
    gtk_widget_class_bind_template_child(widget, FhLayerRow, lock);
    gtk_widget_class_bind_template_child(widget, FhLayerRow, eye);
    gtk_widget_class_bind_template_callback(widget, toggle_visible);
    gtk_widget_class_bind_template_callback(widget, toggle_locked);
}

static void fh_layer_row_init(FhLayerRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    fh_set_tooltip(self->eye, _("Show or Hide (Ctrl+H)"));
    fh_set_tooltip(self->lock, _("Lock or Unlock (Ctrl+L)"));
}
