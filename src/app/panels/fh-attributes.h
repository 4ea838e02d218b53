/* The attributes that the inspector offers. Types, defaults and choices come from the schema; the
 * table in fh-attribute-table.c adds the wording, and what is read or written in a special way. */
#pragma once

#include "fh-field.h"
#include "fh-subject.h"

#define FH_TAG_BIT(tag) (G_GUINT64_CONSTANT(1) << (tag))

struct FhAttribute {
    guint64 tags;        /* that have it */
    const char *section; /* NULL comes first, before the properties */
    const char *name, *label;
    const char *unit, *hint;
    FhTag child;          /* the element that holds it, if that is not the node itself */
    FhFormFieldKind kind; /* 0 takes the schema's */
    double least, most;   /* unless both are 0 */
    double step;
    gboolean always_written, opaque;
    const char *choices; /* in place of the schema's */
    const char *action;  /* that a button runs */
    gboolean (*applies)(const FhNode *node);
    char *(*read)(const FhNode *node, const FhAttribute *attribute);
    /* Gives NULL, or why the value was refused. */
    const char *(*write)(FhHistory *history, FhNode *node, const FhAttribute *attribute,
                         const char *value);
    void (*suggest)(FhFormField *field, const FhSubject *subject, const FhNode *node);
};

/* Ends with a NULL name. */
extern const FhAttribute fh_attributes[];

/* One of the schema's choices in plain words. */
const char *fh_choice_title(const char *value);

/* Adds the fields that all of the subject's nodes have: those of no section, or all the others. */
void fh_attributes_describe(GPtrArray *fields, FhSubject *subject, gboolean in_sections);

/* These are called inside a transaction. */
const char *fh_attribute_write(FhSubject *subject, const FhAttribute *attribute, const char *value);
void fh_attribute_reset(FhSubject *subject, const FhAttribute *attribute);

/* How an attribute without `write` is written. */
const char *fh_attribute_write_plainly(FhHistory *history, FhNode *node,
                                       const FhAttribute *attribute, const char *value);
