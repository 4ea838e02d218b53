/* Draws a polygon or a polyline, a click for each point. */
#include "fh-draw.h"
#include "fh-object-picking.h"
#include "fh-tools.h"

typedef struct {
    GArray *points; /* in objects' coordinates; NULL before the first */
} Drawing;

static guint count_of(const Drawing *drawing)
{
    return drawing->points ? drawing->points->len : 0;
}

static FhPoint seen(const FhToolbox *toolbox, FhPoint position)
{
    return fh_point_plus(fh_affine_apply(fh_map_projection(toolbox->map), position),
                         fh_toolbox_offset(toolbox, fh_placing_layer(toolbox)));
}

static FhPoint next_point(const FhToolbox *toolbox)
{
    return fh_placing_position(toolbox, toolbox->pointer, fh_snaps(toolbox, FH_CTRL));
}

static gboolean is_over(const FhToolbox *toolbox, const Drawing *drawing, guint index)
{
    FhPoint point = g_array_index(drawing->points, FhPoint, index);
    return fh_point_distance(point, next_point(toolbox)) == 0 ||
           fh_point_distance(seen(toolbox, point), toolbox->pointer) <= fh_pick_reach(toolbox);
}

static gboolean would_close(const FhToolbox *toolbox, const Drawing *drawing)
{
    return count_of(drawing) >= 3 && is_over(toolbox, drawing, 0);
}

static void finish(FhToolbox *toolbox, Drawing *drawing, FhTag shape)
{
    g_autoptr(GArray) points = g_steal_pointer(&drawing->points);
    toolbox->unfinished = FALSE;
    if (points->len < 2)
        return;
    FhPoint first = g_array_index(points, FhPoint, 0);
    for (guint i = 0; i < points->len; i++) {
        FhPoint *point = &g_array_index(points, FhPoint, i);
        *point = fh_point_tidied(fh_point_minus(*point, first));
    }
    g_autofree char *text = fh_points_text((const FhPoint *)points->data, points->len);
    FhNode *node = fh_object_draft_node(&(FhObject){.x = first.x, .y = first.y});
    fh_node_add(node, shape, "points", text, NULL);
    FhLayer *layer = fh_placing_begin(toolbox, _("Add an object"));
    fh_toolbox_select_object(toolbox, fh_edit_add_object(toolbox->history, layer, node));
    fh_gesture_commit(toolbox);
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    Drawing *drawing = state;
    guint count = count_of(drawing);
    if (!count && !fh_placing_may_start(toolbox))
        return FALSE;
    if (toolbox->button == FH_BUTTON_LEFT && would_close(toolbox, drawing)) {
        finish(toolbox, drawing, FH_TAG_POLYGON);
    } else if (toolbox->button == FH_BUTTON_RIGHT ||
               (count >= 2 && is_over(toolbox, drawing, count - 1))) {
        finish(toolbox, drawing, FH_TAG_POLYLINE);
    } else if (!count || !is_over(toolbox, drawing, count - 1)) {
        FhPoint point = next_point(toolbox);
        if (!drawing->points)
            drawing->points = g_array_new(FALSE, FALSE, sizeof(FhPoint));
        g_array_append_val(drawing->points, point);
        toolbox->unfinished = TRUE;
    }
    return TRUE;
}

static gboolean key(FhToolbox *toolbox, gpointer state, FhToolKey pressed)
{
    Drawing *drawing = state;
    guint count = count_of(drawing);
    if (!count || (pressed != FH_KEY_ENTER && pressed != FH_KEY_BACKSPACE))
        return FALSE;
    if (pressed == FH_KEY_ENTER || count == 1)
        finish(toolbox, drawing, FH_TAG_POLYLINE);
    else
        g_array_set_size(drawing->points, count - 1);
    return TRUE;
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    const Drawing *drawing = state;
    guint count = count_of(drawing);
    gboolean hovering = fh_placing_may_draw(
        toolbox, count ? _("Click the first point to close a polygon. Enter ends an open path. "
                           "Backspace takes a point back.")
                       : _("Click each point of a polygon or a path."));
    gboolean closes = hovering && would_close(toolbox, drawing);
    g_autofree FhPoint *line = g_new(FhPoint, count + 1);
    for (guint i = 0; i < count; i++)
        line[i] = seen(toolbox, g_array_index(drawing->points, FhPoint, i));
    if (hovering && !closes)
        line[count++] = seen(toolbox, next_point(toolbox));
    fh_draw_path(toolbox, NULL, FH_PATH_DRAFT, closes, line, count);
    for (guint i = 0; i < count; i++)
        fh_draw_handle(toolbox, FH_HANDLE_POINT, line[i], closes && i == 0);
}

static void clear(gpointer state)
{
    g_clear_pointer(&((Drawing *)state)->points, g_array_unref);
}

const FhToolClass fh_polygon_tool = {
    .state_size = sizeof(Drawing), .press = press, .key = key, .draw = draw, .clear = clear};
