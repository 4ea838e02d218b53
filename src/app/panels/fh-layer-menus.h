/* The layer list's menus and keys, made from the toolbox's commands so that they agree with the
 * window's. */
#pragma once

#include <gtk/gtk.h>

/* Returns the second button's menu, which the caller owns. */
GMenuModel *fh_layer_menus_attach(GtkMenuButton *add_button, GtkMenuButton *more_button);

/* A list view would keep some of the commands' keys, such as Ctrl+Page Up, for itself. */
void fh_layer_shortcuts_attach(GtkWidget *view);
