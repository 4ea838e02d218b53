#include "fh-attributes.h"

#include "fh-object-edits.h"

#include <glib/gi18n.h>

static const FhObject *as_instance(const FhNode *node)
{
    const FhObject *object = (const FhObject *)node;
    return node->tag == FH_TAG_OBJECT && object->template_object ? object : NULL;
}

static const FhAttrSpec *spec_of(const FhAttribute *attribute, const FhNode *node)
{
    return fh_tag_attr(attribute->child ? attribute->child : node->tag, attribute->name);
}

static gboolean is_named(const FhAttribute *attribute, const char *name)
{
    return g_str_equal(attribute->name, name);
}

/* What an object does not state comes from its template or its tile. */
static gboolean is_stated(const FhAttribute *attribute, const FhNode *node)
{
    if (attribute->child)
        return fh_node_child(node, attribute->child) != NULL;
    if (is_named(attribute, "class"))
        return *fh_node_class(node);
    return *fh_node_string(node, attribute->name, "");
}

static gboolean can_inherit(const FhAttribute *attribute, const FhNode *node)
{
    if (node->tag != FH_TAG_OBJECT || !(attribute->child || spec_of(attribute, node)) ||
        is_named(attribute, "x") || is_named(attribute, "y") || attribute->kind == FH_FIELD_FACT)
        return FALSE;
    const FhTile *tile = ((const FhObject *)node)->tile;
    return as_instance(node) ||
           (is_named(attribute, "class") && tile && *fh_node_class(tile->node));
}

static char *read_value(const FhAttribute *attribute, const FhNode *node, FhFormFieldKind kind)
{
    if (attribute->read)
        return attribute->read(node, attribute);
    const FhAttrSpec *spec = spec_of(attribute, node);
    const FhNode *holder = attribute->child == FH_TAG_TEXT
                               ? fh_object_shape_node((const FhObject *)node)
                           : attribute->child ? fh_node_child(node, attribute->child)
                                              : node;
    if (as_instance(node) && !attribute->child && !is_stated(attribute, node))
        holder = &as_instance(node)->template_object->node;
    const char *text =
        fh_node_string(holder, attribute->name, spec && spec->fallback ? spec->fallback : "");
    double number;
    gboolean on;
    FhColor color;
    if (kind == FH_FIELD_BOOL)
        return g_strdup(fh_bool_parse(text, &on) && on ? "1" : "0");
    if (kind == FH_FIELD_COLOR && fh_color_parse(text, &color))
        return g_strdup(fh_color_text(color).text);
    if ((kind == FH_FIELD_FLOAT || kind == FH_FIELD_FRACTION) && fh_number_parse(text, &number))
        return g_strdup(fh_number_text(number).text);
    return g_strdup(text);
}

static FhFormFieldKind kind_of(const FhAttribute *attribute, const FhNode *node)
{
    static const FhFormFieldKind kinds[] = {
        [FH_ATTR_STRING] = FH_FIELD_TEXT, [FH_ATTR_INT] = FH_FIELD_INT,
        [FH_ATTR_GID] = FH_FIELD_FACT,    [FH_ATTR_FLOAT] = FH_FIELD_FLOAT,
        [FH_ATTR_BOOL] = FH_FIELD_BOOL,   [FH_ATTR_COLOR] = FH_FIELD_COLOR,
        [FH_ATTR_PATH] = FH_FIELD_FILE,   [FH_ATTR_CHOICE] = FH_FIELD_CHOICE,
        [FH_ATTR_POINTS] = FH_FIELD_FACT,
    };
    return attribute->kind ? attribute->kind : kinds[spec_of(attribute, node)->type];
}

static gboolean all_have(const GPtrArray *nodes, const FhAttribute *attribute)
{
    for (guint i = 0; i < nodes->len; i++) {
        const FhNode *node = nodes->pdata[i];
        if (!(attribute->tags & FH_TAG_BIT(node->tag)) ||
            (attribute->applies && !attribute->applies(node)))
            return FALSE;
    }
    return nodes->len > 0;
}

