/* Draws any part of a map at any scale, in time that follows what is seen.
 *
 * A renderer borrows its map, and keeps indexes of it. Several threads may draw with one renderer
 * while the map is not changing. */
#pragma once

#include "fh-change.h"
#include "fh-geometry.h"

#include <cairo.h>

typedef struct FhRenderer FhRenderer;

/* For a map that will not change while the renderer lives. */
FhRenderer *fh_renderer_new(const FhMap *map);

/* For a map that is being edited. Free it before the map. */
FhRenderer *fh_renderer_new_watching(FhMap *map);

void fh_renderer_free(FhRenderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhRenderer, fh_renderer_free)

const FhMap *fh_renderer_map(const FhRenderer *renderer);

/* Describes a picture, in which map pixel p is at (p - origin) * scale. All else may be left 0.
 * The map's background colour is not part of the picture. */
typedef struct {
    double scale;
    FhPoint origin;
    gboolean smooth;   /* averages what shrinks, where Tiled's rasteriser picks single pixels */
    gint64 time_ms;    /* for animated tiles */
    double line_width; /* of shapes, in the picture's pixels; 0 means 2 */

    gboolean parallax;
    FhPoint view_center; /* in map pixels, for parallax */

    const FhLayer *only;          /* draws just this layer or group, even if it is hidden */
    const FhLayer *highlighted;   /* dims the layers outside this layer or group */
    gboolean hide_shapes;         /* of objects, draws only tiles and text */
    gboolean mark_missing_images; /* of image layers; missing tiles are always marked */
    gboolean (*skip_layer)(const FhLayer *layer, gpointer data); /* not asked about groups */
    gboolean (*skip_object)(const FhObject *object, gpointer data);
    /* Draws over each part of the picture, on any thread. User space is map pixels. */
    void (*overlay)(cairo_t *cr, gpointer data);
    gpointer data;
} FhRenderOptions;

#define FH_NEVER G_MAXINT64

/* Draws over what is in `surface`, an ARGB32 image whose top left is pixel (x, y) of the picture.
 * Parts drawn separately join without seams. Returns the time at which an animation will next
 * change that part, or FH_NEVER. */
gint64 fh_render(FhRenderer *renderer, const FhRenderOptions *options, cairo_surface_t *surface,
                 int x, int y);

/* The same for one tile that is in no layer. `place` leads from its pixels to the map's. */
void fh_render_placed_tile(FhRenderer *renderer, const FhRenderOptions *options, const FhTile *tile,
                           FhAffine place, double opacity, cairo_surface_t *surface, int x, int y);

/* Draws a tile with the flips of `gid`, stretched over `box` in the user space of `cr`. A NULL
 * tile, or one whose image is missing, is drawn as a placeholder. */
void fh_render_tile(cairo_t *cr, const FhTile *tile, guint32 gid, FhBounds box);

/* The image's pixels as ARGB32, with its colour key applied. They are decoded on first use and
 * belong to the image. NULL if the image is NULL, missing, damaged or too large. */
cairo_surface_t *fh_image_surface(FhImage *image);

/* TRUE if the image's file is there, but decoding it has been tried and has failed. */
gboolean fh_image_failed_to_decode(const FhImage *image);

/* Called once for each such image, on the thread that tried. Set it before anything is drawn.
 * Without it, an image that the memory cannot hold ends the program, as a failed g_malloc() does.
 */
typedef void (*FhImageFailed)(const FhImage *image);
void fh_image_watch_failures(FhImageFailed tell);

/* The map pixels that a picture of the whole map shows, as Tiled's rasteriser frames it. */
FhBounds fh_render_bounds(const FhMap *map);

/* How far parallax moves a layer with these factors. */
FhPoint fh_parallax_shift(const FhMap *map, FhPoint factors, FhPoint view_center);

/* The layer's own pixels that tiles in these of its cells can cover. A NULL layer allows for any
 * of the map's tiles. */
FhBounds fh_renderer_cells_reach(FhRenderer *renderer, const FhLayer *layer, FhRect cells);

/* The layer's own pixels that an object's drawing can cover, but for the width of its lines. */
FhBounds fh_render_object_reach(const FhMap *map, const FhObject *object);

/* How far those lines can go beyond that, in the picture's pixels. */
double fh_render_line_margin(const FhRenderOptions *options);

/* The layer's FhObjects whose reach meets these of its own pixels, in drawing order. */
GPtrArray *fh_renderer_objects_in(FhRenderer *renderer, const FhLayer *layer, FhBounds pixels);

/* Some of those. What is left out costs little. */
typedef struct {
    FhBounds pixels;
    double least_side; /* of what the object draws */
    gboolean without_tiles;
} FhObjectQuery;

GPtrArray *fh_renderer_find_objects(FhRenderer *renderer, const FhLayer *layer,
                                    FhObjectQuery query);
