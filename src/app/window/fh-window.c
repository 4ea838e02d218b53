#include "fh-catalog.h"
#include "fh-dialogs.h"
#include "fh-panel-parts.h"
#include "fh-settings.h"
#include "fh-start-page.h"
#include "fh-window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(FhWindow, fh_window, ADW_TYPE_APPLICATION_WINDOW)

FhPage *fh_window_page(FhWindow *self)
{
    AdwTabPage *tab = adw_tab_view_get_selected_page(self->tabs);
    return tab ? FH_PAGE(adw_tab_page_get_child(tab)) : NULL;
}

FhPage *fh_window_nth_page(FhWindow *self, int position)
{
    if (position >= adw_tab_view_get_n_pages(self->tabs))
        return NULL;
    return FH_PAGE(adw_tab_page_get_child(adw_tab_view_get_nth_page(self->tabs, position)));
}

FhPage *fh_window_find_page(FhWindow *self, const char *path)
{
    FhPage *page;
    for (int i = 0; (page = fh_window_nth_page(self, i)); i++) {
        if (g_strcmp0(fh_page_path(page), path) == 0)
            break;
    }
    return page;
}

gboolean fh_window_has_page(FhWindow *self, FhPage *page)
{
    return gtk_widget_is_ancestor(GTK_WIDGET(page), GTK_WIDGET(self->tabs));
}

void fh_window_show_page(FhWindow *self, FhPage *page)
{
    adw_tab_view_set_selected_page(self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(page)));
}

void fh_window_toast(FhWindow *self, const char *text)
{
    if (self->toast)
        adw_toast_dismiss(self->toast);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *markup = g_markup_escape_text(valid, -1);
    g_set_weak_pointer(&self->toast, adw_toast_new(markup));
    adw_toast_set_timeout(self->toast, 4);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

static char *marked_title(FhPage *page)
{
    return g_strconcat(fh_editor_is_modified(fh_page_editor(page)) ? "• " : "", fh_page_title(page),
                       NULL);
}

static void describe_step(GtkWidget *button, const char *title, const char *step,
                          const char *shortcut)
{
    /* Translators: such as "Undo: Paint". */
    g_autofree char *both = step ? g_strdup_printf(_("%s: %s"), title, step) : g_strdup(title);
    g_autofree char *tooltip = fh_title_with_shortcut(both, shortcut);
    fh_set_tooltip(button, tooltip);
}

static void update_header(FhWindow *self)
{
    FhPage *page = fh_window_page(self);
    g_autofree char *title = page ? marked_title(page) : g_strdup("Foothold");
    g_autofree char *folder = fh_display_folder(page ? fh_page_path(page) : NULL);
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, folder);
    fh_window_update_actions(self);
    if (!page)
        return;
    FhHistory *history = fh_editor_history(fh_page_editor(page));
    describe_step(self->undo_button, _("Undo"), fh_history_undo_label(history), "<Control>z");
    describe_step(self->redo_button, _("Redo"), fh_history_redo_label(history), "<Control>y");
}

static void on_page_status(FhWindow *self, FhPage *page)
{
    if (!fh_window_has_page(self, page))
        return;
    AdwTabPage *tab = adw_tab_view_get_page(self->tabs, GTK_WIDGET(page));
    g_autofree char *title = marked_title(page);
    g_autofree char *path = g_filename_display_name(fh_page_path(page) ? fh_page_path(page) : "");
    g_autofree char *tooltip = g_markup_escape_text(path, -1);
    adw_tab_page_set_title(tab, title);
    adw_tab_page_set_tooltip(tab, tooltip);
    update_header(self);
}

static void show_maps_or_start_page(FhWindow *self)
{
    gboolean has_maps = fh_window_page(self) || self->starting;
    if (!has_maps && !adw_bin_get_child(self->start_slot))
        adw_bin_set_child(self->start_slot, g_object_new(FH_TYPE_START_PAGE, NULL));
    gtk_stack_set_visible_child_name(self->stack, has_maps ? "maps" : "start");
}

static void end_start(gpointer window)
{
    FH_WINDOW(window)->starting = FALSE;
    show_maps_or_start_page(window);
}

void fh_window_end_start(FhWindow *self)
{
    static const FhJobSteps steps = {.finish = end_start};
    if (fh_jobs_busy(self->jobs))
        fh_jobs_add(self->jobs, "", &steps, self);
    else
        end_start(self);
}

static void on_front_page_changed(FhWindow *self)
{
    FhPage *page = fh_window_page(self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "map",
                                   page ? G_ACTION_GROUP(fh_editor_actions(fh_page_editor(page)))
                                        : NULL);
    show_maps_or_start_page(self);
    gtk_widget_set_visible(self->map_buttons, page != NULL);
    /* A page's first layout resizes its scroll bars, which GTK follows only in a full layout. */
    gtk_widget_queue_resize(GTK_WIDGET(self->tabs));
    update_header(self);
    if (page)
        gtk_widget_grab_focus(GTK_WIDGET(page));
}

