#include "fh-sink.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 1 << 10,
    DRAIN_SIZE = 1 << 17,
    GID_DIGITS = 10,
};

FhSink *fh_sink_new(FhDrain drain, gpointer target)
{
    FhSink *sink = g_new(FhSink, 1);
    *sink = (FhSink){g_malloc(FIRST_CAPACITY), 0, FIRST_CAPACITY, drain, target, FALSE, NULL};
    return sink;
}

static void pass_on(FhSink *sink, const char *data, gsize size)
{
    if (size > 0 && !sink->failed)
        sink->failed = !sink->drain(data, size, sink->target);
}

gboolean fh_sink_flush(FhSink *sink)
{
    if (sink->drain) {
        pass_on(sink, sink->buffer, sink->used);
        sink->used = 0;
    }
    return !sink->failed;
}

gboolean fh_sink_has_failed(const FhSink *sink)
{
    return sink->failed;
}

void fh_sink_free(FhSink *sink)
{
    g_free(sink->buffer);
    g_free(sink);
}

FhSink *fh_sink_new_memory(void)
{
    return fh_sink_new(NULL, NULL);
}

GBytes *fh_sink_free_to_bytes(FhSink *sink)
{
    fh_sink_write(sink, "", 1);
    GBytes *bytes = g_bytes_new_take(g_realloc(sink->buffer, sink->used), sink->used - 1);
    g_free(sink);
    return bytes;
}

static void make_room(FhSink *sink, gsize size)
{
    if (sink->capacity >= DRAIN_SIZE)
        fh_sink_flush(sink);
    if (size > sink->capacity - sink->used) {
        sink->capacity = MAX(sink->capacity * 2, sink->used + size);
        sink->buffer = g_realloc(sink->buffer, sink->capacity);
    }
}

static inline char *room_for(FhSink *sink, gsize size)
{
    if (G_UNLIKELY(size > sink->capacity - sink->used))
        make_room(sink, size);
    return sink->buffer + sink->used;
}

void fh_sink_overflow(FhSink *sink, const void *data, gsize size)
{
    if (size >= DRAIN_SIZE && sink->drain) {
        fh_sink_flush(sink);
        pass_on(sink, data, size);
    } else {
        memcpy(room_for(sink, size), data, size);
        sink->used += size;
    }
}

void fh_sink_number(FhSink *sink, double number)
{
    fh_sink_text(sink, fh_number_text(number).text);
}

void fh_sink_printf(FhSink *sink, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fh_sink_text(sink, text);
}

/* Looking small numbers up spares a branch on their length, which a processor cannot predict. */
typedef struct {
    char digits[3];
    guint8 length;
    char padded[4]; /* three digits */
} SmallNumber;

enum {
    SMALL_NUMBERS = 1000,
    COPY_SIZE = 4, /* one move; what it takes too much is written over */
};

static const SmallNumber *small_numbers(void)
{
    static SmallNumber table[SMALL_NUMBERS];
    static gsize filled;
    if (g_once_init_enter(&filled)) {
        for (int number = 0; number < SMALL_NUMBERS; number++) {
            table[number].length = 1 + (number >= 10) + (number >= 100);
            for (int place = 2, rest = number; place >= 0; rest /= 10)
                table[number].padded[place--] = (char)('0' + rest % 10);
            memcpy(table[number].digits, table[number].padded + 3 - table[number].length,
                   table[number].length);
        }
        g_once_init_leave(&filled, 1);
    }
    return table;
}

static inline char *put_first_digits(char *out, const SmallNumber *number)
{
    memcpy(out, number, COPY_SIZE);
    return out + number->length;
}

static inline char *put_three_digits(char *out, const SmallNumber *number)
{
    memcpy(out, number->padded, COPY_SIZE);
    return out + 3;
}

static inline char *put_gid(char *out, guint32 gid, const SmallNumber *table)
{
    const guint32 thousand = SMALL_NUMBERS, million = thousand * thousand,
                  billion = million * thousand;
    if (G_LIKELY(gid < thousand))
        return put_first_digits(out, &table[gid]);
    if (gid < million) {
        out = put_first_digits(out, &table[gid / thousand]);
    } else {
        out = gid < billion ? put_first_digits(out, &table[gid / million])
                            : put_three_digits(put_first_digits(out, &table[gid / billion]),
                                               &table[gid / million % thousand]);
        out = put_three_digits(out, &table[gid / thousand % thousand]);
    }
    return put_three_digits(out, &table[gid % thousand]);
}

static inline void put_gids(FhSink *sink, const guint32 *gids, gsize count, const char *separator,
                            gsize gap)
{
    const SmallNumber *table = small_numbers();
    for (gsize done = 0; done < count;) {
        gsize stop = MIN(count, done + 256);
        char *out = room_for(sink, (stop - done) * (GID_DIGITS + gap) + 1);
        for (; done < stop; done++) {
            out = put_gid(out, gids[done], table);
            for (gsize i = 0; i < gap; i++)
                *out++ = separator[i];
        }
        sink->used = (gsize)(out - sink->buffer) - (done == count ? gap : 0);
    }
}

void fh_sink_gids(FhSink *sink, const guint32 *gids, gsize count, const char *separator)
{
    /* Told the usual separator, the compiler makes a loop of half the length. */
    if (g_str_equal(separator, ","))
        put_gids(sink, gids, count, ",", 1);
    else
        put_gids(sink, gids, count, separator, strlen(separator));
}
