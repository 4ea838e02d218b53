/* The sets of keys that are worth trying from a state. */
#pragma once

#include "fh-course.h"

enum {
    FH_MOST_MOVES = 20,
};

/* Those that press neither jump nor dash anew. Each returns how many it wrote. */
guint fh_moves_plain(const FhCourse *course, const FhBody *body, FhInput *moves);

/* Those that do. */
guint fh_moves_pressing(const FhCourse *course, const FhBody *body, FhInput *moves);
