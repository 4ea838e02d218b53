/* Checks a JSON file's syntax, and finds where each of its values stands. */
#include "fh-json-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A group of layers is an object and an array. */
enum {
    MAX_NESTING = 2 * FH_MAX_DEPTH + 8,
    STRETCH_SIZE = 256,
    SHORT_LIST_SIZE = 24,
};

typedef struct {
    guint32 start, end, line;
} Container;

struct FhJsonText {
    char *path;
    GBytes *bytes;
    const char *start, *end;
    FhJson root;
    GArray *containers; /* by rising start, so that passing over one does not read it again */
    guint32 *stretches; /* for each STRETCH_SIZE bytes and the end: the containers before them */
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

static inline gboolean is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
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
        if (!is_space(*scan->at))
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

/* The end of a list like "[16,32]", or NULL. Such a list is quicker to read again than to look up,
 * and so is left out of the containers, of which it may be most. */
static inline const char *after_short_list(const char *start, const char *end)
{
    const char *at = start + 1;

    end = end - start > SHORT_LIST_SIZE ? start + SHORT_LIST_SIZE : end;
    while (at < end && (is_digit(*at) || *at == ',' || *at == ' '))
        at++;
    return *start == '[' && at < end && *at == ']' ? at + 1 : NULL;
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
    Container container = {scan->at - scan->text->start, 0, scan->line};
    guint index = containers->len;
    gboolean listed = !after_short_list(scan->at, scan->end);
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
        g_array_index(containers, Container, index).end = scan->at - scan->text->start;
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

static void index_stretches(FhJsonText *text)
{
    gsize count = (gsize)(text->end - text->start) / STRETCH_SIZE + 2;
    guint32 before = 0;

    text->stretches = g_new(guint32, count);
    for (gsize i = 0; i < count; i++) {
        while (before < text->containers->len &&
               g_array_index(text->containers, Container, before).start < i * STRETCH_SIZE)
            before++;
        text->stretches[i] = before;
    }
}

FhJsonText *fh_json_text_new(const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(FhJsonText) text = g_new0(FhJsonText, 1);
    gsize size = g_bytes_get_size(bytes);

    text->path = g_strdup(path);
    text->bytes = g_bytes_ref(bytes);
    text->start = size ? g_bytes_get_data(bytes, NULL) : "";
    text->end = text->start + size;
    text->containers = g_array_new(FALSE, FALSE, sizeof(Container));
    if (!scan_file(&(Scan){text, text->start, text->end, 1, error}))
        return NULL;
    index_stretches(text);
    return g_steal_pointer(&text);
}

void fh_json_text_free(FhJsonText *text)
{
    if (!text)
        return;
    g_free(text->path);
    g_bytes_unref(text->bytes);
    g_array_unref(text->containers);
    g_free(text->stretches);
    g_free(text);
}

const char *fh_json_text_path(const FhJsonText *text)
{
    return text->path;
}

GBytes *fh_json_text_bytes(const FhJsonText *text)
{
    return text->bytes;
}

FhJson fh_json_root(const FhJsonText *text)
{
    return text->root;
}

GBytes *fh_json_to_bytes(FhJson value)
{
    return g_bytes_new_from_bytes(value.text->bytes, value.start - value.text->start,
                                  value.end - value.start);
}

FhJson fh_json_from_bytes(const FhJsonText *text, GBytes *bytes)
{
    gsize size = 0;
    const char *start = text && bytes ? g_bytes_get_data(bytes, &size) : NULL;

    if (!start || (guintptr)start < (guintptr)text->start || (guintptr)start >= (guintptr)text->end)
        return (FhJson){0};
    return (FhJson){text, start, start + size};
}

/* The last container that starts at or before `at`. */
static const Container *container_before(const FhJsonText *text, const char *at)
{
    const guint32 *stretch = &text->stretches[(at - text->start) / STRETCH_SIZE];
    guint lowest = MAX(stretch[0], 1) - 1;
    const Container *first = &g_array_index(text->containers, Container, lowest);

    for (guint count = stretch[1] - lowest; count > 1; count -= count / 2) {
        if (text->start + first[count / 2].start <= at)
            first += count / 2;
    }
    return first;
}

guint fh_json_line(FhJson value)
{
    if (!value.start)
        return 0;
    const Container *container = container_before(value.text, value.start);
    guint line = container->line;

    for (const char *at = value.text->start + container->start; at < value.start; at++)
        line += *at == '\n';
    return line;
}

/* From here on the syntax is known to be right, and a closing bracket ends every search. */
static inline FhJson value_at(const FhJsonText *text, const char *start)
{
    const char *end = start + 1;

    if (*start == '{' || *start == '[') {
        end = after_short_list(start, text->end);
        end = end ? end : text->start + container_before(text, start)->end;
    } else if (*start == '"') {
        while (*end != '"')
            end += *end == '\\' ? 2 : 1;
        end++;
    } else {
        while (!is_space(*end) && *end != ',' && *end != '}' && *end != ']')
            end++;
    }
    return (FhJson){text, start, end};
}

static inline FhJsonEntry entry_after(const FhJsonText *text, const char *gap, gboolean keyed)
{
    FhJsonEntry entry = {.gap = gap};
    const char *at = gap;

    while (is_space(*at) || *at == ',')
        at++;
    if (*at == '}' || *at == ']')
        return entry;
    if (keyed) {
        entry.key = value_at(text, at);
        at = entry.key.end;
        while (is_space(*at) || *at == ':')
            at++;
    }
    entry.value = value_at(text, at);
    return entry;
}

FhJsonEntry fh_json_first(FhJson container)
{
    if (!fh_json_is_container(container))
        return (FhJsonEntry){0};
    return entry_after(container.text, container.start + 1, *container.start == '{');
}

FhJsonEntry fh_json_next(FhJsonEntry entry)
{
    return entry_after(entry.value.text, entry.value.end, entry.key.start != NULL);
}
