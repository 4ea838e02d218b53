/* The three ways in which a linked map changes, and the news of it that watchers get. Only the
 * history makes changes; caches, the world and the window watch, and update what was touched. */
#pragma once

#include "fh-map.h"

typedef enum {
    FH_CHANGE_CELLS,   /* subject: the tile layer */
    FH_CHANGE_OBJECT,  /* subject: an object of the map, changed in any way, added or removed */
    FH_CHANGE_LAYER,   /* subject: a layer whose attributes, properties or image changed */
    FH_CHANGE_LAYERS,  /* subject: a layer that is added, removed or moved */
    FH_CHANGE_TILESET, /* subject: the FhTileset in which something changed */
    FH_CHANGE_MAP_PROPERTIES, /* subject: the root; its properties or editor settings */
    FH_CHANGE_MAP,            /* subject: the root; anything may be different */
} FhChangeKind;

/* Each change but one of cells is told twice: just before it, and when it is `done`. A subject
 * that is in no tree at that moment has no parent, and its typed fields must not be used. A
 * watcher must not change the map, and should leave slow work until it is next needed. */
typedef struct {
    FhChangeKind kind;
    gboolean done;
    FhNode *subject;
    FhRect cells;
} FhChange;

typedef void (*FhWatcher)(const FhChange *change, gpointer data);

void fh_map_watch(FhMap *map, FhWatcher watcher, gpointer data);
void fh_map_unwatch(FhMap *map, FhWatcher watcher, gpointer data);

/* TRUE if the node is in one of the map's trees, and so has not been removed. */
gboolean fh_node_is_linked(const FhNode *node);

void fh_map_swap_attrs(FhMap *map, FhNode *node, char **attrs);

/* Puts a node that is in no tree into `parent`, before `sibling`; or, for a NULL parent, takes it
 * out of its tree. */
void fh_map_place_node(FhMap *map, FhNode *node, FhNode *parent, FhNode *sibling);

/* Tells the watchers that these cells have been written. */
void fh_map_cells_changed(FhMap *map, FhLayer *layer, FhRect cells);
