#include "fh-history.h"
#include "json-maps.h"

static const char by_hand[] = "\xef\xbb\xbf{\r\n"
                              "\t'width': 3, 'height': 2, 'tilewidth': 8, 'tileheight': 8.0,\r\n"
                              "\t'orientation': 'orthogonal', 'mine': [1e3, {'a': null}],\r\n"
                              "\t'tilesets': [{'firstgid': 1, 'source': '..\\/sets\\/a.tsj'}],\r\n"
                              "\t'layers': [\r\n"
                              "\t\t{'type': 'tilelayer', 'name': 'Caf\\u00e9', 'width': 3, "
                              "'height': 2, 'data': [ 1, 2,3,\r\n 4 ,5, 6 ]},\r\n"
                              "\t\t{\r\n"
                              "\t\t\t'name': 'Things',\r\n"
                              "\t\t\t'objects': [\r\n"
                              "\t\t\t\t{'id': 1, 'x': 1.50, 'y': 2, 'ai': 'shy', 'polygon': [{'x': "
                              "0.0, 'y': 0}, {'y': 1.0, 'x': 4}]},\r\n"
                              "\t\t\t\t{'id': 2, 'x': 0, 'y': 0, 'properties': [{'value': 1.0, "
                              "'name': 'p', 'type': 'float', 'doc': 1}]}\r\n"
                              "\t\t\t],\r\n"
                              "\t\t\t'offsetx': 4,\r\n"
                              "\t\t\t'type': 'objectgroup'\r\n"
                              "\t\t}\r\n"
                              "\t]\r\n"
                              "}\r\n\r\n";

static const char endless[] =
    MAP_START "'infinite':true,'editorsettings':{'chunksize':{'width':4,'height':4}},'layers':[{'"
              "type':'tilelayer','chunks':["
              "{'x':-3,'y':0,'width':2,'height':1,'data':[1, "
              "2],'seed':4},{'x':4,'y':4,'width':1,'height':1,'data':[3]}],"
              "'height':16,'startx':-16,'starty':0,'width':32}]}";

static const char old[] =
    MAP_START "'version':1,'layers':[{'type':'objectgroup','objects':[{'id':1,'properties':{'a':'1'"
              "},'propertytypes':{'a':'int'}}]},"
              "{'type':'tilelayer','width':2,'height':2,'encoding':'base64','data':'"
              "AQAAAAAAAAAAAAAAAgAAAA=='}],"
              "'tilesets':[{'firstgid':1,'name':'t','tilewidth':8,'tileheight':8,'tiles':{'0':{'"
              "image':'a.png'}},"
              "'tileproperties':{'0':{'k':'v'},'1':{'k':'w'}},'tilepropertytypes':{'0':{'k':'"
              "string'},'1':{'k':'string'}},"
              "'wangsets':[{'cornercolors':[{'name':'c'}],'edgecolors':[],'name':'w','wangtiles':[{"
              "'tileid':0,'wangid':[0,1,0,0,0,0,0,0]}]}]}]}";

typedef struct {
    const char *text;
    FhMap *map;
    FhHistory *history;
} Editing;

static Editing begin(const char *text)
{
    Editing editing = {.text = text, .map = open_json(text)};

    editing.history = fh_history_new(editing.map);
    fh_history_begin(editing.history, "Edit");
    return editing;
}

static void end(Editing *editing)
{
    fh_history_cancel(editing->history);
    fh_history_free(editing->history);
    fh_map_free(editing->map);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Editing, end)

static FhNode *nth(const Editing *editing, FhTag tag, int index)
{
    FhNode *root = editing->map->root;

    for (FhNode *node = root; node; node = fh_node_walk(root, node, TRUE)) {
        if (node->tag == tag && index-- == 0)
            return node;
    }
    return NULL;
}

static void assert_saves(const Editing *editing, const char *text)
{
    g_autofree char *written = written_as(editing->map, "tmj"), *wanted = with_double_quotes(text);

    g_assert_cmpstr(written, ==, wanted);
}

/* The edits so far change only this much, and taking them back gives the original bytes. */
static void assert_changes(const Editing *editing, const char *from, const char *to)
{
    g_autoptr(GString) wanted = g_string_new(editing->text);

    g_assert_cmpuint(g_string_replace(wanted, from, to, 0), ==, 1);
    assert_saves(editing, wanted->str);
    fh_history_rewind(editing->history);
    assert_saves(editing, editing->text);
}

