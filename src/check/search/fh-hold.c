/* Plays one set of keys from a node, for as long as that can lead to something new. */
#include "fh-search-parts.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_HOLD = 4000, /* ticks */
    LONGEST_WAIT_FOR_WALKER = 240,
    TICKS_BETWEEN_LOOKS = 4,
    TARGET_EVENTS =
        FH_EVENT_PICKUP | FH_EVENT_KEY | FH_EVENT_CHECKPOINT | FH_EVENT_EXIT | FH_EVENT_SOLVED,
};

FhHold fh_hold_begin(FhSearch *search, guint32 index, FhGrain grain, FhInput keys)
{
    const FhSearchNode *node = fh_search_node_at(search, index);
    memcpy(search->state, (const char *)node + offsetof(FhSearchNode, state),
           search->course->moving_size);
    return (FhHold){.arrival = {index, 0, (guint8)keys},
                    .grain = grain,
                    .context = node->context,
                    .place = node->place,
                    .footing = {G_MININT32, 0}};
}

/* Plays the hold again, to learn what its last tick touched. */
static void report_touch(FhSearch *search, FhArrival arrival, FhEvents events)
{
    const FhCourse *course = search->course;
    gsize front = course->moving_size, record_size = course->layout.record.size;
    if (search->witness) {
        memcpy(search->spare, &fh_search_node_at(search, arrival.node)->state, front);
        memcpy((char *)search->spare + front, search->record, record_size);
        FhProbe probe;
        for (guint tick = 1; tick <= arrival.ticks; tick++)
            fh_step_probed(course->world, course->rules, search->spare, arrival.keys,
                           tick == arrival.ticks ? &probe : NULL);
        search->witness->touched(search->witness->user, search->spare, &probe, arrival);
    }
    if (events & FH_EVENT_KEY)
        memcpy((char *)search->state + front, search->record, record_size);
    else
        memcpy(search->record, (char *)search->state + front, record_size);
}

/* A body that lands too fast to stop on a ledge has not tried all that can be done from there. */
static gboolean can_stop(FhSearch *search)
{
    FhCourse *course = search->course;
    const FhBody *body = &search->spare->body;
    memcpy(search->spare, search->state, course->state_size);
    while (body->vx && (body->flags & FH_BODY_GROUNDED) && !fh_course_spend(course, 1)) {
        FhEvents events = fh_step(course->world, course->rules, search->spare, 0);
        if ((events & FH_EVENT_DIE) || (body->flags & FH_BODY_FINISHED))
            return FALSE;
    }
    return !body->vx && fh_course_supports(course, body);
}

static void note_footing(FhSearch *search, FhHold *hold)
{
    const FhCourse *course = search->course;
    const FhBody *body = &search->state->body;
    if (!fh_course_supports(course, body) && !fh_course_can_kick(course, fh_search_body(search)))
        return;
    FhVec cell = fh_course_cell(course, body->x, body->y);
    if (cell.x == hold->footing.x && cell.y == hold->footing.y)
        return;
    hold->footing = cell;
    guint64 progress = hold->context.progress;
    if (fh_prospects_has_footing(search->prospects, progress, cell))
        return;
    FhVec behind = {cell.x - (body->vx > 0 ? 1 : -1), cell.y};
    gboolean lands = course->platformer && (body->flags & FH_BODY_GROUNDED) &&
                     !(body->vx && fh_prospects_has_footing(search->prospects, progress, behind));
    if (lands && !can_stop(search))
        return;
    hold->pioneers |= lands;
    fh_prospects_note_footing(search->prospects, progress, cell);
}

