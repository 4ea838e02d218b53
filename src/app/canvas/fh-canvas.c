#include "fh-canvas-private.h"

#include "fh-scene-picture.h"

#include <adwaita.h>

G_DEFINE_FINAL_TYPE(FhCanvas, fh_canvas, GTK_TYPE_WIDGET)

static GParamSpec *zoom_property;
static guint pointer_moved_signal;

FhToolbox *fh_canvas_tools(FhCanvas *self)
{
    FhViewport viewport = fh_canvas_viewport(self);
    fh_toolbox_set_view(self->toolbox, (FhToolView){fh_viewport_bounds(&viewport), self->zoom,
                                                    fh_canvas_toggle(self, "show-parallax")});
    return self->toolbox;
}

/* Listeners resize labels, which they may not do in the middle of a frame. */
static gboolean tell_news(gpointer data)
{
    FhCanvas *self = data;
    self->news_source = 0;
    if (self->view_is_news) {
        self->view_is_news = FALSE;
        fh_canvas_update_scrollbars(self);
        fh_canvas_publish_viewport(self);
        g_object_notify_by_pspec(G_OBJECT(self), zoom_property);
    }
    if (self->pointer_is_news) {
        self->pointer_is_news = FALSE;
        g_signal_emit(self, pointer_moved_signal, 0);
    }
    return G_SOURCE_REMOVE;
}

static void add_news(FhCanvas *self, gboolean *kind)
{
    *kind = TRUE;
    if (!self->news_source)
        self->news_source = g_idle_add_full(G_PRIORITY_DEFAULT, tell_news, self, NULL);
}

void fh_canvas_scene_changed(FhCanvas *self)
{
    self->scene_outdated = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void fh_canvas_view_changed(FhCanvas *self)
{
    add_news(self, &self->view_is_news);
    fh_canvas_scene_changed(self);
}

void fh_canvas_pointer_changed(FhCanvas *self, const FhPoint *map_point)
{
    fh_editor_set_pointer(self->editor, map_point);
    add_news(self, &self->pointer_is_news);
}

const char *fh_canvas_hint(FhCanvas *self)
{
    return self->hint ? self->hint : "";
}

void fh_canvas_update_cursor(FhCanvas *self)
{
    const char *name = self->drag == FH_DRAG_PAN ? "grabbing"
                       : self->space_held        ? "grab"
                       : self->cursor            ? self->cursor
                                                 : "default";
    GdkCursor *shown = gtk_widget_get_cursor(GTK_WIDGET(self));
    if (!shown || g_strcmp0(gdk_cursor_get_name(shown), name) != 0)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), name);
}

static void update_scene(FhCanvas *self, const FhViewport *viewport, FhScreen screen)
{
    const FhScene *scene = fh_toolbox_scene(fh_canvas_tools(self));
    g_clear_pointer(&self->scene, gsk_render_node_unref);
    self->scene = fh_scene_picture(scene, self->renderer, viewport, screen);
    self->scene_outdated = FALSE;
    self->cursor = g_intern_string(scene->cursor);
    fh_canvas_update_cursor(self);
    if (g_strcmp0(scene->hint, self->hint) != 0) {
        g_free(self->hint);
        self->hint = g_strdup(scene->hint);
        add_news(self, &self->pointer_is_news);
    }
}

static gboolean wake(gpointer data)
{
    FhCanvas *self = data;
    self->wake_source = 0;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    return G_SOURCE_REMOVE;
}

static void snapshot_canvas(GtkWidget *widget, GtkSnapshot *snapshot)
{
    FhCanvas *self = FH_CANVAS(widget);
    FhViewport viewport = fh_canvas_viewport(self);
    FhScreen screen = fh_screen_of(widget);
    FhMapStyle style = {
        .current = fh_toolbox_layer(self->toolbox),
        .grid = fh_canvas_toggle(self, "show-grid"),
        .highlight = fh_canvas_toggle(self, "highlight-layer"),
        .animations = fh_canvas_toggle(self, "show-animations"),
        .parallax = fh_canvas_toggle(self, "show-parallax"),
        .dark = adw_style_manager_get_dark(adw_style_manager_get_default()),
    };
    gint64 wait_ms = fh_map_picture_snapshot(self->picture, snapshot, &viewport, screen,
                                             fh_canvas_focus(self), style);
    g_clear_handle_id(&self->wake_source, g_source_remove);
    if (wait_ms != FH_NEVER)
        self->wake_source = g_timeout_add((guint)MIN(wait_ms, G_MAXINT), wake, self);

    fh_canvas_snapshot_signs(self, snapshot);
    const GArray *overlays = fh_editor_overlays(self->editor);
    for (guint i = 0; i < overlays->len; i++) {
        FhOverlayUse use = g_array_index(overlays, FhOverlayUse, i);
        use.overlay->snapshot(snapshot, &viewport, screen, use.data);
    }
    if (self->scene_outdated)
        update_scene(self, &viewport, screen);
    if (self->scene)
        gtk_snapshot_append_node(snapshot, self->scene);
    fh_canvas_snapshot_names(self, snapshot);
    fh_canvas_snapshot_key_cell(self, snapshot);
    gtk_widget_snapshot_child(widget, self->across, snapshot);
    gtk_widget_snapshot_child(widget, self->down, snapshot);
}

