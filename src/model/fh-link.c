/* Reads the files that a map names, and derives the typed fields of all its trees. */
#include "fh-map-private.h"

#include <glib/gi18n.h>
#include <string.h>

static void derive_tilesets_in(FhMap *map, FhDocument *document)
{
    FhNode *root = fh_document_root(document);
    if (root->tag == FH_TAG_TILESET)
        fh_tileset_derive((FhTileset *)root, map);
    FH_FOR_CHILDREN_OF_KIND (node, root, FH_TAG_TILESET)
        fh_tileset_derive((FhTileset *)node, map);
}

static void add_document(FhMap *map, const char *path, FhDocument *document)
{
    /* It is listed before it is derived, so files that name each other are read once. */
    g_hash_table_insert(map->internal->documents, g_strdup(path), document);
    if (document) {
        derive_tilesets_in(map, document);
        fh_map_derive_tree(map, &document->node);
    }
}

static FhDocument *read_document(const FhMap *map, const char *path, GError **error)
{
    if (!map->internal->loader) {
        fh_fail(error, FH_ERROR_NOT_FOUND, path, 0, _("the file was not found"));
        return NULL;
    }
    g_autoptr(FhDocument) document = map->internal->loader->read_document(path, error);
    if (!document)
        return NULL;
    const FhNode *root = fh_document_root(document);
    if (!root || root->tag == FH_TAG_MAP || root->tag == FH_TAG_FOREIGN) {
        fh_fail(error, FH_ERROR_BAD_INPUT, path, root ? root->line : 1,
                _("this is not a tileset, a template or a profile"));
        return NULL;
    }
    return fh_document_validate(document, error) ? g_steal_pointer(&document) : NULL;
}

FhDocument *fh_map_load_document(FhMap *map, const char *path, GError **error)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    FhDocument *document = g_hash_table_lookup(map->internal->documents, absolute);
    if (!document) {
        document = read_document(map, absolute, error);
        add_document(map, absolute, document);
    }
    return document;
}

void fh_map_adopt_document(FhMap *map, FhDocument *document)
{
    g_autofree char *absolute = g_canonicalize_filename(document->path, NULL);
    gpointer old_path = NULL, replaced = NULL;
    /* The history may still hold edits of the document that was at this path. */
    if (g_hash_table_steal_extended(map->internal->documents, absolute, &old_path, &replaced)) {
        g_free(old_path);
        g_ptr_array_add(map->internal->replaced_documents, replaced);
    }
    document->stamp = fh_document_new_stamp();
    add_document(map, absolute, document);
    if (replaced)
        fh_map_relink(map);
}

FhNode *fh_map_follow(FhMap *map, const FhNode *node, const char *attr, FhTag expected)
{
    FhMapPrivate *internal = map->internal;
    g_autofree char *path = fh_document_resolve(fh_node_document(node), fh_node_get(node, attr));
    g_autoptr(GError) error = NULL;
    gpointer document = NULL;
    if (!g_hash_table_lookup_extended(internal->documents, path, NULL, &document))
        document = fh_map_load_document(map, path, &error);

    FhNode *root = document ? fh_document_root(document) : NULL;
    if (root && root->tag != expected) {
        fh_node_fail(node, &error, FH_ERROR_BAD_INPUT,
                     _("“%s” holds a <%s>, where a <%s> is needed"), fh_node_get(node, attr),
                     fh_node_name(root), fh_tag_name(expected));
        root = NULL;
    }
    if (error && !internal->error && !g_error_matches(error, FH_ERROR, FH_ERROR_NOT_FOUND))
        internal->error = g_steal_pointer(&error);
    return root;
}

void fh_map_derive_tree(FhMap *map, FhNode *top)
{
    for (FhNode *node = top; node; node = fh_node_walk(top, node, node->tag != FH_TAG_OBJECT)) {
        if (node->tag == FH_TAG_OBJECT)
            fh_object_derive((FhObject *)node, map);
        else if (fh_tag_is_layer(node->tag))
            fh_layer_derive((FhLayer *)node, map);
    }
}

/* Of two tilesets with one first gid the later counts, as in Tiled; the sort is stable. */
static int compare_first_gids(gconstpointer first, gconstpointer second)
{
    guint32 a = (*(const FhTilesetUse *const *)first)->first_gid;
    guint32 b = (*(const FhTilesetUse *const *)second)->first_gid;
    return (a > b) - (a < b);
}

static void list_tilesets(FhMap *map)
{
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(FhTilesetUse));
    FH_FOR_CHILDREN_OF_KIND (node, map->root, FH_TAG_TILESET) {
        FhTilesetUse use = {fh_node_gid(node, "firstgid"), node, fh_tileset_behind(map, node)};
        g_array_append_val(uses, use);
    }
    g_free(map->tilesets);
    map->tileset_count = uses->len;
    map->tilesets = (FhTilesetUse *)(gpointer)g_array_free(uses, FALSE);

    GPtrArray *sorted = g_ptr_array_new();
    for (guint i = 0; i < map->tileset_count; i++)
        g_ptr_array_add(sorted, &map->tilesets[i]);
    g_ptr_array_sort(sorted, compare_first_gids);
    g_free(map->internal->by_first_gid);
    map->internal->by_first_gid = (const FhTilesetUse **)g_ptr_array_free(sorted, FALSE);
}

