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

typedef struct {
    const FhCourse *course;
    const FhBody *body;
    FhMove *moves;
    guint count;
} List;

static FhMoveKind kind_of(const List *list, guint heading, FhInput with)
{
    const FhBody *body = list->body;
    FhFixed run = list->course->rules->run_speed;
    if (!fh_course_supports(list->course, body) || heading >= STRAIGHT)
        return FH_MOVE_OTHER;
    if (!with)
        return FH_MOVE_WALK;
    gboolean plain = body->vx == 0 || (body->flags & FH_BODY_CLIMBING) ||
                     (body->vx == run && headings[heading] == FH_INPUT_RIGHT) ||
                     (body->vx == -run && headings[heading] == FH_INPUT_LEFT);
    return plain && list->course->platformer ? FH_MOVE_LEAP : FH_MOVE_OTHER;
}

static void add(List *list, guint heading_count, FhInput with)
{
    for (guint i = 0; i < heading_count; i++)
        list->moves[list->count++] = (FhMove){headings[i] | with, kind_of(list, i, with)};
}

static FhBox with_ground(const FhCourse *course, const FhBody *body)
{
    FhBox box = fh_course_body_at(course, body->x, body->y);
    box.height++;
    return box;
}

static void add_platformer_moves(List *list)
{
    const FhCourse *course = list->course;
    const FhBody *body = list->body;
    if (body->flags & FH_BODY_JUMPING)
        add(list, LEVEL, FH_INPUT_JUMP);
    FhBox box = with_ground(course, body);
    gboolean by_ladder = ((body->flags & FH_BODY_CLIMBING) || body->vy >= 0) &&
                         fh_course_overlaps(course, box, FH_ROLE_LADDER);
    add(list, by_ladder ? ALL : LEVEL, 0);
    if (body->dash || (body->flags & FH_BODY_JUMP_HELD))
        return;

    /* What has stopped the body may be a door or a block, which it can kick off too. */
    if (fh_body_has_jump(course->rules, body) || (course->rules->wall_jump && body->vx == 0) ||
        fh_course_can_kick(course, fh_course_body_at(course, body->x, body->y)))
        add(list, LEVEL, FH_INPUT_JUMP);
    FhBox ground = {box.x, box.y + box.height - 1, box.width, 1};
    if ((body->flags & FH_BODY_GROUNDED) && !fh_course_overlaps(course, ground, FH_ROLE_SOLID))
        add(list, LEVEL, FH_INPUT_JUMP | FH_INPUT_DOWN);
}

guint fh_moves_list(const FhCourse *course, const FhBody *body, FhMove *moves)
{
    List list = {course, body, moves, 0};
    if (course->platformer)
        add_platformer_moves(&list);
    else
        add(&list, ALL, 0);
    if (course->rules->dash_speed && !body->dash &&
        !(body->flags & (FH_BODY_DASH_SPENT | FH_BODY_DASH_HELD)))
        add(&list, course->platformer ? SIDEWAYS : ALL, FH_INPUT_DASH);
    return list.count;
}
