/* The current layer, the tool that goes with it, and what is selected. */
#include "fh-layer-edits.h"
#include "fh-tool.h"

static FhLayerKinds kind_of(const FhLayer *layer)
{
    FhTag tag = layer ? layer->node.tag : FH_TAG_GROUP;
    return tag == FH_TAG_TILE_LAYER     ? FH_FOR_TILE_LAYER
           : tag == FH_TAG_OBJECT_LAYER ? FH_FOR_OBJECT_LAYER
                                        : FH_FOR_OTHER_LAYER;
}

const FhTool *fh_toolbox_tool(const FhToolbox *toolbox)
{
    return toolbox->tool;
}

gboolean fh_toolbox_offers(const FhToolbox *toolbox, const FhTool *tool)
{
    return (tool->layers & kind_of(toolbox->layer)) != 0;
}

static void use_tool(FhToolbox *toolbox, const FhTool *tool)
{
    if (tool == toolbox->tool)
        return;
    fh_toolbox_reset_tool(toolbox);
    toolbox->tool = tool;
    g_free(toolbox->state);
    toolbox->state = g_malloc0(tool->behaviour->state_size);
    toolbox->news |= FH_TOOLBOX_TOOL;
    if (tool->layers == FH_FOR_TILE_LAYER)
        toolbox->tile_tool = tool;
    else if (!(tool->layers & FH_FOR_TILE_LAYER))
        toolbox->object_tool = tool;
}

/* The layer of this kind that was last current, else the highest that can be changed. */
static FhLayer *layer_for(const FhToolbox *toolbox, FhLayerKinds kinds)
{
    FhLayer *best = NULL;
    FH_FOR_LAYERS (layer, toolbox->map->root) {
        if (!(kind_of(layer) & kinds & ~FH_FOR_OTHER_LAYER))
            continue;
        if (layer == toolbox->last_tile_layer || layer == toolbox->last_object_layer)
            return layer;
        if (!best || !fh_layer_obstacle(layer))
            best = layer;
    }
    return best;
}

void fh_toolbox_go_to_kind(FhToolbox *toolbox, FhLayerKinds kinds)
{
    FhLayer *layer = kind_of(toolbox->layer) & kinds ? NULL : layer_for(toolbox, kinds);
    if (layer)
        fh_toolbox_set_layer(toolbox, layer);
}

void fh_toolbox_set_tool(FhToolbox *toolbox, const char *id)
{
    const FhTool *tool = fh_tool_find(id);
    g_return_if_fail(tool != NULL);
    fh_toolbox_enter(toolbox);
    fh_toolbox_go_to_kind(toolbox, tool->layers);
    use_tool(toolbox, tool);
    fh_toolbox_exit(toolbox, 0);
}

FhLayer *fh_toolbox_layer(const FhToolbox *toolbox)
{
    return toolbox->layer;
}

const GPtrArray *fh_toolbox_layers(const FhToolbox *toolbox)
{
    return toolbox->layers;
}

void fh_toolbox_layers_changed(FhToolbox *toolbox)
{
    FhLayerKinds kind = kind_of(toolbox->layer);
    if (kind == FH_FOR_TILE_LAYER)
        toolbox->last_tile_layer = toolbox->layer;
    else if (kind == FH_FOR_OBJECT_LAYER)
        toolbox->last_object_layer = toolbox->layer;
    if (!fh_toolbox_offers(toolbox, toolbox->tool))
        use_tool(toolbox, kind == FH_FOR_TILE_LAYER     ? toolbox->tile_tool
                          : kind == FH_FOR_OBJECT_LAYER ? toolbox->object_tool
                                                        : fh_tool_find("select-objects"));
    toolbox->news |= FH_TOOLBOX_LAYER;
}

static void take_layers(FhToolbox *toolbox, FhLayer *current, const GPtrArray *selected)
{
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    if (selected)
        g_ptr_array_extend(layers, (GPtrArray *)selected, NULL, NULL);
    if (current && !g_ptr_array_find(layers, current, NULL))
        g_ptr_array_add(layers, current);
    gboolean same = current == toolbox->layer && layers->len == toolbox->layers->len;
    for (guint i = 0; same && i < layers->len; i++)
        same = layers->pdata[i] == toolbox->layers->pdata[i];
    if (same)
        return;
    toolbox->layer = current;
    g_ptr_array_set_size(toolbox->layers, 0);
    g_ptr_array_extend(toolbox->layers, layers, NULL, NULL);
    fh_toolbox_layers_changed(toolbox);
}

static FhLayer *top_layer(const FhToolbox *toolbox)
{
    FhLayer *layer = layer_for(toolbox, FH_FOR_TILE_LAYER);
    if (!layer)
        layer = layer_for(toolbox, FH_FOR_OBJECT_LAYER);
    return layer ? layer : fh_layer_next(toolbox->map->root, NULL);
}

void fh_toolbox_set_layers(FhToolbox *toolbox, FhLayer *current, const GPtrArray *selected)
{
    fh_toolbox_enter(toolbox);
    if (!current)
        current = selected && selected->len ? selected->pdata[0] : top_layer(toolbox);
    if (current != toolbox->layer) {
        fh_toolbox_reset_tool(toolbox);
        fh_toolbox_select_objects(toolbox, NULL);
    }
    take_layers(toolbox, current, selected);
    fh_toolbox_exit(toolbox, 0);
}

