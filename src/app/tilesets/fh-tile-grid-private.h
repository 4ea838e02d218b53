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
    int smallest_fit;
    double zoom; /* 1 fits the width */

    GHashTable *marked; /* the ids in `marked_order` */
    GArray *marked_order;
    gboolean wants_reveal;
    FhCell anchor, cursor;
    gboolean dragging, adding, hovering;
    FhPoint pointer;

    GskRenderNode *picture; /* of the tiles in `pictured`, or NULL */
    FhRect pictured;
    FhTileDecorator decorator;
    gpointer decorator_data;

    FhTileBrush brush;
    gpointer brush_data;
    const char *brush_label;
    gboolean painting, erasing; /* a stroke holds a transaction open */
    FhPoint painted;
};

/* The widget's pixels, scrolled, at which the first cell starts. */
FhPoint fh_tile_grid_origin(FhTileGrid *self);

/* The cell at a point of the widget, which may be outside the grid. */
FhCell fh_tile_grid_cell_at(FhTileGrid *self, FhPoint point);
FhRect fh_tile_grid_visible_cells(FhTileGrid *self);
void fh_tile_grid_scroll_to(FhTileGrid *self, FhCell cell);

/* Marks these cells, and tells of it. With `adding`, a lone cell that is marked is unmarked. */
void fh_tile_grid_pick(FhTileGrid *self, FhRect cells, gboolean adding);

/* Marks are revealed once the grid has a size. */
void fh_tile_grid_reveal_marked(FhTileGrid *self);

void fh_tile_grid_begin_stroke(FhTileGrid *self, FhPoint point, gboolean erasing);
void fh_tile_grid_continue_stroke(FhTileGrid *self, FhPoint point, gboolean whole);
void fh_tile_grid_end_stroke(FhTileGrid *self);

/* FALSE if the key means nothing to the brush. */
gboolean fh_tile_grid_brush_key(FhTileGrid *self, guint key);

void fh_tile_grid_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);
void fh_tile_grid_add_controllers(FhTileGrid *self);
