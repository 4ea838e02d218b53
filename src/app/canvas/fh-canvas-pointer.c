/* The pointer, the wheel and the touchpad: each drag goes to the view, an overlay or the tool. */
#include "fh-canvas-private.h"

#include <math.h>

#define WHEEL_PIXELS 64.0
#define PIXELS_TO_DOUBLE_ZOOM 160.0
#define EDGE_SCROLL_RATE 8.0 /* pixels a second, for each pixel that a drag is past the edge */

guint fh_tool_modifiers(GdkModifierType state)
{
    return (state & GDK_SHIFT_MASK ? FH_SHIFT : 0) | (state & GDK_CONTROL_MASK ? FH_CTRL : 0) |
           (state & GDK_ALT_MASK ? FH_ALT : 0);
}

static void read_modifiers(FhCanvas *self, gpointer controller)
{
    self->modifiers = fh_tool_modifiers(gtk_event_controller_get_current_event_state(controller));
}

/* The overlay that took a drag may have been removed since. */
static void drag_overlay(FhCanvas *self, FhPoint point, gboolean released)
{
    const GArray *overlays = fh_editor_overlays(self->editor);
    for (guint i = 0; i < overlays->len; i++) {
        FhOverlayUse use = g_array_index(overlays, FhOverlayUse, i);
        if (use.overlay == self->drag_overlay.overlay && use.data == self->drag_overlay.data &&
            use.overlay->drag) {
            use.overlay->drag(point, released, use.data);
            return;
        }
    }
}

void fh_canvas_follow_pointer(FhCanvas *self)
{
    if (self->has_key_cell || (!self->pointer_inside && self->drag == FH_DRAG_NONE))
        return;
    if (self->drag == FH_DRAG_PAN) {
        fh_canvas_hold_at(self, self->held, self->pointer, self->zoom);
        return;
    }
    FhPoint point = fh_canvas_to_map(self, self->pointer);
    fh_canvas_pointer_changed(self, &point);
    if (self->drag == FH_DRAG_OVERLAY) {
        drag_overlay(self, point, FALSE);
        return;
    }
    fh_toolbox_move(fh_canvas_tools(self), point, self->modifiers);
    const GArray *overlays = fh_editor_overlays(self->editor);
    for (guint i = 0; i < overlays->len; i++) {
        FhOverlayUse use = g_array_index(overlays, FhOverlayUse, i);
        if (use.overlay->hover)
            use.overlay->hover(point, use.data);
    }
}

static void move_to(FhCanvas *self, double x, double y)
{
    if (self->drag == FH_DRAG_KEY)
        return;
    if (self->has_key_cell)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->has_key_cell = FALSE;
    self->pointer = (FhPoint){x, y};
    fh_canvas_follow_pointer(self);
}

static void on_motion(GtkEventControllerMotion *motion, double x, double y, FhCanvas *self)
{
    /* GTK repeats the last motion after layouts, which must not take the cursor from the keys. */
    gboolean still = self->pointer_inside && x == self->pointer.x && y == self->pointer.y;
    self->pointer_inside = TRUE;
    if (self->drag != FH_DRAG_NONE || still)
        return;
    if (gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(motion)))
        read_modifiers(self, motion);
    move_to(self, x, y);
}

static void leave(FhCanvas *self)
{
    if (self->drag != FH_DRAG_NONE || self->has_key_cell || !self->editor)
        return;
    fh_toolbox_leave(self->toolbox);
    fh_canvas_pointer_changed(self, NULL);
}

static void on_leave(GtkEventControllerMotion *motion, FhCanvas *self)
{
    self->pointer_inside = FALSE;
    leave(self);
}

static double past(double at, int size)
{
    return at - CLAMP(at, 0, size);
}

