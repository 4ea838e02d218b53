#include "maps.h"

#include <string.h>

#define OBJECTS(body) " <objectgroup>\n" body " </objectgroup>\n"

static char *with_line_ends(const char *text, const char *newline)
{
    GString *changed = g_string_new(text);
    g_string_replace(changed, "\n", newline, 0);
    return g_string_free(changed, FALSE);
}

FH_TEST(gives_back_the_same_bytes)
{
    static const char *const newlines[] = {"\n", "\r\n", "\r"};
    for (gsize i = 0; i < G_N_ELEMENTS(newlines); i++) {
        g_autofree char *text = with_line_ends(odd_map, newlines[i]);
        g_autoptr(FhMap) map = map_from(text);
        g_autoptr(FhMap) copy = fh_map_copy(map);
        assert_text(map, text);
        assert_text(copy, text);
        g_assert_cmpstr(fh_property_value(fh_property_find(map->root, "text")), ==,
                        "one <two>\nthree");
        g_assert_cmpstr(fh_node_get(map->root, "g:note"), ==, "a & b > c");
        g_assert_null(fh_node_get(map->root, "extra"));
        g_assert_cmpstr(fh_node_get(first_node(map, FH_TAG_OBJECT), "name"), ==, "café café");
        g_assert_cmpstr(fh_node_get(first_node(map, FH_TAG_TEXT), FH_TEXT), ==, "  ");
        g_assert_cmpuint(fh_cells_get(first_cells(map), 1, 1), ==, 5);
    }
}

FH_TEST(nodes_know_their_lines)
{
    g_autoptr(FhMap) map = map_from(odd_map);
    g_assert_cmpuint(map->root->line, ==, 5);
    g_assert_cmpuint(first_node(map, FH_TAG_OBJECT)->line, ==, 24);
    g_assert_cmpuint(fh_node_previous(map->root)->line, ==, 4);
    g_assert_cmpuint(first_node(map, FH_TAG_VERBATIM)->line, ==, 8);
    g_assert_cmpuint(map->root->next->line, ==, 28);
}

FH_TEST(line_ends_in_cdata_are_line_feeds)
{
    g_autoptr(FhMap) map = map_from(
        MAP("<properties><property name='a'><![CDATA[1\r\n2\r3]]></property></properties>"));
    g_assert_cmpstr(fh_property_value(first_node(map, FH_TAG_PROPERTY)), ==, "1\n2\n3");
}

FH_TEST(changes_only_the_edited_attribute)
{
    static const struct {
        const char *name, *value, *from, *to;
    } edits[] = {
        {"orientation", "isometric", "'orthogonal'", "'isometric'"},
        {"height", "it's", "height='2'", "height='it&apos;s'"},
        {"g:note", NULL, " g:note=\"a &#x26; b > c\"", ""},
        {"infinite", "0", "tileheight=\"8\" g:note=\"a &#x26; b > c\"",
         "tileheight=\"8\" g:note=\"a &#x26; b > c\" infinite=\"0\""},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(edits); i++) {
        g_autoptr(FhMap) map = map_from(odd_map);
        g_autofree char *old = g_steal_pointer(&map->root->attrs);
        map->root->attrs = fh_node_attrs_with(&(FhNode){.tag = FH_TAG_MAP, .attrs = old},
                                              edits[i].name, edits[i].value);
        assert_changed(map, odd_map, edits[i].from, edits[i].to);
        g_free(map->root->attrs);
        map->root->attrs = g_steal_pointer(&old);
        assert_text(map, odd_map);
    }
}

FH_TEST(text_stays_text)
{
    static const char nasty[] = "<a b=\"c\">&amp; ]]> 'é'\t\r\n</property>";
    g_autoptr(FhMap) map = map_from(odd_map);
    set_attr(map, first_node(map, FH_TAG_PROPERTY), FH_TEXT, nasty);
    set_attr(map, first_node(map, FH_TAG_PROPERTY)->next, "value", nasty);
    set_attr(map, first_node(map, FH_TAG_OBJECT), "name", "bell\a, \xff and \xef\xbf\xbf");
    g_autofree char *text = text_of(map);
    g_autoptr(FhMap) again = map_from(text);
    g_assert_cmpstr(fh_property_value(fh_property_find(again->root, "text")), ==, nasty);
    g_assert_cmpstr(fh_property_value(fh_property_find(again->root, "empty")), ==, nasty);
    g_assert_cmpstr(fh_node_get(first_node(again, FH_TAG_OBJECT), "name"), ==, "bell�, � and �");
    g_assert_nonnull(strstr(text, "<!-- aside -->"));
}

FH_TEST(a_property_moves_between_text_and_value)
{
    static const char text[] =
        MAP(" <properties>\n  <property name=\"a\">1\n2</property>\n </properties>\n");
    g_autoptr(FhMap) map = map_from(text);
    FhNode *property = first_node(map, FH_TAG_PROPERTY);
    set_attr(map, property, FH_TEXT, NULL);
    set_attr(map, property, "value", "3");
    assert_changed(map, text, ">1\n2</property>", " value=\"3\"/>");
}

