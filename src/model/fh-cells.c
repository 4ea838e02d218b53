#include "fh-cells.h"

#include <string.h>

enum {
    CELLS_A_CACHE_LINE = 16
};

typedef struct {
    int x, y;
} Corner;

/* Reference counted. One with no filled cell is never kept. */
typedef struct Chunk {
    Corner corner; /* first, so that a chunk is its own key */
    gatomicrefcount references;
    int filled; /* counted in the holder */
    struct Chunk
        *holder; /* of its gids: itself, or an equal chunk, which it keeps a reference to */
    guint32 gids[];
} Chunk;

#define GIDS_SIZE (FH_CHUNK_AREA * sizeof(guint32))

/* Copies share the table too, until one of them is written to. */
struct FhCells {
    GHashTable *chunks;
    gatomicrefcount *sharers;
};

static guint hash_corner(gconstpointer key)
{
    const Corner *corner = key;
    return (guint)(corner->x / FH_CHUNK_SIDE) + (guint)(corner->y / FH_CHUNK_SIDE) * 0x9e3779b1U;
}

static gboolean equal_corners(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Corner)) == 0;
}

static void unref_chunk(gpointer data)
{
    Chunk *chunk = data;
    if (!g_atomic_ref_count_dec(&chunk->references))
        return;
    if (chunk->holder != chunk)
        unref_chunk(chunk->holder);
    g_free(chunk);
}

/* With a NULL holder it has gids of its own, which are empty. */
static Chunk *new_chunk(Corner corner, Chunk *holder)
{
    Chunk *chunk = g_malloc0(sizeof *chunk + (holder ? 0 : GIDS_SIZE));
    chunk->corner = corner;
    g_atomic_ref_count_init(&chunk->references);
    chunk->holder = holder ? holder : chunk;
    if (holder)
        g_atomic_ref_count_inc(&holder->references);
    return chunk;
}

static gboolean same_gids(const Chunk *a, const Chunk *b)
{
    return a->holder == b->holder || memcmp(a->holder->gids, b->holder->gids, GIDS_SIZE) == 0;
}

static int within_chunk(int position)
{
    return (int)((guint)position % FH_CHUNK_SIDE);
}

static int index_in_chunk(int x, int y)
{
    return within_chunk(y) * FH_CHUNK_SIDE + within_chunk(x);
}

static Corner corner_of(int x, int y)
{
    return (Corner){x - within_chunk(x), y - within_chunk(y)};
}

static Chunk *find_chunk(const FhCells *cells, int x, int y)
{
    Corner corner = corner_of(x, y);
    return g_hash_table_lookup(cells->chunks, &corner);
}

static FhCells empty_cells(void)
{
    FhCells cells = {g_hash_table_new_full(hash_corner, equal_corners, unref_chunk, NULL),
                     g_new(gatomicrefcount, 1)};
    g_atomic_ref_count_init(cells.sharers);
    return cells;
}

static void release_table(const FhCells *cells)
{
    if (g_atomic_ref_count_dec(cells->sharers)) {
        g_hash_table_unref(cells->chunks);
        g_free(cells->sharers);
    }
}

static void own_table(FhCells *cells)
{
    if (g_atomic_ref_count_compare(cells->sharers, 1))
        return;
    FhCells own = empty_cells();
    GHashTableIter chunks;
    gpointer chunk;
    for (g_hash_table_iter_init(&chunks, cells->chunks);
         g_hash_table_iter_next(&chunks, &chunk, NULL);) {
        g_atomic_ref_count_inc(&((Chunk *)chunk)->references);
        g_hash_table_add(own.chunks, chunk);
    }
    release_table(cells);
    *cells = own;
}

FhCells *fh_cells_new(void)
{
    FhCells cells = empty_cells();
    return g_memdup2(&cells, sizeof cells);
}

FhCells *fh_cells_copy(const FhCells *cells)
{
    g_atomic_ref_count_inc(cells->sharers);
    return g_memdup2(cells, sizeof *cells);
}

void fh_cells_free(FhCells *cells)
{
    if (!cells)
        return;
    release_table(cells);
    g_free(cells);
}

const guint32 *fh_cells_chunk_at(const FhCells *cells, int x, int y)
{
    const Chunk *chunk = find_chunk(cells, x, y);
    return chunk ? chunk->holder->gids : NULL;
}

guint32 fh_cells_get(const FhCells *cells, int x, int y)
{
    const Chunk *chunk = find_chunk(cells, x, y);
    return chunk ? chunk->holder->gids[index_in_chunk(x, y)] : 0;
}

/* A size that the compiler knows makes a few wide moves, where any other makes a slow loop. */
static inline void copy_run(guint32 *to, const guint32 *from, int count)
{
    if (count == FH_CHUNK_SIDE)
        memcpy(to, from, FH_CHUNK_SIDE * sizeof *to);
    else
        memcpy(to, from, (gsize)count * sizeof *to);
}

void fh_cells_read_row(const FhCells *cells, int x, int y, int count, guint32 *gids)
{
    static const guint32 nothing[FH_CHUNK_SIDE];
    for (int run; count > 0; x += run, gids += run, count -= run) {
        run = MIN(count, FH_CHUNK_SIDE - within_chunk(x));
        const Chunk *chunk = find_chunk(cells, x, y);
        copy_run(gids, chunk ? chunk->holder->gids + index_in_chunk(x, y) : nothing, run);
        /* The next row is usually wanted next, and the processor cannot foresee that. */
        for (int i = 0; chunk && i < run; i += CELLS_A_CACHE_LINE)
            __builtin_prefetch(chunk->holder->gids + index_in_chunk(x + i, within_chunk(y) + 1));
    }
}

