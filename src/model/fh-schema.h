/* The elements and attributes of Tiled's files: their names, types, defaults and order. */
#pragma once

#include <glib.h>

typedef enum {
    FH_TAG_DOCUMENT, /* holds a file's root element, and what stands before and after it */
    FH_TAG_VERBATIM, /* a comment, processing instruction or DOCTYPE: FH_TEXT is its whole markup */
    FH_TAG_FOREIGN,  /* an element that we do not know, or anything inside one */
    FH_TAG_MAP,
    FH_TAG_EDITOR_SETTINGS,
    FH_TAG_CHUNK_SIZE,
    FH_TAG_EXPORT,
    FH_TAG_TILESET,
    FH_TAG_TILE_OFFSET,
    FH_TAG_GRID,
    FH_TAG_TRANSFORMATIONS,
    FH_TAG_IMAGE,
    FH_TAG_TERRAIN_TYPES,
    FH_TAG_TERRAIN,
    FH_TAG_TILE,
    FH_TAG_ANIMATION,
    FH_TAG_FRAME,
    FH_TAG_WANG_SETS,
    FH_TAG_WANG_SET,
    FH_TAG_WANG_COLOR,
    FH_TAG_WANG_TILE,
    FH_TAG_TILE_LAYER,
    FH_TAG_OBJECT_LAYER,
    FH_TAG_IMAGE_LAYER,
    FH_TAG_GROUP,
    FH_TAG_DATA, /* in a layer it has no children or text: the cells are in FhLayer */
    FH_TAG_OBJECT,
    FH_TAG_ELLIPSE,
    FH_TAG_CAPSULE,
    FH_TAG_POINT,
    FH_TAG_POLYGON,
    FH_TAG_POLYLINE,
    FH_TAG_TEXT,
    FH_TAG_PROPERTIES,
    FH_TAG_PROPERTY,
    FH_TAG_ITEM,
    FH_TAG_TEMPLATE,
    FH_TAG_COUNT,
} FhTag;

typedef enum {
    FH_ATTR_STRING,
    FH_ATTR_INT,
    FH_ATTR_GID,
    FH_ATTR_FLOAT,
    FH_ATTR_BOOL,
    FH_ATTR_COLOR,
    FH_ATTR_PATH,
    FH_ATTR_CHOICE,
    FH_ATTR_POINTS,
} FhAttrType;

typedef struct {
    const char *name;
    FhAttrType type;
    const char *fallback; /* what its absence means, or NULL */
    const char *choices;  /* separated by spaces */
} FhAttrSpec;

const char *fh_tag_name(FhTag tag);

/* What an element of this name is inside `parent`: FH_TAG_FOREIGN if Tiled has no such child. */
FhTag fh_tag_for_child(FhTag parent, const char *name);

/* Tiled writes children by rising rank. All kinds of layer share one. -1: not a child of it. */
int fh_tag_child_rank(FhTag parent, FhTag child);

/* In the order that Tiled writes them, ending with a NULL name. */
const FhAttrSpec *fh_tag_attrs(FhTag tag);
const FhAttrSpec *fh_tag_attr(FhTag tag, const char *name);

/* The place of `value` among the choices, or -1. */
int fh_attr_choice_index(const FhAttrSpec *spec, const char *value);

static inline gboolean fh_tag_is_layer(FhTag tag)
{
    return tag >= FH_TAG_TILE_LAYER && tag <= FH_TAG_GROUP;
}
