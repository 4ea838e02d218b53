/* A window beside the map, with one tileset's sheet at a large size and a page for each job. Its
 * edits are steps of the map's history. */
#pragma once

#include "fh-tile-grid.h"

#include <adwaita.h>

#define FH_TYPE_TILESET_EDITOR (fh_tileset_editor_get_type())
G_DECLARE_FINAL_TYPE(FhTilesetEditor, fh_tileset_editor, FH, TILESET_EDITOR, AdwWindow)

GtkWindow *fh_tileset_editor_new(GtkWidget *parent, FhEditor *editor);

/* Shows the tileset and the marked tiles of `source`, on the page "collision", "animation" or
 * "terrain". */
void fh_tileset_editor_present(FhTilesetEditor *self, FhTileGrid *source, const char *page);
