#include "fh-data-reader.h"
#include "fh-memory.h"
#include "fh-tmx.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* An element that has started and not yet ended. */
typedef struct {
    FhNode *node;
    FhSpelling spelling;
    gsize attrs_size;
    gsize text_start; /* in the reader's `text` */
} Frame;

typedef struct {
    const char *path;
    FhFileSpelling *file;
    FhSpellingPool *pool;
    FhDataReader *cells;
    gboolean in_cells, knows_slash, may_spend;
    const char *unspent; /* in the object layer that is being read */
    GString *text;
    Frame frames[FH_MAX_DEPTH + 1]; /* the first is the document's */
    int depth;
} Reader;

static gboolean holds_text(FhTag tag)
{
    return tag == FH_TAG_TEXT || tag == FH_TAG_PROPERTY || tag == FH_TAG_ITEM ||
           tag == FH_TAG_DATA || tag == FH_TAG_FOREIGN;
}

/* The first element that shows a habit stands for the file. */
static void learn_habits(Reader *reader, const FhXmlEvent *event)
{
    if (!reader->knows_slash && fh_markup_closes_itself(event->span)) {
        reader->file->spaces_slash = *event->close.start == ' ';
        reader->knows_slash = TRUE;
    }
    FhSpan indent = reader->depth == 1 ? fh_span_indent(event->lead) : (FhSpan){0};
    if (!reader->file->indent && indent.start != indent.end && strchr("\r\n", *indent.start)) {
        while (indent.start < indent.end && strchr("\r\n", *indent.start))
            indent.start++;
        reader->file->indent = g_strndup(indent.start, fh_span_size(indent));
    }
}

static gboolean on_start(const FhXmlEvent *event, gpointer data, GError **error)
{
    Reader *reader = data;
    if (!fh_memory_has_room(FH_NODE_COST + fh_span_size(event->attrs)))
        return fh_memory_fail(error, reader->path, event->line);
    if (reader->in_cells)
        return fh_data_reader_start(reader->cells, event, error);

    FhNode *parent = reader->frames[reader->depth].node;
    FhTag tag = fh_tag_for_child(parent->tag, event->name);
    if (tag == FH_TAG_FOREIGN && parent->tag == FH_TAG_DOCUMENT)
        return fh_fail(error, FH_ERROR_BAD_INPUT, reader->path, event->line,
                       _("this file holds <%s>, so it is not one of Tiled's; choose a map"),
                       event->name);

    FhNode *node = tag == FH_TAG_FOREIGN ? fh_node_new_foreign(event->name) : fh_node_new(tag);
    gsize attrs_size = fh_span_size(event->attrs);
    node->attrs = attrs_size > 1 ? g_memdup2(event->attrs.start, attrs_size) : NULL;
    node->line = event->line;
    fh_node_insert(parent, node, NULL);
    learn_habits(reader, event);
    if (tag == FH_TAG_OBJECT_LAYER)
        reader->unspent = event->span.end;

    FhSpelling spelling = {.lead = event->lead, .close = event->close, .depth = reader->depth};
    if (!event->is_usual)
        spelling.start = (FhSpan){event->span.start, event->close.start};
    reader->frames[++reader->depth] = (Frame){node, spelling, attrs_size, reader->text->len};

    reader->in_cells = tag == FH_TAG_DATA && parent->tag == FH_TAG_TILE_LAYER;
    return !reader->in_cells || fh_data_reader_begin(reader->cells, node, event, error);
}

static gboolean has_child_element(const FhNode *node)
{
    FH_FOR_CHILDREN (child, node)
        if (child->tag != FH_TAG_VERBATIM)
            return TRUE;
    return FALSE;
}

/* White space alone is layout, except where nothing else could be the value. */
static gboolean is_own_text(const FhNode *node, FhSpan text)
{
    if (fh_span_size(text) == 0)
        return FALSE;
    if (!fh_span_is_blank(text))
        return TRUE;
    gboolean is_string = (node->tag == FH_TAG_PROPERTY || node->tag == FH_TAG_ITEM) &&
                         !fh_node_get(node, "value") &&
                         g_str_equal(fh_node_string(node, "type", "string"), "string");
    return (is_string || node->tag == FH_TAG_TEXT) && !has_child_element(node);
}

