/* The cheapest way to give each block a target of its own, by the Hungarian method. Its cost is a
 * lower bound on the pushes to come, and no way at all proves a deadlock. */
#pragma once

#include "fh-board.h"

typedef struct FhMatching FhMatching;

enum {
    FH_NO_MATCHING = -1
};

/* The targets are the goals or, with `to_start`, the squares on which the blocks begin. */
FhMatching *fh_matching_new(const FhBoard *board, gboolean to_start);
void fh_matching_free(FhMatching *matching);

/* These return the cost, or FH_NO_MATCHING. The second is for the blocks of the last call of the
 * first with one of them moved, and is much quicker. */
int fh_matching_solve(FhMatching *matching, const FhSquare *blocks);
int fh_matching_with_move(FhMatching *matching, int block, FhSquare square);
