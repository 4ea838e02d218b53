/* Operations on single tiles: animation, collision roles and shapes. Each is one step, or part of
 * the transaction that is open. Pointers to tiles are stale after any of these. */
#pragma once

#include "fh-geometry.h"
#include "fh-history.h"

/* Removes a sheet's <tile> if nothing but its id is left in it. */
void fh_edit_prune_tile(FhHistory *history, FhNode *tile);

typedef struct {
    guint32 tile_id;
    int duration_ms;
} FhFrame;

/* Its FhFrames. Setting none removes the animation. */
GArray *fh_tile_animation(const FhTile *tile);
void fh_edit_tile_frames(FhHistory *history, FhTileset *tileset, guint32 id, const FhFrame *frames,
                         guint count);

/* The `collision` property: "solid", "one_way", "ladder", "hazard" or "none". NULL removes it. */
void fh_edit_tile_role(FhHistory *history, FhTileset *tileset, guint32 id, const char *role);

typedef struct {
    const char *id, *title; /* pass the title to _() */
    const char *role;       /* that it also sets, or NULL */
    guint count;            /* 0 clears the shapes */
    FhPoint points[4];      /* in a tile of size 1; the preset's icon can be drawn from them */
} FhShapePreset;

/* Ends with a NULL id. */
const FhShapePreset *fh_shape_presets(void);

/* From the coordinates of a tile's shapes to its pixels. They differ on an isometric grid. */
FhAffine fh_tile_shape_projection(const FhTile *tile);

/* These two replace the tile's shapes. */
void fh_edit_tile_preset(FhHistory *history, FhTileset *tileset, guint32 id,
                         const FhShapePreset *preset);

/* `alpha` is a byte for each of the tile's pixels, row by row. Each island of pixels that are at
 * least half opaque gives a shape. FALSE, and no change, if there is none. */
gboolean fh_edit_tile_shapes_from_alpha(FhHistory *history, FhTileset *tileset, guint32 id,
                                        const guint8 *alpha);

/* A polygon in the shapes' coordinates; an upright rectangle is stored as one. Change it afterwards
 * through fh-object-edits.h. */
FhObject *fh_edit_add_tile_shape(FhHistory *history, FhTileset *tileset, guint32 id,
                                 const FhPoint *points, guint count);
void fh_edit_remove_tile_shape(FhHistory *history, FhObject *shape);
void fh_edit_copy_tile_shapes(FhHistory *history, FhTileset *tileset, guint32 from, guint32 to);
