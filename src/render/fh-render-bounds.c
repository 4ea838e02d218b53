/* The frame of a picture of a whole map. It follows Tiled's rasteriser, so that pictures made by
 * either program can stand in for each other. */
#include "fh-geometry.h"
#include "fh-pass.h"

#include <math.h>

enum {
    TILED_CHUNK_SIDE = 16
};

FhRect fh_in_tiled_chunks(FhRect cells)
{
    const int side = TILED_CHUNK_SIDE;
    if (fh_rect_is_empty(cells))
        return (FhRect){0, 0, 1, 1};
    int x = cells.x & -side;
    int y = cells.y & -side;
    return (FhRect){x, y, (cells.x + cells.width - x + side - 1) & -side,
                    (cells.y + cells.height - y + side - 1) & -side};
}

static gboolean has_cells_outside(const FhMap *map, double left, double right)
{
    FH_FOR_LAYERS (layer, map->root) {
        g_autoptr(GArray) chunks = layer->cells ? fh_cells_chunks(layer->cells) : NULL;
        for (guint i = 0; chunks && i < chunks->len; i++) {
            const FhChunk *chunk = &g_array_index(chunks, FhChunk, i);
            for (int cell = 0; cell < FH_CHUNK_AREA; cell++) {
                if (!chunk->gids[cell])
                    continue;
                double x = fh_cell_anchor(map, chunk->x + cell % FH_CHUNK_SIDE,
                                          chunk->y + cell / FH_CHUNK_SIDE)
                               .x;
                if (x < left || x + map->tile_width > right)
                    return TRUE;
            }
        }
    }
    return FALSE;
}

static FhBounds isometric_frame(const FhMap *map, FhRect cells, FhBounds margins)
{
    double side = (double)cells.width + cells.height;
    double start = (double)cells.x + cells.y;
    double width = floor(side * map->tile_width / 2);
    double left = trunc(start * map->tile_width / 2);
    double top = trunc(start * map->tile_height / 2);
    /* Tiled 1.8 starts there even when that cuts off part of an infinite map. */
    if (map->infinite && has_cells_outside(map, left + margins.left, left + width + margins.right))
        left = floor(fh_cells_to_bounds(map, cells).left);
    return (FhBounds){left, top, left + width, top + floor(side * map->tile_height / 2)};
}

static FhBounds frame_of(const FhMap *map, FhBounds margins)
{
    FhRect cells = fh_map_cell_bounds(map);
    if (map->infinite)
        cells = fh_in_tiled_chunks(cells);
    if (map->orientation == FH_ISOMETRIC)
        return isometric_frame(map, cells, margins);
    FhBounds box = fh_cells_to_bounds(map, cells);
    return (FhBounds){floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom)};
}

/* An old tile layer's own x and y move it, but make no room for it. */
static FhPoint offset_of(const FhLayer *layer)
{
    FhPoint offset = fh_layer_look(layer).offset;
    if (layer->cells) {
        offset.x += fh_node_number(&layer->node, "offsetx", 0) - layer->own.offset.x;
        offset.y += fh_node_number(&layer->node, "offsety", 0) - layer->own.offset.y;
    }
    return offset;
}

FhBounds fh_render_bounds(const FhMap *map)
{
    FhBounds margins = {0};
    FH_FOR_LAYERS (layer, map->root) {
        if (layer->node.tag == FH_TAG_GROUP)
            continue;
        FhPoint offset = offset_of(layer);
        margins = fh_bounds_union(
            margins, (FhBounds){floor(offset.x), floor(offset.y), ceil(offset.x), ceil(offset.y)});
    }
    FhBounds frame = frame_of(map, margins);
    return (FhBounds){frame.left + margins.left, frame.top + margins.top,
                      frame.right + margins.right, frame.bottom + margins.bottom};
}

FhPoint fh_parallax_shift(const FhMap *map, FhPoint factors, FhPoint view_center)
{
    return (FhPoint){(1 - factors.x) * (view_center.x + map->parallax_origin.x),
                     (1 - factors.y) * (view_center.y + map->parallax_origin.y)};
}
