/* Everyday edits, composed of the history's three. */
#include "fh-history.h"

#include <string.h>

void fh_edit_cell(FhHistory *history, FhLayer *layer, int x, int y, guint32 gid)
{
    fh_edit_row(history, layer, x, y, 1, &gid);
}

void fh_edit_attr_or_default(FhHistory *history, FhNode *node, const char *name, const char *value)
{
    const FhAttrSpec *spec = fh_tag_attr(node->tag, name);
    /* On a template's instance, an absent attribute means the template's value. */
    gboolean inherits = node->tag == FH_TAG_OBJECT && fh_node_get(node, "template");
    if (g_strcmp0(fh_node_get(node, name), value) == 0)
        return;
    gboolean is_default = spec && !inherits && g_strcmp0(spec->fallback, value) == 0;
    fh_edit_attr(history, node, name, is_default ? NULL : value);
}

void fh_edit_number(FhHistory *history, FhNode *node, const char *name, double value)
{
    const char *text = fh_node_get(node, name);
    double current = 0;
    if (!text || !fh_number_parse(text, &current) || current != value)
        fh_edit_attr(history, node, name, fh_number_text(value).text);
}

FhNode *fh_edit_ensure_child(FhHistory *history, FhNode *parent, FhTag tag)
{
    FhNode *child = fh_node_child(parent, tag);
    if (!child) {
        child = fh_node_new(tag);
        fh_edit_insert(history, parent, child, fh_node_place_for(parent, tag));
    }
    return child;
}

void fh_edit_property_value(FhHistory *history, FhNode *property, const char *value)
{
    if (value && strcmp(fh_property_value(property), value) == 0)
        return;
    g_autofree char *kept = g_strdup(value);
    gboolean as_text = kept && strcmp(fh_property_value_attr(kept), FH_TEXT) == 0;
    fh_edit_attr(history, property, "value", as_text ? NULL : kept);
    fh_edit_attr(history, property, FH_TEXT, as_text ? kept : NULL);
}

/* A profile's root is itself the list. */
static FhNode *property_list(FhHistory *history, FhNode *owner)
{
    return owner->tag == FH_TAG_PROPERTIES
               ? owner
               : fh_edit_ensure_child(history, owner, FH_TAG_PROPERTIES);
}

FhNode *fh_edit_property(FhHistory *history, FhNode *owner, const char *name, const char *type,
                         const char *value)
{
    FhNode *list = property_list(history, owner);
    FhNode *property = fh_property_find(list->parent, name);
    type = type ? type : "string";
    if (!property) {
        FhNode *later = fh_node_child(list, FH_TAG_PROPERTY);
        while (later && strcmp(fh_node_string(later, "name", ""), name) < 0)
            later = fh_node_next_alike(later);
        property = fh_property_new(name, type, value);
        fh_edit_insert(history, list, property, later);
        return property;
    }

    if (strcmp(fh_property_type(property), type) != 0) {
        fh_edit_attr_or_default(history, property, "type", type);
        fh_edit_attr(history, property, "propertytype", NULL);
        while (property->first_child)
            fh_edit_remove(history, property->first_child);
    }
    fh_edit_property_value(history, property, value);
    return property;
}

void fh_edit_remove_property(FhHistory *history, FhNode *owner, const char *name)
{
    for (FhNode *property; (property = fh_property_find(owner, name));) {
        FhNode *list = property->parent;
        fh_edit_remove(history, property);
        if (!list->first_child && list->parent->tag != FH_TAG_DOCUMENT)
            fh_edit_remove(history, list);
    }
}

FhNode *fh_edit_ensure_tile_node(FhHistory *history, FhTileset *tileset, guint32 id)
{
    const FhTile *tile = fh_tileset_tile(tileset, id);
    if (tile && tile->node)
        return tile->node;

    FhNode *later = fh_node_place_for(&tileset->node, FH_TAG_TILE);
    FhNode *other = later ? fh_node_previous(later) : fh_node_last_child(&tileset->node);
    for (; other; other = fh_node_previous(other)) {
        if (other->tag != FH_TAG_TILE)
            continue;
        if (fh_node_gid(other, "id") == id)
            return other;
        if (fh_node_gid(other, "id") < id)
            break;
        later = other;
    }
    FhNode *node = fh_node_add(NULL, FH_TAG_TILE, "id", fh_number_text(id).text, NULL);
    fh_edit_insert(history, &tileset->node, node, later);
    return node;
}

static void follow_references(FhNode *top, GHashTable *new_ids)
{
    for (FhNode *node = top; node; node = fh_node_walk(top, node, TRUE)) {
        if ((node->tag != FH_TAG_PROPERTY && node->tag != FH_TAG_ITEM) ||
            strcmp(fh_property_type(node), "object") != 0)
            continue;
        gpointer old_id = GINT_TO_POINTER(fh_node_int(node, "value", 0));
        const FhNode *target = old_id ? g_hash_table_lookup(new_ids, old_id) : NULL;
        if (target)
            fh_node_set(node, "value", fh_node_get(target, "id"));
    }
}

void fh_edit_assign_ids(FhHistory *history, FhNode *node)
{
    FhMap *map = fh_history_map(history);
    const double first_object = fh_map_next_id(map, FH_TAG_OBJECT);
    const double first_layer = fh_map_next_id(map, FH_TAG_GROUP);
    double next_object = first_object, next_layer = first_layer;
    g_autoptr(GHashTable) by_old_id = g_hash_table_new(NULL, NULL);

    for (FhNode *part = node; part; part = fh_node_walk(node, part, TRUE)) {
        if (part->tag == FH_TAG_OBJECT) {
            g_hash_table_insert(by_old_id, GINT_TO_POINTER(fh_node_int(part, "id", 0)), part);
            fh_node_set_number(part, "id", next_object++);
        } else if (fh_tag_is_layer(part->tag)) {
            fh_node_set_number(part, "id", next_layer++);
        }
    }
    follow_references(node, by_old_id);
    if (next_object > first_object)
        fh_edit_number(history, map->root, "nextobjectid", next_object);
    if (next_layer > first_layer)
        fh_edit_number(history, map->root, "nextlayerid", next_layer);
}
