#include "fh-chunk-grid.h"

#include <string.h>

enum {
    CHUNK_SHIFT = 5,
    BLOCK_SIDE = 8, /* chunks */
    BLOCK_AREA = BLOCK_SIDE * BLOCK_SIDE,
    /* A directory is faster than hashing, and is used while it has no more places than this for
     * each chunk, or is small anyway. */
    PLACES_PER_CHUNK = 64,
    SMALL_DIRECTORY = 1 << 14,
};
G_STATIC_ASSERT(1 << CHUNK_SHIFT == FH_CHUNK_SIDE);

/* The front of an FhIdChunk, and of a Block. */
typedef struct {
    int x, y;
} Place;

typedef struct {
    Place place;
    FhRect area; /* of its chunks */
    guint count;
    FhIdChunk *chunks[BLOCK_AREA];
} Block;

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
    FH_FOR_CHUNKS (x, y, cells) {
        if (fh_chunk_set_find(set, x, y))
            continue;
        FhIdChunk *chunk = g_atomic_rc_box_new0(FhIdChunk);
        chunk->x = x;
        chunk->y = y;
        g_hash_table_add(set, chunk);
    }
}

static void clear_block(gpointer data)
{
    const Block *block = data;
    for (int i = 0; i < BLOCK_AREA; i++)
        if (block->chunks[i])
            g_atomic_rc_box_release(block->chunks[i]);
}

static void release_block(gpointer block)
{
    g_atomic_rc_box_release_full(block, clear_block);
}

static Place block_place(int x, int y)
{
    return (Place){x & -(BLOCK_SIDE * FH_CHUNK_SIDE), y & -(BLOCK_SIDE * FH_CHUNK_SIDE)};
}

static Block *find_block(const FhChunkGrid *grid, int x, int y)
{
    Place place = block_place(x, y);
    return grid ? g_hash_table_lookup(grid->blocks, &place) : NULL;
}

static FhIdChunk **slot_in(Block *block, int x, int y)
{
    return &block->chunks[(y - block->place.y) / FH_CHUNK_SIDE * BLOCK_SIDE +
                          (x - block->place.x) / FH_CHUNK_SIDE];
}

static FhRect cells_of_slot(const Block *block, int slot)
{
    return (FhRect){block->place.x + slot % BLOCK_SIDE * FH_CHUNK_SIDE,
                    block->place.y + slot / BLOCK_SIDE * FH_CHUNK_SIDE, FH_CHUNK_SIDE,
                    FH_CHUNK_SIDE};
}

static const guint32 *ids_at(const FhChunkGrid *grid, int x, int y)
{
    Block *block = find_block(grid, x, y);
    const FhIdChunk *chunk = block ? *slot_in(block, x, y) : NULL;
    return chunk ? chunk->ids : NULL;
}

static const void *find_chunk(const void *user, int32_t column, int32_t row)
{
    const FhChunkGrid *grid = user;
    return ids_at(grid, grid->cells.x + column * FH_CHUNK_SIDE,
                  grid->cells.y + row * FH_CHUNK_SIDE);
}

static FhChunkGrid *grid_with_blocks_of(const FhChunkGrid *old)
{
    FhChunkGrid *grid = g_atomic_rc_box_new0(FhChunkGrid);
    grid->blocks = g_hash_table_new_full(hash_place, equal_places, release_block, NULL);
    GHashTableIter each;
    gpointer block;
    if (old)
        for (g_hash_table_iter_init(&each, old->blocks);
             g_hash_table_iter_next(&each, &block, NULL);)
            g_hash_table_add(grid->blocks, g_atomic_rc_box_acquire(block));
    return grid;
}

