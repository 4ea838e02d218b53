/* Checks a test's game, and holds each report to what all reports promise. */
#pragma once

#include "fh-check.h"
#include "levels.h"

/* Starts the game, checks it with no time limit, and replays the route to each reached target. */
FhReport *check_game(Game *game);

/* The first target of a class. */
const FhTarget *target_of(const FhReport *report, FhClass kind);

/* That of the first exit. */
FhTargetStatus exit_status(Game *game);
