/* A change to a region of one layer that has not been made yet. The ghost under the pointer and
 * the edit that a click makes both come from it, so they agree, even where chance chooses. */
#pragma once

#include "fh-history.h"
#include "fh-stamp.h"

/* From 0 up to 1, and the same for the same cell and seed. */
double fh_chance(int x, int y, guint32 seed);

/* `tile` may be NULL. */
double fh_tile_probability(const FhTile *tile);

/* One of several gids to choose from. Weights add up along the array. */
typedef struct {
    guint32 gid;
    double weight_so_far;
} FhChoice;

void fh_choices_add(GArray *choices, guint32 gid, double weight);

/* If all weights are 0, all count alike. */
guint32 fh_choices_pick(const GArray *choices, int x, int y, guint32 seed);

/* With neither `cells` nor `choices`, it erases. It owns its pointers, but for the layer. */
typedef struct {
    FhLayer *layer;   /* NULL if that has to be added first, under `layer_name` */
    char *layer_name; /* may be NULL */
    FhRegion *region;
    FhCells *cells;
    FhRect repeat; /* if not empty: `cells` is a pattern from (0, 0), whose blanks change nothing */
    GArray *choices;
    guint32 seed;
} FhPatch;

/* A plan is an array of patches. Adding one takes the region. */
GPtrArray *fh_plan_new(void);
FhPatch *fh_plan_add(GPtrArray *plan, FhLayer *layer, FhRegion *region);

/* Keeps only the part of each patch that is within the map and, unless it is empty, the mask. */
void fh_plan_clip(GPtrArray *plan, const FhMap *map, const FhRegion *mask);

/* Writes the patch's gids for this span over `gids`. */
void fh_patch_row(const FhPatch *patch, FhSpan span, guint32 *gids);

void fh_edit_plan(FhHistory *history, const GPtrArray *plan);

/* In one edit, erases a region, which may be NULL, and then paints what `cells` has within `clip`.
 * Their blanks change nothing. */
void fh_edit_lay_over(FhHistory *history, FhLayer *layer, const FhRegion *erased,
                      const FhCells *cells, FhRect clip);

/* The region gets these cells, empty ones too; NULL erases it. Callers clip. */
void fh_edit_region(FhHistory *history, FhLayer *layer, const FhRegion *region,
                    const FhCells *cells);
