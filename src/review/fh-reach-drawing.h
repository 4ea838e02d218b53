/* Draws a check's answer over its map. The user space of `cr` is the map's pixels, and `unit` is
 * how many of them one pixel of the picture is. Each kind of mark has its own shape, so that none
 * depends on its colour. */
#pragma once

#include "fh-findings.h"

#include <cairo.h>

/* Tints where the body can get to, and dots the cells from which a block can reach no goal. */
void fh_draw_reach(cairo_t *cr, const FhMap *map, const FhReport *report);

void fh_draw_finding(cairo_t *cr, const FhMap *map, const FhFinding *finding, double unit);

/* The map pixels that hold a finding and the body's nearest approach to it. */
FhBounds fh_finding_bounds(const FhMap *map, const FhFinding *finding);
