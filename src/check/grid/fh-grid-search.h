/* A search over the core's states on a grid, a step at a time. It knows every mechanic because it
 * knows none, and is for what the much faster search over pushes cannot express. */
#pragma once

#include "fh-check.h"
#include "fh-floor-plan.h"

typedef struct {
    const FhWorld *world;
    const FhRules *rules;
    const FhState *start;
    const FhFloorPlan *plan;
    const FhBudget *budget;
    FhReport *report;
    FhCheckProgress progress;
    gpointer user;
    guint8 *visited; /* for each cell of the plan, whether the body has been there */
} FhGridJob;

/* Replays the inputs. If they reach the target, it is marked so, with them as its route. */
gboolean fh_grid_job_claim(FhGridJob *job, FhTarget *target, const GByteArray *inputs);

/* Claims what it can of the undecided targets. The body waits for walkers `wait_ticks` at a time.
 * Returns TRUE if no state that could lead to one of the others is left to try. */
gboolean fh_grid_search(FhGridJob *job, int wait_ticks);

static inline FhInput fh_input_toward(FhDirection direction)
{
    static const FhInput keys[] = {[FH_RIGHT] = FH_INPUT_RIGHT,
                                   [FH_DOWN] = FH_INPUT_DOWN,
                                   [FH_LEFT] = FH_INPUT_LEFT,
                                   [FH_UP] = FH_INPUT_UP};
    return keys[direction];
}
