#include "fh-pack-ahead.h"
#include "fh-progress.h"
#include "fh-tmx.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct {
    FhXmlWriter xml;
    gboolean moves_paths;
    FhDataPlan cells; /* of the tile layer that is being written */
    FhPackAhead ahead;
    GError *error;
} Writer;

/* A node on its way out. */
typedef struct {
    const FhNode *node;
    int depth;
    FhSpan indent; /* the line break and white space before it */
    FhSpelling stored;
    const FhSpelling *spelling; /* `stored`, or NULL */
    const char *attrs;          /* as this file must have them */
    char *changed_attrs;
} Element;

static void write_node(Writer *writer, Element *element);

static void start_element(Element *element, const FhNode *node, int depth)
{
    element->node = node;
    element->depth = depth;
    element->spelling = fh_spelling_of(node, &element->stored) ? &element->stored : NULL;
    element->attrs = node->attrs;
    element->changed_attrs = NULL;
}

/* A node that has moved into or out of a group is indented afresh. */
static gboolean is_in_place(const Element *element)
{
    return element->spelling && element->spelling->depth == element->depth;
}

static void override_attr(Element *element, const char *name, const char *value)
{
    if (g_strcmp0(fh_packed_attr(element->attrs, name), value) == 0)
        return;
    const FhNode stand_in = {.tag = element->node->tag, .attrs = (char *)element->attrs};
    char *changed = fh_node_attrs_with(&stand_in, name, value);
    g_free(element->changed_attrs);
    element->attrs = element->changed_attrs = changed;
}

static void move_paths(const Writer *writer, Element *element)
{
    FH_FOR_ATTRS (attr, element->node) {
        if (fh_node_attr_is_path(element->node, attr.name)) {
            g_autofree char *path = fh_write_job_path(writer->xml.job, attr.value);
            override_attr(element, attr.name, path);
        }
    }
}

static void fit_layer_to_cells(const FhDataPlan *plan, Element *layer)
{
    const FhMap *map = plan->writer->job->map;
    if (plan->infinite || (plan->unchanged && plan->was->chunked))
        return;
    if (fh_node_int(layer->node, "width", map->width) != plan->area.width)
        override_attr(layer, "width", fh_number_text(plan->area.width).text);
    if (fh_node_int(layer->node, "height", map->height) != plan->area.height)
        override_attr(layer, "height", fh_number_text(plan->area.height).text);
}

static void fit_data_to_format(const FhDataPlan *plan, Element *data)
{
    FhCellFormat declared = FH_CELLS_AS_READ;
    if (fh_cell_format_parse(fh_node_get(data->node, "encoding"),
                             fh_node_get(data->node, "compression"), &declared, NULL) &&
        declared == plan->format)
        return;
    override_attr(data, "encoding", fh_cell_format_encoding(plan->format));
    override_attr(data, "compression", fh_cell_format_compression(plan->format));
}

/* A layer that a file has without <data> stays so until it is painted on. */
static gboolean needs_data(const FhNode *node)
{
    return node->tag == FH_TAG_TILE_LAYER && !fh_node_child(node, FH_TAG_DATA) &&
           (!node->spelling || !fh_rect_is_empty(fh_cells_bounds(((const FhLayer *)node)->cells)));
}

static gboolean closed_itself(const FhSpelling *spelling)
{
    return fh_span_size(spelling->close) > 1 && fh_markup_closes_itself(spelling->close);
}

static const char *text_as_read(const Element *element)
{
    const FhSpelling *spelling = element->spelling;
    gboolean known = spelling && fh_span_size(spelling->attrs) > 0;
    return known ? fh_packed_attr(spelling->attrs.start, FH_TEXT) : NULL;
}

/* That of the first child that is where it was read; else one level in from the parent's. */
static char *indent_for_children(const Writer *writer, const Element *parent)
{
    FH_FOR_CHILDREN (node, parent->node) {
        Element child;
        start_element(&child, node, parent->depth + 1);
        if (is_in_place(&child) && node->tag != FH_TAG_VERBATIM) {
            FhSpan indent = fh_span_indent(child.spelling->lead);
            return g_strndup(indent.start, fh_span_size(indent));
        }
    }
    g_autofree char *own = g_strndup(parent->indent.start, fh_span_size(parent->indent));
    return fh_xml_indent_inside(&writer->xml, own);
}

static void write_child(Writer *writer, const Element *parent, const FhNode *node, char **indent)
{
    Element child;
    start_element(&child, node, parent->depth + 1);
    FhSpan lead;
    /* Text between elements is never dropped for the sake of the layout. */
    if (is_in_place(&child) || (child.spelling && !fh_span_is_blank(child.spelling->lead))) {
        lead = child.spelling->lead;
    } else {
        if (!*indent)
            *indent = indent_for_children(writer, parent);
        lead = fh_span_of(*indent);
    }
    child.indent = fh_span_indent(lead);
    fh_xml_write_span(&writer->xml, lead);
    write_node(writer, &child);
}

static void write_children(Writer *writer, const Element *element)
{
    g_autofree char *indent = NULL;
    FH_FOR_CHILDREN (node, element->node)
        write_child(writer, element, node, &indent);
    if (needs_data(element->node)) {
        const FhNode data = {.tag = FH_TAG_DATA, .parent = (FhNode *)element->node};
        write_child(writer, element, &data, &indent);
    }
}

/* White space around the children would become part of the text. */
static void write_new_text(Writer *writer, const Element *element, const char *text)
{
    fh_xml_write_text(&writer->xml, text ? text : "");
    FH_FOR_CHILDREN (node, element->node) {
        Element child;
        start_element(&child, node, element->depth + 1);
        child.indent = fh_span_of("");
        write_node(writer, &child);
    }
}

