#include "fh-object-edits.h"

#include "fh-files.h"
#include "fh-plane.h"
#include "fh-tileset-edits.h"

#include <glib/gi18n.h>

FhLayer *fh_object_layer(const FhObject *object)
{
    return fh_node_as_layer(object->node.parent);
}

GPtrArray *fh_layer_objects(const FhLayer *layer)
{
    GPtrArray *objects = g_ptr_array_new();
    FH_FOR_OBJECTS (object, &layer->node)
        g_ptr_array_add(objects, object);
    return objects;
}

GPtrArray *fh_objects_in_order(const FhMap *map, const GPtrArray *objects)
{
    g_autoptr(GHashTable) given = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < objects->len; i++)
        g_hash_table_add(given, objects->pdata[i]);
    GPtrArray *ordered = g_ptr_array_new();
    FH_FOR_LAYERS (layer, map->root)
        FH_FOR_OBJECTS (object, &layer->node)
            if (g_hash_table_contains(given, object))
                g_ptr_array_add(ordered, object);
    return ordered;
}

FhNode *fh_holder_new(void)
{
    return fh_node_new(FH_TAG_TEMPLATE);
}

gboolean fh_node_is_reference(const FhNode *node)
{
    return (node->tag == FH_TAG_PROPERTY || node->tag == FH_TAG_ITEM) &&
           g_str_equal(fh_property_type(node), "object");
}

FhObject *fh_edit_add_object(FhHistory *history, FhLayer *layer, FhNode *node)
{
    fh_history_begin(history, _("Add an object"));
    fh_edit_assign_ids(history, node);
    fh_edit_insert(history, &layer->node, node, NULL);
    fh_history_commit(history);
    return (FhObject *)node;
}

/* Each goes to `layer`, or if that is NULL to the layer of the original in its place. */
static GPtrArray *add_held(FhHistory *history, FhNode *holder, FhLayer *layer,
                           const GPtrArray *originals)
{
    GPtrArray *added = g_ptr_array_new();
    fh_edit_assign_ids(history, holder);
    for (FhNode *node; (node = holder->first_child);) {
        fh_node_unlink(node);
        fh_edit_insert(history,
                       layer ? &layer->node : ((FhNode *)originals->pdata[added->len])->parent,
                       node, NULL);
        g_ptr_array_add(added, node);
    }
    return added;
}

GPtrArray *fh_edit_add_objects(FhHistory *history, FhLayer *layer, FhNode *holder)
{
    fh_history_begin(history, _("Add objects"));
    GPtrArray *added = add_held(history, holder, layer, NULL);
    fh_history_commit(history);
    return added;
}

GPtrArray *fh_edit_duplicate_objects(FhHistory *history, const GPtrArray *objects)
{
    g_autoptr(GPtrArray) originals = fh_objects_in_order(fh_history_map(history), objects);
    g_autoptr(FhNode) holder = fh_holder_new();
    for (guint i = 0; i < originals->len; i++)
        fh_node_insert(holder, fh_node_copy(originals->pdata[i]), NULL);
    fh_history_begin(history, ngettext("Duplicate an object", "Duplicate objects", objects->len));
    GPtrArray *copies = add_held(history, holder, NULL, originals);
    fh_history_commit(history);
    return copies;
}

void fh_edit_remove_objects(FhHistory *history, const GPtrArray *objects)
{
    /* The array may be the selection, which shrinks as they go. */
    g_autoptr(GPtrArray) doomed = fh_objects_in_order(fh_history_map(history), objects);
    fh_history_begin(history, ngettext("Delete an object", "Delete objects", doomed->len));
    for (guint i = 0; i < doomed->len; i++)
        fh_edit_remove(history, doomed->pdata[i]);
    fh_history_commit(history);
}

/* A number that differs from the present one only by the dust of arithmetic is left alone. */
static gboolean is_new_measure(double present, double value)
{
    return fabs(value - present) > 1e-7 && isfinite(value);
}

static void edit_measure(FhHistory *history, FhObject *object, const char *name, double present,
                         double value)
{
    if (is_new_measure(present, value))
        fh_edit_number(history, &object->node, name, fh_number_tidied(value));
}

static void edit_position(FhHistory *history, FhObject *object, FhPoint to)
{
    FhPoint tidy = {fh_number_tidied(to.x), fh_number_tidied(to.y)};
    if (is_new_measure(object->x, tidy.x) && is_new_measure(object->y, tidy.y)) {
        fh_edit_attr_pair(history, &object->node,
                          (FhAttr){.name = "x", .value = fh_number_text(tidy.x).text},
                          (FhAttr){.name = "y", .value = fh_number_text(tidy.y).text});
        return;
    }
    edit_measure(history, object, "x", object->x, to.x);
    edit_measure(history, object, "y", object->y, to.y);
}

void fh_edit_object_position(FhHistory *history, FhObject *object, FhPoint position)
{
    fh_history_begin(history, ngettext("Move an object", "Move objects", 1));
    edit_position(history, object, position);
    fh_history_commit(history);
}

