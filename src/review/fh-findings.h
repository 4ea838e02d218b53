/* What a designer should know about a level, in words: the plain mistakes, and what a check found.
 * The editor's list and the CLI's report both show these. */
#pragma once

#include "fh-level.h"
#include "fh-report.h"

typedef enum {
    FH_FINDING_MISTAKE,
    FH_FINDING_UNREACHED,
    FH_FINDING_TRAP,
    /* These two do not count against the level. */
    FH_FINDING_UNDECIDED,
    FH_FINDING_TIGHT_JUMP,
} FhFindingKind;

/* Boxes are in the world's pixels, and have no width where there is none. */
typedef struct {
    FhFindingKind kind;
    char *text;    /* a translated sentence or two */
    int object_id; /* or 0 */
    FhBox box;
    FhBox nearest; /* the body, where it came nearest */
    FhLegId route; /* in the report: the way there, or FH_NO_LEG */
} FhFinding;

/* An array of FhFinding that owns their texts. */
GArray *fh_findings_new(void);

/* The mistakes that need no search: no spawn, a door without a key, a broken reference. */
GArray *fh_mistakes_list(const FhMap *map, const FhLevel *level);

/* Appends what the report of this level says. */
void fh_findings_add(GArray *findings, const FhLevel *level, const FhReport *report);

/* The pixels by which the body, at its nearest, missed the target. */
int fh_target_shortfall(const FhTarget *target);

/* How many count against the level. */
guint fh_findings_count(const GArray *findings);

/* The report's verdict, unless there are plain mistakes too. */
FhVerdict fh_findings_verdict(const GArray *findings, const FhReport *report);

/* "Can be finished", "No route found" and so on. */
const char *fh_finish_text(const FhReport *report);

/* A route as the text of an inputs file. */
char *fh_route_text(const FhRoutes *routes, FhLegId route);
