#include "fh-course.h"

enum {
    STEPS_BETWEEN_LOOKS = 2048,
    MOST_SKY_CELLS = 48, /* the body may climb an open top for ever */
};

gboolean fh_entity_meets_body(const FhEntity *entity)
{
    return entity->kind == FH_CLASS_PLATFORM ||
           (entity->kind == FH_CLASS_WALKER && entity->role != FH_ROLE_NONE);
}

gboolean fh_entity_roams(const FhEntity *entity)
{
    return entity->kind == FH_CLASS_WALKER && entity->path_count < 2 &&
           fh_entity_meets_body(entity);
}

int32_t fh_course_spring_height(const FhCourse *course, int32_t spring)
{
    FhDecimal tiles = course->world->entities[spring].height;
    gint64 height = tiles == FH_AUTO ? FH_DEFAULT_SPRING_HEIGHT : tiles;
    return (int32_t)(height * course->world->cell_height / FH_DECIMAL_ONE) + 1;
}

static void sort_entity(FhCourse *course, int32_t index)
{
    const FhEntity *entity = &course->world->entities[index];
    g_array_append_val(course->of_class[entity->kind], index);
    if (entity->kind != FH_CLASS_CHAMBER)
        course->area = fh_box_union(course->area, fh_entity_range(course->world, index));
    if (entity->kind == FH_CLASS_SPRING)
        course->highest_spring =
            MAX(course->highest_spring, fh_course_spring_height(course, index));
    if (!fh_entity_meets_body(entity))
        return;
    if (fh_entity_period(course->world, index) > 1) {
        g_array_append_val(course->clocked, index);
        course->has_timing = TRUE;
    } else if (fh_entity_roams(entity)) {
        course->has_roamers = course->has_timing = TRUE;
    }
}

static void widen_area(FhCourse *course)
{
    const FhWorld *world = course->world;
    const FhRules *rules = course->rules;
    course->area = fh_box_grown(course->area, rules->body_width + 2 * world->cell_width,
                                rules->body_height + 2 * world->cell_height);
    if (!course->platformer)
        return;
    gint64 rise = (gint64)rules->jump_height * (rules->air_jumps + 1) + course->highest_spring;
    int32_t sky = (int32_t)MIN(rise, (gint64)MOST_SKY_CELLS * world->cell_height);
    course->area.y -= sky;
    course->area.height += sky;
    if (world->infinite)
        course->area = fh_box_grown(course->area, 2 * sky, 0);
}

FhCourse *fh_course_new(const FhWorld *world, const FhRules *rules, const FhBudget *budget)
{
    FhCourse *course = g_new(FhCourse, 1);
    *course = (FhCourse){
        .world = world,
        .rules = rules,
        .layout = fh_state_layout(world, rules),
        .state_size = fh_state_size(world, rules),
        .platformer = rules->movement == FH_MOVEMENT_PLATFORMER,
        .area = world->bounds,
        .clocked = g_array_new(FALSE, FALSE, sizeof(int32_t)),
        .square = {MIN((rules->body_width + 1) / 2, world->cell_width),
                   MIN((rules->body_height + 1) / 2, world->cell_height)},
        .open_squares = fh_table_new(&course->bytes),
        .budget = *budget,
    };
    FhStateSpan record = course->layout.record;
    g_assert(!record.size || record.offset + record.size == course->state_size);
    course->moving_size = course->state_size - record.size;
    course->start = g_malloc(course->state_size);
    fh_start(world, rules, course->start);

    for (guint32 i = 0; i < world->shape_count; i++)
        course->roles |= world->shapes[i].full | world->shapes[i].partial;
    for (int kind = 0; kind < FH_CLASS_COUNT; kind++)
        course->of_class[kind] = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (guint32 i = 0; i < world->entity_count; i++)
        sort_entity(course, (int32_t)i);
    widen_area(course);
    return course;
}

