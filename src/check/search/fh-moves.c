#include "fh-moves.h"

#include "fh-buckets.h"

static const FhInput headings[] = {
    FH_INPUT_RIGHT,
    FH_INPUT_LEFT,
    0,
    FH_INPUT_DOWN,
    FH_INPUT_UP,
    FH_INPUT_RIGHT | FH_INPUT_DOWN,
    FH_INPUT_RIGHT | FH_INPUT_UP,
    FH_INPUT_LEFT | FH_INPUT_DOWN,
    FH_INPUT_LEFT | FH_INPUT_UP,
};

/* How many of the headings to take. */
enum {
    SIDEWAYS = 2,
    LEVEL = 3,
    STRAIGHT = 5,
    ALL = G_N_ELEMENTS(headings),
};

static guint add(FhInput *moves, guint heading_count, FhInput with)
{
    for (guint i = 0; i < heading_count; i++)
        moves[i] = headings[i] | with;
    return heading_count;
}

static FhBox with_ground(const FhCourse *course, const FhBody *body)
{
    FhBox box = fh_course_body_at(course, body->x, body->y);
    box.height++;
    return box;
}

guint fh_moves_plain(const FhCourse *course, const FhBody *body, FhInput *moves)
{
    if (!course->platformer)
        return add(moves, ALL, 0);
    guint count = body->flags & FH_BODY_JUMPING ? add(moves, LEVEL, FH_INPUT_JUMP) : 0;
    gboolean climbing = body->flags & FH_BODY_CLIMBING;
    guint wanted = LEVEL;
    if ((climbing || body->vy >= 0) &&
        fh_course_overlaps(course, with_ground(course, body), FH_ROLE_LADDER))
        wanted = fh_course_supports(course, body) && !climbing ? STRAIGHT : ALL;
    return count + add(moves + count, wanted, 0);
}

static gboolean may_be_on_ledge(const FhCourse *course, const FhBody *body)
{
    FhBox ground = with_ground(course, body);
    ground = (FhBox){ground.x, ground.y + ground.height - 1, ground.width, 1};
    return (body->flags & FH_BODY_GROUNDED) && !fh_course_overlaps(course, ground, FH_ROLE_SOLID);
}

guint fh_moves_pressing(const FhCourse *course, const FhBody *body, FhInput *moves)
{
    const FhRules *rules = course->rules;
    guint count = 0;
    if (body->dash)
        return 0;
    if (course->platformer && !(body->flags & FH_BODY_JUMP_HELD)) {
        /* A door or a block is a wall to kick off too. */
        gboolean may_kick = rules->wall_jump && body->vx == 0;
        if (fh_body_has_jump(rules, body) || may_kick ||
            fh_course_can_kick(course, fh_course_body_at(course, body->x, body->y)))
            count += add(moves, LEVEL, FH_INPUT_JUMP);
        if (may_be_on_ledge(course, body))
            count += add(moves + count, LEVEL, FH_INPUT_JUMP | FH_INPUT_DOWN);
    }
    if (rules->dash_speed && !(body->flags & (FH_BODY_DASH_SPENT | FH_BODY_DASH_HELD)))
        count += add(moves + count, course->platformer ? SIDEWAYS : ALL, FH_INPUT_DASH);
    return count;
}
