/* Cut, copy and paste. */
#include "fh-clip.h"
#include "fh-commands.h"
#include "fh-object-picking.h"
#include "fh-painting.h"

static gboolean copy(FhToolbox *toolbox)
{
    FhCell corner;
    gboolean cells = fh_acts_on_cells(toolbox);
    g_autoptr(FhStamp) stamp = cells ? fh_selected_stamp(toolbox, FALSE, &corner) : NULL;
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
    if (fh_may_change_selection(toolbox) && copy(toolbox))
        fh_remove_selection(toolbox, _("Cut"));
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
    FhBounds all = fh_objects_seen_bounds(toolbox, objects);
    FhPoint to = toolbox->hovering ? toolbox->pointer : fh_bounds_center(toolbox->view.visible);
    FhPoint way = fh_point_minus(to, fh_bounds_center(all)), origin = fh_cell_center(map, 0, 0);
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
