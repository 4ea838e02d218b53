/* Where cells, tiles and objects are in pixels, on every orientation. Drawing, collision, tools
 * and exports all place things through these. Pixels are a layer's own: add its offset. */
#pragma once

#include "fh-map.h"

/* x' = xx x + xy y + x0, y' = yx x + yy y + y0. Laid out as Cairo's matrix is. */
typedef struct {
    double xx, yx, xy, yy, x0, y0;
} FhAffine;

typedef struct {
    int x, y;
} FhCell;

FhAffine fh_affine_translation(double x, double y);
FhAffine fh_affine_scaling(double x, double y);
FhAffine fh_affine_rotation(double degrees_clockwise); /* exact at right angles */
FhAffine fh_affine_then(FhAffine first, FhAffine second);
FhAffine fh_affine_invert(FhAffine affine); /* the identity if it has no inverse */
FhBounds fh_affine_bounds(FhAffine affine, FhBounds box);

static inline FhPoint fh_affine_apply(FhAffine affine, FhPoint point)
{
    return (FhPoint){affine.xx * point.x + affine.xy * point.y + affine.x0,
                     affine.yx * point.x + affine.yy * point.y + affine.y0};
}

/* Changes an array of FhPoints in place, and returns it. */
GArray *fh_affine_apply_all(FhAffine affine, GArray *points);

/* Every other row or column is shifted, as on hexagonal maps too. */
static inline gboolean fh_map_is_staggered(const FhMap *map)
{
    return map->orientation == FH_STAGGERED || map->orientation == FH_HEXAGONAL;
}

/* Where the bottom-left corner of a cell's tile image goes. */
FhPoint fh_cell_anchor(const FhMap *map, int x, int y);

/* Its corners, clockwise. Returns how many: 4 or 6. */
int fh_cell_outline(const FhMap *map, int x, int y, FhPoint corners[6]);
FhPoint fh_cell_center(const FhMap *map, int x, int y);
FhCell fh_cell_at(const FhMap *map, FhPoint pixel);

/* The pixels that a rectangle of cells covers, and cells that cover at least these pixels. */
FhBounds fh_cells_to_bounds(const FhMap *map, FhRect cells);
FhRect fh_bounds_to_cells(const FhMap *map, FhBounds pixels);

/* From a tile's own pixels to the layer's, for the tile in cell (x, y) with the flags of `gid`. */
FhAffine fh_cell_transform(const FhMap *map, const FhTile *tile, guint32 gid, int x, int y);

/* From objects' coordinates to pixels: the identity but on isometric and oblique maps. */
FhAffine fh_map_projection(const FhMap *map);

/* In all of these, `map` is NULL for a tile's collision shapes. */

/* The object's box before rotation, relative to its position. A tile object's follows its
 * alignment, and a polygon's its points. */
FhBounds fh_object_box(const FhMap *map, const FhObject *object);

/* From coordinates relative to the object's position to pixels. */
FhAffine fh_object_transform(const FhMap *map, const FhObject *object);

/* From the pixels of `tile`, the object's own or a frame of it, to the layer's. */
FhAffine fh_object_tile_transform(const FhMap *map, const FhObject *object, const FhTile *tile);

/* Its outline as FhPoints in pixels, with curves as short lines. It is closed, unless the object
 * is a polyline or a point. */
GArray *fh_object_outline(const FhMap *map, const FhObject *object);
FhBounds fh_object_bounds(const FhMap *map, const FhObject *object);

/* The outline of one of a tile's collision shapes, in the tile's own pixels. */
GArray *fh_tile_shape_outline(const FhTile *tile, const FhObject *shape);
