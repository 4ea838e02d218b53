#include "fh-exporting.h"
#include "fh-map-actions.h"
#include "fh-page-private.h"
#include "fh-setup.h"

G_DEFINE_FINAL_TYPE(FhPage, fh_page, GTK_TYPE_BOX)

static guint status_signal;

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

static void on_history(FhPage *self)
{
    self->edit_count++;
    g_signal_emit(self, status_signal, 0);
}

void fh_page_name_after_file(FhPage *self)
{
    if (fh_page_path(self)) {
        g_free(self->title);
        self->title = g_filename_display_basename(fh_page_path(self));
    }
    fh_recovery_set_title(self->recovery, self->title);
}

FhRecovery *fh_page_hand_on_recovery(FhPage *self)
{
    return g_steal_pointer(&self->recovery);
}

void fh_page_close(FhPage *self)
{
    fh_page_stop_watching(self);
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
    fh_page_name_after_file(self);
    fh_recovery_protect(self->recovery, self->editor);
    fh_page_watch_files(self);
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
    fh_page_stop_watching(self);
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
    g_signal_new("reload", FH_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_BOOLEAN);
    g_type_ensure(FH_TYPE_BANNER);

    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = fh_page_grab_focus;
    gtk_widget_class_set_template_from_resource(widget, "/dev/foothold/Foothold/ui/fh-page.ui");
    gtk_widget_class_bind_template_child(widget, FhPage, outside_banner);
    gtk_widget_class_bind_template_child(widget, FhPage, problem_banner);
}

static void fh_page_init(FhPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
