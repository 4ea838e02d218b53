#include "fh-chunk-cache.h"

#include "fh-texture.h"

enum {
    SIDE = 256,
    COARSE = 4,
    MAX_HELPERS = 3,
    TIME_FOR_HELP = 1000, /* microseconds of painting after which other threads are worth waking */
};

typedef struct {
    int column, row;
    GdkTexture *texture; /* NULL where the picture is clear */
    gboolean painted;
    gint64 good_until; /* 0 once it is out of date */
    guint64 seen, painted_in; /* frames */
    cairo_surface_t *fresh; /* from a painter, for the main thread to take */
} Chunk;

struct FhChunkCache {
    FhChunkPainter painter;
    gpointer data;
    GHashTable *chunks;
    guint64 frame;
};

/* One frame's painting, shared among threads. */
typedef struct {
    FhChunkCache *cache;
    GPtrArray *chunks;
    gint64 deadline;
    int next;
    GMutex lock;
    GCond finished;
    int helpers;
} Work;

static guint hash_chunk(gconstpointer key)
{
    const Chunk *chunk = key;
    return (guint)chunk->column * 8191U + (guint)chunk->row;
}

static gboolean equal_chunks(gconstpointer a, gconstpointer b)
{
    const Chunk *first = a;
    const Chunk *second = b;
    return first->column == second->column && first->row == second->row;
}

static void free_chunk(gpointer data)
{
    Chunk *chunk = data;
    g_clear_object(&chunk->texture);
    g_free(chunk);
}

FhChunkCache *fh_chunk_cache_new(FhChunkPainter painter, gpointer data)
{
    FhChunkCache *cache = g_new(FhChunkCache, 1);
    *cache = (FhChunkCache){painter, data,
                            g_hash_table_new_full(hash_chunk, equal_chunks, free_chunk, NULL), 0};
    return cache;
}

void fh_chunk_cache_free(FhChunkCache *cache)
{
    g_hash_table_unref(cache->chunks);
    g_free(cache);
}

void fh_chunk_cache_clear(FhChunkCache *cache)
{
    g_hash_table_remove_all(cache->chunks);
}

static FhRect chunks_over(FhRect area)
{
    int column = fh_floor_div(area.x, SIDE);
    int row = fh_floor_div(area.y, SIDE);
    return (FhRect){column, row, fh_floor_div(area.x + area.width - 1, SIDE) - column + 1,
                    fh_floor_div(area.y + area.height - 1, SIDE) - row + 1};
}

void fh_chunk_cache_touch(FhChunkCache *cache, const FhRect *area)
{
    FhRect range = area ? chunks_over(*area) : (FhRect){0};
    if (area && (gint64)range.width * range.height <= g_hash_table_size(cache->chunks)) {
        for (int i = 0; i < range.width * range.height; i++) {
            Chunk key = {.column = range.x + i % range.width, .row = range.y + i / range.width};
            Chunk *chunk = g_hash_table_lookup(cache->chunks, &key);
            if (chunk)
                chunk->good_until = 0;
        }
        return;
    }
    GHashTableIter iter;
    Chunk *chunk;
    g_hash_table_iter_init(&iter, cache->chunks);
    while (g_hash_table_iter_next(&iter, (gpointer *)&chunk, NULL))
        if (!area || fh_rect_contains(range, chunk->column, chunk->row))
            chunk->good_until = 0;
}

static void paint_next(Work *work, guint number)
{
    Chunk *chunk = work->chunks->pdata[number];
    gboolean in_time = number == 0 || g_get_monotonic_time() < work->deadline;
    if (!in_time && chunk->painted)
        return;
    int shrink = in_time ? 1 : COARSE;
    int side = SIDE / shrink;
    chunk->fresh = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    gint64 good_until = work->cache->painter(chunk->fresh, chunk->column * side, chunk->row * side,
                                             shrink, work->cache->data);
    chunk->good_until = in_time ? good_until : 0;
    chunk->painted_in = work->cache->frame;
}

/* FALSE when there is nothing left to take. */
static gboolean take_one(Work *work)
{
    guint number = g_atomic_int_add(&work->next, 1);
    if (number < work->chunks->len)
        paint_next(work, number);
    return number + 1 < work->chunks->len;
}

static void help(gpointer data, gpointer unused)
{
    Work *work = data;
    while (take_one(work))
        continue;
    g_mutex_lock(&work->lock);
    work->helpers--;
    g_cond_signal(&work->finished);
    g_mutex_unlock(&work->lock);
}

static void call_helpers(Work *work)
{
    static GThreadPool *pool;
    int count = MIN((int)g_get_num_processors() - 1, MAX_HELPERS);
    if (!pool && count > 0)
        pool = g_thread_pool_new(help, NULL, count, TRUE, NULL);
    work->helpers = pool ? count : 0;
    for (int i = 0; pool && i < count; i++)
        g_thread_pool_push(pool, work, NULL);
}

