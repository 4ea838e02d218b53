/* How far an export has come, and whether to go on. */
#include "fh-export-private.h"

void fh_export_begin_pass(FhExport *job, double share, double units)
{
    double from = job->internal->promised;
    job->internal->promised += (FH_PROGRESS_WRITTEN - from) * share;
    fh_progress_begin_step(job->options->cancellable, from, job->internal->promised, units);
}

gboolean fh_export_is_wanted(const FhExport *job)
{
    return !g_cancellable_is_cancelled(job->options->cancellable);
}

gboolean fh_export_advance(const FhExport *job, double units)
{
    fh_progress_add(job->options->cancellable, units);
    return fh_export_is_wanted(job);
}

FhCellWalk fh_export_counted(const FhExport *job, FhCellWalk walk, double units)
{
    walk.progress = job->options->cancellable;
    walk.chunk_units = units / MAX(walk.chunks->len, 1);
    return walk;
}

FhCellWalk fh_export_walk(const FhExport *job, const FhLayer *layer)
{
    return fh_export_counted(job, fh_cell_walk(job->map, layer), fh_layer_work(job->map, layer));
}
