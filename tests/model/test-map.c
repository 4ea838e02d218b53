#include "fh-change.h"
#include "fh-test.h"

/* The files of these tests: a 64 x 32 sheet, a tileset of it, and a template of its fourth tile. */

static gboolean measure_image(FhImage *image)
{
    image->width = 64;
    image->height = 32;
    return g_str_has_suffix(image->path, "/sheet.png");
}

static FhNode *add_sheet(FhNode *parent, const char *first_gid, int declared_columns)
{
    FhNode *tileset =
        fh_node_add(parent, FH_TAG_TILESET, "firstgid", first_gid, "tilewidth", "16", "tileheight",
                    "16", "columns", fh_number_text(declared_columns).text, NULL);
    fh_node_add(tileset, FH_TAG_IMAGE, "source", "sheet.png", "width",
                fh_number_text(16 * declared_columns).text, "height", "32", NULL);
    return tileset;
}

static FhDocument *read_document(const char *path, GError **error)
{
    g_autoptr(FhDocument) document = fh_document_new(path, FH_SYNTAX_XML);
    if (g_str_has_suffix(path, "/set.tsx")) {
        FhNode *tile = fh_node_add(add_sheet(&document->node, NULL, 4), FH_TAG_TILE, "id", "3",
                                   "type", "pickup", NULL);
        fh_property_add(tile, "worth", "int", "1");
        fh_property_add(tile, "sound", NULL, "ding");
    } else if (g_str_has_suffix(path, ".tx")) {
        FhNode *root = fh_node_add(&document->node, FH_TAG_TEMPLATE, NULL);
        fh_node_add(root, FH_TAG_TILESET, "firstgid", "1", "source", "set.tsx", NULL);
        FhNode *object =
            fh_node_add(root, FH_TAG_OBJECT, "name", "coin", "gid", "4", "rotation", "45",
                        "template", g_str_has_suffix(path, "loop.tx") ? "loop.tx" : NULL, NULL);
        fh_property_add(object, "worth", "int", "5");
    } else {
        fh_fail(error, FH_ERROR_NOT_FOUND, path, 0, "no such file");
        return NULL;
    }
    return g_steal_pointer(&document);
}

static const FhLoader loader = {read_document, measure_image};

static FhNode *new_root(void)
{
    return fh_document_root(fh_map_document_new(FH_ORTHOGONAL, 8, 8, 16, 16));
}

static FhMap *link_map(FhNode *root)
{
    g_autoptr(GError) error = NULL;
    FhMap *map = fh_map_new(fh_node_document(root), &loader, NULL, &error);
    g_assert_no_error(error);
    return map;
}

static void assert_refused(FhNode *root, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(fh_map_new(fh_node_document(root), &loader, NULL, &error));
    g_assert_true(g_pattern_match_simple(pattern, error->message));
}

static void assert_one_problem(const FhMap *map, FhProblemKind kind)
{
    g_autoptr(GArray) problems = fh_map_problems(map);
    g_assert_cmpuint(problems->len, ==, 1);
    g_assert_cmpint(g_array_index(problems, FhProblem, 0).kind, ==, kind);
}

FH_TEST(a_gid_belongs_to_the_tileset_with_the_largest_first_gid_below_it)
{
    FhNode *root = new_root();
    add_sheet(root, "6", 4);
    add_sheet(root, "1", 4);
    g_autoptr(FhMap) map = link_map(root);
    g_assert_true(fh_map_tile(map, 5 | FH_FLIP_H)->tileset == map->tilesets[1].tileset);
    g_assert_cmpuint(fh_map_tile(map, 6)->id, ==, 0);
    g_assert_null(fh_map_tile(map, 14));
    g_assert_null(fh_map_tile(map, FH_FLIP_V));
    g_assert_cmpuint(fh_map_gid(map, fh_tileset_tile(map->tilesets[1].tileset, 5)), ==, 0);
    assert_one_problem(map, FH_PROBLEM_SHEET_CHANGED);
}

FH_TEST(a_widened_sheet_keeps_its_tiles_in_place)
{
    FhNode *root = new_root();
    add_sheet(root, "1", 3);
    g_autoptr(FhMap) map = link_map(root);
    g_assert_cmpint(fh_map_tile(map, 4)->source.x, ==, 0);
    g_assert_cmpint(fh_map_tile(map, 4)->source.y, ==, 16);
    g_assert_cmpint(map->tilesets[0].tileset->changed_columns, ==, 4);
    assert_one_problem(map, FH_PROBLEM_SHEET_CHANGED);
}

