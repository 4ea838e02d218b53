/* The part of the render command that draws, and the module's entry. */
#include "fh-check.h"
#include "fh-drawing-module.h"
#include "fh-format.h"
#include "fh-png.h"
#include "fh-reach-drawing.h"

#include <glib/gi18n.h>
#include <math.h>

static gboolean write_bytes(const void *bytes, gsize size, double done, gpointer data)
{
    FhSink *sink = data;
    fh_sink_write(sink, bytes, size);
    fh_progress_begin_step(sink->progress, done, done, 0);
    return TRUE;
}

/* Each image of the map, once. */
static GHashTable *images_of(const FhMap *map)
{
    GHashTable *images = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < map->tileset_count; i++)
        for (guint tile = 0; tile < map->tilesets[i].tileset->tile_count; tile++)
            g_hash_table_add(images, map->tilesets[i].tileset->tiles[tile].image);
    FH_FOR_LAYERS (layer, map->root)
        g_hash_table_add(images, layer->image);
    g_hash_table_remove(images, NULL);
    return images;
}

static void warn_if_damaged(gpointer key, gpointer value, gpointer map_path)
{
    const FhImage *image = key;
    if (fh_image_failed_to_decode(image))
        g_printerr(_("%s: the image is damaged or too large, and is drawn as a placeholder; "
                     "save it again from a paint program\n"),
                   image->path ? image->path : (const char *)map_path);
}

typedef struct {
    const FhMap *map;
    FhReport *report;
    GArray *findings;
    double scale;
} Reach;

static void draw_reach(cairo_t *cr, gpointer data)
{
    const Reach *reach = data;
    fh_draw_reach(cr, reach->map, reach->report);
    for (guint i = 0; i < reach->findings->len; i++)
        fh_draw_finding(cr, reach->map, &g_array_index(reach->findings, FhFinding, i),
                        1 / reach->scale);
}

/* `reach` may be NULL. */
static gboolean render(const FhMap *map, char *map_path, const char *path, FhPictureSize size,
                       Reach *reach, GError **error)
{
    g_autoptr(FhOutput) output = fh_output_new();
    fh_output_protect_map(output, map);

    g_autoptr(FhRenderer) renderer = fh_renderer_new(map);
    FhBounds bounds = fh_render_bounds(map);
    double width = bounds.right - bounds.left;
    double height = bounds.bottom - bounds.top;
    /* A hair over, so that the longer side is not rounded down to one pixel less. */
    double scale = MIN(size.scale, (floor(size.most) + 1e-6) / MAX(width, height));
    FhRenderOptions picture = {scale, {bounds.left, bounds.top}, .smooth = scale < size.scale};
    picture.line_width = picture.smooth ? 1 : 0;
    if (reach) {
        reach->scale = scale;
        picture.overlay = draw_reach;
        picture.data = reach;
    }
    fh_output_set_cancellable(output, fh_meter_part(FH_OPENING_SHARE, 1));
    if (!fh_render_png(renderer, &picture, width * scale, height * scale, write_bytes,
                       fh_output_file(output, path), error))
        return FALSE;
    g_autoptr(GHashTable) images = images_of(map);
    g_hash_table_foreach(images, warn_if_damaged, map_path);
    return fh_output_commit(output, error);
}

static gboolean render_checked(const FhMap *map, const FhInvocation *invocation, FhPictureSize size,
                               GError **error)
{
    g_autoptr(FhLevel) level = fh_level_new(map, invocation->overrides);
    if (!fh_level_check(level, error))
        return FALSE;
    FhBudget budget = fh_check_budget(FH_CHECK_DEFAULT_SECONDS, NULL);
    g_autoptr(FhReport) report = fh_check(&level->world, &level->rules, &budget, NULL, NULL);
    g_autoptr(GArray) findings = fh_mistakes_list(map, level);
    fh_findings_add(findings, level, report);
    if (report->verdict == FH_VERDICT_UNDECIDED)
        g_printerr(_("%s: the check ran out of time or memory, so more may be reachable than the "
                     "picture shows\n"),
                   invocation->files[0]);
    return render(map, invocation->files[0], invocation->files[1], size,
                  &(Reach){map, report, findings, 1}, error);
}

static gboolean render_map(const FhMap *map, const FhInvocation *invocation, FhPictureSize size,
                           gboolean with_reach, GError **error)
{
    return with_reach ? render_checked(map, invocation, size, error)
                      : render(map, invocation->files[0], invocation->files[1], size, NULL, error);
}

const FhDrawingModule fh_drawing_entry = {&fh_cairo_painter, render_map};
