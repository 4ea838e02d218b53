#include "fh-tmj.h"
#include "json-maps.h"

#define LAYER(rest) MAP_START "'layers':[\n{'type':'tilelayer','width':2,'height':2," rest "}]}"
#define TILESET(rest)                                                                              \
    MAP_START                                                                                      \
    "'layers':[],'tilesets':[{'firstgid':1,'name':'t','tilewidth':8,'tileheight':8," rest "}]}"

/* Ignores the TMX's indentation. */
static void assert_becomes(const char *json, const char *tmx)
{
    g_autoptr(FhMap) map = open_json(json);
    g_autofree char *written = written_as(map, "tmx"), *wanted = with_double_quotes(tmx);
    g_autoptr(GRegex) between = g_regex_new(">\n *<", 0, 0, NULL);
    g_autofree char *joined = g_regex_replace_literal(between, written, -1, 0, "><", 0, NULL);

    if (!strstr(joined, wanted))
        g_error("“%s” is not in “%s”", wanted, joined);
}

FH_TEST(classes_lists_and_enums)
{
    assert_becomes(
        MAP_START
        "'layers':[],'properties':["
        "{'name':'c','type':'class','propertytype':'Foe','value':{'f':2.0,'n':3,'in':{'b':true}}},"
        "{'name':'l','type':'list','value':[{'type':'int','propertytype':'Way','value':2},"
        "{'type':'list','value':[{'type':'string','value':'a\\nb'}]}]}]}",
        "<property name='c' type='class' propertytype='Foe'><properties>"
        "<property name='f' type='float' value='2.0'/><property name='n' type='int' value='3'/>"
        "<property name='in' type='class'><properties><property name='b' type='bool' value='true'/>"
        "</properties></property></properties></property>"
        "<property name='l' type='list'><item type='int' propertytype='Way' value='2'/>"
        "<item type='list'><item>a\nb</item></item></property>");
}

FH_TEST(defaults_are_left_out_unless_they_override_a_template)
{
    assert_becomes(
        MAP_START
        "'layers':[{'type':'objectgroup','x':0,'opacity':1,'visible':true,'objects':["
        "{'id':1.0,'name':'','x':123456.789,'y':0,'rotation':0,'visible':true,'point':false},"
        "{'id':2,'template':'a.tj','rotation':0,'visible':true}]}]}",
        "<objectgroup><object id='1' x='123456.789' y='0'/>"
        "<object id='2' template='a.tj' rotation='0' visible='1'/>");
}

FH_TEST(tiles_and_properties_of_before_1_2)
{
    assert_becomes(
        TILESET("'terrains':[{'name':'Sand','tile':-1}],'tiles':{'10':{'terrain':[0,-1,0,0]},'2':{'"
                "type':'a'}},"
                "'tileproperties':{'10':{'hp':'5'},'3':{'s':'x'}},'tilepropertytypes':{'10':{'hp':'"
                "int'}}"),
        "<terraintypes><terrain name='Sand' tile='-1'/></terraintypes><tile id='2' type='a'/>"
        "<tile id='3'><properties><property name='s' value='x'/></properties></tile>"
        "<tile id='10' terrain='0,,0,0'><properties><property name='hp' type='int' value='5'/>");
}

FH_TEST(wang_sets_of_before_1_5)
{
    assert_becomes(
        TILESET("'wangsets':[{'name':'w','cornercolors':[{'name':'c'}],'edgecolors':[{'name':'e'}],"
                "'wangtiles':[{'tileid':0,'wangid':[1,1,0,0,1,0,0,1]}]}]"),
        "<wangset name='w' type='mixed'><wangcolor name='e'/><wangcolor name='c'/>"
        "<wangtile tileid='0' wangid='1,2,0,0,1,0,0,2'/>");
}

FH_TEST(cells_as_scripts_and_tiled_spell_them)
{
    static const char *const spellings[] = {
        LAYER("'data':[1,0,\r\n4294967295,2]"),
        "\xef\xbb\xbf" LAYER("'data':[1.0,0,-1,2],'encoding':'csv','compression':''"),
        LAYER("'data':[1e0,0,4294967295,2]"),
        LAYER("'encoding':'base64','data':'AQAAAAAAAAD\\/\\/\\/\\/\\/AgAAAA=='"),
    };

    for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autoptr(FhMap) map = open_json(spellings[i]);
        g_autofree char *written = written_as(map, "tmj"),
                        *wanted = with_double_quotes(spellings[i]);
        guint32 gids[4];

        for (int y = 0; y < 2; y++)
            fh_cells_read_row(fh_layer_next(map->root, NULL)->cells, 0, y, 2, gids + 2 * y);
        g_assert_cmpmem(gids, sizeof gids, ((guint32[]){1, 0, G_MAXUINT32, 2}), sizeof gids);
        g_assert_cmpstr(written, ==, wanted);
    }
}