/* Plays one tick. FALSE if the hold cannot go on. */
static gboolean advance(FhSearch *search, FhHold *hold, FhEvents *events)
{
    FhCourse *course = search->course;
    const FhBody *body = &search->state->body;
    FhVec before = {body->x, body->y};
    *events = fh_step(course->world, course->rules, search->state, hold->arrival.keys);
    hold->arrival.ticks++;
    if (*events & TARGET_EVENTS)
        report_touch(search, hold->arrival, *events);
    if (search->witness && !(*events & FH_EVENT_DIE) &&
        (body->x != before.x || body->y != before.y))
        search->witness->moved(search->witness->user, body, hold->arrival);

    if ((*events & FH_EVENT_DIE) || (body->flags & FH_BODY_FINISHED)) {
        fh_places_set_free(search->places, hold->place);
        if (search->witness && !(body->flags & FH_BODY_FINISHED))
            fh_keep_respawn(search, hold);
        return FALSE;
    }
    hold->sprung = (*events & FH_EVENT_SPRING) != 0;
    if (*events & (FH_EVENT_SPRING | FH_EVENT_KEY))
        fh_prospects_note_entities(search->prospects, hold->context.progress, search->state);
    note_footing(search, hold);
    return !fh_course_spend(course, 1) && fh_box_holds(course->area, fh_search_body(search));
}

static gboolean locks_have_changed(const FhSearch *search, const FhHold *hold)
{
    FhStateSpan locks = search->course->layout.locks;
    const char *before = (const char *)&fh_search_node_at(search, hold->arrival.node)->state;
    return locks.size &&
           memcmp((char *)search->state + locks.offset, before + locks.offset, locks.size) != 0;
}

/* A leap is followed to its end, even through buckets that are taken: the state that was first in
 * a bucket is seldom the one that flies furthest. */
static gboolean begins_leap(const FhSearch *search, FhGrain grain, const FhBody *before,
                            FhEvents events)
{
    const FhCourse *course = search->course;
    gboolean leaves = (events & (FH_EVENT_JUMP | FH_EVENT_SPRING | FH_EVENT_DASH)) ||
                      fh_course_supports(course, before);
    return leaves && !fh_course_supports(course, &search->state->body) &&
           (grain == FH_GRAIN_COARSE || grain == FH_GRAIN_TAKE_OFFS || grain == FH_GRAIN_WIDE ||
            (abs(before->vx) == course->rules->run_speed &&
             (grain == FH_GRAIN_MEDIUM || before->coyote || fh_course_supports(course, before))));
}

/* Braking, too, is followed to its end. */
static gboolean brakes(const FhSearch *search, const FhHold *hold)
{
    const FhBody *body = &search->state->body;
    return !hold->arrival.keys && hold->grain != FH_GRAIN_COARSE &&
           fh_course_supports(search->course, body) && (body->vx || body->vy);
}

/* So is a run-up, since the part of a pixel that it ends on can decide a jump. */
static gboolean is_in_run_up(const FhSearch *search, const FhHold *hold)
{
    const FhBody *body = &search->state->body;
    return hold->grain == FH_GRAIN_FINEST && (body->flags & FH_BODY_GROUNDED) && body->vx &&
           hold->arrival.keys == (body->vx > 0 ? FH_INPUT_RIGHT : FH_INPUT_LEFT);
}

/* Whether the next tick of a run-up is on solid ground too. */
static gboolean has_room_to_run(const FhSearch *search)
{
    const FhBody *body = &search->state->body;
    FhBox box = fh_search_body(search);
    int32_t ahead = body->vx / FH_FIXED_ONE + (body->vx > 0 ? 2 : -2);
    FhBox ground = {box.x + ahead, box.y + box.height, box.width, 1};
    return fh_course_overlaps(search->course, ground, FH_ROLE_SOLID);
}

/* And so is slow steering, until it tells: a tick of it is too little to count as a new state. */
static gboolean has_yet_to_steer(const FhSearch *search, const FhHold *hold, FhFixed first_speed,
                                 const FhBody *before)
{
    const FhBody *body = &search->state->body;
    const FhRules *rules = search->course->rules;
    return hold->grain == FH_GRAIN_FINEST && !fh_course_supports(search->course, body) &&
           body->vx != before->vx &&
           abs(body->vx - first_speed) + rules->acceleration <=
               rules->run_speed / FH_FINEST_AIR_SPEEDS;
}

static gboolean is_idle(const FhBody *before, const FhBody *body)
{
    return before->x == body->x && before->y == body->y && before->vx == body->vx &&
           before->vy == body->vy && before->dash == body->dash;
}

