/* A tile, object, image or group layer. Its objects or layers are its node's children. */
#pragma once

#include "fh-cells.h"
#include "fh-image.h"
#include "fh-node.h"

typedef enum {
    FH_BLEND_NORMAL,
    FH_BLEND_ADD,
    FH_BLEND_MULTIPLY,
    FH_BLEND_SCREEN,
    FH_BLEND_OVERLAY,
    FH_BLEND_DARKEN,
    FH_BLEND_LIGHTEN,
    FH_BLEND_COLOR_DODGE,
    FH_BLEND_COLOR_BURN,
    FH_BLEND_HARD_LIGHT,
    FH_BLEND_SOFT_LIGHT,
    FH_BLEND_DIFFERENCE,
    FH_BLEND_EXCLUSION,
} FhBlend;

/* What a layer passes on to the layers inside it. */
typedef struct {
    gboolean visible, locked;
    double opacity;
    FhColor tint;
    FhPoint offset, parallax;
} FhLook;

typedef struct {
    FhNode node;
    int id;
    const char *name;
    FhLook own;
    FhBlend blend;
    FhCells *cells; /* tile layers; there from fh_node_new() on */
    /* A reader's copy of the cells that the spelling of <data> holds, or NULL. */
    FhCells *cells_as_read;
    FhImage *image; /* image layers; may be NULL */
    gboolean repeat_x, repeat_y;
    guint
        property_lists; /* among its children, so that looking for one need not pass each object */
    gboolean in_index_order; /* object layers: drawn in file order, not by y */
} FhLayer;

/* Every layer inside `top`, a map's root or a group: bottom first, a group before its layers. */
#define FH_FOR_LAYERS(layer, top)                                                                  \
    for (FhLayer * (layer) = fh_layer_next(top, NULL); (layer); (layer) = fh_layer_next(top, layer))

FhLayer *fh_layer_next(const FhNode *top, const FhLayer *layer);

/* The node as a layer, or NULL if it is none. */
FhLayer *fh_node_as_layer(const FhNode *node);

/* Its own look combined with those of the groups around it. */
FhLook fh_layer_look(const FhLayer *layer);
