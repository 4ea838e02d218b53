#include "fh-cells.h"

#include <string.h>

enum {
    CELLS_A_CACHE_LINE = 16
};

typedef struct {
    int x, y;
} Corner;

/* Reference counted: copies and equal places share one. One with no filled cell is never kept. */
typedef struct {
    gatomicrefcount references;
    int filled;
    guint32 gids[FH_CHUNK_AREA];
} Chunk;

typedef struct {
    Corner corner;
    Chunk *chunk; /* NULL in a free slot */
} Slot;

/* Open addressing, at most half full. Every use of a cell starts here, and a GHashTable takes
 * several times as long. */
typedef struct {
    gatomicrefcount references;
    guint count, bits;
    Slot slots[];
} Table;

/* Copies share the table too, until one of them is written to. */
struct FhCells {
    Table *table;
};

#define FH_FOR_FILLED_SLOTS(slot, table)                                                           \
    for (const Slot *(slot) = (table)->slots; (slot) < (table)->slots + size_of(table); (slot)++)  \
        if ((slot)->chunk)

static gsize size_of(const Table *table)
{
    return (gsize)1 << table->bits;
}

static gboolean same_gids(const Chunk *a, const Chunk *b)
{
    return a == b || memcmp(a->gids, b->gids, sizeof a->gids) == 0;
}

static void unref_chunk(Chunk *chunk)
{
    if (chunk && g_atomic_ref_count_dec(&chunk->references))
        g_free(chunk);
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

static inline gsize home_of(const Table *table, Corner corner)
{
    guint64 key = (guint64)(guint32)corner.y << 32 | (guint32)corner.x;
    key *= 0x9e3779b97f4a7c15U;
    return (key ^ key >> 32) * 0xd6e8feb86659fd93U >> (64 - table->bits);
}

/* The place of the corner's slot, or of the free one that it would take. */
static inline gsize place_of(const Table *table, Corner corner)
{
    gsize place = home_of(table, corner);
    while (table->slots[place].chunk &&
           (table->slots[place].corner.x != corner.x || table->slots[place].corner.y != corner.y))
        place = (place + 1) & (size_of(table) - 1);
    return place;
}

static inline Chunk *find_chunk(const FhCells *cells, int x, int y)
{
    return cells->table->slots[place_of(cells->table, corner_of(x, y))].chunk;
}

static Table *table_new(guint bits)
{
    Table *table = g_malloc0(sizeof(Table) + (sizeof(Slot) << bits));
    g_atomic_ref_count_init(&table->references);
    table->bits = bits;
    return table;
}

static void unref_table(Table *table)
{
    if (!g_atomic_ref_count_dec(&table->references))
        return;
    FH_FOR_FILLED_SLOTS (slot, table)
        unref_chunk(slot->chunk);
    g_free(table);
}

/* Gives the cells a table of their own, with room for one more chunk. */
static Table *own_table(FhCells *cells)
{
    Table *old = cells->table;
    gboolean full = 2 * ((gsize)old->count + 1) > size_of(old);
    if (!full && g_atomic_ref_count_compare(&old->references, 1))
        return old;
    Table *own = table_new(old->bits + full);
    own->count = old->count;
    FH_FOR_FILLED_SLOTS (slot, old) {
        g_atomic_ref_count_inc(&slot->chunk->references);
        own->slots[place_of(own, slot->corner)] = *slot;
    }
    unref_table(old);
    return cells->table = own;
}

/* The slots after it are placed afresh, so that none is left beyond a gap. */
static void remove_chunk(Table *table, gsize place)
{
    g_clear_pointer(&table->slots[place].chunk, unref_chunk);
    table->count--;
    while (table->slots[place = (place + 1) & (size_of(table) - 1)].chunk) {
        Slot moved = table->slots[place];
        table->slots[place].chunk = NULL;
        table->slots[place_of(table, moved.corner)] = moved;
    }
}

FhCells *fh_cells_new(void)
{
    return g_memdup2(&(FhCells){table_new(2)}, sizeof(FhCells));
}

FhCells *fh_cells_copy(const FhCells *cells)
{
    g_atomic_ref_count_inc(&cells->table->references);
    return g_memdup2(cells, sizeof *cells);
}

void fh_cells_free(FhCells *cells)
{
    if (!cells)
        return;
    unref_table(cells->table);
    g_free(cells);
}

const guint32 *fh_cells_chunk_at(const FhCells *cells, int x, int y)
{
    const Chunk *chunk = find_chunk(cells, x, y);
    return chunk ? chunk->gids : NULL;
}

guint32 fh_cells_get(const FhCells *cells, int x, int y)
{
    const Chunk *chunk = find_chunk(cells, x, y);
    return chunk ? chunk->gids[index_in_chunk(x, y)] : 0;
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
        copy_run(gids, chunk ? chunk->gids + index_in_chunk(x, y) : nothing, run);
        /* The next row is usually wanted next, and the processor cannot foresee that. */
        for (int i = 0; chunk && i < run; i += CELLS_A_CACHE_LINE)
            __builtin_prefetch(chunk->gids + index_in_chunk(x + i, within_chunk(y) + 1));
    }
}

static int count_filled(const guint32 *gids, int count)
{
    int filled = 0;
    for (int i = 0; i < count; i++)
        filled += gids[i] != 0;
    return filled;
}

