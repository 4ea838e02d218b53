#include "fh-panel-parts.h"

FhHistory *fh_panel_begin(FhEditor *editor, const char *label)
{
    fh_editor_come_to_rest(editor);
    fh_history_begin(fh_editor_history(editor), label);
    return fh_editor_history(editor);
}

void fh_panel_listen(gpointer source, const char *signal, GCallback handler, gpointer panel)
{
    g_signal_connect_object(source, signal, handler, panel, G_CONNECT_SWAPPED);
}

void fh_panel_add_action(FhEditor *editor, const char *name, GCallback run, gpointer panel)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
    fh_panel_listen(action, "activate", run, panel);
    g_action_map_add_action(fh_editor_actions(editor), G_ACTION(action));
}

gpointer fh_panel_control(gpointer widget, gpointer controller, const char *signal,
                          GCallback handler, gpointer panel)
{
    fh_panel_listen(controller, signal, handler, panel);
    gtk_widget_add_controller(widget, controller);
    return controller;
}

typedef struct {
    FhPanelMaker make;
    FhEditor *editor;
} Recipe;

static void fill_slot(AdwBin *slot)
{
    const Recipe *recipe = g_object_get_data(G_OBJECT(slot), "recipe");
    if (!adw_bin_get_child(slot))
        adw_bin_set_child(slot, recipe->make(recipe->editor));
}

void fh_panel_make_when_shown(AdwBin *slot, FhPanelMaker make, FhEditor *editor)
{
    Recipe recipe = {make, editor};
    g_object_set_data_full(G_OBJECT(slot), "recipe", g_memdup2(&recipe, sizeof recipe), g_free);
    g_signal_connect(slot, "map", G_CALLBACK(fill_slot), NULL);
}

static void make_menu(GtkMenuButton *button, gpointer model)
{
    if (!gtk_menu_button_get_popover(button))
        gtk_menu_button_set_menu_model(button, model);
}

void fh_set_menu(GtkMenuButton *button, gpointer model)
{
    gtk_menu_button_set_create_popup_func(button, make_menu, g_object_ref(model), g_object_unref);
}

void fh_set_tooltip(gpointer widget, const char *text)
{
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0)
        return;
    gboolean hides = gtk_widget_get_visible(widget) && !gtk_widget_get_realized(widget);
    if (hides)
        gtk_widget_set_visible(widget, FALSE);
    gtk_widget_set_tooltip_text(widget, text);
    if (hides)
        gtk_widget_set_visible(widget, TRUE);
}

void fh_set_accessible_name(gpointer widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void fh_set_css_class(gpointer widget, const char *name, gboolean on)
{
    if (on)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

guint fh_merge_key_new(void)
{
    static guint last_key = 1U << 30;
    return ++last_key;
}

static void renew_key(GtkRange *slider)
{
    g_object_set_data(G_OBJECT(slider), "merge-key", GUINT_TO_POINTER(fh_merge_key_new()));
}

static gboolean on_slider_event(GtkRange *slider, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
        renew_key(slider);
    return FALSE;
}

void fh_slider_prepare(GtkRange *slider)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(slider));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_SCROLL(controller))
            gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_NONE);
    }
    renew_key(slider);
    gtk_event_controller_set_propagation_phase(
        fh_panel_control(slider, gtk_event_controller_legacy_new(), "event",
                         G_CALLBACK(on_slider_event), slider),
        GTK_PHASE_CAPTURE);
    fh_panel_control(slider, gtk_event_controller_focus_new(), "leave", G_CALLBACK(renew_key),
                     slider);
}

guint fh_slider_key(GtkRange *slider)
{
    return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(slider), "merge-key"));
}

const char *fh_layer_icon(FhTag kind)
{
    static const char *const icons[] = {"fh-layer-tile-symbolic", "fh-layer-object-symbolic",
                                        "fh-layer-image-symbolic", "fh-layer-group-symbolic"};
    return icons[kind - FH_TAG_TILE_LAYER];
}
