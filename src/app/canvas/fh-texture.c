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

void fh_snapshot_device_texture(GtkSnapshot *snapshot, GdkTexture *texture, FhRect box, int density)
{
    float unit = 1.0F / (float)density;
    gtk_snapshot_append_texture(snapshot, texture,
                                &GRAPHENE_RECT_INIT((float)box.x * unit, (float)box.y * unit,
                                                    (float)box.width * unit,
                                                    (float)box.height * unit));
}

GdkRGBA fh_color_to_rgba(FhColor color)
{
    return (GdkRGBA){(float)(color >> 16 & 255) / 255, (float)(color >> 8 & 255) / 255,
                     (float)(color & 255) / 255, (float)(color >> 24) / 255};
}
