/* Operations on a map's tilesets and the files that it names. Each is one step, or part of the
 * transaction that is open. Paths are absolute. Where gids have to move, the cells and objects
 * that use them follow. Pointers to tiles are stale after any of these. */
#pragma once

#include "fh-history.h"

typedef struct {
    const char *name; /* NULL: the image's */
    const char *image_path;
    int tile_width, tile_height, margin, spacing;
    gboolean has_color_key;
    FhColor color_key;
} FhSheet;

/* Takes a <tileset>, a definition or a reference, and gives it `span` gids that nothing uses. */
FhTileset *fh_edit_add_tileset(FhHistory *history, FhNode *node, guint32 span, GError **error);

/* These add an embedded tileset. */
FhTileset *fh_edit_add_sheet(FhHistory *history, const FhSheet *sheet, GError **error);
FhTileset *fh_edit_add_collection(FhHistory *history, const char *name,
                                  const char *const *image_paths, GError **error);

/* A tileset that the map has already is returned as it is. */
FhTileset *fh_edit_add_tileset_file(FhHistory *history, const char *path, GError **error);

/* Cuts a sheet anew, or gives it another image. Tiles keep their column and row. If that
 * changes ids in a tileset's file, which other maps may use, a copy takes this tileset's place. */
gboolean fh_edit_change_sheet(FhHistory *history, FhTileset *tileset, const FhSheet *sheet,
                              GError **error);

/* For collections. `image_paths` ends with NULL. Removed tiles leave the map too. */
gboolean fh_edit_add_tile_images(FhHistory *history, FhTileset *tileset,
                                 const char *const *image_paths, GError **error);
void fh_edit_remove_tiles(FhHistory *history, FhTileset *tileset, const guint32 *ids, guint count);

/* How many cells and objects show its tiles. Removing it removes those. */
gint64 fh_tileset_count_uses(const FhMap *map, const FhTileset *tileset);
void fh_edit_remove_tileset(FhHistory *history, FhTileset *tileset);

/* NULL if the map does not have this tileset. */
const FhTilesetUse *fh_tileset_use(const FhMap *map, const FhTileset *tileset);
gboolean fh_tileset_is_embedded(const FhTileset *tileset);

/* Both return the tileset that takes its place. An extracted tileset's file, JSON if its name
 * says so, is written when the map is saved. */
FhTileset *fh_edit_embed_tileset(FhHistory *history, FhTileset *tileset);
FhTileset *fh_edit_extract_tileset(FhHistory *history, FhTileset *tileset, const char *path,
                                   GError **error);

/* The gids of `tileset` show the tiles of one that has a file of its own, which is returned. */
FhTileset *fh_edit_replace_tileset(FhHistory *history, FhTileset *tileset,
                                   const FhTileset *external);

/* Moves later tilesets' gids up, if need be, until this one has `span` of its own. */
void fh_edit_make_room(FhHistory *history, FhTileset *tileset, guint32 span);

/* Mends FH_PROBLEM_SHEET_CHANGED: each tile gets the id of its old column and row. A copy may
 * take this tileset's place, as above. */
void fh_edit_remap_sheet(FhHistory *history, FhTileset *tileset);

/* Mends a missing tileset, template or image: every reference to it now names `path`. Other
 * missing files that have moved with it are found too. */
gboolean fh_edit_relocate(FhHistory *history, const FhProblem *problem, const char *path,
                          GError **error);
