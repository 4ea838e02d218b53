#include "fh-grid-search.h"

#include "fh-boxes.h"
#include "fh-positions.h"

#include <string.h>

enum {
    /* States take turns by how many locks are open and how many goals are filled. */
    LOCK_GROUPS = 8,
    GOAL_GROUPS = 16,
    /* In each, some go by the blocks' way to the goals, some by their way to the plates, and some
     * by how seldom the body has been in their cell. */
    ORDERS = 3,
    /* With every target decided, it looks only this far to fill in where the body can go. */
    STATES_PER_CELL = 16,
    TAKEN = 0,
};

typedef struct {
    FhGridJob *job;
    FhRules rules; /* with no walkers to keep time with, a step takes one tick */
    FhStateLayout layout;
    gsize state_size;
    FhState *state;
    FhPositions *positions;
    FhAgenda *agenda;
    GArray *depths;       /* guint32, for each position */
    guint32 *first_visit; /* for each cell, a position with the body in it */
    guint32 *visits;      /* for each cell, how many positions have the body in it */
    int *to_goal, *to_plate;
    guint8 *dead;
    guint8 *wanted; /* for each entity, whether it is an undecided target */
    int undecided;
    FhTarget *goals; /* while they are undecided */
} Search;

static int compare_bytes(gconstpointer a, gconstpointer b, gpointer size)
{
    return memcmp(a, b, GPOINTER_TO_SIZE(size));
}

/* Takes out what has no bearing on what can happen next, so that such states are one. */
static void make_canonical(Search *search)
{
    guint8 *bytes = (guint8 *)search->state;
    guint blocks = search->job->plan->blocks->len;
    search->state->body.facing = 0;
    memset(bytes + search->layout.record.offset, 0, search->layout.record.size);
    gsize each = search->layout.mover_size;
    if (each && !search->job->plan->patrol_count) {
        g_qsort_with_data(bytes + search->layout.movers.offset, (int)blocks, each, compare_bytes,
                          GSIZE_TO_POINTER(each));
    }
}

static void add_inputs(GByteArray *inputs, guint8 keys, int ticks)
{
    for (int i = 0; i < ticks; i++)
        g_byte_array_append(inputs, &keys, 1);
}

static GByteArray *inputs_to(const Search *search, guint32 number)
{
    g_autoptr(GPtrArray) way_back = g_ptr_array_new();
    for (FhPosition *position = fh_positions_at(search->positions, number); position->parent;
         position = fh_positions_at(search->positions, position->parent))
        g_ptr_array_add(way_back, position);

    GByteArray *inputs = g_byte_array_new();
    for (guint i = way_back->len; i-- > 0;) {
        const FhPosition *position = way_back->pdata[i];
        add_inputs(inputs, position->way, position->move);
    }
    return inputs;
}

static gboolean is_touched(const Search *search, const FhTarget *target, FhEvents events,
                           int32_t entity)
{
    if (target->kind == FH_CLASS_GOAL)
        return (events & FH_EVENT_SOLVED) != 0;
    if (target->entity != FH_NO_ENTITY)
        return target->entity == entity;
    return events & FH_EVENT_EXIT &&
           fh_boxes_overlap(target->box,
                            (FhBox){search->state->body.x, search->state->body.y, 1, 1});
}

static void claim_touched(Search *search, const FhPosition *move, FhEvents events, int32_t entity)
{
    FhReport *report = search->job->report;
    for (guint i = 0; i < report->targets->len; i++) {
        FhTarget *target = fh_report_target(report, i);
        if (target->status != FH_TARGET_UNDECIDED || !is_touched(search, target, events, entity))
            continue;
        g_autoptr(GByteArray) inputs = inputs_to(search, move->parent);
        add_inputs(inputs, move->way, move->move);
        if (!fh_grid_job_claim(search->job, target, inputs))
            continue;
        search->undecided--;
        search->goals = search->goals == target ? NULL : search->goals;
        if (entity != FH_NO_ENTITY)
            search->wanted[entity] = FALSE;
    }
}

