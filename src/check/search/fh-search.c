#include "fh-search.h"

#include "fh-moves.h"

#include <stdlib.h>
#include <string.h>

/* Each stage goes through the nodes in order. The first four are coarse, and their order keeps
 * routes plain and easy. Then there is a stage for each further grain. */
enum {
    STAGE_WALK,
    STAGE_LEAP,
    STAGE_STEER, /* every other move, but only towards a prospect */
    STAGE_RESPAWN,
    STAGE_COUNT = STAGE_RESPAWN + FH_GRAIN_COUNT,

    LONGEST_HOLD = 4000, /* ticks */
    LONGEST_WAIT_FOR_WALKER = 240,
    TICKS_BETWEEN_LOOKS = 4,
    TARGET_EVENTS =
        FH_EVENT_PICKUP | FH_EVENT_KEY | FH_EVENT_CHECKPOINT | FH_EVENT_EXIT | FH_EVENT_SOLVED,
};

struct FhSearch {
    FhCourse *course;
    FhBuckets *buckets;
    FhPlaces *places;
    FhProspects *prospects;
    const FhWitness *witness;
    FhPool nodes;
    FhTable *kept; /* the node in each bucket */
    FhTable *visited_cells;
    guint32 next[STAGE_COUNT];

    /* All branches share one record, so a pickup makes an event only once. It never holds keys. */
    FhState *state, *spare;
    guint8 *record;
};

/* One set of keys being held. */
typedef struct {
    FhArrival arrival;
    FhGrain grain;
    FhContext context;
    guint32 place;
    FhVec footing; /* the cell last noted */
    gboolean stalled;
} Hold;

static FhNode *node_at(const FhSearch *search, guint32 index)
{
    return fh_pool_at(&search->nodes, index);
}

/* Whether the body is where a search starts, or comes back after dying. */
static gboolean is_fresh(const FhNode *node)
{
    return node->arrival.ticks == 0;
}

static FhBox body_box(const FhSearch *search)
{
    return fh_course_body_at(search->course, search->state->body.x, search->state->body.y);
}

static guint32 add_node(FhSearch *search, Hold *hold, int stage)
{
    guint32 index = search->nodes.count;
    FhNode *node = fh_pool_add(&search->nodes);
    *node = (FhNode){hold->arrival, hold->context, hold->place, (guint8)stage, {{0}}};
    memcpy((char *)node + offsetof(FhNode, state), search->state, search->course->moving_size);
    hold->arrival = (FhArrival){index, 0, hold->arrival.keys};

    FhPlace *place = fh_place_at(search->places, hold->place);
    if (search->witness && stage != STAGE_RESPAWN &&
        fh_course_supports(search->course, &node->state.body) &&
        (place->node == FH_NONE ||
         abs(node->state.body.vx) < abs(node_at(search, place->node)->state.body.vx)))
        place->node = index;
    return index;
}

/* A checkpoint matters only while dying would take the body somewhere new. */
static guint64 new_respawn(const FhSearch *search)
{
    const FhCourse *course = search->course;
    if (!search->witness || !course->of_class[FH_CLASS_CHECKPOINT]->len)
        return 0;
    int32_t checkpoint = fh_current_checkpoint(course->world, course->rules, search->state);
    if (checkpoint == FH_NO_ENTITY)
        return 0;
    FhVec at =
        fh_spawn_place(course->world, course->rules, course->world->entities[checkpoint].box);
    FhVec cell = fh_course_cell(course, at.x, at.y);
    guint64 key = fh_mix_pair(0, cell.x, cell.y);
    return fh_table_get(search->visited_cells, key) == FH_NONE ? key : 0;
}

static guint64 bucket_of(FhSearch *search, const Hold *hold, FhGrain grain)
{
    guint64 body = fh_bucket_of_body(search->buckets, grain, &search->state->body);
    guint64 company = fh_bucket_of_company(search->buckets, grain, search->state);
    /* The back of a niche is safer to wait in than its mouth. */
    if (company && hold->stalled && search->course->has_timing && !search->course->platformer)
        company++;
    if (grain == FH_GRAIN_COARSE)
        company += new_respawn(search);
    return fh_mix(body + company,
                  grain == FH_GRAIN_WIDE ? hold->context.arrangement : hold->context.progress);
}