static void describe(GPtrArray *fields, FhSubject *subject, const GPtrArray *nodes,
                     const FhAttribute *attribute)
{
    const FhNode *first = nodes->pdata[0];
    g_autofree char *key = g_strdup_printf("attribute %d", (int)(attribute - fh_attributes));
    FhFormField *field = fh_fields_add(fields, kind_of(attribute, first), key, _(attribute->label));
    field->attribute = attribute;
    field->note = attribute->unit ? g_strdup(_(attribute->unit)) : NULL;
    field->opaque = attribute->opaque;
    field->only_images = TRUE;
    field->folder = g_intern_string(fh_subject_document(subject)->base);
    field->step = attribute->step > 0 ? attribute->step : 1;
    if (attribute->least != attribute->most) {
        field->least = attribute->least;
        field->most = attribute->most;
    }
    field->inherited = TRUE;
    for (guint i = 0; i < nodes->len; i++) {
        const FhNode *node = nodes->pdata[i];
        if (i == 0 || field->value)
            fh_field_merge(field, i == 0, read_value(attribute, node, field->kind));
        gboolean inherits = can_inherit(attribute, node);
        if (inherits && is_stated(attribute, node))
            field->commands |= FH_CAN_RESET;
        field->inherited &= inherits && !field->commands;
    }
    if (field->inherited)
        field->tooltip = g_strdup(as_instance(first) ? _("From the template") : _("From the tile"));
    else if (attribute->hint)
        field->tooltip = g_strdup(_(attribute->hint));
    if (field->kind == FH_FIELD_CHOICE) {
        g_auto(GStrv) choices = g_strsplit(
            attribute->choices ? attribute->choices : spec_of(attribute, first)->choices, " ", -1);
        for (char **choice = choices; *choice; choice++)
            fh_field_add_choice(field, *choice, fh_choice_title(*choice));
    }
    if (attribute->suggest)
        attribute->suggest(field, subject, first);
}

void fh_attributes_describe(GPtrArray *fields, FhSubject *subject, gboolean in_sections)
{
    const GPtrArray *nodes = fh_subject_nodes(subject);
    const char *section = NULL;
    for (const FhAttribute *attribute = fh_attributes; attribute->name; attribute++) {
        if ((attribute->section != NULL) != in_sections || !all_have(nodes, attribute))
            continue;
        if (g_strcmp0(section, attribute->section) != 0)
            fh_fields_add(fields, FH_FIELD_HEADING, attribute->section, _(attribute->section));
        section = attribute->section;
        describe(fields, subject, nodes, attribute);
    }
}

const char *fh_attribute_write_plainly(FhHistory *history, FhNode *node,
                                       const FhAttribute *attribute, const char *value)
{
    if (attribute->child == FH_TAG_TEXT)
        node = fh_edit_own_shape(history, (FhObject *)node);
    else if (attribute->child)
        node = fh_edit_ensure_child(history, node, attribute->child);
    if (attribute->always_written)
        fh_edit_attr(history, node, attribute->name, value);
    else
        fh_edit_attr_or_default(history, node, attribute->name, *value ? value : NULL);
    return NULL;
}

const char *fh_attribute_write(FhSubject *subject, const FhAttribute *attribute, const char *value)
{
    FhHistory *history = fh_editor_history(fh_subject_editor(subject));
    const GPtrArray *nodes = fh_subject_nodes_to_edit(subject);
    const char *refusal = NULL;
    for (guint i = 0; i < nodes->len && !refusal; i++) {
        FhNode *node = nodes->pdata[i];
        g_autofree char *present = read_value(attribute, node, kind_of(attribute, node));
        if (!g_str_equal(present, value))
            refusal = (attribute->write ? attribute->write : fh_attribute_write_plainly)(
                history, node, attribute, value);
    }
    return refusal;
}

void fh_attribute_reset(FhSubject *subject, const FhAttribute *attribute)
{
    FhHistory *history = fh_editor_history(fh_subject_editor(subject));
    const GPtrArray *nodes = fh_subject_nodes_to_edit(subject);
    for (guint i = 0; i < nodes->len; i++) {
        FhNode *node = nodes->pdata[i];
        if (!can_inherit(attribute, node) || !is_stated(attribute, node))
            continue;
        if (attribute->child) {
            fh_edit_remove(history, fh_node_child(node, attribute->child));
        } else if (is_named(attribute, "class")) {
            fh_edit_class(history, node, NULL);
        } else if (is_named(attribute, "width") || is_named(attribute, "height")) {
            fh_edit_attr(history, node, "width", NULL);
            fh_edit_attr(history, node, "height", NULL);
        } else {
            fh_edit_attr(history, node, attribute->name, NULL);
        }
    }
}
