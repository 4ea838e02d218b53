/* Chooses the tiles of a terrain set that fit together.
 *
 * Most sets are painted by their corners or edges, and the cells around follow, through any
 * terrains that lie between. A blob set, such as the usual one of 47 tiles, has a tile for each
 * way that a cell can join its neighbours, and is painted by whole cells. The tile that joins none
 * cannot be listed in a set, so it is the one that the colour has as its icon. */
#pragma once

#include "fh-patch.h"
#include "fh-wang.h"

/* A tile of the set, or a flipped or turned one if its tileset allows those. */
typedef struct {
    guint32 gid;
    FhWangId id;
    double weight;
    int owner; /* in a blob set, the colour of the cell itself */
} FhTerrainTile;

/* A reading of a set, which is stale after a change to its tileset or to the map's gids. */
typedef struct FhTerrain {
    const FhMap *map;
    FhWangSet *set;
    GArray *tiles;      /* FhTerrainTiles */
    GHashTable *by_gid; /* to a tile's place in `tiles`, plus one; has no flags */
    gboolean has_color[FH_MAX_WANG_COLORS + 2]; /* colour 0 counts too */
    gboolean prefers_plain, is_blob;
    int background;   /* of a blob set: the colour of places that join nothing */
    guint8 *distance; /* how many tiles lie between two colours, in rows of one for each colour */
    GHashTable *matches;
} FhTerrain;

FhTerrain *fh_terrain_new(const FhMap *map, FhNode *set);
void fh_terrain_free(FhTerrain *terrain);

/* FALSE, with zeros, if the gid is not one of the set's. The id follows the gid's flips. */
gboolean fh_terrain_identify(const FhTerrain *terrain, guint32 gid, FhTerrainTile *tile);

typedef struct {
    FhWangId id;
    guint8 firm;   /* a bit for each place that has to be as `id` says */
    guint8 toward; /* if no tile has them all, they give way to colours nearer this one */
    guint8 known;  /* a bit for each place that should be */
    guint8 owner;  /* in a blob set, only this colour's tiles count */
} FhTerrainWish;

/* TRUE if fewer tiles lie between `color` and `goal` than between `other` and it. */
gboolean fh_terrain_is_nearer(const FhTerrain *terrain, int color, int other, int goal);

/* FhChoices of the tiles that fit best, where gid 0 is an empty cell. It may have none. */
const GArray *fh_terrain_matches(FhTerrain *terrain, FhTerrainWish wish);

/* `present` if it is among the best. */
guint32 fh_terrain_choose(FhTerrain *terrain, FhTerrainWish wish, guint32 present, FhCell cell,
                          guint32 seed);

/* One of a cell's corners or edges. */
typedef struct {
    FhCell cell;
    int place;
} FhTerrainSpot;

/* Plans that give whole cells, or FhTerrainSpots, this colour. Colour 0 erases. */
GPtrArray *fh_terrain_plan_cells(FhTerrain *terrain, FhLayer *layer, const FhRegion *region,
                                 int color, guint32 seed);
GPtrArray *fh_terrain_plan_spots(FhTerrain *terrain, FhLayer *layer, const GArray *spots, int color,
                                 guint32 seed);
