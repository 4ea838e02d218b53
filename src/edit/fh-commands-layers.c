/* Commands on the selected layers, and on the map. */
#include "fh-commands.h"
#include "fh-layer-edits.h"
#include "fh-map-edits.h"
#include "fh-object-picking.h"

gboolean fh_has_layer(const FhToolbox *toolbox, int argument)
{
    return toolbox->layer != NULL;
}

/* Edits change the selection as they go, so they are given a copy. */
static GPtrArray *selected_layers(const FhToolbox *toolbox)
{
    return g_ptr_array_copy(toolbox->layers, NULL, NULL);
}

void fh_run_add_layer(FhToolbox *toolbox, int kind)
{
    fh_toolbox_set_layer(toolbox,
                         fh_edit_add_layer(toolbox->history, (FhTag)kind, NULL, toolbox->layer));
}

static FhLayer *add_layer_like(FhToolbox *toolbox, FhLayer *model)
{
    FhLayer *layer = fh_edit_add_layer(toolbox->history, model->node.tag, NULL, model);
    fh_edit_layer_offset(toolbox->history, layer, model->own.offset);
    return layer;
}

static void cells_to_layers(FhToolbox *toolbox, gboolean cut)
{
    g_autoptr(GPtrArray) layers = fh_toolbox_tile_layers(toolbox, cut);
    FhLayer *added = NULL;
    for (guint i = 0; i < layers->len; i++) {
        FhLayer *layer = layers->pdata[i];
        g_autoptr(FhRegion) taken = fh_region_filled(toolbox->region, layer->cells);
        added = add_layer_like(toolbox, layer);
        fh_edit_region(toolbox->history, added, taken, layer->cells);
        if (cut)
            fh_edit_region(toolbox->history, layer, taken, NULL);
    }
    if (added)
        fh_toolbox_set_layer(toolbox, added);
    else
        fh_toolbox_say(toolbox, _("None of the selected layers has tiles that can be changed."));
}

static void objects_to_layer(FhToolbox *toolbox, gboolean cut)
{
    g_autoptr(GPtrArray) objects =
        cut ? g_ptr_array_copy(toolbox->objects, NULL, NULL)
            : fh_edit_duplicate_objects(toolbox->history, toolbox->objects);
    fh_toolbox_select_objects(toolbox, NULL);
    fh_edit_move_objects_to_layer(toolbox->history, objects,
                                  add_layer_like(toolbox, fh_object_layer(objects->pdata[0])));
    fh_toolbox_select_objects(toolbox, objects);
}

void fh_run_layer_from_selection(FhToolbox *toolbox, int cut)
{
    fh_history_begin(toolbox->history, _("New layer from the selection"));
    if (fh_acts_on_cells(toolbox))
        cells_to_layers(toolbox, cut);
    else if (!cut || fh_may_change_objects(toolbox))
        objects_to_layer(toolbox, cut);
    fh_history_commit(toolbox->history);
}

void fh_run_group(FhToolbox *toolbox, int argument)
{
    g_autoptr(GPtrArray) layers = selected_layers(toolbox);
    FhLayer *group = fh_edit_group_layers(toolbox->history, layers);
    if (group)
        fh_toolbox_set_layer(toolbox, group);
    else
        fh_toolbox_say(toolbox, _("Groups cannot be nested any deeper."));
}

gboolean fh_can_ungroup(const FhToolbox *toolbox, int argument)
{
    return fh_node_enclosing((const FhNode *)toolbox->layer, FH_TAG_GROUP) != NULL;
}

void fh_run_ungroup(FhToolbox *toolbox, int argument)
{
    g_autoptr(GPtrArray) layers = fh_layers_outermost(toolbox->map, toolbox->layers);
    fh_history_begin(toolbox->history, _("Ungroup layers"));
    for (guint i = layers->len; i-- > 0;)
        fh_edit_ungroup_layer(toolbox->history, layers->pdata[i]);
    fh_history_commit(toolbox->history);
}

void fh_run_duplicate_layers(FhToolbox *toolbox, int argument)
{
    g_autoptr(GPtrArray) copies = fh_edit_duplicate_layers(toolbox->history, toolbox->layers);
    fh_toolbox_set_layers(toolbox, NULL, copies);
}

gboolean fh_can_merge(const FhToolbox *toolbox, int argument)
{
    return toolbox->layer && fh_layer_merge_target(toolbox->layer);
}

