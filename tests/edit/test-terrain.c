/* Terrain sets, and painting with them. */
#include "desk.h"

static const FhWangLayout *layout_named(const char *id)
{
    const FhWangLayout *layout = fh_wang_layouts();
    while (!g_str_equal(layout->id, id))
        layout++;
    return layout;
}

static FhNode *use_layout(Desk *desk, const char *id)
{
    FhNode *set =
        fh_edit_add_wang_layout(desk->history, desk->sheet, "Ground", layout_named(id), 0);
    fh_toolbox_set_terrain(desk->toolbox, set, 1);
    return set;
}

static FhWangId id_at(const Desk *desk, const FhWangSet *set, FhCell cell)
{
    return fh_wang_set_id(set, (gid_at(desk->ground, cell.x, cell.y) & FH_GID_MASK) - 1);
}

static gboolean is_in_map(const Desk *desk, FhCell cell)
{
    return fh_rect_contains(fh_grid_limits(desk->map), cell.x, cell.y);
}

static FhPoint random_point(const Desk *desk, GRand *random)
{
    FhPoint point = at(desk, g_rand_int_range(random, 0, 12), g_rand_int_range(random, 0, 10));
    return (FhPoint){point.x + g_rand_double_range(random, -3, 3),
                     point.y + g_rand_double_range(random, -3, 3)};
}

static void scribble(Desk *desk, FhNode *set, GRand *random, int first_color, int last_color)
{
    fh_toolbox_set_terrain(desk->toolbox, set,
                           g_rand_int_range(random, first_color, last_color + 1));
    use(desk, g_rand_int_range(random, 0, 4) ? "terrain" : "shape-fill");
    fh_toolbox_set_option(desk->toolbox, FH_OPTION_TERRAIN_FILL, TRUE);
    FhPoint from = random_point(desk, random);
    drag(desk, from, g_rand_boolean(random) ? from : random_point(desk, random),
         g_rand_int_range(random, 0, 4) ? 0 : FH_CTRL);
}

/* Cells that share a side show the same colours along it. */
static void assert_seamless(const Desk *desk, FhNode *node)
{
    g_autoptr(FhWangSet) set = fh_wang_set_read(node);
    for (int i = 0; i < 120; i++)
        for (int side = 2; side <= 4; side += 2) {
            FhCell cell = {i % 12, i / 12}, other = fh_grid_neighbour(desk->map, cell, side);
            for (int turn = -1; turn <= 1 && is_in_map(desk, other); turn++)
                g_assert_cmpint(id_at(desk, set, cell).at[side + turn], ==,
                                id_at(desk, set, other).at[(side + 4 - turn) % 8]);
        }
}

FH_TEST(each_layout_has_every_tile_once)
{
    for (const FhWangLayout *layout = fh_wang_layouts(); layout->id; layout++) {
        g_autoptr(GHashTable) masks = g_hash_table_new(NULL, NULL);
        for (int i = 0; i < layout->columns * layout->rows; i++)
            if (layout->masks[i] >= 0)
                g_assert_true(g_hash_table_add(masks, GINT_TO_POINTER(layout->masks[i])));
        guint expected[] = {[FH_WANG_CORNER] = 15, [FH_WANG_EDGE] = 16, [FH_WANG_MIXED] = 47};
        g_assert_cmpuint(g_hash_table_size(masks), ==, expected[layout->type]);
    }
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    g_assert_null(fh_edit_add_wang_layout(desk->history, desk->sheet, "", fh_wang_layouts(), 1));
    g_assert_null(fh_edit_add_wang_layout(desk->history, desk->sheet, "", fh_wang_layouts(), 84));
    g_assert_cmpint(undo_all(desk), ==, 0);
}

static gboolean is_filled(const Desk *desk, FhCell cell, int place)
{
    FhCell other = fh_grid_neighbour(desk->map, cell, (place + 8) % 8);
    return !is_in_map(desk, other) || gid_at(desk->ground, other.x, other.y);
}

