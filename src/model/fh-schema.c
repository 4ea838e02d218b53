#include "fh-schema.h"

#include <string.h>

/* clang-format off */
#define STRING(name, fallback) {name, FH_ATTR_STRING, fallback, NULL}
#define INT(name, fallback) {name, FH_ATTR_INT, fallback, NULL}
#define GID(name) {name, FH_ATTR_GID, NULL, NULL}
#define FLOAT(name, fallback) {name, FH_ATTR_FLOAT, fallback, NULL}
#define BOOL(name, fallback) {name, FH_ATTR_BOOL, fallback, NULL}
#define COLOR(name, fallback) {name, FH_ATTR_COLOR, fallback, NULL}
#define PATH(name) {name, FH_ATTR_PATH, NULL, NULL}
#define POINTS(name) {name, FH_ATTR_POINTS, NULL, NULL}
#define CHOICE(name, fallback, choices) {name, FH_ATTR_CHOICE, fallback, choices}
#define ATTRS(...) .attrs = (const FhAttrSpec[]){__VA_ARGS__, {0}}
#define CHILDREN(...) .children = (const FhTag[]){__VA_ARGS__, FH_TAG_COUNT}

#define LAYER_IDENTITY INT("id", NULL), STRING("name", ""), STRING("class", ""), \
    FLOAT("x", "0"), FLOAT("y", "0")
#define LAYER_LOOK BOOL("visible", "1"), BOOL("locked", "0"), FLOAT("opacity", "1"), \
    COLOR("tintcolor", NULL), FLOAT("offsetx", "0"), FLOAT("offsety", "0"), \
    FLOAT("parallaxx", "1"), FLOAT("parallaxy", "1"), \
    CHOICE("mode", "normal", "normal add multiply screen overlay darken lighten color-dodge " \
                             "color-burn hard-light soft-light difference exclusion")
#define LAYERS FH_TAG_TILE_LAYER, FH_TAG_OBJECT_LAYER, FH_TAG_IMAGE_LAYER, FH_TAG_GROUP
#define PROPERTY_VALUE \
    CHOICE("type", "string", "string int float bool color file object class list"), \
    STRING("propertytype", NULL), STRING("value", NULL)

typedef struct {
    const char *name;
    const FhAttrSpec *attrs;
    const FhTag *children;
} Element;

