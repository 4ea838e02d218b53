/* Builds the trees of boxes that find entities by place. */
#include "fh-index.h"
#include "fh-sort.h"

/* FH_TREE_COUNT for an entity that is in none. */
static FhTree tree_of(const FhEntity *entity)
{
    switch (entity->kind) {
    case FH_CLASS_DOOR:
        return FH_TREE_DOORS;
    case FH_CLASS_PLATE:
        return FH_TREE_PLATES;
    case FH_CLASS_GOAL:
        return FH_TREE_GOALS;
    case FH_CLASS_CHAMBER:
        return FH_TREE_CHAMBERS;
    case FH_CLASS_SPAWN:
        return FH_TREE_SPAWNS;
    case FH_CLASS_BLOCK:
    case FH_CLASS_WALKER:
    case FH_CLASS_PLATFORM:
        return fh_entity_is_clocked(entity) ? FH_TREE_CLOCKED : FH_TREE_COUNT;
    default:
        return FH_TREE_TRIGGERS;
    }
}

/* Z-order, which keeps neighbours together: compares along the axis with the highest differing
 * bit. */
static bool before_in_space(const void *context, int32_t a, int32_t b)
{
    const FhEntityInfo *infos = context;
    FhVec p = fh_box_centre(infos[a].range), q = fh_box_centre(infos[b].range);
    uint32_t x_bits = (uint32_t)p.x ^ (uint32_t)q.x, y_bits = (uint32_t)p.y ^ (uint32_t)q.y;
    if (x_bits < y_bits && x_bits < (x_bits ^ y_bits))
        return p.y < q.y;
    return x_bits ? p.x < q.x : a < b;
}

/* Returns the node after the subtree. */
static uint32_t build(FhWorldIndex *index, uint32_t at, const int32_t *entities, size_t count)
{
    FhTreeNode *nodes = index->nodes;
    if (count == 1) {
        nodes[at] = (FhTreeNode){index->infos[entities[0]].range, entities[0], at + 1};
    } else {
        uint32_t second = build(index, at + 1, entities, count / 2);
        uint32_t after = build(index, second, entities + count / 2, count - count / 2);
        nodes[at] = (FhTreeNode){fh_box_union(nodes[at + 1].bounds, nodes[second].bounds),
                                 FH_NO_ENTITY, after};
    }
    return nodes[at].after;
}

static FhStrips cut_into_strips(const FhWorldIndex *index, FhTree tree, FhStrip *strips,
                                int32_t count)
{
    uint32_t start = index->tree_starts[tree], end = index->tree_starts[tree + 1];
    FhBox all = index->nodes[start].bounds;
    bool upright = all.height > all.width;
    FhStrips cut = {strips, upright ? all.y : all.x, count - 1, 0, upright};
    while ((upright ? all.height : all.width) >> cut.shift >= count)
        cut.shift++;
    for (int32_t i = 0; i < count; i++)
        strips[i] = (FhStrip){end, start};
    for (uint32_t at = start; at < end; at++) {
        FhBox box = index->nodes[at].bounds;
        if (index->nodes[at].entity == FH_NO_ENTITY)
            continue;
        FhStrip *far = &strips[fh_strip_at(&cut, box.x + box.width, box.y + box.height)];
        far->first = far->first < at ? far->first : at;
        strips[fh_strip_at(&cut, box.x, box.y)].end = at + 1;
    }
    for (int32_t i = 1, back = count - 2; i < count; i++, back--) {
        if (strips[i].end < strips[i - 1].end)
            strips[i].end = strips[i - 1].end;
        if (strips[back].first > strips[back + 1].first)
            strips[back].first = strips[back + 1].first;
    }
    return cut;
}

void fh_index_build_trees(FhWorldIndex *index, const FhWorld *world, FhStrip *strips,
                          int32_t *scratch)
{
    for (FhTree tree = 0; tree < FH_TREE_COUNT; tree++) {
        size_t count = 0;
        for (uint32_t i = 0; i < world->entity_count; i++) {
            if (tree_of(&world->entities[i]) == tree)
                scratch[count++] = (int32_t)i;
        }
        fh_sort_indices(scratch, count, before_in_space, index->infos);
        uint32_t start = index->tree_starts[tree];
        index->tree_starts[tree + 1] = count ? build(index, start, scratch, count) : start;
        if (count)
            index->strips[tree] = cut_into_strips(index, tree, strips, (int32_t)count);
        strips += count;
    }
}
