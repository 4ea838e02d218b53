#include "fh-layer-menus.h"

#include "fh-panel-parts.h"

#include <glib/gi18n.h>

static void append(GMenu *menu, const char *title, const char *id, const char *shortcut)
{
    g_autofree char *action = g_strconcat("map.", id, NULL);
    g_autoptr(GMenuItem) item = g_menu_item_new(title, action);
    if (shortcut)
        g_menu_item_set_attribute(item, "accel", "s", shortcut);
    g_menu_append_item(menu, item);
}

GMenuModel *fh_layer_menus_attach(GtkMenuButton *add_button, GtkMenuButton *more_button)
{
    g_autoptr(GMenu) adding = g_menu_new();
    g_autoptr(GMenu) commands = g_menu_new();
    g_autoptr(GMenu) menu = g_menu_new();
    for (const FhToolboxCommand *command = fh_toolbox_commands(); command->id; command++) {
        if (command->menu != FH_MENU_LAYER || g_str_has_prefix(command->id, "select-"))
            continue;
        gboolean adds =
            g_str_has_prefix(command->id, "add-") || g_str_has_prefix(command->id, "layer-by-");
        append(adds ? adding : commands, _(command->title), command->id, command->shortcut);
    }
    append(menu, _("Rename"), "rename-layer", "F2");
    append(menu, _("Layer Properties"), "inspect-layer", NULL);
    g_menu_append_section(menu, NULL, G_MENU_MODEL(commands));
    fh_set_menu(add_button, adding);
    fh_set_menu(more_button, menu);
    return G_MENU_MODEL(g_steal_pointer(&menu));
}

void fh_layer_shortcuts_attach(GtkWidget *view)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    for (const FhToolboxCommand *command = fh_toolbox_commands(); command->id; command++) {
        if (command->menu != FH_MENU_LAYER || !command->shortcut)
            continue;
        g_autofree char *action = g_strconcat("map.", command->id, NULL);
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(keys),
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(command->shortcut),
                             gtk_named_action_new(action)));
    }
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(view, keys);
}
