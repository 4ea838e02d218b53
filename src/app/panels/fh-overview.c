#include "fh-overview.h"

#include "fh-plane.h"
#include "fh-renderer.h"
#include "fh-texture.h"

enum {
    WIDEST = 220,
    TALLEST = 160,
    STRIP_ROWS = 4,
    SLICE_MICROSECONDS = 3000,
    DELAY_MS = 150,
};

struct FhOverview {
    FhEditor *editor;
    GtkWidget *widget;
    FhRenderer *renderer;
    FhOverviewPicture picture;
    cairo_surface_t *surface;
    int density;
    FhRect dirty; /* pixels of the surface */
    guint source;
};

FhOverviewPicture fh_overview_picture(const FhOverview *overview)
{
    return overview->picture;
}

static FhRect whole_surface(const FhOverview *overview)
{
    return (FhRect){0, 0, overview->picture.width * overview->density,
                    overview->picture.height * overview->density};
}

static cairo_surface_t *surface_for(FhRect area)
{
    return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
}

static void copy_pixels(cairo_surface_t *from, cairo_surface_t *to, FhRect area)
{
    cairo_t *cr = cairo_create(to);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(cr, from, area.x, area.y);
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    cairo_fill(cr);
    cairo_destroy(cr);
}

static void frame_map(FhOverview *overview)
{
    FhOverviewPicture *picture = &overview->picture;
    FhBounds bounds = fh_render_bounds(fh_editor_map(overview->editor));
    FhBounds before = picture->bounds;
    if (overview->surface && bounds.left == before.left && bounds.top == before.top &&
        bounds.right == before.right && bounds.bottom == before.bottom)
        return;
    double width = MAX(bounds.right - bounds.left, 1), height = MAX(bounds.bottom - bounds.top, 1);
    picture->bounds = bounds;
    picture->scale = MIN(WIDEST / width, TALLEST / height);
    picture->width = MAX((int)round(width * picture->scale), 1);
    picture->height = MAX((int)round(height * picture->scale), 1);
    overview->dirty = whole_surface(overview);
    g_clear_pointer(&overview->surface, cairo_surface_destroy);
    overview->surface = surface_for(overview->dirty);
    gtk_widget_queue_resize(overview->widget);
}

static void paint_strip(FhOverview *overview)
{
    const FhOverviewPicture *picture = &overview->picture;
    FhRenderOptions options = {.scale = picture->scale * overview->density,
                               .origin = {picture->bounds.left, picture->bounds.top},
                               .smooth = TRUE,
                               .line_width = 1};
    FhRect strip = overview->dirty;
    strip.height = MIN(strip.height, STRIP_ROWS);
    cairo_surface_t *pixels = surface_for(strip);
    fh_render(overview->renderer, &options, pixels, strip.x, strip.y);
    copy_pixels(pixels, overview->surface, strip);
    cairo_surface_destroy(pixels);
    overview->dirty.y += strip.height;
    overview->dirty.height -= strip.height;
}

/* Dragging objects or a layer dirties everything at each move. */
static gboolean must_wait(const FhOverview *overview)
{
    return fh_toolbox_in_gesture(fh_editor_toolbox(overview->editor)) &&
           overview->dirty.height == whole_surface(overview).height;
}

static gboolean paint_slice(gpointer data)
{
    FhOverview *overview = data;
    if (must_wait(overview)) {
        overview->source = 0;
        return G_SOURCE_REMOVE;
    }
    gint64 end = g_get_monotonic_time() + SLICE_MICROSECONDS;
    while (!fh_rect_is_empty(overview->dirty) && g_get_monotonic_time() < end)
        paint_strip(overview);
    if (!fh_rect_is_empty(overview->dirty))
        return G_SOURCE_CONTINUE;

    frame_map(overview);
    if (!fh_rect_is_empty(overview->dirty))
        return G_SOURCE_CONTINUE;
    cairo_surface_t *copy = surface_for(whole_surface(overview));
    copy_pixels(overview->surface, copy, whole_surface(overview));
    g_clear_pointer(&overview->picture.node, gsk_render_node_unref);
    overview->picture.node = fh_node_for_surface(
        copy, (FhScreen){overview->density, fh_screen_of(overview->widget).software});
    cairo_surface_destroy(copy);
    gtk_widget_queue_draw(overview->widget);
    overview->source = 0;
    return G_SOURCE_REMOVE;
}

static gboolean start_painting(gpointer data)
{
    FhOverview *overview = data;
    overview->source = 0;
    if (must_wait(overview))
        return G_SOURCE_REMOVE;
    frame_map(overview);
    overview->source = g_idle_add_full(G_PRIORITY_LOW, paint_slice, overview, NULL);
    return G_SOURCE_REMOVE;
}

static void paint_soon(FhOverview *overview)
{
    if (!overview->source)
        overview->source = g_timeout_add(DELAY_MS, start_painting, overview);
}

static FhRect pixels_of_cells(FhOverview *overview, const FhLayer *layer, FhRect cells)
{
    FhBounds box = fh_bounds_moved(fh_renderer_cells_reach(overview->renderer, layer, cells),
                                   fh_layer_look(layer).offset);
    FhBounds map = overview->picture.bounds;
    double scale = overview->picture.scale * overview->density;
    int left = fh_floor_to_int((box.left - map.left) * scale) - 1;
    int top = fh_floor_to_int((box.top - map.top) * scale) - 1;
    return fh_rect_intersect(whole_surface(overview),
                             (FhRect){left, top,
                                      fh_floor_to_int((box.right - map.left) * scale) + 2 - left,
                                      fh_floor_to_int((box.bottom - map.top) * scale) + 2 - top});
}

static void on_changed(const FhChange *change, gpointer data)
{
    FhOverview *overview = data;
    if (!change->done || change->kind == FH_CHANGE_MAP_PROPERTIES)
        return;
    FhRect touched =
        change->kind == FH_CHANGE_CELLS
            ? pixels_of_cells(overview, (const FhLayer *)change->subject, change->cells)
            : whole_surface(overview);
    overview->dirty = fh_rect_union(overview->dirty, touched);
    paint_soon(overview);
}

static void on_history(FhOverview *overview)
{
    if (!fh_rect_is_empty(overview->dirty))
        paint_soon(overview);
}

FhOverview *fh_overview_new(FhEditor *editor, GtkWidget *widget)
{
    FhOverview *overview = g_new0(FhOverview, 1);
    overview->editor = editor;
    overview->widget = widget;
    overview->density = gtk_widget_get_scale_factor(widget);
    overview->renderer = fh_renderer_new_watching(fh_editor_map(editor));
    fh_map_watch(fh_editor_map(editor), on_changed, overview);
    g_signal_connect_swapped(editor, "history", G_CALLBACK(on_history), overview);
    frame_map(overview);
    start_painting(overview);
    return overview;
}

void fh_overview_free(FhOverview *overview)
{
    fh_map_unwatch(fh_editor_map(overview->editor), on_changed, overview);
    g_signal_handlers_disconnect_by_data(overview->editor, overview);
    g_clear_handle_id(&overview->source, g_source_remove);
    g_clear_pointer(&overview->picture.node, gsk_render_node_unref);
    cairo_surface_destroy(overview->surface);
    fh_renderer_free(overview->renderer);
    g_free(overview);
}
