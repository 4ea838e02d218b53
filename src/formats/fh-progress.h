/* How far a long job has come. A progress is a GCancellable, so it goes wherever one does: give it
 * to opening, saving or exporting, read its fraction from any thread, and cancel it as usual.
 * Every function here does nothing with NULL, or with a plain GCancellable. */
#pragma once

#include "fh-map.h"

#include <gio/gio.h>

GCancellable *fh_progress_new(void);

/* From 0 to 1. It never falls. It is an estimate: only the job's return says that it has ended. */
double fh_progress_fraction(GCancellable *progress);

/* For whoever runs several jobs on one progress: the next job fills this part of the whole. */
void fh_progress_set_part(GCancellable *progress, double from, double to);

/* ---- For the jobs ---- */

/* The next `units` of work take the job from one fraction of itself to another. */
void fh_progress_begin_step(GCancellable *progress, double from, double to, double units);

/* Several threads may call this at once. What goes beyond the step's units is ignored. */
void fh_progress_add(GCancellable *progress, double units);

/* How far opening has come when the file is in memory, when its text is parsed, and when its cells
 * are decoded too; and writing, when only the flush to disk is left. */
#define FH_PROGRESS_READ 0.1
#define FH_PROGRESS_PARSED 0.45
#define FH_PROGRESS_DECODED 0.95
#define FH_PROGRESS_WRITTEN 0.95

/* The units of writing: one for a cell, and this many for an object. */
enum {
    FH_OBJECT_WORK = 200
};
double fh_layer_work(const FhMap *map, const FhLayer *layer);
double fh_map_work(const FhMap *map);
