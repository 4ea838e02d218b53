#include "fh-tile-grid-private.h"

#include "fh-panel-parts.h"
#include "fh-tileset-edits.h"

#include <glib/gi18n.h>
#include <math.h>

enum {

    LARGEST_FITTED_CELL = 64,
    COLLECTION_CELL = 52,
    SMALLEST_CELL = 6,
    LARGEST_CELL = 256,
};

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY
};

G_DEFINE_FINAL_TYPE_WITH_CODE(FhTileGrid, fh_tile_grid, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

FhTileset *fh_tile_grid_tileset(FhTileGrid *self)
{
    gboolean present = self->tileset && fh_tileset_use(fh_editor_map(self->editor), self->tileset);
    return present ? self->tileset : NULL;
}

const FhTile *fh_tile_grid_tile(FhTileGrid *self, int column, int row)
{
    const FhTileset *tileset = fh_tile_grid_tileset(self);
    if (!tileset || !fh_rect_contains((FhRect){0, 0, self->columns, self->rows}, column, row))
        return NULL;
    guint index = (guint)(row * self->columns + column);
    return index < tileset->tile_count ? &tileset->tiles[index] : NULL;
}

FhPoint fh_tile_grid_origin(FhTileGrid *self)
{
    int spare = gtk_widget_get_width(GTK_WIDGET(self)) - self->columns * self->cell_width;
    int indent = MAX(spare, 0) / 2;
    return (FhPoint){indent - round(gtk_adjustment_get_value(self->adjustments[0])),
                     -round(gtk_adjustment_get_value(self->adjustments[1]))};
}

static FhPoint in_cells(FhTileGrid *self, FhPoint point)
{
    FhPoint origin = fh_tile_grid_origin(self);
    return (FhPoint){(point.x - origin.x) / self->cell_width,
                     (point.y - origin.y) / self->cell_height};
}

FhCell fh_tile_grid_cell_at(FhTileGrid *self, FhPoint point)
{
    FhPoint place = in_cells(self, point);
    return (FhCell){fh_floor_to_int(place.x), fh_floor_to_int(place.y)};
}

const FhTile *fh_tile_grid_tile_at(FhTileGrid *self, FhPoint point, FhPoint *within)
{
    FhCell cell = fh_tile_grid_cell_at(self, point);
    FhPoint place = in_cells(self, point);
    if (within)
        *within = (FhPoint){place.x - cell.x, place.y - cell.y};
    return fh_tile_grid_tile(self, cell.x, cell.y);
}

FhRect fh_tile_grid_visible_cells(FhTileGrid *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    FhCell first = fh_tile_grid_cell_at(self, (FhPoint){0, 0});
    FhCell last = fh_tile_grid_cell_at(
        self, (FhPoint){gtk_widget_get_width(widget) - 1, gtk_widget_get_height(widget) - 1});
    return fh_rect_intersect((FhRect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1},
                             (FhRect){0, 0, self->columns, self->rows});
}

void fh_tile_grid_scroll_to(FhTileGrid *self, FhCell cell)
{
    gtk_adjustment_clamp_page(self->adjustments[0], cell.x * self->cell_width,
                              (cell.x + 1) * self->cell_width);
    gtk_adjustment_clamp_page(self->adjustments[1], cell.y * self->cell_height,
                              (cell.y + 1) * self->cell_height);
}

static void choose_cells(FhTileGrid *self, const FhTileset *tileset, int width)
{
    if (!tileset->sheet) {
        int side = CLAMP((int)(COLLECTION_CELL * self->zoom), SMALLEST_CELL, LARGEST_CELL);
        self->columns = MAX(width / side, 1);
        self->cell_width = self->cell_height = MAX(width / self->columns, SMALLEST_CELL);
        return;
    }
    self->columns = MAX(tileset->columns, 1);
    int tile_width = MAX(tileset->tile_width, 1);
    int fitted = CLAMP(width / self->columns, self->smallest_fit, LARGEST_FITTED_CELL);
    int side = CLAMP((int)(fitted * self->zoom), SMALLEST_CELL, LARGEST_CELL);
    /* A whole multiple keeps pixels even, and is worth a little unused width. */
    if (side % tile_width <= side / 8)
        side -= side % tile_width;
    self->cell_width = side;
    self->cell_height = CLAMP(side * tileset->tile_height / tile_width, 1, 4 * LARGEST_CELL);
}

static void configure(GtkAdjustment *adjustment, double size, double page, double step)
{
    gtk_adjustment_configure(adjustment, gtk_adjustment_get_value(adjustment), 0, MAX(size, page),
                             step, page * 0.9, page);
}

static void lay_out(FhTileGrid *self, int width, int height)
{
    const FhTileset *tileset = fh_tile_grid_tileset(self);
    self->rows = 0;
    if (tileset) {
        choose_cells(self, tileset, width);
        self->rows = ((int)tileset->tile_count + self->columns - 1) / self->columns;
    }
    configure(self->adjustments[0], self->columns * self->cell_width, width, self->cell_width);
    configure(self->adjustments[1], self->rows * self->cell_height, height, self->cell_height);
    fh_tile_grid_redraw(self);
}

static void lay_out_again(FhTileGrid *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    lay_out(self, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
}

void fh_tile_grid_zoom_by(FhTileGrid *self, double factor, FhPoint fixed)
{
    const FhTileset *tileset = fh_tile_grid_tileset(self);
    FhPoint place = in_cells(self, fixed);
    double index = floor(place.y) * self->columns + place.x;
    self->zoom = factor > 0 ? CLAMP(self->zoom * factor, 0.25, 8) : 1;
    lay_out_again(self);
    if (tileset && !tileset->sheet)
        place.y = index / self->columns;
    gtk_adjustment_set_value(self->adjustments[0], place.x * self->cell_width - fixed.x);
    gtk_adjustment_set_value(self->adjustments[1], place.y * self->cell_height - fixed.y);
}

void fh_tile_grid_set_tileset(FhTileGrid *self, FhTileset *tileset)
{
    if (self->tileset == tileset)
        return;
    self->tileset = tileset;
    self->anchor = self->cursor = (FhCell){0, 0};
    fh_tile_grid_mark(self, NULL, 0);
    lay_out_again(self);
    gtk_adjustment_set_value(self->adjustments[0], 0);
    gtk_adjustment_set_value(self->adjustments[1], 0);
}

void fh_tile_grid_set_decorator(FhTileGrid *self, FhTileDecorator decorator, gpointer data)
{
    self->decorator = decorator;
    self->decorator_data = data;
    fh_tile_grid_redraw(self);
}

void fh_tile_grid_redraw(FhTileGrid *self)
{
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_settled(FhTileGrid *self, guint kinds)
{
    if (kinds & (1 << FH_CHANGE_TILESET | 1 << FH_CHANGE_MAP))
        lay_out_again(self);
}

GtkWidget *fh_tile_grid_new(FhEditor *editor, int smallest_fit)
{
    FhTileGrid *self = g_object_new(FH_TYPE_TILE_GRID, NULL);
    self->editor = g_object_ref(editor);
    self->smallest_fit = smallest_fit;
    fh_panel_listen(editor, "settled", G_CALLBACK(on_settled), self);
    fh_panel_listen(editor, "finish-typing", G_CALLBACK(fh_tile_grid_end_stroke), self);
    g_signal_connect(self, "unmap", G_CALLBACK(fh_tile_grid_end_stroke), NULL);
    return GTK_WIDGET(self);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    FhTileGrid *self = FH_TILE_GRID(widget);
    lay_out(self, width, height);
    if (self->wants_reveal)
        fh_tile_grid_reveal_marked(self);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id > PROP_VADJUSTMENT)
        return;
    GtkAdjustment **slot = &FH_TILE_GRID(object)->adjustments[id - PROP_HADJUSTMENT];
    GtkAdjustment *given = g_value_get_object(value);
    if (*slot)
        g_signal_handlers_disconnect_by_data(*slot, object);
    g_clear_object(slot);
    *slot = g_object_ref_sink(given ? given : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(*slot, "value-changed", G_CALLBACK(gtk_widget_queue_draw), object,
                            G_CONNECT_SWAPPED);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id > PROP_VADJUSTMENT)
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
    else
        g_value_set_object(value, FH_TILE_GRID(object)->adjustments[id - PROP_HADJUSTMENT]);
}

static void finalize(GObject *object)
{
    FhTileGrid *self = FH_TILE_GRID(object);
    g_clear_object(&self->adjustments[0]);
    g_clear_object(&self->adjustments[1]);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    g_clear_object(&self->editor);
    g_hash_table_unref(self->marked);
    g_array_unref(self->marked_order);
    G_OBJECT_CLASS(fh_tile_grid_parent_class)->finalize(object);
}

static void fh_tile_grid_class_init(FhTileGridClass *class)
{
    GObjectClass *object = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    object->set_property = set_property;
    object->get_property = get_property;
    object->finalize = finalize;
    widget->size_allocate = size_allocate;
    widget->snapshot = fh_tile_grid_snapshot;
    g_object_class_override_property(object, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object, PROP_VSCROLL_POLICY, "vscroll-policy");
    gtk_widget_class_set_css_name(widget, "tilegrid");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_GRID);
    g_signal_new("picked", FH_TYPE_TILE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("activated", FH_TYPE_TILE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void fh_tile_grid_init(FhTileGrid *self)
{
    self->zoom = 1;
    self->columns = self->cell_width = self->cell_height = 1;
    self->marked = g_hash_table_new(NULL, NULL);
    self->marked_order = g_array_new(FALSE, FALSE, sizeof(guint32));
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Tile Palette"), -1);
    fh_tile_grid_add_controllers(self);
}
