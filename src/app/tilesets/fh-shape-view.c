#include "fh-shape-view-private.h"

#include "fh-plane.h"
#include "fh-renderer.h"
#include "fh-shape-points.h"
#include "fh-tile-edits.h"
#include "fh-tile-parts.h"

#include <glib/gi18n.h>

enum {
    BORDER = 10,
    SMALLEST_RULED_PIXEL = 6,
};

static const FhColor shape_color = 0xff1c71d8, selected_color = 0xffff7800;

G_DEFINE_FINAL_TYPE(FhShapeView, fh_shape_view, GTK_TYPE_DRAWING_AREA)

const FhTile *fh_shape_view_tile(FhShapeView *self)
{
    const FhTile *tile = fh_tile_grid_first_marked(self->grid);
    return tile && !fh_rect_is_empty(tile->source) ? tile : NULL;
}

FhObject *fh_shape_view_shape(FhShapeView *self, int index)
{
    const FhTile *tile = fh_shape_view_tile(self);
    FH_FOR_OBJECTS (shape, tile ? fh_tile_shapes(tile) : NULL)
        if (index-- == 0)
            return shape;
    return NULL;
}

static FhBounds picture_box(FhShapeView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    return fh_fit_tile(fh_shape_view_tile(self),
                       (FhBounds){BORDER, BORDER, gtk_widget_get_width(widget) - BORDER,
                                  gtk_widget_get_height(widget) - BORDER});
}

FhAffine fh_shape_view_to_widget(FhShapeView *self)
{
    const FhTile *tile = fh_shape_view_tile(self);
    FhBounds box = picture_box(self);
    return fh_affine_then(fh_tile_shape_projection(tile),
                          (FhAffine){(box.right - box.left) / tile->source.width, 0, 0,
                                     (box.bottom - box.top) / tile->source.height, box.left,
                                     box.top});
}

FhPoint fh_shape_view_place(FhShapeView *self, FhPoint widget_point)
{
    FhBounds box = picture_box(self);
    FhPoint inside = {CLAMP(widget_point.x, box.left, box.right),
                      CLAMP(widget_point.y, box.top, box.bottom)};
    FhPoint place = fh_affine_apply(fh_affine_invert(fh_shape_view_to_widget(self)), inside);
    double parts = self->snap ? 1 : 100;
    return fh_point_tidied(
        (FhPoint){round(place.x * parts) / parts, round(place.y * parts) / parts});
}

static void draw_pixel_grid(cairo_t *cr, const FhTile *tile, FhBounds box)
{
    double pixel = (box.right - box.left) / tile->source.width;
    if (pixel < SMALLEST_RULED_PIXEL)
        return;
    for (int x = 0; x <= tile->source.width; x++)
        cairo_rectangle(cr, box.left + x * pixel, box.top, 1, box.bottom - box.top);
    for (int y = 0; y <= tile->source.height; y++)
        cairo_rectangle(cr, box.left, box.top + y * pixel, box.right - box.left, 1);
    fh_cairo_set_color(cr, 0xff808080, 0.25);
    cairo_fill(cr);
}

static void add_lines(cairo_t *cr, const GArray *points, FhAffine to_widget)
{
    for (guint i = 0; i < points->len; i++) {
        FhPoint at = fh_affine_apply(to_widget, g_array_index(points, FhPoint, i));
        cairo_line_to(cr, at.x, at.y);
    }
}

static void draw_handles(cairo_t *cr, const GArray *points, FhAffine to_widget, int selected)
{
    for (guint i = 0; i < points->len; i++) {
        FhPoint at = fh_affine_apply(to_widget, g_array_index(points, FhPoint, i));
        cairo_arc(cr, at.x, at.y, (int)i == selected ? 6.5 : 4.5, 0, 2 * G_PI);
        fh_cairo_set_color(cr, (int)i == selected ? selected_color : FH_WHITE, 1);
        cairo_fill_preserve(cr);
        fh_cairo_set_color(cr, 0xff241f31, 1);
        cairo_set_line_width(cr, 1.25);
        cairo_stroke(cr);
    }
}

static void draw_shapes(FhShapeView *self, cairo_t *cr, const FhTile *tile, FhAffine to_widget)
{
    const FhObject *selected = fh_shape_view_shape(self, self->shape);
    FH_FOR_OBJECTS (shape, fh_tile_shapes(tile)) {
        g_autoptr(GArray) outline = fh_object_outline(NULL, shape);
        g_autoptr(GArray) corners = fh_shape_corners(shape);
        add_lines(cr, outline, to_widget);
        if (shape->shape != FH_SHAPE_POLYLINE)
            cairo_close_path(cr);
        fh_wash_path(cr, shape == selected ? selected_color : shape_color);
        draw_handles(cr, corners, to_widget, shape == selected ? self->point : FH_NO_INDEX);
    }
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
    FhShapeView *self = FH_SHAPE_VIEW(area);
    const FhTile *tile = fh_shape_view_tile(self);
    if (!tile)
        return;
    FhBounds box = picture_box(self);
    FhAffine to_widget = fh_shape_view_to_widget(self);
    fh_draw_chequers(cr, box);
    fh_render_tile(cr, tile, 0, box);
    draw_pixel_grid(cr, tile, box);
    draw_shapes(self, cr, tile, to_widget);
    if (self->draft->len == 0)
        return;
    FhPoint next = fh_affine_apply(to_widget, fh_shape_view_place(self, self->pointer));
    add_lines(cr, self->draft, to_widget);
    cairo_line_to(cr, next.x, next.y);
    fh_wash_path(cr, selected_color);
    draw_handles(cr, self->draft, to_widget, 0);
}

void fh_shape_view_set_snap(FhShapeView *self, gboolean snap)
{
    self->snap = snap;
}

static void on_picked(FhShapeView *self)
{
    fh_shape_view_finish_drag(self);
    self->shape = self->point = FH_NO_INDEX;
    g_array_set_size(self->draft, 0);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

FhShapeView *fh_shape_view_new(FhEditor *editor, FhTileGrid *grid)
{
    FhShapeView *self = g_object_new(FH_TYPE_SHAPE_VIEW, "focusable", TRUE, NULL);
    self->editor = g_object_ref(editor);
    self->grid = g_object_ref(grid);
    fh_panel_listen(grid, "picked", G_CALLBACK(on_picked), self);
    fh_panel_listen(editor, "settled", G_CALLBACK(gtk_widget_queue_draw), self);
    fh_panel_listen(editor, "finish-typing", G_CALLBACK(fh_shape_view_finish_drag), self);
    g_signal_connect(self, "unmap", G_CALLBACK(on_picked), NULL);
    return self;
}

static void finalize(GObject *object)
{
    FhShapeView *self = FH_SHAPE_VIEW(object);
    g_array_unref(self->draft);
    g_clear_object(&self->grid);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(fh_shape_view_parent_class)->finalize(object);
}

static void fh_shape_view_class_init(FhShapeViewClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "shapeview");
}

static void fh_shape_view_init(FhShapeView *self)
{
    self->snap = TRUE;
    self->shape = self->point = FH_NO_INDEX;
    self->draft = g_array_new(FALSE, FALSE, sizeof(FhPoint));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    fh_set_accessible_name(self, _("Collision Shapes"));
    fh_shape_view_add_controllers(self);
}
