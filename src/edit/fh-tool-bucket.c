/* The bucket: fills the joined cells that are like the one clicked, or with Shift the selection. */
#include "fh-draw.h"
#include "fh-flood.h"
#include "fh-painting.h"
#include "fh-tools.h"

/* A flood of more cells than this would not fit in a frame. */
enum {
    LARGEST_PREVIEW = 1 << 18,
};

/* NULL if it is too large. */
static FhRegion *region_to_fill(FhToolbox *toolbox, FhRect bounds)
{
    FhCell cell = fh_toolbox_cell(toolbox);
    if (toolbox->region->len && (toolbox->modifiers & FH_SHIFT))
        return fh_region_clip(toolbox->region, bounds);
    if (toolbox->region->len)
        bounds = fh_rect_intersect(bounds, fh_region_bounds(toolbox->region));
    return fh_flood(toolbox->map, toolbox->layer->cells, cell, bounds);
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    if (toolbox->button == FH_BUTTON_RIGHT)
        return fh_capture_start(toolbox);
    if (!fh_paint_may_start(toolbox, FH_NEEDS_FILL))
        return FALSE;
    g_autoptr(FhRegion) region = region_to_fill(toolbox, fh_follower_extent(toolbox));
    if (region && !region->len && toolbox->map->infinite && !toolbox->region->len)
        fh_toolbox_say(toolbox, _("This area has no end. Enclose it, or select cells first."));
    else
        fh_paint(toolbox, _("Fill"), fh_plan_fill(toolbox, region));
    return TRUE;
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    if (!fh_paint_may_draw(toolbox, FH_NEEDS_FILL,
                           _("Click to fill an area. Shift fills the selection. "
                             "The right button picks tiles up.")))
        return;
    FhRect seen =
        fh_rect_intersect(fh_follower_extent(toolbox), fh_visible_cells(toolbox, toolbox->layer));
    if ((gint64)seen.width * seen.height > LARGEST_PREVIEW) {
        fh_draw_cell(toolbox, FH_PATH_BRUSH);
        return;
    }
    g_autoptr(FhRegion) region = region_to_fill(toolbox, seen);
    fh_draw_fill(toolbox, region);
}

const FhToolClass fh_bucket_tool = {.press = press, .draw = draw};
