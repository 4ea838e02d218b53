/* The parts that Tiled's Lua and JSON share, with templates expanded and tilesets embedded. */
#pragma once

#include "fh-data.h"

/* The FhTilesets of the map, then those that only its objects' templates bring. */
GPtrArray *fh_tilesets_in_use(const FhMap *map);

/* `properties`: a table in Lua, and a list of names, types and values in JSON. */
void fh_tiled_properties(FhData *data, const GPtrArray *properties);
void fh_tiled_properties_of(FhData *data, const FhNode *owner);

/* One property of such an open JSON list, up to its value, which the caller writes and ends. */
void fh_tiled_begin_property(FhData *data, const char *name, const char *type);

typedef struct {
    const FhObject *object;
    gint64 id;
    guint32 gid;
    double x, y, width, height;
    const GArray *outline; /* if set, it is written as these FhPoints, and is not rotated */
} FhTiledObject;

FhTiledObject fh_tiled_object(const FhObject *object, guint32 gid);

/* All its entries but the properties. */
void fh_tiled_object_entries(FhData *data, FhTiledObject placed);

/* A tile's class, properties, probability and collision shapes. */
void fh_tiled_tile_entries(FhData *data, const FhTile *tile, gboolean with_shapes);

/* The entries that all kinds of layer have. */
void fh_tiled_layer_entries(FhData *data, const FhLayer *layer, const char *name, FhLook look);

/* `animation`, with ids counted from `first_id`, or for -1 the frames' own. */
void fh_tiled_animation(FhData *data, const FhTile *tile, int first_id);
