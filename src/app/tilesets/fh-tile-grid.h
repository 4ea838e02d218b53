/* A tileset's tiles as a scrollable grid, of which only the visible part is drawn. A sheet keeps
 * its layout and a collection wraps. Both fit the width until Ctrl and the wheel zoom them.
 *
 * Signals:
 *   "picked"     a click, a drag or the arrow keys changed which tiles are marked; Ctrl adds
 *   "activated"  a double click, or Enter, on a tile */
#pragma once

#include "fh-editor.h"

#define FH_TYPE_TILE_GRID (fh_tile_grid_get_type())
G_DECLARE_FINAL_TYPE(FhTileGrid, fh_tile_grid, FH, TILE_GRID, GtkWidget)

/* Put it in a GtkScrolledWindow. It follows changes to its tileset by itself. Rather than fit
 * a sheet with cells narrower than `smallest_fit`, it scrolls. */
GtkWidget *fh_tile_grid_new(FhEditor *editor, int smallest_fit);

/* NULL if none is set, or the map no longer has it. */
FhTileset *fh_tile_grid_tileset(FhTileGrid *self);
void fh_tile_grid_set_tileset(FhTileGrid *self, FhTileset *tileset);

/* NULL where there is no tile. */
const FhTile *fh_tile_grid_tile(FhTileGrid *self, int column, int row);

/* The tile at a point of the widget. `within`, unless it is NULL, gets the place in its cell,
 * from 0 to 1. */
const FhTile *fh_tile_grid_tile_at(FhTileGrid *self, FhPoint point, FhPoint *within);

/* Highlights the tiles with these ids, and scrolls to the first if none is in view. */
void fh_tile_grid_mark(FhTileGrid *self, const guint32 *ids, guint count);

/* The ids of the marked tiles, as guint32s in the order in which they were picked. */
GArray *fh_tile_grid_marked(FhTileGrid *self);

/* The first of them, or NULL. */
const FhTile *fh_tile_grid_first_marked(FhTileGrid *self);

/* The columns and rows that hold them all, and whether the tile at one place is among them. */
FhRect fh_tile_grid_marked_cells(FhTileGrid *self);
gboolean fh_tile_grid_is_marked(FhTileGrid *self, int column, int row);

/* Keeps what is at `fixed`, a point of the widget, in its place. A factor of 0 fits the width. */
void fh_tile_grid_zoom_by(FhTileGrid *self, double factor, FhPoint fixed);

/* A touch of a brush: `within` goes from 0 to 1 across the tile. */
typedef struct {
    const FhTile *tile;
    FhPoint within;
    gboolean whole, erasing;
} FhDab;

/* While there is a brush, a drag paints and does not pick, and is one step with this label. The
 * right button erases, and Escape cancels. Space, Delete and the digits, laid out as on a keypad,
 * paint at the cursor. */
typedef void (*FhTileBrush)(const FhDab *dab, gpointer data);
void fh_tile_grid_set_brush(FhTileGrid *self, const char *label, FhTileBrush brush, gpointer data);

/* Draws over each visible tile, whose picture fills `box`. The result is kept until the
 * tileset changes, or fh_tile_grid_redraw(). */
typedef void (*FhTileDecorator)(cairo_t *cr, const FhTile *tile, FhBounds box, gpointer data);
void fh_tile_grid_set_decorator(FhTileGrid *self, FhTileDecorator decorator, gpointer data);
void fh_tile_grid_redraw(FhTileGrid *self);

/* Takes away the brush and the decorator, unless another's have replaced those with this `data`. */
void fh_tile_grid_release(FhTileGrid *self, gpointer data);
