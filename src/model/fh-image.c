#include "fh-map-private.h"

FhImage *fh_image_new(void)
{
    return g_atomic_rc_box_new0(FhImage);
}

FhImage *fh_image_ref(FhImage *image)
{
    return g_atomic_rc_box_acquire(image);
}

static void clear_image(gpointer data)
{
    FhImage *image = data;
    if (image->pixels)
        image->free_pixels(image->pixels);
    g_clear_pointer(&image->bytes, g_bytes_unref);
    g_free(image->path);
}

void fh_image_unref(FhImage *image)
{
    g_atomic_rc_box_release_full(image, clear_image);
}

/* Fills in where the picture comes from, and returns a name for that; NULL if there is none. */
static char *locate(FhImage *image, const FhMap *map, const FhNode *node)
{
    const char *source = fh_node_string(node, "source", "");
    const char *embedded = fh_node_get(fh_node_child(node, FH_TAG_DATA), FH_TEXT);
    GBytes *attached = g_hash_table_lookup(map->attachments, source);
    if (attached && fh_node_document(node) == map->document) {
        image->bytes = g_bytes_ref(attached);
        return g_strconcat("attached:", source, NULL);
    }
    if (*source) {
        image->path = fh_document_resolve(fh_node_document(node), source);
        return g_strdup(image->path);
    }
    if (!embedded)
        return NULL;
    gsize size = 0;
    guchar *data = g_base64_decode(embedded, &size);
    image->bytes = g_bytes_new_take(data, size);
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, image->bytes);
}

static int declared_side(const FhNode *node, const char *name)
{
    int side = fh_node_int(node, name, 0);
    return CLAMP(side, 0, FH_MAX_IMAGE_SIDE);
}

FhImage *fh_map_image(FhMap *map, const FhNode *image_node)
{
    if (!image_node)
        return NULL;
    g_autoptr(FhImage) image = fh_image_new();
    g_autofree char *origin = locate(image, map, image_node);
    if (!origin)
        return NULL;

    /* Tiled has no colour keys for the tiles of a collection. */
    const char *color_key =
        image_node->parent->tag == FH_TAG_TILE ? "" : fh_node_string(image_node, "trans", "");
    g_autofree char *key = g_strconcat(color_key, " ", origin, NULL);
    FhImage *known = g_hash_table_lookup(map->internal->images, key);
    if (known)
        return known;

    const FhLoader *loader = map->internal->loader;
    image->has_color_key = fh_color_parse(color_key, &image->color_key);
    if (!loader || !loader->measure_image(image)) {
        image->missing = TRUE;
        image->width = declared_side(image_node, "width");
        image->height = declared_side(image_node, "height");
    }
    g_hash_table_insert(map->internal->images, g_steal_pointer(&key), image);
    return g_steal_pointer(&image);
}

gboolean fh_map_measure_image(const FhMap *map, const char *path, int *width, int *height)
{
    g_autoptr(FhImage) image = fh_image_new();
    image->path = g_strdup(path);
    if (!map->internal->loader || !map->internal->loader->measure_image(image))
        return FALSE;
    *width = image->width;
    *height = image->height;
    return TRUE;
}
