/* Finds where each value of a JSON text stands. */
#include "fh-json-syntax.h"

enum {
    STRETCH_SIZE = 256
};

static void index_stretches(FhJsonText *text)
{
    gsize count = (gsize)(text->end - text->start) / STRETCH_SIZE + 2;
    guint32 before = 0;

    text->stretches = g_new(guint32, count);
    for (gsize i = 0; i < count; i++) {
        while (before < text->containers->len &&
               g_array_index(text->containers, FhJsonContainer, before).start < i * STRETCH_SIZE)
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
    text->containers = g_array_new(FALSE, FALSE, sizeof(FhJsonContainer));
    if (!fh_json_scan(text, error))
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
static const FhJsonContainer *container_before(const FhJsonText *text, const char *at)
{
    const guint32 *stretch = &text->stretches[(at - text->start) / STRETCH_SIZE];
    guint lowest = MAX(stretch[0], 1) - 1;
    const FhJsonContainer *first = &g_array_index(text->containers, FhJsonContainer, lowest);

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
    const FhJsonContainer *container = container_before(value.text, value.start);
    guint line = container->line;

    for (const char *at = value.text->start + container->start; at < value.start; at++)
        line += *at == '\n';
    return line;
}

/* The syntax is known to be right, and a closing bracket ends every search. */
static inline FhJson value_at(const FhJsonText *text, const char *start)
{
    const char *end = start + 1;

    if (*start == '{' || *start == '[') {
        end = fh_json_after_short_list(start, text->end);
        end = end ? end : text->start + container_before(text, start)->end;
    } else if (*start == '"') {
        while (*end != '"')
            end += *end == '\\' ? 2 : 1;
        end++;
    } else {
        while (!fh_json_is_space(*end) && *end != ',' && *end != '}' && *end != ']')
            end++;
    }
    return (FhJson){text, start, end};
}

static inline FhJsonEntry entry_after(const FhJsonText *text, const char *gap, gboolean keyed)
{
    FhJsonEntry entry = {.gap = gap};
    const char *at = gap;

    while (fh_json_is_space(*at) || *at == ',')
        at++;
    if (*at == '}' || *at == ']')
        return entry;
    if (keyed) {
        entry.key = value_at(text, at);
        at = entry.key.end;
        while (fh_json_is_space(*at) || *at == ':')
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
