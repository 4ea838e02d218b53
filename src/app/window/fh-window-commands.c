/* Runs the catalog's commands from the keyboard: by their shortcuts, and by searching. */
#include "fh-catalog.h"
#include "fh-picker.h"
#include "fh-window-private.h"

#include <glib/gi18n.h>

static gboolean can_run(FhWindow *self, const FhCatalogEntry *entry)
{
    const char *after_prefix = strchr(entry->action, '.') + 1;
    g_autofree char *name = g_strndup(after_prefix, strcspn(after_prefix, ":("));
    FhPage *page = fh_window_page(self);
    GActionMap *actions = G_ACTION_MAP(self);
    if (g_str_has_prefix(entry->action, "map."))
        actions = page ? fh_editor_actions(fh_page_editor(page)) : NULL;
    GAction *action = actions ? g_action_map_lookup_action(actions, name) : NULL;
    return action && g_action_get_enabled(action);
}

static void run(GtkWidget *window, const FhCatalogEntry *entry)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    if (g_action_parse_detailed_name(entry->action, &name, &target, NULL))
        gtk_widget_activate_action_variant(window, name, target);
}

/* FALSE passes the key to the next entry that has it: one letter picks a tile or an object tool. */
static gboolean on_shortcut(GtkWidget *window, GVariant *arguments, gpointer data)
{
    FhWindow *self = FH_WINDOW(window);
    const FhCatalogEntry *entry = data;
    if (!can_run(self, entry))
        return FALSE;
    if (entry->tool &&
        !fh_toolbox_offers(fh_editor_toolbox(fh_page_editor(fh_window_page(self))), entry->tool))
        return FALSE;
    run(window, entry);
    return TRUE;
}

static gboolean on_shortcut_unless_typing(GtkWidget *window, GVariant *arguments, gpointer entry)
{
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    return !GTK_IS_TEXT(focus) && !GTK_IS_TEXT_VIEW(focus) && on_shortcut(window, arguments, entry);
}

static void add_shortcut(GtkEventController *controller, const char *shortcut,
                         GtkShortcutFunc handler, const FhCatalogEntry *entry)
{
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(controller),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(shortcut),
                         gtk_callback_action_new(handler, (gpointer)entry, NULL)));
}

/* The window hears a key last, so that a text field keeps its letters and its own Ctrl+Z. But
 * panes and lists have their own uses for F6 or Ctrl+Page Up, so it hears those first. */
void fh_window_add_shortcuts(FhWindow *self)
{
    GtkEventController *first = gtk_shortcut_controller_new();
    GtkEventController *last = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(first, GTK_PHASE_CAPTURE);
    for (const FhCatalogEntry *entry = fh_catalog(); entry->action; entry++) {
        g_auto(GStrv) shortcuts = g_strsplit(entry->shortcuts ? entry->shortcuts : "", "|", -1);
        for (char **shortcut = shortcuts; *shortcut; shortcut++) {
            guint key;
            GdkModifierType modifiers;
            gtk_accelerator_parse(*shortcut, &key, &modifiers);
            if (key >= GDK_KEY_F1 && key <= GDK_KEY_F12)
                add_shortcut(first, *shortcut, on_shortcut, entry);
            else if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
                add_shortcut(first, *shortcut, on_shortcut_unless_typing, entry);
            /* An empty text field lets Ctrl+A through. */
            add_shortcut(last, *shortcut,
                         key == GDK_KEY_a ? on_shortcut_unless_typing : on_shortcut, entry);
        }
    }
    gtk_widget_add_controller(GTK_WIDGET(self), first);
    gtk_widget_add_controller(GTK_WIDGET(self), last);
}

static void on_command_picked(GtkWindow *window, GVariant *index)
{
    run(GTK_WIDGET(window), &fh_catalog()[g_variant_get_int32(index)]);
}

void fh_window_search_commands(FhWindow *self)
{
    FhPicker *picker = fh_picker_new(GTK_WINDOW(self), _("Search Commands"), on_command_picked);
    for (int i = 0; fh_catalog()[i].action; i++) {
        const FhCatalogEntry *entry = &fh_catalog()[i];
        if (!can_run(self, entry) || g_str_equal(entry->action, "win.search-commands"))
            continue;
        g_autofree char *shortcut = fh_shortcut_label(entry->shortcuts);
        fh_picker_add(picker, entry->title, shortcut, g_variant_new_int32(i));
    }
    gtk_window_present(GTK_WINDOW(picker));
}