FH_TEST(damaged_maps_are_refused_with_their_line)
{
    static const char *const cases[][2] = {
        {"{'name':'package'}", "1: this JSON is not a Tiled map"},
        {"{'type':'world'}", "1: this is a Tiled world"},
        {MAP_START "'tilesets':[]}", "1: “layers” is missing"},
        {MAP_START "'layers':[],\n'layers':[]}", "2: “layers” is here twice"},
        {MAP_START "'layers':[\n{'type':'sprites'}]}", "2: a layer's “type” should be"},
        {MAP_START "'layers':[],'tilesets':[\n7]}", "2: this “tileset” should be an object"},
        {MAP_START "'layers':[],'properties':[\n{'value':1}]}", "2: a property has no “name”"},
        {LAYER("'name':'a'"), "2: “data” is missing"},
        {LAYER("'data':'AAAA'"), "2: “data” has a string here"},
        {LAYER("'data':[1,2,3]"), "2: "},
        {LAYER("'data':[1.0,2,\n'3',4]"), "3: "},
        {LAYER("'data':[1,2,\n3,4,5]"), "3: "},
        {LAYER("'data':[1,2,\n'3',4]"), "3: "},
        {LAYER("'data':[1,2,3,4294967296]"), "2: "},
        {LAYER("'data':[1,2,3,4.5]"), "2: "},
        {LAYER("'data':'','encoding':'base64','compression':'rar'"), "2: "},
        {LAYER("'data':[1,2,3,4],\n'opacity':[1]"), "3: “opacity” should be a single value"},
        {LAYER("'data':[1,2,3,4],'opacity':'half'"), "2: “opacity” of <layer>"},
        {LAYER("'chunks':[\n{'x':9999999,'y':0,'width':1,'height':1,'data':[1]}]"),
         "3: “x” is 9999999"},
        {LAYER("'width':1000000,'height':1000000,'data':[]"), "2: "},
        {TILESET("'tiles':{\n'x':{}}"), "2: “x” is not a tile's id"},
        {TILESET("'wangsets':[{'wangtiles':[{'wangid':\n[1]}]}]"),
         "2: “wangid” should be a list of 8"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused("map.tmj", cases[i][0], cases[i][1]);
}

FH_TEST(a_hundred_nested_groups_open_and_save)
{
    g_autoptr(GString) text = g_string_new(MAP_START "'layers':[");

    for (int i = 0; i < 100; i++)
        g_string_append(text, "{'type':'group','layers':[");
    for (int i = 0; i <= 100; i++)
        g_string_append(text, "]}");
    g_autoptr(FhMap) map = open_json(text->str);
    g_autofree char *written = written_as(map, "tmj"), *wanted = with_double_quotes(text->str);

    g_assert_cmpstr(written, ==, wanted);
}

FH_TEST(what_the_other_syntax_cannot_hold_is_named)
{
    g_autoptr(FhMap) tmx = try_open("map.tmx",
                                    "<map orientation='orthogonal' width='1' height='1' "
                                    "tilewidth='8' tileheight='8' mood='grim'>\n"
                                    "<!-- a -->\n<!-- b -->\n<script><line/></script>\n"
                                    "<imagelayer><image format='png'><data encoding='base64'>\n "
                                    "AAAA\n</data></image></imagelayer></map>",
                                    0, NULL);
    g_auto(GStrv) losses = fh_tmj_losses(tmx->document);
    const char *wanted[] = {
        ":1: JSON has no place for the attribute “mood”", ": JSON has no place for comments",
        ":4: JSON has no place for the element <script>", ":5: an embedded image"};

    g_assert_cmpuint(g_strv_length(losses), ==, G_N_ELEMENTS(wanted));
    for (gsize i = 0; i < G_N_ELEMENTS(wanted); i++)
        g_assert_cmpstr(strstr(losses[i], wanted[i]) ? wanted[i] : losses[i], ==, wanted[i]);
    g_autofree char *converted = written_as(tmx, "tmj");

    assert_becomes(converted, "<image format='png'><data encoding='base64'>AAAA</data></image>");
    g_autoptr(FhMap) json = open_json(LAYER("'data':[0,0,0,0],\n'mood':{}"));
    g_auto(GStrv) extras = fh_tmj_extras(json->document);

    g_assert_cmpuint(g_strv_length(extras), ==, 1);
    g_assert_nonnull(strstr(extras[0], ":3: only JSON has a place for the unknown key “mood”"));
}

FH_TEST(old_tmx_terrains_and_wang_sets_reach_json)
{
    g_autoptr(FhMap) tmx = try_open(
        "map.tmx",
        "<map version='1.0' orientation='orthogonal' width='1' height='1' tilewidth='8' "
        "tileheight='8'>"
        "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'><tile id='0' terrain=',0,0,'/>"
        "<wangsets><wangset name='w' tile='-1'><wangcornercolor name='c' color='#ff0000' tile='-1' "
        "probability='1'/>"
        "<wangtile tileid='0' wangid='0x10000010'/></wangset></wangsets></tileset></map>",
        0, NULL);
    g_autofree char *converted = written_as(tmx, "tmj");

    assert_becomes(converted, "<map version='1.10'");
    assert_becomes(
        converted,
        "<tile id='0' terrain=',0,0,'/><wangsets><wangset name='w' type='corner' tile='-1'>"
        "<wangcolor name='c' color='#ff0000' tile='-1' probability='1'/>"
        "<wangtile tileid='0' wangid='0,1,0,0,0,0,0,1'/>");
}
