/* Climbing. */
#include "fh-controls.h"
#include "fh-probe.h"

/* The middle half of the body, which must be over the ladder. */
static FhBox grip(const FhActor *actor)
{
    return fh_box_grown(actor->box, -(actor->box.width / 4), 0);
}

static bool holds_ladder(const FhActor *actor)
{
    return fh_cells_overlap(actor->scene->world, grip(actor), FH_ROLE_LADDER);
}

static bool has_ladder_below(const FhActor *actor)
{
    return fh_cells_overlap(actor->scene->world, fh_box_ahead(grip(actor), FH_DOWN, 1),
                            FH_ROLE_LADDER);
}

/* The signed move that lines a blocked body up with the hole that its ladder goes through. */
static int32_t find_shaft(FhActor *actor, FhDirection direction)
{
    int32_t shift = fh_actor_nudge(actor, direction, actor->box.width * 3 / 4, 0);
    FhActor lined_up = *actor;
    lined_up.box = fh_box_moved(fh_box_moved(actor->box, FH_RIGHT, shift), direction, 1);
    return shift && holds_ladder(&lined_up) ? shift : 0;
}

static bool can_go_down(FhActor *actor)
{
    actor->passes = FH_PASS_LEDGES;
    bool open = has_ladder_below(actor) &&
                (!fh_actor_is_blocked(actor, actor->box, FH_DOWN) || find_shaft(actor, FH_DOWN));
    actor->passes = 0;
    return open;
}

void fh_ladder_grab(FhActor *actor, FhVec keys)
{
    FhBody *body = actor->scene->body;
    if (body->vy < 0 || !(keys.y < 0 ? holds_ladder(actor) : can_go_down(actor)))
        return;
    fh_body_set_flags(body, FH_BODY_GROUNDED | FH_BODY_DROPPING, false);
    body->flags |= FH_BODY_CLIMBING;
    body->vy = 0;
    body->sub_y = 0;
}

static bool climb_one_pixel(FhActor *actor, FhDirection direction)
{
    if (direction == FH_UP && !holds_ladder(actor))
        return false;
    /* A ladder leads down through its own top, and through any ledge that it crosses. */
    bool guided = direction == FH_UP || has_ladder_below(actor);
    actor->passes = guided ? FH_PASS_LEDGES : 0;
    bool moved = fh_motion_go(actor, direction, 1, FH_GAIT_STRAIGHT);
    if (!moved && guided) {
        int32_t shift = find_shaft(actor, direction);
        moved = fh_motion_slide(actor, fh_along_x(shift), shift != 0);
    }
    actor->passes = 0;
    return moved;
}

bool fh_ladder_climb(FhActor *actor, FhVec keys)
{
    FhBody *body = actor->scene->body;
    FhFixed speed = actor->scene->rules->climb_speed;
    fh_body_set_vx(body, keys.x * fh_min(speed, actor->scene->rules->run_speed));
    fh_body_set_vy(body, keys.y * speed);
    fh_platformer_move_x(actor);

    FhDirection direction = fh_along_y(keys.y);
    int32_t wanted = fh_take_pixels(body->vy, &body->sub_y);
    fh_probe_sweep(actor, direction, wanted);
    while (wanted && climb_one_pixel(actor, direction))
        wanted--;
    if (wanted)
        fh_body_set_vy(body, 0);

    if (keys.y > 0 && can_go_down(actor))
        return false;
    bool grounded = fh_actor_is_blocked(actor, actor->box, FH_DOWN);
    if (holds_ladder(actor) && !(grounded && keys.y >= 0))
        return false;
    fh_body_set_flags(body, FH_BODY_CLIMBING, false);
    fh_body_set_vy(body, 0);
    return grounded;
}
