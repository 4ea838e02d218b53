/* Says which states count as the same, at each grain of the search. */
#pragma once

#include "fh-course.h"

/* In the order that they are tried. */
typedef enum {
    FH_GRAIN_COARSE,    /* about a tile */
    FH_GRAIN_MEDIUM,    /* a quarter of that */
    FH_GRAIN_TAKE_OFFS, /* every pixel of the ground, with whole leaps from each */
    FH_GRAIN_FINE,      /* an eighth */
    FH_GRAIN_FINEST,    /* a sixteenth, and every pixel of the ground */
    FH_GRAIN_WIDE,      /* coarse, but far blocks, each key and the checkpoint count too */
    FH_GRAIN_COUNT,
} FhGrain;

enum {
    FH_FINEST_AIR_SPEEDS = 4, /* classes of sideways speed between rest and running */
};

/* What the body has changed in the world. */
typedef struct {
    guint64 progress;    /* the keys held, plates pressed and goals filled */
    guint64 arrangement; /* exactly which, and where every block is */
} FhContext;

typedef struct FhBuckets FhBuckets;

FhBuckets *fh_buckets_new(FhCourse *course);
void fh_buckets_free(FhBuckets *buckets);

/* Whether the wide grain tells apart any states that the coarse one does not. */
gboolean fh_buckets_need_wide(const FhBuckets *buckets);

FhContext fh_buckets_context(const FhBuckets *buckets, const FhState *state);

/* The body's part of a bucket. It is cheap enough for every tick. */
guint64 fh_bucket_of_body(FhBuckets *buckets, FhGrain grain, const FhBody *body);

/* The part of the platforms and walkers that are near; 0 when there are none. */
guint64 fh_bucket_of_timing(FhBuckets *buckets, FhGrain grain, const FhState *state);

/* The ticks after which the two nearest on the clock repeat together, up to 65,535; 0 unless two
 * are near. */
guint32 fh_buckets_joint_period(FhBuckets *buckets, const FhBody *body);

/* The timing with the blocks that are near. */
guint64 fh_bucket_of_company(FhBuckets *buckets, FhGrain grain, const FhState *state);

/* Whether a block is near enough to count. */
gboolean fh_buckets_are_by_block(const FhBuckets *buckets, const FhState *state);

/* Where a supported body is, whatever its speed and the time. */
guint64 fh_bucket_of_place(const FhBuckets *buckets, const FhBody *body);

/* Whether a press of jump would do anything, going by the body alone. */
static inline gboolean fh_body_has_jump(const FhRules *rules, const FhBody *body)
{
    return (body->flags & (FH_BODY_GROUNDED | FH_BODY_CLIMBING)) || body->coyote ||
           body->air_jumps < rules->air_jumps;
}

/* While this is set, the finest grain tells flights apart by their exact speed of fall, and by
 * sixteenths of a pixel. */
void fh_buckets_set_exact(FhBuckets *buckets, gboolean exact);
