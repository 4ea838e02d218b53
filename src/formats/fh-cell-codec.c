#include "fh-cell-codec.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const struct {
    const char *encoding, *compression;
} spellings[] = {
    [FH_CELLS_CSV] = {"csv", NULL},       [FH_CELLS_BASE64] = {"base64", NULL},
    [FH_CELLS_GZIP] = {"base64", "gzip"}, [FH_CELLS_ZLIB] = {"base64", "zlib"},
    [FH_CELLS_ZSTD] = {"base64", "zstd"}, [FH_CELLS_ELEMENTS] = {NULL, NULL},
};

static gboolean same_word(const char *given, const char *known)
{
    return g_ascii_strcasecmp(given ? given : "", known ? known : "") == 0;
}

gboolean fh_cell_format_parse(const char *encoding, const char *compression, FhCellFormat *format,
                              GError **error)
{
    /* As in Tiled, only base64 heeds a compression. */
    gboolean base64 = same_word(encoding, "base64");
    for (*format = FH_CELLS_CSV; *format <= FH_CELLS_ELEMENTS; (*format)++)
        if (same_word(encoding, spellings[*format].encoding) &&
            (!base64 || same_word(compression, spellings[*format].compression)))
            return TRUE;
    *format = FH_CELLS_CSV;
    if (base64)
        return fh_fail(error, FH_ERROR_BAD_INPUT, NULL, 0,
                       _("the compression “%.40s” is unknown; use gzip, zlib or zstd"),
                       compression);
    return fh_fail(error, FH_ERROR_BAD_INPUT, NULL, 0,
                   _("the encoding “%.40s” is unknown; use csv or base64"), encoding);
}

const char *fh_cell_format_encoding(FhCellFormat format)
{
    return spellings[format].encoding;
}

const char *fh_cell_format_compression(FhCellFormat format)
{
    return spellings[format].compression;
}

gboolean fh_cells_check_area(FhRect area, GError **error)
{
    if (area.width < 0 || area.height < 0)
        return fh_fail(error, FH_ERROR_BAD_INPUT, NULL, 0,
                       _("a size of %d × %d cells is negative; correct it"), area.width,
                       area.height);
    if (area.width > FH_MAX_MAP_SIDE || area.height > FH_MAX_MAP_SIDE ||
        (gint64)area.width * area.height > FH_MAX_BLOCK_CELLS)
        return fh_fail(error, FH_ERROR_TOO_LARGE, NULL, 0,
                       _("%d × %d cells is past the limit of %d in a layer; make the map smaller, "
                         "or infinite"),
                       area.width, area.height, (int)FH_MAX_BLOCK_CELLS);
    /* A chunk that holds the farthest cell may reach past it. */
    if (area.x > FH_MAX_MAP_SIDE || area.x + area.width < -FH_MAX_MAP_SIDE ||
        area.y > FH_MAX_MAP_SIDE || area.y + area.height < -FH_MAX_MAP_SIDE)
        return fh_fail(error, FH_ERROR_TOO_LARGE, NULL, 0,
                       _("the cells at %d, %d are past the limit of %d from the origin; move them "
                         "closer"),
                       area.x, area.y, FH_MAX_MAP_SIDE);
    return TRUE;
}

gboolean fh_cells_count_area(FhRect area, gint64 *total, GError **error)
{
    if (!fh_cells_check_area(area, error))
        return FALSE;
    *total += (gint64)area.width * area.height;
    return *total <= FH_MAX_FILE_CELLS ||
           fh_fail(error, FH_ERROR_TOO_LARGE, NULL, 0,
                   _("the layers have more than the limit of %u cells in all; split the map"),
                   (guint)FH_MAX_FILE_CELLS);
}

static gboolean check_reach(const FhCells *cells, GError **error)
{
    FhRect bounds = fh_cells_bounds(cells);
    FhRect last = {bounds.x + bounds.width - 1, bounds.y + bounds.height - 1, 0, 0};
    return fh_cells_check_area((FhRect){bounds.x, bounds.y, 0, 0}, error) &&
           fh_cells_check_area(last, error);
}

