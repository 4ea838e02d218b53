/* Grid-locked stepping. In each tick all steps begin, the body's first and then by id, before any
 * advances: a cell that is freed in one tick can be taken only in the next. */
#include "fh-controls.h"
#include "fh-movers.h"
#include "fh-path.h"
#include "fh-probe.h"
#include "fh-touch.h"

enum {
    LONGEST_STEP = 65535,
};

static FhBox next_cell(FhBox cell, FhDirection direction)
{
    return fh_box_moved(cell, direction, fh_box_length(cell, direction));
}

static bool is_deadly(const FhScene *scene, int32_t who)
{
    return who >= 0 && fh_entity_role(fh_scene_mover_entity(scene, who)) == FH_ROLE_HAZARD;
}

/* When it cannot, the actor's `hit` is whoever holds the cell, if nothing else is in the way. */
static bool can_enter(FhActor *actor, FhDirection direction)
{
    FhBox cell = next_cell(actor->box, direction);
    actor->hit = FH_NOBODY;
    if (!fh_scene_is_inside_walls(actor->scene, cell) ||
        fh_cells_overlap(actor->scene->world, cell, FH_ROLE_SOLID))
        return false;
    return fh_actor_fits(actor, cell);
}

static bool push(FhScene *scene, int32_t slot, FhDirection direction)
{
    FhMover *mover = fh_scene_mover(scene, slot);
    FhActor block = fh_actor(scene, slot);
    if (mover->step_length || !can_enter(&block, direction))
        return false;
    mover->facing = (uint8_t)direction;
    mover->step_length = (uint16_t)scene->rules->step_ticks;
    mover->flags |= FH_MOVER_PUSHED;
    fh_scene_report(scene, FH_EVENT_PUSH, scene->plan->mover_entities[slot]);
    return true;
}

static void begin_body_step(FhScene *scene, FhInput input)
{
    FhDirection direction = input & FH_INPUT_DOWN    ? FH_DOWN
                            : input & FH_INPUT_UP    ? FH_UP
                            : input & FH_INPUT_RIGHT ? FH_RIGHT
                                                     : FH_LEFT;
    FhActor actor = fh_actor(scene, FH_THE_BODY);
    scene->body->facing = (uint8_t)direction;
    fh_probe_sweep(&actor, direction, fh_box_length(actor.box, direction));

    if (can_enter(&actor, direction) ||
        (fh_scene_is_block(scene, actor.hit) && push(scene, actor.hit, direction))) {
        scene->body->step_length = (uint16_t)scene->rules->step_ticks;
        scene->events |= FH_EVENT_STEP;
    } else if (is_deadly(scene, actor.hit)) {
        fh_scene_report(scene, FH_EVENT_DIE, scene->plan->mover_entities[actor.hit]);
    } else {
        fh_probe_contact(&actor, direction);
    }
}

/* Turns a walker toward the next point of its path. False if the whole path is in its own cell. */
static bool face_waypoint(FhScene *scene, int32_t slot)
{
    FhMover *mover = fh_scene_mover(scene, slot);
    const FhEntity *entity = fh_scene_mover_entity(scene, slot);
    FhBox start = fh_scene_fixed_box(scene, scene->plan->mover_entities[slot]);
    uint32_t count = entity->path_count, round_trip = entity->path_loops ? count : 2 * count - 2;

    for (uint32_t tries = 0; tries < round_trip; tries++) {
        uint32_t point = mover->waypoint < count ? mover->waypoint : round_trip - mover->waypoint;
        FhBox target = fh_cell_under(scene->world, fh_path_box_at_point(entity, start, point));
        int32_t dx = (target.x - mover->x) / start.width, dy = (target.y - mover->y) / start.height;
        if (dx || dy) {
            mover->facing = (uint8_t)(fh_abs(dx) >= fh_abs(dy) ? fh_along_x(dx) : fh_along_y(dy));
            return true;
        }
        mover->waypoint = (uint16_t)((mover->waypoint + 1u) % round_trip);
    }
    return false;
}

static int32_t step_length(const FhScene *scene, const FhEntity *entity)
{
    if (entity->speed == FH_AUTO)
        return scene->rules->step_ticks;
    return fh_clamp(fh_round_div((int64_t)FH_TICKS_PER_SECOND * FH_DECIMAL_ONE, entity->speed), 1,
                    LONGEST_STEP);
}

static bool try_walker_step(FhScene *scene, int32_t slot, FhDirection direction)
{
    FhActor actor = fh_actor(scene, slot);
    if (can_enter(&actor, direction)) {
        FhMover *mover = fh_scene_mover(scene, slot);
        mover->facing = (uint8_t)direction;
        mover->step_length = (uint16_t)step_length(scene, fh_scene_mover_entity(scene, slot));
        return true;
    }
    bool kills = actor.hit == FH_THE_BODY && is_deadly(scene, slot);
    if (kills)
        fh_scene_report(scene, FH_EVENT_DIE, scene->plan->mover_entities[slot]);
    return kills;
}

/* With a path, a walker waits for its way to clear. Without one, it turns back. */
static void begin_walker_step(FhScene *scene, int32_t slot)
{
    const FhEntity *entity = fh_scene_mover_entity(scene, slot);
    const FhMover *mover = fh_scene_mover(scene, slot);
    if (!fh_entity_can_travel(entity) || entity->speed == 0)
        return;
    if (fh_entity_has_path(entity)) {
        if (face_waypoint(scene, slot))
            try_walker_step(scene, slot, (FhDirection)mover->facing);
    } else if (entity->kind == FH_CLASS_WALKER &&
               !try_walker_step(scene, slot, (FhDirection)mover->facing)) {
        try_walker_step(scene, slot, fh_opposite((FhDirection)mover->facing));
    }
}

/* Returns whether the step has ended. */
static bool advance(FhScene *scene, int32_t who, uint16_t *step, uint16_t *length)
{
    FhStride stride = fh_movers_stride(scene, who);
    int32_t offset = fh_box_length(stride.from, stride.facing) * ++*step / *length;
    FhBox box = fh_box_moved(stride.from, stride.facing, offset);
    fh_movers_put(scene, who, box.x, box.y);
    if (*step < *length)
        return false;
    *step = *length = 0;
    return true;
}

void fh_grid_step(FhScene *scene, FhInput input)
{
    const FhInput arrows = FH_INPUT_LEFT | FH_INPUT_RIGHT | FH_INPUT_UP | FH_INPUT_DOWN;
    FhBody *body = scene->body;
    if (!body->step_length && (input & arrows) && !fh_scene_is_decided(scene))
        begin_body_step(scene, input);
    for (int32_t slot = 0; slot < scene->plan->mover_count; slot++) {
        if (!fh_scene_mover(scene, slot)->step_length && !fh_scene_is_gone(scene, slot))
            begin_walker_step(scene, slot);
    }

    for (int32_t slot = 0; slot < scene->plan->mover_count; slot++) {
        FhMover *mover = fh_scene_mover(scene, slot);
        if (mover->step_length && advance(scene, slot, &mover->step, &mover->step_length) &&
            (mover->flags & FH_MOVER_PUSHED))
            mover->facing = mover->flags = 0;
    }
    if (body->step_length && advance(scene, FH_THE_BODY, &body->step, &body->step_length) &&
        !fh_scene_is_decided(scene)) {
        scene->seen |= fh_cells_survey(scene->world, fh_scene_box(scene, FH_THE_BODY));
        fh_touch(scene);
    }
}
