#include "fh-touch.h"

#include "fh-movers.h"
#include "fh-path.h"

bool fh_touch_was_collected(const FhScene *scene, int32_t entity)
{
    FhClass kind = scene->world->entities[entity].kind;
    return (kind == FH_CLASS_PICKUP || kind == FH_CLASS_KEY) &&
           fh_scene_bit(scene, scene->plan->found, scene->index->infos[entity].found_bit);
}

void fh_touch_collect(FhScene *scene, int32_t entity)
{
    const FhEntityInfo *info = &scene->index->infos[entity];
    fh_scene_set_bit(scene, scene->plan->found, info->found_bit);
    if (scene->world->entities[entity].kind == FH_CLASS_KEY)
        fh_scene_set_bit(scene, scene->plan->unlocked, info->lock);
}

static bool is_set_off(const FhScene *scene, int32_t entity, FhBox box)
{
    const FhEntity *trigger = &scene->world->entities[entity];
    if (trigger->kind == FH_CLASS_SPRING) {
        if (!scene->platformer || scene->body->vy < 0 || trigger->height == 0)
            return false;
        box = fh_scene_with_ground(scene, box);
    }
    return fh_box_meets(fh_scene_fixed_box(scene, entity), box) &&
           !fh_touch_was_collected(scene, entity) &&
           entity != fh_scene_named(scene, scene->plan->checkpoint);
}

static FhTreeSearch search_triggers(const FhScene *scene, FhBox box)
{
    return fh_tree_search(scene->index, FH_TREE_TRIGGERS, fh_scene_with_ground(scene, box));
}

/* On a grid nothing overlaps, so there a walker kills by bumping instead. */
static int32_t find_danger(const FhScene *scene, FhBox box)
{
    if (!scene->index->has_dangers || scene->grid)
        return FH_NO_ENTITY;
    FhTreeSearch clocked = fh_tree_search(scene->index, FH_TREE_CLOCKED, box);
    while (fh_tree_next(&clocked)) {
        if (scene->world->entities[clocked.entity].role == FH_ROLE_HAZARD &&
            fh_box_meets(fh_path_box(scene->world, clocked.entity, scene->clock), box))
            return clocked.entity;
    }
    for (FhMoverSearch search = fh_movers_search(scene, box); fh_movers_next(&search);) {
        if (fh_entity_role(fh_scene_mover_entity(scene, search.slot)) == FH_ROLE_HAZARD)
            return scene->plan->mover_entities[search.slot];
    }
    return FH_NO_ENTITY;
}

bool fh_touch_entity_waits_in(const FhScene *scene, FhBox area)
{
    for (FhTreeSearch search = search_triggers(scene, area); fh_tree_next(&search);) {
        if (is_set_off(scene, search.entity, area))
            return true;
    }
    return find_danger(scene, area) != FH_NO_ENTITY;
}

int32_t fh_touch_find(const FhScene *scene, FhClass kind, FhBox box)
{
    int32_t first = FH_NO_ENTITY;
    for (FhTreeSearch search = search_triggers(scene, box); fh_tree_next(&search);) {
        if (scene->world->entities[search.entity].kind == kind &&
            is_set_off(scene, search.entity, box) &&
            (first == FH_NO_ENTITY || search.entity < first))
            first = search.entity;
    }
    return first;
}

static void reach_checkpoint(FhScene *scene, FhBox box)
{
    /* Standing in two at once must not switch between them on every tick. */
    int32_t current = fh_scene_named(scene, scene->plan->checkpoint);
    if (current != FH_NO_ENTITY && fh_box_meets(fh_scene_fixed_box(scene, current), box))
        return;
    int32_t reached = fh_touch_find(scene, FH_CLASS_CHECKPOINT, box);
    fh_scene_name(scene, scene->plan->checkpoint, reached);
    fh_scene_report(scene, FH_EVENT_CHECKPOINT, reached);
}

static void leave(FhScene *scene, int32_t exit)
{
    scene->body->flags |= FH_BODY_EXITED;
    fh_scene_report(scene, FH_EVENT_EXIT, exit);
}

static void set_off(FhScene *scene, int32_t entity, FhBox box)
{
    FhClass kind = scene->world->entities[entity].kind;
    if (kind == FH_CLASS_EXIT) {
        leave(scene, entity);
    } else if (kind == FH_CLASS_CHECKPOINT) {
        reach_checkpoint(scene, box);
    } else if (kind == FH_CLASS_SPRING) {
        if (scene->spring == FH_NO_ENTITY)
            scene->spring = fh_touch_find(scene, kind, box);
    } else {
        fh_touch_collect(scene, entity);
        fh_scene_report(scene, kind == FH_CLASS_KEY ? FH_EVENT_KEY : FH_EVENT_PICKUP, entity);
    }
}

static bool touches_cells(const FhScene *scene, FhBox box, FhRole role)
{
    return (scene->seen & FH_ROLE_BIT(role)) && fh_cells_overlap(scene->world, box, role);
}

void fh_touch(FhScene *scene)
{
    FhBox box = fh_scene_box(scene, FH_THE_BODY);
    int32_t danger = find_danger(scene, box);
    if (danger != FH_NO_ENTITY || touches_cells(scene, box, FH_ROLE_HAZARD)) {
        fh_scene_report(scene, FH_EVENT_DIE, danger);
        return;
    }
    for (FhTreeSearch search = search_triggers(scene, box); fh_tree_next(&search);) {
        if (is_set_off(scene, search.entity, box))
            set_off(scene, search.entity, box);
    }
    if (touches_cells(scene, box, FH_ROLE_EXIT))
        leave(scene, FH_NO_ENTITY);
}

static int64_t area_of(const FhScene *scene, int32_t entity)
{
    FhBox box = fh_scene_fixed_box(scene, entity);
    return (int64_t)box.width * box.height;
}

bool fh_chamber_update(FhScene *scene)
{
    if (!scene->plan->chamber)
        return false;
    FhBox centre = fh_box_pixel(fh_box_centre(fh_scene_box(scene, FH_THE_BODY)));
    int32_t current = fh_scene_named(scene, scene->plan->chamber), best = FH_NO_ENTITY;
    int64_t best_rank = INT64_MAX;

    FhTreeSearch search = fh_tree_search(scene->index, FH_TREE_CHAMBERS, centre);
    while (fh_tree_next(&search)) {
        /* Of two equal ones that overlap, the body stays in the one that it is in. */
        int64_t rank = 2 * area_of(scene, search.entity) - (search.entity == current);
        if (rank < best_rank && fh_box_meets(fh_scene_fixed_box(scene, search.entity), centre)) {
            best = search.entity;
            best_rank = rank;
        }
    }
    if (best == FH_NO_ENTITY || best == current)
        return false;
    fh_scene_name(scene, scene->plan->chamber, best);
    return true;
}
