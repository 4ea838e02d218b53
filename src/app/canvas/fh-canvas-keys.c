/* Keys for the tool, and a cursor that lets the keyboard stand in for the pointer: the arrows move
 * it from cell to cell, and Enter is its button. The window has the shortcuts. */
#include "fh-canvas-private.h"

enum {
    CURSOR_MARGIN = 32 /* widget pixels kept between the cursor and the canvas's edge */
};

typedef struct {
    guint keyval, keypad;
    FhToolKey key;
    FhCell step;
} Key;

static const Key keys[] = {
    {GDK_KEY_Escape, GDK_KEY_Escape, FH_KEY_ESCAPE, {0, 0}},
    {GDK_KEY_Return, GDK_KEY_KP_Enter, FH_KEY_ENTER, {0, 0}},
    {GDK_KEY_BackSpace, GDK_KEY_BackSpace, FH_KEY_BACKSPACE, {0, 0}},
    {GDK_KEY_Left, GDK_KEY_KP_Left, FH_KEY_LEFT, {-1, 0}},
    {GDK_KEY_Right, GDK_KEY_KP_Right, FH_KEY_RIGHT, {1, 0}},
    {GDK_KEY_Up, GDK_KEY_KP_Up, FH_KEY_UP, {0, -1}},
    {GDK_KEY_Down, GDK_KEY_KP_Down, FH_KEY_DOWN, {0, 1}},
};

static const Key *find_key(guint keyval)
{
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        if (keys[i].keyval == keyval || keys[i].keypad == keyval)
            return &keys[i];
    return NULL;
}

static FhPoint cursor_point(FhCanvas *self)
{
    FhPoint center = fh_cell_center(self->map, self->key_cell.x, self->key_cell.y);
    FhPoint shift = fh_canvas_layer_shift(self, fh_toolbox_layer(self->toolbox));
    return (FhPoint){center.x + shift.x, center.y + shift.y};
}

static FhPoint to_widget(FhCanvas *self, FhPoint point)
{
    FhPoint origin = fh_canvas_viewport(self).origin;
    return (FhPoint){(point.x - origin.x) * self->zoom, (point.y - origin.y) * self->zoom};
}

/* The cursor starts where the pointer is, or in the middle of the view. */
static void move_cursor(FhCanvas *self, FhCell step)
{
    if (!self->has_key_cell)
        self->key_cell = fh_toolbox_cell_at(fh_canvas_tools(self),
                                            fh_canvas_to_map(self, fh_canvas_focus(self)));
    self->has_key_cell = TRUE;
    FhCell cell = {self->key_cell.x + step.x, self->key_cell.y + step.y};
    if (!self->map->infinite)
        cell = (FhCell){CLAMP(cell.x, 0, self->map->width - 1),
                        CLAMP(cell.y, 0, self->map->height - 1)};
    self->key_cell = cell;

    FhPoint at = to_widget(self, cursor_point(self));
    FhPoint kept = {CLAMP(at.x, CURSOR_MARGIN, self->width - CURSOR_MARGIN),
                    CLAMP(at.y, CURSOR_MARGIN, self->height - CURSOR_MARGIN)};
    if (!self->fitted && (kept.x != at.x || kept.y != at.y))
        fh_canvas_hold_at(self, cursor_point(self), kept, self->zoom);

    FhPoint point = cursor_point(self);
    fh_canvas_pointer_changed(self, &point);
    fh_toolbox_move(fh_canvas_tools(self), point, self->modifiers);
    fh_canvas_scene_changed(self);
}

static void release_cursor(FhCanvas *self)
{
    if (self->drag != FH_DRAG_KEY || !self->editor)
        return;
    self->drag = FH_DRAG_NONE;
    fh_toolbox_release(fh_canvas_tools(self), cursor_point(self), FH_BUTTON_LEFT, self->modifiers);
}

static gboolean use_cursor(FhCanvas *self, const Key *key)
{
    if (key->step.x || key->step.y) {
        move_cursor(self, key->step);
        return TRUE;
    }
    if (key->key != FH_KEY_ENTER)
        return FALSE;
    if (self->drag == FH_DRAG_KEY)
        return TRUE;
    /* The first Enter only shows the cursor, so that a stray one paints nothing unseen. */
    if (!self->has_key_cell)
        move_cursor(self, key->step);
    else if (fh_toolbox_press(fh_canvas_tools(self), cursor_point(self), FH_BUTTON_LEFT,
                              self->modifiers, 1))
        self->drag = FH_DRAG_KEY;
    return TRUE;
}

static gboolean on_key_pressed(GtkEventControllerKey *controller, guint keyval, guint keycode,
                               GdkModifierType state, FhCanvas *self)
{
    if (!gtk_widget_is_focus(GTK_WIDGET(self)))
        return FALSE;
    self->modifiers = fh_tool_modifiers(state);
    if (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && self->modifiers == FH_SHIFT)) {
        fh_canvas_show_menu(self, self->has_key_cell ? to_widget(self, cursor_point(self))
                                                     : fh_canvas_focus(self));
        return TRUE;
    }
    const Key *key = find_key(keyval);
    if (!key)
        return keyval == GDK_KEY_space && self->modifiers == 0;
    gboolean is_arrow = key->step.x || key->step.y;
    if (self->drag == FH_DRAG_KEY && (is_arrow || key->key == FH_KEY_ENTER))
        return use_cursor(self, key);
    if (is_arrow && self->modifiers & (FH_CTRL | FH_ALT))
        return FALSE;
    if (fh_toolbox_key(fh_canvas_tools(self), key->key, self->modifiers))
        return TRUE;
    return self->drag == FH_DRAG_NONE ? use_cursor(self, key) : is_arrow;
}

