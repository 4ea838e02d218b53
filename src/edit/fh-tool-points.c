/* Selects, moves, adds and deletes the points of the selected polygons and polylines. */
#include "fh-draw.h"
#include "fh-object-picking.h"
#include "fh-tools.h"

/* A point of an object; or, for a side, the point at which it starts. */
typedef struct {
    FhObject *object;
    guint index;
    FhPoint at; /* in map pixels */
} Vertex;

typedef struct {
    GArray *chosen; /* Vertexes, whose `at` is not kept up; may be NULL */
    Vertex grabbed; /* no object while a band is dragged */
} Editing;

static int find_chosen(const Editing *editing, Vertex vertex)
{
    for (guint i = 0; editing->chosen && i < editing->chosen->len; i++) {
        const Vertex *other = &g_array_index(editing->chosen, Vertex, i);
        if (other->object == vertex.object && other->index == vertex.index)
            return (int)i;
    }
    return -1;
}

static void choose(Editing *editing, Vertex vertex)
{
    if (!editing->chosen)
        editing->chosen = g_array_new(FALSE, FALSE, sizeof(Vertex));
    if (find_chosen(editing, vertex) < 0)
        g_array_append_val(editing->chosen, vertex);
}

static void clear(gpointer state)
{
    g_clear_pointer(&((Editing *)state)->chosen, g_array_unref);
}

static GArray *vertices_of(const FhToolbox *toolbox)
{
    GArray *vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    for (guint i = 0; i < toolbox->objects->len; i++) {
        FhObject *object = toolbox->objects->pdata[i];
        if (!fh_object_has_points(object) || fh_layer_obstacle(fh_object_layer(object)))
            continue;
        g_autoptr(GArray) points = fh_affine_apply_all(fh_object_seen_transform(toolbox, object),
                                                       fh_object_points(object));
        for (guint index = 0; index < points->len; index++)
            g_array_append_val(vertices,
                               ((Vertex){object, index, g_array_index(points, FhPoint, index)}));
    }
    return vertices;
}

/* The point under the pointer; or the side, with `at` the nearest place on it. */
static Vertex under_pointer(const FhToolbox *toolbox, gboolean side)
{
    g_autoptr(GArray) list = vertices_of(toolbox);
    const Vertex *vertices = (const Vertex *)list->data;
    Vertex nearest = {0};
    double least = fh_pick_reach(toolbox);
    for (guint i = 0; i < list->len; i++) {
        Vertex vertex = vertices[i];
        gboolean is_last = i + 1 == list->len || vertices[i + 1].object != vertex.object;
        if (side && is_last && vertex.object->shape == FH_SHAPE_POLYLINE)
            continue;
        if (side)
            vertex.at = fh_point_nearest_on(toolbox->pointer, vertex.at,
                                            vertices[is_last ? i - vertex.index : i + 1].at);
        if (fh_point_distance(vertex.at, toolbox->pointer) <= least) {
            least = fh_point_distance(vertex.at, toolbox->pointer);
            nearest = vertex;
        }
    }
    return nearest;
}

static FhPoint own_point(const FhToolbox *toolbox, const FhObject *object, FhPoint pixel)
{
    return fh_affine_apply(fh_affine_invert(fh_object_seen_transform(toolbox, object)), pixel);
}

static Vertex split_side(FhToolbox *toolbox, Vertex side)
{
    g_autoptr(GArray) points = fh_object_points(side.object);
    side.at = fh_snap_on(toolbox, fh_object_layer(side.object), side.at, FALSE);
    FhPoint point = own_point(toolbox, side.object, side.at);
    g_array_insert_val(points, ++side.index, point);
    fh_gesture_begin(toolbox, _("Add a point"));
    fh_edit_object_points(toolbox->history, side.object, points);
    fh_gesture_commit(toolbox);
    return side;
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    Editing *editing = state;
    if (toolbox->button == FH_BUTTON_RIGHT)
        return FALSE;
    Vertex vertex = under_pointer(toolbox, FALSE), side = under_pointer(toolbox, TRUE);
    gboolean adds = (toolbox->modifiers & FH_SHIFT) != 0;
    int place = find_chosen(editing, vertex);
    if (!adds && place < 0)
        clear(editing);
    if (!vertex.object && side.object && clicks == 2) {
        clear(editing);
        vertex = split_side(toolbox, side);
    } else if (!vertex.object && side.object) {
        g_autoptr(GArray) points = fh_object_points(side.object);
        choose(editing, (Vertex){side.object, (side.index + 1) % points->len, side.at});
        vertex = side;
        vertex.at = fh_affine_apply(fh_object_seen_transform(toolbox, side.object),
                                    g_array_index(points, FhPoint, side.index));
    }
    if (adds && place >= 0)
        g_array_remove_index(editing->chosen, (guint)place);
    else if (vertex.object)
        choose(editing, vertex);
    editing->grabbed = vertex;
    return TRUE;
}

