#include "fh-index.h"

#include "fh-path.h"
#include "fh-sort.h"
#include "fh-speeds.h"
#include "fh-validate.h"

enum {
    MOST_UNSORTED_MOVERS = 16,
};

/* Where each array lies in the caller's memory, most strictly aligned first. */
typedef struct {
    uint64_t infos, arrivals, nodes, strips, by_id, movers[2], size;
} Arrays;

static uint64_t align(uint64_t offset)
{
    return (offset + 7) / 8 * 8;
}

static Arrays arrange(const FhWorld *world)
{
    uint64_t count = world->entities ? world->entity_count : 0, points = 0;
    for (uint32_t i = 0; i < count; i++)
        points += fh_entity_has_path(&world->entities[i]) ? world->entities[i].path_count : 0;

    Arrays at = {.infos = align(sizeof(FhWorldIndex))};
    at.arrivals = align(at.infos + count * sizeof(FhEntityInfo));
    at.nodes = at.arrivals + points * sizeof(int64_t);
    at.strips = at.nodes + 2 * count * sizeof(FhTreeNode);
    at.by_id = at.strips + count * sizeof(FhStrip);
    at.movers[0] = at.by_id + count * sizeof(int32_t);
    at.movers[1] = at.movers[0] + count * sizeof(int32_t);
    at.size = at.movers[1] + count * sizeof(int32_t);
    return at;
}

size_t fh_world_index_size(const FhWorld *world)
{
    uint64_t size = arrange(world).size;
    return size < SIZE_MAX ? (size_t)size : SIZE_MAX;
}

/* Exact for every lifted value below 2^31. */
static FhDivider make_divider(int32_t size)
{
    unsigned shift = 31;
    while (((int32_t)1 << (shift - 31)) < size)
        shift++;
    int32_t bias = ((int32_t)1 << 30) / size;
    return (FhDivider){((uint64_t)1 << shift) / (uint64_t)size + 1, shift, bias, bias * size};
}

/* Snaps one axis of a box to the cells whose centres it covers. */
static void snap(int32_t *start, int32_t *length, int32_t cell, bool one_cell)
{
    int64_t first = fh_ceil_div(*start - cell / 2, cell);
    int64_t last = fh_floor_div(*start + *length - 1 - cell / 2, cell);
    if (one_cell || first > last)
        first = last = fh_floor_div(*start + *length / 2, cell);
    *start = (int32_t)first * cell;
    *length = (int32_t)(last - first + 1) * cell;
}

static FhEntityInfo describe(const FhWorld *world, const FhEntity *entity)
{
    FhBox box = entity->box;
    box.width = fh_max(box.width, 1);
    box.height = fh_max(box.height, 1);

    FhBox cells = box;
    snap(&cells.x, &cells.width, world->cell_width, fh_entity_is_mover(entity, true));
    snap(&cells.y, &cells.height, world->cell_height, fh_entity_is_mover(entity, true));

    FhDecimal speed = entity->speed == FH_AUTO ? FH_DEFAULT_ENTITY_SPEED : entity->speed;
    return (FhEntityInfo){
        .box = box,
        .grid_box = cells,
        .range = fh_box_union(box, cells),
        .slots = {-1, -1},
        .speed = fh_speed_from_tiles(speed, world->cell_width),
    };
}

/* The least common multiple, or 0 once that is too large. */
static uint64_t common_period(uint64_t period, uint64_t other)
{
    uint64_t a = period, b = other;
    do {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    } while (b);
    return period / a > UINT64_MAX / 2 / other ? 0 : period / a * other;
}

static void describe_entities(FhWorldIndex *index, const FhWorld *world, int64_t *arrivals)
{
    uint32_t found_bits = 0;
    for (int32_t i = 0; i < (int32_t)world->entity_count; i++) {
        const FhEntity *entity = &world->entities[i];
        FhEntityInfo *info = &index->infos[i];
        *info = describe(world, entity);
        index->class_counts[entity->kind]++;
        index->has_obstacles |= entity->kind == FH_CLASS_DOOR || fh_entity_is_mover(entity, true);
        index->has_dangers |= fh_entity_can_travel(entity) && entity->role == FH_ROLE_HAZARD;

        if (entity->kind == FH_CLASS_PICKUP || entity->kind == FH_CLASS_KEY)
            info->found_bit = found_bits++;
        if (entity->kind == FH_CLASS_SPAWN && index->spawn == FH_NO_ENTITY)
            index->spawn = i;
        if (fh_entity_has_path(entity)) {
            fh_path_measure(entity, info, arrivals);
            arrivals += entity->path_count;
            index->period = common_period(index->period, fh_entity_period(world, i));
        }
    }
}

static bool before_by_lock(const void *context, int32_t a, int32_t b)
{
    const FhEntity *entities = context;
    return entities[a].lock != entities[b].lock ? entities[a].lock < entities[b].lock : a < b;
}

static uint32_t words_for(uint32_t bits)
{
    return (bits + 31) / 32;
}