void fh_toolbox_set_layer(FhToolbox *toolbox, FhLayer *layer)
{
    fh_toolbox_set_layers(toolbox, layer, NULL);
}

GPtrArray *fh_toolbox_tile_layers(const FhToolbox *toolbox, gboolean only_changeable)
{
    GPtrArray *layers = g_ptr_array_new();
    FH_FOR_LAYERS (layer, toolbox->map->root)
        if (layer->node.tag == FH_TAG_TILE_LAYER && fh_layer_is_among(layer, toolbox->layers) &&
            !(only_changeable && fh_layer_obstacle(layer)))
            g_ptr_array_add(layers, layer);
    return layers;
}

const char *fh_layer_obstacle(const FhLayer *layer)
{
    FhLook look = fh_layer_look(layer);
    if (look.locked)
        return layer->own.locked ? _("This layer is locked. Unlock it in the layer list.")
                                 : _("This layer’s group is locked. Unlock it in the layer list.");
    if (!look.visible)
        return layer->own.visible ? _("This layer’s group is hidden. Show it in the layer list.")
                                  : _("This layer is hidden. Show it in the layer list.");
    return NULL;
}

FhPoint fh_toolbox_offset(const FhToolbox *toolbox, const FhLayer *layer)
{
    if (!layer)
        return (FhPoint){0, 0};
    FhLook look = fh_layer_look(layer);
    if (toolbox->view.parallax) {
        FhBounds view = toolbox->view.visible;
        FhPoint origin = toolbox->map->parallax_origin;
        look.offset.x += (1 - look.parallax.x) * ((view.left + view.right) / 2 + origin.x);
        look.offset.y += (1 - look.parallax.y) * ((view.top + view.bottom) / 2 + origin.y);
    }
    return look.offset;
}

FhCell fh_toolbox_cell_at(const FhToolbox *toolbox, FhPoint point)
{
    FhPoint offset = fh_toolbox_offset(toolbox, toolbox->layer);
    FhCell cell = fh_cell_at(toolbox->map, (FhPoint){point.x - offset.x, point.y - offset.y});
    return (FhCell){CLAMP(cell.x, -FH_MAX_MAP_SIDE, FH_MAX_MAP_SIDE),
                    CLAMP(cell.y, -FH_MAX_MAP_SIDE, FH_MAX_MAP_SIDE)};
}

FhCell fh_toolbox_cell(const FhToolbox *toolbox)
{
    return fh_toolbox_cell_at(toolbox, toolbox->pointer);
}

const GPtrArray *fh_toolbox_objects(const FhToolbox *toolbox)
{
    return toolbox->objects;
}

gboolean fh_toolbox_is_selected(const FhToolbox *toolbox, const FhObject *object)
{
    return g_hash_table_contains(toolbox->selected, object);
}

void fh_toolbox_select_objects(FhToolbox *toolbox, const GPtrArray *objects)
{
    if (!toolbox->objects->len && (!objects || !objects->len))
        return;
    /* The caller may have passed our own array. */
    g_autoptr(GPtrArray) wanted =
        objects ? g_ptr_array_copy((GPtrArray *)objects, NULL, NULL) : g_ptr_array_new();
    g_ptr_array_set_free_func(wanted, NULL);
    if (!toolbox->depth)
        toolbox->state_is_stale = TRUE;
    fh_toolbox_enter(toolbox);
    g_ptr_array_set_size(toolbox->objects, 0);
    g_hash_table_remove_all(toolbox->selected);
    gboolean on_current = FALSE;
    for (guint i = 0; i < wanted->len; i++) {
        FhNode *node = wanted->pdata[i];
        if (g_hash_table_add(toolbox->selected, node))
            g_ptr_array_add(toolbox->objects, node);
        on_current = on_current || node->parent == (FhNode *)toolbox->layer;
    }
    if (wanted->len && !on_current)
        take_layers(toolbox, fh_node_as_layer(((FhNode *)wanted->pdata[0])->parent), NULL);
    fh_toolbox_exit(toolbox, FH_TOOLBOX_SELECTION);
}

void fh_toolbox_select_object(FhToolbox *toolbox, FhObject *object)
{
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    if (object)
        g_ptr_array_add(objects, object);
    fh_toolbox_select_objects(toolbox, objects);
}

const FhRegion *fh_toolbox_region(const FhToolbox *toolbox)
{
    return toolbox->region;
}

void fh_toolbox_select_region(FhToolbox *toolbox, FhRegionOp op, const FhRegion *region)
{
    fh_toolbox_enter(toolbox);
    g_autoptr(FhRegion) inside =
        region ? fh_region_clip(region, fh_grid_limits(toolbox->map)) : fh_region_new();
    g_autoptr(FhRegion) before = toolbox->region;
    toolbox->region = fh_region_combine(before, op, inside);
    fh_toolbox_exit(toolbox, before->len || toolbox->region->len ? FH_TOOLBOX_SELECTION : 0);
}
