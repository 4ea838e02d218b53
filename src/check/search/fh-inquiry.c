#include "fh-inquiry.h"

#include <string.h>

void fh_inquiry_settle(FhInquiry *inquiry, guint target, FhTargetStatus status)
{
    FhLead *lead = &inquiry->leads[target];
    if (lead->settled)
        return;
    lead->settled = TRUE;
    lead->status = status;
    inquiry->unsettled--;
}

static void try_target(FhInquiry *inquiry, guint target, const FhState *state, FhArrival arrival)
{
    const FhCourse *course = inquiry->ground.course;
    if (target == FH_NONE || inquiry->leads[target].settled ||
        !fh_target_is_met(fh_report_target(inquiry->blank, target), course->world, course->rules,
                          state))
        return;
    fh_inquiry_settle(inquiry, target, FH_TARGET_REACHED);
    inquiry->leads[target].arrival = arrival;
}

static void on_touched(gpointer user, const FhState *state, const FhProbe *probe, FhArrival arrival)
{
    FhInquiry *inquiry = user;
    const FhCourse *course = inquiry->ground.course;
    int32_t under[FH_MOST_NEAR];
    gsize count = fh_course_entities_in(
        course, state, fh_course_body_at(course, state->body.x, state->body.y), under);
    for (gsize i = 0; i < count; i++)
        try_target(inquiry, inquiry->by_entity[under[i]], state, arrival);
    for (guint32 i = 0; i < probe->touched_count; i++)
        try_target(inquiry, inquiry->by_entity[probe->touched[i]], state, arrival);

    /* Exit cells and goals end the list. A probe that is full may have left out any other. */
    for (guint i = inquiry->blank->targets->len; i-- > 0;) {
        const FhTarget *target = fh_report_target(inquiry->blank, i);
        if (target->entity != FH_NO_ENTITY && target->kind != FH_CLASS_GOAL &&
            probe->touched_count < FH_PROBE_TOUCHED)
            break;
        try_target(inquiry, i, state, arrival);
    }
}

static void on_moved(gpointer user, const FhBody *body, FhArrival arrival)
{
    fh_coverage_note(((FhInquiry *)user)->coverage, body, arrival);
}

static void follow_targets(FhInquiry *inquiry)
{
    const FhWorld *world = inquiry->ground.course->world;
    inquiry->unsettled = inquiry->blank->targets->len;
    inquiry->leads = g_new0(FhLead, inquiry->unsettled + 1);
    inquiry->by_entity = g_new(guint, world->entity_count + 1);
    memset(inquiry->by_entity, 0xFF, world->entity_count * sizeof(guint));
    for (guint i = 0; i < inquiry->unsettled; i++) {
        const FhTarget *target = fh_report_target(inquiry->blank, i);
        if (target->kind == FH_CLASS_GOAL)
            continue;
        if (target->entity != FH_NO_ENTITY)
            inquiry->by_entity[target->entity] = i;
        fh_prospects_add_target(fh_search_prospects(inquiry->search), target->box,
                                &inquiry->leads[i].settled);
    }
}

FhInquiry *fh_inquiry_new(FhCourse *course)
{
    FhInquiry *inquiry = g_new(FhInquiry, 1);
    *inquiry = (FhInquiry){
        .ground = {course, fh_buckets_new(course), fh_places_new(course)},
        .witness = {on_moved, on_touched, inquiry},
        .coverage = fh_coverage_new(course),
        .blank = fh_report_new(course->world, &course->budget),
        .traps = g_array_new(FALSE, FALSE, sizeof(FhFoundTrap)),
    };
    fh_coverage_note(inquiry->coverage, &course->start->body, (FhArrival){.node = 0});
    inquiry->search = fh_search_new(inquiry->ground, course->start, &inquiry->witness);
    follow_targets(inquiry);
    return inquiry;
}

void fh_inquiry_free(FhInquiry *inquiry)
{
    fh_search_free(inquiry->search);
    fh_coverage_free(inquiry->coverage);
    fh_places_free(inquiry->ground.places);
    fh_buckets_free(inquiry->ground.buckets);
    fh_report_free(inquiry->blank);
    g_array_unref(inquiry->traps);
    g_free(inquiry->leads);
    g_free(inquiry->by_entity);
    g_free(inquiry);
}

