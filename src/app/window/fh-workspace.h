/* The panes of one map: the side bar, the tool bar, the canvas, the preview and the status line. */
#pragma once

#include "fh-editor.h"

#include <adwaita.h>

#define FH_TYPE_WORKSPACE (fh_workspace_get_type())
G_DECLARE_FINAL_TYPE(FhWorkspace, fh_workspace, FH, WORKSPACE, AdwBin)

FhWorkspace *fh_workspace_new(FhEditor *editor);

/* Returns the zoom, or 0 for a map that has never been shown or placed. */
double fh_workspace_view(FhWorkspace *self, FhPoint *center);
void fh_workspace_set_view(FhWorkspace *self, FhPoint center, double zoom);
