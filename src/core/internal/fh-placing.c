#include "fh-placing.h"

#include "fh-movers.h"
#include "fh-puzzle.h"
#include "fh-touch.h"

#include <string.h>

enum {
    NOWHERE = -2 * FH_MAX_COORDINATE,
};

static FhVec in_range(int32_t x, int32_t y)
{
    return (FhVec){fh_clamp(x, -FH_MAX_COORDINATE, FH_MAX_COORDINATE),
                   fh_clamp(y, -FH_MAX_COORDINATE, FH_MAX_COORDINATE)};
}

void fh_placing_put_body(FhScene *scene, int32_t x, int32_t y)
{
    FhBody *body = scene->body;
    FhVec at = in_range(x, y);
    FhBox box = fh_box_at(fh_scene_box(scene, FH_THE_BODY), at.x, at.y);
    if (scene->grid)
        box = fh_cell_under(scene->world, box);

    /* A key that is still held is not a new press. */
    *body = (FhBody){
        .x = box.x,
        .y = box.y,
        .flags = body->flags & (FH_BODY_JUMP_HELD | FH_BODY_DASH_HELD),
        .facing = scene->platformer ? FH_RIGHT : FH_DOWN,
    };
    FhActor actor = fh_actor(scene, FH_THE_BODY);
    if (!fh_actor_fits(&actor, actor.box) && !fh_eject(&actor))
        body->flags |= FH_BODY_STUCK;
    if (scene->platformer && fh_actor_is_blocked(&actor, actor.box, FH_DOWN))
        body->flags |= FH_BODY_GROUNDED;
}

FhVec fh_spawn_place(const FhWorld *world, const FhRules *rules, FhBox box)
{
    box = fh_box_clipped(box, fh_box_everywhere());
    if (rules->movement == FH_MOVEMENT_GRID) {
        FhBox cell = fh_cell_under(world, box);
        return (FhVec){cell.x, cell.y};
    }
    return (FhVec){box.x + (int32_t)fh_floor_div(box.width - rules->body_width, 2),
                   fh_box_bottom(box) - rules->body_height};
}

FhVec fh_placing_respawn(const FhScene *scene)
{
    int32_t entity = fh_scene_named(scene, scene->plan->checkpoint);
    if (entity == FH_NO_ENTITY)
        entity = scene->index->spawn;
    if (entity == FH_NO_ENTITY)
        return *(const FhVec *)fh_scene_part(scene, scene->plan->home);
    return fh_spawn_place(scene->world, scene->rules, scene->world->entities[entity].box);
}

void fh_placing_reset(FhScene *scene)
{
    memset(scene->body, 0, scene->plan->size);
    scene->clock = 0;
    scene->body->x = scene->body->y = NOWHERE;
    for (int32_t slot = 0; slot < scene->plan->mover_count; slot++) {
        FhBox box = fh_scene_fixed_box(scene, scene->plan->mover_entities[slot]);
        FhDirection facing = fh_scene_mover_entity(scene, slot)->facing;
        if (fh_scene_is_block(scene, slot) || (scene->platformer && !fh_is_horizontal(facing)))
            facing = FH_RIGHT;
        *fh_scene_mover(scene, slot) = (FhMover){.x = box.x, .y = box.y, .facing = (uint8_t)facing};
    }
}

void fh_placing_settle_movers(FhScene *scene)
{
    fh_movers_sort(scene);
    /* Backward, so that the lowest id keeps a place that two want. */
    for (int32_t slot = scene->plan->mover_count - 1; slot >= 0; slot--) {
        FhMover *mover = fh_scene_mover(scene, slot);
        FhActor actor = fh_actor(scene, slot);
        if (fh_scene_is_gone(scene, slot) || (scene->grid && mover->step_length))
            continue;
        if (!fh_actor_fits(&actor, actor.box) && !fh_eject(&actor))
            mover->flags |= FH_MOVER_GONE;
    }
}

