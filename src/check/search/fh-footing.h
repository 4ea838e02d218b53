/* Finds where in a cell the body could stand, climb, kick off a wall or, seen from above, just be.
 * Boxes here are of places of the body's top left, and have no width when there are none. */
#pragma once

#include "fh-course.h"

FhBox fh_footing_in(FhCourse *course, FhVec cell);

/* Where in a cell it would die of a hazard or a fall, or at least come close. */
FhBox fh_danger_in(const FhCourse *course, FhVec cell);

/* Such footing, with the ground that leads on to it in the cells to either side. */
FhBox fh_footing_widened(FhCourse *course, FhBox footing);
