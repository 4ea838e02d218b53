/* Describes custom properties as JSON. */
#include "fh-tmj-field.h"

static FhAttrType value_type(const char *type)
{
    static const FhAttrSpec types[] = {
        {.name = "int", .type = FH_ATTR_INT},     {.name = "object", .type = FH_ATTR_INT},
        {.name = "float", .type = FH_ATTR_FLOAT}, {.name = "bool", .type = FH_ATTR_BOOL},
        {.name = "file", .type = FH_ATTR_PATH},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(types); i++) {
        if (g_str_equal(type, types[i].name))
            return types[i].type;
    }
    return FH_ATTR_STRING;
}

static FhField *describe_value(const FhDescribing *how, FhField *parent, const char *key,
                               const FhNode *property);

static void describe_members(const FhDescribing *how, FhField *object, const FhNode *property)
{
    FH_FOR_PROPERTIES (member, property) {
        FhField *value = describe_value(how, object, fh_node_string(member, "name", ""), member);

        /* A member has no type, so only its spelling tells 2.0 from 2. */
        if (value->kind == FH_FIELD_RAW && g_str_equal(fh_property_type(member), "float") &&
            !strpbrk(value->text, ".eE")) {
            g_autofree char *whole = value->text;

            value->text = g_strconcat(whole, ".0", NULL);
        }
    }
}

static FhField *describe_value(const FhDescribing *how, FhField *parent, const char *key,
                               const FhNode *property)
{
    const char *type = fh_property_type(property), *value = fh_property_value(property);
    FhAttrType plain = value_type(type);
    FhField *field;

    if (g_str_equal(type, "class")) {
        field = fh_field_add(parent, key, FH_FIELD_OBJECT);
        describe_members(how, field, property);
    } else if (g_str_equal(type, "list")) {
        field = fh_field_add(parent, key, FH_FIELD_ARRAY);
        FH_FOR_CHILDREN_OF_KIND (item, property, FH_TAG_ITEM)
            fh_tmj_describe_property(how, fh_field_add(field, NULL, FH_FIELD_OBJECT), item);
    } else {
        gboolean is_text = plain == FH_ATTR_STRING || plain == FH_ATTR_PATH;

        field = fh_tmj_describe_value(how, parent, key, plain, *value || is_text ? value : "0");
    }
    return field;
}

void fh_tmj_describe_property(const FhDescribing *how, FhField *object, const FhNode *property)
{
    const char *property_type = fh_node_string(property, "propertytype", "");

    if (property->tag == FH_TAG_PROPERTY)
        fh_field_add_text(object, "name", FH_FIELD_STRING, fh_node_string(property, "name", ""));
    if (*property_type)
        fh_field_add_text(object, "propertytype", FH_FIELD_STRING, property_type);
    fh_field_add_text(object, "type", FH_FIELD_STRING, fh_property_type(property));
    describe_value(how, object, "value", property);
}

gboolean fh_tmj_properties_fit_old_form(const FhNode *owner)
{
    FH_FOR_PROPERTIES (property, owner) {
        if (fh_node_get(property, "propertytype"))
            return FALSE;
    }
    return TRUE;
}

void fh_tmj_describe_old_properties(const FhDescribing *how, FhField *values, FhField *types,
                                    const FhNode *owner)
{
    FH_FOR_PROPERTIES (property, owner) {
        const char *name = fh_node_string(property, "name", "");

        describe_value(how, values, name, property);
        fh_field_add_text(types, name, FH_FIELD_STRING, fh_property_type(property));
    }
}

void fh_tmj_describe_properties(const FhDescribing *how, FhField *object, const FhNode *owner)
{
    if (!fh_node_child(fh_node_child(owner, FH_TAG_PROPERTIES), FH_TAG_PROPERTY))
        return;
    FhJsonKind spelt = fh_json_kind(fh_json_get(how->spelt, "properties"));

    if ((spelt == FH_JSON_NONE ? how->old_file : spelt == FH_JSON_OBJECT) &&
        fh_tmj_properties_fit_old_form(owner)) {
        fh_tmj_describe_old_properties(how, fh_field_add(object, "properties", FH_FIELD_OBJECT),
                                       fh_field_add(object, "propertytypes", FH_FIELD_OBJECT),
                                       owner);
        return;
    }
    FhField *array = fh_field_add(object, "properties", FH_FIELD_ARRAY);

    FH_FOR_CHILDREN_OF_KIND (list, owner, FH_TAG_PROPERTIES) {
        FH_FOR_CHILDREN_OF_KIND (property, list, FH_TAG_PROPERTY)
            fh_field_add_node(array, NULL, property);
    }
}
