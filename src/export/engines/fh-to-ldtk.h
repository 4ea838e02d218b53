/* The parts of the LDtk export. Everything is gathered first, since definitions come before use. */
#pragma once

#include "fh-data.h"
#include "fh-planes.h"

typedef enum {
    FH_FIELD_STRING,
    FH_FIELD_TEXT,
    FH_FIELD_INT,
    FH_FIELD_FLOAT,
    FH_FIELD_BOOL,
    FH_FIELD_COLOR,
    FH_FIELD_PATH,
    FH_FIELD_LINK,
} FhFieldKind;

/* The fields of an entity's definition or of the level. */
typedef struct FhToLdtkFields FhToLdtkFields;

typedef struct {
    int uid;
    const char *identifier, *path;
    const FhTileset *tileset; /* NULL for baked pieces, and for one image of a collection */
    int width, height, grid, margin, spacing;
} FhToLdtkSheet;

typedef struct {
    int uid;
    const char *identifier, *type;
    FhLook look;
    int grid;
    FhRect area;                /* in cells of that grid */
    FhCells *cells;             /* of a Tiles or IntGrid layer */
    const FhToLdtkSheet *sheet; /* of a Tiles layer */
    GPtrArray *entities;        /* of an Entities layer */
} FhToLdtkLayer;

typedef struct {
    FhData data;
    FhCutter *cutter;
    FhRect bounds; /* the level, in the map's pixels */
    int next_uid;
    FhNamer *sheet_names, *layer_names, *entity_names;
    GPtrArray *sheets, *layers, *definitions; /* layers are bottom first */
    GHashTable *sheet_of;                     /* by FhTileset or FhImage */
    GHashTable *definition_of;                /* by class */
    GHashTable *entity_of;                    /* by object id */
} FhToLdtk;

enum {
    FH_TO_LDTK_LEVEL_UID = 1
};

/* The UUID of a thing with this uid: the same in each export of a map. */
void fh_to_ldtk_iid(FhToLdtk *ldtk, const char *key, int uid);
char *fh_to_ldtk_iid_text(const FhToLdtk *ldtk, int uid);
void fh_to_ldtk_color(FhToLdtk *ldtk, const char *key, FhColor color);
void fh_to_ldtk_pair(FhToLdtk *ldtk, const char *key, int x, int y);

/* ---- Sheets and layers ---- */

/* The sheet in which a tile's `source` is, or NULL if its image is missing. */
const FhToLdtkSheet *fh_to_ldtk_sheet(FhToLdtk *ldtk, const FhTile *tile);
FhToLdtkLayer *fh_to_ldtk_add_layer(FhToLdtk *ldtk, const char *name, const char *type,
                                    FhLook look);
void fh_to_ldtk_layer_free(gpointer data);

/* Adds the Tiles layers of a layer of any kind. `pieces` stands for the sheet of baked pieces. */
void fh_to_ldtk_add_tiles(FhToLdtk *ldtk, const FhFlatLayer *flat, const FhToLdtkSheet *pieces);
gboolean fh_to_ldtk_add_collision(FhToLdtk *ldtk, GError **error);
void fh_to_ldtk_write_sheet(FhToLdtk *ldtk, const FhToLdtkSheet *sheet, gboolean is_pieces);
void fh_to_ldtk_write_tiles(FhToLdtk *ldtk, const FhToLdtkLayer *layer);
void fh_to_ldtk_write_layer_definition(FhToLdtk *ldtk, const FhToLdtkLayer *layer);
void fh_to_ldtk_write_layer(FhToLdtk *ldtk, const FhToLdtkLayer *layer);

/* ---- Entities ---- */

void fh_to_ldtk_add_entities(FhToLdtk *ldtk, const FhFlatLayer *flat);
void fh_to_ldtk_definition_free(gpointer definition);
void fh_to_ldtk_write_definition(FhToLdtk *ldtk, gconstpointer item);
void fh_to_ldtk_write_entity(FhToLdtk *ldtk, gconstpointer item);

/* The uids of the entity that an object became, and of its layer. FALSE if there is none. */
gboolean fh_to_ldtk_find_entity(const FhToLdtk *ldtk, int object, int *entity, int *layer);

/* ---- Fields ---- */

FhToLdtkFields *fh_to_ldtk_fields_new(FhToLdtk *ldtk);
void fh_to_ldtk_fields_free(FhToLdtkFields *fields);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhToLdtkFields, fh_to_ldtk_fields_free)

/* The values of one entity or level. */
GHashTable *fh_to_ldtk_values_new(void);

/* Both define the field if it is new. `prefix` goes before each property's name. */
void fh_to_ldtk_set(FhToLdtkFields *fields, GHashTable *values, const char *name, FhFieldKind kind,
                    const char *text);
void fh_to_ldtk_set_properties(FhToLdtkFields *fields, GHashTable *values, const char *prefix,
                               const GPtrArray *properties);

void fh_to_ldtk_write_field_definitions(const FhToLdtkFields *fields, const char *key);
void fh_to_ldtk_write_fields(const FhToLdtkFields *fields, GHashTable *values);
