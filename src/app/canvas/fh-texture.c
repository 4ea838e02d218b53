#include "fh-texture.h"

GdkTexture *fh_texture_for_surface(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    int height = cairo_image_surface_get_height(surface);
    gsize stride = cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(surface), stride * height,
        (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(surface));
    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                  GDK_MEMORY_DEFAULT, bytes, stride);
}

FhScreen fh_screen_of(GtkWidget *widget)
{
    GtkNative *window = gtk_widget_get_native(widget);
    return (FhScreen){gtk_widget_get_scale_factor(widget),
                      window && GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(window))};
}

static cairo_surface_t *lend(cairo_pattern_t *pattern, void *surface, cairo_surface_t *target,
                             const cairo_rectangle_int_t *extents)
{
    return surface;
}

static cairo_status_t hold(cairo_pattern_t *pattern, void *surface, const cairo_pattern_t *other)
{
    cairo_surface_reference(surface);
    return CAIRO_STATUS_SUCCESS;
}

static void let_go(cairo_pattern_t *pattern, void *surface)
{
    cairo_surface_destroy(surface);
}

/* Cairo would copy a surface that it has recorded at the moment when that is freed. */
static cairo_pattern_t *pattern_sharing(cairo_surface_t *surface)
{
    cairo_pattern_t *pattern = cairo_pattern_create_raster_source(
        cairo_surface_reference(surface), cairo_surface_get_content(surface),
        cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface));
    cairo_raster_source_pattern_set_acquire(pattern, lend, NULL);
    cairo_raster_source_pattern_set_copy(pattern, hold);
    cairo_raster_source_pattern_set_finish(pattern, let_go);
    return pattern;
}

GskRenderNode *fh_node_for_surface(cairo_surface_t *surface, FhScreen screen)
{
    float unit = 1.0F / (float)screen.density;
    graphene_rect_t box =
        GRAPHENE_RECT_INIT(0, 0, (float)cairo_image_surface_get_width(surface) * unit,
                           (float)cairo_image_surface_get_height(surface) * unit);
    if (!screen.software) {
        g_autoptr(GdkTexture) texture = fh_texture_for_surface(surface);
        return gsk_texture_node_new(texture, &box);
    }
    /* Otherwise Cairo takes pixels that were written directly to be still clear. */
    cairo_surface_flush(surface);
    cairo_surface_mark_dirty(surface);
    GskRenderNode *node = gsk_cairo_node_new(&box);
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);
    cairo_scale(cr, unit, unit);
    cairo_pattern_t *pattern = pattern_sharing(surface);
    cairo_set_source(cr, pattern);
    cairo_rectangle(cr, 0, 0, cairo_image_surface_get_width(surface),
                    cairo_image_surface_get_height(surface));
    cairo_fill(cr);
    cairo_pattern_destroy(pattern);
    cairo_destroy(cr);
    return node;
}

void fh_snapshot_node_at(GtkSnapshot *snapshot, GskRenderNode *node, int x, int y, FhScreen screen)
{
    float unit = 1.0F / (float)screen.density;
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)x * unit, (float)y * unit));
    gtk_snapshot_append_node(snapshot, node);
    gtk_snapshot_restore(snapshot);
}

GdkRGBA fh_color_to_rgba(FhColor color)
{
    return (GdkRGBA){(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                     (float)(color & 255) / 255, (float)(color >> 24) / 255};
}
