/* Builds a playable map from a Sokoban level, with the tiles and settings of the starter level. */
#include "fh-imported-map.h"
#include "fh-xsb.h"

enum {
    PLACES = 8 /* around a square, clockwise from the top, as in a Wang id */
};

/* The starter level's gids. */
typedef struct {
    guint32 walls[1 << PLACES]; /* by which places are wall too */
    guint32 floor;
    const FhTilesetUse *use;
} Art;

static guint wang_mask(const FhNode *tile)
{
    g_auto(GStrv) colors = g_strsplit(fh_node_string(tile, "wangid", ""), ",", PLACES);
    guint mask = 0;

    for (int i = 0; colors[i]; i++)
        mask |= (guint)!g_str_equal(colors[i], "0") << i;
    return mask;
}

static void find_walls(Art *art)
{
    FH_FOR_CHILDREN_OF_KIND (set, fh_node_child(&art->use->tileset->node, FH_TAG_WANG_SETS),
                             FH_TAG_WANG_SET) {
        if (!g_str_equal(fh_node_string(set, "name", ""), "Wall"))
            continue;
        /* A wall that stands alone can have no Wang id, and is the set's icon. */
        art->walls[0] = art->use->first_gid + fh_node_int(set, "tile", 0);
        FH_FOR_CHILDREN_OF_KIND (tile, set, FH_TAG_WANG_TILE) {
            guint32 *gid = &art->walls[wang_mask(tile)];

            if (!*gid)
                *gid = art->use->first_gid + fh_node_int(tile, "tileid", 0);
        }
    }
}

static guint32 class_gid(const Art *art, const char *class)
{
    FH_FOR_CHILDREN_OF_KIND (tile, &art->use->tileset->node, FH_TAG_TILE) {
        if (g_str_equal(fh_node_class(tile), class))
            return art->use->first_gid + fh_node_int(tile, "id", 0);
    }
    return 0;
}

/* The plain floor comes before its variations. */
static guint32 floor_gid(const FhMap *starter)
{
    const FhLayer *floor = fh_layer_next(starter->root, NULL);
    guint32 least = FH_GID_MASK;

    for (int x = 0; x < starter->width; x++)
        least = MIN(least, fh_cells_get(floor->cells, x, 0));
    return least;
}

/* A corner counts only if the edges on both sides of it do. */
static guint wall_mask(const FhXsbBoard *board, int x, int y)
{
    static const int steps[PLACES][2] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                         {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    guint mask = 0;

    for (int i = 0; i < PLACES; i++)
        mask |= (fh_xsb_square(board, x + steps[i][0], y + steps[i][1]) & FH_XSB_WALL) << i;
    for (int i = 1; i < PLACES; i += 2) {
        if (!(mask >> (i - 1) & mask >> (i + 1) % PLACES & 1))
            mask &= ~(1U << i);
    }
    return mask;
}

static void add_tiles(FhNode *root, const FhXsbBoard *board, const Art *art)
{
    FhLayer *floor = fh_imported_add_layer(root, FH_TAG_TILE_LAYER, "Floor");
    FhLayer *walls = fh_imported_add_layer(root, FH_TAG_TILE_LAYER, "Walls");

    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            guint square = fh_xsb_square(board, x, y);

            if (square & FH_XSB_WALL)
                fh_cells_set(walls->cells, x, y, art->walls[wall_mask(board, x, y)]);
            else if (square)
                fh_cells_set(floor->cells, x, y, art->floor);
        }
    }
}

static void add_objects(FhNode *root, const FhXsbBoard *board, const Art *art, int side)
{
    static const struct {
        FhXsbSquare square;
        const char *class;
    } kinds[] = {{FH_XSB_GOAL, "goal"}, {FH_XSB_BOX, "block"}, {FH_XSB_PLAYER, "spawn"}};
    FhLayer *layer = fh_imported_add_layer(root, FH_TAG_OBJECT_LAYER, "Objects");

    for (gsize kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
        guint32 gid = class_gid(art, kinds[kind].class);

        for (int i = 0; i < board->width * board->height; i++) {
            int x = i % board->width * side, y = i / board->width * side;

            if (board->squares[i] & kinds[kind].square)
                fh_imported_add_object(layer, 0, kinds[kind].class, gid,
                                       (FhBounds){x, y, x + side, y + side});
        }
    }
}

static void attach(gpointer name, gpointer bytes, gpointer attachments)
{
    g_hash_table_insert(attachments, g_strdup(name), g_bytes_ref(bytes));
}

static FhDocument *build(const char *path, const FhXsbLevel *level, const FhXsbBoard *board,
                         const FhMap *starter)
{
    FhDocument *document = fh_imported_new(path, board->width, board->height, starter->tile_width);
    FhNode *root = fh_document_root(document);
    Art art = {.floor = floor_gid(starter), .use = &starter->tilesets[0]};

    find_walls(&art);
    fh_node_set(root, "backgroundcolor", fh_node_get(starter->root, "backgroundcolor"));
    if (level->author)
        fh_property_add(root, "author", NULL, level->author);
    FH_FOR_PROPERTIES (property, starter->root)
        fh_property_add(root, fh_node_get(property, "name"), fh_node_get(property, "type"),
                        fh_property_value(property));
    fh_property_add(root, FH_TITLE_PROPERTY, NULL, level->title);
    fh_node_insert(root, fh_node_copy(art.use->node), NULL);
    add_tiles(root, board, &art);
    add_objects(root, board, &art, starter->tile_width);
    return document;
}

FhDocument *fh_sokoban_read(const char *path, GBytes *bytes, const FhReadOptions *options,
                            GHashTable *attachments, GError **error)
{
    g_autoptr(FhXsb) collection = fh_xsb_new(path, bytes, error);
    guint index;

    if (!collection ||
        !fh_imported_choose_level(path, options, collection->levels->len, &index, error))
        return NULL;
    const FhXsbLevel *level = &g_array_index(collection->levels, FhXsbLevel, index);
    g_autoptr(FhXsbBoard) board = fh_xsb_board_new(collection, level, error);
    g_autoptr(FhMap) starter = board ? fh_map_open_built_in("starter/grid", error) : NULL;

    if (!starter)
        return NULL;
    if (attachments)
        g_hash_table_foreach(starter->attachments, attach, attachments);
    return build(path, level, board, starter);
}

GStrv fh_sokoban_list_levels(const char *path, GBytes *bytes, GError **error)
{
    g_autoptr(FhXsb) collection = fh_xsb_new(path, bytes, error);
    g_autoptr(GStrvBuilder) titles = g_strv_builder_new();

    if (!collection)
        return NULL;
    for (guint i = 0; i < collection->levels->len; i++)
        g_strv_builder_add(titles, g_array_index(collection->levels, FhXsbLevel, i).title);
    return g_strv_builder_end(titles);
}
