#include "fh-survey.h"

#include <glib/gi18n.h>

static void list_if_inferred(GArray *list, FhRuling ruling, const FhNode *node)
{
    if (ruling.because >= FH_BECAUSE_NAME && ruling.node == node)
        g_array_append_val(list, ruling);
}

GArray *fh_roles_list_inferred(const FhRoles *roles, const FhMap *map)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(FhRuling));
    for (guint i = 0; i < map->tileset_count; i++) {
        const FhTileset *tileset = map->tilesets[i].tileset;
        for (guint t = 0; t < tileset->tile_count; t++)
            list_if_inferred(list, fh_roles_tile(roles, &tileset->tiles[t]),
                             tileset->tiles[t].node);
    }
    FH_FOR_LAYERS (layer, map->root) {
        if (layer->node.tag == FH_TAG_IMAGE_LAYER)
            continue;
        FhRuling of_layer = fh_roles_layer(roles, layer);
        list_if_inferred(list, of_layer, &layer->node);
        FH_FOR_OBJECTS (object, &layer->node)
            list_if_inferred(list, fh_roles_object_on(roles, object, of_layer), &object->node);
    }
    return list;
}

GArray *fh_survey_inferences(const FhRoles *roles, const FhMap *map)
{
    GArray *inferences = g_array_new(FALSE, FALSE, sizeof(FhInference));
    g_autoptr(GArray) rulings = fh_roles_list_inferred(roles, map);
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < rulings->len; i++) {
        FhRuling ruling = g_array_index(rulings, FhRuling, i);
        const FhNode *group = ruling.node->tag == FH_TAG_TILE     ? ruling.node->parent
                              : ruling.node->tag == FH_TAG_OBJECT ? NULL
                                                                  : ruling.node;
        char *key = g_strdup_printf("%p %d %d %s", (const void *)group, ruling.part, ruling.because,
                                    ruling.word);
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, key));
        if (!place) {
            g_array_append_val(inferences, ((FhInference){ruling, 0}));
            place = inferences->len;
        }
        g_hash_table_insert(places, key, GUINT_TO_POINTER(place));
        g_array_index(inferences, FhInference, place - 1).count++;
    }
    return inferences;
}

char *fh_inference_subject(const FhInference *inference)
{
    const FhNode *node = inference->ruling.node;
    guint count = inference->count;
    if (node->tag == FH_TAG_TILE)
        return g_strdup_printf(ngettext("%u tile of “%s”", "%u tiles of “%s”", count), count,
                               fh_node_string(node->parent, "name", ""));
    if (node->tag != FH_TAG_OBJECT)
        return g_strdup_printf(_("layer “%s”"), fh_node_string(node, "name", ""));
    if (count == 1)
        return g_strdup_printf(_("object %d"), ((const FhObject *)node)->id);
    return g_strdup_printf(ngettext("%u object", "%u objects", count), count);
}

char *fh_ruling_explain(FhRuling ruling)
{
    switch (ruling.because) {
    case FH_BECAUSE_NOTHING:
        break;
    case FH_BECAUSE_STATED:
        /* Translators: these reasons end "Because of %s" and the messages with "by %s". */
        return g_strdup(ruling.part < FH_PART_SPAWN ? _("its collision property") : _("its class"));
    case FH_BECAUSE_SHAPES:
        return g_strdup(_("its collision shapes"));
    case FH_BECAUSE_NAME:
        return g_strdup_printf(_("the name “%s”"), ruling.word);
    case FH_BECAUSE_CLASS:
        return g_strdup_printf(_("the class “%s”"), ruling.word);
    case FH_BECAUSE_PROPERTY:
        return g_strdup_printf(_("the property “%s”"), ruling.word);
    }
    return g_strdup(_("nothing gives it a role"));
}
