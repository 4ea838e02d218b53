/* Finds the levels of a Sokoban collection among its notes, and names them. */
#include "fh-xsb.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static GStrv split_lines(GBytes *bytes)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *valid = g_utf8_make_valid(size ? data : "", size);
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();

    for (char *at = valid + (g_str_has_prefix(valid, "\xef\xbb\xbf") ? 3 : 0); *at;) {
        gsize length = strcspn(at, "\r\n");
        g_autoptr(GString) line = g_string_new(NULL);

        /* A level copied from a web page has spaces that do not break. */
        for (gsize i = 0; i < length; i++) {
            gboolean hard_space = at[i] == '\xc2' && at[i + 1] == '\xa0';

            g_string_append_c(line, hard_space ? ' ' : at[i]);
            i += hard_space;
        }
        g_strv_builder_add(lines, g_strchomp(line->str));
        at += length;
        at += at[0] == '\r' && at[1] == '\n' ? 2 : at[0] != '\0';
    }
    return g_strv_builder_end(lines);
}

static gsize before_comment(const char *line)
{
    gsize length = strcspn(line, ";");

    while (length > 0 && g_ascii_isspace(line[length - 1]))
        length--;
    return length;
}

static gboolean has_any(const char *line, const char *symbols)
{
    return strcspn(line, symbols) < before_comment(line);
}

static gboolean has_only_squares(const char *line)
{
    gsize length = before_comment(line);

    for (gsize i = 0; i < length; i++) {
        if (fh_xsb_symbol(line[i]) < 0 && !strchr("0123456789()|\t", line[i]))
            return FALSE;
    }
    return length > 0 && !g_ascii_isdigit(line[length - 1]);
}

static gboolean is_row(const char *line)
{
    return line && has_only_squares(line) && has_any(line, "#");
}

/* Boxes on goals may stand in for walls, but a line of stars alone is a divider. */
static gboolean is_edge_row(const char *line)
{
    return line && has_only_squares(line) && has_any(line, "*") && has_any(line, " -_");
}

/* Between two rows, a line with a wall at each end is a row too, whatever strays it has. */
static gboolean is_faulty_row(GStrv line)
{
    return line[0][strspn(line[0], " -_")] == '#' && line[0][before_comment(line[0]) - 1] == '#' &&
           is_row(line[-1]) && is_row(line[1]);
}

/* Rows of nothing but floor count only if another row follows. */
static guint end_of_rows(GStrv lines, guint first)
{
    guint end = first + 1;

    for (guint at = end; lines[at] && (has_only_squares(lines[at]) || is_faulty_row(&lines[at]));
         at++) {
        if (is_row(lines[at]) || is_edge_row(lines[at]))
            end = at + 1;
    }
    return end;
}

/* A banner of hash signs is no level. */
static gboolean has_pieces(GStrv lines, guint first, guint end)
{
    gboolean walls = FALSE, pieces = FALSE;

    for (guint at = first; at < end; at++) {
        walls |= is_row(lines[at]);
        pieces |= has_only_squares(lines[at]) && has_any(lines[at], "@+$*.pPbB");
    }
    return walls && pieces;
}

/* A line without its comment sign. */
static const char *note_in(const char *line)
{
    return line + strspn(line, "; \t#");
}

/* The value of a line such as "Title: Maze", or NULL. */
static const char *value_of(const char *line, const char *key)
{
    const char *note = note_in(line);
    gsize length = strlen(key);

    if (g_ascii_strncasecmp(note, key, length) != 0)
        return NULL;
    note += length + strspn(note + length, " \t");
    return *note == ':' ? note + 1 + strspn(note + 1, " \t") : NULL;
}

/* A long comment may draw positions of the level, which are not levels themselves. */
static void blank_long_comments(GStrv lines)
{
    guint start = G_MAXUINT;

    for (guint at = 0; lines[at]; at++) {
        if (g_strcmp0(value_of(lines[at], "Comment"), "") == 0) {
            start = at;
        } else if (value_of(lines[at], "Comment-End") || value_of(lines[at], "Comment_End")) {
            for (; start <= at; start++)
                *lines[start] = '\0';
            start = G_MAXUINT;
        }
    }
}

static void find_levels(FhXsb *collection)
{
    GStrv lines = collection->lines;

    for (guint at = 0; lines[at];) {
        FhXsbLevel level = {.first = at, .end = at + 1};

        if (is_row(lines[at]) || is_edge_row(lines[at])) {
            level.end = end_of_rows(lines, at);
            if (has_pieces(lines, level.first, level.end))
                g_array_append_val(collection->levels, level);
        }
        at = level.end;
    }
}

