#include "fh-subject.h"

#include "fh-panel-parts.h"

#include <glib/gi18n.h>

#define INSPECTED_TILES "inspected-tiles"

struct FhSubject {
    FhEditor *editor;
    GPtrArray *chosen;
    GHashTable *alive; /* those of `chosen` that are still in the map */
    GArray *tile_ids;  /* if not NULL, `chosen` is their tileset */
    GPtrArray *nodes, *stand_ins;
    FhProject *project;
    char *project_folder; /* where it was looked for */
};

void fh_inspect_tiles(FhEditor *editor, FhTileset *tileset, const guint32 *ids, guint count)
{
    fh_editor_inspect(editor, &tileset->node);
    GArray *copy = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *ids), ids, count);
    g_object_set_data_full(G_OBJECT(editor), INSPECTED_TILES, copy, (GDestroyNotify)g_array_unref);
}

static void on_inspect(FhSubject *subject)
{
    g_object_set_data(G_OBJECT(subject->editor), INSPECTED_TILES, NULL);
}

static gboolean is_gone(gpointer node, gpointer value, gpointer unused)
{
    return !fh_node_is_linked(node);
}

static void on_changed(const FhChange *change, gpointer data)
{
    FhSubject *subject = data;
    if (!change->done || change->kind == FH_CHANGE_CELLS || change->kind == FH_CHANGE_LAYER)
        return;
    if (change->kind != FH_CHANGE_OBJECT)
        g_hash_table_foreach_remove(subject->alive, is_gone, NULL);
    else if (!change->subject->parent)
        g_hash_table_remove(subject->alive, change->subject);
}

FhSubject *fh_subject_new(FhEditor *editor)
{
    FhSubject *subject = g_new0(FhSubject, 1);
    subject->editor = editor;
    subject->chosen = g_ptr_array_new();
    subject->alive = g_hash_table_new(NULL, NULL);
    subject->nodes = g_ptr_array_new();
    subject->stand_ins = g_ptr_array_new_with_free_func((GDestroyNotify)fh_node_free);
    fh_map_watch(fh_editor_map(editor), on_changed, subject);
    g_signal_connect_swapped(editor, "inspect", G_CALLBACK(on_inspect), subject);
    return subject;
}

void fh_subject_free(FhSubject *subject)
{
    fh_map_unwatch(fh_editor_map(subject->editor), on_changed, subject);
    g_signal_handlers_disconnect_by_data(subject->editor, subject);
    g_ptr_array_unref(subject->chosen);
    g_hash_table_unref(subject->alive);
    g_clear_pointer(&subject->tile_ids, g_array_unref);
    g_ptr_array_unref(subject->nodes);
    g_ptr_array_unref(subject->stand_ins);
    g_clear_pointer(&subject->project, fh_project_free);
    g_free(subject->project_folder);
    g_free(subject);
}

FhEditor *fh_subject_editor(const FhSubject *subject)
{
    return subject->editor;
}

const FhProject *fh_subject_project(const FhSubject *subject)
{
    return subject->project;
}

static void find_project(FhSubject *subject)
{
    const char *path = fh_editor_map(subject->editor)->document->path;
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    if (!folder || g_strcmp0(folder, subject->project_folder) == 0)
        return;
    g_autofree char *found = fh_project_find(folder);
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&subject->project, fh_project_free);
    subject->project = found ? fh_project_read(found, &error) : NULL;
    if (error)
        fh_editor_message(subject->editor, "%s", error->message);
    g_free(subject->project_folder);
    subject->project_folder = g_steal_pointer(&folder);
}

FhSubject *fh_subject_in_draft(const FhSubject *subject, FhDraft *draft)
{
    FhSubject *copy = fh_subject_new(fh_draft_editor(draft));
    find_project(copy);
    copy->tile_ids = subject->tile_ids ? g_array_ref(subject->tile_ids) : NULL;
    for (guint i = 0; i < subject->chosen->len; i++) {
        gpointer node = subject->chosen->pdata[i], twin = fh_draft_node(draft, node);
        if (twin && g_hash_table_contains(subject->alive, node)) {
            g_ptr_array_add(copy->chosen, twin);
            g_hash_table_add(copy->alive, twin);
        }
    }
    return copy;
}

static GPtrArray *selected_now(FhEditor *editor)
{
    const FhToolbox *toolbox = fh_editor_toolbox(editor);
    const GPtrArray *objects = fh_toolbox_objects(toolbox);
    GPtrArray *nodes = g_ptr_array_new();
    if (fh_editor_inspected(editor))
        g_ptr_array_add(nodes, fh_editor_inspected(editor));
    else
        g_ptr_array_extend(
            nodes, (GPtrArray *)(objects->len ? objects : fh_toolbox_layers(toolbox)), NULL, NULL);
    if (nodes->len == 0)
        g_ptr_array_add(nodes, fh_editor_map(editor)->root);
    return nodes;
}

