/* The limits of a world. */
#pragma once

#include "foothold-core.h"

/* NULL, or a sentence that says which limit is broken. */
const char *fh_world_find_fault(const FhWorld *world);