void fh_run_merge(FhToolbox *toolbox, int argument)
{
    FhLayer *layer = toolbox->layer;
    if (fh_layer_look(layer).locked || fh_layer_merge_target(layer)->own.locked) {
        fh_toolbox_say(toolbox, _("One of the two layers is locked. Unlock it in the layer list."));
        return;
    }
    fh_toolbox_set_layer(toolbox, fh_layer_merge_target(layer));
    fh_edit_merge_layer_down(toolbox->history, layer);
}

void fh_run_remove_layers(FhToolbox *toolbox, int argument)
{
    fh_edit_remove_layers(toolbox->history, toolbox->layers);
}

/* As the layer list has them, from the bottom: a group comes after its layers. */
static FhLayer *listed_beside(const FhLayer *layer, gboolean up)
{
    FhLayer *next = fh_layer_beside(layer, up);
    if (up) {
        while (next && fh_layer_next(&next->node, NULL))
            next = fh_layer_next(&next->node, NULL);
        return next ? next : fh_node_as_layer(layer->node.parent);
    }
    for (FhNode *child = fh_node_last_child(&layer->node); child; child = fh_node_previous(child))
        if (fh_node_as_layer(child))
            return fh_node_as_layer(child);
    while (!next && (layer = fh_node_as_layer(layer->node.parent)))
        next = fh_layer_beside(layer, FALSE);
    return next;
}

gboolean fh_has_layer_beside(const FhToolbox *toolbox, int up)
{
    return toolbox->layer && listed_beside(toolbox->layer, up);
}

void fh_run_select_layer(FhToolbox *toolbox, int up)
{
    fh_toolbox_set_layer(toolbox, listed_beside(toolbox->layer, up));
}

void fh_run_step_layers(FhToolbox *toolbox, int up)
{
    fh_edit_step_layers(toolbox->history, toolbox->layers, up);
}

/* The others are the layers that are not selected, and hold none that are. */
static GPtrArray *layers_meant(const FhToolbox *toolbox, int which)
{
    if (which == FH_SELECTED_LAYERS)
        return selected_layers(toolbox);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    FH_FOR_LAYERS (layer, toolbox->map->root)
        if (!fh_layer_is_among(layer, toolbox->layers))
            g_ptr_array_add(others, layer);
    for (guint i = 0; i < toolbox->layers->len; i++)
        for (FhNode *node = toolbox->layers->pdata[i]; node; node = node->parent)
            g_ptr_array_remove(others, node);
    return fh_layers_outermost(toolbox->map, others);
}

void fh_run_hide(FhToolbox *toolbox, int which)
{
    g_autoptr(GPtrArray) layers = layers_meant(toolbox, which);
    gboolean shows = TRUE;
    for (guint i = 0; i < layers->len; i++)
        shows = shows && !((const FhLayer *)layers->pdata[i])->own.visible;
    fh_history_begin(toolbox->history, shows ? _("Show layers") : _("Hide layers"));
    for (guint i = 0; i < layers->len; i++)
        fh_edit_show_layer(toolbox->history, layers->pdata[i], shows);
    fh_history_commit(toolbox->history);
}

void fh_run_lock(FhToolbox *toolbox, int which)
{
    g_autoptr(GPtrArray) layers = layers_meant(toolbox, which);
    gboolean locks = FALSE;
    for (guint i = 0; i < layers->len; i++)
        locks = locks || !((const FhLayer *)layers->pdata[i])->own.locked;
    fh_history_begin(toolbox->history, locks ? _("Lock layers") : _("Unlock layers"));
    for (guint i = 0; i < layers->len; i++)
        fh_edit_lock_layer(toolbox->history, layers->pdata[i], locks);
    fh_history_commit(toolbox->history);
}

gboolean fh_has_edges(const FhToolbox *toolbox, int argument)
{
    return !toolbox->map->infinite;
}

void fh_run_crop(FhToolbox *toolbox, int what)
{
    FhRect cells = what == FH_TO_TILES ? fh_map_filled_bounds(toolbox->map)
                                       : fh_region_bounds(toolbox->region);
    fh_toolbox_select_region(toolbox, FH_REGION_REPLACE, NULL);
    fh_history_begin(toolbox->history, _("Crop the map"));
    if (!fh_edit_resize_map(toolbox->history, cells, what == FH_TO_SELECTION))
        fh_toolbox_say(toolbox, _("The map has no tiles to crop to."));
    fh_history_commit(toolbox->history);
}

void fh_run_toggle_infinite(FhToolbox *toolbox, int argument)
{
    if (!fh_edit_infinite(toolbox->history, !toolbox->map->infinite))
        fh_toolbox_say(toolbox, _("The tiles are too far apart for a finite map. Crop it first."));
}
