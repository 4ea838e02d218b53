/* Describes the body's sweeps for an overlay. Without a probe, these cost one test each. */
#pragma once

#include "fh-actor.h"

void fh_probe_record(const FhActor *actor, FhDirection direction, int32_t distance);
void fh_probe_record_contact(const FhActor *actor, FhDirection direction);

/* Call before the move. */
static inline void fh_probe_sweep(const FhActor *actor, FhDirection direction, int32_t distance)
{
    if (actor->scene->probe && distance > 0)
        fh_probe_record(actor, direction, distance);
}

/* Call after a move that was stopped. */
static inline void fh_probe_contact(const FhActor *actor, FhDirection direction)
{
    if (actor->scene->probe && !fh_scene_is_decided(actor->scene))
        fh_probe_record_contact(actor, direction);
}
