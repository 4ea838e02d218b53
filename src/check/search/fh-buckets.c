#include "fh-buckets.h"

#include <stdlib.h>

enum {
    MOST_EXACT_LOCKS = 4, /* with more, their number stands in for which they are */
    BLOCK_CELLS = 2,      /* how near a block must be to count */
    MOST_COUNTED_JUMPS = 3,
    PATCH_HALVINGS = 2, /* from a Patch's size to the coarse one */
    RECENT_PATCHES = 256,
    PIXEL = 99, /* as a number of halvings */
};

typedef struct {
    int air_halvings, ground_halvings; /* of the coarse size */
    int air_speeds, ground_speeds;     /* classes between rest and running */
    int falls;                         /* classes between rest and the speed of a jump */
    int phases;                        /* the most in a platform's round trip */
    int clocks;                        /* how many of the nearest count on the ground */
    int timing_cells;                  /* and how near they must be */
} Recipe;

static const Recipe recipes[FH_GRAIN_COUNT] = {
    [FH_GRAIN_COARSE] = {0, 0, 0, 1, 0, 12, 1, 3},
    [FH_GRAIN_MEDIUM] = {2, 2, 1, 1, 2, 24, 2, 12},
    [FH_GRAIN_TAKE_OFFS] = {0, PIXEL, 0, 2, 0, 12, 1, 8},
    [FH_GRAIN_FINE] = {3, 3, 1, 2, 3, 48, 1, 8},
    [FH_GRAIN_FINEST] = {4, PIXEL, FH_FINEST_AIR_SPEEDS, 24, 12, 96, 1, 8},
    [FH_GRAIN_WIDE] = {0, 1, 0, 1, 0, 12, 1, 3},
};

typedef struct {
    FhVec air, ground, roamer; /* sizes, as shifts */
    double air_speed, ground_speed, fall;
} Scale;

/* The two entities on the clock whose ranges are nearest to a cell. */
typedef struct {
    int32_t entities[2], gaps[2];
} Clocks;

/* A square of places for the body. Most have no ladder within reach. */
typedef struct {
    FhVec at;
    gboolean is_known, has_ladder;
} Patch;

struct FhBuckets {
    FhCourse *course;
    Scale scales[FH_GRAIN_COUNT];
    gboolean counts_locks, is_exact;
    FhTable *clocks_by_cell;
    FhPool clocks;
    Patch recent[RECENT_PATCHES];
};

static int32_t shift_of(gint64 size)
{
    return (int32_t)g_bit_storage((gulong)MAX(size, 1)) - 1;
}

static FhVec halved(FhVec shift, int times)
{
    return (FhVec){MAX(shift.x - times, 0), MAX(shift.y - times, 0)};
}

static void work_out_scales(FhBuckets *buckets)
{
    const FhCourse *course = buckets->course;
    const FhRules *rules = course->rules;
    int32_t width = course->world->cell_width, height = course->world->cell_height;
    gint64 stride = (gint64)rules->run_speed * 6 / FH_FIXED_ONE;
    gint64 leap = course->platformer ? rules->jump_height / 4 : stride;
    FhVec air = {shift_of(CLAMP(stride, width, 4 * width)),
                 shift_of(CLAMP(leap, height, 4 * height))};
    /* The two sides of a thin wall must not share a place. */
    FhVec ground = {CLAMP(shift_of(rules->body_width * 4 / 3), air.x - 2, air.x),
                    CLAMP(shift_of(rules->body_height * 4 / 3), air.y - 2, air.y)};
    if (course->platformer)
        ground.y = MAX(air.y - 2, 0);

    double run = MAX(rules->run_speed, 1);
    double jump = MAX(rules->jump_speed, rules->max_fall_speed / 2 + 1);
    for (int grain = 0; grain < FH_GRAIN_COUNT; grain++) {
        Recipe recipe = recipes[grain];
        FhVec fine = halved(air, course->platformer ? recipe.ground_halvings
                                                    : MAX(recipe.air_halvings, grain != 0));
        buckets->scales[grain] = (Scale){
            .air = halved(air, recipe.air_halvings),
            .ground = {MIN(fine.x, ground.x), MIN(fine.y, ground.y)},
            .roamer = halved(air, MIN(recipe.air_halvings, 2)),
            /* A little over, so that full speed is surely a class of its own. */
            .air_speed = recipe.air_speeds / run * 1.0001,
            .ground_speed = (course->platformer ? recipe.ground_speeds : 0) / run * 1.0001,
            .fall = recipe.falls / jump,
        };
    }
}

