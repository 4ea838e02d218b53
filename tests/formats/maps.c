#include "maps.h"

#include "fh-change.h"
#include "fh-tmx.h"

#include <glib/gstdio.h>
#include <string.h>

const char odd_map[] =
    "\xef\xbb\xbf<?xml version='1.0' encoding='utf-8' standalone=\"no\" ?>\n"
    "<!-- before -->\n"
    "<!DOCTYPE map SYSTEM \"map>.dtd\" [ <!-- it's ] > --> <!ATTLIST map extra CDATA '>'> ]>\n"
    "<?game mode=\"<hard>\"?>\n"
    "<map  orientation = 'orthogonal' xmlns:g=\"urn:game\" width=\"3\" height='2'\n"
    "\ttilewidth=\"8\" tileheight=\"8\" g:note=\"a &#x26; b > c\" >\n"
    "\t<properties>\n"
    "\t\t<property name=\"text\">one <![CDATA[<two>]]>&#10;<!-- aside -->three</property>\n"
    "\t\t<property name='empty' value=''></property >\n"
    "\t</properties>stray\n"
    "\n"
    "\t<g:story>Once <b>upon</b> a time<br/>, the end.</g:story>\n"
    "\t<layer name=\"csv\" width=\"3\" height=\"2\">\n"
    "\t\t<data encoding=\"csv\">&#13;\n 1, 2, 3,<!-- 7 -->\n <![CDATA[4, 5]]>, 6\n</data>\n"
    "\t</layer>\n"
    "\t<layer name=\"elements\"><data><tile gid='1'/><tile/><tile gid=\"3\" lit=\"1\"></tile>"
    "<tile/><tile/><tile gid=\"6\"/></data></layer>\n"
    "\t<group><layer width=\"3\" height=\"2\"><data encoding=\"base64\" compression=\"zlib\">\n"
    "\t\teJxjZGBgYAJiZiBmAWJWIGYDYgAA+AAW\n\t</data></layer></group>\n"
    "\t<objectgroup>\n"
    "\t\t<object id=\"1\" x=\"123456.789\" y=\"1e1\" name=\"caf&#233; caf\xc3\xa9\" />\n"
    "\t\t<object id=\"2\"><text wrap=\"1\">  </text></object>\n"
    "\t</objectgroup>\n"
    "</map  >\n"
    "<!-- after -->  ";

FhMap *try_map(const char *text, gssize size, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, size < 0 ? strlen(text) : (gsize)size);
    FhDocument *document = fh_tmx_read("level.tmx", bytes, NULL, NULL, error);
    return document ? fh_map_new(document, NULL, NULL, error) : NULL;
}

FhMap *map_from(const char *text)
{
    g_autoptr(GError) error = NULL;
    FhMap *map = try_map(text, -1, &error);
    g_assert_no_error(error);
    return map;
}

GBytes *bytes_of(const FhMap *map, FhCellFormat format)
{
    FhWriteOptions options = {.cell_format = format};
    FhWriteJob job = {map,      map->document, map->document->base,
                      &options, NULL,          fh_sink_new_memory()};
    g_autoptr(GError) error = NULL;
    fh_tmx_write(&job, &error);
    g_assert_no_error(error);
    return fh_sink_free_to_bytes(job.sink);
}

char *text_of(const FhMap *map)
{
    g_autoptr(GBytes) bytes = bytes_of(map, FH_CELLS_AS_READ);
    return g_strdup(g_bytes_get_data(bytes, NULL));
}

void assert_text(const FhMap *map, const char *expected)
{
    g_autofree char *text = text_of(map);
    g_assert_cmpstr(text, ==, expected);
}

void assert_changed(const FhMap *map, const char *original, const char *from, const char *to)
{
    g_autoptr(GString) expected = g_string_new(original);
    g_assert_cmpuint(g_string_replace(expected, from, to, 0), ==, 1);
    assert_text(map, expected->str);
}

FhNode *first_node(const FhMap *map, FhTag tag)
{
    FhNode *node = map->root;
    while (node && node->tag != tag)
        node = fh_node_walk(map->root, node, TRUE);
    g_assert_nonnull(node);
    return node;
}

FhCells *first_cells(const FhMap *map)
{
    return fh_node_as_layer(first_node(map, FH_TAG_TILE_LAYER))->cells;
}

void set_attr(FhMap *map, FhNode *node, const char *name, const char *value)
{
    g_autofree char *attrs = fh_node_attrs_with(node, name, value);
    fh_map_swap_attrs(map, node, &attrs);
    fh_node_document(node)->stamp = fh_document_new_stamp();
}

void overwrite(const char *name, const char *text)
{
    g_autofree char *path = fh_test_path(name);
    g_unlink(path);
    g_free(fh_test_write(name, text));
}

void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = fh_test_read(path);
    g_assert_cmpstr(text, ==, expected);
}

guint count_beside(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    guint count = 0;
    while (g_dir_read_name(entries))
        count++;
    return count;
}
