/* Measures how exactly each jump of a route must be timed. */
#pragma once

#include "fh-course.h"
#include "fh-route.h"

/* Appends an FhJump for each. A jump works on another tick if the body, on the route's keys or by
 * steering for it, still gets alive to where the route lands. */
void fh_slack_measure(const FhCourse *course, const GByteArray *inputs, GArray *jumps);
