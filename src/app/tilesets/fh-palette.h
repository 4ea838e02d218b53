/* The map's tilesets, one at a time, from which the stamp is picked.
 *
 * Actions: previous-tileset, next-tileset */
#pragma once

#include "fh-editor.h"

#include <adwaita.h>

#define FH_TYPE_PALETTE (fh_palette_get_type())
G_DECLARE_FINAL_TYPE(FhPalette, fh_palette, FH, PALETTE, AdwBin)

GtkWidget *fh_palette_new(FhEditor *editor);
