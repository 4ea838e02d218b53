/* Fills a dragged rectangle or ellipse. */
#include "fh-draw.h"
#include "fh-painting.h"
#include "fh-tools.h"

static FhRegion *shape(const FhToolbox *toolbox)
{
    FhRect rect = fh_dragged_rect(toolbox, (toolbox->modifiers & FH_SHIFT) != 0,
                                  (toolbox->modifiers & FH_ALT) != 0);
    g_autoptr(FhRegion) whole =
        toolbox->options & FH_OPTION_ELLIPSE ? fh_region_of_ellipse(rect) : fh_region_of_rect(rect);
    return fh_region_clip(whole, fh_grid_limits(toolbox->map));
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    if (toolbox->button == FH_BUTTON_RIGHT)
        return fh_capture_start(toolbox);
    return fh_paint_may_start(toolbox, FH_NEEDS_FILL);
}

static void release(FhToolbox *toolbox, gpointer state)
{
    g_autoptr(FhRegion) region = shape(toolbox);
    if (fh_paint_may_start(toolbox, FH_NEEDS_FILL))
        fh_paint(toolbox, _("Fill a shape"), fh_plan_fill(toolbox, region));
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    if (!fh_paint_may_draw(toolbox, FH_NEEDS_FILL,
                           _("Drag to fill a shape. Shift makes it square or round. "
                             "Alt starts from its centre.")))
        return;
    FhCell cell = fh_toolbox_cell(toolbox);
    g_autoptr(FhRegion) region = toolbox->button == FH_BUTTON_LEFT
                                     ? shape(toolbox)
                                     : fh_region_of_rect((FhRect){cell.x, cell.y, 1, 1});
    fh_draw_fill(toolbox, region);
}

const FhToolClass fh_shape_fill_tool = {.press = press, .release = release, .draw = draw};
