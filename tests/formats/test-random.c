/* Seeded changes to a file and to its tree. */
#include "maps.h"

#include <string.h>

static const char chunked_map[] = INFINITE_MAP(
    LAYER("<data encoding='csv'><chunk x='-1' y='0' width='2' height='2'>1,2,3,4</chunk>\n"
          "<chunk x='0' y='1' width='2' height='1'>5,6</chunk><chunk x='2' y='0' width='1' "
          "height='1'/></data>") LAYER("<data><chunk x='0' y='0' width='2' height='1'><tile "
                                       "gid='1'/></chunk></data>") "<objectgroup/><group/>");

static int below(GRand *random, gsize limit)
{
    return g_rand_int_range(random, 0, (int)limit);
}

static void mutate(GRand *random, GString *text)
{
    static const char *const pieces[] = {" ",
                                         "\n",
                                         "\r",
                                         "<",
                                         ">",
                                         "/",
                                         "'",
                                         "\"",
                                         "0",
                                         "-",
                                         "&lt;",
                                         "<a/>",
                                         "<!--x-->",
                                         "<?a b?>",
                                         "<a> </a>",
                                         " b=''",
                                         "<![CDATA[]]>",
                                         "é",
                                         " xmlns='c'"};
    int at = below(random, text->len);
    if (below(random, 4) == 0)
        g_string_erase(text, at, below(random, MIN(text->len - at, 30)));
    else
        g_string_insert(text, at, pieces[below(random, G_N_ELEMENTS(pieces))]);
}

static void assert_same_tree(const FhNode *a, const FhNode *b, gboolean with_data_attrs)
{
    g_assert_cmpstr(fh_node_name(a), ==, fh_node_name(b));
    if (a->tag != FH_TAG_DATA || with_data_attrs) {
        FH_FOR_ATTRS (attr, a)
            g_assert_cmpstr(fh_node_get(b, attr.name), ==, attr.value);
        FH_FOR_ATTRS (attr, b)
            g_assert_nonnull(fh_node_get(a, attr.name));
    }
    if (a->tag == FH_TAG_TILE_LAYER)
        g_assert_true(fh_cells_equal(fh_node_as_layer(a)->cells, fh_node_as_layer(b)->cells));
    const FhNode *other = b->first_child;
    FH_FOR_CHILDREN (child, a) {
        g_assert_nonnull(other);
        assert_same_tree(child, other, with_data_attrs);
        other = other->next;
    }
    g_assert_true(!other || other->tag == FH_TAG_DATA);
}

static void assert_reads_back(const FhMap *map, FhCellFormat format)
{
    g_autoptr(GBytes) bytes = bytes_of(map, format);
    g_autoptr(FhMap) again = map_from(g_bytes_get_data(bytes, NULL));
    assert_same_tree(map->root, again->root, format == FH_CELLS_AS_READ);
}

FH_TEST(a_changed_file_is_refused_or_kept_whole)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int opened = 0, rounds = g_test_thorough() ? 400000 : 4000;
    for (int round = 0; round < rounds; round++) {
        g_autoptr(GString) text = g_string_new(round % 3 ? odd_map : chunked_map);
        for (int i = below(random, 3); i >= 0; i--)
            mutate(random, text);
        g_autoptr(GError) error = NULL;
        g_autoptr(FhMap) map = try_map(text->str, -1, &error);
        if (!map) {
            g_assert_true(g_str_has_prefix(error->message, "level.tmx:"));
            g_assert_true(g_ascii_isdigit(error->message[strlen("level.tmx:")]));
            continue;
        }
        opened++;
        assert_text(map, text->str);
        assert_reads_back(map, FH_CELLS_CSV + round % 5);
    }
    g_assert_cmpint(opened, >, rounds / 10);
}

static FhNode *pick_node(GRand *random, const FhMap *map)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    for (FhNode *node = map->root; node; node = fh_node_walk(map->root, node, TRUE))
        g_ptr_array_add(nodes, node);
    return nodes->pdata[below(random, nodes->len)];
}

static void edit(GRand *random, FhMap *map, FhNode *node)
{
    static const char *const words[] = {"a", "'\"<&>", "two\nlines", " é\t"};
    const char *word = words[below(random, G_N_ELEMENTS(words))];
    int choice = below(random, 5), reach = map->infinite ? 20 : 0;
    FhNode *group = fh_node_child(map->root, FH_TAG_GROUP);

    if (node->tag == FH_TAG_TILE_LAYER && choice < 3) {
        fh_cells_set(fh_node_as_layer(node)->cells, below(random, 3) + reach * (choice - 1),
                     below(random, 2), (guint32)below(random, 3) * 999);
    } else if (fh_tag_is_layer(node->tag) && choice == 3 && group && node->tag != FH_TAG_GROUP) {
        FhNode *parent = node->parent == group ? map->root : group;
        fh_node_unlink(node);
        fh_node_insert(parent, node, parent->first_child);
    } else if (node->tag == FH_TAG_PROPERTY || node->tag == FH_TAG_TEXT) {
        fh_node_set(node, FH_TEXT, choice ? word : NULL);
    } else if (node->tag == FH_TAG_OBJECT && choice == 0) {
        fh_node_free(node);
    } else if (node->tag == FH_TAG_OBJECT_LAYER || node->tag == FH_TAG_OBJECT) {
        fh_property_add(node, word, NULL, word);
    } else if (node->tag != FH_TAG_VERBATIM) {
        fh_node_set(node, choice % 2 ? "name" : "note", choice ? word : NULL);
    }
}

FH_TEST(an_edited_tree_reads_back_the_same)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < (g_test_thorough() ? 40000 : 400); round++) {
        g_autoptr(FhMap) map = map_from(round % 2 ? odd_map : chunked_map);
        for (int i = below(random, 20); i >= 0; i--)
            edit(random, map, pick_node(random, map));
        assert_reads_back(map, FH_CELLS_AS_READ);
        assert_reads_back(map, FH_CELLS_CSV + round % 5);
    }
}
