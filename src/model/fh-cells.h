/* A layer's cells, in sparse chunks, so that a huge or infinite map costs only what is painted.
 * Copies share their chunks until one is written to, and may be used on different threads. */
#pragma once

#include "fh-values.h"

/* A cell is 0 for empty, or a global tile id with these flags. */
#define FH_FLIP_H 0x80000000U
#define FH_FLIP_V 0x40000000U
#define FH_FLIP_D 0x20000000U
#define FH_TURN_120 0x10000000U
#define FH_GID_FLAGS 0xf0000000U
#define FH_GID_MASK 0x0fffffffU

enum {
    FH_CHUNK_SIDE = 32,
    FH_CHUNK_AREA = FH_CHUNK_SIDE * FH_CHUNK_SIDE
};

typedef struct FhCells FhCells;

typedef struct {
    int x, y;            /* of its first cell: multiples of FH_CHUNK_SIDE */
    const guint32 *gids; /* row by row; valid until the next write */
    gboolean is_full;
} FhChunk;

/* The first cell of each chunk that the rectangle `area` reaches into. */
#define FH_FOR_CHUNKS(left, top, area)                                                             \
    for (int(top) = (area).y & -FH_CHUNK_SIDE; (top) < (area).y + (area).height;                   \
         (top) += FH_CHUNK_SIDE)                                                                   \
        for (int(left) = (area).x & -FH_CHUNK_SIDE; (left) < (area).x + (area).width;              \
             (left) += FH_CHUNK_SIDE)

FhCells *fh_cells_new(void);
FhCells *fh_cells_copy(const FhCells *cells);
void fh_cells_free(FhCells *cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhCells, fh_cells_free)

guint32 fh_cells_get(const FhCells *cells, int x, int y);
void fh_cells_set(FhCells *cells, int x, int y, guint32 gid);

/* Rows are many times faster than single cells. */
void fh_cells_read_row(const FhCells *cells, int x, int y, int count, guint32 *gids);
void fh_cells_write_row(FhCells *cells, int x, int y, int count, const guint32 *gids);

/* Writes all that `source` has in `area`, blanks too, with its top left at (x, y) of other cells.
 * Chunks that land whole on chunks are shared, which costs next to nothing. */
void fh_cells_copy_block(FhCells *target, int x, int y, const FhCells *source, FhRect area);

/* An FhRect for each run of chunks, along a row of them, in which the two differ. */
GArray *fh_cells_differences(const FhCells *a, const FhCells *b);

/* Where chunks were last seen, by a hash of their cells. It starts as zeros. */
typedef struct {
    struct {
        int x, y;
    } places[256];
} FhRecentChunks;

/* Each chunk that this row crosses gives up its memory if a recent one has the same cells. */
void fh_cells_share_repeats(FhCells *cells, int x, int y, int count, FhRecentChunks *recent);

/* The gids of the chunk that holds cell (x, y), or NULL if all of them are empty. */
const guint32 *fh_cells_chunk_at(const FhCells *cells, int x, int y);

/* An FhChunk for each chunk with anything in it, sorted by y, then x. */
GArray *fh_cells_chunks(const FhCells *cells);

/* The smallest rectangle that holds every filled cell. */
FhRect fh_cells_bounds(const FhCells *cells);

gboolean fh_cells_equal(const FhCells *a, const FhCells *b);
