/* A level with grid movement, cell by cell, as it is at the start. */
#pragma once

#include "fh-puzzle.h"

/* These join the FH_PUZZLE_ flags. */
enum {
    FH_PLAN_DOOR = 1 << 4, /* that a key or a plate can open; any other is a wall */
    FH_PLAN_HAZARD = 1 << 5,
    FH_PLAN_EXIT = 1 << 6,
    FH_PLAN_PLATE = 1 << 7,
};

typedef struct {
    const FhWorld *world;
    FhBox area; /* in cells; round an infinite map, it has a margin to walk in */
    guint8 *cells;
    int body;
    guint8 present; /* every flag that some cell has */
    GArray *blocks; /* their entities, as int32_t */
    int goal_count;
    int patrol_count;        /* walkers and platforms */
    gboolean has_wide_goals; /* which a block in any one of their cells may fill */
} FhFloorPlan;

/* NULL if it would take more than `most_bytes`. */
FhFloorPlan *fh_floor_plan_new(const FhWorld *world, const FhRules *rules, const FhState *start,
                               gsize most_bytes);
void fh_floor_plan_free(FhFloorPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhFloorPlan, fh_floor_plan_free)

static inline int fh_floor_plan_size(const FhFloorPlan *plan)
{
    return plan->area.width * plan->area.height;
}

/* The cell that holds a pixel, or -1. */
int fh_floor_plan_index(const FhFloorPlan *plan, int32_t x, int32_t y);
FhVec fh_floor_plan_cell(const FhFloorPlan *plan, int index);

/* The indices, as ints, of the cells that these pixels overlap. */
GArray *fh_floor_plan_cells_under(const FhFloorPlan *plan, FhBox pixels);

/* Lists the cells that share a side with this one, and returns how many do. */
int fh_floor_plan_beside(const FhFloorPlan *plan, int index, int beside[4]);

/* The cells as a puzzle's, with those that have any of these flags turned into walls, or into
 * cells that are only for blocks. */
guint8 *fh_floor_plan_simplify(const FhFloorPlan *plan, int walls, int no_body);

/* For each cell, the steps from the nearest that has `flag`, if only walls were in the way;
 * -1 where there is no way. */
int *fh_floor_plan_distances(const FhFloorPlan *plan, int flag);
