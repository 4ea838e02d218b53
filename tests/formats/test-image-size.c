#include "maps.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

static void assert_size(const char *path, int width, int height)
{
    g_autoptr(FhImage) on_disk = fh_image_new(), in_memory = fh_image_new();
    on_disk->path = g_strdup(path);
    in_memory->bytes = fh_file_read(path, NULL);
    FhImage *images[] = {on_disk, in_memory};
    for (gsize i = 0; i < G_N_ELEMENTS(images); i++) {
        g_assert_cmpint(fh_file_loader.measure_image(images[i]), ==, width > 0);
        g_assert_cmpint(images[i]->width, ==, width);
        g_assert_cmpint(images[i]->height, ==, height);
    }
}

FH_TEST(measures_a_png_by_its_header)
{
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 300, 70);
    gdk_pixbuf_fill(picture, 0x336699ff);
    g_autofree char *path = fh_test_path("sheet");
    g_assert_true(gdk_pixbuf_save(picture, path, "png", NULL, NULL));
    assert_size(path, 300, 70);
}

FH_TEST(measures_an_svg_by_its_root_alone)
{
    g_autofree char *path =
        fh_test_write("a.svg", "<?xml version='1.0'?>\n<!-- <svg width='1' height='1'> -->\n"
                               "<svg xmlns='http://www.w3.org/2000/svg' width='160px' height='32'>"
                               "<svg width='5' height='5'/></svg>");
    g_autofree char *other = fh_test_write("b.svg", "<map width='160' height='32'/>");
    assert_size(path, 160, 32);
    assert_size(other, 0, 0);
}

FH_TEST(what_is_no_picture_is_missing)
{
    g_autofree char *empty = fh_test_write("b.png", "");
    g_autofree char *pipe = fh_test_path("c.png"), *missing = fh_test_path("d.png");
    g_assert_no_errno(mkfifo(pipe, 0600));
    assert_size(empty, 0, 0);
    assert_size(pipe, 0, 0);
    assert_size(missing, 0, 0);
}
