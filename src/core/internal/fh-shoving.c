#include "fh-shoving.h"

#include "fh-motion.h"
#include "fh-path.h"

enum {
    LONGEST_CHAIN = 32, /* of things that push one another */
    MOST_MOVES = 4096,  /* in all that one shove sets off */
};

bool fh_traffic_next(const FhTraffic *traffic, FhTreeSearch *search, FhPlatform *platform)
{
    if (!fh_tree_next(search))
        return false;
    const FhWorld *world = traffic->scene->world;
    *platform = (FhPlatform){search->entity, fh_entity_role(&world->entities[search->entity]),
                             fh_path_box(world, search->entity, traffic->before),
                             fh_path_box(world, search->entity, traffic->scene->clock)};
    return true;
}

typedef struct {
    FhScene *scene;
    FhShove how;
    int32_t moves_left;
} Chain;

static int32_t shove(Chain *chain, int32_t who, int32_t distance, int32_t depth)
{
    FhScene *scene = chain->scene;
    FhShove how = chain->how;
    FhGait gait =
        scene->platformer && fh_is_horizontal(how.direction) ? FH_GAIT_AIR : FH_GAIT_STRAIGHT;
    bool passes_on = depth < LONGEST_CHAIN && (!how.carrying || how.direction == FH_UP);
    FhActor actor = fh_actor(scene, who);
    actor.ignored = how.platform;
    actor.passes = how.carrying ? FH_PASS_CLOCKED : how.direction == FH_DOWN ? FH_PASS_LEDGES : 0;

    int32_t moved = 0;
    do {
        moved += fh_motion_go(&actor, how.direction, distance - moved, gait);
    } while (moved < distance && passes_on && actor.hit != FH_NOBODY && chain->moves_left-- > 0 &&
             shove(chain, actor.hit, distance - moved, depth + 1));

    if (moved < distance && how.crushes && who == FH_THE_BODY && !fh_scene_is_decided(scene))
        fh_scene_report(scene, FH_EVENT_DIE, how.platform);
    return moved;
}

int32_t fh_shove(FhScene *scene, int32_t who, FhShove how, int32_t distance)
{
    return shove(&(Chain){scene, how, MOST_MOVES}, who, distance, 0);
}

/* How far `mover`, going `distance` that way, would drive `box` before it. */
static int32_t drive(FhBox mover, FhDirection direction, int32_t distance, FhBox box)
{
    int32_t gap = fh_box_gap(mover, direction, box);
    bool in_line = fh_is_horizontal(direction) ? fh_box_shares_rows(mover, box)
                                               : fh_box_shares_columns(mover, box);
    return in_line && gap >= 0 ? fh_max(distance - gap, 0) : 0;
}

/* A sinking ledge must not pass feet that are already through it, or a drop would be undone. */
static int32_t drag(const FhScene *scene, int32_t who, const FhPlatform *platform, FhBox start)
{
    bool through = fh_box_meets(start, fh_box_edge(platform->from, FH_UP));
    bool falling = who == FH_THE_BODY && scene->body->vy >= 0 &&
                   !(scene->body->flags & (FH_BODY_GROUNDED | FH_BODY_CLIMBING));
    return through && falling
               ? fh_max(platform->to.y + 1 - fh_box_bottom(fh_scene_box(scene, who)), 0)
               : 0;
}

/* Sweeps the platform along x and then y, as seen from one who was at `start`. */
static void collide(FhTraffic *traffic, int32_t who, const FhPlatform *platform, FhBox start)
{
    FhScene *scene = traffic->scene;
    FhBox now = fh_scene_box(scene, who), from = platform->from;
    int32_t dx = platform->to.x - from.x - (now.x - start.x);
    int32_t dy = platform->to.y - from.y - (now.y - start.y);
    int32_t across = drive(from, fh_along_x(dx), fh_abs(dx), start);
    int32_t along = drive(fh_box_moved(from, FH_RIGHT, dx), fh_along_y(dy), fh_abs(dy), start);
    FhShove how = {fh_along_y(dy), platform->entity, false, platform->role == FH_ROLE_SOLID};

    if (platform->role == FH_ROLE_SOLID && (across || along)) {
        how.direction = across ? fh_along_x(dx) : how.direction;
        fh_shove(scene, who, how, across ? across : along);
    } else if (platform->role == FH_ROLE_ONE_WAY && scene->platformer) {
        int32_t distance = dy < 0 ? along : drag(scene, who, platform, start);
        how.carrying = dy >= 0;
        bool on_ladder = who == FH_THE_BODY && (scene->body->flags & FH_BODY_CLIMBING);
        if (distance && !on_ladder)
            fh_shove(scene, who, how, distance);
    } else if (platform->role == FH_ROLE_HAZARD && who == FH_THE_BODY && (across || along) &&
               !fh_scene_is_decided(scene)) {
        fh_scene_report(scene, FH_EVENT_DIE, platform->entity);
    }
}

void fh_traffic_collide(FhTraffic *traffic, int32_t who, FhBox start, int32_t except)
{
    FhBox way = fh_box_union(start, fh_scene_box(traffic->scene, who));
    FhTreeSearch search = fh_tree_search(traffic->scene->index, FH_TREE_CLOCKED, way);
    for (FhPlatform platform; fh_traffic_next(traffic, &search, &platform);) {
        if (platform.entity != except)
            collide(traffic, who, &platform, start);
    }
}

/* A body that was already inside a platform has been put there by an edit, and is moved out. */
void fh_traffic_check_squeeze(FhTraffic *traffic, FhBox start)
{
    FhScene *scene = traffic->scene;
    FhBox box = fh_scene_box(scene, FH_THE_BODY);
    FhTreeSearch search = fh_tree_search(scene->index, FH_TREE_CLOCKED, box);
    FhPlatform platform;
    while (!fh_scene_is_decided(scene) && fh_traffic_next(traffic, &search, &platform)) {
        if (platform.role == FH_ROLE_SOLID && fh_box_meets(platform.to, box) &&
            !fh_box_meets(platform.from, start))
            fh_scene_report(scene, FH_EVENT_DIE, platform.entity);
    }
}
