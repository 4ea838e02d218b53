#include "fh-deflate-window.h"

#include <libdeflate.h>
#include <string.h>

enum {
    HISTORY = 32 << 10,
    ROOM = 256 << 10,
    ADLER_MODULUS = 65521,
};

struct FhDeflateWindow {
    gboolean gzip, has_content;
    guint32 sum;
    gsize used;     /* the first HISTORY bytes are in the sum already */
    guint distance; /* of the repeat that is yet to be copied */
    guint64 length;
    guint8 bytes[ROOM];
};

FhDeflateWindow *fh_deflate_window_new(gboolean gzip)
{
    FhDeflateWindow *window = g_new0(FhDeflateWindow, 1);
    window->gzip = gzip;
    window->sum = gzip ? 0 : 1;
    window->used = HISTORY;
    return window;
}

static void sum_and_slide(FhDeflateWindow *window)
{
    window->sum = (window->gzip ? libdeflate_crc32 : libdeflate_adler32)(
        window->sum, window->bytes + HISTORY, window->used - HISTORY);
    memmove(window->bytes, window->bytes + window->used - HISTORY, HISTORY);
    window->used = HISTORY;
}

static void copy_repeat(FhDeflateWindow *window)
{
    /* An empty layer needs no copying: each zero only adds one to the upper half of an Adler-32. */
    if (!window->has_content && !window->gzip) {
        window->sum = (guint32)(((window->sum >> 16) + window->length) % ADLER_MODULUS) << 16 | 1;
        window->length = 0;
    }
    for (gsize from = window->used - window->distance; window->length > 0;) {
        gsize count = MIN(MIN(window->used - from, ROOM - window->used), window->length);
        memcpy(window->bytes + window->used, window->bytes + from, count);
        window->used += count;
        window->length -= count;
        if (window->used == ROOM) {
            sum_and_slide(window);
            from = window->used - window->distance;
        }
    }
}

void fh_deflate_window_add_byte(FhDeflateWindow *window, guint8 byte)
{
    if (window->length > 0)
        copy_repeat(window);
    window->has_content |= byte != 0;
    window->bytes[window->used++] = byte;
    if (window->used == ROOM)
        sum_and_slide(window);
}

void fh_deflate_window_repeat(FhDeflateWindow *window, guint distance, guint length)
{
    if (distance != window->distance)
        copy_repeat(window);
    window->distance = distance;
    window->length += length;
}

guint32 fh_deflate_window_finish(FhDeflateWindow *window)
{
    copy_repeat(window);
    sum_and_slide(window);
    guint32 sum = window->sum;
    g_free(window);
    return sum;
}