void fh_course_free(FhCourse *course)
{
    for (int kind = 0; kind < FH_CLASS_COUNT; kind++)
        g_array_unref(course->of_class[kind]);
    g_array_unref(course->clocked);
    fh_table_free(course->open_squares);
    g_free(course->start);
    g_free(course);
}

gboolean fh_course_spend(FhCourse *course, guint64 steps)
{
    course->steps += steps;
    if (course->steps >= course->next_look && !course->spent) {
        /* Each block and roaming walker makes a step dearer. */
        course->next_look =
            course->steps + STEPS_BETWEEN_LOOKS / (1 + course->layout.movers.size / 32);
        course->most_bytes = MAX(course->most_bytes, course->bytes);
        course->spent = fh_budget_is_spent(&course->budget, course->bytes);
    }
    return course->spent;
}

FhBox fh_course_touching(const FhCourse *course, FhBox box)
{
    int32_t left = course->rules->body_width - 1, up = course->rules->body_height - 1;
    return (FhBox){box.x - left, box.y - up, box.width + left, box.height + up};
}

gboolean fh_course_is_walled(const FhCourse *course, FhBox box)
{
    FhBox map = course->world->bounds;
    gboolean beside = box.x < map.x || box.x + box.width > map.x + map.width;
    gboolean over = box.y < map.y || box.y + box.height > map.y + map.height;
    return (!course->world->infinite && (beside || (over && !course->platformer))) ||
           fh_course_overlaps(course, box, FH_ROLE_SOLID);
}

gboolean fh_course_can_kick(const FhCourse *course, FhBox body)
{
    return course->rules->wall_jump && fh_course_is_walled(course, fh_box_grown(body, 1, 0));
}

static FhBox core_of(const FhCourse *course, FhVec square)
{
    FhVec size = course->square;
    return (FhBox){(square.x + 1) * size.x - 1, (square.y + 1) * size.y - 1,
                   course->rules->body_width - size.x + 1, course->rules->body_height - size.y + 1};
}

static gboolean core_is_open(const FhCourse *course, FhBox core)
{
    /* A platform may sweep the body across a hazard within one tick. */
    return fh_boxes_overlap(core, course->area) && !fh_course_is_walled(course, core) &&
           (course->clocked->len || !fh_course_overlaps(course, core, FH_ROLE_HAZARD));
}

gboolean fh_course_is_open(FhCourse *course, FhVec square)
{
    /* Sixteen squares in a row share an entry, whose top half stays clear of FH_NONE. */
    guint32 *row = fh_table_slot(course->open_squares, fh_mix_pair(0, square.x >> 4, square.y));
    if (*row == FH_NONE) {
        *row = 0;
        for (int32_t i = 0; i < 16; i++) {
            FhBox core = core_of(course, (FhVec){(square.x & ~15) + i, square.y});
            *row |= (guint32)core_is_open(course, core) << i;
        }
    }
    return *row >> (square.x & 15) & 1;
}

FhBox fh_course_squares(const FhCourse *course, FhBox places)
{
    FhVec size = course->square;
    int32_t x = fh_floor_divide(places.x, size.x), y = fh_floor_divide(places.y, size.y);
    return (FhBox){x, y, fh_floor_divide(places.x + places.width - 1, size.x) - x + 1,
                   fh_floor_divide(places.y + places.height - 1, size.y) - y + 1};
}

FhBox fh_course_squares_shut_by(const FhCourse *course, FhBox obstacle)
{
    /* Those that lie wholly among the places where the body would touch it. */
    FhBox places = fh_course_touching(course, obstacle);
    FhVec size = course->square;
    int32_t x = fh_floor_divide(places.x + size.x - 1, size.x);
    int32_t y = fh_floor_divide(places.y + size.y - 1, size.y);
    return (FhBox){x, y, fh_floor_divide(places.x + places.width, size.x) - x,
                   fh_floor_divide(places.y + places.height, size.y) - y};
}
