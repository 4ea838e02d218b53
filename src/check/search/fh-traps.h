/* Finds the places from which the body can neither finish nor die. */
#pragma once

#include "fh-report.h"
#include "fh-search.h"

typedef struct {
    FhBox box;
    guint32 node; /* the earliest in it of the first search */
} FhFoundTrap;

/* Each place of `first` that is not known to be free gets a search of its own, down to the finest
 * grain, before it is called a trap. Appends FhFoundTraps; FALSE if there may be more. */
gboolean fh_traps_find(FhGround ground, const FhSearch *first, const FhReport *targets,
                       GArray *traps);
