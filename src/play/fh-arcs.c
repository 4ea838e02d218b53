#include "fh-arcs.h"

#include <string.h>

enum {
    LONGEST_FLIGHT = 20 * FH_TICKS_PER_SECOND,
    LONGEST_RUN_UP = 10 * FH_TICKS_PER_SECOND,
    LEDGE_REACH = 3, /* cells below the pointer */
};

static gboolean is_grounded(const FhState *state)
{
    return (state->body.flags & FH_BODY_GROUNDED) != 0;
}

static FhEvents step(const FhLevel *level, FhState *state, FhInput keys)
{
    return fh_step(&level->world, &level->rules, state, keys);
}

static FhInput key_for(FhDirection direction)
{
    return direction == FH_LEFT ? FH_INPUT_LEFT : FH_INPUT_RIGHT;
}

gboolean fh_find_ledge(const FhLevel *level, FhVec pointer, FhVec *place)
{
    const FhRules *rules = &level->rules;
    int cell = level->world.cell_height;
    if (!level->playable || rules->movement != FH_MOVEMENT_PLATFORMER)
        return FALSE;
    /* The pointer may be on the ledge's own tile, so the feet start as much as a cell above it. */
    for (int lift = cell; lift >= 0; lift -= MAX(cell / 4, 1)) {
        FhBox box = {pointer.x - rules->body_width / 2, pointer.y - lift - rules->body_height,
                     rules->body_width, rules->body_height};
        if (fh_world_overlaps(&level->world, box, FH_ROLE_SOLID))
            continue;
        g_autofree FhState *state = fh_level_start(level, &(FhVec){box.x, box.y});
        int lowest = box.y + lift + LEDGE_REACH * cell;
        FhEvents events = 0;
        for (int tick = 0;
             tick < LONGEST_FLIGHT && !is_grounded(state) && state->body.y <= lowest &&
             !(events & (FH_EVENT_DIE | FH_EVENT_SPRING | FH_EVENT_EXIT));
             tick++)
            events = step(level, state, 0);
        *place = (FhVec){state->body.x, state->body.y};
        return is_grounded(state) && !(events & FH_EVENT_DIE) && place->y <= lowest &&
               ABS(place->x - box.x) < level->world.cell_width;
    }
    return FALSE;
}

/* Walks from `place` for as long as there is ground, and adds each FhVec on the way. */
static GArray *walk(const FhLevel *level, FhVec place, FhDirection direction, int ticks)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(FhVec));
    g_autofree FhState *state = fh_level_start(level, &place);
    for (int tick = 0; tick < ticks; tick++) {
        FhEvents events = step(level, state, key_for(direction));
        if (!is_grounded(state) || (events & (FH_EVENT_DIE | FH_EVENT_EXIT)))
            break;
        g_array_append_val(places, ((FhVec){state->body.x, state->body.y}));
    }
    return places;
}

FhDirection fh_ledge_direction(const FhLevel *level, FhVec place)
{
    g_autoptr(GArray) left = walk(level, place, FH_LEFT, FH_TICKS_PER_SECOND / 2);
    g_autoptr(GArray) right = walk(level, place, FH_RIGHT, FH_TICKS_PER_SECOND / 2);
    return left->len < right->len ? FH_LEFT : FH_RIGHT;
}

/* The ticks of running from `from` that bring the body to `place`, or just short of it. */
static int ticks_to(const FhLevel *level, FhVec from, FhVec place, FhDirection direction, int *miss)
{
    g_autofree FhState *state = fh_level_start(level, &from);
    int sign = direction == FH_LEFT ? -1 : 1, ticks = 0;
    *miss = (place.x - from.x) * sign;
    while (*miss > 0 && ticks < LONGEST_RUN_UP) {
        FhEvents events = step(level, state, key_for(direction));
        int left = (place.x - state->body.x) * sign;
        if (left < 0 || !is_grounded(state) || (events & FH_EVENT_DIE))
            break;
        *miss = left;
        ticks++;
    }
    return ticks;
}

/* Starts the inputs as far back as full speed needs, at the pixel that takes off nearest. */
static void add_run_up(const FhLevel *level, FhVec place, FhDirection direction, FhInputs *inputs)
{
    const FhRules *rules = &level->rules;
    int to_full_speed = rules->acceleration > 0 ? rules->run_speed / rules->acceleration : 0;
    g_autoptr(GArray) behind = walk(level, place, direction == FH_LEFT ? FH_RIGHT : FH_LEFT,
                                    MIN(to_full_speed + 8, LONGEST_RUN_UP));
    int best_miss = G_MAXINT, best_ticks = 0;
    for (int i = (int)behind->len - 1; i >= MAX((int)behind->len - 6, 0) && best_miss; i--) {
        FhVec from = g_array_index(behind, FhVec, i);
        int miss, ticks = ticks_to(level, from, place, direction, &miss);
        if (miss >= 0 && miss < best_miss && miss <= rules->run_speed / FH_FIXED_ONE + 1) {
            best_miss = miss;
            best_ticks = ticks;
            inputs->start = from;
        }
    }
    fh_inputs_add(inputs, key_for(direction), best_ticks);
}

