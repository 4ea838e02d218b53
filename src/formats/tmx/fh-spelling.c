#include "fh-spelling.h"

#include <string.h>

/* A node may come from a JSON file, whose spellings are another matter. No text starts like these.
 */
#define KIND_ELEMENT 0xf5e1e1f5U
#define KIND_FILE 0xf5f1f1f5U
#define KIND_DATA 0xf5dadaf5U

/* The five texts follow, each ending in a NUL, and then the attributes. */
typedef struct {
    guint32 kind;
    guint16 depth, had_children;
} Packed;

struct FhSpellingPool {
    GHashTable *known;
    GBytes *last[FH_TAG_COUNT];
    GString *draft;
};

FhSpellingPool *fh_spelling_pool_new(void)
{
    FhSpellingPool *pool = g_new0(FhSpellingPool, 1);
    pool->known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    pool->draft = g_string_new(NULL);
    return pool;
}

void fh_spelling_pool_free(FhSpellingPool *pool)
{
    g_hash_table_unref(pool->known);
    g_string_free(pool->draft, TRUE);
    g_free(pool);
}

static void draft_spelling(GString *draft, const FhSpelling *spelling)
{
    const FhSpan parts[] = {spelling->lead, spelling->start, spelling->close,
                            spelling->tail, spelling->end,   spelling->attrs};
    gsize size = sizeof(Packed);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        size += fh_span_size(parts[i]) + 1;
    g_string_set_size(draft, size);

    Packed head = {KIND_ELEMENT, (guint16)spelling->depth, (guint16)spelling->had_children};
    char *out = mempcpy(draft->str, &head, sizeof head);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i].start != parts[i].end)
            out = mempcpy(out, parts[i].start, fh_span_size(parts[i]));
        *out++ = '\0';
    }
}

GBytes *fh_spelling_pack(FhSpellingPool *pool, FhTag tag, const FhSpelling *spelling)
{
    GString *draft = pool->draft;
    draft_spelling(draft, spelling);

    gsize size = 0;
    const void *last = pool->last[tag] ? g_bytes_get_data(pool->last[tag], &size) : NULL;
    if (last && size == draft->len && memcmp(last, draft->str, size) == 0)
        return g_bytes_ref(pool->last[tag]);

    g_autoptr(GBytes) fresh = g_bytes_new(draft->str, draft->len);
    pool->last[tag] = g_hash_table_lookup(pool->known, fresh);
    if (!pool->last[tag]) {
        pool->last[tag] = g_steal_pointer(&fresh);
        g_hash_table_add(pool->known, pool->last[tag]);
    }
    return g_bytes_ref(pool->last[tag]);
}

static const void *data_of_kind(GBytes *bytes, guint32 kind)
{
    gsize size = 0;
    const void *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    return size >= sizeof(Packed) && memcmp(data, &kind, sizeof kind) == 0 ? data : NULL;
}

gboolean fh_spelling_of(const FhNode *node, FhSpelling *spelling)
{
    const FhDataSpelling *data = node->tag == FH_TAG_DATA ? fh_data_spelling_of(node) : NULL;
    GBytes *bytes = data ? data->element : node->spelling;
    const Packed *head = data_of_kind(bytes, KIND_ELEMENT);
    if (!head)
        return FALSE;

    spelling->depth = head->depth;
    spelling->had_children = head->had_children;
    spelling->lead = fh_span_of((const char *)(head + 1));
    spelling->start = fh_span_of(spelling->lead.end + 1);
    spelling->close = fh_span_of(spelling->start.end + 1);
    spelling->tail = fh_span_of(spelling->close.end + 1);
    spelling->end = fh_span_of(spelling->tail.end + 1);
    spelling->attrs =
        (FhSpan){spelling->end.end + 1, (const char *)head + g_bytes_get_size(bytes) - 1};
    return TRUE;
}

static void free_file_spelling(gpointer data)
{
    FhFileSpelling *file = data;
    g_free(file->encoding);
    g_free(file->prolog);
    g_free(file->epilog);
    g_free(file->indent);
    g_free(file);
}

FhFileSpelling *fh_file_spelling_attach(FhDocument *document)
{
    FhFileSpelling *file = g_new(FhFileSpelling, 1);
    *file = (FhFileSpelling){.kind = KIND_FILE, .newline = "\n"};
    document->node.spelling =
        g_bytes_new_with_free_func(file, sizeof *file, free_file_spelling, file);
    return file;
}

const FhFileSpelling *fh_file_spelling_of(const FhDocument *document)
{
    static const FhFileSpelling tiled = {
        .prolog = (char *)"<?xml version=\"1.0\" encoding=\"UTF-8\"?>",
        .epilog = (char *)"\n",
        .newline = "\n",
        .indent = (char *)" ",
    };
    const FhFileSpelling *own = data_of_kind(document->node.spelling, KIND_FILE);
    return own ? own : &tiled;
}

static void free_data_spelling(gpointer pointer)
{
    FhDataSpelling *data = pointer;
    g_clear_pointer(&data->element, g_bytes_unref);
    g_clear_pointer(&data->source, g_bytes_unref);
    g_clear_pointer(&data->blocks, g_array_unref);
    g_free(data);
}

FhDataSpelling *fh_data_spelling_attach(FhNode *data)
{
    FhDataSpelling *spelling = g_new(FhDataSpelling, 1);
    *spelling = (FhDataSpelling){.kind = KIND_DATA, .element = data->spelling};
    data->spelling =
        g_bytes_new_with_free_func(spelling, sizeof *spelling, free_data_spelling, spelling);
    return spelling;
}

const FhDataSpelling *fh_data_spelling_of(const FhNode *data)
{
    return data ? data_of_kind(data->spelling, KIND_DATA) : NULL;
}
