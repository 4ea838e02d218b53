#include "fh-motion.h"

#include "fh-movers.h"
#include "fh-touch.h"

enum {
    STEEPNESS_WINDOW = 8, /* pixels to each side in which a slope must show that it is steep */
};

static bool is_supported(FhActor *actor, FhBox box)
{
    return fh_actor_is_blocked(actor, box, FH_DOWN);
}

/* For an actor that stands against something: goes up and over it if it is one pixel high. */
static bool climb(FhActor *actor, FhDirection direction)
{
    FhBox raised = fh_box_moved(actor->box, FH_UP, 1);
    if (fh_actor_is_blocked(actor, raised, direction) ||
        fh_actor_is_blocked(actor, actor->box, FH_UP))
        return false;
    actor->box = fh_box_moved(raised, direction, 1);
    return true;
}

/* Whether the leading foot has just come into a one-way slope from outside it. */
static bool is_at_foot_of_ramp(FhActor *actor, FhDirection direction)
{
    const FhWorld *world = actor->scene->world;
    FhBox toe = fh_box_edge(fh_box_edge(actor->box, direction), FH_DOWN);
    FhBox behind = fh_box_moved((FhBox){toe.x, toe.y - 1, 1, 2}, direction, -1);
    return (actor->scene->seen & FH_ROLE_BIT(FH_ROLE_ONE_WAY)) &&
           fh_cells_scan_ledges(world, toe, FH_ROLE_BIT(FH_ROLE_ONE_WAY)) == 0 &&
           !fh_cells_overlap(world, behind, FH_ROLE_ONE_WAY);
}

static bool rise(FhActor *actor)
{
    if (fh_actor_is_blocked(actor, actor->box, FH_UP))
        return false;
    actor->box.y--;
    return true;
}

/* After a level step from the ground: follows it by a pixel, and says whether it is still there. */
static bool follow_ground(FhActor *actor, FhDirection direction)
{
    if (is_at_foot_of_ramp(actor, direction) && rise(actor))
        return true;
    int32_t drop = fh_actor_sweep(actor, FH_DOWN, 2);
    if (drop < 2) {
        actor->box.y += drop;
        return true;
    }
    /* A ledge that slopes up under the body does not block it, yet must still carry it. */
    return is_supported(actor, fh_box_moved(actor->box, FH_UP, 1)) && rise(actor);
}

/* Whether there is nothing on the way that a one-pixel step could matter to. */
static bool is_level(FhActor *actor, FhDirection direction, int32_t distance)
{
    FhScene *scene = actor->scene;
    if (scene->world->cell_height == 1 || (scene->seen & FH_SEEN_ANY_SHAPE))
        return false;
    FhBox way = fh_box_union(actor->box, fh_box_moved(actor->box, direction, distance));
    if (fh_cells_survey(scene->world, fh_box_ahead(way, FH_DOWN, 1)) & FH_SEEN_ANY_SHAPE)
        return false;
    if (!scene->index->has_obstacles)
        return true;
    FhBox feet = fh_box_grown(fh_box_ahead(way, FH_DOWN, 1), 1, 1);
    return fh_actor_scan_entities(actor, feet, FH_DOWN, feet.height, true) == feet.height;
}

/* Changes only the actor's box, and widens `covered` to hold every place that it has been. */
static int32_t walk_by_pixels(FhActor *actor, FhDirection direction, int32_t distance, FhGait gait,
                              FhBox *covered)
{
    bool supported = is_supported(actor, actor->box);
    int32_t moved = 0, hit = FH_NOBODY;
    for (; moved < distance && (supported || gait != FH_GAIT_PUSHED); moved++) {
        if (fh_actor_is_blocked(actor, actor->box, direction)) {
            hit = actor->hit;
            if (!supported || !climb(actor, direction))
                break;
        } else {
            actor->box = fh_box_moved(actor->box, direction, 1);
            supported = supported && gait != FH_GAIT_AIR ? follow_ground(actor, direction)
                                                         : is_supported(actor, actor->box);
        }
        hit = FH_NOBODY;
        *covered = fh_box_union(*covered, actor->box);
    }
    actor->hit = hit;
    return moved;
}

static void commit(FhActor *actor)
{
    fh_movers_put(actor->scene, actor->who, actor->box.x, actor->box.y);
}

static bool must_touch(const FhActor *actor, FhBox covered)
{
    return actor->who == FH_THE_BODY && fh_touch_is_possible(actor->scene, covered);
}

static bool is_finished(const FhActor *actor)
{
    return actor->who == FH_THE_BODY && fh_scene_is_decided(actor->scene);
}

