/* What the palette and its actions share. */
#pragma once

#include "fh-palette.h"
#include "fh-tile-grid.h"
#include "fh-tile-parts.h"

struct _FhPalette {
    AdwBin parent;
    FhEditor *editor;
    GtkMenuButton *menu_button;
    GMenuModel *menu;
    GtkWidget *bar, *remedy;
    GtkDropDown *chooser;
    GtkStringList *names;
    GtkStack *modes, *pages;
    GtkScrolledWindow *scroller;
    GtkLabel *advice;
    AdwBin *role_slot, *stamp_slot, *terrain_slot;
    FhTileGrid *grid;
    GtkWindow *tileset_editor; /* NULL while it is closed */
    gboolean updating;
};

gboolean fh_palette_shows_terrains(FhPalette *self);
void fh_palette_show_tileset(FhPalette *self, const FhTileset *tileset);

void fh_palette_add_actions(FhPalette *self);
void fh_palette_enable_actions(FhPalette *self);

/* Choosing files, and what is then done with them. */
void fh_palette_add_paths(FhPalette *self, const char *const *paths);
void fh_palette_ask_for_tileset(FhPalette *self);
void fh_palette_ask_for_tile_images(FhPalette *self);
void fh_palette_ask_to_extract(FhPalette *self);
void fh_palette_ask_to_locate(FhPalette *self);
