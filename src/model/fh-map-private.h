/* What the files that derive a map's typed fields share. */
#pragma once

#include "fh-change.h"

typedef struct {
    FhWatcher watcher;
    gpointer data;
} FhWatch;

struct FhMapPrivate {
    const FhLoader *loader;
    GHashTable *documents; /* absolute path to FhDocument; to NULL if it could not be read */
    GHashTable *images;    /* a key for the file and colour key, to FhImage */
    GPtrArray *replaced_documents;
    GHashTable *known_sheets; /* paths of sheets whose declared size the map has outgrown */
    const FhTilesetUse **by_first_gid;
    FhDocument *profile; /* one of `documents`, or NULL */
    char *profile_fault;
    gboolean opening;
    gint64 sheet_tiles; /* in all its tilesets, while it is opening */
    GError *error;      /* the first file that was there but could not be used */
    GArray *watches;
    int highest_layer_id, highest_object_id; /* as loaded */
    GMutex index_lock;
    GHashTable *objects_by_id; /* NULL until it is next needed */
};

/* Finds several attributes in one pass. `names` ends with NULL, and `values` starts as NULLs. */
void fh_node_get_each(const FhNode *node, const char *const *names, const char **values);

/* fh_node_number() and its kin, for a value that has been found, or NULL. */
double fh_value_number(const char *value, double fallback);
int fh_value_int(const char *value, int fallback);
guint32 fh_value_gid(const char *value);

/* The root of the document that an attribute names, if it can be read and is of this kind. */
FhNode *fh_map_follow(FhMap *map, const FhNode *node, const char *attr, FhTag expected);

/* NULL for a NULL node, or one that names no picture. The map keeps the image. */
FhImage *fh_map_image(FhMap *map, const FhNode *image_node);

void fh_map_derive_all(FhMap *map);
void fh_map_derive_root(FhMap *map);
void fh_map_derive_profile(FhMap *map);

/* fh_map_derive_all(), with news of it for the watchers. */
void fh_map_relink(FhMap *map);

/* The layers and objects in `top`, itself included. */
void fh_map_derive_tree(FhMap *map, FhNode *top);

/* After a tileset's tiles have moved in memory. */
void fh_map_derive_all_trees(FhMap *map);

void fh_map_forget_object_ids(FhMap *map);

void fh_layer_derive(FhLayer *layer, FhMap *map);
void fh_object_derive(FhObject *object, FhMap *map);
void fh_tileset_derive(FhTileset *tileset, FhMap *map);

/* Takes a <tile> into account without moving any tile. */
void fh_tileset_derive_tile(FhTileset *tileset, FhNode *tile_node, gboolean present);

/* What a <tileset> in a map or a template stands for. */
FhTileset *fh_tileset_behind(FhMap *map, FhNode *node);

/* How many gids lie between this tileset's first and the next one's; 0 for the last. */
guint32 fh_map_gid_room(const FhMap *map, const FhTilesetUse *use);

/* Finds the sheets that only seem to have widened: their declared size is stale or wrong. */
void fh_map_recognise_sheets(FhMap *map);
