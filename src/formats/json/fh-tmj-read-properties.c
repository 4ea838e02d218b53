/* Reads custom properties from JSON. The members of a class value have no types there: those come
 * from the Tiled project if there is one, and otherwise from how each value is spelt. */
#include "fh-tmj-reader.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const char *name, *type, *property_type;
    FhJson value;
} Property;

static const char *type_by_spelling(FhJson value)
{
    switch (fh_json_kind(value)) {
    case FH_JSON_BOOL:
        return "bool";
    case FH_JSON_NUMBER:
        for (const char *at = value.start; at < value.end; at++) {
            if (*at == '.' || *at == 'e' || *at == 'E')
                return "float";
        }
        return "int";
    case FH_JSON_ARRAY:
        return "list";
    case FH_JSON_OBJECT:
        return "class";
    default:
        return "string";
    }
}

/* A project that cannot be read only costs the members their finer types. */
static const FhProjectClass *find_class(FhTmjReader *reader, const char *name)
{
    if (reader->project_folder) {
        g_autofree char *path = fh_project_find(g_steal_pointer(&reader->project_folder));

        reader->source->project = path ? fh_project_read(path, NULL) : NULL;
    }
    return reader->source ? fh_project_class(reader->source->project, name) : NULL;
}

/* A map may be older or newer than its project. */
static gboolean suits(const FhProjectMember *member, FhJson value)
{
    static const char *const finer[][2] = {
        {"int", "float"}, {"int", "object"}, {"string", "color"}, {"string", "file"}};
    const char *spelt = type_by_spelling(value);

    for (gsize i = 0; i < G_N_ELEMENTS(finer); i++) {
        if (g_str_equal(spelt, finer[i][0]) && g_str_equal(member->type, finer[i][1]))
            return TRUE;
    }
    return g_str_equal(spelt, member->type);
}

static void fill(FhTmjReader *reader, FhNode *node, Property property);

static void add(FhTmjReader *reader, FhNode *parent, FhTag tag, Property property)
{
    FhNode *node = fh_node_add(parent, tag, NULL);

    node->line = parent->line;
    fill(reader, node, property);
}

static void fill_typed(FhTmjReader *reader, FhNode *node, FhJson json)
{
    FhJson name = {0}, type = {0}, property_type = {0}, value = {0};

    FH_FOR_JSON (member, json) {
        if (fh_json_is(member.key, "name"))
            name = member.value;
        else if (fh_json_is(member.key, "type"))
            type = member.value;
        else if (fh_json_is(member.key, "value"))
            value = member.value;
        else if (fh_json_is(member.key, "propertytype") || fh_json_is(member.key, "propertyType"))
            property_type = member.value;
        else if (reader->on_unknown_key)
            reader->on_unknown_key(member.key, reader->data);
    }
    g_autofree char *name_text = fh_json_string(name), *type_text = fh_json_string(type);
    g_autofree char *property_type_text = fh_json_string(property_type);

    if (!name_text && node->tag == FH_TAG_PROPERTY)
        fh_json_fail(json, &reader->error, FH_ERROR_BAD_INPUT,
                     _("a property has no “name”; add one"));
    fill(reader, node, (Property){name_text, type_text, property_type_text, value});
}

static void read_members(FhTmjReader *reader, FhNode *node, Property property)
{
    if (!fh_json_check(property.value, "value", FH_JSON_OBJECT, &reader->error) ||
        fh_json_is_empty(property.value))
        return;
    const FhProjectClass *type = find_class(reader, property.property_type);
    FhNode *members = fh_node_add(node, FH_TAG_PROPERTIES, NULL);

    members->line = fh_json_line(property.value);
    FH_FOR_JSON (entry, property.value) {
        g_autofree char *name = fh_json_string(entry.key);
        const FhProjectMember *known = fh_project_member(type, name);
        Property member = {.name = name, .value = entry.value};

        if (known && suits(known, entry.value)) {
            member.type = known->type;
            member.property_type = known->property_type;
        }
        add(reader, members, FH_TAG_PROPERTY, member);
    }
}

static void read_items(FhTmjReader *reader, FhNode *node, FhJson array)
{
    if (!fh_json_check(array, "value", FH_JSON_ARRAY, &reader->error))
        return;
    FH_FOR_JSON (item, array) {
        if (fh_json_get(item.value, "type").start && fh_json_get(item.value, "value").start)
            fill_typed(reader, fh_node_add(node, FH_TAG_ITEM, NULL), item.value);
        else
            add(reader, node, FH_TAG_ITEM, (Property){.value = item.value});
    }
}

static void read_plain_value(FhTmjReader *reader, FhNode *node, const char *type, FhJson json)
{
    gboolean whole = g_str_equal(type, "int") || g_str_equal(type, "object"), truth;
    const char *value =
        fh_tmj_read_scalar(reader, json, "value", whole ? FH_ATTR_INT : FH_ATTR_STRING);

    if (!value)
        value = "";
    if (g_str_equal(type, "bool") && fh_bool_parse(value, &truth))
        value = truth ? "true" : "false";
    fh_node_set(node, fh_property_value_attr(value), value);
}

static void fill(FhTmjReader *reader, FhNode *node, Property property)
{
    const char *type =
        property.type && *property.type ? property.type : type_by_spelling(property.value);

    if (property.name)
        fh_node_set(node, "name", property.name);
    if (!g_str_equal(type, "string"))
        fh_node_set(node, "type", type);
    if (property.property_type && *property.property_type)
        fh_node_set(node, "propertytype", property.property_type);
    reader->depth += 2;
    if (reader->depth >= FH_MAX_DEPTH - 1 && property.value.start)
        fh_json_fail(property.value, &reader->error, FH_ERROR_TOO_LARGE,
                     _("properties are nested too deeply; flatten them"));
    else if (g_str_equal(type, "class"))
        read_members(reader, node, property);
    else if (g_str_equal(type, "list"))
        read_items(reader, node, property.value);
    else
        read_plain_value(reader, node, type, property.value);
    reader->depth -= 2;
}

FhNode *fh_tmj_read_property(FhTmjReader *reader, FhJson json)
{
    FhNode *node = fh_tmj_node_new(reader, FH_TAG_PROPERTY, json);

    fill_typed(reader, node, json);
    return node;
}

static void read_keyed(FhTmjReader *reader, FhNode *list, FhJson properties, FhJson types)
{
    g_autoptr(GHashTable) type_of = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);

    if (fh_json_kind(types) == FH_JSON_OBJECT) {
        FH_FOR_JSON (member, types)
            g_hash_table_insert(type_of, fh_json_string(member.key), fh_json_string(member.value));
    }
    FH_FOR_JSON (member, properties) {
        g_autofree char *name = fh_json_string(member.key);

        add(reader, list, FH_TAG_PROPERTY,
            (Property){name, g_hash_table_lookup(type_of, name), NULL, member.value});
    }
}

void fh_tmj_read_properties(FhTmjReader *reader, FhNode *owner, FhJson properties, FhJson types)
{
    gboolean keyed = fh_json_kind(properties) == FH_JSON_OBJECT;

    if ((!keyed && !fh_json_check(properties, "properties", FH_JSON_ARRAY, &reader->error)) ||
        fh_json_is_empty(properties))
        return;
    FhNode *list = fh_tmj_adopt(owner, fh_node_new(FH_TAG_PROPERTIES));

    list->line = fh_json_line(properties);
    if (keyed) {
        read_keyed(reader, list, properties, types);
        return;
    }
    FH_FOR_JSON (item, properties)
        fh_node_insert(list, fh_tmj_read_property(reader, item.value), NULL);
}
