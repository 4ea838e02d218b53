/* What a check found. A report owns all that it holds and points into no world, so it may be handed
 * to another thread. Places are in the world's pixels. */
#pragma once

#include "fh-budget.h"
#include "fh-route.h"

typedef enum {
    FH_VERDICT_UNDECIDED,
    FH_VERDICT_OK,
    FH_VERDICT_FINDINGS,
} FhVerdict;

typedef enum {
    FH_TARGET_UNDECIDED,  /* out of time or memory */
    FH_TARGET_REACHED,    /* its route has been replayed through the core */
    FH_TARGET_IMPOSSIBLE, /* proved */
    FH_TARGET_NOT_FOUND,  /* the finest search ended without a route */
} FhTargetStatus;

/* An exit, pickup, key or checkpoint; or all of a puzzle's goals, as one of class goal. */
typedef struct {
    FhClass kind;
    int32_t entity; /* FH_NO_ENTITY for exit cells, of which each patch that touches is one */
    guint32 id;     /* the entity's; for goals, the first one's */
    FhVec cell;     /* with no entity: the column and row of the patch's first cell */
    FhBox box;
    FhTargetStatus status;

    /* The way to it if it was reached, and otherwise to where the body came nearest. */
    FhLegId route; /* in FhReport.routes, or FH_NO_LEG */
    guint32 ticks; /* the length of that route */
    FhBox nearest; /* if not reached: the body at its nearest; no width if that is not known */
} FhTarget;

/* A place that the body can get to, and from which it can neither finish nor die. */
typedef struct {
    FhBox box;
    FhLegId route; /* a way into it, or FH_NO_LEG */
} FhTrap;

typedef struct {
    FhVerdict verdict;
    GArray *targets; /* FhTarget: the entities in the world's order, then exit cells, then goals */
    GArray *traps;   /* FhTrap */
    gboolean traps_undecided; /* the search stopped before all traps were known */
    FhRoutes *routes;

    int finish;    /* the target whose route finishes the level soonest, or -1 */
    GArray *jumps; /* FhJump: those of that route */

    GArray *reach;      /* FhBox: what the body can cover, in boxes that do not overlap */
    GArray *dead_cells; /* FhVec: on a grid, the cells from which no block can reach a goal */

    guint64 states; /* how many the search held */
    gsize bytes;    /* and the most memory */
} FhReport;

/* With every target of this world listed, and undecided. If the budget is spent before all cells
 * are read, one exit as large as the world stands for those that were not. */
FhReport *fh_report_new(const FhWorld *world, const FhBudget *budget);
/* The same from another such report, without reading the cells again. */
FhReport *fh_report_new_like(const FhReport *blank);
void fh_report_free(FhReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhReport, fh_report_free)

static inline FhTarget *fh_report_target(const FhReport *report, guint index)
{
    return &g_array_index(report->targets, FhTarget, index);
}

/* An exit or the goals. */
gboolean fh_target_is_ending(const FhTarget *target);

/* Whether the tick that ended in `state` had the body at the target. */
gboolean fh_target_is_met(const FhTarget *target, const FhWorld *world, const FhRules *rules,
                          const FhState *state);

/* Whether the level can be finished, going by its exits and goals together: reached if one is.
 * Impossible if it has none. */
FhTargetStatus fh_report_finish_status(const FhReport *report);

/* FALSE if it has no exit and no goal, which is a finding. */
gboolean fh_report_has_ending(const FhReport *report);

/* For searches: sets `finish` and the verdict from the targets and traps. A sure finding outweighs
 * what is undecided. */
void fh_report_conclude(FhReport *report);

/* As the JSON report spells them. */
const char *fh_verdict_name(FhVerdict verdict);
const char *fh_target_status_name(FhTargetStatus status);
