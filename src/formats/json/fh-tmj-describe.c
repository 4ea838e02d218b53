/* Describes a node as JSON: the attributes by the schema, the children by the layout tables. */
#include "fh-tmj-field.h"

/* Text that is not of its type stays a string, so that nothing is lost. */
FhField *fh_tmj_describe_value(const FhDescribing *how, FhField *parent, const char *key,
                               FhAttrType type, const char *text)
{
    g_autofree char *changed = NULL;
    gboolean truth;
    double number;
    FhColor color;

    switch (type) {
    case FH_ATTR_INT:
    case FH_ATTR_GID:
    case FH_ATTR_FLOAT:
        if (fh_json_spells_number(text))
            return fh_field_add_text(parent, key, FH_FIELD_RAW, text);
        if (fh_number_parse(text, &number))
            return fh_field_add_number(parent, key, number);
        break;
    case FH_ATTR_BOOL:
        if (fh_bool_parse(text, &truth) || fh_number_parse(text, &number))
            return fh_field_add_text(parent, key, FH_FIELD_RAW,
                                     fh_value_bool(text, FALSE) ? "true" : "false");
        break;
    case FH_ATTR_COLOR:
        if (*text != '#' && g_str_equal(key, "transparentcolor") && fh_color_parse(text, &color))
            changed = g_strdup(fh_color_text(color).text);
        break;
    case FH_ATTR_PATH:
        if (!how->as_read)
            changed = fh_write_job_path(how->job, text);
        break;
    default:
        break;
    }
    return fh_field_add_text(parent, key, FH_FIELD_STRING, changed ? changed : text);
}

/* A terrain has blanks, and a Wang id of before Tiled 1.5 is one hexadecimal number. */
static void describe_numbers(FhField *object, FhAttr attr)
{
    FhField *array = fh_field_add(object, attr.name, FH_FIELD_ARRAY);
    g_auto(GStrv) numbers = g_strsplit(attr.value, ",", -1);

    array->one_line = TRUE;
    if (g_str_equal(attr.name, "wangid") && !strchr(attr.value, ',')) {
        guint64 digits =
            g_ascii_strtoull(attr.value, NULL, g_str_has_prefix(attr.value, "0x") ? 16 : 10);

        for (int i = 0; i < 8; i++)
            fh_field_add_number(array, NULL, (double)(digits >> 4 * i & 15));
        return;
    }
    /* No other count could be read again. */
    gboolean is_terrain = g_str_equal(attr.name, "terrain");

    for (guint i = 0, given = g_strv_length(numbers); i < (is_terrain ? 4 : 8); i++) {
        double number = is_terrain ? -1 : 0;

        if (i < given)
            fh_number_parse(numbers[i], &number);
        fh_field_add_number(array, NULL, number);
    }
}

static void describe_attrs(const FhDescribing *how, FhField *object, const FhNode *node, FhTag tag)
{
    gboolean names_file = fh_node_get(node, tag == FH_TAG_OBJECT ? "template" : "source") != NULL;

    FH_FOR_ATTRS (attr, node) {
        const FhAttrSpec *spec = fh_tag_attr(tag, attr.name);

        /* Nothing has checked the numbers of an old Wang set's colours. */
        if (spec && node->tag == FH_TAG_FOREIGN &&
            (spec->type == FH_ATTR_INT || spec->type == FH_ATTR_FLOAT) &&
            !fh_number_parse(attr.value, &(double){0}))
            continue;
        if (spec && !fh_tmj_attr_is_array(tag, attr.name))
            fh_tmj_describe_value(how, object, attr.name, spec->type, attr.value);
        else if (spec && *attr.value)
            describe_numbers(object, attr);
    }
    for (const FhTmjDefault *each = fh_tmj_defaults(tag, names_file); each->name; each++) {
        if (!fh_field_find(object, each->name))
            fh_tmj_describe_value(how, object, each->name, fh_tag_attr(tag, each->name)->type,
                                  each->value);
    }
}

