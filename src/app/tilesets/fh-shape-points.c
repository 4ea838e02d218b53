#include "fh-shape-points.h"

#include "fh-geometry.h"
#include "fh-object-edits.h"
#include "fh-plane.h"

GArray *fh_shape_corners(const FhObject *shape)
{
    GArray *corners = fh_object_points(shape);
    FhPoint box[] = {{0, 0}, {shape->width, 0}, {shape->width, shape->height}, {0, shape->height}};
    if (!fh_object_has_points(shape))
        g_array_append_vals(corners, box, shape->shape == FH_SHAPE_POINT ? 1 : 4);
    return fh_affine_apply_all(fh_object_transform(NULL, shape), corners);
}

gboolean fh_shape_takes_corners(const FhObject *shape)
{
    return fh_object_has_points(shape) || shape->shape == FH_SHAPE_RECTANGLE;
}

static FhAffine to_own(const FhObject *shape)
{
    return fh_affine_invert(fh_object_transform(NULL, shape));
}

static void set_corners(FhHistory *history, FhObject *shape, GArray *corners)
{
    fh_affine_apply_all(to_own(shape), corners);
    if (shape->shape == FH_SHAPE_RECTANGLE) {
        fh_edit_attr(history, &shape->node, "width", NULL);
        fh_edit_attr(history, &shape->node, "height", NULL);
        fh_edit_insert(history, &shape->node,
                       fh_node_add(NULL, FH_TAG_POLYGON, "points", "0,0", NULL), NULL);
    }
    fh_edit_object_points(history, shape, corners);
}

static void resize(FhHistory *history, FhObject *shape, FhPoint fixed, FhPoint moved)
{
    FhBounds box = fh_bounds_between(fh_affine_apply(to_own(shape), fixed),
                                     fh_affine_apply(to_own(shape), moved));
    if (box.right == box.left || box.bottom == box.top)
        return;
    FhPoint position =
        fh_affine_apply(fh_object_transform(NULL, shape), (FhPoint){box.left, box.top});
    fh_edit_object_position(history, shape, position);
    fh_edit_object_size(history, shape, box.right - box.left, box.bottom - box.top);
}

void fh_edit_move_corner(FhHistory *history, FhObject *shape, guint corner, FhPoint to,
                         gboolean keep_box)
{
    g_autoptr(GArray) corners = fh_shape_corners(shape);
    FhPoint *points = (FhPoint *)corners->data;
    if (corner >= corners->len || fh_point_distance(points[corner], to) == 0)
        return;
    points[corner] = to;
    if (shape->shape == FH_SHAPE_POINT)
        fh_edit_object_position(history, shape, to);
    else if (fh_object_has_points(shape) || (fh_shape_takes_corners(shape) && !keep_box))
        set_corners(history, shape, corners);
    else
        resize(history, shape, points[(corner + 2) % 4], to);
}

void fh_edit_insert_corner(FhHistory *history, FhObject *shape, guint corner, FhPoint at)
{
    g_autoptr(GArray) corners = fh_shape_corners(shape);
    g_array_insert_val(corners, MIN(corner, corners->len), at);
    set_corners(history, shape, corners);
}

gboolean fh_edit_remove_corner(FhHistory *history, FhObject *shape, guint corner)
{
    g_autoptr(GArray) corners = fh_shape_corners(shape);
    guint fewest = shape->shape == FH_SHAPE_POLYLINE ? 2 : 3;
    if (!fh_shape_takes_corners(shape) || corners->len <= fewest || corner >= corners->len)
        return FALSE;
    set_corners(history, shape, g_array_remove_index(corners, corner));
    return TRUE;
}
