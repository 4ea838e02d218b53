/* Solves block puzzles of walls, blocks and goals, by a search over pushes. */
#pragma once

#include "fh-budget.h"
#include "foothold-core.h"

enum {
    FH_PUZZLE_WALL = 1 << 0,
    FH_PUZZLE_NO_BODY = 1 << 1, /* blocks may enter, but the body must not: a hazard, say */
    FH_PUZZLE_GOAL = 1 << 2,
    FH_PUZZLE_BLOCK = 1 << 3,
};

/* The cells run row by row, and all beyond them is wall. It is solved when every goal holds a
 * block; there may be blocks to spare. */
typedef struct {
    int width, height;
    const guint8 *cells;
    int body; /* an index into `cells` */
} FhPuzzle;

typedef enum {
    FH_PUZZLE_SOLVED,
    FH_PUZZLE_IMPOSSIBLE, /* proved */
    FH_PUZZLE_UNDECIDED,  /* the budget is spent, or it has over 65,000 cells or 500 blocks */
} FhPuzzleOutcome;

/* When it is solved, appends the body's steps to `steps`, an FhDirection each. They are seldom
 * the fewest. */
FhPuzzleOutcome fh_puzzle_solve(const FhPuzzle *puzzle, const FhBudget *budget, GByteArray *steps);

/* The indices, as ints, of the cells inside the walls from which no block can reach a goal. */
GArray *fh_puzzle_dead_cells(const FhPuzzle *puzzle);