typedef enum {
    CONTENT_NONE,
    CONTENT_CELLS,
    CONTENT_NEW_TEXT,
    CONTENT_AS_READ, /* its children, if it has any, and then its old tail */
    CONTENT_TIDIED,
} Content;

static Content content_of(const Writer *writer, const Element *element, const char *text)
{
    const FhNode *node = element->node;
    const FhSpelling *spelling = element->spelling;
    gboolean was_open = spelling && !closed_itself(spelling);
    if (node->tag == FH_TAG_DATA && node->parent->tag == FH_TAG_TILE_LAYER)
        return fh_data_is_empty(&writer->cells) && !was_open ? CONTENT_NONE : CONTENT_CELLS;

    gboolean has_children = node->first_child || needs_data(node);
    const char *old_text = text_as_read(element);
    if (g_strcmp0(text, old_text) != 0 ||
        (spelling && text && spelling->had_children != has_children)) {
        if (text && *text)
            return CONTENT_NEW_TEXT;
        if (old_text)
            return has_children ? CONTENT_NEW_TEXT : CONTENT_NONE;
    }
    if (was_open && (!fh_span_is_blank(spelling->tail) || text ||
                     (spelling->had_children == has_children && is_in_place(element))))
        return CONTENT_AS_READ;
    return has_children ? CONTENT_TIDIED : CONTENT_NONE;
}

static void write_content(Writer *writer, const Element *element, Content content, const char *text)
{
    if (content == CONTENT_CELLS) {
        g_autofree char *indent = g_strndup(element->indent.start, fh_span_size(element->indent));
        if (!fh_data_is_empty(&writer->cells))
            fh_pack_ahead_write(&writer->ahead, &writer->cells, indent);
    } else if (content == CONTENT_NEW_TEXT) {
        write_new_text(writer, element, text);
    } else {
        write_children(writer, element);
        fh_xml_write_span(&writer->xml,
                          content == CONTENT_AS_READ ? element->spelling->tail : element->indent);
    }
}

static void write_element(Writer *writer, const Element *element)
{
    const FhXmlWriter *xml = &writer->xml;
    const FhSpelling *spelling = element->spelling;
    const char *name = fh_node_name(element->node);
    const char *text = fh_packed_attr(element->attrs, FH_TEXT);
    Content content = content_of(writer, element, text);

    fh_xml_write_start_tag(xml, name, element->attrs, spelling);
    if (spelling && (content == CONTENT_NONE) == closed_itself(spelling))
        fh_xml_write_span(xml, spelling->close);
    else
        fh_sink_text(xml->out, content == CONTENT_NONE ? fh_xml_self_close(xml) : ">");
    if (content == CONTENT_NONE)
        return;

    write_content(writer, element, content, text);
    if (spelling && fh_span_size(spelling->end) > 0) {
        fh_xml_write_span(xml, spelling->end);
    } else {
        fh_sink_write(xml->out, "</", 2);
        fh_sink_text(xml->out, name);
        fh_sink_write(xml->out, ">", 1);
    }
}

static void write_node(Writer *writer, Element *element)
{
    const FhNode *node = element->node;
    if (writer->error || fh_sink_has_failed(writer->xml.out))
        return;
    if (node->tag == FH_TAG_VERBATIM) {
        fh_sink_text(writer->xml.out, fh_node_string(node, FH_TEXT, ""));
        return;
    }
    if (element->depth >= FH_MAX_DEPTH) {
        fh_node_fail(node, &writer->error, FH_ERROR_TOO_LARGE,
                     _("elements are nested deeper than the limit of %d; take some groups apart"),
                     FH_MAX_DEPTH);
        return;
    }
    if (node->tag == FH_TAG_TILE_LAYER) {
        if (!fh_data_plan(&writer->cells, &writer->xml, (const FhLayer *)node, &writer->error))
            return;
        fit_layer_to_cells(&writer->cells, element);
    } else if (node->tag == FH_TAG_DATA && node->parent->tag == FH_TAG_TILE_LAYER) {
        fit_data_to_format(&writer->cells, element);
    }
    if (writer->moves_paths)
        move_paths(writer, element);
    write_element(writer, element);
    g_free(element->changed_attrs);

    GCancellable *progress = writer->xml.job->sink->progress;
    if (progress && node->tag == FH_TAG_OBJECT)
        fh_progress_add(progress, FH_OBJECT_WORK);
    else if (progress && node->tag == FH_TAG_TILE_LAYER && writer->cells.unchanged)
        fh_progress_add(progress, fh_layer_work(writer->xml.job->map, (const FhLayer *)node));
}

gboolean fh_tmx_write(const FhWriteJob *job, GError **error)
{
    Writer writer = {.moves_paths = fh_write_job_moves_paths(job)};
    fh_xml_writer_open(&writer.xml, job);
    const FhFileSpelling *file = writer.xml.file;

    fh_sink_text(writer.xml.out, file->prolog);
    FH_FOR_CHILDREN (node, &job->document->node) {
        Element top;
        start_element(&top, node, 0);
        top.indent = fh_span_of(file->indent ? file->newline : "");
        fh_xml_write_span(&writer.xml, is_in_place(&top) ? top.spelling->lead : top.indent);
        write_node(&writer, &top);
    }
    fh_sink_text(writer.xml.out, file->epilog);
    fh_pack_ahead_clear(&writer.ahead);

    if (!fh_xml_writer_close(&writer.xml) && !writer.error)
        fh_fail(&writer.error, FH_ERROR_WRITE, job->document->path, 0,
                _("the text cannot be written as %s; save the map as JSON instead"),
                file->encoding ? file->encoding : "UTF-8");
    if (writer.error)
        g_propagate_error(error, writer.error);
    return writer.error == NULL;
}
