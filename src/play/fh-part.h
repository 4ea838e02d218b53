/* The parts that a layer, tile or object can have in play, and the words for them. */
#pragma once

#include "fh-object-class.h"
#include "foothold-core.h"

typedef enum {
    FH_PART_NONE,
    /* The values of the `collision` property. */
    FH_PART_SOLID,
    FH_PART_ONE_WAY,
    FH_PART_LADDER,
    FH_PART_HAZARD,
    /* The core's classes, in its order; a later one needs no name here. A tile or a layer can be
     * the first two as well. */
    FH_PART_SPAWN,
    FH_PART_EXIT,
    FH_PART_CHECKPOINT,
    FH_PART_PICKUP,
    FH_PART_KEY,
    FH_PART_PLATE,
    FH_PART_DOOR,
    FH_PART_BLOCK,
    FH_PART_GOAL,
    FH_PART_WALKER,
    FH_PART_PLATFORM,
    FH_PART_SPRING,
    FH_PART_CHAMBER,
    FH_PART_COUNT = FH_PART_SPAWN + FH_CLASS_COUNT,
} FhPart;

/* As files spell it: "one_way", "spawn". */
const char *fh_part_name(FhPart part);

/* In the user's language. */
const char *fh_part_title(FhPart part);

gboolean fh_part_collides(FhPart part);

/* FALSE for a part that is no object class. */
gboolean fh_part_has(FhPart part, FhTrait trait);

/* A name in lower case, without separators or a plural s. */
typedef struct {
    char text[128];
} FhWord;
FhWord fh_word_fold(const char *name);

/* Ignoring letter case, separators and a plural s. */
gboolean fh_names_match(const char *name, const char *other);

/* A `collision` value, in any letter case and with any separators. */
gboolean fh_collision_parse(const char *text, FhPart *part);

/* The same for the name of an object class that the core plays. */
gboolean fh_class_parse(const char *text, FhPart *part);
