#include "fh-actor.h"

#include "fh-movers.h"
#include "fh-path.h"
#include "fh-puzzle.h"

/* One scan through the entities, as it narrows. */
typedef struct {
    FhActor *actor;
    FhBox area;
    FhDirection direction;
    int32_t clear;
    bool solids, ledges;
} Scan;

static void meet(Scan *scan, FhBox other, FhRole role, int32_t who)
{
    if (!fh_box_meets(other, scan->area))
        return;
    int32_t gap =
        fh_box_gap(scan->area, scan->direction, other) + fh_box_length(scan->area, scan->direction);
    bool stops =
        role == FH_ROLE_SOLID ? scan->solids : role == FH_ROLE_ONE_WAY && scan->ledges && gap >= 0;
    if (stops && fh_max(gap, 0) < scan->clear) {
        scan->clear = fh_max(gap, 0);
        scan->actor->hit = who;
    }
}

static void meet_doors(Scan *scan)
{
    const FhScene *scene = scan->actor->scene;
    FhTreeSearch search = fh_tree_search(scene->index, FH_TREE_DOORS, scan->area);
    while (fh_tree_next(&search)) {
        if (!fh_door_is_open(scene, search.entity))
            meet(scan, fh_scene_fixed_box(scene, search.entity), FH_ROLE_SOLID, FH_NOBODY);
    }
}

static void meet_clocked(Scan *scan)
{
    const FhScene *scene = scan->actor->scene;
    FhTreeSearch search = fh_tree_search(scene->index, FH_TREE_CLOCKED, scan->area);
    while (fh_tree_next(&search)) {
        FhRole role = fh_entity_role(&scene->world->entities[search.entity]);
        if (search.entity != scan->actor->ignored && fh_role_supports(role))
            meet(scan, fh_path_box(scene->world, search.entity, scene->clock), role, FH_NOBODY);
    }
}

static FhRole role_of(const FhScene *scene, int32_t who)
{
    return who == FH_THE_BODY ? FH_ROLE_NONE : fh_entity_role(fh_scene_mover_entity(scene, who));
}

/* Two things collide if either is solid. On a grid, everything is. */
static void meet_movers(Scan *scan)
{
    const FhScene *scene = scan->actor->scene;
    int32_t self = scan->actor->who;
    bool solid = scene->grid || role_of(scene, self) == FH_ROLE_SOLID;
    if (solid && self != FH_THE_BODY)
        meet(scan, fh_movers_footprint(scene, FH_THE_BODY), FH_ROLE_SOLID, FH_THE_BODY);

    for (FhMoverSearch search = fh_movers_search(scene, scan->area); fh_movers_next(&search);) {
        if (search.slot != self)
            meet(scan, search.footprint, solid ? FH_ROLE_SOLID : role_of(scene, search.slot),
                 search.slot);
    }
}

static int32_t scan_entities(Scan scan)
{
    const FhScene *scene = scan.actor->scene;
    meet_doors(&scan);
    if (!scene->grid && !(scan.actor->passes & FH_PASS_CLOCKED))
        meet_clocked(&scan);
    if (scene->plan->has_firm_movers)
        meet_movers(&scan);
    return scan.clear;
}

int32_t fh_actor_scan_entities(FhActor *actor, FhBox area, FhDirection direction, int32_t clear,
                               bool ledges)
{
    return scan_entities((Scan){actor, area, direction, clear, true, ledges});
}

static int32_t sweep_cells(FhScene *scene, FhBox area, FhDirection direction, bool ledges)
{
    FhSeen seen = 0;
    int32_t clear = fh_cells_scan(scene->world, area, direction, FH_ROLE_SOLID, &seen);
    scene->seen |= seen;
    if (!clear || !ledges || !(seen & FH_LEDGE_ROLES))
        return clear;
    area.height = clear;
    return fh_cells_scan_ledges(scene->world, area, seen & FH_LEDGE_ROLES);
}

FH_SPECIALISED int32_t sweep(FhActor *actor, FhBox box, FhDirection direction, int32_t distance)
{
    FhScene *scene = actor->scene;
    actor->hit = FH_NOBODY;
    int32_t to_wall =
        fh_box_gap(box, direction, scene->walls) + fh_box_length(scene->walls, direction);
    if (to_wall <= 0)
        return 0;

    int32_t clear = fh_min(distance, to_wall);
    FhBox area = fh_box_ahead(box, direction, clear);
    bool ledges = direction == FH_DOWN && scene->platformer && !(actor->passes & FH_PASS_LEDGES);
    if (!fh_box_contains(scene->open, area))
        clear = sweep_cells(scene, area, direction, ledges);
    if (clear && scene->index->has_obstacles)
        clear = fh_actor_scan_entities(actor, area, direction, clear, ledges);
    return clear;
}

int32_t fh_actor_sweep_from(FhActor *actor, FhBox box, FhDirection direction, int32_t distance)
{
    switch (direction) {
    case FH_RIGHT:
        return sweep(actor, box, FH_RIGHT, distance);
    case FH_DOWN:
        return sweep(actor, box, FH_DOWN, distance);
    case FH_LEFT:
        return sweep(actor, box, FH_LEFT, distance);
    default:
        return sweep(actor, box, FH_UP, distance);
    }
}

bool fh_actor_is_on_ledge(FhActor *actor)
{
    FhBox ground = fh_box_ahead(actor->box, FH_DOWN, 1);
    return fh_cells_scan_ledges(actor->scene->world, ground, FH_LEDGE_ROLES) == 0 ||
           scan_entities((Scan){actor, ground, FH_DOWN, 1, false, true}) == 0;
}

int32_t fh_actor_way_round(FhActor *actor, FhDirection direction, FhDirection side, int32_t limit)
{
    int32_t room = limit > 0 ? fh_actor_sweep(actor, side, limit) : 0;
    for (int32_t shift = 1; shift <= room; shift++) {
        if (!fh_actor_is_blocked(actor, fh_box_moved(actor->box, side, shift), direction))
            return shift;
    }
    return 0;
}

int32_t fh_actor_nudge(FhActor *actor, FhDirection direction, int32_t limit, int32_t lean)
{
    FhDirection side = fh_is_horizontal(direction) ? FH_DOWN : FH_RIGHT;
    int32_t forward = lean < 0 ? 0 : fh_actor_way_round(actor, direction, side, limit);
    int32_t back = lean > 0 ? 0 : fh_actor_way_round(actor, direction, fh_opposite(side), limit);
    return back && (!forward || back < forward) ? -back : forward;
}
