/* The world's shape ids, in sparse chunks of FH_CHUNK_SIDE cells a side. A chunk is never written
 * once it is shared: patching replaces it, and grids share the blocks of chunks that are alike. */
#pragma once

#include "fh-cells.h"
#include "foothold-core.h"

typedef struct {
    int x, y; /* of its first cell */
    guint32 ids[FH_CHUNK_AREA];
} FhIdChunk;

/* A set of FhIdChunks, one for each place. */
GHashTable *fh_chunk_set_new(void);

FhIdChunk *fh_chunk_set_find(GHashTable *set, int x, int y);

/* Adds an empty chunk wherever these cells have none. */
void fh_chunk_set_cover(GHashTable *set, FhRect cells);

/* The chunks of a world at one moment, as the core reads them. */
typedef struct {
    FhCellGrid cells;
    GHashTable *blocks;
} FhChunkGrid;

/* A grid like `old`, or like an empty one for NULL, with the chunks of `patch`; its empty ones
 * leave a gap. It is another reference to `old` if no cell is different. Empties `patch`. */
FhChunkGrid *fh_chunk_grid_patched(FhChunkGrid *old, GHashTable *patch);

FhChunkGrid *fh_chunk_grid_ref(FhChunkGrid *grid);
void fh_chunk_grid_unref(FhChunkGrid *grid);
