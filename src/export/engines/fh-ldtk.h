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
typedef struct FhLdtkFields FhLdtkFields;

typedef struct {
    int uid;
    const char *identifier, *path;
    const FhTileset *tileset; /* NULL for baked pieces, and for one image of a collection */
    int width, height, grid, margin, spacing;
} FhLdtkSheet;

typedef struct {
    int uid;
    const char *identifier, *type;
    FhLook look;
    int grid;
    FhRect area;              /* in cells of that grid */
    FhCells *cells;           /* of a Tiles or IntGrid layer */
    const FhLdtkSheet *sheet; /* of a Tiles layer */
    GPtrArray *entities;      /* of an Entities layer */
} FhLdtkLayer;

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
} FhLdtk;

enum {
    FH_LDTK_LEVEL_UID = 1
};

/* The UUID of a thing with this uid: the same in each export of a map. */
void fh_ldtk_iid(FhLdtk *ldtk, const char *key, int uid);
char *fh_ldtk_iid_text(const FhLdtk *ldtk, int uid);
void fh_ldtk_color(FhLdtk *ldtk, const char *key, FhColor color);
void fh_ldtk_pair(FhLdtk *ldtk, const char *key, int x, int y);

/* ---- Sheets and layers ---- */

/* The sheet in which a tile's `source` is, or NULL if its image is missing. */
const FhLdtkSheet *fh_ldtk_sheet(FhLdtk *ldtk, const FhTile *tile);
FhLdtkLayer *fh_ldtk_add_layer(FhLdtk *ldtk, const char *name, const char *type, FhLook look);
void fh_ldtk_layer_free(gpointer layer);

/* Adds the Tiles layers of a layer of any kind. `pieces` stands for the sheet of baked pieces. */
void fh_ldtk_add_tiles(FhLdtk *ldtk, const FhFlatLayer *flat, const FhLdtkSheet *pieces);
gboolean fh_ldtk_add_collision(FhLdtk *ldtk, GError **error);
void fh_ldtk_write_sheet(FhLdtk *ldtk, const FhLdtkSheet *sheet, gboolean is_pieces);
void fh_ldtk_write_tiles(FhLdtk *ldtk, const FhLdtkLayer *layer);
void fh_ldtk_write_layer_definition(FhLdtk *ldtk, const FhLdtkLayer *layer);
void fh_ldtk_write_layer(FhLdtk *ldtk, const FhLdtkLayer *layer);

/* ---- Entities ---- */

void fh_ldtk_add_entities(FhLdtk *ldtk, const FhFlatLayer *flat);
void fh_ldtk_definition_free(gpointer definition);
void fh_ldtk_write_definition(FhLdtk *ldtk, gconstpointer definition);
void fh_ldtk_write_entity(FhLdtk *ldtk, gconstpointer entity);

/* The uids of the entity that an object became, and of its layer. FALSE if there is none. */
gboolean fh_ldtk_find_entity(const FhLdtk *ldtk, int object, int *entity, int *layer);

/* ---- Fields ---- */

FhLdtkFields *fh_ldtk_fields_new(FhLdtk *ldtk);
void fh_ldtk_fields_free(FhLdtkFields *fields);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhLdtkFields, fh_ldtk_fields_free)

/* The values of one entity or level. */
GHashTable *fh_ldtk_values_new(void);

/* Both define the field if it is new. `prefix` goes before each property's name. */
void fh_ldtk_set(FhLdtkFields *fields, GHashTable *values, const char *name, FhFieldKind kind,
                 const char *text);
void fh_ldtk_set_properties(FhLdtkFields *fields, GHashTable *values, const char *prefix,
                            const GPtrArray *properties);

void fh_ldtk_write_field_definitions(const FhLdtkFields *fields, const char *key);
void fh_ldtk_write_fields(const FhLdtkFields *fields, GHashTable *values);
