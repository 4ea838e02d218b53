#include "fh-tile-edits.h"
#include "fh-wang-private.h"

#include <glib/gi18n.h>

static const char *const type_names[] = {"corner", "edge", "mixed"};

FhNode *fh_edit_add_wang_set(FhHistory *history, FhTileset *tileset, const char *name,
                             FhWangType type)
{
    fh_history_begin(history, _("Add a terrain set"));
    FhNode *set = fh_node_add(NULL, FH_TAG_WANG_SET, "name", name, "type", type_names[type], "tile",
                              "-1", NULL);
    fh_edit_insert(history, fh_edit_ensure_child(history, &tileset->node, FH_TAG_WANG_SETS), set,
                   NULL);
    fh_edit_add_wang_color(history, set, name);
    fh_history_commit(history);
    return set;
}

static void edit_old_id(FhHistory *history, FhNode *set, guint32 tile_id, FhWangId id)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < 4; i++) {
        if (id.at[old_corners[i]])
            g_string_append_printf(text, "%d", id.at[old_corners[i]] - 1);
        g_string_append(text, i < 3 ? "," : "");
    }
    FhNode *tile = fh_edit_ensure_tile_node(history, (FhTileset *)set->parent, tile_id);
    fh_edit_attr(history, tile, "terrain", text->len > 3 ? text->str : NULL);
    fh_edit_prune_tile(history, tile);
}

static void edit_new_id(FhHistory *history, FhNode *set, guint32 tile_id, FhWangId id)
{
    /* From the end, where a sheet that is marked in order adds its tiles. */
    FhNode *later = fh_node_place_for(set, FH_TAG_WANG_TILE), *node = NULL;
    for (FhNode *other = fh_node_last_child(set); other && !node; other = fh_node_previous(other)) {
        if (other->tag == FH_TAG_WANG_TILE && fh_node_gid(other, "tileid") == tile_id)
            node = other;
        else if (other->tag == FH_TAG_WANG_TILE && fh_node_gid(other, "tileid") > tile_id)
            later = other;
    }
    const guint8 *at = id.at;
    g_autofree char *text = g_strdup_printf("%d,%d,%d,%d,%d,%d,%d,%d", at[0], at[1], at[2], at[3],
                                            at[4], at[5], at[6], at[7]);
    if (node && fh_wang_id_is_blank(id))
        fh_edit_remove(history, node);
    else if (node)
        fh_edit_attr(history, node, "wangid", text);
    else if (!fh_wang_id_is_blank(id))
        fh_edit_insert(history, set,
                       fh_node_add(NULL, FH_TAG_WANG_TILE, "tileid", fh_number_text(tile_id).text,
                                   "wangid", text, NULL),
                       later);
}

void fh_edit_wang_id(FhHistory *history, FhNode *set, guint32 tile_id, FhWangId id)
{
    fh_history_begin(history, _("Mark terrain"));
    if (is_old(set))
        edit_old_id(history, set, tile_id, id);
    else
        edit_new_id(history, set, tile_id, id);
    fh_history_commit(history);
}

/* Takes a colour, or for 0 none, out of every tile, and clears the places that `type` lacks. */
static void rewrite_ids(FhHistory *history, const FhWangSet *set, FhWangType type, int removed)
{
    for (guint i = 0; i < set->tiles->len; i++) {
        FhWangTile tile = g_array_index(set->tiles, FhWangTile, i);
        for (int place = 0; place < FH_WANG_PLACES; place++) {
            guint8 *color = &tile.id.at[place];
            if (!fh_wang_type_uses(type, place) || *color == removed)
                *color = 0;
            else if (removed && *color > removed)
                (*color)--;
        }
        fh_edit_wang_id(history, set->node, tile.tile_id, tile.id);
    }
}

void fh_edit_remove_wang_set(FhHistory *history, FhNode *set)
{
    g_autoptr(FhWangSet) read = fh_wang_set_read(set);
    FhNode *list = set->parent;
    fh_history_begin(history, _("Remove a terrain set"));
    for (guint i = 0; is_old(set) && i < read->tiles->len; i++)
        edit_old_id(history, set, g_array_index(read->tiles, FhWangTile, i).tile_id,
                    (FhWangId){{0}});
    fh_edit_remove(history, set);
    if (list->tag == FH_TAG_WANG_SETS && !list->first_child)
        fh_edit_remove(history, list);
    fh_history_commit(history);
}

void fh_edit_wang_type(FhHistory *history, FhNode *set, FhWangType type)
{
    g_autoptr(FhWangSet) read = fh_wang_set_read(set);
    if (is_old(set) || read->type == type)
        return;
    fh_history_begin(history, _("Change a terrain set’s type"));
    fh_edit_attr(history, set, "type", type_names[type]);
    rewrite_ids(history, read, type, 0);
    fh_history_commit(history);
}

int fh_edit_add_wang_color(FhHistory *history, FhNode *set, const char *name)
{
    g_autoptr(FhWangSet) read = fh_wang_set_read(set);
    guint count = read->colors->len;
    if (count == FH_MAX_WANG_COLORS)
        return 0;
    FhNode *color = fh_node_add(NULL, color_tag(set), "name", name, "tile", "-1", NULL);
    if (!is_old(set)) {
        fh_node_set(color, "color", fh_color_text(usual_color(count)).text);
        fh_node_set(color, "probability", "1");
    }
    fh_history_begin(history, _("Add a terrain"));
    fh_edit_insert(history, set, color,
                   count ? g_array_index(read->colors, FhWangColor, count - 1).node->next
                         : fh_node_place_for(set, color->tag));
    fh_history_commit(history);
    return (int)count + 1;
}

void fh_edit_remove_wang_color(FhHistory *history, FhNode *set, int color)
{
    g_autoptr(FhWangSet) read = fh_wang_set_read(set);
    g_return_if_fail(color >= 1 && (guint)color <= read->colors->len);
    fh_history_begin(history, _("Remove a terrain"));
    rewrite_ids(history, read, FH_WANG_MIXED, color);
    fh_edit_remove(history, g_array_index(read->colors, FhWangColor, color - 1).node);
    fh_history_commit(history);
}
