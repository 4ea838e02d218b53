/* From Cairo's pixels to GTK's. */
#pragma once

#include "fh-values.h"

#include <gtk/gtk.h>

/* Shares the pixels of an ARGB32 image, which must not be drawn on afterwards. */
GdkTexture *fh_texture_for_surface(cairo_surface_t *surface);

/* What a widget is shown on. */
typedef struct {
    int density;       /* device pixels for each widget pixel */
    gboolean software; /* GTK draws with Cairo, and converts each texture again at every frame */
} FhScreen;

FhScreen fh_screen_of(GtkWidget *widget);

/* The quickest node that shows such an image, one pixel to a device pixel, from (0, 0). */
GskRenderNode *fh_node_for_surface(cairo_surface_t *surface, FhScreen screen);

/* Appends a node, moved by so many device pixels. */
void fh_snapshot_node_at(GtkSnapshot *snapshot, GskRenderNode *node, int x, int y, FhScreen screen);

GdkRGBA fh_color_to_rgba(FhColor color);
