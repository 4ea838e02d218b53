#include "fh-image-size.h"

#include "fh-digits.h"
#include "fh-error.h"
#include "fh-file.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>
#include <unistd.h>

enum {
    PIECE_SIZE = 4096,
    MAX_READ = 256 << 20,
};

typedef struct {
    GBytes *bytes;
    int fd; /* if it has no bytes */
    gsize offset;
} Source;

typedef struct {
    int width, height;
} Size;

static gsize read_piece(Source *source, guint8 piece[PIECE_SIZE])
{
    gssize count = 0;
    if (source->bytes) {
        gsize size = 0;
        const guint8 *data = g_bytes_get_data(source->bytes, &size);
        count = (gssize)MIN(size - source->offset, PIECE_SIZE);
        if (count > 0)
            memcpy(piece, data + source->offset, (gsize)count);
    } else {
        count = TEMP_FAILURE_RETRY(read(source->fd, piece, PIECE_SIZE));
        count = MAX(count, 0);
    }
    source->offset += (gsize)count;
    return (gsize)count;
}

/* Nearly every sheet is a PNG, and starting gdk-pixbuf takes longer than opening a small map. */
static gboolean read_png_size(const guint8 *head, gsize count, Size *size)
{
    static const char start[] = "\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
    guint32 sides[2];
    if (count < sizeof start - 1 + sizeof sides || memcmp(head, start, sizeof start - 1) != 0)
        return FALSE;
    memcpy(sides, head + sizeof start - 1, sizeof sides);
    *size = (Size){(gint32)GUINT32_FROM_BE(sides[0]), (gint32)GUINT32_FROM_BE(sides[1])};
    return TRUE;
}

/* 0 unless it is a whole number of pixels. */
static int svg_side(const char *text)
{
    double side = 0;
    const char *unit = fh_number_scan(text, &side);
    gboolean in_pixels = unit && (!*unit || g_str_equal(unit, "px"));
    return in_pixels && side >= 1 && side <= FH_MAX_IMAGE_SIDE && side == (int)side ? (int)side : 0;
}

static void on_root(GMarkupParseContext *context, const char *element, const char **names,
                    const char **values, gpointer data, GError **error)
{
    Size *size = data;
    for (int i = 0; g_str_equal(element, "svg") && names[i]; i++) {
        if (g_str_equal(names[i], "width"))
            size->width = svg_side(values[i]);
        else if (g_str_equal(names[i], "height"))
            size->height = svg_side(values[i]);
    }
    /* The only way to stop the parser. */
    g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_UNKNOWN_ELEMENT, element);
}

/* The loader would bring in librsvg, Cairo and Pango. It is left to work out other units. */
static gboolean read_svg_size(const guint8 *head, gsize count, Size *size)
{
    static const GMarkupParser parser = {.start_element = on_root};
    Size stated = {0, 0};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, &stated, NULL);
    if (*head == '<')
        g_markup_parse_context_parse(context, (const char *)head, (gssize)count, NULL);
    if (stated.width && stated.height)
        *size = stated;
    return size->width > 0;
}

/* Naming the type spares reading the system's table of types. */
static GdkPixbufLoader *loader_for(const guint8 *head, gsize count)
{
    gboolean is_jpeg = count >= 3 && memcmp(head, "\xff\xd8\xff", 3) == 0;
    GdkPixbufLoader *loader = is_jpeg ? gdk_pixbuf_loader_new_with_type("jpeg", NULL) : NULL;
    return loader ? loader : gdk_pixbuf_loader_new();
}

static void on_size(GdkPixbufLoader *loader, int width, int height, gpointer size)
{
    *(Size *)size = (Size){width, height};
    /* This tells the loader that the pixels are not wanted. */
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

static Size measure(Source *source)
{
    Size size = {0, 0};
    guint8 piece[PIECE_SIZE];
    gsize count = read_piece(source, piece);
    if (count == 0 || read_png_size(piece, count, &size) || read_svg_size(piece, count, &size))
        return size;

    g_autoptr(GdkPixbufLoader) loader = loader_for(piece, count);
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size), &size);
    while (count > 0 && source->offset < MAX_READ &&
           gdk_pixbuf_loader_write(loader, piece, count, NULL) && size.width == 0)
        count = read_piece(source, piece);
    gdk_pixbuf_loader_close(loader, NULL);
    return size;
}

gboolean fh_image_measure(FhImage *image)
{
    struct stat status;
    Source source = {image->bytes, -1, 0};
    if (!image->bytes) {
        source.fd = image->path ? fh_file_open(image->path, &status, NULL) : -1;
        if (source.fd < 0)
            return FALSE;
    }
    Size size = measure(&source);
    if (source.fd >= 0)
        close(source.fd);
    if (size.width <= 0 || size.height <= 0)
        return FALSE;
    image->width = size.width;
    image->height = size.height;
    return TRUE;
}
