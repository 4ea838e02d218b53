/* However little time each frame has, the canvas's cache ends up with the exact picture. */
#include "fh-chunk-cache.h"
#include "fh-target.h"
#include "fh-test.h"

static const FhRect view = {-70, -30, 400, 300};

typedef struct {
    guint32 version;
    gint64 good_until;
} Picture;

static guint32 pixel_of(const Picture *picture, int x, int y)
{
    /* Some are clear, so that what was there before would show through. */
    guint32 value = (guint32)x * 7 + (guint32)y * 4099 + picture->version;
    return value % 3 ? 0xff000000U | value : 0;
}

static gint64 paint(cairo_surface_t *surface, int left, int top, int shrink, gpointer data)
{
    const Picture *picture = data;
    FhTarget target = fh_target_on(surface, left, top);
    for (int y = top; y < top + target.area.height; y++)
        for (int x = left; x < left + target.area.width; x++)
            *fh_target_at(&target, x, y) |= shrink > 1 ? FH_WHITE : pixel_of(picture, x, y);
    return picture->good_until;
}

static void assert_shows(GskRenderNode *node, const Picture *picture)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, view.width, view.height);
    cairo_t *cr = cairo_create(surface);
    gsk_render_node_draw(node, cr);
    cairo_destroy(cr);
    FhTarget shown = fh_target_on(surface, view.x, view.y);
    for (int y = view.y; y < view.y + view.height; y++)
        for (int x = view.x; x < view.x + view.width; x++)
            g_assert_cmphex(*fh_target_at(&shown, x, y), ==, pixel_of(picture, x, y));
    cairo_surface_destroy(surface);
}

/* Each frame is already late. Returns how many it took. */
static int finish(FhChunkCache *cache, const Picture *picture, gint64 time_ms)
{
    for (int frames = 1;; frames++) {
        g_assert_cmpint(frames, <, 1000);
        GtkSnapshot *snapshot = gtk_snapshot_new();
        FhChunkFrame frame = {.view = view, .density = 1, .time_ms = time_ms};
        gint64 next = fh_chunk_cache_snapshot(cache, snapshot, &frame);
        GskRenderNode *node = gtk_snapshot_free_to_node(snapshot);
        if (next > time_ms)
            assert_shows(node, picture);
        g_clear_pointer(&node, gsk_render_node_unref);
        if (next > time_ms)
            return frames;
    }
}

FH_TEST(squares_that_are_painted_in_strips_come_out_whole)
{
    const int squares = 9;
    /* It registers the kinds of render node, whether or not there is a display. */
    (void)gtk_init_check();
    Picture picture = {.good_until = 100};
    FhChunkCache *cache = fh_chunk_cache_new(paint, &picture);
    g_assert_cmpint(finish(cache, &picture, 0), >, squares);
    g_assert_cmpint(finish(cache, &picture, 99), ==, 1);

    picture = (Picture){1, FH_NEVER};
    finish(cache, &picture, 100);

    picture.version++;
    fh_chunk_cache_touch(cache, &view);
    finish(cache, &picture, 200);

    picture.version++;
    fh_chunk_cache_rescale(cache, 2);
    finish(cache, &picture, 300);
    fh_chunk_cache_free(cache);
}
