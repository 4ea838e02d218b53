/* Writes a document as JSON. A node that was read from JSON is its old text with only the values
 * that differ replaced; new nodes are laid out like their neighbours. */
#include "fh-progress.h"
#include "fh-tmj-field.h"

typedef struct {
    FhDescribing how;
    FhTmjReader reader; /* makes a node again as it was read */
    FhSink *sink;
    char *indent;
    const char *colon;
    gboolean moves_paths;
} Writer;

typedef struct {
    const char *start, *end;
} Span;

/* An object or array of the file, being written again. */
typedef struct {
    FhJson spelt;
    Span opening; /* the spaces before its first entry */
    Span between; /* a typical comma with its spaces; empty if it has one entry */
    Span colon;
    guint written;
} Container;

static void put_node(Writer *writer, FhJsonWriter *json, const FhField *field);
static void merge(Writer *writer, const Container *parent, FhJson spelt, const FhField *was,
                  const FhField *now);

static void copy(Writer *writer, const char *start, const char *end)
{
    fh_sink_write(writer->sink, start, end - start);
}

static void put_field(Writer *writer, FhJsonWriter *json, const char *key, const FhField *field)
{
    gboolean is_object = field->kind == FH_FIELD_OBJECT;

    switch (field->kind) {
    case FH_FIELD_RAW:
        fh_json_put_raw(json, key, field->text);
        break;
    case FH_FIELD_STRING:
        fh_json_put_string(json, key, field->text);
        break;
    case FH_FIELD_OBJECT:
    case FH_FIELD_ARRAY:
        (is_object ? fh_json_begin_object : fh_json_begin_array)(json, key);
        if (field->one_line)
            fh_json_keep_on_one_line(json);
        for (guint i = 0; i < field->fields->len && !fh_sink_has_failed(writer->sink); i++) {
            const FhField *inner = field->fields->pdata[i];

            if (inner->kind == FH_FIELD_NODE)
                put_node(writer, json, inner);
            else
                put_field(writer, json, inner->key, inner);
        }
        (is_object ? fh_json_end_object : fh_json_end_array)(json);
        break;
    case FH_FIELD_CELLS:
        fh_json_begin_value(json, key);
        fh_tmj_put_cells(json, writer->how.job, field->cells);
        break;
    case FH_FIELD_NODE:
        put_node(writer, json, &(FhField){.node = field->node, .keyed = field->keyed});
        break;
    case FH_FIELD_GONE:
        break;
    }
}

static Span gap_before(FhJsonEntry entry)
{
    return (Span){entry.gap, entry.key.start ? entry.key.start : entry.value.start};
}

static Container measure(FhJson spelt)
{
    FhJsonEntry first = fh_json_first(spelt);
    Container container = {.spelt = spelt};

    if (!first.value.start)
        return container;
    FhJsonEntry second = fh_json_next(first);

    container.opening = gap_before(first);
    if (second.value.start)
        container.between = gap_before(second);
    /* Tiled breaks the line before an object, so a plain value shows the usual colon. */
    for (FhJsonEntry entry = first; entry.key.start; entry = fh_json_next(entry)) {
        container.colon = (Span){entry.key.end, entry.value.start};
        if (!fh_json_is_container(entry.value))
            break;
    }
    return container;
}

/* The line break and margin before the container's entries, or "" if they share a line. */
static char *line_break_in(const Container *container)
{
    Span gap = container->between;

    if (!gap.start || !memchr(gap.start, '\n', gap.end - gap.start))
        gap = container->opening;
    const char *start = gap.start ? memrchr(gap.start, '\n', gap.end - gap.start) : NULL;

    if (!start)
        return g_strdup("");
    start -= start[-1] == '\r';
    char *line_break = g_strndup(start, gap.end - start);

    return g_strdelimit(line_break, ",", ' ');
}

static void put_afresh(Writer *writer, const Container *parent, const FhField *field)
{
    g_autofree char *line_break = line_break_in(parent);
    FhJsonWriter json = fh_json_writer(writer->sink);

    json.line_break = line_break;
    json.indent = writer->indent;
    json.colon = writer->colon;
    put_field(writer, &json, NULL, field);
}

/* `entry` is the one of the file whose place this takes, if there is one. */
static void begin_entry(Writer *writer, Container *container, FhJsonEntry entry)
{
    Span gap = entry.value.start && entry.gap != container->opening.start ? gap_before(entry)
                                                                          : container->between;

    if (container->written++ == 0) {
        gap = container->opening;
    } else if (!gap.start) {
        fh_sink_text(writer->sink, ",");
        gap = container->opening;
    }
    copy(writer, gap.start, gap.end);
}

