#include "fh-png.h"

#include "fh-memory.h"
#include "fh-pass.h"

#include <glib/gi18n-lib.h>
#include <libdeflate.h>
#include <string.h>
#include <zlib.h>

enum {
    BAND_BYTES = 2 << 20,
    MIN_BAND_ROWS = 8,
    STRIP_WIDTH = 8192, /* drawn at a time, to stay inside Cairo's limit */
    MAX_WORKERS = 8,
    LEVEL = 4,
    SAMPLE_BYTES = 32 << 10,
    FILTER_NONE = 0,
    FILTER_PAETH = 4,
};

typedef struct {
    GByteArray *packed; /* NULL until it is ready */
    guint32 adler;
    gsize raw_size;
} Band;

typedef struct Job Job;

struct Job {
    int width, height, band_rows;
    void (*fill)(const Job *job, const FhTarget *band);
    FhRenderer *renderer;
    const FhRenderOptions *options;
    cairo_surface_t *surface;

    GMutex lock;
    GCond changed;
    Band *bands;
    int band_count, next_band, written_bands, most_ahead;
    gboolean stopped;
};

static void to_rgba(const guint32 *pixels, int count, guint8 *bytes)
{
    for (int i = 0; i < count; i++) {
        guint32 rgba = GUINT32_TO_BE(pixels[i] << 8 | pixels[i] >> 24);
        memcpy(bytes + 4 * (gsize)i, &rgba, 4);
    }
}

static inline guint8 paeth(int left, int above, int corner)
{
    int from_left = abs(above - corner);
    int from_above = abs(left - corner);
    int from_corner = abs(left + above - 2 * corner);
    if (from_left <= from_above && from_left <= from_corner)
        return left;
    return from_above <= from_corner ? above : corner;
}

/* Filters all rows but the first in place, which is why it works from the end. */
static void filter_rows(guint8 *rows, gsize row_size, int count)
{
    for (guint8 *row = rows + row_size * (count - 1); row > rows; row -= row_size) {
        const guint8 *above = row - row_size;
        row[0] = FILTER_PAETH;
        for (gsize i = row_size - 1; i > 4; i--)
            row[i] -= paeth(row[i - 4], above[i], above[i - 4]);
        for (gsize i = 1; i <= 4; i++)
            row[i] -= above[i];
    }
}

/* Pixel art packs best as it is, and painted art filtered. A patch from the middle tells which. */
static gboolean gains_by_filtering(struct libdeflate_compressor *compressor, const guint8 *rows,
                                   gsize row_size, int count)
{
    gsize patch_row = MIN(row_size, 1 + 4 * 512);
    int patch_rows = MIN(count, (int)(SAMPLE_BYTES / patch_row));
    gsize size = patch_row * patch_rows;
    const guint8 *first =
        rows + row_size * ((count - patch_rows) / 2) + (row_size - patch_row) / 8 * 4;
    g_autofree guint8 *patch = g_malloc(3 * size + 64);
    for (int y = 0; y < patch_rows; y++)
        memcpy(patch + patch_row * y, first + row_size * y, patch_row);
    gsize plain = libdeflate_deflate_compress(compressor, patch, size, patch + size, 2 * size + 64);
    filter_rows(patch, patch_row, patch_rows);
    gsize filtered =
        libdeflate_deflate_compress(compressor, patch, size, patch + size, 2 * size + 64);
    return filtered < plain * 0.8;
}

/* libdeflate writes only whole streams. Clearing the mark on the last block, and padding to a byte
 * with an empty block, lets another stream follow. Only inflating finds where blocks begin. */
static void leave_open(GByteArray *packed, guint8 *scratch, gsize scratch_size)
{
    z_stream stream = {.next_in = packed->data, .avail_in = packed->len};
    stream.next_out = scratch;
    stream.avail_out = scratch_size;
    inflateInit2(&stream, -MAX_WBITS);
    gsize block = 0; /* in bits */
    gboolean last = FALSE;
    while (!last) {
        guint8 mark = 1 << block % 8;
        last = (packed->data[block / 8] & mark) != 0;
        if (inflate(&stream, Z_BLOCK) != Z_OK)
            g_error("zlib cannot read what libdeflate wrote");
        packed->data[block / 8] &= ~mark;
        block = stream.total_in * 8 - (stream.data_type & 63);
    }
    inflateEnd(&stream);

    static const guint8 empty_block[] = {0, 0, 0, 0xff, 0xff};
    gboolean header_fits = packed->len * (gsize)8 - block >= 3;
    g_byte_array_append(packed, empty_block + header_fits, sizeof empty_block - header_fits);
}

