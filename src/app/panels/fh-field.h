/* One line of the inspector as plain data: what it is called, what it holds for the whole subject,
 * and where a new value goes. Fields are made afresh after each change, and point at no node. */
#pragma once

#include <glib.h>

typedef enum {
    FH_FIELD_HEADING,
    FH_FIELD_FACT,  /* cannot be changed */
    FH_FIELD_GROUP, /* a class value or a list, whose parts follow */
    FH_FIELD_BUTTON,
    FH_FIELD_TEXT, /* its choices are suggestions */
    FH_FIELD_LINES,
    FH_FIELD_INT,
    FH_FIELD_FLOAT,
    FH_FIELD_COLOR, /* "" is none */
    FH_FIELD_FILE,
    FH_FIELD_REFERENCE,
    FH_FIELD_BOOL,
    FH_FIELD_FRACTION,
    FH_FIELD_CHOICE,
    FH_FIELD_FLAGS, /* choices joined by commas */
} FhFormFieldKind;

/* What can be done besides changing the value. */
typedef enum {
    FH_CAN_ADD = 1 << 0,
    FH_CAN_REDEFINE = 1 << 1,
    FH_CAN_ADD_LINES = 1 << 2,
    FH_CAN_VISIT = 1 << 3,
    FH_CAN_RAISE = 1 << 4,
    FH_CAN_LOWER = 1 << 5,
    FH_CAN_RESET = 1 << 6,
    FH_CAN_REMOVE = 1 << 7,
    FH_CAN_PRESS = 1 << 8,
} FhFieldCommand;

typedef struct FhAttribute FhAttribute;

/* It owns its strings, but for the const ones. */
typedef struct {
    FhFormFieldKind kind;
    char *key; /* the same for the same line of any subject */
    char *label, *tooltip;
    char *note; /* shown after the value: its unit, or what it names */
    int depth;
    char *value; /* NULL if the subject's nodes disagree */
    gboolean inherited;
    GPtrArray *choices, *titles;
    double least, most, step;
    gboolean opaque, only_images;
    const char *folder; /* that a file's path starts from; interned */
    guint commands;

    const FhAttribute *attribute;
    GStrv path;                 /* of a property: names, and places in lists */
    char *type, *property_type; /* of that property */
    gboolean is_item;
} FhFormField;

GPtrArray *fh_fields_new(void);
FhFormField *fh_fields_add(GPtrArray *fields, FhFormFieldKind kind, const char *key,
                           const char *label);

FhFormField *fh_field_ref(FhFormField *field);
void fh_field_unref(FhFormField *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhFormField, fh_field_unref)

void fh_field_add_choice(FhFormField *field, const char *value, const char *title);

/* Counts in the value of one more node. It takes `value`. */
void fh_field_merge(FhFormField *field, gboolean first, char *value);

/* What was typed, as the field stores it. NULL if it is no such value; `advice` then says what
 * would be. */
char *fh_field_parse(const FhFormField *field, const char *typed, char **advice);
