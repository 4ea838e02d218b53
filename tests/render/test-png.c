#include "scratch-map.h"

#include "fh-png.h"

static cairo_status_t read_bytes(void *data, unsigned char *bytes, unsigned int size)
{
    const guint8 **next = data;
    memcpy(bytes, *next, size);
    *next += size;
    return CAIRO_STATUS_SUCCESS;
}

/* Noise is stored, stripes are packed and gradients are filtered: bands end in each kind of block.
 */
FH_TEST(bands_of_every_kind_join_into_one_file)
{
    const int width = 1024, height = 3100;
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    g_autoptr(cairo_surface_t) picture =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(picture);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            guint32 kinds[] = {y / 512 % 3 ? 0 : g_rand_int(random), x % 7 * 900 + y % 5,
                               (x + y) % 256 << 16 | x * y / 64 % 256 << 8 | x / 4};
            pixels[y * width + x] = kinds[y / 512 % 3] | 0xff000000U;
        }
    cairo_surface_mark_dirty(picture);

    g_autoptr(GBytes) file = fh_surface_to_png(picture);
    const guint8 *next = g_bytes_get_data(file, NULL);
    g_autoptr(cairo_surface_t) read = cairo_image_surface_create_from_png_stream(read_bytes, &next);
    g_assert_cmpint(cairo_surface_status(read), ==, CAIRO_STATUS_SUCCESS);
    g_assert_cmpmem(cairo_image_surface_get_data(read), width * height * 4, pixels,
                    width * height * 4);
}

static gboolean stop_halfway(const void *bytes, gsize size, double done, gpointer data)
{
    *(double *)data = done;
    return done < 0.5;
}

FH_TEST(writing_can_be_stopped)
{
    g_autoptr(FhMap) map = scratch_map("", "");
    g_autoptr(FhRenderer) renderer = fh_renderer_new(map);
    g_autoptr(GError) error = NULL;
    double done = 0;
    g_assert_false(fh_render_png(renderer, &(FhRenderOptions){.scale = 1}, 1024, 2048, stop_halfway,
                                 &done, &error));
    g_assert_error(error, FH_ERROR, FH_ERROR_CANCELLED);
    g_assert_cmpfloat(done, ==, 0.5);
}
