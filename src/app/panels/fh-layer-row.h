/* One row of the layer list: the layer's kind and name, and its lock and eye. */
#pragma once

#include "fh-panel-parts.h"

#define FH_TYPE_LAYER_ROW (fh_layer_row_get_type())
G_DECLARE_FINAL_TYPE(FhLayerRow, fh_layer_row, FH, LAYER_ROW, AdwBin)

/* Makes the rows of a list view whose model is an FhLayerTree's. */
void fh_layer_rows_attach(GtkListView *view, FhEditor *editor);

/* The row at a point of the list view, and the row of a layer. NULL if there is none. */
FhLayerRow *fh_layer_row_at(GtkWidget *view, double x, double y);
FhLayerRow *fh_layer_row_find(GtkWidget *view, const FhLayer *layer);

/* May be NULL. */
FhLayer *fh_layer_row_layer(FhLayerRow *self);
gboolean fh_layer_row_is_expanded(FhLayerRow *self);

/* Lets the user type the name in place. */
void fh_layer_row_rename(FhLayerRow *self);
