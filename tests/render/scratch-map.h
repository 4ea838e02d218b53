/* Small maps for the renderer's tests, and their pixels. */
#pragma once

#include "fh-renderer.h"
#include "fh-test.h"

#define RED 0xffff0000U
#define GREEN 0xff00ff00U
#define BLUE 0xff0000ffU
#define YELLOW 0xffffff00U

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* Opens a map of 8 x 8 cells of 8 x 8 pixels, with further `attributes`. Tiles 1 to 4 are red,
 * green, blue and yellow, and tile 5 has quarters of those colours. Tile 6 is red for 100 ms, then
 * green for 50. `body` may use their image, sheet.png. */
FhMap *scratch_map(const char *attributes, const char *body);

/* A tile layer with a run of cells from (x, y), for a map that is infinite. */
char *scratch_layer(const char *attributes, int x, int y, const char *gids);

cairo_surface_t *picture_by(FhRenderer *renderer, FhRenderOptions options, FhRect area);

/* Its first 64 x 64 pixels. A scale of 0 means 1. */
cairo_surface_t *picture_of(const FhMap *map, FhRenderOptions options);

guint32 pixel_at(cairo_surface_t *surface, int x, int y);

/* The smallest rectangle around what is not clear. */
FhRect inked_area(cairo_surface_t *surface);

/* The largest difference in a channel. */
int color_distance(guint32 a, guint32 b);

#define assert_pixel(surface, x, y, color) g_assert_cmphex(pixel_at(surface, x, y), ==, color)