FhBuckets *fh_buckets_new(FhCourse *course)
{
    FhBuckets *buckets = g_new0(FhBuckets, 1);
    buckets->course = course;
    buckets->counts_locks =
        course->of_class[FH_CLASS_KEY]->len + course->of_class[FH_CLASS_PLATE]->len >
        MOST_EXACT_LOCKS;
    buckets->clocks_by_cell = fh_table_new(&course->bytes);
    buckets->clocks = fh_pool_new(sizeof(Clocks), &course->bytes);
    work_out_scales(buckets);
    return buckets;
}

void fh_buckets_free(FhBuckets *buckets)
{
    fh_table_free(buckets->clocks_by_cell);
    fh_pool_clear(&buckets->clocks);
    g_free(buckets);
}

void fh_buckets_set_exact(FhBuckets *buckets, gboolean exact)
{
    buckets->is_exact = exact;
}

gboolean fh_buckets_need_wide(const FhBuckets *buckets)
{
    GArray *const *of_class = buckets->course->of_class;
    return buckets->counts_locks || of_class[FH_CLASS_BLOCK]->len ||
           (of_class[FH_CLASS_KEY]->len && of_class[FH_CLASS_CHECKPOINT]->len);
}

static guint64 mix_place(guint64 hash, int32_t x, int32_t y, FhVec shift)
{
    return fh_mix_pair(hash, x >> shift.x, y >> shift.y);
}

FhContext fh_buckets_context(const FhBuckets *buckets, const FhState *state)
{
    const FhCourse *course = buckets->course;
    const guint32 *locks = (const guint32 *)state + course->layout.locks.offset / 4;
    guint64 exact = 0, count = 0;
    for (gsize i = 0; i < course->layout.locks.size / 4; i++) {
        exact = fh_mix(exact, locks[i]);
        count += (guint64)__builtin_popcount(locks[i]);
    }
    FhContext context = {buckets->counts_locks ? count : exact, exact};

    const GArray *blocks = course->of_class[FH_CLASS_BLOCK];
    guint filled = 0;
    for (guint i = 0; i < blocks->len; i++) {
        FhPose pose = fh_entity_pose(course->world, course->rules, state, fh_entity_at(blocks, i));
        filled += pose.active;
        context.arrangement = mix_place(context.arrangement, pose.box.x, pose.box.y,
                                        halved(buckets->scales[0].roamer, 1));
    }
    context.progress = fh_mix(context.progress, filled);
    context.arrangement = fh_mix(context.arrangement, filled);
    return context;
}

/* Six bits. Rest, and each direction, are always apart. */
static guint64 speed_class(FhFixed speed, double scale)
{
    guint64 size = (guint64)MIN(abs(speed) * scale, 30);
    return speed ? 2 * size + 1 + (speed < 0) : 0;
}

static guint64 dash_class(const FhRules *rules, FhGrain grain, const FhBody *body)
{
    if (!rules->dash_speed)
        return 0;
    guint64 left = grain == FH_GRAIN_COARSE ? body->dash != 0 : (body->dash + 3U) / 4;
    return left << 8 | (body->flags & (FH_BODY_DASH_SPENT | FH_BODY_DASH_HELD));
}

static gboolean may_be_by_ladder(FhBuckets *buckets, const FhBody *body)
{
    FhVec coarse = buckets->scales[FH_GRAIN_COARSE].air;
    FhVec size = {1 << (coarse.x + PATCH_HALVINGS), 1 << (coarse.y + PATCH_HALVINGS)};
    FhVec at = {body->x >> (coarse.x + PATCH_HALVINGS), body->y >> (coarse.y + PATCH_HALVINGS)};
    Patch *patch = &buckets->recent[(guint)(at.x * 7 + at.y) % RECENT_PATCHES];
    if (!patch->is_known || patch->at.x != at.x || patch->at.y != at.y) {
        FhBox reach = fh_course_body_at(buckets->course, at.x * size.x, at.y * size.y);
        reach.width += size.x;
        reach.height += size.y;
        *patch = (Patch){at, TRUE, fh_course_overlaps(buckets->course, reach, FH_ROLE_LADDER)};
    }
    return patch->has_ladder;
}