static Band make_band(const Job *job, int number, struct libdeflate_compressor *compressor,
                      guint32 *pixels, guint8 *rows)
{
    int top = number * job->band_rows;
    int count = MIN(job->band_rows, job->height - top);
    gsize row_size = 1 + 4 * (gsize)job->width;
    memset(pixels, 0, sizeof *pixels * job->width * count);
    job->fill(job, &(FhTarget){pixels, job->width, {0, top, job->width, count}, TRUE});
    for (int y = 0; y < count; y++) {
        rows[row_size * y] = FILTER_NONE;
        to_rgba(pixels + (gsize)job->width * y, job->width, rows + row_size * y + 1);
    }
    if (gains_by_filtering(compressor, rows, row_size, count))
        filter_rows(rows, row_size, count);

    Band band = {g_byte_array_new(), .raw_size = row_size * count};
    band.adler = libdeflate_adler32(1, rows, band.raw_size);
    g_byte_array_set_size(band.packed,
                          libdeflate_deflate_compress_bound(compressor, band.raw_size));
    g_byte_array_set_size(band.packed,
                          libdeflate_deflate_compress(compressor, rows, band.raw_size,
                                                      band.packed->data, band.packed->len));
    if (number < job->band_count - 1)
        leave_open(band.packed, rows, band.raw_size + 1);
    return band;
}

static gpointer work(gpointer data)
{
    Job *job = data;
    gsize area = (gsize)job->width * job->band_rows;
    g_autofree guint32 *pixels = g_new(guint32, area);
    g_autofree guint8 *rows = g_malloc(4 * area + job->band_rows + 1);
    struct libdeflate_compressor *compressor =
        fh_memory_require(libdeflate_alloc_compressor(LEVEL));

    g_mutex_lock(&job->lock);
    while (!job->stopped && job->next_band < job->band_count) {
        if (job->next_band - job->written_bands >= job->most_ahead) {
            g_cond_wait(&job->changed, &job->lock);
            continue;
        }
        int number = job->next_band++;
        g_mutex_unlock(&job->lock);
        Band band = make_band(job, number, compressor, pixels, rows);
        g_mutex_lock(&job->lock);
        job->bands[number] = band;
        g_cond_broadcast(&job->changed);
    }
    g_mutex_unlock(&job->lock);
    libdeflate_free_compressor(compressor);
    return NULL;
}

typedef struct {
    FhPngWrite write;
    gpointer data;
    double done;
} Writer;

static gboolean write_chunk(const Writer *writer, const char type[4], const void *body, gsize size)
{
    guint32 head[2] = {GUINT32_TO_BE(size)};
    memcpy(head + 1, type, 4);
    guint32 crc = libdeflate_crc32(libdeflate_crc32(0, type, 4), body, size);
    crc = GUINT32_TO_BE(crc);
    return writer->write(head, sizeof head, writer->done, writer->data) &&
           writer->write(body, size, writer->done, writer->data) &&
           writer->write(&crc, sizeof crc, writer->done, writer->data);
}

static gboolean write_start(const Writer *writer, const Job *job)
{
    guint32 size[2] = {GUINT32_TO_BE(job->width), GUINT32_TO_BE(job->height)};
    guint8 header[13] = {[8] = 8, [9] = 6}; /* 8 bits a channel, with alpha */
    memcpy(header, size, sizeof size);
    return writer->write("\x89PNG\r\n\x1a\n", 8, 0, writer->data) &&
           write_chunk(writer, "IHDR", header, sizeof header);
}

