#include "fh-page.h"

#include "fh-banner.h"
#include "fh-exporting.h"
#include "fh-file-watch.h"
#include "fh-map-actions.h"
#include "fh-problems.h"
#include "fh-setup.h"
#include "fh-workspace.h"

#include <glib/gi18n.h>

enum {
    SURVEY_DELAY_MS = 150
};

struct _FhPage {
    GtkBox parent;
    FhBanner *outside_banner, *problem_banner;
    FhWorkspace *workspace;
    FhEditor *editor;
    FhRecovery *recovery;
    FhFileWatch *watch; /* NULL once the page is closed */
    char *title;
    guint64 edit_count;
    guint survey_timer;
    gboolean saving, reload_keeps_edits, offers_saving;
};

G_DEFINE_FINAL_TYPE(FhPage, fh_page, GTK_TYPE_BOX)

static guint status_signal, reload_signal;

FhEditor *fh_page_editor(FhPage *self)
{
    return self->editor;
}

const char *fh_page_title(FhPage *self)
{
    return self->title;
}

const char *fh_page_path(FhPage *self)
{
    return fh_editor_map(self->editor)->document->path;
}

guint64 fh_page_edit_count(FhPage *self)
{
    return self->edit_count;
}

char *fh_display_folder(const char *path)
{
    if (!path)
        return g_strdup("");
    g_autofree char *folder = g_path_get_dirname(path);
    gsize home = strlen(g_get_home_dir());
    gboolean at_home =
        g_str_has_prefix(folder, g_get_home_dir()) && (!folder[home] || folder[home] == '/');
    g_autofree char *short_folder = at_home ? g_strconcat("~", folder + home, NULL) : NULL;
    return g_filename_display_name(at_home ? short_folder : folder);
}

FhPlace fh_page_place(FhPage *self)
{
    const FhLayer *layer = fh_toolbox_layer(fh_editor_toolbox(self->editor));
    FhPlace place = {.layer_id = layer ? layer->id : 0};
    place.zoom = fh_workspace_view(self->workspace, &place.center);
    return place;
}

void fh_page_set_place(FhPage *self, FhPlace place)
{
    if (place.zoom > 0)
        fh_workspace_set_view(self->workspace, place.center, place.zoom);
    FH_FOR_LAYERS (layer, fh_editor_map(self->editor)->root) {
        if (place.layer_id && layer->id == place.layer_id)
            fh_toolbox_set_layer(fh_editor_toolbox(self->editor), layer);
    }
}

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

static void on_history(FhPage *self)
{
    self->edit_count++;
    g_signal_emit(self, status_signal, 0);
}

static void name_after_file(FhPage *self)
{
    if (fh_page_path(self)) {
        g_free(self->title);
        self->title = g_filename_display_basename(fh_page_path(self));
    }
    fh_recovery_set_title(self->recovery, self->title);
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
    name_after_file(self);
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
    g_signal_emit(self, reload_signal, 0, self->reload_keeps_edits);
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
        g_signal_emit(self, reload_signal, 0, FALSE);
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

FhRecovery *fh_page_hand_on_recovery(FhPage *self)
{
    return g_steal_pointer(&self->recovery);
}

static void stop_watching(FhPage *self)
{
    if (self->editor)
        g_signal_handlers_disconnect_by_data(self->editor, self);
    g_clear_handle_id(&self->survey_timer, g_source_remove);
    g_clear_pointer(&self->watch, fh_file_watch_free);
}

void fh_page_close(FhPage *self)
{
    stop_watching(self);
    if (self->recovery)
        fh_recovery_discard(self->recovery);
}

gboolean fh_page_is_closed(FhPage *self)
{
    return self->watch == NULL;
}

typedef struct {
    const FhMap *map;
    const FhRoles *roles;
} Solidity;

static gboolean is_solid(const FhLayer *layer, guint32 gid, gpointer data)
{
    const Solidity *solidity = data;
    FhRuling of_tile = fh_roles_tile(solidity->roles, fh_map_tile(solidity->map, gid));
    return fh_ruling_of_cell(fh_roles_layer(solidity->roles, layer), of_tile).part == FH_PART_SOLID;
}

static void get_ready_to_paint(FhEditor *editor)
{
    const FhMap *map = fh_editor_map(editor);
    g_autoptr(FhSetup) setup = fh_setup_read(map, NULL);
    fh_toolbox_get_ready(fh_editor_toolbox(editor), is_solid, &(Solidity){map, setup->roles});
}

FhPage *fh_page_new(FhMap *map, const char *title, FhRecovery *recovery)
{
    FhPage *self = g_object_new(FH_TYPE_PAGE, NULL);
    self->title = g_strdup(title);
    self->editor = fh_editor_new(map);
    get_ready_to_paint(self->editor);
    fh_map_actions_add(self->editor, GTK_WIDGET(self));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "map",
                                   G_ACTION_GROUP(fh_editor_actions(self->editor)));
    self->workspace = fh_workspace_new(self->editor);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->workspace));

    self->recovery = recovery ? g_object_ref(recovery) : fh_recovery_new();
    name_after_file(self);
    fh_recovery_protect(self->recovery, self->editor);
    self->watch = fh_file_watch_new(self->editor, on_files_touched, self);
    survey_files(self);
    g_signal_connect_swapped(self->editor, "settled", G_CALLBACK(on_settled), self);
    g_signal_connect_swapped(self->editor, "history", G_CALLBACK(on_history), self);
    fh_exporting_add(self);
    return self;
}

static gboolean fh_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(FH_PAGE(widget)->workspace));
}

static void fh_page_dispose(GObject *object)
{
    FhPage *self = FH_PAGE(object);
    stop_watching(self);
    G_OBJECT_CLASS(fh_page_parent_class)->dispose(object);
    g_clear_object(&self->recovery);
    g_clear_object(&self->editor);
    g_clear_pointer(&self->title, g_free);
}

static void fh_page_class_init(FhPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = fh_page_dispose;
    status_signal = g_signal_new("status", FH_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
    reload_signal = g_signal_new("reload", FH_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
    g_type_ensure(FH_TYPE_BANNER);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = fh_page_grab_focus;
    gtk_widget_class_set_template_from_resource(widget, "/dev/foothold/Foothold/ui/fh-page.ui");
    gtk_widget_class_bind_template_child(widget, FhPage, outside_banner);
    gtk_widget_class_bind_template_child(widget, FhPage, problem_banner);
    gtk_widget_class_bind_template_callback(widget, on_reload_clicked);
    gtk_widget_class_bind_template_callback(widget, on_mend_clicked);
}

static void fh_page_init(FhPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
