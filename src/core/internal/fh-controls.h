/* One tick of the body under each kind of movement, and what they share. */
#pragma once

#include "fh-motion.h"
#include "fh-speeds.h"

/* -1, 0 or 1. Opposite keys cancel. */
static inline FhVec fh_input_axes(FhInput input)
{
    return (FhVec){!!(input & FH_INPUT_RIGHT) - !!(input & FH_INPUT_LEFT),
                   !!(input & FH_INPUT_DOWN) - !!(input & FH_INPUT_UP)};
}

/* True in the first tick that `key` is held. `flag` remembers it. */
static inline bool fh_input_take_press(FhBody *body, FhInput input, FhInput key, unsigned flag)
{
    bool pressed = (input & key) && !(body->flags & flag);
    fh_body_set_flags(body, flag, input & key);
    return pressed;
}

/* True if a dash begins. The caller gives it its speed. */
static inline bool fh_dash_begin(FhScene *scene, FhInput input)
{
    FhBody *body = scene->body;
    if (!fh_input_take_press(body, scene->rules->dash_speed ? input : 0, FH_INPUT_DASH,
                             FH_BODY_DASH_HELD) ||
        body->dash || (body->flags & FH_BODY_DASH_SPENT))
        return false;
    body->dash = (uint8_t)scene->rules->dash_ticks;
    body->sub_x = body->sub_y = 0;
    scene->events |= FH_EVENT_DASH;
    return true;
}

static inline void fh_body_set_vx(FhBody *body, FhFixed speed)
{
    fh_set_speed(&body->vx, &body->sub_x, speed);
}

static inline void fh_body_set_vy(FhBody *body, FhFixed speed)
{
    fh_set_speed(&body->vy, &body->sub_y, speed);
}

void fh_platformer_step(FhScene *scene, FhInput input);
void fh_topdown_step(FhScene *scene, FhInput input);

/* Also moves the blocks and walkers, which take turns with the body. */
void fh_grid_step(FhScene *scene, FhInput input);

/* The platformer's moves along each axis, by the body's speed. */
void fh_platformer_move_x(FhActor *actor);

/* Returns whether it ends on the ground. */
bool fh_platformer_move_y(FhActor *actor, int32_t lean);

/* Takes hold of a ladder if the keys ask for that. */
void fh_ladder_grab(FhActor *actor, FhVec keys);

/* One tick on a ladder. Returns whether it ends on the ground. */
bool fh_ladder_climb(FhActor *actor, FhVec keys);
