#include "fh-wang-private.h"

#include <glib/gi18n.h>

gboolean fh_wang_type_uses(FhWangType type, int place)
{
    return type == FH_WANG_MIXED || (place % 2 == 1) == (type == FH_WANG_CORNER);
}

GPtrArray *fh_tileset_wang_sets(const FhTileset *tileset)
{
    GPtrArray *sets = g_ptr_array_new();
    FhNode *old = fh_node_child(&tileset->node, FH_TAG_TERRAIN_TYPES);
    if (old)
        g_ptr_array_add(sets, old);
    FH_FOR_CHILDREN_OF_KIND (set, fh_node_child(&tileset->node, FH_TAG_WANG_SETS), FH_TAG_WANG_SET)
        g_ptr_array_add(sets, set);
    return sets;
}

/* Before Tiled 1.5, edges and corners had colours of their own, counted apart. */
static gboolean is_split_color(const FhNode *node, int place)
{
    return node->tag == FH_TAG_FOREIGN &&
           g_str_equal(fh_node_name(node), place % 2 ? "wangcornercolor" : "wangedgecolor");
}

static gboolean is_color(const FhNode *node)
{
    return node->tag == color_tag(node->parent) || is_split_color(node, 0) ||
           is_split_color(node, 1);
}

static guint64 split_color(const FhWangSet *set, int place, guint64 number)
{
    guint64 seen = 0;
    for (guint i = 0; i < set->colors->len; i++)
        if (is_split_color(g_array_index(set->colors, FhWangColor, i).node, place) &&
            ++seen == number)
            return i + 1;
    return seen ? 0 : number;
}

static FhWangId read_id(const FhWangSet *set, const char *text)
{
    FhWangId id = {{0}};
    gboolean old = is_old(set->node), packed = !old && !strchr(text, ',');
    guint64 digits = packed ? g_ascii_strtoull(text, NULL, 0) : 0;
    g_auto(GStrv) parts = g_strsplit(text, ",", FH_WANG_PLACES);
    guint count = packed ? FH_WANG_PLACES : MIN(g_strv_length(parts), old ? 4 : FH_WANG_PLACES);
    for (guint i = 0; i < count; i++) {
        guint64 color = packed ? split_color(set, (int)i, digits >> 4 * i & 0xf)
                               : g_ascii_strtoull(parts[i], NULL, 10);
        if (old)
            color = *g_strstrip(parts[i]) ? color + 1 : 0;
        id.at[old ? old_corners[i] : (int)i] = color <= set->colors->len ? (guint8)color : 0;
    }
    return id;
}

static int compare_tiles(gconstpointer first, gconstpointer second)
{
    guint32 a = ((const FhWangTile *)first)->tile_id, b = ((const FhWangTile *)second)->tile_id;
    return (a > b) - (a < b);
}

static void read_tiles(FhWangSet *set)
{
    gboolean old = is_old(set->node);
    FH_FOR_CHILDREN_OF_KIND (node, old ? &set->tileset->node : set->node,
                             old ? FH_TAG_TILE : FH_TAG_WANG_TILE) {
        FhWangTile tile = {fh_node_gid(node, old ? "id" : "tileid"),
                           read_id(set, fh_node_string(node, old ? "terrain" : "wangid", ""))};
        if (!fh_wang_id_is_blank(tile.id))
            g_array_append_val(set->tiles, tile);
    }
    g_array_sort(set->tiles, compare_tiles);
}

/* Sets from before Tiled 1.5 do not say, but use only the places of their type. */
static FhWangType read_type(const FhWangSet *set)
{
    const char *name = fh_node_get(set->node, "type");
    if (name)
        return g_str_equal(name, "corner") ? FH_WANG_CORNER
               : g_str_equal(name, "edge") ? FH_WANG_EDGE
                                           : FH_WANG_MIXED;
    gboolean used[2] = {FALSE, is_old(set->node)};
    for (guint i = 0; i < set->tiles->len; i++)
        for (int place = 0; place < FH_WANG_PLACES; place++)
            used[place % 2] |= g_array_index(set->tiles, FhWangTile, i).id.at[place] != 0;
    return used[0] == used[1] ? FH_WANG_MIXED : used[0] ? FH_WANG_EDGE : FH_WANG_CORNER;
}

static void choose_icon(const FhWangSet *set, FhWangColor *color, guint number)
{
    int most = 0;
    for (guint i = 0; i < set->tiles->len; i++) {
        const FhWangTile *tile = &g_array_index(set->tiles, FhWangTile, i);
        int count = 0;
        for (int place = 0; place < FH_WANG_PLACES; place++)
            count += tile->id.at[place] == number;
        if (count > most)
            color->icon_tile = (int)tile->tile_id;
        most = MAX(most, count);
    }
}

FhWangSet *fh_wang_set_read(FhNode *node)
{
    FhWangSet *set = g_new0(FhWangSet, 1);
    set->node = node;
    set->tileset = (FhTileset *)fh_node_enclosing(node, FH_TAG_TILESET);
    set->name = fh_node_string(node, "name", _("Terrains"));
    set->colors = g_array_new(FALSE, FALSE, sizeof(FhWangColor));
    set->tiles = g_array_new(FALSE, FALSE, sizeof(FhWangTile));
    FH_FOR_CHILDREN (child, node) {
        if (!is_color(child) || set->colors->len == FH_MAX_WANG_COLORS)
            continue;
        FhWangColor color = {child, fh_node_string(child, "name", ""),
                             fh_node_color(child, "color", usual_color(set->colors->len)),
                             fh_node_int(child, "tile", -1),
                             fh_node_number(child, "probability", 1)};
        g_array_append_val(set->colors, color);
    }
    read_tiles(set);
    set->type = read_type(set);
    for (guint i = 0; i < set->colors->len; i++)
        if (g_array_index(set->colors, FhWangColor, i).icon_tile < 0)
            choose_icon(set, &g_array_index(set->colors, FhWangColor, i), i + 1);
    return set;
}

void fh_wang_set_free(FhWangSet *set)
{
    if (!set)
        return;
    g_array_unref(set->colors);
    g_array_unref(set->tiles);
    g_free(set);
}

gboolean fh_wang_id_is_blank(FhWangId id)
{
    return memcmp(&id, &(FhWangId){{0}}, sizeof id) == 0;
}

FhWangId fh_wang_set_id(const FhWangSet *set, guint32 tile_id)
{
    guint index = 0;
    if (!g_array_binary_search(set->tiles, &(FhWangTile){.tile_id = tile_id}, compare_tiles,
                               &index))
        return (FhWangId){{0}};
    return g_array_index(set->tiles, FhWangTile, index).id;
}
