#include "fh-movers.h"

#include "fh-sort.h"

static int32_t *order_of(const FhScene *scene)
{
    return scene->plan->order ? fh_scene_part(scene, scene->plan->order) : NULL;
}

static bool before(const void *context, int32_t a, int32_t b)
{
    const FhMover *movers = context;
    return movers[a].x != movers[b].x ? movers[a].x < movers[b].x : a < b;
}

/* The first place in the order that is not before a mover at `x` with this slot. */
static int32_t lower_bound(const FhScene *scene, int32_t x, int32_t slot)
{
    const int32_t *order = order_of(scene);
    int32_t low = 0, high = scene->plan->mover_count;
    while (low < high) {
        int32_t middle = (low + high) / 2, other_x = fh_scene_mover(scene, order[middle])->x;
        if (other_x < x || (other_x == x && order[middle] < slot))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void fh_movers_sort(FhScene *scene)
{
    int32_t *order = order_of(scene);
    if (!order)
        return;
    for (int32_t slot = 0; slot < scene->plan->mover_count; slot++)
        order[slot] = slot;
    fh_sort_indices(order, (size_t)scene->plan->mover_count, before, fh_scene_mover(scene, 0));
}

void fh_movers_put(FhScene *scene, int32_t who, int32_t x, int32_t y)
{
    if (who == FH_THE_BODY) {
        scene->body->x = x;
        scene->body->y = y;
        return;
    }
    FhMover *movers = fh_scene_mover(scene, 0);
    int32_t *order = movers[who].x == x ? NULL : order_of(scene);
    int32_t at = order ? lower_bound(scene, movers[who].x, who) : 0;
    movers[who].x = x;
    movers[who].y = y;
    if (!order)
        return;

    for (; at > 0 && before(movers, who, order[at - 1]); at--)
        order[at] = order[at - 1];
    for (; at + 1 < scene->plan->mover_count && before(movers, order[at + 1], who); at++)
        order[at] = order[at + 1];
    order[at] = who;
}

FhStride fh_movers_stride(const FhScene *scene, int32_t who)
{
    const FhBody *body = scene->body;
    FhBox box = fh_scene_box(scene, who);
    FhStride stride = {box, box, (FhDirection)body->facing, body->step, body->step_length};
    if (who != FH_THE_BODY) {
        const FhMover *mover = fh_scene_mover(scene, who);
        stride = (FhStride){box, box, (FhDirection)mover->facing, mover->step, mover->step_length};
    }
    if (stride.length) {
        /* The trailing edge is still in the cell that it is leaving. */
        stride.from = fh_cell_under(scene->world, fh_box_edge(box, fh_opposite(stride.facing)));
        stride.to = fh_box_moved(stride.from, stride.facing, fh_box_length(box, stride.facing));
    }
    return stride;
}

FhBox fh_movers_footprint(const FhScene *scene, int32_t who)
{
    if (!scene->grid)
        return fh_scene_box(scene, who);
    FhStride stride = fh_movers_stride(scene, who);
    bool pushed = who != FH_THE_BODY && (fh_scene_mover(scene, who)->flags & FH_MOVER_PUSHED);
    return pushed ? stride.to : fh_box_union(stride.from, stride.to);
}

/* How far a footprint can reach beyond its box. */
static FhVec overhang(const FhScene *scene)
{
    return scene->grid ? (FhVec){scene->world->cell_width, scene->world->cell_height} : (FhVec){0};
}

FhMoverSearch fh_movers_search(const FhScene *scene, FhBox area)
{
    FhMoverSearch search = {.scene = scene, .area = area, .last_x = INT32_MAX};
    if (scene->plan->order) {
        int32_t margin = overhang(scene).x;
        search.at = lower_bound(scene, area.x - margin - scene->plan->widest_mover + 1, 0);
        search.last_x = fh_box_right(area) + margin - 1;
    }
    return search;
}

bool fh_movers_next(FhMoverSearch *search)
{
    const FhScene *scene = search->scene;
    const int32_t *order = order_of(scene);
    FhVec margin = overhang(scene);
    FhBox near = fh_box_grown(search->area, margin.x, margin.y);

    while (search->at < scene->plan->mover_count) {
        int32_t slot = order ? order[search->at] : search->at;
        search->at++;
        const FhMover *mover = fh_scene_mover(scene, slot);
        if (mover->x > search->last_x)
            break;
        if (mover->y >= fh_box_bottom(near) || (mover->flags & FH_MOVER_GONE) ||
            !fh_box_meets(fh_scene_box(scene, slot), near))
            continue;
        search->slot = slot;
        search->footprint = fh_movers_footprint(scene, slot);
        if (fh_box_meets(search->footprint, search->area))
            return true;
    }
    return false;
}

int32_t fh_movers_holder(const FhScene *scene, FhBox area, int32_t except)
{
    if (except != FH_THE_BODY && fh_box_meets(fh_movers_footprint(scene, FH_THE_BODY), area))
        return FH_THE_BODY;
    for (FhMoverSearch search = fh_movers_search(scene, area); fh_movers_next(&search);) {
        if (search.slot != except)
            return search.slot;
    }
    return FH_NOBODY;
}
