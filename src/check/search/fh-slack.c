#include "fh-slack.h"

#include <stdlib.h>
#include <string.h>

enum {
    SIDEWAYS = FH_INPUT_LEFT | FH_INPUT_RIGHT,
    WALK_TICKS = 90, /* allowed for getting to the landing from near it */
    KEPT_STATES = FH_JUMP_AMPLE_SLACK + 1,
    NO_JUMP = G_MAXINT / 2,
};

typedef enum {
    KEYS_MOVED, /* the rest of the flight moves with the jump */
    KEYS_STAY,  /* it keeps its ticks */
    STEER_HIGH, /* jump is held, and the body steers for the landing */
    STYLE_COUNT,
} Style;

typedef struct {
    const FhCourse *course;
    const GByteArray *inputs;
    guint8 *recent; /* a ring of the states before the last few ticks */
    FhState *trial;
    int press, landing; /* indices of inputs */
    FhBody landed;
} Jump;

static FhState *state_before(const Jump *jump, int tick)
{
    return (FhState *)(jump->recent + (gsize)(tick % KEPT_STATES) * jump->course->state_size);
}

static FhEvents step(const Jump *jump, FhInput keys)
{
    return fh_step(jump->course->world, jump->course->rules, jump->trial, keys);
}

static void find_landing(Jump *jump)
{
    memcpy(jump->trial, state_before(jump, jump->press), jump->course->state_size);
    const FhBody *body = &jump->trial->body;
    for (int tick = jump->press; tick < (int)jump->inputs->len; tick++) {
        FhEvents events = step(jump, jump->inputs->data[tick]);
        jump->landing = tick;
        jump->landed = *body;
        if (fh_course_supports(jump->course, body) || (events & FH_EVENT_SPRING))
            break;
    }
}

static FhInput steer(const Jump *jump)
{
    const FhBody *body = &jump->trial->body;
    FhFixed gain = jump->course->rules->acceleration;
    gint64 coast = gain ? (gint64)body->vx * abs(body->vx) / gain / 2 / FH_FIXED_ONE : 0;
    gint64 gap = jump->landed.x - body->x;
    /* Where the route ends in the air or only just lands, braking for it would fall short. */
    if (body->y + 1 < jump->landed.y && llabs(coast) > llabs(gap) + jump->course->world->cell_width)
        gap -= coast;
    FhInput climb = jump->landed.flags & FH_BODY_CLIMBING
                        ? (body->y < jump->landed.y ? FH_INPUT_DOWN : FH_INPUT_UP)
                        : 0;
    return climb | (gap > 0 ? FH_INPUT_RIGHT : gap < 0 ? FH_INPUT_LEFT : 0);
}

static FhInput keys_at(const Jump *jump, int tick, int shift, Style style)
{
    const guint8 *route = jump->inputs->data;
    int press = jump->press + shift;
    if (shift == NO_JUMP)
        return steer(jump);
    if (tick < press)
        return tick < jump->press ? route[tick] & ~FH_INPUT_JUMP
                                  : route[MAX(jump->press - 1, 0)] & SIDEWAYS;
    int source = style == KEYS_STAY ? MAX(tick, jump->press) : tick - shift;
    if (tick > press && fh_course_supports(jump->course, &jump->trial->body))
        return steer(jump);
    if (style == STEER_HIGH || source > jump->landing)
        return steer(jump) |
               (jump->trial->body.flags & FH_BODY_JUMPING || tick == press ? FH_INPUT_JUMP : 0);
    return route[source] | (tick == press ? FH_INPUT_JUMP : 0);
}

static gboolean has_arrived(const Jump *jump, FhEvents events)
{
    const FhBody *body = &jump->trial->body;
    const FhWorld *world = jump->course->world;
    return (body->flags & FH_BODY_FINISHED) ||
           (!(jump->landed.flags & FH_BODY_FINISHED) &&
            (fh_course_supports(jump->course, body) || (events & FH_EVENT_SPRING)) &&
            abs(body->x - jump->landed.x) < world->cell_width &&
            abs(body->y - jump->landed.y) < (world->cell_height + 1) / 2);
}

static gboolean works_in_style(Jump *jump, int shift, Style style)
{
    int first = jump->press + MIN(shift, 0);
    memcpy(jump->trial, state_before(jump, first), jump->course->state_size);
    gboolean jumped = shift == NO_JUMP;
    for (int tick = first; tick <= jump->landing + WALK_TICKS; tick++) {
        FhEvents events = step(jump, keys_at(jump, tick, shift, style));
        jumped |= (events & FH_EVENT_JUMP) != 0;
        if ((events & FH_EVENT_DIE) ||
            (!jumped && tick > jump->press + shift + jump->course->rules->jump_buffer_ticks))
            return FALSE;
        if (jumped && has_arrived(jump, events))
            return TRUE;
    }
    return FALSE;
}

static gboolean works(Jump *jump, int shift)
{
    for (Style style = 0; style < STYLE_COUNT && jump->press + shift >= 0; style++) {
        if (works_in_style(jump, shift, style))
            return TRUE;
    }
    return FALSE;
}

static guint32 slack_of(Jump *jump)
{
    find_landing(jump);
    if (works_in_style(jump, NO_JUMP, STEER_HIGH))
        return FH_JUMP_AMPLE_SLACK;
    guint32 slack = 0;
    for (int way = 1; way >= -1; way -= 2) {
        for (int shift = way; slack < FH_JUMP_AMPLE_SLACK && works(jump, shift); shift += way)
            slack++;
    }
    return slack;
}

void fh_slack_measure(const FhCourse *course, const GByteArray *inputs, GArray *jumps)
{
    g_autofree guint8 *recent = g_malloc_n(KEPT_STATES, course->state_size);
    g_autofree FhState *trial = g_malloc(course->state_size);
    g_autofree FhState *state = g_malloc(course->state_size);
    Jump jump = {.course = course, .inputs = inputs, .recent = recent, .trial = trial};
    fh_start(course->world, course->rules, state);
    for (guint tick = 0; tick < inputs->len && !fh_course_is_cancelled(course); tick++) {
        jump.press = (int)tick;
        memcpy(state_before(&jump, jump.press), state, course->state_size);
        FhBox from = fh_course_body_at(course, state->body.x, state->body.y);
        if (fh_step(course->world, course->rules, state, inputs->data[tick]) & FH_EVENT_JUMP) {
            FhJump measured = {tick + 1, from, slack_of(&jump)};
            g_array_append_val(jumps, measured);
        }
    }
}
