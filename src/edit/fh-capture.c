/* The right button of the painting tools, which takes a stamp from the map. */
#include "fh-draw.h"
#include "fh-painting.h"

FhRect fh_dragged_rect(const FhToolbox *toolbox, gboolean square, gboolean centred)
{
    FhCell from = fh_toolbox_cell_at(toolbox, toolbox->pressed_at), to = fh_toolbox_cell(toolbox);
    int dx = to.x - from.x, dy = to.y - from.y, side = MAX(ABS(dx), ABS(dy));
    if (square) {
        dx = dx < 0 ? -side : side;
        dy = dy < 0 ? -side : side;
    }
    to = (FhCell){from.x + dx, from.y + dy};
    return fh_rect_between(centred ? (FhCell){from.x - dx, from.y - dy} : from, to);
}

static void select_layer_of_top_tile(FhToolbox *toolbox)
{
    FhLayer *top = NULL;
    FH_FOR_LAYERS (layer, toolbox->map->root) {
        if (!layer->cells || !fh_layer_look(layer).visible)
            continue;
        FhPoint offset = fh_toolbox_offset(toolbox, layer);
        FhCell cell = fh_cell_at(toolbox->map, fh_point_minus(toolbox->pointer, offset));
        if (fh_cells_get(layer->cells, cell.x, cell.y))
            top = layer;
    }
    if (top)
        fh_toolbox_set_layer(toolbox, top);
}

gboolean fh_capture_start(FhToolbox *toolbox)
{
    fh_toolbox_reset_tool(toolbox);
    if (toolbox->modifiers & FH_CTRL) {
        select_layer_of_top_tile(toolbox);
    } else {
        toolbox->button = FH_BUTTON_RIGHT;
        toolbox->capturing = TRUE;
    }
    return TRUE;
}

static FhRegion *captured_region(const FhToolbox *toolbox)
{
    FhRect rect = fh_dragged_rect(toolbox, FALSE, FALSE);
    return fh_region_of_rect(fh_rect_intersect(rect, fh_grid_limits(toolbox->map)));
}

void fh_capture_finish(FhToolbox *toolbox)
{
    g_autoptr(FhRegion) region = captured_region(toolbox);
    g_autoptr(GPtrArray) layers = fh_toolbox_tile_layers(toolbox, FALSE);
    g_autoptr(FhStamp) stamp = fh_stamp_capture(toolbox->map, layers, region);
    if (!stamp) {
        fh_toolbox_say(toolbox, _("This layer has no tiles there to pick up. Press E to erase."));
        return;
    }
    if (toolbox->modifiers & FH_SHIFT) {
        g_autoptr(GPtrArray) changeable = fh_toolbox_tile_layers(toolbox, TRUE);
        fh_paint(toolbox, _("Cut"), fh_plan_erase(changeable, region));
    }
    fh_toolbox_set_stamp(toolbox, stamp);
}

void fh_capture_draw(FhToolbox *toolbox)
{
    g_autoptr(FhRegion) region = captured_region(toolbox);
    fh_draw_region(toolbox, toolbox->layer, region, FH_PATH_BRUSH);
    fh_draw_region_edge(toolbox, toolbox->layer, region, FH_PATH_DRAFT);
    toolbox->scene.cursor = "crosshair";
    toolbox->scene.hint = _("Let go to pick these tiles up. Shift cuts them out.");
}