FH_TEST(a_blob_tile_joins_exactly_its_filled_neighbours)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (const char *const *grid = all_grids; *grid; grid++) {
        g_autoptr(Desk) desk = desk_new(*grid);
        const FhWangLayout *layout = layout_named("blob-12x4");
        FhNode *set = use_layout(desk, layout->id);
        for (int round = 0; round < 25; round++) {
            scribble(desk, set, random, 0, 1);
            for (int i = 0; i < 120; i++) {
                FhCell cell = {i % 12, i / 12};
                int mask = 0;
                for (int place = 0; place < 8; place++)
                    mask |= (is_filled(desk, cell, place) &&
                             (place % 2 == 0 || (is_filled(desk, cell, place - 1) &&
                                                 is_filled(desk, cell, place + 1))))
                            << place;
                guint32 gid = gid_at(desk->ground, cell.x, cell.y);
                if (gid)
                    g_assert_cmpint(layout->masks[gid - 1], ==, mask);
            }
        }
    }
}

FH_TEST(a_blob_paints_and_erases_one_cell_at_a_time)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    FhNode *set = use_layout(desk, "block-4x4");
    click(desk, (FhPoint){17, 17}, 0);
    g_assert_cmpint(count_cells(desk->ground), ==, 1);
    g_assert_cmpuint(gid_at(desk->ground, 1, 1), ==, 40);
    drag(desk, at(desk, 1, 1), at(desk, 3, 1), 0);
    g_assert_cmpuint(gid_at(desk->ground, 2, 1), ==, 38);
    fh_toolbox_set_terrain(desk->toolbox, set, 0);
    click(desk, at(desk, 2, 1), 0);
    g_assert_cmpint(count_cells(desk->ground), ==, 2);
    g_assert_cmpuint(gid_at(desk->ground, 3, 1), ==, 40);
}

FH_TEST(a_slanting_stroke_of_a_blob_stays_in_one_piece)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    use_layout(desk, "edges-4x4");
    drag(desk, at(desk, 1, 1), at(desk, 3, 3), 0);
    g_assert_cmpint(count_cells(desk->ground), ==, 5);
    g_assert_cmpuint(gid_at(desk->ground, 1, 1), ==, 1);
    g_assert_cmpuint(gid_at(desk->ground, 2, 2), ==, 4);
    g_assert_cmpuint(gid_at(desk->ground, 3, 3), ==, 40);
}

FH_TEST(the_starter_ground_repaints_as_it_was_drawn)
{
    FhMap *map = fh_map_open_built_in("starter/platformer", NULL);
    g_autofree char *path = fh_test_path("starter.tmx");
    g_assert_true(fh_map_save(map, path, NULL, NULL));
    fh_map_free(map);
    g_autoptr(Desk) desk = desk_open(path);
    FhLayer *layer = fh_toolbox_layer(desk->toolbox);
    FH_FOR_LAYERS (other, desk->map->root)
        layer = g_str_equal(other->name, "Ground") ? other : layer;
    fh_toolbox_set_layer(desk->toolbox, layer);
    use(desk, "terrain");
    int bottom = desk->map->height - 1;
    g_assert_cmpuint(gid_at(layer, 0, bottom), !=, 0);
    drag(desk, at(desk, 0, bottom), at(desk, desk->map->width - 1, bottom), 0);
    g_assert_cmpint(undo_all(desk), ==, 0);
    gint64 before = count_cells(layer);
    click(desk, at(desk, 9, 3), 0);
    g_assert_cmpint(count_cells(layer), ==, before + 1);
}

FH_TEST(corners_on_nothing_fade_out_and_erase)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (const char *const *grid = all_grids; *grid; grid++) {
        g_autoptr(Desk) desk = desk_new(*grid);
        FhNode *set = use_layout(desk, "corners-4x4");
        click(desk, at(desk, 4, 4), 0);
        g_assert_cmpint(count_cells(desk->ground), ==, 4);
        fh_toolbox_set_terrain(desk->toolbox, set, 0);
        click(desk, at(desk, 4, 4), 0);
        g_assert_cmpint(count_cells(desk->ground), ==, 0);
        for (int round = 0; round < 20; round++) {
            scribble(desk, set, random, 0, 1);
            assert_seamless(desk, set);
        }
    }
}

