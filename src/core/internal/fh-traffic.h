/* What moves by itself off a grid, before the body's own turn. */
#pragma once

#include "fh-scene.h"

/* Advances the clock. Whatever follows it carries, pushes or kills what it meets. */
void fh_platforms_step(FhScene *scene);

/* Blocks fall, and walkers with no path patrol. */
void fh_patrols_step(FhScene *scene);
