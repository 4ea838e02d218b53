#include "fh-layer-edits.h"

#include "fh-files.h"
#include "fh-grid.h"
#include "fh-object-edits.h"
#include "fh-patch.h"
#include "fh-plane.h"

#include <glib/gi18n.h>

static char *unused_name(const FhMap *map, FhTag kind)
{
    const char *base = kind == FH_TAG_TILE_LAYER     ? _("Tile layer")
                       : kind == FH_TAG_OBJECT_LAYER ? _("Object layer")
                       : kind == FH_TAG_IMAGE_LAYER  ? _("Image layer")
                                                     : _("Group");
    g_autoptr(GHashTable) used = g_hash_table_new(g_str_hash, g_str_equal);
    FH_FOR_LAYERS (layer, map->root)
        g_hash_table_add(used, (gpointer)layer->name);
    for (int number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s %d", base, number);
        if (!g_hash_table_contains(used, name))
            return g_steal_pointer(&name);
    }
}

/* Cells are stored as the map's other layers store theirs. */
static void add_data(const FhMap *map, FhNode *node)
{
    const FhNode *model = NULL;
    FH_FOR_LAYERS (layer, map->root)
        if (!model && layer->cells)
            model = fh_node_child(&layer->node, FH_TAG_DATA);
    fh_node_set_number(node, "width", map->width);
    fh_node_set_number(node, "height", map->height);
    fh_node_add(node, FH_TAG_DATA, "encoding", model ? fh_node_get(model, "encoding") : "csv",
                "compression", fh_node_get(model, "compression"), NULL);
}

FhLayer *fh_edit_add_layer(FhHistory *history, FhTag kind, const char *name, FhLayer *below)
{
    const FhMap *map = fh_history_map(history);
    g_autofree char *chosen = name ? g_strdup(name) : unused_name(map, kind);
    FhNode *node = fh_node_add(NULL, kind, "name", chosen, NULL);
    if (kind == FH_TAG_TILE_LAYER)
        add_data(map, node);
    else if (kind == FH_TAG_OBJECT_LAYER)
        fh_node_set(node, "draworder", "index");
    fh_history_begin(history, _("Add a layer"));
    fh_edit_assign_ids(history, node);
    fh_edit_insert(history, below ? below->node.parent : map->root, node,
                   below ? below->node.next : fh_node_place_for(map->root, kind));
    fh_history_commit(history);
    return (FhLayer *)node;
}

gboolean fh_layer_is_among(const FhLayer *layer, const GPtrArray *layers)
{
    for (const FhNode *node = &layer->node; node; node = node->parent)
        if (g_ptr_array_find((GPtrArray *)layers, node, NULL))
            return TRUE;
    return FALSE;
}

GPtrArray *fh_layers_outermost(const FhMap *map, const GPtrArray *layers)
{
    GPtrArray *outermost = g_ptr_array_new();
    for (FhNode *node = map->root; node;) {
        gboolean given =
            fh_node_as_layer(node) && g_ptr_array_find((GPtrArray *)layers, node, NULL);
        if (given)
            g_ptr_array_add(outermost, node);
        node = fh_node_walk(map->root, node,
                            node == map->root || (node->tag == FH_TAG_GROUP && !given));
    }
    return outermost;
}

void fh_edit_remove_layers(FhHistory *history, const GPtrArray *layers)
{
    g_autoptr(GPtrArray) nodes = fh_layers_outermost(fh_history_map(history), layers);
    fh_history_begin(history, ngettext("Remove a layer", "Remove layers", nodes->len));
    for (guint i = 0; i < nodes->len; i++)
        fh_edit_remove(history, nodes->pdata[i]);
    fh_history_commit(history);
}

static void edit_one_attr(FhHistory *history, const char *label, FhLayer *layer, const char *name,
                          const char *value)
{
    fh_history_begin(history, label);
    fh_edit_attr(history, &layer->node, name, value);
    fh_history_commit(history);
}

void fh_edit_rename_layer(FhHistory *history, FhLayer *layer, const char *name)
{
    edit_one_attr(history, _("Rename a layer"), layer, "name", name);
}

void fh_edit_show_layer(FhHistory *history, FhLayer *layer, gboolean visible)
{
    if (!layer->own.visible != !visible)
        edit_one_attr(history, visible ? _("Show a layer") : _("Hide a layer"), layer, "visible",
                      visible ? NULL : "0");
}