int32_t fh_motion_slide(FhActor *actor, FhDirection direction, int32_t distance)
{
    if (distance == 0 || is_finished(actor))
        return 0;
    FhBox end = fh_box_moved(actor->box, direction, distance);
    if (!must_touch(actor, fh_box_union(actor->box, end))) {
        actor->box = end;
        commit(actor);
        return distance;
    }

    FhScene *scene = actor->scene;
    int32_t moved = 0, spring = scene->spring;
    while (moved < distance && !is_finished(actor) &&
           (direction != FH_DOWN || scene->spring == spring)) {
        actor->box = fh_box_moved(actor->box, direction, 1);
        commit(actor);
        fh_touch(scene);
        moved++;
    }
    return moved;
}

static int32_t walk(FhActor *actor, FhDirection direction, int32_t distance, FhGait gait)
{
    FhBox start = actor->box, covered = start;
    int32_t reach = walk_by_pixels(actor, direction, distance, gait, &covered);
    if (!must_touch(actor, covered)) {
        commit(actor);
        return reach;
    }

    int32_t moved = 0, hit = actor->hit;
    actor->box = start;
    while (moved < reach && !is_finished(actor) &&
           walk_by_pixels(actor, direction, 1, gait, &covered)) {
        commit(actor);
        fh_touch(actor->scene);
        moved++;
    }
    actor->hit = moved == reach ? hit : FH_NOBODY;
    return moved;
}

int32_t fh_motion_go(FhActor *actor, FhDirection direction, int32_t distance, FhGait gait)
{
    actor->hit = FH_NOBODY;
    if (distance == 0 || is_finished(actor))
        return 0;
    if (gait == FH_GAIT_PUSHED ||
        (gait == FH_GAIT_GROUND && (actor->scene->seen & FH_SEEN_ANY_SHAPE)))
        return walk(actor, direction, distance, gait);

    int32_t room = fh_actor_sweep(actor, direction, distance), hit = actor->hit;
    bool plain = gait == FH_GAIT_STRAIGHT || (gait == FH_GAIT_AIR && room == distance) ||
                 is_level(actor, direction, room);
    if (!plain)
        return walk(actor, direction, distance, gait);
    actor->hit = hit;
    return fh_motion_slide(actor, direction, room);
}

int32_t fh_motion_push(FhActor *actor, FhDirection direction, int32_t distance, FhGait gait)
{
    FhScene *scene = actor->scene;
    if (!fh_scene_is_block(scene, actor->hit) || is_finished(actor))
        return 0;
    FhActor block = fh_actor(scene, actor->hit);
    int32_t pushed = fh_motion_go(&block, direction, distance,
                                  scene->platformer ? FH_GAIT_PUSHED : FH_GAIT_STRAIGHT);
    if (pushed)
        fh_scene_report(scene, FH_EVENT_PUSH, scene->plan->mover_entities[block.who]);
    return fh_motion_go(actor, direction, pushed, gait);
}

/* The height of the next stair of a slope, up to 3, from the top solid pixel of this one. */
static int32_t stair_height(const FhWorld *world, FhVec top, int32_t side, bool uphill)
{
    int32_t height = 0;
    while (height < 3) {
        FhVec pixel = {top.x + side, uphill ? top.y - 1 - height : top.y + height};
        if (fh_cells_overlap(world, fh_box_pixel(pixel), FH_ROLE_SOLID) != uphill)
            break;
        height++;
    }
    return height;
}

/* A steep slope soon has a stair of two pixels. A taller one that comes after stairs of one pixel
 * is a wall or a cliff at the end of a gentle slope. */
static bool looks_steep(const FhWorld *world, FhVec top, int32_t side, bool uphill)
{
    for (int32_t i = 0; i < STEEPNESS_WINDOW; i++) {
        int32_t height = stair_height(world, top, side, uphill);
        if (height != 1)
            return height == 2 || (height == 3 && i == 0);
        top = (FhVec){top.x + side, top.y + (uphill ? -1 : 1)};
    }
    return false;
}

int32_t fh_motion_steep_side(FhActor *actor)
{
    const FhWorld *world = actor->scene->world;
    if (!(actor->scene->seen & FH_SEEN_SOLID_SHAPE) && world->cell_width > 1)
        return 0;
    for (int32_t away = -1; away <= 1; away += 2) {
        FhDirection downhill = fh_along_x(away);
        FhVec corner = {away < 0 ? fh_box_right(actor->box) - 1 : actor->box.x,
                        fh_box_bottom(actor->box)};
        if (fh_cells_overlap(world, fh_box_pixel(corner), FH_ROLE_SOLID) &&
            looks_steep(world, corner, -away, true) && looks_steep(world, corner, away, false) &&
            !fh_actor_is_blocked(actor, actor->box, downhill) &&
            !is_supported(actor, fh_box_moved(actor->box, downhill, 1)))
            return away;
    }
    return 0;
}
