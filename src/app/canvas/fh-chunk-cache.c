#include "fh-chunk-cache.h"

#include "fh-share-work.h"
#include "fh-target.h"

enum {
    SIDE = 256,
    SIZE = SIDE * SIDE * sizeof(guint32),
    COARSE = 8,
    LEAST_STRIP = 16 * SIDE, /* pixels */
    OVERTIME = 500,          /* microseconds past a deadline, to finish a square in */
};

typedef struct {
    int column, row;
    cairo_surface_t *pixels; /* NULL where the picture is clear */
    GskRenderNode *node;     /* of those pixels; made on the main thread */
    gboolean has_content, is_new, half_painted;
    FhRect stale;                /* the part that edits have touched */
    gint64 good_until;           /* for all of it */
    guint64 seen_in, painted_in; /* frames */
} Chunk;

struct FhChunkCache {
    FhChunkPainter painter;
    gpointer data;
    GHashTable *chunks;
    GHashTable *former; /* at the scale before, until the next frame; or NULL */
    double ratio;       /* of this scale to that one */
    guint64 frame;
    gboolean software;
    int pixel_cost;    /* nanoseconds, of late; 0 if not known */
    int stand_in_cost; /* microseconds, of late */
};

typedef struct {
    FhChunkCache *cache;
    GPtrArray *chunks;
    const FhChunkFrame *frame;
    int blank; /* chunks that have no content, and have not been started */
} Painting;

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
    g_clear_pointer(&chunk->node, gsk_render_node_unref);
    cairo_surface_destroy(chunk->pixels);
    g_free(chunk);
}

FhChunkCache *fh_chunk_cache_new(FhChunkPainter painter, gpointer data)
{
    FhChunkCache *cache = g_new(FhChunkCache, 1);
    *cache = (FhChunkCache){
        painter, data, .chunks = g_hash_table_new_full(hash_chunk, equal_chunks, free_chunk, NULL)};
    return cache;
}

void fh_chunk_cache_free(FhChunkCache *cache)
{
    g_clear_pointer(&cache->former, g_hash_table_unref);
    g_hash_table_unref(cache->chunks);
    g_free(cache);
}

void fh_chunk_cache_set_software(FhChunkCache *cache, gboolean software)
{
    cache->software = software;
}

void fh_chunk_cache_clear(FhChunkCache *cache)
{
    g_hash_table_remove_all(cache->chunks);
}

void fh_chunk_cache_rescale(FhChunkCache *cache, double ratio)
{
    g_clear_pointer(&cache->former, g_hash_table_unref);
    cache->former = cache->chunks;
    cache->chunks = g_hash_table_new_similar(cache->former);
    cache->ratio = ratio;
    cache->pixel_cost = 0;
}

static FhRect area_of(const Chunk *chunk)
{
    return (FhRect){chunk->column * SIDE, chunk->row * SIDE, SIDE, SIDE};
}

static FhRect chunks_over(FhRect area)
{
    int column = fh_floor_div(area.x, SIDE);
    int row = fh_floor_div(area.y, SIDE);
    return (FhRect){column, row, fh_floor_div(area.x + area.width - 1, SIDE) - column + 1,
                    fh_floor_div(area.y + area.height - 1, SIDE) - row + 1};
}

static Chunk *nth_chunk(GHashTable *chunks, FhRect range, int n)
{
    Chunk key = {.column = range.x + n % range.width, .row = range.y + n / range.width};
    return g_hash_table_lookup(chunks, &key);
}

static void touch(gpointer key, gpointer value, gpointer area)
{
    Chunk *chunk = key;
    FhRect part = area ? fh_rect_intersect(*(FhRect *)area, area_of(chunk)) : area_of(chunk);
    if (!fh_rect_is_empty(part))
        chunk->stale = fh_rect_union(chunk->stale, part);
}

void fh_chunk_cache_touch(FhChunkCache *cache, const FhRect *area)
{
    FhRect range = area ? chunks_over(*area) : (FhRect){0};
    if (!area || (gint64)range.width * range.height > g_hash_table_size(cache->chunks)) {
        g_hash_table_foreach(cache->chunks, touch, (gpointer)area);
        return;
    }
    for (int i = 0; i < range.width * range.height; i++) {
        Chunk *chunk = nth_chunk(cache->chunks, range, i);
        if (chunk)
            touch(chunk, NULL, (gpointer)area);
    }
}

static cairo_surface_t *new_pixels(int side)
{
    return cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
}

