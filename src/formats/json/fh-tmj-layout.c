#include "fh-tmj-layout.h"

#define PARTS(...) ((const FhTmjPart[]){__VA_ARGS__, {0}})
#define SPECIAL(name)                                                                              \
    {                                                                                              \
        .key = (name), .form = FH_TMJ_SPECIAL                                                      \
    }
#define PART(name, how, kind)                                                                      \
    {                                                                                              \
        .key = (name), .form = (how), .tag = (kind)                                                \
    }
#define CHILD(name, kind) PART(name, FH_TMJ_CHILD, kind)
#define ALWAYS(name, how, kind)                                                                    \
    {                                                                                              \
        .key = (name), .form = (how), .tag = (kind), .always = TRUE                                \
    }
#define WRAPPED(name, kind, around)                                                                \
    {                                                                                              \
        .key = (name), .form = FH_TMJ_CHILDREN, .tag = (kind), .wrapper = (around)                 \
    }
#define OLD_SIZE SPECIAL("width"), SPECIAL("height") /* meant nothing, and are gone since 1.0 */
#define IMAGE                                                                                      \
    SPECIAL("image"), SPECIAL("imagewidth"), SPECIAL("imageheight"), SPECIAL("transparentcolor")

static const FhTmjPart *const parts[FH_TAG_COUNT] = {
    [FH_TAG_MAP] = PARTS(SPECIAL("type"), CHILD("editorsettings", FH_TAG_EDITOR_SETTINGS),
                         ALWAYS("tilesets", FH_TMJ_CHILDREN, FH_TAG_TILESET),
                         ALWAYS("layers", FH_TMJ_LAYERS, FH_TAG_GROUP)),
    [FH_TAG_EDITOR_SETTINGS] =
        PARTS(CHILD("chunksize", FH_TAG_CHUNK_SIZE), CHILD("export", FH_TAG_EXPORT)),
    [FH_TAG_TILESET] =
        PARTS(SPECIAL("type"), IMAGE, SPECIAL("tiles"), SPECIAL("tileproperties"),
              SPECIAL("tilepropertytypes"), CHILD("editorsettings", FH_TAG_EDITOR_SETTINGS),
              CHILD("tileoffset", FH_TAG_TILE_OFFSET), CHILD("grid", FH_TAG_GRID),
              CHILD("transformations", FH_TAG_TRANSFORMATIONS),
              WRAPPED("terrains", FH_TAG_TERRAIN, FH_TAG_TERRAIN_TYPES),
              WRAPPED("wangsets", FH_TAG_WANG_SET, FH_TAG_WANG_SETS)),
    [FH_TAG_TILE] = PARTS(IMAGE, CHILD("objectgroup", FH_TAG_OBJECT_LAYER),
                          WRAPPED("animation", FH_TAG_FRAME, FH_TAG_ANIMATION)),
    [FH_TAG_WANG_SET] = PARTS(SPECIAL("edgecolors"), SPECIAL("cornercolors"),
                              ALWAYS("colors", FH_TMJ_CHILDREN, FH_TAG_WANG_COLOR),
                              ALWAYS("wangtiles", FH_TMJ_CHILDREN, FH_TAG_WANG_TILE)),
    [FH_TAG_TILE_LAYER] =
        PARTS(SPECIAL("type"), SPECIAL("data"), SPECIAL("chunks"), SPECIAL("encoding"),
              SPECIAL("compression"), SPECIAL("startx"), SPECIAL("starty")),
    [FH_TAG_OBJECT_LAYER] =
        PARTS(SPECIAL("type"), OLD_SIZE, ALWAYS("objects", FH_TMJ_CHILDREN, FH_TAG_OBJECT)),
    [FH_TAG_IMAGE_LAYER] = PARTS(SPECIAL("type"), OLD_SIZE, IMAGE),
    [FH_TAG_GROUP] = PARTS(SPECIAL("type"), ALWAYS("layers", FH_TMJ_LAYERS, FH_TAG_GROUP)),
    [FH_TAG_OBJECT] = PARTS(
        PART("ellipse", FH_TMJ_FLAG, FH_TAG_ELLIPSE), PART("capsule", FH_TMJ_FLAG, FH_TAG_CAPSULE),
        PART("point", FH_TMJ_FLAG, FH_TAG_POINT), PART("polygon", FH_TMJ_POINTS, FH_TAG_POLYGON),
        PART("polyline", FH_TMJ_POINTS, FH_TAG_POLYLINE), CHILD("text", FH_TAG_TEXT)),
    [FH_TAG_TEXT] = PARTS(SPECIAL("text")),
    [FH_TAG_TEMPLATE] =
        PARTS(SPECIAL("type"), CHILD("tileset", FH_TAG_TILESET), CHILD("object", FH_TAG_OBJECT)),
};

