#include "fh-report.h"

#include "fh-boxes.h"

enum {
    ROWS_ALWAYS_READ =
        8, /* of chunks, so that an ordinary level lists its exits whatever the time */
};

static void list_entities(GArray *targets, const FhWorld *world)
{
    for (guint32 i = 0; i < world->entity_count; i++) {
        const FhEntity *entity = &world->entities[i];
        if (entity->kind != FH_CLASS_EXIT && entity->kind != FH_CLASS_CHECKPOINT &&
            entity->kind != FH_CLASS_PICKUP && entity->kind != FH_CLASS_KEY)
            continue;
        FhTarget target = {.kind = entity->kind,
                           .entity = (int32_t)i,
                           .id = entity->id,
                           .box = fh_entity_range(world, (int32_t)i),
                           .route = FH_NO_LEG};
        g_array_append_val(targets, target);
    }
}

static gboolean has_exit(const FhCellShape *shape)
{
    return ((shape->full | shape->partial) & FH_ROLE_BIT(FH_ROLE_EXIT)) != 0;
}

/* The box round the exit cells that touch `first`, all of which are added to `seen`. */
static FhBox flood_patch(const FhWorld *world, FhVec first, GHashTable *seen)
{
    FhBox box = {0};
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(FhVec));
    g_array_append_val(open, first);
    for (guint i = 0; i < open->len; i++) {
        FhVec cell = g_array_index(open, FhVec, i);
        if (!has_exit(fh_world_shape_at(world, cell.x, cell.y)) || !fh_cell_set_add(seen, cell))
            continue;
        box = fh_box_union(box, fh_cell_box(world, cell));
        FhVec beside[] = {
            {cell.x + 1, cell.y}, {cell.x - 1, cell.y}, {cell.x, cell.y + 1}, {cell.x, cell.y - 1}};
        g_array_append_vals(open, beside, G_N_ELEMENTS(beside));
    }
    return box;
}

static void list_patches_in(GArray *targets, const FhWorld *world, FhBox cells, GHashTable *seen)
{
    for (int32_t y = cells.y; y < cells.y + cells.height; y++) {
        for (int32_t x = cells.x; x < cells.x + cells.width; x++) {
            if (!has_exit(fh_world_shape_at(world, x, y)))
                continue;
            FhTarget target = {.kind = FH_CLASS_EXIT,
                               .entity = FH_NO_ENTITY,
                               .cell = {x, y},
                               .box = flood_patch(world, (FhVec){x, y}, seen),
                               .route = FH_NO_LEG};
            if (target.box.width)
                g_array_append_val(targets, target);
        }
    }
}

static gboolean has_chunk(const FhCellGrid *grid, int32_t column, int32_t row)
{
    return grid->chunks ? grid->chunks[(size_t)row * grid->stride + (size_t)column] != NULL
                        : grid->find_chunk(grid->user, column, row) != NULL;
}

/* FALSE if the budget ran out first. */
static gboolean list_exit_cells(GArray *targets, const FhWorld *world, const FhBudget *budget)
{
    gboolean any = FALSE;
    for (guint32 i = 0; i < world->shape_count; i++)
        any |= has_exit(&world->shapes[i]);
    if (!any)
        return TRUE;

    g_autoptr(GHashTable) seen = fh_cell_set_new();
    const FhCellGrid *grid = &world->cells;
    if (grid->ids) {
        list_patches_in(targets, world, (FhBox){grid->x, grid->y, grid->width, grid->height}, seen);
        return TRUE;
    }
    int32_t side = 1 << grid->chunk_shift;
    for (int32_t row = 0; row * side < grid->height; row++) {
        if (row >= ROWS_ALWAYS_READ && fh_budget_is_spent(budget, 0))
            return FALSE;
        for (int32_t column = 0; column * side < grid->width; column++) {
            if (has_chunk(grid, column, row))
                list_patches_in(targets, world,
                                (FhBox){grid->x + column * side, grid->y + row * side, side, side},
                                seen);
        }
    }
    return TRUE;
}

static void list_goals(GArray *targets, const FhWorld *world)
{
    FhTarget target = {.kind = FH_CLASS_GOAL, .entity = FH_NO_ENTITY, .route = FH_NO_LEG};
    for (guint32 i = world->entity_count; i-- > 0;) {
        if (world->entities[i].kind != FH_CLASS_GOAL)
            continue;
        target.entity = (int32_t)i;
        target.id = world->entities[i].id;
        target.box = fh_box_union(target.box, fh_entity_range(world, (int32_t)i));
    }
    if (target.entity != FH_NO_ENTITY)
        g_array_append_val(targets, target);
}

