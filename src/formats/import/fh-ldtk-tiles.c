/* Imports a layer of LDtk tiles. They may be stacked, off the grid, faded or of another size, where
 * a tile layer has one tile a cell: so they are dealt onto as few layers as keep the picture, and
 * those that would need too many become tile objects. */
#include "fh-ldtk.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_SHEETS = 24
};

typedef struct {
    guint32 gid;
    int x, y; /* its top-left pixel */
    double alpha;
} Tile;

/* One tile layer to be. */
typedef struct {
    FhCells *cells;
    int offset_x, offset_y;
    double alpha;
} Sheet;

typedef struct {
    FhLdtk *import;
    int side; /* of each tile */
    int sheet_limit;
    Sheet sheets[MAX_SHEETS];
    int sheet_count;
    GArray *loose;    /* Tiles that lie above all sheets */
    FhCells *heights; /* on the tiles' own grid: how many sheets up the top tile is */
} Deal;

/* The nearest cell that the map has. */
static int cell_for(int pixel, int grid, int level_size)
{
    return CLAMP(fh_floor_div(pixel + grid / 2, grid), 0, (level_size - 1) / grid);
}

/* The first sheet from `lowest` up that is like `wanted`, or a new one, or else MAX_SHEETS. */
static int choose_sheet(Deal *deal, int lowest, Sheet wanted)
{
    for (int i = lowest; i < deal->sheet_count; i++) {
        const Sheet *sheet = &deal->sheets[i];

        if (sheet->offset_x == wanted.offset_x && sheet->offset_y == wanted.offset_y &&
            sheet->alpha == wanted.alpha)
            return i;
    }
    if (lowest > deal->sheet_count || deal->sheet_count == deal->sheet_limit)
        return MAX_SHEETS;
    wanted.cells = fh_cells_new();
    deal->sheets[deal->sheet_count] = wanted;
    return deal->sheet_count++;
}

static void deal_tile(Deal *deal, Tile tile)
{
    const FhLdtk *import = deal->import;
    int side = deal->side, grid = import->grid;
    int left = fh_floor_div(tile.x, side), right = fh_floor_div(tile.x + side - 1, side);
    int top = fh_floor_div(tile.y, side), bottom = fh_floor_div(tile.y + side - 1, side);
    /* A tile stands on the bottom-left corner of its cell. */
    int y = tile.y + side - grid;
    int column = cell_for(tile.x, grid, import->width), row = cell_for(y, grid, import->height);
    int corners = left == right && top == bottom ? 1 : 4;
    guint32 lowest = 0;

    for (int i = 0; i < corners; i++)
        lowest =
            MAX(lowest, fh_cells_get(deal->heights, i & 1 ? right : left, i & 2 ? bottom : top));
    int chosen = choose_sheet(deal, lowest,
                              (Sheet){NULL, tile.x - column * grid, y - row * grid, tile.alpha});

    if (chosen == MAX_SHEETS)
        g_array_append_val(deal->loose, tile);
    else
        fh_cells_set(deal->sheets[chosen].cells, column, row, tile.gid);
    for (int i = 0; i < corners; i++)
        fh_cells_set(deal->heights, i & 1 ? right : left, i & 2 ? bottom : top, chosen + 1);
}

/* A tile of another size than its cell keeps to the layer's pivot, mirrored with it. */
static int pivot_shift(FhJson pivot, gboolean flipped, int spare)
{
    double share = CLAMP(fh_json_number(pivot, 0), 0, 1);

    return (int)((flipped ? 1 - share : share) * spare);
}

typedef struct {
    FhJson place, source, flips, alpha;
} Members;

/* In one pass, since a level has one of these for every tile. */
static Members members_of(FhJson tile)
{
    Members members = {0};

    FH_FOR_JSON (member, tile) {
        if (fh_json_is(member.key, "px"))
            members.place = member.value;
        else if (fh_json_is(member.key, "src"))
            members.source = member.value;
        else if (fh_json_is(member.key, "f"))
            members.flips = member.value;
        else if (fh_json_is(member.key, "a"))
            members.alpha = member.value;
    }
    return members;
}

static void deal_tiles(Deal *deal, FhJson layer, FhJson tiles, FhLdtkAtlas *atlas)
{
    FhLdtk *import = deal->import;
    FhJson definition = fh_ldtk_definition(import, fh_json_get(layer, "layerDefUid"));
    FhJson pivot_x = fh_json_get(definition, "tilePivotX"),
           pivot_y = fh_json_get(definition, "tilePivotY");
    int side = deal->side, spare = fh_json_int(fh_json_get(layer, "__gridSize"), side) - side;
    FhPoint offset = fh_ldtk_layer_offset(layer);
    /* Rules leave tiles beyond the level's edge, which LDtk never shows. */
    FhRect shown =
        fh_rect_union((FhRect){0, 0, import->width, import->height},
                      (FhRect){(int)-offset.x, (int)-offset.y, import->width, import->height});

    FH_FOR_JSON (item, tiles) {
        Members members = members_of(item.value);
        FhPoint at = fh_ldtk_found_pair(import, item.value, "px", members.place),
                from = fh_ldtk_found_pair(import, item.value, "src", members.source);
        int flips = fh_json_int(members.flips, 0);
        FhRect part = {(int)from.x, (int)from.y, side, side};
        Tile tile = {fh_ldtk_tile_gid(atlas, part.x, part.y),
                     (int)at.x + pivot_shift(pivot_x, flips & 1, spare),
                     (int)at.y + pivot_shift(pivot_y, flips & 2, spare),
                     fh_json_number(members.alpha, 1)};

        if (!tile.gid && !import->error)
            tile.gid = fh_ldtk_picture_gid(import, atlas, &(FhLdtkPicture){.part = part});
        if (!tile.gid)
            fh_json_fail(item.value, &import->error, FH_ERROR_BAD_INPUT,
                         _("this tile is outside its tileset; save the project again in LDtk"));
        if (!fh_ldtk_has_room(import, 2 * sizeof(guint32) * FH_CHUNK_AREA))
            return;
        tile.gid |= (flips & 1 ? FH_FLIP_H : 0) | (flips & 2 ? FH_FLIP_V : 0);
        if (!fh_rect_is_empty(fh_rect_intersect(shown, (FhRect){tile.x, tile.y, side, side})))
            deal_tile(deal, tile);
    }
}

