/* What one run hands on to the next: the window, its maps and, after a crash, unsaved work. */
#include "fh-dialogs.h"
#include "fh-file-watch.h"
#include "fh-output.h"
#include "fh-recovery-folder.h"
#include "fh-settings.h"
#include "fh-window-private.h"

#include <glib/gi18n.h>

void fh_window_remember_session(FhWindow *self)
{
    g_autoptr(GVariantBuilder) maps = g_variant_builder_new(G_VARIANT_TYPE("a(ayb(dddi))"));
    FhPage *page;
    for (int i = 0; (page = fh_window_nth_page(self, i)); i++) {
        FhPlace place = fh_page_place(page);
        if (fh_page_path(page))
            g_variant_builder_add(maps, "(^ayb(dddi))", fh_page_path(page),
                                  page == fh_window_page(self), place.center.x, place.center.y,
                                  place.zoom, place.layer_id);
    }
    g_settings_set_value(fh_settings(), "open-maps", g_variant_builder_end(maps));

    int width, height;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set(fh_settings(), "window-size", "(ii)", width, height);
    g_settings_set_boolean(fh_settings(), "window-maximized",
                           gtk_window_is_maximized(GTK_WINDOW(self)));
}

void fh_window_restore_session(FhWindow *self, const GPtrArray *abandoned)
{
    if (abandoned->len > 0 && !fh_recovery_take_retry())
        return;
    g_autoptr(GVariant) maps = g_settings_get_value(fh_settings(), "open-maps");
    for (gsize i = 0; i < g_variant_n_children(maps); i++) {
        const char *path;
        gboolean in_front;
        FhPlace place;
        g_variant_get_child(maps, i, "(^&ayb(dddi))", &path, &in_front, &place.center.x,
                            &place.center.y, &place.zoom, &place.layer_id);
        fh_window_reopen(self, path, place, in_front);
    }
}

void fh_window_finish_interrupted_saves(FhWindow *self)
{
    g_auto(GStrv) paths = fh_output_finish_interrupted();
    if (!paths[0])
        return;
    g_autofree char *name = g_filename_display_basename(paths[g_strv_length(paths) - 1]);
    g_autofree char *news =
        g_strdup_printf(_("A save was cut short last time. “%s” has now been written."), name);
    fh_window_toast(self, news);
}

typedef struct {
    FhRecovery *recovery;
    char *title;
    FhMap *map;
    GError *error;
} Found;

typedef struct {
    FhWindow *window;
    GArray *found;
} Offer;

enum {
    LATER,
    DISCARD,
    RECOVER
};

static void found_clear(gpointer data)
{
    Found *found = data;
    g_object_unref(found->recovery);
    g_free(found->title);
    g_clear_pointer(&found->map, fh_map_free);
    g_clear_error(&found->error);
}

static void recover(FhWindow *self, Found *found)
{
    if (!found->map) {
        fh_show_error(GTK_WIDGET(self), _("Cannot Recover the Map"), found->error->message);
        return;
    }
    const char *path = found->map->document->path;
    FhPage *twin = path ? fh_window_find_page(self, path) : NULL;
    FhPage *page = fh_page_new(g_steal_pointer(&found->map), found->title, found->recovery);
    if (twin)
        fh_page_set_place(page, fh_page_place(twin));
    fh_window_add_page(self, page,
                       twin && !fh_editor_is_modified(fh_page_editor(twin)) ? twin : NULL);
    fh_window_show_page(self, page);
    fh_page_check_files(page);
}

static void on_answer(GtkWidget *window, int answer, gpointer data)
{
    g_autofree Offer *offer = data;
    for (guint i = 0; i < offer->found->len; i++) {
        Found *found = &g_array_index(offer->found, Found, i);
        if (answer == RECOVER)
            recover(offer->window, found);
        else if (answer == DISCARD)
            fh_recovery_discard(found->recovery);
    }
    g_array_unref(offer->found);
}

static void read_abandoned(gpointer data, GCancellable *cancellable)
{
    const Offer *offer = data;
    for (guint i = 0; i < offer->found->len; i++) {
        Found *found = &g_array_index(offer->found, Found, i);
        found->map = fh_recovery_read(found->recovery, &found->title, &found->error);
    }
}

static void drop_what_was_saved(GArray *all)
{
    for (guint i = all->len; i-- > 0;) {
        const Found *found = &g_array_index(all, Found, i);
        if (found->map && found->map->document->path && !fh_map_is_edited(found->map)) {
            fh_recovery_discard(found->recovery);
            g_array_remove_index(all, i);
        }
    }
}

static void ask(gpointer data)
{
    Offer *offer = data;
    drop_what_was_saved(offer->found);
    if (offer->found->len == 0) {
        on_answer(NULL, LATER, offer);
        return;
    }
    g_autoptr(GString) body = g_string_new(ngettext(
        "Foothold stopped before the changes to this map were saved:",
        "Foothold stopped before the changes to these maps were saved:", offer->found->len));
    g_string_append_c(body, '\n');
    for (guint i = 0; i < offer->found->len; i++) {
        const char *title = g_array_index(offer->found, Found, i).title;
        g_string_append_printf(body, "\n%s", title && *title ? title : _("Untitled"));
    }
    FhQuestion question = {.heading = _("Recover Unsaved Work?"),
                           .body = body->str,
                           .answers = {[LATER] = {_("_Later"), FH_ANSWER_PLAIN},
                                       [DISCARD] = {_("_Discard"), FH_ANSWER_DESTRUCTIVE},
                                       [RECOVER] = {_("_Recover"), FH_ANSWER_SUGGESTED}},
                           .comes_unasked = TRUE};
    fh_ask(GTK_WIDGET(offer->window), &question, on_answer, offer);
}

void fh_window_offer_recovery(FhWindow *self, const GPtrArray *abandoned)
{
    static const FhJobSteps steps = {.run = read_abandoned, .finish = ask};
    if (abandoned->len == 0)
        return;
    Offer offer = {self, g_array_new(FALSE, TRUE, sizeof(Found))};
    g_array_set_clear_func(offer.found, found_clear);
    for (guint i = 0; i < abandoned->len; i++)
        g_array_append_vals(offer.found, &(Found){.recovery = g_object_ref(abandoned->pdata[i])},
                            1);
    fh_jobs_add(self->jobs, _("Reading unsaved work"), &steps, g_memdup2(&offer, sizeof offer));
}
