/* Running, jumping and dashing: what the keys do to the body's speed. */
#include "fh-controls.h"

/* Forgets the last jump, as standing on something does. */
static void renew(FhBody *body)
{
    body->air_jumps = body->coyote = body->wall_jump = 0;
    fh_body_set_flags(body, FH_BODY_JUMPING | FH_BODY_DROPPING, false);
    fh_body_set_flags(body, FH_BODY_DASH_SPENT, body->dash);
}

static void leave_ground(FhBody *body)
{
    fh_body_set_flags(body, FH_BODY_GROUNDED | FH_BODY_CLIMBING | FH_BODY_DROPPING, false);
    body->coyote = 0;
    body->sub_y = 0;
}

/* Down with jump, on a ledge. With part of the body on solid ground, it does nothing. */
static void drop_through(FhActor *actor)
{
    FhBody *body = actor->scene->body;
    actor->passes = FH_PASS_LEDGES;
    if (fh_motion_go(actor, FH_DOWN, 1, FH_GAIT_STRAIGHT)) {
        leave_ground(body);
        body->flags |= FH_BODY_DROPPING;
    }
    actor->passes = 0;
}

static bool kick_off_wall(FhActor *actor)
{
    FhBody *body = actor->scene->body;
    const FhRules *rules = actor->scene->rules;
    FhDirection wall = (FhDirection)body->facing;
    if (!fh_actor_is_blocked(actor, actor->box, wall))
        wall = fh_opposite(wall);
    if (!fh_actor_is_blocked(actor, actor->box, wall))
        return false;

    body->facing = (uint8_t)fh_opposite(wall);
    body->wall_jump = (uint8_t)rules->wall_jump_ticks;
    fh_body_set_vx(body, wall == FH_LEFT ? rules->run_speed : -rules->run_speed);
    return true;
}

static bool find_footing(FhActor *actor)
{
    FhBody *body = actor->scene->body;
    const FhRules *rules = actor->scene->rules;
    if ((body->flags & (FH_BODY_GROUNDED | FH_BODY_CLIMBING)) || body->coyote ||
        (rules->wall_jump && kick_off_wall(actor)))
        return true;
    if (body->air_jumps >= rules->air_jumps)
        return false;
    body->air_jumps++;
    return true;
}

/* Returns whether the press was used. */
static bool try_jump(FhActor *actor, FhVec keys)
{
    FhScene *scene = actor->scene;
    FhBody *body = scene->body;
    if (keys.y > 0 && (body->flags & FH_BODY_GROUNDED) && fh_actor_is_on_ledge(actor)) {
        drop_through(actor);
        return true;
    }
    if (!scene->rules->jump_speed || !find_footing(actor))
        return false;

    leave_ground(body);
    body->vy = -scene->rules->jump_speed;
    body->flags |= FH_BODY_JUMPING;
    scene->events |= FH_EVENT_JUMP;
    return true;
}

static void take_jump_key(FhActor *actor, FhInput input, FhVec keys)
{
    FhBody *body = actor->scene->body;
    bool pressed = fh_input_take_press(body, input, FH_INPUT_JUMP, FH_BODY_JUMP_HELD);
    if ((pressed || body->jump_buffer) && !body->dash && try_jump(actor, keys))
        body->jump_buffer = 0;
    else if (pressed)
        body->jump_buffer = (uint8_t)actor->scene->rules->jump_buffer_ticks;
    else if (body->jump_buffer)
        body->jump_buffer--;
}

static void steer(FhScene *scene, FhVec keys)
{
    FhBody *body = scene->body;
    const FhRules *rules = scene->rules;
    if (body->wall_jump)
        body->wall_jump--;
    else
        fh_body_set_vx(body, fh_approach(body->vx, keys.x * rules->run_speed, rules->acceleration));
}

static void pull_down(FhScene *scene, FhInput input)
{
    FhBody *body = scene->body;
    int64_t speed = (int64_t)body->vy + scene->rules->gravity;
    if ((body->flags & FH_BODY_JUMPING) && (speed >= 0 || !(input & FH_INPUT_JUMP))) {
        speed = speed < 0 ? speed / 2 : speed;
        fh_body_set_flags(body, FH_BODY_JUMPING, false);
    }
    fh_body_set_vy(body, fh_clamp(speed, INT32_MIN, scene->rules->max_fall_speed));
}

