/* The tree that holds everything in a file, understood or not, as TMX elements and attributes.
 *
 * The tree is the only truth. Layers, objects and tilesets are nodes with typed fields after the
 * FhNode, which the map derives from the attributes and which nobody else writes. A parent owns
 * its children. The functions here that change a node are for building one; once it is in a linked
 * map, it changes only through the history. */
#pragma once

#include "fh-schema.h"
#include "fh-values.h"

/* The name under which an element's own text is kept among its attributes. */
#define FH_TEXT "#text"

typedef struct FhNode FhNode;
typedef struct FhDocument FhDocument;

struct FhNode {
    FhNode *parent, *first_child, *next;
    FhNode *previous_or_last; /* the first child's is the last child */
    char *attrs;              /* "name\0value\0" for each, then "\0"; from g_malloc; may be NULL */
    GBytes *spelling; /* the reader's private record of the node's layout; edits leave it alone */
    guint32 line;     /* in the file, or 0 */
    FhTag tag;
};

typedef struct {
    const char *name, *value;
} FhAttr;

#define FH_FOR_CHILDREN(child, node)                                                               \
    for (FhNode * (child) = (node)->first_child; (child); (child) = (child)->next)

/* `node` may be NULL. */
#define FH_FOR_CHILDREN_OF_KIND(child, node, kind)                                                 \
    for (FhNode * (child) = fh_node_child(node, kind); (child); (child) = fh_node_next_alike(child))

#define FH_FOR_ATTRS(attr, node)                                                                   \
    for (FhAttr attr = fh_attr_at((node)->attrs); (attr).name; (attr) = fh_attr_next(attr))

FhNode *fh_node_new(FhTag tag);
FhNode *fh_node_new_foreign(const char *name);

/* A new last child of `parent`, if that is not NULL, with attributes given as name, value, ...,
 * NULL. NULL values are left out. */
FhNode *fh_node_add(FhNode *parent, FhTag tag, ...) G_GNUC_NULL_TERMINATED;

/* A deep copy, cells too, that is in no tree and is laid out afresh when written. */
FhNode *fh_node_copy(const FhNode *node);

/* The same, but it is written as the original would be. */
FhNode *fh_node_copy_with_spelling(const FhNode *node);

/* Takes it out of its parent first. */
void fh_node_free(FhNode *node);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhNode, fh_node_free)

/* Makes `node` a child of `parent`, before `sibling` or, if that is NULL, last. */
void fh_node_insert(FhNode *parent, FhNode *node, FhNode *sibling);
void fh_node_unlink(FhNode *node);

/* The sibling before which Tiled would write one more child of this kind. */
FhNode *fh_node_place_for(const FhNode *parent, FhTag tag);

const char *fh_node_name(const FhNode *node);
FhNode *fh_node_previous(const FhNode *node);
FhNode *fh_node_last_child(const FhNode *node);
FhNode *fh_node_next_alike(const FhNode *node);

/* The next in file order that is inside `top`. With `descend` FALSE, skips `node`'s children. */
FhNode *fh_node_walk(const FhNode *top, const FhNode *node, gboolean descend);

/* These take a NULL node, and return NULL or the fallback for it. */
FhNode *fh_node_child(const FhNode *node, FhTag tag);
FhNode *fh_node_enclosing(const FhNode *node, FhTag tag); /* itself or its nearest such ancestor */
FhDocument *fh_node_document(const FhNode *node);
const char *fh_node_get(const FhNode *node, const char *name);
const char *fh_node_string(const FhNode *node, const char *name, const char *fallback);
double fh_node_number(const FhNode *node, const char *name, double fallback);
int fh_node_int(const FhNode *node, const char *name, int fallback);
guint32 fh_node_gid(const FhNode *node, const char *name);
gboolean fh_node_bool(const FhNode *node, const char *name, gboolean fallback);
FhColor fh_node_color(const FhNode *node, const char *name, FhColor fallback);

/* The place of the value among the schema's choices; that of its default if it is none of them. */
int fh_node_choice(const FhNode *node, FhTag tag, const char *name);

/* Its `class`, else the `type` of an object or tile, else "". Nothing is inherited. */
const char *fh_node_class(const FhNode *node);

/* TRUE if this attribute names a file: a source, an export target or a file property's value. */
gboolean fh_node_attr_is_path(const FhNode *node, const char *name);

FhAttr fh_attr_at(const char *packed);
FhAttr fh_attr_next(FhAttr attr);
gsize fh_attrs_size(const char *packed);

/* The node's packed attributes with one changed, added in Tiled's order, or for NULL removed. */
char *fh_node_attrs_with(const FhNode *node, const char *name, const char *value);

void fh_node_set(FhNode *node, const char *name, const char *value);
void fh_node_set_number(FhNode *node, const char *name, double value);
