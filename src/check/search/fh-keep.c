/* Decides which of the states that a hold passes through become nodes. */
#include "fh-search-parts.h"

#include <stdlib.h>
#include <string.h>

static guint32 add_node(FhSearch *search, FhHold *hold, int stage)
{
    guint32 index = search->nodes.count;
    FhSearchNode *node = fh_pool_add(&search->nodes);
    *node = (FhSearchNode){hold->arrival, hold->context, hold->place, (guint8)stage, {{0}}};
    memcpy((char *)node + offsetof(FhSearchNode, state), search->state,
           search->course->moving_size);
    hold->arrival = (FhArrival){index, 0, hold->arrival.keys};

    FhPlace *place = fh_place_at(search->places, hold->place);
    if (search->witness && stage != FH_STAGE_RESPAWN &&
        (fh_course_supports(search->course, &node->state.body) || hold->sprung) &&
        (place->node == FH_NONE ||
         abs(node->state.body.vx) < abs(fh_search_node_at(search, place->node)->state.body.vx)))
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
    guint64 key = fh_cell_key(0, cell.x, cell.y);
    return fh_table_get(search->visited_cells, key) == FH_NONE ? key : 0;
}

static guint64 bucket_of(FhSearch *search, const FhHold *hold, FhGrain grain)
{
    guint64 body = grain == hold->grain
                       ? hold->bucket
                       : fh_bucket_of_body(search->buckets, grain, &search->state->body);
    guint64 company = fh_bucket_of_company(search->buckets, grain, search->state);
    /* The back of a niche is safer to wait in than its mouth. */
    if (company && hold->stalled && search->course->has_timing && !search->course->platformer)
        company++;
    if (grain == FH_GRAIN_COARSE)
        company += new_respawn(search);
    /* Jumping over a checkpoint, and dying with a key, may be the only way back. */
    if (grain == FH_GRAIN_WIDE && search->witness)
        company = fh_mix(company, (guint32)fh_current_checkpoint(
                                      search->course->world, search->course->rules, search->state));
    guint64 context = grain == FH_GRAIN_WIDE ? hold->context.arrangement : hold->context.progress;
    return fh_key_near(fh_mix(body + company, context), body);
}

/* Of two bodies at full speed in one pixel, the one that is further into it gets further. */
static gboolean outdoes(const FhSearch *search, FhGrain grain, const FhBody *kept)
{
    const FhBody *body = &search->state->body;
    /* Less than this is no lead: a 128th of a pixel before a jump, and a 16th in flight. */
    int shift = (body->flags & FH_BODY_GROUNDED) || body->coyote ? 9 : 12;
    /* A body on a ladder, or just off one, has no room to get faster. */
    gboolean is_at_top_speed = abs(body->vx) == search->course->rules->run_speed ||
                               (body->vx && (body->coyote || (body->flags & FH_BODY_CLIMBING)));
    return (grain == FH_GRAIN_TAKE_OFFS || grain == FH_GRAIN_FINEST) && is_at_top_speed &&
           body->vx == kept->vx && body->x == kept->x &&
           body->sub_x >> shift > kept->sub_x >> shift;
}

static gboolean is_worth_keeping(FhSearch *search, const FhHold *hold, FhGrain grain)
{
    const FhBody *body = &search->state->body;
    if (grain == FH_GRAIN_TAKE_OFFS && !fh_course_supports(search->course, body) && !body->coyote)
        return FALSE;
    if (grain == FH_GRAIN_COARSE && (fh_buckets_are_by_block(search->buckets, search->state) ||
                                     fh_prospects_may_lie_below(search->prospects, body)))
        return TRUE;
    return grain == FH_GRAIN_WIDE ||
           fh_prospects_in_range(search->prospects, hold->context.progress, search->state, grain);
}

static void note_place(FhSearch *search, FhHold *hold)
{
    guint64 key = fh_mix(fh_bucket_of_place(search->buckets, &search->state->body),
                         hold->context.arrangement);
    guint32 place = fh_places_visit(search->places, key, fh_search_body(search));
    if (hold->place != FH_NONE)
        fh_places_link(search->places, hold->place, place);
    hold->place = place;
    hold->pioneers |=
        hold->sprung && search->witness && fh_place_at(search->places, place)->node == FH_NONE;
}

void fh_keep_offer(FhSearch *search, FhHold *hold)
{
    const FhCourse *course = search->course;
    const FhBody *body = &search->state->body;
    if (course->of_class[FH_CLASS_BLOCK]->len)
        hold->context = fh_buckets_context(search->buckets, search->state);
    if (fh_course_supports(course, body) || hold->sprung || hold->place == FH_NONE)
        note_place(search, hold);
    if ((body->flags & FH_BODY_GROUNDED) &&
        (course->has_timing || course->of_class[FH_CLASS_PLATFORM]->len))
        fh_prospects_note_entities(search->prospects, hold->context.progress, search->state);

    guint32 *slot = fh_table_slot(search->kept, bucket_of(search, hold, FH_GRAIN_COARSE));
    if (*slot == FH_NONE || hold->pioneers) {
        hold->pioneers = FALSE;
        *slot = add_node(search, hold, FH_STAGE_WALK);
        FhVec cell = fh_course_cell(course, body->x, body->y);
        if (course->of_class[FH_CLASS_CHECKPOINT]->len)
            fh_table_add(search->visited_cells, fh_cell_key(0, cell.x, cell.y));
        return;
    }
    if (hold->grain == FH_GRAIN_COARSE)
        return;
    guint64 bucket = bucket_of(search, hold, hold->grain);
    guint32 kept = fh_table_get(search->kept, bucket);
    if ((kept == FH_NONE ||
         outdoes(search, hold->grain, &fh_search_node_at(search, kept)->state.body)) &&
        is_worth_keeping(search, hold, hold->grain))
        *fh_table_slot(search->kept, bucket) =
            add_node(search, hold, FH_STAGE_RESPAWN + (int)hold->grain);
}

void fh_keep_respawn(FhSearch *search, FhHold *hold)
{
    hold->bucket = fh_bucket_of_body(search->buckets, hold->grain, &search->state->body);
    hold->context = fh_buckets_context(search->buckets, search->state);
    if (fh_table_add(search->kept, ~bucket_of(search, hold, FH_GRAIN_COARSE)))
        add_node(search, hold, FH_STAGE_RESPAWN);
}

gboolean fh_keep_claim(FhSearch *search, guint32 index, FhGrain grain)
{
    FhHold hold = fh_hold_begin(search, index, grain, 0);
    if (!is_worth_keeping(search, &hold, grain))
        return FALSE;
    if (grain == FH_GRAIN_COARSE)
        return TRUE;
    hold.bucket = fh_bucket_of_body(search->buckets, grain, &search->state->body);
    guint32 *slot = fh_table_slot(search->kept, bucket_of(search, &hold, grain));
    if (*slot == FH_NONE)
        *slot = index;
    return *slot == index;
}
