#include "fh-route.h"

#include <string.h>

FhRoutes *fh_routes_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(FhLeg));
}

guint32 fh_route_ticks(const FhRoutes *routes, FhLegId route)
{
    return route == FH_NO_LEG ? 0 : g_array_index(routes, FhLeg, route).total;
}

FhLegId fh_routes_add(FhRoutes *routes, FhLegId before, FhInput keys, guint32 ticks)
{
    if (ticks == 0)
        return before;
    FhLeg leg = {before, ticks, fh_route_ticks(routes, before) + ticks, keys};
    g_array_append_val(routes, leg);
    return (FhLegId)routes->len - 1;
}

FhLegId fh_routes_add_inputs(FhRoutes *routes, FhLegId before, const GByteArray *inputs)
{
    for (guint start = 0, end = 0; start < inputs->len; start = end) {
        while (end < inputs->len && inputs->data[end] == inputs->data[start])
            end++;
        before = fh_routes_add(routes, before, inputs->data[start], end - start);
    }
    return before;
}

GByteArray *fh_route_inputs(const FhRoutes *routes, FhLegId route)
{
    GByteArray *inputs = g_byte_array_new();
    g_byte_array_set_size(inputs, fh_route_ticks(routes, route));
    while (route != FH_NO_LEG) {
        FhLeg leg = g_array_index(routes, FhLeg, route);
        memset(inputs->data + leg.total - leg.ticks, (int)leg.keys, leg.ticks);
        route = leg.before;
    }
    return inputs;
}

FhState *fh_route_replay(const FhWorld *world, const FhRules *rules, const GByteArray *inputs,
                         FhEvents *events)
{
    FhState *state = g_malloc(fh_state_size(world, rules));
    fh_start(world, rules, state);
    FhEvents all = 0;
    for (guint i = 0; i < inputs->len; i++)
        all |= fh_step(world, rules, state, inputs->data[i]);
    if (events)
        *events = all;
    return state;
}
