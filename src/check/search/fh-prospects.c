#include "fh-footing.h"
#include "fh-prospect-parts.h"

enum {
    REGION_SHIFT = 2,      /* a region is four cells a side */
    MOST_RANGE_CELLS = 64, /* no flight is followed further than this */
    NO_PROSPECT = FH_NONE - 1,
    NOTED = FH_NONE - 2,
};

/* The air from which a spring can be hit is too large to go through at the finer grains. */
static const FhGrain FINEST_FOR_USED_SPRINGS = FH_GRAIN_MEDIUM;

static void add_entities(FhProspects *prospects, FhClass kind)
{
    const FhCourse *course = prospects->course;
    for (guint i = 0; i < course->of_class[kind]->len; i++) {
        int32_t index = fh_entity_at(course->of_class[kind], i);
        const FhEntity *entity = &course->world->entities[index];
        FhFixture fixture = {fh_course_touching(course, fh_entity_range(course->world, index)),
                             .entity = index};
        gboolean moves = kind == FH_CLASS_PLATFORM || kind == FH_CLASS_WALKER;
        gboolean wanted = kind == FH_CLASS_KEY || kind == FH_CLASS_PLATE || course->platformer;
        if (moves && entity->role == FH_ROLE_HAZARD) {
            wanted = prospects->seeks_death;
        } else if (moves) {
            /* Only its top is of use. */
            wanted &= fh_entity_meets_body(entity);
            fixture.spot.y--;
            fixture.spot.height -= course->rules->body_height + entity->box.height - 2;
        } else if (kind != FH_CLASS_KEY && course->platformer) {
            fixture.spot.y--;
            fixture.spot.height++;
        }
        if (wanted)
            g_array_append_val(prospects->fixtures, fixture);
    }
}

FhProspects *fh_prospects_new(FhCourse *course, gboolean seeks_death)
{
    FhProspects *prospects = g_new(FhProspects, 1);
    const FhRules *rules = course->rules;
    *prospects = (FhProspects){
        .course = course,
        .seeks_death = seeks_death,
        .best = fh_flight_best(course),
        .stroll = MAX(course->world->cell_width, course->world->cell_height) *
                  (course->has_timing ? 6 : 2),
        .fixtures = g_array_new(FALSE, FALSE, sizeof(FhFixture)),
        .known = fh_table_new(&course->bytes),
        .regions_by_key = fh_table_new(&course->bytes),
        .list = fh_pool_new(sizeof(FhProspect), &course->bytes),
        .regions = fh_pool_new(sizeof(FhProspectRegion), &course->bytes),
    };
    if (course->has_timing)
        prospects->stroll += rules->dash_speed / FH_FIXED_ONE * rules->dash_ticks;
    add_entities(prospects, FH_CLASS_KEY);
    add_entities(prospects, FH_CLASS_PLATE);
    add_entities(prospects, FH_CLASS_SPRING);
    add_entities(prospects, FH_CLASS_PLATFORM);
    add_entities(prospects, FH_CLASS_WALKER);
    return prospects;
}

void fh_prospects_free(FhProspects *prospects)
{
    for (guint32 i = 0; i < prospects->list.count; i++)
        fh_approach_free(((FhProspect *)fh_pool_at(&prospects->list, i))->approach);
    for (guint32 i = 0; i < prospects->regions.count; i++)
        g_ptr_array_unref(((FhProspectRegion *)fh_pool_at(&prospects->regions, i))->prospects);
    fh_pool_clear(&prospects->list);
    fh_pool_clear(&prospects->regions);
    fh_table_free(prospects->known);
    fh_table_free(prospects->regions_by_key);
    g_array_unref(prospects->fixtures);
    g_free(prospects);
}

void fh_prospects_add_target(FhProspects *prospects, FhBox box, const gboolean *settled)
{
    FhFixture fixture = {fh_course_touching(prospects->course, box), settled,
                         .entity = FH_NO_ENTITY};
    g_array_append_val(prospects->fixtures, fixture);
}

static guint64 cell_key(guint64 progress, FhVec cell)
{
    return fh_cell_key(progress, cell.x, cell.y);
}