FH_TEST(new_nodes_follow_the_file)
{
    static const struct {
        const char *text, *from, *to;
    } files[] = {
        {MAP(OBJECTS("  <object id=\"1\"/>\n")), "\"1\"/>",
         "\"1\"/>\n  <object id=\"2\">\n   <point/>\n  </object>"},
        {"<map " MAP_ATTRS
         ">\r\n\t<objectgroup>\r\n\t\t<object id=\"1\" />\r\n\t</objectgroup>\r\n</map>",
         "\"1\" />", "\"1\" />\r\n\t\t<object id=\"2\">\r\n\t\t\t<point />\r\n\t\t</object>"},
        {"<map " MAP_ATTRS "><objectgroup/></map>", "<objectgroup/>",
         "<objectgroup><object id=\"2\"><point/></object></objectgroup>"},
        {MAP("    <objectgroup></objectgroup>\n"), "></objectgroup>",
         ">\n        <object id=\"2\">\n            <point/>\n        </object>\n    "
         "</objectgroup>"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(FhMap) map = map_from(files[i].text);
        FhNode *object =
            fh_node_add(first_node(map, FH_TAG_OBJECT_LAYER), FH_TAG_OBJECT, "id", "2", NULL);
        fh_node_add(object, FH_TAG_POINT, NULL);
        assert_changed(map, files[i].text, files[i].from, files[i].to);
        fh_node_free(object);
        assert_text(map, files[i].text);
    }
}

FH_TEST(an_emptied_element_closes_itself)
{
    g_autoptr(FhMap) map = map_from(MAP(OBJECTS("  <object id=\"1\"/>\n")));
    fh_node_free(first_node(map, FH_TAG_OBJECT));
    assert_text(map, MAP(" <objectgroup/>\n"));
}

FH_TEST(a_layer_moved_into_a_group_is_indented)
{
    g_autoptr(FhMap) map = map_from(MAP(" <group/>\n" OBJECTS("  <object id='1'/>\n")));
    FhNode *layer = first_node(map, FH_TAG_OBJECT_LAYER);
    fh_node_unlink(layer);
    fh_node_insert(first_node(map, FH_TAG_GROUP), layer, NULL);
    assert_text(
        map, MAP(" <group>\n  <objectgroup>\n   <object id='1'/>\n  </objectgroup>\n </group>\n"));
}

FH_TEST(a_new_map_has_the_layout_of_tiled)
{
    FhDocument *document = fh_document_new(NULL, FH_SYNTAX_XML);
    FhNode *root = fh_node_add(&document->node, FH_TAG_MAP, "orientation", "orthogonal", "width",
                               "3", "height", "2", "tilewidth", "8", "tileheight", "8", NULL);
    fh_node_add(root, FH_TAG_TILE_LAYER, "width", "3", "height", "2", NULL);
    g_autoptr(FhMap) map = fh_map_new(document, NULL, NULL, NULL);
    fh_cells_set(first_cells(map), 2, 0, 7);
    assert_text(map, MAP(LAYER("<data encoding=\"csv\">\n0,0,7,\n0,0,0\n</data>")));
}

FH_TEST(keeps_the_encoding)
{
    static const struct {
        const char *declared, *actual, *mark;
    } encodings[] = {
        {"ISO-8859-1", "ISO-8859-1", ""},       {"windows-1252", "CP1252", ""},
        {"UTF-16", "UTF-16LE", "\xef\xbb\xbf"}, {"UTF-16", "UTF-16BE", "\xef\xbb\xbf"},
        {"UTF-16LE", "UTF-16LE", ""},           {"utf-16", "UTF-8", ""},
    };
    /* Long enough for characters to straddle every buffer on the way. */
    g_autoptr(GString) name = g_string_new(NULL);
    for (int i = 0; i < 60000; i++)
        g_string_append(name, "éa");
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autofree char *text =
            g_strdup_printf("%s<?xml version=\"1.0\" encoding=\"%s\"?>\n<map " MAP_ATTRS
                            " class=\"%s\">" CSV_LAYER "</map>",
                            encodings[i].mark, encodings[i].declared, name->str);
        gsize size = 0;
        g_autofree char *encoded =
            g_convert(text, -1, encodings[i].actual, "UTF-8", NULL, &size, NULL);
        g_autoptr(FhMap) map = try_map(encoded, (gssize)size, NULL);
        g_assert_true(g_str_equal(fh_node_class(map->root), name->str));
        g_autoptr(GBytes) same = bytes_of(map, FH_CELLS_AS_READ);
        g_assert_cmpmem(g_bytes_get_data(same, NULL), g_bytes_get_size(same), encoded, size);

        set_attr(map, map->root, "class", "é 森 🙂");
        g_autoptr(GBytes) edited = bytes_of(map, FH_CELLS_AS_READ);
        g_autoptr(FhMap) again =
            try_map(g_bytes_get_data(edited, NULL), (gssize)g_bytes_get_size(edited), NULL);
        g_assert_cmpstr(fh_node_class(again->root), ==, "é 森 🙂");
    }
}