void fh_edit_lock_layer(FhHistory *history, FhLayer *layer, gboolean locked)
{
    if (!layer->own.locked != !locked)
        edit_one_attr(history, locked ? _("Lock a layer") : _("Unlock a layer"), layer, "locked",
                      locked ? "1" : NULL);
}

void fh_edit_layer_offset(FhHistory *history, FhLayer *layer, FhPoint offset)
{
    FhNode *node = &layer->node;
    offset = (FhPoint){fh_number_tidied(offset.x), fh_number_tidied(offset.y)};
    if (fh_point_distance(offset, layer->own.offset) == 0)
        return;
    fh_history_begin(history, _("Offset a layer"));
    /* Old files give a part of the offset in these. */
    if (fh_node_number(node, "x", 0) != 0 || fh_node_number(node, "y", 0) != 0) {
        fh_edit_attr(history, node, "x", NULL);
        fh_edit_attr(history, node, "y", NULL);
    }
    if (offset.x == 0 && offset.y == 0) {
        fh_edit_attr(history, node, "offsetx", NULL);
        fh_edit_attr(history, node, "offsety", NULL);
    } else {
        fh_edit_number(history, node, "offsetx", offset.x);
        fh_edit_number(history, node, "offsety", offset.y);
    }
    fh_history_commit(history);
}

void fh_edit_layer_image(FhHistory *history, FhLayer *layer, const char *path)
{
    fh_history_begin(history, _("Change a layer’s image"));
    fh_edit_image(history, &layer->node, path);
    fh_history_commit(history);
}

GPtrArray *fh_edit_duplicate_layers(FhHistory *history, const GPtrArray *layers)
{
    GPtrArray *nodes = fh_layers_outermost(fh_history_map(history), layers);
    g_autoptr(FhNode) holder = fh_holder_new();
    for (guint i = 0; i < nodes->len; i++) {
        const FhLayer *layer = nodes->pdata[i];
        g_autofree char *name = g_strdup_printf(_("%s copy"), layer->name);
        FhNode *copy = fh_node_copy(&layer->node);
        fh_node_set(copy, "name", name);
        fh_node_insert(holder, copy, NULL);
    }
    fh_history_begin(history, ngettext("Duplicate a layer", "Duplicate layers", nodes->len));
    fh_edit_assign_ids(history, holder);
    for (guint i = 0; i < nodes->len; i++) {
        FhNode *original = nodes->pdata[i], *copy = nodes->pdata[i] = holder->first_child;
        fh_node_unlink(copy);
        fh_edit_insert(history, original->parent, copy, original->next);
    }
    fh_history_commit(history);
    return nodes;
}

FhLayer *fh_layer_merge_target(const FhLayer *layer)
{
    FhLayer *below = fh_layer_beside(layer, FALSE);
    FhTag tag = layer->node.tag;
    gboolean mergeable = tag == FH_TAG_TILE_LAYER || tag == FH_TAG_OBJECT_LAYER;
    return mergeable && below && below->node.tag == tag ? below : NULL;
}

/* Tiles go to the cells that are nearest to where they are seen. */
static void merge_cells(FhHistory *history, const FhLayer *layer, FhLayer *target)
{
    const FhMap *map = fh_history_map(history);
    FhPoint apart = fh_point_minus(layer->own.offset, target->own.offset);
    FhCell from = {0, 0}, to = fh_cell_at(map, fh_point_plus(fh_cell_center(map, 0, 0), apart));
    g_autoptr(FhRegion) used = fh_region_of_chunks(layer->cells);
    g_autoptr(FhCells) cells = fh_cells_new();
    fh_grid_carry_cells(map, layer->cells, used, from, to, cells);
    fh_edit_lay_over(history, target, NULL, cells, fh_grid_limits(map));
}

FhLayer *fh_edit_merge_layer_down(FhHistory *history, FhLayer *layer)
{
    FhLayer *target = fh_layer_merge_target(layer);
    if (!target)
        return NULL;
    g_autoptr(GPtrArray) objects = fh_layer_objects(layer);
    fh_history_begin(history, _("Merge layers"));
    if (layer->cells)
        merge_cells(history, layer, target);
    fh_edit_move_objects_to_layer(history, objects, target);
    fh_edit_remove(history, &layer->node);
    fh_history_commit(history);
    return target;
}
