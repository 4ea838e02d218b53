#include "fh-layer-list.h"

#include "fh-layer-drag.h"
#include "fh-layer-menus.h"
#include "fh-layer-row.h"
#include "fh-layer-tree.h"

#include <glib/gi18n.h>
#include <math.h>

struct _FhLayerList {
    AdwBin parent;
    FhEditor *editor;
    FhLayerTree *tree;
    GtkSelectionModel *selection;
    GtkStack *pages;
    GtkWidget *view, *menu;
    GMenuModel *commands;
    GtkRange *opacity;
    GtkLabel *percent;
    GtkMenuButton *add_button, *more_button;
    gboolean updating, follow_current;
    guint update_source;
};

G_DEFINE_FINAL_TYPE(FhLayerList, fh_layer_list, ADW_TYPE_BIN)

static FhToolbox *toolbox_of(FhLayerList *self)
{
    return fh_editor_toolbox(self->editor);
}

static void show_selection(FhLayerList *self)
{
    const GPtrArray *layers = fh_toolbox_layers(toolbox_of(self));
    g_autoptr(GHashTable) selected = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < layers->len; i++)
        g_hash_table_add(selected, layers->pdata[i]);
    guint count = g_list_model_get_n_items(G_LIST_MODEL(self->selection));
    g_autoptr(GtkBitset) wanted = gtk_bitset_new_empty();
    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, count);
    for (guint i = 0; i < count; i++) {
        if (g_hash_table_contains(selected, fh_layer_tree_layer_at(self->tree, i)))
            gtk_bitset_add(wanted, i);
    }
    gtk_selection_model_set_selection(self->selection, wanted, all);
}

static void update(FhLayerList *self)
{
    const FhLayer *current = fh_toolbox_layer(toolbox_of(self));
    g_clear_handle_id(&self->update_source, g_source_remove);
    self->updating = TRUE;
    GtkRoot *root = gtk_widget_get_root(self->view);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    g_autoptr(GtkWidget) focused_row =
        focus && gtk_widget_get_parent(focus) == self->view ? g_object_ref(focus) : NULL;
    fh_layer_tree_update(self->tree);
    if (self->follow_current && current) {
        guint position = fh_layer_tree_expose(self->tree, current);
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", position);
    }
    /* The focused row may have gone, or may no longer be the current layer's. */
    FhLayerRow *row = fh_layer_row_find(self->view, current);
    if (row && focused_row && (self->follow_current || !gtk_widget_get_parent(focused_row)))
        gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(row)));
    self->follow_current = FALSE;
    show_selection(self);
    gtk_stack_set_visible_child_name(self->pages, current ? "layers" : "advice");

    double percent = current ? round(current->own.opacity * 100) : 100;
    g_autofree char *text = g_strdup_printf(_("%d%%"), (int)percent);
    gtk_range_set_value(self->opacity, percent);
    gtk_label_set_text(self->percent, text);
    gtk_widget_set_sensitive(GTK_WIDGET(self->opacity), current != NULL);
    self->updating = FALSE;
}

static gboolean update_now(gpointer data)
{
    FH_LAYER_LIST(data)->update_source = 0;
    update(data);
    return G_SOURCE_REMOVE;
}

static void update_soon(FhLayerList *self)
{
    if (!self->update_source && !self->updating)
        self->update_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, update_now, self, NULL);
}

static void on_settled(FhLayerList *self, guint kinds)
{
    if (kinds & (1 << FH_CHANGE_LAYER | 1 << FH_CHANGE_LAYERS | 1 << FH_CHANGE_MAP))
        update_soon(self);
}

static void on_toolbox(FhLayerList *self, guint what)
{
    if ((what & FH_TOOLBOX_LAYER) && !self->updating) {
        self->follow_current = TRUE;
        update_soon(self);
    }
}

/* A list that has no height yet cannot scroll to a row. */
static void on_resized(FhLayerList *self)
{
    on_toolbox(self, FH_TOOLBOX_LAYER);
}

