#include "fh-moves.h"
#include "fh-search-parts.h"

#include <string.h>

enum {
    STEERING_BATCH = 1024 /* nodes */
};

static void expand(FhSearch *search, guint32 index, int stage)
{
    const FhCourse *course = search->course;
    FhGrain grain = (FhGrain)MAX(stage - FH_STAGE_RESPAWN, 0);
    const FhSearchNode *node = fh_search_node_at(search, index);
    const FhBody *body = &node->state.body;
    if (stage == FH_STAGE_RESPAWN && node->stage == FH_STAGE_RESPAWN) {
        FhHold hold = fh_hold_begin(search, index, grain, 0);
        hold.place = FH_NONE;
        fh_hold_offer(search, &hold);
    }
    if (stage == FH_STAGE_RESPAWN || node->stage == FH_STAGE_RESPAWN ||
        fh_place_at(search->places, node->place)->fate == FH_FATE_TRAPPED)
        return;
    if (stage < FH_STAGE_STEER ? !fh_course_supports(course, body) && !fh_search_node_is_fresh(node)
                               : !fh_keep_claim(search, index, grain))
        return;

    if (grain == FH_GRAIN_MEDIUM)
        fh_hold_still(search, index);

    FhMove moves[FH_MOST_MOVES];
    guint count = fh_moves_list(course, body, moves);
    static const FhMoveKind kinds[] = {FH_MOVE_WALK, FH_MOVE_LEAP, FH_MOVE_OTHER};
    for (guint i = 0; i < count; i++) {
        if (stage > FH_STAGE_STEER || moves[i].kind == kinds[stage] ||
            (stage == FH_STAGE_WALK && !fh_course_supports(course, body)))
            fh_hold_keys(search, index, grain, moves[i].keys);
    }
}

static gboolean is_skipped(const FhSearch *search, int stage)
{
    return (stage == FH_STAGE_RESPAWN + FH_GRAIN_WIDE && !fh_buckets_need_wide(search->buckets)) ||
           (stage == FH_STAGE_RESPAWN + FH_GRAIN_TAKE_OFFS && !search->course->platformer);
}

/* Steering takes the newest batch first. Walking and leaping have most likely got stuck there, so
 * the first route is found before the side ways of all the level have been tried. */
static void next_steering_batch(FhSearch *search)
{
    GArray *unsteered = search->unsteered;
    FhNodeRange added = {search->next[FH_STAGE_STEER], search->nodes.count};
    search->next[FH_STAGE_STEER] = added.end;
    if (added.first < added.end)
        g_array_append_val(unsteered, added);
    if (!unsteered->len)
        return;
    FhNodeRange *newest = &g_array_index(unsteered, FhNodeRange, unsteered->len - 1);
    search->steering.end = newest->end;
    newest->end -= MIN(newest->end - newest->first, STEERING_BATCH);
    search->steering.first = newest->end;
    if (newest->first == newest->end)
        g_array_set_size(unsteered, unsteered->len - 1);
}

/* The count that names the stage's next node; NULL if it has none. */
static guint32 *next_node(FhSearch *search, int stage)
{
    if (stage != FH_STAGE_STEER)
        return search->next[stage] < search->nodes.count && !is_skipped(search, stage)
                   ? &search->next[stage]
                   : NULL;
    if (search->steering.first == search->steering.end)
        next_steering_batch(search);
    return search->steering.first < search->steering.end ? &search->steering.first : NULL;
}

gboolean fh_search_run(FhSearch *search, FhGrain finest, guint64 pause_at)
{
    const FhPlace *start = fh_place_at(search->places, fh_search_node_at(search, 0)->place);
    for (int stage = 0; stage <= FH_STAGE_RESPAWN + (int)finest;) {
        if (!search->witness && start->fate == FH_FATE_FREE)
            return TRUE;
        guint32 *next = next_node(search, stage);
        if (!next) {
            stage++;
            continue;
        }
        if (fh_course_spend(search->course, 1) || search->course->steps >= pause_at)
            return FALSE;
        guint32 index = (*next)++;
        if (fh_search_node_at(search, index)->stage <= stage) {
            expand(search, index, stage);
            stage = 0;
        }
    }
    return !search->course->spent;
}

void fh_search_run_exactly(FhSearch *search, guint64 until)
{
    guint32 *next = &search->next[FH_STAGE_RESPAWN + FH_GRAIN_FINEST], done = *next;
    *next = 0;
    fh_buckets_set_exact(search->buckets, TRUE);
    fh_search_run(search, FH_GRAIN_FINEST, until);
    fh_buckets_set_exact(search->buckets, FALSE);
    *next = MAX(*next, done);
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
        .nodes = fh_pool_new(offsetof(FhSearchNode, state) + course->moving_size, &course->bytes),
        .kept = fh_table_new(&course->bytes),
        .visited_cells = fh_table_new(&course->bytes),
        .unsteered = g_array_new(FALSE, FALSE, sizeof(FhNodeRange)),
        .state = g_malloc0(course->state_size),
        .spare = g_malloc(course->state_size),
        .record = g_malloc0(course->layout.record.size + 1),
    };
    memcpy(search->state, start, course->moving_size);
    FhHold hold = {.arrival = {.node = FH_NONE},
                   .context = fh_buckets_context(search->buckets, search->state),
                   .place = FH_NONE};
    fh_hold_offer(search, &hold);
    return search;
}

void fh_search_free(FhSearch *search)
{
    fh_prospects_free(search->prospects);
    fh_pool_clear(&search->nodes);
    fh_table_free(search->kept);
    fh_table_free(search->visited_cells);
    g_array_unref(search->unsteered);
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

const FhSearchNode *fh_search_node(const FhSearch *search, guint32 index)
{
    return fh_search_node_at(search, index);
}
