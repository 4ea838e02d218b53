/* Turns JSON objects into nodes: the attributes by the schema, the children by the layout tables.
 */
#include "fh-memory.h"
#include "fh-progress.h"
#include "fh-tmj-reader.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
    MAX_ATTRS = 40
};

/* What one pass over an object's members finds. */
typedef struct {
    FhJson attrs[MAX_ATTRS]; /* by place in the schema */
    FhJson properties, property_types;
    gboolean is_instance;
} Members;

FhTmjSource *fh_tmj_source(const FhDocument *document)
{
    if (document->syntax != FH_SYNTAX_JSON || !document->node.spelling)
        return NULL;
    return (FhTmjSource *)g_bytes_get_data(document->node.spelling, NULL);
}

FhTmjReader fh_tmj_reader(FhTmjSource *source)
{
    FhJson root = fh_json_root(source->text);

    return (FhTmjReader){
        .source = source,
        .infinite = fh_json_bool(fh_json_get(root, "infinite"), FALSE),
        .width = fh_json_int(fh_json_get(root, "width"), 0),
        .height = fh_json_int(fh_json_get(root, "height"), 0),
    };
}

gboolean fh_tmj_reader_finish(FhTmjReader *reader, GError **error)
{
    if (!reader->error)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&reader->error));
    return FALSE;
}

void fh_tmj_reader_clear(FhTmjReader *reader)
{
    if (reader->attrs)
        g_string_free(reader->attrs, TRUE);
    if (reader->value)
        g_string_free(reader->value, TRUE);
    g_clear_error(&reader->error);
}

static GString *emptied(GString **scratch)
{
    return *scratch ? g_string_truncate(*scratch, 0) : (*scratch = g_string_new(NULL));
}

const char *fh_tmj_read_scalar(FhTmjReader *reader, FhJson json, const char *name, FhAttrType type)
{
    GString *value = emptied(&reader->value);

    if (fh_json_is_container(json))
        fh_json_fail(json, &reader->error, FH_ERROR_BAD_INPUT,
                     _("“%s” should be a single value; remove the brackets"), name);
    if (!fh_json_append(value, json))
        return NULL;
    if (type == FH_ATTR_BOOL && fh_json_kind(json) != FH_JSON_STRING)
        return fh_json_bool(json, FALSE) ? "1" : "0";
    if ((type == FH_ATTR_INT || type == FH_ATTR_GID) && fh_json_kind(json) == FH_JSON_NUMBER &&
        strpbrk(value->str, type == FH_ATTR_GID ? ".eE-" : ".eE")) {
        /* Scripts write 16.0 for 16, and flipped tiles as signed numbers. Tiled's XML has neither.
         */
        double number = fh_json_number(json, NAN);

        if (type == FH_ATTR_GID && number < 0 && number >= G_MININT32)
            number += G_MAXUINT32 + 1.0;
        if (number == floor(number) && fabs(number) < 1e15)
            g_string_printf(value, "%" G_GINT64_FORMAT, (gint64)number);
    }
    return value->str;
}

/* In a tile's terrain, JSON has -1 where TMX has a blank. */
static const char *read_numbers(FhTmjReader *reader, FhTag tag, FhJson json, const char *name)
{
    GString *value = emptied(&reader->value);
    guint count = 0, wanted = tag == FH_TAG_TILE ? 4 : 8;

    FH_FOR_JSON (item, json) {
        int number = fh_json_int(item.value, -1);

        fh_json_check(item.value, name, FH_JSON_NUMBER, &reader->error);
        if (count++)
            g_string_append_c(value, ',');
        if (number >= 0 || tag != FH_TAG_TILE)
            g_string_append_printf(value, "%d", number);
    }
    if (count != wanted)
        fh_json_fail(json, &reader->error, FH_ERROR_BAD_INPUT,
                     _("“%s” should be a list of %u numbers; correct it"), name, wanted);
    return value->str;
}

