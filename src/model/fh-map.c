#include "fh-map-private.h"

#include <glib/gi18n.h>

FhDocument *fh_map_document_new(FhOrientation orientation, int width, int height, int tile_width,
                                int tile_height)
{
    g_auto(GStrv) names = g_strsplit(fh_tag_attr(FH_TAG_MAP, "orientation")->choices, " ", -1);
    FhDocument *document = fh_document_new(NULL, FH_SYNTAX_XML);
    FhNode *root = fh_node_add(&document->node, FH_TAG_MAP, "version", "1.10", "orientation",
                               names[orientation], "renderorder", "right-down", "infinite", "0",
                               "nextlayerid", "1", "nextobjectid", "1", NULL);
    fh_node_set_number(root, "width", width);
    fh_node_set_number(root, "height", height);
    fh_node_set_number(root, "tilewidth", tile_width);
    fh_node_set_number(root, "tileheight", tile_height);
    if (orientation == FH_HEXAGONAL)
        fh_node_set_number(root, "hexsidelength", fh_floor_div(tile_height, 2));
    if (orientation == FH_HEXAGONAL || orientation == FH_STAGGERED) {
        fh_node_set(root, "staggeraxis", "y");
        fh_node_set(root, "staggerindex", "odd");
    }
    return document;
}

static FhMap *allocate(FhDocument *document, GHashTable *attachments)
{
    FhMap *map = g_new0(FhMap, 1);
    map->document = document;
    map->root = fh_document_root(document);
    map->attachments =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    GHashTableIter entries;
    gpointer name, bytes;
    if (attachments) {
        for (g_hash_table_iter_init(&entries, attachments);
             g_hash_table_iter_next(&entries, &name, &bytes);)
            g_hash_table_insert(map->attachments, g_strdup(name), g_bytes_ref(bytes));
    }

    FhMapPrivate *internal = map->internal = g_new0(FhMapPrivate, 1);
    internal->documents =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)fh_document_free);
    internal->images =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)fh_image_unref);
    internal->replaced_documents = g_ptr_array_new_with_free_func((GDestroyNotify)fh_document_free);
    internal->known_sheets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    internal->watches = g_array_new(FALSE, FALSE, sizeof(FhWatch));
    g_mutex_init(&internal->index_lock);
    return map;
}

static void find_highest_ids(FhMap *map)
{
    FhMapPrivate *internal = map->internal;
    FH_FOR_LAYERS (layer, map->root) {
        internal->highest_layer_id = MAX(internal->highest_layer_id, layer->id);
        FH_FOR_OBJECTS (object, &layer->node)
            internal->highest_object_id = MAX(internal->highest_object_id, object->id);
    }
}

FhMap *fh_map_new(FhDocument *document, const FhLoader *loader, GHashTable *attachments,
                  GError **error)
{
    g_autoptr(FhMap) map = allocate(document, attachments);
    if (!map->root || map->root->tag != FH_TAG_MAP) {
        fh_node_fail(map->root ? map->root : &document->node, error, FH_ERROR_BAD_INPUT,
                     _("this is not a map: it starts with <%s>, where a map has <map>"),
                     map->root ? fh_node_name(map->root) : "");
        return NULL;
    }
    if (!fh_document_validate(document, error))
        return NULL;

    map->internal->loader = loader;
    map->internal->opening = TRUE;
    fh_map_derive_all(map);
    map->internal->opening = FALSE;
    if (!map->internal->error)
        fh_map_recognise_sheets(map);
    if (map->internal->error) {
        g_propagate_error(error, g_steal_pointer(&map->internal->error));
        return NULL;
    }
    find_highest_ids(map);
    return g_steal_pointer(&map);
}

FhMap *fh_map_copy(const FhMap *map)
{
    FhMap *copy = allocate(fh_document_copy(map->document), map->attachments);
    const FhMapPrivate *from = map->internal;
    FhMapPrivate *to = copy->internal;
    GHashTableIter entries;
    gpointer key, value;
    for (g_hash_table_iter_init(&entries, from->documents);
         g_hash_table_iter_next(&entries, &key, &value);)
        g_hash_table_insert(to->documents, g_strdup(key), value ? fh_document_copy(value) : NULL);
    for (g_hash_table_iter_init(&entries, from->images);
         g_hash_table_iter_next(&entries, &key, &value);)
        g_hash_table_insert(to->images, g_strdup(key), fh_image_ref(value));
    for (g_hash_table_iter_init(&entries, from->known_sheets);
         g_hash_table_iter_next(&entries, &key, NULL);)
        g_hash_table_add(to->known_sheets, g_strdup(key));
    to->highest_layer_id = from->highest_layer_id;
    to->highest_object_id = from->highest_object_id;

    fh_map_derive_all(copy);
    to->loader = from->loader;
    to->profile_fault = g_strdup(from->profile_fault);
    return copy;
}

