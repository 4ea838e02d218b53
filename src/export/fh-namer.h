/* Turns users' names into ones that a target allows, each unlike all that came before it. */
#pragma once

#include <glib.h>

typedef enum {
    FH_NAMES_IDENTIFIERS, /* [A-Za-z_][A-Za-z0-9_]*, which differ in more than letter case */
    FH_NAMES_KEYS,        /* the same, where letter case is enough */
    FH_NAMES_FILES,       /* any script, without what some system forbids in a file's name */
    FH_NAMES_NODES,       /* any script, without what Godot forbids in a node's name */
} FhNameStyle;

typedef struct FhNamer FhNamer;

FhNamer *fh_namer_new(FhNameStyle style);
void fh_namer_free(FhNamer *namer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhNamer, fh_namer_free)

/* Keeps a name, as it is, from being given out. */
void fh_namer_reserve(FhNamer *namer, const char *name);

/* "Ground", then "Ground_2". `fallback` stands in for a name of which nothing is left. The namer
 * owns the result. */
const char *fh_namer_take(FhNamer *namer, const char *wanted, const char *fallback);

/* "tiles.png", then "tiles_2.png". */
const char *fh_namer_take_with_ending(FhNamer *namer, const char *wanted, const char *ending);

/* The allowed form of one name, which may be empty. */
char *fh_name_clean(FhNameStyle style, const char *name);
