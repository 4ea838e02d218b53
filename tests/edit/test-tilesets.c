/* Operations on tilesets and their tiles. */
#include "desk.h"
#include "fh-files.h"

#include <glib/gstdio.h>

static guint count_problems(const Desk *desk)
{
    g_autoptr(GArray) problems = fh_map_problems(desk->map);
    return problems->len;
}

static void assert_shows(const Desk *desk, guint32 gid, const char *tileset, int x, int y)
{
    const FhTile *tile = fh_map_tile(desk->map, gid);
    g_assert_nonnull(tile);
    g_assert_cmpstr(tile->tileset->name, ==, tileset);
    g_assert_cmpint(tile->source.x, ==, x);
    g_assert_cmpint(tile->source.y, ==, y);
}

FH_TEST(a_sheet_is_cut_with_its_margin_spacing_and_key)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    g_autofree char *path = write_image("art/cave.png", 56, 37);
    FhSheet sheet = {NULL, path, 16, 16, 1, 2, TRUE, 0xffff00ff};
    FhTileset *tileset = fh_edit_add_sheet(desk->history, &sheet, NULL);
    g_assert_true(tileset->tile_count == 6 && tileset->sheet->has_color_key);
    assert_shows(desk, 129, "cave", 19, 19);
    g_autofree char *text = saved_text(desk->map);
    g_assert_nonnull(strstr(text, "art/cave.png"));

    g_autoptr(GError) error = NULL;
    sheet.tile_width = 99;
    g_assert_null(fh_edit_add_sheet(desk->history, &sheet, &error));
    g_assert_nonnull(strstr(error->message, "cave.png: no tile of 99"));
    sheet.image_path = desk->map->document->path;
    g_assert_null(fh_edit_add_sheet(desk->history, &sheet, NULL));
    g_assert_null(fh_edit_add_tileset_file(desk->history, path, NULL));
    g_assert_cmpint(undo_all(desk), ==, 1);
}

FH_TEST(a_collection_that_grows_moves_later_gids_and_stamps)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    g_autofree char *tree = write_image("tree.png", 20, 40), *rock = write_image("rock.png", 30, 8);
    FhTileset *props =
        fh_edit_add_collection(desk->history, "props", (const char *[]){tree, NULL}, NULL);
    fh_edit_add_sheet(
        desk->history,
        &(FhSheet){.name = "late", .image_path = tree, .tile_width = 10, .tile_height = 10}, NULL);
    use_stamp(desk, 2, 1, (guint32[]){125, FH_FLIP_H | 127});
    click(desk, at(desk, 1, 0), 0);
    g_assert_true(
        fh_edit_add_tile_images(desk->history, props, (const char *[]){rock, rock, NULL}, NULL));
    g_assert_true(props->tile_width == 30 && props->tile_height == 40);
    click(desk, at(desk, 1, 1), 0);
    for (int y = 0; y < 2; y++)
        g_assert_cmphex(gid_at(desk->ground, 1, y), ==, FH_FLIP_H | 129);
    assert_shows(desk, 129, "late", 10, 0);

    fh_edit_remove_tiles(desk->history, props, (guint32[]){0}, 1);
    g_assert_true(props->tile_count == 2 && props->tile_height == 8);
    assert_cells(desk->ground, ".#/.#");
}

FH_TEST(removing_a_tileset_removes_its_tiles)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    use_stamp(desk, 2, 1, (guint32[]){4, 122});
    click(desk, at(desk, 1, 0), 0);
    fh_edit_object_gid(desk->history, put_box(desk, 0, 0, 8, 8), 9);
    g_assert_cmpint(fh_tileset_count_uses(desk->map, desk->sheet), ==, 2);
    fh_edit_remove_tileset(desk->history, desk->sheet);
    click(desk, at(desk, 1, 1), 0);
    assert_cells(desk->ground, ".#/.#");
    g_assert_cmpuint(count_objects(desk->things), ==, 0);

    fh_edit_remove_tileset(desk->history, desk->extra);
    g_assert_null(fh_toolbox_stamp(desk->toolbox));
    g_autofree char *path = fh_test_path("extra.png");
    fh_edit_add_sheet(desk->history, &(FhSheet){NULL, path, 16, 16, 0, 0, FALSE, 0}, NULL);
    click(desk, at(desk, 0, 0), 0);
    assert_cells(desk->ground, "1");
}