FH_TEST(a_widened_sheet_s_new_rows_wait_for_the_remapping)
{
    FhNode *root = new_root();
    fh_node_set(fh_node_child(add_sheet(root, "1", 3), FH_TAG_IMAGE), "height", "16");
    g_autoptr(FhMap) map = link_map(root);
    g_assert_cmpuint(map->tilesets[0].tileset->tile_count, ==, 3);
}

FH_TEST(a_map_that_uses_the_new_tiles_counts_from_the_real_sheet)
{
    FhNode *root = new_root();
    add_sheet(root, "1", 3);
    fh_cells_set(((FhLayer *)fh_node_add(root, FH_TAG_TILE_LAYER, NULL))->cells, 0, 0, 8);
    g_autoptr(FhMap) map = link_map(root);
    g_autoptr(FhMap) copy = fh_map_copy(map);
    g_assert_cmpint(fh_map_tile(map, 4)->source.x, ==, 48);
    g_assert_cmpint(fh_map_tile(copy, 4)->source.x, ==, 48);
}

FH_TEST(sizes_that_contradict_each_other_count_for_nothing)
{
    FhNode *root = new_root();
    add_sheet(root, "1", 3);
    fh_node_set(fh_node_child(add_sheet(root, "100", 2), FH_TAG_IMAGE), "height", "48");
    g_autoptr(FhMap) map = link_map(root);
    g_assert_cmpint(fh_map_tile(map, 4)->source.x, ==, 48);
}

FH_TEST(an_instance_inherits_from_its_template_and_tile)
{
    FhNode *root = new_root();
    FhNode *layer = fh_node_add(root, FH_TAG_OBJECT_LAYER, NULL);
    fh_node_add(layer, FH_TAG_OBJECT, "id", "9", "template", "coin.tx", "x", "3", "width", "40",
                NULL);
    g_autoptr(FhMap) original = link_map(root);
    g_autoptr(FhMap) map = fh_map_copy(original);
    g_clear_pointer(&original, fh_map_free);

    const FhObject *object = fh_map_find_object(map, 9);
    g_assert_cmpstr(fh_object_name(object), ==, "coin");
    g_assert_cmpstr(fh_object_class(object), ==, "pickup");
    g_assert_true(object->x == 3 && object->width == 16 && object->rotation == 45);
    g_assert_cmpstr(fh_property_value(fh_object_property(object, "worth")), ==, "5");
    g_autoptr(GPtrArray) properties = fh_object_properties(object);
    g_assert_cmpuint(properties->len, ==, 2);
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    g_assert_cmpuint(documents->len, ==, 3);
    g_assert_cmpint(fh_map_next_id(map, FH_TAG_OBJECT), ==, 10);
}

FH_TEST(an_animation_loops_unless_a_frame_has_no_duration)
{
    FhNode *root = new_root();
    FhNode *tileset = add_sheet(root, "1", 4);
    const char *const last_durations[] = {"50", "0"};
    for (int id = 0; id < 2; id++) {
        FhNode *tile = fh_node_add(tileset, FH_TAG_TILE, "id", fh_number_text(id).text, NULL);
        FhNode *animation = fh_node_add(tile, FH_TAG_ANIMATION, NULL);
        fh_node_add(animation, FH_TAG_FRAME, "tileid", "5", "duration", "100", NULL);
        fh_node_add(animation, FH_TAG_FRAME, "tileid", "6", "duration", last_durations[id], NULL);
    }
    g_autoptr(FhMap) map = link_map(root);
    g_assert_cmpuint(fh_tile_frame(fh_map_tile(map, 1), 100)->id, ==, 6);
    g_assert_cmpuint(fh_tile_frame(fh_map_tile(map, 1), 160)->id, ==, 5);
    g_assert_cmpuint(fh_tile_frame(fh_map_tile(map, 2), 160)->id, ==, 6);
    g_assert_cmpuint(fh_tile_frame(fh_map_tile(map, 3), 160)->id, ==, 2);
}

FH_TEST(an_old_layer_s_position_in_cells_is_an_offset)
{
    FhNode *root = new_root();
    FhNode *layer = fh_node_add(root, FH_TAG_TILE_LAYER, "x", "2", "offsetx", "1", NULL);
    G_GNUC_UNUSED g_autoptr(FhMap) map = link_map(root);
    g_assert_cmpfloat(fh_layer_look((FhLayer *)layer).offset.x, ==, 33);
}

