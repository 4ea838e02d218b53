/* The list of keyboard shortcuts, made from the catalog. */
#pragma once

#include <gtk/gtk.h>

void fh_show_shortcuts(GtkWindow *parent);
