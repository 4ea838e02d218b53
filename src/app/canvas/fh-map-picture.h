/* The map as the canvas shows it, with its ground and grid. It watches the map, and paints again
 * only what edits touch. Layers that parallax moves alike share a plane of cached chunks. */
#pragma once

#include "fh-editor.h"
#include "fh-renderer.h"
#include "fh-texture.h"

typedef struct FhMapPicture FhMapPicture;

typedef struct {
    const FhLayer *current; /* the grid follows it; may be NULL */
    gboolean grid, highlight, animations, parallax, dark;
} FhMapStyle;

/* Borrows the map and a renderer that watches it. */
FhMapPicture *fh_map_picture_new(FhMap *map, FhRenderer *renderer);
void fh_map_picture_free(FhMapPicture *picture);

/* Gives back the memory of a picture that is not on screen. */
void fh_map_picture_rest(FhMapPicture *picture);

/* `focus` is in widget pixels. Returns the milliseconds until it wants another frame: 0 for the
 * next one, or FH_NEVER. */
gint64 fh_map_picture_snapshot(FhMapPicture *picture, GtkSnapshot *snapshot,
                               const FhViewport *viewport, FhScreen screen, FhPoint focus,
                               FhMapStyle style);

/* The device pixels in view, when the map is drawn at the viewport's zoom times `density`. */
FhRect fh_viewport_device_area(const FhViewport *viewport, int density);
FhBounds fh_viewport_bounds(const FhViewport *viewport);
FhPoint fh_viewport_center(const FhViewport *viewport);
gboolean fh_viewports_equal(const FhViewport *a, const FhViewport *b);
