/* Tiled's own two formats. They refer to the map's tilesets and images where those are. */
#include "fh-exporters.h"
#include "fh-tmj.h"

#include <glib/gi18n-lib.h>

/* Takes the losses. */
static gboolean write_as(FhExport *job, const char *format, GStrv losses, GError **error)
{
    for (GStrv loss = losses; loss && *loss; loss++)
        fh_export_lose_text(job, *loss);
    g_strfreev(losses);
    if (job->options->overrides)
        fh_export_lose(job, NULL,
                       _("this format is a copy of the map, which overridden settings do not "
                         "change; set them as map properties instead"));
    FhWriteOptions options = {.cell_format = job->options->cell_format,
                              .cancellable = job->options->cancellable};
    return fh_map_write(job->map, fh_format_named(format), job->path, &options, job->output, error);
}

gboolean fh_export_tmx(FhExport *job, GError **error)
{
    const FhDocument *document = job->map->document;
    return write_as(job, "tmx", document->syntax == FH_SYNTAX_JSON ? fh_tmj_extras(document) : NULL,
                    error);
}

gboolean fh_export_tmj(FhExport *job, GError **error)
{
    return write_as(job, "tmj", fh_tmj_losses(job->map->document), error);
}
