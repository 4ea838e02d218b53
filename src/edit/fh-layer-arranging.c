/* Moves layers about, and into and out of groups. */
#include "fh-layer-edits.h"
#include "fh-object-edits.h"
#include "fh-plane.h"

#include <glib/gi18n.h>

/* Leaves room in FH_MAX_DEPTH for objects and their nested properties. */
enum {
    DEEPEST_GROUP = 100
};

static int depth_of(const FhNode *node)
{
    int depth = 0;
    for (; node; node = node->parent)
        depth += node->tag == FH_TAG_GROUP;
    return depth;
}

static gboolean fits_at(const FhNode *node, int depth)
{
    int above = depth_of(node->parent), deepest = depth_of(node);
    FH_FOR_LAYERS (layer, node)
        deepest = MAX(deepest, depth_of(&layer->node));
    return depth + deepest - above <= DEEPEST_GROUP || depth <= above;
}

static gboolean can_hold(const FhNode *parent, const GPtrArray *nodes, int more_depth)
{
    if (fh_node_as_layer(parent) && fh_layer_is_among(fh_node_as_layer(parent), nodes))
        return FALSE;
    for (guint i = 0; i < nodes->len; i++)
        if (!fits_at(nodes->pdata[i], depth_of(parent) + more_depth))
            return FALSE;
    return TRUE;
}

gboolean fh_edit_move_layers(FhHistory *history, const GPtrArray *layers, FhNode *parent,
                             FhLayer *above)
{
    g_autoptr(GPtrArray) nodes = fh_layers_outermost(fh_history_map(history), layers);
    if (!can_hold(parent, nodes, 0))
        return FALSE;
    FhNode *sibling = (FhNode *)above;
    while (sibling && g_ptr_array_find(nodes, sibling, NULL))
        sibling = sibling->next;
    fh_history_begin(history, ngettext("Move a layer", "Move layers", nodes->len));
    for (guint i = nodes->len; i-- > 0; sibling = nodes->pdata[i])
        fh_edit_insert(history, parent, nodes->pdata[i], sibling);
    fh_history_commit(history);
    return TRUE;
}

FhLayer *fh_layer_beside(const FhLayer *layer, gboolean up)
{
    const FhNode *node = &layer->node;
    do
        node = up ? node->next : fh_node_previous(node);
    while (node && !fh_tag_is_layer(node->tag));
    return (FhLayer *)node;
}

static gboolean step(FhHistory *history, FhNode *node, gboolean up)
{
    FhNode *other = (FhNode *)fh_layer_beside((FhLayer *)node, up);
    if (other && other->tag == FH_TAG_GROUP && fits_at(node, depth_of(other))) {
        fh_edit_insert(history, other, node, up ? (FhNode *)fh_layer_next(other, NULL) : NULL);
        return TRUE;
    }
    other = other ? other : node->parent;
    if (fh_node_as_layer(other))
        fh_edit_insert(history, other->parent, node, up ? other->next : other);
    return fh_node_as_layer(other) != NULL;
}

void fh_edit_step_layers(FhHistory *history, const GPtrArray *layers, gboolean up)
{
    g_autoptr(GPtrArray) nodes = fh_layers_outermost(fh_history_map(history), layers);
    fh_history_begin(history, ngettext("Move a layer", "Move layers", nodes->len));
    for (guint i = 0; i < nodes->len; i++)
        if (!step(history, nodes->pdata[up ? nodes->len - 1 - i : i], up))
            break;
    fh_history_commit(history);
}

FhLayer *fh_edit_group_layers(FhHistory *history, const GPtrArray *layers)
{
    g_autoptr(GPtrArray) nodes = fh_layers_outermost(fh_history_map(history), layers);
    FhLayer *top = nodes->len ? nodes->pdata[nodes->len - 1] : NULL;
    if (top && !can_hold(top->node.parent, nodes, 1))
        return NULL;
    fh_history_begin(history, _("Group layers"));
    FhLayer *group = fh_edit_add_layer(history, FH_TAG_GROUP, NULL, top);
    fh_edit_move_layers(history, nodes, &group->node, NULL);
    fh_history_commit(history);
    return group;
}

static void multiply_attr(FhHistory *history, FhLayer *layer, const char *name, double value,
                          double factor)
{
    if (factor != 1)
        fh_edit_attr_or_default(history, &layer->node, name,
                                fh_number_text(fh_number_tidied(value * factor)).text);
}

static void inherit_look(FhHistory *history, FhLayer *layer, const FhLayer *group)
{
    FhLook own = layer->own, outer = group->own;
    fh_edit_show_layer(history, layer, own.visible && outer.visible);
    fh_edit_lock_layer(history, layer, own.locked || outer.locked);
    fh_edit_layer_offset(history, layer, fh_point_plus(own.offset, outer.offset));
    multiply_attr(history, layer, "opacity", own.opacity, outer.opacity);
    multiply_attr(history, layer, "parallaxx", own.parallax.x, outer.parallax.x);
    multiply_attr(history, layer, "parallaxy", own.parallax.y, outer.parallax.y);
    FhColor tint = 0;
    for (int shift = 0; shift < 32; shift += 8)
        tint |= ((own.tint >> shift & 255) * (outer.tint >> shift & 255) + 127) / 255 << shift;
    if (tint != own.tint)
        fh_edit_attr(history, &layer->node, "tintcolor", fh_color_text(tint).text);
    fh_edit_inherit_properties(history, &layer->node, &group->node);
}

void fh_edit_ungroup_layer(FhHistory *history, FhLayer *layer)
{
    gboolean dissolves = layer->node.tag == FH_TAG_GROUP;
    FhLayer *group = dissolves ? layer : fh_node_as_layer(layer->node.parent);
    if (!group)
        return;
    FhNode *above = group->node.next;
    fh_history_begin(history, _("Ungroup layers"));
    while ((layer = dissolves ? fh_layer_next(&group->node, NULL) : layer)) {
        inherit_look(history, layer, group);
        fh_edit_insert(history, group->node.parent, &layer->node, above);
        layer = NULL;
    }
    if (!fh_layer_next(&group->node, NULL))
        fh_edit_remove(history, &group->node);
    fh_history_commit(history);
}
