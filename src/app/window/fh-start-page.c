#include "fh-start-page.h"

#include "fh-dialogs.h"
#include "fh-level-card.h"
#include "fh-settings.h"
#include "fh-window.h"

struct _FhStartPage {
    AdwBin parent;
    GtkWidget *recent_box;
    GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE(FhStartPage, fh_start_page, ADW_TYPE_BIN)

static void on_recent_activated(GtkWidget *self, GObject *row)
{
    fh_window_open_path(FH_WINDOW(gtk_widget_get_root(self)), g_object_get_data(row, "fh-path"));
}

static GtkWidget *recent_row(const char *path)
{
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *folder = fh_display_folder(path);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, NULL);
    g_object_set(row, "title", name, "subtitle", folder, NULL);
    g_object_set_data_full(G_OBJECT(row), "fh-path", g_strdup(path), g_free);
    return row;
}

static void on_map(FhStartPage *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->recent, 0));)
        gtk_list_box_remove(self->recent, GTK_WIDGET(row));
    g_auto(GStrv) paths = fh_recent_files();
    for (char **path = paths; *path; path++)
        gtk_list_box_append(self->recent, recent_row(*path));
    gtk_widget_set_visible(self->recent_box, paths[0] != NULL);
}

static void fh_start_page_class_init(FhStartPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    g_type_ensure(FH_TYPE_LEVEL_CARD);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-start-page.ui");
    gtk_widget_class_bind_template_child(widget, FhStartPage, recent_box);
    gtk_widget_class_bind_template_child(widget, FhStartPage, recent);
    gtk_widget_class_bind_template_callback(widget, on_map);
    gtk_widget_class_bind_template_callback(widget, on_recent_activated);
}

static void fh_start_page_init(FhStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
