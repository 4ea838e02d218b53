/* A quick proof that targets on a grid are shut off, however the blocks are pushed. */
#pragma once

#include "fh-grid-search.h"

/* Marks as impossible the targets that walls, hazards, exits and doors keep the body from, when a
 * door opens for any plate of its lock, but only for a key that the body can get to. */
void fh_grid_rule_out(const FhGridJob *job);
