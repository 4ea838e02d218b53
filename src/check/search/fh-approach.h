/* The ways to one spot round the walls, hazards and shut doors near it, for a flying body. */
#pragma once

#include "fh-course.h"

typedef struct FhApproach FhApproach;

/* `spot` and `window` are places of the body's top left. The doors are as in `state`. */
FhApproach *fh_approach_new(FhCourse *course, const FhState *state, FhBox spot, FhBox window);
void fh_approach_free(FhApproach *approach);

FhBox fh_approach_window(const FhApproach *approach);

/* From a body in the window: the least that it must travel (in a platformer, only sideways), and
 * the least that it must rise in all, which may be a square too much for each separate rise.
 * FALSE if there is no way within the window. */
gboolean fh_approach_from(const FhApproach *approach, const FhBody *body, int32_t *travel,
                          int32_t *rise);
