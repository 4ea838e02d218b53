/* The body, a block or a walker, and all that can stop it: cells, the map's edges and entities. */
#pragma once

#include "fh-scene.h"

enum {
    FH_PASS_LEDGES = 1 << 0,
    FH_PASS_CLOCKED = 1 << 1, /* platforms, and walkers with paths */
};

/* Nothing here changes the state, so `box` may be a place that is only being tried. */
typedef struct {
    FhScene *scene;
    int32_t who;
    FhBox box;
    unsigned passes; /* FH_PASS_... */
    int32_t ignored; /* one more entity that it passes */
    int32_t hit;     /* the body or mover that ended its last scan, or FH_NOBODY */
} FhActor;

static inline FhActor fh_actor(FhScene *scene, int32_t who)
{
    return (FhActor){scene, who, fh_scene_box(scene, who), 0, FH_NO_ENTITY, FH_NOBODY};
}

/* Lowers `clear` to the free lines of `area` before a door, platform, mover or the body. */
int32_t fh_actor_scan_entities(FhActor *actor, FhBox area, FhDirection direction, int32_t clear,
                               bool ledges);

/* How many lines of `area` have no solid cell or entity, going that way. */
static inline int32_t fh_actor_scan(FhActor *actor, FhBox area, FhDirection direction)
{
    FhScene *scene = actor->scene;
    actor->hit = FH_NOBODY;
    int32_t clear = fh_cells_scan(scene->world, area, direction, FH_ROLE_SOLID, &scene->seen);
    return clear && scene->index->has_obstacles
               ? fh_actor_scan_entities(actor, area, direction, clear, false)
               : clear;
}

static inline bool fh_actor_fits(FhActor *actor, FhBox box)
{
    return fh_scene_is_inside_walls(actor->scene, box) &&
           fh_actor_scan(actor, box, FH_DOWN) == box.height;
}

/* fh_actor_fits() where it is, which also speeds up the sweeps that follow. */
static inline bool fh_actor_look_around(FhActor *actor)
{
    FhScene *scene = actor->scene;
    FhSeen seen = fh_cells_survey(scene->world, actor->box);
    scene->seen |= seen;
    if (!(seen & (FH_ROLE_BIT(FH_ROLE_SOLID) | FH_LEDGE_ROLES))) {
        scene->open = fh_cells_around(scene->world, actor->box);
        if (!scene->index->has_obstacles)
            return fh_scene_is_inside_walls(scene, actor->box);
    }
    return fh_actor_fits(actor, actor->box);
}

/* How far `box` can go, up to `distance`, which is positive. Ledges stop a fall. */
int32_t fh_actor_sweep_from(FhActor *actor, FhBox box, FhDirection direction, int32_t distance);

static inline int32_t fh_actor_sweep(FhActor *actor, FhDirection direction, int32_t distance)
{
    return fh_actor_sweep_from(actor, actor->box, direction, distance);
}

static inline bool fh_actor_is_blocked(FhActor *actor, FhBox box, FhDirection direction)
{
    return fh_actor_sweep_from(actor, box, direction, 1) == 0;
}

/* Whether it stands on a ledge, whatever else it stands on. */
bool fh_actor_is_on_ledge(FhActor *actor);

/* The least sideways move, up to `limit`, after which it is not blocked going `direction`; 0 if
 * there is none. */
int32_t fh_actor_way_round(FhActor *actor, FhDirection direction, FhDirection side, int32_t limit);

/* The same to whichever side is nearer, as a signed amount. `lean` rules out the other side. */
int32_t fh_actor_nudge(FhActor *actor, FhDirection direction, int32_t limit, int32_t lean);
