/* Doors, plates and goals: what follows from where things stand. */
#pragma once

#include "fh-scene.h"

/* A door is also open while anything is in it, so it never shuts on a body. */
bool fh_door_is_open(const FhScene *scene, int32_t door);

bool fh_plate_is_pressed(const FhScene *scene, int32_t plate);

/* Records in the state which locks have a pressed plate. */
void fh_plates_update(FhScene *scene);

bool fh_goal_is_filled(const FhScene *scene, int32_t goal);
bool fh_block_is_on_goal(const FhScene *scene, int32_t slot);

/* False in a world with no goals. */
bool fh_goals_are_filled(const FhScene *scene);
