#include "trials.h"

#include "pixel-mover.h"

#include <stdio.h>
#include <string.h>

static void count(TrialCounts *counts, FhEvents events)
{
    counts->ticks++;
    for (int bit = 0; events >> bit; bit++)
        counts->events[bit] += events >> bit & 1;
}

static FhBox body_box(const Game *game)
{
    return fh_body_pose(&game->world, &game->rules, game->state).box;
}

static void move_elsewhere(Random *random, Game *game)
{
    FhBox map = game->world.bounds;
    int32_t x = map.x + random_int(random, 0, map.width);
    fh_place_body(&game->world, &game->rules, game->state, x,
                  map.y + random_int(random, 0, map.height));
}

static const char *finish(Game *game, const char *fault, uint64_t seed, int tick)
{
    static char message[200];
    snprintf(message, sizeof message, "seed %llu, tick %d: %s", (unsigned long long)seed, tick,
             fault ? fault : "");
    game_free(game);
    return fault ? message : NULL;
}

static const char *compare_tick(Game *game, FhInput input, FhEvents *events)
{
    FhBody expected = *game->body;
    FhEvents expected_events = pixel_step(game, &expected, input);
    FhProbe probe;
    *events = fh_step_probed(&game->world, &game->rules, game->state, input, &probe);

    if (*events != expected_events)
        return "the events differ";
    FhBox end = *events & FH_EVENT_DIE ? probe.death : body_box(game);
    if (end.x != expected.x || end.y != expected.y)
        return "the places differ";
    if (!(*events & (FH_EVENT_DIE | FH_EVENT_EXIT)) &&
        memcmp(&expected, game->body, sizeof expected) != 0)
        return "the speeds, flags or timers differ";
    return NULL;
}

/* The pixel mover expects to begin somewhere that is free and harmless. */
static bool can_begin(const Game *game)
{
    return !(game->body->flags & (FH_BODY_STUCK | FH_BODY_FINISHED)) &&
           !pixel_box_has(game, body_box(game), FH_ROLE_HAZARD) &&
           !pixel_box_has(game, body_box(game), FH_ROLE_EXIT);
}

const char *trial_against_pixel_mover(uint64_t seed, FhMovement movement, int ticks,
                                      TrialCounts *counts)
{
    Random random = {seed};
    bool ladders = random_one_in(&random, 4) && movement == FH_MOVEMENT_PLATFORMER;
    Game *game = random_game(&random, movement, ladders, false);
    const char *fault = NULL;
    FhInput input = 0;
    bool ready = can_begin(game);
    int tick = 0;

    for (; tick < ticks && !fault; tick++) {
        if (!ready || random_one_in(&random, 150)) {
            move_elsewhere(&random, game);
            ready = can_begin(game);
            continue;
        }
        FhEvents events;
        input = random_input(&random, input);
        fault = compare_tick(game, ladders ? input & ~(FhInput)(UP | DOWN) : input, &events);
        count(counts, events);
        ready = !(events & (FH_EVENT_DIE | FH_EVENT_EXIT));
    }
    return finish(game, fault, seed, tick);
}

typedef struct {
    FhBox box;
    bool solid;   /* nothing else may be in it */
    bool clocked; /* it goes through cells, doors and blocks */
} Occupant;

static FhBox footprint(const Game *game, FhPose pose)
{
    if (!pose.held_count)
        return pose.box;
    FhVec a = pose.held[0], b = pose.held[pose.held_count - 1];
    int32_t width = game->world.cell_width, height = game->world.cell_height;
    return (FhBox){(a.x < b.x ? a.x : b.x) * width, (a.y < b.y ? a.y : b.y) * height,
                   (1 + (a.x != b.x)) * width, (1 + (a.y != b.y)) * height};
}

/* The body comes first. Shut doors count as clocked, since they too may be in walls. */
static size_t list_occupants(Game *game, Occupant *list)
{
    bool grid = game->rules.movement == FH_MOVEMENT_GRID;
    size_t count = 0;
    list[count++] = (Occupant){
        footprint(game, fh_body_pose(&game->world, &game->rules, game->state)), grid, false};
    for (uint32_t i = 0; i < game->world.entity_count; i++) {
        const FhEntity *entity = &game->entities[i];
        FhClass kind = entity->kind;
        bool travels = kind == FH_CLASS_WALKER || kind == FH_CLASS_PLATFORM;
        if (!travels && kind != FH_CLASS_BLOCK && kind != FH_CLASS_DOOR)
            continue;
        FhPose pose = game_pose(game, entity);
        bool solid = grid || !travels || entity->role == FH_ROLE_SOLID ||
                     (kind == FH_CLASS_PLATFORM && entity->role == FH_ROLE_NONE);
        bool clocked = kind == FH_CLASS_DOOR ||
                       (!grid && travels && (kind == FH_CLASS_PLATFORM || entity->path_count > 1));
        if (!pose.gone && !(kind == FH_CLASS_DOOR && pose.active) && (solid || !clocked))
            list[count++] = (Occupant){footprint(game, pose), solid, clocked};
    }
    return count;
}