static void take_dash_key(FhScene *scene, FhInput input, FhVec keys)
{
    FhBody *body = scene->body;
    if (!fh_dash_begin(scene, input))
        return;
    if (keys.x)
        body->facing = (uint8_t)fh_along_x(keys.x);
    body->vx = body->facing == FH_LEFT ? -scene->rules->dash_speed : scene->rules->dash_speed;
    body->vy = 0;
    body->wall_jump = 0;
    fh_body_set_flags(body, FH_BODY_JUMPING | FH_BODY_CLIMBING, false);
    body->flags |= FH_BODY_DASH_SPENT;
}

static void count_dash(FhScene *scene, FhVec keys)
{
    FhBody *body = scene->body;
    body->dash = body->vx ? body->dash - 1 : 0;
    if (!body->dash)
        fh_body_set_vx(body, keys.x == fh_sign(body->vx) ? keys.x * scene->rules->run_speed : 0);
}

static void bounce(FhScene *scene)
{
    FhBody *body = scene->body;
    FhFixed gravity = scene->rules->gravity;
    FhDecimal tiles = scene->world->entities[scene->spring].height;
    int32_t height = fh_pixels_from_tiles(tiles == FH_AUTO ? FH_DEFAULT_SPRING_HEIGHT : tiles,
                                          scene->world->cell_height);

    /* The rise lasts for the fewest ticks, n, in which gravity * n * (n + 1) / 2 is that high. */
    int64_t product = fh_ceil_div(2 * (int64_t)height * FH_FIXED_ONE, gravity);
    int64_t ticks = (int64_t)fh_square_root((uint64_t)product);
    ticks += ticks == 0 || ticks * (ticks + 1) < product;

    fh_body_set_vx(body, fh_clamp(body->vx, -scene->rules->run_speed, scene->rules->run_speed));
    body->dash = 0;
    renew(body);
    leave_ground(body);
    /* The next tick takes gravity off before it moves. */
    body->vy = -fh_limit_speed((int64_t)fh_launch_speed(height, ticks, gravity) + gravity);
    fh_scene_report(scene, FH_EVENT_SPRING, scene->spring);
}

static void settle(FhScene *scene, bool grounded, bool was_climbing)
{
    FhBody *body = scene->body;
    bool was_grounded = body->flags & FH_BODY_GROUNDED;
    fh_body_set_flags(body, FH_BODY_GROUNDED, grounded);
    if (grounded && !was_grounded && !was_climbing)
        scene->events |= FH_EVENT_LAND;

    if (grounded || (body->flags & FH_BODY_CLIMBING))
        renew(body);
    else if (was_grounded || was_climbing)
        body->coyote = (uint8_t)scene->rules->coyote_ticks;
    else if (body->coyote)
        body->coyote--;
}

void fh_platformer_step(FhScene *scene, FhInput input)
{
    FhBody *body = scene->body;
    FhActor actor = fh_actor(scene, FH_THE_BODY);
    FhVec keys = fh_input_axes(input);

    take_dash_key(scene, input, keys);
    if (!body->dash) {
        if (keys.x && !body->wall_jump)
            body->facing = (uint8_t)fh_along_x(keys.x);
        if (keys.y && !(body->flags & FH_BODY_CLIMBING))
            fh_ladder_grab(&actor, keys);
        if (!(body->flags & FH_BODY_CLIMBING)) {
            steer(scene, keys);
            pull_down(scene, input);
        }
    }
    take_jump_key(&actor, input, keys);

    bool climbing = body->flags & FH_BODY_CLIMBING, grounded;
    if (climbing) {
        grounded = fh_ladder_climb(&actor, keys);
    } else {
        fh_platformer_move_x(&actor);
        grounded = fh_platformer_move_y(&actor, keys.x);
    }
    if (fh_scene_is_decided(scene))
        return;

    if (body->dash)
        count_dash(scene, keys);
    if (scene->spring != FH_NO_ENTITY)
        bounce(scene);
    else
        settle(scene, grounded, climbing);
}
