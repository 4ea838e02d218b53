/* Writing files so that each is the old one or the new one, whatever happens. An output stages
 * any number of files, and replaces none until all are complete and flushed. */
#pragma once

#include "fh-sink.h"

#include <gio/gio.h>

typedef struct FhOutput FhOutput;

FhOutput *fh_output_new(void);

/* Removes whatever is staged and not committed. */
void fh_output_free(FhOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhOutput, fh_output_free)

/* Once this is cancelled, the sinks fail, and the commit replaces nothing. It may be NULL. */
void fh_output_set_cancellable(FhOutput *output, GCancellable *cancellable);

/* The commit will fail rather than replace this file, by whatever name it is reached. */
void fh_output_protect(FhOutput *output, const char *path);

/* The commit will fail with G_IO_ERROR_WRONG_ETAG if a file is at `path` with another etag. A
 * NULL etag stands for no file at all. */
void fh_output_expect(FhOutput *output, const char *path, const char *etag);

/* The sink belongs to the output, whose commit reports its failure. The folder must exist. */
FhSink *fh_output_file(FhOutput *output, const char *path);

/* Files are replaced in the order in which they were staged. */
gboolean fh_output_commit(FhOutput *output, GError **error);

/* The etag of the file that the commit put at `path`, or NULL if it put none there. */
const char *fh_output_etag(const FhOutput *output, const char *path);

/* Completes the commits of several files that a crash or kill cut short. For a program's start;
 * it leaves alone those that are still running. Returns the paths that it replaced. */
GStrv fh_output_finish_interrupted(void);
