/* The whole map, small, with the part that the canvas shows. Clicking or dragging goes there. It
 * asks for a size in the map's proportions, and does no work while it is hidden. */
#pragma once

#include "fh-editor.h"

#define FH_TYPE_MINIMAP (fh_minimap_get_type())
G_DECLARE_FINAL_TYPE(FhMinimap, fh_minimap, FH, MINIMAP, GtkWidget)

GtkWidget *fh_minimap_new(FhEditor *editor);
