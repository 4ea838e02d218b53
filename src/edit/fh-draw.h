/* Fills the toolbox's scene, for the tools. What is out of view is left out. */
#pragma once

#include "fh-tool.h"

void fh_scene_start(FhScene *scene);
void fh_scene_clear(FhScene *scene);

/* The layer's cells that are in view. */
FhRect fh_visible_cells(const FhToolbox *toolbox, const FhLayer *layer);

/* Points are in the pixels of `layer`, or for NULL of the map. */
void fh_draw_path(FhToolbox *toolbox, const FhLayer *layer, FhPathStyle style, gboolean closed,
                  const FhPoint *points, guint count);
void fh_draw_box(FhToolbox *toolbox, FhPathStyle style, FhBounds box);
void fh_draw_handle(FhToolbox *toolbox, FhHandleKind kind, FhPoint at, gboolean hovered);
void fh_draw_ghost(FhToolbox *toolbox, const FhLayer *layer, const FhTile *tile,
                   FhAffine transform);

/* The object need not be in the map. */
void fh_draw_object(FhToolbox *toolbox, const FhLayer *layer, const FhObject *object,
                    FhPathStyle style);

void fh_draw_region(FhToolbox *toolbox, const FhLayer *layer, const FhRegion *region,
                    FhPathStyle style);
void fh_draw_region_edge(FhToolbox *toolbox, const FhLayer *layer, const FhRegion *region,
                         FhPathStyle style);

/* The cell under the pointer. */
void fh_draw_cell(FhToolbox *toolbox, FhPathStyle style);

/* Clips the plan as applying it would, and shows what it would do. */
void fh_draw_plan(FhToolbox *toolbox, GPtrArray *plan);

/* Shows that a click would do nothing, and why. */
void fh_draw_refusal(FhToolbox *toolbox, const char *reason);

/* What filling the region would do; of a large one, only its place. */
void fh_draw_fill(FhToolbox *toolbox, const FhRegion *region);
