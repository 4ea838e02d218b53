/* What fh_world_prepare() works out once: where the entities are, and how a state is laid out. It
 * all lies in the caller's memory, and holds nothing about cells but their size. */
#pragma once

#include "fh-geometry.h"

/* Division by a cell's size, as a multiplication. */
typedef struct {
    uint64_t multiplier;
    unsigned shift;
    int32_t bias_cells, bias_pixels; /* lift every coordinate above zero */
} FhDivider;

static inline int32_t fh_divide(const FhDivider *divider, int32_t pixel)
{
    uint64_t lifted = (uint32_t)(pixel + divider->bias_pixels);
    return (int32_t)(lifted * divider->multiplier >> divider->shift) - divider->bias_cells;
}

/* Entities whose range is known are kept in one tree of boxes for each use. */
typedef enum {
    FH_TREE_TRIGGERS, /* exits, checkpoints, pickups, keys and springs */
    FH_TREE_DOORS,
    FH_TREE_PLATES,
    FH_TREE_GOALS,
    FH_TREE_CHAMBERS,
    FH_TREE_SPAWNS,
    FH_TREE_CLOCKED, /* platforms, and walkers with paths; a grid does not use this tree */
    FH_TREE_COUNT,
} FhTree;

/* Nodes are in depth-first order, so a search needs no stack. */
typedef struct {
    FhBox bounds;
    int32_t entity; /* FH_NO_ENTITY for a branch */
    uint32_t after; /* the first node that is not below this one */
} FhTreeNode;

/* Leaves before `first` end before this strip, and those from `end` on begin after it. */
typedef struct {
    uint32_t first, end;
} FhStrip;

/* A tree's bounds, cut across their longer side. In a long level a search then starts at the few
 * leaves that are near, however deep the tree is. */
typedef struct {
    FhStrip *strips;
    int32_t origin, last;
    unsigned shift;
    bool upright;
} FhStrips;

typedef struct {
    FhBox box;      /* at least one pixel */
    FhBox grid_box; /* whole cells */
    FhBox range;
    int32_t slots[2];   /* its place among the movers, off a grid and on one; or -1 */
    uint32_t found_bit; /* pickups and keys */
    uint32_t lock;      /* numbered from 0 */
    FhFixed speed;
    uint32_t trip_ticks;     /* from one end of its path to the other; 0 if it stays still */
    const int64_t *arrivals; /* the length of the path up to the end of each leg, in subpixels */
} FhEntityInfo;

/* A block or walker, in the state. */
typedef struct {
    int32_t x, y;
    union {
        struct {
            uint16_t sub_x, sub_y, fall_ticks;
        };
        struct {
            uint16_t step, step_length, waypoint; /* on a grid */
        };
    };
    uint8_t facing, flags;
} FhMover;

/* The parts of a state, as offsets in bytes; 0 for a part that this world does not need. */
typedef struct {
    const int32_t *mover_entities; /* in order of id */
    int32_t mover_count;
    int32_t widest_mover;
    bool has_firm_movers; /* that are solid or ledges; the others pass through one another */
    uint32_t clock, movers;
    uint32_t order; /* the movers' slots sorted by x, once there are too many to try each */
    uint32_t unlocked, pressed;
    uint32_t checkpoint, home;
    uint32_t found, chamber;
    uint32_t size;
    FhStateLayout spans;
} FhPlan;

struct FhWorldIndex {
    FhDivider columns, rows;
    FhEntityInfo *infos;
    FhTreeNode *nodes;
    uint32_t tree_starts[FH_TREE_COUNT + 1];
    FhStrips strips[FH_TREE_COUNT];
    int32_t *by_id;  /* all entities, in the order of fh_entity_compare() and then of index */
    FhPlan plans[2]; /* off a grid, and on one */
    uint32_t class_counts[FH_CLASS_COUNT];
    uint32_t lock_words;
    int32_t spawn;
    uint64_t period;
    bool has_obstacles; /* doors, blocks, walkers or platforms */
    bool has_dangers;   /* walkers or platforms that kill */
};

/* By id, then by class. */
int fh_entity_compare(const FhEntity *a, const FhEntity *b);

/* Builds the trees from the infos. `strips` and `scratch` have room for every entity. */
void fh_index_build_trees(FhWorldIndex *index, const FhWorld *world, FhStrip *strips,
                          int32_t *scratch);

static inline bool fh_entity_can_travel(const FhEntity *entity)
{
    return entity->kind == FH_CLASS_WALKER || entity->kind == FH_CLASS_PLATFORM;
}

static inline bool fh_entity_has_path(const FhEntity *entity)
{
    return fh_entity_can_travel(entity) && entity->path_count >= 2;
}

static inline bool fh_entity_is_clocked(const FhEntity *entity)
{
    return entity->kind == FH_CLASS_PLATFORM || fh_entity_has_path(entity);
}

static inline bool fh_entity_is_mover(const FhEntity *entity, bool grid)
{
    return entity->kind == FH_CLASS_BLOCK ||
           (fh_entity_can_travel(entity) && (grid || !fh_entity_is_clocked(entity)));
}

/* How a block, walker or platform collides. */
static inline FhRole fh_entity_role(const FhEntity *entity)
{
    bool plain_platform = entity->kind == FH_CLASS_PLATFORM && entity->role == FH_ROLE_NONE;
    return entity->kind == FH_CLASS_BLOCK || plain_platform ? FH_ROLE_SOLID : entity->role;
}

static inline bool fh_role_supports(FhRole role)
{
    return role == FH_ROLE_SOLID || role == FH_ROLE_ONE_WAY;
}

static inline bool fh_tree_is_empty(const FhWorldIndex *index, FhTree tree)
{
    return index->tree_starts[tree] == index->tree_starts[tree + 1];
}

typedef struct {
    const FhTreeNode *nodes;
    uint32_t at, end;
    FhBox area;
    int32_t entity;
} FhTreeSearch;

static inline int32_t fh_strip_at(const FhStrips *strips, int32_t x, int32_t y)
{
    int32_t along = (strips->upright ? y : x) - strips->origin;
    return fh_min(fh_max(along, 0) >> strips->shift, strips->last);
}

/* Finds the entities whose range may meet `area`. The caller tests where they really are. */
static inline FhTreeSearch fh_tree_search(const FhWorldIndex *index, FhTree tree, FhBox area)
{
    FhTreeSearch search = {index->nodes, 0, 0, area, FH_NO_ENTITY};
    const FhStrips *cut = &index->strips[tree];
    if (cut->strips) {
        search.at = cut->strips[fh_strip_at(cut, area.x, area.y)].first;
        search.end = cut->strips[fh_strip_at(cut, area.x + area.width, area.y + area.height)].end;
    }
    return search;
}

static inline bool fh_tree_next(FhTreeSearch *search)
{
    while (search->at < search->end) {
        const FhTreeNode *node = &search->nodes[search->at];
        if (!fh_box_meets(node->bounds, search->area)) {
            search->at = node->after;
            continue;
        }
        search->at++;
        search->entity = node->entity;
        if (node->entity != FH_NO_ENTITY)
            return true;
    }
    return false;
}
