#include "fh-shortcuts-window.h"

#include "fh-catalog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* What the canvas and the preview take for themselves, and so is in no catalog entry. */
static const struct {
    FhGroup group;
    const char *title, *how;
} gestures[] = {
    {FH_GROUP_VIEW, N_("Pan"), N_("Middle drag, or Space and drag")},
    {FH_GROUP_VIEW, N_("Zoom at the Pointer"), N_("Ctrl and the wheel")},
    {FH_GROUP_TOOLS, N_("Pick Tiles from the Map"), N_("Right click or drag")},
    {FH_GROUP_TOOLS, N_("Use the Tool by Keyboard"), N_("Arrow keys, and Enter")},
    {FH_GROUP_TOOLS, N_("Cancel a Drag"), N_("Escape")},
    {FH_GROUP_PLAY, N_("Move"), N_("Arrow keys, or W, A, S and D")},
    {FH_GROUP_PLAY, N_("Jump"), N_("Space")},
    {FH_GROUP_PLAY, N_("Dash"), "X"},
};

static AdwActionRow *add_row(AdwPreferencesGroup *rows, const char *title)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_preferences_group_add(rows, row);
    gtk_widget_set_visible(GTK_WIDGET(rows), TRUE);
    return ADW_ACTION_ROW(row);
}

static void add_key(AdwActionRow *row, const char *text)
{
    GtkWidget *key = g_object_new(GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(key, "fh-key");
    adw_action_row_add_suffix(row, key);
}

static void add_group(AdwPreferencesPage *page, FhGroup group)
{
    g_autofree char *title = fh_group_title(group);
    g_autofree char *markup = g_markup_escape_text(title, -1);
    AdwPreferencesGroup *rows =
        g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", markup, "visible", FALSE, NULL);
    adw_preferences_page_add(page, rows);
    for (gsize i = 0; i < G_N_ELEMENTS(gestures); i++) {
        if (gestures[i].group == group)
            add_key(add_row(rows, _(gestures[i].title)), _(gestures[i].how));
    }
    for (const FhCatalogEntry *entry = fh_catalog(); entry->action; entry++) {
        if (entry->group != group || !entry->shortcuts)
            continue;
        AdwActionRow *row = add_row(rows, entry->title);
        g_auto(GStrv) shortcuts = g_strsplit(entry->shortcuts, "|", -1);
        for (int i = 0; i < 2 && shortcuts[i]; i++) {
            g_autofree char *text = fh_shortcut_label(shortcuts[i]);
            add_key(row, text);
        }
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
