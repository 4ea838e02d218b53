#include "fh-survey.h"

#include <glib/gi18n.h>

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

const char *fh_part_title(FhPart part)
{
    static const char *const titles[FH_PART_COUNT] = {
        N_("decoration"), N_("solid"),  N_("one-way"),    N_("ladder"), N_("hazard"),
        N_("spawn"),      N_("exit"),   N_("checkpoint"), N_("pickup"), N_("key"),
        N_("plate"),      N_("door"),   N_("block"),      N_("goal"),   N_("walker"),
        N_("platform"),   N_("spring"), N_("chamber"),
    };
    return _(titles[part]);
}
