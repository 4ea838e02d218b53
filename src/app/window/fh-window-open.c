/* Opening and reloading maps. */
#include "fh-dialogs.h"
#include "fh-import.h"
#include "fh-picker.h"
#include "fh-renderer.h"
#include "fh-settings.h"
#include "fh-snapshot.h"
#include "fh-window-private.h"

#include <glib/gi18n.h>

typedef struct {
    FhWindow *window;
    char *path;
    char *title;
    int level; /* from 1; 0 asks, if the file holds several */
    gboolean built_in, behind, play;
    FhPlace place;
    FhPage *replaced;
    guint64 replaced_edits;
    FhMap *edited; /* a copy to make again, with its tilesets read afresh */

    FhMap *map;
    GStrv levels;
    GError *error;
} Opening;

static void queue(Opening fields);

/* So that the first frame need not. A map may have far more of them than that frame shows. */
static void decode_first_sheets(const FhMap *map)
{
    gint64 deadline = g_get_monotonic_time() + 50 * G_TIME_SPAN_MILLISECOND;
    for (guint i = 0; map && i < map->tileset_count && g_get_monotonic_time() < deadline; i++)
        fh_image_surface(map->tilesets[i].tileset->sheet);
}

static void read_map(gpointer data, GCancellable *cancellable)
{
    Opening *opening = data;
    if (opening->edited) {
        g_autoptr(GBytes) snapshot = fh_snapshot_pack(opening->edited, "", &opening->error);
        opening->map = snapshot ? fh_snapshot_unpack(snapshot, FALSE, NULL, &opening->error) : NULL;
        return;
    }
    if (opening->built_in) {
        opening->map = fh_map_open_built_in(opening->path, &opening->error);
        return;
    }
    const FhFormat *format = fh_format_for_path(opening->path);
    if (opening->level == 0 && format && format->list_levels) {
        opening->levels = fh_map_list_levels(opening->path, &opening->error);
        if (!opening->levels || g_strv_length(opening->levels) > 1)
            return;
    }
    FhReadOptions options = {.level = opening->level, .cancellable = cancellable};
    opening->map = fh_map_open(opening->path, &options, &opening->error);
    decode_first_sheets(opening->map);
}

static void on_level_picked(GtkWindow *window, GVariant *choice)
{
    Opening opening = {.window = FH_WINDOW(window)};
    g_variant_get(choice, "(^aysi)", &opening.path, &opening.title, &opening.level);
    queue(opening);
}

static void ask_for_level(const Opening *opening)
{
    g_autofree char *heading = g_strdup_printf(_("Choose a Level of “%s”"), opening->title);
    FhPicker *picker = fh_picker_new(GTK_WINDOW(opening->window), heading, on_level_picked);
    for (int i = 0; opening->levels[i]; i++) {
        g_autofree char *name = g_utf8_make_valid(opening->levels[i], -1);
        g_autofree char *number = g_strdup_printf(_("Level %d"), i + 1);
        fh_picker_add(picker, name, number, g_variant_new("(^aysi)", opening->path, name, i + 1));
    }
    gtk_window_present(GTK_WINDOW(picker));
}

static void replace_page(Opening *opening)
{
    FhPage *old = opening->replaced;
    if (!fh_window_has_page(opening->window, old))
        return;
    fh_editor_come_to_rest(fh_page_editor(old));
    if (fh_page_edit_count(old) != opening->replaced_edits) {
        fh_page_check_files(old);
        return;
    }
    g_autoptr(FhRecovery) recovery = opening->edited ? fh_page_hand_on_recovery(old) : NULL;
    FhPage *page = fh_page_new(g_steal_pointer(&opening->map), opening->title, recovery);
    fh_page_set_place(page, fh_page_place(old));
    gboolean playing = fh_editor_is_on(fh_page_editor(old), "play");
    fh_window_add_page(opening->window, page, old);
    fh_editor_turn(fh_page_editor(page), "play", playing);
    g_autofree char *news = g_strdup_printf(_("Reloaded “%s”"), opening->title);
    fh_window_toast(opening->window, news);
}

