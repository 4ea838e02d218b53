#include "fh-overlay-picture.h"

#include "fh-chunk-cache.h"
#include "fh-geometry.h"
#include "fh-map-picture.h"
#include "fh-target.h"

enum {
    /* Microseconds. The map, and other overlays, need the rest of a frame that shows an input. */
    NEWS_BUDGET = 1000,
    CALM_BUDGET = 3000,
    FIRST_FRAME_BUDGET = 8000,
    SPARE_CHUNKS = 12,
};

struct FhOverlayPicture {
    FhEditor *editor;
    FhOverlayPainter painter;
    gpointer data;
    FhChunkCache *chunks;
    FhViewport viewport;
    int density; /* 0 while it is not on show */
    gboolean touched;
    guint wake_source;
};

cairo_t *fh_overlay_patch_begin(const FhOverlayPatch *patch)
{
    cairo_t *cr = cairo_create(patch->surface);
    cairo_scale(cr, patch->scale, patch->scale);
    cairo_translate(cr, -patch->origin.x, -patch->origin.y);
    return cr;
}

static double scale_of(const FhOverlayPicture *picture)
{
    return picture->viewport.zoom * picture->density;
}

static gint64 paint_chunk(cairo_surface_t *surface, int x, int y, int shrink, gpointer data)
{
    const FhOverlayPicture *picture = data;
    double scale = scale_of(picture) / shrink;
    FhOverlayPatch patch = {
        surface, {x / scale, y / scale}, scale, 1 / picture->viewport.zoom, shrink > 1};
    picture->painter(&patch, picture->data);
    return FH_NEVER;
}

FhOverlayPicture *fh_overlay_picture_new(FhEditor *editor, FhOverlayPainter painter, gpointer data)
{
    FhOverlayPicture *picture = g_new(FhOverlayPicture, 1);
    *picture = (FhOverlayPicture){editor, painter, data,
                                  .chunks = fh_chunk_cache_new(paint_chunk, picture)};
    return picture;
}

void fh_overlay_picture_free(FhOverlayPicture *picture)
{
    fh_overlay_picture_clear(picture);
    fh_chunk_cache_free(picture->chunks);
    g_free(picture);
}

void fh_overlay_picture_touch(FhOverlayPicture *picture, const FhBounds *pixels)
{
    FhAffine to_device = fh_affine_scaling(scale_of(picture), scale_of(picture));
    FhRect area = pixels ? fh_bounds_round(fh_bounds_grow(fh_affine_bounds(to_device, *pixels), 1))
                         : (FhRect){0};
    fh_chunk_cache_touch(picture->chunks, pixels ? &area : NULL);
    picture->touched = TRUE;
}

void fh_overlay_picture_clear(FhOverlayPicture *picture)
{
    g_clear_handle_id(&picture->wake_source, g_source_remove);
    fh_chunk_cache_clear(picture->chunks);
    picture->density = 0;
}

static void wake(gpointer data)
{
    FhOverlayPicture *picture = data;
    picture->wake_source = 0;
    fh_editor_redraw(picture->editor);
}

/* Returns the time that this frame may take. */
static gint64 set_view(FhOverlayPicture *picture, const FhViewport *viewport, int density)
{
    gint64 budget = picture->touched || !fh_viewports_equal(viewport, &picture->viewport)
                        ? NEWS_BUDGET
                        : CALM_BUDGET;
    if (density != picture->density) {
        fh_chunk_cache_clear(picture->chunks);
        budget = FIRST_FRAME_BUDGET;
    } else if (viewport->zoom != picture->viewport.zoom) {
        fh_chunk_cache_rescale(picture->chunks, viewport->zoom / picture->viewport.zoom);
        budget = 0;
    }
    picture->viewport = *viewport;
    picture->density = density;
    picture->touched = FALSE;
    return budget;
}

gboolean fh_overlay_picture_snapshot(FhOverlayPicture *picture, GtkSnapshot *snapshot,
                                     const FhViewport *viewport, FhScreen screen)
{
    gint64 budget = set_view(picture, viewport, screen.density);
    FhPoint focus;
    if (!fh_editor_pointer(picture->editor, &focus))
        focus = fh_viewport_center(viewport);
    FhChunkFrame frame = {
        .view = fh_viewport_device_area(viewport, screen.density),
        .density = screen.density,
        .focus_x = fh_floor_to_int((focus.x - viewport->origin.x) * scale_of(picture)),
        .focus_y = fh_floor_to_int((focus.y - viewport->origin.y) * scale_of(picture)),
        .deadline = g_get_monotonic_time() + budget,
        .spare = SPARE_CHUNKS,
    };
    fh_chunk_cache_set_software(picture->chunks, screen.software);
    gboolean whole = fh_chunk_cache_snapshot(picture->chunks, snapshot, &frame) == FH_NEVER;
    g_clear_handle_id(&picture->wake_source, g_source_remove);
    if (!whole)
        picture->wake_source =
            g_timeout_add_once(budget <= NEWS_BUDGET ? FH_NEXT_INPUT_MS : 0, wake, picture);
    return whole;
}
