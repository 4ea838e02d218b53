/* The places where the body has been able to stay, which of them lead to which, and so from which
 * it can finish or die. All the searches of one check add to the same graph. */
#pragma once

#include "fh-course.h"

typedef enum {
    FH_FATE_UNKNOWN,
    FH_FATE_FREE, /* the body can finish or die from here */
    FH_FATE_TRAPPED,
} FhFate;

typedef struct {
    FhBox box; /* round the body, wherever in this place it has been */
    FhFate fate;
    guint32 node;      /* the first search's slowest node here, or FH_NONE */
    guint32 first_way; /* private */
} FhPlace;

typedef struct {
    FhPool list, ways;
    FhTable *by_key;
    GArray *pending;
} FhPlaces;

FhPlaces *fh_places_new(FhCourse *course);
void fh_places_free(FhPlaces *places);

static inline FhPlace *fh_place_at(const FhPlaces *places, guint32 index)
{
    return fh_pool_at(&places->list, index);
}

/* Finds or adds a place, and widens it to hold `body`. */
guint32 fh_places_visit(FhPlaces *places, guint64 key, FhBox body);

void fh_places_link(FhPlaces *places, guint32 from, guint32 to);

/* Also frees each place that leads here. */
void fh_places_set_free(FhPlaces *places, guint32 place);
