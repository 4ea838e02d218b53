/* Reads a state, for drawing. */
#include "fh-movers.h"
#include "fh-path.h"
#include "fh-puzzle.h"
#include "fh-touch.h"

bool fh_boxes_overlap(FhBox a, FhBox b)
{
    return !fh_box_is_empty(fh_box_clipped(a, fh_box_clipped(b, fh_box_everywhere())));
}

const char *fh_class_name(FhClass kind)
{
    static const char *const names[FH_CLASS_COUNT] = {
        "spawn", "exit", "checkpoint", "pickup",   "key",    "plate",   "door",
        "block", "goal", "walker",     "platform", "spring", "chamber",
    };
    return (unsigned)kind < FH_CLASS_COUNT ? names[kind] : NULL;
}

/* The feet follow from the place, so the state needs no counter for them. */
static void set_walking(FhPose *pose, bool horizontal)
{
    int32_t place = horizontal ? pose->box.x : pose->box.y;
    pose->moving = true;
    pose->walk_phase = (int32_t)((uint64_t)fh_floor_div(place, fh_max(pose->box.width / 2, 1)) % 4);
}

static void hold(FhPose *pose, const FhScene *scene, FhBox cell)
{
    pose->held[pose->held_count++] = fh_cell_of(scene->world, cell.x, cell.y);
}

static FhPose grid_pose(const FhScene *scene, int32_t who)
{
    FhStride stride = fh_movers_stride(scene, who);
    FhPose pose = {.box = fh_scene_box(scene, who), .facing = stride.facing};
    pose.moving = stride.length;
    if (fh_scene_is_gone(scene, who))
        return pose;

    if (fh_box_meets(fh_movers_footprint(scene, who), stride.from))
        hold(&pose, scene, stride.from);
    if (pose.moving) {
        hold(&pose, scene, stride.to);
        /* Neighbouring cells differ in parity, so the feet take turns. */
        uint32_t foot = (uint32_t)(pose.held[0].x + pose.held[0].y) % 2;
        pose.walk_phase = (int32_t)((2 * foot + 1 + (2 * stride.step >= stride.length)) % 4);
    }
    return pose;
}

FhPose fh_body_pose(const FhWorld *world, const FhRules *rules, const FhState *state)
{
    FhScene scene;
    fh_scene_init(&scene, world, rules, state);
    if (scene.grid)
        return grid_pose(&scene, FH_THE_BODY);

    const FhBody *body = &state->body;
    FhPose pose = {.box = fh_scene_box(&scene, FH_THE_BODY), .facing = (FhDirection)body->facing};
    pose.moving = body->vx || body->vy;
    if (pose.moving && (!scene.platformer || (body->flags & (FH_BODY_GROUNDED | FH_BODY_CLIMBING))))
        set_walking(&pose, scene.platformer ? !body->vy : fh_is_horizontal(pose.facing));
    return pose;
}

static FhPose mover_pose(const FhScene *scene, int32_t slot)
{
    const FhMover *mover = fh_scene_mover(scene, slot);
    bool block = fh_scene_is_block(scene, slot), gone = fh_scene_is_gone(scene, slot);
    FhPose pose = {.box = fh_scene_box(scene, slot), .facing = (FhDirection)mover->facing};
    if (scene->grid)
        pose = grid_pose(scene, slot);
    else if (mover->fall_ticks || mover->sub_y)
        pose.moving = true;
    else if (!block && !gone && fh_scene_mover_entity(scene, slot)->speed)
        set_walking(&pose, fh_is_horizontal(pose.facing));
    pose.gone = gone;
    pose.active = block && !gone && fh_block_is_on_goal(scene, slot);
    return pose;
}

