/* A picture that an overlay lays over the map. It is painted in squares, in a small part of each
 * frame, and asks the canvas for more frames until it is whole. */
#pragma once

#include "fh-editor.h"

typedef struct FhOverlayPicture FhOverlayPicture;

/* A clear ARGB32 image to paint a part of it on. */
typedef struct {
    cairo_surface_t *surface;
    FhPoint origin;    /* the map pixel at its top left */
    double scale;      /* its pixels for each of the map's */
    double unit;       /* map pixels for each of the widget's */
    gboolean is_rough; /* a stand-in, which should leave out what is slow */
} FhOverlayPatch;

/* Several threads call it at once, while the main thread waits. */
typedef void (*FhOverlayPainter)(const FhOverlayPatch *patch, gpointer data);

/* A Cairo context whose user space is the map's pixels. */
cairo_t *fh_overlay_patch_begin(const FhOverlayPatch *patch);

FhOverlayPicture *fh_overlay_picture_new(FhEditor *editor, FhOverlayPainter painter, gpointer data);
void fh_overlay_picture_free(FhOverlayPicture *picture);

/* These map pixels are out of date, or all for NULL. They show until they are painted again. */
void fh_overlay_picture_touch(FhOverlayPicture *picture, const FhBounds *pixels);

/* For a picture that is not on show. */
void fh_overlay_picture_clear(FhOverlayPicture *picture);

/* TRUE if all that is in view is up to date. */
gboolean fh_overlay_picture_snapshot(FhOverlayPicture *picture, GtkSnapshot *snapshot,
                                     const FhViewport *viewport, FhScreen screen);
