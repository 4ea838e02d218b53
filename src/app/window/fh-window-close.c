/* Closing a tab, all tabs or the window: each waits for saves, and asks about unsaved work. */
#include "fh-dialogs.h"
#include "fh-panel-parts.h"
#include "fh-recovery-folder.h"
#include "fh-window-private.h"

#include <glib/gi18n.h>

typedef struct {
    FhWindow *window;
    GPtrArray *pages;
    guint settled; /* how many of the pages have been saved or given up */
    gboolean quitting;
} Closing;

enum {
    CANCEL,
    DISCARD,
    SAVE
};

enum {
    TAB_SLACK = 20 /* pixels; libadwaita lets go of a tab at 32 */
};

static void go_on(gpointer data);

void fh_window_remove_page(FhWindow *self, FhPage *page)
{
    fh_page_close(page);
    adw_tab_view_close_page(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(page)));
}

static void closing_free(Closing *closing)
{
    closing->window->closing = FALSE;
    g_ptr_array_unref(closing->pages);
    g_free(closing);
}

static void close_tabs(FhWindow *self, const GPtrArray *pages)
{
    for (guint i = 0; i < pages->len; i++) {
        FhPage *page = pages->pdata[i];
        if (!fh_window_has_page(self, page))
            continue;
        if (fh_page_path(page))
            g_ptr_array_add(self->closed_paths, g_strdup(fh_page_path(page)));
        fh_window_remove_page(self, page);
    }
}

static void complete(Closing *closing)
{
    FhWindow *self = closing->window;
    gboolean quitting = closing->quitting;
    if (!quitting)
        close_tabs(self, closing->pages);
    fh_window_remember_session(self);
    fh_recovery_note_good_run();
    fh_window_update_actions(self);
    for (guint i = 0; i < closing->pages->len; i++)
        fh_page_close(closing->pages->pdata[i]);
    closing_free(closing);
    if (quitting)
        gtk_window_destroy(GTK_WINDOW(self));
}

static void on_saved(FhWindow *window, FhPage *page, gboolean saved, gpointer closing)
{
    if (saved)
        go_on(closing); /* it asks again if the map was edited meanwhile */
    else
        closing_free(closing);
}

static void on_answer(GtkWidget *page, int answer, gpointer data)
{
    Closing *closing = data;
    if (answer == CANCEL) {
        closing_free(closing);
    } else if (answer == SAVE) {
        fh_window_save(closing->window, FH_PAGE(page), on_saved, closing);
    } else {
        closing->settled++;
        go_on(closing);
    }
}

static void ask(Closing *closing, FhPage *page)
{
    g_autofree char *body =
        g_strdup_printf(_("“%s” has unsaved changes, which will be lost if you discard them."),
                        fh_page_title(page));
    FhQuestion question = {.heading = _("Save Changes?"),
                           .body = body,
                           .answers = {[CANCEL] = {_("_Cancel"), FH_ANSWER_PLAIN},
                                       [DISCARD] = {_("_Discard"), FH_ANSWER_DESTRUCTIVE},
                                       [SAVE] = {_("_Save"), FH_ANSWER_SUGGESTED}}};
    fh_window_show_page(closing->window, page);
    fh_ask(GTK_WIDGET(page), &question, on_answer, closing);
}

static void add_all_pages(FhWindow *self, GPtrArray *pages)
{
    FhPage *page;
    for (int i = 0; (page = fh_window_nth_page(self, i)); i++) {
        if (!g_ptr_array_find(pages, page, NULL))
            g_ptr_array_add(pages, g_object_ref(page));
    }
}

static void go_on(gpointer data)
{
    static const FhJobSteps wait = {.finish = go_on};
    Closing *closing = data;
    FhWindow *self = closing->window;
    if (fh_jobs_busy(self->jobs)) {
        fh_jobs_add(self->jobs, _("Closing"), &wait, closing);
        return;
    }
    if (closing->quitting && fh_jobs_busy(self->exports)) {
        fh_window_toast(self, _("Foothold will quit when the export has ended"));
        fh_jobs_add(self->exports, _("Closing"), &wait, closing);
        return;
    }
    if (closing->quitting)
        add_all_pages(self, closing->pages);
    for (; closing->settled < closing->pages->len; closing->settled++) {
        FhPage *page = closing->pages->pdata[closing->settled];
        fh_editor_come_to_rest(fh_page_editor(page));
        fh_page_look_for_files(page);
        if (fh_window_has_page(self, page) && fh_editor_is_modified(fh_page_editor(page))) {
            ask(closing, page);
            return;
        }
    }
    complete(closing);
}

/* A NULL page is all of them. It starts as a job, outside the signal that asked for it. */
static void begin(FhWindow *self, FhPage *page, gboolean quitting)
{
    static const FhJobSteps start = {.finish = go_on};
    if (self->closing)
        return;
    self->closing = TRUE;
    Closing closing = {self, g_ptr_array_new_with_free_func(g_object_unref), 0, quitting};
    if (page)
        g_ptr_array_add(closing.pages, g_object_ref(page));
    else
        add_all_pages(self, closing.pages);
    fh_jobs_add(self->jobs, _("Closing"), &start, g_memdup2(&closing, sizeof closing));
}

void fh_window_close_all(FhWindow *self)
{
    begin(self, NULL, FALSE);
}

static gboolean on_close_tab(FhWindow *self, AdwTabPage *tab)
{
    FhPage *page = FH_PAGE(adw_tab_page_get_child(tab));
    gboolean closed = fh_page_is_closed(page);
    adw_tab_view_close_page_finish(self->tabs, tab, closed);
    if (!closed)
        begin(self, page, FALSE);
    return GDK_EVENT_STOP;
}

static gboolean on_close_window(FhWindow *self)
{
    begin(self, NULL, TRUE);
    return GDK_EVENT_STOP;
}

/* A tab that is dragged far from the bar leaves the window, and with it everything that guards its
 * work. There is no other window for it to go to, so the bar is not told of such moves. */
static gboolean keep_tabs_in_bar(GtkWidget *bar, GdkEvent *event)
{
    GtkNative *native = gtk_widget_get_native(bar);
    double x, y, left, top;
    graphene_rect_t bounds;
    if (gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
        !gdk_event_get_position(event, &x, &y) ||
        !gtk_widget_compute_bounds(bar, GTK_WIDGET(native), &bounds))
        return GDK_EVENT_PROPAGATE;
    gtk_native_get_surface_transform(native, &left, &top);
    graphene_rect_inset(&bounds, 0, -TAB_SLACK);
    return !graphene_rect_contains_point(&bounds,
                                         &GRAPHENE_POINT_INIT((float)(x - left), (float)(y - top)));
}

void fh_window_guard_closing(FhWindow *self)
{
    gtk_event_controller_set_propagation_phase(
        fh_panel_control(self->tab_bar, gtk_event_controller_legacy_new(), "event",
                         G_CALLBACK(keep_tabs_in_bar), self->tab_bar),
        GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(self->tabs, "close-page", G_CALLBACK(on_close_tab), self);
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_window), NULL);
}
