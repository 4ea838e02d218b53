#include "fh-data.h"

#include "fh-sink-integer.h"

#include <math.h>

enum {
    /* LuaJIT refuses a function with more than 65,536 constants, and each table is one. */
    LUA_ITEMS_IN_A_FUNCTION = 2000
};

FhData fh_data_json(FhExport *job, FhSink *sink)
{
    return (FhData){job, fh_json_writer(sink), FALSE, NULL};
}

FhData fh_data_in_memory(FhExport *job)
{
    FhData data = fh_data_json(job, fh_sink_new_memory());
    data.json.line_break = "";
    return data;
}

char *fh_data_to_text(FhData *data)
{
    g_autoptr(GBytes) bytes = fh_sink_free_to_bytes(g_steal_pointer(&data->json.sink));
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    return g_strndup(size ? text : "", size);
}

FhData fh_data_lua(FhExport *job, FhSink *sink)
{
    FhData data = {job, fh_json_writer(sink), TRUE, NULL};
    data.json.indent = "  ";
    fh_sink_text(sink, "return ");
    return data;
}

static void write_lua_string(FhSink *sink, const char *string)
{
    fh_sink_text(sink, "\"");
    for (const char *c = string; *c; c++) {
        if (*c == '"' || *c == '\\' || *c == '\n')
            fh_sink_printf(sink, "\\%c", *c == '\n' ? 'n' : *c);
        else if (g_ascii_iscntrl(*c))
            fh_sink_printf(sink, "\\%03d", *c);
        else
            fh_sink_write(sink, c, 1);
    }
    fh_sink_text(sink, "\"");
}

static gboolean is_lua_name(const char *key)
{
    /* By their first letter. Each list ends with NULL. */
    static const char *const reserved['z' + 1][4] = {['a'] = {"and"},
                                                     ['b'] = {"break"},
                                                     ['d'] = {"do"},
                                                     ['e'] = {"else", "elseif", "end"},
                                                     ['f'] = {"false", "for", "function"},
                                                     ['g'] = {"goto"},
                                                     ['i'] = {"if", "in"},
                                                     ['l'] = {"local"},
                                                     ['n'] = {"nil", "not"},
                                                     ['o'] = {"or"},
                                                     ['r'] = {"repeat", "return"},
                                                     ['t'] = {"then", "true"},
                                                     ['u'] = {"until"},
                                                     ['w'] = {"while"}};
    if (!g_ascii_isalpha(*key))
        return FALSE;
    for (const char *at = key; *at; at++)
        if (!g_ascii_isalnum(*at) && *at != '_')
            return FALSE;
    return !g_strv_contains(reserved[(guchar)*key], key);
}

static FhSink *begin_value(FhData *data, const char *key)
{
    FhSink *sink = data->json.sink;
    fh_json_begin_value(&data->json, data->lua ? NULL : key);
    if (data->lua && key && is_lua_name(key)) {
        fh_sink_text(sink, key);
        fh_sink_text(sink, " = ");
    } else if (data->lua && key) {
        fh_sink_text(sink, "[");
        write_lua_string(sink, key);
        fh_sink_text(sink, "] = ");
    }
    return sink;
}

static void open_with(FhData *data, const char *text)
{
    fh_sink_text(data->json.sink, text);
    data->json.depth++;
    data->json.has_entries = FALSE;
}

void fh_data_begin(FhData *data, const char *key)
{
    begin_value(data, key);
    open_with(data, "{");
}

void fh_data_begin_line(FhData *data, const char *key)
{
    fh_data_begin(data, key);
    fh_json_keep_on_one_line(&data->json);
}

void fh_data_end(FhData *data)
{
    fh_json_end_object(&data->json);
    if (!data->json.depth)
        fh_sink_text(data->json.sink, data->json.line_break);
}

void fh_data_begin_list(FhData *data, const char *key)
{
    begin_value(data, key);
    open_with(data, data->lua ? "{" : "[");
}

void fh_data_end_list(FhData *data)
{
    (data->lua ? fh_json_end_object : fh_json_end_array)(&data->json);
}

void fh_data_items(FhData *data, const char *key, guint count, FhItemWriter write,
                   gconstpointer items)
{
    gboolean in_parts = data->lua && count > LUA_ITEMS_IN_A_FUNCTION;
    begin_value(data, key);
    /* It uses no globals, since loaders run a map in an empty environment. */
    if (in_parts)
        fh_sink_text(data->json.sink,
                     "(function(parts) local all = {} for p = 1, #parts do local part = parts[p]() "
                     "for i = 1, #part do all[#all + 1] = part[i] end end return all end)"
                     "({function() return ");
    open_with(data, data->lua ? "{" : "[");
    for (guint i = 0; i < count && !fh_sink_has_failed(data->json.sink); i++) {
        if (in_parts && i && i % LUA_ITEMS_IN_A_FUNCTION == 0) {
            fh_data_end_list(data);
            open_with(data, " end, function() return {");
        }
        write(data, i, items);
    }
    fh_data_end_list(data);
    fh_sink_text(data->json.sink, in_parts ? " end})" : "");
}

void fh_data_string(FhData *data, const char *key, const char *string)
{
    (data->lua ? write_lua_string : fh_sink_json_string)(begin_value(data, key), string);
}

void fh_data_number(FhData *data, const char *key, double number)
{
    FhSink *sink = begin_value(data, key);
    if (fabs(number) < 1e15 && number == floor(number))
        fh_sink_integer(sink, (gint64)number);
    else
        fh_sink_number(sink, isfinite(number) ? number : 0);
}

void fh_data_bool(FhData *data, const char *key, gboolean value)
{
    fh_sink_text(begin_value(data, key), value ? "true" : "false");
}

