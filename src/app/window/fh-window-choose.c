/* The ways in which files reach the window: the chooser, the recent list, drops and the shell. */
#include "fh-dialogs.h"
#include "fh-format.h"
#include "fh-picker.h"
#include "fh-settings.h"
#include "fh-window-private.h"

#include <glib/gi18n.h>

typedef enum {
    MAP,
    TILES,
    TEMPLATE
} Kind;

static Kind kind_of(const char *path)
{
    g_autofree char *name = g_ascii_strdown(path, -1);
    g_autofree char *type = g_content_type_guess(name, NULL, 0, NULL);
    if (g_str_has_suffix(name, ".tx") || g_str_has_suffix(name, ".tj"))
        return TEMPLATE;
    if (g_str_has_suffix(name, ".tsx") || g_str_has_suffix(name, ".tsj") ||
        g_str_has_prefix(type, "image/"))
        return TILES;
    return MAP;
}

/* Images go in together, so that several make one collection. */
static void open_paths(FhWindow *self, const char *const *paths)
{
    g_autoptr(GPtrArray) tiles = g_ptr_array_new();
    for (; *paths; paths++) {
        Kind kind = kind_of(*paths);
        if (kind == MAP) {
            fh_window_open_path(self, *paths);
        } else if (!fh_window_page(self)) {
            g_autofree char *body = g_strdup_printf(
                _("%s: this is a part of a map; open or make a map, then add it to that"), *paths);
            fh_show_error(GTK_WIDGET(self), _("No Map Is Open"), body);
            return;
        } else if (!g_utf8_validate(*paths, -1, NULL)) {
            g_autofree char *body = g_strdup_printf(
                _("%s: a map cannot hold this name, which is not UTF-8; rename the file"), *paths);
            fh_show_error(GTK_WIDGET(self), _("Cannot Use the File"), body);
        } else if (kind == TEMPLATE) {
            gtk_widget_activate_action(GTK_WIDGET(self), "map.choose-template-path", "s", *paths);
        } else {
            g_ptr_array_add(tiles, (gpointer)*paths);
        }
    }
    if (tiles->len > 0)
        gtk_widget_activate_action_variant(
            GTK_WIDGET(self), "map.add-tileset-paths",
            g_variant_new_strv((const char **)tiles->pdata, tiles->len));
}

void fh_window_open_files(FhWindow *self, GFile *const *files, guint count)
{
    g_autofree const char **paths = g_new0(const char *, count + 1);
    for (guint i = 0; i < count; i++) {
        paths[i] = g_file_peek_path(files[i]);
        if (paths[i])
            continue;
        g_autofree char *name = g_file_get_parse_name(files[i]);
        g_autofree char *body =
            g_strdup_printf(_("%s: this is not on a local disk; copy it to one first"), name);
        fh_show_error(GTK_WIDGET(self), _("Cannot Open the File"), body);
        return;
    }
    open_paths(self, paths);
}

char *fh_window_folder(FhWindow *self)
{
    FhPage *page = fh_window_page(self);
    if (page && fh_page_path(page))
        return g_path_get_dirname(fh_page_path(page));
    g_auto(GStrv) recent = fh_recent_files();
    return recent[0] ? g_path_get_dirname(recent[0]) : NULL;
}

static void on_files_chosen(GtkWidget *window, const char *const *paths, gpointer unused)
{
    open_paths(FH_WINDOW(window), paths);
}

void fh_window_choose_files(FhWindow *self)
{
    g_autoptr(GString) all = g_string_new(NULL);
    g_autoptr(GArray) kinds = g_array_new(TRUE, TRUE, sizeof(FhFileKind));
    for (const FhFormat *format = fh_formats; format->name; format++) {
        g_string_append_printf(all, "%s%s", all->len ? " " : "", format->extensions);
        g_array_append_vals(kinds, &(FhFileKind){_(format->title), format->extensions}, 1);
    }
    g_array_prepend_vals(kinds, &(FhFileKind){_("All Maps"), all->str}, 1);
    g_autofree char *folder = fh_window_folder(self);
    FhFileRequest request = {
        .title = _("Open Map"), .folder = folder, .kinds = (const FhFileKind *)kinds->data};
    fh_choose_files_to_open(GTK_WIDGET(self), &request, on_files_chosen, NULL);
}

static void on_recent_picked(GtkWindow *window, GVariant *path)
{
    fh_window_open_path(FH_WINDOW(window), g_variant_get_bytestring(path));
}

void fh_window_choose_recent(FhWindow *self)
{
    FhPicker *picker = fh_picker_new(GTK_WINDOW(self), _("Open Recent"), on_recent_picked);
    fh_picker_set_advice(picker,
                         _("Maps that you open or save are listed here. Ctrl+O opens one."));
    g_auto(GStrv) paths = fh_recent_files();
    for (char **path = paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        g_autofree char *folder = fh_display_folder(*path);
        fh_picker_add(picker, name, folder, g_variant_new_bytestring(*path));
    }
    gtk_window_present(GTK_WINDOW(picker));
}
