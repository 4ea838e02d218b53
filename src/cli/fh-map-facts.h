/* What `info` says of a map, as the object that `info --json` prints. */
#pragma once

#include "fh-level.h"

#include <json.h>

/* For json_object_put(). */
json_object *fh_map_facts(const char *path, const FhMap *map, const FhSetup *setup,
                          const FhLevel *level);