/* A layer that joins the selection by itself becomes the current one. */
static void on_selection_changed(FhLayerList *self)
{
    if (self->updating)
        return;
    GPtrArray *before = (GPtrArray *)fh_toolbox_layers(toolbox_of(self));
    FhLayer *current = fh_toolbox_layer(toolbox_of(self)), *joined = NULL;
    guint joined_count = 0;
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    for (guint i = g_list_model_get_n_items(G_LIST_MODEL(self->selection)); i-- > 0;) {
        FhLayer *layer = fh_layer_tree_layer_at(self->tree, i);
        if (!layer || !gtk_selection_model_is_selected(self->selection, i))
            continue;
        g_ptr_array_add(layers, layer);
        if (!g_ptr_array_find(before, layer, NULL)) {
            joined = layer;
            joined_count++;
        }
    }
    if (joined_count == 1)
        current = joined;
    else if (layers->len && !g_ptr_array_find(layers, current, NULL))
        current = layers->pdata[layers->len - 1];
    if (layers->len)
        fh_toolbox_set_layers(toolbox_of(self), current, layers);
    self->follow_current = FALSE;
    update_soon(self);
}

static void on_opacity(FhLayerList *self)
{
    if (self->updating)
        return;
    FhHistory *history = fh_panel_begin(self->editor, _("Change opacity"));
    const GPtrArray *layers = fh_toolbox_layers(toolbox_of(self));
    FhNumberText value = fh_number_text(round(gtk_range_get_value(self->opacity)) / 100);
    for (guint i = 0; i < layers->len; i++)
        fh_edit_attr_or_default(history, layers->pdata[i], "opacity", value.text);
    fh_history_commit_merging(history, fh_slider_key(self->opacity));
}

static void rename_current(FhLayerList *self)
{
    self->follow_current = TRUE;
    update(self);
    FhLayerRow *row = fh_layer_row_find(self->view, fh_toolbox_layer(toolbox_of(self)));
    if (row && gtk_widget_get_mapped(self->view))
        fh_layer_row_rename(row);
}

static void inspect_current(FhLayerList *self)
{
    fh_editor_inspect(self->editor, (FhNode *)fh_toolbox_layer(toolbox_of(self)));
}

/* A click on the layer that is current already brings the inspector back to it. */
static void on_pressed(FhLayerList *self, int clicks, double x, double y)
{
    FhLayer *layer = fh_layer_row_layer(fh_layer_row_at(self->view, x, y));
    GtkWidget *pressed = gtk_widget_pick(self->view, x, y, GTK_PICK_DEFAULT);
    if (!layer || layer != fh_toolbox_layer(toolbox_of(self)) ||
        gtk_widget_get_ancestor(pressed, GTK_TYPE_BUTTON))
        return;
    fh_editor_inspect(self->editor, NULL);
    if (fh_toolbox_objects(toolbox_of(self))->len)
        fh_toolbox_select_objects(toolbox_of(self), NULL);
}