static void set_pixels(Chunk *chunk, cairo_surface_t *pixels)
{
    const guint8 *bytes = cairo_image_surface_get_data(pixels);
    if (bytes[0] == 0 && memcmp(bytes, bytes + 1, SIZE - 1) == 0)
        g_clear_pointer(&pixels, cairo_surface_destroy);
    chunk->has_content = TRUE;
    /* GTK draws again only where a frame has other nodes than the one before. */
    if (pixels && chunk->pixels &&
        memcmp(bytes, cairo_image_surface_get_data(chunk->pixels), SIZE) == 0) {
        cairo_surface_destroy(pixels);
        return;
    }
    cairo_surface_destroy(chunk->pixels);
    chunk->pixels = pixels;
    chunk->is_new = TRUE;
}

/* Replaces what is under `source`, whose top left goes to (x, y). A NULL source is clear. */
static void stretch(const FhTarget *target, cairo_surface_t *source, double x, double y,
                    double factor)
{
    int side = source ? cairo_image_surface_get_width(source) : SIDE;
    fh_target_clear(target,
                    fh_bounds_round((FhBounds){x, y, x + side * factor, y + side * factor}));
    if (!source)
        return;
    FhSprite sprite = {(const guint32 *)cairo_image_surface_get_data(source), side, side, side};
    FhInk ink = fh_ink(1, FH_WHITE, FH_BLEND_NORMAL);
    fh_target_draw(target, &sprite, (FhAffine){factor, 0, 0, factor, x, y}, &ink);
}

/* The picture as it was at the scale before, and a coarse one where that does not reach. */
static void paint_stand_in(FhChunkCache *cache, Chunk *chunk, gint64 deadline)
{
    gint64 start = g_get_monotonic_time();
    FhRect area = area_of(chunk);
    FhRect range = {0};
    if (cache->former && cache->ratio > 1.0 / COARSE)
        range = chunks_over(fh_bounds_round(
            fh_bounds_grow(fh_affine_bounds(fh_affine_scaling(1 / cache->ratio, 1 / cache->ratio),
                                            fh_rect_bounds(area)),
                           0.5)));
    int missing = fh_rect_is_empty(range);
    for (int i = 0; i < range.width * range.height; i++)
        missing += !nth_chunk(cache->former, range, i);

    cairo_surface_t *pixels = new_pixels(SIDE);
    FhTarget target = fh_target_on(pixels, area.x, area.y);
    if (missing) {
        int shrink = COARSE << CLAMP((start - deadline) / OVERTIME, 0, 2);
        cairo_surface_t *coarse = new_pixels(SIDE / shrink);
        cache->painter(coarse, area.x / shrink, area.y / shrink, shrink, cache->data);
        stretch(&target, coarse, area.x, area.y, shrink);
        cairo_surface_destroy(coarse);
    }
    for (int i = 0; i < range.width * range.height; i++) {
        const Chunk *former = nth_chunk(cache->former, range, i);
        if (former)
            stretch(&target, former->pixels, area_of(former).x * cache->ratio,
                    area_of(former).y * cache->ratio, cache->ratio);
    }
    set_pixels(chunk, pixels);
    int cost = (int)MIN(g_get_monotonic_time() - start, OVERTIME);
    g_atomic_int_set(&cache->stand_in_cost,
                     (3 * g_atomic_int_get(&cache->stand_in_cost) + cost) / 4);
}

/* As many of the stale rows as there is time for, by what the last ones cost. Some pictures take
 * several frames for one square. */
static FhRect next_strip(const FhChunkCache *cache, FhRect stale, gint64 deadline)
{
    gint64 left = MIN(deadline - g_get_monotonic_time() + OVERTIME, G_USEC_PER_SEC);
    int cost = g_atomic_int_get(&cache->pixel_cost);
    gint64 pixels = MAX(cost ? left * 1000 / cost : 0, LEAST_STRIP);
    if (deadline != G_MAXINT64)
        stale.height = (int)MIN(pixels / stale.width, stale.height);
    return stale;
}

static void paint_strip(FhChunkCache *cache, Chunk *chunk, const FhTarget *target, FhRect strip)
{
    gint64 start = g_get_monotonic_time();
    if (chunk->pixels)
        fh_target_clear(target, strip);
    cairo_surface_t *window = cairo_image_surface_create_for_data(
        (guint8 *)fh_target_at(target, strip.x, strip.y), CAIRO_FORMAT_ARGB32, strip.width,
        strip.height, SIDE * sizeof(guint32));
    gint64 until = cache->painter(window, strip.x, strip.y, 1, cache->data);
    cairo_surface_destroy(window);
    chunk->good_until = MIN(until, chunk->good_until);
    chunk->stale.y += strip.height;
    chunk->stale.height -= strip.height;
    gint64 cost = (g_get_monotonic_time() - start) * 1000 / ((gint64)strip.width * strip.height);
    if (strip.width * strip.height >= LEAST_STRIP)
        g_atomic_int_set(&cache->pixel_cost, (int)CLAMP(cost, 1, G_MAXINT));
}