static gboolean scroll_at_edge(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    FhCanvas *self = FH_CANVAS(widget);
    FhPoint beyond = {past(self->pointer.x, self->width), past(self->pointer.y, self->height)};
    if (self->drag != FH_DRAG_TOOL || (beyond.x == 0 && beyond.y == 0)) {
        self->edge_scroll = 0;
        return G_SOURCE_REMOVE;
    }
    /* Only toward more of the map: a stroke that overshoots its edge should not move the view. */
    FhViewport viewport = fh_canvas_viewport(self);
    FhBounds seen = fh_viewport_bounds(&viewport);
    if (!self->map->infinite) {
        beyond.x *= beyond.x < 0 ? seen.left > self->extent.left : seen.right < self->extent.right;
        beyond.y *= beyond.y < 0 ? seen.top > self->extent.top : seen.bottom < self->extent.bottom;
    }
    gint64 now = g_get_monotonic_time();
    double rate = EDGE_SCROLL_RATE * MIN((double)(now - self->edge_scroll_time) / 1e6, 0.1);
    self->edge_scroll_time = now;
    if (beyond.x != 0 || beyond.y != 0)
        fh_canvas_scroll(self, beyond.x * rate, beyond.y * rate);
    return G_SOURCE_CONTINUE;
}

static int count_clicks(FhCanvas *self, FhButton button, guint32 time)
{
    int interval, distance;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &interval,
                 "gtk-double-click-distance", &distance, NULL);
    gboolean again = button == self->button && time - self->last_press_time <= (guint32)interval &&
                     hypot(self->pointer.x - self->last_press.x,
                           self->pointer.y - self->last_press.y) <= distance;
    self->last_press = self->pointer;
    self->last_press_time = time;
    self->clicks = again && self->clicks == 1 ? 2 : 1;
    return self->clicks;
}

static gboolean offer_to_overlays(FhCanvas *self, FhPoint point)
{
    const GArray *overlays = fh_editor_overlays(self->editor);
    for (guint i = overlays->len; i-- > 0;) {
        FhOverlayUse use = g_array_index(overlays, FhOverlayUse, i);
        if (use.overlay->press && use.overlay->press(point, use.data)) {
            self->drag_overlay = use;
            return TRUE;
        }
    }
    return FALSE;
}

static void on_drag_begin(GtkGestureDrag *gesture, double x, double y, FhCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
    guint pressed = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    if (self->drag != FH_DRAG_NONE || pressed > GDK_BUTTON_SECONDARY ||
        gdk_event_get_surface(event) != gtk_native_get_surface(gtk_widget_get_native(widget)) ||
        gtk_widget_pick(widget, x, y, GTK_PICK_DEFAULT) != widget) {
        gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_DENIED);
        return;
    }
    gtk_widget_grab_focus(widget);
    read_modifiers(self, gesture);
    self->pointer_inside = TRUE;
    move_to(self, x, y);
    FhPoint point = fh_canvas_to_map(self, self->pointer);
    FhButton button = pressed == GDK_BUTTON_SECONDARY ? FH_BUTTON_RIGHT : FH_BUTTON_LEFT;

    if (pressed == GDK_BUTTON_MIDDLE || self->space_held) {
        self->drag = FH_DRAG_PAN;
        self->held = point;
        fh_canvas_update_cursor(self);
    } else if (button == FH_BUTTON_LEFT && offer_to_overlays(self, point)) {
        self->drag = FH_DRAG_OVERLAY;
    } else {
        int clicks = count_clicks(self, button, gdk_event_get_time(event));
        self->button = button;
        self->drag = FH_DRAG_TOOL;
        if (!fh_toolbox_press(fh_canvas_tools(self), point, button, self->modifiers, clicks)) {
            self->drag = button == FH_BUTTON_RIGHT ? FH_DRAG_MENU : FH_DRAG_NONE;
            if (self->drag == FH_DRAG_NONE)
                gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_DENIED);
        }
    }
}

/* GTK merges motion into one event a frame; a quick curved stroke needs all that it merged. */
static void replay_merged_motion(FhCanvas *self, GdkEvent *event, FhPoint at)
{
    FhPoint on_surface;
    if (!event || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
        !gdk_event_get_position(event, &on_surface.x, &on_surface.y) ||
        fh_toolbox_tool(self->toolbox)->layers != FH_FOR_TILE_LAYER)
        return;
    const guint most = 8;
    guint count = 0;
    g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
    for (guint i = 0; i < count; i += (count + most - 1) / most) {
        if (!(history[i].flags & GDK_AXIS_FLAG_X) || !(history[i].flags & GDK_AXIS_FLAG_Y))
            continue;
        FhPoint passed = {history[i].axes[GDK_AXIS_X] + at.x - on_surface.x,
                          history[i].axes[GDK_AXIS_Y] + at.y - on_surface.y};
        fh_toolbox_move(fh_canvas_tools(self), fh_canvas_to_map(self, passed), self->modifiers);
    }
}

