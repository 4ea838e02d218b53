#include "fh-object-picking.h"

double fh_pick_reach(const FhToolbox *toolbox)
{
    return (FH_HANDLE_RADIUS + 1) / toolbox->view.zoom;
}

gboolean fh_object_is_mark(const FhObject *object)
{
    return object->shape == FH_SHAPE_POINT ||
           (!fh_object_has_points(object) && object->width == 0 && object->height == 0);
}

FhBounds fh_object_seen_bounds(const FhToolbox *toolbox, const FhObject *object)
{
    return fh_bounds_moved(fh_object_bounds(toolbox->map, object),
                           fh_toolbox_offset(toolbox, fh_object_layer(object)));
}

FhBounds fh_objects_seen_bounds(const FhToolbox *toolbox, const GPtrArray *objects)
{
    FhBounds all = {0};
    const FhNode *layer = NULL;
    FhPoint offset = {0};
    for (guint i = 0; i < objects->len; i++) {
        const FhObject *object = objects->pdata[i];
        if (object->node.parent != layer)
            offset = fh_toolbox_offset(toolbox, fh_object_layer(object));
        layer = object->node.parent;
        FhBounds box = fh_bounds_moved(fh_object_bounds(toolbox->map, object), offset);
        all = i ? fh_bounds_union(all, box) : box;
    }
    return all;
}

FhAffine fh_object_seen_transform(const FhToolbox *toolbox, const FhObject *object)
{
    FhPoint offset = fh_toolbox_offset(toolbox, fh_object_layer(object));
    return fh_affine_then(fh_object_transform(toolbox->map, object),
                          fh_affine_translation(offset.x, offset.y));
}

gboolean fh_object_meets(const FhMap *map, const FhObject *object, FhBounds box)
{
    /* A quick test spares most objects the exact one. */
    gboolean projected = map->orientation == FH_ISOMETRIC || map->orientation == FH_OBLIQUE;
    const FhTileset *tileset = object->tile ? object->tile->tileset : NULL;
    gboolean plain = !projected && !fh_object_has_points(object) &&
                     !(tileset && (tileset->offset_x || tileset->offset_y));
    FhBounds around = fh_bounds_around((FhPoint){object->x, object->y},
                                       fabs(object->width) + fabs(object->height));
    return (!plain || fh_bounds_meet(around, box)) &&
           fh_bounds_meet(fh_object_bounds(map, object), box);
}

FhBounds fh_bounds_on_layer(const FhToolbox *toolbox, const FhLayer *layer, FhBounds box)
{
    FhPoint offset = fh_toolbox_offset(toolbox, layer);
    return fh_bounds_moved(box, (FhPoint){-offset.x, -offset.y});
}

typedef enum {
    MISSED,
    NEAR,
    INSIDE
} Hit;

static Hit hit_test(const FhMap *map, const FhObject *object, FhPoint point, double reach)
{
    g_autoptr(GArray) outline = fh_object_outline(map, object);
    const FhPoint *points = (const FhPoint *)outline->data;
    gboolean open = object->shape == FH_SHAPE_POLYLINE, inside = FALSE, near = FALSE;
    for (guint i = 0; i < outline->len; i++) {
        FhPoint a = points[i],
                b = open && i + 1 == outline->len ? a : points[(i + 1) % outline->len];
        near = near || fh_point_distance(point, fh_point_nearest_on(point, a, b)) <= reach;
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
            inside = !inside;
    }
    if (open || fh_object_is_mark(object))
        return near ? INSIDE : MISSED;
    return inside ? INSIDE : near ? NEAR : MISSED;
}

typedef struct {
    FhObject *object;
    int layer_place;
    gboolean by_y;
    double bulk;
    Hit hit;
} Candidate;

/* The less bulky of two objects is picked. A picture covers what is behind it, and a path gives
 * way to the platform that rides on it. */
static double bulk_of(const FhMap *map, const FhObject *object)
{
    if (object->shape == FH_SHAPE_POLYLINE)
        return 8.0 * map->tile_width * map->tile_height;
    FhBounds box = fh_object_bounds(map, object);
    return object->shape == FH_SHAPE_TILE ? 0 : (box.right - box.left) * (box.bottom - box.top);
}

/* Lowest first. The sort is stable, and they are found in file order. */
static int compare_candidates(gconstpointer first, gconstpointer second)
{
    const Candidate *a = first, *b = second;
    if (a->hit != b->hit)
        return (int)a->hit - (int)b->hit;
    if (a->bulk != b->bulk)
        return a->bulk < b->bulk ? 1 : -1;
    if (a->layer_place != b->layer_place)
        return a->layer_place - b->layer_place;
    return a->by_y ? (a->object->y > b->object->y) - (a->object->y < b->object->y) : 0;
}

FhObject *fh_pick_object(const FhToolbox *toolbox, const FhObject *above)
{
    const FhMap *map = toolbox->map;
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Candidate));
    double reach = fh_pick_reach(toolbox);
    int place = 0;
    FH_FOR_LAYERS (layer, map->root) {
        if (layer->node.tag != FH_TAG_OBJECT_LAYER || fh_layer_obstacle(layer))
            continue;
        FhPoint point = fh_point_minus(toolbox->pointer, fh_toolbox_offset(toolbox, layer));
        place++;
        FH_FOR_OBJECTS (object, &layer->node) {
            if (!object->visible ||
                !fh_object_meets(map, object, fh_bounds_around(point, 2 * reach)))
                continue;

            Candidate candidate = {
                object, place, !layer->in_index_order, bulk_of(map, object),
                hit_test(map, object, point, fh_object_is_mark(object) ? 2 * reach : reach)};
            if (candidate.hit != MISSED)
                g_array_append_val(found, candidate);
        }
    }
    g_array_sort(found, compare_candidates);
    guint index = found->len;
    for (guint i = 1; i < found->len; i++)
        index = g_array_index(found, Candidate, i).object == above ? i : index;
    return index ? g_array_index(found, Candidate, index - 1).object : NULL;
}

/* A room that is all around the box is not what the user is after. */
static gboolean surrounds(FhBounds outer, FhBounds inner)
{
    return outer.left < inner.left && outer.right > inner.right && outer.top < inner.top &&
           outer.bottom > inner.bottom;
}

GPtrArray *fh_pick_objects_in(const FhToolbox *toolbox, FhBounds box)
{
    GPtrArray *objects = g_ptr_array_new();
    FH_FOR_LAYERS (layer, toolbox->map->root) {
        if (fh_layer_obstacle(layer))
            continue;
        FhBounds own = fh_bounds_on_layer(toolbox, layer, box);
        FH_FOR_OBJECTS (object, &layer->node)
            if (object->visible && fh_object_meets(toolbox->map, object, own) &&
                !surrounds(fh_object_bounds(toolbox->map, object), own))
                g_ptr_array_add(objects, object);
    }
    return objects;
}

gboolean fh_may_change_objects(FhToolbox *toolbox)
{
    const FhLayer *checked = NULL;
    for (guint i = 0; i < toolbox->objects->len; i++) {
        const FhLayer *layer = fh_object_layer(toolbox->objects->pdata[i]);
        const char *obstacle = layer == checked ? NULL : fh_layer_obstacle(layer);
        if (obstacle) {
            fh_toolbox_say(toolbox, obstacle);
            return FALSE;
        }
        checked = layer;
    }
    return TRUE;
}
