/* From Cairo's pixels to GTK's. */
#pragma once

#include "fh-values.h"

#include <gtk/gtk.h>

/* Shares the pixels of an ARGB32 image, which must not be drawn on afterwards. */
GdkTexture *fh_texture_for_surface(cairo_surface_t *surface);

/* Shows a texture over `box`, which is in device pixels. */
void fh_snapshot_device_texture(GtkSnapshot *snapshot, GdkTexture *texture, FhRect box,
                                int density);

GdkRGBA fh_color_to_rgba(FhColor color);