gboolean fh_subject_is_current(FhSubject *subject)
{
    g_autoptr(GPtrArray) now = selected_now(subject->editor);
    gboolean same =
        now->len == g_hash_table_size(subject->alive) &&
        subject->tile_ids == g_object_get_data(G_OBJECT(subject->editor), INSPECTED_TILES);
    for (guint i = 0; same && i < now->len; i++)
        same = g_hash_table_contains(subject->alive, now->pdata[i]);
    return same;
}

gboolean fh_subject_follow(FhSubject *subject)
{
    find_project(subject);
    if (fh_subject_is_current(subject))
        return FALSE;
    g_ptr_array_unref(subject->chosen);
    subject->chosen = selected_now(subject->editor);
    g_hash_table_remove_all(subject->alive);
    for (guint i = 0; i < subject->chosen->len; i++)
        g_hash_table_add(subject->alive, subject->chosen->pdata[i]);
    GArray *ids = g_object_get_data(G_OBJECT(subject->editor), INSPECTED_TILES);
    g_clear_pointer(&subject->tile_ids, g_array_unref);
    subject->tile_ids = ids ? g_array_ref(ids) : NULL;
    return TRUE;
}

static void add_tiles(FhSubject *subject, FhTileset *tileset, gboolean to_edit)
{
    for (guint i = 0; i < subject->tile_ids->len; i++) {
        guint32 id = g_array_index(subject->tile_ids, guint32, i);
        const FhTile *tile = fh_tileset_tile(tileset, id);
        if (!tile)
            continue;
        FhNode *node = tile->node;
        if (!node && to_edit) {
            node = fh_edit_ensure_tile_node(fh_editor_history(subject->editor), tileset, id);
        } else if (!node) {
            node = fh_node_add(NULL, FH_TAG_TILE, "id", fh_number_text(id).text, NULL);
            g_ptr_array_add(subject->stand_ins, node);
        }
        g_ptr_array_add(subject->nodes, node);
    }
}

static const GPtrArray *gather(FhSubject *subject, gboolean to_edit)
{
    g_ptr_array_set_size(subject->nodes, 0);
    g_ptr_array_set_size(subject->stand_ins, 0);
    for (guint i = 0; i < subject->chosen->len; i++) {
        gpointer node = subject->chosen->pdata[i];
        if (!g_hash_table_contains(subject->alive, node))
            continue;
        if (subject->tile_ids)
            add_tiles(subject, node, to_edit);
        else
            g_ptr_array_add(subject->nodes, node);
    }
    return subject->nodes;
}

const GPtrArray *fh_subject_nodes(FhSubject *subject)
{
    return gather(subject, FALSE);
}

const GPtrArray *fh_subject_nodes_to_edit(FhSubject *subject)
{
    return gather(subject, TRUE);
}

const FhDocument *fh_subject_document(FhSubject *subject)
{
    FhNode *first = subject->chosen->len ? subject->chosen->pdata[0] : NULL;
    return g_hash_table_contains(subject->alive, first) ? fh_node_document(first)
                                                        : fh_editor_map(subject->editor)->document;
}

const FhTile *fh_subject_tile(const FhSubject *subject, const FhNode *node)
{
    const FhNode *tileset = node->parent ? node->parent : subject->chosen->pdata[0];
    return fh_tileset_tile((const FhTileset *)tileset, fh_node_gid(node, "id"));
}

char *fh_subject_title(FhSubject *subject, const char **icon)
{
    static const char *const layer_titles[] = {N_("Tile layer"), N_("Object layer"),
                                               N_("Image layer"), N_("Group")};
    const GPtrArray *nodes = fh_subject_nodes(subject);
    guint count = nodes->len;
    const FhNode *node = count ? nodes->pdata[0] : NULL;
    FhTag tag = node ? node->tag : FH_TAG_TILE;
    if (fh_tag_is_layer(tag)) {
        *icon = fh_layer_icon(count == 1 ? tag : FH_TAG_GROUP);
        return count == 1 ? g_strdup(_(layer_titles[tag - FH_TAG_TILE_LAYER]))
                          : g_strdup_printf(ngettext("%u layer", "%u layers", count), count);
    }
    *icon = "fh-grid-symbolic";
    switch (tag) {
    case FH_TAG_MAP:
        *icon = "fh-minimap-symbolic";
        return g_strdup(_("Map"));
    case FH_TAG_TILESET:
        return g_strdup(_("Tileset"));
    case FH_TAG_TILE:
        return count == 1 ? g_strdup_printf(_("Tile %u"), fh_node_gid(node, "id"))
                          : g_strdup_printf(ngettext("%u tile", "%u tiles", count), count);
    case FH_TAG_OBJECT:
        *icon = "fh-select-object-symbolic";
        return count == 1 ? g_strdup_printf(_("Object %d"), ((const FhObject *)node)->id)
                          : g_strdup_printf(ngettext("%u object", "%u objects", count), count);
    default:
        *icon = "fh-terrain-symbolic";
        return g_strdup(tag == FH_TAG_WANG_SET || tag == FH_TAG_TERRAIN_TYPES ? _("Terrain set")
                                                                              : _("Terrain"));
    }
}
