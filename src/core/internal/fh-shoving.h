/* Platforms go where the clock says, whatever is in the way. This makes the body and the movers
 * give way to them. */
#pragma once

#include "fh-scene.h"

/* One tick of the clock. */
typedef struct {
    FhScene *scene;
    uint64_t before; /* the scene has the clock as it is after the tick */
} FhTraffic;

/* Anything that follows the clock. */
typedef struct {
    int32_t entity;
    FhRole role;
    FhBox from, to;
} FhPlatform;

bool fh_traffic_next(const FhTraffic *traffic, FhTreeSearch *search, FhPlatform *platform);

typedef struct {
    FhDirection direction;
    int32_t platform; /* which causes it */
    bool carrying;    /* rather than pushing */
    bool crushes;     /* a body that cannot go the whole way dies */
} FhShove;

/* Moves the body or a mover, and returns how far. A push or a lift also moves what is in its way.
 */
int32_t fh_shove(FhScene *scene, int32_t who, FhShove how, int32_t distance);

/* Lets each platform but `except` push or kill one who was at `start` before the tick. */
void fh_traffic_collide(FhTraffic *traffic, int32_t who, FhBox start, int32_t except);

/* Kills a body that has ended up inside a platform. */
void fh_traffic_check_squeeze(FhTraffic *traffic, FhBox start);
