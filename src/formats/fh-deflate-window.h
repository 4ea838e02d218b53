/* The last 32 KiB that deflate data has unpacked to, and the checksum of all of it. Repeats that
 * follow each other are copied as one, so a gigabyte of them takes a fraction of a second. */
#pragma once

#include <glib.h>

typedef struct FhDeflateWindow FhDeflateWindow;

FhDeflateWindow *fh_deflate_window_new(gboolean gzip);

void fh_deflate_window_add_byte(FhDeflateWindow *window, guint8 byte);

/* `distance` is at most 32 KiB, and reaches no further back than the first byte. */
void fh_deflate_window_repeat(FhDeflateWindow *window, guint distance, guint length);

/* Frees it. The CRC-32 for gzip, or else the Adler-32. */
guint32 fh_deflate_window_finish(FhDeflateWindow *window);
