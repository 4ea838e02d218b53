/* Games read a field's `__value`, and the editor its `realEditorValues`, so both are written. */
#include "fh-to-ldtk.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct {
    int uid;
    const char *identifier;
    FhFieldKind kind;
} Field;

struct FhToLdtkFields {
    FhToLdtk *ldtk;
    FhNamer *names;
    GPtrArray *list;
    GHashTable *by_name; /* the kind's number, then the name */
};

static const struct {
    const char *type, *shown, *editor;
} kinds[] = {
    [FH_FIELD_STRING] = {"F_String", "String", "V_String"},
    [FH_FIELD_TEXT] = {"F_Text", "String", "V_String"},
    [FH_FIELD_INT] = {"F_Int", "Int", "V_Int"},
    [FH_FIELD_FLOAT] = {"F_Float", "Float", "V_Float"},
    [FH_FIELD_BOOL] = {"F_Bool", "Bool", "V_Bool"},
    [FH_FIELD_COLOR] = {"F_Color", "Color", "V_Int"},
    [FH_FIELD_PATH] = {"F_Path", "FilePath", "V_String"},
    [FH_FIELD_LINK] = {"F_EntityRef", "EntityRef", "V_String"},
};

FhToLdtkFields *fh_to_ldtk_fields_new(FhToLdtk *ldtk)
{
    FhToLdtkFields fields = {ldtk, fh_namer_new(FH_NAMES_KEYS),
                             g_ptr_array_new_with_free_func(g_free),
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return g_memdup2(&fields, sizeof fields);
}

void fh_to_ldtk_fields_free(FhToLdtkFields *fields)
{
    fh_namer_free(fields->names);
    g_ptr_array_unref(fields->list);
    g_hash_table_unref(fields->by_name);
    g_free(fields);
}

GHashTable *fh_to_ldtk_values_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

static const Field *set(FhToLdtkFields *fields, GHashTable *values, const char *name,
                        FhFieldKind kind, const char *text)
{
    g_autofree char *key =
        g_strdup_printf("%d%s", kind == FH_FIELD_TEXT ? FH_FIELD_STRING : kind, name);
    Field *field = g_hash_table_lookup(fields->by_name, key);
    if (!field || g_hash_table_contains(values, field)) {
        field = g_new(Field, 1);
        *field =
            (Field){fields->ldtk->next_uid++, fh_namer_take(fields->names, name, "field"), kind};
        g_ptr_array_add(fields->list, field);
        g_hash_table_insert(fields->by_name, g_steal_pointer(&key), field);
    }
    if (kind == FH_FIELD_TEXT)
        field->kind = kind;
    g_hash_table_insert(values, field, g_strdup(text));
    return field;
}

void fh_to_ldtk_set(FhToLdtkFields *fields, GHashTable *values, const char *name, FhFieldKind kind,
                    const char *text)
{
    set(fields, values, name, kind == FH_FIELD_STRING && strchr(text, '\n') ? FH_FIELD_TEXT : kind,
        text);
}

static FhFieldKind kind_of(const char *type, const char *text)
{
    double number;
    gboolean flag;
    FhColor color;
    if (g_str_equal(type, "int") && fh_number_parse(text, &number))
        return FH_FIELD_INT;
    if (g_str_equal(type, "float") && fh_number_parse(text, &number))
        return FH_FIELD_FLOAT;
    if (g_str_equal(type, "bool") && fh_bool_parse(text, &flag))
        return FH_FIELD_BOOL;
    if (g_str_equal(type, "color") && fh_color_parse(text, &color) && color >> 24 == 0xff)
        return FH_FIELD_COLOR;
    if (g_str_equal(type, "file"))
        return FH_FIELD_PATH;
    if (g_str_equal(type, "object"))
        return FH_FIELD_LINK;
    return strchr(text, '\n') ? FH_FIELD_TEXT : FH_FIELD_STRING;
}

static char *text_of(FhExport *job, const FhNode *property)
{
    const char *type = fh_property_type(property);
    if (!g_str_equal(type, "class") && !g_str_equal(type, "list"))
        return fh_export_property_value(job, property);
    FhData data = fh_data_in_memory(job);
    fh_data_property(&data, NULL, property);
    return fh_data_to_text(&data);
}

void fh_to_ldtk_set_properties(FhToLdtkFields *fields, GHashTable *values, const char *prefix,
                               const GPtrArray *properties)
{
    FhExport *job = fields->ldtk->data.job;
    for (guint i = 0; i < properties->len; i++) {
        const FhNode *property = properties->pdata[i];
        const char *own = fh_node_string(property, "name", "");
        g_autofree char *name = g_strconcat(prefix, own, NULL), *text = text_of(job, property);
        guint known = fields->list->len;
        const Field *field =
            set(fields, values, name, kind_of(fh_property_type(property), text), text);
        if (fields->list->len > known && !*prefix && !g_str_equal(field->identifier, own) &&
            !g_str_has_prefix(own, "foothold."))
            fh_export_lose(job, property, _("the property “%s” becomes the field “%s”"), own,
                           field->identifier);
    }
}

void fh_to_ldtk_write_field_definitions(const FhToLdtkFields *fields, const char *key)
{
    FhData *data = &fields->ldtk->data;
    fh_data_begin_list(data, key);
    for (guint i = 0; i < fields->list->len; i++) {
        const Field *field = fields->list->pdata[i];
        fh_data_begin_line(data, NULL);
        fh_data_number(data, "uid", field->uid);
        fh_data_string(data, "identifier", field->identifier);
        fh_data_string(data, "type", kinds[field->kind].type);
        fh_data_string(data, "__type", kinds[field->kind].shown);
        fh_data_bool(data, "canBeNull",
                     field->kind != FH_FIELD_BOOL && field->kind != FH_FIELD_COLOR);
        fh_data_constants(
            data, "isArray=false allowedRefs='Any' allowedRefTags=[] allowOutOfLevelRef=false "
                  "autoChainRef=false symmetricalRef=false editorDisplayMode='Hidden' "
                  "editorDisplayPos='Above' editorDisplayScale=1 editorLinkStyle='StraightArrow' "
                  "editorAlwaysShow=false editorCutLongValues=true editorShowInWorld=false "
                  "exportToToc=false searchable=false useForSmartColor=false defaultOverride min "
                  "max regex acceptFileTypes arrayMinLength arrayMaxLength textLanguageMode "
                  "tilesetUid allowedRefsEntityUid editorTextPrefix editorTextSuffix "
                  "editorDisplayColor doc");
        fh_data_end(data);
    }
    fh_data_end_list(data);
}

/* Writes `__value`, and returns what the editor keeps as JSON; or NULL, having written nothing. */
static char *write_value(FhToLdtk *ldtk, FhFieldKind kind, const char *text)
{
    FhData *data = &ldtk->data, editor = fh_data_in_memory(data->job);
    double number = 0;
    gboolean flag = FALSE;
    FhColor color = 0;
    int entity, layer;
    if (kind == FH_FIELD_BOOL) {
        flag = text && fh_bool_parse(text, &flag) && flag;
        fh_data_bool(data, "__value", flag);
        fh_data_bool(&editor, NULL, flag);
    } else if (kind == FH_FIELD_COLOR) {
        color = text && fh_color_parse(text, &color) ? color & 0xffffff : 0;
        fh_to_ldtk_color(ldtk, "__value", color);
        fh_data_number(&editor, NULL, color);
    } else if (text && (kind == FH_FIELD_INT || kind == FH_FIELD_FLOAT)) {
        fh_number_parse(text, &number);
        fh_data_number(data, "__value", kind == FH_FIELD_INT ? trunc(number) : number);
        fh_data_number(&editor, NULL, kind == FH_FIELD_INT ? trunc(number) : number);
    } else if (text && kind != FH_FIELD_LINK) {
        /* The editor keeps a line break as a backslash and an n. */
        g_autoptr(GString) kept = g_string_new(text);
        g_string_replace(kept, "\\", "\\\\", 0);
        g_string_replace(kept, "\n", "\\n", 0);
        fh_data_string(data, "__value", text);
        fh_data_string(&editor, NULL, kept->str);
    } else if (text && fh_number_parse(text, &number) &&
               fh_to_ldtk_find_entity(ldtk, fh_floor_to_int(number), &entity, &layer)) {
        g_autofree char *iid = fh_to_ldtk_iid_text(ldtk, entity);
        fh_data_begin(data, "__value");
        fh_data_string(data, "entityIid", iid);
        fh_to_ldtk_iid(ldtk, "layerIid", layer);
        fh_to_ldtk_iid(ldtk, "levelIid", FH_TO_LDTK_LEVEL_UID);
        fh_to_ldtk_iid(ldtk, "worldIid", 0);
        fh_data_end(data);
        fh_data_string(&editor, NULL, iid);
    }
    g_autofree char *json = fh_data_to_text(&editor);
    return *json ? g_strdup_printf("[{\"id\":\"%s\",\"params\":[%s]}]", kinds[kind].editor, json)
                 : NULL;
}

void fh_to_ldtk_write_fields(const FhToLdtkFields *fields, GHashTable *values)
{
    FhData *data = &fields->ldtk->data;
    fh_data_begin_list(data, "fieldInstances");
    for (guint i = 0; i < fields->list->len; i++) {
        const Field *field = fields->list->pdata[i];
        fh_data_begin_line(data, NULL);
        fh_data_string(data, "__identifier", field->identifier);
        fh_data_string(data, "__type", kinds[field->kind].shown);
        fh_data_number(data, "defUid", field->uid);
        g_autofree char *editor =
            write_value(fields->ldtk, field->kind, g_hash_table_lookup(values, field));
        fh_data_constants(data, editor ? "__tile" : "__value __tile");
        fh_json_put_raw(&data->json, "realEditorValues", editor ? editor : "[]");
        fh_data_end(data);
    }
    fh_data_end_list(data);
}
