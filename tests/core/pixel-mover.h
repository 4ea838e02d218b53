/* A plain second implementation, which moves one pixel at a time and looks at one pixel at a time.
 * It shares no code with the core, and knows nothing of entities or of climbing ladders. */
#pragma once

#include "game.h"

bool pixel_box_has(const Game *game, FhBox box, FhRole role);

/* Pixels that the box can go before a solid cell. */
int32_t pixel_sweep(const Game *game, FhBox box, FhDirection direction, int32_t distance);

/* One tick of a platformer or a top-down game. After a death, the body is left where it died. */
FhEvents pixel_step(const Game *game, FhBody *body, FhInput input);
