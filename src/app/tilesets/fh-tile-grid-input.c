/* The tile grid's pointer and keys. */
#include "fh-grid.h"
#include "fh-panel-parts.h"
#include "fh-tile-grid-private.h"

#include <glib/gi18n.h>
#include <math.h>

static GdkModifierType modifiers_of(gpointer controller)
{
    return gtk_event_controller_get_current_event_state(controller);
}

static void move_cursor(FhTileGrid *self, FhCell cell, gboolean extend)
{
    self->cursor =
        (FhCell){CLAMP(cell.x, 0, self->columns - 1), CLAMP(cell.y, 0, MAX(self->rows - 1, 0))};
    if (!extend)
        self->anchor = self->cursor;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void pick(FhTileGrid *self, gboolean adding)
{
    fh_tile_grid_pick(self, fh_rect_between(self->anchor, self->cursor), adding);
}

static void activate(FhTileGrid *self, const FhTile *tile)
{
    if (tile && !self->brush)
        g_signal_emit_by_name(self, "activated");
}

static void on_drag_update(FhTileGrid *self, double dx, double dy, GtkGestureDrag *gesture)
{
    FhPoint start;
    if (!gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y))
        return;
    FhPoint point = {start.x + dx, start.y + dy};
    if (self->painting)
        fh_tile_grid_continue_stroke(self, point, modifiers_of(gesture) & GDK_CONTROL_MASK);
    if (!self->dragging)
        return;
    move_cursor(self, fh_tile_grid_cell_at(self, point), TRUE);
    if (!gtk_widget_contains(GTK_WIDGET(self), point.x, point.y))
        fh_tile_grid_scroll_to(self, self->cursor);
}

static void on_drag_begin(FhTileGrid *self, double x, double y, GtkGestureSingle *gesture)
{
    guint button = gtk_gesture_single_get_current_button(gesture);
    FhCell cell = fh_tile_grid_cell_at(self, (FhPoint){x, y});
    if (self->brush || gtk_widget_get_focus_on_click(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    if (self->brush && button != GDK_BUTTON_MIDDLE) {
        move_cursor(self, cell, FALSE);
        fh_tile_grid_begin_stroke(self, (FhPoint){x, y}, button == GDK_BUTTON_SECONDARY);
        on_drag_update(self, 0, 0, GTK_GESTURE_DRAG(gesture));
        return;
    }
    self->dragging = button == GDK_BUTTON_PRIMARY && fh_tile_grid_tile(self, cell.x, cell.y);
    self->adding = (modifiers_of(gesture) & GDK_CONTROL_MASK) != 0;
    if (self->dragging)
        move_cursor(self, cell, modifiers_of(gesture) & GDK_SHIFT_MASK);
}

static void on_drag_end(FhTileGrid *self)
{
    fh_tile_grid_end_stroke(self);
    if (!self->dragging)
        return;
    self->dragging = FALSE;
    pick(self, self->adding);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_released(FhTileGrid *self, int clicks, double x, double y)
{
    if (clicks == 2 && !self->adding)
        activate(self, fh_tile_grid_tile_at(self, (FhPoint){x, y}, NULL));
}

static void on_motion(FhTileGrid *self, double x, double y)
{
    FhCell before = fh_tile_grid_cell_at(self, self->pointer);
    self->pointer = (FhPoint){x, y};
    if (!self->hovering || !fh_cell_equal(before, fh_tile_grid_cell_at(self, self->pointer)))
        gtk_widget_queue_draw(GTK_WIDGET(self));
    self->hovering = TRUE;
}

static void on_leave(FhTileGrid *self)
{
    self->hovering = FALSE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_scroll(FhTileGrid *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
    if (!(modifiers_of(wheel) & GDK_CONTROL_MASK))
        return FALSE;
    gboolean clicks = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL;
    fh_tile_grid_zoom_by(self, pow(2, -dy / (clicks ? 3 : 100)), self->pointer);
    return TRUE;
}

static gboolean on_control_key(FhTileGrid *self, guint key)
{
    if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_minus)
        fh_tile_grid_zoom_by(self, key == GDK_KEY_minus ? 1 / G_SQRT2 : G_SQRT2, (FhPoint){0, 0});
    else if (key == GDK_KEY_0)
        fh_tile_grid_zoom_by(self, 0, (FhPoint){0, 0});
    else if (key == GDK_KEY_a)
        fh_tile_grid_pick(self, (FhRect){0, 0, self->columns, self->rows}, FALSE);
    else
        return FALSE;
    return TRUE;
}

static gboolean on_key(FhTileGrid *self, guint key, guint code, GdkModifierType modifiers)
{
    if (self->dragging && key == GDK_KEY_Escape) {
        self->dragging = FALSE;
        gtk_widget_queue_draw(GTK_WIDGET(self));
        return TRUE;
    }
    if (!self->painting && (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return (modifiers & GDK_CONTROL_MASK) && on_control_key(self, key);
    if (self->brush && fh_tile_grid_brush_key(self, key))
        return TRUE;
    FhCell to = self->cursor;
    int page = fh_tile_grid_visible_cells(self).height;
    switch (key) {
    case GDK_KEY_Left:
    case GDK_KEY_Right:
        to.x += key == GDK_KEY_Left ? -1 : 1;
        break;
    case GDK_KEY_Up:
    case GDK_KEY_Down:
        to.y += key == GDK_KEY_Up ? -1 : 1;
        break;
    case GDK_KEY_Page_Up:
    case GDK_KEY_Page_Down:
        to.y += key == GDK_KEY_Page_Up ? -page : page;
        break;
    case GDK_KEY_Home:
    case GDK_KEY_End:
        to.x = key == GDK_KEY_Home ? 0 : self->columns;
        break;
    case GDK_KEY_space:
        break;
    case GDK_KEY_Return:
        activate(self, fh_tile_grid_tile(self, to.x, to.y));
        return TRUE;
    default:
        return FALSE;
    }
    move_cursor(self, to, modifiers & GDK_SHIFT_MASK);
    fh_tile_grid_scroll_to(self, self->cursor);
    if (!self->brush)
        pick(self, FALSE);
    return TRUE;
}

static gboolean on_tooltip(FhTileGrid *self, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
    const FhTile *tile = by_key ? fh_tile_grid_tile(self, self->cursor.x, self->cursor.y)
                                : fh_tile_grid_tile_at(self, (FhPoint){x, y}, NULL);
    if (!tile || self->dragging || self->painting)
        return FALSE;
    const char *class = fh_node_class(tile->node);
    g_autofree char *text = *class ? g_strdup_printf(_("Tile %u: %s"), tile->id, class)
                                   : g_strdup_printf(_("Tile %u"), tile->id);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

void fh_tile_grid_add_controllers(FhTileGrid *self)
{
    gpointer drag = fh_panel_control(self, gtk_gesture_drag_new(), "drag-begin",
                                     G_CALLBACK(on_drag_begin), self);
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gpointer motion = fh_panel_control(self, gtk_event_controller_motion_new(), "motion",
                                       G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    fh_panel_control(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_released), self);
    fh_panel_control(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL),
                     "scroll", G_CALLBACK(on_scroll), self);
    fh_panel_control(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_tooltip), NULL);
}
