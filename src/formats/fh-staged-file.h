/* The next version of one file, while it is being written beside the file that it will replace. */
#pragma once

#include "fh-sink.h"

#include <gio/gio.h>

typedef struct {
    char *path;      /* as the caller named it */
    char *target;    /* absolute, with symbolic links followed */
    char *temporary; /* NULL while it has no name, and once it has replaced the target */
    char *etag;      /* once it is complete */
    gboolean replaced;
    int fd;
    FhSink *sink;
    GCancellable *const *cancellable;
    GError *error; /* its first failure */
} FhStagedFile;

FhStagedFile *fh_staged_file_new(const char *path, GCancellable *const *cancellable);

/* Removes the temporary file, if there is one. */
void fh_staged_file_free(FhStagedFile *file);

/* Writes what is left, and has the disk start on it. The file stays open. */
gboolean fh_staged_file_send(FhStagedFile *file);

/* Waits until a file that has been sent is on the disk. */
gboolean fh_staged_file_flush(FhStagedFile *file);

/* Closes a flushed file under its temporary name. */
gboolean fh_staged_file_complete(FhStagedFile *file);

gboolean fh_staged_file_replace(FhStagedFile *file);
