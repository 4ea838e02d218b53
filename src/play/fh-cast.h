/* A level's entities, made from its objects. Once it is complete, levels share it. */
#pragma once

#include "fh-level.h"

typedef struct {
    GArray *entities; /* FhEntity */
    GArray *sources;  /* FhEntitySource */
    GArray *issues;
    GHashTable *path_ids;  /* of the objects that are someone's path */
    GHashTable *locks;     /* a lock's name to its number */
    GHashTable *directory; /* ids and names to objects, once a path has been looked for */
    GHashTable *sought;    /* those that have been looked for, found or not */
    int spawn, spawn_rank;
} FhCast;

FhCast *fh_cast_new(void);
FhCast *fh_cast_ref(FhCast *cast);
void fh_cast_unref(FhCast *cast);

/* What the roles make of an object that is an entity. */
typedef struct {
    FhPart part;
    FhRole role;
    int spawn_rank;
} FhCasting;

FhCasting fh_casting_of(const FhRoles *roles, const FhObject *object, FhRuling ruling,
                        FhRuling of_layer);

void fh_cast_add(FhCast *cast, const FhMap *map, const FhObject *object, FhCasting casting);

void fh_cast_add_spawn_cell(FhCast *cast, const FhMap *map, const FhLayer *layer, int x, int y,
                            int rank);

/* TRUE if the object is, or by its id or name could be, someone's path. */
gboolean fh_cast_seeks(const FhCast *cast, const FhObject *object);

gboolean fh_cast_equal(const FhCast *a, const FhCast *b);
