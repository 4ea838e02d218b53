/* What the probe can tell about the editor. */
#pragma once

#include <gtk/gtk.h>
#include <json.h>

/* Both may be NULL. The front window is the last one opened of those that are showing. */
GtkWidget *fh_probe_main_window(void);
GtkWindow *fh_probe_front_window(void);

void fh_probe_answer(json_object *question, json_object *reply);
