/* Reading files, and noticing that they have changed. */
#pragma once

#include <gio/gio.h>
#include <stdint.h>
#include <sys/stat.h>

#define FH_MAX_FILE_SIZE ((gint64)4 << 30)

/* All of a regular file. Folders, devices and pipes are refused. A NUL, which is not counted,
 * follows the bytes. */
GBytes *fh_file_read(const char *path, GError **error);

/* The same, with the etag of what was read. `etag` and `cancellable` may be NULL. */
GBytes *fh_file_read_with_etag(const char *path, char **etag, GCancellable *cancellable,
                               GError **error);

/* Gives the memory of the whole pages between two places in such bytes back to the system. They
 * must not be read again. Returns the place from which to go on. */
const char *fh_file_spend(const char *start, const char *end);

/* A descriptor for reading a regular file, or -1. It never waits for a pipe or wakes a device. */
int fh_file_open(const char *path, struct stat *status, GError **error);

/* Text that changes whenever the file does. NULL if there is no file. */
char *fh_file_etag(const char *path);

/* Flushes the folder that holds `path`, so that a new name in it outlasts a power cut. */
void fh_file_flush_folder(const char *path);

/* TRUE, with FH_ERROR_CANCELLED set, once `cancellable` is cancelled. */
gboolean fh_cancelled(GCancellable *cancellable, GError **error);
