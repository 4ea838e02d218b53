/* What the three files of a search share: fh-search.c picks the next node, fh-hold.c plays keys
 * from it, and fh-keep.c says which of the states on the way become nodes. */
#pragma once

#include "fh-search.h"

/* Each stage goes through all the nodes. The first four are coarse, and their order keeps
 * routes plain and easy. Then there is a stage for each further grain. */
enum {
    FH_STAGE_WALK,
    FH_STAGE_LEAP,
    FH_STAGE_STEER, /* every other move, but only towards a prospect */
    FH_STAGE_RESPAWN,
    FH_STAGE_COUNT = FH_STAGE_RESPAWN + FH_GRAIN_COUNT,
};

typedef struct {
    guint32 first, end;
} FhNodeRange;

struct FhSearch {
    FhCourse *course;
    FhBuckets *buckets;
    FhPlaces *places;
    FhProspects *prospects;
    const FhWitness *witness;
    FhPool nodes;
    FhTable *kept; /* the node in each bucket */
    FhTable *visited_cells;
    guint32 next[FH_STAGE_COUNT];
    FhNodeRange steering; /* the batch that FH_STAGE_STEER is in */
    GArray *unsteered;    /* FhNodeRanges that it has passed over, the newest last */

    /* All branches share one record, so a pickup makes an event only once. It never holds keys. */
    FhState *state, *spare;
    guint8 *record;
};

/* One set of keys being held. The state that it has come to is the search's. */
typedef struct {
    FhArrival arrival;
    FhGrain grain;
    FhContext context;
    guint32 place;
    guint64 bucket; /* of the body, at the hold's grain */
    FhVec footing;  /* the cell last looked at */
    gboolean stalled;
    gboolean sprung;   /* on this tick. A body may bounce for ever, so a spring is a place too */
    gboolean pioneers; /* it is the first to get a footing here, so no bucket may turn it away */
} FhHold;

static inline FhSearchNode *fh_search_node_at(const FhSearch *search, guint32 index)
{
    return fh_pool_at(&search->nodes, index);
}

/* Whether the body is where a search starts, or comes back after dying. */
static inline gboolean fh_search_node_is_fresh(const FhSearchNode *node)
{
    return node->arrival.ticks == 0;
}

static inline FhBox fh_search_body(const FhSearch *search)
{
    return fh_course_body_at(search->course, search->state->body.x, search->state->body.y);
}

/* Makes the node's state the search's. */
FhHold fh_hold_begin(FhSearch *search, guint32 index, FhGrain grain, FhInput keys);

/* Holds the keys until the state leaves its bucket. */
void fh_hold_keys(FhSearch *search, guint32 index, FhGrain grain, FhInput keys);

/* Two platforms with nearly equal periods drift too slowly for one bucket to lead to the next. So
 * once from each place, the body waits through all that they can do together. */
void fh_hold_still(FhSearch *search, guint32 index);

/* Finds the hold's bucket, and calls fh_keep_offer(). */
void fh_hold_offer(FhSearch *search, FhHold *hold);

/* Keeps the state if it is new at the coarse grain, or at the hold's own. */
void fh_keep_offer(FhSearch *search, FhHold *hold);

/* Puts by the state after a death, until nothing else coarse is left. */
void fh_keep_respawn(FhSearch *search, FhHold *hold);

/* Takes up a node at a finer grain, unless another has its bucket or it leads to nothing new. */
gboolean fh_keep_claim(FhSearch *search, guint32 index, FhGrain grain);
