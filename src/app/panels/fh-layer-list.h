/* The map's layers, top first, to choose, arrange, rename, hide and lock.
 *
 * Actions: rename-layer, inspect-layer */
#pragma once

#include "fh-panel-parts.h"

#define FH_TYPE_LAYER_LIST (fh_layer_list_get_type())
G_DECLARE_FINAL_TYPE(FhLayerList, fh_layer_list, FH, LAYER_LIST, AdwBin)

GtkWidget *fh_layer_list_new(FhEditor *editor);
