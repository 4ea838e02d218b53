#include "fh-template-list.h"

enum {
    MOST_FOUND = 100
};

static void add_folder(GHashTable *paths, const char *folder, guint limit)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        if (g_hash_table_size(paths) < limit &&
            (g_str_has_suffix(name, ".tx") || g_str_has_suffix(name, ".tj")))
            g_hash_table_add(paths, g_build_filename(folder, name, NULL));
    }
}

GStrv fh_list_templates(const FhMap *map)
{
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 0; i < documents->len; i++) {
        const FhDocument *document = documents->pdata[i];
        if (document->path && fh_node_child(&document->node, FH_TAG_TEMPLATE)) {
            g_hash_table_add(paths, g_strdup(document->path));
            g_hash_table_add(folders, g_path_get_dirname(document->path));
        }
    }
    static const char *const nearby[] = {".", "templates", "../templates"};
    g_autofree char *home = map->document->path ? g_path_get_dirname(map->document->path) : NULL;
    for (gsize i = 0; home && i < G_N_ELEMENTS(nearby); i++)
        g_hash_table_add(folders, g_canonicalize_filename(nearby[i], home));

    guint limit = g_hash_table_size(paths) + MOST_FOUND;
    g_autoptr(GList) places = g_hash_table_get_keys(folders);
    for (const GList *folder = places; folder; folder = folder->next)
        add_folder(paths, folder->data, limit);

    g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(paths), (GCompareFunc)g_strcmp0);
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (const GList *path = sorted; path; path = path->next)
        g_strv_builder_add(list, path->data);
    return g_strv_builder_end(list);
}
