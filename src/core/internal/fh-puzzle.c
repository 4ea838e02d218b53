#include "fh-puzzle.h"

#include "fh-movers.h"

#include <string.h>

bool fh_door_is_open(const FhScene *scene, int32_t door)
{
    uint32_t lock = scene->index->infos[door].lock;
    return fh_scene_bit(scene, scene->plan->unlocked, lock) ||
           fh_scene_bit(scene, scene->plan->pressed, lock) ||
           fh_movers_holder(scene, fh_scene_fixed_box(scene, door), FH_NOBODY) != FH_NOBODY;
}

static FhBox tread(const FhScene *scene, int32_t who)
{
    return fh_scene_with_ground(scene, fh_movers_footprint(scene, who));
}

bool fh_plate_is_pressed(const FhScene *scene, int32_t plate)
{
    FhBox box = fh_scene_fixed_box(scene, plate);
    FhMoverSearch search = fh_movers_search(scene, fh_box_grown(box, 0, 1));
    while (fh_movers_next(&search)) {
        if (fh_scene_is_block(scene, search.slot) && fh_box_meets(tread(scene, search.slot), box))
            return true;
    }
    return fh_box_meets(tread(scene, FH_THE_BODY), box);
}

static void press_plates_under(FhScene *scene, int32_t who)
{
    FhBox box = tread(scene, who);
    FhTreeSearch search = fh_tree_search(scene->index, FH_TREE_PLATES, box);
    while (fh_tree_next(&search)) {
        if (fh_box_meets(fh_scene_fixed_box(scene, search.entity), box))
            fh_scene_set_bit(scene, scene->plan->pressed, scene->index->infos[search.entity].lock);
    }
}

void fh_plates_update(FhScene *scene)
{
    if (!scene->plan->pressed)
        return;
    memset(fh_scene_part(scene, scene->plan->pressed), 0,
           scene->index->lock_words * sizeof(uint32_t));
    press_plates_under(scene, FH_THE_BODY);
    for (int32_t slot = 0; slot < scene->plan->mover_count; slot++) {
        if (fh_scene_is_block(scene, slot) && !fh_scene_is_gone(scene, slot))
            press_plates_under(scene, slot);
    }
}

/* One has the other's centre in it, which suits small goals as well as large ones. */
static bool fills(const FhScene *scene, int32_t slot, int32_t goal)
{
    if (!fh_scene_is_block(scene, slot) || (fh_scene_mover(scene, slot)->flags & FH_MOVER_PUSHED))
        return false;
    FhBox block = fh_scene_box(scene, slot), place = fh_scene_fixed_box(scene, goal);
    return fh_box_meets(block, fh_box_pixel(fh_box_centre(place))) ||
           fh_box_meets(place, fh_box_pixel(fh_box_centre(block)));
}

bool fh_goal_is_filled(const FhScene *scene, int32_t goal)
{
    FhMoverSearch search = fh_movers_search(scene, fh_scene_fixed_box(scene, goal));
    while (fh_movers_next(&search)) {
        if (fills(scene, search.slot, goal))
            return true;
    }
    return false;
}

bool fh_block_is_on_goal(const FhScene *scene, int32_t slot)
{
    FhTreeSearch search = fh_tree_search(scene->index, FH_TREE_GOALS, fh_scene_box(scene, slot));
    while (fh_tree_next(&search)) {
        if (fills(scene, slot, search.entity))
            return true;
    }
    return false;
}

bool fh_goals_are_filled(const FhScene *scene)
{
    FhBox anywhere = fh_box_grown(fh_box_everywhere(), FH_MAX_CELL_SIZE, FH_MAX_CELL_SIZE);
    FhTreeSearch search = fh_tree_search(scene->index, FH_TREE_GOALS, anywhere);
    while (fh_tree_next(&search)) {
        if (!fh_goal_is_filled(scene, search.entity))
            return false;
    }
    return !fh_tree_is_empty(scene->index, FH_TREE_GOALS);
}
