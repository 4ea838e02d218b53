#include "fh-document.h"
#include "fh-test.h"

FH_TEST(numbers_keep_their_precision)
{
    g_assert_cmpstr(fh_number_text(123456.789).text, ==, "123456.789");
    g_assert_cmpstr(fh_number_text(0.1 + 0.2).text, ==, "0.30000000000000004");
    g_assert_cmpstr(fh_number_text(-0.0).text, ==, "0");
    g_assert_cmpstr(fh_number_text(4294967295.0).text, ==, "4294967295");
}

FH_TEST(only_whole_texts_are_numbers)
{
    double number = 0;
    g_assert_true(fh_number_parse(" 1.5e+2 ", &number));
    g_assert_cmpfloat(number, ==, 150);
    const char *wrong[] = {"", "1,5", "12px", "nan", "1e999", "1 2"};
    for (gsize i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(fh_number_parse(wrong[i], &number));
}

FH_TEST(colours_in_each_spelling)
{
    FhColor color = 0;
    g_assert_true(fh_color_parse("2ce8f4", &color));
    g_assert_cmphex(color, ==, 0xff2ce8f4);
    g_assert_true(fh_color_parse("#1aF", &color));
    g_assert_cmphex(color, ==, 0xff11aaff);
    g_assert_true(fh_color_parse("#80112233", &color));
    g_assert_cmpstr(fh_color_text(color).text, ==, "#80112233");
    g_assert_cmpstr(fh_color_text(0xff000001).text, ==, "#000001");
    g_assert_false(fh_color_parse("#12345", &color));
}

FH_TEST(points_round_trip)
{
    g_autoptr(GArray) points = fh_points_parse(" 0,0  -1.5,2\n3,4e1 ");
    g_autofree char *text = fh_points_text((FhPoint *)(gpointer)points->data, points->len);
    g_assert_cmpstr(text, ==, "0,0 -1.5,2 3,40");
    g_assert_null(fh_points_parse("0,0 1"));
    g_assert_null(fh_points_parse("0,5,1,5"));
}

FH_TEST(references_follow_a_move_to_another_folder)
{
    static const char *const cases[][3] = {
        {"./tiles.png", "/game/maps", "./tiles.png"},
        {"tiles.png", "/game/out", "../maps/tiles.png"},
        {"..\\art\\tiles.png", "/game", "art/tiles.png"},
        {"tiles.png", "/", "game/maps/tiles.png"},
        {".", "/game/maps/more", ".."},
        {"/usr/share/tiles.png", "/game", "/usr/share/tiles.png"},
        {"C:/art/tiles.png", "/game", "C:/art/tiles.png"},
        {"https://example.org/a.png", "/game", "https://example.org/a.png"},
        {":/automap-tiles.tsx", "/game", ":/automap-tiles.tsx"},
        {"", "/game", ""},
    };
    g_autoptr(FhDocument) document = fh_document_new("/game/maps/one.tmx", FH_SYNTAX_XML);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *moved = fh_document_reference(document, cases[i][0], cases[i][1]);
        g_assert_cmpstr(moved, ==, cases[i][2]);
    }
}
