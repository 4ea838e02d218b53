#include "fh-side-bar.h"

#include "fh-inspector.h"
#include "fh-layer-list.h"
#include "fh-object-palette.h"
#include "fh-palette.h"
#include "fh-preview.h"
#include "fh-settings.h"
#include "fh-tile-grid.h"

struct _FhSideBar {
    AdwBin parent;
    GtkPaned *panes;
    GtkStack *stack;
    AdwBin *layers_slot, *tiles_slot, *objects_slot, *properties_slot, *tuning_slot;
    FhEditor *editor;
    const char *suggested;
};

G_DEFINE_FINAL_TYPE(FhSideBar, fh_side_bar, ADW_TYPE_BIN)

static const char *useful_panel(FhEditor *editor)
{
    const FhToolbox *toolbox = fh_editor_toolbox(editor);
    const FhLayer *layer = fh_toolbox_layer(toolbox);
    const char *tool = fh_toolbox_tool(toolbox)->id;
    if (!layer || layer->node.tag == FH_TAG_TILE_LAYER || g_str_equal(tool, "insert-tile"))
        return "tiles";
    if (layer->node.tag != FH_TAG_OBJECT_LAYER)
        return "properties";
    gboolean placing = g_str_equal(tool, "insert-class") || g_str_equal(tool, "insert-template");
    return placing || fh_toolbox_objects(toolbox)->len == 0 ? "objects" : "properties";
}

static gboolean shows(FhSideBar *self, const char *panel)
{
    return g_strcmp0(gtk_stack_get_visible_child_name(self->stack), panel) == 0;
}

static void reveal(FhSideBar *self, const char *panel)
{
    gtk_stack_set_visible_child_name(self->stack, panel);
    g_settings_set_boolean(fh_settings(), "side-bar", TRUE);
}

static gboolean focus_choices(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget))
        return FALSE;
    if (FH_IS_TILE_GRID(widget))
        return gtk_widget_grab_focus(widget);
    if (GTK_IS_FLOW_BOX(widget) || GTK_IS_LIST_BOX(widget))
        return gtk_widget_child_focus(widget, GTK_DIR_TAB_FORWARD);
    GtkWidget *child = gtk_widget_get_first_child(widget);
    while (child && !focus_choices(child))
        child = gtk_widget_get_next_sibling(child);
    return child != NULL;
}

void fh_side_bar_focus_palette(FhSideBar *self)
{
    reveal(self, g_str_equal(useful_panel(self->editor), "tiles") ? "tiles" : "objects");
    GtkWidget *panel = gtk_stack_get_visible_child(self->stack);
    if (!focus_choices(panel))
        gtk_widget_child_focus(panel, GTK_DIR_TAB_FORWARD);
}

/* The tuning, and properties that the user asked for, stay while they go from layer to layer. */
static void on_toolbox(FhSideBar *self, guint what, FhEditor *editor)
{
    const char *useful = useful_panel(editor);
    gboolean reading =
        shows(self, "tuning") || (shows(self, "properties") && !shows(self, self->suggested));
    if (what & FH_TOOLBOX_EDIT_TEXT)
        reveal(self, "properties");
    else if (g_strcmp0(useful, self->suggested) != 0 && !(reading && (what & FH_TOOLBOX_LAYER)))
        gtk_stack_set_visible_child_name(self->stack, useful);
    self->suggested = useful;
}

static void on_inspect(FhSideBar *self, FhEditor *editor)
{
    if (fh_editor_inspected(editor))
        reveal(self, "properties");
}

static void on_tuning_toggled(FhSideBar *self)
{
    if (fh_editor_is_on(self->editor, "tuning"))
        reveal(self, "tuning");
    else if (shows(self, "tuning"))
        gtk_stack_set_visible_child_name(self->stack, self->suggested);
}

static void on_panel_shown(FhSideBar *self)
{
    fh_editor_turn(self->editor, "tuning", shows(self, "tuning"));
}

static gboolean store_position(GtkWidget *panes, GdkFrameClock *clock, gpointer key)
{
    int position = gtk_paned_get_position(GTK_PANED(panes));
    if (position != g_settings_get_int(fh_settings(), key))
        g_settings_set_int(fh_settings(), key, position);
    return G_SOURCE_REMOVE;
}

static void on_position(GtkWidget *panes, GParamSpec *spec, gpointer key)
{
    /* Lists and scroll bars resize as it moves, which GTK follows only in a full layout. */
    gtk_widget_queue_resize(panes);
    /* It may move during a layout, and other tabs must not follow until that is over. */
    if (gtk_widget_get_mapped(panes))
        gtk_widget_add_tick_callback(panes, store_position, key, NULL);
}

void fh_share_position(GtkPaned *panes, const char *key)
{
    g_settings_bind(fh_settings(), key, panes, "position",
                    G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
    g_signal_connect(panes, "notify::position", G_CALLBACK(on_position), (gpointer)key);
}

GtkWidget *fh_side_bar_new(FhEditor *editor)
{
    FhSideBar *self = g_object_new(FH_TYPE_SIDE_BAR, NULL);
    self->editor = editor;
    adw_bin_set_child(self->layers_slot, fh_layer_list_new(editor));
    adw_bin_set_child(self->tiles_slot, fh_palette_new(editor));
    fh_panel_make_when_shown(self->objects_slot, fh_object_palette_new, editor);
    adw_bin_set_child(self->properties_slot, fh_inspector_new(editor));
    fh_panel_make_when_shown(self->tuning_slot, fh_tuning_new, editor);
    g_signal_connect_object(fh_editor_actions(editor), "action-state-changed::tuning",
                            G_CALLBACK(on_tuning_toggled), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->stack, "notify::visible-child", G_CALLBACK(on_panel_shown), self,
                            G_CONNECT_SWAPPED);
    fh_share_position(self->panes, "layers-height");
    g_signal_connect_object(editor, "toolbox", G_CALLBACK(on_toolbox), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(editor, "inspect", G_CALLBACK(on_inspect), self, G_CONNECT_SWAPPED);
    on_toolbox(self, 0, editor);
    return GTK_WIDGET(self);
}

static void fh_side_bar_class_init(FhSideBarClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/dev/foothold/Foothold/ui/fh-side-bar.ui");
    gtk_widget_class_bind_template_child(widget, FhSideBar, panes);
    gtk_widget_class_bind_template_child(widget, FhSideBar, stack);
    gtk_widget_class_bind_template_child(widget, FhSideBar, layers_slot);
    gtk_widget_class_bind_template_child(widget, FhSideBar, tiles_slot);
    gtk_widget_class_bind_template_child(widget, FhSideBar, objects_slot);
    gtk_widget_class_bind_template_child(widget, FhSideBar, properties_slot);
    gtk_widget_class_bind_template_child(widget, FhSideBar, tuning_slot);
}

static void fh_side_bar_init(FhSideBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
