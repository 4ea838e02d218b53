#include "fh-map-private.h"

static FhNode *own_shape_node(const FhObject *object)
{
    FH_FOR_CHILDREN (child, &object->node) {
        if (child->tag >= FH_TAG_ELLIPSE && child->tag <= FH_TAG_TEXT)
            return child;
    }
    return NULL;
}

FhNode *fh_object_shape_node(const FhObject *object)
{
    FhNode *shape = own_shape_node(object);
    return shape || !object->template_object ? shape : own_shape_node(object->template_object);
}

const char *fh_object_name(const FhObject *object)
{
    const char *name = fh_node_string(&object->node, "name", "");
    return *name ? name : fh_node_string((const FhNode *)object->template_object, "name", "");
}

const char *fh_object_class(const FhObject *object)
{
    const char *name = fh_node_class(&object->node);
    if (!*name)
        name = fh_node_class((const FhNode *)object->template_object);
    return *name || !object->tile ? name : fh_node_class(object->tile->node);
}

GArray *fh_object_points(const FhObject *object)
{
    GArray *points = fh_points_parse(fh_node_string(fh_object_shape_node(object), "points", ""));
    return points ? points : g_array_new(FALSE, FALSE, sizeof(FhPoint));
}

/* A template counts gids from its own tileset. */
static const FhTile *find_tile(FhMap *map, const FhObject *object, guint32 gid)
{
    const FhNode *parent = object->node.parent;
    if (parent->tag != FH_TAG_TEMPLATE)
        return fh_node_document(parent) == map->document ? fh_map_tile(map, gid) : NULL;
    FhNode *reference = fh_node_child(parent, FH_TAG_TILESET);
    if (!reference)
        return NULL;
    return fh_tileset_tile(fh_tileset_behind(map, reference),
                           (gid & FH_GID_MASK) - fh_node_gid(reference, "firstgid"));
}

static void inherit(FhObject *object, FhMap *map, gboolean has_template)
{
    const FhNode *root =
        has_template ? fh_map_follow(map, &object->node, "template", FH_TAG_TEMPLATE) : NULL;
    const FhObject *base = (const FhObject *)fh_node_child(root, FH_TAG_OBJECT);

    FhObject inherited = base ? *base : (FhObject){.opacity = 1, .visible = TRUE};
    inherited.node = object->node;
    inherited.template_object = base;
    inherited.template_missing = has_template && !base;
    *object = inherited;
}

G_STATIC_ASSERT(FH_TAG_TEXT - FH_TAG_ELLIPSE == FH_SHAPE_TEXT - FH_SHAPE_ELLIPSE);

void fh_object_derive(FhObject *object, FhMap *map)
{
    enum {
        ID,
        X,
        Y,
        WIDTH,
        HEIGHT,
        GID,
        ROTATION,
        VISIBLE,
        OPACITY,
        TEMPLATE,
        COUNT
    };
    static const char *const names[COUNT + 1] = {
        "id", "x", "y", "width", "height", "gid", "rotation", "visible", "opacity", "template"};
    const char *values[COUNT] = {0};
    fh_node_get_each(&object->node, names, values);

    inherit(object, map, values[TEMPLATE] && *values[TEMPLATE]);
    object->id = fh_value_int(values[ID], 0);
    object->x = fh_value_number(values[X], 0);
    object->y = fh_value_number(values[Y], 0);
    object->rotation = fh_value_number(values[ROTATION], object->rotation);
    object->visible = fh_value_bool(values[VISIBLE], object->visible) != FALSE;
    double opacity = fh_value_number(values[OPACITY], object->opacity);
    object->opacity = (float)CLAMP(opacity, 0, 1);

    double width = fh_value_number(values[WIDTH], 0), height = fh_value_number(values[HEIGHT], 0);
    if (!object->template_object || (width > 0 && height > 0)) {
        object->width = width;
        object->height = height;
    }

    guint32 gid = fh_value_gid(values[GID]);
    if (gid) {
        object->gid = gid;
        object->tile = find_tile(map, object, gid);
    }

    const FhNode *shape = fh_object_shape_node(object);
    object->shape = object->gid ? FH_SHAPE_TILE
                    : shape     ? (FhShape)(shape->tag - FH_TAG_ELLIPSE + FH_SHAPE_ELLIPSE)
                                : FH_SHAPE_RECTANGLE;
    if (object->gid && object->width == 0)
        object->width = object->tile ? object->tile->source.width : map->tile_width;
    if (object->gid && object->height == 0)
        object->height = object->tile ? object->tile->source.height : map->tile_height;
}
