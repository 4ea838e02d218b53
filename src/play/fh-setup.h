/* A map's settings: the defaults, then its profile, its own properties and a run's overrides. */
#pragma once

#include "fh-issue.h"
#include "fh-roles.h"
#include "foothold-core.h"

#define FH_SETTING_PREFIX "foothold."

typedef enum {
    FH_FROM_DEFAULT,
    FH_FROM_PROFILE,
    FH_FROM_MAP,
    FH_FROM_OVERRIDE,
} FhSource;

/* The core's settings come first, in the order of fh_setting_at(). */
enum {
    FH_KEY_NAMES = FH_SETTING_COUNT, /* solid_names; one for each part up to FH_PART_EXIT */
    FH_KEY_SPRITE = FH_KEY_NAMES + FH_PART_EXIT,
    FH_KEY_SPRITE_WIDTH,
    FH_KEY_SPRITE_HEIGHT,
    FH_KEY_COUNT,
};

typedef struct {
    FhSettings settings;
    FhRoles *roles;
    char *names[FH_PART_EXIT + 1];   /* by part; NULL where the usual ones count */
    char *sprite;                    /* an absolute path, or NULL */
    int sprite_width, sprite_height; /* of one frame; 0 is the whole picture's */
    FhSource sources[FH_KEY_COUNT];
    GArray *issues; /* FhIssues: what was refused */
} FhSetup;

/* `overrides` is NULL, or has a "KEY=VALUE" for each. */
FhSetup *fh_setup_read(const FhMap *map, GStrv overrides);
void fh_setup_free(FhSetup *setup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhSetup, fh_setup_free)

const char *fh_key_name(int key);

/* -1 if there is no such key. */
int fh_key_find(const char *name);

/* The type of property that holds it. */
const char *fh_key_type(int key);

/* A key's value as a property holds it; NULL where it is automatic or not set. */
char *fh_setup_text(const FhSetup *setup, int key);

/* A setting's unit, translated. */
const char *fh_setting_unit(const FhSettingInfo *setting);

/* With the sizes that this map gives in place of automatic ones. */
FhSettings fh_settings_worked_out(const FhSettings *settings, const FhMap *map);
