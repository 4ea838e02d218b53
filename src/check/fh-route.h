/* Routes: the keys to hold from the start of a level. Those of one report share their beginnings,
 * so they are kept as a tree of legs, and a route is named by its last leg. */
#pragma once

#include "foothold-core.h"

#include <glib.h>

typedef gint32 FhLegId;
enum {
    FH_NO_LEG = -1, /* the route of no ticks */
};

typedef struct {
    FhLegId before; /* always an earlier leg, or FH_NO_LEG */
    guint32 ticks;
    guint32 total; /* ticks from the start to this leg's end */
    FhInput keys;
} FhLeg;

typedef GArray FhRoutes; /* of FhLeg */

FhRoutes *fh_routes_new(void);

/* These lengthen the route that ends with `before`, and return the new route. */
FhLegId fh_routes_add(FhRoutes *routes, FhLegId before, FhInput keys, guint32 ticks);
FhLegId fh_routes_add_inputs(FhRoutes *routes, FhLegId before, const GByteArray *inputs);

guint32 fh_route_ticks(const FhRoutes *routes, FhLegId route);

/* A route as one FhInput for each tick. */
GByteArray *fh_route_inputs(const FhRoutes *routes, FhLegId route);

/* Plays `inputs` from the start, and returns the last state, for g_free(). `events` is NULL, or
 * gets all that happened. */
FhState *fh_route_replay(const FhWorld *world, const FhRules *rules, const GByteArray *inputs,
                         FhEvents *events);

enum {
    FH_JUMP_AMPLE_SLACK = 12, /* slack is not measured past this */
    FH_JUMP_TIGHT_SLACK = 2,  /* a jump with no more than this is worth a mention */
};

typedef struct {
    guint32 tick; /* of the route, from 1 */
    FhBox from;   /* the body as it takes off */
    /* On how many other ticks, sooner or later, the jump also works: 0 is frame-perfect. */
    guint32 slack;
} FhJump;
