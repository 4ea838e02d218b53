/* Selects objects, and moves, resizes and rotates them. */
#include "fh-draw.h"
#include "fh-handles.h"
#include "fh-object-picking.h"
#include "fh-tools.h"

typedef enum {
    BANDING,
    MOVING,
    HANDLING
} Action;

typedef struct {
    Action action;
    int handle;
    FhObject *grabbed;
    gboolean was_selected;
    gboolean rotating;    /* the handles rotate, in place of resizing */
    FhPoint start, moved; /* of the grabbed object, once a move has begun */
} Selecting;

static gboolean toggles(guint modifiers)
{
    return (modifiers & (FH_SHIFT | FH_CTRL)) != 0;
}

/* A selected object that is under the pointer wins over those on top of it, so that one which
 * was reached with Alt can be dragged. A room gives way to what is in it. */
static FhObject *object_to_grab(const FhToolbox *toolbox)
{
    FhObject *top = fh_pick_object(toolbox, NULL);
    for (FhObject *object = top; object && object->shape == FH_SHAPE_TILE;) {
        if (fh_toolbox_is_selected(toolbox, object))
            return object;
        object = toolbox->objects->len == 1 ? fh_pick_object(toolbox, object) : NULL;
        object = object == top ? NULL : object;
    }
    return top;
}

/* A drag that starts deep inside a large outline, such as a chamber, is after what is in it. */
static gboolean is_deep_inside(const FhToolbox *toolbox, const FhObject *object)
{
    enum {
        ROOM_CELLS = 6
    };
    FhBounds box = fh_object_seen_bounds(toolbox, object);
    FhPoint at = toolbox->pointer;
    double depth =
        MIN(MIN(at.x - box.left, box.right - at.x), MIN(at.y - box.top, box.bottom - at.y));
    return object->shape == FH_SHAPE_RECTANGLE && depth > fh_pick_reach(toolbox) &&
           box.right - box.left >= ROOM_CELLS * toolbox->map->tile_width &&
           box.bottom - box.top >= ROOM_CELLS * toolbox->map->tile_height;
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    Selecting *selecting = state;
    FhObject *object = object_to_grab(toolbox);
    gboolean selected = object && fh_toolbox_is_selected(toolbox, object);
    if (toolbox->button == FH_BUTTON_RIGHT) {
        if (object && !selected)
            fh_toolbox_select_object(toolbox, object);
        return FALSE;
    }
    gboolean anywhere = (toolbox->modifiers & FH_ALT) && toolbox->objects->len;
    int handle = fh_handle_at_pointer(toolbox, selecting->rotating);
    gboolean grabs = object && !(toolbox->modifiers & FH_SHIFT) &&
                     (selected || !is_deep_inside(toolbox, object));
    *selecting = (Selecting){.action = handle != FH_NO_HANDLE ? HANDLING
                                       : anywhere || grabs    ? MOVING
                                                              : BANDING,
                             .handle = handle,
                             .grabbed = anywhere ? toolbox->objects->pdata[0] : object,
                             .was_selected = selected || anywhere,
                             .rotating = selecting->rotating};
    if (clicks == 2 && selected && object->shape == FH_SHAPE_TEXT)
        toolbox->news |= FH_TOOLBOX_EDIT_TEXT;
    return TRUE;
}

static void toggle(FhToolbox *toolbox, FhObject *object)
{
    g_autoptr(GPtrArray) objects = g_ptr_array_copy(toolbox->objects, NULL, NULL);
    if (!g_ptr_array_remove(objects, object))
        g_ptr_array_add(objects, object);
    fh_toolbox_select_objects(toolbox, objects);
}

static void begin_move(FhToolbox *toolbox, Selecting *selecting)
{
    fh_gesture_restart(toolbox, ngettext("Move an object", "Move objects", toolbox->objects->len));
    FhAffine place = fh_object_seen_transform(toolbox, selecting->grabbed);
    selecting->start = (FhPoint){place.x0, place.y0};
    selecting->moved = (FhPoint){0};
}

/* From where they are, which is half the work of putting them back first. */
static void move_on(FhToolbox *toolbox, Selecting *selecting)
{
    FhPoint way = fh_snapped_drag(toolbox, fh_object_layer(selecting->grabbed), selecting->start);
    fh_edit_move_objects(toolbox->history, toolbox->objects, fh_point_minus(way, selecting->moved));
    fh_history_squash(toolbox->history);
    selecting->moved = way;
}

