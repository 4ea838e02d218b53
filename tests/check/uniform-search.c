#include "uniform-search.h"

#include "fh-store.h"

#include <stdlib.h>

enum {
    LONGEST_HOLD = 12,
};

typedef struct {
    const Game *game;
    UniformMode mode;
    gboolean *reached;
    guint missing;
    FhTable *seen;
    FhPool bodies;
    FhState *state;
} Search;

static guint64 bucket_of(const Search *search, const FhBody *body)
{
    /* A run-up needs each step of its speed; in the air, whole pixels a tick will do. */
    gboolean footed = (body->flags & FH_BODY_GROUNDED) || body->coyote;
    guint64 hash = fh_mix_pair(0, body->x, body->y);
    hash = fh_mix_pair(hash, body->vx >> (footed ? 13 : 16), body->vy >> 16);
    if (search->mode == UNIFORM_EXACTING)
        hash = fh_mix_pair(hash, body->vy, abs(body->vx) == search->game->rules.run_speed);
    return fh_mix_pair(hash, body->flags, body->coyote);
}

/* A state is kept as well if it leads all those before it in its bucket. */
static guint32 lead_of(const Search *search, const FhBody *body)
{
    return search->mode == UNIFORM_EXACTING && abs(body->vx) == search->game->rules.run_speed
               ? body->sub_x >> 12
               : 0;
}

static void note_targets(Search *search)
{
    const Game *game = search->game;
    int32_t exit = fh_current_exit(&game->world, &game->rules, search->state);
    for (int32_t i = 0; i < (int32_t)game->world.entity_count; i++) {
        if (!search->reached[i] &&
            (i == exit || fh_entity_pose(&game->world, &game->rules, search->state, i).gone)) {
            search->reached[i] = TRUE;
            search->missing--;
        }
    }
}

static void hold(Search *search, const FhBody *from, FhInput keys)
{
    const Game *game = search->game;
    FhBody *body = &search->state->body;
    *body = *from;
    guint64 first = bucket_of(search, from), bucket = first;
    for (int tick = 0; tick < LONGEST_HOLD && bucket == first; tick++) {
        FhEvents events = fh_step(&game->world, &game->rules, search->state, keys);
        if (events & (FH_EVENT_PICKUP | FH_EVENT_EXIT))
            note_targets(search);
        if (events & (FH_EVENT_DIE | FH_EVENT_EXIT))
            return;
        bucket = bucket_of(search, body);
    }
    guint32 *best = fh_table_slot(search->seen, bucket);
    if (*best == FH_NONE || lead_of(search, body) > *best) {
        *best = lead_of(search, body);
        *(FhBody *)fh_pool_add(&search->bodies) = *body;
    }
}

static void expand(Search *search, const FhBody *body)
{
    static const FhInput ways[] = {RIGHT, LEFT, 0};
    const FhRules *rules = &search->game->rules;
    FhBox box = {body->x, body->y, rules->body_width, rules->body_height + 1};
    gboolean by_ladder = fh_world_overlaps(&search->game->world, box, FH_ROLE_LADDER);
    gboolean may_jump =
        (body->flags & (FH_BODY_GROUNDED | FH_BODY_CLIMBING | FH_BODY_JUMPING)) || body->coyote;
    for (gsize i = 0; i < G_N_ELEMENTS(ways); i++) {
        hold(search, body, ways[i]);
        if (may_jump)
            hold(search, body, ways[i] | JUMP);
        if (body->flags & FH_BODY_GROUNDED)
            hold(search, body, ways[i] | JUMP | DOWN);
        if (by_ladder) {
            hold(search, body, ways[i] | UP);
            hold(search, body, ways[i] | DOWN);
        }
    }
}

guint32 uniform_search(const Game *game, UniformMode mode, gboolean *reached)
{
    gsize bytes = 0;
    g_autoptr(FhTable) seen = fh_table_new(&bytes);
    g_autofree FhState *state = g_malloc(game->state_size);
    fh_start(&game->world, &game->rules, state);
    Search search = {game, mode, reached, 0, seen, fh_pool_new(sizeof(FhBody), &bytes), state};
    for (guint32 i = 0; i < game->world.entity_count; i++) {
        FhClass kind = game->world.entities[i].kind;
        search.missing += kind == FH_CLASS_EXIT || kind == FH_CLASS_PICKUP;
        reached[i] = FALSE;
    }

    *(FhBody *)fh_pool_add(&search.bodies) = state->body;
    for (guint32 i = 0; i < search.bodies.count && (mode == UNIFORM_PLAIN || search.missing); i++)
        expand(&search, fh_pool_at(&search.bodies, i));
    guint32 count = search.bodies.count;
    fh_pool_clear(&search.bodies);
    return count;
}
