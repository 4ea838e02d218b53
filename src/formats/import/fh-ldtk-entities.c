/* Imports LDtk's entities as objects, and fields as properties. */
#include "fh-ldtk.h"

static void add_int_members(FhNode *node, FhJson value, const char *const *keys)
{
    for (; *keys; keys++)
        fh_property_add(node, *keys, "int",
                        fh_number_text(fh_json_int(fh_json_get(value, *keys), 0)).text);
}

static void make_class(FhNode *node, const char *name)
{
    fh_node_set(node, "type", "class");
    fh_node_set(node, "propertytype", name);
}

/* An object property can only name an object of the same map. */
static void set_reference(FhLdtk *import, FhNode *node, FhJson value)
{
    g_autofree char *entity = fh_json_string(fh_json_get(value, "entityIid"));
    g_autofree char *level = fh_json_string(fh_json_get(value, "levelIid"));
    int id = entity ? GPOINTER_TO_INT(g_hash_table_lookup(import->object_ids, entity)) : 0;

    if (id || !entity) {
        fh_node_set(node, "type", "object");
        fh_node_set_number(node, "value", id);
        return;
    }
    make_class(node, "EntityRef");
    fh_property_add(node, "entityIid", NULL, entity);
    fh_property_add(node, "levelIid", NULL, level ? level : "");
}

static void set_tile(FhLdtk *import, FhNode *node, FhJson value)
{
    const FhLdtkAtlas *atlas = fh_ldtk_atlas(import, fh_json_get(value, "tilesetUid"));

    make_class(node, "Tile");
    if (atlas && atlas->source)
        fh_property_add(node, "image", "file", atlas->source);
    add_int_members(node, value, (const char *[]){"x", "y", "w", "h", NULL});
}

/* `node` is a property or an item; `type` is LDtk's, such as "Int" or "LocalEnum.Item". */
static void set_value(FhLdtk *import, FhNode *node, const char *type, FhJson value)
{
    static const char *const plain[][2] = {{"Int", "int"},
                                           {"Float", "float"},
                                           {"Bool", "bool"},
                                           {"Color", "color"},
                                           {"FilePath", "file"}};
    const char *enum_name = strstr(type, "Enum.");
    g_autofree char *text = fh_json_string(value);
    FhColor color;

    if (g_str_equal(type, "EntityRef")) {
        set_reference(import, node, value);
    } else if (g_str_equal(type, "Point") && fh_json_is_container(value)) {
        make_class(node, "Point");
        add_int_members(node, value, (const char *[]){"cx", "cy", NULL});
    } else if (g_str_equal(type, "Tile") && fh_json_is_container(value)) {
        set_tile(import, node, value);
    } else if (!text) {
        /* A gap in a list, or a type newer than we know, which stays as its JSON. */
        text = g_strndup(value.start, fh_json_is_container(value) ? value.end - value.start : 0);
        fh_node_set(node, fh_property_value_attr(text), text);
    } else {
        for (gsize i = 0; i < G_N_ELEMENTS(plain); i++) {
            if (g_str_equal(type, plain[i][0]))
                fh_node_set(node, "type", plain[i][1]);
        }
        if (enum_name)
            fh_node_set(node, "propertytype", enum_name + strlen("Enum."));
        if (g_str_equal(type, "Color") && fh_color_parse(text, &color)) {
            g_free(text);
            text = g_strdup_printf("#%08x", color);
        }
        fh_node_set(node, fh_property_value_attr(text), text);
    }
}

void fh_ldtk_add_fields(FhLdtk *import, FhNode *owner, FhJson instance)
{
    FH_FOR_JSON (field, fh_ldtk_list(import, instance, "fieldInstances")) {
        g_autofree char *name = fh_json_string(
            fh_json_require(field.value, "__identifier", FH_JSON_STRING, &import->error));
        g_autofree char *type =
            fh_json_string(fh_json_require(field.value, "__type", FH_JSON_STRING, &import->error));
        FhJson value = fh_json_get(field.value, "__value");

        if (!name || !type || fh_json_kind(value) == FH_JSON_NONE)
            continue;
        FhNode *property = fh_property_add(owner, name, NULL, NULL);

        if (!g_str_has_prefix(type, "Array<") || !g_str_has_suffix(type, ">")) {
            set_value(import, property, type, value);
            continue;
        }
        type[strlen(type) - 1] = '\0';
        fh_node_set(property, "type", "list");
        FH_FOR_JSON (item, value)
            set_value(import, fh_node_add(property, FH_TAG_ITEM, NULL), type + strlen("Array<"),
                      item.value);
    }
}

