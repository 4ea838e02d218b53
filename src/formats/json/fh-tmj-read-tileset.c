/* Reads the parts of a JSON tileset that differ from TMX's: images, and the old forms of tiles and
 * Wang sets. */
#include "fh-tmj-reader.h"

#include <glib/gi18n-lib.h>

/* The way in which we write an embedded image, for which Tiled's JSON has no place. */
static gboolean read_data_uri(FhNode *image, const char *source)
{
    static const char start[] = "data:image/", middle[] = ";base64,";
    const char *data = g_str_has_prefix(source, start) ? strstr(source, middle) : NULL;

    if (!data)
        return FALSE;
    g_autofree char *format = g_strndup(source + strlen(start), data - source - strlen(start));

    fh_node_set(image, "format", format);
    fh_node_add(image, FH_TAG_DATA, "encoding", "base64", FH_TEXT, data + strlen(middle), NULL);
    return TRUE;
}

static const char *read_key(FhTmjReader *reader, FhJson json, const char *key, FhAttrType type)
{
    const char *value = fh_tmj_read_scalar(reader, fh_json_get(json, key), key, type);

    return value && *value ? value : NULL;
}

void fh_tmj_read_image(FhTmjReader *reader, FhNode *owner, FhJson json)
{
    const char *source = read_key(reader, json, "image", FH_ATTR_PATH);

    if (!source)
        return;
    FhNode *image = fh_tmj_adopt(owner, fh_node_new(FH_TAG_IMAGE));

    image->line = fh_json_line(fh_json_get(json, "image"));
    if (!read_data_uri(image, source))
        fh_node_set(image, "source", source);
    const char *key = read_key(reader, json, "transparentcolor", FH_ATTR_COLOR);

    fh_node_set(image, "trans", key && *key == '#' ? key + 1 : key);
    fh_node_set(image, "width", read_key(reader, json, "imagewidth", FH_ATTR_INT));
    fh_node_set(image, "height", read_key(reader, json, "imageheight", FH_ATTR_INT));
}

gboolean fh_tmj_has_keyed_tiles(FhJson tileset)
{
    FhJson tiles = fh_json_get(tileset, "tiles");

    return fh_json_kind(tiles) == FH_JSON_OBJECT ||
           (fh_json_is_empty(tiles) &&
            fh_json_kind(fh_json_get(tileset, "tileproperties")) == FH_JSON_OBJECT);
}

typedef struct {
    FhJson tile, properties, types;
} KeyedTile;

static int compare_ids(gconstpointer a, gconstpointer b, gpointer data)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static KeyedTile *keyed_tile(FhTmjReader *reader, GTree *tiles, FhJson key)
{
    g_autofree char *text = fh_json_string(key);
    gint64 id = 0;

    if (!g_ascii_string_to_signed(text, 10, 0, FH_GID_MASK, &id, NULL))
        fh_json_fail(key, &reader->error, FH_ERROR_BAD_INPUT,
                     _("“%s” is not a tile's id; correct it"), text);
    if (!g_tree_lookup(tiles, GINT_TO_POINTER(id)))
        g_tree_insert(tiles, GINT_TO_POINTER(id), g_new0(KeyedTile, 1));
    return g_tree_lookup(tiles, GINT_TO_POINTER(id));
}

static FhJson keyed_part(FhTmjReader *reader, FhJson tileset, const char *key)
{
    FhJson part = fh_json_get(tileset, key);

    if (fh_json_is_container(part) && fh_json_is_empty(part))
        return part;
    return fh_json_check(part, key, FH_JSON_OBJECT, &reader->error) ? part : (FhJson){0};
}

static void read_keyed_tiles(FhTmjReader *reader, FhNode *tileset, FhJson json)
{
    g_autoptr(GTree) tiles = g_tree_new_full(compare_ids, NULL, NULL, g_free);
    FhNode *sibling = fh_node_place_for(tileset, FH_TAG_TILE);

    FH_FOR_JSON (member, keyed_part(reader, json, "tiles"))
        keyed_tile(reader, tiles, member.key)->tile = member.value;
    FH_FOR_JSON (member, keyed_part(reader, json, "tileproperties"))
        keyed_tile(reader, tiles, member.key)->properties = member.value;
    FH_FOR_JSON (member, keyed_part(reader, json, "tilepropertytypes"))
        keyed_tile(reader, tiles, member.key)->types = member.value;
    for (GTreeNode *each = g_tree_node_first(tiles); each; each = g_tree_node_next(each)) {
        const KeyedTile *keyed = g_tree_node_value(each);
        FhNode *tile = keyed->tile.start ? fh_tmj_read_node(reader, FH_TAG_TILE, keyed->tile)
                                         : fh_node_new(FH_TAG_TILE);

        fh_node_set_number(tile, "id", GPOINTER_TO_INT(g_tree_node_key(each)));
        if (!fh_node_child(tile, FH_TAG_PROPERTIES))
            fh_tmj_read_properties(reader, tile, keyed->properties, keyed->types);
        fh_node_insert(tileset, tile, sibling);
    }
}

void fh_tmj_read_tiles(FhTmjReader *reader, FhNode *tileset, FhJson json)
{
    static const FhTmjPart tiles = {.key = "tiles", .form = FH_TMJ_CHILDREN, .tag = FH_TAG_TILE};

    if (fh_tmj_has_keyed_tiles(json))
        read_keyed_tiles(reader, tileset, json);
    else
        fh_tmj_read_children(reader, tileset, &tiles, fh_json_get(json, "tiles"));
}

gboolean fh_tmj_is_old_wang_set(FhJson set)
{
    return !fh_json_is_empty(fh_json_get(set, "edgecolors")) ||
           !fh_json_is_empty(fh_json_get(set, "cornercolors"));
}

static int count_colors(const FhNode *set)
{
    int count = 0;

    FH_FOR_CHILDREN_OF_KIND (color, set, FH_TAG_WANG_COLOR)
        count++;
    return count;
}

/* Even places are edges and odd places corners, each counted from its own first colour. */
static void renumber(FhNode *tile, const int first[2])
{
    g_auto(GStrv) places = g_strsplit(fh_node_string(tile, "wangid", ""), ",", 8);
    g_autoptr(GString) id = g_string_new(NULL);

    for (int i = 0; places[i]; i++) {
        gint64 color = g_ascii_strtoll(places[i], NULL, 10);

        g_string_append_printf(id, "%s%" G_GINT64_FORMAT, i ? "," : "",
                               color > 0 ? color + first[i % 2] : color);
    }
    fh_node_set(tile, "wangid", id->str);
    g_clear_pointer(&tile->spelling, g_bytes_unref);
}

/* The two lists become one, as they do in Tiled. */
void fh_tmj_read_old_wang_set(FhTmjReader *reader, FhNode *set, FhJson json)
{
    static const FhTmjPart lists[] = {
        {.key = "edgecolors", .form = FH_TMJ_CHILDREN, .tag = FH_TAG_WANG_COLOR},
        {.key = "cornercolors", .form = FH_TMJ_CHILDREN, .tag = FH_TAG_WANG_COLOR},
    };
    int first[2];

    for (int i = 0; i < 2; i++) {
        first[i] = count_colors(set);
        fh_tmj_read_children(reader, set, &lists[i], fh_json_get(json, lists[i].key));
    }
    FH_FOR_CHILDREN_OF_KIND (tile, set, FH_TAG_WANG_TILE)
        renumber(tile, first);
    fh_node_set(set, "type",
                first[0] == first[1]            ? "corner"
                : first[1] == count_colors(set) ? "edge"
                                                : "mixed");
}
