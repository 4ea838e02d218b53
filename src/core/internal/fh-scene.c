#include "fh-scene.h"

#include <string.h>

_Static_assert(sizeof(FhState) == 32 && sizeof(FhMover) == 16, "a state must have no padding");

static const FhPlan *plan_of(const FhWorld *world, const FhRules *rules)
{
    return &world->index->plans[rules->movement == FH_MOVEMENT_GRID];
}

void fh_scene_init(FhScene *scene, const FhWorld *world, const FhRules *rules, const FhState *state)
{
    *scene = (FhScene){
        .world = world,
        .index = world->index,
        .rules = rules,
        .plan = plan_of(world, rules),
        .body = (FhBody *)state,
        .walls = world->infinite ? fh_box_everywhere() : world->bounds,
        .spring = FH_NO_ENTITY,
        .grid = rules->movement == FH_MOVEMENT_GRID,
        .platformer = rules->movement == FH_MOVEMENT_PLATFORMER,
    };
    if (scene->platformer) {
        scene->walls.y = -FH_MAX_COORDINATE;
        scene->walls.height = 2 * (FH_MAX_COORDINATE + FH_MAX_SPEED);
    }
    if (scene->plan->clock)
        memcpy(&scene->clock, fh_scene_part(scene, scene->plan->clock), sizeof scene->clock);
}

void fh_scene_set_clock(FhScene *scene, uint64_t clock)
{
    if (!scene->plan->clock)
        return;
    uint64_t period = scene->index->period;
    scene->clock = period && clock >= period ? clock % period : clock;
    memcpy(fh_scene_part(scene, scene->plan->clock), &scene->clock, sizeof scene->clock);
}

void fh_scene_report(FhScene *scene, FhEvents event, int32_t entity)
{
    scene->events |= event;
    FhProbe *probe = scene->probe;
    if (!probe || entity == FH_NO_ENTITY || probe->touched_count == FH_PROBE_TOUCHED)
        return;
    for (uint32_t i = 0; i < probe->touched_count; i++) {
        if (probe->touched[i] == entity)
            return;
    }
    probe->touched[probe->touched_count++] = entity;
}

size_t fh_state_size(const FhWorld *world, const FhRules *rules)
{
    return plan_of(world, rules)->size;
}

FhStateLayout fh_state_layout(const FhWorld *world, const FhRules *rules)
{
    return plan_of(world, rules)->spans;
}

uint64_t fh_state_hash(const FhState *state, size_t size)
{
    uint64_t hash = size;
    for (size_t at = 0; at + 4 <= size; at += 4) {
        uint32_t word;
        memcpy(&word, (const unsigned char *)state + at, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return hash;
}

uint64_t fh_clock_period(const FhWorld *world, const FhRules *rules)
{
    return plan_of(world, rules)->clock ? world->index->period : 1;
}

uint64_t fh_clock(const FhWorld *world, const FhRules *rules, const FhState *state)
{
    FhScene scene;
    fh_scene_init(&scene, world, rules, state);
    return scene.clock;
}