/* Plays one step, or one wait, from the parent's state. FALSE if a wall is in the way. */
static gboolean play(Search *search, FhPosition *move, int wait_ticks)
{
    const FhGridJob *job = search->job;
    FhProbe probe;
    FhEvents all = 0;
    memcpy(search->state, fh_positions_at(search->positions, move->parent)->key,
           search->state_size);
    do {
        FhEvents events =
            fh_step_probed(job->world, &search->rules, search->state, move->way, &probe);
        gboolean hastened = events & FH_EVENT_STEP && !job->plan->patrol_count;
        move->move += hastened ? job->rules->step_ticks : 1;
        all |= events;
        for (guint i = 0; i < probe.touched_count; i++) {
            if (probe.touched[i] != FH_NO_ENTITY && search->wanted[probe.touched[i]])
                claim_touched(search, move, 0, probe.touched[i]);
        }
        if (events & (FH_EVENT_SOLVED | FH_EVENT_EXIT))
            claim_touched(search, move, events, FH_NO_ENTITY);
    } while (!(search->state->body.flags & FH_BODY_FINISHED) &&
             (search->state->body.step_length || (!move->way && move->move < wait_ticks)));
    return all || !move->way;
}

static int count_open_locks(const Search *search)
{
    const guint8 *bits = (const guint8 *)search->state + search->layout.locks.offset;
    int count = 0;
    for (gsize i = 0; i < search->layout.locks.size; i++)
        count += __builtin_popcount(bits[i]);
    return count;
}

static void schedule(Search *search, guint32 number, guint32 depth, int body)
{
    const FhFloorPlan *plan = search->job->plan;
    int distance = 0, filled = 0, lost = 0, to_plates = 0;
    for (guint i = 0; i < plan->blocks->len; i++) {
        FhPose pose = fh_entity_pose(plan->world, &search->rules, search->state,
                                     g_array_index(plan->blocks, int32_t, i));
        int cell = fh_floor_plan_index(plan, pose.box.x, pose.box.y);
        if (cell < 0)
            continue;
        to_plates += MAX(search->to_plate[cell], 0);
        if (!search->goals)
            continue;
        distance += MAX(search->to_goal[cell], 0);
        filled += search->to_goal[cell] == 0;
        lost += search->dead[cell];
    }

    /* The other targets may still be reached from a position that can never be solved. */
    gboolean deadlocked = search->goals && lost > (int)plan->blocks->len - plan->goal_count && lost;
    if (deadlocked && search->undecided == 1)
        return;
    int locks = MIN(count_open_locks(search), LOCK_GROUPS - 1);
    int progress = deadlocked ? 0 : 1 + MIN(filled, GOAL_GROUPS - 2);
    int group = (locks * GOAL_GROUPS + progress) * ORDERS;
    fh_agenda_add(search->agenda, group, (int)depth + (deadlocked ? 0 : 8 * distance), number);
    if (to_plates)
        fh_agenda_add(search->agenda, group + 1, (int)depth + 8 * to_plates, number);
    if (plan->blocks->len)
        fh_agenda_add(search->agenda, group + 2, (int)search->visits[body]++, number);
}

static void add_state(Search *search, FhPosition *move)
{
    FhGridJob *job = search->job;
    int cell = fh_floor_plan_index(job->plan, search->state->body.x, search->state->body.y);
    if (cell < 0)
        return;
    job->visited[cell] = TRUE;
    if (search->state->body.flags & FH_BODY_FINISHED)
        return;

    gboolean is_new = FALSE;
    make_canonical(search);
    guint32 number = fh_positions_intern(search->positions, search->state, &is_new);
    if (!is_new)
        return;
    guint32 depth = g_array_index(search->depths, guint32, move->parent) + 1;
    g_array_append_val(search->depths, depth);
    *fh_positions_at(search->positions, number) = *move;
    if (!search->first_visit[cell])
        search->first_visit[cell] = number;
    schedule(search, number, depth, cell);
}

static gsize bytes_held(const Search *search)
{
    return fh_positions_bytes(search->positions) +
           search->depths->len * (ORDERS * sizeof(guint64) + sizeof(guint32));
}

