/* The terrains of all the map's tilesets, and an eraser: what the terrain brush paints with. */
#pragma once

#include "fh-editor.h"
#include "fh-wang.h"

#include <adwaita.h>

#define FH_TYPE_TERRAIN_CHOOSER (fh_terrain_chooser_get_type())
G_DECLARE_FINAL_TYPE(FhTerrainChooser, fh_terrain_chooser, FH, TERRAIN_CHOOSER, AdwBin)

GtkWidget *fh_terrain_chooser_new(FhEditor *editor);

/* Shows a terrain's picture, colour and name, and a note if there is one. Colour 0 is the eraser.
 */
void fh_terrain_row_fill(GtkListBoxRow *row, const FhWangSet *set, int color, const char *note);
