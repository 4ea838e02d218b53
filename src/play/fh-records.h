/* What each object of a map is to its level, kept so that an edit reads only the objects that it
 * touched. Wherever a collider comes or goes, its cells are added to the builder's patch. */
#pragma once

#include "fh-bake.h"
#include "fh-cast.h"
#include "fh-change.h"

typedef struct FhRecords FhRecords;

/* Borrows both. `patch` is a chunk set. */
FhRecords *fh_records_new(const FhBaking *baking, GHashTable *patch);
void fh_records_free(FhRecords *records);
void fh_records_clear(FhRecords *records);

/* For each FH_CHANGE_OBJECT. */
void fh_records_note_change(FhRecords *records, const FhChange *change);

/* Reads the objects that have changed, or all. */
void fh_records_update(FhRecords *records, gboolean all);

/* TRUE if an entity, or an object with issues, has come or gone since the last call. */
gboolean fh_records_take_cast_news(FhRecords *records);

/* Adds this layer's entities, and its objects' issues. */
void fh_records_fill_cast(const FhRecords *records, const FhLayer *layer, FhCast *cast);

/* The objects that are the cast's paths do not collide. */
void fh_records_mark_paths(FhRecords *records, const FhCast *cast);

/* Merges the colliders into these chunks, a set like the patch. */
void fh_records_bake(FhRecords *records, GHashTable *chunks);

/* Around all the colliders. */
FhRect fh_records_cells(const FhRecords *records);
