/* Free movement in eight directions. */
#include "fh-controls.h"
#include "fh-probe.h"

static void turn(FhBody *body, FhVec keys)
{
    /* On a diagonal it keeps facing the way that it did, if that is one of the two. */
    if ((keys.x && body->facing == fh_along_x(keys.x)) ||
        (keys.y && body->facing == fh_along_y(keys.y)))
        return;
    if (keys.x || keys.y)
        body->facing = (uint8_t)(keys.y ? fh_along_y(keys.y) : fh_along_x(keys.x));
}

static FhVec heading(FhVec keys, FhFixed straight, FhFixed diagonal)
{
    FhFixed speed = keys.x && keys.y ? diagonal : straight;
    return (FhVec){keys.x * speed, keys.y * speed};
}

static void set_velocity(FhBody *body, FhVec velocity)
{
    fh_body_set_vx(body, velocity.x);
    fh_body_set_vy(body, velocity.y);
}

static void steer(FhScene *scene, FhVec keys)
{
    FhBody *body = scene->body;
    const FhRules *rules = scene->rules;
    FhVec target = heading(keys, rules->run_speed, rules->diagonal_speed);
    bool both = (keys.x || body->vx) && (keys.y || body->vy);
    FhFixed acceleration = both ? rules->diagonal_acceleration : rules->acceleration;
    set_velocity(body, (FhVec){fh_approach(body->vx, target.x, acceleration),
                               fh_approach(body->vy, target.y, acceleration)});
}

static void aim_dash(FhScene *scene, FhVec keys)
{
    if (!keys.x && !keys.y) {
        FhBox unit = fh_box_moved((FhBox){0}, (FhDirection)scene->body->facing, 1);
        keys = (FhVec){unit.x, unit.y};
    }
    set_velocity(scene->body,
                 heading(keys, scene->rules->dash_speed, scene->rules->diagonal_dash_speed));
}

/* Spends part of a blocked move on going sideways round a corner. Returns the pixels spent. */
static int32_t ease_round_corner(FhActor *actor, FhDirection direction, int32_t wanted)
{
    int32_t hit = actor->hit;
    int32_t shift = fh_actor_nudge(actor, direction, actor->scene->rules->corner_nudge, 0);
    actor->hit = hit;
    FhDirection side = fh_is_horizontal(direction) ? fh_along_y(shift) : fh_along_x(shift);
    return fh_motion_slide(actor, side, fh_min(fh_abs(shift), wanted));
}

/* Returns whether it was stopped. */
static bool move(FhActor *actor, FhDirection direction, int32_t wanted, bool may_ease)
{
    fh_probe_sweep(actor, direction, wanted);
    for (;;) {
        wanted -= fh_motion_go(actor, direction, wanted, FH_GAIT_STRAIGHT);
        int32_t eased = wanted && may_ease ? ease_round_corner(actor, direction, wanted) : 0;
        if (!eased)
            break;
        wanted -= eased;
    }
    if (wanted)
        wanted -= fh_motion_push(actor, direction, wanted, FH_GAIT_STRAIGHT);
    if (wanted)
        fh_probe_contact(actor, direction);
    return wanted;
}

/* Shortens a slide along a wall so that it ends at a doorway which it would otherwise skip. */
static int32_t stop_at_doorway(FhActor *actor, FhDirection along, int32_t wanted, FhDirection into)
{
    if (wanted < 2 || !fh_actor_is_blocked(actor, actor->box, into))
        return wanted;
    int32_t doorway = fh_actor_way_round(actor, into, along, wanted - 1);
    if (!doorway)
        return wanted;
    FhBox end = fh_box_moved(actor->box, along, fh_actor_sweep(actor, along, wanted));
    return fh_actor_is_blocked(actor, end, into) ? doorway : wanted;
}

void fh_topdown_step(FhScene *scene, FhInput input)
{
    FhBody *body = scene->body;
    const FhRules *rules = scene->rules;
    FhActor actor = fh_actor(scene, FH_THE_BODY);
    FhVec keys = fh_input_axes(input);

    if (!body->dash)
        turn(body, keys);
    if (fh_dash_begin(scene, input))
        aim_dash(scene, keys);
    else if (!body->dash)
        steer(scene, keys);

    FhDirection across = fh_along_x(body->vx), down = fh_along_y(body->vy);
    int32_t dx = fh_take_pixels(body->vx, &body->sub_x),
            dy = fh_take_pixels(body->vy, &body->sub_y);
    bool diagonal = body->vx && body->vy, seeks_doorway = diagonal && rules->corner_nudge;

    if (seeks_doorway)
        dx = stop_at_doorway(&actor, across, dx, down);
    bool stopped_x = move(&actor, across, dx, !diagonal);
    if (seeks_doorway && stopped_x)
        dy = stop_at_doorway(&actor, down, dy, across);
    bool stopped_y = move(&actor, down, dy, !diagonal);

    /* A held key keeps its speed against a wall, so that the body slides on at once past its end.
     */
    if (stopped_x && keys.x != fh_sign(body->vx))
        fh_body_set_vx(body, 0);
    if (stopped_y && keys.y != fh_sign(body->vy))
        fh_body_set_vy(body, 0);
    if (body->dash && --body->dash == 0)
        set_velocity(body, heading(keys, rules->run_speed, rules->diagonal_speed));
}
