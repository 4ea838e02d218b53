/* The most that a body could do through empty air before it next stands. It never says less than
 * the core would give, so what is out of its range needs no closer look. Pixels and ticks. */
#pragma once

#include "fh-course.h"

typedef struct {
    double rise;  /* in all */
    double apex;  /* above the body; for one that is falling, where it seems to have fallen from */
    double ticks; /* spent in all but falling */
    double falls; /* how many times a fall can start afresh */
    double left, right; /* distance gained, or lost in turning */
    double run, gravity, terminal;
} FhFlight;

/* `spring` is the throw of one that it may be about to touch, or 0. */
FhFlight fh_flight_of(const FhCourse *course, const FhBody *body, int32_t spring);

/* At least as good as any body's. */
FhFlight fh_flight_best(const FhCourse *course);

/* How far it can go to one side before it is more than `drop` below where it is now. Negative if
 * it cannot get that high. */
double fh_flight_range(const FhFlight *flight, double drop, gboolean rightward);
