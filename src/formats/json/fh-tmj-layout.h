/* Where JSON keeps what TMX has as child elements, and the defaults that it spells out. Reading
 * and writing both follow these tables; attributes follow the model's schema. */
#pragma once

#include "fh-node.h"

typedef enum {
    FH_TMJ_CHILD,    /* an object */
    FH_TMJ_CHILDREN, /* an array of objects */
    FH_TMJ_LAYERS,   /* the same, each with a "type" */
    FH_TMJ_FLAG,     /* true */
    FH_TMJ_POINTS,   /* an array of {x, y} */
    FH_TMJ_SPECIAL,  /* has code of its own */
} FhTmjForm;

typedef struct {
    const char *key;
    FhTmjForm form;
    FhTag tag;
    FhTag wrapper;   /* the element around the children, or 0 */
    gboolean always; /* written even when it is empty */
} FhTmjPart;

typedef struct {
    const char *name, *value;
    gboolean in_tmx; /* TMX spells it out too */
} FhTmjDefault;

/* Both end with a NULL first field. A template's instance has no defaults, since there a
 * value that is present is an override; nor has a reference to a tileset. */
const FhTmjPart *fh_tmj_parts(FhTag tag);
const FhTmjDefault *fh_tmj_defaults(FhTag tag, gboolean names_file);

const FhTmjDefault *fh_tmj_default(const FhTmjDefault *defaults, const char *name);

/* The "type" of a layer or of a file's root, or NULL. */
const char *fh_tmj_type_name(FhTag tag);

/* TRUE for the attributes that JSON has as arrays of whole numbers. */
gboolean fh_tmj_attr_is_array(FhTag tag, const char *name);

/* The key of the list that a Wang set's colour of before Tiled 1.5 goes in; NULL for other nodes.
 */
const char *fh_tmj_old_wang_list(const FhNode *node);
