/* Carries whatever stands on a platform, directly or in a stack, and then lets the platforms push.
 */
#include "fh-motion.h"
#include "fh-movers.h"
#include "fh-shoving.h"
#include "fh-traffic.h"

enum {
    MARK_CARRIED = 1 << 2, /* among the movers' flags, until the end of this step */
    MOST_RIDERS = 128,     /* that move as one; any more follow as another load */
};

typedef struct {
    int32_t who;
    int32_t base; /* the rider that it stands on, or -1 */
    int32_t moved;
    FhVec start;
} Rider;

/* A platform's riders, each listed after its base. */
typedef struct {
    FhTraffic traffic;
    uint8_t body_marks;
    FhPlatform platform;
    int32_t count;
    Rider riders[MOST_RIDERS];
} Load;

static uint8_t *marks_of(Load *load, int32_t who)
{
    return who == FH_THE_BODY ? &load->body_marks
                              : &fh_scene_mover(load->traffic.scene, who)->flags;
}

static bool awaits_turn(Load *load, int32_t who)
{
    return !(*marks_of(load, who) & (MARK_CARRIED | FH_MOVER_GONE));
}

static bool can_ride(Load *load, int32_t who)
{
    const FhBody *body = load->traffic.scene->body;
    return awaits_turn(load, who) &&
           (who != FH_THE_BODY ||
            (body->vy >= 0 && !(body->flags & (FH_BODY_CLIMBING | FH_BODY_DROPPING))));
}

static bool stands_on(FhBox box, FhBox ground)
{
    return fh_box_bottom(box) == ground.y && fh_box_shares_columns(box, ground);
}

/* Of those that it stood on, the one that ends highest, and then the one that is most under it. */
static FhPlatform find_carrier(const FhTraffic *traffic, FhBox box)
{
    FhPlatform best = {.entity = FH_NO_ENTITY}, platform;
    int32_t best_overlap = 0;
    FhTreeSearch search =
        fh_tree_search(traffic->scene->index, FH_TREE_CLOCKED, fh_box_ahead(box, FH_DOWN, 1));
    while (fh_traffic_next(traffic, &search, &platform)) {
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

static void board(Load *load, int32_t who, FhBox ground, int32_t base)
{
    FhBox box = fh_scene_box(load->traffic.scene, who);
    if (load->count == MOST_RIDERS || !can_ride(load, who) || !stands_on(box, ground))
        return;
    int32_t carrier = find_carrier(&load->traffic, box).entity;
    if (carrier != (base < 0 ? load->platform.entity : FH_NO_ENTITY))
        return;
    *marks_of(load, who) |= MARK_CARRIED;
    load->riders[load->count++] = (Rider){who, base, 0, {box.x, box.y}};
}

static void board_all_on(Load *load, FhBox ground, int32_t base)
{
    board(load, FH_THE_BODY, ground, base);
    FhMoverSearch search = fh_movers_search(load->traffic.scene, fh_box_ahead(ground, FH_UP, 1));
    while (fh_movers_next(&search))
        board(load, search.slot, ground, base);
}

static void gather(Load *load)
{
    const FhScene *scene = load->traffic.scene;
    load->count = 0;
    board_all_on(load, load->platform.from, -1);
    for (int32_t i = 0; i < load->count; i++) {
        int32_t who = load->riders[i].who;
        if (who != FH_THE_BODY &&
            fh_role_supports(fh_entity_role(fh_scene_mover_entity(scene, who))))
            board_all_on(load, fh_scene_box(scene, who), i);
    }
}

/* Of the riders that have not moved yet, the one that is furthest ahead. */
static Rider *next_in_line(Load *load, FhDirection direction)
{
    Rider *first = NULL;
    int32_t best = 0;
    for (Rider *rider = load->riders; rider < load->riders + load->count; rider++) {
        int32_t lead =
            fh_box_gap((FhBox){0}, direction, fh_scene_box(load->traffic.scene, rider->who));
        if (rider->moved < 0 && (!first || lead > best)) {
            first = rider;
            best = lead;
        }
    }
    return first;
}

static void carry(Load *load, FhDirection direction, int32_t distance)
{
    FhScene *scene = load->traffic.scene;
    FhShove how = {direction, load->platform.entity, true,
                   direction == FH_UP && load->platform.role == FH_ROLE_SOLID};
    for (int32_t i = 0; i < load->count; i++)
        load->riders[i].moved = -1;
    for (Rider *rider; (rider = next_in_line(load, direction));)
        rider->moved = fh_shove(scene, rider->who, how, distance);

    /* One whose base was held back goes back to it. */
    how = (FhShove){fh_opposite(direction), load->platform.entity, true, false};
    for (Rider *rider = load->riders; rider < load->riders + load->count; rider++) {
        int32_t excess = rider->base < 0 ? 0 : rider->moved - load->riders[rider->base].moved;
        if (excess > 0)
            rider->moved -= fh_shove(scene, rider->who, how, excess);
    }
}

static void deliver(Load *load)
{
    int32_t dx = load->platform.to.x - load->platform.from.x;
    int32_t dy = load->platform.to.y - load->platform.from.y;
    if (dy < 0)
        carry(load, FH_UP, -dy);
    if (dx)
        carry(load, fh_along_x(dx), fh_abs(dx));
    if (dy > 0)
        carry(load, FH_DOWN, dy);

    for (const Rider *rider = load->riders; rider < load->riders + load->count; rider++) {
        FhBox box = fh_scene_box(load->traffic.scene, rider->who);
        fh_traffic_collide(&load->traffic, rider->who,
                           fh_box_at(box, rider->start.x, rider->start.y), load->platform.entity);
    }
}

void fh_platforms_step(FhScene *scene)
{
    /* The list of riders is left as it is: clearing it would cost more than most ticks. */
    Load load;
    load.traffic = (FhTraffic){scene, scene->clock};
    load.body_marks = 0;
    FhBox start = fh_scene_box(scene, FH_THE_BODY);
    fh_scene_set_clock(scene, scene->clock + 1);

    for (int32_t who = FH_THE_BODY; scene->platformer && who < scene->plan->mover_count; who++) {
        if (!can_ride(&load, who))
            continue;
        load.platform = find_carrier(&load.traffic, fh_scene_box(scene, who));
        if (load.platform.entity != FH_NO_ENTITY) {
            gather(&load);
            deliver(&load);
        }
    }
    for (int32_t who = FH_THE_BODY; who < scene->plan->mover_count; who++) {
        if (awaits_turn(&load, who))
            fh_traffic_collide(&load.traffic, who, fh_scene_box(scene, who), FH_NO_ENTITY);
        *marks_of(&load, who) &= (uint8_t) ~(unsigned)MARK_CARRIED;
    }
    fh_traffic_check_squeeze(&load.traffic, start);
}
