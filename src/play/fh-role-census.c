/* The roles of a whole layer or map. */
#include "fh-roles.h"

guint64 fh_roles_count_cells(const FhRoles *roles, const FhMap *map, const FhLayer *layer,
                             FhPart part)
{
    FhRuling of_layer = fh_roles_layer(roles, layer);
    g_autoptr(GHashTable) verdicts = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) chunks = fh_cells_chunks(layer->cells);
    guint64 count = 0;
    /* A small cache in front of the table, which most cells never get past. */
    guint32 recent[1024] = {0};
    guint8 recent_matches[G_N_ELEMENTS(recent)] = {0};
    for (guint c = 0; c < chunks->len; c++) {
        const guint32 *gids = g_array_index(chunks, FhChunk, c).gids;
        for (int i = 0; i < FH_CHUNK_AREA; i++) {
            guint32 gid = gids[i] & FH_GID_MASK, slot = gid % G_N_ELEMENTS(recent);
            if (gid && recent[slot] != gid) {
                int verdict = GPOINTER_TO_INT(g_hash_table_lookup(verdicts, GUINT_TO_POINTER(gid)));
                if (!verdict) {
                    FhRuling tile = fh_roles_tile(roles, fh_map_tile(map, gid));
                    verdict = 1 + (fh_ruling_of_cell(of_layer, tile).part == part);
                    g_hash_table_insert(verdicts, GUINT_TO_POINTER(gid), GINT_TO_POINTER(verdict));
                }
                recent[slot] = gid;
                recent_matches[slot] = verdict - 1;
            }
            count += gid && recent_matches[slot];
        }
    }
    return count;
}

static void list_if_inferred(GArray *list, FhRuling ruling, const FhNode *node)
{
    if (fh_ruling_is_inferred(ruling) && ruling.node == node)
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
