/* Lists the files that a map is read from, which nothing made from the map may replace. */
#include "fh-map.h"

static void add_reference(GPtrArray *paths, const FhDocument *document, const char *reference)
{
    if (reference && *reference)
        g_ptr_array_add(paths, fh_document_resolve(document, reference));
}

static void add_images(GPtrArray *paths, const FhDocument *document)
{
    const FhNode *top = &document->node;
    for (const FhNode *node = top; node;
         node = fh_node_walk(top, node, node->tag != FH_TAG_OBJECT_LAYER))
        if (node->tag == FH_TAG_IMAGE)
            add_reference(paths, document, fh_node_get(node, "source"));
}

/* Settings are named in any letter case, and spaces around them do not count. */
static void add_setting(GPtrArray *paths, const FhNode *owner, const char *name)
{
    FH_FOR_PROPERTIES (property, owner) {
        g_autofree char *own_name = g_strstrip(g_strdup(fh_node_string(property, "name", "")));
        if (g_ascii_strcasecmp(own_name, name) != 0)
            continue;
        g_autofree char *value = g_strstrip(g_strdup(fh_property_value(property)));
        add_reference(paths, fh_node_document(property), value);
    }
}

GStrv fh_map_source_files(const FhMap *map)
{
    GPtrArray *paths = g_ptr_array_new();
    g_autoptr(GPtrArray) documents = fh_map_documents(map);
    for (guint i = 0; i < documents->len; i++) {
        const FhDocument *document = documents->pdata[i];
        if (document->path)
            g_ptr_array_add(paths, g_canonicalize_filename(document->path, NULL));
        add_images(paths, document);
    }
    const FhNode *profile = (const FhNode *)fh_map_profile(map);
    if (!profile)
        add_setting(paths, map->root, "foothold.profile");
    add_setting(paths, profile, "sprite");
    add_setting(paths, profile, "foothold.sprite");
    add_setting(paths, map->root, "foothold.sprite");
    if (map->document->imported_from)
        g_ptr_array_add(paths, g_strdup(map->document->imported_from));
    g_ptr_array_add(paths, NULL);
    return (GStrv)g_ptr_array_free(paths, FALSE);
}