/* Tiled subtracted the parallax origin until 1.11, and has added it since. */
static double parallax_origin_sign(const FhNode *root)
{
    const char *version = fh_node_get(root, "tiledversion");
    return version && strverscmp(version, "1.11") < 0 ? -1 : 1;
}

void fh_map_derive_root(FhMap *map)
{
    const FhNode *root = map->root;
    int orientation = fh_node_choice(root, FH_TAG_MAP, "orientation");
    int tile_width = fh_node_int(root, "tilewidth", 1);
    int tile_height = fh_node_int(root, "tileheight", 1);
    map->orientation = (FhOrientation)MAX(orientation, 0);
    map->render_order = (FhRenderOrder)fh_node_choice(root, FH_TAG_MAP, "renderorder");
    map->width = fh_node_int(root, "width", 0);
    map->height = fh_node_int(root, "height", 0);
    map->tile_width = CLAMP(tile_width, 1, FH_MAX_TILE_SIDE);
    map->tile_height = CLAMP(tile_height, 1, FH_MAX_TILE_SIDE);
    map->infinite = fh_node_bool(root, "infinite", FALSE);
    map->stagger_x = fh_node_choice(root, FH_TAG_MAP, "staggeraxis") == 1;
    map->stagger_even = fh_node_choice(root, FH_TAG_MAP, "staggerindex") == 1;
    map->hex_side = fh_node_int(root, "hexsidelength", 0);
    map->skew_x = fh_node_int(root, "skewx", 0);
    map->skew_y = fh_node_int(root, "skewy", 0);
    double sign = parallax_origin_sign(root);
    map->parallax_origin = (FhPoint){sign * fh_node_number(root, "parallaxoriginx", 0),
                                     sign * fh_node_number(root, "parallaxoriginy", 0)};
    map->background = fh_node_color(root, "backgroundcolor", 0);
}

void fh_map_derive_profile(FhMap *map)
{
    const char *reference = fh_property_value(fh_property_find(map->root, "foothold.profile"));
    FhDocument *document = NULL;
    g_autoptr(GError) error = NULL;
    if (reference && *reference) {
        g_autofree char *path = fh_document_resolve(map->document, reference);
        document = fh_map_load_document(map, path, &error);
    }
    g_clear_pointer(&map->internal->profile_fault, g_free);
    if (error && !g_error_matches(error, FH_ERROR, FH_ERROR_NOT_FOUND))
        map->internal->profile_fault = g_strdup(error->message);
    gboolean is_profile = document && fh_document_root(document)->tag == FH_TAG_PROPERTIES;
    map->internal->profile = is_profile ? document : NULL;
}

FhDocument *fh_map_profile(const FhMap *map)
{
    return map->internal->profile;
}

const char *fh_map_profile_fault(const FhMap *map)
{
    return map->internal->profile_fault;
}

void fh_map_derive_all_trees(FhMap *map)
{
    /* Templates come first: the objects in tilesets and in the map copy their fields. */
    static const FhTag order[] = {FH_TAG_TEMPLATE, FH_TAG_TILESET};
    g_autoptr(GList) documents = g_hash_table_get_values(map->internal->documents);
    for (gsize i = 0; i < G_N_ELEMENTS(order); i++) {
        for (const GList *link = documents; link; link = link->next) {
            if (link->data && fh_document_root(link->data)->tag == order[i])
                fh_map_derive_tree(map, link->data);
        }
    }
    fh_map_derive_tree(map, map->root);
}

void fh_map_derive_all(FhMap *map)
{
    fh_map_derive_root(map);
    g_autoptr(GList) documents = g_hash_table_get_values(map->internal->documents);
    for (const GList *link = documents; link; link = link->next) {
        if (link->data)
            derive_tilesets_in(map, link->data);
    }
    derive_tilesets_in(map, map->document);
    list_tilesets(map);
    fh_map_derive_profile(map);
    fh_map_derive_all_trees(map);
    fh_map_forget_object_ids(map);
}

static void list_once(GPtrArray *list, GHashTable *seen, const FhNode *node)
{
    FhDocument *document = fh_node_document(node);
    if (document && g_hash_table_add(seen, document))
        g_ptr_array_add(list, document);
}

GPtrArray *fh_map_documents(const FhMap *map)
{
    GPtrArray *list = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    list_once(list, seen, map->root);
    for (guint i = 0; i < map->tileset_count; i++)
        list_once(list, seen, &map->tilesets[i].tileset->node);
    FH_FOR_LAYERS (layer, map->root) {
        FH_FOR_OBJECTS (object, &layer->node) {
            const FhObject *base = object->template_object;
            list_once(list, seen, (const FhNode *)base);
            if (base && base->tile)
                list_once(list, seen, &base->tile->tileset->node);
        }
    }
    list_once(list, seen, (const FhNode *)map->internal->profile);
    return list;
}
