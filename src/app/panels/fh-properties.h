/* The subject's custom properties as fields, and the edits that those fields make. An inherited
 * property becomes the node's own when it is changed. */
#pragma once

#include "fh-field.h"
#include "fh-subject.h"

/* Adds a heading, and at most `limit` fields. FALSE if there are more. */
gboolean fh_properties_describe(GPtrArray *fields, FhSubject *subject, guint limit);

typedef struct {
    const char *name; /* not used for a list's item */
    const char *type, *property_type;
} FhPropertyDefinition;

/* All of these are called inside a transaction. */

void fh_property_write(FhSubject *subject, const FhFormField *field, const char *value);

/* Removes the nodes' own, and so brings back any that is inherited. */
void fh_property_remove(FhSubject *subject, const FhFormField *field);
void fh_property_move_item(FhSubject *subject, const FhFormField *item, gboolean up);

/* `parent` is the heading, a class value or a list. FALSE if every node has that name already. */
gboolean fh_property_append(FhSubject *subject, const FhFormField *parent,
                            const FhPropertyDefinition *definition);

/* Keeps as much of the value as the new type can hold. FALSE if the new name is taken. */
gboolean fh_property_redefine(FhSubject *subject, const FhFormField *field,
                              const FhPropertyDefinition *definition);

/* The key of the field for a property of `parent`. */
char *fh_property_key(const FhFormField *parent, const char *name);
