/* Draws an entity's tile as LDtk fills a box with it, since a tile object can only be stretched. */
#include "fh-ldtk.h"

#include "fh-image-size.h"

#include <math.h>

enum {
    MAX_SIDE = 4096,
    MAX_PIXELS_READ = 1 << 25 /* for one level */
};

GdkPixbuf *fh_ldtk_pixels(FhLdtk *import, FhLdtkAtlas *atlas)
{
    if (atlas->tried || !atlas->source)
        return atlas->pixels;
    g_autoptr(FhImage) image = fh_image_new();

    atlas->tried = TRUE;
    image->path = fh_document_resolve(import->document, atlas->source);
    if (!fh_image_measure(image) ||
        import->pixels_read + (gint64)image->width * image->height > MAX_PIXELS_READ)
        return NULL;
    import->pixels_read += (gint64)image->width * image->height;
    g_autoptr(GdkPixbuf) decoded = gdk_pixbuf_new_from_file(image->path, NULL);

    if (decoded)
        atlas->pixels = gdk_pixbuf_add_alpha(decoded, FALSE, 0, 0, 0);
    return atlas->pixels;
}

/* Named by its content, so that the levels of a project share their files. */
char *fh_ldtk_attach(FhLdtk *import, GdkPixbuf *pixels, const char *kind)
{
    char *data = NULL;
    gsize size = 0;

    gdk_pixbuf_save_to_buffer(pixels, &data, &size, "png", import->error ? NULL : &import->error,
                              NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
    g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
    char *name = g_strdup_printf("ldtk-%s-%.10s.png", kind, sum);

    if (import->attachments)
        g_hash_table_insert(import->attachments, g_strdup(name), g_bytes_ref(bytes));
    return name;
}

gboolean fh_ldtk_is_stretched(const FhLdtkPicture *picture)
{
    FhRect part = picture->part;

    if (fh_json_is(picture->mode, "FitInside") || fh_json_is(picture->mode, "Cover"))
        return (gint64)part.width * picture->height == (gint64)part.height * picture->width;
    return fh_json_kind(picture->mode) != FH_JSON_STRING || fh_json_is(picture->mode, "Stretch") ||
           (part.width == picture->width && part.height == picture->height);
}

/* Along one axis: which pixel of the part each pixel of the result shows. */
typedef struct {
    int size, part_size;
    int shift; /* where the part begins */
    gboolean repeats;
    int lead, trail; /* borders that do not repeat */
} Axis;

/* -1 for none. */
static int source_of(const Axis *axis, int at)
{
    int middle = axis->part_size - axis->lead - axis->trail;

    if (!axis->repeats)
        at -= axis->shift;
    else if (at >= axis->size - axis->trail)
        at += axis->part_size - axis->size;
    else if (at >= axis->lead)
        at = middle > 0 ? axis->lead + (at - axis->lead) % middle : -1;
    return at >= 0 && at < axis->part_size ? at : -1;
}

/* The result has the part's own resolution, so `scale` is what stretching it will add. */
static Axis lay_out(const FhLdtkPicture *picture, int box, int part_size, double pivot,
                    double scale)
{
    Axis axis = {.size = fh_floor_to_int(box / scale + 0.5), .part_size = part_size};

    if (fh_ldtk_is_stretched(picture))
        axis.size = part_size;
    axis.size = MAX(axis.size, 1);
    axis.shift = fh_floor_to_int(pivot * (axis.size - part_size) + 0.5);
    axis.repeats = fh_json_is(picture->mode, "Repeat") || fh_json_is(picture->mode, "NineSlice");
    return axis;
}

GdkPixbuf *fh_ldtk_draw(GdkPixbuf *image, const FhLdtkPicture *picture)
{
    FhRect part = picture->part,
           all = {0, 0, gdk_pixbuf_get_width(image), gdk_pixbuf_get_height(image)};
    double across = (double)picture->width / part.width,
           down = (double)picture->height / part.height;
    double scale = fh_json_is(picture->mode, "FitInside") ? MIN(across, down)
                   : fh_json_is(picture->mode, "Cover")   ? MAX(across, down)
                                                          : 1;
    Axis x = lay_out(picture, picture->width, part.width, picture->pivot.x, scale);
    Axis y = lay_out(picture, picture->height, part.height, picture->pivot.y, scale);

    if (fh_json_is(picture->mode, "NineSlice")) {
        y.lead = picture->borders[0];
        x.trail = picture->borders[1];
        y.trail = picture->borders[2];
        x.lead = picture->borders[3];
    }
    GdkPixbuf *drawn = x.size <= MAX_SIDE && y.size <= MAX_SIDE
                           ? gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, x.size, y.size)
                           : NULL;
    const guint8 *from = gdk_pixbuf_read_pixels(image);
    gsize stride = gdk_pixbuf_get_rowstride(image);

    if (!drawn)
        return NULL;
    gdk_pixbuf_fill(drawn, 0);
    for (int row = 0; row < y.size; row++) {
        guint8 *to = gdk_pixbuf_get_pixels(drawn) + (gsize)row * gdk_pixbuf_get_rowstride(drawn);
        int v = source_of(&y, row);

        for (int column = 0; column < x.size && v >= 0; column++) {
            int u = source_of(&x, column);

            if (u >= 0 && fh_rect_contains(all, part.x + u, part.y + v))
                memcpy(to + 4 * column, from + (part.y + v) * stride + 4 * (part.x + u), 4);
        }
    }
    return drawn;
}