#define DEFAULTS(...) ((const FhTmjDefault[]){__VA_ARGS__, {0}})
#define JSON_ONLY(name, value)                                                                     \
    {                                                                                              \
        name, value, FALSE                                                                         \
    }
#define BOTH(name, value)                                                                          \
    {                                                                                              \
        name, value, TRUE                                                                          \
    }
#define LAYER                                                                                      \
    JSON_ONLY("name", ""), JSON_ONLY("x", "0"), JSON_ONLY("y", "0"), JSON_ONLY("visible", "1"),    \
        JSON_ONLY("opacity", "1")

static const FhTmjDefault *const defaults_of[FH_TAG_COUNT] = {
    [FH_TAG_MAP] = DEFAULTS(BOTH("renderorder", "right-down"), BOTH("infinite", "0"),
                            JSON_ONLY("compressionlevel", "-1")),
    [FH_TAG_CHUNK_SIZE] = DEFAULTS(BOTH("width", "16"), BOTH("height", "16")),
    [FH_TAG_TILESET] =
        DEFAULTS(BOTH("name", ""), JSON_ONLY("spacing", "0"), JSON_ONLY("margin", "0")),
    [FH_TAG_TILE_OFFSET] = DEFAULTS(BOTH("x", "0"), BOTH("y", "0")),
    [FH_TAG_GRID] = DEFAULTS(BOTH("orientation", "orthogonal")),
    [FH_TAG_TRANSFORMATIONS] = DEFAULTS(BOTH("hflip", "0"), BOTH("vflip", "0"), BOTH("rotate", "0"),
                                        BOTH("preferuntransformed", "0")),
    [FH_TAG_TERRAIN] = DEFAULTS(BOTH("name", ""), BOTH("tile", "-1")),
    [FH_TAG_FRAME] = DEFAULTS(BOTH("tileid", "0"), BOTH("duration", "0")),
    [FH_TAG_WANG_SET] = DEFAULTS(BOTH("name", ""), BOTH("type", "mixed"), BOTH("tile", "-1")),
    [FH_TAG_WANG_COLOR] = DEFAULTS(BOTH("name", ""), BOTH("tile", "-1"), BOTH("probability", "1")),
    [FH_TAG_TILE_LAYER] = DEFAULTS(LAYER),
    [FH_TAG_OBJECT_LAYER] = DEFAULTS(LAYER, JSON_ONLY("draworder", "topdown")),
    [FH_TAG_IMAGE_LAYER] = DEFAULTS(LAYER),
    [FH_TAG_GROUP] = DEFAULTS(LAYER),
    [FH_TAG_OBJECT] =
        DEFAULTS(JSON_ONLY("name", ""), JSON_ONLY("type", ""), JSON_ONLY("width", "0"),
                 JSON_ONLY("height", "0"), JSON_ONLY("rotation", "0"), JSON_ONLY("visible", "1")),
};

const FhTmjPart *fh_tmj_parts(FhTag tag)
{
    static const FhTmjPart none = {0};

    return parts[tag] ? parts[tag] : &none;
}

const FhTmjDefault *fh_tmj_defaults(FhTag tag, gboolean names_file)
{
    static const FhTmjDefault none = {0};

    return defaults_of[tag] && !names_file ? defaults_of[tag] : &none;
}

const FhTmjDefault *fh_tmj_default(const FhTmjDefault *defaults, const char *name)
{
    for (; defaults->name; defaults++) {
        if (*defaults->name == *name && g_str_equal(defaults->name, name))
            return defaults;
    }
    return NULL;
}

const char *fh_tmj_type_name(FhTag tag)
{
    if (tag == FH_TAG_TILE_LAYER)
        return "tilelayer";
    if (fh_tag_is_layer(tag) || tag == FH_TAG_MAP || tag == FH_TAG_TILESET ||
        tag == FH_TAG_TEMPLATE)
        return fh_tag_name(tag);
    return NULL;
}

gboolean fh_tmj_attr_is_array(FhTag tag, const char *name)
{
    return (tag == FH_TAG_TILE && g_str_equal(name, "terrain")) ||
           (tag == FH_TAG_WANG_TILE && g_str_equal(name, "wangid"));
}

const char *fh_tmj_old_wang_list(const FhNode *node)
{
    if (!node->parent || node->parent->tag != FH_TAG_WANG_SET)
        return NULL;
    if (g_str_equal(fh_node_name(node), "wangedgecolor"))
        return "edgecolors";
    return g_str_equal(fh_node_name(node), "wangcornercolor") ? "cornercolors" : NULL;
}
