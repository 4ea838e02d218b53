/* Small pictures and buttons that the palette and the tileset editor have in common. */
#pragma once

#include "fh-panel-parts.h"
#include "fh-target.h"

#define FH_TILESET_UI(file) "/dev/foothold/Foothold/ui/" file

/* The kinds of "settled" after which tiles may be different. */
#define FH_TILES_CHANGED (1 << FH_CHANGE_TILESET | 1 << FH_CHANGE_MAP)

/* Adds a closed outline to the path. `box` is where `size` units of the points go. */
void fh_outline_path(cairo_t *cr, const FhPoint *points, guint count, FhPoint size, FhBounds box);

/* Fills the path with a wash of the colour, and edges it so that it shows on any art. */
void fh_wash_path(cairo_t *cr, FhColor color);

void fh_draw_chequers(cairo_t *cr, FhBounds box);

/* The middle of `room`, with the tile's proportions. Enlarges only by whole numbers. */
FhBounds fh_fit_tile(const FhTile *tile, FhBounds room);

/* Draws nothing for a NULL tile. */
void fh_draw_fitted_tile(cairo_t *cr, const FhTile *tile, int width, int height);

GtkWidget *fh_swatch_new(int width, int height, GtkDrawingAreaDrawFunc draw, gpointer data);

/* Makes a button flat and small, with this child and, as its name and tooltip, this title. */
GtkWidget *fh_dress_button(GtkWidget *button, GtkWidget *child, const char *title);

/* Changes the list only if it differs, so that a drop-down keeps its place. */
void fh_string_list_update(GtkStringList *list, const GPtrArray *strings);

/* Never empty. */
const char *fh_tileset_title(const FhTileset *tileset);
