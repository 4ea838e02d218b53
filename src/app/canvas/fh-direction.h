/* GTK mirrors the window for languages that are written leftward. A map, the time in a run and a
 * number with its sign have a left and right of their own. */
#pragma once

#include <gtk/gtk.h>

/* The widget, and all that is in it now but its menus. */
void fh_keep_left_to_right(GtkWidget *widget);