static void move_chosen(FhToolbox *toolbox, const Editing *editing, FhPoint way)
{
    for (guint i = 0; i < toolbox->objects->len; i++) {
        FhObject *object = toolbox->objects->pdata[i];
        g_autoptr(GArray) points = fh_object_points(object);
        FhPoint own_way = fh_point_minus(own_point(toolbox, object, way),
                                         own_point(toolbox, object, (FhPoint){0, 0}));
        for (guint index = 0; index < points->len; index++) {
            FhPoint *point = &g_array_index(points, FhPoint, index);
            if (find_chosen(editing, (Vertex){object, index, way}) >= 0)
                *point = fh_point_plus(*point, own_way);
        }
        fh_edit_object_points(toolbox->history, object, points);
    }
}

static void drag(FhToolbox *toolbox, gpointer state)
{
    const Editing *editing = state;
    if (!toolbox->dragged || !editing->grabbed.object)
        return;
    fh_gesture_restart(toolbox, _("Move points"));
    move_chosen(
        toolbox, editing,
        fh_snapped_drag(toolbox, fh_object_layer(editing->grabbed.object), editing->grabbed.at));
}

static void release(FhToolbox *toolbox, gpointer state)
{
    Editing *editing = state;
    if (editing->grabbed.object)
        return;
    FhBounds band = fh_bounds_between(toolbox->pressed_at, toolbox->pointer);
    g_autoptr(GArray) vertices = vertices_of(toolbox);
    if (!toolbox->dragged) {
        clear(editing);
        fh_toolbox_select_object(toolbox, fh_pick_object(toolbox, NULL));
    } else if (!vertices->len) {
        g_autoptr(GPtrArray) objects = fh_pick_objects_in(toolbox, band);
        fh_toolbox_select_objects(toolbox, objects);
    }
    for (guint i = 0; toolbox->dragged && i < vertices->len; i++) {
        Vertex vertex = g_array_index(vertices, Vertex, i);
        if (fh_bounds_meet(band, fh_bounds_around(vertex.at, 0)))
            choose(editing, vertex);
    }
}

static gboolean has_chosen(const Editing *editing)
{
    return editing->chosen && editing->chosen->len;
}

/* An object that is left with too few points to be its shape goes too. */
static gboolean remove_chosen(FhToolbox *toolbox, gpointer state)
{
    Editing *editing = state;
    if (!has_chosen(editing))
        return FALSE;
    g_autoptr(GPtrArray) objects = g_ptr_array_copy(toolbox->objects, NULL, NULL);
    fh_gesture_begin(toolbox, _("Delete points"));
    for (guint i = 0; i < objects->len; i++) {
        FhObject *object = objects->pdata[i];
        g_autoptr(GArray) points = fh_object_points(object);
        guint count = points->len;
        for (guint index = count; index-- > 0;)
            if (find_chosen(editing, (Vertex){.object = object, .index = index}) >= 0)
                g_array_remove_index(points, index);
        if (points->len < count && points->len < (object->shape == FH_SHAPE_POLYGON ? 3U : 2U))
            fh_edit_remove(toolbox->history, &object->node);
        else
            fh_edit_object_points(toolbox->history, object, points);
    }
    fh_toolbox_reset_tool(toolbox);
    return TRUE;
}

static gboolean key(FhToolbox *toolbox, gpointer state, FhToolKey pressed)
{
    FhPoint way = fh_key_nudge(toolbox, pressed);
    if (pressed == FH_KEY_BACKSPACE)
        return remove_chosen(toolbox, state);
    if ((way.x == 0 && way.y == 0) || !has_chosen(state))
        return FALSE;
    fh_gesture_begin(toolbox, _("Move points"));
    move_chosen(toolbox, state, way);
    fh_gesture_commit(toolbox);
    return TRUE;
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    const Editing *editing = state;
    g_autoptr(GArray) vertices = vertices_of(toolbox);
    Vertex hovered = toolbox->hovering ? under_pointer(toolbox, FALSE) : (Vertex){0};
    for (guint i = 0; i < vertices->len; i++) {
        Vertex vertex = g_array_index(vertices, Vertex, i);
        fh_draw_handle(
            toolbox, find_chosen(editing, vertex) >= 0 ? FH_HANDLE_SELECTED_POINT : FH_HANDLE_POINT,
            vertex.at, vertex.object == hovered.object && vertex.index == hovered.index);
    }
    if (toolbox->button == FH_BUTTON_LEFT && toolbox->dragged && !editing->grabbed.object)
        fh_draw_box(toolbox, FH_PATH_DRAFT,
                    fh_bounds_between(toolbox->pressed_at, toolbox->pointer));
    toolbox->scene.cursor = hovered.object ? "move" : "default";
    toolbox->scene.hint =
        vertices->len
            ? _("Drag points or sides. Double-click a side to add a point. Delete removes "
                "the selected points.")
            : _("Click a polygon or a path to edit its points.");
}

const FhToolClass fh_edit_points_tool = {.state_size = sizeof(Editing),
                                         .only_moves = TRUE,
                                         .press = press,
                                         .drag = drag,
                                         .release = release,
                                         .key = key,
                                         .remove = remove_chosen,
                                         .draw = draw,
                                         .clear = clear};
