/* A map as the core plays it. A level never changes and needs nothing of its map, so any thread
 * may hold one. A builder watches a map and gives a new level after edits, which shares with the
 * one before all that they did not touch. */
#pragma once

#include "fh-setup.h"

/* What the core does not keep of each entity. */
typedef struct {
    /* Only for the map's own thread, and only until the map changes. NULL for a spawn tile. */
    const FhObject *object;
    char *next_map; /* an exit's `map`, as an absolute path; or NULL */
} FhEntitySource;

typedef struct FhLevelStorage FhLevelStorage;

typedef struct {
    FhWorld world; /* prepared; the spawn that counts is its only one */
    FhRules rules;
    FhSettings settings;
    const FhEntitySource *sources; /* one for each of the world's entities */
    int spawn;                     /* that entity, or FH_NO_ENTITY */
    /* FALSE with an FH_ISSUE_UNPLAYABLE. The world is then empty. */
    gboolean playable;
    /* The map is not orthogonal: the world's cell (x, y) is the map's, but its pixels are not. */
    gboolean in_cell_space;
    GArray *issues; /* FhIssues, those of the settings first */
    FhLevelStorage *storage;
} FhLevel;

/* `overrides` is NULL, or has a "KEY=VALUE" for each setting to override. */
FhLevel *fh_level_new(const FhMap *map, GStrv overrides);
FhLevel *fh_level_ref(FhLevel *level);
void fh_level_unref(FhLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhLevel, fh_level_unref)

/* FALSE, with all such messages, if it is unplayable or a value was refused. */
gboolean fh_level_check(const FhLevel *level, GError **error);

/* A state at tick 0, for g_free(). `start` is the body's top left, or NULL for the spawn. */
FhState *fh_level_start(const FhLevel *level, const FhVec *start);
gsize fh_level_state_size(const FhLevel *level);

/* Between the world's pixels and the map's, which are the same unless it is in cell space. */
FhPoint fh_world_to_map(const FhMap *map, FhPoint point);
FhPoint fh_map_to_world(const FhMap *map, FhPoint point);

typedef struct FhBuilder FhBuilder;

/* The map must outlive it. It does no work until a level or the setup is asked for. */
FhBuilder *fh_builder_new(FhMap *map, GStrv overrides);

/* For a map that will not change, which it only reads. */
FhBuilder *fh_builder_new_unwatching(const FhMap *map, GStrv overrides);

void fh_builder_free(FhBuilder *builder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhBuilder, fh_builder_free)

/* These are of the map as it is now, and are the builder's until the map changes. The level is the
 * same pointer as last time if no edit since has mattered to it. */
FhLevel *fh_builder_level(FhBuilder *builder);
const FhSetup *fh_builder_setup(FhBuilder *builder);

/* Works on the next level until about `deadline`, on the monotonic clock. TRUE once it is ready.
 * The map may change between calls. */
gboolean fh_builder_catch_up(FhBuilder *builder, gint64 deadline);