static void on_play_toggled(FhWindow *self, GtkToggleButton *button)
{
    gboolean playing = gtk_toggle_button_get_active(button);
    adw_button_content_set_label(self->play_content, playing ? _("Stop") : _("Play"));
    adw_button_content_set_icon_name(self->play_content, playing ? "media-playback-stop-symbolic"
                                                                 : "media-playback-start-symbolic");
}

/* libadwaita 1.2 gives them no name. */
static void name_close_buttons(GtkWidget *widget)
{
    if (gtk_widget_has_css_class(widget, "tab-close-button"))
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _("Close Map"), -1);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        name_close_buttons(child);
}

void fh_window_add_page(FhWindow *self, FhPage *page, FhPage *replaced)
{
    FhEditor *editor = fh_page_editor(page);
    fh_toolbox_share_clipboard(fh_editor_toolbox(editor), &self->clip);
    g_signal_connect_object(editor, "message", G_CALLBACK(fh_window_toast), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(page, "status", G_CALLBACK(on_page_status), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(page, "reload", G_CALLBACK(fh_window_reload), self, G_CONNECT_SWAPPED);

    int position = adw_tab_view_get_n_pages(self->tabs);
    if (replaced)
        position = adw_tab_view_get_page_position(
            self->tabs, adw_tab_view_get_page(self->tabs, GTK_WIDGET(replaced)));
    adw_tab_view_insert(self->tabs, GTK_WIDGET(page), position);
    name_close_buttons(self->tab_bar);
    on_page_status(self, page);
    if (replaced && replaced == fh_window_page(self))
        fh_window_show_page(self, page);
    if (replaced)
        fh_window_remove_page(self, replaced);
    fh_window_remember_session(self);
}

/* Changes made on another machine's disk are not announced. */
static void on_activated(FhWindow *self)
{
    if (self->tabs && gtk_window_is_active(GTK_WINDOW(self)) && fh_window_page(self) &&
        !fh_jobs_busy(self->jobs))
        fh_page_check_files(fh_window_page(self));
}

static gboolean on_drop(FhWindow *self, const GValue *value)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new();
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next)
        g_ptr_array_add(files, file->data);
    fh_window_open_files(self, (GFile **)files->pdata, files->len);
    return TRUE;
}

FhWindow *fh_window_new(GtkApplication *application)
{
    return g_object_new(FH_TYPE_WINDOW, "application", application, NULL);
}

static void fh_window_dispose(GObject *object)
{
    FhWindow *self = FH_WINDOW(object);
    if (self->tabs)
        g_signal_handlers_disconnect_by_data(self->tabs, self);
    g_clear_weak_pointer(&self->toast);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "map", NULL);
    self->tabs = NULL;
    G_OBJECT_CLASS(fh_window_parent_class)->dispose(object);
}

static void fh_window_finalize(GObject *object)
{
    FhWindow *self = FH_WINDOW(object);
    g_clear_pointer(&self->clip, fh_clip_free);
    g_ptr_array_unref(self->closed_paths);
    G_OBJECT_CLASS(fh_window_parent_class)->finalize(object);
}

/* There is only one window, so the tab comes back. */
static AdwTabView *on_tab_dragged_out(AdwTabView *tabs)
{
    return tabs;
}

static void fh_window_class_init(FhWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = fh_window_dispose;
    G_OBJECT_CLASS(class)->finalize = fh_window_finalize;
    g_type_ensure(FH_TYPE_JOBS);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/dev/foothold/Foothold/ui/fh-window.ui");
    gtk_widget_class_bind_template_child(widget, FhWindow, menu_bar);
    gtk_widget_class_bind_template_child(widget, FhWindow, title);
    gtk_widget_class_bind_template_child(widget, FhWindow, map_buttons);
    gtk_widget_class_bind_template_child(widget, FhWindow, undo_button);
    gtk_widget_class_bind_template_child(widget, FhWindow, redo_button);
    gtk_widget_class_bind_template_child(widget, FhWindow, stack);
    gtk_widget_class_bind_template_child(widget, FhWindow, start_slot);
    gtk_widget_class_bind_template_child(widget, FhWindow, tab_bar);
    gtk_widget_class_bind_template_child(widget, FhWindow, play_content);
    gtk_widget_class_bind_template_callback(widget, on_play_toggled);
    gtk_widget_class_bind_template_child(widget, FhWindow, tabs);
    gtk_widget_class_bind_template_child(widget, FhWindow, toasts);
    gtk_widget_class_bind_template_child(widget, FhWindow, jobs);
    gtk_widget_class_bind_template_child(widget, FhWindow, exports);
    gtk_widget_class_bind_template_callback(widget, on_front_page_changed);
    gtk_widget_class_bind_template_callback(widget, on_tab_dragged_out);
}

static void fh_window_init(FhWindow *self)
{
    self->starting = TRUE;
    self->closed_paths = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
    fh_window_add_actions(self);
    fh_window_add_shortcuts(self);
    fh_window_guard_closing(self);
    fh_window_join_clipboard(self);
    fh_window_fill_menu_bar(self);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activated), NULL);

    GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self->toasts), GTK_EVENT_CONTROLLER(drop));

    int width, height;
    g_settings_get(fh_settings(), "window-size", "(ii)", &width, &height);
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    if (g_settings_get_boolean(fh_settings(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));
    on_front_page_changed(self);
}