void fh_map_free(FhMap *map)
{
    if (!map)
        return;
    FhMapPrivate *internal = map->internal;
    fh_map_forget_object_ids(map);
    g_mutex_clear(&internal->index_lock);
    g_hash_table_unref(internal->documents);
    g_hash_table_unref(internal->images);
    g_hash_table_unref(internal->known_sheets);
    g_ptr_array_unref(internal->replaced_documents);
    g_array_unref(internal->watches);
    g_clear_error(&internal->error);
    g_free(internal->profile_fault);
    g_free(internal->by_first_gid);
    g_free(internal);
    g_hash_table_unref(map->attachments);
    fh_document_free(map->document);
    g_free(map->tilesets);
    g_free(map);
}

const FhTilesetUse *fh_map_tileset_of(const FhMap *map, guint32 gid)
{
    const FhTilesetUse **sorted = map->internal->by_first_gid;
    guint low = 0, high = map->tileset_count;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (sorted[middle]->first_gid <= (gid & FH_GID_MASK))
            low = middle + 1;
        else
            high = middle;
    }
    return low && (gid & FH_GID_MASK) ? sorted[low - 1] : NULL;
}

const FhTile *fh_map_tile(const FhMap *map, guint32 gid)
{
    const FhTilesetUse *use = fh_map_tileset_of(map, gid);
    return use ? fh_tileset_tile(use->tileset, (gid & FH_GID_MASK) - use->first_gid) : NULL;
}

guint32 fh_map_gid(const FhMap *map, const FhTile *tile)
{
    for (guint i = 0; i < map->tileset_count; i++) {
        guint32 gid = map->tilesets[i].first_gid + tile->id;
        if (map->tilesets[i].tileset == tile->tileset && fh_map_tile(map, gid) == tile)
            return gid;
    }
    return 0;
}

guint32 fh_map_gid_room(const FhMap *map, const FhTilesetUse *use)
{
    for (guint i = 0; i + 1 < map->tileset_count; i++) {
        if (map->internal->by_first_gid[i] == use)
            return map->internal->by_first_gid[i + 1]->first_gid - use->first_gid;
    }
    return 0;
}

void fh_map_forget_object_ids(FhMap *map)
{
    g_clear_pointer(&map->internal->objects_by_id, g_hash_table_unref);
}

FhObject *fh_map_find_object(const FhMap *map, int id)
{
    FhMapPrivate *internal = map->internal;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&internal->index_lock);
    if (!internal->objects_by_id) {
        internal->objects_by_id = g_hash_table_new(NULL, NULL);
        FH_FOR_LAYERS (layer, map->root) {
            FH_FOR_OBJECTS (object, &layer->node) {
                gpointer key = GINT_TO_POINTER(object->id);
                if (key && !g_hash_table_contains(internal->objects_by_id, key))
                    g_hash_table_insert(internal->objects_by_id, key, object);
            }
        }
    }
    return g_hash_table_lookup(internal->objects_by_id, GINT_TO_POINTER(id));
}

int fh_map_next_id(const FhMap *map, FhTag tag)
{
    gboolean object = tag == FH_TAG_OBJECT;
    int highest = object ? map->internal->highest_object_id : map->internal->highest_layer_id;
    int declared = fh_node_int(map->root, object ? "nextobjectid" : "nextlayerid", 0);
    return declared > highest ? declared : highest + (highest < G_MAXINT);
}

FhRect fh_map_cell_bounds(const FhMap *map)
{
    if (!map->infinite)
        return (FhRect){0, 0, map->width, map->height};
    FhRect bounds = {0};
    FH_FOR_LAYERS (layer, map->root) {
        if (layer->cells)
            bounds = fh_rect_union(bounds, fh_cells_bounds(layer->cells));
    }
    return bounds;
}