static Chunk *own_chunk(Table *table, Slot *slot)
{
    Chunk *shared = slot->chunk;
    if (shared && g_atomic_ref_count_compare(&shared->references, 1))
        return shared;
    slot->chunk = g_new0(Chunk, 1);
    g_atomic_ref_count_init(&slot->chunk->references);
    if (shared) {
        slot->chunk->filled = shared->filled;
        memcpy(slot->chunk->gids, shared->gids, sizeof shared->gids);
    }
    table->count += !shared;
    unref_chunk(shared);
    return slot->chunk;
}

/* The run lies inside one chunk. */
static inline void write_run(FhCells *cells, int x, int y, int count, const guint32 *gids)
{
    int filled = count_filled(gids, count);
    if (filled == 0 && !find_chunk(cells, x, y))
        return;

    Table *table = own_table(cells);
    gsize place = place_of(table, corner_of(x, y));
    table->slots[place].corner = corner_of(x, y);
    Chunk *chunk = own_chunk(table, &table->slots[place]);
    guint32 *run = chunk->gids + index_in_chunk(x, y);
    chunk->filled += filled - count_filled(run, count);
    copy_run(run, gids, count);
    if (chunk->filled == 0)
        remove_chunk(table, place);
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

/* A NULL chunk empties the place. */
static void put_chunk(FhCells *cells, Corner corner, Chunk *chunk)
{
    if (find_chunk(cells, corner.x, corner.y) == chunk)
        return;
    Table *table = own_table(cells);
    gsize place = place_of(table, corner);
    if (!chunk) {
        remove_chunk(table, place);
        return;
    }
    g_atomic_ref_count_inc(&chunk->references);
    table->count += !table->slots[place].chunk;
    unref_chunk(table->slots[place].chunk);
    table->slots[place] = (Slot){corner, chunk};
}

/* `part` lies inside one chunk of the target, and comes from (x, y). */
static void copy_part(FhCells *target, FhRect part, const FhCells *source, int x, int y)
{
    if (part.width * part.height == FH_CHUNK_AREA && index_in_chunk(x, y) == 0) {
        put_chunk(target, (Corner){part.x, part.y}, find_chunk(source, x, y));
        return;
    }
    guint32 gids[FH_CHUNK_SIDE];
    for (int row = 0; row < part.height; row++) {
        fh_cells_read_row(source, x, y + row, part.width, gids);
        write_run(target, part.x, part.y + row, part.width, gids);
    }
}

void fh_cells_copy_block(FhCells *target, int x, int y, const FhCells *source, FhRect area)
{
    for (int down = 0, height; down < area.height; down += height) {
        height = MIN(area.height - down, FH_CHUNK_SIDE - within_chunk(y + down));
        for (int across = 0, width; across < area.width; across += width) {
            width = MIN(area.width - across, FH_CHUNK_SIDE - within_chunk(x + across));
            copy_part(target, (FhRect){x + across, y + down, width, height}, source,
                      area.x + across, area.y + down);
        }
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
        guint slot = hash_gids(chunk->gids) % G_N_ELEMENTS(recent->places);
        Chunk *seen = find_chunk(cells, recent->places[slot].x, recent->places[slot].y);
        recent->places[slot].x = left;
        recent->places[slot].y = y;
        if (seen && same_gids(seen, chunk))
            put_chunk(cells, corner_of(left, y), seen);
    }
}

static int compare_chunks(gconstpointer first, gconstpointer second)
{
    const FhChunk *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

GArray *fh_cells_chunks(const FhCells *cells)
{
    GArray *list = g_array_sized_new(FALSE, FALSE, sizeof(FhChunk), cells->table->count);
    FH_FOR_FILLED_SLOTS (slot, cells->table) {
        FhChunk entry = {slot->corner.x, slot->corner.y, slot->chunk->gids,
                         slot->chunk->filled == FH_CHUNK_AREA};
        g_array_append_val(list, entry);
    }
    g_array_sort(list, compare_chunks);
    return list;
}

GArray *fh_cells_differences(const FhCells *a, const FhCells *b)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(FhChunk));
    for (int side = 0; side < 2; side++) {
        FH_FOR_FILLED_SLOTS (slot, (side ? b : a)->table) {
            const Chunk *other = find_chunk(side ? a : b, slot->corner.x, slot->corner.y);
            if (!other || (!side && !same_gids(slot->chunk, other)))
                g_array_append_vals(places, &(FhChunk){slot->corner.x, .y = slot->corner.y}, 1);
        }
    }
    g_array_sort(places, compare_chunks);

    GArray *runs = g_array_new(FALSE, FALSE, sizeof(FhRect));
    for (guint i = 0; i < places->len; i++) {
        FhChunk place = g_array_index(places, FhChunk, i);
        FhRect *last = runs->len ? &g_array_index(runs, FhRect, runs->len - 1) : NULL;
        if (last && last->y == place.y && last->x + last->width == place.x)
            last->width += FH_CHUNK_SIDE;
        else
            g_array_append_vals(runs, &(FhRect){place.x, place.y, FH_CHUNK_SIDE, FH_CHUNK_SIDE}, 1);
    }
    return runs;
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
    if (a->table == b->table)
        return TRUE;
    if (a->table->count != b->table->count)
        return FALSE;
    FH_FOR_FILLED_SLOTS (slot, a->table) {
        const Chunk *ours = slot->chunk, *theirs = find_chunk(b, slot->corner.x, slot->corner.y);
        if (!theirs || !same_gids(ours, theirs))
            return FALSE;
    }
    return TRUE;
}