/* On a copy, since the last frame may still be showing the old pixels. */
static void paint_stale(FhChunkCache *cache, Chunk *chunk, gint64 time_ms, gint64 deadline)
{
    FhRect area = area_of(chunk);
    if (chunk->good_until <= time_ms && !chunk->half_painted)
        chunk->stale = area;
    if (chunk->stale.width == SIDE && chunk->stale.height == SIDE)
        chunk->good_until = FH_NEVER;
    FhRect strip = next_strip(cache, chunk->stale, deadline);
    gboolean whole = strip.width == SIDE && strip.height == SIDE;
    if (!whole && !chunk->has_content)
        paint_stand_in(cache, chunk, deadline);
    cairo_surface_t *pixels = new_pixels(SIDE);
    FhTarget target = fh_target_on(pixels, area.x, area.y);
    if (!whole && chunk->pixels)
        memcpy(target.pixels, cairo_image_surface_get_data(chunk->pixels), SIZE);
    do {
        paint_strip(cache, chunk, &target, strip);
        strip = next_strip(cache, chunk->stale, deadline);
    } while (strip.height > 0 && g_get_monotonic_time() < deadline);
    chunk->half_painted = strip.height > 0;
    if (!chunk->half_painted) {
        chunk->stale = (FhRect){0};
        chunk->painted_in = cache->frame;
    }
    set_pixels(chunk, pixels);
}

/* Time is kept back for the stand-ins that the chunks after this one may need. */
static void paint_one(guint number, gpointer data)
{
    Painting *painting = data;
    FhChunkCache *cache = painting->cache;
    Chunk *chunk = painting->chunks->pdata[number];
    int blank = g_atomic_int_add(&painting->blank, -!chunk->has_content);
    gint64 deadline = painting->frame->deadline;
    if (deadline != G_MAXINT64)
        deadline -= (gint64)blank * g_atomic_int_get(&cache->stand_in_cost) / 2;
    /* Each frame makes some headway, unless it has the picture at another scale to show. */
    if ((number == 0 && !cache->former) || g_get_monotonic_time() < deadline)
        paint_stale(cache, chunk, painting->frame->time_ms, deadline);
    else if (!chunk->has_content)
        paint_stand_in(cache, chunk, deadline);
}

static void paint_all(FhChunkCache *cache, GPtrArray *chunks, const FhChunkFrame *frame)
{
    Painting painting = {cache, chunks, frame, 0};
    gint64 pixels = 0;
    for (guint i = 0; i < chunks->len; i++) {
        const Chunk *chunk = chunks->pdata[i];
        painting.blank += !chunk->has_content;
        pixels += chunk->good_until <= frame->time_ms ? SIDE * SIDE
                                                      : chunk->stale.width * chunk->stale.height;
    }
    gint64 expected = cache->pixel_cost ? pixels * cache->pixel_cost / 1000 : G_MAXINT64;
    fh_share_work(chunks->len, expected, paint_one, &painting);
}

static gint64 good_until(const Chunk *chunk)
{
    return fh_rect_is_empty(chunk->stale) ? chunk->good_until : 0;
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
    guint64 first = ((const Chunk *)a)->seen_in;
    guint64 second = ((const Chunk *)b)->seen_in;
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
        chunk->seen_in = cache->frame;
        g_ptr_array_add(chunks, chunk);
    }
    return chunks;
}

gint64 fh_chunk_cache_snapshot(FhChunkCache *cache, GtkSnapshot *snapshot,
                               const FhChunkFrame *frame)
{
    FhScreen screen = {frame->density, cache->software};
    cache->frame++;
    g_autoptr(GPtrArray) visible = chunks_in_view(cache, frame->view);
    g_autoptr(GPtrArray) stale = g_ptr_array_new();
    for (guint i = 0; i < visible->len; i++)
        if (good_until(visible->pdata[i]) <= frame->time_ms)
            g_ptr_array_add(stale, visible->pdata[i]);
    FhCell focus = {fh_floor_div(frame->view.x + frame->focus_x, SIDE),
                    fh_floor_div(frame->view.y + frame->focus_y, SIDE)};
    g_ptr_array_sort_with_data(stale, by_need, &focus);
    paint_all(cache, stale, frame);
    g_clear_pointer(&cache->former, g_hash_table_unref);

    gint64 next = FH_NEVER;
    for (guint i = 0; i < visible->len; i++) {
        Chunk *chunk = visible->pdata[i];
        if (chunk->is_new) {
            g_clear_pointer(&chunk->node, gsk_render_node_unref);
            chunk->node = chunk->pixels ? fh_node_for_surface(chunk->pixels, screen) : NULL;
            chunk->is_new = FALSE;
        }
        next = MIN(next, good_until(chunk));
        if (chunk->node)
            fh_snapshot_node_at(snapshot, chunk->node, area_of(chunk).x - frame->view.x,
                                area_of(chunk).y - frame->view.y, screen);
    }
    evict(cache, visible->len + frame->spare);
    return next;
}
