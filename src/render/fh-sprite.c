#include "fh-sprite.h"

#include "fh-image-body.h"
#include "fh-memory.h"
#include "fh-pixels.h"
#include "fh-renderer.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

enum {
    MAX_IMAGE_SIDE = 32767, /* Cairo's */
    MAX_IMAGE_AREA = 1 << 28,
    PLACEHOLDER_SIDE = 32,
};

/* What FhImage.pixels holds. */
typedef struct {
    cairo_surface_t *surface; /* NULL if decoding failed */
    GMutex lock;
    GHashTable *reduced; /* a set of Reduced */
} Pixels;

typedef struct {
    FhRect source;
    int width, height;
    guint32 pixels[];
} Reduced;

static guint hash_reduced(gconstpointer key)
{
    const Reduced *reduced = key;
    return (guint)reduced->source.x * 7919U + (guint)reduced->source.y * 104729U + reduced->width;
}

static gboolean equal_reduced(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Reduced)) == 0;
}

static void free_pixels(gpointer data)
{
    Pixels *pixels = data;
    cairo_surface_destroy(pixels->surface);
    g_hash_table_unref(pixels->reduced);
    g_mutex_clear(&pixels->lock);
    g_free(pixels);
}

static Pixels *new_pixels(void)
{
    Pixels *pixels = g_new0(Pixels, 1);
    g_mutex_init(&pixels->lock);
    pixels->reduced = g_hash_table_new_full(hash_reduced, equal_reduced, g_free, NULL);
    return pixels;
}

static gboolean is_too_large(int width, int height)
{
    return MAX(width, height) > MAX_IMAGE_SIDE || (gint64)width * height > MAX_IMAGE_AREA;
}

static FhImageFailed tell_of_failure;

void fh_image_watch_failures(FhImageFailed tell)
{
    tell_of_failure = tell;
}

/* For a moment the pixels are in memory twice: as decoded, and in the surface. */
static gboolean fits_in_memory(const FhImage *image)
{
    gboolean fits =
        fh_memory_has_room(2 * sizeof(guint32) * (gsize)image->width * (gsize)image->height);
    if (!fits && !tell_of_failure)
        fh_memory_require(NULL);
    return fits;
}

static GdkPixbuf *load_pixbuf(const FhImage *image)
{
    if (!image->bytes)
        return gdk_pixbuf_new_from_file(image->path, NULL);
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(image->bytes);
    return gdk_pixbuf_new_from_stream(stream, NULL, NULL);
}

