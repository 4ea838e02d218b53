#include "fh-shortcuts-window.h"

#include "fh-catalog.h"

#include <adwaita.h>

static GtkWidget *row_for(const FhCatalogEntry *entry)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), entry->title);
    g_auto(GStrv) shortcuts = g_strsplit(entry->shortcuts, "|", -1);
    for (char **shortcut = shortcuts; *shortcut; shortcut++) {
        g_autofree char *text = fh_shortcut_label(*shortcut);
        GtkWidget *key =
            g_object_new(GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);
        gtk_widget_add_css_class(key, "fh-key");
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), key);
    }
    return row;
}

static void add_group(AdwPreferencesPage *page, FhGroup group)
{
    g_autofree char *title = fh_group_title(group);
    g_autofree char *markup = g_markup_escape_text(title, -1);
    AdwPreferencesGroup *rows = NULL;
    for (const FhCatalogEntry *entry = fh_catalog(); entry->action; entry++) {
        if (entry->group != group || !entry->shortcuts)
            continue;
        if (!rows) {
            rows = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", markup, NULL);
            adw_preferences_page_add(page, rows);
        }
        adw_preferences_group_add(rows, row_for(entry));
    }
}

void fh_show_shortcuts(GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/dev/foothold/Foothold/ui/fh-shortcuts-window.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(gtk_builder_get_object(builder, "page"));
    add_group(page, FH_GROUP_TOOLS);
    for (FhGroup group = 0; group < FH_GROUP_TOOLS; group++)
        add_group(page, group);
    gtk_window_set_transient_for(window, parent);
    gtk_window_present(window);
}