static void drag(FhToolbox *toolbox, gpointer state)
{
    Selecting *selecting = state;
    if (!toolbox->dragged || selecting->action == BANDING)
        return;
    if (selecting->action == MOVING && !selecting->was_selected) {
        fh_toolbox_select_object(toolbox, selecting->grabbed);
        selecting->was_selected = TRUE;
        selecting->rotating = FALSE;
    }
    if (!toolbox->editing && !fh_may_change_objects(toolbox)) {
        fh_toolbox_reset_tool(toolbox);
    } else if (selecting->action == MOVING) {
        if (!toolbox->editing)
            begin_move(toolbox, selecting);
        move_on(toolbox, selecting);
    } else if (selecting->rotating) {
        fh_gesture_restart(toolbox, _("Rotate objects"));
        fh_handles_rotate(toolbox);
    } else {
        fh_gesture_restart(toolbox, _("Resize objects"));
        fh_handles_resize(toolbox, selecting->handle);
    }
}

static void click(FhToolbox *toolbox, Selecting *selecting)
{
    FhObject *object = selecting->grabbed;
    const FhObject *only = toolbox->objects->len == 1 ? toolbox->objects->pdata[0] : NULL;
    gboolean swaps = selecting->was_selected && !toolbox->pressed_modifiers;
    selecting->rotating = swaps && !selecting->rotating;
    if (toolbox->pressed_modifiers & FH_ALT)
        fh_toolbox_select_object(toolbox, fh_pick_object(toolbox, only));
    else if (object && toggles(toolbox->pressed_modifiers))
        toggle(toolbox, object);
    else if (!swaps && !toggles(toolbox->pressed_modifiers))
        fh_toolbox_select_object(toolbox, object);
}

static void release(FhToolbox *toolbox, gpointer state)
{
    Selecting *selecting = state;
    if (!toolbox->dragged && selecting->action != HANDLING) {
        click(toolbox, selecting);
    } else if (selecting->action == MOVING && toolbox->editing) {
        /* In one step, so that no rounding adds up, and what has not moved keeps its spelling. */
        begin_move(toolbox, selecting);
        move_on(toolbox, selecting);
    } else if (selecting->action == BANDING) {
        g_autoptr(GPtrArray) objects =
            fh_pick_objects_in(toolbox, fh_bounds_between(toolbox->pressed_at, toolbox->pointer));
        if (toggles(toolbox->pressed_modifiers))
            g_ptr_array_extend(objects, toolbox->objects, NULL, NULL);
        fh_toolbox_select_objects(toolbox, objects);
        selecting->rotating = FALSE;
    }
}

static gboolean key(FhToolbox *toolbox, gpointer state, FhToolKey pressed)
{
    FhPoint way = fh_key_nudge(toolbox, pressed);
    if ((way.x == 0 && way.y == 0) || !toolbox->objects->len)
        return FALSE;
    if (fh_may_change_objects(toolbox))
        fh_edit_move_objects(toolbox->history, toolbox->objects, way);
    return TRUE;
}

static void draw_hover(FhToolbox *toolbox, const Selecting *selecting)
{
    int handle =
        toolbox->hovering ? fh_handle_at_pointer(toolbox, selecting->rotating) : FH_NO_HANDLE;
    const FhObject *object =
        toolbox->hovering && handle == FH_NO_HANDLE ? object_to_grab(toolbox) : NULL;
    if (object && !fh_toolbox_is_selected(toolbox, object))
        fh_draw_object(toolbox, fh_object_layer(object), object, FH_PATH_HOVERED);
    else if (object)
        toolbox->scene.cursor = "move";
    fh_handles_draw(toolbox, selecting->rotating, handle);
    toolbox->scene.hint =
        !toolbox->objects->len
            ? _("Click an object, or drag around several. Alt+click reaches those beneath.")
        : selecting->rotating ? _("Drag a corner to rotate. Click the object again to resize.")
                              : _("Drag to move or resize. Click the object again to rotate.");
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    const Selecting *selecting = state;
    if (toolbox->button == FH_BUTTON_NONE || !toolbox->dragged) {
        draw_hover(toolbox, selecting);
    } else if (selecting->action == BANDING) {
        fh_draw_box(toolbox, FH_PATH_DRAFT,
                    fh_bounds_between(toolbox->pressed_at, toolbox->pointer));
        toolbox->scene.hint = _("Let go to select the objects that the box touches.");
    } else if (selecting->action == MOVING) {
        toolbox->scene.cursor = "move";
        toolbox->scene.hint = _("Ctrl turns snapping on or off. Esc cancels.");
    } else {
        fh_handles_draw(toolbox, selecting->rotating, selecting->handle);
        toolbox->scene.hint = selecting->rotating
                                  ? _("Shift turns in steps of 15°.")
                                  : _("Ctrl keeps the ratio. Shift resizes about the centre. Alt "
                                      "turns snapping on or off.");
    }
}

const FhToolClass fh_select_objects_tool = {.state_size = sizeof(Selecting),
                                            .only_moves = TRUE,
                                            .press = press,
                                            .drag = drag,
                                            .release = release,
                                            .key = key,
                                            .draw = draw};