/* On the release: GTK loses count of what is pressed if a menu opens before. */
static void open_menu(FhLayerList *self, int clicks, double x, double y)
{
    FhLayer *layer = fh_layer_row_layer(fh_layer_row_at(self->view, x, y));
    if (layer && !g_ptr_array_find((GPtrArray *)fh_toolbox_layers(toolbox_of(self)), layer, NULL))
        fh_toolbox_set_layer(toolbox_of(self), layer);
    if (!self->menu) {
        self->menu = gtk_popover_menu_new_from_model(self->commands);
        gtk_popover_set_has_arrow(GTK_POPOVER(self->menu), FALSE);
        gtk_widget_set_halign(self->menu, GTK_ALIGN_START);
        gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    }
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

static gboolean on_key(FhLayerList *self, guint key, guint code, GdkModifierType modifiers)
{
    FhLayerRow *row = fh_layer_row_find(self->view, fh_toolbox_layer(toolbox_of(self)));
    if (key == GDK_KEY_Delete)
        return gtk_widget_activate_action(self->view, "map.delete-layers", NULL);
    if (row && (key == GDK_KEY_Left || key == GDK_KEY_Right) && !(modifiers & GDK_ALT_MASK)) {
        guint position = fh_layer_tree_expose(self->tree, fh_layer_row_layer(row));
        g_autoptr(GtkTreeListRow) place =
            g_list_model_get_item(G_LIST_MODEL(self->selection), position);
        gtk_tree_list_row_set_expanded(place, key == GDK_KEY_Right);
        return gtk_tree_list_row_is_expandable(place);
    }
    if (key != GDK_KEY_Menu && !(key == GDK_KEY_F10 && (modifiers & GDK_SHIFT_MASK)))
        return FALSE;
    gtk_menu_button_popup(self->more_button);
    return TRUE;
}

GtkWidget *fh_layer_list_new(FhEditor *editor)
{
    FhLayerList *self = g_object_new(FH_TYPE_LAYER_LIST, NULL);
    self->editor = g_object_ref(editor);
    self->tree = fh_layer_tree_new(fh_editor_map(editor));
    self->selection =
        GTK_SELECTION_MODEL(gtk_multi_selection_new(g_object_ref(fh_layer_tree_rows(self->tree))));
    fh_layer_rows_attach(GTK_LIST_VIEW(self->view), editor);
    gtk_list_view_set_model(GTK_LIST_VIEW(self->view), self->selection);
    fh_panel_listen(self->selection, "selection-changed", G_CALLBACK(on_selection_changed), self);
    fh_panel_listen(self->selection, "items-changed", G_CALLBACK(update_soon), self);
    fh_panel_listen(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), "notify::page-size",
                    G_CALLBACK(on_resized), self);
    fh_panel_listen(editor, "settled", G_CALLBACK(on_settled), self);
    fh_panel_listen(editor, "toolbox", G_CALLBACK(on_toolbox), self);
    fh_panel_add_action(editor, "rename-layer", G_CALLBACK(rename_current), self);
    fh_panel_add_action(editor, "inspect-layer", G_CALLBACK(inspect_current), self);

    fh_layer_drag_attach(self->view, editor);
    gtk_gesture_single_set_button(fh_panel_control(self->view, gtk_gesture_click_new(), "released",
                                                   G_CALLBACK(open_menu), self),
                                  GDK_BUTTON_SECONDARY);
    fh_panel_control(self->view, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key),
                     self);
    fh_slider_prepare(self->opacity);
    self->commands = fh_layer_menus_attach(self->add_button, self->more_button);
    fh_layer_shortcuts_attach(self->view);
    gtk_event_controller_set_propagation_phase(fh_panel_control(self->view, gtk_gesture_click_new(),
                                                                "pressed", G_CALLBACK(on_pressed),
                                                                self),
                                               GTK_PHASE_CAPTURE);
    on_toolbox(self, FH_TOOLBOX_LAYER);
    return GTK_WIDGET(self);
}

static void dispose(GObject *object)
{
    FhLayerList *self = FH_LAYER_LIST(object);
    self->updating = TRUE;
    g_clear_handle_id(&self->update_source, g_source_remove);
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    g_clear_pointer(&self->tree, fh_layer_tree_free);
    G_OBJECT_CLASS(fh_layer_list_parent_class)->dispose(object);
    g_clear_object(&self->commands);
    g_clear_object(&self->selection);
    g_clear_object(&self->editor);
}

static void fh_layer_list_class_init(FhLayerListClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-layer-list.ui");
    gtk_widget_class_bind_template_child(widget, FhLayerList, pages);
    gtk_widget_class_bind_template_child(widget, FhLayerList, view);
    gtk_widget_class_bind_template_child(widget, FhLayerList, opacity);
    gtk_widget_class_bind_template_child(widget, FhLayerList, percent);
    gtk_widget_class_bind_template_child(widget, FhLayerList, add_button);
    gtk_widget_class_bind_template_child(widget, FhLayerList, more_button);
    gtk_widget_class_bind_template_callback(widget, rename_current);
    gtk_widget_class_bind_template_callback(widget, on_opacity);
}

static void fh_layer_list_init(FhLayerList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
