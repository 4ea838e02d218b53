/* The tools that add an object by a click, or by dragging out its box. */
#include "fh-draw.h"
#include "fh-object-picking.h"
#include "fh-tools.h"

/* The other variants are FhShapes. */
enum {
    OF_A_CLASS = -1
};

static int variant_of(const FhToolbox *toolbox)
{
    return toolbox->tool->behaviour->variant;
}

static const char *class_of(const FhToolbox *toolbox)
{
    return toolbox->object_class ? toolbox->object_class : fh_object_classes[0].name;
}

static FhBounds clicked_box(const FhToolbox *toolbox)
{
    if (variant_of(toolbox) == FH_SHAPE_POINT)
        return fh_bounds_around(
            fh_placing_position(toolbox, toolbox->pointer, fh_snaps(toolbox, FH_CTRL)), 0);
    return fh_placing_box(toolbox, variant_of(toolbox) == OF_A_CLASS
                                       ? fh_object_class_size(toolbox->map, class_of(toolbox))
                                   : variant_of(toolbox) == FH_SHAPE_TEXT
                                       ? (FhPoint){96, 20}
                                       : fh_grid_cell_size(toolbox->map));
}

static FhBounds box_of(const FhToolbox *toolbox)
{
    if (toolbox->button == FH_BUTTON_NONE || !toolbox->dragged ||
        variant_of(toolbox) == FH_SHAPE_POINT)
        return clicked_box(toolbox);
    gboolean snaps = fh_snaps(toolbox, FH_CTRL);
    FhPoint from = fh_placing_position(toolbox, toolbox->pressed_at, snaps);
    FhPoint way = fh_point_minus(fh_placing_position(toolbox, toolbox->pointer, snaps), from);
    if (toolbox->modifiers & FH_SHIFT) {
        double side = MAX(fabs(way.x), fabs(way.y));
        way = (FhPoint){copysign(side, way.x), copysign(side, way.y)};
    }
    FhBounds box = fh_bounds_between(toolbox->modifiers & FH_ALT ? fh_point_minus(from, way) : from,
                                     fh_point_plus(from, way));
    /* A side that the drag has not opened is as a click would make it. */
    FhBounds clicked = clicked_box(toolbox);
    if (way.x == 0)
        box = (FhBounds){clicked.left, box.top, clicked.right, box.bottom};
    if (way.y == 0)
        box = (FhBounds){box.left, clicked.top, box.right, clicked.bottom};
    return box;
}

static FhObject draft_of(const FhToolbox *toolbox)
{
    const FhMap *map = toolbox->map;
    if (variant_of(toolbox) != OF_A_CLASS)
        return fh_object_draft(map, (FhShape)variant_of(toolbox), 0, box_of(toolbox));
    return fh_object_class_draft(map, class_of(toolbox), box_of(toolbox));
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    return fh_placing_may_start(toolbox);
}

static FhObject *add_shape(FhToolbox *toolbox, FhLayer *layer, const FhObject *draft)
{
    FhNode *node = fh_object_draft_node(draft), *text = fh_node_child(node, FH_TAG_TEXT);
    if (text) {
        fh_node_set(text, "wrap", "1");
        fh_node_set(text, FH_TEXT, _("Text"));
        toolbox->news |= FH_TOOLBOX_EDIT_TEXT;
    }
    return fh_edit_add_object(toolbox->history, layer, node);
}

static void release(FhToolbox *toolbox, gpointer state)
{
    FhObject draft = draft_of(toolbox);
    FhBounds box = box_of(toolbox);
    FhLayer *layer = fh_placing_begin(toolbox, _("Add an object"));
    fh_toolbox_select_object(
        toolbox, variant_of(toolbox) == OF_A_CLASS
                     ? fh_edit_add_class_object(toolbox->history, layer, class_of(toolbox), box)
                     : add_shape(toolbox, layer, &draft));
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    const char *hint =
        variant_of(toolbox) == FH_SHAPE_POINT
            ? _("Click to place a point. Ctrl turns snapping on or off.")
            : _("Click to place it, or drag its size. Shift makes it square. Ctrl turns snapping "
                "on or off.");
    FhObject draft = draft_of(toolbox);
    if (fh_placing_may_draw(toolbox, hint))
        fh_draw_draft(toolbox, &draft);
}

#define SHAPE_TOOL(shape)                                                                          \
    {                                                                                              \
        .variant = (shape), .press = press, .release = release, .draw = draw                       \
    }

const FhToolClass fh_rectangle_tool = SHAPE_TOOL(FH_SHAPE_RECTANGLE);
const FhToolClass fh_ellipse_tool = SHAPE_TOOL(FH_SHAPE_ELLIPSE);
const FhToolClass fh_capsule_tool = SHAPE_TOOL(FH_SHAPE_CAPSULE);
const FhToolClass fh_point_tool = SHAPE_TOOL(FH_SHAPE_POINT);
const FhToolClass fh_text_tool = SHAPE_TOOL(FH_SHAPE_TEXT);
const FhToolClass fh_class_tool = SHAPE_TOOL(OF_A_CLASS);
