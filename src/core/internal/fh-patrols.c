/* Falling blocks, and walkers that turn at walls and ledges. */
#include "fh-motion.h"
#include "fh-speeds.h"
#include "fh-traffic.h"

/* A fast walker must not jump over the body between two ticks. */
static void strike(FhActor *actor, FhBox from)
{
    FhScene *scene = actor->scene;
    if (fh_entity_role(fh_scene_mover_entity(scene, actor->who)) == FH_ROLE_HAZARD &&
        !fh_scene_is_decided(scene) &&
        fh_box_meets(fh_box_union(from, actor->box), fh_scene_box(scene, FH_THE_BODY)))
        fh_scene_report(scene, FH_EVENT_DIE, scene->plan->mover_entities[actor->who]);
}

/* Returns whether it stands on something. */
static bool fall(FhActor *actor, FhMover *mover)
{
    const FhRules *rules = actor->scene->rules;
    FhFixed speed =
        fh_clamp((int64_t)rules->gravity * (mover->fall_ticks + 1), 0, rules->max_fall_speed);
    if (speed < rules->max_fall_speed && mover->fall_ticks < UINT16_MAX)
        mover->fall_ticks++;

    int32_t wanted = fh_take_pixels(speed, &mover->sub_y);
    int32_t room = fh_actor_sweep(actor, FH_DOWN, wanted + 1);
    if (room) {
        FhBox from = actor->box;
        fh_motion_slide(actor, FH_DOWN, fh_min(room, wanted));
        strike(actor, from);
    }
    if (fh_scene_has_fallen_out(actor->scene, actor->box))
        mover->flags |= FH_MOVER_GONE;
    else if (room > wanted)
        return false;
    mover->fall_ticks = mover->sub_y = 0;
    return !(mover->flags & FH_MOVER_GONE);
}

/* Going down a slope, the leading corner is in the air by as much as the box is wide. So a ledge is
 * where the ground under that corner falls away suddenly. */
static bool is_at_ledge(FhActor *actor, FhDirection direction)
{
    int32_t reach = actor->box.width + 2;
    FhBox edge = fh_box_edge(actor->box, direction);
    int32_t here = fh_actor_sweep_from(actor, edge, FH_DOWN, reach);
    return here == reach || fh_actor_sweep_from(actor, fh_box_moved(edge, direction, 1), FH_DOWN,
                                                here + 2) > here + 1;
}

static void patrol(FhActor *actor, FhMover *mover)
{
    FhScene *scene = actor->scene;
    FhFixed speed = scene->index->infos[scene->plan->mover_entities[actor->who]].speed;
    FhGait gait = scene->platformer ? FH_GAIT_GROUND : FH_GAIT_STRAIGHT;
    FhDirection direction = (FhDirection)mover->facing;

    for (int32_t left = fh_take_pixels(speed, &mover->sub_x); left > 0; left--) {
        FhBox from = actor->box;
        if ((scene->platformer && is_at_ledge(actor, direction)) ||
            !fh_motion_go(actor, direction, 1, gait)) {
            mover->facing = (uint8_t)fh_opposite(direction);
            mover->sub_x = 0;
            return;
        }
        strike(actor, from);
    }
}

void fh_patrols_step(FhScene *scene)
{
    if (!scene->platformer && !scene->index->class_counts[FH_CLASS_WALKER])
        return;
    for (int32_t slot = 0; slot < scene->plan->mover_count; slot++) {
        FhMover *mover = fh_scene_mover(scene, slot);
        bool block = fh_scene_is_block(scene, slot);
        if ((mover->flags & FH_MOVER_GONE) || (block && !scene->platformer))
            continue;
        /* What one mover has seen says nothing of the cells around the next. */
        scene->seen = 0;
        FhActor actor = fh_actor(scene, slot);
        if ((!scene->platformer || fall(&actor, mover)) && !block)
            patrol(&actor, mover);
    }
    scene->seen = 0;
}
