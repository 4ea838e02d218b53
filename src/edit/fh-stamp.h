/* A block of cells, on one layer or several, that the tile tools paint with. Its gids are a map's.
 * It is built once and then shared, so flipping or turning it gives a new stamp. */
#pragma once

#include "fh-region.h"

typedef struct {
    char *name;     /* of the layer that it was taken from, or NULL */
    FhCells *cells; /* from (0, 0); empty cells paint nothing */
} FhStampLayer;

typedef struct {
    int width, height;
    gboolean from_odd_line; /* of a staggered map, so that it keeps its shape on any line */
    GArray *layers;         /* FhStampLayers, bottom first */
} FhStamp;

/* One layer, from gids row by row. NULL `gids` gives no layers. */
FhStamp *fh_stamp_new(int width, int height, const guint32 *gids);
FhStamp *fh_stamp_ref(FhStamp *stamp);
void fh_stamp_unref(FhStamp *stamp);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhStamp, fh_stamp_unref)

FhCells *fh_stamp_add_layer(FhStamp *stamp, const char *name);
const FhCells *fh_stamp_cells(const FhStamp *stamp, guint layer);

/* The first filled cell, or 0. */
guint32 fh_stamp_first_gid(const FhStamp *stamp);

/* What these tile layers hold in the region. NULL if that is nothing. */
FhStamp *fh_stamp_capture(const FhMap *map, const GPtrArray *layers, const FhRegion *region);

typedef enum {
    FH_TURN_FLIP_H,
    FH_TURN_FLIP_V,
    FH_TURN_RIGHT,
    FH_TURN_LEFT,
} FhTurn;

/* Turns are by 60 degrees on a hexagonal map, and otherwise by 90. */
FhStamp *fh_stamp_turned(const FhStamp *stamp, const FhMap *map, FhTurn turn);
guint32 fh_gid_turned(guint32 gid, gboolean hexagonal, FhTurn turn);

/* Writes a layer's filled cells into `target`, with the stamp's top-left cell at `corner`. */
void fh_stamp_place(const FhStamp *stamp, guint layer, const FhMap *map, FhCell corner,
                    FhCells *target);

/* Where the top-left cell is when the middle one is at `middle`. */
FhCell fh_stamp_corner(const FhStamp *stamp, const FhMap *map, FhCell middle);

/* Gives a filled cell's new gid, or 0 to empty it. Both are without flags. */
typedef guint32 (*FhGidMapping)(guint32 gid, gpointer data);
guint32 fh_gid_mapped(guint32 gid, FhGidMapping mapping, gpointer data);

/* NULL if no tile is left. */
FhStamp *fh_stamp_mapped(const FhStamp *stamp, FhGidMapping mapping, gpointer data);
