/* The tile grid's pointer and keys. */
#include "fh-grid.h"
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

static void pick(FhTileGrid *self)
{
    FhRect cells = fh_rect_between(self->anchor, self->cursor);
    if (fh_tile_grid_tile(self, cells.x, cells.y))
        g_signal_emit_by_name(self, "picked", &cells);
}

static void activate(FhTileGrid *self, const FhTile *tile)
{
    if (tile)
        g_signal_emit_by_name(self, "activated", tile->id);
}

static void on_drag_begin(FhTileGrid *self, double x, double y, GtkGesture *gesture)
{
    FhCell cell = fh_tile_grid_cell_at(self, (FhPoint){x, y});
    self->dragging = fh_tile_grid_tile(self, cell.x, cell.y) != NULL;
    if (self->dragging)
        move_cursor(self, cell, modifiers_of(gesture) & GDK_SHIFT_MASK);
}

static void on_drag_update(FhTileGrid *self, double dx, double dy, GtkGestureDrag *gesture)
{
    FhPoint start;
    if (!self->dragging || !gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y))
        return;
    move_cursor(self, fh_tile_grid_cell_at(self, (FhPoint){start.x + dx, start.y + dy}), TRUE);
    if (!gtk_widget_contains(GTK_WIDGET(self), start.x + dx, start.y + dy))
        fh_tile_grid_scroll_to(self, self->cursor);
}

static void on_drag_end(FhTileGrid *self)
{
    if (!self->dragging)
        return;
    self->dragging = FALSE;
    pick(self);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_released(FhTileGrid *self, int clicks, double x, double y)
{
    if (clicks == 2)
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
    fh_tile_grid_zoom(self, self->zoom * pow(2, -dy / (clicks ? 3 : 100)), self->pointer);
    return TRUE;
}

static gboolean on_zoom_key(FhTileGrid *self, guint key)
{
    double zoom = key == GDK_KEY_plus || key == GDK_KEY_equal ? self->zoom * G_SQRT2
                  : key == GDK_KEY_minus                      ? self->zoom / G_SQRT2
                  : key == GDK_KEY_0                          ? 1
                                                              : 0;
    if (zoom > 0)
        fh_tile_grid_zoom(self, zoom, (FhPoint){0, 0});
    return zoom > 0;
}

static gboolean on_key(FhTileGrid *self, guint key, guint code, GdkModifierType modifiers)
{
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return (modifiers & GDK_CONTROL_MASK) && on_zoom_key(self, key);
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
    pick(self);
    return TRUE;
}

static gboolean on_tooltip(FhTileGrid *self, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
    const FhTile *tile = by_key ? fh_tile_grid_tile(self, self->cursor.x, self->cursor.y)
                                : fh_tile_grid_tile_at(self, (FhPoint){x, y}, NULL);
    if (!tile || self->dragging)
        return FALSE;
    const char *class = fh_node_class(tile->node);
    g_autofree char *text = *class ? g_strdup_printf(_("Tile %u: %s"), tile->id, class)
                                   : g_strdup_printf(_("Tile %u"), tile->id);
    gtk_tooltip_set_text(tooltip, text);
    return TRUE;
}

static gpointer add(FhTileGrid *self, gpointer controller, const char *signal, GCallback handler)
{
    g_signal_connect_swapped(controller, signal, handler, self);
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

void fh_tile_grid_add_controllers(FhTileGrid *self)
{
    gpointer drag = add(self, gtk_gesture_drag_new(), "drag-begin", G_CALLBACK(on_drag_begin));
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gpointer motion = add(self, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion));
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    add(self, gtk_gesture_click_new(), "released", G_CALLBACK(on_released));
    add(self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL), "scroll",
        G_CALLBACK(on_scroll));
    add(self, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key));
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
    g_signal_connect(self, "query-tooltip", G_CALLBACK(on_tooltip), NULL);
}
