/* Cells to pixels and back. */
#include "fh-geometry.h"

#include <math.h>

/* A staggered or hexagonal grid. A staggered cell is a hexagon whose sides have no length. */
typedef struct {
    double inset_x, inset_y, column, row, width, height;
} Stagger;

static Stagger stagger_of(const FhMap *map)
{
    int side = map->orientation == FH_HEXAGONAL ? map->hex_side : 0;
    int side_x = map->stagger_x ? side : 0, side_y = map->stagger_x ? 0 : side;
    int inset_x = (map->tile_width - side_x) / 2, inset_y = (map->tile_height - side_y) / 2;
    int column = MAX(inset_x + side_x, 1), row = MAX(inset_y + side_y, 1);
    return (Stagger){inset_x, inset_y, column, row, column + inset_x, row + inset_y};
}

static FhPoint stagger_corner(const FhMap *map, const Stagger *grid, int x, int y)
{
    int shifted = ((guint)(map->stagger_x ? x : y) & 1) != (map->stagger_even != FALSE);
    if (map->stagger_x)
        return (FhPoint){grid->column * x, grid->row * (2.0 * y + shifted)};
    return (FhPoint){grid->column * (2.0 * x + shifted), grid->row * y};
}

/* From cells to pixels, on the other grids. */
static FhAffine lattice_of(const FhMap *map)
{
    double width = map->tile_width, height = map->tile_height;
    if (map->orientation == FH_ISOMETRIC)
        return (FhAffine){
            width / 2, height / 2, -width / 2, height / 2, floor(map->height * width / 2), 0};
    if (map->orientation == FH_OBLIQUE)
        return (FhAffine){width, map->skew_y, map->skew_x, height, 0, 0};
    return fh_affine_scaling(width, height);
}

FhAffine fh_map_projection(const FhMap *map)
{
    if (!map || (map->orientation != FH_ISOMETRIC && map->orientation != FH_OBLIQUE))
        return fh_affine_translation(0, 0);
    double across = map->orientation == FH_ISOMETRIC ? map->tile_height : map->tile_width;
    FhAffine lattice = lattice_of(map);
    lattice.xx /= across;
    lattice.yx /= across;
    lattice.xy /= map->tile_height;
    lattice.yy /= map->tile_height;
    return lattice;
}

FhPoint fh_cell_anchor(const FhMap *map, int x, int y)
{
    if (fh_map_is_staggered(map)) {
        Stagger grid = stagger_of(map);
        FhPoint corner = stagger_corner(map, &grid, x, y);
        return (FhPoint){corner.x, corner.y + grid.height};
    }
    if (map->orientation != FH_ISOMETRIC)
        return fh_affine_apply(lattice_of(map), (FhPoint){x, y + 1.0});
    FhPoint top = fh_affine_apply(lattice_of(map), (FhPoint){x, y});
    return (FhPoint){top.x - map->tile_width / 2.0, top.y + map->tile_height};
}