static cairo_surface_t *decode(const FhImage *image)
{
    g_autoptr(GdkPixbuf) pixbuf = is_too_large(image->width, image->height) ||
                                          fh_image_lacks_body(image) || !fits_in_memory(image)
                                      ? NULL
                                      : load_pixbuf(image);
    if (!pixbuf)
        return NULL;
    int width = gdk_pixbuf_get_width(pixbuf);
    int height = gdk_pixbuf_get_height(pixbuf);
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    guint32 *row = (guint32 *)cairo_image_surface_get_data(surface);
    if (!row) {
        cairo_surface_destroy(surface);
        return NULL;
    }
    FhColor key = image->has_color_key ? image->color_key | 0xff000000U : 0;
    for (int y = 0; y < height; y++, row += width) {
        const guint8 *in =
            gdk_pixbuf_read_pixels(pixbuf) + (gsize)y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++, in += channels) {
            guint32 alpha = channels == 4 ? in[3] : 255;
            guint32 color = alpha << 24 | in[0] << 16 | in[1] << 8 | in[2];
            row[x] = color == key ? 0 : color;
        }
        fh_pixels_premultiply(row, width);
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

cairo_surface_t *fh_image_surface(FhImage *image)
{
    if (!image || image->missing || (!image->path && !image->bytes))
        return NULL;
    if (g_once_init_enter(&image->pixels)) {
        Pixels *pixels = new_pixels();
        pixels->surface = decode(image);
        image->free_pixels = free_pixels;
        g_once_init_leave(&image->pixels, pixels);
        if (!pixels->surface && tell_of_failure)
            tell_of_failure(image);
    }
    return ((Pixels *)image->pixels)->surface;
}

gboolean fh_image_failed_to_decode(const FhImage *image)
{
    const Pixels *pixels = image ? g_atomic_pointer_get(&image->pixels) : NULL;
    return pixels && !pixels->surface;
}

/* A crossed box that shows on any background. */
static Pixels *placeholder(void)
{
    static Pixels *pixels;
    if (g_once_init_enter(&pixels)) {
        const int side = PLACEHOLDER_SIDE;
        Pixels *made = new_pixels();
        made->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
        cairo_t *cr = cairo_create(made->surface);
        cairo_set_source_rgba(cr, 0.14, 0.12, 0.19, 0.55);
        cairo_paint(cr);
        cairo_set_source_rgb(cr, 0.93, 0.2, 0.45);
        cairo_rectangle(cr, 1, 1, side - 2, side - 2);
        cairo_move_to(cr, 9, 9);
        cairo_line_to(cr, side - 9, side - 9);
        cairo_move_to(cr, side - 9, 9);
        cairo_line_to(cr, 9, side - 9);
        cairo_stroke(cr);
        cairo_destroy(cr);
        g_once_init_leave(&pixels, made);
    }
    return pixels;
}

static guint32 average(const FhSprite *sprite, int left, int top, int right, int bottom)
{
    guint64 sums[4] = {0};
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            for (int channel = 0; channel < 4; channel++)
                sums[channel] +=
                    (sprite->pixels[(gsize)y * sprite->stride + x] >> 8 * channel) & 255;
    guint64 count = (guint64)MAX(right - left, 1) * MAX(bottom - top, 1);
    guint32 pixel = 0;
    for (int channel = 0; channel < 4; channel++)
        pixel |= (guint32)((sums[channel] + count / 2) / count) << 8 * channel;
    return pixel;
}

static Reduced *reduce(const FhSprite *full, const Reduced *size)
{
    int width = size->width;
    int height = size->height;
    Reduced *reduced = g_malloc(sizeof *reduced + sizeof(guint32) * width * height);
    *reduced = *size;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            reduced->pixels[(gsize)y * width + x] =
                average(full, x * full->width / width, y * full->height / height,
                        (x + 1) * full->width / width, (y + 1) * full->height / height);
    return reduced;
}

static gboolean holds(cairo_surface_t *surface, FhRect source)
{
    return surface && source.x >= 0 && source.y >= 0 && source.width > 0 && source.height > 0 &&
           source.width <= cairo_image_surface_get_width(surface) - source.x &&
           source.height <= cairo_image_surface_get_height(surface) - source.y;
}

FhSprite fh_sprite(FhImage *image, FhRect source, double scale)
{
    Pixels *pixels = holds(fh_image_surface(image), source) ? image->pixels : NULL;
    if (!pixels) {
        pixels = placeholder();
        scale *= (double)MAX(source.width, source.height) / PLACEHOLDER_SIDE;
        source = (FhRect){0, 0, PLACEHOLDER_SIDE, PLACEHOLDER_SIDE};
    }
    int stride = cairo_image_surface_get_width(pixels->surface);
    const guint32 *all = (const guint32 *)cairo_image_surface_get_data(pixels->surface);
    FhSprite full = {all + (gsize)source.y * stride + source.x, stride, source.width,
                     source.height};

    /* Halving alone keeps all the reductions of an image within a third of its own size. */
    Reduced size = {source, source.width, source.height};
    while (scale <= 0.5 && (size.width > 1 || size.height > 1)) {
        size.width = (size.width + 1) / 2;
        size.height = (size.height + 1) / 2;
        scale *= 2;
    }
    if (size.width == full.width && size.height == full.height)
        return full;

    g_mutex_lock(&pixels->lock);
    Reduced *reduced = g_hash_table_lookup(pixels->reduced, &size);
    if (!reduced) {
        reduced = reduce(&full, &size);
        g_hash_table_add(pixels->reduced, reduced);
    }
    g_mutex_unlock(&pixels->lock);
    return (FhSprite){reduced->pixels, size.width, size.width, size.height};
}
