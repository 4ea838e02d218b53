#include "fh-map-private.h"

#include <string.h>

FhAttr fh_attr_at(const char *packed)
{
    if (!packed || !*packed)
        return (FhAttr){NULL, NULL};
    return (FhAttr){packed, packed + strlen(packed) + 1};
}

FhAttr fh_attr_next(FhAttr attr)
{
    return fh_attr_at(attr.value + strlen(attr.value) + 1);
}

gsize fh_attrs_size(const char *packed)
{
    if (!packed)
        return 0;
    const char *end = packed;
    for (FhAttr attr = fh_attr_at(packed); attr.name; attr = fh_attr_at(end))
        end = attr.value + strlen(attr.value) + 1;
    return (gsize)(end - packed) + 1;
}

const char *fh_node_get(const FhNode *node, const char *name)
{
    if (!node)
        return NULL;
    FH_FOR_ATTRS (attr, node) {
        if (*attr.name == *name && strcmp(attr.name, name) == 0)
            return attr.value;
    }
    return NULL;
}

const char *fh_node_string(const FhNode *node, const char *name, const char *fallback)
{
    const char *value = fh_node_get(node, name);
    return value ? value : fallback;
}

void fh_node_get_each(const FhNode *node, const char *const *names, const char **values)
{
    FH_FOR_ATTRS (attr, node) {
        for (int i = 0; names[i]; i++) {
            if (*attr.name == *names[i] && !values[i] && strcmp(attr.name, names[i]) == 0) {
                values[i] = attr.value;
                break;
            }
        }
    }
}

double fh_value_number(const char *value, double fallback)
{
    double number = 0;
    return value && fh_number_parse(value, &number) ? number : fallback;
}

int fh_value_int(const char *value, int fallback)
{
    double number = fh_value_number(value, fallback);
    return (int)CLAMP(number, G_MININT, G_MAXINT);
}

guint32 fh_value_gid(const char *value)
{
    /* Some tools write flipped gids as signed numbers. */
    double number = fh_value_number(value, 0);
    return number >= G_MININT32 && number <= G_MAXUINT32 ? (guint32)(gint64)number : 0;
}

gboolean fh_value_bool(const char *value, gboolean fallback)
{
    gboolean flag = FALSE;
    if (!value)
        return fallback;
    return fh_bool_parse(value, &flag) ? flag : fh_value_number(value, fallback) != 0;
}

double fh_node_number(const FhNode *node, const char *name, double fallback)
{
    return fh_value_number(fh_node_get(node, name), fallback);
}

int fh_node_int(const FhNode *node, const char *name, int fallback)
{
    return fh_value_int(fh_node_get(node, name), fallback);
}

guint32 fh_node_gid(const FhNode *node, const char *name)
{
    return fh_value_gid(fh_node_get(node, name));
}

gboolean fh_node_bool(const FhNode *node, const char *name, gboolean fallback)
{
    return fh_value_bool(fh_node_get(node, name), fallback);
}

FhColor fh_node_color(const FhNode *node, const char *name, FhColor fallback)
{
    const char *text = fh_node_get(node, name);
    FhColor color = 0;
    return text && fh_color_parse(text, &color) ? color : fallback;
}

int fh_node_choice(const FhNode *node, FhTag tag, const char *name)
{
    const FhAttrSpec *spec = fh_tag_attr(tag, name);
    int index = fh_attr_choice_index(spec, fh_node_get(node, name));
    return index >= 0 ? index : fh_attr_choice_index(spec, spec->fallback);
}

const char *fh_node_class(const FhNode *node)
{
    const char *name = fh_node_string(node, "class", "");
    if (!*name && node && (node->tag == FH_TAG_OBJECT || node->tag == FH_TAG_TILE))
        return fh_node_string(node, "type", "");
    return name;
}

gboolean fh_node_attr_is_path(const FhNode *node, const char *name)
{
    if (node->tag == FH_TAG_PROPERTY || node->tag == FH_TAG_ITEM)
        return strcmp(name, "value") == 0 && g_strcmp0(fh_node_get(node, "type"), "file") == 0;
    const FhAttrSpec *spec = fh_tag_attr(node->tag, name);
    return spec && spec->type == FH_ATTR_PATH;
}

/* Where the attribute starts, or would start in Tiled's order. NULL means the end. */
static const char *find_place(const FhNode *node, const char *name)
{
    const FhAttrSpec *spec = fh_tag_attr(node->tag, name);
    const char *place = NULL;
    FH_FOR_ATTRS (attr, node) {
        if (strcmp(attr.name, name) == 0)
            return attr.name;
        const FhAttrSpec *other = spec ? fh_tag_attr(node->tag, attr.name) : NULL;
        if (other && other < spec)
            place = NULL;
        else if (!place && (other || strcmp(attr.name, FH_TEXT) == 0))
            place = attr.name;
    }
    return place;
}

char *fh_node_attrs_with(const FhNode *node, const char *name, const char *value)
{
    const char *start = node->attrs ? node->attrs : "";
    const char *end = start + fh_attrs_size(start) - 1;
    const char *place = find_place(node, name);
    const char *rest = place = place ? place : end;
    if (place != end && strcmp(place, name) == 0) {
        const char *old = place + strlen(place) + 1;
        rest = old + strlen(old) + 1;
    }

    gsize head_size = (gsize)(place - start), rest_size = (gsize)(end - rest) + 1;
    char *packed = g_malloc(head_size + (value ? strlen(name) + strlen(value) + 2 : 0) + rest_size);
    char *out = mempcpy(packed, start, head_size);
    if (value)
        out = g_stpcpy(g_stpcpy(out, name) + 1, value) + 1;
    memcpy(out, rest, rest_size);
    return packed;
}

void fh_node_set(FhNode *node, const char *name, const char *value)
{
    char *packed = fh_node_attrs_with(node, name, value);
    g_free(node->attrs);
    node->attrs = packed;
}

void fh_node_set_number(FhNode *node, const char *name, double value)
{
    fh_node_set(node, name, fh_number_text(value).text);
}
