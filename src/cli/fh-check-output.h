/* Prints what the check of one map found. */
#pragma once

#include "fh-level.h"
#include "fh-report.h"

typedef struct {
    const char *path;
    const FhLevel *level;
    const FhReport *report;
    FhVerdict verdict; /* the report's, unless the map has plain mistakes */
    double seconds;
    gboolean timed_out;
} FhChecked;

void fh_checked_print(const FhChecked *checked);

/* One object on one line. */
void fh_checked_print_json(const FhChecked *checked);
