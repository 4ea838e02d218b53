/* Pushes that need not be tried. These hold only where every block must end on a goal. */
#pragma once

#include "fh-board.h"

typedef struct {
    const FhBoard *board;
    guint8 *barred; /* the search's: the position in question */
    guint16 *to_goal;
    FhArea corral, seen;
} FhDeadlocks;

void fh_deadlocks_init(FhDeadlocks *deadlocks, const FhBoard *board, guint8 *barred);
void fh_deadlocks_clear(FhDeadlocks *deadlocks);

/* TRUE if the block on this square can never move again, and it or one that holds it there is not
 * on a goal. */
gboolean fh_deadlocks_frozen(FhDeadlocks *deadlocks, FhSquare block);

/* A corral is floor that blocks fence off from the body. If it must be opened, and each push that
 * could open it goes inward and can be made now, then one of them may as well come first. Returns
 * the squares of such a corral with its fence, or NULL. */
const FhArea *fh_deadlocks_corral(FhDeadlocks *deadlocks, const FhArea *reach);
