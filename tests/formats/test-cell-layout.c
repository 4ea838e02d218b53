#include "maps.h"

#include <string.h>

#define CHUNK(x, y, cells)                                                                         \
    "\n   <chunk x=\"" #x "\" y=\"" #y "\" width=\"4\" height=\"4\">\n" cells "\n</chunk>"
#define CHUNKS(chunks) INFINITE_MAP(LAYER("<data encoding=\"csv\">" chunks "\n  </data>"))
#define FIRST_CELL(gid) #gid ",0,0,0,\n0,0,0,0,\n0,0,0,0,\n0,0,0,0"

FH_TEST(one_painted_cell_changes_one_number)
{
    static const struct {
        const char *text, *from, *to;
    } files[] = {
        {MAP(CSV_LAYER), "4,5", "4,2147483657"},
        {MAP(LAYER("<data encoding=\"csv\">1, 2, 3, 4, 5, 6,</data>")), " 5,", " 2147483657,"},
        {MAP(LAYER("<data encoding=\"csv\">\r\n\t1,2,3\r\n\t04,05,06\r\n</data>")), "05",
         "2147483657"},
        {odd_map, "4, 5]", "4, 2147483657]"},
        {MAP(LAYER("<data><tile/><tile/><tile/><tile/><tile a='1' gid='5'/><tile/></data>")), "'5'",
         "'2147483657'"},
        {MAP(LAYER("<data><tile/><tile/><tile/><tile/><tile /><tile/></data>")), "<tile />",
         "<tile gid=\"2147483657\" />"},
        {CHUNKS(CHUNK(8, 8, FIRST_CELL(1)) CHUNK(1, 1, FIRST_CELL(2))), "\n2,", "\n2147483657,"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(FhMap) map = map_from(files[i].text);
        guint32 old = fh_cells_get(first_cells(map), 1, 1);
        fh_cells_set(first_cells(map), 1, 1, FH_FLIP_H | 9);
        assert_changed(map, files[i].text, files[i].from, files[i].to);
        fh_cells_set(first_cells(map), 1, 1, old);
        assert_text(map, files[i].text);
    }
}

FH_TEST(a_digit_spelled_as_an_entity_is_not_patched)
{
    g_autoptr(FhMap) map = map_from(MAP(LAYER("<data encoding=\"csv\">1&#50;,2,3,4,5,6</data>")));
    fh_cells_set(first_cells(map), 2, 1, 9);
    assert_text(map, MAP(LAYER("<data encoding=\"csv\">\n12,2,3,\n4,5,9\n</data>")));
}

FH_TEST(new_chunks_go_in_order_at_the_size_of_the_others)
{
    g_autoptr(FhMap) map = map_from(CHUNKS(CHUNK(0, 0, FIRST_CELL(1)) CHUNK(8, 0, FIRST_CELL(2))));
    fh_cells_set(first_cells(map), -4, -4, 3);
    fh_cells_set(first_cells(map), 4, 0, 4);
    fh_cells_set(first_cells(map), 0, 400, 5);
    assert_text(map, CHUNKS(CHUNK(-4, -4, FIRST_CELL(3)) CHUNK(0, 0, FIRST_CELL(1))
                                CHUNK(4, 0, FIRST_CELL(4)) CHUNK(8, 0, FIRST_CELL(2))
                                    CHUNK(0, 400, FIRST_CELL(5))));
}

FH_TEST(chunks_beyond_a_small_finite_layer_are_saved_as_they_were)
{
    static const char text[] =
        MAP("<layer width=\"1\" height=\"1\"><data encoding=\"csv\">"
            "<chunk x=\"2\" y=\"1\" width=\"1\" height=\"1\">7</chunk></data></layer>");
    g_autoptr(FhMap) map = map_from(text);
    assert_text(map, text);
}

FH_TEST(a_resized_layer_is_laid_out_afresh)
{
    g_autoptr(FhMap) map =
        map_from(MAP(LAYER("<data encoding=\"csv\">1,2,3,<!--c-->4,5,6</data>")));
    set_attr(map, first_node(map, FH_TAG_TILE_LAYER), "width", "4");
    assert_text(map, MAP(" <layer width=\"4\" height=\"2\">\n  <data encoding=\"csv\"><!--c-->\n"
                         "1,2,3,0,\n4,5,6,0\n</data>\n </layer>\n"));
}

FH_TEST(a_layer_smaller_than_its_map_grows_when_painted)
{
    static const char text[] =
        MAP(" <layer width=\"1\" height=\"1\">\n  <data encoding=\"csv\">1</data>\n </layer>\n");
    g_autoptr(FhMap) map = map_from(text);
    assert_text(map, text);
    fh_cells_set(first_cells(map), 2, 0, 7);
    assert_text(map, MAP(LAYER("<data encoding=\"csv\">\n1,0,7,\n0,0,0\n</data>")));
}

FH_TEST(a_layer_without_cells_gains_them_when_painted)
{
    static const char *const texts[] = {MAP(" <layer width=\"3\" height=\"2\"/>\n"),
                                        MAP(LAYER("<data encoding=\"csv\"/>"))};
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(FhMap) map = map_from(texts[i]);
        assert_text(map, texts[i]);
        fh_cells_set(first_cells(map), 0, 1, 7);
        assert_text(map, MAP(LAYER("<data encoding=\"csv\">\n0,0,0,\n7,0,0\n</data>")));
    }
}