/* The block of `grid` at this cell, which it no longer shares with `old`. */
static Block *own_block(FhChunkGrid *grid, const FhChunkGrid *old, int x, int y)
{
    Block *found = find_block(grid, x, y);
    if (found && found != find_block(old, x, y))
        return found;
    Block *block = g_atomic_rc_box_new0(Block);
    block->place = block_place(x, y);
    for (int i = 0; found && i < BLOCK_AREA; i++)
        block->chunks[i] = found->chunks[i] ? g_atomic_rc_box_acquire(found->chunks[i]) : NULL;
    g_hash_table_add(grid->blocks, block);
    return block;
}

/* Returns whether it is empty. A block that has a count is shared, and so as it was. */
static gboolean measure_block(gpointer key, gpointer value, gpointer unused)
{
    Block *block = key;
    if (block->count)
        return FALSE;
    for (int i = 0; i < BLOCK_AREA; i++) {
        if (block->chunks[i]) {
            block->count++;
            block->area = fh_rect_union(block->area, cells_of_slot(block, i));
        }
    }
    return block->count == 0;
}

static void describe_to_core(FhChunkGrid *grid)
{
    guint blocks_count;
    g_autofree Block **blocks =
        (Block **)g_hash_table_get_keys_as_array(grid->blocks, &blocks_count);
    FhRect area = {0};
    guint64 count = 0;
    for (guint i = 0; i < blocks_count; i++) {
        area = fh_rect_union(area, blocks[i]->area);
        count += blocks[i]->count;
    }
    gsize columns = area.width / FH_CHUNK_SIDE, rows = area.height / FH_CHUNK_SIDE;
    grid->cells = (FhCellGrid){.x = area.x,
                               .y = area.y,
                               .width = area.width,
                               .height = area.height,
                               .id_size = sizeof(guint32),
                               .stride = columns,
                               .chunk_shift = CHUNK_SHIFT};
    if ((guint64)columns * rows > MAX(SMALL_DIRECTORY, count * PLACES_PER_CHUNK)) {
        grid->cells.find_chunk = find_chunk;
        grid->cells.user = grid;
        return;
    }
    const void **directory = g_new0(const void *, columns *rows + 1);
    for (guint i = 0; i < blocks_count; i++) {
        for (int slot = 0; slot < BLOCK_AREA; slot++) {
            FhRect at = cells_of_slot(blocks[i], slot);
            if (blocks[i]->chunks[slot])
                directory[(at.y - area.y) / FH_CHUNK_SIDE * columns +
                          (at.x - area.x) / FH_CHUNK_SIDE] = blocks[i]->chunks[slot]->ids;
        }
    }
    grid->cells.chunks = directory;
}

FhChunkGrid *fh_chunk_grid_patched(FhChunkGrid *old, GHashTable *patch)
{
    static const guint32 nothing[FH_CHUNK_AREA];
    FhChunkGrid *grid = old ? NULL : grid_with_blocks_of(NULL);
    GHashTableIter each;
    FhIdChunk *chunk;
    g_hash_table_iter_init(&each, patch);
    while (g_hash_table_iter_next(&each, (gpointer *)&chunk, NULL)) {
        const guint32 *before = ids_at(old, chunk->x, chunk->y);
        if (memcmp(chunk->ids, before ? before : nothing, sizeof nothing) == 0)
            continue;
        grid = grid ? grid : grid_with_blocks_of(old);
        FhIdChunk **slot = slot_in(own_block(grid, old, chunk->x, chunk->y), chunk->x, chunk->y);
        g_clear_pointer(slot, g_atomic_rc_box_release);
        if (memcmp(chunk->ids, nothing, sizeof nothing) != 0)
            *slot = g_atomic_rc_box_acquire(chunk);
    }
    g_hash_table_remove_all(patch);
    if (!grid)
        return fh_chunk_grid_ref(old);
    g_hash_table_foreach_remove(grid->blocks, measure_block, NULL);
    describe_to_core(grid);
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
    g_hash_table_unref(grid->blocks);
}

void fh_chunk_grid_unref(FhChunkGrid *grid)
{
    g_atomic_rc_box_release_full(grid, clear_grid);
}
