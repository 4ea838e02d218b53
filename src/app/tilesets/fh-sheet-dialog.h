/* Shows the tile grid over an image, and changes the map only when the user agrees with it. */
#pragma once

#include "fh-editor.h"

#include <adwaita.h>

#define FH_TYPE_SHEET_DIALOG (fh_sheet_dialog_get_type())
G_DECLARE_FINAL_TYPE(FhSheetDialog, fh_sheet_dialog, FH, SHEET_DIALOG, AdwWindow)

/* Cuts `tileset` anew from the image at `path`; or, if it is NULL, adds a tileset. */
void fh_sheet_dialog_show(GtkWidget *parent, FhEditor *editor, FhTileset *tileset,
                          const char *path);