static int thickness(GtkWidget *scrollbar, GtkOrientation orientation)
{
    int size = 0;
    gtk_widget_measure(scrollbar, orientation, -1, NULL, &size, NULL, NULL);
    return size;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    FhCanvas *self = FH_CANVAS(widget);
    int tall = thickness(self->across, GTK_ORIENTATION_VERTICAL);
    int wide = thickness(self->down, GTK_ORIENTATION_HORIZONTAL);
    gtk_widget_size_allocate(self->across, &(GtkAllocation){0, height - tall, width - wide, tall},
                             -1);
    gtk_widget_size_allocate(self->down, &(GtkAllocation){width - wide, 0, wide, height - tall},
                             -1);
    gtk_popover_present(GTK_POPOVER(self->menu));
    if (width == self->width && height == self->height) {
        add_news(self, &self->view_is_news);
        return;
    }
    self->width = width;
    self->height = height;
    if (self->fitted)
        fh_canvas_fit(self);
    fh_canvas_view_changed(self);
}

static void on_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(fh_canvas_parent_class)->map(widget);
    fh_canvas_listen_to_window(FH_CANVAS(widget), TRUE);
}

static void on_unmap(GtkWidget *widget)
{
    FhCanvas *self = FH_CANVAS(widget);
    fh_canvas_listen_to_window(self, FALSE);
    g_clear_handle_id(&self->wake_source, g_source_remove);
    if (self->picture)
        fh_map_picture_rest(self->picture);
    GTK_WIDGET_CLASS(fh_canvas_parent_class)->unmap(widget);
}

static void on_changed(const FhChange *change, gpointer data)
{
    FhCanvas *self = data;
    if (change->kind == FH_CHANGE_MAP && change->done) {
        fh_canvas_measure_map(self);
        if (self->fitted)
            fh_canvas_fit(self);
        fh_canvas_view_changed(self);
    } else if (change->kind == FH_CHANGE_CELLS && self->map->infinite) {
        self->extent = fh_bounds_union(self->extent, fh_cells_to_bounds(self->map, change->cells));
        add_news(self, &self->view_is_news);
    }
    fh_canvas_scene_changed(self);
}

static void on_reveal(FhCanvas *self, const FhBounds *bounds)
{
    fh_canvas_reveal(self, *bounds);
}

GtkWidget *fh_canvas_new(FhEditor *editor)
{
    FhCanvas *self = g_object_new(FH_TYPE_CANVAS, NULL);
    self->editor = g_object_ref(editor);
    self->map = fh_editor_map(editor);
    self->toolbox = fh_editor_toolbox(editor);
    self->renderer = fh_renderer_new_watching(self->map);
    self->picture = fh_map_picture_new(self->map, self->renderer);
    fh_canvas_add_actions(self);
    fh_canvas_init_view(self);
    fh_canvas_init_pointer(self);
    fh_canvas_init_keys(self);

    const GConnectFlags swapped = G_CONNECT_SWAPPED;
    GCallback scene_changed = G_CALLBACK(fh_canvas_scene_changed);
    fh_map_watch(self->map, on_changed, self);
    g_signal_connect_object(editor, "reveal", G_CALLBACK(on_reveal), self, swapped);
    g_signal_connect_object(editor, "toolbox", scene_changed, self, swapped);
    g_signal_connect_object(editor, "redraw", G_CALLBACK(gtk_widget_queue_draw), self, swapped);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", scene_changed, self,
                            swapped);
    g_signal_connect(self, "notify::scale-factor", G_CALLBACK(fh_canvas_view_changed), NULL);
    return GTK_WIDGET(self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_double(value, FH_CANVAS(object)->zoom);
}

static void dispose(GObject *object)
{
    FhCanvas *self = FH_CANVAS(object);
    if (self->editor) {
        g_signal_handlers_disconnect_by_data(self->editor, self);
        fh_map_unwatch(self->map, on_changed, self);
        fh_canvas_remove_actions(self);
        gtk_widget_dispose_template(GTK_WIDGET(self), FH_TYPE_CANVAS);
    }
    g_clear_handle_id(&self->wake_source, g_source_remove);
    g_clear_handle_id(&self->news_source, g_source_remove);
    g_clear_pointer(&self->scene, gsk_render_node_unref);
    g_clear_pointer(&self->picture, fh_map_picture_free);
    g_clear_pointer(&self->renderer, fh_renderer_free);
    g_clear_pointer(&self->hint, g_free);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(fh_canvas_parent_class)->dispose(object);
}

static void fh_canvas_class_init(FhCanvasClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->dispose = dispose;
    zoom_property = g_param_spec_double("zoom", NULL, NULL, 0, G_MAXDOUBLE, 1,
                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
    g_object_class_install_property(object_class, 1, zoom_property);
    pointer_moved_signal = g_signal_new("pointer-moved", FH_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->snapshot = snapshot_canvas;
    widget_class->size_allocate = allocate;
    widget_class->map = on_map;
    widget_class->unmap = on_unmap;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/dev/foothold/Foothold/ui/fh-canvas.ui");
    gtk_widget_class_bind_template_child(widget_class, FhCanvas, across);
    gtk_widget_class_bind_template_child(widget_class, FhCanvas, down);
    gtk_widget_class_bind_template_child(widget_class, FhCanvas, menu);
}

static void fh_canvas_init(FhCanvas *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
