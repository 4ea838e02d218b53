/* What a map holds and how it will play, counted up for `info` and the tuning panel. */
#pragma once

#include "fh-roles.h"

/* Tiles or objects that got one part for one reason, or a single layer. */
typedef struct {
    FhRuling ruling; /* of the first */
    guint count;
} FhInference;

/* An FhInference for each, in file order. */
GArray *fh_survey_inferences(const FhRoles *roles, const FhMap *map);

/* "layer “Terrain”", "12 tiles of “Dungeon”", "object 15". */
char *fh_inference_subject(const FhInference *inference);

/* A part's name in the user's language. */
const char *fh_part_title(FhPart part);
