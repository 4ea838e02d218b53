#include "fh-chunk-grid.h"

#include <string.h>

enum {
    CHUNK_SHIFT = 5,
    /* A directory is faster than hashing, and is used while it has no more places than this for
     * each chunk, or is small anyway. */
    PLACES_PER_CHUNK = 64,
    SMALL_DIRECTORY = 1 << 14,
};
G_STATIC_ASSERT(1 << CHUNK_SHIFT == FH_CHUNK_SIDE);

/* The front of an FhIdChunk. */
typedef struct {
    int x, y;
} Place;

static guint hash_place(gconstpointer key)
{
    const Place *place = key;
    return (guint)(place->x / FH_CHUNK_SIDE) + (guint)(place->y / FH_CHUNK_SIDE) * 65599U;
}

static gboolean equal_places(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Place)) == 0;
}

GHashTable *fh_chunk_set_new(void)
{
    return g_hash_table_new_full(hash_place, equal_places, g_atomic_rc_box_release, NULL);
}

FhIdChunk *fh_chunk_set_find(GHashTable *set, int x, int y)
{
    Place place = {x & -FH_CHUNK_SIDE, y & -FH_CHUNK_SIDE};
    return g_hash_table_lookup(set, &place);
}

void fh_chunk_set_cover(GHashTable *set, FhRect cells)
{
    if (fh_rect_is_empty(cells))
        return;
    for (int y = cells.y & -FH_CHUNK_SIDE; y < cells.y + cells.height; y += FH_CHUNK_SIDE) {
        for (int x = cells.x & -FH_CHUNK_SIDE; x < cells.x + cells.width; x += FH_CHUNK_SIDE) {
            if (fh_chunk_set_find(set, x, y))
                continue;
            FhIdChunk *chunk = g_atomic_rc_box_new0(FhIdChunk);
            chunk->x = x;
            chunk->y = y;
            g_hash_table_add(set, chunk);
        }
    }
}

gboolean fh_chunk_set_patch(GHashTable *set, GHashTable *patch)
{
    static const guint32 nothing[FH_CHUNK_AREA];
    gboolean changed = FALSE;
    GHashTableIter each;
    FhIdChunk *chunk;
    g_hash_table_iter_init(&each, patch);
    while (g_hash_table_iter_next(&each, (gpointer *)&chunk, NULL)) {
        const FhIdChunk *old = g_hash_table_lookup(set, chunk);
        if (memcmp(chunk->ids, old ? old->ids : nothing, sizeof nothing) == 0)
            continue;
        changed = TRUE;
        if (memcmp(chunk->ids, nothing, sizeof nothing) == 0)
            g_hash_table_remove(set, chunk);
        else
            g_hash_table_add(set, g_atomic_rc_box_acquire(chunk));
    }
    g_hash_table_remove_all(patch);
    return changed;
}

static const void *find_chunk(const void *user, int32_t column, int32_t row)
{
    const FhChunkGrid *grid = user;
    const FhIdChunk *chunk = fh_chunk_set_find(grid->chunks, grid->cells.x + column * FH_CHUNK_SIDE,
                                               grid->cells.y + row * FH_CHUNK_SIDE);
    return chunk ? chunk->ids : NULL;
}

FhChunkGrid *fh_chunk_grid_new(GHashTable *set)
{
    FhChunkGrid *grid = g_atomic_rc_box_new0(FhChunkGrid);
    grid->chunks = fh_chunk_set_new();
    guint count;
    g_autofree FhIdChunk **chunks = (FhIdChunk **)g_hash_table_get_keys_as_array(set, &count);
    FhRect area = {0};
    for (guint i = 0; i < count; i++) {
        g_hash_table_add(grid->chunks, g_atomic_rc_box_acquire(chunks[i]));
        area =
            fh_rect_union(area, (FhRect){chunks[i]->x, chunks[i]->y, FH_CHUNK_SIDE, FH_CHUNK_SIDE});
    }
    gsize columns = area.width / FH_CHUNK_SIDE, rows = area.height / FH_CHUNK_SIDE;
    grid->cells = (FhCellGrid){.x = area.x,
                               .y = area.y,
                               .width = area.width,
                               .height = area.height,
                               .id_size = sizeof(guint32),
                               .stride = columns,
                               .chunk_shift = CHUNK_SHIFT};
    if ((guint64)columns * rows > MAX(SMALL_DIRECTORY, (guint64)count * PLACES_PER_CHUNK)) {
        grid->cells.find_chunk = find_chunk;
        grid->cells.user = grid;
        return grid;
    }
    const void **directory = g_new0(const void *, columns *rows + 1);
    for (guint i = 0; i < count; i++)
        directory[(chunks[i]->y - area.y) / FH_CHUNK_SIDE * columns +
                  (chunks[i]->x - area.x) / FH_CHUNK_SIDE] = chunks[i]->ids;
    grid->cells.chunks = directory;
    return grid;
}

FhChunkGrid *fh_chunk_grid_ref(FhChunkGrid *grid)
{
    return g_atomic_rc_box_acquire(grid);
}

static void clear_grid(gpointer data)
{
    FhChunkGrid *grid = data;
    g_free((gpointer)grid->cells.chunks);
    g_hash_table_unref(grid->chunks);
}

void fh_chunk_grid_unref(FhChunkGrid *grid)
{
    g_atomic_rc_box_release_full(grid, clear_grid);
}