/* Each number keeps its spelling, so that moving one point changes no other. */
static void describe_points(const FhDescribing *how, FhField *array, const FhNode *shape)
{
    FhField *point = NULL;
    char *end = NULL;

    for (const char *at = fh_node_string(shape, "points", ""); *at; at = end) {
        while (*at == ',' || g_ascii_isspace(*at))
            at++;
        g_ascii_strtod(at, &end);
        if (end == at)
            break;
        g_autofree char *word = g_strndup(at, end - at);

        if (!point || point->fields->len == 2)
            point = fh_field_add(array, NULL, FH_FIELD_OBJECT);
        point->one_line = TRUE;
        fh_tmj_describe_value(how, point, point->fields->len ? "y" : "x", FH_ATTR_FLOAT, word);
    }
}

static void describe_children(FhField *object, const FhNode *node, const FhTmjPart *part)
{
    FhField *array = fh_field_add(object, part->key, FH_FIELD_ARRAY);

    FH_FOR_CHILDREN (child, node) {
        if (part->wrapper && child->tag == part->wrapper) {
            FH_FOR_CHILDREN_OF_KIND (inner, child, part->tag)
                fh_field_add_node(array, NULL, inner);
        } else if (part->form == FH_TMJ_LAYERS ? fh_tag_is_layer(child->tag)
                                               : child->tag == part->tag) {
            fh_field_add_node(array, NULL, child);
        }
    }
    if (array->fields->len == 0 && !part->always)
        fh_field_remove(object, part->key);
}

static void describe_part(const FhDescribing *how, FhField *object, const FhNode *node,
                          const FhTmjPart *part)
{
    if (part->form == FH_TMJ_SPECIAL)
        return;
    const FhNode *child = fh_node_child(node, part->tag);

    if (part->form == FH_TMJ_CHILDREN || part->form == FH_TMJ_LAYERS)
        describe_children(object, node, part);
    else if (child && part->form == FH_TMJ_CHILD)
        fh_field_add_node(object, part->key, child);
    else if (child && part->form == FH_TMJ_FLAG)
        fh_field_add_text(object, part->key, FH_FIELD_RAW, "true");
    else if (child)
        describe_points(how, fh_field_add(object, part->key, FH_FIELD_ARRAY), child);
}

static void describe_special_parts(const FhDescribing *how, FhField *object, const FhNode *node)
{
    FhTag tag = node->tag;

    if (fh_tag_is_layer(tag) ||
        (node->parent && node->parent->tag == FH_TAG_DOCUMENT && !how->spelt.start))
        fh_field_add_text(object, "type", FH_FIELD_STRING, fh_tmj_type_name(tag));
    if (tag == FH_TAG_TILESET || tag == FH_TAG_TILE || tag == FH_TAG_IMAGE_LAYER)
        fh_tmj_describe_image(how, object, node);
    if (tag == FH_TAG_TILESET)
        fh_tmj_describe_tiles(how, object, node);
    else if (tag == FH_TAG_WANG_SET)
        fh_tmj_describe_old_wang_colors(how, object, node);
    else if (tag == FH_TAG_TEXT)
        fh_field_add_text(object, "text", FH_FIELD_STRING, fh_node_string(node, FH_TEXT, ""));
}

FhField *fh_tmj_describe(const FhDescribing *how, const FhNode *node)
{
    FhField *object = fh_field_new(FH_FIELD_OBJECT);
    /* The only foreign elements that are written are an old Wang set's colours. */
    FhTag tag = node->tag == FH_TAG_FOREIGN ? FH_TAG_WANG_COLOR : node->tag;

    object->one_line = tag == FH_TAG_PROPERTY || tag == FH_TAG_FRAME || tag == FH_TAG_WANG_TILE;
    if (tag == FH_TAG_PROPERTY) {
        fh_tmj_describe_property(how, object, node);
        return object;
    }
    describe_attrs(how, object, node, tag);
    for (const FhTmjPart *part = fh_tmj_parts(tag); part->key; part++)
        describe_part(how, object, node, part);
    describe_special_parts(how, object, node);
    if (how->keyed)
        fh_field_remove(object, "id");
    else
        fh_tmj_describe_properties(how, object, node);
    if (!how->spelt.start)
        fh_tmj_complete(how, object, node);
    return object;
}
