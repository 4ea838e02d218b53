/* A map's unsaved state as one block of bytes: its own document, each changed tileset and
 * template, and its attachments. Both calls may be made on any thread. */
#pragma once

#include "fh-map.h"

GBytes *fh_snapshot_pack(const FhMap *map, const char *title, GError **error);

/* The map has the paths that it had, and what was modified then is modified now. `title`, unless it
 * is NULL, is set even when the map cannot be made. `at_all_costs` makes a placeholder of a
 * tileset or template whose file is damaged, as of one that is missing. */
FhMap *fh_snapshot_unpack(GBytes *bytes, gboolean at_all_costs, char **title, GError **error);
