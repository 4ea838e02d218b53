/* Renumbers the tiles that a map's cells and objects show, and those that a tileset describes. */
#pragma once

#include "fh-history.h"
#include "fh-stamp.h"

/* Calls `visit`, whose result is ignored, for each filled cell and tile object. */
void fh_map_each_gid(const FhMap *map, FhGidMapping visit, gpointer data);

/* Objects whose tile is mapped to 0 are removed. */
void fh_edit_gids(FhHistory *history, FhGidMapping mapping, gpointer data);

/* For a new tileset with this span: past every tileset and every gid that is used. */
gboolean fh_map_next_first_gid(const FhMap *map, guint32 span, guint32 *first_gid, GError **error);

/* Gives a tile's new id, or -1 if it is gone. */
typedef gint64 (*FhIdMapping)(guint32 id, gpointer data);

/* Follows the tiles in the map, its templates, and the tileset's own data. `recut`, which may be
 * NULL, changes the sheet while no tile has data. */
void fh_edit_tile_ids(FhHistory *history, FhTileset *tileset, FhIdMapping mapping,
                      void (*recut)(FhHistory *history, gpointer data), gpointer data);
