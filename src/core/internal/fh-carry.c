/* Carries a state over to an edited world. */
#include "fh-movers.h"
#include "fh-placing.h"
#include "fh-puzzle.h"
#include "fh-touch.h"

static bool moves_alike(const FhScene *scene, const FhScene *old)
{
    return scene->rules->movement == old->rules->movement &&
           scene->world->cell_width == old->world->cell_width &&
           scene->world->cell_height == old->world->cell_height;
}

static void carry_entity(FhScene *scene, int32_t entity, const FhScene *old, int32_t old_entity)
{
    const FhEntity *now = &scene->world->entities[entity];
    const FhEntity *then = &old->world->entities[old_entity];
    if (fh_scene_named(old, old->plan->checkpoint) == old_entity)
        fh_scene_name(scene, scene->plan->checkpoint, entity);
    if (fh_scene_named(old, old->plan->chamber) == old_entity)
        fh_scene_name(scene, scene->plan->chamber, entity);
    if (!fh_box_equal(now->box, then->box))
        return;

    if (fh_touch_was_collected(old, old_entity))
        fh_touch_collect(scene, entity);
    int32_t slot = scene->index->infos[entity].slots[scene->grid];
    int32_t old_slot = old->index->infos[old_entity].slots[old->grid];
    if (slot >= 0 && old_slot >= 0 && moves_alike(scene, old) && now->facing == then->facing &&
        now->path_count == then->path_count && now->path_loops == then->path_loops)
        *fh_scene_mover(scene, slot) = *fh_scene_mover(old, old_slot);
}

/* Both lists are in the same order, so repeated ids pair off in turn. */
static void carry_entities(FhScene *scene, const FhScene *old)
{
    uint32_t at = 0, old_at = 0;
    while (at < scene->world->entity_count && old_at < old->world->entity_count) {
        int32_t entity = scene->index->by_id[at], old_entity = old->index->by_id[old_at];
        int order =
            fh_entity_compare(&scene->world->entities[entity], &old->world->entities[old_entity]);
        if (order == 0)
            carry_entity(scene, entity, old, old_entity);
        at += order <= 0;
        old_at += order >= 0;
    }
}

static void carry_body(FhScene *scene, const FhScene *old)
{
    /* A body that changes size keeps its feet where they were. */
    FhVec place = fh_spawn_place(scene->world, scene->rules, fh_scene_box(old, FH_THE_BODY));
    if (moves_alike(scene, old)) {
        *scene->body = *old->body;
        if (!scene->grid)
            fh_movers_put(scene, FH_THE_BODY, place.x, place.y);
        FhActor actor = fh_actor(scene, FH_THE_BODY);
        if (fh_actor_fits(&actor, fh_movers_footprint(scene, FH_THE_BODY)))
            return;
    }
    fh_placing_put_body(scene, place.x, place.y);
}

void fh_state_carry(const FhWorld *world, const FhRules *rules, FhState *state,
                    const FhWorld *old_world, const FhRules *old_rules, const FhState *old_state)
{
    FhScene scene, old;
    fh_scene_init(&scene, world, rules, state);
    fh_scene_init(&old, old_world, old_rules, old_state);
    fh_placing_reset(&scene);
    fh_scene_set_clock(&scene, old.clock);
    carry_entities(&scene, &old);
    fh_placing_settle_movers(&scene);

    if (scene.plan->home) {
        *(FhVec *)fh_scene_part(&scene, scene.plan->home) =
            old.plan->home
                ? *(const FhVec *)fh_scene_part(&old, old.plan->home)
                : fh_spawn_place(world, rules, old_world->entities[old.index->spawn].box);
    }
    carry_body(&scene, &old);
    fh_plates_update(&scene);
    fh_chamber_update(&scene);
}