/* In a platformer, lowers `box` on to the ground, or out of the bottom of the world. */
static FhBox dropped(const FhWorld *world, FhBox box)
{
    int32_t depth = fh_box_bottom(world->bounds) - fh_box_bottom(box) + 1;
    int32_t room = fh_world_sweep(world, box, FH_DOWN, depth);
    if (room)
        room = fh_cells_scan_ledges(world, fh_box_ahead(box, FH_DOWN, room), FH_LEDGE_ROLES);
    return fh_box_moved(box, FH_DOWN, room);
}

/* How many cells the box can move right and still have no chunk anywhere above or below it. */
static int32_t bare_columns(const FhWorld *world, FhBox box)
{
    const FhCellGrid *grid = &world->cells;
    int32_t left = fh_world_cell_of(world, box.x, 0).x - grid->x;
    int32_t right = fh_world_cell_of(world, fh_box_right(box) - 1, 0).x - grid->x;
    int32_t shift = grid->chunk_shift;
    if (grid->ids || left < 0 || right >= grid->width || left >> shift != right >> shift)
        return 0;
    int32_t column = left >> shift;
    for (int32_t row = 0; row << shift < grid->height; row++) {
        if (grid->chunks ? grid->chunks[(size_t)row * grid->stride + (size_t)column]
                         : grid->find_chunk(grid->user, column, row))
            return 0;
    }
    return ((column + 1) << shift) - 1 - right;
}

bool fh_first_standing_place(const FhWorld *world, const FhRules *rules, FhVec *place)
{
    FhBox bounds = world->bounds, box = {bounds.x, 0, rules->body_width, rules->body_height};
    for (; fh_box_right(box) <= fh_box_right(bounds); box.x += world->cell_width) {
        int32_t bare = rules->movement == FH_MOVEMENT_PLATFORMER ? bare_columns(world, box) : 0;
        if (bare) {
            box.x += bare * world->cell_width;
            continue;
        }
        for (box.y = bounds.y; fh_box_bottom(box) <= fh_box_bottom(bounds);
             box.y += world->cell_height) {
            if (fh_cells_overlap(world, box, FH_ROLE_SOLID))
                continue;
            FhBox rest = rules->movement == FH_MOVEMENT_PLATFORMER ? dropped(world, box) : box;
            if (fh_box_bottom(rest) > fh_box_bottom(bounds))
                break;
            if (!fh_cells_overlap(world, rest, FH_ROLE_HAZARD) &&
                !fh_cells_overlap(world, rest, FH_ROLE_EXIT)) {
                *place = (FhVec){rest.x, rest.y};
                return true;
            }
            box.y += (rest.y - box.y) / world->cell_height * world->cell_height;
        }
    }
    return false;
}

void fh_place_body(const FhWorld *world, const FhRules *rules, FhState *state, int32_t x, int32_t y)
{
    FhScene scene;
    fh_scene_init(&scene, world, rules, state);
    fh_placing_put_body(&scene, x, y);
    fh_plates_update(&scene);
    fh_chamber_update(&scene);
}

void fh_start_at(const FhWorld *world, const FhRules *rules, FhState *state, int32_t x, int32_t y)
{
    FhScene scene;
    fh_scene_init(&scene, world, rules, state);
    fh_placing_reset(&scene);
    fh_placing_settle_movers(&scene);
    if (scene.plan->home)
        *(FhVec *)fh_scene_part(&scene, scene.plan->home) = in_range(x, y);
    fh_place_body(world, rules, state, x, y);
}

void fh_start(const FhWorld *world, const FhRules *rules, FhState *state)
{
    FhVec place = {world->bounds.x, world->bounds.y};
    if (world->index->spawn != FH_NO_ENTITY)
        place = fh_spawn_place(world, rules, world->entities[world->index->spawn].box);
    else
        fh_first_standing_place(world, rules, &place);
    fh_start_at(world, rules, state, place.x, place.y);
}