static FhNode *add_sheet(FhNode *parent, Sheet *sheet, const char *name)
{
    FhLayer *layer = fh_imported_add_layer(parent, FH_TAG_TILE_LAYER, name);

    fh_cells_free(layer->cells);
    layer->cells = g_steal_pointer(&sheet->cells);
    if (sheet->alpha < 1)
        fh_node_set_number(&layer->node, "opacity", MAX(sheet->alpha, 0));
    if (sheet->offset_x || sheet->offset_y) {
        fh_node_set_number(&layer->node, "offsetx", sheet->offset_x);
        fh_node_set_number(&layer->node, "offsety", sheet->offset_y);
    }
    return &layer->node;
}

static FhNode *add_loose_tiles(FhNode *parent, const Deal *deal, double scale, const char *name)
{
    FhLayer *layer = fh_imported_add_layer(parent, FH_TAG_OBJECT_LAYER, name);

    for (guint i = 0; i < deal->loose->len; i++) {
        Tile tile = g_array_index(deal->loose, Tile, i);
        FhBounds box = {tile.x * scale, tile.y * scale, (tile.x + deal->side) * scale,
                        (tile.y + deal->side) * scale};
        FhNode *object = fh_imported_add_object(layer, 0, NULL, tile.gid, box);

        if (tile.alpha < 1)
            fh_node_set_number(object, "opacity", MAX(tile.alpha, 0));
    }
    return &layer->node;
}

/* One layer, or a group of them. */
static FhNode *add_dealt(Deal *deal, double scale, const char *name)
{
    FhNode *root = deal->import->root, *last = NULL;
    int count = deal->sheet_count + (deal->loose->len > 0);

    if (count == 0)
        return &fh_imported_add_layer(root, FH_TAG_TILE_LAYER, name)->node;
    FhNode *parent = count > 1 ? &fh_imported_add_layer(root, FH_TAG_GROUP, name)->node : root;

    for (int i = 0; i < count; i++) {
        g_autofree char *own = count > 1 ? g_strdup_printf("%s %d", name, i + 1) : g_strdup(name);

        last = i < deal->sheet_count ? add_sheet(parent, &deal->sheets[i], own)
                                     : add_loose_tiles(parent, deal, scale, own);
    }
    return count > 1 ? parent : last;
}

void fh_ldtk_add_tiles(FhLdtk *import, FhJson layer, const char *name)
{
    FhJson definition = fh_ldtk_definition(import, fh_json_get(layer, "layerDefUid"));
    FhJson tiles = fh_ldtk_list(
        import, layer,
        fh_json_is(fh_json_get(layer, "__type"), "Tiles") ? "gridTiles" : "autoLayerTiles");
    FhLdtkAtlas *atlas = fh_ldtk_atlas(import, fh_json_get(layer, "__tilesetDefUid"));
    FhPoint parallax = {fh_json_number(fh_json_get(definition, "parallaxFactorX"), 0),
                        fh_json_number(fh_json_get(definition, "parallaxFactorY"), 0)};
    /* LDtk can shrink a far layer about the level's centre; only objects can be scaled. */
    double scale = fh_json_bool(fh_json_get(definition, "parallaxScaling"), TRUE)
                       ? CLAMP(1 - parallax.x, 0.01, 2)
                       : 1;
    FhPoint offset = fh_ldtk_layer_offset(layer);
    g_autoptr(GArray) loose = g_array_new(FALSE, FALSE, sizeof(Tile));
    g_autoptr(FhCells) heights = fh_cells_new();
    Deal deal = {.import = import,
                 .side = atlas ? atlas->side : 1,
                 .sheet_limit = scale == 1 ? MAX_SHEETS : 0,
                 .loose = loose,
                 .heights = heights};

    if (atlas)
        deal_tiles(&deal, layer, tiles, atlas);
    else if (!fh_json_is_empty(tiles))
        fh_json_fail(layer, &import->error, FH_ERROR_BAD_INPUT,
                     _("this layer has tiles but no tileset; give it one in LDtk"));
    if (scale != 1)
        offset = (FhPoint){offset.x * scale + parallax.x * import->width / 2,
                           offset.y * scale + parallax.y * import->height / 2};
    fh_ldtk_style_layer(import, add_dealt(&deal, scale, name), layer, offset);
}
