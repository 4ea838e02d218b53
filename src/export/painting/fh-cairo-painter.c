#include "fh-painter.h"
#include "fh-png.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static cairo_surface_t *surface_of(FhExport *job, FhImage *image, const FhNode *place)
{
    cairo_surface_t *surface = fh_image_surface(image);
    if (image && !surface)
        fh_export_lose(job, place,
                       _("the image “%s” is missing or damaged, so what it shows is left blank; "
                         "restore it and export again"),
                       image->path ? image->path : _("embedded in this file"));
    return surface;
}

static gboolean has_pixels(FhExport *job, FhImage *image, const FhNode *place)
{
    return surface_of(job, image, place) != NULL;
}

static GBytes *paint_image(FhExport *job, FhImage *image, const FhNode *place)
{
    cairo_surface_t *surface = surface_of(job, image, place);
    return surface ? fh_surface_to_png(surface) : NULL;
}

/* Most tiles fill their box just as they are, and copying those is many times quicker. */
static gboolean copy_tile(cairo_surface_t *sheet, cairo_surface_t *pixels,
                          const FhPaintedTile *tile)
{
    FhRect from = tile->source, to = tile->box;
    FhAffine place = tile->place;
    int width = cairo_image_surface_get_width(pixels);
    if (place.xx != 1 || place.yy != 1 || place.xy != 0 || place.yx != 0 || place.x0 != 0 ||
        place.y0 != 0 || from.width != to.width || from.height != to.height || from.x < 0 ||
        from.y < 0 || from.width > width - from.x ||
        from.height > cairo_image_surface_get_height(pixels) - from.y)
        return FALSE;
    cairo_surface_flush(sheet);
    gsize sheet_width = cairo_image_surface_get_width(sheet);
    const guint32 *in = (const guint32 *)cairo_image_surface_get_data(pixels);
    guint32 *out = (guint32 *)cairo_image_surface_get_data(sheet);
    for (int y = 0; y < to.height; y++)
        memcpy(out + (to.y + y) * sheet_width + to.x, in + (gsize)(from.y + y) * width + from.x,
               to.width * sizeof *out);
    cairo_surface_mark_dirty(sheet);
    return TRUE;
}

static void draw_tile(cairo_t *cr, const FhPaintedTile *tile)
{
    FhRect box = tile->box;
    FhAffine place = fh_affine_then(tile->place, fh_affine_translation(box.x, box.y));
    cairo_surface_t *pixels = fh_image_surface(tile->image);
    if (!pixels || copy_tile(cairo_get_target(cr), pixels, tile))
        return;
    cairo_save(cr);
    cairo_rectangle(cr, box.x, box.y, box.width, box.height);
    cairo_clip(cr);
    cairo_transform(cr,
                    &(cairo_matrix_t){place.xx, place.yx, place.xy, place.yy, place.x0, place.y0});
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_source_surface(cr, pixels, -tile->source.x, -tile->source.y);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_rectangle(cr, 0, 0, tile->source.width, tile->source.height);
    cairo_fill(cr);
    cairo_restore(cr);
}

static GBytes *paint_sheet(const GArray *tiles, int width, int height, const char **fault)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(surface);
    for (guint i = 0; i < tiles->len && cairo_status(cr) == CAIRO_STATUS_SUCCESS; i++)
        draw_tile(cr, &g_array_index(tiles, FhPaintedTile, i));
    cairo_status_t status = cairo_status(cr);
    cairo_destroy(cr);
    GBytes *file = status == CAIRO_STATUS_SUCCESS ? fh_surface_to_png(surface) : NULL;
    cairo_surface_destroy(surface);
    *fault = cairo_status_to_string(status);
    return file;
}

static GBytes *paint_pixels(guint32 *pixels, int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guint8 *)pixels, CAIRO_FORMAT_ARGB32, width, height, width * (int)sizeof *pixels);
    GBytes *file = fh_surface_to_png(surface);
    cairo_surface_destroy(surface);
    return file;
}

static gboolean write_bytes(const void *bytes, gsize size, double done, gpointer data)
{
    FhExport *job = ((gpointer *)data)[0];
    fh_sink_write(((gpointer *)data)[1], bytes, size);
    fh_progress_begin_step(job->options->cancellable, done, done, 0);
    return !g_cancellable_is_cancelled(job->options->cancellable);
}

static void name_if_damaged(FhExport *job, FhImage *image, const FhNode *place)
{
    if (image && fh_image_failed_to_decode(image))
        surface_of(job, image, place);
}

static gboolean paint_map(FhExport *job, GError **error)
{
    const FhMap *map = job->map;
    g_autoptr(FhRenderer) renderer = fh_renderer_new(map);
    FhBounds bounds = fh_render_bounds(map);
    double scale = job->options->scale > 0 ? job->options->scale : 1;
    FhRenderOptions picture = {.scale = scale, .origin = {bounds.left, bounds.top}};
    gpointer destination[] = {job, fh_export_main_file(job)};
    if (!fh_render_png(renderer, &picture, (bounds.right - bounds.left) * scale,
                       (bounds.bottom - bounds.top) * scale, write_bytes, destination, error))
        return FALSE;
    for (guint i = 0; i < map->tileset_count; i++) {
        const FhTileset *tileset = map->tilesets[i].tileset;
        for (guint t = 0; t < tileset->tile_count; t++)
            name_if_damaged(job, tileset->tiles[t].image, &tileset->node);
    }
    FH_FOR_LAYERS (layer, map->root)
        name_if_damaged(job, layer->image, &layer->node);
    return TRUE;
}

const FhPainter fh_cairo_painter = {has_pixels, paint_image, paint_sheet, paint_pixels, paint_map};
