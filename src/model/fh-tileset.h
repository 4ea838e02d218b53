/* A tileset's definition, embedded in the map or the root of its own document, and its tiles. */
#pragma once

#include "fh-image.h"
#include "fh-node.h"

typedef struct FhTileset FhTileset;

typedef enum {
    FH_ALIGN_UNSPECIFIED,
    FH_ALIGN_TOP_LEFT,
    FH_ALIGN_TOP,
    FH_ALIGN_TOP_RIGHT,
    FH_ALIGN_LEFT,
    FH_ALIGN_CENTER,
    FH_ALIGN_RIGHT,
    FH_ALIGN_BOTTOM_LEFT,
    FH_ALIGN_BOTTOM,
    FH_ALIGN_BOTTOM_RIGHT,
} FhAlignment;

/* Pointers to tiles are valid until the next FH_CHANGE_TILESET or FH_CHANGE_MAP. */
typedef struct {
    guint32 id;
    FhTileset *tileset;
    FhNode *node;   /* its <tile>, or NULL if it has no data of its own */
    FhImage *image; /* NULL for a tile of a collection that names none */
    FhRect source;  /* in the image */
    int loop_ms;    /* the length of its animation, or 0 */
} FhTile;

struct FhTileset {
    FhNode node;
    const char *name;
    int tile_width, tile_height, margin, spacing, columns;
    int offset_x, offset_y;
    FhAlignment alignment;
    const FhNode *grid; /* its <grid>, or NULL */
    gboolean sized_to_grid, keeps_aspect;
    FhImage *sheet; /* NULL for a collection */
    FhTile *tiles;  /* by rising id */
    guint tile_count;
    gboolean animated;
    /* Its file was not found. This node is then the map's reference to it, and has no tiles. */
    gboolean missing;
    /* The sheet's image now has this many columns, which is not `columns`: the tiles keep their
     * old places and ids until they are remapped. Otherwise 0. */
    int changed_columns;
};

const FhTile *fh_tileset_tile(const FhTileset *tileset, guint32 id);

/* The highest id plus one. */
guint32 fh_tileset_span(const FhTileset *tileset);

/* How many whole tiles fit along `pixels` of the sheet. */
int fh_tileset_fit(const FhTileset *tileset, int pixels, int tile_side);

/* The tile that an animated one shows at this time; any other tile itself. */
const FhTile *fh_tile_frame(const FhTile *tile, gint64 time_ms);

/* The object layer that holds its collision shapes, or NULL. */
FhNode *fh_tile_shapes(const FhTile *tile);