void fh_data_point(FhData *data, const char *key, FhPoint point)
{
    fh_data_begin_line(data, key);
    fh_data_number(data, "x", point.x);
    fh_data_number(data, "y", point.y);
    fh_data_end(data);
}

void fh_data_points(FhData *data, const char *key, const GArray *points)
{
    fh_data_begin_list(data, key);
    for (guint i = 0; i < points->len; i++)
        fh_data_point(data, NULL, g_array_index(points, FhPoint, i));
    fh_data_end_list(data);
}

void fh_data_cells(FhData *data, const char *key, const FhCells *cells, FhRect area)
{
    g_autofree guint32 *row = g_new(guint32, MAX(area.width, 1));
    fh_data_begin_list(data, key);
    for (int y = 0; y < area.height && !fh_sink_has_failed(data->json.sink); y++) {
        fh_progress_add(data->json.sink->progress, area.width);
        fh_cells_read_row(cells, area.x, area.y + y, area.width, row);
        fh_json_put_gids(&data->json, row, area.width);
    }
    fh_data_end_list(data);
}

void fh_data_constants(FhData *data, const char *entries)
{
    g_autofree char *list = g_strdup(entries);
    for (char *quote = list; (quote = strchr(quote, '\''));)
        *quote = '"';
    for (char *rest = list, *entry; (entry = strsep(&rest, " "));) {
        const char *key = strsep(&entry, "=");
        fh_json_put_raw(&data->json, key, entry ? entry : "null");
    }
}

void fh_data_color(FhData *data, const char *key, FhColor color)
{
    if (!data->lua) {
        fh_data_string(data, key, fh_color_text(color).text);
        return;
    }
    fh_data_begin_line(data, key);
    for (int shift = 16; shift >= 0; shift -= 8)
        fh_data_number(data, NULL, color >> shift & 0xff);
    if (color >> 24 != 0xff)
        fh_data_number(data, NULL, color >> 24);
    fh_data_end(data);
}

static void write_typed(FhData *data, const char *key, FhAttrType type, const char *text)
{
    double number = 0;
    gboolean flag = FALSE;
    FhColor color = 0;
    if (type == FH_ATTR_INT || type == FH_ATTR_FLOAT)
        fh_data_number(data, key, fh_number_parse(text, &number) ? number : 0);
    else if (type == FH_ATTR_BOOL)
        fh_data_bool(data, key, fh_bool_parse(text, &flag) && flag);
    else if (type != FH_ATTR_COLOR)
        fh_data_string(data, key, text);
    else if (fh_color_parse(text, &color))
        fh_data_color(data, key, color);
}

void fh_data_attrs(FhData *data, const FhNode *node, FhTag tag, const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    for (GStrv name = list; *name; name++) {
        const FhAttrSpec *spec = fh_tag_attr(tag, *name);
        const char *text = fh_node_string(node, *name, spec->fallback);
        g_autofree char *choice =
            text && spec->type == FH_ATTR_CHOICE ? g_ascii_strdown(text, -1) : NULL;
        if (text)
            write_typed(data, *name, spec->type, choice ? choice : text);
    }
}

/* A class whose defaults hold that same class would never end. */
static void write_class(FhData *data, const char *key, const FhNode *property)
{
    gboolean again = g_slist_find(data->open_classes, property) != NULL;
    g_autoptr(GPtrArray) members = fh_export_properties(data->job, again ? NULL : property);
    data->open_classes = g_slist_prepend(data->open_classes, (gpointer)property);
    fh_data_properties(data, key, members);
    data->open_classes = g_slist_delete_link(data->open_classes, data->open_classes);
}

void fh_data_property(FhData *data, const char *key, const FhNode *property)
{
    const char *type = fh_property_type(property);
    g_autofree char *value = fh_export_property_value(data->job, property);
    gboolean is_link = g_str_equal(type, "object"), flag;
    double number;
    FhColor color;
    if (g_str_equal(type, "class")) {
        write_class(data, key, property);
    } else if (g_str_equal(type, "list")) {
        fh_data_begin_list(data, key);
        FH_FOR_CHILDREN_OF_KIND (item, property, FH_TAG_ITEM)
            fh_data_property(data, NULL, item);
        fh_data_end_list(data);
    } else if (is_link && data->lua && !fh_node_enclosing(property->parent, FH_TAG_PROPERTY)) {
        fh_data_begin_line(data, key);
        write_typed(data, "id", FH_ATTR_INT, value);
        fh_data_end(data);
    } else if ((is_link || g_str_equal(type, "int") || g_str_equal(type, "float")) &&
               (!*value || fh_number_parse(value, &number))) {
        write_typed(data, key, FH_ATTR_FLOAT, value);
    } else if (g_str_equal(type, "bool") && (!*value || fh_bool_parse(value, &flag))) {
        write_typed(data, key, FH_ATTR_BOOL, value);
    } else if (g_str_equal(type, "color") && fh_color_parse(value, &color)) {
        g_autofree char *text = g_strdup_printf("#%08x", color);
        fh_data_string(data, key, text);
    } else {
        fh_data_string(data, key, value);
    }
}

void fh_data_properties(FhData *data, const char *key, const GPtrArray *properties)
{
    fh_data_begin(data, key);
    for (guint i = 0; i < properties->len; i++)
        fh_data_property(data, fh_node_string(properties->pdata[i], "name", ""),
                         properties->pdata[i]);
    fh_data_end(data);
}

void fh_data_physics(FhData *data, const char *key, const FhPhysics *physics)
{
    fh_data_begin(data, key);
    fh_data_string(data, "movement", physics->movement);
    for (int i = 0; i < FH_PHYSICS_VALUE_COUNT; i++)
        fh_data_number(data, physics->values[i].name, physics->values[i].value);
    fh_data_end(data);
}