/* Of two bodies at full speed in one pixel, the one that is further into it gets further. */
static gboolean outdoes(const FhSearch *search, FhGrain grain, const FhBody *kept)
{
    const FhBody *body = &search->state->body;
    int shift = body->flags & FH_BODY_GROUNDED ? 9 : 12; /* less than this is no lead */
    return (grain == FH_GRAIN_TAKE_OFFS || grain == FH_GRAIN_FINEST) &&
           abs(body->vx) == search->course->rules->run_speed && body->vx == kept->vx &&
           body->x == kept->x && body->sub_x >> shift > kept->sub_x >> shift;
}

static gboolean is_worth_keeping(FhSearch *search, const Hold *hold, FhGrain grain)
{
    const FhBody *body = &search->state->body;
    if (grain == FH_GRAIN_TAKE_OFFS && !fh_course_supports(search->course, body) && !body->coyote)
        return FALSE;
    if (grain == FH_GRAIN_COARSE && (fh_buckets_are_by_block(search->buckets, search->state) ||
                                     fh_prospects_may_lie_below(search->prospects, body)))
        return TRUE;
    return grain == FH_GRAIN_WIDE ||
           fh_prospects_in_range(search->prospects, hold->context.progress, search->state);
}

static void note_place(FhSearch *search, Hold *hold)
{
    guint64 key = fh_mix(fh_bucket_of_place(search->buckets, &search->state->body),
                         hold->context.arrangement);
    guint32 place = fh_places_visit(search->places, key, body_box(search));
    if (hold->place != FH_NONE)
        fh_places_link(search->places, hold->place, place);
    hold->place = place;
}

/* Keeps the state if it is new at the coarse grain, or at the hold's own. */
static void offer(FhSearch *search, Hold *hold)
{
    const FhCourse *course = search->course;
    const FhBody *body = &search->state->body;
    if (course->of_class[FH_CLASS_BLOCK]->len)
        hold->context = fh_buckets_context(search->buckets, search->state);
    if (fh_course_supports(course, body) || hold->place == FH_NONE)
        note_place(search, hold);
    if ((body->flags & FH_BODY_GROUNDED) &&
        (course->has_timing || course->of_class[FH_CLASS_PLATFORM]->len))
        fh_prospects_note_entities(search->prospects, hold->context.progress, search->state);

    guint32 *slot = fh_table_slot(search->kept, bucket_of(search, hold, FH_GRAIN_COARSE));
    if (*slot == FH_NONE) {
        *slot = add_node(search, hold, STAGE_WALK);
        FhVec cell = fh_course_cell(course, body->x, body->y);
        if (course->of_class[FH_CLASS_CHECKPOINT]->len)
            fh_table_add(search->visited_cells, fh_mix_pair(0, cell.x, cell.y));
        return;
    }
    if (hold->grain == FH_GRAIN_COARSE)
        return;
    guint64 bucket = bucket_of(search, hold, hold->grain);
    guint32 kept = fh_table_get(search->kept, bucket);
    if ((kept == FH_NONE || outdoes(search, hold->grain, &node_at(search, kept)->state.body)) &&
        is_worth_keeping(search, hold, hold->grain))
        *fh_table_slot(search->kept, bucket) =
            add_node(search, hold, STAGE_RESPAWN + (int)hold->grain);
}

/* Puts by the state after a death, until nothing else coarse is left. */
static void put_by(FhSearch *search, Hold *hold)
{
    hold->context = fh_buckets_context(search->buckets, search->state);
    if (fh_table_add(search->kept, ~bucket_of(search, hold, FH_GRAIN_COARSE)))
        add_node(search, hold, STAGE_RESPAWN);
}

/* Plays the hold again, to learn what its last tick touched. */
static void report_touch(FhSearch *search, FhArrival arrival, FhEvents events)
{
    const FhCourse *course = search->course;
    gsize front = course->moving_size, record_size = course->layout.record.size;
    if (search->witness) {
        memcpy(search->spare, &node_at(search, arrival.node)->state, front);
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

static void note_footing(FhSearch *search, Hold *hold)
{
    const FhCourse *course = search->course;
    const FhBody *body = &search->state->body;
    if (!fh_course_supports(course, body) && !fh_course_can_kick(course, body_box(search)))
        return;
    FhVec cell = fh_course_cell(course, body->x, body->y);
    if (cell.x != hold->footing.x || cell.y != hold->footing.y)
        fh_prospects_note_footing(search->prospects, hold->context.progress, cell);
    hold->footing = cell;
}

/* Plays one tick. FALSE if the hold cannot go on. */
static gboolean advance(FhSearch *search, Hold *hold, FhEvents *events)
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
            put_by(search, hold);
        return FALSE;
    }
    if (*events & (FH_EVENT_SPRING | FH_EVENT_KEY))
        fh_prospects_note_entities(search->prospects, hold->context.progress, search->state);
    note_footing(search, hold);
    return !fh_course_spend(course, 1) && fh_box_holds(course->area, body_box(search));
}

