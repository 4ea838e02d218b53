/* The templates worth offering for a map. */
#pragma once

#include "fh-map.h"

/* Sorted absolute paths: those that the map uses, then up to a hundred more from their folders, the
 * map's, and a folder "templates" in or beside that. */
GStrv fh_list_templates(const FhMap *map);
