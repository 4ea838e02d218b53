#include "fh-handles.h"

#include "fh-draw.h"
#include "fh-object-picking.h"

typedef struct {
    FhBounds box;
    FhAffine to_map;
    gboolean usable;
} Frame;

static Frame frame_of(const FhToolbox *toolbox)
{
    const GPtrArray *objects = toolbox->objects;
    if (objects->len == 1) {
        const FhObject *object = objects->pdata[0];
        return (Frame){fh_object_box(toolbox->map, object),
                       fh_object_seen_transform(toolbox, object),
                       !fh_object_is_mark(object) && !fh_layer_obstacle(fh_object_layer(object))};
    }
    return (Frame){fh_objects_seen_bounds(toolbox, objects), fh_affine_translation(0, 0),
                   objects->len > 0};
}

/* In the frame's own coordinates. */
static FhPoint point_of(const Frame *frame, int handle)
{
    FhCell step = fh_grid_steps[handle];
    FhBounds box = frame->box;
    return (FhPoint){box.left + (box.right - box.left) * (step.x + 1) / 2,
                     box.top + (box.bottom - box.top) * (step.y + 1) / 2};
}

/* A small frame keeps its handles outside itself, where they leave room to drag it. */
static FhPoint place_of(const FhToolbox *toolbox, const Frame *frame, int handle)
{
    FhPoint place = fh_affine_apply(frame->to_map, point_of(frame, handle));
    FhPoint centre = fh_affine_apply(frame->to_map, fh_bounds_center(frame->box));
    double distance = fh_point_distance(centre, place);
    double least = (handle % 2 ? 2.8 : 2) * fh_pick_reach(toolbox);
    return distance > 0 && distance < least ? fh_point_between(centre, place, least / distance)
                                            : place;
}

static gboolean has_handle(const Frame *frame, int handle, gboolean rotating)
{
    FhCell step = fh_grid_steps[handle];
    if (!frame->usable || rotating)
        return frame->usable && handle % 2;
    return (!step.x || frame->box.right > frame->box.left) &&
           (!step.y || frame->box.bottom > frame->box.top);
}

int fh_handle_at_pointer(const FhToolbox *toolbox, gboolean rotating)
{
    Frame frame = frame_of(toolbox);
    int nearest = FH_NO_HANDLE;
    double least = fh_pick_reach(toolbox);
    for (int handle = 0; handle < 8; handle++) {
        double distance = fh_point_distance(place_of(toolbox, &frame, handle), toolbox->pointer);
        if (has_handle(&frame, handle, rotating) && distance <= least) {
            nearest = handle;
            least = distance;
        }
    }
    return nearest;
}

void fh_handles_draw(FhToolbox *toolbox, gboolean rotating, int active)
{
    static const char *const cursors[] = {"ew-resize", "nwse-resize", "ns-resize", "nesw-resize"};
    Frame frame = frame_of(toolbox);
    for (int handle = 0; handle < 8; handle++)
        if (has_handle(&frame, handle, rotating))
            fh_draw_handle(toolbox, rotating ? FH_HANDLE_ROTATE : FH_HANDLE_RESIZE,
                           place_of(toolbox, &frame, handle), handle == active);
    if (active == FH_NO_HANDLE)
        return;
    FhCell step = fh_grid_steps[active];
    FhPoint way = {frame.to_map.xx * step.x + frame.to_map.xy * step.y,
                   frame.to_map.yx * step.x + frame.to_map.yy * step.y};
    toolbox->scene.cursor =
        rotating ? "grab" : cursors[(lround(atan2(way.y, way.x) / (G_PI / 4)) + 8) % 4];
}

/* Things stay at least a pixel across, and do not turn inside out. */
static double stretch(double from, double to, double anchor, double size)
{
    return from == anchor ? 1 : MAX((to - anchor) / (from - anchor), MIN(1 / size, 1));
}

/* Shapes at an angle to the frame would have to be sheared, which they cannot be. */
static gboolean must_keep_ratio(const FhToolbox *toolbox)
{
    FhOrientation orientation = toolbox->map->orientation;
    for (guint i = 0; toolbox->objects->len > 1 && i < toolbox->objects->len; i++)
        if (fmod(((const FhObject *)toolbox->objects->pdata[i])->rotation, 180) != 0 ||
            orientation == FH_ISOMETRIC || orientation == FH_OBLIQUE)
            return TRUE;
    return (toolbox->modifiers & FH_CTRL) != 0;
}

void fh_handles_resize(FhToolbox *toolbox, int handle)
{
    Frame frame = frame_of(toolbox);
    FhAffine to_frame = fh_affine_invert(frame.to_map);
    FhPoint from = point_of(&frame, handle);
    FhPoint anchor = toolbox->modifiers & FH_SHIFT ? fh_bounds_center(frame.box)
                                                   : point_of(&frame, (handle + 4) % 8);
    FhPoint wanted = fh_point_plus(fh_affine_apply(frame.to_map, from),
                                   fh_point_minus(toolbox->pointer, toolbox->pressed_at));
    gboolean snaps = fh_snaps(toolbox, FH_ALT);
    FhPoint to = fh_affine_apply(to_frame, fh_snap_on(toolbox, toolbox->layer, wanted, snaps));
    FhPoint scale = {stretch(from.x, to.x, anchor.x, frame.box.right - frame.box.left),
                     stretch(from.y, to.y, anchor.y, frame.box.bottom - frame.box.top)};
    if (must_keep_ratio(toolbox)) {
        FhCell step = fh_grid_steps[handle];
        scale.x = scale.y = !step.x ? scale.y : !step.y ? scale.x : MAX(scale.x, scale.y);
    }

    for (guint i = 0; i < toolbox->objects->len; i++) {
        FhObject *object = toolbox->objects->pdata[i];
        FhAffine own = fh_object_seen_transform(toolbox, object);
        FhPoint arm = fh_point_minus(fh_affine_apply(to_frame, (FhPoint){own.x0, own.y0}), anchor);
        FhPoint moved = fh_affine_apply(
            frame.to_map, fh_point_plus(anchor, (FhPoint){arm.x * scale.x, arm.y * scale.y}));
        fh_edit_scale_object(
            toolbox->history, object, scale,
            fh_point_minus(moved, fh_toolbox_offset(toolbox, fh_object_layer(object))));
    }
}

void fh_handles_rotate(FhToolbox *toolbox)
{
    Frame frame = frame_of(toolbox);
    FhPoint centre = fh_affine_apply(frame.to_map, fh_bounds_center(frame.box));
    FhPoint from = fh_point_minus(toolbox->pressed_at, centre);
    FhPoint to = fh_point_minus(toolbox->pointer, centre);
    double degrees = (atan2(to.y, to.x) - atan2(from.y, from.x)) * 180 / G_PI;
    double step = toolbox->modifiers & FH_SHIFT ? 15 : 1;
    double start =
        toolbox->objects->len == 1 ? ((const FhObject *)toolbox->objects->pdata[0])->rotation : 0;
    degrees = round((start + degrees) / step) * step - start;
    for (guint i = 0; i < toolbox->objects->len; i++) {
        FhObject *object = toolbox->objects->pdata[i];
        fh_edit_rotate_object(
            toolbox->history, object,
            fh_point_minus(centre, fh_toolbox_offset(toolbox, fh_object_layer(object))), degrees);
    }
}
