/* Platforms go where the clock says, whatever is in the way. Here the body and the movers make room
 * for them: each is carried by what it stood on, and then pushed by whatever else has reached it.
 */
#include "fh-motion.h"
#include "fh-movers.h"
#include "fh-path.h"
#include "fh-traffic.h"

enum {
    /* Marks, which share the movers' flags until the end of this step. */
    MARK_VISITED = 1 << 2,
    MARK_CARRIED_X = 1 << 3,
    MARK_CARRIED_Y = 1 << 4,
    ALL_MARKS = MARK_VISITED | MARK_CARRIED_X | MARK_CARRIED_Y,

    LONGEST_CHAIN = 32, /* of things that push or carry one another */
    MOST_RIDERS = 16,   /* on one block */
    MOST_SHOVES = 4096, /* for each thing that a platform moves, with all that it passes on */
};

typedef struct {
    FhScene *scene;
    uint64_t before; /* the clock in the last tick */
    uint8_t body_marks;
    int32_t depth, shoves_left;
} Traffic;

typedef struct {
    FhDirection direction;
    int32_t platform; /* which causes it */
    bool carrying;    /* rather than pushing */
    bool crushes;
} Shove;

typedef struct {
    int32_t entity;
    FhRole role;
    FhBox from, to;
} Platform;

static void visit(Traffic *traffic, int32_t who);
static int32_t shove(Traffic *traffic, int32_t who, Shove how, int32_t distance);

static uint8_t *marks_of(Traffic *traffic, int32_t who)
{
    return who == FH_THE_BODY ? &traffic->body_marks : &fh_scene_mover(traffic->scene, who)->flags;
}

static bool next_platform(const Traffic *traffic, FhTreeSearch *search, Platform *platform)
{
    if (!fh_tree_next(search))
        return false;
    const FhWorld *world = traffic->scene->world;
    *platform = (Platform){search->entity, fh_entity_role(&world->entities[search->entity]),
                           fh_path_box(world, search->entity, traffic->before),
                           fh_path_box(world, search->entity, traffic->scene->clock)};
    return true;
}

static bool can_ride(const FhScene *scene, int32_t who)
{
    const FhBody *body = scene->body;
    return scene->platformer &&
           (who != FH_THE_BODY ||
            (body->vy >= 0 && !(body->flags & (FH_BODY_CLIMBING | FH_BODY_DROPPING))));
}

static bool stands_on(FhBox box, FhBox ground)
{
    return fh_box_bottom(box) == ground.y && fh_box_shares_columns(box, ground);
}

static bool can_be_ridden(const FhScene *scene, int32_t who)
{
    return scene->platformer && who != FH_THE_BODY &&
           fh_role_supports(fh_entity_role(fh_scene_mover_entity(scene, who)));
}

static size_t list_riders(const FhScene *scene, int32_t who, int32_t *riders)
{
    if (!can_be_ridden(scene, who))
        return 0;
    FhBox box = fh_scene_box(scene, who);
    size_t count = 0;
    if (can_ride(scene, FH_THE_BODY) && stands_on(fh_scene_box(scene, FH_THE_BODY), box))
        riders[count++] = FH_THE_BODY;
    FhMoverSearch search = fh_movers_search(scene, fh_box_ahead(box, FH_UP, 1));
    while (count < MOST_RIDERS && fh_movers_next(&search)) {
        if (stands_on(search.footprint, box))
            riders[count++] = search.slot;
    }
    return count;
}

static void carry(Traffic *traffic, int32_t who, Shove how, int32_t distance)
{
    uint8_t mark = fh_is_horizontal(how.direction) ? MARK_CARRIED_X : MARK_CARRIED_Y;
    if (!distance || (*marks_of(traffic, who) & mark))
        return;
    *marks_of(traffic, who) |= mark;
    shove(traffic, who, how, distance);
}

/* Moves what is in the way by its own platform first. Returns whether it gave way at all. */
static bool clear_the_way(Traffic *traffic, int32_t other, Shove how, int32_t distance)
{
    FhBox box = fh_scene_box(traffic->scene, other);
    visit(traffic, other);
    return !fh_box_equal(box, fh_scene_box(traffic->scene, other)) ||
           shove(traffic, other, how, distance);
}

