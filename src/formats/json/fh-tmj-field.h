/* A node described as the JSON that it should be, one node deep. Saving describes a node as it was
 * read and as it is now, and changes the file's text only where the two differ. */
#pragma once

#include "fh-json-writer.h"
#include "fh-tmj-reader.h"

typedef enum {
    FH_FIELD_RAW, /* a number or boolean */
    FH_FIELD_STRING,
    FH_FIELD_OBJECT,
    FH_FIELD_ARRAY,
    FH_FIELD_NODE,  /* described when its turn comes */
    FH_FIELD_CELLS, /* an area of a tile layer */
    FH_FIELD_GONE,  /* a key that the file must not keep */
} FhFieldKind;

typedef struct {
    const FhLayer *layer;
    FhRect area;
    FhCellFormat format;
} FhFieldCells;

/* It owns its key, text, cells and fields. */
typedef struct {
    FhFieldKind kind;
    gboolean one_line;
    gboolean keyed; /* a tile whose id and properties are kept outside it */
    char *key, *text;
    GPtrArray *fields; /* an object's are sorted by key, as Tiled's are */
    const FhNode *node;
    FhFieldCells *cells;
    FhJson origin; /* for an item, the one in the file that it stands for, if that is known */
} FhField;

FhField *fh_field_new(FhFieldKind kind);
void fh_field_free(FhField *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhField, fh_field_free)

/* These add a field to `parent` and return it. In an array `key` is NULL; in an object it replaces
 * any field with the same key. */
FhField *fh_field_add(FhField *parent, const char *key, FhFieldKind kind);
FhField *fh_field_add_text(FhField *parent, const char *key, FhFieldKind kind, const char *text);
FhField *fh_field_add_number(FhField *parent, const char *key, double number);
FhField *fh_field_add_node(FhField *parent, const char *key, const FhNode *node);

/* `object` may be NULL, or of another kind. */
FhField *fh_field_find(const FhField *object, const char *key);
void fh_field_remove(FhField *object, const char *key);

/* Nodes and cells are never equal, and nothing is equal to NULL. */
gboolean fh_field_equal(const FhField *a, const FhField *b);

/* How one node is to be described. */
typedef struct {
    const FhWriteJob *job;
    gboolean as_read;  /* the node was just made from `spelt`, so its paths are left alone */
    FhJson spelt;      /* absent for a node that is written afresh */
    gboolean old_file; /* from before Tiled 1.2 */
    gboolean keyed;
    GHashTable *new_ids; /* of layers and objects that have none, when converting */
    int next_layer_id, next_object_id;
} FhDescribing;

FhField *fh_tmj_describe(const FhDescribing *how, const FhNode *node);

/* Adds an attribute's text as the JSON value that its type calls for. */
FhField *fh_tmj_describe_value(const FhDescribing *how, FhField *parent, const char *key,
                               FhAttrType type, const char *text);

void fh_tmj_describe_properties(const FhDescribing *how, FhField *object, const FhNode *owner);
void fh_tmj_describe_property(const FhDescribing *how, FhField *object, const FhNode *property);

/* The form of before Tiled 1.2, which cannot name a class or an enum. */
gboolean fh_tmj_properties_fit_old_form(const FhNode *owner);
void fh_tmj_describe_old_properties(const FhDescribing *how, FhField *values, FhField *types,
                                    const FhNode *owner);

void fh_tmj_describe_image(const FhDescribing *how, FhField *object, const FhNode *owner);
void fh_tmj_describe_tiles(const FhDescribing *how, FhField *object, const FhNode *tileset);
void fh_tmj_describe_old_wang_colors(const FhDescribing *how, FhField *object, const FhNode *set);

/* Adds the cells to `now`, unless the text that `was` came from still holds them. `was` may be
 * NULL. */
void fh_tmj_describe_cells(const FhDescribing *how, FhField *now, const FhLayer *layer,
                           const FhNode *was);

/* Writes the cells over `spelt` if it can, changing only what differs. */
gboolean fh_tmj_patch_cells(FhSink *sink, const FhFieldCells *cells, FhJson spelt);
void fh_tmj_put_cells(FhJsonWriter *writer, const FhWriteJob *job, const FhFieldCells *cells);

/* What converting makes explicit or leaves out, as Tiled's export does. */
void fh_tmj_number_nodes(FhDescribing *how, const FhNode *root);
void fh_tmj_complete(const FhDescribing *how, FhField *object, const FhNode *node);
