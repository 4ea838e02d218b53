/* Finds the nearest free place: to the pixel close by, and by whole cells further off. */
#include "fh-movers.h"
#include "fh-placing.h"

enum {
    MOST_PIXELS = 512,
    MOST_CELLS = 256,
};

typedef struct {
    FhActor *actor;
    FhBox start;
    int32_t floor; /* in a platformer, a place below this would be a fall to its death */
} Search;

static bool is_free(Search *search, FhBox box)
{
    return fh_box_bottom(box) <= search->floor && fh_actor_fits(search->actor, box);
}

/* The least move to one side, below `limit`, after which the box is free; otherwise `limit`. */
static int32_t search_row(Search *search, FhBox box, FhDirection side, int32_t limit)
{
    for (int32_t shift = 0; shift < limit;) {
        FhBox place = fh_box_moved(box, side, shift);
        if (fh_box_bottom(place) > search->floor ||
            !fh_scene_is_inside_walls(search->actor->scene, place))
            break;
        /* It must get past the solid that is furthest to that side. */
        int32_t overlap = box.width - fh_actor_scan(search->actor, place, fh_opposite(side));
        if (!overlap)
            return shift;
        shift += overlap;
    }
    return limit;
}

static bool search_pixels(Search *search, FhBox *found)
{
    const FhWorld *world = search->actor->scene->world;
    FhBox start = search->start;
    int32_t reach =
        fh_max(start.width, start.height) + fh_max(world->cell_width, world->cell_height);
    int32_t limit = fh_min(2 * reach, MOST_PIXELS), best = limit;

    /* Straight up comes first, so that it wins a tie. */
    for (int32_t rise = 0; rise < best; rise++) {
        if (is_free(search, fh_box_moved(start, FH_UP, rise))) {
            *found = fh_box_moved(start, FH_UP, rise);
            best = rise;
        }
    }
    for (int32_t rows = 0; rows < best; rows++) {
        for (int way = 0; way < 4 && rows < best; way++) {
            FhBox box = fh_box_moved(start, way < 2 ? FH_UP : FH_DOWN, rows);
            FhDirection side = way % 2 ? FH_RIGHT : FH_LEFT;
            int32_t shift = search_row(search, box, side, best - rows);
            if (rows + shift < best) {
                *found = fh_box_moved(box, side, shift);
                best = rows + shift;
            }
        }
    }
    return best < limit;
}

/* In growing diamonds, each from its top, with the box in the bottom left corner of each cell. */
static bool search_cells(Search *search, FhBox *found)
{
    FhBox origin = fh_cell_under(search->actor->scene->world, search->start);
    for (int32_t radius = 0; radius <= MOST_CELLS; radius++) {
        for (int32_t dy = -radius; dy <= radius; dy++) {
            int32_t reach = radius - fh_abs(dy);
            for (int32_t dx = -reach; dx <= reach; dx += fh_max(2 * reach, 1)) {
                *found =
                    fh_box_at(search->start, origin.x + dx * origin.width,
                              fh_box_bottom(origin) + dy * origin.height - search->start.height);
                if (is_free(search, *found))
                    return true;
            }
        }
    }
    return false;
}

bool fh_eject(FhActor *actor)
{
    FhScene *scene = actor->scene;
    FhBox start = actor->box, walls = scene->walls, found;
    start.x = fh_max(fh_min(start.x, fh_box_right(walls) - start.width), walls.x);
    start.y = fh_max(fh_min(start.y, fh_box_bottom(walls) - start.height), walls.y);

    Search search = {actor, start, INT32_MAX};
    if (scene->platformer)
        search.floor = fh_max(fh_box_bottom(scene->world->bounds), fh_box_bottom(start));
    if (!(!scene->grid && search_pixels(&search, &found)) && !search_cells(&search, &found))
        return false;
    actor->box = found;
    fh_movers_put(scene, actor->who, found.x, found.y);
    return true;
}
