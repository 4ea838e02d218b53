#include "fh-approach.h"

enum {
    UNREACHED = G_MAXINT16 - 1,
    CLOSED = G_MAXINT16,
};

/* Each is the best of any way, so the two may be of different ways. */
typedef struct {
    gint16 steps;
    gint16 rises;
} Way;

struct FhApproach {
    FhCourse *course;
    FhBox window, squares;
    Way *ways;
};

static Way *way_at(const FhApproach *approach, int32_t x, int32_t y)
{
    return &approach->ways[(gsize)y * (gsize)approach->squares.width + (gsize)x];
}

static gsize size_of(const FhApproach *approach)
{
    return sizeof(Way) * (gsize)approach->squares.width * (gsize)approach->squares.height;
}

/* The part of `squares` that is in the window, counted from its corner. */
static FhBox within(const FhApproach *approach, FhBox squares)
{
    FhBox part = fh_box_clip(squares, approach->squares);
    return (FhBox){part.x - approach->squares.x, part.y - approach->squares.y, part.width,
                   part.height};
}

static void close_doors(FhApproach *approach, const FhState *state)
{
    const FhCourse *course = approach->course;
    int32_t entities[FH_MOST_NEAR];
    FhBox around =
        fh_box_grown(approach->window, course->rules->body_width, course->rules->body_height);
    gsize count = fh_course_entities_in(course, state, around, entities);
    for (gsize i = 0; i < count; i++) {
        FhPose pose = fh_entity_pose(course->world, course->rules, state, entities[i]);
        if (course->world->entities[entities[i]].kind != FH_CLASS_DOOR || pose.active)
            continue;
        FhBox shut = within(approach, fh_course_squares_shut_by(course, pose.box));
        for (int32_t y = shut.y; y < shut.y + shut.height; y++) {
            for (int32_t x = shut.x; x < shut.x + shut.width; x++)
                way_at(approach, x, y)->steps = CLOSED;
        }
    }
}

static void offer(FhApproach *approach, GArray *open, FhVec at, int steps, int rises)
{
    if (at.x < 0 || at.y < 0 || at.x >= approach->squares.width || at.y >= approach->squares.height)
        return;
    Way *way = way_at(approach, at.x, at.y);
    if (way->steps == CLOSED || (steps >= way->steps && rises >= way->rises))
        return;
    *way = (Way){(gint16)MIN(steps, way->steps), (gint16)MIN(rises, way->rises)};
    g_array_append_val(open, at);
}

static void flood(FhApproach *approach, FhBox start)
{
    g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(FhVec));
    int upright = !approach->course->platformer;
    for (int32_t y = start.y + start.height; y-- > start.y;) {
        for (int32_t x = start.x; x < start.x + start.width; x++)
            offer(approach, open, (FhVec){x, y}, 0, 0);
    }
    for (guint i = 0; i < open->len && !fh_course_spend(approach->course, i % 4 == 0); i++) {
        FhVec at = g_array_index(open, FhVec, i);
        Way way = *way_at(approach, at.x, at.y);
        offer(approach, open, (FhVec){at.x, at.y - 1}, way.steps + upright, way.rises);
        offer(approach, open, (FhVec){at.x, at.y + 1}, way.steps + upright, way.rises + 1);
        offer(approach, open, (FhVec){at.x - 1, at.y}, way.steps + 1, way.rises);
        offer(approach, open, (FhVec){at.x + 1, at.y}, way.steps + 1, way.rises);
    }
}

FhApproach *fh_approach_new(FhCourse *course, const FhState *state, FhBox spot, FhBox window)
{
    FhApproach *approach = g_new(FhApproach, 1);
    FhBox squares = fh_course_squares(course, window);
    *approach = (FhApproach){course, window, squares, NULL};

    /* A body that is tiny beside its tiles would need too many squares. It goes without. */
    if ((gint64)squares.width * squares.height > 1 << 20 ||
        MAX(squares.width, squares.height) > UNREACHED / 4)
        return approach;
    approach->ways = g_malloc(size_of(approach));
    course->bytes += size_of(approach);
    for (int32_t y = 0; y < squares.height && !fh_course_spend(course, squares.width / 8); y++) {
        for (int32_t x = 0; x < squares.width; x++) {
            gboolean open = fh_course_is_open(course, (FhVec){squares.x + x, squares.y + y});
            *way_at(approach, x, y) = (Way){open ? UNREACHED : CLOSED, UNREACHED};
        }
    }
    if (course->spent)
        return approach;
    if (course->of_class[FH_CLASS_DOOR]->len)
        close_doors(approach, state);
    flood(approach, within(approach, fh_course_squares(course, spot)));
    return approach;
}

void fh_approach_free(FhApproach *approach)
{
    if (!approach)
        return;
    if (approach->ways)
        approach->course->bytes -= size_of(approach);
    g_free(approach->ways);
    g_free(approach);
}

FhBox fh_approach_window(const FhApproach *approach)
{
    return approach->window;
}

gboolean fh_approach_from(const FhApproach *approach, const FhBody *body, int32_t *travel,
                          int32_t *rise)
{
    const FhCourse *course = approach->course;
    *travel = *rise = 0;
    if (!approach->ways || course->spent)
        return TRUE;
    FhVec size = course->square;
    Way way = *way_at(approach, fh_floor_divide(body->x, size.x) - approach->squares.x,
                      fh_floor_divide(body->y, size.y) - approach->squares.y);
    *travel = (way.steps - 1) * (course->platformer ? size.x : MIN(size.x, size.y));
    *rise = way.rises * size.y;
    return way.steps < UNREACHED;
}
