/* Building the tree of a map that is being imported. Ids come from the root's counters. */
#pragma once

#include "fh-import.h"

/* An untitled orthogonal map, whose paths start from the folder of the file at `path`. */
FhDocument *fh_imported_new(const char *path, int width, int height, int tile_side);

/* On top of the other layers in `parent`. A tile layer has the map's size. */
FhLayer *fh_imported_add_layer(FhNode *parent, FhTag tag, const char *name);

/* Takes `count` object ids, and returns the first. */
int fh_imported_take_ids(FhNode *root, int count);

/* An `id` of 0 takes the next one; a `gid` of 0 makes a rectangle. `class` may be NULL. */
FhNode *fh_imported_add_object(FhLayer *layer, int id, const char *class, guint32 gid,
                               FhBounds box);

/* Sets `index` to that of the level that the options ask for, among `count`. */
gboolean fh_imported_choose_level(const char *path, const FhReadOptions *options, guint count,
                                  guint *index, GError **error);
