#include "fh-deflate-survey.h"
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

static GBytes *deflated(const GByteArray *plain, gboolean gzip, int level)
{
    g_autoptr(GZlibCompressor) packer = g_zlib_compressor_new(
        gzip ? G_ZLIB_COMPRESSOR_FORMAT_GZIP : G_ZLIB_COMPRESSOR_FORMAT_ZLIB, level);
    g_autoptr(GFileInfo) info = g_file_info_new();
    g_file_info_set_name(info, "cells");
    g_zlib_compressor_set_file_info(packer, info);
    gsize room = plain->len * 2 + 100, read = 0, written = 0;
    guint8 *packed = g_malloc(room);
    g_assert_cmpint(g_converter_convert(G_CONVERTER(packer), plain->data, plain->len, packed, room,
                                        G_CONVERTER_INPUT_AT_END, &read, &written, NULL),
                    ==, G_CONVERTER_FINISHED);
    return g_bytes_new_take(g_realloc(packed, written), written);
}

FH_TEST(the_survey_agrees_with_zlib)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < 200; round++) {
        gboolean gzip = round % 3 == 0, zeros = round % 7 == 0;
        int level = round % 10;
        g_autoptr(GByteArray) plain =
            g_byte_array_append(g_byte_array_new(), (guint8[]){!zeros}, 1);
        for (int runs = round % 11 * 30; runs > 0; runs--) {
            guint8 byte = zeros ? 0 : (guint8)g_rand_int(random);
            for (int i = g_rand_int_range(random, 0, 2 << runs % 9); i > 0; i--)
                g_byte_array_append(plain, &byte, 1);
        }
        /* Some repeat themselves from far back, for longer than the survey's window. */
        for (guint period = plain->len; round % 23 == 0 && plain->len < 600000;) {
            g_byte_array_set_size(plain, plain->len * 2 + period);
            for (guint i = period; i < plain->len; i++)
                plain->data[i] = plain->data[i - period];
        }
        gsize size = 0;
        g_autofree guint8 *packed = g_bytes_unref_to_data(deflated(plain, gzip, level), &size);
        FhSurvey survey;
        g_assert_true(fh_deflate_survey(packed, size, gzip, plain->len, &survey));
        g_assert_cmpuint(survey.size, ==, plain->len);
        g_assert_cmpint(survey.has_content, ==, !zeros);
        packed[size - 1 - round % (gzip ? 8 : 4)] ^= 1;
        g_assert_false(fh_deflate_survey(packed, size, gzip, plain->len, &survey));
        g_assert_false(fh_deflate_survey(packed, size - (gzip ? 9 : 5), gzip, plain->len, &survey));

        /* Whatever the damage, it stops within one stored block of the limit. */
        for (int damage = 0; damage < 20; damage++) {
            packed[g_rand_int_range(random, 0, (int)MIN(size, 80))] = (guint8)g_rand_int(random);
            fh_deflate_survey(packed, size, gzip, 1000, &survey);
            g_assert_cmpuint(survey.size, <=, 1000 + 0xffff);
        }
    }
}