FhArc *fh_arc_new(const FhLevel *level, FhVec place, FhDirection direction, FhArcKind kind)
{
    FhArc *arc = g_new0(FhArc, 1);
    arc->places = g_array_new(FALSE, FALSE, sizeof(FhVec));
    arc->inputs = fh_inputs_new();
    arc->inputs->has_start = TRUE;
    arc->inputs->start = place;
    if (kind == FH_ARC_RUNNING)
        add_run_up(level, place, direction, arc->inputs);
    g_autofree FhState *state = fh_level_start(level, &arc->inputs->start);
    for (guint tick = 0; tick < arc->inputs->ticks; tick++)
        step(level, state, key_for(direction));
    g_array_append_val(arc->places, ((FhVec){state->body.x, state->body.y}));
    for (int tick = 0; tick < LONGEST_FLIGHT && !arc->ending; tick++) {
        FhInput keys = key_for(direction) | (kind != FH_ARC_SHORTEST || !tick ? FH_INPUT_JUMP : 0);
        FhProbe probe;
        FhEvents events = fh_step_probed(&level->world, &level->rules, state, keys, &probe);
        fh_inputs_add(arc->inputs, keys, 1);
        FhVec now = events & FH_EVENT_DIE ? (FhVec){probe.death.x, probe.death.y}
                                          : (FhVec){state->body.x, state->body.y};
        g_array_append_val(arc->places, now);
        arc->ending = events & (FH_EVENT_DIE | FH_EVENT_EXIT | FH_EVENT_SPRING);
        if (!arc->ending && is_grounded(state))
            arc->ending = FH_EVENT_LAND;
    }
    return arc;
}

void fh_arc_free(FhArc *arc)
{
    if (!arc)
        return;
    g_array_unref(arc->places);
    fh_inputs_free(arc->inputs);
    g_free(arc);
}

/* A test course: a floor whose top is y = 0 and that ends at x = 0, and then a far side. */
typedef struct {
    FhLevel level;
    int gap, rise; /* in cells: where the far side begins, and how much higher it is */
} Course;

enum {
    COURSE_REACH = 1 << 15, /* cells either side of zero */
    MOST_TILES = 1 << 14,
};

static const void *course_cell(const void *user, int32_t column, int32_t row)
{
    static const guint8 solid = 1;
    const Course *course = user;
    int x = column - COURSE_REACH, y = row - COURSE_REACH;
    return (x < 0 && y >= 0) || (x >= course->gap && y >= -course->rise) ? &solid : NULL;
}

/* Jumps now, with right held, and takes each air jump when it has sunk back to `floor`. */
static gboolean flight_arrives(const Course *course, FhState *state, gboolean for_height)
{
    const FhLevel *level = &course->level;
    int floor = -level->rules.body_height;
    for (int tick = 0; tick < LONGEST_FLIGHT * 8; tick++) {
        const FhBody *body = &state->body;
        gboolean again = tick && body->air_jumps < level->rules.air_jumps && body->vy >= 0 &&
                         (body->flags & FH_BODY_JUMP_HELD) && (for_height || body->y >= floor);
        if (step(level, state, FH_INPUT_RIGHT | (again ? 0 : FH_INPUT_JUMP)) & FH_EVENT_DIE)
            return FALSE;
        if (is_grounded(state))
            return body->x + level->rules.body_width > course->gap * level->world.cell_width &&
                   body->y == floor - course->rise * level->world.cell_height;
        if (body->y > floor && body->vy > 0 && body->air_jumps >= level->rules.air_jumps)
            return FALSE;
    }
    return FALSE;
}

static gboolean can_cross(Course *course, int gap, int rise)
{
    const FhLevel *level = &course->level;
    const FhRules *rules = &level->rules;
    course->gap = gap;
    course->rise = rise;
    FhVec start = {-rules->body_width, -rules->body_height};
    if (!gap) {
        g_autofree FhState *state = fh_level_start(level, &start);
        return flight_arrives(course, state, TRUE);
    }
    /* At full speed from the ledge's last pixel, and then from each tick of coyote time. */
    for (int late = 0; late <= rules->coyote_ticks; late += 1 + late / 16) {
        g_autofree FhState *state = fh_level_start(level, &(FhVec){-1, start.y});
        state->body.vx = rules->run_speed;
        step(level, state, FH_INPUT_RIGHT | (late ? 0 : FH_INPUT_JUMP));
        for (int tick = 1; tick < late; tick++)
            step(level, state, FH_INPUT_RIGHT);
        if (flight_arrives(course, state, FALSE))
            return TRUE;
    }
    return FALSE;
}

static int most_crossed(Course *course, gboolean gaps)
{
    int low = 0, high = MOST_TILES;
    while (low < high) {
        int middle = low + MIN((high - low + 1) / 2, low + 4);
        if (can_cross(course, gaps ? middle : 0, gaps ? 0 : middle))
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

FhAbility fh_measure_ability(const FhSettings *settings, int cell_width, int cell_height)
{
    static const FhCellShape shapes[] = {{0}, {.full = FH_ROLE_BIT(FH_ROLE_SOLID)}};
    Course course = {0};
    FhSettings plain = *settings;
    plain.movement = FH_MOVEMENT_PLATFORMER;
    plain.wall_jump = 0;
    FhWorld *world = &course.level.world;
    *world = (FhWorld){
        .cell_width = cell_width,
        .cell_height = cell_height,
        .cells = {-COURSE_REACH, -COURSE_REACH, 2 * COURSE_REACH, 2 * COURSE_REACH, .id_size = 1,
                  .chunk_shift = 0, .find_chunk = course_cell, .user = &course},
        .shapes = shapes,
        .shape_count = G_N_ELEMENTS(shapes),
        .bounds = {0, 0, cell_width, COURSE_REACH * cell_height},
        .infinite = TRUE,
    };
    fh_rules_init(&course.level.rules, &plain, cell_width, cell_height);
    gsize size = fh_world_index_size(world);
    g_autofree gpointer index = g_malloc0(size);
    if (fh_world_prepare(world, index, size))
        return (FhAbility){0, 0};
    return (FhAbility){most_crossed(&course, TRUE), most_crossed(&course, FALSE)};
}
