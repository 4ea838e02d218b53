/* A map: its document, the tilesets, templates and images that it uses, and who is watching it.
 *
 * The map owns all of these. One thread uses a map at a time, or several that only read it; work
 * in the background takes an fh_map_copy(). */
#pragma once

#include "fh-document.h"
#include "fh-layer.h"
#include "fh-object.h"
#include "fh-property.h"

typedef enum {
    FH_ORTHOGONAL,
    FH_ISOMETRIC,
    FH_STAGGERED,
    FH_HEXAGONAL,
    FH_OBLIQUE
} FhOrientation;
typedef enum {
    FH_RIGHT_DOWN,
    FH_RIGHT_UP,
    FH_LEFT_DOWN,
    FH_LEFT_UP
} FhRenderOrder;

/* How the model gets at other files. */
typedef struct {
    /* A tileset or template. FH_ERROR_NOT_FOUND makes it a placeholder. */
    FhDocument *(*read_document)(const char *path, GError **error);
    /* Sets the size from the image's path or bytes. FALSE makes it a placeholder. */
    gboolean (*measure_image)(FhImage *image);
} FhLoader;

typedef struct {
    guint32 first_gid;
    FhNode *node;       /* the map's <tileset> */
    FhTileset *tileset; /* the same node, or the root of the file that it names */
} FhTilesetUse;

typedef struct FhMapPrivate FhMapPrivate;

typedef struct {
    FhDocument *document;
    FhNode *root;
    FhOrientation orientation;
    FhRenderOrder render_order;
    int width, height, tile_width, tile_height;
    gboolean infinite;
    gboolean stagger_x, stagger_even;
    int hex_side, skew_x, skew_y;
    FhPoint parallax_origin;
    FhColor background;     /* 0 if it has none */
    FhTilesetUse *tilesets; /* in file order */
    guint tileset_count;
    /* Pictures that are in no folder yet, such as the starter sheet: an image's `source` to its
     * GBytes. Saving writes them beside the map. */
    GHashTable *attachments;
    FhMapPrivate *internal;
} FhMap;

/* An untitled map's tree, with no layers yet. */
FhDocument *fh_map_document_new(FhOrientation orientation, int width, int height, int tile_width,
                                int tile_height);

/* Takes the document, validates it, reads the files that it names and derives all typed fields.
 * `attachments` is NULL or is copied. Without a loader, every other file is missing. */
FhMap *fh_map_new(FhDocument *document, const FhLoader *loader, GHashTable *attachments,
                  GError **error);

/* Shares cells and images with the original, reads no file, and has no watchers. */
FhMap *fh_map_copy(const FhMap *map);

void fh_map_free(FhMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhMap, fh_map_free)

/* Flags are ignored. NULL for an empty cell, and where the tileset or the tile is missing. */
const FhTilesetUse *fh_map_tileset_of(const FhMap *map, guint32 gid);
const FhTile *fh_map_tile(const FhMap *map, guint32 gid);

/* 0 if the map does not use the tile's tileset, or the next tileset's gids are in the way. */
guint32 fh_map_gid(const FhMap *map, const FhTile *tile);

/* The first object on a layer with this id, or NULL. */
FhObject *fh_map_find_object(const FhMap *map, int id);

/* The id for the next new FH_TAG_OBJECT, or for any other tag the next new layer. */
int fh_map_next_id(const FhMap *map, FhTag tag);

/* The cells of a finite map; the smallest rectangle around the filled cells of an infinite one. */
FhRect fh_map_cell_bounds(const FhMap *map);

/* The documents that the map needs now: its own first, then each of the others once. */
GPtrArray *fh_map_documents(const FhMap *map);

/* The absolute paths of the map's file or the one that it was imported from, and of its tilesets,
 * templates, images, profile and sprite. */
GStrv fh_map_source_files(const FhMap *map);

/* The tileset or template at an absolute path, read the first time that it is asked for. */
FhDocument *fh_map_load_document(FhMap *map, const char *path, GError **error);

/* The file of settings that the property `foothold.profile` names; NULL if there is none, or it
 * cannot be read. Edits to it are FH_CHANGE_MAP_PROPERTIES, and it is saved with the map. */
FhDocument *fh_map_profile(const FhMap *map);

/* Why a profile that is there cannot be read, with its file and line; or NULL. */
const char *fh_map_profile_fault(const FhMap *map);

/* Takes a new document that is to be saved at its path. A tree may then refer to that path. */
void fh_map_adopt_document(FhMap *map, FhDocument *document);

/* The size of the picture at an absolute path. FALSE if it cannot be read. */
gboolean fh_map_measure_image(const FhMap *map, const char *path, int *width, int *height);

/* Measures every image again, looks again for missing files, and tells the watchers. */
void fh_map_reload_images(FhMap *map);

typedef enum {
    FH_PROBLEM_MISSING_TILESET,
    FH_PROBLEM_MISSING_TEMPLATE,
    FH_PROBLEM_MISSING_IMAGE,
    FH_PROBLEM_SHEET_CHANGED, /* it has other columns, or has grown into the next tileset's gids */
} FhProblemKind;

typedef struct {
    FhProblemKind kind;
    FhNode *node; /* the first that names the file; for a changed sheet, the FhTileset */
    char *path;
    char *message; /* with the file and line */
} FhProblem;

/* An FhProblem for each thing that is wrong with the files that the map names. */
GArray *fh_map_problems(const FhMap *map);
