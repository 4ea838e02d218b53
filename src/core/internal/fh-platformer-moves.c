/* Moves a platformer's body by its speed, and deals with what it meets. */
#include "fh-controls.h"
#include "fh-probe.h"

enum {
    /* A nudge must free this much of the rise. A sloped ceiling frees less, so it stops a jump. */
    NUDGE_CLEARANCE = 4,
};

/* Leaning on a wall must not build up speed between pixels, or one situation has many states. */
static bool leans_on_wall(FhActor *actor, FhDirection direction)
{
    return fh_actor_is_blocked(actor, fh_box_edge(actor->box, FH_UP), direction) &&
           actor->box.height > 1 && actor->hit == FH_NOBODY;
}

void fh_platformer_move_x(FhActor *actor)
{
    FhBody *body = actor->scene->body;
    if (!body->vx)
        return;
    FhDirection direction = fh_along_x(body->vx);
    FhGait gait = body->flags & FH_BODY_GROUNDED ? FH_GAIT_GROUND : FH_GAIT_AIR;
    int32_t wanted = fh_take_pixels(body->vx, &body->sub_x);
    fh_probe_sweep(actor, direction, fh_max(wanted, 1));

    int32_t moved = fh_motion_go(actor, direction, wanted, gait);
    if (moved < wanted && gait == FH_GAIT_GROUND)
        moved += fh_motion_push(actor, direction, wanted - moved, gait);
    if (wanted ? moved < wanted : leans_on_wall(actor, direction)) {
        fh_body_set_vx(body, 0);
        fh_probe_contact(actor, direction);
    }
}

static bool ease_round_corner(FhActor *actor, int32_t lean)
{
    int32_t shift = fh_actor_nudge(actor, FH_UP, actor->scene->rules->corner_nudge, lean);
    FhBox eased = fh_box_moved(actor->box, FH_RIGHT, shift);
    return shift && fh_actor_sweep_from(actor, eased, FH_UP, NUDGE_CLEARANCE) == NUDGE_CLEARANCE &&
           fh_motion_slide(actor, fh_along_x(shift), fh_abs(shift));
}

static void rise(FhActor *actor, int32_t wanted, int32_t lean)
{
    FhBody *body = actor->scene->body;
    fh_probe_sweep(actor, FH_UP, wanted);
    wanted -= fh_motion_go(actor, FH_UP, wanted, FH_GAIT_STRAIGHT);
    if (wanted && ease_round_corner(actor, lean))
        wanted -= fh_motion_go(actor, FH_UP, wanted, FH_GAIT_STRAIGHT);
    if (wanted) {
        fh_body_set_vy(body, 0);
        fh_body_set_flags(body, FH_BODY_JUMPING, false);
        fh_probe_contact(actor, FH_UP);
    }
}

/* A sloping ledge is under the body for many rows. The drop lasts until it is past them all, or
 * meets a solid. Returns what is left of the fall. */
static int32_t go_on_dropping(FhActor *actor, int32_t wanted)
{
    bool held = false;
    actor->passes = FH_PASS_LEDGES;
    while (!held && fh_actor_is_on_ledge(actor) && !fh_scene_is_decided(actor->scene)) {
        held = fh_actor_is_blocked(actor, actor->box, FH_DOWN);
        if (!held && !wanted) {
            actor->passes = 0;
            return 0;
        }
        wanted -= held ? 0 : fh_motion_slide(actor, FH_DOWN, 1);
    }
    actor->passes = 0;
    fh_body_set_flags(actor->scene->body, FH_BODY_DROPPING, false);
    return wanted;
}

static bool fall(FhActor *actor, int32_t wanted)
{
    FhBody *body = actor->scene->body;
    if (body->flags & FH_BODY_DROPPING) {
        wanted = go_on_dropping(actor, wanted);
        if (body->flags & FH_BODY_DROPPING)
            return false;
    }
    fh_probe_sweep(actor, FH_DOWN, fh_max(wanted, 1));

    for (bool standing = body->flags & FH_BODY_GROUNDED;; standing = false) {
        /* One pixel further tells whether it ends flush with the ground. */
        int32_t room = fh_actor_sweep(actor, FH_DOWN, wanted + 1);
        if (standing && room == 0)
            return true;
        if (fh_motion_slide(actor, FH_DOWN, fh_min(room, wanted)) < room)
            return false;

        int32_t away = fh_motion_steep_side(actor);
        wanted -= room;
        if (!away)
            return true;
        if (!wanted || !fh_motion_slide(actor, fh_along_x(away), 1))
            return false;
    }
}

bool fh_platformer_move_y(FhActor *actor, int32_t lean)
{
    FhBody *body = actor->scene->body;
    int32_t wanted = fh_take_pixels(body->vy, &body->sub_y);
    if (body->vy < 0) {
        rise(actor, wanted, lean);
        return false;
    }
    if (!fall(actor, wanted))
        return false;
    body->vy = 0;
    body->sub_y = 0;
    fh_probe_contact(actor, FH_DOWN);
    return true;
}
