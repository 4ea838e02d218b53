/* What the tile grid's layout, drawing and input share. */
#pragma once

#include "fh-geometry.h"
#include "fh-tile-grid.h"

struct _FhTileGrid {
    GtkWidget parent;
    FhEditor *editor;
    FhTileset *tileset; /* may be gone: use fh_tile_grid_tileset() */
    GtkAdjustment *adjustments[2];
    int columns, rows, cell_width, cell_height;
    double zoom; /* 1 fits the width */

    GHashTable *marked;
    gboolean wants_reveal;
    FhCell anchor, cursor;
    gboolean dragging, hovering;
    FhPoint pointer;

    GdkTexture *picture; /* of the tiles in `pictured`, or NULL */
    FhRect pictured;
    FhTileDecorator decorator;
    gpointer decorator_data;
};

/* The widget's pixels, scrolled, at which the first cell starts. */
FhPoint fh_tile_grid_origin(FhTileGrid *self);

/* The cell at a point of the widget, which may be outside the grid. */
FhCell fh_tile_grid_cell_at(FhTileGrid *self, FhPoint point);
FhRect fh_tile_grid_visible_cells(FhTileGrid *self);
void fh_tile_grid_scroll_to(FhTileGrid *self, FhCell cell);

/* Keeps what is at `fixed`, a point of the widget, in its place. */
void fh_tile_grid_zoom(FhTileGrid *self, double zoom, FhPoint fixed);

void fh_tile_grid_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);
void fh_tile_grid_add_controllers(FhTileGrid *self);
