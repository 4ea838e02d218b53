/* Custom properties: <property> nodes in an owner's <properties>, and the <item>s of lists.
 * A class value's members are the properties of the property itself. NULL nodes are allowed. */
#pragma once

#include "fh-object.h"

#define FH_FOR_PROPERTIES(property, owner)                                                         \
    FH_FOR_CHILDREN_OF_KIND (property, fh_node_child(owner, FH_TAG_PROPERTIES), FH_TAG_PROPERTY)

/* The owner's own property of this name. Of several, the last counts, as in Tiled. */
FhNode *fh_property_find(const FhNode *owner, const char *name);

/* "string", "int", "float", "bool", "color", "file", "object", "class" or "list". */
const char *fh_property_type(const FhNode *property);

/* Its `value`, else its text, else "". NULL for a NULL property. */
const char *fh_property_value(const FhNode *property);

/* Where this value goes: FH_TEXT if it has several lines, else "value". */
const char *fh_property_value_attr(const char *value);

/* For an owner that is being built. A NULL `type` is "string"; a NULL `value` writes none. */
FhNode *fh_property_add(FhNode *owner, const char *name, const char *type, const char *value);
FhNode *fh_property_new(const char *name, const char *type, const char *value);

/* The object's own property, else its template's, else its tile's. */
FhNode *fh_object_property(const FhObject *object, const char *name);

/* All the property nodes that count for the object, one for each name. */
GPtrArray *fh_object_properties(const FhObject *object);