static const Element elements[FH_TAG_COUNT] = {
    [FH_TAG_DOCUMENT] = {"#document",
        CHILDREN(FH_TAG_MAP, FH_TAG_TILESET, FH_TAG_TEMPLATE, FH_TAG_PROPERTIES)},
    [FH_TAG_VERBATIM] = {.name = "#verbatim"},
    [FH_TAG_FOREIGN] = {.name = "#foreign"},
    [FH_TAG_MAP] = {"map",
        ATTRS(STRING("version", NULL), STRING("tiledversion", NULL), STRING("class", ""),
              CHOICE("orientation", NULL, "orthogonal isometric staggered hexagonal oblique"),
              CHOICE("renderorder", "right-down", "right-down right-up left-down left-up"),
              INT("compressionlevel", "-1"), INT("width", NULL), INT("height", NULL),
              INT("tilewidth", NULL), INT("tileheight", NULL), BOOL("infinite", "0"),
              INT("hexsidelength", "0"), CHOICE("staggeraxis", "y", "y x"),
              CHOICE("staggerindex", "odd", "odd even"), INT("skewx", "0"), INT("skewy", "0"),
              FLOAT("parallaxoriginx", "0"), FLOAT("parallaxoriginy", "0"),
              COLOR("backgroundcolor", NULL), INT("nextlayerid", NULL), INT("nextobjectid", NULL)),
        CHILDREN(FH_TAG_EDITOR_SETTINGS, FH_TAG_PROPERTIES, FH_TAG_TILESET, LAYERS)},
    [FH_TAG_EDITOR_SETTINGS] = {"editorsettings", CHILDREN(FH_TAG_CHUNK_SIZE, FH_TAG_EXPORT)},
    [FH_TAG_CHUNK_SIZE] = {"chunksize", ATTRS(INT("width", "16"), INT("height", "16"))},
    [FH_TAG_EXPORT] = {"export", ATTRS(PATH("target"), STRING("format", NULL))},
    [FH_TAG_TILESET] = {"tileset",
        ATTRS(GID("firstgid"), PATH("source"), STRING("version", NULL),
              STRING("tiledversion", NULL), STRING("name", NULL), STRING("class", ""),
              INT("tilewidth", NULL), INT("tileheight", NULL), INT("spacing", "0"),
              INT("margin", "0"), INT("tilecount", NULL), INT("columns", NULL),
              COLOR("backgroundcolor", NULL),
              CHOICE("objectalignment", "unspecified", "unspecified topleft top topright left "
                     "center right bottomleft bottom bottomright"),
              CHOICE("tilerendersize", "tile", "tile grid"),
              CHOICE("fillmode", "stretch", "stretch preserve-aspect-fit")),
        CHILDREN(FH_TAG_EDITOR_SETTINGS, FH_TAG_TILE_OFFSET, FH_TAG_GRID, FH_TAG_TRANSFORMATIONS,
                 FH_TAG_PROPERTIES, FH_TAG_IMAGE, FH_TAG_TERRAIN_TYPES, FH_TAG_TILE,
                 FH_TAG_WANG_SETS)},
    [FH_TAG_TILE_OFFSET] = {"tileoffset", ATTRS(INT("x", "0"), INT("y", "0"))},
    [FH_TAG_GRID] = {"grid",
        ATTRS(CHOICE("orientation", "orthogonal", "orthogonal isometric"), INT("width", NULL),
              INT("height", NULL))},
    [FH_TAG_TRANSFORMATIONS] = {"transformations",
        ATTRS(BOOL("hflip", "0"), BOOL("vflip", "0"), BOOL("rotate", "0"),
              BOOL("preferuntransformed", "0"))},
    [FH_TAG_IMAGE] = {"image",
        ATTRS(STRING("format", NULL), PATH("source"), COLOR("trans", NULL), INT("width", NULL),
              INT("height", NULL)),
        CHILDREN(FH_TAG_DATA)},
    [FH_TAG_TERRAIN_TYPES] = {"terraintypes", CHILDREN(FH_TAG_TERRAIN)},
    [FH_TAG_TERRAIN] = {"terrain", ATTRS(STRING("name", NULL), INT("tile", NULL)),
        CHILDREN(FH_TAG_PROPERTIES)},
    [FH_TAG_TILE] = {"tile",
        ATTRS(INT("id", NULL), INT("x", NULL), INT("y", NULL), INT("width", NULL),
              INT("height", NULL), STRING("type", ""), STRING("class", ""),
              STRING("terrain", NULL), FLOAT("probability", "1")),
        CHILDREN(FH_TAG_PROPERTIES, FH_TAG_IMAGE, FH_TAG_OBJECT_LAYER, FH_TAG_ANIMATION)},
    [FH_TAG_ANIMATION] = {"animation", CHILDREN(FH_TAG_FRAME)},
    [FH_TAG_FRAME] = {"frame", ATTRS(INT("tileid", NULL), INT("duration", NULL))},
    [FH_TAG_WANG_SETS] = {"wangsets", CHILDREN(FH_TAG_WANG_SET)},
    [FH_TAG_WANG_SET] = {"wangset",
        ATTRS(STRING("name", NULL), STRING("class", ""),
              CHOICE("type", "mixed", "mixed corner edge"), INT("tile", NULL)),
        CHILDREN(FH_TAG_WANG_COLOR, FH_TAG_WANG_TILE, FH_TAG_PROPERTIES)},
    [FH_TAG_WANG_COLOR] = {"wangcolor",
        ATTRS(STRING("name", NULL), STRING("class", ""), COLOR("color", NULL), INT("tile", NULL),
              FLOAT("probability", "1")),
        CHILDREN(FH_TAG_PROPERTIES)},
    [FH_TAG_WANG_TILE] = {"wangtile", ATTRS(INT("tileid", NULL), STRING("wangid", NULL))},
    [FH_TAG_TILE_LAYER] = {"layer",
        ATTRS(LAYER_IDENTITY, INT("width", NULL), INT("height", NULL), LAYER_LOOK),
        CHILDREN(FH_TAG_PROPERTIES, FH_TAG_DATA)},
    [FH_TAG_OBJECT_LAYER] = {"objectgroup",
        ATTRS(COLOR("color", NULL), CHOICE("draworder", "topdown", "topdown index"),
              LAYER_IDENTITY, LAYER_LOOK),
        CHILDREN(FH_TAG_PROPERTIES, FH_TAG_OBJECT)},
    [FH_TAG_IMAGE_LAYER] = {"imagelayer",
        ATTRS(LAYER_IDENTITY, LAYER_LOOK, BOOL("repeatx", "0"), BOOL("repeaty", "0")),
        CHILDREN(FH_TAG_IMAGE, FH_TAG_PROPERTIES)},
    [FH_TAG_GROUP] = {"group", ATTRS(LAYER_IDENTITY, LAYER_LOOK),
        CHILDREN(FH_TAG_PROPERTIES, LAYERS)},
    [FH_TAG_DATA] = {"data",
        ATTRS(CHOICE("encoding", NULL, "csv base64"),
              CHOICE("compression", NULL, "zlib gzip zstd"))},
    [FH_TAG_OBJECT] = {"object",
        ATTRS(INT("id", NULL), PATH("template"), STRING("name", ""), STRING("type", ""),
              STRING("class", ""), GID("gid"), FLOAT("x", NULL), FLOAT("y", NULL),
              FLOAT("width", "0"), FLOAT("height", "0"), FLOAT("rotation", "0"),
              FLOAT("opacity", "1"), BOOL("visible", "1")),
        CHILDREN(FH_TAG_PROPERTIES, FH_TAG_ELLIPSE, FH_TAG_CAPSULE, FH_TAG_POINT, FH_TAG_POLYGON,
                 FH_TAG_POLYLINE, FH_TAG_TEXT, FH_TAG_IMAGE)},
    [FH_TAG_ELLIPSE] = {.name = "ellipse"},
    [FH_TAG_CAPSULE] = {.name = "capsule"},
    [FH_TAG_POINT] = {.name = "point"},
    [FH_TAG_POLYGON] = {"polygon", ATTRS(POINTS("points"))},
    [FH_TAG_POLYLINE] = {"polyline", ATTRS(POINTS("points"))},
    [FH_TAG_TEXT] = {"text",
        ATTRS(STRING("fontfamily", "sans-serif"), INT("pixelsize", "16"), BOOL("wrap", "0"),
              COLOR("color", "#000000"), BOOL("bold", "0"), BOOL("italic", "0"),
              BOOL("underline", "0"), BOOL("strikeout", "0"), BOOL("kerning", "1"),
              CHOICE("halign", "left", "left center right justify"),
              CHOICE("valign", "top", "top center bottom"))},
    [FH_TAG_PROPERTIES] = {"properties", CHILDREN(FH_TAG_PROPERTY)},
    [FH_TAG_PROPERTY] = {"property", ATTRS(STRING("name", NULL), PROPERTY_VALUE),
        CHILDREN(FH_TAG_PROPERTIES, FH_TAG_ITEM)},
    [FH_TAG_ITEM] = {"item", ATTRS(PROPERTY_VALUE), CHILDREN(FH_TAG_PROPERTIES, FH_TAG_ITEM)},
    [FH_TAG_TEMPLATE] = {"template", CHILDREN(FH_TAG_TILESET, FH_TAG_OBJECT)},
};
/* clang-format on */

