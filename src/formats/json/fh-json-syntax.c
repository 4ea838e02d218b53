#include "fh-json-syntax.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A group of layers is an object and an array. */
enum {
    MAX_NESTING = 2 * FH_MAX_DEPTH + 8
};

typedef struct {
    FhJsonText *text;
    const char *at, *end;
    guint line;
    GError **error;
} Scan;

static inline gboolean is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline const char *after_digits(const char *at, const char *end)
{
    const char *first = at;

    while (at < end && is_digit(*at))
        at++;
    return at > first ? at : NULL;
}

/* NULL if no number starts here. */
static inline const char *after_number(const char *at, const char *end)
{
    if (at < end && *at == '-')
        at++;
    at = at < end && *at == '0' ? at + 1 : after_digits(at, end);
    if (at && at < end && *at == '.')
        at = after_digits(at + 1, end);
    if (at && at < end && (*at == 'e' || *at == 'E'))
        at = after_digits(at + 1 + (at + 1 < end && (at[1] == '+' || at[1] == '-')), end);
    return at;
}

gboolean fh_json_spells_number(const char *text)
{
    const char *end = text + strlen(text);

    return after_number(text, end) == end;
}

/* The next character that is not a space, or 0 at the end. */
static inline char peek(Scan *scan)
{
    for (; scan->at < scan->end; scan->at++) {
        if (!fh_json_is_space(*scan->at))
            return *scan->at;
        scan->line += *scan->at == '\n';
    }
    return 0;
}

static gboolean refuse(const Scan *scan, const char *cause)
{
    if (scan->at >= scan->end)
        cause = _("the file ends too soon; it may have been cut short, so look for a whole copy");
    return fh_fail(scan->error, FH_ERROR_BAD_INPUT, scan->text->path, scan->line, "%s", cause);
}

static gboolean scan_escape(Scan *scan)
{
    const char *at = scan->at + 1;
    gsize left = scan->end - at;

    if (left >= 1 && *at && strchr("\"\\/bfnrt", *at)) {
        scan->at++;
        return TRUE;
    }
    if (left >= 5 && memcmp(at, "u0000", 5) == 0)
        return refuse(scan, _("a string holds a null character, \\u0000; remove it"));
    for (gsize i = 0; i < 5; i++) {
        if (i >= left || (i == 0 ? at[i] != 'u' : !g_ascii_isxdigit(at[i])))
            return refuse(scan, _("a string has a stray backslash; write it twice"));
    }
    return TRUE;
}

static gboolean scan_string(Scan *scan)
{
    const char *first = ++scan->at;
    guchar seen = 0;

    for (; scan->at < scan->end && *scan->at != '"'; scan->at++) {
        guchar c = *scan->at;

        seen |= c;
        if (c < ' ' && c != '\t')
            return refuse(scan, _("a string is not closed on its line; add the missing quote"));
        if (c == '\\' && !scan_escape(scan))
            return FALSE;
    }
    if (scan->at >= scan->end || (seen >= 0x80 && !g_utf8_validate(first, scan->at - first, NULL)))
        return refuse(scan, _("this text is not UTF-8; save the file as UTF-8"));
    scan->at++;
    return TRUE;
}

static gboolean scan_word(Scan *scan, const char *word)
{
    gsize size = strlen(word);

    if ((gsize)(scan->end - scan->at) < size || memcmp(scan->at, word, size) != 0)
        return FALSE;
    scan->at += size;
    return TRUE;
}

static gboolean scan_key(Scan *scan)
{
    if (peek(scan) != '"')
        return refuse(scan, _("a name in double quotes should be here; JSON allows no comments "
                              "and no comma after the last entry"));
    if (!scan_string(scan))
        return FALSE;
    if (peek(scan) != ':')
        return refuse(scan, _("a colon is missing after a name; add it"));
    scan->at++;
    return TRUE;
}

static gboolean scan_container(Scan *scan, int depth);

static inline gboolean scan_value(Scan *scan, int depth)
{
    char first = peek(scan);
    const char *end = after_number(scan->at, scan->end);

    if (end) {
        scan->at = end;
        return TRUE;
    }
    if (first == '"')
        return scan_string(scan);
    if (first == '{' || first == '[')
        return scan_container(scan, depth + 1);
    return scan_word(scan, "true") || scan_word(scan, "false") || scan_word(scan, "null") ||
           refuse(scan, _("a JSON value should be here; JSON allows no comments and no comma "
                          "after the last entry"));
}

static gboolean scan_container(Scan *scan, int depth)
{
    GArray *containers = scan->text->containers;
    FhJsonContainer container = {scan->at - scan->text->start, 0, scan->line};
    guint index = containers->len;
    gboolean listed = !fh_json_after_short_list(scan->at, scan->end);
    char closer = *scan->at++ == '{' ? '}' : ']';

    if (depth > MAX_NESTING)
        return fh_fail(scan->error, FH_ERROR_TOO_LARGE, scan->text->path, scan->line,
                       _("values are nested more than %d deep; flatten them"), MAX_NESTING);
    if (listed)
        g_array_append_val(containers, container);
    for (gboolean more = peek(scan) != closer; more; scan->at += more) {
        if ((closer == '}' && !scan_key(scan)) || !scan_value(scan, depth))
            return FALSE;
        more = peek(scan) == ',';
    }
    if (peek(scan) != closer)
        return refuse(scan, _("a comma or a closing bracket is missing here; add it"));
    scan->at++;
    if (listed)
        g_array_index(containers, FhJsonContainer, index).end = scan->at - scan->text->start;
    return TRUE;
}

static gboolean scan_file(Scan *scan)
{
    FhJsonText *text = scan->text;

    if (text->end - text->start > G_MAXINT32)
        return fh_fail(scan->error, FH_ERROR_TOO_LARGE, text->path, 0,
                       _("a JSON file may be at most 2 GB; compress its layers"));
    scan_word(scan, "\xef\xbb\xbf");
    if (peek(scan) != '{')
        return refuse(scan, _("this is not a JSON object in UTF-8; check the file's name and "
                              "encoding"));
    text->root = (FhJson){text, scan->at, NULL};
    if (!scan_container(scan, 1))
        return FALSE;
    text->root.end = scan->at;
    peek(scan);
    return scan->at == scan->end ||
           refuse(scan, _("there is more after the last closing bracket; remove it"));
}

gboolean fh_json_scan(FhJsonText *text, GError **error)
{
    return scan_file(&(Scan){text, text->start, text->end, 1, error});
}
