/* Something wrong with a level's settings, roles or objects. */
#pragma once

#include "fh-document.h"

typedef enum {
    FH_ISSUE_BAD_VALUE,        /* an unknown key or a value out of range; the default is used */
    FH_ISSUE_UNPLAYABLE,       /* this movement has no meaning on the map, or it is too large */
    FH_ISSUE_BROKEN_REFERENCE, /* a path that leads to no line; the object goes without */
} FhIssueKind;

typedef struct {
    FhIssueKind kind;
    int object_id; /* or 0 */
    char *message; /* with the file and line */
} FhIssue;

/* An array of FhIssue that owns their messages. */
GArray *fh_issues_new(void);

/* `node` gives the file, the line and the object. It may be NULL. */
void fh_issues_add(GArray *issues, FhIssueKind kind, const FhNode *node, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
void fh_issues_add_all(GArray *issues, const GArray *more);

/* The first of this kind, or NULL. */
const FhIssue *fh_issues_find(const GArray *issues, FhIssueKind kind);
