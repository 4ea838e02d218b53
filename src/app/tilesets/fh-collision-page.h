/* The tileset editor's page for roles and collision shapes. It works on the grid's marked tiles. */
#pragma once

#include "fh-tile-grid.h"

#include <adwaita.h>

#define FH_TYPE_COLLISION_PAGE (fh_collision_page_get_type())
G_DECLARE_FINAL_TYPE(FhCollisionPage, fh_collision_page, FH, COLLISION_PAGE, AdwBin)

GtkWidget *fh_collision_page_new(FhEditor *editor, FhTileGrid *grid);
