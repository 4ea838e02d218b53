#include "fh-workspace.h"

#include "fh-canvas.h"
#include "fh-check-badge.h"
#include "fh-minimap.h"
#include "fh-panel-parts.h"
#include "fh-player.h"
#include "fh-preview.h"
#include "fh-settings.h"
#include "fh-side-bar.h"
#include "fh-status-line.h"
#include "fh-tool-bar.h"
#include "fh-view-options.h"
#include "fh-window.h"

/* As in the settings schema. */
typedef enum {
    PLACE_RIGHT,
    PLACE_BELOW,
    PLACE_FILL
} PreviewPlace;

struct _FhWorkspace {
    AdwBin parent;
    GtkPaned *side_panes, *play_panes;
    GtkWidget *side_bar, *top_bar, *canvas, *preview;
    FhEditor *editor;
    GtkScrolledWindow *tool_slot;
    GtkOverlay *canvas_slot;
    AdwBin *badge_slot, *minimap_slot, *status_slot;
    FhPoint placed_center;
    double placed_zoom;
};

G_DEFINE_FINAL_TYPE(FhWorkspace, fh_workspace, ADW_TYPE_BIN)

double fh_workspace_view(FhWorkspace *self, FhPoint *center)
{
    FhViewport view = fh_canvas_viewport(FH_CANVAS(self->canvas));
    if (view.width == 0) {
        *center = self->placed_center;
        return self->placed_zoom;
    }
    *center = (FhPoint){view.origin.x + view.width / view.zoom / 2,
                        view.origin.y + view.height / view.zoom / 2};
    return view.zoom;
}

void fh_workspace_set_view(FhWorkspace *self, FhPoint center, double zoom)
{
    self->placed_center = center;
    self->placed_zoom = zoom;
    fh_canvas_set_view(FH_CANVAS(self->canvas), center, zoom);
}

static void follow(FhWorkspace *self, gpointer source, const char *signal, GCallback handler)
{
    g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

static int play_panes_extent(FhWorkspace *self)
{
    return gtk_widget_get_size(GTK_WIDGET(self->play_panes),
                               gtk_orientable_get_orientation(GTK_ORIENTABLE(self->play_panes)));
}

static void on_preview_resized(FhWorkspace *self)
{
    if (!self->preview || !gtk_widget_get_mapped(self->preview) ||
        !gtk_widget_get_mapped(self->canvas))
        return;
    double share =
        1 - (double)gtk_paned_get_position(self->play_panes) / MAX(1, play_panes_extent(self));
    g_settings_set_double(fh_settings(), "preview-share", CLAMP(share, 0.1, 0.9));
}

static void place_preview(FhWorkspace *self, PreviewPlace place)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self->play_panes),
                                   place == PLACE_BELOW ? GTK_ORIENTATION_VERTICAL
                                                        : GTK_ORIENTATION_HORIZONTAL);
    int extent = play_panes_extent(self);
    double share = g_settings_get_double(fh_settings(), "preview-share");
    gtk_paned_set_position(self->play_panes, extent > 0 ? (int)(extent * (1 - share)) : -1);
}

static void on_exit_reached(GtkWidget *self, const char *path)
{
    fh_window_play_path(FH_WINDOW(gtk_widget_get_root(self)), path);
}

static void make_preview(FhWorkspace *self)
{
    self->preview = fh_preview_new(self->editor);
    gtk_paned_set_end_child(self->play_panes, self->preview);
    follow(self, self->preview, "open-map", G_CALLBACK(on_exit_reached));
}

