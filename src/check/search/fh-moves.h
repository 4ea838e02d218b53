/* The sets of keys that are worth trying from a state. */
#pragma once

#include "fh-course.h"

typedef enum {
    FH_MOVE_WALK, /* along the ground or a ladder */
    FH_MOVE_LEAP, /* a plain jump, drop or dash from there: at rest, or straight on at a run */
    FH_MOVE_OTHER,
} FhMoveKind;

typedef struct {
    FhInput keys;
    FhMoveKind kind;
} FhMove;

enum {
    FH_MOST_MOVES = 24,
};

/* Returns how many it wrote. */
guint fh_moves_list(const FhCourse *course, const FhBody *body, FhMove *moves);