/* All sixteen mixes of two colours, on tiles from `first`. */
static void mark_mixes(Desk *desk, FhNode *set, int first_place, guint32 first, int a, int b)
{
    for (guint32 mix = 0; mix < 16; mix++) {
        FhWangId id = {{0}};
        for (int i = 0; i < 4; i++)
            id.at[first_place + 2 * i] = (guint8)(mix >> i & 1 ? b : a);
        fh_edit_wang_id(desk->history, set, first + mix, id);
    }
}

FH_TEST(a_terrain_between_two_others_is_put_in)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    FhNode *set = fh_edit_add_wang_set(desk->history, desk->sheet, "Grass", FH_WANG_CORNER);
    g_assert_cmpint(fh_edit_add_wang_color(desk->history, set, "Sand"), ==, 2);
    g_assert_cmpint(fh_edit_add_wang_color(desk->history, set, "Water"), ==, 3);
    mark_mixes(desk, set, 1, 0, 1, 2);
    mark_mixes(desk, set, 1, 16, 2, 3);
    use(desk, "bucket");
    fh_toolbox_set_terrain(desk->toolbox, set, 1);
    click(desk, at(desk, 0, 0), 0);
    g_assert_cmpint(count_cells(desk->ground), ==, 120);

    use(desk, "terrain");
    fh_toolbox_set_terrain(desk->toolbox, set, 3);
    click(desk, (FhPoint){81, 81}, 0);
    g_autoptr(FhWangSet) read = fh_wang_set_read(set);
    g_assert_cmpint(id_at(desk, read, (FhCell){5, 5}).at[7], ==, 3);
    g_assert_cmpint(id_at(desk, read, (FhCell){6, 6}).at[7], ==, 2);
    g_assert_cmpint(id_at(desk, read, (FhCell){7, 7}).at[7], ==, 1);

    int color = 0;
    drag_with(desk, FH_BUTTON_RIGHT, (FhPoint){97, 97}, (FhPoint){97, 97}, 0);
    fh_toolbox_terrain(desk->toolbox, &color);
    g_assert_cmpint(color, ==, 2);

    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    for (int round = 0; round < 150; round++) {
        assert_seamless(desk, set);
        scribble(desk, set, random, 1, 3);
    }
}

FH_TEST(a_road_follows_the_stroke)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    FhNode *set = fh_edit_add_wang_set(desk->history, desk->sheet, "Road", FH_WANG_EDGE);
    mark_mixes(desk, set, 0, 0, 0, 1);
    fh_toolbox_set_terrain(desk->toolbox, set, 1);
    drag(desk, (FhPoint){28, 24}, (FhPoint){70, 29}, 0);
    assert_cells(desk->ground, "/.3bb9");
    click(desk, (FhPoint){40, 18}, FH_ALT);
    assert_cells(desk->ground, "..5/.3cb9///////.........5/.........2");
}

FH_TEST(a_tileset_that_allows_turns_needs_few_tiles)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    FhNode *set = fh_edit_add_wang_set(desk->history, desk->sheet, "Pool", FH_WANG_CORNER);
    fh_edit_wang_id(desk->history, set, 0, (FhWangId){{0, 0, 0, 1}});
    fh_history_begin(desk->history, "Allow turns");
    fh_edit_attr(desk->history,
                 fh_edit_ensure_child(desk->history, &desk->sheet->node, FH_TAG_TRANSFORMATIONS),
                 "rotate", "1");
    fh_history_commit(desk->history);
    fh_toolbox_set_terrain(desk->toolbox, set, 1);
    click(desk, (FhPoint){17, 17}, 0);
    g_assert_cmphex(gid_at(desk->ground, 0, 0), ==, 1);
    g_assert_cmphex(gid_at(desk->ground, 1, 0), ==, fh_gid_turned(1, FALSE, FH_TURN_RIGHT));
    g_assert_cmphex(gid_at(desk->ground, 0, 1), ==, fh_gid_turned(1, FALSE, FH_TURN_LEFT));
    g_assert_cmphex(gid_at(desk->ground, 1, 1), ==, FH_FLIP_H | FH_FLIP_V | 1);
}

static void assert_id(FhNode *node, guint32 tile, FhWangId expected)
{
    g_autoptr(FhWangSet) set = fh_wang_set_read(node);
    FhWangId id = fh_wang_set_id(set, tile);
    g_assert_cmpmem(&id, sizeof id, &expected, sizeof expected);
}