static void paint(FhChunkCache *cache, GPtrArray *chunks, gint64 deadline)
{
    Work work = {cache, chunks, .deadline = deadline};
    g_mutex_init(&work.lock);
    g_cond_init(&work.finished);
    gint64 help_at = g_get_monotonic_time() + TIME_FOR_HELP;
    while (take_one(&work)) {
        if (g_get_monotonic_time() > help_at) {
            help_at = G_MAXINT64;
            call_helpers(&work);
        }
    }
    g_mutex_lock(&work.lock);
    while (work.helpers > 0)
        g_cond_wait(&work.finished, &work.lock);
    g_mutex_unlock(&work.lock);
    g_mutex_clear(&work.lock);
    g_cond_clear(&work.finished);
}

static gboolean is_clear(cairo_surface_t *surface)
{
    const guint8 *bytes = cairo_image_surface_get_data(surface);
    gsize size =
        (gsize)cairo_image_surface_get_stride(surface) * cairo_image_surface_get_height(surface);
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0;
}

static void take_fresh(Chunk *chunk)
{
    g_clear_object(&chunk->texture);
    if (!is_clear(chunk->fresh))
        chunk->texture = fh_texture_for_surface(chunk->fresh);
    g_clear_pointer(&chunk->fresh, cairo_surface_destroy);
    chunk->painted = TRUE;
}

/* The square that is being looked at, then those that have waited longest, then the nearest. */
static int by_need(gconstpointer a, gconstpointer b, gpointer data)
{
    const Chunk *first = *(Chunk *const *)a;
    const Chunk *second = *(Chunk *const *)b;
    const FhCell *focus = data;
    int first_away = abs(first->column - focus->x) + abs(first->row - focus->y);
    int second_away = abs(second->column - focus->x) + abs(second->row - focus->y);
    if (first_away == 0 || second_away == 0 || first->painted_in == second->painted_in)
        return first_away - second_away;
    return first->painted_in < second->painted_in ? -1 : 1;
}

static int by_last_seen(gconstpointer a, gconstpointer b)
{
    guint64 first = ((const Chunk *)a)->seen;
    guint64 second = ((const Chunk *)b)->seen;
    return (first > second) - (first < second);
}

static void evict(FhChunkCache *cache, guint most)
{
    if (g_hash_table_size(cache->chunks) <= most)
        return;
    g_autoptr(GList) chunks = g_list_sort(g_hash_table_get_keys(cache->chunks), by_last_seen);
    for (GList *oldest = chunks; g_hash_table_size(cache->chunks) > most; oldest = oldest->next)
        g_hash_table_remove(cache->chunks, oldest->data);
}

static GPtrArray *chunks_in_view(FhChunkCache *cache, FhRect view)
{
    FhRect range = chunks_over(view);
    GPtrArray *chunks = g_ptr_array_new();
    for (int i = 0; i < range.width * range.height; i++) {
        Chunk key = {.column = range.x + i % range.width, .row = range.y + i / range.width};
        Chunk *chunk = g_hash_table_lookup(cache->chunks, &key);
        if (!chunk) {
            chunk = g_memdup2(&key, sizeof key);
            g_hash_table_add(cache->chunks, chunk);
        }
        chunk->seen = cache->frame;
        g_ptr_array_add(chunks, chunk);
    }
    return chunks;
}

gint64 fh_chunk_cache_snapshot(FhChunkCache *cache, GtkSnapshot *snapshot,
                               const FhChunkFrame *frame)
{
    cache->frame++;
    g_autoptr(GPtrArray) visible = chunks_in_view(cache, frame->view);
    g_autoptr(GPtrArray) stale = g_ptr_array_new();
    for (guint i = 0; i < visible->len; i++)
        if (((Chunk *)visible->pdata[i])->good_until <= frame->time_ms)
            g_ptr_array_add(stale, visible->pdata[i]);
    FhCell focus = {fh_floor_div(frame->view.x + frame->focus_x, SIDE),
                    fh_floor_div(frame->view.y + frame->focus_y, SIDE)};
    g_ptr_array_sort_with_data(stale, by_need, &focus);
    paint(cache, stale, frame->deadline);

    gint64 next = FH_NEVER;
    for (guint i = 0; i < visible->len; i++) {
        Chunk *chunk = visible->pdata[i];
        if (chunk->fresh)
            take_fresh(chunk);
        next = MIN(next, chunk->good_until);
        FhRect box = {chunk->column * SIDE - frame->view.x, chunk->row * SIDE - frame->view.y, SIDE,
                      SIDE};
        if (chunk->texture)
            fh_snapshot_device_texture(snapshot, chunk->texture, box, frame->density);
    }
    evict(cache, visible->len + frame->spare);
    return next;
}
