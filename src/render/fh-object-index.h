/* Finds the objects of one layer by where they are drawn, and follows single changes to them. */
#pragma once

#include "fh-renderer.h"

typedef struct FhObjectIndex FhObjectIndex;

FhObjectIndex *fh_object_index_new(const FhMap *map, const FhLayer *layer);
void fh_object_index_free(FhObjectIndex *index);

/* Call these before and after an object of the layer changes. FALSE means that the index could
 * not follow, and must be made again. */
gboolean fh_object_index_lift(FhObjectIndex *index, const FhObject *object);
gboolean fh_object_index_drop(FhObjectIndex *index, const FhObject *object);

/* In drawing order. */
GPtrArray *fh_object_index_find(const FhObjectIndex *index, const FhObjectQuery *query);
