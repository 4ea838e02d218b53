/* A buffered stream of bytes. It remembers that it has failed, and whoever made it reports that,
 * so that writers need not check each call. */
#pragma once

#include "fh-values.h"

#include <gio/gio.h>
#include <string.h>

/* Takes what the sink has gathered. After it returns FALSE, it is not called again. */
typedef gboolean (*FhDrain)(const char *data, gsize size, gpointer target);

/* The fields are its own. They are here so that short writes, which are most, need no call. */
typedef struct FhSink {
    char *buffer;
    gsize used, capacity;
    FhDrain drain; /* NULL for a sink into memory */
    gpointer target;
    gboolean failed;
    GCancellable *progress; /* NULL, or where writers count what they have done; not owned */
} FhSink;

FhSink *fh_sink_new(FhDrain drain, gpointer target);

/* Drains what is left. FALSE if the sink has ever failed. */
gboolean fh_sink_flush(FhSink *sink);

/* Lets a long job stop early. */
gboolean fh_sink_has_failed(const FhSink *sink);

/* Only for a sink from fh_sink_new(). It is not flushed. */
void fh_sink_free(FhSink *sink);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhSink, fh_sink_free)

/* A sink into memory, for the clipboard and tests. Taking the bytes frees it. A NUL, which is not
 * counted, follows them. */
FhSink *fh_sink_new_memory(void);
GBytes *fh_sink_free_to_bytes(FhSink *sink);

/* The part of fh_sink_write() for data that does not fit the buffer. */
void fh_sink_overflow(FhSink *sink, const void *data, gsize size);

static inline void fh_sink_write(FhSink *sink, const void *data, gsize size)
{
    if (G_UNLIKELY(size > sink->capacity - sink->used)) {
        fh_sink_overflow(sink, data, size);
    } else if (size > 0) {
        memcpy(sink->buffer + sink->used, data, size);
        sink->used += size;
    }
}

static inline void fh_sink_text(FhSink *sink, const char *text)
{
    fh_sink_write(sink, text, strlen(text));
}

void fh_sink_number(FhSink *sink, double number);

/* Not for floating-point numbers, which printf spells by the locale. */
void fh_sink_printf(FhSink *sink, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Decimal numbers with `separator` between them: the fast path for cells. */
void fh_sink_gids(FhSink *sink, const guint32 *gids, gsize count, const char *separator);
