/* The records of GameMaker's .yy files, whose keys must be sorted without regard to case. */
#pragma once

#include "fh-data.h"
#include "fh-planes.h"

/* Opens a record with the two keys that sort first. */
void fh_yy_begin(FhData *data, const char *type, const char *version, const char *name);

/* `resourceType` and `resourceVersion`. */
void fh_yy_type(FhData *data, const char *type);

/* A reference to the resource FOLDER/NAME/NAME.yy. */
void fh_yy_reference(FhData *data, const char *key, const char *folder, const char *name);

/* An item of a list that refers to something in a room. */
void fh_yy_room_member(FhData *data, const char *room, const char *name);

/* `parent`: the asset browser's folder. */
void fh_yy_parent(FhData *data, const char *folder);

/* Stages a tile set for a sheet as "STEM-hint.yy", and says how to add it to the project. */
void fh_yy_tile_set(FhExport *job, const char *name, const char *hint, FhSheet sheet);
