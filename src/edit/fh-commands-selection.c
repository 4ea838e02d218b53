/* Commands that select, delete, flip and turn. */
#include "fh-commands.h"
#include "fh-layer-edits.h"
#include "fh-object-picking.h"
#include "fh-painting.h"

gboolean fh_acts_on_cells(const FhToolbox *toolbox)
{
    if (toolbox->objects->len || !toolbox->layer)
        return FALSE;
    return toolbox->layer->cells ||
           (toolbox->layer->node.tag == FH_TAG_GROUP && toolbox->region->len);
}

gboolean fh_has_objects(const FhToolbox *toolbox, int argument)
{
    return toolbox->objects->len > 0;
}

gboolean fh_has_region(const FhToolbox *toolbox, int argument)
{
    return toolbox->region->len > 0;
}

gboolean fh_has_selection(const FhToolbox *toolbox, int argument)
{
    return fh_acts_on_cells(toolbox) ? toolbox->region->len > 0 : toolbox->objects->len > 0;
}

gboolean fh_has_any_selection(const FhToolbox *toolbox, int argument)
{
    return toolbox->region->len || toolbox->objects->len;
}

void fh_run_select_none(FhToolbox *toolbox, int argument)
{
    fh_toolbox_select_objects(toolbox, NULL);
    fh_toolbox_select_region(toolbox, FH_REGION_REPLACE, NULL);
}

void fh_run_invert(FhToolbox *toolbox, int argument)
{
    if (fh_acts_on_cells(toolbox)) {
        g_autoptr(FhRegion) all = fh_region_of_rect(fh_follower_extent(toolbox));
        g_autoptr(FhRegion) rest = fh_region_combine(all, FH_REGION_SUBTRACT, toolbox->region);
        fh_toolbox_select_region(toolbox, FH_REGION_REPLACE, rest);
        return;
    }
    g_autoptr(GPtrArray) rest = g_ptr_array_new();
    FH_FOR_LAYERS (layer, toolbox->map->root)
        if (fh_layer_is_among(layer, toolbox->layers) && !fh_layer_obstacle(layer))
            FH_FOR_OBJECTS (object, &layer->node)
                if (!fh_toolbox_is_selected(toolbox, object))
                    g_ptr_array_add(rest, object);
    fh_toolbox_select_objects(toolbox, rest);
}

void fh_run_select_all(FhToolbox *toolbox, int argument)
{
    fh_run_select_none(toolbox, 0);
    fh_run_invert(toolbox, 0);
}

gboolean fh_may_change_selection(FhToolbox *toolbox)
{
    const char *obstacle = fh_acts_on_cells(toolbox) ? fh_layer_obstacle(toolbox->layer) : NULL;
    if (obstacle)
        fh_toolbox_say(toolbox, obstacle);
    return !obstacle && fh_may_change_objects(toolbox);
}

void fh_remove_selection(FhToolbox *toolbox, const char *label)
{
    if (!fh_may_change_selection(toolbox))
        return;
    g_autoptr(GPtrArray) objects = g_ptr_array_copy(toolbox->objects, NULL, NULL);
    fh_toolbox_reset_tool(toolbox);
    fh_gesture_begin(toolbox, label);
    if (fh_acts_on_cells(toolbox)) {
        g_autoptr(GPtrArray) layers = fh_toolbox_tile_layers(toolbox, TRUE);
        fh_paint(toolbox, label, fh_plan_erase(layers, toolbox->region));
    }
    fh_run_select_none(toolbox, 0);
    fh_edit_remove_objects(toolbox->history, objects);
    fh_gesture_commit(toolbox);
}

void fh_run_delete(FhToolbox *toolbox, int argument)
{
    const FhToolClass *tool = toolbox->tool->behaviour;
    if (!tool->remove || !tool->remove(toolbox, toolbox->state))
        fh_remove_selection(toolbox, _("Delete"));
}

FhStamp *fh_selected_stamp(const FhToolbox *toolbox, gboolean only_changeable, FhCell *corner)
{
    g_autoptr(GPtrArray) layers = fh_toolbox_tile_layers(toolbox, only_changeable);
    FhRect bounds = fh_region_bounds(toolbox->region);
    *corner = (FhCell){bounds.x, bounds.y};
    return fh_stamp_capture(toolbox->map, layers, toolbox->region);
}

gboolean fh_turns_stamp(const FhToolbox *toolbox)
{
    return (toolbox->tool->options & FH_OPTION_RANDOM) ||
           g_str_equal(toolbox->tool->id, "insert-tile");
}

gboolean fh_can_turn(const FhToolbox *toolbox, int argument)
{
    return fh_turns_stamp(toolbox) ? fh_has_stamp(toolbox, 0) : fh_has_selection(toolbox, 0);
}

static void turn_cells(FhToolbox *toolbox, FhTurn turn)
{
    FhCell corner;
    g_autoptr(FhStamp) stamp = fh_selected_stamp(toolbox, TRUE, &corner);
    if (!stamp)
        return;
    g_autoptr(GPtrArray) layers = fh_toolbox_tile_layers(toolbox, TRUE);
    g_autoptr(FhStamp) turned = fh_stamp_turned(stamp, toolbox->map, turn);
    corner.x += (stamp->width - turned->width) / 2;
    corner.y += (stamp->height - turned->height) / 2;
    fh_paint(toolbox, _("Turn tiles"), fh_plan_erase(layers, toolbox->region));
    g_autoptr(FhRegion) covered = fh_region_new();
    for (guint i = 0; i < layers->len; i++) {
        g_autoptr(FhCells) cells = fh_cells_new();
        fh_stamp_place(turned, i, toolbox->map, corner, cells);
        g_autoptr(FhRegion) filled = fh_region_of_cells(cells);
        g_autoptr(FhRegion) inside = fh_region_clip(filled, fh_grid_limits(toolbox->map));
        fh_edit_region(toolbox->history, layers->pdata[i], inside, cells);
        g_array_append_vals(covered, inside->data, inside->len);
    }
    fh_region_tidy(covered);
    fh_toolbox_select_region(toolbox, FH_REGION_REPLACE, covered);
    fh_gesture_commit(toolbox);
}

void fh_run_turn(FhToolbox *toolbox, int turn)
{
    GPtrArray *variations = toolbox->stamps[0];
    if (fh_turns_stamp(toolbox)) {
        for (guint i = 0; i < variations->len; i++) {
            g_autoptr(FhStamp) before = variations->pdata[i];
            variations->pdata[i] = fh_stamp_turned(before, toolbox->map, (FhTurn)turn);
        }
        toolbox->news |= FH_TOOLBOX_STAMP;
    } else if (fh_may_change_selection(toolbox)) {
        if (fh_acts_on_cells(toolbox))
            turn_cells(toolbox, (FhTurn)turn);
        else
            fh_edit_turn_objects(toolbox->history, toolbox->objects, (FhTurn)turn);
    }
}
