/* Painting on the tile grid: strokes without gaps, each one step of the history. */
#include "fh-panel-parts.h"
#include "fh-plane.h"
#include "fh-tile-grid-private.h"

void fh_tile_grid_set_brush(FhTileGrid *self, const char *label, FhTileBrush brush, gpointer data)
{
    self->brush = brush;
    self->brush_label = label;
    self->brush_data = data;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), brush ? "crosshair" : NULL);
}

void fh_tile_grid_begin_stroke(FhTileGrid *self, FhPoint point, gboolean erasing)
{
    fh_tile_grid_end_stroke(self);
    fh_panel_begin(self->editor, self->brush_label);
    self->painting = TRUE;
    self->erasing = erasing;
    self->painted = point;
}

void fh_tile_grid_continue_stroke(FhTileGrid *self, FhPoint point, gboolean whole)
{
    double pace = MAX(MIN(self->cell_width, self->cell_height) / 6.0, 1);
    int steps = 1 + (int)(fh_point_distance(self->painted, point) / pace);
    for (int step = 1; self->brush && step <= steps; step++) {
        FhPoint at = fh_point_between(self->painted, point, (double)step / steps);
        FhDab dab = {.whole = whole, .erasing = self->erasing};
        dab.tile = fh_tile_grid_tile_at(self, at, &dab.within);
        if (dab.tile && gtk_widget_contains(GTK_WIDGET(self), at.x, at.y))
            self->brush(&dab, self->brush_data);
    }
    self->painted = point;
}

void fh_tile_grid_end_stroke(FhTileGrid *self)
{
    if (!self->painting)
        return;
    self->painting = FALSE;
    fh_history_commit(fh_editor_history(self->editor));
}

gboolean fh_tile_grid_brush_key(FhTileGrid *self, guint key)
{
    if (self->painting) {
        if (key == GDK_KEY_Escape) {
            self->painting = FALSE;
            fh_history_cancel(fh_editor_history(self->editor));
        }
        return TRUE;
    }
    int digit = g_unichar_digit_value(gdk_keyval_to_unicode(key));
    FhDab dab = {fh_tile_grid_tile(self, self->cursor.x, self->cursor.y),
                 .whole = key == GDK_KEY_space || key == GDK_KEY_Delete || digit == 5,
                 .erasing = key == GDK_KEY_Delete};
    if (!dab.tile || (!dab.whole && digit < 1))
        return FALSE;
    int column = (digit - 1) % 3, row = 2 - (digit - 1) / 3;
    dab.within = (FhPoint){column / 2.0, row / 2.0};
    FhHistory *history = fh_panel_begin(self->editor, self->brush_label);
    self->brush(&dab, self->brush_data);
    fh_history_commit(history);
    return TRUE;
}

void fh_tile_grid_release(FhTileGrid *self, gpointer data)
{
    if (self->decorator_data != data)
        return;
    fh_tile_grid_set_brush(self, NULL, NULL, NULL);
    fh_tile_grid_set_decorator(self, NULL, NULL);
}