static int count_filled(const guint32 *gids, int count)
{
    int filled = 0;
    for (int i = 0; i < count; i++)
        filled += gids[i] != 0;
    return filled;
}

/* The run lies inside one chunk. */
static void write_run(FhCells *cells, int x, int y, int count, const guint32 *gids)
{
    Chunk *chunk = find_chunk(cells, x, y);
    int filled = count_filled(gids, count);
    if (!chunk && filled == 0)
        return;

    own_table(cells);
    if (!chunk || chunk->holder != chunk || !g_atomic_ref_count_compare(&chunk->references, 1)) {
        const Chunk *shared = chunk;
        chunk = new_chunk(corner_of(x, y), NULL);
        if (shared) {
            chunk->filled = shared->holder->filled;
            memcpy(chunk->gids, shared->holder->gids, GIDS_SIZE);
        }
        g_hash_table_add(cells->chunks, chunk);
    }

    guint32 *place = chunk->gids + index_in_chunk(x, y);
    chunk->filled += filled - count_filled(place, count);
    copy_run(place, gids, count);
    if (chunk->filled == 0)
        g_hash_table_remove(cells->chunks, chunk);
}

void fh_cells_set(FhCells *cells, int x, int y, guint32 gid)
{
    write_run(cells, x, y, 1, &gid);
}

void fh_cells_write_row(FhCells *cells, int x, int y, int count, const guint32 *gids)
{
    for (int run; count > 0; x += run, gids += run, count -= run) {
        run = MIN(count, FH_CHUNK_SIDE - within_chunk(x));
        write_run(cells, x, y, run, gids);
    }
}

/* The top row and the left column, which are all that a thin layer has, and the diagonal. */
static guint hash_gids(const guint32 *gids)
{
    guint hash = 0;
    for (int i = 0; i < FH_CHUNK_SIDE; i++)
        hash = (hash + gids[i] + 3 * gids[i * FH_CHUNK_SIDE] + 7 * gids[i * FH_CHUNK_SIDE + i]) *
               0x9e3779b1U;
    return hash >> 24;
}

void fh_cells_share_repeats(FhCells *cells, int x, int y, int count, FhRecentChunks *recent)
{
    for (int left = x - within_chunk(x); left < x + count; left += FH_CHUNK_SIDE) {
        const Chunk *chunk = find_chunk(cells, left, y);
        if (!chunk)
            continue;
        guint slot = hash_gids(chunk->holder->gids) % G_N_ELEMENTS(recent->places);
        const Chunk *seen = find_chunk(cells, recent->places[slot].x, recent->places[slot].y);
        recent->places[slot].x = left;
        recent->places[slot].y = y;
        if (seen && seen->holder != chunk->holder && same_gids(seen, chunk)) {
            own_table(cells);
            g_hash_table_add(cells->chunks, new_chunk(chunk->corner, seen->holder));
        }
    }
}

static int compare_chunks(gconstpointer first, gconstpointer second)
{
    const FhChunk *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

GArray *fh_cells_chunks(const FhCells *cells)
{
    GArray *list =
        g_array_sized_new(FALSE, FALSE, sizeof(FhChunk), g_hash_table_size(cells->chunks));
    GHashTableIter chunks;
    gpointer key;
    for (g_hash_table_iter_init(&chunks, cells->chunks);
         g_hash_table_iter_next(&chunks, &key, NULL);) {
        const Chunk *chunk = key;
        FhChunk entry = {chunk->corner.x, chunk->corner.y, chunk->holder->gids};
        g_array_append_val(list, entry);
    }
    g_array_sort(list, compare_chunks);
    return list;
}

static FhRect filled_part(const FhChunk *chunk)
{
    int left = FH_CHUNK_SIDE, right = 0, top = FH_CHUNK_SIDE, bottom = 0;
    for (int i = 0; i < FH_CHUNK_AREA; i++) {
        if (chunk->gids[i]) {
            left = MIN(left, i % FH_CHUNK_SIDE);
            right = MAX(right, i % FH_CHUNK_SIDE);
            top = MIN(top, i / FH_CHUNK_SIDE);
            bottom = i / FH_CHUNK_SIDE;
        }
    }
    return (FhRect){chunk->x + left, chunk->y + top, right - left + 1, bottom - top + 1};
}

FhRect fh_cells_bounds(const FhCells *cells)
{
    g_autoptr(GArray) list = fh_cells_chunks(cells);
    const FhChunk *chunks = (const FhChunk *)(gpointer)list->data;
    int left = G_MAXINT, right = G_MININT;
    for (guint i = 0; i < list->len; i++) {
        left = MIN(left, chunks[i].x);
        right = MAX(right, chunks[i].x);
    }

    /* Only the outermost chunks can hold an outermost cell. */
    FhRect bounds = {0};
    for (guint i = 0; i < list->len; i++) {
        if (chunks[i].x == left || chunks[i].x == right || chunks[i].y == chunks[0].y ||
            chunks[i].y == chunks[list->len - 1].y)
            bounds = fh_rect_union(bounds, filled_part(&chunks[i]));
    }
    return bounds;
}

gboolean fh_cells_equal(const FhCells *a, const FhCells *b)
{
    if (a->chunks == b->chunks)
        return TRUE;
    if (g_hash_table_size(a->chunks) != g_hash_table_size(b->chunks))
        return FALSE;
    GHashTableIter chunks;
    gpointer key;
    for (g_hash_table_iter_init(&chunks, a->chunks); g_hash_table_iter_next(&chunks, &key, NULL);) {
        const Chunk *ours = key, *theirs = g_hash_table_lookup(b->chunks, key);
        if (!theirs || !same_gids(ours, theirs))
            return FALSE;
    }
    return TRUE;
}