static int image_number(FhJson value)
{
    return CLAMP(fh_json_int(value, 0), 0, FH_MAX_IMAGE_SIDE);
}

static FhLdtkPicture picture_of(FhJson tile, FhJson definition)
{
    FhLdtkPicture picture = {
        .part = {image_number(fh_json_get(tile, "x")), image_number(fh_json_get(tile, "y")),
                 image_number(fh_json_get(tile, "w")), image_number(fh_json_get(tile, "h"))},
        .mode = fh_json_get(definition, "tileRenderMode"),
    };

    if (fh_json_is(picture.mode, "NineSlice")) {
        for (guint i = 0; i < G_N_ELEMENTS(picture.borders); i++)
            picture.borders[i] =
                image_number(fh_json_item(fh_json_get(definition, "nineSliceBorders"), i));
    }
    return picture;
}

static FhBounds box_about(FhPoint at, FhPoint pivot, int width, int height)
{
    FhPoint corner = {at.x - pivot.x * width, at.y - pivot.y * height};

    return (FhBounds){corner.x, corner.y, corner.x + width, corner.y + height};
}

/* Each id is used once, even if entities share an iid. */
static int claim_id(FhLdtk *import, const char *iid)
{
    gpointer id = iid ? g_hash_table_lookup(import->object_ids, iid) : NULL;

    return g_hash_table_add(import->used_ids, id) ? GPOINTER_TO_INT(id) : 0;
}

static void add_entity(FhLdtk *import, FhLayer *layer, FhJson entity)
{
    g_autofree char *class =
        fh_json_string(fh_json_require(entity, "__identifier", FH_JSON_STRING, &import->error));
    g_autofree char *iid = fh_json_string(fh_json_get(entity, "iid"));
    FhJson definition = fh_ldtk_definition(import, fh_json_get(entity, "defUid")),
           tile = fh_json_get(entity, "__tile");
    FhLdtkAtlas *atlas = fh_ldtk_atlas(import, fh_json_get(tile, "tilesetUid"));
    FhLdtkPicture picture = picture_of(tile, definition);
    FhPoint at = fh_ldtk_pair(import, entity, "px");

    picture.pivot = fh_ldtk_pair(import, entity, "__pivot");
    picture.width = fh_json_require_int(entity, "width", 0, FH_LDTK_MAX_PIXELS, &import->error);
    picture.height = fh_json_require_int(entity, "height", 0, FH_LDTK_MAX_PIXELS, &import->error);
    if (import->error)
        return;
    FhBounds box = box_about(at, picture.pivot, picture.width, picture.height);
    double opacity = fh_json_number(fh_json_get(definition, "tileOpacity"), 1);
    /* The object keeps the entity's own box, so a picture that sticks out is one more object. */
    gboolean sticks_out =
        fh_json_is(picture.mode, "FullSizeUncropped") &&
        (picture.part.width > picture.width || picture.part.height > picture.height);

    if (sticks_out)
        picture.mode = (FhJson){0};
    guint32 gid =
        atlas && picture.width && picture.height ? fh_ldtk_picture_gid(import, atlas, &picture) : 0;
    FhNode *object =
        fh_imported_add_object(layer, claim_id(import, iid), class, sticks_out ? 0 : gid, box);
    FhNode *shown = gid && sticks_out
                        ? fh_imported_add_object(
                              layer, 0, NULL, gid,
                              box_about(at, picture.pivot, picture.part.width, picture.part.height))
                        : object;

    if (gid && opacity < 1)
        fh_node_set_number(shown, "opacity", MAX(opacity, 0));
    if (!gid && fh_json_is(fh_json_get(definition, "renderMode"), "Ellipse"))
        fh_node_add(object, FH_TAG_ELLIPSE, NULL);
    fh_ldtk_add_fields(import, object, entity);
    if (iid)
        fh_property_add(object, "ldtk.iid", NULL, iid);
}

void fh_ldtk_add_entities(FhLdtk *import, FhJson json)
{
    g_autofree char *name = fh_json_string(fh_json_get(json, "__identifier"));
    FhLayer *layer = fh_imported_add_layer(import->root, FH_TAG_OBJECT_LAYER, name);

    FH_FOR_JSON (entity, fh_ldtk_list(import, json, "entityInstances"))
        if (fh_ldtk_has_room(import, 4 * FH_NODE_COST))
            add_entity(import, layer, entity.value);
    fh_ldtk_style_layer(import, &layer->node, json, fh_ldtk_layer_offset(json));
}
