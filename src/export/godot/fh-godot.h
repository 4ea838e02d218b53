/* What the files that write Godot's text scenes share. A scene is planned first, as its resources
 * must stand before its nodes, and then written in one pass. The FhGodot owns the whole plan. */
#pragma once

#include "fh-atlas.h"
#include "fh-export-collision.h"
#include "fh-flat-layers.h"

/* With room for more cells than this, Godot 4 gets them in base64, as it saves large arrays. */
#define FH_GODOT_MANY_CELLS (1 << 20)

typedef struct FhGodot FhGodot;

/* A texture with a grid of equal slots: a tileset's own sheet, or a baked one. */
typedef struct {
    int id; /* from 0 */
    int width, height, margin, spacing, columns;
    GArray *frames;     /* FhFrames, for their durations; NULL if its slots are still */
    GPtrArray *atlases; /* none for a tileset's own; in Godot 3, one for each frame */
    GArray *textures;   /* the ids of its external resources, one for each atlas */
    int resource;       /* the id of the sub-resource that was written for it */
    GPtrArray *tiles;   /* the FhGodotTiles that it shows */
} FhGodotSheet;

typedef struct {
    FhGodotSheet *sheet;
    int slot;
    int resource; /* of an object's animation, in Godot 4 */
} FhGodotPicture;

/* A tile of Godot's TileSet: one of the map's, with one part and perhaps a baked turn. Its pixels
 * count from the bottom-left corner of its cell. */
typedef struct {
    const FhTile *tile; /* NULL if it is missing */
    FhPart part;
    FhGodotPicture picture;
    FhRect box;       /* of the picture */
    GArray *blockers; /* convex FhOutlines, solid or one-way */
    guint32 id;       /* in Godot 3 */
    int alternative;  /* in Godot 4 */
} FhGodotTile;

/* What one gid is on one layer. */
typedef struct {
    const FhGodotTile *tile;
    guint32 flips;   /* those that Godot applies */
    GArray *sensors; /* convex FhOutlines of the other roles, from the cell's anchor; or NULL */
    gboolean sensor_fills_cell;
} FhGodotCell;

typedef struct {
    GHashTable *cells; /* a gid to its FhGodotCell */
    gboolean blocks, overlaps;
    unsigned sensor_roles; /* FH_ROLE_BIT()s */
} FhGodotLayer;

typedef struct {
    int width, height; /* from one cell to the next */
    gboolean staggered;
    FhAffine slant; /* from Godot's tile map to the layer's pixels, but for its position */
    FhPoint anchor; /* of cell (0, 0), in the layer's pixels */
    FhPoint centre; /* of a cell, from its anchor, in the tile map's pixels */
} FhGodotGrid;

typedef struct {
    int version;
    const char *texture, *sprite, *marker, *points, *edge_prefix;
    void (*write_tile_set)(FhGodot *scene);
    const char *tile_map;
    /* Where in a tile map node the bottom-left corner of cell (0, 0) is. */
    FhPoint (*anchor)(const FhGodot *scene);
    /* The properties of a tile map node, which the scene has begun. */
    void (*write_tile_map)(FhGodot *scene, const FhLayer *layer, const FhGodotLayer *plan);
} FhGodotDialect;

struct FhGodot {
    FhExport *job;
    const FhMap *map;
    const FhGodotDialect *dialect;
    FhSink *sink;
    FhGodotGrid grid;
    FhPoint view_centre; /* from the corner of a Godot 4 project's viewport */

    GPtrArray *texture_paths; /* the first has id 1 */
    GHashTable *texture_ids;
    GPtrArray *sheets, *tiles;
    GHashTable *sheets_by_key;
    GHashTable *layers;     /* a tile layer to its FhGodotLayer */
    GHashTable *animations; /* the animated tile of an object to its FhGodotPicture */
    GHashTable *curves;     /* a polyline object to the id of its Curve2D */
    guint64 cell_count;
    int resource_count, tile_set, adding_material, parallax_script;
};

gboolean fh_godot_write(FhExport *job, const FhGodotDialect *dialect, GError **error);

/* ---- fh-godot-grid.c ---- */

FhGodotGrid fh_godot_grid(const FhMap *map);

/* From the layer's pixels, for a tile in cell (0, 0), to those of an FhGodotTile. */
FhAffine fh_godot_to_tile(const FhGodotGrid *grid);

/* Moves the walk to the next cell that Godot can number, and gives its plan; NULL at the end. */
const FhGodotCell *fh_godot_next_cell(const FhGodotLayer *plan, FhCellWalk *walk);

/* From a tile map node's pixels to its layer's. */
FhAffine fh_godot_from_tile_map(const FhGodot *scene);

/* ---- fh-godot-pictures.c ---- */

/* The id of an image's external resource, or 0 if it is missing. */
int fh_godot_texture(FhGodot *scene, FhImage *image, const FhNode *place);

/* The tile in its tileset's own sheet. The sheet is NULL if Godot cannot use that. */
FhGodotPicture fh_godot_own_picture(FhGodot *scene, const FhTile *tile);