/* At rest, or pressing on a wall: its speed would have taken it a pixel by now. */
static gboolean has_stalled(const FhBody *body, int idle_ticks)
{
    gint64 speed = MAX(abs(body->vx), abs(body->vy));
    return idle_ticks && (!speed || speed * (idle_ticks - 1) >= FH_FIXED_ONE);
}

void fh_hold_offer(FhSearch *search, FhHold *hold)
{
    hold->bucket = fh_bucket_of_body(search->buckets, hold->grain, &search->state->body);
    fh_keep_offer(search, hold);
}

static void note_new_locks(FhSearch *search, FhHold *hold)
{
    guint64 old = hold->context.progress;
    hold->context = fh_buckets_context(search->buckets, search->state);
    fh_prospects_note_plates(search->prospects, old, search->state);
    fh_prospects_note_plates(search->prospects, hold->context.progress, search->state);
}

static gboolean may_find_something(const FhSearch *search, const FhHold *hold)
{
    return hold->grain == FH_GRAIN_COARSE || hold->grain == FH_GRAIN_WIDE ||
           fh_prospects_in_range(search->prospects, hold->context.progress, search->state,
                                 hold->grain);
}

void fh_hold_keys(FhSearch *search, guint32 index, FhGrain grain, FhInput keys)
{
    const FhCourse *course = search->course;
    FhHold hold = fh_hold_begin(search, index, grain, keys);
    const FhBody *body = &search->state->body;
    guint64 last_bucket = fh_bucket_of_body(search->buckets, grain, body);
    guint64 timing = keys ? 0 : fh_bucket_of_timing(search->buckets, grain, search->state);
    gboolean leaping = fh_search_node_is_fresh(fh_search_node_at(search, index));
    FhFixed first_speed = body->vx;
    gboolean has_offered = FALSE;
    int idle = 0;

    for (int tick = 0; tick < LONGEST_HOLD; tick++) {
        FhBody before = *body;
        FhEvents events;
        /* A press that found nothing to jump off would only wait in the buffer. */
        if (!advance(search, &hold, &events) || body->jump_buffer)
            return;
        leaping = (leaping && !fh_course_supports(course, body)) ||
                  begins_leap(search, grain, &before, events);

        hold.bucket = fh_bucket_of_body(search->buckets, grain, body);
        idle = is_idle(&before, body) ? idle + 1 : 0;
        hold.stalled = has_stalled(body, idle);
        if (locks_have_changed(search, &hold)) {
            note_new_locks(search, &hold);
        } else if (hold.bucket == last_bucket && !hold.pioneers && !hold.sprung) {
            if (!hold.stalled)
                continue;
            /* Waiting is worth it only with no keys held, and for something near that moves. */
            if (!timing || (!course->clocked->len && idle > LONGEST_WAIT_FOR_WALKER))
                break;
            if (fh_bucket_of_timing(search->buckets, grain, search->state) == timing)
                continue;
        }
        gboolean runs_up =
            abs(first_speed) < course->rules->run_speed && is_in_run_up(search, &hold);
        /* Of a run-up, only the start and the edge are worth keeping. */
        if (!runs_up || !has_offered || hold.pioneers || !has_room_to_run(search))
            fh_keep_offer(search, &hold);
        has_offered = TRUE;
        last_bucket = hold.bucket;
        gboolean goes_on = leaping || brakes(search, &hold) || runs_up ||
                           has_yet_to_steer(search, &hold, first_speed, &before);
        if (!goes_on || !may_find_something(search, &hold))
            return;
    }
    fh_keep_offer(search, &hold);
}

void fh_hold_still(FhSearch *search, guint32 index)
{
    FhHold hold = fh_hold_begin(search, index, FH_GRAIN_MEDIUM, 0);
    const FhBody *body = &search->state->body;
    guint32 period = fh_buckets_joint_period(search->buckets, body);
    if (!period || !fh_course_supports(search->course, body) || body->vx || body->vy ||
        !fh_table_add(search->kept, fh_mix(G_MAXUINT64, hold.place)))
        return;
    FhEvents events;
    for (guint32 tick = 1; tick <= period && advance(search, &hold, &events); tick++) {
        if (tick % TICKS_BETWEEN_LOOKS == 0)
            fh_hold_offer(search, &hold);
    }
}