static guint64 platformer_traits(FhBuckets *buckets, FhGrain grain, const FhBody *body)
{
    const FhCourse *course = buckets->course;
    const FhRules *rules = course->rules;
    const Scale *scale = &buckets->scales[grain];
    FhBox box = fh_course_body_at(course, body->x, body->y);
    gboolean supported = fh_course_supports(course, body);
    gboolean kicks = !supported && fh_course_can_kick(course, box);

    unsigned shown = FH_BODY_GROUNDED | FH_BODY_JUMPING | FH_BODY_CLIMBING | FH_BODY_DROPPING;
    if (kicks || fh_body_has_jump(rules, body))
        shown |= FH_BODY_JUMP_HELD;
    guint64 traits = body->flags & shown;
    traits = traits << 6 | speed_class(body->vx, supported || body->coyote ? scale->ground_speed
                                                                           : scale->air_speed);
    traits = traits << 6 | (supported ? 0 : speed_class(body->vy, scale->fall));
    /* The last tick on which a jump still works gives the longest one. */
    traits = traits << 4 | MIN(body->coyote, grain == FH_GRAIN_FINEST ? 15U : 2U);
    /* At the limit, a part of a pixel decides: along the run-up, and in the height of a flight. */
    guint part = body->sub_y >> 15;
    if (body->flags & FH_BODY_GROUNDED)
        part = body->sub_x >> (abs(body->vx) == rules->run_speed ? 12 : 14);
    traits = traits << 4 | (grain == FH_GRAIN_FINEST ? part : 0);
    traits = traits << 2 | (guint)CLAMP(rules->air_jumps - body->air_jumps, 0, MOST_COUNTED_JUMPS);
    traits = traits << 2 | (guint)kicks << 1 | (body->wall_jump != 0);
    box = fh_box_grown(box, -(box.width / 4), 0);
    box.height++;
    return traits << 1 | (guint)(may_be_by_ladder(buckets, body) &&
                                 fh_course_overlaps(course, box, FH_ROLE_LADDER));
}

guint64 fh_bucket_of_body(FhBuckets *buckets, FhGrain grain, const FhBody *body)
{
    const FhCourse *course = buckets->course;
    const Scale *scale = &buckets->scales[grain];
    FhVec size = fh_course_supports(course, body) || body->coyote ? scale->ground : scale->air;
    guint64 traits = 0;
    if (course->platformer) {
        traits = platformer_traits(buckets, grain, body);
    } else if (grain != FH_GRAIN_COARSE && grain != FH_GRAIN_WIDE) {
        /* Short taps line the body up with a path between hazards. */
        gboolean creeps = MAX(abs(body->vx), abs(body->vy)) <= course->rules->run_speed / 2;
        traits = (speed_class(body->vx, 0) << 6 | speed_class(body->vy, 0)) << 1 | (guint)creeps;
        if (creeps && grain == FH_GRAIN_FINEST)
            size = (FhVec){0, 0};
    }
    traits |= dash_class(course->rules, grain, body) << 38 | (guint64)grain << 56;
    if (buckets->is_exact && grain == FH_GRAIN_FINEST && !fh_course_supports(course, body))
        traits = fh_mix_pair(traits, body->vy, (body->sub_x >> 12) << 4 | body->sub_y >> 12);
    FhVec coarse = buckets->scales[FH_GRAIN_COARSE].air;
    return fh_key_at(mix_place(fh_mix(0, traits), body->x, body->y, size), body->x >> coarse.x,
                     body->y >> coarse.y);
}

guint64 fh_bucket_of_place(const FhBuckets *buckets, const FhBody *body)
{
    return mix_place(0, body->x, body->y, buckets->scales[FH_GRAIN_COARSE].ground);
}

static const Clocks *clocks_near(FhBuckets *buckets, const FhBody *body)
{
    FhCourse *course = buckets->course;
    FhVec cell = fh_course_cell(course, body->x, body->y);
    guint32 *slot = fh_table_slot(buckets->clocks_by_cell, fh_cell_key(0, cell.x, cell.y));
    if (*slot != FH_NONE)
        return fh_pool_at(&buckets->clocks, *slot);

    *slot = buckets->clocks.count;
    Clocks *near = fh_pool_add(&buckets->clocks);
    *near = (Clocks){{FH_NO_ENTITY, FH_NO_ENTITY}, {G_MAXINT32, G_MAXINT32}};
    FhBox here = fh_cell_box(course->world, cell);
    for (guint i = 0; i < course->clocked->len; i++) {
        int32_t entity = fh_entity_at(course->clocked, i);
        FhVec gap =
            fh_box_gap(here, fh_course_touching(course, fh_entity_range(course->world, entity)));
        int32_t cells = MAX(gap.x / here.width, gap.y / here.height);
        if (cells < near->gaps[0])
            *near = (Clocks){{entity, near->entities[0]}, {cells, near->gaps[0]}};
        else if (cells < near->gaps[1])
            *near = (Clocks){{near->entities[0], entity}, {near->gaps[0], cells}};
    }
    fh_course_spend(course, course->clocked->len / 8);
    return near;
}

