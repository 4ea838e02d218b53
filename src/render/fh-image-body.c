#include "fh-image-body.h"

#include <gio/gio.h>
#include <string.h>

enum {
    CHEAP_AREA = 1 << 22,
    HEAD_SIZE = 8,
    BEST_DEFLATE_RATIO = 1032,
};

static GInputStream *open_stream(const FhImage *image)
{
    if (image->bytes)
        return g_memory_input_stream_new_from_bytes(image->bytes);
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), image->path);
    return G_INPUT_STREAM(g_file_read(file, NULL, NULL));
}

static gboolean take(GInputStream *stream, gpointer buffer, gsize size)
{
    return g_input_stream_read(stream, buffer, size, NULL, NULL) == (gssize)size;
}

static gboolean skip(GInputStream *stream, gsize size)
{
    return g_input_stream_skip(stream, size, NULL, NULL) == (gssize)size;
}

static gboolean png_has_body(GInputStream *stream, guint64 area)
{
    static const guint8 samples_by_color_type[] = {1, 1, 3, 1, 2, 1, 4, 1};
    struct {
        guint8 length_and_type[8], sides[8], depth, color_type, methods[3], checksum[4];
    } header;
    struct {
        guint32 length;
        char type[4];
    } chunk;
    if (!take(stream, &header, sizeof header))
        return FALSE;
    guint64 bits = area * header.depth * samples_by_color_type[header.color_type % 8], packed = 0;
    while (take(stream, &chunk, sizeof chunk) && g_ascii_isalpha(*chunk.type) &&
           skip(stream, (gsize)GUINT32_FROM_BE(chunk.length) + sizeof header.checksum)) {
        if (memcmp(chunk.type, "IEND", 4) == 0)
            return packed * BEST_DEFLATE_RATIO >= bits / 8;
        if (memcmp(chunk.type, "IDAT", 4) == 0)
            packed += GUINT32_FROM_BE(chunk.length);
    }
    return FALSE;
}

gboolean fh_image_lacks_body(const FhImage *image)
{
    /* More pixels than a byte of each format can stand for. */
    static const struct {
        const char *start;
        guint pixels;
    } densest[] = {{"\xff\xd8\xff", 1024}, {"GIF8", 4096}, {"BM", 256}};

    guint64 area = (guint64)image->width * (guint64)image->height;
    g_autoptr(GInputStream) stream = area > CHEAP_AREA ? open_stream(image) : NULL;
    char head[HEAD_SIZE + 1] = "";
    if (!stream || !take(stream, head, HEAD_SIZE))
        return FALSE;
    if (g_str_has_prefix(head, "\x89PNG"))
        return !png_has_body(stream, area);
    for (gsize i = 0; i < G_N_ELEMENTS(densest); i++)
        if (g_str_has_prefix(head, densest[i].start))
            return !skip(stream, area / densest[i].pixels);
    return FALSE;
}
