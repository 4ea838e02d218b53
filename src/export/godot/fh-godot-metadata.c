/* Properties as Godot's values, and as a node's metadata. */
#include "fh-godot.h"
#include "fh-sink-integer.h"

/* Godot 4's Variant.Type. */
enum {
    BOOL = 1,
    INT = 2,
    FLOAT = 3,
    STRING = 4,
    COLOR = 20,
    DICTIONARY = 27,
    ARRAY = 28
};

typedef struct {
    int type;
    gboolean flag;
    gint64 integer;
    double number;
    FhColor color;
} Value;

/* A value that is not what its type says stays text. */
static Value value_of(const FhNode *property)
{
    const char *type = fh_property_type(property), *text = fh_property_value(property);
    Value value = {.type = STRING};
    if (g_str_equal(type, "class"))
        value.type = DICTIONARY;
    else if (g_str_equal(type, "list"))
        value.type = ARRAY;
    else if (g_str_equal(type, "bool") && (!*text || fh_bool_parse(text, &value.flag)))
        value.type = BOOL;
    else if (g_str_equal(type, "float") && (!*text || fh_number_parse(text, &value.number)))
        value.type = FLOAT;
    else if (g_str_equal(type, "color") && (!*text || fh_color_parse(text, &value.color)))
        value.type = COLOR;
    else if ((g_str_equal(type, "int") || g_str_equal(type, "object")) &&
             (!*text ||
              g_ascii_string_to_signed(text, 10, G_MININT64, G_MAXINT64, &value.integer, NULL)))
        value.type = INT;
    return value;
}

int fh_godot_property_type(const FhNode *property)
{
    return value_of(property).type;
}

static void write_items(FhGodot *scene, const FhNode *list)
{
    const char *separator = "";
    fh_sink_text(scene->sink, "[");
    FH_FOR_CHILDREN_OF_KIND (item, list, FH_TAG_ITEM) {
        fh_sink_text(scene->sink, separator);
        fh_godot_property(scene, item);
        separator = ", ";
    }
    fh_sink_text(scene->sink, "]");
}

void fh_godot_property(FhGodot *scene, const FhNode *property)
{
    Value value = value_of(property);
    g_autofree char *text =
        value.type == STRING ? fh_export_property_value(scene->job, property) : NULL;
    switch (value.type) {
    case BOOL:
        fh_sink_text(scene->sink, value.flag ? "true" : "false");
        break;
    case INT:
        fh_sink_integer(scene->sink, value.integer);
        break;
    case FLOAT:
        fh_godot_float(scene, value.number);
        break;
    case COLOR:
        fh_godot_color(scene, value.color, 1);
        break;
    case DICTIONARY:
        fh_godot_properties(scene, property);
        break;
    case ARRAY:
        write_items(scene, property);
        break;
    default:
        fh_godot_string(scene, text);
    }
}

static const char *name_at(const GPtrArray *properties, guint index)
{
    return fh_node_string(properties->pdata[index], "name", "");
}

void fh_godot_properties(FhGodot *scene, const FhNode *owner)
{
    g_autoptr(GPtrArray) properties = fh_export_properties(scene->job, owner);
    fh_sink_text(scene->sink, "{");
    for (guint i = 0; i < properties->len; i++) {
        fh_sink_text(scene->sink, i ? ", " : "");
        fh_godot_string(scene, name_at(properties, i));
        fh_sink_text(scene->sink, ": ");
        fh_godot_property(scene, properties->pdata[i]);
    }
    fh_sink_text(scene->sink, "}");
}

void fh_godot_meta_key(FhGodotMeta *meta, const char *key)
{
    FhSink *sink = meta->scene->sink;
    if (meta->scene->dialect->version == 4) {
        fh_sink_printf(sink, "%smetadata/%s = ", meta->count ? "\n" : "", key);
    } else {
        fh_sink_text(sink, meta->count ? ",\n" : "__meta__ = {\n");
        fh_godot_string(meta->scene, key);
        fh_sink_text(sink, ": ");
    }
    meta->count++;
}

void fh_godot_meta_string(FhGodotMeta *meta, const char *key, const char *text)
{
    if (!*text)
        return;
    fh_godot_meta_key(meta, key);
    fh_godot_string(meta->scene, text);
}

/* Godot 4 takes only identifiers. Our own keys all start alike. */
static gboolean can_be_key(const FhGodot *scene, const char *name)
{
    g_autofree char *clean = fh_name_clean(FH_NAMES_KEYS, name);
    return *name && !g_str_has_prefix(name, "foothold_") &&
           (scene->dialect->version == 3 || g_str_equal(clean, name));
}

void fh_godot_meta_end(FhGodotMeta *meta, const FhNode *owner)
{
    FhGodot *scene = meta->scene;
    g_autoptr(GPtrArray) properties = fh_export_properties(scene->job, owner);
    gboolean all_fit = TRUE;
    for (guint i = 0; i < properties->len; i++) {
        if (!can_be_key(scene, name_at(properties, i))) {
            all_fit = FALSE;
            continue;
        }
        fh_godot_meta_key(meta, name_at(properties, i));
        fh_godot_property(scene, properties->pdata[i]);
    }
    if (!all_fit) {
        fh_godot_meta_key(meta, "foothold_properties");
        fh_godot_properties(scene, owner);
    }
    if (meta->count)
        fh_sink_text(scene->sink, scene->dialect->version == 4 ? "\n" : "\n}\n");
}
