/* What fh-prospects.c shares with fh-spring-chains.c. */
#pragma once

#include "fh-approach.h"
#include "fh-flight.h"
#include "fh-prospects.h"

typedef struct {
    FhBox spot;              /* places of the body's top left */
    const gboolean *settled; /* a target's, or NULL */
    int32_t entity;          /* one to note when touched, or FH_NO_ENTITY */
    gboolean is_ledge;
} FhFixture;

typedef struct FhProspect {
    FhFixture fixture;
    gboolean reached;
    FhApproach *approach; /* made when first needed */

    /* A spring throws each body differently, so it stays a prospect while one lies beyond it. */
    gboolean may_lead_on;
    const struct FhProspect *beyond; /* the last that was found */
} FhProspect;

/* What may be in range from anywhere in a region, with one progress. */
typedef struct {
    GPtrArray *prospects;
    FhBox by_spring;
    int32_t spring;
} FhProspectRegion;

struct FhProspects {
    FhCourse *course;
    gboolean seeks_death;
    FhFlight best;
    int32_t stroll; /* the range of a body seen from above */
    GArray *fixtures;
    FhTable *known; /* cells and fixtures: a prospect's number, NOTED or NO_PROSPECT */
    FhTable *regions_by_key;
    FhPool list, regions;
};

static inline gboolean fh_prospect_is_reached(const FhProspect *prospect)
{
    return prospect->reached || (prospect->fixture.settled && *prospect->fixture.settled);
}

FhProspectRegion *fh_prospects_near(FhProspects *prospects, guint64 progress, const FhBody *body);

gboolean fh_prospect_is_in_range(FhProspects *prospects, FhProspect *prospect,
                                 const FhFlight *flight, const FhState *state, const FhBody *body);

/* Whether `first` is a spring that may throw the body, by way of any others, to something new. */
gboolean fh_spring_leads_on(FhProspects *prospects, guint64 progress, FhProspect *first,
                            const FhState *state);
