/* An object on a layer, in a template, or among a tile's collision shapes. Its typed fields are
 * resolved: what it does not say comes from its template, and then from its tile. */
#pragma once

#include "fh-tileset.h"

typedef enum {
    FH_SHAPE_RECTANGLE,
    FH_SHAPE_ELLIPSE,
    FH_SHAPE_CAPSULE,
    FH_SHAPE_POINT,
    FH_SHAPE_POLYGON,
    FH_SHAPE_POLYLINE,
    FH_SHAPE_TEXT,
    FH_SHAPE_TILE,
} FhShape;

typedef struct FhObject FhObject;

struct FhObject {
    FhNode node;
    double x, y, width, height, rotation;
    const FhObject *template_object; /* NULL without a template, or if its file is missing */
    const FhTile *tile;              /* NULL if it has none, or that tile is missing */
    int id;
    guint32 gid; /* with its flags; counts from the template's tileset if that is where it is set */
    float opacity;
    FhShape shape : 8;
    unsigned visible : 1;
    unsigned template_missing : 1;
};

/* `node` is an object layer's, or NULL. */
#define FH_FOR_OBJECTS(object, node)                                                               \
    for (FhObject * (object) = (FhObject *)fh_node_child(node, FH_TAG_OBJECT); (object);           \
         (object) = (FhObject *)fh_node_next_alike((const FhNode *)(object)))

/* For going through many objects in order. They are scattered in memory, so this sends for those
 * that come next. */
static inline FhObject *fh_objects_visit(const GPtrArray *objects, guint index)
{
    const guint lead = 4;
    if (index + 2 * lead < objects->len) {
        const FhObject *far = objects->pdata[index + 2 * lead];
        __builtin_prefetch(far);
        __builtin_prefetch(&far->width);
        __builtin_prefetch(&far->opacity);
        __builtin_prefetch(((const FhNode *)objects->pdata[index + lead])->attrs);
    }
    return objects->pdata[index];
}

/* Inherited like the typed fields, and never NULL. */
const char *fh_object_name(const FhObject *object);
const char *fh_object_class(const FhObject *object);

/* The <polygon>, <text> or other shape element, its own or its template's; or NULL. */
FhNode *fh_object_shape_node(const FhObject *object);

static inline gboolean fh_object_has_points(const FhObject *object)
{
    return object->shape == FH_SHAPE_POLYGON || object->shape == FH_SHAPE_POLYLINE;
}

/* A polygon's or polyline's FhPoints, relative to its position. Empty for other shapes. */
GArray *fh_object_points(const FhObject *object);
