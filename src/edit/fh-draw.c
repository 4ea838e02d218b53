/* The scene: what every tool shows, and the pieces that they add to it. */
#include "fh-draw.h"

#include "fh-object-picking.h"
#include "fh-painting.h"

/* In widget pixels. */
#define POINT_MARK 8.0

void fh_scene_start(FhScene *scene)
{
    scene->ghosts = g_array_new(FALSE, FALSE, sizeof(FhGhost));
    scene->paths = g_array_new(FALSE, FALSE, sizeof(FhPath));
    scene->points = g_array_new(FALSE, FALSE, sizeof(FhPoint));
    scene->handles = g_array_new(FALSE, FALSE, sizeof(FhHandle));
}

void fh_scene_clear(FhScene *scene)
{
    g_array_unref(scene->ghosts);
    g_array_unref(scene->paths);
    g_array_unref(scene->points);
    g_array_unref(scene->handles);
}

void fh_draw_path(FhToolbox *toolbox, const FhLayer *layer, FhPathStyle style, gboolean closed,
                  const FhPoint *points, guint count)
{
    FhPoint offset = fh_toolbox_offset(toolbox, layer);
    FhBounds box = fh_bounds_moved(fh_bounds_of_points(points, count), offset);
    if (!count || !fh_bounds_meet(box, toolbox->view.visible))
        return;
    FhPath path = {style, closed, toolbox->scene.points->len, count};
    g_array_append_val(toolbox->scene.paths, path);
    for (guint i = 0; i < count; i++) {
        FhPoint point = fh_point_plus(points[i], offset);
        g_array_append_val(toolbox->scene.points, point);
    }
}

void fh_draw_box(FhToolbox *toolbox, FhPathStyle style, FhBounds box)
{
    FhPoint corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    fh_draw_path(toolbox, NULL, style, TRUE, corners, 4);
}

void fh_draw_handle(FhToolbox *toolbox, FhHandleKind kind, FhPoint at, gboolean hovered)
{
    FhHandle handle = {kind, at, hovered};
    if (fh_bounds_meet(fh_bounds_around(at, fh_pick_reach(toolbox)), toolbox->view.visible))
        g_array_append_val(toolbox->scene.handles, handle);
}

void fh_draw_ghost(FhToolbox *toolbox, const FhLayer *layer, const FhTile *tile, FhAffine transform)
{
    FhPoint offset = fh_toolbox_offset(toolbox, layer);
    FhGhost ghost = {tile, fh_affine_then(transform, fh_affine_translation(offset.x, offset.y))};
    g_array_append_val(toolbox->scene.ghosts, ghost);
}

void fh_draw_object(FhToolbox *toolbox, const FhLayer *layer, const FhObject *object,
                    FhPathStyle style)
{
    g_autoptr(GArray) outline = fh_object_outline(toolbox->map, object);
    const FhPoint *points = (const FhPoint *)outline->data;
    if (outline->len && fh_object_is_mark(object))
        fh_draw_box(toolbox, style,
                    fh_bounds_around(fh_point_plus(points[0], fh_toolbox_offset(toolbox, layer)),
                                     POINT_MARK / toolbox->view.zoom));
    else
        fh_draw_path(toolbox, layer, style, object->shape != FH_SHAPE_POLYLINE, points,
                     outline->len);
}

void fh_draw_refusal(FhToolbox *toolbox, const char *reason)
{
    toolbox->scene.hint = reason;
    toolbox->scene.cursor = "not-allowed";
}

static FhPoint arrow_end(const FhToolbox *toolbox, const FhObject *object)
{
    return fh_bounds_center(fh_object_seen_bounds(toolbox, object));
}

static gboolean is_shown(const FhObject *object)
{
    return object->visible && fh_layer_look(fh_object_layer(object)).visible;
}

static void draw_references(FhToolbox *toolbox)
{
    /* With many, only those of the selected objects can be told apart. */
    enum {
        MOST_ARROWS = 500
    };
    const GArray *references = fh_follower_references(toolbox);
    for (guint i = 0; i < references->len; i++) {
        FhReference reference = g_array_index(references, FhReference, i);
        if ((references->len > MOST_ARROWS && !fh_toolbox_is_selected(toolbox, reference.from) &&
             !fh_toolbox_is_selected(toolbox, reference.to)) ||
            !is_shown(reference.from) || !is_shown(reference.to))
            continue;
        FhPoint ends[] = {arrow_end(toolbox, reference.from), arrow_end(toolbox, reference.to)};
        fh_draw_path(toolbox, NULL, FH_PATH_ARROW, FALSE, ends, 2);
    }
}

/* Too many outlines to draw in a frame become one box around them all. */
static void draw_selected(FhToolbox *toolbox)
{
    enum {
        MOST_OUTLINES = 4096
    };
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    const FhLayer *layer = NULL;
    FhBounds view = {0};
    for (guint i = 0; i < toolbox->objects->len && seen->len <= MOST_OUTLINES; i++) {
        FhObject *object = fh_objects_visit(toolbox->objects, i);
        if (fh_object_layer(object) != layer) {
            layer = fh_object_layer(object);
            view = fh_bounds_on_layer(toolbox, layer, toolbox->view.visible);
        }
        if (fh_object_meets(toolbox->map, object, view))
            g_ptr_array_add(seen, object);
    }
    if (seen->len > MOST_OUTLINES)
        fh_draw_box(toolbox, FH_PATH_SELECTED, fh_objects_seen_bounds(toolbox, toolbox->objects));
    for (guint i = 0; seen->len <= MOST_OUTLINES && i < seen->len; i++)
        fh_draw_object(toolbox, fh_object_layer(seen->pdata[i]), seen->pdata[i], FH_PATH_SELECTED);
}

static void draw_picking(FhToolbox *toolbox)
{
    const FhObject *object = toolbox->hovering ? fh_pick_object(toolbox, NULL) : NULL;
    if (object)
        fh_draw_object(toolbox, fh_object_layer(object), object, FH_PATH_HOVERED);
    toolbox->scene.cursor = "crosshair";
    toolbox->scene.hint = _("Click the object to refer to. Esc cancels.");
}

const FhScene *fh_toolbox_scene(FhToolbox *toolbox)
{
    FhScene *scene = &toolbox->scene;
    g_array_set_size(scene->ghosts, 0);
    g_array_set_size(scene->paths, 0);
    g_array_set_size(scene->points, 0);
    g_array_set_size(scene->handles, 0);
    scene->cursor = "default";
    scene->hint = "";
    /* Dropping stale state may commit, which is for an event to do. Until then, it is unused. */
    if (toolbox->state_is_stale && !toolbox->editing)
        fh_toolbox_reset_tool(toolbox);

    if (toolbox->region->len) {
        fh_draw_region(toolbox, toolbox->layer, toolbox->region, FH_PATH_SELECTION);
        fh_draw_region_edge(toolbox, toolbox->layer, toolbox->region, FH_PATH_SELECTION_EDGE);
    }
    draw_references(toolbox);
    draw_selected(toolbox);
    if (toolbox->picked)
        draw_picking(toolbox);
    else if (toolbox->capturing)
        fh_capture_draw(toolbox);
    else if (!toolbox->state_is_stale)
        toolbox->tool->behaviour->draw(toolbox, toolbox->state);
    return scene;
}
