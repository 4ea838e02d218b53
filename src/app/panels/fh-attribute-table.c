#include "fh-attribute-access.h"

#include <glib/gi18n.h>

static gboolean has_shape(const FhNode *node, FhShape shape)
{
    return ((const FhObject *)node)->shape == shape;
}

static gboolean is_text(const FhNode *node)
{
    return has_shape(node, FH_SHAPE_TEXT);
}

static gboolean is_tile(const FhNode *node)
{
    return has_shape(node, FH_SHAPE_TILE);
}

static gboolean can_turn(const FhNode *node)
{
    return !has_shape(node, FH_SHAPE_POINT);
}

static gboolean has_size(const FhNode *node)
{
    return can_turn(node) && !has_shape(node, FH_SHAPE_POLYGON) &&
           !has_shape(node, FH_SHAPE_POLYLINE);
}

static gboolean has_template(const FhNode *node)
{
    return fh_node_get(node, "template") != NULL;
}

static gboolean has_image(const FhNode *node)
{
    return fh_node_child(node, FH_TAG_IMAGE) != NULL;
}

static gboolean has_grid(const FhNode *node)
{
    return fh_node_child(node, FH_TAG_GRID) != NULL;
}

static gboolean is_oriented(const FhNode *node, FhOrientation orientation)
{
    return fh_node_choice(node, FH_TAG_MAP, "orientation") == (int)orientation;
}

static gboolean is_hexagonal(const FhNode *node)
{
    return is_oriented(node, FH_HEXAGONAL);
}

static gboolean is_staggered(const FhNode *node)
{
    return is_hexagonal(node) || is_oriented(node, FH_STAGGERED);
}

static gboolean is_oblique(const FhNode *node)
{
    return is_oriented(node, FH_OBLIQUE);
}

static gboolean has_render_order(const FhNode *node)
{
    return is_oblique(node) || is_oriented(node, FH_ORTHOGONAL);
}

static gboolean is_finite(const FhNode *node)
{
    return !fh_node_bool(node, "infinite", FALSE);
}

#define MAP FH_TAG_BIT(FH_TAG_MAP)
#define TILESET FH_TAG_BIT(FH_TAG_TILESET)
#define TILE FH_TAG_BIT(FH_TAG_TILE)
#define WANG_SET FH_TAG_BIT(FH_TAG_WANG_SET)
#define WANG_COLOR FH_TAG_BIT(FH_TAG_WANG_COLOR)
#define OBJECT FH_TAG_BIT(FH_TAG_OBJECT)
#define OBJECT_LAYER FH_TAG_BIT(FH_TAG_OBJECT_LAYER)
#define IMAGE_LAYER FH_TAG_BIT(FH_TAG_IMAGE_LAYER)
#define PLAIN_LAYER (FH_TAG_BIT(FH_TAG_TILE_LAYER) | OBJECT_LAYER | IMAGE_LAYER)
#define LAYER (PLAIN_LAYER | FH_TAG_BIT(FH_TAG_GROUP))

#define GRID N_("Grid")
/* Translators: a heading over position and size. */
#define PLACE N_("Place")
#define FONT N_("Font")
#define LOOK N_("Appearance")
/* Translators: a heading over "Flip across", "Flip down" and "Rotate". */
#define VARIANTS N_("Terrain Brush May")
#define ORIGIN N_("Parallax Origin")
/* Translators: a heading over the options for saving. */
#define SAVING N_("Saving")

#define PARALLAX                                                                                   \
    .step = 0.1, .hint = N_("Below 1 it scrolls more slowly, and so seems farther away")
