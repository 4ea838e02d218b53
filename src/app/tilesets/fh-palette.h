/* The map's tilesets, one at a time, from which the stamp is picked; or, for the terrain brush,
 * their terrains. It opens the tileset editor.
 *
 * Its actions are in the table in fh-palette-actions.c, but for these:
 *   add-tileset-paths (as)  tileset files are referenced; one image is a sheet, several a
 * collection new-tileset-path (s)    the same for one file paint-collision         a toggle: the
 * palette paints roles */
#pragma once

#include "fh-editor.h"

#include <adwaita.h>

#define FH_TYPE_PALETTE (fh_palette_get_type())
G_DECLARE_FINAL_TYPE(FhPalette, fh_palette, FH, PALETTE, AdwBin)

GtkWidget *fh_palette_new(FhEditor *editor);