/* Adds the fields from `*next` on that the file needs and has not, up to the key `before`. */
static void add_members(Writer *writer, Container *container, GPtrArray *missing, guint *next,
                        const char *before)
{
    for (; *next < missing->len; ++*next) {
        const FhField *field = missing->pdata[*next];

        if (before && strcmp(field->key, before) > 0)
            return;
        begin_entry(writer, container, (FhJsonEntry){0});
        fh_sink_json_string(writer->sink, field->key);
        copy(writer, container->colon.start, container->colon.end);
        put_afresh(writer, container, field);
    }
}

/* A default that the file leaves out stays out until it changes. */
static GPtrArray *missing_members(GHashTable *present, const FhField *was, const FhField *now)
{
    GPtrArray *missing = g_ptr_array_new();

    for (guint i = 0; i < now->fields->len; i++) {
        FhField *field = now->fields->pdata[i];

        if (field->kind != FH_FIELD_GONE && !g_hash_table_contains(present, field->key) &&
            !fh_field_equal(fh_field_find(was, field->key), field))
            g_ptr_array_add(missing, field);
    }
    return missing;
}

static void merge_members(Writer *writer, Container *container, const FhField *was,
                          const FhField *now)
{
    /* Of a key that is there twice, the last is the one that was read. */
    g_autoptr(GHashTable) last = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    FH_FOR_JSON (member, container->spelt)
        g_hash_table_insert(last, fh_json_string(member.key), (gpointer)member.key.start);
    g_autoptr(GPtrArray) missing = missing_members(last, was, now);
    guint added = 0;

    FH_FOR_JSON (member, container->spelt) {
        g_autofree char *key = fh_json_string(member.key);
        const FhField *old = fh_field_find(was, key), *new = fh_field_find(now, key);

        add_members(writer, container, missing, &added, key);
        if (new ? new->kind == FH_FIELD_GONE : old != NULL)
            continue;
        gboolean merges = new &&g_hash_table_lookup(last, key) == member.key.start;

        begin_entry(writer, container, member);
        copy(writer, member.key.start, merges ? member.value.start : member.value.end);
        if (merges)
            merge(writer, container, member.value, old, new);
    }
    add_members(writer, container, missing, &added, NULL);
}

/* A list's item that the file gives as its value alone, which has no parts to patch. */
static gboolean is_bare_item(FhJson spelt, const FhField *was)
{
    return fh_field_find(was, "type") && fh_field_find(was, "value") &&
           !(fh_json_get(spelt, "type").start && fh_json_get(spelt, "value").start);
}

/* Nodes and chunks know their own text. Other items go by their place. */
static void merge_items(Writer *writer, Container *container, const FhField *was,
                        const FhField *now)
{
    FhJsonEntry item = fh_json_first(container->spelt);
    guint known = was && was->kind == FH_FIELD_ARRAY ? was->fields->len : 0;

    for (guint i = 0; i < now->fields->len && !fh_sink_has_failed(writer->sink); i++) {
        const FhField *field = now->fields->pdata[i];
        const FhField *old = i < known ? was->fields->pdata[i] : NULL;

        begin_entry(writer, container, item);
        if (old && is_bare_item(item.value, old) && !fh_field_equal(old, field))
            put_afresh(writer, container, field);
        else if (old)
            merge(writer, container, item.value, old, field);
        else
            merge(writer, container, field->origin, NULL, field);
        item = item.value.start ? fh_json_next(item) : item;
    }
}

static void merge_container(Writer *writer, FhJson spelt, const FhField *was, const FhField *now)
{
    Container container = measure(spelt);
    const char *closing = spelt.end - 1;

    copy(writer, spelt.start, spelt.start + 1);
    (now->kind == FH_FIELD_OBJECT ? merge_members : merge_items)(writer, &container, was, now);
    while (container.written && g_ascii_isspace(closing[-1]))
        closing--;
    copy(writer, closing, spelt.end);
}

/* `spelt` may be absent, and `was` NULL. */
static void merge(Writer *writer, const Container *parent, FhJson spelt, const FhField *was,
                  const FhField *now)
{
    FhJsonKind kind = now->kind == FH_FIELD_OBJECT ? FH_JSON_OBJECT : FH_JSON_ARRAY;
    /* Layers and objects are not read again, so `was` shows none either. */
    gboolean emptied =
        now->kind == FH_FIELD_ARRAY && now->fields->len == 0 && !fh_json_is_empty(spelt);

    if (spelt.start && !emptied && fh_field_equal(was, now))
        copy(writer, spelt.start, spelt.end);
    else if (now->fields && fh_json_kind(spelt) == kind && !fh_json_is_empty(spelt))
        merge_container(writer, spelt, was, now);
    else if (!now->cells || !fh_tmj_patch_cells(writer->sink, now->cells, spelt))
        put_afresh(writer, parent, now);
}