static void arrange(FhWorkspace *self)
{
    gboolean playing = fh_editor_is_on(self->editor, "play");
    PreviewPlace place = g_settings_get_enum(fh_settings(), "preview-place");
    gboolean editing = !playing || place != PLACE_FILL;
    gboolean side_bar = editing ? g_settings_get_boolean(fh_settings(), "side-bar")
                                : fh_editor_is_on(self->editor, "tuning");
    gboolean was_editing = gtk_widget_get_visible(self->top_bar);
    if (playing)
        place_preview(self, place);
    if (playing && !self->preview)
        make_preview(self);
    if (self->preview)
        gtk_widget_set_visible(self->preview, playing);
    gtk_widget_set_visible(GTK_WIDGET(self->canvas_slot), editing);
    gtk_widget_set_visible(GTK_WIDGET(self->status_slot), editing);
    gtk_widget_set_visible(self->top_bar, editing);
    gtk_widget_set_visible(self->side_bar, side_bar);
    if (editing != was_editing)
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_play_toggled(FhWorkspace *self)
{
    fh_editor_finish_typing(self->editor);
    arrange(self);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

/* The player has the actions and the overlays. Its pane is made when play first starts. */
static void add_player(FhWorkspace *self, FhEditor *editor)
{
    g_object_set_data_full(G_OBJECT(self->play_panes), "player", fh_player_get(editor),
                           g_object_unref);
    follow(self, self->play_panes, "notify::position", G_CALLBACK(on_preview_resized));
    follow(self, fh_editor_actions(editor), "action-state-changed::play",
           G_CALLBACK(on_play_toggled));
    follow(self, fh_editor_actions(editor), "action-state-changed::tuning", G_CALLBACK(arrange));
    follow(self, fh_settings(), "changed::preview-place", G_CALLBACK(arrange));
}

/* Tiled's key. Shift+Tab still takes the focus out of the canvas. */
static gboolean toggle_side_bar(GtkWidget *canvas, GVariant *arguments, gpointer unused)
{
    return gtk_widget_activate_action(canvas, "win.side-bar", NULL);
}

static gboolean leave_side_bar(GtkWidget *side_bar, GVariant *arguments, gpointer unused)
{
    return gtk_widget_grab_focus(gtk_widget_get_ancestor(side_bar, FH_TYPE_WORKSPACE));
}

static void bind_key(GtkWidget *widget, guint key, GtkShortcutFunc handler)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_keyval_trigger_new(key, 0),
                         gtk_callback_action_new(handler, NULL, NULL)));
    gtk_widget_add_controller(widget, keys);
}

static void add_canvas(FhWorkspace *self, FhEditor *editor)
{
    self->canvas = fh_canvas_new(editor);
    gtk_overlay_set_child(self->canvas_slot, self->canvas);
    bind_key(self->canvas, GDK_KEY_Tab, toggle_side_bar);
}

static void switch_focus(FhWorkspace *self)
{
    if (gtk_widget_is_focus(self->canvas))
        fh_side_bar_focus_palette(FH_SIDE_BAR(self->side_bar));
    else
        gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void add_side_bar(FhWorkspace *self, FhEditor *editor)
{
    self->side_bar = fh_side_bar_new(editor);
    gtk_paned_set_start_child(self->side_panes, self->side_bar);
    bind_key(self->side_bar, GDK_KEY_Escape, leave_side_bar);
    fh_panel_add_action(editor, "switch-focus", G_CALLBACK(switch_focus), self);
}

FhWorkspace *fh_workspace_new(FhEditor *editor)
{
    FhWorkspace *self = g_object_new(FH_TYPE_WORKSPACE, NULL);
    self->editor = editor;
    add_canvas(self, editor);
    add_player(self, editor);
    gtk_scrolled_window_set_child(self->tool_slot, fh_tool_bar_new(editor));
    adw_bin_set_child(self->status_slot, fh_status_line_new(editor, self->canvas));
    adw_bin_set_child(self->badge_slot, fh_check_badge_new(editor));
    adw_bin_set_child(self->minimap_slot, fh_minimap_new(editor));
    g_settings_bind(fh_settings(), "minimap", self->minimap_slot, "visible",
                    G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
    add_side_bar(self, editor);
    fh_view_options_bind(editor);

    fh_share_position(self->side_panes, "side-bar-width");
    follow(self, fh_settings(), "changed::side-bar", G_CALLBACK(arrange));
    arrange(self);
    return self;
}

static gboolean fh_workspace_grab_focus(GtkWidget *widget)
{
    FhWorkspace *self = FH_WORKSPACE(widget);
    if (gtk_widget_get_visible(GTK_WIDGET(self->canvas_slot)))
        return gtk_widget_grab_focus(self->canvas);
    return gtk_widget_child_focus(self->preview, GTK_DIR_TAB_FORWARD);
}

static void fh_workspace_class_init(FhWorkspaceClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->grab_focus = fh_workspace_grab_focus;
    gtk_widget_class_set_template_from_resource(widget,
                                                "/dev/foothold/Foothold/ui/fh-workspace.ui");
    gtk_widget_class_bind_template_child(widget, FhWorkspace, side_panes);
    gtk_widget_class_bind_template_child(widget, FhWorkspace, play_panes);
    gtk_widget_class_bind_template_child(widget, FhWorkspace, top_bar);
    gtk_widget_class_bind_template_child(widget, FhWorkspace, tool_slot);
    gtk_widget_class_bind_template_child(widget, FhWorkspace, canvas_slot);
    gtk_widget_class_bind_template_child(widget, FhWorkspace, badge_slot);
    gtk_widget_class_bind_template_child(widget, FhWorkspace, minimap_slot);
    gtk_widget_class_bind_template_child(widget, FhWorkspace, status_slot);
}

static void fh_workspace_init(FhWorkspace *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
