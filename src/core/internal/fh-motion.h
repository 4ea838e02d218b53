/* Moves an actor in the state. On its way, the body touches all that it passes, in order. */
#pragma once

#include "fh-actor.h"

typedef enum {
    FH_GAIT_STRAIGHT,
    FH_GAIT_AIR,    /* goes up a slope that it meets */
    FH_GAIT_GROUND, /* follows slopes down as well */
    FH_GAIT_PUSHED, /* also stops as soon as it has nothing under it */
} FhGait;

/* Each returns the distance moved, which falls short if the body dies or exits. */

/* Through space that a sweep has found to be free. A spring ends a fall early. */
int32_t fh_motion_slide(FhActor *actor, FhDirection direction, int32_t distance);

/* As far as it can, up to `distance`. Only a level move can have a gait other than straight. */
int32_t fh_motion_go(FhActor *actor, FhDirection direction, int32_t distance, FhGait gait);

/* For a body that was stopped `distance` short: pushes the block that stopped it, and follows. */
int32_t fh_motion_push(FhActor *actor, FhDirection direction, int32_t distance, FhGait gait);

/* For an actor that rests by one corner on a slope of more than 45 degrees: -1 or 1, the way that
 * it slides off. Otherwise 0. */
int32_t fh_motion_steep_side(FhActor *actor);
