#include "fh-places.h"

enum {
    RECENT_WAYS = 12, /* a repeat of an older way only wastes a little room */
};

/* One of a list of the ways into a place. */
typedef struct {
    guint32 from, next;
} Way;

FhPlaces *fh_places_new(FhCourse *course)
{
    FhPlaces *places = g_new(FhPlaces, 1);
    *places = (FhPlaces){fh_pool_new(sizeof(FhPlace), &course->bytes),
                         fh_pool_new(sizeof(Way), &course->bytes), fh_table_new(&course->bytes),
                         g_array_new(FALSE, FALSE, sizeof(guint32))};
    return places;
}

void fh_places_free(FhPlaces *places)
{
    fh_pool_clear(&places->list);
    fh_pool_clear(&places->ways);
    fh_table_free(places->by_key);
    g_array_unref(places->pending);
    g_free(places);
}

guint32 fh_places_visit(FhPlaces *places, guint64 key, FhBox body)
{
    guint32 *slot = fh_table_slot(places->by_key, key);
    if (*slot == FH_NONE) {
        *slot = places->list.count;
        *(FhPlace *)fh_pool_add(&places->list) = (FhPlace){body, FH_FATE_UNKNOWN, FH_NONE, FH_NONE};
    }
    FhPlace *place = fh_place_at(places, *slot);
    place->box = fh_box_union(place->box, body);
    return *slot;
}

void fh_places_link(FhPlaces *places, guint32 from, guint32 to)
{
    if (from == to || fh_place_at(places, from)->fate == FH_FATE_FREE)
        return;
    FhPlace *end = fh_place_at(places, to);
    if (end->fate == FH_FATE_FREE) {
        fh_places_set_free(places, from);
        return;
    }
    guint32 next = end->first_way;
    for (int i = 0; i < RECENT_WAYS && next != FH_NONE; i++) {
        const Way *way = fh_pool_at(&places->ways, next);
        if (way->from == from)
            return;
        next = way->next;
    }
    *(Way *)fh_pool_add(&places->ways) = (Way){from, end->first_way};
    end->first_way = places->ways.count - 1;
}

void fh_places_set_free(FhPlaces *places, guint32 place)
{
    GArray *pending = places->pending;
    g_array_set_size(pending, 0);
    g_array_append_val(pending, place);
    for (guint i = 0; i < pending->len; i++) {
        FhPlace *freed = fh_place_at(places, g_array_index(pending, guint32, i));
        if (freed->fate == FH_FATE_FREE)
            continue;
        freed->fate = FH_FATE_FREE;
        for (guint32 next = freed->first_way; next != FH_NONE;) {
            const Way *way = fh_pool_at(&places->ways, next);
            g_array_append_val(pending, way->from);
            next = way->next;
        }
    }
}
