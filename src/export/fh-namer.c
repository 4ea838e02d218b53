#include "fh-namer.h"

#include <string.h>

enum {
    MAX_NAME_BYTES = 200 /* leaves room for a number and an extension in a file's name */
};

struct FhNamer {
    FhNameStyle style;
    GHashTable *taken; /* a name's key, to the last number that was tried after it */
    GStringChunk *names;
};

FhNamer *fh_namer_new(FhNameStyle style)
{
    FhNamer *namer = g_new(FhNamer, 1);
    *namer = (FhNamer){style, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       g_string_chunk_new(256)};
    return namer;
}

void fh_namer_free(FhNamer *namer)
{
    if (!namer)
        return;
    g_hash_table_unref(namer->taken);
    g_string_chunk_free(namer->names);
    g_free(namer);
}

static char *key_of(const FhNamer *namer, const char *name)
{
    gboolean folds = namer->style == FH_NAMES_IDENTIFIERS || namer->style == FH_NAMES_FILES;
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    return folds ? g_utf8_casefold(valid, -1) : g_steal_pointer(&valid);
}

void fh_namer_reserve(FhNamer *namer, const char *name)
{
    g_hash_table_insert(namer->taken, key_of(namer, name), GUINT_TO_POINTER(1));
}

static char *identifier_from(const char *name)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    GString *result = g_string_new(NULL);
    gboolean gap = FALSE;
    for (const char *c = ascii; *c && result->len < MAX_NAME_BYTES; c++) {
        gboolean allowed = g_ascii_isalnum(*c) || *c == '_';
        if (allowed && (result->len ? gap : g_ascii_isdigit(*c)))
            g_string_append_c(result, '_');
        if (allowed)
            g_string_append_c(result, *c);
        gap = !allowed;
    }
    return g_string_free(result, FALSE);
}

char *fh_name_clean(FhNameStyle style, const char *name)
{
    g_autofree char *text = g_utf8_make_valid(name, -1);
    if (style == FH_NAMES_IDENTIFIERS || style == FH_NAMES_KEYS)
        return identifier_from(text);
    const char *forbidden = style == FH_NAMES_FILES ? "<>:\"/\\|?*" : ".:@/\"%\\";
    for (char *c = text; *c; c++)
        if ((guchar)*c < ' ' || strchr(forbidden, *c))
            *c = '_';
    if (strlen(text) > MAX_NAME_BYTES)
        *g_utf8_find_prev_char(text, text + MAX_NAME_BYTES + 1) = '\0';
    return g_strdup(g_strstrip(text));
}

static const char *take(FhNamer *namer, const char *base, const char *ending)
{
    g_autofree char *name = g_strconcat(base, ending, NULL);
    char *first_key = key_of(namer, name);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(namer->taken, first_key));
    for (gboolean taken = number > 0; taken;) {
        g_free(name);
        name = g_strdup_printf("%s_%u%s", base, ++number, ending);
        g_autofree char *key = key_of(namer, name);
        taken = g_hash_table_contains(namer->taken, key);
    }
    g_hash_table_insert(namer->taken, first_key, GUINT_TO_POINTER(number));
    fh_namer_reserve(namer, name);
    return g_string_chunk_insert(namer->names, name);
}

const char *fh_namer_take(FhNamer *namer, const char *wanted, const char *fallback)
{
    g_autofree char *base = fh_name_clean(namer->style, wanted);
    return take(namer, *base ? base : fallback, "");
}

const char *fh_namer_take_with_ending(FhNamer *namer, const char *wanted, const char *ending)
{
    g_autofree char *base = fh_name_clean(namer->style, wanted);
    return take(namer, base, ending);
}
