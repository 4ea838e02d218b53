/* Puts things down, and gets them out of solids. */
#pragma once

#include "fh-actor.h"

/* Moves an actor that does not fit to the nearest place where it does. False if none is near. */
bool fh_eject(FhActor *actor);

/* Puts the body at rest at (x, y), or as near as it fits. */
void fh_placing_put_body(FhScene *scene, int32_t x, int32_t y);

/* Where the body returns after dying. */
FhVec fh_placing_respawn(const FhScene *scene);

/* Writes a state in which every entity is at its start. The body is nowhere yet. */
void fh_placing_reset(FhScene *scene);

/* Moves the movers out of solids and of each other. The body must be nowhere. */
void fh_placing_settle_movers(FhScene *scene);