static void on_drag_update(GtkGestureDrag *gesture, double dx, double dy, FhCanvas *self)
{
    FhPoint at;
    if (self->drag == FH_DRAG_NONE || !gtk_gesture_drag_get_start_point(gesture, &at.x, &at.y))
        return;
    at = (FhPoint){at.x + dx, at.y + dy};
    read_modifiers(self, gesture);
    if (self->drag == FH_DRAG_TOOL)
        replay_merged_motion(
            self, gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture)), at);
    move_to(self, at.x, at.y);
    if (self->drag == FH_DRAG_TOOL && !self->edge_scroll &&
        !gtk_widget_contains(GTK_WIDGET(self), at.x, at.y)) {
        self->edge_scroll_time = g_get_monotonic_time();
        self->edge_scroll =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll_at_edge, NULL, NULL);
    }
}

/* A drag also ends when a dialog opens and takes the pointer. */
static gboolean was_released(GtkGestureDrag *gesture)
{
    GdkEvent *event = gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture));
    return event && gdk_event_get_event_type(event) == GDK_BUTTON_RELEASE;
}

static void on_drag_end(GtkGestureDrag *gesture, double dx, double dy, FhCanvas *self)
{
    FhDragKind kind = self->drag;
    if (kind == FH_DRAG_NONE || kind == FH_DRAG_KEY || !self->editor)
        return;
    FhPoint point = fh_canvas_to_map(self, self->pointer);
    self->drag = FH_DRAG_NONE;
    if (kind == FH_DRAG_TOOL)
        fh_toolbox_release(fh_canvas_tools(self), point, self->button, self->modifiers);
    else if (kind == FH_DRAG_OVERLAY)
        drag_overlay(self, point, TRUE);
    fh_canvas_update_cursor(self);
    self->pointer_inside = gtk_widget_contains(GTK_WIDGET(self), self->pointer.x, self->pointer.y);
    if (!self->pointer_inside)
        leave(self);
    else if (kind == FH_DRAG_MENU && was_released(gesture))
        fh_canvas_show_menu(self, self->pointer);
}

static gboolean on_scroll(GtkEventControllerScroll *scroll, double dx, double dy, FhCanvas *self)
{
    guint modifiers = fh_tool_modifiers(
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll)));
    gboolean wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    double unit = wheel ? WHEEL_PIXELS : 1;
    gboolean swapped = wheel && fh_canvas_toggle(self, "wheel-zooms") && !(modifiers & FH_SHIFT);
    if (dy != 0 && ((modifiers & FH_CTRL) != 0) != swapped) {
        double zoom = self->zoom;
        if (wheel && dy == round(dy))
            for (int i = 0; i < abs((int)dy); i++)
                zoom = fh_zoom_step(zoom, dy < 0 ? 1 : -1);
        else
            zoom *= exp2(-dy * unit / PIXELS_TO_DOUBLE_ZOOM);
        fh_canvas_zoom_about(self, zoom, fh_canvas_focus(self));
    } else if (modifiers & FH_SHIFT && dx == 0) {
        fh_canvas_scroll(self, dy * unit, 0);
    } else {
        fh_canvas_scroll(self, dx * unit, dy * unit);
    }
    return TRUE;
}

static FhPoint pinch_center(GtkGesture *gesture, FhCanvas *self)
{
    FhPoint at = fh_canvas_focus(self);
    gtk_gesture_get_bounding_box_center(gesture, &at.x, &at.y);
    return at;
}

static void on_pinch_begin(GtkGesture *gesture, GdkEventSequence *sequence, FhCanvas *self)
{
    /* On a touch screen, the first finger has already begun a stroke. */
    if (self->drag == FH_DRAG_TOOL)
        fh_toolbox_cancel(self->toolbox);
    self->drag = FH_DRAG_NONE;
    self->held = fh_canvas_to_map(self, pinch_center(gesture, self));
    self->pinch_zoom = self->zoom;
}

static void on_pinch(GtkGesture *gesture, double scale, FhCanvas *self)
{
    fh_canvas_hold_at(self, self->held, pinch_center(gesture, self), self->pinch_zoom * scale);
}

void fh_canvas_init_pointer(FhCanvas *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drag));

    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(pinch));

    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(GTK_WIDGET(self), scroll);
}
