/* Runs jobs one after another on a thread. As a widget, it shows how far a long job has
 * come, with a button to cancel it. The steps' cancellable is an fh_progress_new(). */
#pragma once

#include <adwaita.h>

#define FH_TYPE_JOBS (fh_jobs_get_type())
G_DECLARE_FINAL_TYPE(FhJobs, fh_jobs, FH, JOBS, AdwBin)

typedef struct {
    void (*start)(gpointer data, GCancellable *cancellable); /* when its turn comes; may be NULL */
    void (*run)(gpointer data, GCancellable *cancellable);   /* on the thread; may be NULL */
    void (*finish)(gpointer data);
} FhJobSteps;

/* `title` is plain text: "Opening level.tmx". */
void fh_jobs_add(FhJobs *self, const char *title, const FhJobSteps *steps, gpointer data);

/* A job that is finishing does not count. */
gboolean fh_jobs_busy(FhJobs *self);
