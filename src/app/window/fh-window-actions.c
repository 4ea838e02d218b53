/* The "win.*" actions. Those that end in "-path" take one in place of asking. */
#include "fh-dialogs.h"
#include "fh-new-map.h"
#include "fh-settings.h"
#include "fh-shortcuts-window.h"
#include "fh-window-private.h"

#include <glib/gi18n.h>

static void on_map_made(GtkWidget *window, FhMap *map)
{
    FhWindow *self = FH_WINDOW(window);
    FhPage *page = fh_page_new(map, _("Untitled"), NULL);
    fh_window_add_page(self, page, NULL);
    fh_window_show_page(self, page);
}

static void new_map(FhWindow *self)
{
    fh_ask_for_new_map(GTK_WIDGET(self), on_map_made);
}

static void reopen(FhWindow *self)
{
    g_autofree char *path =
        g_ptr_array_steal_index(self->closed_paths, self->closed_paths->len - 1);
    fh_window_open_path(self, path);
    fh_window_update_actions(self);
}

static void on_reload_answer(GtkWidget *page, int answer, gpointer window)
{
    if (answer == 1)
        fh_window_reload(window, FALSE, FH_PAGE(page));
}

static void reload(FhWindow *self)
{
    FhPage *page = fh_window_page(self);
    fh_editor_come_to_rest(fh_page_editor(page));
    if (!fh_editor_is_modified(fh_page_editor(page))) {
        fh_window_reload(self, FALSE, page);
        return;
    }
    g_autofree char *body =
        g_strdup_printf(_("Your unsaved changes to “%s” will be lost."), fh_page_title(page));
    fh_ask(GTK_WIDGET(page),
           &(FhQuestion){
               .heading = _("Reload the Map?"),
               .body = body,
               .answers = {{_("_Cancel"), FH_ANSWER_PLAIN}, {_("_Reload"), FH_ANSWER_DESTRUCTIVE}}},
           on_reload_answer, self);
}

static void save(FhWindow *self)
{
    fh_window_save(self, fh_window_page(self), NULL, NULL);
}

static void save_as(FhWindow *self)
{
    fh_window_save_as(self, fh_window_page(self), NULL);
}

static void save_as_path(FhWindow *self, const char *path)
{
    fh_window_save_as(self, fh_window_page(self), path);
}

static void close_map(FhWindow *self)
{
    adw_tab_view_close_page(self->tabs, adw_tab_view_get_selected_page(self->tabs));
}

static void quit(FhWindow *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

static void step_through_maps(FhWindow *self, int step)
{
    int count = adw_tab_view_get_n_pages(self->tabs);
    int position =
        adw_tab_view_get_page_position(self->tabs, adw_tab_view_get_selected_page(self->tabs));
    fh_window_show_page(self, fh_window_nth_page(self, (position + step + count) % count));
}

static void next_map(FhWindow *self)
{
    step_through_maps(self, 1);
}

static void previous_map(FhWindow *self)
{
    step_through_maps(self, -1);
}

static void show_shortcuts(FhWindow *self)
{
    fh_show_shortcuts(GTK_WINDOW(self));
}

static void show_about(FhWindow *self)
{
    fh_show_about(GTK_WIDGET(self));
}

static gboolean has_map(FhWindow *self)
{
    return fh_window_page(self) != NULL;
}

static gboolean has_file(FhWindow *self)
{
    return has_map(self) && fh_page_path(fh_window_page(self));
}

static gboolean has_closed_map(FhWindow *self)
{
    return self->closed_paths->len > 0;
}

typedef struct {
    const char *name;
    gboolean (*enabled)(FhWindow *window); /* NULL: always */
    void (*run)(FhWindow *window);
    void (*run_with_text)(FhWindow *window, const char *text);
} Action;

static const Action actions[] = {
    {"new", NULL, NULL, fh_window_open_built_in},
    {"new-map", NULL, new_map, NULL},
    {"open", NULL, fh_window_choose_files, NULL},
    {"open-path", NULL, NULL, fh_window_open_path},
    {"open-recent", NULL, fh_window_choose_recent, NULL},
    {"reopen", has_closed_map, reopen, NULL},
    {"reload", has_file, reload, NULL},
    {"save", has_map, save, NULL},
    {"save-as", has_map, save_as, NULL},
    {"save-as-path", has_map, NULL, save_as_path},
    {"close-map", has_map, close_map, NULL},
    {"close-all", has_map, fh_window_close_all, NULL},
    {"quit", NULL, quit, NULL},
    {"next-map", has_map, next_map, NULL},
    {"previous-map", has_map, previous_map, NULL},
    {"find-object", has_map, fh_window_find_object, NULL},
    {"search-commands", NULL, fh_window_search_commands, NULL},
    {"shortcuts", NULL, show_shortcuts, NULL},
    {"about", NULL, show_about, NULL},
};

static void on_activate(GAction *activated, GVariant *parameter, FhWindow *self)
{
    const Action *action = actions;
    while (!g_str_equal(action->name, g_action_get_name(activated)))
        action++;
    if (parameter)
        action->run_with_text(self, g_variant_get_string(parameter, NULL));
    else
        action->run(self);
}

static void toggle_fullscreen(GAction *action, GVariant *parameter, GtkWindow *window)
{
    g_object_set(window, "fullscreened", !gtk_window_is_fullscreen(window), NULL);
}

static void on_fullscreened(GtkWindow *window, GParamSpec *property, GSimpleAction *action)
{
    g_simple_action_set_state(action, g_variant_new_boolean(gtk_window_is_fullscreen(window)));
}

void fh_window_add_actions(FhWindow *self)
{
    static const char *const settings[] = {"side-bar", "minimap", "color-scheme", "preview-place"};
    GActionMap *map = G_ACTION_MAP(self);
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        g_autoptr(GSimpleAction) action =
            g_simple_action_new(actions[i].name, actions[i].run ? NULL : G_VARIANT_TYPE_STRING);
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), self);
        g_action_map_add_action(map, G_ACTION(action));
    }
    for (gsize i = 0; i < G_N_ELEMENTS(settings); i++) {
        g_autoptr(GAction) action = g_settings_create_action(fh_settings(), settings[i]);
        g_action_map_add_action(map, action);
    }
    /* A property action would hold a reference to the window that owns it. */
    g_autoptr(GSimpleAction) fullscreen =
        g_simple_action_new_stateful("fullscreen", NULL, g_variant_new_boolean(FALSE));
    g_signal_connect(fullscreen, "activate", G_CALLBACK(toggle_fullscreen), self);
    g_signal_connect_object(self, "notify::fullscreened", G_CALLBACK(on_fullscreened), fullscreen,
                            0);
    g_action_map_add_action(map, G_ACTION(fullscreen));
}

void fh_window_update_actions(FhWindow *self)
{
    for (gsize i = 0; i < G_N_ELEMENTS(actions); i++) {
        GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), actions[i].name);
        g_simple_action_set_enabled(G_SIMPLE_ACTION(action),
                                    !actions[i].enabled || actions[i].enabled(self));
    }
}
