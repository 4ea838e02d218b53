/* JSON read where it stands. A value is a stretch of the file, so it knows its line and its
 * spelling, which json-c's tree does not keep, and a large map costs no memory for each cell or
 * key. json-c decodes the strings. Values are valid while their text is. */
#pragma once

#include "fh-error.h"

typedef struct FhJsonText FhJsonText;

typedef enum {
    FH_JSON_NONE, /* absent, or null */
    FH_JSON_BOOL,
    FH_JSON_NUMBER,
    FH_JSON_STRING,
    FH_JSON_ARRAY,
    FH_JSON_OBJECT,
} FhJsonKind;

/* All zeros is an absent value, which every function here takes. */
typedef struct {
    const FhJsonText *text;
    const char *start, *end;
} FhJson;

/* A member of an object, or an item of an array, whose key is absent. */
typedef struct {
    const char *gap; /* where the spaces and comma before it begin */
    FhJson key, value;
} FhJsonEntry;

/* Any other kind of value has no entries. */
#define FH_FOR_JSON(entry, container)                                                              \
    for (FhJsonEntry entry = fh_json_first(container); (entry).value.start;                        \
         (entry) = fh_json_next(entry))

/* Checks all of the syntax. It references `bytes`; `path` is for messages. */
FhJsonText *fh_json_text_new(const char *path, GBytes *bytes, GError **error);
void fh_json_text_free(FhJsonText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhJsonText, fh_json_text_free)

const char *fh_json_text_path(const FhJsonText *text);
GBytes *fh_json_text_bytes(const FhJsonText *text);
FhJson fh_json_root(const FhJsonText *text);

/* A value as a part of the file's bytes, and back. Bytes from elsewhere give an absent value. */
GBytes *fh_json_to_bytes(FhJson value);
FhJson fh_json_from_bytes(const FhJsonText *text, GBytes *bytes);

FhJsonEntry fh_json_first(FhJson container);
FhJsonEntry fh_json_next(FhJsonEntry entry);
guint fh_json_line(FhJson value);

static inline FhJsonKind fh_json_kind(FhJson value)
{
    switch (value.start ? *value.start : 'n') {
    case 'n':
        return FH_JSON_NONE;
    case 't':
    case 'f':
        return FH_JSON_BOOL;
    case '"':
        return FH_JSON_STRING;
    case '[':
        return FH_JSON_ARRAY;
    case '{':
        return FH_JSON_OBJECT;
    default:
        return FH_JSON_NUMBER;
    }
}

static inline gboolean fh_json_is_container(FhJson value)
{
    return fh_json_kind(value) >= FH_JSON_ARRAY;
}

gboolean fh_json_is_empty(FhJson container);
FhJson fh_json_get(FhJson object, const char *key);
FhJson fh_json_item(FhJson array, guint index);

/* TRUE if it is this string. */
gboolean fh_json_is(FhJson value, const char *string);

/* Appends a string's characters, or a number or boolean as it is spelt. FALSE for other kinds. */
gboolean fh_json_append(GString *out, FhJson value);

/* The same as a new string, or NULL. */
char *fh_json_string(FhJson value);

double fh_json_number(FhJson value, double fallback);
int fh_json_int(FhJson value, int fallback);
gboolean fh_json_bool(FhJson value, gboolean fallback);

/* TRUE if all of `text` is a number as JSON spells one. */
gboolean fh_json_spells_number(const char *text);

/* fh_fail() with the value's file and line. An earlier error stays, so that a reader can go on
 * to a convenient place to stop. The value must not be absent. */
gboolean fh_json_fail(FhJson value, GError **error, FhErrorCode code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Fails unless the value, which is called `name`, is of this kind or is absent or null. */
gboolean fh_json_check(FhJson value, const char *name, FhJsonKind kind, GError **error);

/* The member, if it is there and of this kind. Otherwise fails, and gives an absent value. */
FhJson fh_json_require(FhJson object, const char *key, FhJsonKind kind, GError **error);

/* The same for a whole number in a range. It gives `least` if it fails. */
int fh_json_require_int(FhJson object, const char *key, int least, int most, GError **error);
