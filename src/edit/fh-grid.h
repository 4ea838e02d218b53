/* How cells relate to each other on every orientation: neighbours, lines, and moving a shape.
 *
 * On staggered and hexagonal maps every other line is set in by half a cell, so adding to a cell's
 * coordinates bends a shape. Square coordinates have no such lines: in them each map is a plain
 * grid, seen at an angle, and on the other orientations they are the cell's own. */
#pragma once

#include "fh-region.h"

/* The most cells that one gesture changes or selects by flooding. */
enum {
    FH_MAX_EDIT_AREA = 1 << 26
};

/* The step to the neighbour at each place of a Wang id, in square coordinates. */
extern const FhCell fh_grid_steps[8];

static inline gboolean fh_cell_equal(FhCell a, FhCell b)
{
    return a.x == b.x && a.y == b.y;
}

FhCell fh_grid_to_square(const FhMap *map, FhCell cell);
FhCell fh_grid_from_square(const FhMap *map, FhCell square);
FhCell fh_grid_neighbour(const FhMap *map, FhCell cell, int place);

/* TRUE if the cells share a side. */
gboolean fh_grid_touch(const FhMap *map, FhCell a, FhCell b);

/* The cells that may hold tiles. */
FhRect fh_grid_limits(const FhMap *map);

/* A cell's size in objects' coordinates. */
FhPoint fh_grid_cell_size(const FhMap *map);

/* Where things go when they are moved so that `from` lands on `to`. */
FhCell fh_grid_carry(const FhMap *map, FhCell cell, FhCell from, FhCell to);
FhRegion *fh_grid_carry_region(const FhMap *map, const FhRegion *region, FhCell from, FhCell to);

/* Writes what `source` holds in the region into `target`, moved in that way. */
void fh_grid_carry_cells(const FhMap *map, const FhCells *source, const FhRegion *region,
                         FhCell from, FhCell to, FhCells *target);

/* The same by coordinates alone, whatever that does to a staggered shape. */
void fh_cells_slide(const FhCells *source, const FhRegion *region, FhCell from, FhCell to,
                    FhCells *target);

/* FhCells from one to the other, both included, with no gap. */
GArray *fh_grid_line(const FhMap *map, FhCell from, FhCell to);
FhRegion *fh_region_of_list(const GArray *cells);

/* The rectangle with these two corners. */
FhRect fh_rect_between(FhCell a, FhCell b);
