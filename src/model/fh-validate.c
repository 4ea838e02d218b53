#include "fh-cells.h"
#include "fh-document.h"

#include <glib/gi18n.h>
#include <string.h>

/* Tiled writes these after arithmetic has gone wrong, and opens such files again. */
static gboolean is_blank_number(const char *value)
{
    value += *value == '-';
    return !*value || g_ascii_strcasecmp(value, "nan") == 0 || strcmp(value, "inf") == 0;
}

static gboolean check_attr(const FhNode *node, FhAttr attr, GError **error)
{
    const FhAttrSpec *spec = fh_tag_attr(node->tag, attr.name);
    if (!spec)
        return TRUE;

    if (spec->type == FH_ATTR_POINTS) {
        g_autoptr(GArray) points = fh_points_parse(attr.value);
        return points || fh_node_fail(node, error, FH_ERROR_BAD_INPUT,
                                      _("the points of <%s> are not pairs of numbers; write them "
                                        "as “0,0 16,0 16,8.5”"),
                                      fh_node_name(node));
    }
    if (spec->type != FH_ATTR_INT && spec->type != FH_ATTR_GID && spec->type != FH_ATTR_FLOAT)
        return TRUE;

    double number = 0;
    if (!fh_number_parse(attr.value, &number) && !is_blank_number(attr.value))
        return fh_node_fail(node, error, FH_ERROR_BAD_INPUT,
                            _("“%s” of <%s> is “%s”, which is not a number; write digits, with a "
                              "point for decimals"),
                            attr.name, fh_node_name(node), attr.value);
    if (spec->type == FH_ATTR_GID && (number < G_MININT32 || number > G_MAXUINT32))
        return fh_node_fail(node, error, FH_ERROR_BAD_INPUT,
                            _("“%s” of <%s> is %s, which does not fit a tile's 32 bits"), attr.name,
                            fh_node_name(node), attr.value);
    return TRUE;
}

/* An absent attribute counts as 0. */
static gboolean check_range(const FhNode *node, const char *name, int least, int most,
                            GError **error)
{
    double value = fh_node_number(node, name, 0);
    if (value >= least && value <= most)
        return TRUE;
    if (!fh_node_get(node, name))
        return fh_node_fail(node, error, FH_ERROR_BAD_INPUT, _("<%s> has no “%s”; add it"),
                            fh_node_name(node), name);
    return fh_node_fail(node, error, value > most ? FH_ERROR_TOO_LARGE : FH_ERROR_BAD_INPUT,
                        _("“%s” of <%s> is %s; it must be from %d to %d"), name, fh_node_name(node),
                        fh_node_get(node, name), least, most);
}

static gboolean check_pair(const FhNode *node, const char *first, const char *second, int least,
                           int most, GError **error)
{
    return check_range(node, first, least, most, error) &&
           check_range(node, second, least, most, error);
}

static gboolean check_map(const FhNode *map, GError **error)
{
    if (fh_node_choice(map, FH_TAG_MAP, "orientation") < 0)
        return fh_node_fail(map, error, FH_ERROR_BAD_INPUT,
                            _("the map's orientation is “%s”; it must be one of: %s"),
                            fh_node_string(map, "orientation", ""),
                            fh_tag_attr(FH_TAG_MAP, "orientation")->choices);
    int least_side = fh_node_bool(map, "infinite", FALSE) ? 0 : 1;
    return check_pair(map, "width", "height", least_side, FH_MAX_MAP_SIDE, error) &&
           check_pair(map, "tilewidth", "tileheight", 1, FH_MAX_TILE_SIDE, error) &&
           check_pair(map, "skewx", "skewy", -FH_MAX_TILE_SIDE, FH_MAX_TILE_SIDE, error) &&
           check_range(map, "hexsidelength", -FH_MAX_TILE_SIDE, FH_MAX_TILE_SIDE, error);
}

static gboolean check_tileset(const FhNode *tileset, GError **error)
{
    if (tileset->parent->tag != FH_TAG_DOCUMENT) {
        if (!check_range(tileset, "firstgid", 1, FH_GID_MASK, error))
            return FALSE;
        if (fh_node_get(tileset, "source"))
            return TRUE;
    }
    int least_side = fh_node_child(tileset, FH_TAG_IMAGE) ? 1 : 0;
    return check_pair(tileset, "tilewidth", "tileheight", least_side, FH_MAX_IMAGE_SIDE, error) &&
           check_range(tileset, "margin", 0, FH_MAX_TILE_SIDE, error) &&
           check_range(tileset, "spacing", -FH_MAX_TILE_SIDE, FH_MAX_TILE_SIDE, error);
}

static gboolean check_template(const FhNode *template, GError **error)
{
    const FhNode *object = fh_node_child(template, FH_TAG_OBJECT);
    if (!object)
        return fh_node_fail(template, error, FH_ERROR_BAD_INPUT, _("the template has no object"));
    if (*fh_node_string(object, "template", ""))
        return fh_node_fail(object, error, FH_ERROR_BAD_INPUT,
                            _("a template cannot be based on a template; remove its “template”"));
    return TRUE;
}

static gboolean check_element(const FhNode *node, GError **error)
{
    switch (node->tag) {
    case FH_TAG_MAP:
        return check_map(node, error);
    case FH_TAG_TILESET:
        return check_tileset(node, error);
    case FH_TAG_TEMPLATE:
        return check_template(node, error);
    case FH_TAG_TILE_LAYER:
        return check_pair(node, "width", "height", 0, FH_MAX_MAP_SIDE, error);
    case FH_TAG_TILE:
        return check_range(node, "id", 0, FH_GID_MASK, error) &&
               check_pair(node, "x", "y", 0, FH_MAX_IMAGE_SIDE, error) &&
               check_pair(node, "width", "height", 0, FH_MAX_IMAGE_SIDE, error);
    case FH_TAG_TILE_OFFSET:
        return check_pair(node, "x", "y", -FH_MAX_IMAGE_SIDE, FH_MAX_IMAGE_SIDE, error);
    default:
        return TRUE;
    }
}

gboolean fh_document_validate(const FhDocument *document, GError **error)
{
    const FhNode *top = &document->node;
    for (const FhNode *node = top; node; node = fh_node_walk(top, node, TRUE)) {
        FH_FOR_ATTRS (attr, node) {
            if (!check_attr(node, attr, error))
                return FALSE;
        }
        if (!check_element(node, error))
            return FALSE;
    }
    return TRUE;
}
