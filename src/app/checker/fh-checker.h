/* Checks one tab's level on another thread, and starts again after each edit that matters.
 * It adds the actions "show-check", which turns it on and off, and "watch-route".
 *
 * Signals:
 *   "changed"  it has begun or ended, or has a new answer
 */
#pragma once

#include "fh-editor.h"
#include "fh-findings.h"

#define FH_TYPE_CHECKER (fh_checker_get_type())
G_DECLARE_FINAL_TYPE(FhChecker, fh_checker, FH, CHECKER, GObject)

FhChecker *fh_checker_new(FhEditor *editor);

typedef struct {
    gboolean checking;
    gboolean outdated; /* what follows is from before the last edit */
    FhReport *report;  /* NULL before the first, and if the level cannot be played */
    GArray *findings;  /* FhFinding */
} FhAnswer;

/* Valid until "changed". */
const FhAnswer *fh_checker_answer(FhChecker *checker);

/* Plays one of the report's routes in the preview. */
void fh_checker_watch(FhChecker *checker, FhLegId route);
