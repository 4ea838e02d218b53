/* gzip, zlib and zstd. Data that fits in memory goes through libdeflate in one piece, which is
 * several times faster; more than that is streamed. */
#pragma once

#include "fh-cell-codec.h"

typedef enum {
    FH_UNPACKED,
    FH_UNPACK_DAMAGED,
    FH_UNPACK_TOO_LONG,
    FH_UNPACK_TOO_SHORT,
    FH_UNPACK_CANCELLED,
    FH_UNPACK_NO_MEMORY, /* which is also what a drain means by FALSE */
} FhUnpackResult;

/* Drains exactly `expected` bytes, in multiples of four. Nothing is drained unless the data has
 * that size, nor need anything be if all of it is zero. Without a drain, it only measures. */
FhUnpackResult fh_unpack(FhCellFormat format, const guint8 *packed, gsize size, gsize expected,
                         FhDrain drain, gpointer target, GCancellable *cancellable);

/* Puts the next `size` bytes, a multiple of four, in `buffer`. */
typedef void (*FhSupply)(guint8 *buffer, gsize size, gpointer source);

/* Drains `size` supplied bytes, packed; or as they are, for FH_CELLS_BASE64. */
void fh_pack(FhCellFormat format, int level, gsize size, FhSupply supply, gpointer source,
             FhDrain drain, gpointer target);