FH_TEST(old_terrains_and_packed_ids_are_read_and_edited)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    g_autofree char *path = fh_test_write(
        "old.tsx",
        "<tileset name='old' tilewidth='16' tileheight='16'><image source='extra.png'/>"
        "<terraintypes><terrain name='a' tile='-1'/><terrain name='b' tile='0'/></terraintypes>"
        "<tile id='1' terrain='0,1,,1'/><wangsets><wangset name='w' tile='-1'>"
        "<wangedgecolor name='e' color='#ff0000'/><wangcornercolor name='c' color='#00ff00'/>"
        "<wangtile tileid='2' wangid='0x10000001'/></wangset></wangsets></tileset>");
    FhTileset *tileset = fh_edit_add_tileset_file(desk->history, path, NULL);
    g_autoptr(GPtrArray) sets = fh_tileset_wang_sets(tileset);
    g_assert_cmpuint(sets->len, ==, 2);
    assert_id(sets->pdata[0], 1, (FhWangId){{0, 2, 0, 2, 0, 0, 0, 1}});
    assert_id(sets->pdata[1], 2, (FhWangId){{1, 0, 0, 0, 0, 0, 0, 2}});
    fh_edit_remove_wang_color(desk->history, sets->pdata[0], 1);
    g_assert_cmpstr(fh_node_get(fh_tileset_tile(tileset, 1)->node, "terrain"), ==, ",0,,0");
    fh_edit_remove_wang_set(desk->history, sets->pdata[0]);
    g_assert_null(fh_tileset_tile(tileset, 1)->node);
}

FH_TEST(editing_a_set_keeps_its_tiles_true)
{
    g_autoptr(Desk) desk = desk_new(ORTHOGONAL);
    g_autofree char *before = saved_text(desk->map);
    FhNode *set = fh_edit_add_wang_set(desk->history, desk->sheet, "Mixed", FH_WANG_MIXED);
    fh_edit_add_wang_color(desk->history, set, "Second");
    fh_edit_wang_id(desk->history, set, 5, (FhWangId){{1, 2, 2, 1, 0, 0, 2, 2}});
    fh_edit_remove_wang_color(desk->history, set, 1);
    assert_id(set, 5, (FhWangId){{0, 1, 1, 0, 0, 0, 1, 1}});
    fh_edit_wang_type(desk->history, set, FH_WANG_EDGE);
    assert_id(set, 5, (FhWangId){{0, 0, 1, 0, 0, 0, 1, 0}});
    fh_toolbox_set_terrain(desk->toolbox, set, 1);
    fh_edit_remove_wang_set(desk->history, set);
    g_assert_null(fh_toolbox_terrain(desk->toolbox, NULL));
    assert_saves_as(desk->map, before);
}

static guint32 mark_mixed(Desk *desk, FhNode *set, guint32 first, int ground, int patch)
{
    /* As for a corner set, and an edge shows the patch only between two corners that do. */
    for (guint32 mix = 0; mix < 16; mix++) {
        FhWangId id;
        for (int i = 0; i < 4; i++) {
            id.at[2 * i + 1] = (guint8)(mix >> i & 1 ? patch : ground);
            id.at[2 * i] = (guint8)((mix >> i & 1) && (mix >> (i + 3) % 4 & 1) ? patch : ground);
        }
        fh_edit_wang_id(desk->history, set, first + mix, id);
    }
    return first + 16;
}

FH_TEST(a_mixed_set_without_every_tile_has_no_seams)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (const char *const *grid = all_grids; *grid; grid++) {
        g_autoptr(Desk) desk = desk_new(*grid);
        FhNode *set = fh_edit_add_wang_set(desk->history, desk->sheet, "Grass", FH_WANG_MIXED);
        fh_edit_add_wang_color(desk->history, set, "Sand");
        fh_edit_add_wang_color(desk->history, set, "Water");
        mark_mixed(desk, set, mark_mixed(desk, set, 0, 1, 2), 2, 3);
        use(desk, "bucket");
        fh_toolbox_set_terrain(desk->toolbox, set, 1);
        click(desk, at(desk, 0, 0), 0);
        for (int round = 0; round < 60 && !desk->map->infinite; round++) {
            scribble(desk, set, random, 1, 3);
            assert_seamless(desk, set);
        }
    }
}
