#include "fh-export-sheets.h"

#include "fh-export-private.h"
#include "fh-file.h"

#include <glib/gi18n-lib.h>

typedef struct {
    GArray *tiles;
    guint32 *pixels; /* if there are no tiles */
    int width, height;
    const char *name, *fault;
    GBytes *file;
} Sheet;

static void free_sheet(gpointer data)
{
    Sheet *sheet = data;
    g_clear_pointer(&sheet->tiles, g_array_unref);
    g_free(sheet->pixels);
    g_bytes_unref(sheet->file);
    g_free(sheet);
}

static void paint(gpointer data, gpointer cancellable)
{
    Sheet *sheet = data;
    if (g_cancellable_is_cancelled(cancellable))
        return;
    sheet->file =
        sheet->tiles ? fh_painter()->sheet(sheet->tiles, sheet->width, sheet->height, &sheet->fault)
                     : fh_painter()->pixels(sheet->pixels, sheet->width, sheet->height);
    g_clear_pointer(&sheet->pixels, g_free);
}

static const char *begin(FhExport *job, Sheet fields, const char *hint)
{
    FhExportPrivate *internal = job->internal;
    if (!internal->sheets) {
        internal->sheets = g_ptr_array_new_with_free_func(free_sheet);
        /* One at a time, since each may be huge. */
        internal->painting = g_thread_pool_new(paint, job->options->cancellable, 1, FALSE, NULL);
    }
    fields.name = fh_export_picture_name(job, hint, "png");
    Sheet *sheet = g_memdup2(&fields, sizeof fields);
    g_ptr_array_add(internal->sheets, sheet);
    g_thread_pool_push(internal->painting, sheet, NULL);
    return fields.name;
}

const char *fh_export_sheet_of_tiles(FhExport *job, GArray *tiles, int width, int height,
                                     const char *hint)
{
    return begin(job, (Sheet){.tiles = tiles, .width = width, .height = height}, hint);
}

const char *fh_export_sheet_of_pixels(FhExport *job, guint32 *pixels, int width, int height,
                                      const char *hint)
{
    return begin(job, (Sheet){.pixels = pixels, .width = width, .height = height}, hint);
}

static gboolean stage(FhExport *job, const Sheet *sheet, GError **error)
{
    if (!sheet->file)
        return fh_fail(error, FH_ERROR_TOO_LARGE, job->path, 0,
                       _("its sheet of tiles cannot be drawn (%s); use fewer or smaller tiles"),
                       sheet->fault);
    for (guint i = 0; sheet->tiles && i < sheet->tiles->len; i++) {
        const FhPaintedTile *tile = &g_array_index(sheet->tiles, FhPaintedTile, i);
        fh_painter()->has_pixels(job, tile->image, tile->owner);
    }
    fh_export_stage_picture(job, sheet->file, sheet->name);
    return TRUE;
}

gboolean fh_export_finish_sheets(FhExport *job, gboolean wanted, GError **error)
{
    g_autoptr(GPtrArray) sheets = g_steal_pointer(&job->internal->sheets);
    if (sheets)
        g_thread_pool_free(g_steal_pointer(&job->internal->painting), !wanted, TRUE);
    wanted = wanted && !fh_cancelled(job->options->cancellable, error);
    for (guint i = 0; wanted && sheets && i < sheets->len; i++)
        wanted = stage(job, sheets->pdata[i], error);
    return wanted;
}
