/* Where tile images and objects go. */
#include "fh-geometry.h"

#include <math.h>

/* Fits a tile, with its flips and its tileset's offset, into a box. */
static FhAffine fit_tile(const FhMap *map, const FhTile *tile, guint32 gid, FhBounds box)
{
    double width = box.right - box.left, height = box.bottom - box.top;
    double scale_x = width / tile->source.width, scale_y = height / tile->source.height;
    if (tile->tileset->keeps_aspect)
        scale_x = scale_y = MIN(scale_x, scale_y);
    FhPoint center = {box.left + width / 2 + tile->tileset->offset_x * scale_x,
                      box.top + height / 2 + tile->tileset->offset_y * scale_y};

    double mirror_x = gid & FH_FLIP_H ? -1 : 1, mirror_y = gid & FH_FLIP_V ? -1 : 1;
    FhAffine fit = fh_affine_scaling(scale_x * mirror_x, scale_y * mirror_y);
    if (map && map->orientation == FH_HEXAGONAL) {
        int degrees = (gid & FH_FLIP_D ? 60 : 0) + (gid & FH_TURN_120 ? 120 : 0);
        if (degrees)
            fit = fh_affine_then(fit, fh_affine_rotation(degrees));
    } else if (gid & FH_FLIP_D) {
        fit = (FhAffine){0, scale_x * mirror_y, scale_y * mirror_x, 0, 0, 0};
        /* The bottom-left corner stays where it is. */
        center.x += (height - width) / 2;
        center.y += (height - width) / 2;
    }
    FhPoint middle =
        fh_affine_apply(fit, (FhPoint){tile->source.width / 2.0, tile->source.height / 2.0});
    fit.x0 = center.x - middle.x;
    fit.y0 = center.y - middle.y;
    return fit;
}

FhAffine fh_cell_transform(const FhMap *map, const FhTile *tile, guint32 gid, int x, int y)
{
    FhPoint anchor = fh_cell_anchor(map, x, y);
    gboolean to_grid = tile->tileset->sized_to_grid;
    int width = to_grid ? map->tile_width : tile->source.width;
    int height = to_grid ? map->tile_height : tile->source.height;
    return fit_tile(map, tile, gid,
                    (FhBounds){anchor.x, anchor.y - height, anchor.x + width, anchor.y});
}

static FhBounds bounds_of_array(const GArray *points)
{
    return fh_bounds_of_points((const FhPoint *)(gconstpointer)points->data, points->len);
}

FhBounds fh_object_box(const FhMap *map, const FhObject *object)
{
    if (fh_object_has_points(object)) {
        g_autoptr(GArray) points = fh_object_points(object);
        return bounds_of_array(points);
    }
    if (object->shape == FH_SHAPE_POINT)
        return (FhBounds){0};
    if (object->shape != FH_SHAPE_TILE)
        return (FhBounds){0, 0, object->width, object->height};

    FhAlignment alignment = object->tile ? object->tile->tileset->alignment : FH_ALIGN_UNSPECIFIED;
    if (alignment == FH_ALIGN_UNSPECIFIED)
        alignment =
            map && map->orientation == FH_ISOMETRIC ? FH_ALIGN_BOTTOM : FH_ALIGN_BOTTOM_LEFT;
    int column = (int)(alignment - FH_ALIGN_TOP_LEFT) % 3;
    int row = (int)(alignment - FH_ALIGN_TOP_LEFT) / 3;
    double left = -object->width * column / 2, top = -object->height * row / 2;
    return (FhBounds){left, top, left + object->width, top + object->height};
}

FhAffine fh_object_transform(const FhMap *map, const FhObject *object)
{
    FhAffine projection = fh_map_projection(map);
    FhPoint position = fh_affine_apply(projection, (FhPoint){object->x, object->y});
    gboolean upright = object->shape == FH_SHAPE_TILE || object->shape == FH_SHAPE_TEXT;
    FhAffine transform = upright ? fh_affine_translation(0, 0) : projection;
    if (object->rotation != 0)
        transform = fh_affine_then(transform, fh_affine_rotation(object->rotation));
    transform.x0 = position.x;
    transform.y0 = position.y;
    return transform;
}