gboolean fh_map_check_writable(const FhMap *map, GError **error)
{
    gint64 total = 0;
    FH_FOR_LAYERS (layer, map->root) {
        g_autoptr(GError) cause = NULL;
        if (layer->node.tag == FH_TAG_TILE_LAYER &&
            !(map->infinite
                  ? check_reach(layer->cells, &cause)
                  : fh_cells_count_area(fh_layer_written_area(map, layer), &total, &cause)))
            return fh_node_fail(&layer->node, error, (FhErrorCode)cause->code, "%s",
                                cause->message);
    }
    return TRUE;
}

FhRect fh_layer_written_area(const FhMap *map, const FhLayer *layer)
{
    FhRect area = {0, 0, fh_node_int(&layer->node, "width", map->width),
                   fh_node_int(&layer->node, "height", map->height)};
    if (area.width >= map->width && area.height >= map->height)
        return area;
    FhRect whole = {0, 0, map->width, map->height};
    FhRect painted = fh_rect_intersect(fh_cells_bounds(layer->cells), whole);
    if (!fh_rect_is_empty(painted) &&
        (painted.x + painted.width > area.width || painted.y + painted.height > area.height))
        return fh_rect_union(area, whole);
    return area;
}

static int compare_places(gconstpointer first, gconstpointer second)
{
    const FhRect *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static gboolean has_filled_cell(const FhChunk *chunk, FhRect area)
{
    FhRect part =
        fh_rect_intersect(area, (FhRect){chunk->x, chunk->y, FH_CHUNK_SIDE, FH_CHUNK_SIDE});
    for (int y = part.y - chunk->y; y < part.y - chunk->y + part.height; y++)
        for (int x = part.x - chunk->x; x < part.x - chunk->x + part.width; x++)
            if (chunk->gids[y * FH_CHUNK_SIDE + x])
                return TRUE;
    return FALSE;
}

GArray *fh_cells_cover(const FhCells *cells, int width, int height)
{
    GArray *cover = g_array_new(FALSE, FALSE, sizeof(FhRect));
    g_autoptr(GArray) chunks = fh_cells_chunks(cells);
    for (guint i = 0; i < chunks->len; i++) {
        const FhChunk *chunk = &g_array_index(chunks, FhChunk, i);
        FhRect area = {0, fh_floor_div(chunk->y, height) * height, width, height};
        int left = fh_floor_div(chunk->x, width) * width;
        for (; area.y < chunk->y + FH_CHUNK_SIDE; area.y += height)
            for (area.x = left; area.x < chunk->x + FH_CHUNK_SIDE; area.x += width)
                if (has_filled_cell(chunk, area))
                    g_array_append_val(cover, area);
    }
    g_array_sort(cover, compare_places);

    FhRect *areas = (FhRect *)cover->data;
    guint kept = 0;
    for (guint i = 0; i < cover->len; i++)
        if (kept == 0 || compare_places(&areas[kept - 1], &areas[i]) != 0)
            areas[kept++] = areas[i];
    return g_array_set_size(cover, kept);
}

GArray *fh_map_cover_cells(const FhMap *map, const FhCells *cells, FhRect usual)
{
    enum {
        SMALLEST = 4,
        LARGEST = 1024
    };
    const FhNode *size =
        fh_node_child(fh_node_child(map->root, FH_TAG_EDITOR_SETTINGS), FH_TAG_CHUNK_SIZE);
    if (size)
        usual = FH_USUAL_CHUNK;
    int width = fh_node_int(size, "width", usual.width);
    int height = fh_node_int(size, "height", usual.height);
    return fh_cells_cover(cells, CLAMP(width, SMALLEST, LARGEST), CLAMP(height, SMALLEST, LARGEST));
}

gboolean fh_cells_equal_in(const FhCells *a, const FhCells *b, FhRect area)
{
    if (fh_rect_is_empty(area))
        return TRUE;
    g_autofree guint32 *row_a = g_new(guint32, area.width);
    g_autofree guint32 *row_b = g_new(guint32, area.width);
    for (int y = area.y; y < area.y + area.height; y++) {
        fh_cells_read_row(a, area.x, y, area.width, row_a);
        fh_cells_read_row(b, area.x, y, area.width, row_b);
        if (memcmp(row_a, row_b, area.width * sizeof(guint32)) != 0)
            return FALSE;
    }
    return TRUE;
}