FH_TEST(embedded_and_extracted_tilesets_keep_their_pictures)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    g_autofree char *path = fh_test_write("sets/extra.tsj", "");
    g_unlink(path);
    use_stamp(desk, 2, 1, (guint32[]){14, 122});
    g_assert_null(fh_edit_extract_tileset(desk->history, desk->extra,
                                          fh_node_document(&desk->sheet->node)->path, NULL));
    g_assert_false(
        fh_tileset_is_embedded(fh_edit_extract_tileset(desk->history, desk->extra, path, NULL)));
    g_assert_true(fh_tileset_is_embedded(fh_edit_embed_tileset(desk->history, desk->sheet)));
    click(desk, at(desk, 1, 0), 0);
    g_assert_true(fh_map_save(desk->map, desk->map->document->path, NULL, NULL));

    g_autoptr(Desk) again = desk_open(desk->map->document->path);
    g_assert_cmpuint(count_problems(again), ==, 0);
    assert_shows(again, gid_at(desk->ground, 0, 0), "sheet", 16, 16);
    assert_shows(again, gid_at(desk->ground, 1, 0), "extra", 16, 0);
    g_autofree char *text = fh_test_read(path);
    g_assert_cmpint(text[0], ==, '{');
}

FH_TEST(edited_files_are_copied_with_the_templates_that_name_them)
{
    static const char set[] =
        "<tileset name='a' tilewidth='16' tileheight='16' tilecount='4' "
        "columns='2'><image source='a.png' width='32' height='32'/></tileset>";
    g_free(write_image("a.png", 32, 32));
    g_autofree char *set_path = fh_test_write("a.tsx", set);
    g_free(fh_test_write("a.tx", "<template><tileset firstgid='1' source='a.tsx'/>"
                                 "<object gid='2'/></template>"));
    g_free(fh_test_write("p.xml", "<properties><property name='x' value='1'/></properties>"));
    g_autofree char *path = fh_test_write(
        "a.tmx", "<map " ORTHOGONAL " width='2' height='2' tilewidth='16' tileheight='16'>"
                 "<properties><property name='foothold.profile' value='p.xml'/></properties>"
                 "<tileset firstgid='1' source='a.tsx'/>"
                 "<objectgroup><object id='1' template='a.tx'/></objectgroup></map>");
    g_autoptr(FhMap) map = fh_map_open(path, NULL, NULL);
    g_autoptr(FhHistory) history = fh_history_new(map);
    fh_history_begin(history, "Edit");
    fh_edit_attr(history, &map->tilesets[0].tileset->node, "name", "edited");
    fh_edit_attr(history, fh_document_root(fh_map_profile(map))->first_child, "value", "2");
    fh_history_commit(history);

    g_autofree char *taken = fh_test_write("else/a.tsx", "another file");
    g_autofree char *folder = g_path_get_dirname(taken), *copy = fh_test_path("else/a.tmx");
    fh_edit_copy_edited_files(history, folder);
    g_assert_true(fh_map_save(map, copy, NULL, NULL));
    g_autofree char *original = fh_test_read(set_path), *other = fh_test_read(taken);
    g_assert_cmpstr(original, ==, set);
    g_assert_cmpstr(other, ==, "another file");

    g_autoptr(FhMap) again = fh_map_open(copy, NULL, NULL);
    g_autoptr(GPtrArray) documents = fh_map_documents(again);
    g_assert_cmpuint(documents->len, ==, 4);
    for (guint i = 0; i < documents->len; i++)
        g_assert_cmpstr(((FhDocument *)documents->pdata[i])->base, ==, folder);
    g_assert_cmpstr(again->tilesets[0].tileset->name, ==, "edited");
    g_assert_false(again->tilesets[0].tileset->sheet->missing);
    g_assert_cmpstr(fh_node_get(fh_document_root(fh_map_profile(again))->first_child, "value"), ==,
                    "2");
}

