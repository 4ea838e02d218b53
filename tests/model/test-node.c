#include "fh-property.h"
#include "fh-test.h"

static void assert_attrs(const FhNode *node, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);
    FH_FOR_ATTRS (attr, node)
        g_string_append_printf(text, "%s=%s;", attr.name, attr.value);
    g_assert_cmpstr(text->str, ==, expected);
}

FH_TEST(new_attributes_go_where_tiled_writes_them)
{
    g_autoptr(FhNode) object = fh_node_add(NULL, FH_TAG_OBJECT, "x", "1", "mine", "", NULL);
    fh_node_set(object, "id", "7");
    fh_node_set(object, "rotation", "90");
    fh_node_set(object, "y", "2");
    assert_attrs(object, "id=7;x=1;mine=;y=2;rotation=90;");

    fh_node_set(object, "x", "100");
    fh_node_set(object, "mine", NULL);
    fh_node_set(object, "absent", NULL);
    assert_attrs(object, "id=7;x=100;y=2;rotation=90;");
}

FH_TEST(new_children_go_where_tiled_writes_them)
{
    g_autoptr(FhNode) map = fh_node_new(FH_TAG_MAP);
    FhNode *tileset = fh_node_add(map, FH_TAG_TILESET, NULL);
    FhNode *group = fh_node_add(map, FH_TAG_GROUP, NULL);
    fh_node_add(map, FH_TAG_VERBATIM, FH_TEXT, "<!-- end -->", NULL);
    g_assert_true(fh_node_place_for(map, FH_TAG_PROPERTIES) == tileset);
    g_assert_true(fh_node_place_for(map, FH_TAG_TILESET) == group);
    g_assert_null(fh_node_place_for(map, FH_TAG_TILE_LAYER));
}

FH_TEST(an_element_is_known_only_in_its_place)
{
    g_assert_cmpint(fh_tag_for_child(FH_TAG_GROUP, "layer"), ==, FH_TAG_TILE_LAYER);
    g_assert_cmpint(fh_tag_for_child(FH_TAG_FOREIGN, "layer"), ==, FH_TAG_FOREIGN);
    g_assert_cmpint(fh_tag_for_child(FH_TAG_OBJECT, "layer"), ==, FH_TAG_FOREIGN);
}

FH_TEST(children_stay_linked_both_ways)
{
    g_autoptr(FhNode) parent = fh_node_new(FH_TAG_PROPERTIES);
    FhNode *a = fh_node_add(parent, FH_TAG_PROPERTY, NULL);
    FhNode *b = fh_node_add(parent, FH_TAG_PROPERTY, NULL);
    FhNode *c = fh_node_add(parent, FH_TAG_PROPERTY, NULL);
    fh_node_unlink(c);
    fh_node_insert(parent, c, a);
    fh_node_free(a);
    g_assert_true(parent->first_child == c && c->next == b && fh_node_previous(b) == c);
    g_assert_true(fh_node_last_child(parent) == b);
    g_assert_null(fh_node_previous(c));
}

FH_TEST(text_of_several_lines_is_the_element_s_text)
{
    g_autoptr(FhNode) owner = fh_node_new(FH_TAG_OBJECT);
    assert_attrs(fh_property_add(owner, "say", "string", "a\nb"), "name=say;#text=a\nb;");
    assert_attrs(fh_property_add(owner, "gap", NULL, " \n"), "name=gap;value= \n;");
    g_assert_cmpstr(fh_property_value(fh_property_find(owner, "say")), ==, "a\nb");
    g_assert_null(fh_property_value(fh_property_find(owner, "other")));
}