static void number_locks(FhWorldIndex *index, const FhWorld *world, int32_t *scratch)
{
    size_t count = 0;
    for (uint32_t i = 0; i < world->entity_count; i++) {
        FhClass kind = world->entities[i].kind;
        if (kind == FH_CLASS_KEY || kind == FH_CLASS_PLATE || kind == FH_CLASS_DOOR)
            scratch[count++] = (int32_t)i;
    }
    fh_sort_indices(scratch, count, before_by_lock, world->entities);

    uint32_t locks = 0;
    for (size_t i = 0; i < count; i++) {
        locks += i == 0 || world->entities[scratch[i]].lock != world->entities[scratch[i - 1]].lock;
        index->infos[scratch[i]].lock = locks - 1;
    }
    index->lock_words = words_for(locks);
}

int fh_entity_compare(const FhEntity *a, const FhEntity *b)
{
    return a->id != b->id ? (a->id < b->id ? -1 : 1) : (int)a->kind - (int)b->kind;
}

static bool before_by_id(const void *context, int32_t a, int32_t b)
{
    const FhEntity *entities = context;
    int order = fh_entity_compare(&entities[a], &entities[b]);
    return order ? order < 0 : a < b;
}

static void list_movers(FhWorldIndex *index, const FhWorld *world, bool grid, int32_t *list)
{
    FhPlan *plan = &index->plans[grid];
    plan->mover_entities = list;
    for (uint32_t i = 0; i < world->entity_count; i++) {
        int32_t entity = index->by_id[i];
        if (!fh_entity_is_mover(&world->entities[entity], grid))
            continue;
        FhEntityInfo *info = &index->infos[entity];
        info->slots[grid] = plan->mover_count;
        list[plan->mover_count++] = entity;
        plan->has_firm_movers |= grid || fh_role_supports(fh_entity_role(&world->entities[entity]));
        plan->widest_mover = fh_max(plan->widest_mover, (grid ? info->grid_box : info->box).width);
    }
}

/* Adds a part to the end of the state and of `span`. */
static uint32_t reserve(FhPlan *plan, FhStateSpan *span, size_t words)
{
    uint32_t offset = plan->size;
    if (span->size == 0)
        span->offset = offset;
    span->size += words * 4;
    plan->size += (uint32_t)words * 4;
    return words ? offset : 0;
}

static void lay_out_state(FhWorldIndex *index, bool grid)
{
    const uint32_t *counts = index->class_counts;
    FhPlan *plan = &index->plans[grid];
    FhStateLayout *spans = &plan->spans;
    size_t movers = (size_t)plan->mover_count;

    plan->size = sizeof(FhState);
    plan->clock = reserve(plan, &spans->clock, !grid && index->period != 1 ? 2 : 0);
    plan->movers = reserve(plan, &spans->movers, movers * (sizeof(FhMover) / 4));
    plan->order = reserve(plan, &spans->movers, movers > MOST_UNSORTED_MOVERS ? movers : 0);
    spans->mover_size = plan->order ? 0 : sizeof(FhMover);
    plan->unlocked = reserve(plan, &spans->locks, counts[FH_CLASS_KEY] ? index->lock_words : 0);
    plan->pressed = reserve(plan, &spans->locks, counts[FH_CLASS_PLATE] ? index->lock_words : 0);
    plan->checkpoint = reserve(plan, &spans->respawn, counts[FH_CLASS_CHECKPOINT] ? 1 : 0);
    plan->home = reserve(plan, &spans->respawn, counts[FH_CLASS_SPAWN] ? 0 : 2);
    plan->found =
        reserve(plan, &spans->record, words_for(counts[FH_CLASS_PICKUP] + counts[FH_CLASS_KEY]));
    plan->chamber = reserve(plan, &spans->record, counts[FH_CLASS_CHAMBER] ? 1 : 0);
}

const char *fh_world_prepare(FhWorld *world, void *memory, size_t size)
{
    world->index = NULL;
    const char *fault = fh_world_find_fault(world);
    if (fault)
        return fault;
    Arrays at = arrange(world);
    if (!memory || size < at.size)
        return "the memory for the index must have the size that fh_world_index_size() gives";

    unsigned char *bytes = memory;
    FhWorldIndex *index = memory;
    *index = (FhWorldIndex){
        .columns = make_divider(world->cell_width),
        .rows = make_divider(world->cell_height),
        .infos = (FhEntityInfo *)(bytes + at.infos),
        .nodes = (FhTreeNode *)(bytes + at.nodes),
        .by_id = (int32_t *)(bytes + at.by_id),
        .spawn = FH_NO_ENTITY,
        .period = 1,
    };
    world->index = index;
    describe_entities(index, world, (int64_t *)(bytes + at.arrivals));

    /* Until it is filled, `by_id` serves as scratch space. */
    number_locks(index, world, index->by_id);
    fh_index_build_trees(index, world, (FhStrip *)(bytes + at.strips), index->by_id);
    for (uint32_t i = 0; i < world->entity_count; i++)
        index->by_id[i] = (int32_t)i;
    fh_sort_indices(index->by_id, world->entity_count, before_by_id, world->entities);

    for (int grid = 0; grid < 2; grid++) {
        list_movers(index, world, grid, (int32_t *)(bytes + at.movers[grid]));
        lay_out_state(index, grid);
    }
    return NULL;
}
