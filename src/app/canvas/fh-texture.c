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
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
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
