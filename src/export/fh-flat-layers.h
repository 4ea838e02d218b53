/* A map's layers without their groups, and walks over what is painted on them. */
#pragma once

#include "fh-geometry.h"
#include "fh-progress.h"

typedef struct {
    const FhLayer *layer;
    FhLook look; /* with that of its groups */
    char *path;  /* "Group/Layer" */
} FhFlatLayer;

/* An FhFlatLayer for each tile, object and image layer, bottom first. */
GArray *fh_flat_layers(const FhMap *map, const char *separator);

/* A filled cell; `gid` has its flags. */
typedef struct {
    int x, y;
    guint32 gid;
} FhFilledCell;

/* for (g_auto(FhCellWalk) walk = fh_cell_walk(map, layer); fh_cell_walk_next(&walk);) visits each
 * filled cell that is on the map, in time that follows their number. It goes chunk by chunk. */
typedef struct {
    FhFilledCell cell;
    GArray *chunks;
    FhRect area;
    gsize next;
    GCancellable *progress; /* if set, each chunk adds `chunk_units`, and cancelling ends it */
    double chunk_units;
} FhCellWalk;

FhCellWalk fh_cell_walk(const FhMap *map, const FhLayer *layer);

static inline gboolean fh_cell_walk_next(FhCellWalk *walk)
{
    FhRect area = walk->area;
    for (gsize next = walk->next; next < (gsize)walk->chunks->len * FH_CHUNK_AREA;) {
        const FhChunk *chunk = &g_array_index(walk->chunks, FhChunk, next / FH_CHUNK_AREA);
        guint i = next++ % FH_CHUNK_AREA;
        if (G_UNLIKELY(i == 0) && walk->progress) {
            fh_progress_add(walk->progress, walk->chunk_units);
            if (g_cancellable_is_cancelled(walk->progress))
                return FALSE;
        }
        if (!(chunk->gids[i] & FH_GID_MASK))
            continue;
        int x = chunk->x + (int)(i % FH_CHUNK_SIDE), y = chunk->y + (int)(i / FH_CHUNK_SIDE);
        if ((guint)(x - area.x) < (guint)area.width && (guint)(y - area.y) < (guint)area.height) {
            walk->cell = (FhFilledCell){x, y, chunk->gids[i]};
            walk->next = next;
            return TRUE;
        }
    }
    return FALSE;
}

void fh_cell_walk_clear(FhCellWalk *walk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(FhCellWalk, fh_cell_walk_clear)

/* A place for a gid in a small cache, unlike that of its flips. */
enum {
    FH_GID_SLOTS = 1024
};

static inline guint fh_gid_slot(guint32 gid)
{
    return (gid + (gid >> 28) * 67) % FH_GID_SLOTS;
}

/* An FhFilledCell for each different gid on a tile layer, flags and all, at its first place. They
 * are sorted by tile, then by flags. */
GArray *fh_layer_distinct_cells(const FhMap *map, const FhLayer *layer);

/* The FhObjects of a layer in the order in which they are drawn. */
GPtrArray *fh_layer_objects_in_order(const FhLayer *layer);

typedef struct {
    const FhTile *tile;
    int duration_ms;
} FhFrame;

/* The FhFrames that an animated tile shows; for any other, itself with no duration. */
GArray *fh_tile_frames(const FhTile *tile);
