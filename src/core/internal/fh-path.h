/* Where an entity is on its path at any tick of the clock. */
#pragma once

#include "fh-index.h"

/* Fills in the info's trip and widens its range. `arrivals` has room for each point. */
void fh_path_measure(const FhEntity *entity, FhEntityInfo *info, int64_t *arrivals);

FhBox fh_path_box(const FhWorld *world, int32_t entity, uint64_t clock);

/* The box moved as far as the path's point `point` is from its first. */
static inline FhBox fh_path_box_at_point(const FhEntity *entity, FhBox box, uint32_t point)
{
    return fh_box_at(box, box.x + (entity->path[point].x - entity->path[0].x),
                     box.y + (entity->path[point].y - entity->path[0].y));
}