static gboolean explore(Search *search, int wait_ticks)
{
    FhGridJob *job = search->job;
    gsize enough = (gsize)fh_floor_plan_size(job->plan) * STATES_PER_CELL;
    for (guint round = 0; search->undecided || search->depths->len < enough;) {
        guint32 number = fh_agenda_take(search->agenda);
        if (number == FH_NO_POSITION)
            return TRUE;
        /* It may wait in several orders. Its depth is of no more use once it has been taken. */
        if (g_array_index(search->depths, guint32, number) == TAKEN)
            continue;
        if (round++ % 64 == 0 && fh_budget_is_spent(job->budget, bytes_held(search)))
            return FALSE;
        for (int way = 0; way <= 4; way++) {
            FhPosition move = {number, 0, way < 4 ? (guint8)fh_input_toward((FhDirection)way) : 0,
                               0};
            if (play(search, &move, job->plan->patrol_count ? wait_ticks : 1))
                add_state(search, &move);
        }
        g_array_index(search->depths, guint32, number) = TAKEN;
    }
    return TRUE;
}

static void note_nearest(const Search *search, FhTarget *target)
{
    const FhGridJob *job = search->job;
    int least = G_MAXINT;
    guint32 best = FH_NO_POSITION;
    for (int cell = 0; cell < fh_floor_plan_size(job->plan); cell++) {
        if (!search->first_visit[cell])
            continue;
        FhBox box = fh_cell_box(job->world, fh_floor_plan_cell(job->plan, cell));
        FhVec gap = fh_box_gap(box, target->box);
        if (gap.x + gap.y < least) {
            least = gap.x + gap.y;
            best = search->first_visit[cell];
            target->nearest = box;
        }
    }
    if (best) {
        g_autoptr(GByteArray) inputs = inputs_to(search, best);
        target->route = fh_routes_add_inputs(job->report->routes, FH_NO_LEG, inputs);
        target->ticks = inputs->len;
    }
}

static void list_wanted(Search *search)
{
    const FhGridJob *job = search->job;
    for (guint i = 0; i < job->report->targets->len; i++) {
        FhTarget *target = fh_report_target(job->report, i);
        if (target->status != FH_TARGET_UNDECIDED)
            continue;
        search->undecided++;
        if (target->kind == FH_CLASS_GOAL)
            search->goals = target;
        else if (target->entity != FH_NO_ENTITY)
            search->wanted[target->entity] = TRUE;
    }
    for (guint i = 0; i < job->report->dead_cells->len; i++) {
        FhBox box = fh_cell_box(job->world, g_array_index(job->report->dead_cells, FhVec, i));
        search->dead[fh_floor_plan_index(job->plan, box.x, box.y)] = TRUE;
    }
}

gboolean fh_grid_search(FhGridJob *job, int wait_ticks)
{
    int cells = fh_floor_plan_size(job->plan);
    gsize size = fh_state_size(job->world, job->rules);
    g_autofree FhState *state = g_malloc(size);
    g_autofree guint32 *first_visit = g_new0(guint32, cells);
    g_autofree int *to_goal = fh_floor_plan_distances(job->plan, FH_PUZZLE_GOAL);
    g_autofree int *to_plate = fh_floor_plan_distances(job->plan, FH_PLAN_PLATE);
    g_autofree guint32 *visits = g_new0(guint32, cells);
    g_autofree guint8 *dead = g_new0(guint8, cells);
    g_autofree guint8 *wanted = g_new0(guint8, job->world->entity_count + 1);
    g_autoptr(GArray) depths = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(guint32)), 1);
    Search search = {job,
                     *job->rules,
                     fh_state_layout(job->world, job->rules),
                     size,
                     state,
                     fh_positions_new(size),
                     fh_agenda_new(LOCK_GROUPS * GOAL_GROUPS * ORDERS),
                     depths,
                     first_visit,
                     visits,
                     to_goal,
                     to_plate,
                     dead,
                     wanted,
                     0,
                     NULL};
    if (!job->plan->patrol_count)
        search.rules.step_ticks = 1;
    list_wanted(&search);

    fh_start(job->world, &search.rules, state);
    add_state(&search, &(FhPosition){0});
    gboolean exhausted = explore(&search, wait_ticks);

    for (guint i = 0; i < job->report->targets->len; i++) {
        FhTarget *target = fh_report_target(job->report, i);
        if (target->status != FH_TARGET_REACHED && target->kind != FH_CLASS_GOAL)
            note_nearest(&search, target);
    }
    job->report->states += depths->len;
    job->report->bytes = MAX(job->report->bytes, bytes_held(&search));
    fh_agenda_free(search.agenda);
    fh_positions_free(search.positions);
    return exhausted;
}
