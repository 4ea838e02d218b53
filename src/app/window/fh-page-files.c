/* A page's banners: files that its map lacks, and files that another program has changed. */
#include "fh-page-private.h"
#include "fh-problems.h"

#include <glib/gi18n.h>

enum {
    SURVEY_DELAY_MS = 150
};

static void survey_files(FhPage *self)
{
    g_clear_handle_id(&self->survey_timer, g_source_remove);
    g_autoptr(GArray) problems = fh_map_problems(fh_editor_map(self->editor));
    fh_problems_show(self->problem_banner, problems);
    fh_file_watch_update(self->watch, problems);
}

static gboolean on_survey_due(gpointer data)
{
    FhPage *self = data;
    if (fh_history_in_transaction(fh_editor_history(self->editor)))
        return G_SOURCE_CONTINUE;
    self->survey_timer = 0;
    survey_files(self);
    return G_SOURCE_REMOVE;
}

static void on_settled(FhPage *self, guint kinds)
{
    if ((kinds & ~(1U << FH_CHANGE_CELLS)) && !self->survey_timer)
        self->survey_timer = g_timeout_add(SURVEY_DELAY_MS, on_survey_due, self);
}

void fh_page_begin_save(FhPage *self)
{
    self->saving = TRUE;
}

void fh_page_end_save(FhPage *self)
{
    self->saving = FALSE;
    if (fh_page_is_closed(self))
        return;
    fh_page_name_after_file(self);
    /* Even a save that failed may have replaced some of the files. */
    fh_editor_saved(self->editor);
    survey_files(self);
    fh_page_check_files(self);
}

static void on_reload_clicked(FhPage *self)
{
    if (self->offers_saving) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.save", NULL);
        return;
    }
    fh_banner_hide(self->outside_banner);
    fh_editor_come_to_rest(self->editor);
    g_signal_emit_by_name(self, "reload", self->reload_keeps_edits);
}

static void on_mend_clicked(FhPage *self)
{
    fh_problems_mend(GTK_WIDGET(self), self->editor);
}

void fh_page_look_for_files(FhPage *self)
{
    if (fh_map_mark_gone(fh_editor_map(self->editor)))
        fh_editor_saved(self->editor);
}

static void tell_of_gone_file(FhPage *self)
{
    const FhDocument *gone = fh_map_first_gone(fh_editor_map(self->editor));
    if (!gone) {
        fh_banner_hide(self->outside_banner);
        return;
    }
    g_autofree char *name = g_filename_display_basename(gone->path);
    g_autofree char *text = g_strdup_printf(
        _("Another program has deleted or moved “%s”. Saving writes it again."), name);
    fh_banner_show(self->outside_banner, text, _("Save"));
}

/* A new version of the map's own file may have no use for a tileset that has gone. */
static gboolean can_reload_unasked(FhPage *self, const FhDocument *changed)
{
    const FhMap *map = fh_editor_map(self->editor);
    return fh_page_path(self) && !fh_map_is_edited(map) &&
           (changed == map->document || !fh_map_first_gone(map));
}

void fh_page_check_files(FhPage *self)
{
    if (self->saving || fh_page_is_closed(self))
        return;
    fh_page_look_for_files(self);
    const FhMap *map = fh_editor_map(self->editor);
    const FhDocument *changed = fh_map_changed_outside(map);
    self->offers_saving = !changed;
    if (!changed) {
        tell_of_gone_file(self);
        return;
    }
    if (can_reload_unasked(self, changed)) {
        g_signal_emit_by_name(self, "reload", FALSE);
        return;
    }
    self->reload_keeps_edits =
        !fh_page_path(self) || (changed != map->document && !fh_document_is_modified(changed));
    g_autofree char *name = g_filename_display_basename(changed->path);
    g_autofree char *text = g_strdup_printf(
        self->reload_keeps_edits
            ? _("Another program has changed “%s”. Reloading keeps your edits, but not their undo "
                "steps.")
            : _("Another program has changed “%s”. Reloading discards your unsaved edits."),
        name);
    fh_banner_show(self->outside_banner, text, _("Reload"));
}

void fh_page_cannot_reload(FhPage *self, const char *reason)
{
    g_autofree char *text = g_strdup_printf(_("The map cannot be reloaded. %s"), reason);
    fh_banner_show(self->outside_banner, text, NULL);
}

static void on_files_touched(gpointer self)
{
    fh_page_check_files(self);
}

void fh_page_watch_files(FhPage *self)
{
    self->watch = fh_file_watch_new(self->editor, on_files_touched, self);
    survey_files(self);
    g_signal_connect_swapped(self->editor, "settled", G_CALLBACK(on_settled), self);
    g_signal_connect_object(self->outside_banner, "clicked", G_CALLBACK(on_reload_clicked), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->problem_banner, "clicked", G_CALLBACK(on_mend_clicked), self,
                            G_CONNECT_SWAPPED);
}

void fh_page_stop_watching(FhPage *self)
{
    if (self->editor)
        g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_handle_id(&self->survey_timer, g_source_remove);
    g_clear_pointer(&self->watch, fh_file_watch_free);
}
