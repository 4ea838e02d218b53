#include "fh-cells.h"
#include "fh-test.h"

#include <string.h>

enum {
    SIDE = 100,
    ORIGIN = -45
};

static void assert_holds(const FhCells *cells, guint32 expected[SIDE][SIDE])
{
    FhRect bounds = {0};
    for (int y = 0; y < SIDE; y++) {
        guint32 row[SIDE];
        fh_cells_read_row(cells, ORIGIN, ORIGIN + y, SIDE, row);
        g_assert_cmpmem(row, sizeof row, expected[y], sizeof row);
        for (int x = 0; x < SIDE; x++) {
            if (row[x])
                bounds = fh_rect_union(bounds, (FhRect){ORIGIN + x, ORIGIN + y, 1, 1});
        }
    }
    FhRect found = fh_cells_bounds(cells);
    g_assert_cmpmem(&found, sizeof found, &bounds, sizeof bounds);
}

FH_TEST(agree_with_a_plain_array_and_leave_copies_alone)
{
    static guint32 plain[SIDE][SIDE], before[SIDE][SIDE];
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    g_autoptr(FhCells) cells = fh_cells_new();
    for (int round = 0; round < 200; round++) {
        g_autoptr(FhCells) copy = fh_cells_copy(cells);
        memcpy(before, plain, sizeof plain);

        int x = g_rand_int_range(random, 0, SIDE), y = g_rand_int_range(random, 0, SIDE);
        int count = g_rand_int_range(random, 1, SIDE - x + 1);
        for (int i = 0; i < count; i++)
            plain[y][x + i] = round % 2 ? 0 : g_rand_int(random);
        fh_cells_write_row(cells, ORIGIN + x, ORIGIN + y, count, &plain[y][x]);

        assert_holds(cells, plain);
        assert_holds(copy, before);
        g_assert_cmpint(fh_cells_equal(cells, copy), ==, memcmp(plain, before, sizeof plain) == 0);
    }
}

FH_TEST(an_erased_chunk_is_given_back)
{
    g_autoptr(FhCells) cells = fh_cells_new();
    fh_cells_set(cells, -1, 1000000, 5);
    g_autoptr(GArray) painted = fh_cells_chunks(cells);
    g_assert_cmpuint(painted->len, ==, 1);
    g_assert_cmpint(g_array_index(painted, FhChunk, 0).x, ==, -FH_CHUNK_SIDE);

    fh_cells_set(cells, -1, 1000000, 0);
    g_assert_null(fh_cells_chunk_at(cells, -1, 1000000));
}

FH_TEST(chunks_are_found_however_many_have_come_and_gone)
{
    enum {
        ACROSS = 16
    };
    guint32 plain[ACROSS * ACROSS] = {0};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    g_autoptr(FhCells) cells = fh_cells_new();
    for (int round = 1; round < 2000; round++) {
        int at = g_rand_int_range(random, 0, ACROSS * ACROSS);
        plain[at] = g_rand_boolean(random) ? round : 0;
        fh_cells_set(cells, (at % ACROSS - 8) * FH_CHUNK_SIDE, at / ACROSS * FH_CHUNK_SIDE,
                     plain[at]);
        for (int i = 0; i < ACROSS * ACROSS; i++)
            g_assert_cmpuint(
                fh_cells_get(cells, (i % ACROSS - 8) * FH_CHUNK_SIDE, i / ACROSS * FH_CHUNK_SIDE),
                ==, plain[i]);
    }
}

FH_TEST(equal_chunks_share_their_memory_until_one_is_written_to)
{
    g_autoptr(FhCells) cells = fh_cells_new();
    for (int i = -1; i < 3; i++)
        fh_cells_set(cells, i * FH_CHUNK_SIDE, 0, 5);
    fh_cells_set(cells, 2 * FH_CHUNK_SIDE + 3, 9, 6);
    g_autoptr(FhCells) before = fh_cells_copy(cells);
    fh_cells_share_repeats(cells, -1, 0, 3 * FH_CHUNK_SIDE, &(FhRecentChunks){0});
    g_assert_true(fh_cells_equal(cells, before));
    g_assert_true(fh_cells_chunk_at(cells, -1, 0) == fh_cells_chunk_at(cells, FH_CHUNK_SIDE, 0));
    g_assert_true(fh_cells_chunk_at(cells, -1, 0) == fh_cells_chunk_at(cells, 0, 0));
    g_clear_pointer(&before, fh_cells_free);

    fh_cells_set(cells, 0, 0, 0);
    fh_cells_set(cells, -FH_CHUNK_SIDE, 0, 7);
    g_assert_null(fh_cells_chunk_at(cells, 0, 0));
    g_assert_cmpuint(fh_cells_get(cells, -FH_CHUNK_SIDE, 0), ==, 7);
    g_assert_cmpuint(fh_cells_get(cells, FH_CHUNK_SIDE, 0), ==, 5);
    g_assert_cmpuint(fh_cells_get(cells, 2 * FH_CHUNK_SIDE + 3, 9), ==, 6);
    fh_cells_set(cells, FH_CHUNK_SIDE + 1, 0, 8);
    fh_cells_set(cells, FH_CHUNK_SIDE + 1, 0, 0);
    g_assert_cmpuint(fh_cells_get(cells, FH_CHUNK_SIDE, 0), ==, 5);
}
