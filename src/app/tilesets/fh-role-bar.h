/* A row of brushes that paint collision roles on a tile grid. While it is on screen, the grid shows
 * each tile's role. */
#pragma once

#include "fh-roles.h"
#include "fh-tile-grid.h"

#define FH_TYPE_ROLE_BAR (fh_role_bar_get_type())
G_DECLARE_FINAL_TYPE(FhRoleBar, fh_role_bar, FH, ROLE_BAR, GtkBox)

/* With `selecting`, it starts on one more button, which leaves the grid to pick tiles. */
GtkWidget *fh_role_bar_new(FhEditor *editor, FhTileGrid *grid, gboolean selecting);

/* Those that the map asks for. Valid until the map next changes. */
const FhRoles *fh_role_bar_roles(FhRoleBar *self);
