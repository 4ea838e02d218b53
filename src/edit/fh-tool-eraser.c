/* The eraser: freehand, or a rectangle with the right button; on all layers with Shift. */
#include "fh-draw.h"
#include "fh-painting.h"
#include "fh-tools.h"

static GPtrArray *erased_layers(const FhToolbox *toolbox)
{
    if (!(toolbox->modifiers & FH_SHIFT))
        return fh_toolbox_tile_layers(toolbox, TRUE);
    GPtrArray *layers = g_ptr_array_new();
    FH_FOR_LAYERS (layer, toolbox->map->root)
        if (layer->cells && !fh_layer_obstacle(layer))
            g_ptr_array_add(layers, layer);
    return layers;
}

static void erase(FhToolbox *toolbox, const FhRegion *region)
{
    g_autoptr(GPtrArray) layers = erased_layers(toolbox);
    fh_paint(toolbox, _("Erase"), fh_plan_erase(layers, region));
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    *(FhCell *)state = fh_toolbox_cell(toolbox);
    return fh_paint_may_start(toolbox, FH_NEEDS_LAYER) || toolbox->button == FH_BUTTON_RIGHT;
}

static void drag(FhToolbox *toolbox, gpointer state)
{
    FhCell *last = state, cell = fh_toolbox_cell(toolbox);
    if (toolbox->button != FH_BUTTON_LEFT)
        return;
    g_autoptr(GArray) cells = fh_grid_line(toolbox->map, *last, cell);
    g_autoptr(FhRegion) region = fh_region_of_list(cells);
    erase(toolbox, region);
    *last = cell;
}

static void release(FhToolbox *toolbox, gpointer state)
{
    if (toolbox->button != FH_BUTTON_RIGHT || fh_paint_obstacle(toolbox, FH_NEEDS_LAYER))
        return;
    g_autoptr(FhRegion) region = fh_region_of_rect(fh_dragged_rect(toolbox, FALSE, FALSE));
    erase(toolbox, region);
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    if (!fh_paint_may_draw(toolbox, FH_NEEDS_LAYER,
                           _("Drag to erase. The right button erases a rectangle. "
                             "Shift erases on all layers.")))
        return;
    if (toolbox->button != FH_BUTTON_RIGHT) {
        fh_draw_cell(toolbox, FH_PATH_REFUSED);
        return;
    }
    g_autoptr(FhRegion) region = fh_region_of_rect(fh_dragged_rect(toolbox, FALSE, FALSE));
    fh_draw_region(toolbox, toolbox->layer, region, FH_PATH_REFUSED);
}

const FhToolClass fh_eraser_tool = {
    .state_size = sizeof(FhCell), .press = press, .drag = drag, .release = release, .draw = draw};
