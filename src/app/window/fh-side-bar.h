/* The layer list, above whichever of the tiles, the objects and the properties is of use now. */
#pragma once

#include "fh-editor.h"

#include <adwaita.h>

#define FH_TYPE_SIDE_BAR (fh_side_bar_get_type())
G_DECLARE_FINAL_TYPE(FhSideBar, fh_side_bar, FH, SIDE_BAR, AdwBin)

GtkWidget *fh_side_bar_new(FhEditor *editor);

/* Shows the tiles or the objects, whichever the current layer takes, and gives them the focus. */
void fh_side_bar_focus_palette(FhSideBar *self);

/* Keeps the divider at this setting, which all tabs share. `key` is a constant. */
void fh_share_position(GtkPaned *panes, const char *key);
