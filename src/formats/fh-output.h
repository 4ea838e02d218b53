/* Writing files so that each is the old one or the new one, whatever happens. An output stages
 * any number of files, and replaces none until all are complete and flushed. */
#pragma once

#include "fh-values.h"

typedef struct FhOutput FhOutput;

/* A buffered stream into one staged file. It belongs to its output, and remembers its first
 * failure for the commit to report, so that writers need not check each call. */
typedef struct FhSink FhSink;

FhOutput *fh_output_new(void);

/* Removes whatever is staged and not committed. */
void fh_output_free(FhOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhOutput, fh_output_free)

/* The commit will fail rather than replace this file, by whatever name it is reached. */
void fh_output_protect(FhOutput *output, const char *path);

FhSink *fh_output_file(FhOutput *output, const char *path);
gboolean fh_output_commit(FhOutput *output, GError **error);

/* A sink into memory, for the clipboard and tests. Taking the bytes frees it. */
FhSink *fh_sink_new_memory(void);
GBytes *fh_sink_free_to_bytes(FhSink *sink);

void fh_sink_write(FhSink *sink, const void *data, gsize size);
void fh_sink_text(FhSink *sink, const char *text);
void fh_sink_number(FhSink *sink, double number);

/* Not for floating-point numbers, which printf spells by the locale. */
void fh_sink_printf(FhSink *sink, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Decimal numbers with `separator` between them: the fast path for cells. */
void fh_sink_gids(FhSink *sink, const guint32 *gids, gsize count, const char *separator);
