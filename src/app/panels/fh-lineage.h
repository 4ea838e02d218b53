/* Where a property's value comes from: the node itself, its template, its tile, a project's class,
 * or what play assumes. */
#pragma once

#include "fh-setup.h"
#include "fh-subject.h"

typedef enum {
    FH_ORIGIN_OWN,
    FH_ORIGIN_TEMPLATE,
    FH_ORIGIN_TILE,
    FH_ORIGIN_CLASS,
    FH_ORIGIN_PLAY,
} FhOrigin;

enum {
    FH_MAX_ANCESTORS = 12
};

/* The nodes that have a say, strongest first: owners of properties, or properties themselves. */
typedef struct {
    struct {
        const FhNode *node;
        FhOrigin origin;
    } from[FH_MAX_ANCESTORS];
    int count;
} FhLineage;

FhLineage fh_lineage_of(const FhSubject *subject, const FhRoles *roles, const FhNode *owner);

/* The nodes whose properties are its properties or members. */
FhLineage fh_lineage_holders(const FhLineage *lineage, const FhSubject *subject);

/* That of a property, member or item in it. An item's name is its place. It may be empty. */
FhLineage fh_lineage_step(const FhLineage *lineage, const FhSubject *subject, const char *name);

/* The node that counts, or NULL; and whether that is the owner's own. */
const FhNode *fh_lineage_node(const FhLineage *lineage);
gboolean fh_lineage_is_own(const FhLineage *lineage);

gboolean fh_property_is(const FhNode *property, const char *type);

/* A property's value as the subject's own file would have to spell it. */
char *fh_inherited_value(FhSubject *subject, const FhNode *property);

/* What play does with a property of this owner, translated; or NULL. */
const char *fh_play_property_hint(const FhLineage *owner, const char *name);