guint32 fh_buckets_joint_period(FhBuckets *buckets, const FhBody *body)
{
    const FhCourse *course = buckets->course;
    const Clocks *near = course->clocked->len > 1 ? clocks_near(buckets, body) : NULL;
    if (!near || near->gaps[1] >= recipes[FH_GRAIN_MEDIUM].timing_cells)
        return 0;
    guint64 first = fh_entity_period(course->world, near->entities[0]), joint = first;
    guint64 second = fh_entity_period(course->world, near->entities[1]);
    while (joint % second && joint < G_MAXUINT16)
        joint += first;
    return (guint32)MIN(joint, G_MAXUINT16);
}

static guint64 phases_near(FhBuckets *buckets, FhGrain grain, const FhState *state)
{
    const FhCourse *course = buckets->course;
    Recipe recipe = recipes[grain];
    const Clocks *near = clocks_near(buckets, &state->body);
    gboolean supported = fh_course_supports(course, &state->body);
    guint64 hash = 0;
    for (int i = 0; i < (supported ? recipe.clocks : 1) && near->gaps[i] < recipe.timing_cells;
         i++) {
        guint64 period = fh_entity_period(course->world, near->entities[i]);
        guint64 tick = fh_clock(course->world, course->rules, state) % period;
        hash =
            fh_mix(hash, tick * (guint64)(supported ? recipe.phases : recipe.phases / 2) / period);
    }
    return hash;
}

static FhBox around(const FhCourse *course, const FhBody *body, int cells)
{
    return fh_box_grown(fh_course_body_at(course, body->x, body->y),
                        cells * course->world->cell_width, cells * course->world->cell_height);
}

static guint64 blocks_near(const FhBuckets *buckets, FhGrain grain, const FhState *state)
{
    const FhCourse *course = buckets->course;
    if (!course->of_class[FH_CLASS_BLOCK]->len)
        return 0;
    int32_t entities[FH_MOST_NEAR];
    gsize count =
        fh_course_entities_in(course, state, around(course, &state->body, BLOCK_CELLS), entities);
    guint64 hash = 0;
    for (gsize i = 0; i < count; i++) {
        if (course->world->entities[entities[i]].kind != FH_CLASS_BLOCK)
            continue;
        FhBox box = fh_entity_pose(course->world, course->rules, state, entities[i]).box;
        hash += mix_place(1, box.x, box.y, buckets->scales[grain].roamer);
    }
    return hash;
}

gboolean fh_buckets_are_by_block(const FhBuckets *buckets, const FhState *state)
{
    return blocks_near(buckets, FH_GRAIN_COARSE, state) != 0;
}

/* A walker with no path has no period, so its place stands in for its phase. */
static guint64 nearest_walker(const FhBuckets *buckets, FhGrain grain, const FhState *state)
{
    const FhCourse *course = buckets->course;
    const FhBody *body = &state->body;
    int32_t entities[FH_MOST_NEAR];
    gsize count = fh_course_entities_in(
        course, state, around(course, body, recipes[grain].timing_cells), entities);
    guint64 hash = 0;
    int32_t least = G_MAXINT32;
    for (gsize i = 0; i < count; i++) {
        if (!fh_entity_roams(&course->world->entities[entities[i]]))
            continue;
        FhPose pose = fh_entity_pose(course->world, course->rules, state, entities[i]);
        int32_t distance = abs(pose.box.x - body->x) + abs(pose.box.y - body->y);
        if (distance < least) {
            least = distance;
            hash = mix_place(pose.facing, pose.box.x, pose.box.y, buckets->scales[grain].roamer);
        }
    }
    return hash;
}

guint64 fh_bucket_of_timing(FhBuckets *buckets, FhGrain grain, const FhState *state)
{
    const FhCourse *course = buckets->course;
    return (course->clocked->len ? phases_near(buckets, grain, state) : 0) +
           (course->has_roamers ? nearest_walker(buckets, grain, state) : 0);
}

guint64 fh_bucket_of_company(FhBuckets *buckets, FhGrain grain, const FhState *state)
{
    return fh_bucket_of_timing(buckets, grain, state) + blocks_near(buckets, grain, state);
}
