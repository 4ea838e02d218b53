/* Where the body has been: for each cell, the furthest that it went each way. */
#pragma once

#include "fh-search.h"

typedef struct FhCoverage FhCoverage;

FhCoverage *fh_coverage_new(FhCourse *course);
void fh_coverage_free(FhCoverage *coverage);

void fh_coverage_note(FhCoverage *coverage, const FhBody *body, FhArrival arrival);

/* Appends the cells that the body has overlapped, as an FhBox for each run in a row. */
void fh_coverage_list(const FhCoverage *coverage, GArray *boxes);

/* The body at its nearest to `box`. Something must have been noted. */
FhBox fh_coverage_nearest(FhCoverage *coverage, FhBox box, FhArrival *arrival);
