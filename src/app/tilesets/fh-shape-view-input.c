/* The shape view's pointer and keys. A drag makes its edits afresh at each move. */
#include "fh-object-edits.h"
#include "fh-panel-parts.h"
#include "fh-plane.h"
#include "fh-shape-points.h"
#include "fh-shape-view-private.h"
#include "fh-tile-edits.h"

#include <glib/gi18n.h>

enum {
    CORNER_REACH = 8,
    EDGE_REACH = 5,
    DRAG_THRESHOLD = 3,
};

/* What a drag from `at` would do to a shape. `corners` are in the widget. */
static FhShapeDrag reach(const FhObject *shape, const GArray *corners, FhPoint at, int *corner)
{
    const FhPoint *points = (const FhPoint *)corners->data;
    FhShapeDrag found = FH_DRAG_NOTHING;
    gboolean inside = FALSE;
    double nearest = CORNER_REACH;
    for (guint i = 0; i < corners->len; i++) {
        FhPoint a = points[i], b = points[(i + 1) % corners->len];
        gboolean edge = fh_shape_takes_corners(shape) &&
                        (shape->shape != FH_SHAPE_POLYLINE || i + 1 < corners->len);
        if (fh_point_distance(a, at) <= nearest) {
            nearest = fh_point_distance(a, at);
            found = FH_DRAG_POINT;
            *corner = (int)i;
        } else if (!found && edge &&
                   fh_point_distance(fh_point_nearest_on(at, a, b), at) <= EDGE_REACH) {
            found = FH_DRAG_NEW_POINT;
            *corner = (int)i + 1;
        }
        inside ^=
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y);
    }
    return found ? found : inside ? FH_DRAG_SHAPE : FH_DRAG_NEW_SHAPE;
}

/* Corners win over edges, and those over insides. */
static FhShapeDrag find(FhShapeView *self, FhPoint at, int *shape_index, int *corner_index)
{
    FhShapeDrag best = FH_DRAG_NEW_SHAPE;
    *shape_index = *corner_index = FH_NO_INDEX;
    int index = 0;
    FH_FOR_OBJECTS (shape, fh_tile_shapes(fh_shape_view_tile(self))) {
        g_autoptr(GArray) corners =
            fh_affine_apply_all(fh_shape_view_to_widget(self), fh_shape_corners(shape));
        int corner = FH_NO_INDEX;
        FhShapeDrag drag = reach(shape, corners, at, &corner);
        if (drag != FH_DRAG_NEW_SHAPE && drag <= best) {
            best = drag;
            *shape_index = index;
            *corner_index = corner;
        }
        index++;
    }
    return best;
}

static void add_shape(FhShapeView *self, const FhPoint *points, guint count)
{
    const FhTile *tile = fh_shape_view_tile(self);
    FhObject *shape = fh_edit_add_tile_shape(fh_editor_history(self->editor), tile->tileset,
                                             tile->id, points, count);
    self->shape = 0;
    self->point = FH_NO_INDEX;
    while (fh_shape_view_shape(self, self->shape) != shape)
        self->shape++;
}

static void finish_draft(FhShapeView *self)
{
    if (self->draft->len >= 3)
        add_shape(self, (const FhPoint *)self->draft->data, self->draft->len);
    g_array_set_size(self->draft, 0);
}

/* A click on a point that it has already ends it. */
static void extend_draft(FhShapeView *self, FhPoint at)
{
    FhPoint place = fh_shape_view_place(self, at);
    for (guint i = 0; i < self->draft->len; i++) {
        FhPoint point = g_array_index(self->draft, FhPoint, i);
        if (fh_point_distance(point, place) == 0 ||
            fh_point_distance(fh_affine_apply(fh_shape_view_to_widget(self), point), at) <=
                EDGE_REACH) {
            finish_draft(self);
            return;
        }
    }
    g_array_append_val(self->draft, place);
}

void fh_shape_view_remove_shape(FhShapeView *self)
{
    FhObject *shape = fh_shape_view_shape(self, MAX(self->shape, 0));
    if (shape)
        fh_edit_remove_tile_shape(fh_editor_history(self->editor), shape);
    self->shape = self->point = FH_NO_INDEX;
}

static void remove_selected(FhShapeView *self)
{
    FhObject *shape = fh_shape_view_shape(self, self->shape);
    if (!shape)
        return;
    FhHistory *history = fh_panel_begin(self->editor, _("Change a tile’s shape"));
    if (self->point == FH_NO_INDEX || !fh_edit_remove_corner(history, shape, self->point))
        fh_shape_view_remove_shape(self);
    fh_history_commit(history);
    self->point = FH_NO_INDEX;
}

static void shift(FhHistory *history, FhObject *shape, FhPoint by)
{
    fh_edit_object_position(history, shape, fh_point_plus((FhPoint){shape->x, shape->y}, by));
}

static void apply_drag(FhShapeView *self, FhPoint at, gboolean keep_box)
{
    FhHistory *history = fh_editor_history(self->editor);
    fh_history_rewind(history);
    FhPoint from = fh_shape_view_place(self, self->pressed), to = fh_shape_view_place(self, at);
    FhObject *shape = fh_shape_view_shape(self, self->shape);
    if (self->drag == FH_DRAG_POINT)
        fh_edit_move_corner(history, shape, self->point, to, keep_box);
    else if (self->drag == FH_DRAG_NEW_POINT)
        fh_edit_insert_corner(history, shape, self->point, to);
    else if (self->drag == FH_DRAG_SHAPE)
        shift(history, shape, fh_point_minus(to, from));
    else if (from.x != to.x && from.y != to.y)
        add_shape(self, (FhPoint[]){from, {to.x, from.y}, to, {from.x, to.y}}, 4);
}