static int32_t shove(Traffic *traffic, int32_t who, Shove how, int32_t distance)
{
    FhScene *scene = traffic->scene;
    if (traffic->depth == LONGEST_CHAIN)
        return 0;
    traffic->depth++;
    int32_t riders[MOST_RIDERS], moved = 0;
    size_t rider_count = list_riders(scene, who, riders);
    /* Going up, the riders must get out of the way first. */
    for (; how.direction == FH_UP && rider_count; rider_count--)
        carry(traffic, riders[rider_count - 1], how, distance);
    FhGait gait =
        scene->platformer && fh_is_horizontal(how.direction) ? FH_GAIT_AIR : FH_GAIT_STRAIGHT;

    while (traffic->shoves_left-- > 0) {
        FhActor actor = fh_actor(scene, who);
        actor.ignored = how.platform;
        actor.passes = how.carrying               ? FH_PASS_CLOCKED
                       : how.direction == FH_DOWN ? FH_PASS_LEDGES
                                                  : 0;
        moved += fh_motion_go(&actor, how.direction, distance - moved, gait);
        if (moved == distance || actor.hit == FH_NOBODY ||
            !clear_the_way(traffic, actor.hit, how, distance - moved))
            break;
    }
    if (moved < distance && how.crushes && who == FH_THE_BODY && !fh_scene_is_decided(scene))
        fh_scene_report(scene, FH_EVENT_DIE, how.platform);

    for (size_t i = 0; i < rider_count; i++)
        carry(traffic, riders[i], (Shove){how.direction, how.platform, how.carrying, false}, moved);
    traffic->depth--;
    return moved;
}

/* Of those that it stood on, the one that ends highest, and then the one that is most under it. */
static Platform find_carrier(const Traffic *traffic, FhBox box)
{
    Platform best = {.entity = FH_NO_ENTITY}, platform;
    int32_t best_overlap = 0;
    FhTreeSearch search =
        fh_tree_search(traffic->scene->index, FH_TREE_CLOCKED, fh_box_ahead(box, FH_DOWN, 1));
    while (next_platform(traffic, &search, &platform)) {
        if (!fh_role_supports(platform.role) || !stands_on(box, platform.from))
            continue;
        int32_t overlap = fh_box_clipped(box, platform.from).width;
        if (best.entity == FH_NO_ENTITY || platform.to.y < best.to.y ||
            (platform.to.y == best.to.y && overlap > best_overlap)) {
            best = platform;
            best_overlap = overlap;
        }
    }
    return best;
}

/* Neighbours on the same platform may have pushed it part of the way already. */
static void carry_to(Traffic *traffic, int32_t who, Shove how, FhBox goal)
{
    FhBox box = fh_scene_box(traffic->scene, who);
    int32_t distance = fh_box_gap(box, how.direction, goal) + fh_box_length(box, how.direction);
    carry(traffic, who, how, fh_max(distance, 0));
}

