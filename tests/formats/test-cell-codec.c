#include "maps.h"

#include <string.h>

static GBytes *encode(const FhCells *cells, FhRect area, FhCellFormat format)
{
    FhSink *sink = fh_sink_new_memory();
    if (format == FH_CELLS_CSV)
        fh_cells_write_numbers(cells, area, ",", ",\n", sink);
    else
        fh_cells_write_base64(cells, area, format, 1, sink);
    return fh_sink_free_to_bytes(sink);
}

static gboolean decode(FhCells *cells, FhRect area, FhCellFormat format, GBytes *text,
                       GError **error)
{
    return fh_cells_decode(cells, area, format, g_bytes_get_data(text, NULL),
                           g_bytes_get_size(text), NULL, NULL, error);
}

static void assert_refused(FhRect area, FhCellFormat format, GBytes *text, const char *cause)
{
    g_autoptr(FhCells) cells = fh_cells_new();
    g_autoptr(GError) error = NULL;
    g_assert_false(decode(cells, area, format, text, &error));
    g_assert_nonnull(strstr(error->message, cause));
    g_assert_true(format == FH_CELLS_CSV || fh_rect_is_empty(fh_cells_bounds(cells)));
}

static void check_format(FhCellFormat format, FhRect area)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(format);
    g_autoptr(FhCells) cells = fh_cells_new(), decoded = fh_cells_new();
    for (int i = 0; i < 500; i++)
        fh_cells_set(cells, area.x + g_rand_int_range(random, 0, area.width),
                     area.y + g_rand_int_range(random, 0, area.height),
                     g_rand_int(random) >> i % 32);
    g_autoptr(GBytes) text = encode(cells, area, format);
    g_assert_true(decode(decoded, area, format, text, NULL));
    g_assert_true(fh_cells_equal(cells, decoded));

    assert_refused((FhRect){0, 0, area.width, area.height - 1}, format, text, "more cells");
    assert_refused((FhRect){0, 0, area.width, area.height + 1}, format, text, "fewer cells");
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(text, 0, g_bytes_get_size(text) / 2);
    assert_refused(area, format, cut, fh_cell_format_compression(format) ? "not sound" : "fewer");
}

FH_TEST(every_format_holds_exactly_its_cells)
{
    for (FhCellFormat format = FH_CELLS_CSV; format <= FH_CELLS_ZSTD; format++)
        check_format(format, (FhRect){-45, -7, 333, 301});
}

FH_TEST(layers_too_large_for_one_piece_are_streamed)
{
    check_format(FH_CELLS_GZIP, (FhRect){0, 0, 4097, 4098});
    check_format(FH_CELLS_ZSTD, (FhRect){0, 0, 4097, 4098});
}

FH_TEST(reads_what_other_programs_write)
{
    static const struct {
        FhCellFormat format;
        const char *text;
    } texts[] = {
        {FH_CELLS_CSV, " 1 ,\t4294967295 ,\r\n"}, {FH_CELLS_BASE64, "AQAAAP////8="},
        {FH_CELLS_BASE64, "AQAA\n AP//\n //8"},   {FH_CELLS_ZLIB, "eJxjZGBg+A8EAAoGA/4="},
        {FH_CELLS_GZIP, "eJxjZGBg+A8EAAoGA/4="},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(FhCells) cells = fh_cells_new();
        g_autoptr(GError) error = NULL;
        fh_cells_decode(cells, (FhRect){0, 0, 1, 2}, texts[i].format, texts[i].text,
                        strlen(texts[i].text), NULL, NULL, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(fh_cells_get(cells, 0, 0), ==, 1);
        g_assert_cmpuint(fh_cells_get(cells, 0, 1), ==, G_MAXUINT32);
    }
}

FH_TEST(covers_cells_with_aligned_chunks)
{
    g_autoptr(FhCells) cells = fh_cells_new();
    fh_cells_set(cells, 31, 0, 1);
    fh_cells_set(cells, 32, 4, 1);
    fh_cells_set(cells, -1, -1, 1);
    g_autoptr(GArray) cover = fh_cells_cover(cells, 10, 5);
    static const FhRect expected[] = {{-10, -5, 10, 5}, {30, 0, 10, 5}};
    g_assert_cmpmem(cover->data, cover->len * sizeof(FhRect), expected, sizeof expected);
}
