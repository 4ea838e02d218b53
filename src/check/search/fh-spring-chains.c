/* Follows throws from spring to spring. */
#include "fh-prospect-parts.h"

/* Something not yet reached that a throw from `place` may get to, or NULL. The springs that it may
 * get to are added to `springs`. */
static const FhProspect *find_beyond(FhProspects *prospects, guint64 progress, const FhState *state,
                                     FhVec place, int32_t height, GPtrArray *springs)
{
    FhBody body = {.x = place.x, .y = place.y};
    FhFlight flight = fh_flight_of(prospects->course, &body, height);
    const GPtrArray *list = fh_prospects_near(prospects, progress, &body)->prospects;
    fh_course_spend(prospects->course, list->len / 8);
    for (guint i = 0; i < list->len; i++) {
        FhProspect *other = list->pdata[i];
        if (fh_prospect_is_reached(other) &&
            (!other->may_lead_on || g_ptr_array_find(springs, other, NULL)))
            continue;
        if (!fh_prospect_is_in_range(prospects, other, &flight, state, &body))
            continue;
        if (!fh_prospect_is_reached(other))
            return other;
        g_ptr_array_add(springs, other);
    }
    return NULL;
}

gboolean fh_spring_leads_on(FhProspects *prospects, guint64 progress, FhProspect *first,
                            const FhState *state)
{
    if (!first->may_lead_on || (first->beyond && !fh_prospect_is_reached(first->beyond)))
        return first->may_lead_on;
    g_autoptr(GPtrArray) springs = g_ptr_array_new();
    g_ptr_array_add(springs, first);
    for (guint i = 0; i < springs->len; i++) {
        FhFixture spring = ((const FhProspect *)springs->pdata[i])->fixture;
        int32_t height = fh_course_spring_height(prospects->course, spring.entity);
        /* Its ends may be in walls, so the middle is tried too. */
        for (int32_t half = 0; half <= 2; half++) {
            FhVec place = {spring.spot.x + (spring.spot.width - 1) * half / 2, spring.spot.y};
            if ((first->beyond = find_beyond(prospects, progress, state, place, height, springs)))
                return TRUE;
        }
    }
    for (guint i = 0; i < springs->len; i++)
        ((FhProspect *)springs->pdata[i])->may_lead_on = FALSE;
    return FALSE;
}
