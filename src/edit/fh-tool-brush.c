/* The stamp brush: freehand, lines with Shift, and ellipses with Ctrl and Shift. */
#include "fh-draw.h"
#include "fh-painting.h"
#include "fh-tools.h"

/* Placing a stamp of more cells than this would not fit in a frame. */
enum {
    LARGEST_GHOST = 1 << 17
};

typedef struct {
    FhCell last;
    gboolean stroking;
    gboolean anchored; /* `last` is where a line starts, or an ellipse's centre */
} Brush;

static GArray *ellipse_cells(FhCell centre, FhCell reach)
{
    FhRect box = fh_rect_between((FhCell){2 * centre.x - reach.x, 2 * centre.y - reach.y}, reach);
    g_autoptr(FhRegion) disc = fh_region_of_ellipse(box);
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(FhCell));
    const FhSpan *rows = (const FhSpan *)disc->data;
    for (guint i = 0; i < disc->len; i++) {
        /* A row's ends reach in to where the narrower of its neighbours starts. */
        int half = (rows[i].width + 1) / 2;
        int depth = i && i + 1 < disc->len ? MAX(rows[i - 1].x, rows[i + 1].x) - rows[i].x : half;
        for (int in = 0; in < CLAMP(depth, 1, half); in++) {
            FhCell ends[] = {{rows[i].x + in, rows[i].y},
                             {rows[i].x + rows[i].width - 1 - in, rows[i].y}};
            g_array_append_vals(cells, ends, 2);
        }
    }
    return cells;
}

static gboolean is_shaping(const FhToolbox *toolbox, const Brush *brush)
{
    return brush->anchored && (toolbox->modifiers & FH_SHIFT);
}

static GPtrArray *plan_click(FhToolbox *toolbox, const Brush *brush)
{
    FhCell cell = fh_toolbox_cell(toolbox);
    gboolean shaping = is_shaping(toolbox, brush);
    g_autoptr(GArray) cells = shaping && (toolbox->modifiers & FH_CTRL)
                                  ? ellipse_cells(brush->last, cell)
                                  : fh_grid_line(toolbox->map, shaping ? brush->last : cell, cell);
    return fh_plan_stamps(toolbox, cells);
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    Brush *brush = state;
    if (toolbox->button == FH_BUTTON_RIGHT)
        return fh_capture_start(toolbox);
    if (!fh_paint_may_start(toolbox, FH_NEEDS_STAMP))
        return FALSE;
    gboolean shift = (toolbox->modifiers & FH_SHIFT) != 0;
    gboolean ends_ellipse = is_shaping(toolbox, brush) && (toolbox->modifiers & FH_CTRL);
    if (!shift || brush->anchored)
        fh_paint(toolbox, _("Paint"), plan_click(toolbox, brush));
    *brush = (Brush){fh_toolbox_cell(toolbox), !shift, shift && !ends_ellipse};
    return TRUE;
}

static void drag(FhToolbox *toolbox, gpointer state)
{
    Brush *brush = state;
    FhCell cell = fh_toolbox_cell(toolbox);
    if (!brush->stroking || fh_cell_equal(cell, brush->last) || !fh_toolbox_stamp(toolbox))
        return;
    g_autoptr(GArray) cells = fh_grid_line(toolbox->map, brush->last, cell);
    fh_paint(toolbox, _("Paint"), fh_plan_stamps(toolbox, g_array_remove_index(cells, 0)));
    brush->last = cell;
}

/* Dragging with Shift draws the line too. */
static void release(FhToolbox *toolbox, gpointer state)
{
    Brush *brush = state;
    if (is_shaping(toolbox, brush) && !fh_cell_equal(brush->last, fh_toolbox_cell(toolbox)) &&
        fh_toolbox_stamp(toolbox)) {
        fh_paint(toolbox, _("Paint"), plan_click(toolbox, brush));
        brush->anchored = FALSE;
    }
    brush->stroking = FALSE;
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    Brush *brush = state;
    brush->anchored = is_shaping(toolbox, brush);
    const char *hint =
        brush->anchored
            ? _("Click to end the line. With Ctrl, it is an ellipse about the first point.")
            : _("Drag to paint. Shift draws lines. The right button picks tiles up.");
    if (!fh_paint_may_draw(toolbox, FH_NEEDS_STAMP, hint))
        return;
    const FhStamp *stamp = fh_toolbox_stamp(toolbox);
    if ((gint64)stamp->width * stamp->height > LARGEST_GHOST) {
        FhCell corner = fh_stamp_corner(stamp, toolbox->map, fh_toolbox_cell(toolbox));
        g_autoptr(FhRegion) place =
            fh_region_of_rect((FhRect){corner.x, corner.y, stamp->width, stamp->height});
        fh_draw_region(toolbox, toolbox->layer, place, FH_PATH_BRUSH);
        return;
    }
    g_autoptr(GPtrArray) plan = plan_click(toolbox, brush);
    fh_draw_plan(toolbox, plan);
}

const FhToolClass fh_brush_tool = {
    .state_size = sizeof(Brush), .press = press, .drag = drag, .release = release, .draw = draw};
