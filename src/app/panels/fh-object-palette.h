/* What can be placed on an object layer: the classes that play knows, and
 * the templates that the map uses or that lie beside it. */
#pragma once

#include "fh-panel-parts.h"

#define FH_TYPE_OBJECT_PALETTE (fh_object_palette_get_type())
G_DECLARE_FINAL_TYPE(FhObjectPalette, fh_object_palette, FH, OBJECT_PALETTE, AdwBin)

GtkWidget *fh_object_palette_new(FhEditor *editor);
