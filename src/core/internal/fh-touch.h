/* What happens when the body touches something that does not stop it. */
#pragma once

#include "fh-scene.h"

/* Whether an entity in `area` would have an effect now. */
bool fh_touch_entity_waits_in(const FhScene *scene, FhBox area);

/* False if passing anywhere through `area`, whose cells have been scanned, would change nothing. */
static inline bool fh_touch_is_possible(const FhScene *scene, FhBox area)
{
    if (scene->seen & (FH_ROLE_BIT(FH_ROLE_HAZARD) | FH_ROLE_BIT(FH_ROLE_EXIT)))
        return true;
    return (scene->index->has_dangers || !fh_tree_is_empty(scene->index, FH_TREE_TRIGGERS)) &&
           fh_touch_entity_waits_in(scene, area);
}

/* Applies hazards, exits, checkpoints, pickups, keys and springs where the body is now. */
void fh_touch(FhScene *scene);

/* Marks a pickup or key as collected, and opens a key's lock. */
void fh_touch_collect(FhScene *scene, int32_t entity);
bool fh_touch_was_collected(const FhScene *scene, int32_t entity);

/* The first entity of a class that is set off by touch and that meets `box`, or FH_NO_ENTITY. */
int32_t fh_touch_find(const FhScene *scene, FhClass kind, FhBox box);

/* Makes the smallest chamber around the body's centre the current one. True if that is a change. */
bool fh_chamber_update(FhScene *scene);