/* An imported level goes by its own name, where it has one. */
static const char *title_of(const Opening *opening)
{
    const char *own = fh_property_value(fh_property_find(opening->map->root, FH_TITLE_PROPERTY));
    return own && *own && !opening->built_in ? own : opening->title;
}

static void add_page(Opening *opening)
{
    FhWindow *self = opening->window;
    const char *path = opening->map->document->path;
    FhPage *page = path ? fh_window_find_page(self, path) : NULL;
    if (!page) {
        const char *title = title_of(opening);
        page = fh_page_new(g_steal_pointer(&opening->map), title, NULL);
        fh_page_set_place(page, opening->place);
        fh_window_add_page(self, page, NULL);
    }
    if (!opening->behind)
        fh_window_show_page(self, page);
    if (opening->play) /* even if it is playing: that starts a new run */
        g_action_group_change_action_state(G_ACTION_GROUP(fh_editor_actions(fh_page_editor(page))),
                                           "play", g_variant_new_boolean(TRUE));
    if (!opening->built_in && !opening->behind)
        fh_recent_files_add(opening->path);
}

static void report_failure(const Opening *opening)
{
    if (g_error_matches(opening->error, FH_ERROR, FH_ERROR_CANCELLED))
        return;
    if (opening->replaced) {
        fh_page_cannot_reload(opening->replaced, opening->error->message);
        return;
    }
    g_autofree char *heading = g_strdup_printf(_("Cannot Open “%s”"), opening->title);
    fh_show_error(GTK_WIDGET(opening->window), heading, opening->error->message);
}

static void finish(gpointer data)
{
    g_autofree Opening *opening = data;
    if (opening->error)
        report_failure(opening);
    else if (!opening->map)
        ask_for_level(opening);
    else if (opening->replaced)
        replace_page(opening);
    else
        add_page(opening);
    g_clear_pointer(&opening->map, fh_map_free);
    g_clear_pointer(&opening->edited, fh_map_free);
    g_clear_error(&opening->error);
    g_clear_object(&opening->replaced);
    g_strfreev(opening->levels);
    g_free(opening->path);
    g_free(opening->title);
}

/* Takes the path and the title, which if NULL is the file's name. */
static void queue(Opening fields)
{
    static const FhJobSteps steps = {.run = read_map, .finish = finish};
    if (!fields.title)
        fields.title = g_filename_display_basename(fields.path);
    g_autofree char *doing = g_strdup_printf(_("Opening “%s”"), fields.title);
    fh_jobs_add(fields.window->jobs, doing, &steps, g_memdup2(&fields, sizeof fields));
}

void fh_window_open_path(FhWindow *self, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    FhPage *page = fh_window_find_page(self, absolute);
    if (page)
        fh_window_show_page(self, page);
    else
        queue((Opening){.window = self, .path = g_steal_pointer(&absolute)});
}

void fh_window_play_path(FhWindow *self, const char *path)
{
    queue((Opening){.window = self, .path = g_canonicalize_filename(path, NULL), .play = TRUE});
}

void fh_window_open_built_in(FhWindow *self, const char *name)
{
    const char *title = g_str_has_prefix(name, "samples/") ? _("Sample") : _("Untitled");
    queue((Opening){
        .window = self, .path = g_strdup(name), .title = g_strdup(title), .built_in = TRUE});
}

void fh_window_reopen(FhWindow *self, const char *path, FhPlace place, gboolean in_front)
{
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        queue(
            (Opening){.window = self, .path = g_strdup(path), .place = place, .behind = !in_front});
}

void fh_window_reload(FhWindow *self, gboolean keep_edits, FhPage *page)
{
    queue((Opening){.window = self,
                    .path = g_strdup(fh_page_path(page)),
                    .title = g_strdup(fh_page_title(page)),
                    .edited = keep_edits ? fh_map_copy(fh_editor_map(fh_page_editor(page))) : NULL,
                    .replaced = g_object_ref(page),
                    .replaced_edits = fh_page_edit_count(page)});
}
