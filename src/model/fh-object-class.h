/* The object classes that the editor offers ready to place. One table drives the palette, the
 * inspector, the reading of entities and the preview. */
#pragma once

#include "fh-values.h"

typedef enum {
    /* The properties that play reads. */
    FH_TRAIT_LEADS_ON = 1 << 0, /* map */
    FH_TRAIT_LOCKED = 1 << 1,   /* lock */
    FH_TRAIT_PATROLS = 1 << 2,  /* path, speed and collision */
    FH_TRAIT_THROWS = 1 << 3,   /* height */
    /* In play it leaves its place, and is drawn over those that stay. */
    FH_TRAIT_MOVES = 1 << 4,
    FH_TRAIT_STARTS_WITH_PATH = 1 << 5,
} FhTrait;

typedef struct {
    const char *name, *type, *value; /* a NULL type is a string */
} FhStartingProperty;

enum {
    FH_MAX_STARTING_PROPERTIES = 4
};

typedef struct {
    const char *name;
    const char *title, *description; /* pass them to _() */
    double width, height;            /* in cells */
    FhStartingProperty properties[FH_MAX_STARTING_PROPERTIES];
    guint traits;
    /* The rest is only for a class that the core plays. */
    const char *noun; /* its title inside a sentence; pass it to _() */
    FhColor color;    /* 0xRRGGBB, in play when it has no picture; with 0 it is never drawn */
} FhObjectClass;

/* Ends with a NULL name. The core's classes come first, so an FhClass is an index. */
extern const FhObjectClass fh_object_classes[];

/* NULL if there is none. */
const FhObjectClass *fh_object_class_named(const char *name);
