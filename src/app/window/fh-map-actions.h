/* The "map.*" actions that belong to no pane: undo, the tools, and the toolbox's commands. */
#pragma once

#include "fh-editor.h"

/* `page` keeps the editor alive, and is the parent of the actions' dialogs. */
void fh_map_actions_add(FhEditor *editor, GtkWidget *page);
