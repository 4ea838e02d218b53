/* Where the body starts. */
#pragma once

#include "fh-export-job.h"

/* The bottom centre of the preview's body at tick 0, in the map's pixels. On a grid that is not
 * orthogonal it is the centre of its cell. Of a map that cannot be played, it is the place of the
 * spawn that would count; FALSE if there is none, or a map without one is too large to search. */
gboolean fh_export_start(FhExport *job, FhPoint *feet);
