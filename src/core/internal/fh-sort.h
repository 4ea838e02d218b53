/* Sorts indices in place. qsort() may allocate, and gives its comparison no context. */
#pragma once

#include "foothold-core.h"

/* Must be a strict total order, so that the result is the same everywhere. */
typedef bool (*FhBefore)(const void *context, int32_t a, int32_t b);

void fh_sort_indices(int32_t *items, size_t count, FhBefore before, const void *context);
