/* Operations on layers. Each is one step, or part of the transaction that is open. Arrays hold
 * FhLayers in any order; a layer inside a group that is also given goes with its group. */
#pragma once

#include "fh-history.h"

/* TRUE if it is one of them, or inside one. */
gboolean fh_layer_is_among(const FhLayer *layer, const GPtrArray *layers);

/* The layers in the map's order, without those that are inside one of the others. */
GPtrArray *fh_layers_outermost(const FhMap *map, const GPtrArray *layers);

/* The next layer above or below, in the same group; or NULL. */
FhLayer *fh_layer_beside(const FhLayer *layer, gboolean up);

/* Just above `below`, or on top for NULL. A NULL name becomes "Tile layer 2" or the like. */
FhLayer *fh_edit_add_layer(FhHistory *history, FhTag kind, const char *name, FhLayer *below);
void fh_edit_remove_layers(FhHistory *history, const GPtrArray *layers);
void fh_edit_rename_layer(FhHistory *history, FhLayer *layer, const char *name);
void fh_edit_show_layer(FhHistory *history, FhLayer *layer, gboolean visible);
void fh_edit_lock_layer(FhHistory *history, FhLayer *layer, gboolean locked);
void fh_edit_layer_offset(FhHistory *history, FhLayer *layer, FhPoint offset);

/* An image layer's picture, from an absolute path. */
void fh_edit_layer_image(FhHistory *history, FhLayer *layer, const char *path);

/* Into `parent`, the map's root or a group: just below `above`, or on top for NULL. FALSE if that
 * would put a group inside itself, or nest groups too deeply. */
gboolean fh_edit_move_layers(FhHistory *history, const GPtrArray *layers, FhNode *parent,
                             FhLayer *above);

/* One place up or down, into and out of groups. */
void fh_edit_step_layers(FhHistory *history, const GPtrArray *layers, gboolean up);

/* The new group; NULL if groups would nest too deeply. */
FhLayer *fh_edit_group_layers(FhHistory *history, const GPtrArray *layers);

/* Dissolves a group, whose layers keep their look; takes any other layer out of its group. */
void fh_edit_ungroup_layer(FhHistory *history, FhLayer *layer);

/* The copies, each just above its original. */
GPtrArray *fh_edit_duplicate_layers(FhHistory *history, const GPtrArray *layers);

/* The layer that this one can be merged into: the next below, if both hold tiles or objects. */
FhLayer *fh_layer_merge_target(const FhLayer *layer);
FhLayer *fh_edit_merge_layer_down(FhHistory *history, FhLayer *layer);
