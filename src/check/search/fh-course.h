/* A world and its rules as the searches see them, with what one check has spent so far. */
#pragma once

#include "fh-boxes.h"
#include "fh-budget.h"
#include "fh-store.h"

typedef struct {
    const FhWorld *world;
    const FhRules *rules;
    FhStateLayout layout;
    FhState *start;
    gsize state_size;
    gsize moving_size; /* the front of a state: all but its record */
    gboolean platformer;
    unsigned roles; /* a bit for each role that some cell has */
    FhBox area;     /* the body is not followed out of this */

    GArray *of_class[FH_CLASS_COUNT]; /* each entity, as an int32_t */
    GArray *clocked;                  /* those that follow the clock and can meet the body */
    gboolean has_roamers;             /* see fh_entity_roams() */
    gboolean has_timing;              /* anything moves by itself that can meet the body */
    int32_t highest_spring;           /* pixels */

    FhVec square; /* see fh_course_is_open() */
    FhTable *open_squares;

    FhBudget budget;
    gsize bytes, most_bytes;
    guint64 steps, next_look;
    gboolean spent;
} FhCourse;

FhCourse *fh_course_new(const FhWorld *world, const FhRules *rules, const FhBudget *budget);
void fh_course_free(FhCourse *course);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhCourse, fh_course_free)

/* Counts work, in about the time of a plain step, and says whether the budget is now spent. */
gboolean fh_course_spend(FhCourse *course, guint64 steps);

static inline gboolean fh_course_is_cancelled(const FhCourse *course)
{
    return course->budget.cancelled && g_atomic_int_get(course->budget.cancelled);
}

static inline int32_t fh_entity_at(const GArray *entities, guint index)
{
    return g_array_index(entities, int32_t, index);
}

static inline int32_t fh_floor_divide(int32_t value, int32_t size)
{
    return (value < 0 ? value - size + 1 : value) / size;
}

static inline FhVec fh_course_cell(const FhCourse *course, int32_t x, int32_t y)
{
    return (FhVec){fh_floor_divide(x, course->world->cell_width),
                   fh_floor_divide(y, course->world->cell_height)};
}

static inline FhBox fh_course_body_at(const FhCourse *course, int32_t x, int32_t y)
{
    return (FhBox){x, y, course->rules->body_width, course->rules->body_height};
}

enum {
    FH_MOST_NEAR = 256,
};

/* As fh_entities_in(), but it writes and counts at most FH_MOST_NEAR. */
static inline gsize fh_course_entities_in(const FhCourse *course, const FhState *state, FhBox box,
                                          int32_t *entities)
{
    gsize count = fh_entities_in(course->world, course->rules, state, box, entities, FH_MOST_NEAR);
    return MIN(count, FH_MOST_NEAR);
}

/* Where the body's top left is when it overlaps `box`. */
FhBox fh_course_touching(const FhCourse *course, FhBox box);

/* As fh_world_overlaps(), but quick when no cell has the role. */
static inline gboolean fh_course_overlaps(const FhCourse *course, FhBox box, FhRole role)
{
    return (course->roles & FH_ROLE_BIT(role)) && fh_world_overlaps(course->world, box, role);
}

/* Whether part of `box` is in a solid cell or beyond an edge that is a wall. */
gboolean fh_course_is_walled(const FhCourse *course, FhBox box);

/* Whether a body here has a wall beside it to kick off. */
gboolean fh_course_can_kick(const FhCourse *course, FhBox body);

/* Standing, climbing or, seen from above, anywhere: the body can stay here. */
static inline gboolean fh_course_supports(const FhCourse *course, const FhBody *body)
{
    return !course->platformer ||
           (body->flags & (FH_BODY_GROUNDED | FH_BODY_CLIMBING | FH_BODY_STUCK));
}

/* Whether this walker or platform can touch the body at all. */
gboolean fh_entity_meets_body(const FhEntity *entity);

/* Whether it is such a walker, with no path. */
gboolean fh_entity_roams(const FhEntity *entity);

int32_t fh_course_spring_height(const FhCourse *course, int32_t spring);

/* The places of the body's top left are divided into squares. A square's core is the pixels that
 * the body covers wherever in the square it is. So a square whose core is walled or deadly is
 * closed for certain, and the cores are large enough that no wall slips between two. */
gboolean fh_course_is_open(FhCourse *course, FhVec square);

/* The squares that hold these places, and those whose cores meet an obstacle. */
FhBox fh_course_squares(const FhCourse *course, FhBox places);
FhBox fh_course_squares_shut_by(const FhCourse *course, FhBox obstacle);
