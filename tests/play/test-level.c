#include "fh-bake.h"
#include "fh-change.h"
#include "fh-geometry.h"
#include "fh-session.h"
#include "fh-setup.h"
#include "levels.h"

static const FhBox everywhere = {-32, -32, 256, 256};

static void assert_exactly(const FhLevel *level, FhBox box, FhRole role)
{
    g_assert_cmpint(count_pixels(level, box, role), ==, box.width * box.height);
    g_assert_cmpint(count_pixels(level, everywhere, role), ==, box.width * box.height);
}

static FhLevel *level_with_cell(const char *content, guint32 gid)
{
    g_autoptr(FhMap) map = map_of(content);
    fh_cells_set(layer_named(map, "L")->cells, 2, 3, gid);
    return fh_level_new(map, NULL);
}

FH_TEST(shapes_follow_all_eight_flips)
{
    static const struct {
        guint32 flags;
        FhBox box;
    } cases[] = {
        {0, {1, 2, 6, 3}},
        {FH_FLIP_H, {9, 2, 6, 3}},
        {FH_FLIP_V, {1, 11, 6, 3}},
        {FH_FLIP_H | FH_FLIP_V, {9, 11, 6, 3}},
        {FH_FLIP_D, {2, 1, 3, 6}},
        {FH_FLIP_D | FH_FLIP_H, {11, 1, 3, 6}},
        {FH_FLIP_D | FH_FLIP_V, {2, 9, 3, 6}},
        {FH_FLIP_D | FH_FLIP_H | FH_FLIP_V, {11, 9, 3, 6}},
    };
    /* One rectangle, given upright and as a shape with a rotation of its own. */
    static const char *const shapes[] = {"x='1' y='2' width='6' height='3'",
                                         "x='7' y='2' width='3' height='6' rotation='90'"};
    for (guint i = 0; i < G_N_ELEMENTS(cases) * 2; i++) {
        g_autofree char *content = g_strdup_printf(
            TILESET(
                "<tile id='0'><objectgroup><object %s/></objectgroup></tile>") "<layer name='L'/>",
            shapes[i % 2]);
        g_autoptr(FhLevel) level = level_with_cell(content, 1 | cases[i / 2].flags);
        FhBox box = cases[i / 2].box;
        assert_exactly(level, (FhBox){32 + box.x, 48 + box.y, box.width, box.height},
                       FH_ROLE_SOLID);
    }
}

FH_TEST(layer_offsets_add_up)
{
    g_autoptr(FhLevel) level =
        level_with_cell(TILESET("") "<group offsetx='-40' offsety='2'><layer name='L' class='wall' "
                                    "offsetx='3' offsety='19'/></group>",
                        1);
    assert_exactly(level, (FhBox){-5, 69, 16, 16}, FH_ROLE_SOLID);
}

FH_TEST(a_large_offset_tile_collides_by_its_shapes_or_else_its_cell)
{
    const char *content =
        "<tileset firstgid='1' name='T' tilewidth='48' tileheight='32' tilecount='2' columns='2'>"
        "<tileoffset x='-4' y='6'/><image source='t.png' width='96' height='32'/>"
        "<tile id='0'><objectgroup><object x='2' y='1' width='44' "
        "height='20'/></objectgroup></tile>"
        "</tileset><layer name='L' class='wall'/>";
    g_autoptr(FhLevel) shaped = level_with_cell(content, 1);
    assert_exactly(shaped, (FhBox){30, 39, 44, 20}, FH_ROLE_SOLID);
    g_autoptr(FhLevel) plain = level_with_cell(content, 2);
    assert_exactly(plain, (FhBox){32, 48, 16, 16}, FH_ROLE_SOLID);
}

FH_TEST(a_shape_may_have_a_role_of_its_own)
{
    g_autoptr(FhLevel) level = level_with_cell(
        TILESET("<tile id='0'><objectgroup><object y='8' width='16' height='8'/><object "
                "type='spike' width='16' height='8'/></objectgroup></tile>") "<layer name='L'/>",
        1);
    assert_exactly(level, (FhBox){32, 56, 16, 8}, FH_ROLE_SOLID);
    assert_exactly(level, (FhBox){32, 48, 16, 8}, FH_ROLE_HAZARD);
}