static gboolean same_attrs(const Writer *writer, const FhNode *now, const FhNode *was)
{
    FhAttr old = fh_attr_at(was->attrs);

    FH_FOR_ATTRS (attr, now) {
        g_autofree char *moved = writer->moves_paths && fh_node_attr_is_path(now, attr.name)
                                     ? fh_write_job_path(writer->how.job, attr.value)
                                     : NULL;

        if (!old.name || !g_str_equal(attr.name, old.name) ||
            !g_str_equal(moved ? moved : attr.value, old.value))
            return FALSE;
        old = fh_attr_next(old);
    }
    return !old.name;
}

static gboolean same_tree(const Writer *writer, const FhNode *now, const FhNode *was)
{
    const FhNode *old = was->first_child;

    if (now->tag != was->tag || !same_attrs(writer, now, was))
        return FALSE;
    FH_FOR_CHILDREN (child, now) {
        if (!old || !same_tree(writer, child, old))
            return FALSE;
        old = old->next;
    }
    return !old;
}

static FhField *describe_now(const FhDescribing *how, const FhNode *node, const FhNode *was)
{
    FhField *now = fh_tmj_describe(how, node);

    if (node->tag == FH_TAG_TILE_LAYER)
        fh_tmj_describe_cells(how, now, (const FhLayer *)node, was);
    return now;
}

static void put_node(Writer *writer, FhJsonWriter *json, const FhField *field)
{
    const FhNode *node = field->node;
    FhTmjReader *reader = &writer->reader;
    FhDescribing how = writer->how;

    if (node->tag == FH_TAG_OBJECT)
        fh_progress_add(writer->sink->progress, FH_OBJECT_WORK);
    how.keyed = field->keyed;
    how.spelt = fh_json_from_bytes(reader->source ? reader->source->text : NULL, node->spelling);
    if (!how.spelt.start) {
        g_autoptr(FhField) now = describe_now(&how, node, NULL);

        put_field(writer, json, field->key, now);
        return;
    }
    /* A map's or layer's own text is compared here, and what it holds when that has its turn. */
    reader->shallow = node->tag == FH_TAG_MAP || fh_tag_is_layer(node->tag);
    g_autoptr(FhNode) was = node->tag == FH_TAG_PROPERTY
                                ? fh_tmj_read_property(reader, how.spelt)
                                : fh_tmj_read_node(reader, node->tag, how.spelt);

    fh_json_begin_value(json, field->key);
    if (!reader->shallow && same_tree(writer, node, was)) {
        copy(writer, how.spelt.start, how.spelt.end);
        return;
    }
    g_autoptr(FhField) now = describe_now(&how, node, was);

    how.as_read = TRUE;
    g_autoptr(FhField) old = fh_tmj_describe(&how, was);

    /* An infinite layer's size in the file is that of its painted area, not the node's. */
    if (reader->infinite && fh_field_find(now, "data")) {
        fh_field_remove(old, "width");
        fh_field_remove(old, "height");
    }
    if (fh_json_is_empty(how.spelt))
        merge(writer, &(Container){0}, how.spelt, old, now);
    else
        merge_container(writer, how.spelt, old, now);
}

static void learn_layout(Writer *writer, FhJson root)
{
    Container container = measure(root);
    g_autofree char *line_break = line_break_in(&container);
    FhJson version = fh_json_get(root, "version");

    writer->indent = g_strdup(line_break + strspn(line_break, "\r\n"));
    writer->colon = container.colon.start && container.colon.end[-1] == ' ' ? ": " : ":";
    writer->how.old_file = fh_json_number(version, 2) < 1.2;
}

gboolean fh_tmj_write(const FhWriteJob *job, GError **error)
{
    FhTmjSource *source = fh_tmj_source(job->document);
    const FhNode *root = fh_document_root(job->document);
    g_autoptr(GHashTable) new_ids = g_hash_table_new(NULL, NULL);
    FhJson spelt = fh_json_from_bytes(source ? source->text : NULL, root->spelling);
    FhJsonWriter json = fh_json_writer(job->sink);
    Writer writer = {
        .how = {.job = job, .new_ids = new_ids},
        .sink = job->sink,
        .moves_paths = fh_write_job_moves_paths(job),
    };
    const char *newline = "\n";
    Span before = {newline, newline}, after = {newline, newline + 1};

    if (source && spelt.start) {
        gsize size;
        const char *file = g_bytes_get_data(fh_json_text_bytes(source->text), &size);

        before = (Span){file, spelt.start};
        after = (Span){spelt.end, file + size};
        writer.reader = fh_tmj_reader(source);
        writer.reader.unspelt = writer.reader.skips_cells = TRUE;
        learn_layout(&writer, spelt);
    } else if (root->tag == FH_TAG_MAP) {
        fh_tmj_number_nodes(&writer.how, root);
    }
    copy(&writer, before.start, before.end);
    put_node(&writer, &json, &(FhField){.node = root});
    copy(&writer, after.start, after.end);
    g_free(writer.indent);
    fh_tmj_reader_clear(&writer.reader);
    return !fh_cancelled(job->options ? job->options->cancellable : NULL, error);
}
