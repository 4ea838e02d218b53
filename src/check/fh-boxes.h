/* Small sums on boxes and cells that the searches share. */
#pragma once

#include "foothold-core.h"

#include <glib.h>

/* A box with no width adds nothing. */
static inline FhBox fh_box_union(FhBox a, FhBox b)
{
    if (a.width == 0 || b.width == 0)
        return a.width ? a : b;
    int32_t x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (FhBox){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                   MAX(a.y + a.height, b.y + b.height) - y};
}

/* What the two share; it has no width if that is nothing. */
static inline FhBox fh_box_clip(FhBox a, FhBox b)
{
    int32_t x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    FhBox shared = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                    MIN(a.y + a.height, b.y + b.height) - y};
    return shared.width > 0 && shared.height > 0 ? shared : (FhBox){0};
}

static inline gboolean fh_box_holds(FhBox outer, FhBox inner)
{
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height;
}

static inline FhBox fh_box_grown(FhBox box, int32_t x, int32_t y)
{
    return (FhBox){box.x - x, box.y - y, box.width + 2 * x, box.height + 2 * y};
}

/* The pixels that `a` would have to move along each axis to overlap `b`. */
static inline FhVec fh_box_gap(FhBox a, FhBox b)
{
    return (FhVec){MAX(0, MAX(b.x - (a.x + a.width), a.x - (b.x + b.width)) + 1),
                   MAX(0, MAX(b.y - (a.y + a.height), a.y - (b.y + b.height)) + 1)};
}

static inline FhBox fh_cell_box(const FhWorld *world, FhVec cell)
{
    return (FhBox){cell.x * world->cell_width, cell.y * world->cell_height, world->cell_width,
                   world->cell_height};
}

static inline guint fh_cell_hash(gconstpointer cell)
{
    return (guint)((const FhVec *)cell)->x * 0x9E3779B1U + (guint)((const FhVec *)cell)->y;
}

/* A hash table whose keys are FhVecs. */
static inline GHashTable *fh_cell_set_new(void)
{
    return g_hash_table_new_full(fh_cell_hash, g_int64_equal, g_free, NULL);
}

/* FALSE if it was there already. */
static inline gboolean fh_cell_set_add(GHashTable *set, FhVec cell)
{
    return g_hash_table_add(set, g_memdup2(&cell, sizeof cell));
}