FH_TEST(a_map_turns_infinite_and_back)
{
    g_autoptr(FhMap) map = map_from(
        MAP(" <editorsettings><chunksize width='4' height='4'/></editorsettings>\n" CSV_LAYER));
    set_attr(map, map->root, "infinite", "1");
    g_autofree char *infinite = text_of(map);
    g_assert_nonnull(
        strstr(infinite, CHUNK(0, 0, "1,2,3,0,\n4,5,6,0,\n0,0,0,0,\n0,0,0,0") "\n  </data>"));

    g_autoptr(FhMap) again = map_from(infinite);
    set_attr(again, again->root, "infinite", NULL);
    set_attr(map, map->root, "infinite", NULL);
    g_autofree char *finite = text_of(map);
    assert_text(again, finite);
}

FH_TEST(the_encoding_follows_the_attributes)
{
    g_autoptr(FhMap) map = map_from(MAP(CSV_LAYER));
    FhNode *data = first_node(map, FH_TAG_DATA);
    set_attr(map, data, "encoding", "base64");
    assert_text(
        map,
        MAP(LAYER("<data encoding=\"base64\">\n   AQAAAAIAAAADAAAABAAAAAUAAAAGAAAA\n  </data>")));
    set_attr(map, data, "encoding", NULL);
    fh_cells_set(first_cells(map), 1, 0, 0);
    assert_text(map, MAP(LAYER("<data>\n   <tile gid=\"1\"/>\n   <tile/>\n   <tile gid=\"3\"/>\n"
                               "   <tile gid=\"4\"/>\n   <tile gid=\"5\"/>\n   <tile gid=\"6\"/>\n"
                               "  </data>")));
}

FH_TEST(another_format_keeps_what_stood_among_the_cells)
{
    g_autoptr(FhMap) map = map_from(INFINITE_MAP(LAYER(
        "<data encoding='csv' by='me'><!--a--><chunk x='0' y='0' width='1' height='1' lit='1'>"
        "<note>12<tile/></note>7</chunk></data>")));
    g_autoptr(GBytes) bytes = bytes_of(map, FH_CELLS_BASE64);
    g_assert_cmpstr(g_bytes_get_data(bytes, NULL), ==,
                    INFINITE_MAP(LAYER("<data encoding='base64' by='me'><!--a--><chunk x='0' y='0' "
                                       "width='1' height='1' lit='1'><note>12<tile/></note>BwAAAA=="
                                       "</chunk></data>")));
}