static void pack_attrs(FhTmjReader *reader, FhNode *node, const Members *members)
{
    const FhAttrSpec *specs = fh_tag_attrs(node->tag);
    const FhTmjDefault *defaults = fh_tmj_defaults(node->tag, members->is_instance);
    GString *packed = emptied(&reader->attrs);

    for (int i = 0; specs[i].name; i++) {
        const char *name = specs[i].name;
        FhJson json = members->attrs[i];

        if (fh_json_kind(json) == FH_JSON_NONE)
            continue;
        const char *value = fh_tmj_attr_is_array(node->tag, name)
                                ? read_numbers(reader, node->tag, json, name)
                                : fh_tmj_read_scalar(reader, json, name, specs[i].type);
        const FhTmjDefault *usual = fh_tmj_default(defaults, name);

        if (!value || (usual && !usual->in_tmx && g_str_equal(value, usual->value)) ||
            (!*value && specs[i].type != FH_ATTR_STRING) || (!*value && g_str_equal(name, "class")))
            continue;
        g_string_append_len(packed, name, strlen(name) + 1);
        g_string_append_len(packed, value, strlen(value) + 1);
    }
    node->attrs = packed->len ? g_memdup2(packed->str, packed->len + 1) : NULL;
}

FhNode *fh_tmj_adopt(FhNode *parent, FhNode *child)
{
    fh_node_insert(parent, child,
                   parent->first_child ? fh_node_place_for(parent, child->tag) : NULL);
    return child;
}

static FhTag layer_tag(FhTmjReader *reader, FhJson json)
{
    FhJson type = fh_json_get(json, "type");

    for (FhTag tag = FH_TAG_TILE_LAYER; fh_tag_is_layer(tag); tag++) {
        if (fh_json_is(type, fh_tmj_type_name(tag)))
            return tag;
    }
    fh_json_fail(type.start ? type : json, &reader->error, FH_ERROR_BAD_INPUT,
                 _("a layer's “type” should be tilelayer, objectgroup, imagelayer or group; "
                   "correct it"));
    return FH_TAG_GROUP;
}

void fh_tmj_read_children(FhTmjReader *reader, FhNode *parent, const FhTmjPart *part, FhJson array)
{
    if (!fh_json_check(array, part->key, FH_JSON_ARRAY, &reader->error) ||
        fh_json_is_empty(array) ||
        (reader->shallow && (part->form == FH_TMJ_LAYERS || part->tag == FH_TAG_OBJECT)))
        return;
    if (part->wrapper)
        parent = fh_tmj_adopt(parent, fh_node_new(part->wrapper));
    FhNode *sibling = fh_node_place_for(parent, part->tag);

    FH_FOR_JSON (item, array) {
        if (reader->error || fh_cancelled(reader->cancellable, &reader->error))
            return;
        FhTag tag = part->form == FH_TMJ_LAYERS ? layer_tag(reader, item.value) : part->tag;

        fh_node_insert(parent, fh_tmj_read_node(reader, tag, item.value), sibling);
        if (tag == FH_TAG_OBJECT)
            fh_progress_add(reader->cancellable, (double)(item.value.end - item.value.start));
    }
}

static void read_points(FhTmjReader *reader, FhNode *object, const FhTmjPart *part, FhJson array)
{
    g_autoptr(GString) points = g_string_new(NULL);
    FhNode *shape = fh_tmj_adopt(object, fh_node_new(part->tag));

    fh_json_check(array, part->key, FH_JSON_ARRAY, &reader->error);
    FH_FOR_JSON (item, array) {
        if (points->len)
            g_string_append_c(points, ' ');
        fh_json_append(points, fh_json_require(item.value, "x", FH_JSON_NUMBER, &reader->error));
        g_string_append_c(points, ',');
        fh_json_append(points, fh_json_require(item.value, "y", FH_JSON_NUMBER, &reader->error));
    }
    shape->line = fh_json_line(array);
    fh_node_set(shape, "points", points->str);
}

static void read_part(FhTmjReader *reader, FhNode *node, const FhTmjPart *part, FhJson json)
{
    if (fh_json_kind(json) == FH_JSON_NONE)
        return;
    switch (part->form) {
    case FH_TMJ_CHILD:
        fh_tmj_adopt(node, fh_tmj_read_node(reader, part->tag, json));
        break;
    case FH_TMJ_CHILDREN:
    case FH_TMJ_LAYERS:
        fh_tmj_read_children(reader, node, part, json);
        break;
    case FH_TMJ_FLAG:
        if (fh_json_bool(json, FALSE))
            fh_tmj_adopt(node, fh_node_new(part->tag));
        break;
    case FH_TMJ_POINTS:
        read_points(reader, node, part, json);
        break;
    case FH_TMJ_SPECIAL:
        break;
    }
}