FH_TEST(an_edit_changes_only_its_own_value)
{
    g_auto(Editing) e = begin(by_hand);

    fh_edit_cell(e.history, (FhLayer *)nth(&e, FH_TAG_TILE_LAYER, 0), 0, 1, FH_FLIP_H | 7);
    assert_changes(&e, " 4 ,5", " 2147483655 ,5");
    fh_edit_number(e.history, nth(&e, FH_TAG_OBJECT, 0), "y", 0.125);
    assert_changes(&e, "'y': 2,", "'y': 0.125,");
    fh_edit_attr(e.history, nth(&e, FH_TAG_POLYGON, 0), "points", "0.0,0 5,1.0");
    assert_changes(&e, "'x': 4}", "'x': 5}");
    fh_edit_property_value(e.history, nth(&e, FH_TAG_PROPERTY, 0), "2.5");
    assert_changes(&e, "'value': 1.0", "'value': 2.5");
    fh_edit_attr(e.history, nth(&e, FH_TAG_OBJECT_LAYER, 0), "name", "\"A\"\n");
    assert_changes(&e, "'Things'", "'\\'A\\'\\n'");
}

FH_TEST(keys_and_items_come_and_go_in_the_layout_around_them)
{
    g_auto(Editing) e = begin(by_hand);
    FhNode *layer = nth(&e, FH_TAG_OBJECT_LAYER, 0), *first = nth(&e, FH_TAG_OBJECT, 0);
    FhNode *added = fh_node_new(FH_TAG_OBJECT);

    fh_edit_attr(e.history, layer, "opacity", "0.5");
    assert_changes(&e, "'offsetx': 4,", "'offsetx': 4,\r\n\t\t\t'opacity': 0.5,");
    fh_edit_attr(e.history, layer, "offsetx", NULL);
    assert_changes(&e, "\t\t\t'offsetx': 4,\r\n", "");
    fh_edit_remove(e.history, first);
    assert_changes(&e,
                   "{'id': 1, 'x': 1.50, 'y': 2, 'ai': 'shy', 'polygon': [{'x': 0.0, 'y': 0}, "
                   "{'y': 1.0, 'x': 4}]},\r\n\t\t\t\t",
                   "");
    fh_node_set(added, "template", "a.tj");
    fh_edit_insert(e.history, layer, added, NULL);
    assert_changes(&e, "'doc': 1}]}",
                   "'doc': 1}]},\r\n\t\t\t\t{\r\n\t\t\t\t\t'template': 'a.tj',\r\n\t\t\t\t\t'x': "
                   "0,\r\n\t\t\t\t\t'y': 0\r\n\t\t\t\t}");
}

FH_TEST(an_item_given_as_its_value_alone_is_written_whole_when_it_changes)
{
    g_auto(Editing) e = begin(MAP_START "'layers':[],'properties':[{'name':'l','type':'list',"
                                        "'value':[{'type':'orc','hp':1},{'hp':2}]}]}");

    fh_edit_attr(e.history, nth(&e, FH_TAG_PROPERTY, 2), "value", "7");
    assert_changes(&e, "{'type':'orc','hp':1}", "{'type':'class','value':{'hp':7,'type':'orc'}}");
}

FH_TEST(of_a_key_that_is_there_twice_only_the_last_changes)
{
    g_auto(Editing) e = begin(MAP_START "'layers':[],'properties':[{'name':'a','value':'old'}],"
                                        "'properties':[{'name':'b','value':'x','value':'y'}]}");

    fh_edit_attr(e.history, nth(&e, FH_TAG_PROPERTY, 0), "value", "z");
    assert_changes(&e, "'y'", "'z'");
}

FH_TEST(chunks_keep_their_places)
{
    g_auto(Editing) e = begin(endless);
    FhLayer *layer = (FhLayer *)nth(&e, FH_TAG_TILE_LAYER, 0);

    fh_edit_cell(e.history, layer, -2, 0, 9);
    assert_changes(&e, "[1, 2]", "[1, 9]");
    fh_edit_cell(e.history, layer, 1, 0, 9);
    assert_changes(
        &e, "'seed':4},",
        "'seed':4},{'data':[0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0],'height':4,'width':4,'x':0,'y':0},");
    fh_edit_cell(e.history, layer, 4, 4, 0);
    assert_changes(&e,
                   ",{'x':4,'y':4,'width':1,'height':1,'data':[3]}],'height':16,'startx':-16,'"
                   "starty':0,'width':32",
                   "],'height':16,'startx':-16,'starty':0,'width':16");
}

FH_TEST(old_files_stay_in_their_old_form)
{
    g_auto(Editing) e = begin(old);

    fh_edit_property(e.history, nth(&e, FH_TAG_OBJECT, 0), "b", "bool", "true");
    assert_changes(&e, "{'a':'1'},'propertytypes':{'a':'int'}",
                   "{'a':'1','b':true},'propertytypes':{'a':'int','b':'bool'}");
    fh_edit_property(e.history, nth(&e, FH_TAG_TILE, 1), "k", NULL, "z");
    assert_changes(&e, "'k':'w'", "'k':'z'");
    fh_edit_cell(e.history, (FhLayer *)nth(&e, FH_TAG_TILE_LAYER, 0), 0, 0, 0);
    assert_changes(&e, "'AQAA", "'AAAA");
}

