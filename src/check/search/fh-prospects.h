/* The edge of what one search has reached. A prospect is something that the body has not got to
 * yet: a target, a plate, a spring, a platform, or a cell with footing. Only states that could get
 * to one are worth a finer look. */
#pragma once

#include "fh-buckets.h"

typedef struct FhProspects FhProspects;

/* With `seeks_death`, hazards and falls are prospects too. */
FhProspects *fh_prospects_new(FhCourse *course, gboolean seeks_death);
void fh_prospects_free(FhProspects *prospects);

/* Adds a box to touch. It is a prospect until `*settled` is set. */
void fh_prospects_add_target(FhProspects *prospects, FhBox box, const gboolean *settled);

/* Footing counts afresh for each `progress`: a hard jump may be needed again with the key. */
void fh_prospects_note_footing(FhProspects *prospects, guint64 progress, FhVec cell);
gboolean fh_prospects_has_footing(const FhProspects *prospects, guint64 progress, FhVec cell);

/* Notes the entities that the body touches or stands on. */
void fh_prospects_note_entities(FhProspects *prospects, guint64 progress, const FhState *state);

/* Notes the plates that are pressed, by whatever. */
void fh_prospects_note_plates(FhProspects *prospects, guint64 progress, const FhState *state);

gboolean fh_prospects_in_range(FhProspects *prospects, guint64 progress, const FhState *state,
                               FhGrain grain);

/* Whether the body is over a drop so deep that what lies at its bottom is not counted as in range.
 */
gboolean fh_prospects_may_lie_below(const FhProspects *prospects, const FhBody *body);
