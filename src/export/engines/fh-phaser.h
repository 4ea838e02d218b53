/* The parts of the Phaser export. Phaser takes only embedded sheets whose tiles are all one size.
 */
#pragma once

#include "fh-planes.h"
#include "fh-tiled-data.h"

typedef struct {
    FhData data;
    FhCutter *cutter;
    GPtrArray *sheets; /* those of the map's tilesets, and those packed from them */
    GHashTable *gids;  /* of each FhTile */
    guint32 next_gid;  /* after those sheets */
    GHashTable *layer_names, *sheet_names; /* Phaser finds both by name */
    guint32 collision_gid; /* of the first tile of collision, or 0 before it is written */
    int next_object_id;
} FhPhaser;

/* A name that is not among `names` yet, which then own it. */
const char *fh_phaser_name(GHashTable *names, const char *wanted);

/* Gives every tile a gid, and has the cutter keep the cells that Phaser can draw as they are. */
void fh_phaser_number_tiles(FhPhaser *phaser);
guint32 fh_phaser_gid(const FhPhaser *phaser, const FhTile *tile);

/* The entries of `tilesets`, once all layers are cut. */
gboolean fh_phaser_write_sheets(FhPhaser *phaser, GError **error);

/* A gid above all of those. */
guint32 fh_phaser_free_gid(const FhPhaser *phaser);

/* Opens an entry of `tilesets` for a sheet of our own. */
void fh_phaser_begin_sheet(FhPhaser *phaser, const char *name, guint32 first_gid, FhSheet sheet);

/* The entries of a tile layer that give its cells. */
void fh_phaser_write_cells(FhPhaser *phaser, const FhCells *cells);

/* The hidden layers of collision, and the sheet that the first of them needs. */
void fh_phaser_write_collision(FhPhaser *phaser);
gboolean fh_phaser_write_collision_sheet(FhPhaser *phaser, GError **error);