static FhPose clocked_pose(const FhScene *scene, int32_t entity)
{
    const FhWorld *world = scene->world;
    FhPose pose = {.box = fh_path_box(world, entity, scene->clock)};
    uint32_t period = fh_entity_period(world, entity);
    if (period == 1)
        return pose;

    /* It faces where it will be a few pixels on, since a slow one is still in most ticks. */
    int64_t ticks = fh_ceil_div(3 * (int64_t)FH_FIXED_ONE, scene->index->infos[entity].speed);
    FhBox soon = fh_path_box(world, entity,
                             scene->clock + (uint64_t)fh_clamp(ticks, 1, (int32_t)(period / 2)));
    int32_t dx = soon.x - pose.box.x, dy = soon.y - pose.box.y;
    bool horizontal = scene->platformer || fh_abs(dx) >= fh_abs(dy);
    pose.facing = horizontal ? fh_along_x(dx) : fh_along_y(dy);
    set_walking(&pose, fh_abs(dx) >= fh_abs(dy));
    return pose;
}

static bool is_active(const FhScene *scene, int32_t entity)
{
    switch (scene->world->entities[entity].kind) {
    case FH_CLASS_DOOR:
        return fh_door_is_open(scene, entity);
    case FH_CLASS_PLATE:
        return fh_plate_is_pressed(scene, entity);
    case FH_CLASS_GOAL:
        return fh_goal_is_filled(scene, entity);
    default:
        return entity == fh_scene_named(scene, scene->plan->checkpoint) ||
               entity == fh_scene_named(scene, scene->plan->chamber);
    }
}

FhPose fh_entity_pose(const FhWorld *world, const FhRules *rules, const FhState *state,
                      int32_t entity)
{
    FhScene scene;
    fh_scene_init(&scene, world, rules, state);
    int32_t slot = world->index->infos[entity].slots[scene.grid];
    if (slot >= 0)
        return mover_pose(&scene, slot);
    if (fh_entity_is_clocked(&world->entities[entity]))
        return clocked_pose(&scene, entity);
    return (FhPose){
        .box = fh_scene_fixed_box(&scene, entity),
        .gone = fh_touch_was_collected(&scene, entity),
        .active = is_active(&scene, entity),
    };
}

size_t fh_entities_in(const FhWorld *world, const FhRules *rules, const FhState *state, FhBox box,
                      int32_t *entities, size_t capacity)
{
    FhScene scene;
    fh_scene_init(&scene, world, rules, state);
    box = fh_box_clipped(box, fh_box_everywhere());
    if (fh_box_is_empty(box))
        return 0;

    size_t count = 0;
    for (FhTree tree = 0; tree < (scene.grid ? FH_TREE_CLOCKED : FH_TREE_COUNT); tree++) {
        for (FhTreeSearch search = fh_tree_search(scene.index, tree, box); fh_tree_next(&search);) {
            FhBox place = tree == FH_TREE_CLOCKED ? fh_path_box(world, search.entity, scene.clock)
                                                  : fh_scene_fixed_box(&scene, search.entity);
            if (fh_box_meets(place, box) && !fh_touch_was_collected(&scene, search.entity) &&
                count++ < capacity)
                entities[count - 1] = search.entity;
        }
    }
    /* A pushed block is drawn partly in the cell that it has handed over. */
    FhBox near = fh_box_grown(box, world->cell_width, world->cell_height);
    for (FhMoverSearch search = fh_movers_search(&scene, near); fh_movers_next(&search);) {
        if (fh_box_meets(fh_scene_box(&scene, search.slot), box) && count++ < capacity)
            entities[count - 1] = scene.plan->mover_entities[search.slot];
    }
    return count;
}

int32_t fh_current_chamber(const FhWorld *world, const FhRules *rules, const FhState *state)
{
    FhScene scene;
    fh_scene_init(&scene, world, rules, state);
    return fh_scene_named(&scene, scene.plan->chamber);
}

int32_t fh_current_checkpoint(const FhWorld *world, const FhRules *rules, const FhState *state)
{
    FhScene scene;
    fh_scene_init(&scene, world, rules, state);
    return fh_scene_named(&scene, scene.plan->checkpoint);
}

int32_t fh_current_exit(const FhWorld *world, const FhRules *rules, const FhState *state)
{
    FhScene scene;
    fh_scene_init(&scene, world, rules, state);
    return fh_touch_find(&scene, FH_CLASS_EXIT, fh_scene_box(&scene, FH_THE_BODY));
}
