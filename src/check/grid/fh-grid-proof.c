#include "fh-grid-proof.h"

#include "fh-boxes.h"

typedef struct {
    const FhGridJob *job;
    guint8 *touched; /* for each cell, whether the body may arrive there */
    guint8 *barred;  /* and whether it cannot go on from there */
    int *shut_doors; /* for each cell */
    GArray *open;    /* cells whose neighbours are still to be tried, as ints */
} Flood;

static FhPose pose_of(const FhGridJob *job, int32_t entity)
{
    return fh_entity_pose(job->world, job->rules, job->start, entity);
}

static gboolean is_touched(const Flood *flood, FhBox pixels)
{
    g_autoptr(GArray) cells = fh_floor_plan_cells_under(flood->job->plan, pixels);
    for (guint i = 0; i < cells->len; i++) {
        if (flood->touched[g_array_index(cells, int, i)])
            return TRUE;
    }
    return FALSE;
}

/* A body that comes back to a taken cell is put in the nearest free one. That may be a hazard or an
 * exit, and it can then walk off on the far side. */
static void unbar_round_respawns(Flood *flood)
{
    const FhGridJob *job = flood->job;
    const FhWorld *world = job->world;
    int taken = (int)job->plan->blocks->len + 2 * job->plan->patrol_count;
    for (int32_t i = -1; taken && i < (int32_t)world->entity_count; i++) {
        if (i >= 0 && world->entities[i].kind != FH_CLASS_CHECKPOINT)
            continue;
        FhBox box = i < 0 ? fh_body_pose(world, job->rules, job->start).box : pose_of(job, i).box;
        int reach = MIN(taken, MAX(job->plan->area.width, job->plan->area.height));
        g_autoptr(GArray) cells = fh_floor_plan_cells_under(
            job->plan, fh_box_grown(box, reach * world->cell_width, reach * world->cell_height));
        for (guint k = 0; k < cells->len; k++)
            flood->barred[g_array_index(cells, int, k)] = FALSE;
    }
}

static void move_door(Flood *flood, int32_t door, int change)
{
    g_autoptr(GArray) cells =
        fh_floor_plan_cells_under(flood->job->plan, pose_of(flood->job, door).box);
    for (guint i = 0; i < cells->len; i++) {
        int cell = g_array_index(cells, int, i), beside[4];
        flood->shut_doors[cell] += change;
        for (int k = fh_floor_plan_beside(flood->job->plan, cell, beside); k-- > 0;) {
            if (flood->touched[beside[k]])
                g_array_append_val(flood->open, beside[k]);
        }
    }
}

static void spread(Flood *flood)
{
    const FhFloorPlan *plan = flood->job->plan;
    while (flood->open->len) {
        int cell = g_array_index(flood->open, int, flood->open->len - 1), beside[4];
        g_array_set_size(flood->open, flood->open->len - 1);
        if (flood->barred[cell] && cell != plan->body)
            continue;
        for (int k = fh_floor_plan_beside(plan, cell, beside); k-- > 0;) {
            int next = beside[k];
            if (flood->touched[next] || flood->shut_doors[next] ||
                plan->cells[next] & FH_PUZZLE_WALL)
                continue;
            flood->touched[next] = TRUE;
            g_array_append_val(flood->open, next);
        }
    }
}

/* Opens those of the doors that now have a key or a plate. FALSE if none has. */
static gboolean open_doors(Flood *flood, GArray *doors)
{
    const FhWorld *world = flood->job->world;
    g_autoptr(GHashTable) locks = g_hash_table_new(NULL, NULL);
    for (int32_t i = 0; i < (int32_t)world->entity_count; i++) {
        FhClass kind = world->entities[i].kind;
        if (kind == FH_CLASS_PLATE ||
            (kind == FH_CLASS_KEY && is_touched(flood, pose_of(flood->job, i).box)))
            g_hash_table_add(locks, GUINT_TO_POINTER(world->entities[i].lock));
    }

    guint shut = doors->len;
    for (guint i = doors->len; i-- > 0;) {
        int32_t door = g_array_index(doors, int32_t, i);
        if (g_hash_table_contains(locks, GUINT_TO_POINTER(world->entities[door].lock))) {
            move_door(flood, door, -1);
            g_array_remove_index_fast(doors, i);
        }
    }
    return doors->len < shut;
}

/* The last push leaves the body beside the goal. */
static gboolean may_fill_goals(const Flood *flood)
{
    const FhWorld *world = flood->job->world;
    for (int32_t i = 0; i < (int32_t)world->entity_count; i++) {
        if (world->entities[i].kind != FH_CLASS_GOAL)
            continue;
        FhBox box = pose_of(flood->job, i).box;
        g_autoptr(GArray) cells = fh_floor_plan_cells_under(flood->job->plan, box);
        gboolean filled = FALSE;
        for (guint k = 0; k < cells->len; k++)
            filled |=
                (flood->job->plan->cells[g_array_index(cells, int, k)] & FH_PUZZLE_BLOCK) != 0;
        if (!filled && !is_touched(flood, fh_box_grown(box, world->cell_width, world->cell_height)))
            return FALSE;
    }
    return TRUE;
}

void fh_grid_rule_out(const FhGridJob *job)
{
    const FhFloorPlan *plan = job->plan;
    int size = fh_floor_plan_size(plan);
    g_autofree guint8 *touched = g_new0(guint8, size);
    g_autofree guint8 *barred = g_new(guint8, size);
    g_autofree int *shut_doors = g_new0(int, size);
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) doors = g_array_new(FALSE, FALSE, sizeof(int32_t));
    Flood flood = {job, touched, barred, shut_doors, open};

    for (int cell = 0; cell < size; cell++)
        barred[cell] = (plan->cells[cell] & (FH_PLAN_HAZARD | FH_PLAN_EXIT)) != 0;
    if (plan->present & FH_PLAN_HAZARD || plan->patrol_count)
        unbar_round_respawns(&flood);
    for (int32_t i = 0; i < (int32_t)job->world->entity_count; i++) {
        if (job->world->entities[i].kind == FH_CLASS_DOOR && !pose_of(job, i).active) {
            move_door(&flood, i, 1);
            g_array_append_val(doors, i);
        }
    }

    touched[plan->body] = TRUE;
    g_array_append_val(open, plan->body);
    do {
        if (fh_budget_is_spent(job->budget, 0))
            return;
        spread(&flood);
    } while (open_doors(&flood, doors));

    for (guint i = 0; i < job->report->targets->len; i++) {
        FhTarget *target = fh_report_target(job->report, i);
        FhBox box = target->entity == FH_NO_ENTITY ? target->box : pose_of(job, target->entity).box;
        if (target->kind == FH_CLASS_GOAL ? !may_fill_goals(&flood) : !is_touched(&flood, box))
            target->status = FH_TARGET_IMPOSSIBLE;
    }
}
