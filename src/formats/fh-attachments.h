/* Gives the pictures that a map carries in memory a file beside the map. */
#pragma once

#include "fh-format.h"

/* Stages each that the map uses, unless `folder` has it already. It never replaces another file.
 * Returns each one's name to the name of its file. */
GHashTable *fh_attachments_stage(const FhMap *map, const char *folder, FhOutput *output);

/* Has the map use those files from now on, so that it follows changes to them. */
void fh_attachments_settle(FhMap *map, const char *folder, GHashTable *names);
