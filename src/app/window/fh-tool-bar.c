#include "fh-tool-bar.h"

#include "fh-catalog.h"
#include "fh-panel-parts.h"

#include <glib/gi18n.h>

static GtkWidget *button_new(GType type, const char *title, const char *icon, const char *shortcut,
                             const char *action)
{
    g_autofree char *tooltip = fh_title_with_shortcut(_(title), shortcut);
    GtkWidget *button = g_object_new(type, icon ? "icon-name" : "label", icon ? icon : _(title),
                                     "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    fh_set_tooltip(button, tooltip);
    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    fh_set_accessible_name(button, _(title));
    return button;
}

static void show_what_applies(FhEditor *editor, guint what, GtkWidget *bar)
{
    if (!(what & (FH_TOOLBOX_TOOL | FH_TOOLBOX_LAYER)))
        return;
    const FhToolbox *toolbox = fh_editor_toolbox(editor);
    for (GtkWidget *child = gtk_widget_get_first_child(bar); child;
         child = gtk_widget_get_next_sibling(child)) {
        const FhTool *tool = g_object_get_data(G_OBJECT(child), "fh-tool");
        guint options = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(child), "fh-options"));
        gtk_widget_set_visible(child, tool ? fh_toolbox_offers(toolbox, tool)
                                           : (fh_toolbox_tool(toolbox)->options & options) != 0);
    }
}

static void append_for_options(GtkBox *bar, GtkWidget *widget, guint options)
{
    g_object_set_data(G_OBJECT(widget), "fh-options", GUINT_TO_POINTER(options));
    gtk_box_append(bar, widget);
}

GtkWidget *fh_tool_bar_new(FhEditor *editor)
{
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    for (const FhTool *tool = fh_tools(); tool->id; tool++) {
        g_autofree char *action = g_strconcat("map.tool::", tool->id, NULL);
        GtkWidget *button =
            button_new(GTK_TYPE_TOGGLE_BUTTON, tool->title, tool->icon, tool->shortcut, action);
        g_object_set_data(G_OBJECT(button), "fh-tool", (gpointer)tool);
        gtk_box_append(bar, button);
    }
    append_for_options(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL), G_MAXUINT);
    for (const FhToolboxCommand *command = fh_toolbox_commands(); command->id; command++) {
        if (!command->option)
            continue;
        g_autofree char *action = g_strconcat("map.", command->id, NULL);
        GType type = command->option == FH_OPTION_TURNS ? GTK_TYPE_BUTTON : GTK_TYPE_TOGGLE_BUTTON;
        append_for_options(
            bar, button_new(type, command->title, command->icon, command->shortcut, action),
            command->option);
    }
    g_signal_connect_object(editor, "toolbox", G_CALLBACK(show_what_applies), bar, 0);
    show_what_applies(editor, FH_TOOLBOX_TOOL, GTK_WIDGET(bar));
    return GTK_WIDGET(bar);
}