static const char *find_overlap(Game *game)
{
    Occupant list[64];
    size_t count = list_occupants(game, list);
    if (pixel_box_has(game, list[0].box, FH_ROLE_SOLID))
        return "the body is inside a solid cell";
    for (size_t a = 0; a < count; a++) {
        if (!list[a].clocked && fh_world_overlaps(&game->world, list[a].box, FH_ROLE_SOLID))
            return "a block or walker is inside a solid cell";
        for (size_t b = a + 1; b < count; b++) {
            /* A body that is pushed into an exit stays there, and the platform goes on. */
            bool exempt = (a > 0 || (game->body->flags & FH_BODY_EXITED)) &&
                          (list[a].clocked || list[b].clocked);
            if (!exempt && (list[a].solid || list[b].solid) &&
                fh_boxes_overlap(list[a].box, list[b].box))
                return a ? "two entities overlap" : "the body overlaps an entity";
        }
    }
    return NULL;
}

/* Cuts the map in two with a wall one pixel thick, and returns the wall's x. */
static int32_t divide(Game *game)
{
    FhWorld *world = &game->world;
    int32_t column = world->cells.width / 2;
    world->cells = (FhCellGrid){world->cells.x,
                                world->cells.y,
                                world->cells.width,
                                world->cells.height,
                                1,
                                (size_t)world->cells.width,
                                .ids = game->ids};
    for (int32_t row = 0; row < world->cells.height; row++)
        game_paint(game, column, row, '|');
    game_start(game);
    return world->bounds.x + column * world->cell_width + world->cell_width / 2;
}

/* A body could only get round the wall by being at one of its ends. */
static bool went_through(const Game *game, int32_t wall, FhBox from, FhBox to)
{
    FhBox map = game->world.bounds;
    int32_t margin = (from.x > to.x ? from.x - to.x : to.x - from.x) + 1;
    if (game->rules.movement == FH_MOVEMENT_TOPDOWN && !game->world.infinite)
        margin = -FH_MAX_COORDINATE / 2;
    return (from.x < wall) != (to.x < wall) && from.y > map.y + margin && to.y > map.y + margin &&
           from.y + from.height < map.y + map.height - margin &&
           to.y + to.height < map.y + map.height - margin;
}

const char *trial_of_invariants(uint64_t seed, FhMovement movement, int ticks, TrialCounts *counts)
{
    Random random = {seed};
    Game *game = random_game(&random, movement, true, !random_one_in(&random, 4));
    int32_t wall = random_one_in(&random, 2) ? divide(game) : INT32_MAX;
    FhState *twin = game_allocate(game, game->state_size);
    const char *fault = NULL;
    FhInput input = 0;
    int tick = 0;

    for (; tick < ticks && !fault && !(game->body->flags & FH_BODY_STUCK); tick++) {
        if ((game->body->flags & FH_BODY_FINISHED) || random_one_in(&random, 150)) {
            move_elsewhere(&random, game);
            continue;
        }
        FhBox from = body_box(game);
        FhProbe probe;
        input = random_input(&random, input);
        memcpy(twin, game->state, game->state_size);
        FhEvents events = game_play(game, 1, input);
        count(counts, events);

        if (fh_step_probed(&game->world, &game->rules, twin, input, &probe) != events ||
            memcmp(twin, game->state, game->state_size) != 0)
            fault = "a copy of the state, with a probe, played differently";
        else if (events & FH_EVENT_EJECT)
            fault = "the body had to be moved out of a solid";
        else if (went_through(game, wall, from,
                              events & FH_EVENT_DIE ? probe.death : body_box(game)))
            fault = "the body went through a wall";
        else if (!(game->body->flags & FH_BODY_STUCK))
            fault = find_overlap(game);
    }
    return finish(game, fault, seed, tick);
}
