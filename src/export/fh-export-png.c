#include "fh-exporters.h"
#include "fh-png.h"

static gboolean write_bytes(const void *bytes, gsize size, double done, gpointer data)
{
    FhExport *job = ((gpointer *)data)[0];
    fh_sink_write(((gpointer *)data)[1], bytes, size);
    return !g_cancellable_is_cancelled(job->options->cancellable);
}

static void name_if_damaged(FhExport *job, FhImage *image, const FhNode *place)
{
    if (image && fh_image_failed_to_decode(image))
        fh_export_image_pixels(job, image, place);
}

gboolean fh_export_png(FhExport *job, GError **error)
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
