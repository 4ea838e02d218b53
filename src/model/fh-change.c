#include "fh-map-private.h"

void fh_map_watch(FhMap *map, FhWatcher watcher, gpointer data)
{
    FhWatch watch = {watcher, data};
    g_array_append_val(map->internal->watches, watch);
}

void fh_map_unwatch(FhMap *map, FhWatcher watcher, gpointer data)
{
    GArray *watches = map->internal->watches;
    for (guint i = 0; i < watches->len; i++) {
        const FhWatch *watch = &g_array_index(watches, FhWatch, i);
        if (watch->watcher == watcher && watch->data == data) {
            g_array_remove_index(watches, i);
            return;
        }
    }
}

static void tell(const FhMap *map, FhChange change, gboolean done)
{
    const GArray *watches = map->internal->watches;
    change.done = done;
    for (guint i = 0; i < watches->len; i++) {
        FhWatch watch = g_array_index(watches, FhWatch, i);
        watch.watcher(&change, watch.data);
    }
}

gboolean fh_node_is_linked(const FhNode *node)
{
    return fh_node_document(node) != NULL;
}

void fh_map_cells_changed(FhMap *map, FhLayer *layer, FhRect cells)
{
    if (fh_node_is_linked(&layer->node))
        tell(map, (FhChange){FH_CHANGE_CELLS, TRUE, &layer->node, cells}, TRUE);
}

/* What a change of `node`, whose parent is or is to be `parent`, means to the watchers. */
static FhChange classify(const FhMap *map, FhNode *node, FhNode *parent, gboolean placed)
{
    FhNode *tileset = fh_node_enclosing(parent, FH_TAG_TILESET);
    const FhDocument *document = fh_node_document(parent);
    if (tileset)
        return (FhChange){.kind = FH_CHANGE_TILESET, .subject = tileset};
    if (node == map->root || node->tag == FH_TAG_TILESET ||
        fh_node_child(&document->node, FH_TAG_TEMPLATE))
        return (FhChange){.kind = FH_CHANGE_MAP, .subject = map->root};
    if (placed && fh_tag_is_layer(node->tag))
        return (FhChange){.kind = FH_CHANGE_LAYERS, .subject = node};

    for (FhNode *owner = node; owner; owner = owner == node ? parent : owner->parent) {
        if (owner->tag == FH_TAG_OBJECT)
            return (FhChange){.kind = FH_CHANGE_OBJECT, .subject = owner};
        if (fh_tag_is_layer(owner->tag))
            return (FhChange){.kind = FH_CHANGE_LAYER, .subject = owner};
    }
    return (FhChange){.kind = FH_CHANGE_MAP_PROPERTIES, .subject = map->root};
}

/* Most changes in a tileset leave its tiles where they are, and must stay quick when they are
 * made to thousands of tiles in a row. */
static void derive_in_tileset(FhMap *map, FhTileset *tileset, FhNode *node, FhNode *parent)
{
    FhNode *tile = node->tag == FH_TAG_TILE ? node : fh_node_enclosing(parent, FH_TAG_TILE);
    gboolean moves_tiles = node->tag == FH_TAG_IMAGE || parent->tag == FH_TAG_IMAGE ||
                           node->tag == FH_TAG_TILE_OFFSET || (node == tile && !tileset->sheet);
    if (moves_tiles) {
        fh_tileset_derive(tileset, map);
        fh_map_derive_all_trees(map);
    } else if (tile) {
        fh_tileset_derive_tile(tileset, tile, tile->parent != NULL);
        if (tile->parent)
            fh_map_derive_tree(map, tile);
    }
}

static void derive_object(FhMap *map, FhObject *object, gboolean placed)
{
    int id = object->id;
    if (object->node.parent)
        fh_object_derive(object, map);
    if (placed || object->id != id)
        fh_map_forget_object_ids(map);
}

static void finish(FhMap *map, FhChange change, FhNode *node, FhNode *parent, gboolean placed)
{
    switch (change.kind) {
    case FH_CHANGE_OBJECT:
        derive_object(map, (FhObject *)change.subject, placed && node == change.subject);
        break;
    case FH_CHANGE_LAYER:
        fh_layer_derive((FhLayer *)change.subject, map);
        break;
    case FH_CHANGE_LAYERS:
        if (node->parent)
            fh_map_derive_tree(map, node);
        fh_map_forget_object_ids(map);
        break;
    case FH_CHANGE_TILESET:
        derive_in_tileset(map, (FhTileset *)change.subject, node, parent);
        break;
    case FH_CHANGE_MAP:
        if (node == map->root)
            fh_map_derive_root(map);
        else
            fh_map_derive_all(map);
        break;
    case FH_CHANGE_MAP_PROPERTIES:
        fh_map_derive_profile(map);
        break;
    default:
        break;
    }
    tell(map, change, TRUE);
}

static gboolean is_id_counter(const char *name)
{
    return g_str_equal(name, "nextobjectid") || g_str_equal(name, "nextlayerid");
}

static FhAttr skip_id_counters(FhAttr attr)
{
    while (attr.name && is_id_counter(attr.name))
        attr = fh_attr_next(attr);
    return attr;
}

/* Each new object moves a counter of the map, which nothing that is drawn or played depends on. */
static gboolean differ_only_in_id_counters(const char *first, const char *second)
{
    FhAttr a = skip_id_counters(fh_attr_at(first)), b = skip_id_counters(fh_attr_at(second));
    while (a.name && b.name && g_str_equal(a.name, b.name) && g_str_equal(a.value, b.value)) {
        a = skip_id_counters(fh_attr_next(a));
        b = skip_id_counters(fh_attr_next(b));
    }
    return !a.name && !b.name;
}

void fh_map_swap_attrs(FhMap *map, FhNode *node, char **attrs)
{
    gboolean matters = fh_node_is_linked(node) &&
                       !(node == map->root && differ_only_in_id_counters(node->attrs, *attrs));
    FhChange change = {0};
    if (matters) {
        change = classify(map, node, node->parent, FALSE);
        tell(map, change, FALSE);
    }
    char *old = node->attrs;
    node->attrs = *attrs;
    *attrs = old;
    if (matters)
        finish(map, change, node, node->parent, FALSE);
}

void fh_map_place_node(FhMap *map, FhNode *node, FhNode *parent, FhNode *sibling)
{
    FhNode *changed = parent ? parent : node->parent;
    gboolean matters = fh_node_is_linked(changed);
    FhChange change = {0};
    if (matters) {
        change = classify(map, node, changed, TRUE);
        tell(map, change, FALSE);
    }
    if (parent)
        fh_node_insert(parent, node, sibling);
    else
        fh_node_unlink(node);
    if (matters)
        finish(map, change, node, changed, TRUE);
}

void fh_map_relink(FhMap *map)
{
    FhChange change = {.kind = FH_CHANGE_MAP, .subject = map->root};
    tell(map, change, FALSE);
    fh_map_derive_all(map);
    tell(map, change, TRUE);
}

static gboolean is_unread(gpointer path, gpointer document, gpointer data)
{
    return document == NULL;
}

void fh_map_reload_images(FhMap *map)
{
    FhMapPrivate *internal = map->internal;
    G_GNUC_UNUSED g_autoptr(GHashTable) kept_until_relinked = internal->images;
    internal->images = g_hash_table_new_similar(internal->images);
    g_hash_table_foreach_remove(internal->documents, is_unread, NULL);
    fh_map_relink(map);
}