static void add_text(Frame *frame, FhSpan text)
{
    gsize kept = frame->attrs_size - 1;
    frame->attrs_size = kept + sizeof FH_TEXT + fh_span_size(text) + 2;
    frame->node->attrs = g_realloc(frame->node->attrs, frame->attrs_size);
    char *out = mempcpy(frame->node->attrs + kept, FH_TEXT, sizeof FH_TEXT);
    memset(mempcpy(out, text.start, fh_span_size(text)), 0, 2);
}

/* Otherwise a map of many objects would be in memory twice: as its text, and as its tree. */
static void spend_objects(Reader *reader, const FhNode *ended, const char *end)
{
    enum {
        WORTHWHILE = 256 << 10
    };
    if (reader->may_spend && ended->parent->tag == FH_TAG_OBJECT_LAYER &&
        end - reader->unspent >= WORTHWHILE)
        reader->unspent = fh_file_spend(reader->unspent, end);
}

static gboolean on_end(const FhXmlEvent *event, gpointer data, GError **error)
{
    Reader *reader = data;
    if (reader->in_cells && !fh_data_reader_end(reader->cells, event))
        return TRUE;

    Frame *frame = &reader->frames[reader->depth--];
    FhNode *node = frame->node;
    FhSpelling *spelling = &frame->spelling;
    FhSpan text = {reader->text->str + frame->text_start, reader->text->str + reader->text->len};
    gboolean has_text = is_own_text(node, text);
    if (has_text)
        add_text(frame, text);
    if (fh_span_size(text) > 0)
        g_string_truncate(reader->text, frame->text_start);

    if (node->attrs && (has_text || spelling->start.start))
        spelling->attrs = (FhSpan){node->attrs, node->attrs + frame->attrs_size};
    if (!reader->in_cells)
        spelling->tail = event->lead;
    if (fh_span_size(event->span) > 0 && g_ascii_isspace(event->span.end[-2]))
        spelling->end = event->span;
    spelling->had_children = node->first_child != NULL;
    node->spelling = fh_spelling_pack(reader->pool, node->tag, spelling);
    spend_objects(reader, node, event->span.end);

    if (!reader->in_cells)
        return TRUE;
    reader->in_cells = FALSE;
    return fh_data_reader_finish(reader->cells, error);
}

static void on_verbatim(const FhXmlEvent *event, gpointer data)
{
    Reader *reader = data;
    if (reader->in_cells)
        return;
    g_autofree char *markup = g_strndup(event->span.start, fh_span_size(event->span));
    FhNode *node = fh_node_new(FH_TAG_VERBATIM);
    fh_node_set(node, FH_TEXT, markup);
    node->line = event->line;
    fh_node_insert(reader->frames[reader->depth].node, node, NULL);
    node->spelling = fh_spelling_pack(reader->pool, node->tag,
                                      &(FhSpelling){.lead = event->lead, .depth = reader->depth});
}

static void on_text(FhSpan text, gpointer data)
{
    Reader *reader = data;
    if (reader->in_cells)
        fh_data_reader_text(reader->cells, text);
    else if (holds_text(reader->frames[reader->depth].node->tag))
        g_string_append_len(reader->text, text.start, (gssize)fh_span_size(text));
}

FhDocument *fh_tmx_read(const char *path, GBytes *bytes, const FhReadOptions *options,
                        GHashTable *attachments, GError **error)
{
    static const FhXmlHandlers handlers = {on_start, on_end, on_verbatim, on_text};
    g_autoptr(FhDocument) document = fh_document_new(path, FH_SYNTAX_XML);
    FhFileSpelling *file = fh_file_spelling_attach(document);
    g_autoptr(GBytes) source = fh_xml_decode(path, bytes, file, error);
    if (!source)
        return NULL;

    GCancellable *cancellable = options ? options->cancellable : NULL;
    g_autofree Reader *reader = g_new0(Reader, 1);
    reader->path = path;
    reader->file = file;
    reader->may_spend = options && options->spend_bytes;
    reader->pool = fh_spelling_pool_new();
    reader->cells = fh_data_reader_new(path, source, cancellable);
    reader->text = g_string_new(NULL);
    reader->frames[0].node = &document->node;

    gboolean read =
        fh_xml_parse(path, fh_span_of_bytes(source), file, &handlers, reader, cancellable, error) &&
        fh_data_reader_decode(reader->cells, error);
    if (read && !file->indent && !has_child_element(fh_document_root(document)))
        file->indent = g_strdup(" ");

    g_string_free(reader->text, TRUE);
    fh_data_reader_free(reader->cells);
    fh_spelling_pool_free(reader->pool);
    return read ? g_steal_pointer(&document) : NULL;
}
