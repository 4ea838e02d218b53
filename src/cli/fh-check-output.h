/* Prints what the check of one map found. */
#pragma once

#include "fh-findings.h"

typedef struct {
    const char *path;
    const FhReport *report;
    const GArray *findings;
    double seconds;
    gboolean timed_out;
} FhChecked;

void fh_checked_print(const FhChecked *checked);

/* One object on one line. */
void fh_checked_print_json(const FhChecked *checked);