static gboolean write_bands(Writer *writer, Job *job)
{
    guint32 adler = 1;
    for (int number = 0; number < job->band_count; number++) {
        g_mutex_lock(&job->lock);
        while (!job->bands[number].packed)
            g_cond_wait(&job->changed, &job->lock);
        job->written_bands++;
        g_cond_broadcast(&job->changed);
        g_mutex_unlock(&job->lock);

        Band *band = &job->bands[number];
        g_autoptr(GByteArray) packed = g_steal_pointer(&band->packed);
        adler = adler32_combine(adler, band->adler, (z_off_t)band->raw_size);
        guint32 trailer = GUINT32_TO_BE(adler);
        if (number == 0)
            g_byte_array_prepend(packed, (const guint8 *)"\x78\x5e", 2);
        if (number == job->band_count - 1)
            g_byte_array_append(packed, (const guint8 *)&trailer, sizeof trailer);
        writer->done = (number + 1.0) / job->band_count;
        if (!write_chunk(writer, "IDAT", packed->data, packed->len))
            return FALSE;
    }
    return TRUE;
}

static gboolean run(Job *job, FhPngWrite write, gpointer data)
{
    job->band_rows = MIN(MAX(BAND_BYTES / 4 / job->width, MIN_BAND_ROWS), job->height);
    job->band_count = (job->height + job->band_rows - 1) / job->band_rows;
    job->bands = g_new0(Band, job->band_count);
    int worker_count = MIN((int)MIN(g_get_num_processors(), MAX_WORKERS), job->band_count);
    job->most_ahead = 2 * worker_count;
    g_mutex_init(&job->lock);
    g_cond_init(&job->changed);
    GThread *workers[MAX_WORKERS];
    for (int i = 0; i < worker_count; i++)
        workers[i] = g_thread_new("png", work, job);

    Writer writer = {write, data, 0};
    gboolean written = write_start(&writer, job) && write_bands(&writer, job) &&
                       write_chunk(&writer, "IEND", "", 0);

    g_mutex_lock(&job->lock);
    job->stopped = TRUE;
    g_cond_broadcast(&job->changed);
    g_mutex_unlock(&job->lock);
    for (int i = 0; i < worker_count; i++)
        g_thread_join(workers[i]);
    for (int i = 0; i < job->band_count; i++)
        g_clear_pointer(&job->bands[i].packed, g_byte_array_unref);
    g_free(job->bands);
    g_mutex_clear(&job->lock);
    g_cond_clear(&job->changed);
    return written;
}

static void fill_from_map(const Job *job, const FhTarget *band)
{
    for (int x = 0; x < job->width; x += STRIP_WIDTH) {
        FhTarget strip = *band;
        strip.pixels += x;
        strip.area.x = x;
        strip.area.width = MIN(STRIP_WIDTH, job->width - x);
        fh_render_target(job->renderer, job->options, strip);
    }
}

gboolean fh_render_png(FhRenderer *renderer, const FhRenderOptions *options, double width,
                       double height, FhPngWrite write, gpointer data, GError **error)
{
    const char *path = fh_renderer_map(renderer)->document->path;
    if (!(MAX(width, height) < FH_MAX_PICTURE_SIDE + 1 && width * height <= FH_MAX_PICTURE_AREA))
        return fh_fail(error, FH_ERROR_TOO_LARGE, path, 0,
                       _("a picture of %.0f × %.0f pixels is too large; choose a smaller scale"),
                       width, height);
    Job job = {(int)MAX(width, 1), (int)MAX(height, 1), .fill = fill_from_map, .renderer = renderer,
               .options = options};
    return run(&job, write, data) ||
           fh_fail(error, FH_ERROR_CANCELLED, path, 0, _("drawing the picture was cancelled"));
}

static void fill_from_surface(const Job *job, const FhTarget *band)
{
    const guint8 *pixels = cairo_image_surface_get_data(job->surface);
    gsize stride = cairo_image_surface_get_stride(job->surface);
    for (int y = band->area.y; y < band->area.y + band->area.height; y++) {
        memcpy(fh_target_at(band, 0, y), pixels + stride * y, sizeof(guint32) * job->width);
        fh_pixels_unpremultiply(fh_target_at(band, 0, y), job->width);
    }
}

static gboolean append(const void *bytes, gsize size, double done, gpointer data)
{
    g_string_append_len(data, bytes, (gssize)size);
    return TRUE;
}

GBytes *fh_surface_to_png(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    Job job = {cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface),
               .fill = fill_from_surface, .surface = surface};
    g_return_val_if_fail(job.width > 0 && job.height > 0, NULL);
    GString *file = g_string_new(NULL);
    run(&job, append, file);
    return g_string_free_to_bytes(file);
}