/* The lines between one level and the next. */
typedef struct {
    GStrv lines;
    guint first, end;
} Notes;

static Notes notes_before(const FhXsb *collection, guint index)
{
    const FhXsbLevel *levels = (const FhXsbLevel *)collection->levels->data;

    return (Notes){collection->lines, index ? levels[index - 1].end : 0,
                   index < collection->levels->len ? levels[index].first
                                                   : g_strv_length(collection->lines)};
}

static const char *find_value(Notes notes, const char *key, gboolean first)
{
    const char *found = NULL;

    for (guint at = notes.first; at < notes.end && !(first && found); at++) {
        const char *value = value_of(notes.lines[at], key);

        found = value && *value ? value : found;
    }
    return found;
}

static gboolean can_be_title(const char *line)
{
    static const char *const keys[] = {"Author", "Collection", "Comment",  "Copyright", "Date",
                                       "Email",  "E-Mail",     "Homepage", "Solution",  "Title",
                                       "URL",    "Web Site",   "Website"};

    for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (value_of(line, keys[i]))
            return FALSE;
    }
    return line[strspn(line, ";#*=-_ \t")] != '\0';
}

/* The first line of the first paragraph, or of the last. */
static const char *find_heading(Notes notes, gboolean first)
{
    const char *found = NULL;
    gboolean in_paragraph = FALSE;

    for (guint at = notes.first; at < notes.end && !(first && found); at++) {
        const char *line = notes.lines[at];

        if (!in_paragraph && can_be_title(line))
            found = note_in(line);
        in_paragraph = *note_in(line) && (in_paragraph || can_be_title(line));
    }
    return found;
}

/* Collections put a level's notes either above it or below it; the last level shows which. */
static void name_levels(FhXsb *collection)
{
    guint count = collection->levels->len;
    Notes head = notes_before(collection, 0), tail = notes_before(collection, count);
    Notes touching = {tail.lines, tail.first, MIN(tail.end, tail.first + 1)};
    gboolean titles_below = find_value(tail, "Title", TRUE) != NULL;
    gboolean authors_below = find_value(tail, "Author", TRUE) != NULL;
    gboolean headings_below =
        find_heading(find_heading(head, TRUE) ? touching : tail, TRUE) != NULL;

    for (guint i = 0; i < count; i++) {
        FhXsbLevel *level = &g_array_index(collection->levels, FhXsbLevel, i);
        Notes sides[] = {notes_before(collection, i), notes_before(collection, i + 1)};
        const char *title = find_value(sides[titles_below], "Title", titles_below);

        if (!title)
            title = find_heading(sides[headings_below], headings_below);
        level->title = title ? g_strdup(title) : g_strdup_printf("Level %u", i + 1);
        level->author = g_strdup(find_value(sides[authors_below], "Author", authors_below));
    }
}

static void clear_level(gpointer data)
{
    FhXsbLevel *level = data;

    g_free(level->title);
    g_free(level->author);
}

FhXsb *fh_xsb_new(const char *path, GBytes *bytes, GError **error)
{
    enum {
        MAX_MEGABYTES = 16
    };

    if (g_bytes_get_size(bytes) > MAX_MEGABYTES << 20) {
        fh_fail(error, FH_ERROR_TOO_LARGE, path, 0,
                _("a Sokoban collection may be at most %d MB; split it"), MAX_MEGABYTES);
        return NULL;
    }
    g_autoptr(FhXsb) collection = g_new0(FhXsb, 1);

    collection->path = g_strdup(path);
    collection->lines = split_lines(bytes);
    collection->levels = g_array_new(FALSE, FALSE, sizeof(FhXsbLevel));
    g_array_set_clear_func(collection->levels, clear_level);
    blank_long_comments(collection->lines);
    find_levels(collection);
    if (collection->levels->len == 0) {
        fh_fail(error, FH_ERROR_BAD_INPUT, path, 1,
                _("there is no Sokoban level here; a level is rows of # @ $ . * and +, saved as "
                  "UTF-8"));
        return NULL;
    }
    name_levels(collection);
    return g_steal_pointer(&collection);
}

void fh_xsb_free(FhXsb *collection)
{
    if (!collection)
        return;
    g_free(collection->path);
    g_strfreev(collection->lines);
    g_array_unref(collection->levels);
    g_free(collection);
}