static guint64 entity_key(guint64 progress, int32_t entity)
{
    return fh_mix_pair(progress, G_MININT32, entity);
}

static void note(FhProspects *prospects, guint64 key)
{
    guint32 *slot = fh_table_slot(prospects->known, key);
    FhProspect *prospect = *slot < NOTED ? fh_pool_at(&prospects->list, *slot) : NULL;
    if (prospect)
        prospect->reached = TRUE;
    if (!prospect || !prospect->may_lead_on)
        *slot = NOTED;
}

gboolean fh_prospects_has_footing(const FhProspects *prospects, guint64 progress, FhVec cell)
{
    return fh_table_get(prospects->known, cell_key(progress, cell)) == NOTED;
}

void fh_prospects_note_footing(FhProspects *prospects, guint64 progress, FhVec cell)
{
    note(prospects, cell_key(progress, cell));
}

void fh_prospects_note_entities(FhProspects *prospects, guint64 progress, const FhState *state)
{
    const FhCourse *course = prospects->course;
    FhBox body = fh_course_body_at(course, state->body.x, state->body.y);
    body.height++;
    int32_t entities[FH_MOST_NEAR];
    gsize count = fh_course_entities_in(course, state, body, entities);
    for (gsize i = 0; i < count; i++)
        note(prospects, entity_key(progress, entities[i]));
}

void fh_prospects_note_plates(FhProspects *prospects, guint64 progress, const FhState *state)
{
    const FhCourse *course = prospects->course;
    const GArray *plates = course->of_class[FH_CLASS_PLATE];
    for (guint i = 0; i < plates->len; i++) {
        if (fh_entity_pose(course->world, course->rules, state, fh_entity_at(plates, i)).active)
            note(prospects, entity_key(progress, fh_entity_at(plates, i)));
    }
}

/* How far to the side `spot` may be from `from`, given their heights; negative if too high. */
static double range_to(const FhProspects *prospects, const FhFlight *flight, FhBox from, FhBox spot)
{
    if (!prospects->course->platformer)
        return fh_box_gap(from, spot).y <= prospects->stroll ? prospects->stroll : -1;
    return fh_flight_range(flight, spot.y + spot.height - 1 - from.y, spot.x > from.x);
}

static void consider(FhProspects *prospects, FhProspectRegion *region, guint32 *slot,
                     FhFixture fixture)
{
    gboolean is_spring = fixture.entity != FH_NO_ENTITY &&
                         prospects->course->world->entities[fixture.entity].kind == FH_CLASS_SPRING;
    if (*slot == FH_NONE || (*slot == NOTED && is_spring)) {
        FhProspect prospect = {fixture, .reached = *slot == NOTED, .may_lead_on = is_spring};
        *slot = fixture.spot.width ? prospects->list.count : NO_PROSPECT;
        if (fixture.spot.width)
            *(FhProspect *)fh_pool_add(&prospects->list) = prospect;
    }
    if (*slot < NOTED)
        g_ptr_array_add(region->prospects, fh_pool_at(&prospects->list, *slot));
}

static void consider_cell(FhProspects *prospects, FhProspectRegion *region, guint64 progress,
                          FhVec cell)
{
    guint32 *slot = fh_table_slot(prospects->known, cell_key(progress, cell));
    FhFixture fixture = {.entity = FH_NO_ENTITY, .is_ledge = prospects->course->platformer};
    if (*slot == FH_NONE)
        fixture.spot = fh_footing_in(prospects->course, cell);
    consider(prospects, region, slot, fixture);

    fixture.is_ledge = FALSE;
    if (prospects->seeks_death && (fixture.spot = fh_danger_in(prospects->course, cell)).width)
        consider(prospects, region, fh_table_slot(prospects->known, cell_key(~progress, cell)),
                 fixture);
}

