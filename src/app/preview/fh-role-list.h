/* The tuning panel's list of what collides and why, with a button for each other role. */
#pragma once

#include "fh-player.h"

/* Replaces the children of `box`. They are valid only until the map's layers, objects or tilesets
 * next change, and borrow the player. */
void fh_role_list_fill(GtkBox *box, FhPlayer *player);

/* Which object is the spawn, and why. */
char *fh_describe_spawn(FhPlayer *player);