static FhReport *new_empty(void)
{
    FhReport *report = g_new0(FhReport, 1);
    report->targets = g_array_new(FALSE, FALSE, sizeof(FhTarget));
    report->traps = g_array_new(FALSE, FALSE, sizeof(FhTrap));
    report->routes = fh_routes_new();
    report->finish = -1;
    report->jumps = g_array_new(FALSE, FALSE, sizeof(FhJump));
    report->reach = g_array_new(FALSE, FALSE, sizeof(FhBox));
    report->dead_cells = g_array_new(FALSE, FALSE, sizeof(FhVec));
    return report;
}

FhReport *fh_report_new_like(const FhReport *blank)
{
    FhReport *report = new_empty();
    g_array_append_vals(report->targets, blank->targets->data, blank->targets->len);
    return report;
}

FhReport *fh_report_new(const FhWorld *world, const FhBudget *budget)
{
    FhReport *report = new_empty();
    list_entities(report->targets, world);
    if (!list_exit_cells(report->targets, world, budget)) {
        FhTarget unread = {.kind = FH_CLASS_EXIT,
                           .entity = FH_NO_ENTITY,
                           .cell = {world->cells.x, world->cells.y},
                           .box = world->bounds,
                           .route = FH_NO_LEG};
        g_array_append_val(report->targets, unread);
    }
    list_goals(report->targets, world);
    return report;
}

void fh_report_free(FhReport *report)
{
    if (!report)
        return;
    g_array_unref(report->targets);
    g_array_unref(report->traps);
    g_array_unref(report->routes);
    g_array_unref(report->jumps);
    g_array_unref(report->reach);
    g_array_unref(report->dead_cells);
    g_free(report);
}

gboolean fh_target_is_ending(const FhTarget *target)
{
    return target->kind == FH_CLASS_EXIT || target->kind == FH_CLASS_GOAL;
}

gboolean fh_target_is_met(const FhTarget *target, const FhWorld *world, const FhRules *rules,
                          const FhState *state)
{
    FhBox shared = fh_box_clip(fh_body_pose(world, rules, state).box, target->box);
    switch (target->kind) {
    case FH_CLASS_GOAL:
        return (state->body.flags & FH_BODY_SOLVED) != 0;
    case FH_CLASS_EXIT:
        return (state->body.flags & FH_BODY_EXITED) && shared.width &&
               (target->entity != FH_NO_ENTITY || fh_world_overlaps(world, shared, FH_ROLE_EXIT));
    case FH_CLASS_CHECKPOINT:
        /* Of two that overlap, only one becomes the current one. */
        return shared.width || fh_current_checkpoint(world, rules, state) == target->entity;
    default:
        return fh_entity_pose(world, rules, state, target->entity).gone;
    }
}

/* A bit for each status that a target has, or only that an ending has. */
static unsigned statuses(const FhReport *report, gboolean only_endings)
{
    unsigned found = 0;
    for (guint i = 0; i < report->targets->len; i++) {
        const FhTarget *target = fh_report_target(report, i);
        if (!only_endings || fh_target_is_ending(target))
            found |= 1U << target->status;
    }
    return found;
}

gboolean fh_report_has_ending(const FhReport *report)
{
    return statuses(report, TRUE) != 0;
}

FhTargetStatus fh_report_finish_status(const FhReport *report)
{
    static const FhTargetStatus best_first[] = {FH_TARGET_REACHED, FH_TARGET_UNDECIDED,
                                                FH_TARGET_NOT_FOUND};
    unsigned found = statuses(report, TRUE);
    for (gsize i = 0; i < G_N_ELEMENTS(best_first); i++) {
        if (found & (1U << best_first[i]))
            return best_first[i];
    }
    return FH_TARGET_IMPOSSIBLE;
}

void fh_report_conclude(FhReport *report)
{
    report->finish = -1;
    for (guint i = 0; i < report->targets->len; i++) {
        const FhTarget *target = fh_report_target(report, i);
        if (fh_target_is_ending(target) && target->status == FH_TARGET_REACHED &&
            (report->finish < 0 ||
             target->ticks < fh_report_target(report, (guint)report->finish)->ticks))
            report->finish = (int)i;
    }

    unsigned found = statuses(report, FALSE);
    if (found & (1U << FH_TARGET_IMPOSSIBLE | 1U << FH_TARGET_NOT_FOUND) || report->traps->len ||
        !fh_report_has_ending(report))
        report->verdict = FH_VERDICT_FINDINGS;
    else if (found & (1U << FH_TARGET_UNDECIDED) || report->traps_undecided)
        report->verdict = FH_VERDICT_UNDECIDED;
    else
        report->verdict = FH_VERDICT_OK;
}

const char *fh_verdict_name(FhVerdict verdict)
{
    static const char *const names[] = {"undecided", "ok", "findings"};
    return names[verdict];
}

const char *fh_target_status_name(FhTargetStatus status)
{
    static const char *const names[] = {"undecided", "reached", "impossible", "not_found"};
    return names[status];
}