FH_TEST(saving_elsewhere_changes_only_the_paths)
{
    g_auto(Editing) e = begin(by_hand);
    g_autofree char *path = fh_test_write("deep/map.tmj", "");
    g_autoptr(GString) wanted = g_string_new(by_hand);

    g_assert_true(fh_map_save(e.map, path, NULL, NULL));
    g_autofree char *saved = fh_test_read(path);

    g_string_replace(wanted, "..\\/sets\\/", "../../sets/", 1);
    g_assert_cmpstr(saved, ==, g_strdelimit(wanted->str, "'", '"'));
}

FH_TEST(an_edited_tileset_file_changes_only_its_own_value)
{
    g_autofree char *text =
        with_double_quotes("{ 'tileheight':8, 'mine':1.0,\n 'name':'a',\n 'tilewidth':8}");
    g_autofree char *path = fh_test_write("a.tsj", text);
    g_auto(Editing) e =
        begin(MAP_START "'layers':[],'tilesets':[{'firstgid':1,'source':'a.tsj'}]}");

    fh_edit_attr(e.history, &e.map->tilesets[0].tileset->node, "name", "b");
    g_assert_true(fh_map_save(e.map, e.map->document->path, NULL, NULL));
    g_autofree char *saved = fh_test_read(path);

    g_assert_cmpstr(g_strdelimit(saved, "\"", '\''), ==,
                    "{ 'tileheight':8, 'mine':1.0,\n 'name':'b',\n 'tilewidth':8}");
}

static void edit_at_random(const Editing *e, GRand *random)
{
    static const FhTag tags[] = {FH_TAG_OBJECT, FH_TAG_OBJECT_LAYER, FH_TAG_TILE_LAYER,
                                 FH_TAG_TILE,   FH_TAG_WANG_SET,     FH_TAG_PROPERTY};
    FhNode *node = nth(e, tags[g_rand_int_range(random, 0, G_N_ELEMENTS(tags))],
                       g_rand_int_range(random, 0, 2));
    FhNumberText word = fh_number_text(g_rand_int_range(random, 2, 6));
    int choice = g_rand_int_range(random, 0, 8), reach = e->map->infinite ? 9 : 0;

    if (!node)
        return;
    if (choice == 0)
        fh_edit_remove(e->history, node);
    else if (node->tag == FH_TAG_PROPERTY)
        fh_edit_attr(e->history, node, "propertytype", word.text);
    else if (choice == 1 && node->tag != FH_TAG_TILE)
        fh_edit_insert(e->history, node->parent, fh_node_copy(node), node);
    else if (choice == 2 && node->next && node->next->tag == node->tag && node->tag != FH_TAG_TILE)
        fh_edit_insert(e->history, node->parent, node->next, node);
    else if (choice == 3)
        fh_edit_property(e->history, node, "z", "int", word.text);
    else if (node->tag != FH_TAG_TILE_LAYER)
        fh_edit_attr(e->history, node, node->tag == FH_TAG_TILE ? "type" : "name",
                     choice > 5 ? word.text : NULL);
    else if (choice == 4)
        fh_edit_attr(e->history, fh_node_child(node, FH_TAG_DATA), "encoding",
                     g_rand_boolean(random) ? "csv" : "base64");
    else
        fh_edit_cell(e->history, (FhLayer *)node, g_rand_int_range(random, -reach, 2 + reach),
                     g_rand_int_range(random, -reach, 2 + reach), choice - 5);
}

/* The map as a conversion writes it, whatever its own spelling. */
static char *meaning_of(const FhMap *map)
{
    FhDocument *document = fh_document_new(NULL, FH_SYNTAX_XML);
    FhNode *root = fh_node_copy(map->root);

    fh_node_insert(&document->node, root, NULL);
    g_autoptr(FhMap) plain = fh_map_new(document, NULL, NULL, NULL);

    return written_as(plain, "tmj");
}

FH_TEST(random_edits_are_read_back_and_undone)
{
    const char *texts[] = {by_hand, endless, old};
    g_autoptr(GRand) random = g_rand_new_with_seed(11);

    for (int round = 0; round < 240; round++) {
        g_auto(Editing) e = begin(texts[round % G_N_ELEMENTS(texts)]);

        for (int i = 0; i < 16; i++)
            edit_at_random(&e, random);
        g_autofree char *saved = written_as(e.map, "tmj");
        g_autoptr(FhMap) again = open_json(saved);
        g_autofree char *before = meaning_of(e.map), *after = meaning_of(again);

        g_assert_cmpstr(after, ==, before);
        fh_history_rewind(e.history);
        assert_saves(&e, e.text);
    }
}
