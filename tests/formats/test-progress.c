#include "fh-progress.h"
#include "maps.h"

static void assert_fraction(GCancellable *progress, double expected)
{
    g_assert_cmpfloat_with_epsilon(fh_progress_fraction(progress), expected, 0.02);
}

FH_TEST(steps_fill_their_part_and_never_go_back)
{
    g_autoptr(GCancellable) progress = fh_progress_new();
    fh_progress_set_part(progress, 0.5, 1);
    fh_progress_begin_step(progress, 0, 0.8, 10);
    fh_progress_add(progress, 5);
    assert_fraction(progress, 0.7);
    fh_progress_add(progress, 500);
    assert_fraction(progress, 0.9);
    fh_progress_begin_step(progress, 0, 1, 10);
    assert_fraction(progress, 0.9);
}

FH_TEST(a_plain_cancellable_counts_nothing)
{
    g_autoptr(GCancellable) plain = g_cancellable_new();
    fh_progress_begin_step(plain, 0.5, 1, 1);
    assert_fraction(plain, 0);
    assert_fraction(NULL, 0);
}

FH_TEST(opening_stops_as_far_as_the_cells_were_sound)
{
    g_autofree char *path = fh_test_write(
        "level.tmx", MAP(CSV_LAYER LAYER("<data encoding=\"csv\">\nx,2,3,\n4,5,6\n</data>")));
    g_autoptr(GCancellable) progress = fh_progress_new();
    g_assert_null(fh_map_open(path, &(FhReadOptions){.cancellable = progress}, NULL));
    assert_fraction(progress, (FH_PROGRESS_PARSED + FH_PROGRESS_DECODED) / 2);
}

FH_TEST(large_layers_that_are_packed_side_by_side_are_all_counted_and_kept_apart)
{
    FhDocument *document = fh_map_document_new(FH_ORTHOGONAL, 512, 512, 8, 8);
    for (int i = 0; i < 3; i++) {
        FhNode *layer = fh_node_add(fh_document_root(document), FH_TAG_TILE_LAYER, NULL);
        fh_cells_set(fh_node_as_layer(layer)->cells, 511, i, i + 1);
    }
    g_autoptr(FhMap) map = fh_map_new(document, NULL, NULL, NULL);
    g_autofree char *path = fh_test_path("level.tmx");
    g_autoptr(GCancellable) progress = fh_progress_new();
    FhWriteOptions options = {.cell_format = FH_CELLS_ZLIB, .cancellable = progress};
    g_assert_true(fh_map_save(map, path, &options, NULL));
    assert_fraction(progress, FH_PROGRESS_WRITTEN);

    g_autoptr(FhMap) again = fh_map_open(path, NULL, NULL);
    const FhLayer *original = NULL;
    FH_FOR_LAYERS (layer, again->root) {
        original = fh_layer_next(map->root, original);
        g_assert_true(fh_cells_equal(layer->cells, original->cells));
    }
    g_assert_true(&original->node == fh_node_last_child(map->root));
}
