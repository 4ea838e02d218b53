/* Flips, turns, stretches and orders objects. */
#include "fh-object-edits.h"
#include "fh-plane.h"

#include <glib/gi18n.h>

static FhPoint pixel_of(const FhMap *map, const FhObject *object)
{
    return fh_affine_apply(fh_map_projection(map), (FhPoint){object->x, object->y});
}

static void move_to_pixel(FhHistory *history, FhObject *object, FhPoint pixel)
{
    FhAffine back = fh_affine_invert(fh_map_projection(fh_history_map(history)));
    fh_edit_object_position(history, object, fh_affine_apply(back, pixel));
}

static FhPoint offset_of(const FhObject *object)
{
    return fh_layer_look(fh_object_layer(object)).offset;
}

void fh_edit_rotate_object(FhHistory *history, FhObject *object, FhPoint centre, double degrees)
{
    FhPoint arm = fh_point_minus(pixel_of(fh_history_map(history), object), centre);
    double rotation = remainder(object->rotation + degrees, 360);
    fh_history_begin(history, _("Rotate an object"));
    move_to_pixel(history, object,
                  fh_point_plus(centre, fh_affine_apply(fh_affine_rotation(degrees), arm)));
    if (object->shape != FH_SHAPE_POINT && degrees != 0)
        fh_edit_object_rotation(history, object, rotation == -180 ? 180 : rotation);
    fh_history_commit(history);
}

static void transform_points(FhHistory *history, FhObject *object, FhAffine transform)
{
    g_autoptr(GArray) points = fh_affine_apply_all(transform, fh_object_points(object));
    fh_edit_object_points(history, object, points);
}

void fh_edit_scale_object(FhHistory *history, FhObject *object, FhPoint scale, FhPoint pixel)
{
    fh_history_begin(history, _("Resize an object"));
    if (fh_object_has_points(object))
        transform_points(history, object, fh_affine_scaling(scale.x, scale.y));
    else if (object->shape != FH_SHAPE_POINT)
        fh_edit_object_size(history, object, object->width * scale.x, object->height * scale.y);
    move_to_pixel(history, object, pixel);
    fh_history_commit(history);
}

static FhPoint middle_of(const FhMap *map, const FhObject *object)
{
    return fh_bounds_center(fh_object_bounds(map, object));
}

static void flip(FhHistory *history, FhObject *object, FhPoint centre, FhTurn turn)
{
    const FhMap *map = fh_history_map(history);
    FhAffine mirror = turn == FH_TURN_FLIP_H ? fh_affine_scaling(-1, 1) : fh_affine_scaling(1, -1);
    FhPoint middle = fh_point_plus(
        centre, fh_affine_apply(mirror, fh_point_minus(middle_of(map, object), centre)));
    FhAffine projection = fh_map_projection(map);
    projection.x0 = projection.y0 = 0;
    if (fh_object_has_points(object)) {
        transform_points(
            history, object,
            fh_affine_then(fh_affine_then(projection, mirror), fh_affine_invert(projection)));
    } else if (object->shape == FH_SHAPE_TILE) {
        guint32 gid = fh_edit_object_map_gid(history, object);
        if (gid)
            fh_edit_object_gid(history, object,
                               fh_gid_turned(gid, map->orientation == FH_HEXAGONAL, turn));
    } else if (map->orientation == FH_ISOMETRIC && object->shape != FH_SHAPE_TEXT) {
        fh_edit_object_size(history, object, object->height, object->width);
    }
    fh_edit_object_rotation(history, object, -object->rotation);
    move_to_pixel(
        history, object,
        fh_point_plus(pixel_of(map, object), fh_point_minus(middle, middle_of(map, object))));
}

void fh_edit_turn_objects(FhHistory *history, const GPtrArray *objects, FhTurn turn)
{
    FhBounds all = {0};
    for (guint i = 0; i < objects->len; i++) {
        FhBounds box = fh_bounds_moved(fh_object_bounds(fh_history_map(history), objects->pdata[i]),
                                       offset_of(objects->pdata[i]));
        all = i ? fh_bounds_union(all, box) : box;
    }
    gboolean rotates = turn == FH_TURN_LEFT || turn == FH_TURN_RIGHT;
    fh_history_begin(history, rotates ? _("Rotate objects") : _("Flip objects"));
    for (guint i = 0; i < objects->len; i++) {
        FhObject *object = objects->pdata[i];
        FhPoint centre = fh_point_minus(fh_bounds_center(all), offset_of(object));
        if (rotates)
            fh_edit_rotate_object(history, object, centre, turn == FH_TURN_RIGHT ? 90 : -90);
        else
            flip(history, object, centre, turn);
    }
    fh_history_commit(history);
}

static FhNode *object_beside(const FhNode *node, gboolean up)
{
    do
        node = up ? node->next : fh_node_previous(node);
    while (node && node->tag != FH_TAG_OBJECT);
    return (FhNode *)node;
}

/* Past the next object that it overlaps, as passing others shows no change. It stops at one that
 * has been moved already, so that they keep their order. */
static void step_past(FhHistory *history, FhNode *node, gboolean up, GHashTable *moved)
{
    const FhMap *map = fh_history_map(history);
    FhBounds box = fh_object_bounds(map, (const FhObject *)node);
    FhNode *next = object_beside(node, up), *other = next;
    while (other && !g_hash_table_contains(moved, other) &&
           !fh_bounds_meet(box, fh_object_bounds(map, (const FhObject *)other)))
        other = object_beside(other, up);
    if (!other || g_hash_table_contains(moved, other))
        other = next;
    if (other && !g_hash_table_contains(moved, other))
        fh_edit_insert(history, node->parent, node, up ? other->next : other);
    g_hash_table_add(moved, node);
}

void fh_edit_order_objects(FhHistory *history, const GPtrArray *objects, FhOrder order)
{
    g_autoptr(GPtrArray) nodes = fh_objects_in_order(fh_history_map(history), objects);
    g_autoptr(GHashTable) moved = g_hash_table_new(NULL, NULL);
    gboolean up = order == FH_ORDER_RAISE || order == FH_ORDER_TOP;
    FhNode *last = NULL;
    fh_history_begin(history, up ? _("Raise objects") : _("Lower objects"));
    for (guint i = 0; i < nodes->len; i++) {
        FhNode *node = nodes->pdata[up ? nodes->len - 1 - i : i];
        gboolean follows = last && last->parent == node->parent;
        if (order == FH_ORDER_TOP)
            fh_edit_insert(history, node->parent, node, follows ? last : NULL);
        else if (order == FH_ORDER_BOTTOM)
            fh_edit_insert(history, node->parent, node,
                           follows ? last->next : fh_node_child(node->parent, FH_TAG_OBJECT));
        else
            step_past(history, node, up, moved);
        last = node;
    }
    fh_history_commit(history);
}

void fh_edit_move_objects_to_layer(FhHistory *history, const GPtrArray *objects, FhLayer *layer)
{
    const FhMap *map = fh_history_map(history);
    g_autoptr(GPtrArray) ordered = fh_objects_in_order(map, objects);
    fh_history_begin(history, _("Move objects to a layer"));
    for (guint i = 0; i < ordered->len; i++) {
        FhObject *object = ordered->pdata[i];
        if (fh_object_layer(object) == layer)
            continue;
        FhPoint seen = fh_point_plus(pixel_of(map, object), offset_of(object));
        fh_edit_insert(history, &layer->node, &object->node, NULL);
        move_to_pixel(history, object, fh_point_minus(seen, offset_of(object)));
    }
    fh_history_commit(history);
}
