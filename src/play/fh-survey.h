/* Which of a map's roles were inferred, and why, in words for `info` and the panels. */
#pragma once

#include "fh-roles.h"

/* An FhRuling for each layer, tile and object whose own part is inferred, in file order. */
GArray *fh_roles_list_inferred(const FhRoles *roles, const FhMap *map);

/* Tiles or objects that got one part for one reason, or a single layer. */
typedef struct {
    FhRuling ruling; /* of the first */
    guint count;
} FhInference;

/* An FhInference for each, in file order. */
GArray *fh_survey_inferences(const FhRoles *roles, const FhMap *map);

/* "layer “Terrain”", "12 tiles of “Dungeon”", "object 15". */
char *fh_inference_subject(const FhInference *inference);

/* The reason in words: "the name “Terrain”". */
char *fh_ruling_explain(FhRuling ruling);