FH_TEST(a_sheet_that_has_grown_is_remapped)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    use_stamp(desk, 2, 1, (guint32[]){14, 122});
    click(desk, at(desk, 1, 0), 0);
    fh_edit_tile_role(desk->history, desk->sheet, 13, "ladder");
    fh_edit_tile_role(desk->history, desk->sheet, 15, "hazard");
    fh_edit_tile_frames(desk->history, desk->sheet, 0, (FhFrame[]){{13, 100}}, 1);
    fh_edit_add_wang_layout(desk->history, desk->sheet, "Ground", fh_wang_layouts(), 0);
    g_free(write_image("sheet.png", 224, 176));
    fh_map_reload_images(desk->map);
    g_assert_cmpuint(count_problems(desk), ==, 1);
    g_autofree char *before = saved_text(desk->map);

    for (int round = 0; round < 2; round++) {
        fh_edit_remap_sheet(desk->history, desk->sheet);
        const FhTileset *remapped = desk->map->tilesets[0].tileset;
        FhNode *set =
            fh_node_child(fh_node_child(&remapped->node, FH_TAG_WANG_SETS), FH_TAG_WANG_SET);
        g_assert_cmpuint(count_problems(desk), ==, 0);
        assert_shows(desk, gid_at(desk->ground, 0, 0), "sheet", 16, 16);
        assert_shows(desk, gid_at(desk->ground, 1, 0), "extra", 16, 0);
        assert_shows(desk, fh_stamp_first_gid(fh_toolbox_stamp(desk->toolbox)), "sheet", 16, 16);
        const FhTile *tile = fh_tileset_tile(remapped, 15);
        g_assert_cmpstr(fh_property_value(fh_property_find(tile->node, "collision")), ==, "ladder");
        g_assert_true(fh_tile_frame(fh_tileset_tile(remapped, 0), 0) == tile);
        g_assert_cmpint(fh_node_int(fh_node_child(set, FH_TAG_WANG_COLOR), "tile", 0), ==, 42);
        fh_history_undo(desk->history);
        assert_saves_as(desk->map, before);
        g_assert_cmpstr(fh_property_value(
                            fh_property_find(fh_tileset_tile(desk->sheet, 15)->node, "collision")),
                        ==, "hazard");
    }
}

static Desk *open_sharing_map(const char *name)
{
    g_autofree char *path = fh_test_write(
        name, "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
              "<tileset firstgid='1' source='cave.tsx'/>"
              "<layer><data encoding='csv'>4</data></layer></map>");
    return desk_open(path);
}

FH_TEST(renumbering_leaves_a_shared_tileset_to_the_other_maps)
{
    const char *shared = "<tileset name='cave' tilewidth='8' tileheight='8' columns='2'>"
                         "<image source='cave.png' width='16' height='16'/></tileset>";
    g_autofree char *path = fh_test_write("cave.tsx", shared);
    g_autofree char *image = write_image("cave.png", 24, 16);
    g_free(fh_test_write("cave-3-columns.tsx", "<tileset name='unrelated'/>"));
    const char *copies[] = {"cave-3-columns-2.tsx", "cave-3-columns-2.tsx", "cave-3-columns-3.tsx"};
    for (int i = 0; i < 3; i++) {
        g_autoptr(Desk) desk = open_sharing_map((const char *[]){"a.tmx", "b.tmx", "c.tmx"}[i]);
        FhTileset *tileset = desk->map->tilesets[0].tileset;
        g_assert_cmpuint(count_problems(desk), ==, 1);
        assert_shows(desk, 4, "cave", 8, 8);
        if (i < 2)
            fh_edit_remap_sheet(desk->history, tileset);
        else
            fh_edit_change_sheet(desk->history, tileset,
                                 &(FhSheet){NULL, image, 8, 8, 0, 0, FALSE, 0}, NULL);
        g_assert_true(fh_map_save(desk->map, desk->map->document->path, NULL, NULL));

        g_autoptr(Desk) again = desk_open(desk->map->document->path);
        g_assert_cmpuint(count_problems(again), ==, 0);
        g_assert_cmpstr(fh_node_get(again->map->tilesets[0].node, "source"), ==, copies[i]);
        g_assert_cmpuint(gid_at(fh_layer_next(again->map->root, NULL), 0, 0), ==, 5);
        assert_shows(again, 5, "cave", 8, 8);
        g_autofree char *text = fh_test_read(path);
        g_assert_cmpstr(text, ==, shared);
    }
}

FH_TEST(locating_one_missing_file_finds_those_that_moved_with_it)
{
    g_free(write_image("moved/a.png", 8, 8));
    g_free(fh_test_write("moved/t.tx", "<template><object width='5' height='5'/></template>"));
    g_autofree char *found = fh_test_write(
        "moved/renamed.tsx",
        "<tileset name='s' tilewidth='8' tileheight='8'><image source='a.png'/></tileset>");
    g_autofree char *path = fh_test_write(
        "level.tmx",
        "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' source='old/s.tsx'/><imagelayer><image "
        "source='old/a.png'/></imagelayer>"
        "<objectgroup><object id='1' template='old/t.tx'/><object id='2' "
        "template='old\\t.tx'/></objectgroup></map>");
    g_autoptr(Desk) desk = desk_open(path);
    g_autoptr(GArray) problems = fh_map_problems(desk->map);
    g_assert_cmpuint(problems->len, ==, 3);
    g_assert_false(
        fh_edit_relocate(desk->history, &g_array_index(problems, FhProblem, 1), found, NULL));
    g_assert_true(
        fh_edit_relocate(desk->history, &g_array_index(problems, FhProblem, 0), found, NULL));
    g_assert_cmpuint(count_problems(desk), ==, 0);
    g_assert_cmpint(undo_all(desk), ==, 1);
    g_assert_cmpuint(count_problems(desk), ==, 3);
}