static void on_drag_begin(FhShapeView *self, double x, double y, GtkGestureSingle *gesture)
{
    if (!fh_shape_view_tile(self) || self->drag)
        return;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
    gboolean removing = gtk_gesture_single_get_current_button(gesture) == GDK_BUTTON_SECONDARY;
    self->pressed = self->pointer = (FhPoint){x, y};
    self->moved = FALSE;
    if (self->draft->len) {
        if (removing)
            finish_draft(self);
        else
            extend_draft(self, self->pressed);
        return;
    }
    FhShapeDrag drag = find(self, self->pressed, &self->shape, &self->point);
    if (removing) {
        if (drag != FH_DRAG_NEW_POINT)
            remove_selected(self);
        return;
    }
    fh_panel_begin(self->editor, _("Change a tile’s shape"));
    self->drag = drag;
    if (drag == FH_DRAG_NEW_POINT)
        apply_drag(self, self->pressed, FALSE);
}

static void on_drag_update(FhShapeView *self, double dx, double dy, GtkEventController *gesture)
{
    self->moved |= hypot(dx, dy) >= DRAG_THRESHOLD;
    if (self->drag && self->moved)
        apply_drag(self, fh_point_plus(self->pressed, (FhPoint){dx, dy}),
                   gtk_event_controller_get_current_event_state(gesture) & GDK_SHIFT_MASK);
}

void fh_shape_view_finish_drag(FhShapeView *self)
{
    if (!self->drag)
        return;
    self->drag = FH_DRAG_NOTHING;
    fh_history_commit(fh_editor_history(self->editor));
}

static void on_drag_end(FhShapeView *self)
{
    if (self->drag == FH_DRAG_NEW_SHAPE && !self->moved)
        extend_draft(self, self->pressed);
    fh_shape_view_finish_drag(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_motion(FhShapeView *self, double x, double y)
{
    static const char *const cursors[] = {[FH_DRAG_POINT] = "pointer",
                                          [FH_DRAG_NEW_POINT] = "copy",
                                          [FH_DRAG_SHAPE] = "move",
                                          [FH_DRAG_NEW_SHAPE] = "crosshair"};
    int shape, corner;
    self->pointer = (FhPoint){x, y};
    if (self->draft->len)
        gtk_widget_queue_draw(GTK_WIDGET(self));
    else if (!self->drag && fh_shape_view_tile(self))
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                        cursors[find(self, self->pointer, &shape, &corner)]);
}

/* Each shape, then each of its corners. */
static void select_next(FhShapeView *self)
{
    const FhObject *shape = fh_shape_view_shape(self, self->shape);
    g_autoptr(GArray) corners = shape ? fh_shape_corners(shape) : NULL;
    if (corners && ++self->point < (int)corners->len)
        return;
    self->shape = fh_shape_view_shape(self, self->shape + 1) ? self->shape + 1 : 0;
    self->point = FH_NO_INDEX;
}

static gboolean edit_by_key(FhShapeView *self, guint key, gboolean keep_box)
{
    FhObject *shape = fh_shape_view_shape(self, self->shape);
    FhPoint by = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                  (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    if (!shape || (by.x == 0 && by.y == 0 && key != GDK_KEY_Insert))
        return FALSE;
    g_autoptr(GArray) corners = fh_shape_corners(shape);
    const FhPoint *points = (const FhPoint *)corners->data;
    guint corner = (guint)self->point;
    FhHistory *history = fh_panel_begin(self->editor, _("Change a tile’s shape"));
    if (corner >= corners->len)
        shift(history, shape, by);
    else if (key != GDK_KEY_Insert)
        fh_edit_move_corner(history, shape, corner, fh_point_plus(points[corner], by), keep_box);
    else if (fh_shape_takes_corners(shape))
        fh_edit_insert_corner(
            history, shape, ++self->point,
            fh_point_between(points[corner], points[(corner + 1) % corners->len], 0.5));
    fh_history_commit(history);
    return TRUE;
}

static gboolean on_key(FhShapeView *self, guint key, guint code, GdkModifierType modifiers)
{
    gboolean deleting = key == GDK_KEY_Delete || key == GDK_KEY_BackSpace;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (self->drag && key == GDK_KEY_Escape) {
        self->drag = FH_DRAG_NOTHING;
        fh_history_cancel(fh_editor_history(self->editor));
    } else if (self->drag || !fh_shape_view_tile(self)) {
        return self->drag != FH_DRAG_NOTHING;
    } else if (self->draft->len && (deleting || key == GDK_KEY_Escape)) {
        g_array_set_size(self->draft, deleting ? self->draft->len - 1 : 0);
    } else if (key == GDK_KEY_Return) {
        finish_draft(self);
    } else if (deleting) {
        remove_selected(self);
    } else if (key == GDK_KEY_space) {
        select_next(self);
    } else {
        return edit_by_key(self, key, modifiers & GDK_SHIFT_MASK);
    }
    return TRUE;
}

void fh_shape_view_add_controllers(FhShapeView *self)
{
    gpointer drag = fh_panel_control(self, gtk_gesture_drag_new(), "drag-begin",
                                     G_CALLBACK(on_drag_begin), self);
    gtk_gesture_single_set_button(drag, 0);
    fh_panel_listen(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    fh_panel_listen(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    fh_panel_control(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion),
                     self);
    fh_panel_control(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key), self);
}
