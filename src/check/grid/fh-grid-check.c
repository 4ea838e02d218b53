/* Cheap proofs first, then the search over pushes, and last the search over the core's states. */
#include "fh-grid-check.h"

#include "fh-boxes.h"
#include "fh-grid-proof.h"

#include <string.h>

/* The player need not wait for the last pickup to hear that the level can be finished. */
static void tell_early(const FhGridJob *job)
{
    const FhReport *report = job->report;
    FhReport *early = fh_report_new_like(report);
    g_array_append_vals(early->routes, report->routes->data, report->routes->len);
    g_array_append_vals(early->dead_cells, report->dead_cells->data, report->dead_cells->len);
    fh_report_conclude(early);
    early->verdict = FH_VERDICT_UNDECIDED;
    job->progress(early, job->user);
}

gboolean fh_grid_job_claim(FhGridJob *job, FhTarget *target, const GByteArray *inputs)
{
    g_autofree FhState *end = fh_route_replay(job->world, job->rules, inputs, NULL);
    if (!fh_target_is_met(target, job->world, job->rules, end))
        return FALSE;
    target->status = FH_TARGET_REACHED;
    target->route = fh_routes_add_inputs(job->report->routes, FH_NO_LEG, inputs);
    target->ticks = inputs->len;
    target->nearest = (FhBox){0};
    if (job->progress && fh_target_is_ending(target))
        tell_early(job);
    return TRUE;
}

static FhPuzzle puzzle_of(const FhFloorPlan *plan, const guint8 *cells)
{
    return (FhPuzzle){plan->area.width, plan->area.height, cells, plan->body};
}

static void list_dead_cells(const FhGridJob *job)
{
    FhPuzzle puzzle = puzzle_of(job->plan, job->plan->cells);
    g_autoptr(GArray) dead = fh_puzzle_dead_cells(&puzzle);
    for (guint i = 0; i < dead->len; i++) {
        FhVec cell = fh_floor_plan_cell(job->plan, g_array_index(dead, int, i));
        g_array_append_val(job->report->dead_cells, cell);
    }
}

/* Solves the plan with doors and dangers simplified, and tries the answer in the real level. */
static FhPuzzleOutcome try_pushes(FhGridJob *job, FhTarget *goals, int walls, int no_body,
                                  int share)
{
    const FhFloorPlan *plan = job->plan;
    g_autofree guint8 *cells = fh_floor_plan_simplify(plan, walls, no_body);
    g_autoptr(GByteArray) steps = g_byte_array_new();
    FhPuzzle puzzle = puzzle_of(plan, cells);
    FhBudget budget = *job->budget;
    budget.deadline -= (budget.deadline - g_get_monotonic_time()) / share * (share - 1);
    FhPuzzleOutcome outcome = fh_puzzle_solve(&puzzle, &budget, steps);
    if (outcome != FH_PUZZLE_SOLVED)
        return outcome;

    /* A puzzle that starts solved is found to be so in its first tick. */
    guint step_ticks = (guint)job->rules->step_ticks;
    g_autoptr(GByteArray) inputs =
        g_byte_array_set_size(g_byte_array_new(), MAX(steps->len * step_ticks, 1));
    inputs->data[0] = 0;
    for (guint i = 0; i < steps->len; i++)
        memset(inputs->data + i * step_ticks, (int)fh_input_toward(steps->data[i]), step_ticks);
    if (!fh_grid_job_claim(job, goals, inputs))
        return outcome;

    const int offsets[] = {
        [FH_RIGHT] = 1, [FH_DOWN] = puzzle.width, [FH_LEFT] = -1, [FH_UP] = -puzzle.width};
    for (guint i = 0, cell = (guint)plan->body; i < steps->len; i++)
        job->visited[cell += (guint)offsets[steps->data[i]]] = TRUE;
    return outcome;
}

static void solve_by_pushes(FhGridJob *job, FhTarget *goals)
{
    const FhFloorPlan *plan = job->plan;
    if (goals->status != FH_TARGET_UNDECIDED)
        return;
    const int dangers = FH_PLAN_HAZARD | FH_PLAN_EXIT;
    gboolean plain = !plan->patrol_count && !(plan->present & (dangers | FH_PLAN_DOOR));
    /* Dying takes the body past blocks, and so may do what no walk can. */
    gboolean provable = !plan->patrol_count && !(plan->present & FH_PLAN_HAZARD) &&
                        !plan->has_wide_goals && !job->world->infinite;

    if (try_pushes(job, goals, 0, 0, plain ? 1 : 4) == FH_PUZZLE_IMPOSSIBLE && provable)
        goals->status = FH_TARGET_IMPOSSIBLE;
    if (goals->status == FH_TARGET_UNDECIDED && !plain)
        try_pushes(job, goals, FH_PLAN_DOOR, dangers, 3);
}

static gboolean has_undecided(const FhReport *report)
{
    for (guint i = 0; i < report->targets->len; i++) {
        if (fh_report_target(report, i)->status == FH_TARGET_UNDECIDED)
            return TRUE;
    }
    return FALSE;
}

static void search_states(FhGridJob *job)
{
    gboolean exhausted = fh_grid_search(job, job->rules->step_ticks);
    if (exhausted && job->plan->patrol_count && has_undecided(job->report))
        exhausted = fh_grid_search(job, 1);

    /* On an infinite map, the body was kept near what is painted. */
    for (guint i = 0; exhausted && i < job->report->targets->len; i++) {
        FhTarget *target = fh_report_target(job->report, i);
        if (target->status == FH_TARGET_UNDECIDED)
            target->status = job->world->infinite ? FH_TARGET_NOT_FOUND : FH_TARGET_IMPOSSIBLE;
    }
}

static void list_reach(const FhGridJob *job)
{
    GArray *reach = job->report->reach;
    for (int cell = 0; cell < fh_floor_plan_size(job->plan); cell++) {
        if (!job->visited[cell])
            continue;
        FhBox box = fh_cell_box(job->world, fh_floor_plan_cell(job->plan, cell));
        if (cell % job->plan->area.width && job->visited[cell - 1])
            g_array_index(reach, FhBox, reach->len - 1).width += box.width;
        else
            g_array_append_val(reach, box);
    }
}

FhReport *fh_grid_check(const FhWorld *world, const FhRules *rules, const FhBudget *budget,
                        FhCheckProgress progress, gpointer user)
{
    FhReport *report = fh_report_new(world, budget);
    g_autofree FhState *start = g_malloc(fh_state_size(world, rules));
    fh_start(world, rules, start);
    g_autoptr(FhFloorPlan) plan = fh_floor_plan_new(world, rules, start, budget->bytes / 2);
    if (plan) {
        g_autofree guint8 *visited = g_new0(guint8, fh_floor_plan_size(plan));
        FhGridJob job = {world, rules, start, plan, budget, report, progress, user, visited};
        fh_grid_rule_out(&job);
        if (plan->goal_count) {
            list_dead_cells(&job);
            solve_by_pushes(&job, fh_report_target(report, report->targets->len - 1));
        }
        search_states(&job);
        list_reach(&job);
    }
    fh_report_conclude(report);
    return report;
}
