/* What a game needs of a map that its engine's own files have no room for. */
#pragma once

#include "fh-data.h"
#include "fh-planes.h"

/* One whole record: `bounds`, `properties`, `layers` with their objects, the `tiles` of the
 * cutter's sheet by their value in a plane, and the entries of fh_data_play(). */
void fh_data_level(FhData *data, const FhCutter *cutter, const FhPhysics *physics);
