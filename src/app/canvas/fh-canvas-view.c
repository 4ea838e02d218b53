/* What part of the map the canvas shows, and its scrollbars. */
#include "fh-canvas-private.h"
#include "fh-direction.h"

#include <math.h>

#define MAX_ZOOM 256.0
#define MAX_FITTED_ZOOM 8.0
#define FARTHEST_PIXEL 2e8 /* of the zoomed map, so that coordinates fit in ints */

enum {
    FIT_MARGIN = 16,
    REVEAL_MARGIN = 24,
};

/* Tiled's steps. Below them, each step halves. */
static const double zoom_steps[] = {0.25, 0.33, 0.5, 0.75, 1,  1.5, 2,  3,   4,   5.5,     8,
                                    11,   16,   23,  32,   45, 64,  90, 128, 180, MAX_ZOOM};

double fh_zoom_step(double zoom, int direction)
{
    const double same = 1.001;
    const int count = G_N_ELEMENTS(zoom_steps);
    if (direction > 0 ? zoom * same < zoom_steps[0] : zoom / same < zoom_steps[0])
        return direction > 0 ? exp2(floor(log2(zoom * same)) + 1)
                             : exp2(ceil(log2(zoom / same)) - 1);
    int above = 0;
    while (above < count - 1 && zoom_steps[above] < (direction > 0 ? zoom * same : zoom / same))
        above++;
    return zoom_steps[direction > 0 ? above : MAX(above - 1, 0)];
}

FhViewport fh_canvas_viewport(FhCanvas *self)
{
    /* On whole device pixels, so that cached chunks stay sharp. */
    double scale = self->zoom * gtk_widget_get_scale_factor(GTK_WIDGET(self));
    FhPoint origin = {self->center.x - self->width / 2.0 / self->zoom,
                      self->center.y - self->height / 2.0 / self->zoom};
    origin =
        (FhPoint){floor(origin.x * scale + 0.25) / scale, floor(origin.y * scale + 0.25) / scale};
    return (FhViewport){origin, self->zoom, self->width, self->height};
}

FhPoint fh_canvas_to_map(FhCanvas *self, FhPoint at)
{
    FhPoint origin = fh_canvas_viewport(self).origin;
    return (FhPoint){origin.x + at.x / self->zoom, origin.y + at.y / self->zoom};
}

FhPoint fh_canvas_focus(FhCanvas *self)
{
    return self->pointer_inside ? self->pointer : (FhPoint){self->width / 2.0, self->height / 2.0};
}

FhPoint fh_canvas_layer_shift(FhCanvas *self, const FhLayer *layer)
{
    if (!layer)
        return (FhPoint){0};
    FhLook look = fh_layer_look(layer);
    FhViewport viewport = fh_canvas_viewport(self);
    FhPoint shift = fh_canvas_toggle(self, "show-parallax")
                        ? fh_parallax_shift(self->map, look.parallax, fh_viewport_center(&viewport))
                        : (FhPoint){0};
    return (FhPoint){look.offset.x + shift.x, look.offset.y + shift.y};
}

void fh_canvas_measure_map(FhCanvas *self)
{
    FhRect cells = fh_map_cell_bounds(self->map);
    if (fh_rect_is_empty(cells))
        cells = (FhRect){0, 0, MAX(self->map->width, 1), MAX(self->map->height, 1)};
    self->extent = fh_cells_to_bounds(self->map, cells);
}

static double zoom_to_fit(FhCanvas *self, FhBounds bounds, int margin)
{
    return MIN(MAX(self->width - 2 * margin, margin) / MAX(bounds.right - bounds.left, 1),
               MAX(self->height - 2 * margin, margin) / MAX(bounds.bottom - bounds.top, 1));
}

