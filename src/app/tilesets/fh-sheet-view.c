#include "fh-sheet-view.h"

#include "fh-renderer.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    BORDER = 12,
    SMALLEST_CELL = 16,
    LARGEST_SCALE = 8,
};

struct _FhSheetView {
    GtkGrid parent;
    GtkWidget *area, *bars[2];
    GtkAdjustment *adjustments[2];
    FhImage *image;
    FhSheet sheet;
    double scale;
};

G_DEFINE_FINAL_TYPE(FhSheetView, fh_sheet_view, GTK_TYPE_GRID)

FhRect fh_sheet_cells(const FhSheet *sheet, const FhImage *image)
{
    FhTileset spaced = {.margin = sheet->margin, .spacing = sheet->spacing};
    return (FhRect){0, 0, fh_tileset_fit(&spaced, image->width, sheet->tile_width),
                    fh_tileset_fit(&spaced, image->height, sheet->tile_height)};
}

static void lay_out(FhSheetView *self)
{
    if (!self->image)
        return;
    double room[] = {gtk_widget_get_width(self->area), gtk_widget_get_height(self->area)};
    int size[] = {self->image->width, self->image->height};
    double fit = MIN((room[0] - 2 * BORDER) / size[0], (room[1] - 2 * BORDER) / size[1]);
    double legible = (double)SMALLEST_CELL / MIN(self->sheet.tile_width, self->sheet.tile_height);
    double scale = MIN(MAX(fit, legible), LARGEST_SCALE);
    self->scale = scale > 1 ? floor(scale) : scale;
    for (int i = 0; i < 2; i++) {
        double extent = floor(size[i] * self->scale) + 2 * BORDER;
        gtk_adjustment_configure(self->adjustments[i],
                                 gtk_adjustment_get_value(self->adjustments[i]), 0,
                                 MAX(extent, room[i]), 40, room[i], room[i]);
        gtk_widget_set_opacity(self->bars[i], extent > room[i]);
    }
    gtk_widget_queue_draw(self->area);
}

static double start_of(FhSheetView *self, int axis, int pixels)
{
    double spare = gtk_adjustment_get_upper(self->adjustments[axis]) - pixels * self->scale;
    return round(spare / 2 - gtk_adjustment_get_value(self->adjustments[axis]));
}

static FhPoint origin_of(FhSheetView *self)
{
    return (FhPoint){start_of(self, 0, self->image->width), start_of(self, 1, self->image->height)};
}

/* One strip for each column or row of tiles that is in view. */
static void add_strips(FhSheetView *self, cairo_t *cr, gboolean rows, double inset)
{
    const FhSheet *sheet = &self->sheet;
    FhRect cells = fh_sheet_cells(sheet, self->image);
    int counts[] = {cells.width, cells.height}, sizes[] = {sheet->tile_width, sheet->tile_height};
    double start = round(sheet->margin * self->scale) + inset;
    double length =
        round((counts[!rows] * (sizes[!rows] + sheet->spacing) - sheet->spacing) * self->scale);
    double low[2], high[2];
    cairo_clip_extents(cr, &low[0], &low[1], &high[0], &high[1]);
    for (int i = 0; counts[!rows] > 0 && i < counts[rows]; i++) {
        int pixel = sheet->margin + i * (sizes[rows] + sheet->spacing);
        double from = round(pixel * self->scale) + inset;
        double to = round((pixel + sizes[rows]) * self->scale) + inset;
        if (to >= low[rows] && from <= high[rows])
            cairo_rectangle(cr, rows ? start : from, rows ? from : start, rows ? length : to - from,
                            rows ? to - from : length);
    }
}

static void draw_image(FhSheetView *self, cairo_t *cr, double opacity)
{
    cairo_save(cr);
    cairo_scale(cr, self->scale, self->scale);
    cairo_set_source_surface(cr, fh_image_surface(self->image), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr),
                             self->scale < 1 ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(cr, opacity);
    cairo_restore(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    FhSheetView *self = data;
    if (!self->image)
        return;
    FhPoint origin = origin_of(self);
    cairo_translate(cr, origin.x, origin.y);
    fh_draw_chequers(
        cr, (FhBounds){0, 0, self->image->width * self->scale, self->image->height * self->scale});
    /* What is in no tile stays faint. */
    draw_image(self, cr, 0.3);
    cairo_save(cr);
    for (int rows = 0; rows < 2; rows++) {
        add_strips(self, cr, rows, 0);
        cairo_clip(cr);
    }
    draw_image(self, cr, 1);
    cairo_restore(cr);
    cairo_set_line_width(cr, 1);
    for (int pass = 0; pass < 2; pass++) {
        add_strips(self, cr, FALSE, 0.5 - pass);
        add_strips(self, cr, TRUE, 0.5 - pass);
        fh_cairo_set_color(cr, pass ? 0xc0000000 : 0x80ffffff, 1);
        cairo_stroke(cr);
    }
}

static gboolean on_scroll(FhSheetView *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
    double pace = gtk_event_controller_scroll_get_unit(wheel) == GDK_SCROLL_UNIT_WHEEL ? 40 : 1;
    double moves[] = {dx, dy};
    for (int i = 0; i < 2; i++)
        gtk_adjustment_set_value(self->adjustments[i],
                                 gtk_adjustment_get_value(self->adjustments[i]) + moves[i] * pace);
    return TRUE;
}

static void on_pressed(FhSheetView *self, int clicks, double x, double y)
{
    FhPoint origin = origin_of(self);
    int column = fh_floor_to_int((x - origin.x) / self->scale);
    int row = fh_floor_to_int((y - origin.y) / self->scale);
    if (fh_rect_contains((FhRect){0, 0, self->image->width, self->image->height}, column, row))
        g_signal_emit_by_name(self, "pixel-picked", column, row);
}

void fh_sheet_view_show(FhSheetView *self, FhImage *image, const FhSheet *sheet)
{
    g_autoptr(FhImage) before = self->image;
    self->image = fh_image_ref(image);
    self->sheet = *sheet;
    lay_out(self);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&FH_SHEET_VIEW(object)->image, fh_image_unref);
    G_OBJECT_CLASS(fh_sheet_view_parent_class)->finalize(object);
}

static void fh_sheet_view_class_init(FhSheetViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("pixel-picked", FH_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void fh_sheet_view_init(FhSheetView *self)
{
    self->area = g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    fh_set_accessible_name(self->area, _("The Image with Its Tile Grid"));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->area), draw, self, NULL);
    gtk_grid_attach(GTK_GRID(self), self->area, 0, 0, 1, 1);
    for (int i = 0; i < 2; i++) {
        self->adjustments[i] = gtk_adjustment_new(0, 0, 0, 0, 0, 0);
        self->bars[i] = gtk_scrollbar_new((GtkOrientation)i, self->adjustments[i]);
        gtk_grid_attach(GTK_GRID(self), self->bars[i], i, !i, 1, 1);
        fh_panel_listen(self->adjustments[i], "value-changed", G_CALLBACK(gtk_widget_queue_draw),
                        self->area);
    }
    fh_panel_listen(self->area, "resize", G_CALLBACK(lay_out), self);
    fh_panel_control(self->area, gtk_gesture_click_new(), "pressed", G_CALLBACK(on_pressed), self);
    fh_panel_control(self->area,
                     gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                     "scroll", G_CALLBACK(on_scroll), self);
}
