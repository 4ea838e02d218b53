/* One search from one state. Every node is a real state, which real inputs lead to; buckets only
 * decide which to keep. It always works at the coarsest grain that has anything left to do, so a
 * jump that a fine grain finds is followed at once by a coarse flood of what lies beyond. */
#pragma once

#include "fh-buckets.h"
#include "fh-places.h"
#include "fh-prospects.h"

/* Keys held from a node's state. */
typedef struct {
    guint32 node; /* FH_NONE before the first */
    guint16 ticks;
    guint8 keys;
} FhArrival;

typedef struct {
    FhArrival arrival;
    FhContext context;
    guint32 place; /* the last where the body could stay */
    guint8 stage;  /* the first that takes it up */
    FhState state; /* the course's `moving_size` bytes */
} FhSearchNode;

/* What the searches of one check share. */
typedef struct {
    FhCourse *course;
    FhBuckets *buckets;
    FhPlaces *places;
} FhGround;

typedef struct FhSearch FhSearch;

/* The first search of a check tells these of all that the body does. */
typedef struct {
    /* After each tick in which the body changed its pixel. */
    void (*moved)(gpointer user, const FhBody *body, FhArrival arrival);
    /* After a tick in which it touched a target or solved the level. Pickups count only once. */
    void (*touched)(gpointer user, const FhState *state, const FhProbe *probe, FhArrival arrival);
    gpointer user;
} FhWitness;

/* With no witness it looks for any way to finish or die, and ends when `start` has one. */
FhSearch *fh_search_new(FhGround ground, const FhState *start, const FhWitness *witness);
void fh_search_free(FhSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhSearch, fh_search_free)

FhProspects *fh_search_prospects(FhSearch *search);

/* Returns TRUE when nothing is left to do at `finest` or any grain before it. Otherwise it stops
 * when the budget is spent, or when the course's steps reach `pause_at`. */
gboolean fh_search_run(FhSearch *search, FhGrain finest, guint64 pause_at);

guint32 fh_search_node_count(const FhSearch *search);
const FhSearchNode *fh_search_node(const FhSearch *search, guint32 index);

/* For a search that has run to its end: goes through the finest grain again with exact flights,
 * until the course has had this many steps. Run it again afterwards, for what that has found. */
void fh_search_run_exactly(FhSearch *search, guint64 until);