static void gather_cells(FhProspects *prospects, FhProspectRegion *region, guint64 progress,
                         FhBox from)
{
    FhCourse *course = prospects->course;
    FhVec first = fh_course_cell(course, course->area.x, course->area.y);
    FhVec last = fh_course_cell(course, course->area.x + course->area.width,
                                course->area.y + course->area.height);
    FhVec corner = fh_course_cell(course, from.x, from.y);
    int32_t side = 1 << REGION_SHIFT;
    for (int32_t y = MAX(first.y, corner.y - MOST_RANGE_CELLS);
         y <= MIN(last.y, corner.y + MOST_RANGE_CELLS); y++) {
        FhBox row = fh_cell_box(course->world, (FhVec){corner.x, y});
        double range = range_to(prospects, &prospects->best, from, row);
        int32_t cells = (int32_t)MIN(range / row.width + 1, MOST_RANGE_CELLS);
        if (range < 0 || fh_course_spend(course, (guint64)cells / 2))
            continue;
        for (int32_t x = MAX(first.x, corner.x - cells); x <= MIN(last.x, corner.x + side + cells);
             x++)
            consider_cell(prospects, region, progress, (FhVec){x, y});
    }
}

static void gather_fixtures(FhProspects *prospects, FhProspectRegion *region, guint64 progress,
                            FhBox from)
{
    FhCourse *course = prospects->course;
    const FhWorld *world = course->world;
    fh_course_spend(course, prospects->fixtures->len / 16);
    for (guint i = 0; i < prospects->fixtures->len; i++) {
        FhFixture fixture = g_array_index(prospects->fixtures, FhFixture, i);
        int32_t gap = fh_box_gap(from, fixture.spot).x;
        if (gap > MOST_RANGE_CELLS * world->cell_width || (fixture.settled && *fixture.settled))
            continue;
        FhBox near = fh_box_grown(fixture.spot, world->cell_width, world->cell_height);
        if (!fixture.settled && world->entities[fixture.entity].kind == FH_CLASS_SPRING &&
            fh_boxes_overlap(near, from)) {
            region->by_spring = fh_box_union(region->by_spring, near);
            region->spring = MAX(region->spring, fh_course_spring_height(course, fixture.entity));
        }
        guint64 key = entity_key(progress, fixture.settled ? ~(int32_t)i : fixture.entity);
        if (gap <= range_to(prospects, &prospects->best, from, fixture.spot))
            consider(prospects, region, fh_table_slot(prospects->known, key), fixture);
    }
}

FhProspectRegion *fh_prospects_near(FhProspects *prospects, guint64 progress, const FhBody *body)
{
    FhVec cell = fh_course_cell(prospects->course, body->x, body->y);
    cell = (FhVec){cell.x & -(1 << REGION_SHIFT), cell.y & -(1 << REGION_SHIFT)};
    guint32 *slot = fh_table_slot(prospects->regions_by_key, cell_key(progress, cell));
    if (*slot != FH_NONE)
        return fh_pool_at(&prospects->regions, *slot);

    *slot = prospects->regions.count;
    FhProspectRegion *region = fh_pool_add(&prospects->regions);
    *region = (FhProspectRegion){.prospects = g_ptr_array_new()};
    FhBox from = fh_cell_box(prospects->course->world, cell);
    from.width <<= REGION_SHIFT;
    from.height <<= REGION_SHIFT;
    gather_cells(prospects, region, progress, from);
    gather_fixtures(prospects, region, progress, from);
    return region;
}

/* Makes sure that the prospect's approach covers this body, with room for detours. */
static void map_approach(FhProspects *prospects, FhProspect *prospect, const FhState *state,
                         const FhBody *body)
{
    FhCourse *course = prospects->course;
    const FhWorld *world = course->world;
    FhVec room = {prospects->stroll, prospects->stroll};
    if (course->platformer)
        room = (FhVec){(int32_t)MIN(fh_flight_range(&prospects->best, 0, TRUE) / 2,
                                    MOST_RANGE_CELLS * world->cell_width),
                       (int32_t)MIN(prospects->best.rise, MOST_RANGE_CELLS * world->cell_height)};
    FhBox here = {body->x, body->y, 1, 1};
    FhBox wanted = fh_box_grown(fh_box_union(here, prospect->fixture.spot), room.x, room.y);
    if (prospect->approach) {
        if (fh_box_holds(fh_approach_window(prospect->approach), wanted))
            return;
        wanted = fh_box_union(wanted, fh_approach_window(prospect->approach));
        fh_approach_free(prospect->approach);
    }
    wanted = fh_box_grown(wanted, wanted.width / 4, wanted.height / 4);
    prospect->approach = fh_approach_new(course, state, prospect->fixture.spot, wanted);
}

