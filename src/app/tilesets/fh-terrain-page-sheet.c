/* The terrain page's work on the sheet: painting corners and edges, and the usual layouts. */
#include "fh-terrain-marks.h"
#include "fh-terrain-page-private.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>

enum {
    DIAGRAM_CELL = 6
};

static const FhColor layout_color = 0xff3584e4;

static void paint(const FhDab *dab, gpointer data)
{
    FhTerrainPage *self = data;
    const FhWangSet *set = fh_terrain_page_set(self);
    if (!set)
        return;
    gboolean erasing = dab->erasing || gtk_toggle_button_get_active(self->erasing);
    int pointed = fh_wang_place_at(set->type, dab->tile, dab->within);
    FhWangId before = fh_wang_set_id(set, dab->tile->id), id = before;
    for (int place = 0; place < FH_WANG_PLACES; place++)
        if (fh_wang_type_uses(set->type, place) && (dab->whole || place == pointed))
            id.at[place] = erasing ? 0 : (guint8)self->color;
    if (memcmp(&id, &before, sizeof id) != 0)
        fh_edit_wang_id(fh_job_history(self), set->node, dab->tile->id, id);
}

static void preview_layout(FhTerrainPage *self, cairo_t *cr, const FhTile *tile, FhBounds box)
{
    const FhWangLayout *layout = self->hovered;
    int columns = MAX(tile->tileset->columns, 1);
    int x = (int)tile->id % columns - self->marked.x, y = (int)tile->id / columns - self->marked.y;
    if (!fh_rect_contains((FhRect){0, 0, layout->columns, layout->rows}, x, y))
        return;
    fh_wang_mask_path(cr, layout->type, layout->masks[y * layout->columns + x], box);
    fh_cairo_set_color(cr, layout_color, 0.7);
    cairo_fill(cr);
}

static void decorate(cairo_t *cr, const FhTile *tile, FhBounds box, gpointer data)
{
    FhTerrainPage *self = data;
    const FhWangSet *set = fh_terrain_page_set(self);
    if (self->hovered)
        preview_layout(self, cr, tile, box);
    else if (set)
        fh_draw_wang_id(cr, set, tile, box);
}

static const FhWangLayout *layout_of(gpointer button)
{
    return g_object_get_data(button, "layout");
}

/* One tile stands for the block of which it is the top left. */
static gboolean fits(FhTerrainPage *self, const FhWangLayout *layout)
{
    FhRect cells = self->marked;
    gboolean sized = cells.width * cells.height == 1 ||
                     (cells.width == layout->columns && cells.height == layout->rows);
    return sized && fh_tile_grid_tileset(fh_job_grid(self))->sheet &&
           fh_tile_grid_tile(fh_job_grid(self), cells.x + layout->columns - 1,
                             cells.y + layout->rows - 1);
}

void fh_terrain_page_take_sheet(FhTerrainPage *self)
{
    FhTileGrid *grid = fh_job_grid(self);
    gboolean selecting =
        gtk_toggle_button_get_active(self->selecting) || !fh_terrain_page_set(self);
    fh_tile_grid_set_brush(grid, _("Mark terrain"), selecting ? NULL : paint, self);
    fh_tile_grid_set_decorator(grid, decorate, self);
    self->marked = fh_tile_grid_marked_cells(grid);
    for (GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->layouts)); button;
         button = gtk_widget_get_next_sibling(button))
        gtk_widget_set_sensitive(button, fits(self, layout_of(button)));
}

static void on_leave(FhTerrainPage *self)
{
    self->hovered = NULL;
    fh_tile_grid_redraw(fh_job_grid(self));
}

static void on_enter(FhTerrainPage *self, double x, double y, GtkEventController *motion)
{
    self->hovered = layout_of(gtk_event_controller_get_widget(motion));
    fh_tile_grid_redraw(fh_job_grid(self));
}

static void on_layout(FhTerrainPage *self, GtkWidget *button)
{
    const FhTile *first = fh_tile_grid_tile(fh_job_grid(self), self->marked.x, self->marked.y);
    g_autoptr(GPtrArray) sets = fh_tileset_wang_sets(first->tileset);
    g_autofree char *name = fh_terrain_page_new_name(sets->len);
    on_leave(self);
    fh_terrain_page_adopt(self, fh_edit_add_wang_layout(fh_job_history(self), first->tileset, name,
                                                        layout_of(button), first->id));
}

static void draw_layout(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const FhWangLayout *layout = data;
    fh_cairo_set_color(cr, 0xff808080, 0.2);
    cairo_paint(cr);
    for (int i = 0; i < layout->columns * layout->rows; i++) {
        int x = i % layout->columns * DIAGRAM_CELL, y = i / layout->columns * DIAGRAM_CELL;
        fh_wang_mask_path(cr, layout->type, layout->masks[i],
                          (FhBounds){x, y, x + DIAGRAM_CELL, y + DIAGRAM_CELL});
    }
    fh_cairo_set_color(cr, layout_color, 1);
    cairo_fill(cr);
}

void fh_terrain_page_add_layouts(FhTerrainPage *self)
{
    for (const FhWangLayout *layout = fh_wang_layouts(); layout->id; layout++) {
        GtkWidget *diagram =
            fh_swatch_new(layout->columns * DIAGRAM_CELL, layout->rows * DIAGRAM_CELL, draw_layout,
                          (gpointer)layout);
        GtkWidget *face = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
        g_autofree char *size = g_strdup_printf("%d × %d", layout->columns, layout->rows);
        gtk_widget_set_vexpand(diagram, TRUE);
        gtk_box_append(GTK_BOX(face), diagram);
        gtk_box_append(GTK_BOX(face), g_object_new(GTK_TYPE_LABEL, "label", size, "css-classes",
                                                   (const char *[]){"caption", NULL}, NULL));
        GtkWidget *button = fh_dress_button(gtk_button_new(), face, _(layout->title));
        gtk_widget_set_hexpand(button, TRUE);
        g_object_set_data(G_OBJECT(button), "layout", (gpointer)layout);
        fh_panel_listen(button, "clicked", G_CALLBACK(on_layout), self);
        gpointer motion = fh_panel_control(button, gtk_event_controller_motion_new(), "enter",
                                           G_CALLBACK(on_enter), self);
        fh_panel_listen(motion, "leave", G_CALLBACK(on_leave), self);
        gtk_box_append(self->layouts, button);
    }
}