static void on_key_released(GtkEventControllerKey *controller, guint keyval, guint keycode,
                            GdkModifierType state, FhCanvas *self)
{
    const Key *key = find_key(keyval);
    if (key && key->key == FH_KEY_ENTER)
        release_cursor(self);
}

void fh_canvas_init_keys(FhCanvas *self)
{
    GtkEventController *controller = gtk_event_controller_key_new();
    g_signal_connect(controller, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect(controller, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(release_cursor), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}

static void hold_space(FhCanvas *self, gboolean held)
{
    self->space_held = held;
    fh_canvas_update_cursor(self);
}

static guint modifier_of(guint keyval)
{
    return keyval == GDK_KEY_Shift_L || keyval == GDK_KEY_Shift_R       ? FH_SHIFT
           : keyval == GDK_KEY_Control_L || keyval == GDK_KEY_Control_R ? FH_CTRL
           : keyval == GDK_KEY_Alt_L || keyval == GDK_KEY_Alt_R         ? FH_ALT
                                                                        : 0;
}

/* The digit from 1 to 9 that is printed on a key, with or without Shift; or 0. */
static int digit_on_key(GdkEvent *event)
{
    for (int shifted = 0; shifted < 2; shifted++) {
        guint keyval = 0;
        gdk_display_translate_key(gdk_event_get_display(event), gdk_key_event_get_keycode(event),
                                  shifted ? GDK_SHIFT_MASK : 0,
                                  (int)gdk_key_event_get_layout(event), &keyval, NULL, NULL, NULL);
        if (keyval >= GDK_KEY_1 && keyval <= GDK_KEY_9)
            return (int)(keyval - GDK_KEY_0);
    }
    return 0;
}

/* Shortcuts go by what a key types, which for Shift and a digit differs between layouts. The
 * signs that zoom keep their own shortcuts. */
static gboolean save_stamp_by_key(FhCanvas *self, GdkEvent *event)
{
    guint modifiers = fh_tool_modifiers(gdk_event_get_modifier_state(event));
    guint keyval = gdk_key_event_get_keyval(event);
    if ((modifiers & ~FH_SHIFT) != FH_CTRL || keyval == GDK_KEY_slash || keyval == GDK_KEY_minus ||
        keyval == GDK_KEY_plus)
        return FALSE;
    int slot = digit_on_key(event);
    g_autofree char *command =
        g_strdup_printf("%s-stamp-%d", modifiers & FH_SHIFT ? "vary" : "store", slot);
    if (!slot || !fh_toolbox_can_run(self->toolbox, command))
        return FALSE;
    fh_toolbox_run(self->toolbox, command);
    return TRUE;
}

/* Space and the modifiers change what the pointer does, whichever widget has the focus. */
static gboolean on_window_event(GtkEventControllerLegacy *controller, GdkEvent *event,
                                FhCanvas *self)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type != GDK_KEY_PRESS && type != GDK_KEY_RELEASE)
        return FALSE;
    gboolean down = type == GDK_KEY_PRESS;
    guint keyval = gdk_key_event_get_keyval(event);
    guint modifier = modifier_of(keyval);
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
    gboolean typing = GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus);
    if (keyval == GDK_KEY_space) {
        hold_space(self, down && !typing);
    } else if (modifier) {
        guint before = fh_tool_modifiers(gdk_event_get_modifier_state(event));
        self->modifiers = down ? before | modifier : before & ~modifier;
        fh_toolbox_set_modifiers(fh_canvas_tools(self), self->modifiers);
    }
    return down && !typing && save_stamp_by_key(self, event);
}

static void let_go_of_keys(FhCanvas *self)
{
    hold_space(self, FALSE);
    release_cursor(self);
}

void fh_canvas_listen_to_window(FhCanvas *self, gboolean listen)
{
    if (listen) {
        GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(self)));
        self->window_keys = gtk_event_controller_legacy_new();
        gtk_event_controller_set_propagation_phase(self->window_keys, GTK_PHASE_CAPTURE);
        g_signal_connect(self->window_keys, "event", G_CALLBACK(on_window_event), self);
        g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(let_go_of_keys), self);
        gtk_widget_add_controller(window, self->window_keys);
    } else if (self->window_keys) {
        GtkWidget *window = gtk_event_controller_get_widget(self->window_keys);
        g_signal_handlers_disconnect_by_func(window, let_go_of_keys, self);
        gtk_widget_remove_controller(window, g_steal_pointer(&self->window_keys));
        let_go_of_keys(self);
    }
}

void fh_canvas_snapshot_key_cell(FhCanvas *self, GtkSnapshot *snapshot)
{
    if (!self->has_key_cell)
        return;
    FhPoint corners[6];
    int count = fh_cell_outline(self->map, self->key_cell.x, self->key_cell.y, corners);
    FhPoint shift = fh_canvas_layer_shift(self, fh_toolbox_layer(self->toolbox));
    for (int i = 0; i < count; i++)
        corners[i] = to_widget(self, (FhPoint){corners[i].x + shift.x, corners[i].y + shift.y});
    FhRect box =
        fh_rect_intersect(fh_bounds_round(fh_bounds_grow(fh_bounds_of_points(corners, count), 3)),
                          (FhRect){0, 0, self->width, self->height});
    if (fh_rect_is_empty(box))
        return;
    cairo_t *cr = gtk_snapshot_append_cairo(
        snapshot,
        &GRAPHENE_RECT_INIT((float)box.x, (float)box.y, (float)box.width, (float)box.height));
    for (int i = 0; i < count; i++)
        cairo_line_to(cr, corners[i].x, corners[i].y);
    cairo_close_path(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.7);
    cairo_set_line_width(cr, 4);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 2);
    cairo_stroke(cr);
    cairo_destroy(cr);
}
