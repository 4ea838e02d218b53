/* The canvas's "map." actions, and its context menu. */
#include "fh-canvas-private.h"

#include <glib/gi18n.h>

#define VIEWPORT_FORMAT "(dddiidd)"

static void zoom_in(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    FhCanvas *self = data;
    fh_canvas_zoom_about(self, fh_zoom_step(self->zoom, 1), fh_canvas_focus(self));
}

static void zoom_out(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    FhCanvas *self = data;
    fh_canvas_zoom_about(self, fh_zoom_step(self->zoom, -1), fh_canvas_focus(self));
}

static void zoom_to(GSimpleAction *action, GVariant *zoom, gpointer self)
{
    fh_canvas_zoom_about(self, zoom ? g_variant_get_double(zoom) : 1, fh_canvas_focus(self));
}

static void zoom_fit(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    fh_canvas_measure_map(self);
    fh_canvas_fit(self);
    fh_canvas_follow_pointer(self);
}

static void center_on(GSimpleAction *action, GVariant *point, gpointer data)
{
    FhCanvas *self = data;
    FhPoint center;
    g_variant_get(point, "(dd)", &center.x, &center.y);
    fh_canvas_set_view(self, center, self->zoom);
}

static void set_toggle(GSimpleAction *action, GVariant *state, gpointer self)
{
    g_simple_action_set_state(action, state);
    fh_canvas_scene_changed(self);
}

static void refuse_state(GSimpleAction *action, GVariant *state, gpointer self)
{
}

static const GActionEntry actions[] = {
    {.name = "zoom-in", .activate = zoom_in},
    {.name = "zoom-out", .activate = zoom_out},
    {.name = "zoom-normal", .activate = zoom_to},
    {.name = "zoom-fit", .activate = zoom_fit},
    {.name = "zoom-to", .activate = zoom_to, .parameter_type = "d"},
    {.name = "center-on", .activate = center_on, .parameter_type = "(dd)"},
    {.name = "show-grid", .state = "true", .change_state = set_toggle},
    {.name = "highlight-layer", .state = "false", .change_state = set_toggle},
    {.name = "show-animations", .state = "true", .change_state = set_toggle},
    {.name = "show-parallax", .state = "true", .change_state = set_toggle},
    {.name = "show-names", .state = "false", .change_state = set_toggle},
    {.name = "wheel-zooms", .state = "false", .change_state = set_toggle},
    {.name = "viewport", .state = "(0.0, 0.0, 1.0, 0, 0, 0.0, 0.0)", .change_state = refuse_state},
};

void fh_canvas_add_actions(FhCanvas *self)
{
    g_action_map_add_action_entries(fh_editor_actions(self->editor), actions, G_N_ELEMENTS(actions),
                                    self);
}

void fh_canvas_remove_actions(FhCanvas *self)
{
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        g_action_map_remove_action(fh_editor_actions(self->editor), actions[i].name);
}

static GAction *find_action(FhEditor *editor, const char *name)
{
    return g_action_map_lookup_action(fh_editor_actions(editor), name);
}

gboolean fh_canvas_toggle(FhCanvas *self, const char *name)
{
    g_autoptr(GVariant) state = g_action_get_state(find_action(self->editor, name));
    return g_variant_get_boolean(state);
}

void fh_canvas_publish_viewport(FhCanvas *self)
{
    FhViewport view = fh_canvas_viewport(self);
    FhPoint place = {0};
    GtkNative *window = gtk_widget_get_native(GTK_WIDGET(self));
    if (window && gtk_widget_get_mapped(GTK_WIDGET(self))) {
        FhPoint frame;
        gtk_native_get_surface_transform(window, &frame.x, &frame.y);
        gtk_widget_translate_coordinates(GTK_WIDGET(self), GTK_WIDGET(window), frame.x, frame.y,
                                         &place.x, &place.y);
    }
    g_simple_action_set_state(G_SIMPLE_ACTION(find_action(self->editor, "viewport")),
                              g_variant_new(VIEWPORT_FORMAT, view.origin.x, view.origin.y,
                                            view.zoom, view.width, view.height, place.x, place.y));
}

FhViewport fh_editor_viewport(FhEditor *editor)
{
    FhViewport view = {.zoom = 1};
    GAction *action = find_action(editor, "viewport");
    g_autoptr(GVariant) state = action ? g_action_get_state(action) : NULL;
    if (state)
        g_variant_get(state, VIEWPORT_FORMAT, &view.origin.x, &view.origin.y, &view.zoom,
                      &view.width, &view.height, NULL, NULL);
    return view;
}

void fh_editor_center_view(FhEditor *editor, FhPoint center)
{
    GAction *action = find_action(editor, "center-on");
    if (action)
        g_action_activate(action, g_variant_new("(dd)", center.x, center.y));
}

void fh_canvas_show_menu(FhCanvas *self, FhPoint at)
{
    static const FhMenu sections[] = {FH_MENU_EDIT, FH_MENU_OBJECT, FH_MENU_SELECT};
    g_autoptr(GMenu) menu = g_menu_new();
    for (guint i = 0; i < G_N_ELEMENTS(sections); i++) {
        g_autoptr(GMenu) section = g_menu_new();
        for (const FhToolboxCommand *command = fh_toolbox_commands(); command->id; command++) {
            if (command->menu != sections[i] || !fh_toolbox_can_run(self->toolbox, command->id))
                continue;
            g_autofree char *action = g_strconcat("map.", command->id, NULL);
            g_menu_append(section, _(command->title), action);
        }
        if (g_menu_model_get_n_items(G_MENU_MODEL(section)) > 0)
            g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
    }
    if (g_menu_model_get_n_items(G_MENU_MODEL(menu)) == 0)
        return;
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(self->menu), G_MENU_MODEL(menu));
    /* The keyboard's cell may have been scrolled out of view, and off the screen. */
    GdkRectangle place = {
        CLAMP(fh_floor_to_int(at.x), 0, gtk_widget_get_width(GTK_WIDGET(self)) - 1),
        CLAMP(fh_floor_to_int(at.y), 0, gtk_widget_get_height(GTK_WIDGET(self)) - 1), 1, 1};
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &place);
    gtk_popover_popup(GTK_POPOVER(self->menu));
}
