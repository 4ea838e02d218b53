#include "fh-attachments.h"

#include "fh-change.h"

static GPtrArray *images_named_in(const FhMap *map, GHashTable *table)
{
    GPtrArray *images = g_ptr_array_new();
    for (FhNode *node = g_hash_table_size(table) > 0 ? map->root : NULL; node;
         node = fh_node_walk(map->root, node, node->tag != FH_TAG_OBJECT_LAYER))
        if (node->tag == FH_TAG_IMAGE &&
            g_hash_table_contains(table, fh_node_string(node, "source", "")))
            g_ptr_array_add(images, node);
    return images;
}

static gboolean holds(const char *path, GBytes *bytes)
{
    g_autoptr(GBytes) found = fh_file_read(path, NULL);
    return found && g_bytes_equal(found, bytes);
}

static char *stage(const char *source, GBytes *bytes, const char *folder, GHashTable *taken,
                   FhOutput *output)
{
    for (guint n = 1;; n++) {
        g_autofree char *name = fh_path_nth_name(source, n);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        struct stat status;
        if (g_hash_table_contains(taken, name))
            continue;
        if (lstat(path, &status) != 0) {
            fh_output_expect(output, path, NULL);
            fh_sink_write(fh_output_file(output, path), g_bytes_get_data(bytes, NULL),
                          g_bytes_get_size(bytes));
        } else if (!holds(path, bytes)) {
            continue;
        }
        g_hash_table_add(taken, name);
        return g_steal_pointer(&name);
    }
}

GHashTable *fh_attachments_stage(const FhMap *map, const char *folder, FhOutput *output)
{
    GHashTable *names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) images = images_named_in(map, map->attachments);
    for (guint i = 0; i < images->len; i++) {
        const char *source = fh_node_get(images->pdata[i], "source");
        if (!g_hash_table_contains(names, source))
            g_hash_table_insert(names, g_strdup(source),
                                stage(source, g_hash_table_lookup(map->attachments, source), folder,
                                      taken, output));
    }
    return names;
}

void fh_attachments_settle(FhMap *map, const char *folder, GHashTable *names)
{
    g_autoptr(GPtrArray) images = images_named_in(map, names);
    for (guint i = 0; i < images->len; i++) {
        FhNode *image = images->pdata[i];
        const char *source = fh_node_get(image, "source");
        g_autofree char *path = g_build_filename(folder, g_hash_table_lookup(names, source), NULL);
        g_autofree char *reference = fh_path_relative(map->document->base, path);
        /* Otherwise it stays attached, for the history may bring its old name back. */
        if (g_str_equal(reference, source))
            g_hash_table_remove(map->attachments, reference);
        g_autofree char *attrs = fh_node_attrs_with(image, "source", reference);
        fh_map_swap_attrs(map, image, &attrs);
    }
}
