/* What the files that import one LDtk level share. The import keeps its first error and goes on
 * harmlessly; its map is then thrown away. */
#pragma once

#include "fh-imported-map.h"
#include "fh-json-text.h"
#include "fh-memory.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum {
    FH_LDTK_MAX_PIXELS = 1 << 24 /* a level's side, and the farthest position */
};

/* An image that tiles or pictures are cut from. */
typedef struct {
    char *source; /* as the project names it; NULL for LDtk's own icons */
    int side, spacing, padding, columns, rows;
    guint32 first_gid; /* 0 while it is no tileset of the map */
    GdkPixbuf *pixels;
    gboolean tried; /* to load the pixels */
    FhJson definition;
} FhLdtkAtlas;

typedef struct {
    const char *path;
    FhDocument *document;
    FhNode *root;
    int width, height;       /* the level's, in pixels */
    int grid;                /* the map's tile size */
    GHashTable *definitions; /* by uid, to an FhJson: layers and entities */
    GHashTable *atlases;     /* by uid */
    GHashTable *object_ids;  /* by the iid of each of this level's entities */
    GHashTable *used_ids;
    GHashTable *attachments;
    guint32 next_gid;
    FhNode *pictures; /* the last tileset, for whatever is not a whole tile; may be NULL */
    GHashTable *picture_gids;
    gint64 pixels_read, pixels_drawn;
    GCancellable *cancellable;
    GError *error;
} FhLdtk;

/* As fh_memory_has_room(), but also FALSE once the import has failed, which this can make it do. */
gboolean fh_ldtk_has_room(FhLdtk *import, gsize size);

FhDocument *fh_ldtk_import_level(FhJson project, FhJson level, const FhReadOptions *options,
                                 GHashTable *attachments, GError **error);

/* A layer's or entity's definition; absent if the project has none with this uid. */
FhJson fh_ldtk_definition(const FhLdtk *import, FhJson uid);

/* The member as an array, which is absent if the member is. */
FhJson fh_ldtk_list(FhLdtk *import, FhJson object, const char *key);

/* A member such as "px": [x, y]. */
FhPoint fh_ldtk_pair(FhLdtk *import, FhJson object, const char *key);

/* The same, where the member has been looked up already. */
FhPoint fh_ldtk_found_pair(FhLdtk *import, FhJson object, const char *key, FhJson pair);

/* All tilesets are added before any layer, since the pictures' gids come after theirs. */
void fh_ldtk_add_tilesets(FhLdtk *import, FhJson definitions, FhJson layers);
FhNode *fh_ldtk_add_sheet(FhLdtk *import, const char *name, const char *source, FhLdtkAtlas *atlas,
                          int width, int height);
FhLdtkAtlas *fh_ldtk_atlas(const FhLdtk *import, FhJson uid);
void fh_ldtk_atlas_free(FhLdtkAtlas *atlas);

/* The gid of the whole tile with its corner at (x, y) of the image, or 0. */
guint32 fh_ldtk_tile_gid(const FhLdtkAtlas *atlas, int x, int y);

/* How a part of an image fills a box. */
typedef struct {
    FhRect part;
    FhJson mode; /* an entity's tileRenderMode; absent to stretch */
    int width, height;
    FhPoint pivot;
    int borders[4]; /* up, right, down, left */
} FhLdtkPicture;

/* A tile that looks like the picture when it is stretched over the box. 0 without an image. */
guint32 fh_ldtk_picture_gid(FhLdtk *import, FhLdtkAtlas *atlas, const FhLdtkPicture *picture);

/* NULL if they cannot be read. The atlas keeps them. */
GdkPixbuf *fh_ldtk_pixels(FhLdtk *import, FhLdtkAtlas *atlas);

/* The picture's pixels, or NULL if it is too large to draw. */
GdkPixbuf *fh_ldtk_draw(GdkPixbuf *image, const FhLdtkPicture *picture);
gboolean fh_ldtk_is_stretched(const FhLdtkPicture *picture);

/* Attaches the pixels as a PNG file, and returns its name. */
char *fh_ldtk_attach(FhLdtk *import, GdkPixbuf *pixels, const char *kind);

/* An IntGrid layer's values as a tileset of colours: each value to its gid. */
GHashTable *fh_ldtk_add_swatches(FhLdtk *import, FhJson layer);
void fh_ldtk_add_int_grid(FhLdtk *import, FhJson json, GHashTable *swatches);

void fh_ldtk_add_background(FhLdtk *import, FhJson level);
void fh_ldtk_add_tiles(FhLdtk *import, FhJson layer, const char *name);
void fh_ldtk_add_entities(FhLdtk *import, FhJson json);
void fh_ldtk_add_fields(FhLdtk *import, FhNode *owner, FhJson instance);

/* Gives `node` the layer's visibility, opacity and parallax, and adds its offset. */
void fh_ldtk_style_layer(FhLdtk *import, FhNode *node, FhJson layer, FhPoint offset);
FhPoint fh_ldtk_layer_offset(FhJson layer);