FhAffine fh_object_tile_transform(const FhMap *map, const FhObject *object, const FhTile *tile)
{
    return fh_affine_then(fit_tile(map, tile, object->gid, fh_object_box(map, object)),
                          fh_object_transform(map, object));
}

/* Four quarter ellipses at the corners of the box: an ellipse, or a capsule. */
static void add_rounded_box(GArray *outline, FhBounds box, double radius_x, double radius_y)
{
    double longest = MAX(fabs(radius_x), fabs(radius_y));
    int steps = (int)CLAMP(2 * sqrt(longest), 4, 64);
    for (int corner = 0; corner < 4; corner++) {
        FhPoint center = {corner == 0 || corner == 3 ? box.right - radius_x : box.left + radius_x,
                          corner < 2 ? box.bottom - radius_y : box.top + radius_y};
        for (int step = 0; step <= steps; step++) {
            FhAffine turn = fh_affine_rotation(90.0 * corner + 90.0 * step / steps);
            FhPoint point = {center.x + radius_x * turn.xx, center.y + radius_y * turn.yx};
            const FhPoint *before =
                step == 0 && corner > 0        ? &g_array_index(outline, FhPoint, outline->len - 1)
                : step == steps && corner == 3 ? &g_array_index(outline, FhPoint, 0)
                                               : NULL;
            if (!before || fabs(before->x - point.x) + fabs(before->y - point.y) > 1e-9)
                g_array_append_val(outline, point);
        }
    }
}

/* The object's box, moved as a tile object's picture is by its tileset's offset. */
static FhBounds visible_box(const FhMap *map, const FhObject *object)
{
    FhBounds box = fh_object_box(map, object);
    const FhTile *tile = object->tile;
    if (!tile)
        return box;
    double x = tile->tileset->offset_x * object->width / tile->source.width;
    double y = tile->tileset->offset_y * object->height / tile->source.height;
    return (FhBounds){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static GArray *local_outline(const FhMap *map, const FhObject *object)
{
    if (fh_object_has_points(object))
        return fh_object_points(object);

    GArray *outline = g_array_sized_new(FALSE, FALSE, sizeof(FhPoint), 4);
    FhBounds box = visible_box(map, object);
    if (object->shape == FH_SHAPE_ELLIPSE) {
        add_rounded_box(outline, box, object->width / 2, object->height / 2);
    } else if (object->shape == FH_SHAPE_CAPSULE) {
        double radius = MIN(object->width, object->height) / 2;
        add_rounded_box(outline, box, radius, radius);
    } else {
        FhPoint corners[] = {{box.left, box.top},
                             {box.right, box.top},
                             {box.right, box.bottom},
                             {box.left, box.bottom}};
        g_array_append_vals(outline, corners, object->shape == FH_SHAPE_POINT ? 1 : 4);
    }
    return outline;
}

GArray *fh_object_outline(const FhMap *map, const FhObject *object)
{
    return fh_affine_apply_all(fh_object_transform(map, object), local_outline(map, object));
}

FhBounds fh_object_bounds(const FhMap *map, const FhObject *object)
{
    if (!fh_object_has_points(object))
        return fh_affine_bounds(fh_object_transform(map, object), visible_box(map, object));
    g_autoptr(GArray) outline = fh_object_outline(map, object);
    return bounds_of_array(outline);
}

GArray *fh_tile_shape_outline(const FhTile *tile, const FhObject *shape)
{
    const FhNode *grid = tile->tileset->grid;
    if (fh_node_choice(grid, FH_TAG_GRID, "orientation") != FH_ISOMETRIC)
        return fh_object_outline(NULL, shape);

    FhMap one_cell = {.orientation = FH_ISOMETRIC,
                      .width = 1,
                      .height = 1,
                      .tile_width = MAX(fh_node_int(grid, "width", tile->source.width), 1),
                      .tile_height = MAX(fh_node_int(grid, "height", tile->source.height), 1)};
    return fh_affine_apply_all(
        fh_affine_translation(0, (double)tile->source.height - one_cell.tile_height),
        fh_object_outline(&one_cell, shape));
}