/* The part `box` of the tile as `place` moves it, with its animation. `tile` may be NULL. */
FhGodotPicture fh_godot_baked_picture(FhGodot *scene, const FhTile *tile, FhAffine place,
                                      FhRect box);

gboolean fh_godot_stage_sheets(FhGodot *scene, GError **error);
FhRect fh_godot_region(FhGodotPicture picture);
void fh_godot_sheet_free(FhGodotSheet *sheet);

/* ---- fh-godot-project.c ---- */

/* Sets the view's centre, and which images are used where they are. */
void fh_godot_read_project(FhGodot *scene);

/* Godot 3 blurs a texture unless its import settings say otherwise. An image that has such settings
 * keeps them. */
void fh_godot_keep_images_sharp(FhGodot *scene);

/* ---- fh-godot-tiles.c ---- */

void fh_godot_plan_tiles(FhGodot *scene);
void fh_godot_tile_free(FhGodotTile *tile);
void fh_godot_layer_free(FhGodotLayer *plan);

/* ---- fh-godot-text.c ---- */

void fh_godot_string(FhGodot *scene, const char *text);

/* With a point, so that Godot reads a float. */
void fh_godot_float(FhGodot *scene, double number);

/* `type(a, b, ...)`, of `count` doubles. */
void fh_godot_tuple(FhGodot *scene, const char *type, int count, const double *numbers);
void fh_godot_color(FhGodot *scene, FhColor color, double opacity);

/* FhPoints, less `origin`. */
void fh_godot_points(FhGodot *scene, const GArray *points, FhPoint origin);

/* `kind` is "Ext" or "Sub". */
void fh_godot_reference(FhGodot *scene, const char *kind, int id);

/* These write a whole line, `key = value`. */
void fh_godot_set_vector(FhGodot *scene, const char *key, FhPoint vector);
void fh_godot_set_rect(FhGodot *scene, const char *key, FhRect rect);
void fh_godot_set_float(FhGodot *scene, const char *key, double number);
void fh_godot_set_reference(FhGodot *scene, const char *key, const char *kind, int id);

/* A node's position, rotation and scale. Defaults are left out of these three. */
void fh_godot_set_transform(FhGodot *scene, FhAffine transform);
void fh_godot_set_look(FhGodot *scene, gboolean visible, FhColor tint, double opacity);

/* Places a Control, and lets clicks through it. */
void fh_godot_set_edges(FhGodot *scene, FhBounds box);

/* Begins a sub-resource, and returns its id. */
int fh_godot_begin_resource(FhGodot *scene, const char *type);

typedef struct {
    char *path;
    FhNamer *child_names;
    gboolean renamed;
} FhGodotNode;

/* Begins a node, which is the root if `parent` is NULL. `groups` is NULL or ends with NULL. */
FhGodotNode *fh_godot_begin_node(FhGodot *scene, FhGodotNode *parent, const char *name,
                                 const char *type, const char *const *groups);
void fh_godot_node_free(FhGodotNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhGodotNode, fh_godot_node_free)

/* The same for one that will have no children. */
void fh_godot_begin_leaf(FhGodot *scene, FhGodotNode *parent, const char *name, const char *type);

/* A child for each outline that has one of these FH_ROLE_BIT()s. Its points, less `origin`, are
 * level with the map, though the parent is turned by `degrees`. */
void fh_godot_polygons(FhGodot *scene, FhGodotNode *parent, const GArray *outlines, unsigned roles,
                       FhPoint origin, double degrees);

/* Begins an Area2D that is named after a role, and is in the group of that name. */
FhGodotNode *fh_godot_begin_sensor(FhGodot *scene, FhGodotNode *parent, FhRole role);

#define FH_GODOT_BLOCKING (FH_ROLE_BIT(FH_ROLE_SOLID) | FH_ROLE_BIT(FH_ROLE_ONE_WAY))

/* ---- fh-godot-metadata.c ---- */

/* The number of a property's type among Godot 4's. */
int fh_godot_property_type(const FhNode *property);
void fh_godot_property(FhGodot *scene, const FhNode *property);

/* All of the owner's properties, as a dictionary. */
void fh_godot_properties(FhGodot *scene, const FhNode *owner);

/* A node's metadata, the last of its properties. Start with {scene}. */
typedef struct {
    FhGodot *scene;
    guint count;
} FhGodotMeta;

/* The caller then writes the value. */
void fh_godot_meta_key(FhGodotMeta *meta, const char *key);

/* Nothing for "". */
void fh_godot_meta_string(FhGodotMeta *meta, const char *key, const char *text);

/* Adds the properties of `owner`, which may be NULL, and ends the metadata. */
void fh_godot_meta_end(FhGodotMeta *meta, const FhNode *owner);

/* ---- fh-godot-layers.c and fh-godot-objects.c ---- */

void fh_godot_write_layer_resources(FhGodot *scene, const FhLayer *layer);
void fh_godot_write_layers(FhGodot *scene, FhGodotNode *parent, const FhNode *group);
void fh_godot_plan_object(FhGodot *scene, const FhObject *object);
void fh_godot_write_object_resources(FhGodot *scene, const FhObject *object);
void fh_godot_write_object(FhGodot *scene, FhGodotNode *parent, const FhObject *object);