/* Turns nodes into the legs of a report, and plays each leg once as it does. */
typedef struct {
    const FhInquiry *inquiry;
    FhRoutes *routes;
    FhTable *legs; /* each node's route, plus one */
    FhPool states; /* the state after each route, by that same number */
} Scribe;

static const FhState *state_after(const Scribe *scribe, FhLegId route)
{
    return fh_pool_at(&scribe->states, (guint32)(route + 1));
}

static FhLegId lengthen(Scribe *scribe, FhLegId before, FhArrival arrival)
{
    const FhCourse *course = scribe->inquiry->ground.course;
    if (!arrival.ticks)
        return before;
    FhState *state = fh_pool_add(&scribe->states);
    memcpy(state, state_after(scribe, before), course->state_size);
    for (guint tick = 0; tick < arrival.ticks; tick++)
        fh_step(course->world, course->rules, state, arrival.keys);
    return fh_routes_add(scribe->routes, before, arrival.keys, arrival.ticks);
}

static FhLegId write_route(Scribe *scribe, FhArrival arrival)
{
    const FhSearch *search = scribe->inquiry->search;
    g_autoptr(GArray) chain = g_array_new(FALSE, FALSE, sizeof(guint32));
    guint32 node = arrival.node;
    for (; node != FH_NONE && fh_table_get(scribe->legs, fh_mix(0, node)) == FH_NONE;
         node = fh_search_node(search, node)->arrival.node)
        g_array_append_val(chain, node);

    FhLegId route =
        node == FH_NONE ? FH_NO_LEG : (FhLegId)fh_table_get(scribe->legs, fh_mix(0, node)) - 1;
    for (guint i = chain->len; i-- > 0;) {
        node = g_array_index(chain, guint32, i);
        route = lengthen(scribe, route, fh_search_node(search, node)->arrival);
        *fh_table_slot(scribe->legs, fh_mix(0, node)) = (guint32)(route + 1);
    }
    return lengthen(scribe, route, arrival);
}

static void write_target(Scribe *scribe, FhTarget *target, FhLead lead)
{
    const FhInquiry *inquiry = scribe->inquiry;
    const FhCourse *course = inquiry->ground.course;
    target->status = lead.status;
    if (lead.status != FH_TARGET_REACHED) {
        if (target->kind == FH_CLASS_GOAL)
            return;
        target->nearest = fh_coverage_nearest(inquiry->coverage, target->box, &lead.arrival);
    }
    target->route = write_route(scribe, lead.arrival);
    target->ticks = fh_route_ticks(scribe->routes, target->route);
    if (lead.status == FH_TARGET_REACHED &&
        !fh_target_is_met(target, course->world, course->rules, state_after(scribe, target->route)))
        target->status = FH_TARGET_UNDECIDED;
}

FhReport *fh_inquiry_report(FhInquiry *inquiry)
{
    FhCourse *course = inquiry->ground.course;
    FhReport *report = fh_report_new_like(inquiry->blank);
    g_autoptr(FhTable) legs = fh_table_new(&course->bytes);
    Scribe scribe = {inquiry, report->routes, legs,
                     fh_pool_new(course->state_size, &course->bytes)};
    memcpy(fh_pool_add(&scribe.states), course->start, course->state_size);

    for (guint i = 0; i < report->targets->len && !fh_course_is_cancelled(course); i++)
        write_target(&scribe, fh_report_target(report, i), inquiry->leads[i]);
    for (guint i = 0; i < inquiry->traps->len && !fh_course_is_cancelled(course); i++) {
        FhFoundTrap found = g_array_index(inquiry->traps, FhFoundTrap, i);
        FhTrap trap = {found.box, write_route(&scribe, (FhArrival){.node = found.node})};
        g_array_append_val(report->traps, trap);
    }
    fh_pool_clear(&scribe.states);
    fh_coverage_list(inquiry->coverage, report->reach);
    report->traps_undecided = !inquiry->traps_known || fh_course_is_cancelled(course);
    report->states = fh_search_node_count(inquiry->search);
    report->bytes = MAX(course->most_bytes, course->bytes);
    fh_report_conclude(report);
    return report;
}
