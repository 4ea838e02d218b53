/* The preview's two widgets. They share the editor's FhPlayer. */
#pragma once

#include "fh-editor.h"

/* The pane that plays, to be shown while "map.play" is true.
 * Signal: "open-map" (const char *path), when an exit leads on to another map.
 * Property: "status", the tick and the body's top left as "tick,x,y"; it does not notify. */
GtkWidget *fh_preview_new(FhEditor *editor);

/* The panel of settings and roles, to be shown while "map.tuning" is true. */
GtkWidget *fh_tuning_new(FhEditor *editor);