FH_TEST(objects_collide_by_their_outlines)
{
    static const struct {
        const char *object;
        FhBox box;
    } cases[] = {
        {"<object x='5' y='7' width='100' height='70'/>", {7, 10, 100, 70}},
        {"<object x='105' y='7' width='70' height='100' rotation='90'/>", {7, 10, 100, 70}},
        {"<object gid='2' x='5' y='77' width='100' height='70'/>", {7, 10, 100, 70}},
        {"<object gid='2' x='5' y='7' width='70' height='100' rotation='90'/>", {7, 10, 100, 70}},
        /* The tile's shape is its left quarter, stretched with it and then flipped. */
        {"<object gid='1' x='0' y='32' width='64' height='32'/>", {2, 3, 16, 32}},
        {"<object gid='2147483649' x='0' y='32' width='64' height='32'/>", {50, 3, 16, 32}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *content = g_strdup_printf(
            TILESET("<tile id='0'><objectgroup><object width='4' "
                    "height='16'/></objectgroup></tile>") "<objectgroup name='Walls' offsetx='2' "
                                                          "offsety='3'>%s</objectgroup>",
            cases[i].object);
        g_autoptr(FhMap) map = map_of(content);
        g_autoptr(FhLevel) level = fh_level_new(map, NULL);
        assert_exactly(level, cases[i].box, FH_ROLE_SOLID);
    }
}

FH_TEST(a_polygon_baked_by_cells_equals_one_drawn_whole)
{
    enum {
        SIDE = 192
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (int round = 0; round < 33; round++) {
        FhVec corners[40], halves[40];
        for (guint i = 0; i < G_N_ELEMENTS(halves); i++)
            halves[i] = (FhVec){g_rand_int_range(random, 0, 2 * SIDE),
                                g_rand_int_range(random, 0, 2 * SIDE)};
        /* The last are upright boxes of whole pixels. */
        guint count = round >= 24 ? 4 : round % 2 ? 5 : G_N_ELEMENTS(halves);
        FhVec from = {halves[0].x & ~1, halves[0].y & ~1},
              to = {halves[1].x & ~1, halves[1].y & ~1};
        const FhVec box[] = {from, {to.x, from.y}, to, {from.x, to.y}};
        g_autoptr(GString) points = g_string_new(NULL);
        for (guint i = 0; i < count; i++) {
            FhVec half = count == 4 ? box[i] : halves[i];
            corners[i] = (FhVec){half.x * FH_SUBPIXELS / 2, half.y * FH_SUBPIXELS / 2};
            g_string_append_printf(points, "%de-1,%de-1 ", half.x * 5, half.y * 5);
        }
        /* It lies across the corner where four chunks meet. */
        g_autofree char *content =
            g_strdup_printf("<objectgroup name='Walls'><object x='-96' y='-96'><%s "
                            "points='%s'/></object></objectgroup>",
                            round % 3 ? "polygon" : "polyline", g_strchomp(points->str));
        g_autoptr(FhMap) map = map_with("infinite='1' width='9' height='9'", content);
        g_autoptr(FhLevel) level = fh_level_new(map, NULL);
        uint32_t bits[FH_MASK_WORDS(SIDE, SIDE)] = {0};
        FhMask whole = {bits, SIDE, SIDE};
        (round % 3 ? fh_mask_fill_polygon : fh_mask_draw_polyline)(whole, corners, count);
        for (int i = 0; i < SIDE * SIDE; i++)
            g_assert_cmpint(pixel_is(level, i % SIDE - 96, i / SIDE - 96, FH_ROLE_SOLID), ==,
                            fh_mask_get(whole, i % SIDE, i / SIDE));
    }
}

FH_TEST(a_long_slanting_collider_reaches_only_the_chunks_along_it)
{
    g_autoptr(FhMap) map = map_with("infinite='1' width='9' height='9'",
                                    "<objectgroup name='Walls'><object y='200' width='50000' "
                                    "height='4' rotation='45'/></objectgroup>");
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    const FhObject *wall = (FhObject *)layer_named(map, "Walls")->node.first_child;
    g_autoptr(FhSetup) setup = fh_setup_read(map, NULL);
    g_autoptr(GArray) outlines = fh_object_outlines(setup->roles, map, wall, FH_PART_SOLID);
    for (int row = 0; row < 69; row++) {
        for (int column = 0; column < 69; column++)
            g_assert_cmpint(
                fh_outlines_reach(map, outlines, (FhRect){column * 32, row * 32, 32, 32}), ==,
                row == column || row == column + 1);
        for (int x = row * 512; x < row * 512 + 512; x++) {
            g_assert_true(pixel_is(level, x, x + 202, FH_ROLE_SOLID));
            g_assert_false(pixel_is(level, x, x + 208, FH_ROLE_SOLID));
        }
    }
}

FH_TEST(a_collider_that_crosses_too_many_large_cells_is_refused)
{
    g_autoptr(FhMap) map = map_of("<objectgroup name='Walls'><object id='3' width='900000' "
                                  "height='3' rotation='45'/></objectgroup>");
    char *attrs = fh_node_attrs_with(map->root, "tilewidth", "4096");
    fh_map_swap_attrs(map, map->root, &attrs);
    g_free(attrs);
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    g_assert_nonnull(strstr(only_issue(level), "object 3 is too large"));
}

FH_TEST(a_collider_fills_the_chunks_that_it_encloses)
{
    g_autoptr(FhMap) map =
        map_with("infinite='1' width='9' height='9'",
                 "<objectgroup name='Walls'><object x='-5' y='-5' width='1100' height='1100'/>"
                 "<object x='500' y='500' width='30' height='30'>" COLLISION(
                     "hazard") "</object></objectgroup>");
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    g_assert_cmpint(count_pixels(level, (FhBox){-16, 490, 1200, 50}, FH_ROLE_SOLID), ==, 1100 * 50);
    g_assert_cmpint(count_pixels(level, (FhBox){490, 490, 50, 50}, FH_ROLE_HAZARD), ==, 30 * 30);
}

static FhVec place_after(FhLevel *level, FhVec start, FhInput keys, int ticks)
{
    g_autoptr(FhSession) session = fh_session_new(level, &start);
    while (ticks--)
        fh_session_step(session, keys);
    return fh_session_moments(session)[fh_session_length(session)].place;
}

FH_TEST(a_thick_one_way_object_has_one_ledge)
{
    g_autoptr(FhMap) map =
        map_of("<objectgroup><object x='0' y='64' width='64' height='64'>" COLLISION(
            "one_way") "</object>"
                       "<object name='wall' y='160' width='64' height='16'/></objectgroup>");
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    g_assert_cmpint(place_after(level, (FhVec){16, 0}, 0, 60).y, ==, 48);
    g_assert_cmpint(place_after(level, (FhVec){16, 56}, 0, 60).y, ==, 144);
}

FH_TEST(far_apart_cells_cost_only_their_chunks)
{
    g_autoptr(FhMap) map =
        map_with("infinite='1' width='9' height='9'", TILESET("") "<layer name='Walls'/>");
    fh_cells_set(layer_named(map, "Walls")->cells, -900000, -900000, 1);
    fh_cells_set(layer_named(map, "Walls")->cells, 900000, 900000, 1);
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    g_assert_true(fh_level_check(level, NULL));
    g_assert_null(level->world.cells.chunks);
    g_assert_cmpint(count_pixels(level, (FhBox){-14400008, -14400008, 32, 32}, FH_ROLE_SOLID), ==,
                    256);
    g_assert_cmpint(place_after(level, (FhVec){14400000, 14399900}, 0, 60).y, ==, 14399984);
}

FH_TEST(entities_have_their_properties_and_paths_do_not_collide)
{
    g_autoptr(FhMap) map = map_of(
        "<objectgroup name='Walls' offsetx='4' offsety='0'>"
        "<object id='1' type='platform' x='16' y='32' width='48' height='8'><properties>"
        "<property name='path' type='object' value='2'/><property name='speed' value='1.5'/>"
        "<property name='collision' value='one_way'/></properties></object>"
        "<object id='2' x='10' y='100'><polyline points='0,0 64,-16'/></object>"
        "<object id='3' type='key'>" PROPERTY(
            "lock", "red") "</object>"
                           "<object id='4' type='door'>" PROPERTY(
                               "lock",
                               "red") "</object><object id='5' type='door'/>"
                                      "<object id='6' type='exit'>" PROPERTY(
                                          "map",
                                          "two.tmx") "</object>"
                                                     "<object id='7' type='walker'>" PROPERTY(
                                                         "path", "99") "</object></objectgroup>");
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    const FhEntity *entities = level->world.entities;
    g_assert_cmpuint(level->world.entity_count, ==, 6);
    g_assert_cmpmem(&entities[0].box, sizeof(FhBox), (&(FhBox){20, 32, 48, 8}), sizeof(FhBox));
    g_assert_cmpmem(entities[0].path, entities[0].path_count * sizeof(FhVec),
                    ((FhVec[]){{14, 100}, {78, 84}}), 2 * sizeof(FhVec));
    g_assert_cmpint(entities[0].speed, ==, 1500000);
    g_assert_cmpint(entities[0].role, ==, FH_ROLE_ONE_WAY);
    g_assert_cmpuint(entities[1].lock, ==, entities[2].lock);
    g_assert_cmpuint(entities[1].lock, !=, entities[3].lock);
    g_autofree char *next = fh_test_path("two.tmx");
    g_assert_cmpstr(level->sources[4].next_map, ==, next);
    g_assert_cmpint(count_pixels(level, everywhere, FH_ROLE_SOLID), ==, 0);
    g_assert_true(g_str_has_prefix(only_issue(level), "map.tmx:2: the path of object 7, “99”"));
    g_assert_true(fh_level_check(level, NULL));
}

FH_TEST(tiles_can_be_the_spawn_and_the_exit)
{
    g_autoptr(FhMap) map = map_of(
        TILESET("<tile id='0' type='Player'/><tile id='1' type='Win'/>") "<layer name='L'/>");
    fh_cells_set(layer_named(map, "L")->cells, 2, 3, 1);
    fh_cells_set(layer_named(map, "L")->cells, 2, 6, 2);
    g_autoptr(FhLevel) level = fh_level_new(map, NULL);
    g_autoptr(FhSession) session = fh_session_new(level, NULL);
    g_assert_cmpint(fh_session_state(session)->body.x, ==, 32);
    g_assert_cmpint(fh_session_state(session)->body.y, ==, 48);
    for (int tick = 0; tick < 60; tick++)
        fh_session_step(session, 0);
    g_assert_true(fh_session_state(session)->body.flags & FH_BODY_EXITED);
}

FH_TEST(isometric_and_staggered_maps_are_played_in_cell_space)
{
    /* Each has a spawn at the centre of cell (1, 2), and an object over that of cell (1, 4). */
    static const char *const cases[][2] = {
        {"orientation='isometric'", "<object type='spawn' x='24' y='40'/><object name='wall' "
                                    "x='16' y='64' width='16' height='16'/>"},
        {"orientation='staggered' staggeraxis='y' staggerindex='odd'",
         "<object type='spawn' x='24' y='24'/><object name='wall' x='22' y='38' width='4' "
         "height='4'/>"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *attributes = g_strconcat(cases[i][0], " width='8' height='8'", NULL);
        g_autofree char *content = g_strconcat(TILESET(""), "<layer name='Walls'/><objectgroup>",
                                               cases[i][1], "</objectgroup>", NULL);
        g_autoptr(FhMap) map = map_with(attributes, content);
        fh_cells_set(layer_named(map, "Walls")->cells, 4, 2, 1);
        g_autoptr(FhLevel) level = level_with(map, "movement=grid");
        g_autofree FhState *state = fh_level_start(level, NULL);
        FhVec start = {state->body.x, state->body.y};
        g_assert_cmpint(start.x, ==, 16);
        g_assert_cmpint(start.y, ==, 32);
        g_assert_cmpint(place_after(level, start, FH_INPUT_RIGHT, 200).x, ==, 48);
        g_assert_cmpint(place_after(level, start, FH_INPUT_DOWN, 200).y, ==, 48);
        FhPoint shown = fh_world_to_map(map, (FhPoint){24, 40}), centre = fh_cell_center(map, 1, 2);
        g_assert_cmpfloat(shown.x, ==, centre.x);
        g_assert_cmpfloat(shown.y, ==, centre.y);
    }
}