#define PIXELS .unit = N_("px")
#define GEOMETRY .read = fh_read_geometry, .write = fh_write_geometry
#define FLIP .kind = FH_FIELD_BOOL, .applies = is_tile, .read = fh_read_flip, .write = fh_write_flip
#define OF_TEXT .child = FH_TAG_TEXT, .applies = is_text
#define PART_OF(element) .child = (element), .write = fh_write_with_siblings
#define TILE_SIDE PIXELS, .least = 1, .most = FH_MAX_TILE_SIDE
#define GRID_SIDE TILE_SIDE, .child = FH_TAG_GRID, .applies = has_grid
#define SKEW PIXELS, .least = -FH_MAX_TILE_SIDE, .most = FH_MAX_TILE_SIDE, .applies = is_oblique

/* clang-format off */
const FhAttribute fh_attributes[] = {
    {LAYER | OBJECT, NULL, "name", N_("Name"), .unit = NULL},
    {TILESET | WANG_SET | WANG_COLOR | FH_TAG_BIT(FH_TAG_TERRAIN), NULL, "name", N_("Name"),
     .always_written = TRUE},
    {MAP | LAYER | OBJECT | TILESET | TILE | WANG_SET | WANG_COLOR, NULL, "class", N_("Class"),
     .read = fh_read_class, .write = fh_write_class, .suggest = fh_suggest_classes},
    {OBJECT, NULL, "template", N_("Template"), .kind = FH_FIELD_FACT, .applies = has_template},
    {OBJECT, NULL, FH_TEXT, N_("Text"), .kind = FH_FIELD_LINES, OF_TEXT},
    {IMAGE_LAYER, NULL, "source", N_("Image"), .child = FH_TAG_IMAGE, .write = fh_write_image},
    {TILESET | TILE, NULL, "source", N_("Image"), .child = FH_TAG_IMAGE, .kind = FH_FIELD_FACT,
     .applies = has_image},
    /* Translators: whether tiles join by their corners or by their edges. */
    {WANG_SET, NULL, "type", N_("Matches"), .write = fh_write_wang_type},
    {WANG_COLOR, NULL, "color", N_("Colour"), .always_written = TRUE, .opaque = TRUE},
    {WANG_COLOR, NULL, "probability", N_("Probability"), .most = 1e6, .step = 0.1,
     .always_written = TRUE},
    {TILE, NULL, "probability", N_("Probability"), .most = 1e6, .step = 0.1},

    {MAP, GRID, "width", N_("Size"), .kind = FH_FIELD_BUTTON, .action = "map.resize",
     .applies = is_finite, .read = fh_read_size},
    {MAP, GRID, "infinite", N_("Infinite"), .write = fh_write_infinite},
    {MAP, GRID, "tilewidth", N_("Tile width"), TILE_SIDE},
    {MAP, GRID, "tileheight", N_("Tile height"), TILE_SIDE},
    {MAP, GRID, "orientation", N_("Orientation"), .write = fh_write_orientation},
    {MAP, GRID, "hexsidelength", N_("Side length"), PIXELS, .most = FH_MAX_TILE_SIDE,
     .always_written = TRUE, .applies = is_hexagonal},
    {MAP, GRID, "staggeraxis", N_("Stagger"), .always_written = TRUE, .applies = is_staggered},
    /* Translators: which rows or columns of a staggered map are indented. */
    {MAP, GRID, "staggerindex", N_("Set in"), .always_written = TRUE, .applies = is_staggered},
    {MAP, GRID, "skewx", N_("Skew X"), SKEW},
    {MAP, GRID, "skewy", N_("Skew Y"), SKEW},
    {TILESET, GRID, "tilewidth", N_("Tile size"), .kind = FH_FIELD_FACT, .read = fh_read_tile_size},
    {TILESET, GRID, "orientation", N_("Orientation"), .child = FH_TAG_GRID,
     .write = fh_write_tile_grid},
    {TILESET, GRID, "width", N_("Cell width"), GRID_SIDE},
    {TILESET, GRID, "height", N_("Cell height"), GRID_SIDE},

    {OBJECT, FONT, "fontfamily", N_("Family"), OF_TEXT, .suggest = fh_suggest_fonts},
    {OBJECT, FONT, "pixelsize", N_("Size"), OF_TEXT, PIXELS, .least = 1, .most = 4096},
    {OBJECT, FONT, "color", N_("Colour"), OF_TEXT},
    {OBJECT, FONT, "bold", N_("Bold"), OF_TEXT},
    {OBJECT, FONT, "italic", N_("Italic"), OF_TEXT},
    {OBJECT, FONT, "underline", N_("Underline"), OF_TEXT},
    {OBJECT, FONT, "strikeout", N_("Strike out"), OF_TEXT},
    {OBJECT, FONT, "kerning", N_("Kerning"), OF_TEXT},
    {OBJECT, FONT, "wrap", N_("Wrap lines"), OF_TEXT},
    {OBJECT, FONT, "halign", N_("Align across"), OF_TEXT},
    {OBJECT, FONT, "valign", N_("Align down"), OF_TEXT},

    {OBJECT, PLACE, "x", N_("X"), PIXELS, GEOMETRY},
    {OBJECT, PLACE, "y", N_("Y"), PIXELS, GEOMETRY},
    {OBJECT, PLACE, "width", N_("Width"), PIXELS, GEOMETRY, .most = G_MAXINT, .applies = has_size},
    {OBJECT, PLACE, "height", N_("Height"), PIXELS, GEOMETRY, .most = G_MAXINT,
     .applies = has_size},
    {OBJECT, PLACE, "rotation", N_("Rotation"), .unit = N_("°"), GEOMETRY, .applies = can_turn},
    {OBJECT, PLACE, "hflip", N_("Flip across"), FLIP},
    {OBJECT, PLACE, "vflip", N_("Flip down"), FLIP},

    {LAYER | OBJECT, LOOK, "visible", N_("Visible"), .unit = NULL},
    {LAYER, LOOK, "locked", N_("Locked"), .unit = NULL},
    {LAYER | OBJECT, LOOK, "opacity", N_("Opacity"), .kind = FH_FIELD_FRACTION},
    {LAYER, LOOK, "tintcolor", N_("Tint"), .unit = NULL},
    {PLAIN_LAYER, LOOK, "mode", N_("Blend mode"), .unit = NULL},
    {OBJECT_LAYER, LOOK, "color", N_("Shape colour"), .unit = NULL},
    {OBJECT_LAYER, LOOK, "draworder", N_("Draw order"), .unit = NULL},
    {IMAGE_LAYER | TILESET, LOOK, "trans", N_("See-through"), .child = FH_TAG_IMAGE, .opaque = TRUE,
     .applies = has_image, .write = fh_write_color_key},
    {IMAGE_LAYER, LOOK, "repeatx", N_("Repeat across"), .unit = NULL},
    {IMAGE_LAYER, LOOK, "repeaty", N_("Repeat down"), .unit = NULL},
    {MAP | TILESET, LOOK, "backgroundcolor", N_("Background"), .unit = NULL},
    {MAP, LOOK, "renderorder", N_("Render order"), .always_written = TRUE,
     .applies = has_render_order},
    {MAP, ORIGIN, "parallaxoriginx", N_("X"), PIXELS},
    {MAP, ORIGIN, "parallaxoriginy", N_("Y"), PIXELS},
    /* Translators: followed by "The tile’s size" or "The cell’s size". */
    {TILESET, LOOK, "tilerendersize", N_("Drawn at"), .unit = NULL},
    {TILESET, LOOK, "fillmode", N_("Scaling"), .unit = NULL},

    {LAYER, PLACE, "offsetx", N_("Offset X"), PIXELS, .write = fh_write_offset},
    {LAYER, PLACE, "offsety", N_("Offset Y"), PIXELS, .write = fh_write_offset},
    {LAYER, PLACE, "parallaxx", N_("Parallax X"), PARALLAX},
    {LAYER, PLACE, "parallaxy", N_("Parallax Y"), PARALLAX},
    {TILESET, PLACE, "x", N_("Offset X"), PIXELS, PART_OF(FH_TAG_TILE_OFFSET)},
    {TILESET, PLACE, "y", N_("Offset Y"), PIXELS, PART_OF(FH_TAG_TILE_OFFSET)},
    {TILESET, PLACE, "objectalignment", N_("Object anchor"), .unit = NULL},

    {TILESET, VARIANTS, "hflip", N_("Flip across"), PART_OF(FH_TAG_TRANSFORMATIONS)},
    {TILESET, VARIANTS, "vflip", N_("Flip down"), PART_OF(FH_TAG_TRANSFORMATIONS)},
    {TILESET, VARIANTS, "rotate", N_("Rotate"), PART_OF(FH_TAG_TRANSFORMATIONS)},
    {TILESET, VARIANTS, "preferuntransformed", N_("Prefer plain"), PART_OF(FH_TAG_TRANSFORMATIONS)},

    {MAP, SAVING, "encoding", N_("Cell encoding"), .kind = FH_FIELD_CHOICE,
     .choices = "csv base64 zlib gzip zstd", .read = fh_read_cell_format,
     .write = fh_write_cell_format},
    {MAP, SAVING, "compressionlevel", N_("Compression"), .least = -1, .most = 22,
     .hint = N_("Higher is smaller and slower; -1 is the usual level")},
    {0},
};

