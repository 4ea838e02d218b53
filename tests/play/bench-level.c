/* How long a large level takes to build and to patch, in processor time. */
#include "fh-format.h"
#include "fh-history.h"
#include "fh-session.h"

#include <stdio.h>
#include <time.h>

enum {
    SIDE = 2048,
    EDITS = 200,
    OBJECTS = 50000,
};

static double milliseconds_since(clock_t start)
{
    return (double)(clock() - start) * 1000 / CLOCKS_PER_SEC;
}

static FhMap *large_map(void)
{
    FhDocument *document = fh_map_document_new(FH_ORTHOGONAL, SIDE, SIDE, 16, 16);
    FhNode *root = fh_document_root(document);
    FhNode *tileset = fh_node_add(root, FH_TAG_TILESET, "firstgid", "1", "tilewidth", "16",
                                  "tileheight", "16", NULL);
    fh_node_add(tileset, FH_TAG_IMAGE, "source", "tiles.png", "width", "256", "height", "256",
                NULL);
    FhNode *shapes =
        fh_node_add(fh_node_add(tileset, FH_TAG_TILE, "id", "0", NULL), FH_TAG_OBJECT_LAYER, NULL);
    fh_node_add(fh_node_add(shapes, FH_TAG_OBJECT, NULL), FH_TAG_POLYGON, "points",
                "0,16 16,0 16,16", NULL);
    static const char *const names[] = {"Art", "Ladders", "Walls"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
        FhLayer *layer =
            fh_node_as_layer(fh_node_add(root, FH_TAG_TILE_LAYER, "name", names[i], NULL));
        for (int cell = 0; cell < SIDE * SIDE; cell++)
            if (g_rand_int(random) % 3 == 0)
                fh_cells_set(layer->cells, cell % SIDE, cell / SIDE, 1 + g_rand_int(random) % 256);
    }
    return fh_map_new(document, NULL, NULL, NULL);
}

static void time_objects(void)
{
    static const char *const classes[] = {"tree", "wall", "pickup", "walker", "tree"};
    FhDocument *document = fh_map_document_new(FH_ORTHOGONAL, SIDE, SIDE, 16, 16);
    FhNode *layer = fh_node_add(fh_document_root(document), FH_TAG_OBJECT_LAYER, NULL);
    for (int i = 0; i < OBJECTS; i++) {
        FhNode *object = fh_node_add(layer, FH_TAG_OBJECT, "type", classes[i % 5], "width", "24",
                                     "height", "16", NULL);
        fh_node_set_number(object, "id", i + 1);
        fh_node_set_number(object, "x", i % 251 * 40);
        fh_node_set_number(object, "y", fh_floor_div(i, 251) * 40);
    }
    g_autoptr(FhMap) map = fh_map_new(document, NULL, NULL, NULL);
    g_autoptr(FhHistory) history = fh_history_new(map);
    g_autoptr(FhBuilder) builder = fh_builder_new(map, NULL);
    clock_t start = clock();
    fh_builder_level(builder);
    printf("build, %d objects: %.0f ms\n", OBJECTS, milliseconds_since(start));
    fh_history_begin(history, "Move");
    FhNode *object = layer->first_child;
    for (int kind = 0; kind < 4; kind++, object = object->next) {
        start = clock();
        for (int i = 1; i <= 10; i++) {
            fh_edit_number(history, object, "x", i);
            fh_builder_level(builder);
        }
        printf("patch, one %s: %.2f ms\n", classes[kind], milliseconds_since(start) / 10);
    }
    fh_history_commit(history);
}

int main(void)
{
    g_autoptr(FhMap) map = large_map();
    g_autoptr(FhHistory) history = fh_history_new(map);
    g_autoptr(FhBuilder) builder = fh_builder_new(map, NULL);
    clock_t start = clock();
    fh_builder_level(builder);
    printf("build, %d x %d cells in 3 layers: %.0f ms\n", SIDE, SIDE, milliseconds_since(start));

    fh_history_begin(history, "Paint");
    start = clock();
    for (int i = 0; i < EDITS; i++) {
        fh_edit_cell(history, fh_node_as_layer(fh_node_last_child(map->root)), i * 10, 9, 1);
        fh_builder_level(builder);
    }
    printf("patch, one cell: %.2f ms\n", milliseconds_since(start) / EDITS);
    fh_history_commit(history);

    g_autoptr(FhInputs) inputs = fh_inputs_new();
    for (guint i = 0; i < 1800; i++)
        fh_inputs_add(inputs, i * 7 & 31, 20);
    start = clock();
    g_autoptr(FhSession) session = fh_session_new_recorded(fh_builder_level(builder), inputs);
    printf("run %u recorded ticks again: %.1f ms\n", fh_session_length(session),
           milliseconds_since(start));
    time_objects();
    return 0;
}