void fh_edit_move_objects(FhHistory *history, const GPtrArray *objects, FhPoint pixels)
{
    FhAffine back = fh_affine_invert(fh_map_projection(fh_history_map(history)));
    back.x0 = back.y0 = 0;
    FhPoint move = fh_affine_apply(back, pixels);
    fh_history_begin(history, ngettext("Move an object", "Move objects", objects->len));
    for (guint i = 0; i < objects->len; i++) {
        FhObject *object = fh_objects_visit(objects, i);
        edit_position(history, object, (FhPoint){object->x + move.x, object->y + move.y});
    }
    fh_history_commit(history);
}

void fh_edit_object_size(FhHistory *history, FhObject *object, double width, double height)
{
    if (fabs(width - object->width) + fabs(height - object->height) < 1e-7)
        return;
    /* Both are written, as one alone does not override a template. */
    fh_history_begin(history, _("Resize an object"));
    edit_measure(history, object, "width", fh_node_number(&object->node, "width", 0), width);
    edit_measure(history, object, "height", fh_node_number(&object->node, "height", 0), height);
    fh_history_commit(history);
}

void fh_edit_object_rotation(FhHistory *history, FhObject *object, double degrees)
{
    if (degrees == object->rotation)
        return;
    fh_history_begin(history, _("Rotate an object"));
    fh_edit_attr_or_default(history, &object->node, "rotation",
                            fh_number_text(fh_number_tidied(degrees)).text);
    fh_history_commit(history);
}

guint32 fh_edit_object_map_gid(FhHistory *history, const FhObject *object)
{
    if (fh_object_layer(object) && fh_node_gid(&object->node, "gid"))
        return object->gid;
    if (!object->tile)
        return 0;
    const char *path = fh_node_document(&object->tile->tileset->node)->path;
    if (!fh_tileset_use(fh_history_map(history), object->tile->tileset) && path)
        fh_edit_add_tileset_file(history, path, NULL);
    guint32 gid = fh_map_gid(fh_history_map(history), object->tile);
    return gid ? gid | (object->gid & FH_GID_FLAGS) : 0;
}

void fh_edit_object_gid(FhHistory *history, FhObject *object, guint32 gid)
{
    fh_history_begin(history, _("Change an object’s tile"));
    fh_edit_number(history, &object->node, "gid", gid);
    fh_history_commit(history);
}

FhNode *fh_edit_own_shape(FhHistory *history, FhObject *object)
{
    FhNode *shape = fh_object_shape_node(object);
    if (!shape || shape->parent == &object->node)
        return shape;
    shape = fh_node_copy(shape);
    fh_history_begin(history, _("Change an object"));
    fh_edit_insert(history, &object->node, shape, fh_node_place_for(&object->node, shape->tag));
    fh_history_commit(history);
    return shape;
}

void fh_edit_object_points(FhHistory *history, FhObject *object, const GArray *points)
{
    g_autoptr(GArray) present = fh_object_points(object);
    g_autofree FhPoint *tidied = g_new(FhPoint, points->len);
    gboolean same = present->len == points->len;
    for (guint i = 0; i < points->len; i++) {
        tidied[i] = fh_point_tidied(g_array_index(points, FhPoint, i));
        same = same && fh_point_distance(tidied[i], g_array_index(present, FhPoint, i)) < 1e-6;
    }
    if (same || !fh_object_has_points(object))
        return;
    g_autofree char *text = fh_points_text(tidied, points->len);
    fh_history_begin(history, _("Change points"));
    fh_edit_attr(history, fh_edit_own_shape(history, object), "points", text);
    fh_history_commit(history);
}

const char *fh_class_attr(const FhMap *map, FhTag tag)
{
    /* Tiled 1.9 alone called it `class` on these too. */
    gboolean is_type = (tag == FH_TAG_OBJECT || tag == FH_TAG_TILE) &&
                       g_strcmp0(fh_node_get(map->root, "version"), "1.9") != 0;
    return is_type ? "type" : "class";
}

void fh_edit_class(FhHistory *history, FhNode *node, const char *name)
{
    if (g_str_equal(fh_node_class(node), name ? name : ""))
        return;
    g_autofree char *value = name && *name ? g_strdup(name) : NULL;
    gboolean has_type = (node->tag == FH_TAG_OBJECT || node->tag == FH_TAG_TILE) &&
                        fh_node_get(node, "type") != NULL;
    fh_history_begin(history, _("Change a class"));
    if (has_type)
        fh_edit_attr(history, node, "type", value);
    if (fh_node_get(node, "class"))
        fh_edit_attr(history, node, "class", value);
    else if (!has_type)
        fh_edit_attr(history, node, fh_class_attr(fh_history_map(history), node->tag), value);
    fh_history_commit(history);
}

void fh_edit_inherit_properties(FhHistory *history, FhNode *node, const FhNode *from)
{
    FH_FOR_PROPERTIES (property, from) {
        const char *name = fh_node_string(property, "name", "");
        if (fh_property_find(node, name) || fh_property_find(from, name) != property)
            continue;
        FhNode *copy = fh_node_copy(property);
        fh_node_rebase(copy, fh_node_document(from), fh_node_document(node), NULL);
        /* A stand-in finds the property's place. */
        FhNode *place = fh_edit_property(history, node, name, NULL, "");
        fh_edit_insert(history, place->parent, copy, place);
        fh_edit_remove(history, place);
    }
}