static const char *const choice_titles[][2] = {
    {"orthogonal", N_("Orthogonal")}, {"isometric", N_("Isometric")},
    {"staggered", N_("Staggered")}, {"hexagonal", N_("Hexagonal")}, {"oblique", N_("Oblique")},
    {"right-down", N_("Right, then down")}, {"right-up", N_("Right, then up")},
    {"left-down", N_("Left, then down")}, {"left-up", N_("Left, then up")},
    {"y", N_("Rows")}, {"x", N_("Columns")}, {"odd", N_("Odd lines")}, {"even", N_("Even lines")},
    {"normal", N_("Normal")}, {"add", N_("Addition")}, {"multiply", N_("Multiply")},
    /* Translators: blend modes, as in a paint program. */
    {"screen", N_("Screen")}, {"overlay", N_("Overlay")}, {"darken", N_("Darken")},
    {"lighten", N_("Lighten")}, {"color-dodge", N_("Colour dodge")},
    {"color-burn", N_("Colour burn")}, {"hard-light", N_("Hard light")},
    {"soft-light", N_("Soft light")}, {"difference", N_("Difference")},
    {"exclusion", N_("Exclusion")},
    {"topdown", N_("Top down")}, {"index", N_("Manual")},
    {"unspecified", N_("Usual")}, {"topleft", N_("Top left")}, {"top", N_("Top")},
    {"topright", N_("Top right")}, {"left", N_("Left")}, {"center", N_("Centre")},
    {"right", N_("Right")}, {"bottomleft", N_("Bottom left")}, {"bottom", N_("Bottom")},
    {"bottomright", N_("Bottom right")}, {"justify", N_("Justified")},
    {"tile", N_("The tile’s size")}, {"grid", N_("The cell’s size")},
    {"stretch", N_("Stretch")}, {"preserve-aspect-fit", N_("Keep proportions")},
    {"mixed", N_("Corners and edges")}, {"corner", N_("Corners")}, {"edge", N_("Edges")},
    {"csv", N_("CSV")}, {"base64", N_("Base64")}, {"zlib", N_("Base64, zlib")},
    {"gzip", N_("Base64, gzip")}, {"zstd", N_("Base64, Zstandard")},
    {"solid", N_("Solid")}, {"one_way", N_("One-way")}, {"ladder", N_("Ladder")},
    {"hazard", N_("Hazard")}, {"none", N_("None")},
};
/* clang-format on */

const char *fh_choice_title(const char *value)
{
    for (gsize i = 0; i < G_N_ELEMENTS(choice_titles); i++) {
        if (g_str_equal(choice_titles[i][0], value))
            return _(choice_titles[i][1]);
    }
    return value;
}
