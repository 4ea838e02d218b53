/* What the first search of a check has learned of the targets, and the reports made from that. */
#pragma once

#include "fh-coverage.h"
#include "fh-traps.h"

typedef struct {
    gboolean settled; /* reached, or proved impossible */
    FhTargetStatus status;
    FhArrival arrival;
} FhLead;

typedef struct {
    FhGround ground;
    FhSearch *search;
    FhWitness witness;
    FhCoverage *coverage;

    FhReport *blank;  /* lists the targets */
    FhLead *leads;    /* one for each */
    guint *by_entity; /* an entity's target, or FH_NONE */
    guint unsettled;

    GArray *traps; /* FhFoundTrap */
    gboolean traps_known;
} FhInquiry;

FhInquiry *fh_inquiry_new(FhCourse *course);
void fh_inquiry_free(FhInquiry *inquiry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhInquiry, fh_inquiry_free)

/* Does nothing to a target that is settled already. */
void fh_inquiry_settle(FhInquiry *inquiry, guint target, FhTargetStatus status);

/* Replays each route from the start, and lets a target be reached only if that bears it out. */
FhReport *fh_inquiry_report(FhInquiry *inquiry);