static Hold begin(FhSearch *search, guint32 index, FhGrain grain, FhInput keys)
{
    const FhNode *node = node_at(search, index);
    memcpy(search->state, (const char *)node + offsetof(FhNode, state),
           search->course->moving_size);
    return (Hold){{index, 0, (guint8)keys}, grain, node->context, node->place,
                  {G_MININT32, 0},          FALSE};
}

static gboolean locks_have_changed(const FhSearch *search, const Hold *hold)
{
    FhStateSpan locks = search->course->layout.locks;
    const char *before = (const char *)&node_at(search, hold->arrival.node)->state;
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

/* Holds the keys until the state leaves its bucket. */
static void try_keys(FhSearch *search, guint32 index, FhGrain grain, FhInput keys)
{
    const FhCourse *course = search->course;
    Hold hold = begin(search, index, grain, keys);
    const FhBody *body = &search->state->body;
    guint64 bucket = fh_bucket_of_body(search->buckets, grain, body);
    guint64 timing = keys ? 0 : fh_bucket_of_timing(search->buckets, grain, search->state);
    gboolean leaping = is_fresh(node_at(search, index));
    int idle = 0;

    for (int tick = 0; tick < LONGEST_HOLD; tick++) {
        FhBody before = *body;
        FhEvents events;
        if (!advance(search, &hold, &events))
            return;
        /* A press that found nothing to jump off would only wait in the buffer. */
        if (body->jump_buffer)
            return;
        leaping = (leaping && !fh_course_supports(course, body)) ||
                  begins_leap(search, grain, &before, events);

        guint64 now = fh_bucket_of_body(search->buckets, grain, body);
        idle = is_idle(&before, body) ? idle + 1 : 0;
        hold.stalled = has_stalled(body, idle);
        if (locks_have_changed(search, &hold)) {
            guint64 old = hold.context.progress;
            hold.context = fh_buckets_context(search->buckets, search->state);
            fh_prospects_note_plates(search->prospects, old, search->state);
            fh_prospects_note_plates(search->prospects, hold.context.progress, search->state);
        } else if (now == bucket) {
            if (!hold.stalled)
                continue;
            /* Waiting is worth it only with no keys held, and for something near that moves. */
            if (!timing || (!course->clocked->len && idle > LONGEST_WAIT_FOR_WALKER))
                break;
            if (fh_bucket_of_timing(search->buckets, grain, search->state) == timing)
                continue;
        }
        offer(search, &hold);
        bucket = now;
        /* Braking, too, is followed to its end. */
        gboolean brakes = !keys && grain != FH_GRAIN_COARSE && fh_course_supports(course, body) &&
                          (body->vx || body->vy);
        if ((!leaping && !brakes) ||
            (grain != FH_GRAIN_COARSE && grain != FH_GRAIN_WIDE &&
             !fh_prospects_in_range(search->prospects, hold.context.progress, search->state)))
            return;
    }
    offer(search, &hold);
}

/* Two platforms with nearly equal periods drift too slowly for one bucket to lead to the next. So
 * once from each place, the body waits through all that they can do together. */
static void linger(FhSearch *search, guint32 index)
{
    Hold hold = begin(search, index, FH_GRAIN_MEDIUM, 0);
    const FhBody *body = &search->state->body;
    guint32 period = fh_buckets_joint_period(search->buckets, body);
    if (!period || !fh_course_supports(search->course, body) || body->vx || body->vy ||
        !fh_table_add(search->kept, fh_mix(G_MAXUINT64, hold.place)))
        return;
    FhEvents events;
    for (guint32 tick = 1; tick <= period && advance(search, &hold, &events); tick++) {
        if (tick % TICKS_BETWEEN_LOOKS == 0)
            offer(search, &hold);
    }
}

/* Takes up a node at a finer grain, unless another has its bucket or it leads to nothing new. */
static gboolean claim(FhSearch *search, guint32 index, FhGrain grain)
{
    Hold hold = begin(search, index, grain, 0);
    if (!is_worth_keeping(search, &hold, grain))
        return FALSE;
    if (grain == FH_GRAIN_COARSE)
        return TRUE;
    guint32 *slot = fh_table_slot(search->kept, bucket_of(search, &hold, grain));
    if (*slot == FH_NONE)
        *slot = index;
    return *slot == index;
}

static void expand(FhSearch *search, guint32 index, int stage)
{
    const FhCourse *course = search->course;
    FhGrain grain = (FhGrain)MAX(stage - STAGE_RESPAWN, 0);
    const FhNode *node = node_at(search, index);
    const FhBody *body = &node->state.body;
    if (stage == STAGE_RESPAWN && node->stage == STAGE_RESPAWN) {
        Hold hold = begin(search, index, grain, 0);
        hold.place = FH_NONE;
        offer(search, &hold);
    }
    if (stage == STAGE_RESPAWN || node->stage == STAGE_RESPAWN ||
        fh_place_at(search->places, node->place)->fate == FH_FATE_TRAPPED)
        return;
    if (stage < STAGE_STEER ? !fh_course_supports(course, body) && !is_fresh(node)
                            : !claim(search, index, grain))
        return;

    if (grain == FH_GRAIN_MEDIUM)
        linger(search, index);

    FhMove moves[FH_MOST_MOVES];
    guint count = fh_moves_list(course, body, moves);
    static const FhMoveKind kinds[] = {FH_MOVE_WALK, FH_MOVE_LEAP, FH_MOVE_OTHER};
    for (guint i = 0; i < count; i++) {
        if (stage > STAGE_STEER || moves[i].kind == kinds[stage] ||
            (stage == STAGE_WALK && !fh_course_supports(course, body)))
            try_keys(search, index, grain, moves[i].keys);
    }
}

static gboolean is_skipped(const FhSearch *search, int stage)
{
    return (stage == STAGE_RESPAWN + FH_GRAIN_WIDE && !fh_buckets_need_wide(search->buckets)) ||
           (stage == STAGE_RESPAWN + FH_GRAIN_TAKE_OFFS && !search->course->platformer);
}

gboolean fh_search_run(FhSearch *search, FhGrain finest, guint64 pause_at)
{
    const FhPlace *start = fh_place_at(search->places, node_at(search, 0)->place);
    for (int stage = 0; stage <= STAGE_RESPAWN + (int)finest;) {
        if (!search->witness && start->fate == FH_FATE_FREE)
            return TRUE;
        if (search->next[stage] == search->nodes.count || is_skipped(search, stage)) {
            stage++;
            continue;
        }
        if (fh_course_spend(search->course, 1) || search->course->steps >= pause_at)
            return FALSE;
        guint32 index = search->next[stage]++;
        if (node_at(search, index)->stage <= stage) {
            expand(search, index, stage);
            stage = 0;
        }
    }
    return !search->course->spent;
}

FhSearch *fh_search_new(FhGround ground, const FhState *start, const FhWitness *witness)
{
    FhCourse *course = ground.course;
    FhSearch *search = g_new(FhSearch, 1);
    *search = (FhSearch){
        .course = course,
        .buckets = ground.buckets,
        .places = ground.places,
        .prospects = fh_prospects_new(course, !witness),
        .witness = witness,
        .nodes = fh_pool_new(offsetof(FhNode, state) + course->moving_size, &course->bytes),
        .kept = fh_table_new(&course->bytes),
        .visited_cells = fh_table_new(&course->bytes),
        .state = g_malloc0(course->state_size),
        .spare = g_malloc(course->state_size),
        .record = g_malloc0(course->layout.record.size + 1),
    };
    memcpy(search->state, start, course->moving_size);
    Hold hold = {.arrival = {.node = FH_NONE},
                 .context = fh_buckets_context(search->buckets, search->state),
                 .place = FH_NONE};
    offer(search, &hold);
    return search;
}

void fh_search_free(FhSearch *search)
{
    fh_prospects_free(search->prospects);
    fh_pool_clear(&search->nodes);
    fh_table_free(search->kept);
    fh_table_free(search->visited_cells);
    g_free(search->state);
    g_free(search->spare);
    g_free(search->record);
    g_free(search);
}

FhProspects *fh_search_prospects(FhSearch *search)
{
    return search->prospects;
}

guint32 fh_search_node_count(const FhSearch *search)
{
    return search->nodes.count;
}

const FhNode *fh_search_node(const FhSearch *search, guint32 index)
{
    return node_at(search, index);
}
