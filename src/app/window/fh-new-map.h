/* The dialog for an empty map of any size and orientation. */
#pragma once

#include "fh-map.h"

#include <gtk/gtk.h>

/* Takes the map. Not called if the user cancels. */
typedef void (*FhMapMade)(GtkWidget *parent, FhMap *map);

void fh_ask_for_new_map(GtkWidget *parent, FhMapMade made);
