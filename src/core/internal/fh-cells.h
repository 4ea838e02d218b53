/* Node sweeps through the cells of a world. Nothing here knows of entities or of the map's edges.
 */
#pragma once

#include "fh-index.h"

/* The roles of the cells that scans have looked at: role bits, and the same bits moved up by
 * FH_SEEN_PARTIAL for roles that had a mask. It lets callers skip tests that cannot succeed. */
typedef unsigned FhSeen;

enum {
    FH_SEEN_PARTIAL = 8,
    FH_LEDGE_ROLES = FH_ROLE_BIT(FH_ROLE_ONE_WAY) | FH_ROLE_BIT(FH_ROLE_LADDER),
    FH_SEEN_SOLID_SHAPE = FH_ROLE_BIT(FH_ROLE_SOLID) << FH_SEEN_PARTIAL,
    FH_SEEN_ANY_SHAPE = (FH_ROLE_BIT(FH_ROLE_SOLID) | FH_LEDGE_ROLES) << FH_SEEN_PARTIAL,
};

/* How many lines of pixels of `area`, which is not empty, are free of `role`, going that way. */
int32_t fh_cells_scan(const FhWorld *world, FhBox area, FhDirection direction, FhRole role,
                      FhSeen *seen);

/* How many rows of `area`, from its top, have no ledge of a role in `roles`. */
int32_t fh_cells_scan_ledges(const FhWorld *world, FhBox area, unsigned roles);

FhSeen fh_cells_survey(const FhWorld *world, FhBox area);

static inline bool fh_cells_overlap(const FhWorld *world, FhBox area, FhRole role)
{
    FhSeen seen = 0;
    return fh_cells_scan(world, area, FH_DOWN, role, &seen) < area.height;
}

static inline FhVec fh_cell_of(const FhWorld *world, int32_t x, int32_t y)
{
    return (FhVec){fh_divide(&world->index->columns, x), fh_divide(&world->index->rows, y)};
}

static inline FhBox fh_cell_box(const FhWorld *world, FhVec cell)
{
    return (FhBox){cell.x * world->cell_width, cell.y * world->cell_height, world->cell_width,
                   world->cell_height};
}

/* The whole of every cell that `box` touches. */
static inline FhBox fh_cells_around(const FhWorld *world, FhBox box)
{
    FhBox first = fh_cell_box(world, fh_cell_of(world, box.x, box.y));
    FhBox last =
        fh_cell_box(world, fh_cell_of(world, fh_box_right(box) - 1, fh_box_bottom(box) - 1));
    return (FhBox){first.x, first.y, fh_box_right(last) - first.x, fh_box_bottom(last) - first.y};
}

/* The whole of the cell that holds the centre of `box`. */
static inline FhBox fh_cell_under(const FhWorld *world, FhBox box)
{
    FhVec centre = fh_box_centre(box);
    return fh_cell_box(world, fh_cell_of(world, centre.x, centre.y));
}
