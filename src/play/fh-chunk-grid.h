/* The world's shape ids, in sparse chunks of FH_CHUNK_SIDE cells a side. A chunk is never written
 * once it is shared: patching replaces it, so copies cost only a reference for each chunk. */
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

/* Moves the chunks of `patch` into `set`, where empty ones leave a gap. TRUE if a cell changed. */
gboolean fh_chunk_set_patch(GHashTable *set, GHashTable *patch);

/* The chunks of a set at one moment, as the core reads them. */
typedef struct {
    FhCellGrid cells;
    GHashTable *chunks;
} FhChunkGrid;

FhChunkGrid *fh_chunk_grid_new(GHashTable *set);
FhChunkGrid *fh_chunk_grid_ref(FhChunkGrid *grid);
void fh_chunk_grid_unref(FhChunkGrid *grid);