int fh_cell_outline(const FhMap *map, int x, int y, FhPoint corners[6])
{
    if (!fh_map_is_staggered(map)) {
        static const FhPoint unit[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
        FhAffine lattice = lattice_of(map);
        for (int i = 0; i < 4; i++)
            corners[i] = fh_affine_apply(lattice, (FhPoint){x + unit[i].x, y + unit[i].y});
        return 4;
    }

    Stagger grid = stagger_of(map);
    FhPoint origin = stagger_corner(map, &grid, x, y);
    const FhPoint octagon[] = {
        {grid.inset_x, 0},      {grid.column, 0},           {grid.width, grid.inset_y},
        {grid.width, grid.row}, {grid.column, grid.height}, {grid.inset_x, grid.height},
        {0, grid.row},          {0, grid.inset_y}};
    int count = 0;
    for (int i = 0; i < 8 && count < 6; i++) {
        if (i % 2 == 0 || octagon[i].x != octagon[i - 1].x || octagon[i].y != octagon[i - 1].y)
            corners[count++] = (FhPoint){origin.x + octagon[i].x, origin.y + octagon[i].y};
    }
    return count;
}

FhPoint fh_cell_center(const FhMap *map, int x, int y)
{
    if (!fh_map_is_staggered(map))
        return fh_affine_apply(lattice_of(map), (FhPoint){x + 0.5, y + 0.5});
    Stagger grid = stagger_of(map);
    FhPoint corner = stagger_corner(map, &grid, x, y);
    return (FhPoint){corner.x + grid.width / 2, corner.y + grid.height / 2};
}

/* Scaled so that the cell's outline is at 1. */
static double distance_in_cell(const FhMap *map, const Stagger *grid, FhCell cell, FhPoint pixel)
{
    FhPoint center = fh_cell_center(map, cell.x, cell.y);
    double x = fabs(pixel.x - center.x), y = fabs(pixel.y - center.y);
    double slant = grid->column / 2 * grid->inset_y + grid->row / 2 * grid->inset_x;
    double box = fmax(2 * x / grid->width, 2 * y / grid->height);
    return slant > 0 ? fmax(box, (x * grid->inset_y + y * grid->inset_x) / slant) : box;
}

static FhPoint rough_cell(const FhMap *map, const Stagger *grid, FhPoint pixel)
{
    return (FhPoint){pixel.x / (grid->column * (map->stagger_x ? 1 : 2)),
                     pixel.y / (grid->row * (map->stagger_x ? 2 : 1))};
}

FhCell fh_cell_at(const FhMap *map, FhPoint pixel)
{
    if (map->orientation == FH_ORTHOGONAL)
        return (FhCell){fh_floor_to_int(pixel.x / map->tile_width),
                        fh_floor_to_int(pixel.y / map->tile_height)};
    if (!fh_map_is_staggered(map)) {
        FhPoint cell = fh_affine_apply(fh_affine_invert(lattice_of(map)), pixel);
        return (FhCell){fh_floor_to_int(cell.x), fh_floor_to_int(cell.y)};
    }

    Stagger grid = stagger_of(map);
    FhPoint rough = rough_cell(map, &grid, pixel);
    FhCell first = {fh_floor_to_int(rough.x), fh_floor_to_int(rough.y)}, nearest = first;
    for (int i = 1; i < 4; i++) {
        FhCell cell = {first.x - i % 2, first.y - i / 2};
        if (distance_in_cell(map, &grid, cell, pixel) <
            distance_in_cell(map, &grid, nearest, pixel))
            nearest = cell;
    }
    return nearest;
}

FhBounds fh_cells_to_bounds(const FhMap *map, FhRect cells)
{
    if (!fh_map_is_staggered(map) || fh_rect_is_empty(cells))
        return fh_affine_bounds(lattice_of(map), (FhBounds){cells.x, cells.y, cells.x + cells.width,
                                                            cells.y + cells.height});

    /* Every second row or column is shifted, so the two outermost of each side decide. */
    Stagger grid = stagger_of(map);
    int step_x = cells.width > 1, step_y = cells.height > 1;
    int last_x = cells.x + cells.width - 1, last_y = cells.y + cells.height - 1;
    int across_x = map->stagger_x ? step_x : 0, across_y = map->stagger_x ? 0 : step_y;
    FhPoint corners[] = {stagger_corner(map, &grid, cells.x, cells.y),
                         stagger_corner(map, &grid, cells.x + across_x, cells.y + across_y),
                         stagger_corner(map, &grid, last_x, last_y),
                         stagger_corner(map, &grid, last_x - across_x, last_y - across_y)};
    FhBounds bounds = fh_bounds_of_points(corners, G_N_ELEMENTS(corners));
    bounds.right += grid.width;
    bounds.bottom += grid.height;
    return bounds;
}

FhRect fh_bounds_to_cells(const FhMap *map, FhBounds pixels)
{
    FhBounds cells;
    if (fh_map_is_staggered(map)) {
        Stagger grid = stagger_of(map);
        FhPoint first = rough_cell(map, &grid, (FhPoint){pixels.left, pixels.top});
        FhPoint last = rough_cell(map, &grid, (FhPoint){pixels.right, pixels.bottom});
        cells = (FhBounds){first.x - 1, first.y - 1, last.x, last.y};
    } else {
        cells = fh_affine_bounds(fh_affine_invert(lattice_of(map)), pixels);
    }
    int x = fh_floor_to_int(cells.left), y = fh_floor_to_int(cells.top);
    return (FhRect){x, y, MAX(fh_floor_to_int(ceil(cells.right)) - x, 1),
                    MAX(fh_floor_to_int(ceil(cells.bottom)) - y, 1)};
}
