#include "fh-map-private.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static int compare_ids(const void *first, const void *second)
{
    const FhTile *a = first, *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

const FhTile *fh_tileset_tile(const FhTileset *tileset, guint32 id)
{
    if (id < tileset->tile_count && tileset->tiles[id].id == id)
        return &tileset->tiles[id];
    if (tileset->sheet || tileset->tile_count == 0)
        return NULL;
    return bsearch(&(FhTile){.id = id}, tileset->tiles, tileset->tile_count, sizeof(FhTile),
                   compare_ids);
}

guint32 fh_tileset_span(const FhTileset *tileset)
{
    return tileset->tile_count ? tileset->tiles[tileset->tile_count - 1].id + 1 : 0;
}

int fh_tileset_fit(const FhTileset *tileset, int pixels, int tile_side)
{
    if (tile_side <= 0 || tileset->spacing <= -tile_side)
        return 0;
    gint64 count = ((gint64)pixels - tileset->margin + tileset->spacing) /
                   ((gint64)tile_side + tileset->spacing);
    return (int)CLAMP(count, 0, FH_MAX_TILES);
}

static int frame_duration(const FhNode *frame)
{
    int duration = fh_node_int(frame, "duration", 0);
    return MAX(duration, 0);
}

/* As in Tiled, a frame without a duration is where the animation stops for good. */
static const FhNode *frame_at(const FhNode *animation, gint64 time_ms)
{
    FH_FOR_CHILDREN_OF_KIND (frame, animation, FH_TAG_FRAME) {
        int duration = frame_duration(frame);
        if (duration == 0 || time_ms < duration)
            return frame;
        time_ms -= duration;
    }
    return NULL;
}

const FhTile *fh_tile_frame(const FhTile *tile, gint64 time_ms)
{
    const FhNode *animation = fh_node_child(tile->node, FH_TAG_ANIMATION);
    const FhNode *frame = frame_at(animation, MAX(time_ms, 0));
    if (!frame && tile->loop_ms > 0)
        frame = frame_at(animation, time_ms % tile->loop_ms);
    const FhTile *shown =
        frame ? fh_tileset_tile(tile->tileset, fh_node_gid(frame, "tileid")) : NULL;
    return shown ? shown : tile;
}

FhNode *fh_tile_shapes(const FhTile *tile)
{
    FhNode *layer = fh_node_child(tile->node, FH_TAG_OBJECT_LAYER);
    return fh_node_child(layer, FH_TAG_OBJECT) ? layer : NULL;
}

static void attach_node(FhTile *tile, FhNode *node)
{
    gint64 loop_ms = 0;
    FH_FOR_CHILDREN_OF_KIND (frame, fh_node_child(node, FH_TAG_ANIMATION), FH_TAG_FRAME)
        loop_ms += frame_duration(frame);
    tile->node = node;
    tile->loop_ms = (int)MIN(loop_ms, G_MAXINT);
    tile->tileset->animated |= loop_ms > 0;
}

void fh_tileset_derive_tile(FhTileset *tileset, FhNode *tile_node, gboolean present)
{
    FhTile *tile = (FhTile *)fh_tileset_tile(tileset, fh_node_gid(tile_node, "id"));
    if (tile)
        attach_node(tile, present ? tile_node : NULL);
}

/* A sheet that has grown wider keeps the columns that its ids were counted with. A declaration
 * that contradicts itself was never true, and counts for nothing. */
static void count_columns(FhTileset *tileset, const FhMap *map)
{
    const FhImage *sheet = tileset->sheet;
    int real = fh_tileset_fit(tileset, sheet->width, tileset->tile_width);
    int declared = fh_node_int(&tileset->node, "columns", 0);
    int declared_width = fh_node_int(fh_node_child(&tileset->node, FH_TAG_IMAGE), "width", 0);
    gboolean widened = sheet->path && declared > 0 && real > declared &&
                       declared == fh_tileset_fit(tileset, declared_width, tileset->tile_width) &&
                       !g_hash_table_contains(map->internal->known_sheets, sheet->path);
    tileset->columns = widened || (sheet->missing && real == 0) ? declared : real;
    tileset->columns = CLAMP(tileset->columns, 0, FH_MAX_IMAGE_SIDE);
    tileset->changed_columns = widened ? real : 0;
}

/* A short tag can declare a million tiles, so their sum has a limit too. */
static gboolean check_tile_count(const FhTileset *tileset, FhMap *map, gint64 count)
{
    FhMapPrivate *internal = map->internal;
    GError **error = internal->error ? NULL : &internal->error;
    if (count > FH_MAX_TILES)
        return fh_node_fail(&tileset->node, error, FH_ERROR_TOO_LARGE,
                            _("the tileset has more than %d tiles; check its tile size"),
                            FH_MAX_TILES);
    if (!internal->opening)
        return TRUE;
    internal->sheet_tiles += count;
    return internal->sheet_tiles <= FH_MAX_SHEET_TILES ||
           fh_node_fail(&tileset->node, error, FH_ERROR_TOO_LARGE,
                        _("the map's tilesets have more than %d tiles in all; check their tile "
                          "sizes"),
                        FH_MAX_SHEET_TILES);
}

static void derive_sheet(FhTileset *tileset, FhMap *map)
{
    count_columns(tileset, map);
    int columns = tileset->columns;
    /* Until a widened sheet is remapped, its new rows have no ids either. */
    int height = tileset->sheet->height;
    int declared_height = fh_node_int(fh_node_child(&tileset->node, FH_TAG_IMAGE), "height", 0);
    if (tileset->changed_columns && declared_height > 0)
        height = MIN(height, declared_height);
    gint64 count = (gint64)columns * fh_tileset_fit(tileset, height, tileset->tile_height);
    if (count == 0 && columns > 0 && tileset->sheet->missing)
        count = fh_node_gid(&tileset->node, "tilecount");
    if (!check_tile_count(tileset, map, count))
        return;

    tileset->tile_count = (guint)count;
    tileset->tiles = g_new(FhTile, tileset->tile_count);
    double step_x = tileset->tile_width + tileset->spacing;
    double step_y = tileset->tile_height + tileset->spacing;
    for (int id = 0; id < count; id++) {
        int column = id % columns, row = id / columns;
        FhRect source = {fh_floor_to_int(tileset->margin + column * step_x),
                         fh_floor_to_int(tileset->margin + row * step_y), tileset->tile_width,
                         tileset->tile_height};
        tileset->tiles[id] = (FhTile){(guint32)id, tileset, NULL, tileset->sheet, source, 0};
    }
    FH_FOR_CHILDREN_OF_KIND (node, &tileset->node, FH_TAG_TILE)
        fh_tileset_derive_tile(tileset, node, TRUE);
}

static int side_or(const FhNode *node, const char *name, int fallback)
{
    int side = fh_node_int(node, name, 0);
    return side > 0 ? side : fallback;
}

static void derive_collection(FhTileset *tileset, FhMap *map)
{
    GArray *tiles = g_array_new(FALSE, FALSE, sizeof(FhTile));
    FH_FOR_CHILDREN_OF_KIND (node, &tileset->node, FH_TAG_TILE) {
        FhImage *image = fh_map_image(map, fh_node_child(node, FH_TAG_IMAGE));
        int width = image && image->width ? image->width : MAX(tileset->tile_width, 1);
        int height = image && image->height ? image->height : MAX(tileset->tile_height, 1);
        FhTile tile = {.id = fh_node_gid(node, "id"), .tileset = tileset, .image = image};
        tile.source = (FhRect){fh_node_int(node, "x", 0), fh_node_int(node, "y", 0),
                               side_or(node, "width", width), side_or(node, "height", height)};
        attach_node(&tile, node);
        g_array_append_val(tiles, tile);
    }
    g_array_sort(tiles, compare_ids);
    tileset->columns = side_or(&tileset->node, "columns", 0);
    tileset->tile_count = tiles->len;
    tileset->tiles = (FhTile *)(gpointer)g_array_free(tiles, FALSE);
}

static gboolean is_reference(const FhNode *node)
{
    return node->parent->tag != FH_TAG_DOCUMENT && fh_node_get(node, "source");
}

void fh_tileset_derive(FhTileset *tileset, FhMap *map)
{
    FhNode *node = &tileset->node;
    const FhNode *offset = fh_node_child(node, FH_TAG_TILE_OFFSET);
    g_free(tileset->tiles);
    *tileset = (FhTileset){
        .node = *node,
        .grid = fh_node_child(node, FH_TAG_GRID),
        .name = fh_node_string(node, "name", fh_node_string(node, "source", "")),
        .tile_width = side_or(node, "tilewidth", 0),
        .tile_height = side_or(node, "tileheight", 0),
        .margin = side_or(node, "margin", 0),
        .spacing = fh_node_int(node, "spacing", 0),
        .offset_x = fh_node_int(offset, "x", 0),
        .offset_y = fh_node_int(offset, "y", 0),
        .alignment = (FhAlignment)fh_node_choice(node, FH_TAG_TILESET, "objectalignment"),
        .sized_to_grid = fh_node_choice(node, FH_TAG_TILESET, "tilerendersize") == 1,
        .keeps_aspect = fh_node_choice(node, FH_TAG_TILESET, "fillmode") == 1,
        .missing = is_reference(node),
    };
    if (tileset->missing)
        return;
    tileset->sheet = fh_map_image(map, fh_node_child(node, FH_TAG_IMAGE));
    if (tileset->sheet)
        derive_sheet(tileset, map);
    else
        derive_collection(tileset, map);
}

FhTileset *fh_tileset_behind(FhMap *map, FhNode *node)
{
    FhNode *external =
        is_reference(node) ? fh_map_follow(map, node, "source", FH_TAG_TILESET) : NULL;
    return (FhTileset *)(external ? external : node);
}
