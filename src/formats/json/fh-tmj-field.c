#include "fh-tmj-field.h"

FhField *fh_field_new(FhFieldKind kind)
{
    FhField *field = g_new(FhField, 1);

    *field = (FhField){.kind = kind};
    if (kind == FH_FIELD_OBJECT || kind == FH_FIELD_ARRAY)
        field->fields = g_ptr_array_new_with_free_func((GDestroyNotify)fh_field_free);
    return field;
}

void fh_field_free(FhField *field)
{
    if (!field)
        return;
    if (field->fields)
        g_ptr_array_unref(field->fields);
    g_free(field->key);
    g_free(field->text);
    g_free(field->cells);
    g_free(field);
}

/* Sets `place` to where the key is, or should go. */
static FhField *search(const FhField *object, const char *key, guint *place)
{
    guint low = 0, high = object->fields->len;

    while (low < high) {
        *place = (low + high) / 2;
        FhField *field = object->fields->pdata[*place];
        int order = strcmp(key, field->key);

        if (order == 0)
            return field;
        if (order < 0)
            high = *place;
        else
            low = *place + 1;
    }
    *place = low;
    return NULL;
}

FhField *fh_field_find(const FhField *object, const char *key)
{
    guint place;

    return object && object->kind == FH_FIELD_OBJECT ? search(object, key, &place) : NULL;
}

void fh_field_remove(FhField *object, const char *key)
{
    guint place;

    if (search(object, key, &place))
        g_ptr_array_remove_index(object->fields, place);
}

FhField *fh_field_add(FhField *parent, const char *key, FhFieldKind kind)
{
    FhField *field = fh_field_new(kind);
    guint place = parent->fields->len;

    field->key = g_strdup(key);
    if (key && search(parent, key, &place))
        g_ptr_array_remove_index(parent->fields, place);
    g_ptr_array_insert(parent->fields, place, field);
    return field;
}

FhField *fh_field_add_text(FhField *parent, const char *key, FhFieldKind kind, const char *text)
{
    char *copy = g_strdup(text);
    FhField *field = fh_field_add(parent, key, kind);

    field->text = copy;
    return field;
}

FhField *fh_field_add_number(FhField *parent, const char *key, double number)
{
    return fh_field_add_text(parent, key, FH_FIELD_RAW, fh_number_text(number).text);
}

FhField *fh_field_add_node(FhField *parent, const char *key, const FhNode *node)
{
    FhField *field = fh_field_add(parent, key, FH_FIELD_NODE);

    field->node = node;
    return field;
}

gboolean fh_field_equal(const FhField *a, const FhField *b)
{
    if (!a || !b || a->kind != b->kind || g_strcmp0(a->key, b->key) != 0)
        return FALSE;
    if (a->text)
        return g_str_equal(a->text, b->text);
    if (!a->fields || a->fields->len != b->fields->len)
        return FALSE;
    for (guint i = 0; i < a->fields->len; i++) {
        if (!fh_field_equal(a->fields->pdata[i], b->fields->pdata[i]))
            return FALSE;
    }
    return TRUE;
}
