#include "fh-path.h"

enum {
    LONGEST_TRIP = 1 << 30,
};

static uint32_t leg_count(const FhEntity *entity)
{
    return entity->path_count - !entity->path_loops;
}

static FhVec leg_vector(const FhEntity *entity, uint32_t leg)
{
    FhVec from = entity->path[leg], to = entity->path[(leg + 1) % entity->path_count];
    return (FhVec){to.x - from.x, to.y - from.y};
}

void fh_path_measure(const FhEntity *entity, FhEntityInfo *info, int64_t *arrivals)
{
    int64_t length = 0;
    for (uint32_t leg = 0; leg < leg_count(entity); leg++) {
        FhVec v = leg_vector(entity, leg);
        uint64_t squared = (uint64_t)((int64_t)v.x * v.x + (int64_t)v.y * v.y);
        length += (int64_t)fh_square_root(squared * FH_SUBPIXELS * FH_SUBPIXELS);
        arrivals[leg] = length;
    }
    for (uint32_t point = 0; point < entity->path_count; point++)
        info->range = fh_box_union(info->range, fh_path_box_at_point(entity, info->box, point));

    /* A whole number of ticks makes the motion repeat exactly. */
    info->arrivals = arrivals;
    if (length && info->speed) {
        int64_t ticks = fh_round_div(length * (FH_FIXED_ONE / FH_SUBPIXELS), info->speed);
        info->trip_ticks = (uint32_t)fh_clamp(ticks, 1, LONGEST_TRIP);
    }
}

uint32_t fh_entity_period(const FhWorld *world, int32_t entity)
{
    uint32_t trip = world->index->infos[entity].trip_ticks;
    return !trip ? 1 : world->entities[entity].path_loops ? trip : 2 * trip;
}

/* The first leg that ends at or after `distance`. */
static uint32_t find_leg(const int64_t *arrivals, uint32_t count, int64_t distance)
{
    uint32_t low = 0, high = count - 1;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (arrivals[middle] < distance)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

FhBox fh_path_box(const FhWorld *world, int32_t entity, uint64_t clock)
{
    const FhEntityInfo *info = &world->index->infos[entity];
    int64_t trip = info->trip_ticks;
    int64_t tick = trip ? (int64_t)(clock % fh_entity_period(world, entity)) : 0;
    if (tick == 0)
        return info->box;
    if (tick > trip)
        tick = 2 * trip - tick;

    const FhEntity *traveller = &world->entities[entity];
    int64_t length = info->arrivals[leg_count(traveller) - 1];
    int64_t distance = length / trip * tick + length % trip * tick / trip;
    if (distance == 0)
        return info->box;

    uint32_t leg = find_leg(info->arrivals, leg_count(traveller), distance);
    int64_t start = leg ? info->arrivals[leg - 1] : 0, leg_length = info->arrivals[leg] - start;
    FhVec v = leg_vector(traveller, leg);
    FhBox box = fh_path_box_at_point(traveller, info->box, leg);
    box.x += (int32_t)fh_round_div(v.x * (distance - start), leg_length);
    box.y += (int32_t)fh_round_div(v.y * (distance - start), leg_length);
    return box;
}

FhBox fh_entity_range(const FhWorld *world, int32_t entity)
{
    return world->index->infos[entity].range;
}
