#include "fh-import.h"
#include "json-maps.h"

#define BOARD "#####\n#@$.#\n#####\n"

static void assert_titles(const char *text, const char *titles)
{
    g_autofree char *path = fh_test_write("set.xsb", text);
    g_auto(GStrv) found = fh_map_list_levels(path, NULL);
    g_autofree char *joined = g_strjoinv("|", found);

    g_assert_cmpstr(joined, ==, titles);
}

FH_TEST(titles_stand_above_or_below)
{
    assert_titles("; The set\n;\n; 1\n\n" BOARD "\n; 2\n'Second'\n\n" BOARD, "1|2");
    assert_titles("Title: The set\n\n" BOARD "Title: One\nAuthor: A\n\n" BOARD "title : Two\n",
                  "One|Two");
    assert_titles("Title: The set\n\nTitle: One\n" BOARD "\nTitle: Two\n" BOARD, "One|Two");
    assert_titles("; The set\n\n" BOARD "; 1\n\n" BOARD "; 2\n", "1|2");
    assert_titles("##########\n# A set #\n##########\n\n*****\nEasy\n" BOARD "\n# Hard\n" BOARD,
                  "Easy|Hard");
    assert_titles(BOARD "\n" BOARD, "Level 1|Level 2");
    assert_titles(BOARD "Title: One\nComment:\n" BOARD "Comment-End:\n", "One");
}

FH_TEST(every_spelling_gives_the_same_level)
{
    static const char *const spellings[] = {
        "  ####\n###  #\n#+$* #\n######\n",
        "\xef\xbb\xbf  ####  \r\n###  # \t\r\n#+$* #\r\n######",
        "--####\r###__#\r#PbB-#\r######--\r",
        "     ####\n   ###  # ; a nook\n   #+$* #\n   ######\n",
        "\xc2\xa0\xc2\xa0####\n###\xc2\xa0 #\n#+$* #\n######\n",
        "2-4#|3#2-#|\n#+$*-#|3(2#)\n",
    };
    g_autofree char *first = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(FhMap) map = try_open("set.SOK", spellings[i], 0, &error);

        g_assert_no_error(error);
        g_autofree char *written = written_as(map, "tmx");

        first = first ? first : g_strdup(written);
        g_assert_cmpstr(written, ==, first);
    }
}

FH_TEST(a_level_is_an_untitled_map_with_the_starter_art)
{
    g_autoptr(FhMap) map =
        try_open("set.xsb", BOARD "\n; Two\n  ####\n###  #\n#+$* #\n######\n", 2, NULL);
    FhLayer *floor = fh_layer_next(map->root, NULL), *walls = fh_layer_next(map->root, floor);
    g_autoptr(GString) objects = g_string_new(NULL);
    g_autoptr(GArray) problems = fh_map_problems(map);

    g_assert_null(map->document->path);
    g_assert_cmpuint(problems->len, ==, 0);
    g_assert_cmpstr(fh_property_value(fh_property_find(map->root, FH_TITLE_PROPERTY)), ==, "Two");
    g_assert_cmpuint(fh_cells_get(floor->cells, 0, 0), ==, 0);
    g_assert_cmpuint(fh_cells_get(floor->cells, 3, 1), !=, 0);
    g_assert_cmpuint(fh_cells_get(walls->cells, 3, 0), ==, fh_cells_get(walls->cells, 3, 3));
    g_assert_cmpuint(fh_cells_get(walls->cells, 3, 0), !=, fh_cells_get(walls->cells, 5, 1));
    FH_FOR_OBJECTS (object, &fh_layer_next(map->root, walls)->node)
        g_string_append_printf(objects, "%s %d,%d ", fh_node_class(object->tile->node),
                               (int)object->x / 16, (int)object->y / 16 - 1);
    g_assert_cmpstr(objects->str, ==, "goal 1,2 goal 3,2 block 2,2 block 3,2 spawn 1,2 ");
}

FH_TEST(a_level_that_cannot_be_played_is_refused_with_its_line)
{
    static const char *const cases[][2] = {
        {"Just some notes.\n", "1: there is no Sokoban level here"},
        {"; 1\n#####\n# $.#\n#####\n", "2: this level has no player"},
        {BOARD BOARD, "1: this level has more than one player"},
        {"#####\n#@$.#\n", "1: the walls of this level have a gap"},
        {"#####\n#@$ #\n#####\n", "1: this level has no goal"},
        {"######\n#@$..#\n######\n", "1: this level has more goals than boxes"},
        {"#####\n#@$.#\n# x #\n#####\n", "3: this row has a character that is no square"},
        {"#####\n#@$.#\n#\t#\n#####\n", "3: this row has a tab"},
        {"5#|#@$.#|2(#\n", "1: the brackets in this row do not match"},
        {"999(999(999#))@\n", "1: a Sokoban level may be at most 1024"},
        {"2000#@\n", "1: a Sokoban level may be at most 1024"},
    };
    g_autoptr(GError) error = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused("set.xsb", cases[i][0], cases[i][1]);
    g_assert_null(try_open("set.xsb", BOARD, 2, &error));
    g_assert_nonnull(strstr(error->message, "there is no level 2; choose one from 1 to 1"));
}