static char *shapes_of(const Desk *desk, guint32 id)
{
    GString *text = g_string_new(NULL);
    const FhTile *tile = fh_tileset_tile(desk->sheet, id);
    FH_FOR_OBJECTS (shape, fh_tile_shapes(tile)) {
        g_autoptr(GArray) outline = fh_tile_shape_outline(tile, shape);
        g_autofree char *points = fh_points_text((const FhPoint *)outline->data, outline->len);
        g_string_append_printf(text, "%s%s;", shape->shape == FH_SHAPE_RECTANGLE ? "box " : "",
                               points);
    }
    return g_string_free(text, FALSE);
}

static void assert_shapes(const Desk *desk, guint32 id, const char *expected)
{
    g_autofree char *text = shapes_of(desk, id);
    g_assert_cmpstr(text, ==, expected);
}

static const FhShapePreset *preset_named(const char *id)
{
    const FhShapePreset *preset = fh_shape_presets();
    while (!g_str_equal(preset->id, id))
        preset++;
    return preset;
}

FH_TEST(tile_data_leaves_no_trace_when_it_is_cleared)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    g_autofree char *before = saved_text(desk->map);
    fh_edit_tile_preset(desk->history, desk->sheet, 3, preset_named("one-way"));
    assert_shapes(desk, 3, "box 0,0 16,0 16,4 0,4;");
    fh_edit_tile_preset(desk->history, desk->sheet, 3, preset_named("shallow-up-high"));
    g_assert_null(fh_property_find(fh_tileset_tile(desk->sheet, 3)->node, "collision"));
    fh_edit_copy_tile_shapes(desk->history, desk->sheet, 3, 1);
    FhObject *added = fh_edit_add_tile_shape(desk->history, desk->sheet, 1,
                                             (FhPoint[]){{1, 1}, {5, 1}, {1, 5}}, 3);
    assert_shapes(desk, 1, "0,8 16,0 16,16 0,16;1,1 5,1 1,5;");
    g_assert_cmpint(added->id, ==, 2);
    fh_edit_tile_frames(desk->history, desk->sheet, 2, (FhFrame[]){{2, 100}, {3, 50}}, 2);
    g_assert_cmpint(fh_tileset_tile(desk->sheet, 2)->loop_ms, ==, 150);
    fh_edit_tile_role(desk->history, desk->sheet, 2, "solid");

    fh_edit_tile_frames(desk->history, desk->sheet, 2, NULL, 0);
    fh_edit_tile_role(desk->history, desk->sheet, 2, NULL);
    fh_edit_tile_preset(desk->history, desk->sheet, 3, preset_named("none"));
    fh_edit_remove_tile_shape(desk->history, (FhObject *)fh_node_previous(&added->node));
    fh_edit_remove_tile_shape(desk->history, added);
    assert_saves_as(desk->map, before);
}

static gboolean is_opaque(int picture, int x, int y)
{
    switch (picture) {
    case 0:
        return x + y >= 15;
    case 1:
        return x + 2 * y >= 30;
    case 2:
        return (y >= 10 && x < 5) || (y < 2 && x > 7) || (x == 12 && y == 12);
    case 3:
        return (y >= 8 || x < 8) && !(x == 3 && y == 12);
    case 4:
        return x + 2 * y >= 14;
    default:
        return FALSE;
    }
}

FH_TEST(alpha_gives_slopes_and_islands)
{
    static const char *const expected[] = {"16,0 16,16 0,16;",
                                           "16,16 0,16 16,8;",
                                           "box 8,0 16,0 16,2 8,2;box 0,10 5,10 5,16 0,16;",
                                           "16,16 0,16 0,0 8,0 8,8 16,8;",
                                           "16,0 16,16 0,16 0,7;",
                                           ""};
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    for (int picture = 0; picture < 6; picture++) {
        guint8 alpha[256];
        for (int i = 0; i < 256; i++)
            alpha[i] = is_opaque(picture, i % 16, i / 16) ? 200 : 90;
        g_assert_cmpint(fh_edit_tile_shapes_from_alpha(desk->history, desk->sheet, picture, alpha),
                        ==, picture < 5);
        assert_shapes(desk, picture, expected[picture]);
    }
}