const char *fh_tag_name(FhTag tag)
{
    return elements[tag].name;
}

FhTag fh_tag_for_child(FhTag parent, const char *name)
{
    for (const FhTag *child = elements[parent].children; child && *child != FH_TAG_COUNT; child++) {
        if (strcmp(elements[*child].name, name) == 0)
            return *child;
    }
    return FH_TAG_FOREIGN;
}

int fh_tag_child_rank(FhTag parent, FhTag child)
{
    const FhTag *children = elements[parent].children;
    for (int rank = 0; children && children[rank] != FH_TAG_COUNT; rank++) {
        if (children[rank] == child || (fh_tag_is_layer(child) && fh_tag_is_layer(children[rank])))
            return rank;
    }
    return -1;
}

const FhAttrSpec *fh_tag_attrs(FhTag tag)
{
    static const FhAttrSpec none = {0};
    return elements[tag].attrs ? elements[tag].attrs : &none;
}

const FhAttrSpec *fh_tag_attr(FhTag tag, const char *name)
{
    for (const FhAttrSpec *spec = fh_tag_attrs(tag); spec->name; spec++) {
        if (*spec->name == *name && strcmp(spec->name, name) == 0)
            return spec;
    }
    return NULL;
}

int fh_attr_choice_index(const FhAttrSpec *spec, const char *value)
{
    const char *choice = spec->choices;
    for (int index = 0; value && *choice; index++) {
        gsize length = strcspn(choice, " ");
        if (g_ascii_strncasecmp(choice, value, length) == 0 && value[length] == '\0')
            return index;
        choice += length + (choice[length] == ' ');
    }
    return -1;
}
