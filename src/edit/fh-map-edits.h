/* Operations on the whole map. Each is one step, or part of the transaction that is open. */
#pragma once

#include "fh-history.h"

/* A finite map's file holds every cell, painted or not. */
enum {
    FH_MAX_FINITE_AREA = 1 << 28
};

/* The map becomes these cells of its present self, which may reach outside it: this resizes and
 * crops. Objects and images keep their places among the tiles. An infinite map only loses what
 * is outside. FALSE, and no change, for an empty size or one past the limit. */
gboolean fh_edit_resize_map(FhHistory *history, FhRect cells, gboolean remove_objects_outside);

/* The smallest rectangle around every layer's filled cells. */
FhRect fh_map_filled_bounds(const FhMap *map);

typedef struct {
    int x, y;    /* cells */
    FhRect area; /* what moves; empty for the whole map */
    gboolean wrap_x, wrap_y;
} FhShift;

/* Moves the contents of these layers, or for NULL of all. What leaves the area and does not wrap
 * is lost, but for objects; an infinite map has no edge to leave. */
void fh_edit_shift_map(FhHistory *history, const GPtrArray *layers, FhShift shift);

/* A map that becomes finite is sized to hold all its tiles. FALSE if they are too far apart. */
gboolean fh_edit_infinite(FhHistory *history, gboolean infinite);
