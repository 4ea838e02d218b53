/* Packs tiles into a sheet of equal slots, with no margin or spacing. Baking a tile applies its
 * colour key and any turn, flip, scale or offset. Slots count from 0, row by row. */
#pragma once

#include "fh-export-job.h"
#include "fh-geometry.h"

typedef struct FhAtlas FhAtlas;

FhAtlas *fh_atlas_new(FhExport *job, int slot_width, int slot_height);
void fh_atlas_free(FhAtlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhAtlas, fh_atlas_free)

/* The slot that shows `tile`, moved by `place` from its own pixels to the slot's and clipped. A
 * NULL tile is a blank slot. Asking again gives the same slot. */
int fh_atlas_add(FhAtlas *atlas, const FhTile *tile, FhAffine place);

/* The same, but always a new slot. */
int fh_atlas_append(FhAtlas *atlas, const FhTile *tile, FhAffine place);

/* A run of new slots in one row, one for each of fh_tile_frames(). Returns the first. */
int fh_atlas_add_strip(FhAtlas *atlas, const FhTile *tile, FhAffine place);

typedef struct {
    const char *path; /* from the job's folder */
    int width, height, columns, rows;
} FhSheet;

/* Lays the slots out, and stages "STEM-hint.png". Fails if no image can be that large. With
 * strips, the slots of fh_atlas_add_strip() must all be of one length, and be the only ones. */
gboolean fh_atlas_stage(FhAtlas *atlas, const char *hint, FhSheet *sheet, GError **error);

int fh_atlas_count(const FhAtlas *atlas);

/* A slot's pixels in the staged sheet. */
FhRect fh_atlas_slot(const FhAtlas *atlas, int slot);

/* What a tile covers when moved by `place`, grown to whole pixels. */
FhRect fh_tile_covers(const FhTile *tile, FhAffine place);

/* `place` for a frame of an animated tile, which is stretched over the tile. */
FhAffine fh_frame_place(const FhTile *tile, const FhTile *frame, FhAffine place);