FH_TEST(the_parallax_origin_means_what_it_did_to_the_tiled_that_wrote_it)
{
    const char *const versions[] = {"1.8.4", "1.10.2", "1.11.0", NULL};
    for (gsize i = 0; i < G_N_ELEMENTS(versions); i++) {
        FhNode *root = new_root();
        fh_node_set(root, "tiledversion", versions[i]);
        fh_node_set(root, "parallaxoriginx", "40");
        g_autoptr(FhMap) map = link_map(root);
        g_assert_cmpfloat(map->parallax_origin.x, ==, i < 2 ? -40 : 40);
    }
}

FH_TEST(a_negative_spacing_makes_tiles_overlap)
{
    FhNode *root = new_root();
    fh_node_set(add_sheet(root, "1", 4), "spacing", "-1");
    g_autoptr(FhMap) map = link_map(root);
    g_assert_cmpint(fh_map_tile(map, 2)->source.x, ==, 15);
}

FH_TEST(a_missing_tileset_is_a_placeholder)
{
    FhNode *root = new_root();
    fh_node_add(root, FH_TAG_TILESET, "firstgid", "1", "source", "gone.tsx", NULL);
    g_autoptr(FhMap) map = link_map(root);
    g_assert_true(fh_map_tileset_of(map, 3)->tileset->missing);
    assert_one_problem(map, FH_PROBLEM_MISSING_TILESET);
}

FH_TEST(bad_values_are_refused_by_name)
{
    static const char *const cases[][3] = {
        {"width", "2000000", "*“width” of <map> is 2000000; it must be from 1 to 1048576"},
        {"tilewidth", NULL, "*<map> has no “tilewidth”*"},
        {"orientation", "round", "*orientation is “round”*"},
        {"parallaxoriginx", "1,5", "*“1,5”, which is not a number*"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        FhNode *root = new_root();
        fh_node_set(root, cases[i][0], cases[i][1]);
        assert_refused(root, cases[i][2]);
    }
}

FH_TEST(a_cyclic_template_is_refused)
{
    FhNode *root = new_root();
    fh_node_add(fh_node_add(root, FH_TAG_OBJECT_LAYER, NULL), FH_TAG_OBJECT, "template", "loop.tx",
                NULL);
    assert_refused(root, "*loop.tx: a template cannot be based on a template*");
}

static void note_change(const FhChange *change, gpointer data)
{
    g_string_append_printf(data, "%s%c ", fh_node_name(change->subject), change->done ? '+' : '-');
}

static void swap_attr(FhMap *map, FhNode *node, const char *name, const char *value)
{
    g_autofree char *attrs = fh_node_attrs_with(node, name, value);
    fh_map_swap_attrs(map, node, &attrs);
}

FH_TEST(watchers_hear_of_what_was_touched_and_fields_follow)
{
    FhNode *root = new_root();
    FhNode *tileset = add_sheet(root, "1", 4);
    FhNode *group = fh_node_add(root, FH_TAG_GROUP, "opacity", "0.5", NULL);
    FhNode *layer = fh_node_add(group, FH_TAG_OBJECT_LAYER, NULL);
    FhNode *object = fh_node_add(layer, FH_TAG_OBJECT, "id", "1", "gid", "2", NULL);
    FhNode *property = fh_property_add(object, "a", NULL, "b");
    g_autoptr(FhMap) map = link_map(root);
    g_autoptr(GString) heard = g_string_new(NULL);
    fh_map_watch(map, note_change, heard);

    swap_attr(map, property, "value", "c");
    swap_attr(map, root, "nextobjectid", "5");
    swap_attr(map, layer, "opacity", "0.5");
    fh_map_place_node(map, fh_node_add(NULL, FH_TAG_TILE, "id", "1", "type", "key", NULL), tileset,
                      NULL);
    swap_attr(map, tileset, "tilewidth", "32");
    g_assert_cmpstr(heard->str, ==,
                    "object- object+ objectgroup- objectgroup+ tileset- tileset+ map- map+ ");
    g_assert_cmpfloat(fh_layer_look((FhLayer *)layer).opacity, ==, 0.25);
    g_assert_cmpstr(fh_object_class((FhObject *)object), ==, "key");
    g_assert_cmpfloat(((FhObject *)object)->width, ==, 32);

    g_assert_nonnull(fh_map_find_object(map, 1));
    fh_map_place_node(map, group, NULL, NULL);
    g_assert_null(fh_map_find_object(map, 1));
    fh_node_free(group);
}
