/* A world, rules and a state seen together, for the length of one call into the core. A scene lives
 * on the stack and owns nothing. */
#pragma once

#include "fh-cells.h"

/* Whatever moves by itself is named by its slot among the movers, or by one of these. */
enum {
    FH_THE_BODY = -1,
    FH_NOBODY = -2,
};

enum {
    FH_MOVER_GONE = 1 << 0,
    FH_MOVER_PUSHED = 1 << 1, /* on a grid: it has handed its old cell to the pusher */
    /* The other bits are marks that last for part of one tick. */
};

typedef struct {
    const FhWorld *world;
    const FhWorldIndex *index;
    const FhRules *rules;
    const FhPlan *plan;
    FhBody *body; /* also the start of the state */
    FhBox walls;  /* nothing moves out of this box */
    FhBox open;   /* cells already seen to have no solid or ledge; most sweeps stay within them */
    uint64_t clock;
    FhProbe *probe;
    FhEvents events;
    FhSeen seen;    /* since the call began; every pixel that anything enters is scanned first */
    int32_t spring; /* the one that was touched in this tick */
    bool grid, platformer;
} FhScene;

/* The state is written only by callers that were given one that is not constant. */
void fh_scene_init(FhScene *scene, const FhWorld *world, const FhRules *rules,
                   const FhState *state);

static inline void *fh_scene_part(const FhScene *scene, uint32_t offset)
{
    return (unsigned char *)scene->body + offset;
}

static inline bool fh_scene_bit(const FhScene *scene, uint32_t offset, uint32_t bit)
{
    const uint32_t *words = fh_scene_part(scene, offset);
    return offset && (words[bit / 32] >> bit % 32 & 1);
}

static inline void fh_scene_set_bit(FhScene *scene, uint32_t offset, uint32_t bit)
{
    uint32_t *words = fh_scene_part(scene, offset);
    words[bit / 32] |= (uint32_t)1 << bit % 32;
}

/* The entity that a part of the state names: the checkpoint or the chamber. */
static inline int32_t fh_scene_named(const FhScene *scene, uint32_t offset)
{
    return offset ? *(const int32_t *)fh_scene_part(scene, offset) - 1 : FH_NO_ENTITY;
}

static inline void fh_scene_name(FhScene *scene, uint32_t offset, int32_t entity)
{
    *(int32_t *)fh_scene_part(scene, offset) = entity + 1;
}

/* Wraps the clock to its period. */
void fh_scene_set_clock(FhScene *scene, uint64_t clock);

/* Adds an event, caused by `entity` or by FH_NO_ENTITY. */
void fh_scene_report(FhScene *scene, FhEvents event, int32_t entity);

/* Whether the body's part in this tick is over. */
static inline bool fh_scene_is_decided(const FhScene *scene)
{
    return scene->events & (FH_EVENT_DIE | FH_EVENT_EXIT);
}

static inline void fh_body_set_flags(FhBody *body, unsigned flags, bool on)
{
    body->flags = (uint16_t)(on ? body->flags | flags : body->flags & ~flags);
}

/* Where an entity starts; for most, where it stays. */
static inline FhBox fh_scene_fixed_box(const FhScene *scene, int32_t entity)
{
    const FhEntityInfo *info = &scene->index->infos[entity];
    return scene->grid ? info->grid_box : info->box;
}

static inline FhMover *fh_scene_mover(const FhScene *scene, int32_t slot)
{
    return (FhMover *)fh_scene_part(scene, scene->plan->movers) + slot;
}

static inline const FhEntity *fh_scene_mover_entity(const FhScene *scene, int32_t slot)
{
    return &scene->world->entities[scene->plan->mover_entities[slot]];
}

static inline bool fh_scene_is_block(const FhScene *scene, int32_t who)
{
    return who >= 0 && fh_scene_mover_entity(scene, who)->kind == FH_CLASS_BLOCK;
}

static inline bool fh_scene_is_gone(const FhScene *scene, int32_t who)
{
    return who >= 0 && (fh_scene_mover(scene, who)->flags & FH_MOVER_GONE);
}

static inline FhBox fh_scene_box(const FhScene *scene, int32_t who)
{
    if (who == FH_THE_BODY)
        return (FhBox){scene->body->x, scene->body->y, scene->rules->body_width,
                       scene->rules->body_height};
    const FhMover *mover = fh_scene_mover(scene, who);
    return fh_box_at(fh_scene_fixed_box(scene, scene->plan->mover_entities[who]), mover->x,
                     mover->y);
}

/* The box with, in a platformer, the row that it stands on: what presses plates and springs. */
static inline FhBox fh_scene_with_ground(const FhScene *scene, FhBox box)
{
    box.height += scene->platformer;
    return box;
}

static inline bool fh_scene_is_inside_walls(const FhScene *scene, FhBox box)
{
    return fh_box_contains(scene->walls, box);
}

static inline bool fh_scene_has_fallen_out(const FhScene *scene, FhBox box)
{
    return scene->platformer && box.y >= fh_box_bottom(scene->world->bounds);
}
