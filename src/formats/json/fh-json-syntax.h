/* Checks a JSON file's syntax, and notes where its objects and arrays are. For fh-json-text.c. */
#pragma once

#include "fh-json-text.h"

typedef struct {
    guint32 start, end, line;
} FhJsonContainer;

struct FhJsonText {
    char *path;
    GBytes *bytes;
    const char *start, *end;
    FhJson root;
    GArray *containers; /* FhJsonContainers by rising start, to pass over them unread */
    guint32 *stretches; /* for each stretch of the text, and the end: the containers before them */
};

static inline gboolean fh_json_is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

/* The end of a list like "[16,32]", or NULL. Such a list is quicker to read again than to look up,
 * and so is left out of the containers, of which it may be most. */
static inline const char *fh_json_after_short_list(const char *start, const char *end)
{
    const int longest = 24;
    const char *at = start + 1;

    end = end - start > longest ? start + longest : end;
    while (at < end && ((*at >= '0' && *at <= '9') || *at == ',' || *at == ' '))
        at++;
    return *start == '[' && at < end && *at == ']' ? at + 1 : NULL;
}

/* Fills in the text's root and containers. */
gboolean fh_json_scan(FhJsonText *text, GError **error);