static gboolean keep_attr(Members *members, FhTag tag, FhJsonEntry member)
{
    const FhAttrSpec *specs = fh_tag_attrs(tag);

    for (int i = 0; specs[i].name; i++) {
        if (fh_json_is(member.key, specs[i].name)) {
            members->attrs[i] = member.value;
            members->is_instance |= tag == FH_TAG_OBJECT && specs[i].type == FH_ATTR_PATH;
            return TRUE;
        }
    }
    if (fh_tag_child_rank(tag, FH_TAG_PROPERTIES) < 0)
        return FALSE;
    if (fh_json_is(member.key, "properties"))
        members->properties = member.value;
    else if (fh_json_is(member.key, "propertytypes"))
        members->property_types = member.value;
    else
        return FALSE;
    return TRUE;
}

static void read_members(FhTmjReader *reader, FhNode *node, FhJson json)
{
    const FhTmjPart *parts = fh_tmj_parts(node->tag);
    Members members = {0};
    guint32 seen = 0;

    FH_FOR_JSON (member, json) {
        int i = 0;

        if (keep_attr(&members, node->tag, member))
            continue;
        while (parts[i].key && !fh_json_is(member.key, parts[i].key))
            i++;
        if (!parts[i].key) {
            if (reader->on_unknown_key)
                reader->on_unknown_key(member.key, reader->data);
            continue;
        }
        if (parts[i].form != FH_TMJ_SPECIAL && seen & 1U << i)
            fh_json_fail(member.key, &reader->error, FH_ERROR_BAD_INPUT,
                         _("“%s” is here twice; remove one"), parts[i].key);
        seen |= 1U << i;
        read_part(reader, node, &parts[i], member.value);
    }
    pack_attrs(reader, node, &members);
    fh_tmj_read_properties(reader, node, members.properties, members.property_types);
}

static void read_special_parts(FhTmjReader *reader, FhNode *node, FhJson json)
{
    if (node->tag == FH_TAG_TILESET || node->tag == FH_TAG_TILE || node->tag == FH_TAG_IMAGE_LAYER)
        fh_tmj_read_image(reader, node, json);
    if (node->tag == FH_TAG_TILESET)
        fh_tmj_read_tiles(reader, node, json);
    else if (node->tag == FH_TAG_WANG_SET && fh_tmj_is_old_wang_set(json))
        fh_tmj_read_old_wang_set(reader, node, json);
    else if (node->tag == FH_TAG_TILE_LAYER)
        fh_tmj_read_cells(reader, (FhLayer *)node, json);
    else if (node->tag == FH_TAG_TEXT)
        fh_node_set(node, FH_TEXT,
                    fh_tmj_read_scalar(reader, fh_json_get(json, "text"), "text", FH_ATTR_STRING));
}

FhNode *fh_tmj_node_new(FhTmjReader *reader, FhTag tag, FhJson json)
{
    FhNode *node = fh_node_new(tag);

    node->line = fh_json_line(json);
    if (fh_json_kind(json) != FH_JSON_OBJECT)
        fh_json_fail(json, &reader->error, FH_ERROR_BAD_INPUT,
                     _("this “%s” should be an object in curly brackets; correct it"),
                     fh_tag_name(tag));
    else if (!reader->unspelt)
        node->spelling = fh_json_to_bytes(json);
    return node;
}

FhNode *fh_tmj_read_node(FhTmjReader *reader, FhTag tag, FhJson json)
{
    FhNode *node = fh_tmj_node_new(reader, tag, json);

    if (++reader->depth >= FH_MAX_DEPTH - 2)
        fh_json_fail(json, &reader->error, FH_ERROR_TOO_LARGE,
                     _("groups are nested too deeply; flatten them"));
    if (reader->opening && !reader->error && !fh_memory_has_room(FH_NODE_COST))
        fh_memory_fail(&reader->error, fh_json_text_path(reader->source->text), node->line);
    if (!reader->error) {
        read_members(reader, node, json);
        read_special_parts(reader, node, json);
    }
    reader->depth--;
    return node;
}
