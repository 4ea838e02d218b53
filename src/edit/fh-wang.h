/* Terrain sets: which terrain, or colour, each tile shows at its corners and edges.
 *
 * A set's node is a <wangset>, or the <terraintypes> of a file from before Tiled 1.5, which reads
 * and edits as a corner set. An FhWangSet is a reading of it: read it again after a change. Each
 * edit is one step, or part of the transaction that is open. */
#pragma once

#include "fh-history.h"

enum {
    FH_WANG_PLACES = 8,
    FH_MAX_WANG_COLORS = 254,
};

/* Clockwise from the top edge, so corners have the odd places. Colours count from 1; 0 is none. */
typedef struct {
    guint8 at[FH_WANG_PLACES];
} FhWangId;

typedef enum {
    FH_WANG_CORNER,
    FH_WANG_EDGE,
    FH_WANG_MIXED,
} FhWangType;

typedef struct {
    FhNode *node;
    const char *name;
    FhColor color;
    int icon_tile; /* its own, else the tile that shows most of it, else -1 */
    double probability;
} FhWangColor;

typedef struct {
    guint32 tile_id;
    FhWangId id;
} FhWangTile;

typedef struct {
    FhNode *node;
    FhTileset *tileset;
    const char *name;
    FhWangType type;
    GArray *colors; /* FhWangColors: colour 1 is the first */
    GArray *tiles;  /* FhWangTiles, by rising tile id */
} FhWangSet;

/* The nodes of its sets. */
GPtrArray *fh_tileset_wang_sets(const FhTileset *tileset);

FhWangSet *fh_wang_set_read(FhNode *node);
void fh_wang_set_free(FhWangSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhWangSet, fh_wang_set_free)

/* All zeros for a tile that is not in the set. */
FhWangId fh_wang_set_id(const FhWangSet *set, guint32 tile_id);
gboolean fh_wang_id_is_blank(FhWangId id);
gboolean fh_wang_type_uses(FhWangType type, int place);

/* Names, colours, icons and probabilities are plain attributes: use fh_edit_attr(). */

/* A set with one colour, of the same name. */
FhNode *fh_edit_add_wang_set(FhHistory *history, FhTileset *tileset, const char *name,
                             FhWangType type);
void fh_edit_remove_wang_set(FhHistory *history, FhNode *set);

/* Clears the places that the new type does not use. Does nothing to a <terraintypes>. */
void fh_edit_wang_type(FhHistory *history, FhNode *set, FhWangType type);

/* Its number; 0 if the set is full. */
int fh_edit_add_wang_color(FhHistory *history, FhNode *set, const char *name);
void fh_edit_remove_wang_color(FhHistory *history, FhNode *set, int color);

void fh_edit_wang_id(FhHistory *history, FhNode *set, guint32 tile_id, FhWangId id);

/* A usual way to lay out a terrain's tiles in a block of a sheet. */
typedef struct {
    const char *id, *title; /* pass the title to _() */
    FhWangType type;
    int columns, rows;
    const gint16 *masks; /* row by row: bit n if place n shows the terrain; -1 for a gap */
} FhWangLayout;

/* Ends with a NULL id. */
const FhWangLayout *fh_wang_layouts(void);

/* A new set of one colour, for the block whose top-left tile is `first_tile`. NULL, and no change,
 * if the block does not fit in the sheet. */
FhNode *fh_edit_add_wang_layout(FhHistory *history, FhTileset *tileset, const char *name,
                                const FhWangLayout *layout, guint32 first_tile);
