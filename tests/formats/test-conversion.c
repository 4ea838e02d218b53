/* What one syntax lets pass must open again from the other. */
#include "maps.h"

#include <string.h>

static void assert_after_json(const char *text, const char *expected)
{
    g_autofree char *path = fh_test_path("level.tmj");
    g_autoptr(FhMap) map = map_from(text);
    g_autoptr(GError) error = NULL;
    g_assert_true(fh_map_save(map, path, NULL, NULL));
    g_autoptr(FhMap) again = fh_map_open(path, NULL, &error);
    g_assert_no_error(error);
    g_autofree char *back = text_of(again);
    if (!strstr(back, expected))
        g_test_fail_printf("“%s” is not in:\n%s", expected, back);
}

#define TILES(body) MAP("<tileset firstgid='1'>" body "</tileset>")
#define WANG_TILE(id) TILES("<wangsets><wangset><wangtile wangid='" id "'/></wangset></wangsets>")

FH_TEST(lists_of_the_wrong_length_become_sound_json)
{
    assert_after_json(TILES("<tile id='0' terrain='0,x,2'/>"), "terrain=\"0,,2,\"");
    assert_after_json(TILES("<tile id='0' terrain='0,1,2,3,4'/>"), "terrain=\"0,1,2,3\"");
    assert_after_json(WANG_TILE("1,2"), "wangid=\"1,2,0,0,0,0,0,0\"");
}

FH_TEST(an_old_wang_colour_with_a_bad_number_becomes_sound_json)
{
    assert_after_json(TILES("<wangsets><wangset><wangcornercolor name='a' probability='x'/>"
                            "</wangset></wangsets>"),
                      "probability=\"1\"");
}

FH_TEST(points_without_spaces_become_sound_json)
{
    assert_after_json(
        MAP("<objectgroup><object><polygon points='1,2-3,4'/></object></objectgroup>"),
        "points=\"1,2 -3,4\"");
}

FH_TEST(the_farthest_cell_opens_from_json)
{
    assert_after_json(
        INFINITE_MAP("<editorsettings><chunksize width='5' height='5'/></editorsettings>" LAYER(
            "<data encoding='csv'><chunk x='-1048576' width='1' height='1'>7</chunk></data>")),
        "0,0,0,0,7");
}

FH_TEST(any_number_that_means_true_becomes_true)
{
    assert_after_json("<map " MAP_ATTRS " infinite='2'><layer><data encoding='csv'>"
                      "<chunk x='0' y='1048576' width='1' height='1'>7</chunk>"
                      "<chunk x='0' y='0' width='1' height='1'>7</chunk></data></layer></map>",
                      "infinite=\"1\"");
}
