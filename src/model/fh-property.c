#include "fh-property.h"

#include <string.h>

FhNode *fh_property_find(const FhNode *owner, const char *name)
{
    FhNode *found = NULL;
    FH_FOR_PROPERTIES (property, owner) {
        if (strcmp(fh_node_string(property, "name", ""), name) == 0)
            found = property;
    }
    return found;
}

const char *fh_property_type(const FhNode *property)
{
    const char *type = fh_node_string(property, "type", "");
    return *type ? type : "string";
}

const char *fh_property_value(const FhNode *property)
{
    if (!property)
        return NULL;
    const char *value = fh_node_string(property, "value", "");
    return *value ? value : fh_node_string(property, FH_TEXT, "");
}

const char *fh_property_value_attr(const char *value)
{
    /* Tiled drops text that is only white space, but keeps it in an attribute. */
    gboolean blank = value[strspn(value, " \t\r\n")] == '\0';
    return strchr(value, '\n') && !blank ? FH_TEXT : "value";
}

FhNode *fh_property_new(const char *name, const char *type, const char *value)
{
    FhNode *property = fh_node_add(NULL, FH_TAG_PROPERTY, "name", name, "type",
                                   g_strcmp0(type, "string") == 0 ? NULL : type, NULL);
    if (value)
        fh_node_set(property, fh_property_value_attr(value), value);
    return property;
}

FhNode *fh_property_add(FhNode *owner, const char *name, const char *type, const char *value)
{
    FhNode *list = fh_node_child(owner, FH_TAG_PROPERTIES);
    if (!list) {
        list = fh_node_new(FH_TAG_PROPERTIES);
        fh_node_insert(owner, list, fh_node_place_for(owner, FH_TAG_PROPERTIES));
    }
    FhNode *property = fh_property_new(name, type, value);
    fh_node_insert(list, property, NULL);
    return property;
}

FhNode *fh_object_property(const FhObject *object, const char *name)
{
    FhNode *property = fh_property_find(&object->node, name);
    if (!property)
        property = fh_property_find((const FhNode *)object->template_object, name);
    return property || !object->tile ? property : fh_property_find(object->tile->node, name);
}

/* A few are quicker to compare than to put in a table. */
static gboolean may_repeat_a_name(const GPtrArray *properties)
{
    const char *names[8];
    if (properties->len > G_N_ELEMENTS(names))
        return TRUE;
    for (guint i = 0; i < properties->len; i++) {
        names[i] = fh_node_string(properties->pdata[i], "name", "");
        for (guint earlier = 0; earlier < i; earlier++)
            if (g_str_equal(names[earlier], names[i]))
                return TRUE;
    }
    return FALSE;
}

/* It takes the place of the first. */
static void keep_last_of_each_name(GPtrArray *properties)
{
    g_autoptr(GHashTable) places = g_hash_table_new(g_str_hash, g_str_equal);
    guint kept = 0;
    for (guint i = 0; i < properties->len; i++) {
        const char *name = fh_node_string(properties->pdata[i], "name", "");
        gpointer place = NULL;
        if (!g_hash_table_lookup_extended(places, name, NULL, &place)) {
            place = GUINT_TO_POINTER(kept++);
            g_hash_table_insert(places, (gpointer)name, place);
        }
        properties->pdata[GPOINTER_TO_UINT(place)] = properties->pdata[i];
    }
    g_ptr_array_set_size(properties, (int)kept);
}

GPtrArray *fh_object_properties(const FhObject *object)
{
    const FhNode *weakest_first[] = {object->tile ? object->tile->node : NULL,
                                     (const FhNode *)object->template_object, &object->node};
    GPtrArray *properties = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(weakest_first); i++) {
        FH_FOR_PROPERTIES (property, weakest_first[i])
            g_ptr_array_add(properties, property);
    }
    if (may_repeat_a_name(properties))
        keep_last_of_each_name(properties);
    return properties;
}
