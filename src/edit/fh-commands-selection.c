/* Commands on the selection, the stamp and the clipboard. */
#include "fh-clip.h"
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

static gboolean may_change(FhToolbox *toolbox)
{
    const char *obstacle = fh_acts_on_cells(toolbox) ? fh_layer_obstacle(toolbox->layer) : NULL;
    if (obstacle)
        fh_toolbox_say(toolbox, obstacle);
    return !obstacle && fh_selection_may_change(toolbox);
}

static void remove_selection(FhToolbox *toolbox, const char *label)
{
    if (!may_change(toolbox))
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
        remove_selection(toolbox, _("Delete"));
}

/* The selected cells of the selected layers, and where they are. */
static FhStamp *selected_stamp(const FhToolbox *toolbox, gboolean only_changeable, FhCell *corner)
{
    g_autoptr(GPtrArray) layers = fh_toolbox_tile_layers(toolbox, only_changeable);
    FhRect bounds = fh_region_bounds(toolbox->region);
    *corner = (FhCell){bounds.x, bounds.y};
    return fh_stamp_capture(toolbox->map, layers, toolbox->region);
}

static gboolean copy(FhToolbox *toolbox)
{
    FhCell corner;
    gboolean cells = fh_acts_on_cells(toolbox);
    g_autoptr(FhStamp) stamp = cells ? selected_stamp(toolbox, FALSE, &corner) : NULL;
    if (cells && !stamp) {
        fh_toolbox_say(toolbox, _("The selected cells of this layer are empty."));
        return FALSE;
    }
    fh_clip_free(*toolbox->clip);
    *toolbox->clip = stamp ? fh_clip_of_stamp(toolbox->map, stamp, corner)
                           : fh_clip_of_objects(toolbox->map, toolbox->objects);
    toolbox->news |= FH_TOOLBOX_SELECTION;
    return TRUE;
}

void fh_run_copy(FhToolbox *toolbox, int argument)
{
    copy(toolbox);
}

void fh_run_cut(FhToolbox *toolbox, int argument)
{
    if (may_change(toolbox) && copy(toolbox))
        remove_selection(toolbox, _("Cut"));
}

void fh_toolbox_share_clipboard(FhToolbox *toolbox, FhClip **slot)
{
    toolbox->clip = slot ? slot : &toolbox->own_clip;
}

gboolean fh_has_clip(const FhToolbox *toolbox, int argument)
{
    return *toolbox->clip != NULL;
}

/* Cells that are not pasted in place become the stamp, which the next click puts down. */
static void paste_cells(FhToolbox *toolbox, gboolean in_place)
{
    fh_toolbox_set_tool(toolbox, "brush");
    if (in_place && !fh_paint_may_start(toolbox, FH_NEEDS_LAYER))
        return;
    FhCell corner;
    fh_run_select_none(toolbox, 0);
    fh_gesture_begin(toolbox, _("Paste"));
    g_autoptr(FhStamp) stamp = fh_clip_stamp(*toolbox->clip, toolbox->history, &corner);
    if (stamp && in_place)
        fh_paint(toolbox, _("Paste"), fh_plan_paste(toolbox, stamp, corner));
    fh_gesture_commit(toolbox);
    fh_toolbox_set_option(toolbox, FH_OPTION_RANDOM, FALSE);
    if (stamp)
        fh_toolbox_set_stamp(toolbox, stamp);
}

/* Whole cells while snapping, so that what was on the grid stays on it. */
static FhPoint way_to_pointer(const FhToolbox *toolbox, const GPtrArray *objects)
{
    const FhMap *map = toolbox->map;
    FhBounds all = fh_object_seen_bounds(toolbox, objects->pdata[0]);
    for (guint i = 1; i < objects->len; i++)
        all = fh_bounds_joined(all, fh_object_seen_bounds(toolbox, objects->pdata[i]));
    FhPoint to = toolbox->hovering ? toolbox->pointer : fh_bounds_centre(toolbox->view.visible);
    FhPoint way = fh_point_minus(to, fh_bounds_centre(all)), origin = fh_cell_center(map, 0, 0);
    if (!fh_snaps(toolbox, 0))
        return (FhPoint){round(way.x), round(way.y)};
    FhCell cell = fh_cell_at(map, fh_point_plus(origin, way));
    return fh_point_minus(fh_cell_center(map, cell.x, cell.y), origin);
}

void fh_run_paste(FhToolbox *toolbox, int argument)
{
    if (fh_clip_has_cells(*toolbox->clip)) {
        paste_cells(toolbox, argument == FH_IN_PLACE);
        return;
    }
    fh_toolbox_go_to_kind(toolbox, FH_FOR_OBJECT_LAYER);
    fh_toolbox_set_tool(toolbox, "select-objects");
    if (!fh_placing_may_start(toolbox))
        return;
    FhLayer *layer = fh_placing_begin(toolbox, _("Paste"));
    g_autoptr(GPtrArray) objects = fh_clip_paste_objects(*toolbox->clip, toolbox->history, layer);
    if (argument == FH_AT_POINTER)
        fh_edit_move_objects(toolbox->history, objects, way_to_pointer(toolbox, objects));
    fh_toolbox_select_objects(toolbox, objects);
    fh_gesture_commit(toolbox);
}

gboolean fh_has_stamp(const FhToolbox *toolbox, int argument)
{
    return fh_toolbox_stamp(toolbox) != NULL;
}

gboolean fh_has_saved_stamp(const FhToolbox *toolbox, int slot)
{
    return fh_toolbox_saved_stamp(toolbox, slot) != NULL;
}

static void add_stamps(GPtrArray *to, const GPtrArray *from, guint first)
{
    for (guint i = first; i < from->len; i++)
        g_ptr_array_add(to, fh_stamp_ref(from->pdata[i]));
}

void fh_run_recall_stamp(FhToolbox *toolbox, int slot)
{
    fh_toolbox_set_stamp(toolbox, fh_toolbox_saved_stamp(toolbox, slot));
    add_stamps(toolbox->stamps[0], toolbox->stamps[slot], 1);
}

void fh_run_add_variation(FhToolbox *toolbox, int slot)
{
    add_stamps(toolbox->stamps[slot], toolbox->stamps[0], 0);
    toolbox->news |= FH_TOOLBOX_STAMP;
}

void fh_run_store_stamp(FhToolbox *toolbox, int slot)
{
    g_ptr_array_set_size(toolbox->stamps[slot], 0);
    fh_run_add_variation(toolbox, slot);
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
    g_autoptr(FhStamp) stamp = selected_stamp(toolbox, TRUE, &corner);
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
    } else if (may_change(toolbox)) {
        if (fh_acts_on_cells(toolbox))
            turn_cells(toolbox, (FhTurn)turn);
        else
            fh_edit_turn_objects(toolbox->history, toolbox->objects, (FhTurn)turn);
    }
}
