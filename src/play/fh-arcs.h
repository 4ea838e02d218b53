/* Jumps worked out by playing them: from a ledge of a level, and over test gaps and walls. */
#pragma once

#include "fh-inputs.h"
#include "fh-level.h"

typedef enum {
    FH_ARC_STANDING, /* from rest, with jump held */
    FH_ARC_RUNNING,  /* at full speed, with jump held */
    FH_ARC_SHORTEST, /* from rest, with jump tapped */
    FH_ARC_COUNT,
} FhArcKind;

typedef struct {
    GArray *places; /* FhVecs: the body's top left, from take-off to the end */
    /* FH_EVENT_LAND, _DIE (the last place is where), _EXIT, _SPRING; 0 if it never came down. */
    FhEvents ending;
    /* The keys that fly it, with any run-up. Its last place is that of their last tick. */
    FhInputs *inputs;
} FhArc;

/* Where the body stands if it is let down from near this pixel. FALSE if no ledge is near. */
gboolean fh_find_ledge(const FhLevel *level, FhVec pointer, FhVec *place);

/* The way in which the ledge ends sooner, or else to the right. */
FhDirection fh_ledge_direction(const FhLevel *level, FhVec place);

/* The running jump has only as much run-up as the ledge gives. */
FhArc *fh_arc_new(const FhLevel *level, FhVec place, FhDirection direction, FhArcKind kind);
void fh_arc_free(FhArc *arc);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhArc, fh_arc_free)

/* In whole tiles: the widest gap that one running jump clears, and the highest wall it gets onto.
 * Air jumps count; dashes and wall jumps do not. */
typedef struct {
    int gap, climb;
} FhAbility;

FhAbility fh_measure_ability(const FhSettings *settings, int cell_width, int cell_height);
