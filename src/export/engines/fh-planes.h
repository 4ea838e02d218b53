/* Redraws any layer on a plain grid of equal tiles, for targets that know no other kind. Whatever
 * is turned, offset or oversize is cut into pieces and baked into one sheet. Pieces that overlap go
 * to further planes: each plane is an FhCells, and later ones lie on top. */
#pragma once

#include "fh-atlas.h"
#include "fh-flat-layers.h"

/* What a slot of the sheet is a piece of. It shows the first frame of an animated tile. */
typedef struct {
    const FhTile *tile; /* NULL for a blank slot */
    FhAffine place;
} FhCutSource;

typedef struct {
    FhExport *job;
    int width, height; /* of the grid's cells, which start at the map's pixel (0, 0) */
    FhRect area;       /* in those cells; what is outside it is cut off */
    FhAtlas *atlas;
    GArray *sources;     /* an FhCutSource for each slot */
    guint32 first_value; /* in a plane, of slot 0; it starts as 1 */
    /* If set, gives the value for a gid that the target can draw as it is, or else 0. */
    guint32 (*keep)(guint32 gid, gconstpointer data);
    gconstpointer keep_data;
    GHashTable *cuts;
    GPtrArray *stand_ins;
} FhCutter;

/* Fails if the map is too large for such a grid. */
FhCutter *fh_cutter_new(FhExport *job, int width, int height, GError **error);
void fh_cutter_free(FhCutter *cutter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhCutter, fh_cutter_free)

/* Its area in the map's pixels. */
FhRect fh_cutter_bounds(const FhCutter *cutter);

/* Adds a slot that no plane uses. */
int fh_cutter_append(FhCutter *cutter, const FhTile *tile, FhAffine place);

/* The planes of a layer moved by `offset`: its cells, its image, or its scenery. A tile layer has
 * at least one. */
GPtrArray *fh_cutter_cut(FhCutter *cutter, const FhLayer *layer, FhPoint offset);

/* For a tile layer whose tiles all stay inside their own cells: a way to read its one plane without
 * making it. NULL for any other layer. */
typedef struct FhPlaneView FhPlaneView;
FhPlaneView *fh_cutter_view(FhCutter *cutter, const FhLayer *layer);
void fh_plane_view_free(FhPlaneView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhPlaneView, fh_plane_view_free)

/* From gids of the layer to the plane's values, which may take their place. */
void fh_plane_view_translate(FhPlaneView *view, const guint32 *gids, int count, guint32 *values);

/* A visible tile object with no class and no part but to collide, which is only a picture. */
gboolean fh_object_is_scenery(FhExport *job, const FhObject *object);

/* What to call a layer's planes: those of an object layer leave its name to its objects. */
char *fh_planes_name(const FhFlatLayer *flat);

GPtrArray *fh_planes_new(void);

/* Visits each filled cell of a plane. */
FhCellWalk fh_plane_walk(const FhCells *plane);

/* Puts a value above whatever is in that cell. */
void fh_planes_push(GPtrArray *planes, int x, int y, guint32 value);

typedef enum {
    FH_HOLDS_OPACITY = 1 << 0,
    FH_HOLDS_TINT = 1 << 1,
    FH_HOLDS_PARALLAX = 1 << 2,
    FH_HOLDS_ANIMATION = 1 << 3,
    FH_HOLDS_OBJECTS = 1 << 4, /* their pictures and text */
} FhHolds;

/* Lists as losses what the layer shows that the target does not hold. */
void fh_name_layer_losses(FhExport *job, const FhFlatLayer *flat, FhHolds holds);

/* Lists as a loss any cell of a plane of collision that is outside `area`. */
void fh_name_collision_outside(FhExport *job, const FhCells *plane, FhRect area);

/* Of a layer's losses, only the tiles and templates that are missing. */
void fh_name_missing_tiles(FhExport *job, const FhLayer *layer);

/* As fh_export_properties(), over those of the groups around it. */
GPtrArray *fh_flat_properties(FhExport *job, const FhLayer *layer);
