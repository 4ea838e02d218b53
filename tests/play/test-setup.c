#include "levels.h"

FH_TEST(each_source_wins_over_the_one_before)
{
    g_free(fh_test_write("game.xml", "<properties><property name='foothold.run_speed' value='5'/>"
                                     "<property name='jump_height' value='2.5'/>"
                                     "<property name='foothold.air_jumps' value='1'/>"
                                     "<property name='music' value='on'/></properties>"));
    g_autoptr(FhMap) map =
        map_of("<properties><property name='foothold.profile' type='file' value='game.xml'/>"
               "<property name='foothold.run_speed' value=' 6.5 '/>"
               "<property name='foothold.air_jumps' value='2'/></properties>");
    g_auto(GStrv) overrides = g_strsplit("air_jumps=3;foothold.movement = Top-Down", ";", -1);
    g_autoptr(FhSetup) setup = fh_setup_read(map, overrides);
    g_assert_cmpuint(setup->issues->len, ==, 0);
    g_assert_cmpint(setup->settings.jump_time, ==, 400000);
    g_assert_cmpint(setup->settings.jump_height, ==, 2500000);
    g_assert_cmpint(setup->settings.run_speed, ==, 6500000);
    g_assert_cmpint(setup->settings.air_jumps, ==, 3);
    g_assert_cmpint(setup->settings.movement, ==, FH_MOVEMENT_TOPDOWN);
    g_assert_cmpint(setup->sources[fh_key_find("jump_time")], ==, FH_FROM_DEFAULT);
    g_assert_cmpint(setup->sources[fh_key_find("jump_height")], ==, FH_FROM_PROFILE);
    g_assert_cmpint(setup->sources[fh_key_find("run_speed")], ==, FH_FROM_MAP);
    g_assert_cmpint(setup->sources[fh_key_find("air_jumps")], ==, FH_FROM_OVERRIDE);
}

FH_TEST(what_is_refused_is_named_with_its_place_and_range)
{
    static const struct {
        const char *content, *overrides, *message;
    } cases[] = {
        {PROPERTY("foothold.run_speed", "1001"), "",
         "map.tmx:2: foothold.run_speed cannot be “1001”; use a number from 0 to 1000 (tiles a "
         "second)"},
        {PROPERTY("foothold.run_speed", "3,5"), "",
         "map.tmx:2: foothold.run_speed cannot be “3,5”*"},
        {PROPERTY("foothold.speed", "1"), "",
         "map.tmx:2: there is no setting “foothold.speed”; use one of movement, *"},
        {PROPERTY("foothold.profile", "no.xml"), "", "map.tmx:2: the profile “no.xml” is missing*"},
        {"", "movement=fly",
         "--set: movement cannot be “fly”; use one of platformer, topdown, grid"},
        {"", "air_jumps=1.5", "--set: air_jumps cannot be “1.5”; use a whole number from 0 to *"},
        {"", "body_width=-1",
         "--set: body_width cannot be “-1”; use a whole number from 1 to 4096 (pixels)"},
        {"", "wall_jump=2", "--set: wall_jump cannot be “2”; use true or false"},
        {"", "run_speed", "--set: “run_speed” has no value; write KEY=VALUE"},
        {"<layer>\n" COLLISION("soft") "</layer>", "",
         "map.tmx:3: collision cannot be “soft”; use one of solid, one_way, ladder, hazard, none"},
        {TILESET("<tile id='0'>" COLLISION("soft") "</tile>"), "",
         "map.tmx:2: collision cannot be “soft”*"},
        {"<objectgroup><object id='3'>" COLLISION("soft") "</object></objectgroup>", "",
         "map.tmx:2: collision cannot be “soft”*"},
        {"<objectgroup><object id='3' type='spring'>" PROPERTY("height",
                                                               "-2") "</object></objectgroup>",
         "",
         "map.tmx:2: the height of object 3 cannot be “-2”; use a number from 0 to 1000 (tiles)"},
        {"<objectgroup><object id='3' type='walker'>" PROPERTY("speed",
                                                               "fast") "</object></objectgroup>",
         "", "map.tmx:2: the speed of object 3 cannot be “fast”*"},
        {"<objectgroup><object id='3' type='block' width='8' height='1e8'/></objectgroup>", "",
         "map.tmx:2: object 3 is too large to move*"},
        {"<objectgroup><object id='3' name='wall' width='1e7' height='9'/></objectgroup>", "",
         "map.tmx:2: object 3 is too large*"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(FhMap) map = map_of(cases[i].content);
        g_autoptr(FhLevel) level = level_with(map, cases[i].overrides);
        if (!g_pattern_match_simple(cases[i].message, only_issue(level)))
            g_assert_cmpstr(only_issue(level), ==, cases[i].message);
        g_assert_false(fh_level_check(level, NULL));
        g_assert_true(level->playable);
    }
}

FH_TEST(a_movement_without_meaning_is_refused)
{
    g_autoptr(FhMap) isometric = map_with("orientation='isometric' width='4' height='4'", "");
    g_autoptr(FhLevel) level = level_with(isometric, "");
    g_assert_false(level->playable);
    g_assert_cmpstr(only_issue(level), ==,
                    "map.tmx:1: platformer movement has no meaning on a map that is isometric; set "
                    "movement to grid");
    g_autoptr(FhLevel) on_grid = level_with(isometric, "movement=grid");
    g_assert_true(fh_level_check(on_grid, NULL));
    g_autoptr(FhMap) hexagonal =
        map_with("orientation='hexagonal' width='4' height='4' hexsidelength='8'", "");
    g_autoptr(FhLevel) on_hexagons = level_with(hexagonal, "movement=grid");
    g_assert_false(on_hexagons->playable);
}
