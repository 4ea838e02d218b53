/* Reorders and regroups layers when their rows are dragged. */
#pragma once

#include "fh-editor.h"

/* `view` holds FhLayerRows, and must not outlive the editor. */
void fh_layer_drag_attach(GtkWidget *view, FhEditor *editor);
