/* A clip as a map of its own, for other programs. */
#include "fh-clip-private.h"
#include "fh-object-edits.h"

/* The node's attribute that names a file, if it has one. */
static FhAttr path_of(const FhNode *node)
{
    FH_FOR_ATTRS (attr, node)
        if (fh_node_attr_is_path(node, attr.name))
            return attr;
    return (FhAttr){NULL, ""};
}

static void set_path(FhNode *node, const char *path)
{
    g_autofree char *name = g_strdup(path_of(node).name);
    fh_node_set(node, name, path);
}

static void embed(FhNode *image, GBytes *picture)
{
    gsize size;
    const guchar *data = g_bytes_get_data(picture, &size);
    g_autofree char *text = g_base64_encode(data, size);
    fh_node_set(image, "source", NULL);
    fh_node_set(image, "format", "png");
    fh_node_add(image, FH_TAG_DATA, "encoding", "base64", FH_TEXT, text, NULL);
}

static void free_from_folder(FhNode *top, const FhClip *clip)
{
    for (FhNode *node = top; node; node = fh_node_walk(top, node, TRUE)) {
        const char *reference = path_of(node).value;
        GBytes *picture = g_hash_table_lookup(clip->attachments, reference);
        g_autofree char *from_root = fh_document_reference(clip->document, reference, "/");
        if (picture && node->tag == FH_TAG_IMAGE) {
            embed(node, picture);
        } else if (!g_str_equal(from_root, reference)) {
            g_autofree char *path = g_strconcat("/", from_root, NULL);
            set_path(node, path);
        }
    }
}

static void set_size(FhNode *node, const FhStamp *stamp)
{
    fh_node_set_number(node, "width", stamp ? stamp->width : 1);
    fh_node_set_number(node, "height", stamp ? stamp->height : 1);
}

static void add_cells(FhNode *root, const FhClip *clip, const FhStampLayer *cells)
{
    FhNode *node = fh_node_add(root, FH_TAG_TILE_LAYER, "name", cells->name, NULL);
    fh_node_set_number(node, "x", clip->corner.x);
    fh_node_set_number(node, "y", clip->corner.y);
    set_size(node, clip->stamp);
    fh_node_add(node, FH_TAG_DATA, "encoding", "base64", "compression", "zlib", NULL);
    FhLayer *layer = fh_node_as_layer(node);
    fh_cells_free(layer->cells);
    layer->cells = fh_cells_copy(cells->cells);
}

FhDocument *fh_clip_to_document(const FhClip *clip)
{
    FhDocument *document = fh_document_new(NULL, FH_SYNTAX_XML);
    FhNode *root = fh_node_copy(clip->grid);
    fh_node_insert(&document->node, root, NULL);
    fh_node_set(root, "infinite", "0");
    set_size(root, clip->stamp);
    FH_FOR_CHILDREN (tileset, &clip->document->node) {
        FhNode *later = root->first_child;
        while (later && fh_node_gid(later, "firstgid") < fh_node_gid(tileset, "firstgid"))
            later = later->next;
        fh_node_insert(root, fh_node_copy(tileset), later);
    }
    for (guint i = 0; clip->stamp && i < clip->stamp->layers->len; i++)
        add_cells(root, clip, &g_array_index(clip->stamp->layers, FhStampLayer, i));
    if (clip->objects) {
        FhNode *layer = fh_node_add(root, FH_TAG_OBJECT_LAYER, NULL);
        FH_FOR_CHILDREN (object, clip->objects)
            fh_node_insert(layer, fh_node_copy(object), NULL);
    }
    free_from_folder(root, clip);
    return document;
}

/* Pasting respells relative paths for the map, and would leave absolute ones as they are. */
static void make_paths_relative(FhNode *top)
{
    for (FhNode *node = top; node; node = fh_node_walk(top, node, TRUE)) {
        if (*path_of(node).value != '/')
            continue;
        g_autofree char *path = g_strdup(path_of(node).value + 1);
        set_path(node, path);
    }
}

static FhClip *clip_of_cells(const FhMap *map, const GPtrArray *layers)
{
    const FhNode *first = layers->pdata[0];
    FhCell corner = {fh_node_int(first, "x", 0), fh_node_int(first, "y", 0)};
    if (ABS((gint64)corner.x) > FH_MAX_MAP_SIDE || ABS((gint64)corner.y) > FH_MAX_MAP_SIDE)
        corner = (FhCell){0, 0};
    g_autoptr(FhRegion) all = fh_region_of_rect(fh_map_cell_bounds(map));
    g_autoptr(FhStamp) stamp = fh_stamp_capture(map, layers, all);
    if (!stamp)
        return NULL;
    stamp->from_odd_line = (map->stagger_x ? corner.x : corner.y) % 2 != 0;
    return fh_clip_of_stamp(map, stamp, corner);
}

FhClip *fh_clip_from_document(FhDocument *document, const FhLoader *loader, GError **error)
{
    make_paths_relative(&document->node);
    g_autoptr(FhMap) map = fh_map_new(document, loader, NULL, error);
    if (!map)
        return NULL;
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    FH_FOR_LAYERS (layer, map->root) {
        if (layer->cells)
            g_ptr_array_add(layers, layer);
        FH_FOR_CHILDREN_OF_KIND (object, &layer->node, FH_TAG_OBJECT)
            g_ptr_array_add(objects, object);
    }
    FhClip *clip = layers->len ? clip_of_cells(map, layers) : NULL;
    if (!clip && objects->len)
        clip = fh_clip_of_objects(map, objects);
    if (clip)
        clip->origin = NULL;
    return clip;
}
