/* The map's layers as a tree model, top layer first. Layers keep their items as they move. */
#pragma once

#include "fh-editor.h"

/* Its "changed" signal says that the layer may look different. */
#define FH_TYPE_LAYER_ITEM (fh_layer_item_get_type())
G_DECLARE_FINAL_TYPE(FhLayerItem, fh_layer_item, FH, LAYER_ITEM, GObject)

/* NULL once the layer has left the map. */
FhLayer *fh_layer_item_layer(FhLayerItem *item);

typedef struct FhLayerTree FhLayerTree;

FhLayerTree *fh_layer_tree_new(FhMap *map);
void fh_layer_tree_free(FhLayerTree *tree);

/* GtkTreeListRows of FhLayerItems. They change in fh_layer_tree_update(). */
GListModel *fh_layer_tree_rows(FhLayerTree *tree);
void fh_layer_tree_update(FhLayerTree *tree);

FhLayer *fh_layer_tree_layer_at(FhLayerTree *tree, guint position);

/* Opens the groups around a layer, and gives its position or GTK_INVALID_LIST_POSITION. */
guint fh_layer_tree_expose(FhLayerTree *tree, const FhLayer *layer);