static FhPoint middle_of(FhBounds bounds)
{
    return (FhPoint){(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2};
}

static double allowed_zoom(FhCanvas *self, double zoom, FhPoint center)
{
    double least = MIN(1.0 / 64, zoom_to_fit(self, self->extent, FIT_MARGIN) / 2);
    double farthest = MAX(fabs(center.x), fabs(center.y)) + 1;
    double most = FARTHEST_PIXEL / farthest / gtk_widget_get_scale_factor(GTK_WIDGET(self));
    return MIN(CLAMP(zoom, least, MAX_ZOOM), most);
}

void fh_canvas_set_view(FhCanvas *self, FhPoint center, double zoom)
{
    if (!(fabs(center.x) + fabs(center.y) < 1e12 && zoom > 0))
        return;
    self->fitted = FALSE;
    self->center = center;
    self->zoom = allowed_zoom(self, zoom, center);
    fh_canvas_view_changed(self);
    if (self->drag != FH_DRAG_PAN)
        fh_canvas_follow_pointer(self);
}

void fh_canvas_fit(FhCanvas *self)
{
    double zoom = MIN(zoom_to_fit(self, self->extent, FIT_MARGIN), MAX_FITTED_ZOOM);
    /* Cells of a whole number of pixels are all alike, where that wastes little room. */
    double cell = zoom * self->map->tile_width;
    if (cell >= 8)
        zoom = floor(cell) / self->map->tile_width;
    self->center = middle_of(self->extent);
    self->zoom = allowed_zoom(self, zoom, self->center);
    self->fitted = TRUE;
    fh_canvas_view_changed(self);
}

void fh_canvas_hold_at(FhCanvas *self, FhPoint map_point, FhPoint at, double zoom)
{
    zoom = allowed_zoom(self, zoom, map_point);
    fh_canvas_set_view(self,
                       (FhPoint){map_point.x + (self->width / 2.0 - at.x) / zoom,
                                 map_point.y + (self->height / 2.0 - at.y) / zoom},
                       zoom);
}

void fh_canvas_zoom_about(FhCanvas *self, double zoom, FhPoint at)
{
    /* From the exact centre, so that zooming out and in again comes back to the same place. */
    FhPoint held = {self->center.x + (at.x - self->width / 2.0) / self->zoom,
                    self->center.y + (at.y - self->height / 2.0) / self->zoom};
    fh_canvas_hold_at(self, held, at, zoom);
}

/* Where scrolling may take the centre: never so far that a finite map is lost from sight. */
static FhBounds scroll_range(FhCanvas *self)
{
    double share = self->map->infinite ? 1 : 0.25;
    double x = share * self->width / self->zoom;
    double y = share * self->height / self->zoom;
    FhBounds range = {self->extent.left - x, self->extent.top - y, self->extent.right + x,
                      self->extent.bottom + y};
    return fh_bounds_union(range, fh_bounds_of_points(&self->center, 1));
}

void fh_canvas_scroll(FhCanvas *self, double dx, double dy)
{
    FhPoint center = {self->center.x + dx / self->zoom, self->center.y + dy / self->zoom};
    FhBounds range = scroll_range(self);
    if (!self->map->infinite)
        center = (FhPoint){CLAMP(center.x, range.left, range.right),
                           CLAMP(center.y, range.top, range.bottom)};
    fh_canvas_set_view(self, center, self->zoom);
}

static gboolean encloses(FhBounds outer, FhBounds inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

void fh_canvas_reveal(FhCanvas *self, FhBounds bounds)
{
    FhViewport viewport = fh_canvas_viewport(self);
    if (self->width > 0 && !encloses(fh_viewport_bounds(&viewport), bounds))
        fh_canvas_set_view(self, middle_of(bounds),
                           MIN(self->zoom, zoom_to_fit(self, bounds, REVEAL_MARGIN)));
}

static GtkAdjustment *adjustment_of(GtkWidget *scrollbar)
{
    return gtk_scrollbar_get_adjustment(GTK_SCROLLBAR(scrollbar));
}

/* A scrollbar's value is the centre, in map pixels. */
static void set_scrollbar(GtkWidget *scrollbar, double center, double lowest, double highest,
                          double page, gboolean needed)
{
    gtk_adjustment_configure(adjustment_of(scrollbar), center, lowest, highest + page, page / 10,
                             page * 0.9, page);
    gtk_widget_set_visible(scrollbar, needed);
}

void fh_canvas_update_scrollbars(FhCanvas *self)
{
    FhViewport viewport = fh_canvas_viewport(self);
    FhBounds seen = fh_viewport_bounds(&viewport);
    FhBounds range = scroll_range(self);
    gboolean needed = !encloses(seen, self->extent) ||
                      gtk_widget_has_css_class(self->across, "hovering") ||
                      gtk_widget_has_css_class(self->down, "hovering");
    self->setting_scrollbars = TRUE;
    set_scrollbar(self->across, self->center.x, range.left, range.right, seen.right - seen.left,
                  needed);
    set_scrollbar(self->down, self->center.y, range.top, range.bottom, seen.bottom - seen.top,
                  needed);
    self->setting_scrollbars = FALSE;
}

static void on_scrolled(FhCanvas *self)
{
    if (!self->setting_scrollbars)
        fh_canvas_set_view(self,
                           (FhPoint){gtk_adjustment_get_value(adjustment_of(self->across)),
                                     gtk_adjustment_get_value(adjustment_of(self->down))},
                           self->zoom);
}

static void on_scrollbar_hover(GtkEventControllerMotion *motion)
{
    GtkWidget *scrollbar = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(motion));
    if (gtk_event_controller_motion_contains_pointer(motion))
        gtk_widget_add_css_class(scrollbar, "hovering");
    else
        gtk_widget_remove_css_class(scrollbar, "hovering");
}

void fh_canvas_init_view(FhCanvas *self)
{
    self->zoom = 1;
    self->fitted = TRUE;
    fh_canvas_measure_map(self);
    GtkWidget *scrollbars[] = {self->across, self->down};
    for (guint i = 0; i < G_N_ELEMENTS(scrollbars); i++) {
        GtkEventController *motion = gtk_event_controller_motion_new();
        g_signal_connect(motion, "notify::contains-pointer", G_CALLBACK(on_scrollbar_hover), NULL);
        gtk_widget_add_controller(scrollbars[i], motion);
        gtk_widget_set_cursor_from_name(scrollbars[i], "default");
        gtk_widget_set_visible(scrollbars[i], FALSE);
        fh_keep_left_to_right(gtk_widget_get_first_child(scrollbars[i]));
        g_signal_connect_object(adjustment_of(scrollbars[i]), "value-changed",
                                G_CALLBACK(on_scrolled), self, G_CONNECT_SWAPPED);
    }
}
