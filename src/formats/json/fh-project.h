/* The classes and enums of a Tiled project (.tiled-project). A project owns all that it holds, and
 * never changes once it has been read. */
#pragma once

#include "fh-node.h"

typedef struct {
    char *name;
    GStrv values;
    gboolean stored_as_int; /* the value's index, or for flags a bit mask; otherwise names */
    gboolean is_flags;
} FhProjectEnum;

typedef struct {
    const char *name;
    const char *type;          /* as fh_property_type() gives it */
    const char *property_type; /* the name of its class or enum, or NULL */
    const char *value;         /* its default; "" for a class or a list */
    const FhNode *property;    /* all of that as a <property>, with any members or items */
} FhProjectMember;

typedef struct {
    char *name;
    FhColor color;
    GStrv uses; /* "object", "tile", "layer", "property" and so on */
    FhProjectMember *members;
    guint member_count;
    FhNode *defaults; /* an owner whose properties are the members */
} FhProjectClass;

typedef struct {
    char *path; /* the members' file values start from its folder */
    FhProjectClass *classes;
    FhProjectEnum *enums;
    guint class_count, enum_count;
} FhProject;

/* The path of the nearest project in this absolute folder or above it, or NULL. Of several in one
 * folder it is the first by name. */
char *fh_project_find(const char *folder);

FhProject *fh_project_read(const char *path, GError **error);
void fh_project_free(FhProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhProject, fh_project_free)

/* These take NULL for either argument, and give NULL if there is no such thing. */
const FhProjectClass *fh_project_class(const FhProject *project, const char *name);
const FhProjectEnum *fh_project_enum(const FhProject *project, const char *name);
const FhProjectMember *fh_project_member(const FhProjectClass *type, const char *name);