/* Moving a block is the coarse grain's work. */
static gboolean is_under_block(const FhCourse *course, const FhState *state, FhBox spot)
{
    if (!course->of_class[FH_CLASS_BLOCK]->len)
        return FALSE;
    int32_t entities[FH_MOST_NEAR];
    gsize count =
        fh_course_entities_in(course, state, fh_course_body_at(course, spot.x, spot.y), entities);
    for (gsize i = 0; i < count; i++) {
        FhBox box = fh_entity_pose(course->world, course->rules, state, entities[i]).box;
        if (course->world->entities[entities[i]].kind == FH_CLASS_BLOCK &&
            fh_box_holds(fh_course_touching(course, box), spot))
            return TRUE;
    }
    return FALSE;
}

gboolean fh_prospect_is_in_range(FhProspects *prospects, FhProspect *prospect,
                                 const FhFlight *flight, const FhState *state, const FhBody *body)
{
    FhBox here = {body->x, body->y, 1, 1};
    double range = range_to(prospects, flight, here, prospect->fixture.spot);
    if (fh_box_gap(here, prospect->fixture.spot).x > range)
        return FALSE;
    map_approach(prospects, prospect, state, body);
    int32_t travel, rise;
    return fh_approach_from(prospect->approach, body, &travel, &rise) && travel <= range &&
           (!prospects->course->platformer ||
            rise <= flight->rise + flight->falls * prospects->course->square.y) &&
           !is_under_block(prospects->course, state, prospect->fixture.spot);
}

/* The end of a ledge can share a cell with footing that has been reached, and be the only part of
 * the ledge that a flight gets to. */
static void widen(FhProspects *prospects, FhProspect *prospect)
{
    prospect->fixture.is_ledge = FALSE;
    FhBox wider = fh_footing_widened(prospects->course, prospect->fixture.spot);
    if (wider.width > prospect->fixture.spot.width)
        g_clear_pointer(&prospect->approach, fh_approach_free);
    prospect->fixture.spot = wider;
}

gboolean fh_prospects_in_range(FhProspects *prospects, guint64 progress, const FhState *state,
                               FhGrain grain)
{
    const FhBody *body = &state->body;
    FhProspectRegion *region = fh_prospects_near(prospects, progress, body);
    GPtrArray *list = region->prospects;
    if (!list->len)
        return FALSE;
    gboolean by_spring =
        body->vy >= 0 && fh_box_holds(region->by_spring, (FhBox){body->x, body->y, 1, 1});
    FhFlight flight = fh_flight_of(prospects->course, body, by_spring ? region->spring : 0);
    for (guint i = list->len; i-- > 0;) {
        FhProspect *prospect = list->pdata[i];
        if (prospect->fixture.is_ledge && grain > FH_GRAIN_MEDIUM &&
            !fh_prospect_is_reached(prospect))
            widen(prospects, prospect);
        if (fh_prospect_is_reached(prospect) &&
            !fh_spring_leads_on(prospects, progress, prospect, state)) {
            g_ptr_array_remove_index_fast(list, i);
        } else if ((!fh_prospect_is_reached(prospect) || grain <= FINEST_FOR_USED_SPRINGS) &&
                   fh_prospect_is_in_range(prospects, prospect, &flight, state, body)) {
            /* The next state is much like this one, so it tries this first. */
            list->pdata[i] = list->pdata[list->len - 1];
            list->pdata[list->len - 1] = prospect;
            return TRUE;
        }
    }
    fh_course_spend(prospects->course, list->len / 8);
    return FALSE;
}

gboolean fh_prospects_may_lie_below(const FhProspects *prospects, const FhBody *body)
{
    const FhCourse *course = prospects->course;
    int32_t depth = MOST_RANGE_CELLS * 3 / 4 * course->world->cell_height;
    return course->platformer && body->y + depth < course->area.y + course->area.height &&
           fh_world_sweep(course->world, fh_course_body_at(course, body->x, body->y), FH_DOWN,
                          depth) == depth;
}