static void ride(Traffic *traffic, int32_t who, const Platform *platform, FhBox start)
{
    int32_t dx = platform->to.x - platform->from.x, dy = platform->to.y - platform->from.y;
    FhBox goal = fh_box_at(start, start.x + dx, start.y + dy);
    bool crushes = platform->role == FH_ROLE_SOLID;
    if (dy < 0)
        carry_to(traffic, who, (Shove){FH_UP, platform->entity, true, crushes}, goal);
    if (dx)
        carry_to(traffic, who, (Shove){fh_along_x(dx), platform->entity, true, false}, goal);
    if (dy > 0)
        carry_to(traffic, who, (Shove){FH_DOWN, platform->entity, true, false}, goal);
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
static int32_t drag(const FhScene *scene, int32_t who, const Platform *platform, FhBox start)
{
    bool through = fh_box_meets(start, fh_box_edge(platform->from, FH_UP));
    bool falling = who == FH_THE_BODY && scene->body->vy >= 0 &&
                   !(scene->body->flags & (FH_BODY_GROUNDED | FH_BODY_CLIMBING));
    return through && falling
               ? fh_max(platform->to.y + 1 - fh_box_bottom(fh_scene_box(scene, who)), 0)
               : 0;
}

/* Sweeps the platform along x and then y, as seen from one who was at `start`. */
static void collide(Traffic *traffic, int32_t who, const Platform *platform, FhBox start)
{
    FhScene *scene = traffic->scene;
    FhBox now = fh_scene_box(scene, who), from = platform->from;
    int32_t dx = platform->to.x - from.x - (now.x - start.x);
    int32_t dy = platform->to.y - from.y - (now.y - start.y);
    int32_t across = drive(from, fh_along_x(dx), fh_abs(dx), start);
    int32_t along = drive(fh_box_moved(from, FH_RIGHT, dx), fh_along_y(dy), fh_abs(dy), start);
    Shove how = {fh_along_y(dy), platform->entity, false, platform->role == FH_ROLE_SOLID};

    if (platform->role == FH_ROLE_SOLID && (across || along)) {
        how.direction = across ? fh_along_x(dx) : how.direction;
        shove(traffic, who, how, across ? across : along);
    } else if (platform->role == FH_ROLE_ONE_WAY && scene->platformer) {
        int32_t distance = dy < 0 ? along : drag(scene, who, platform, start);
        how.carrying = dy >= 0;
        bool on_ladder = who == FH_THE_BODY && (scene->body->flags & FH_BODY_CLIMBING);
        if (distance && !on_ladder)
            shove(traffic, who, how, distance);
    } else if (platform->role == FH_ROLE_HAZARD && who == FH_THE_BODY && (across || along) &&
               !fh_scene_is_decided(scene)) {
        fh_scene_report(scene, FH_EVENT_DIE, platform->entity);
    }
}

/* The mover that it stands on will carry it, if that is carried. */
static void visit_base(Traffic *traffic, FhBox box)
{
    FhMoverSearch search = fh_movers_search(traffic->scene, fh_box_ahead(box, FH_DOWN, 1));
    while (traffic->depth < LONGEST_CHAIN && fh_movers_next(&search)) {
        if (can_be_ridden(traffic->scene, search.slot) && stands_on(box, search.footprint)) {
            traffic->depth++;
            visit(traffic, search.slot);
            traffic->depth--;
            return;
        }
    }
}

static void visit(Traffic *traffic, int32_t who)
{
    FhScene *scene = traffic->scene;
    /* One that has been carried already has had its turn with its base. */
    if ((*marks_of(traffic, who) & ALL_MARKS) || fh_scene_is_gone(scene, who))
        return;
    *marks_of(traffic, who) |= MARK_VISITED;
    FhBox start = fh_scene_box(scene, who);
    if (scene->plan->mover_count && can_ride(scene, who))
        visit_base(traffic, start);

    Platform carrier = {.entity = FH_NO_ENTITY}, platform;
    if (can_ride(scene, who))
        carrier = find_carrier(traffic, start);
    if (carrier.entity != FH_NO_ENTITY)
        ride(traffic, who, &carrier, start);

    FhBox way = fh_box_union(start, fh_scene_box(scene, who));
    FhTreeSearch search = fh_tree_search(scene->index, FH_TREE_CLOCKED, way);
    while (next_platform(traffic, &search, &platform)) {
        if (platform.entity != carrier.entity)
            collide(traffic, who, &platform, start);
    }
}

/* A body that was already inside a platform has been put there by an edit, and is moved out. */
static void check_squeeze(Traffic *traffic, FhBox start)
{
    FhScene *scene = traffic->scene;
    FhBox box = fh_scene_box(scene, FH_THE_BODY);
    FhTreeSearch search = fh_tree_search(scene->index, FH_TREE_CLOCKED, box);
    Platform platform;
    while (!fh_scene_is_decided(scene) && next_platform(traffic, &search, &platform)) {
        if (platform.role == FH_ROLE_SOLID && fh_box_meets(platform.to, box) &&
            !fh_box_meets(platform.from, start))
            fh_scene_report(scene, FH_EVENT_DIE, platform.entity);
    }
}

void fh_platforms_step(FhScene *scene)
{
    Traffic traffic = {.scene = scene, .before = scene->clock};
    FhBox start = fh_scene_box(scene, FH_THE_BODY);
    fh_scene_set_clock(scene, scene->clock + 1);

    for (int32_t who = FH_THE_BODY; who < scene->plan->mover_count; who++) {
        traffic.shoves_left = MOST_SHOVES;
        visit(&traffic, who);
    }
    for (int32_t slot = 0; slot < scene->plan->mover_count; slot++)
        fh_scene_mover(scene, slot)->flags &= (uint8_t) ~(unsigned)ALL_MARKS;
    check_squeeze(&traffic, start);
}
