#include "fh-planes.h"

#include "fh-export-collision.h"
#include "fh-painter.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* No sheet holds more pixels than this, so cutting on would only use up memory. */
#define MAX_SHEET_PIXELS ((gint64)1 << 28)

typedef struct {
    int x, y;
    guint32 value;
} Piece;

static void free_planes_cells(gpointer cells)
{
    fh_cells_free(cells);
}

GPtrArray *fh_planes_new(void)
{
    return g_ptr_array_new_with_free_func(free_planes_cells);
}

char *fh_planes_name(const FhFlatLayer *flat)
{
    return g_strconcat(flat->path, flat->layer->node.tag == FH_TAG_OBJECT_LAYER ? "_scenery" : "",
                       NULL);
}

FhCellWalk fh_plane_walk(const FhCells *plane)
{
    return (FhCellWalk){.chunks = fh_cells_chunks(plane), .area = fh_cells_bounds(plane)};
}

void fh_planes_push(GPtrArray *planes, int x, int y, guint32 value)
{
    guint level = planes->len;
    while (level && !fh_cells_get(planes->pdata[level - 1], x, y))
        level--;
    if (level == planes->len)
        g_ptr_array_add(planes, fh_cells_new());
    fh_cells_set(planes->pdata[level], x, y, value);
}

static FhRect cells_under(const FhCutter *cutter, FhBounds box)
{
    int left = fh_floor_to_int(box.left / cutter->width);
    int top = fh_floor_to_int(box.top / cutter->height);
    return (FhRect){left, top, MAX(-fh_floor_to_int(-box.right / cutter->width) - left, 1),
                    MAX(-fh_floor_to_int(-box.bottom / cutter->height) - top, 1)};
}

FhCutter *fh_cutter_new(FhExport *job, int width, int height, GError **error)
{
    const FhMap *map = job->map;
    FhCutter cutter = {.job = job, .width = width, .height = height, .first_value = 1};
    cutter.area = cells_under(&cutter, fh_cells_to_bounds(map, fh_map_cell_bounds(map)));
    for (FhLayer *layer = NULL; map->infinite && (layer = fh_layer_next(map->root, layer));)
        FH_FOR_OBJECTS (object, &layer->node)
            cutter.area =
                fh_rect_union(cutter.area, cells_under(&cutter, fh_object_bounds(map, object)));
    g_autoptr(GError) fault = NULL;
    if (!fh_cells_check_area(cutter.area, &fault)) {
        fh_node_fail(map->root, error, FH_ERROR_TOO_LARGE, "%s", fault->message);
        return NULL;
    }
    cutter.atlas = fh_atlas_new(job, width, height);
    cutter.sources = g_array_new(FALSE, FALSE, sizeof(FhCutSource));
    cutter.cuts = g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref,
                                        (GDestroyNotify)g_array_unref);
    cutter.stand_ins = g_ptr_array_new_with_free_func(g_free);
    return g_memdup2(&cutter, sizeof cutter);
}

void fh_cutter_free(FhCutter *cutter)
{
    if (!cutter)
        return;
    fh_atlas_free(cutter->atlas);
    g_array_unref(cutter->sources);
    g_hash_table_unref(cutter->cuts);
    g_ptr_array_unref(cutter->stand_ins);
    g_free(cutter);
}

FhRect fh_cutter_bounds(const FhCutter *cutter)
{
    FhRect area = cutter->area;
    double width = cutter->width, height = cutter->height;
    return (FhRect){fh_floor_to_int(area.x * width), fh_floor_to_int(area.y * height),
                    fh_floor_to_int(area.width * width), fh_floor_to_int(area.height * height)};
}

int fh_cutter_append(FhCutter *cutter, const FhTile *tile, FhAffine place)
{
    FhCutSource source = {tile, place};
    const FhTile *frame = tile ? fh_tile_frame(tile, 0) : NULL;
    g_array_append_val(cutter->sources, source);
    return fh_atlas_append(cutter->atlas, frame, tile ? fh_frame_place(tile, frame, place) : place);
}

/* The Pieces of a tile that starts in cell (0, 0), within `cells`. */
static const GArray *pieces_of(FhCutter *cutter, const FhTile *tile, FhAffine place, FhRect cells)
{
    struct {
        FhCutSource source;
        FhRect cells;
    } cut = {{tile, fh_affine_then(place, fh_affine_translation(0, 0))}, cells};
    g_autoptr(GBytes) key = g_bytes_new(&cut, sizeof cut);
    GArray *pieces = g_hash_table_lookup(cutter->cuts, key);
    if (pieces)
        return pieces;
    pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    g_hash_table_insert(cutter->cuts, g_steal_pointer(&key), pieces);
    gint64 most = MAX_SHEET_PIXELS / cutter->width / cutter->height;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width && cutter->sources->len <= most; x++) {
            FhAffine back =
                fh_affine_translation(-(double)x * cutter->width, -(double)y * cutter->height);
            int slot = fh_cutter_append(cutter, tile, fh_affine_then(place, back));
            g_array_append_val(pieces, ((Piece){x, y, cutter->first_value + slot}));
        }
    }
    return pieces;
}

/* FALSE if some of it is cut off. */
static gboolean stamp(FhCutter *cutter, GPtrArray *planes, const FhTile *tile, FhAffine place,
                      FhPoint offset)
{
    if (!tile || fh_rect_is_empty(tile->source))
        return TRUE;
    place = fh_affine_then(place, fh_affine_translation(offset.x, offset.y));
    FhRect box = fh_tile_covers(tile, place);
    FhRect all = cells_under(
        cutter, (FhBounds){box.x, box.y, (double)box.x + box.width, (double)box.y + box.height});
    FhRect seen = fh_rect_intersect(all, cutter->area);
    if (fh_rect_is_empty(seen))
        return FALSE;
    place.x0 -= (double)all.x * cutter->width;
    place.y0 -= (double)all.y * cutter->height;
    const GArray *pieces = pieces_of(
        cutter, tile, place, (FhRect){seen.x - all.x, seen.y - all.y, seen.width, seen.height});
    for (guint i = 0; i < pieces->len; i++) {
        Piece piece = g_array_index(pieces, Piece, i);
        fh_planes_push(planes, all.x + piece.x, all.y + piece.y, piece.value);
    }
    return seen.width == all.width && seen.height == all.height;
}

static int compare_drawing_order(gconstpointer a, gconstpointer b, gpointer data)
{
    const FhMap *map = data;
    const FhFilledCell *first = a, *second = b;
    FhRenderOrder order = map->orientation == FH_ORTHOGONAL ? map->render_order : FH_RIGHT_DOWN;
    FhPoint p = fh_cell_anchor(map, first->x, first->y),
            q = fh_cell_anchor(map, second->x, second->y);
    if (p.y != q.y)
        return (p.y < q.y) == (order == FH_RIGHT_DOWN || order == FH_LEFT_DOWN) ? -1 : 1;
    return (p.x < q.x) == (order == FH_RIGHT_DOWN || order == FH_RIGHT_UP) ? -1 : 1;
}

struct FhPlaneView {
    GHashTable *values; /* of each gid */
    guint32 recent_gids[FH_GID_SLOTS], recent_values[FH_GID_SLOTS];
};

FhPlaneView *fh_cutter_view(FhCutter *cutter, const FhLayer *layer)
{
    const FhMap *map = cutter->job->map;
    if (layer->node.tag != FH_TAG_TILE_LAYER || map->orientation != FH_ORTHOGONAL ||
        cutter->width != map->tile_width || cutter->height != map->tile_height)
        return NULL;
    g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL);
    const GArray *cells = fh_export_distinct_cells(cutter->job, layer);
    for (guint i = 0; i < cells->len; i++) {
        guint32 gid = g_array_index(cells, FhFilledCell, i).gid;
        const FhTile *tile = fh_map_tile(map, gid);
        guint32 value = tile && cutter->keep ? cutter->keep(gid, cutter->keep_data) : 0;
        if (!value && tile && !fh_rect_is_empty(tile->source)) {
            FhAffine place = fh_cell_transform(map, tile, gid, 0, 0);
            FhRect box = fh_tile_covers(tile, place);
            if (box.x < 0 || box.y < 0 || box.x + box.width > cutter->width ||
                box.y + box.height > cutter->height)
                return NULL;
            const GArray *pieces = pieces_of(cutter, tile, place, (FhRect){0, 0, 1, 1});
            value = pieces->len ? g_array_index(pieces, Piece, 0).value : 0;
        }
        g_hash_table_insert(values, GUINT_TO_POINTER(gid), GUINT_TO_POINTER(value));
    }
    FhPlaneView *view = g_new0(FhPlaneView, 1);
    view->values = g_steal_pointer(&values);
    return view;
}

void fh_plane_view_free(FhPlaneView *view)
{
    g_hash_table_unref(view->values);
    g_free(view);
}

void fh_plane_view_translate(FhPlaneView *view, const guint32 *gids, int count, guint32 *values)
{
    for (int i = 0; i < count; i++) {
        guint slot = fh_gid_slot(gids[i]);
        if (view->recent_gids[slot] != gids[i]) {
            view->recent_gids[slot] = gids[i];
            view->recent_values[slot] =
                GPOINTER_TO_UINT(g_hash_table_lookup(view->values, GUINT_TO_POINTER(gids[i])));
        }
        values[i] = view->recent_values[slot];
    }
}

static FhCells *plane_of_values(const FhMap *map, const FhLayer *layer, FhPlaneView *view)
{
    FhCells *plane = fh_cells_new();
    g_auto(FhCellWalk) walk = fh_cell_walk(map, layer);
    for (guint c = 0; c < walk.chunks->len; c++) {
        const FhChunk *chunk = &g_array_index(walk.chunks, FhChunk, c);
        FhRect part = fh_rect_intersect(walk.area,
                                        (FhRect){chunk->x, chunk->y, FH_CHUNK_SIDE, FH_CHUNK_SIDE});
        for (int y = part.y; y < part.y + part.height; y++) {
            const guint32 *gids = &chunk->gids[(y - chunk->y) * FH_CHUNK_SIDE + part.x - chunk->x];
            guint32 row[FH_CHUNK_SIDE];
            fh_plane_view_translate(view, gids, part.width, row);
            fh_cells_write_row(plane, part.x, y, part.width, row);
        }
    }
    return plane;
}

static gboolean cut_cells(FhCutter *cutter, GPtrArray *planes, const FhLayer *layer, FhPoint offset)
{
    const FhMap *map = cutter->job->map;
    g_autoptr(FhPlaneView) view =
        offset.x == 0 && offset.y == 0 ? fh_cutter_view(cutter, layer) : NULL;
    g_ptr_array_add(planes, view ? plane_of_values(map, layer, view) : fh_cells_new());
    if (view)
        return TRUE;
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(FhFilledCell));
    for (g_auto(FhCellWalk) walk = fh_cell_walk(map, layer); fh_cell_walk_next(&walk);)
        g_array_append_val(cells, walk.cell);
    g_array_sort_with_data(cells, compare_drawing_order, (gpointer)map);
    gboolean whole = TRUE;
    for (guint i = 0; i < cells->len && fh_export_is_wanted(cutter->job); i++) {
        FhFilledCell cell = g_array_index(cells, FhFilledCell, i);
        const FhTile *tile = fh_map_tile(map, cell.gid);
        guint32 kept = tile && cutter->keep ? cutter->keep(cell.gid, cutter->keep_data) : 0;
        if (kept)
            fh_planes_push(planes, cell.x, cell.y, kept);
        else if (tile)
            whole &= stamp(cutter, planes, tile,
                           fh_cell_transform(map, tile, cell.gid, cell.x, cell.y), offset);
    }
    return whole;
}

static gboolean cut_image(FhCutter *cutter, GPtrArray *planes, const FhLayer *layer, FhPoint offset)
{
    static const FhTileset collection;
    FhRect size = {0, 0, layer->image->width, layer->image->height}, area = cutter->area;
    if (!fh_painter()->has_pixels(cutter->job, layer->image, &layer->node) ||
        fh_rect_is_empty(size))
        return TRUE;
    FhTile *tile = g_new(FhTile, 1);
    *tile = (FhTile){.tileset = (FhTileset *)&collection, .image = layer->image, .source = size};
    g_ptr_array_add(cutter->stand_ins, tile);
    FhCutter copies = {.width = size.width, .height = size.height};
    FhRect range = cells_under(
        &copies, (FhBounds){(double)area.x * cutter->width - offset.x,
                            (double)area.y * cutter->height - offset.y,
                            (double)(area.x + area.width) * cutter->width - offset.x,
                            (double)(area.y + area.height) * cutter->height - offset.y});
    gboolean whole = TRUE;
    for (int y = 0; y < (layer->repeat_y ? range.height : 1); y++) {
        for (int x = 0; x < (layer->repeat_x ? range.width : 1); x++) {
            FhAffine place =
                fh_affine_translation(layer->repeat_x ? (double)(range.x + x) * size.width : 0,
                                      layer->repeat_y ? (double)(range.y + y) * size.height : 0);
            whole &= stamp(cutter, planes, tile, place, offset);
        }
    }
    return whole;
}

gboolean fh_object_is_scenery(FhExport *job, const FhObject *object)
{
    if (!object->tile || !object->visible || *fh_object_class(object))
        return FALSE;
    FhPart part = fh_export_object_part(job, object);
    return !part || fh_part_collides(part);
}

GPtrArray *fh_cutter_cut(FhCutter *cutter, const FhLayer *layer, FhPoint offset)
{
    GPtrArray *planes = fh_planes_new();
    gboolean whole = TRUE;
    if (layer->node.tag == FH_TAG_TILE_LAYER)
        whole = cut_cells(cutter, planes, layer, offset);
    else if (layer->image)
        whole = cut_image(cutter, planes, layer, offset);
    g_autoptr(GPtrArray) objects = fh_layer_objects_in_order(layer);
    for (guint i = 0; i < objects->len && fh_export_is_wanted(cutter->job); i++) {
        const FhObject *object = objects->pdata[i];
        if (fh_object_is_scenery(cutter->job, object))
            whole &=
                stamp(cutter, planes, object->tile,
                      fh_object_tile_transform(cutter->job->map, object, object->tile), offset);
    }
    if (!whole)
        fh_export_lose(cutter->job, &layer->node,
                       _("what layer “%s” shows beyond the edge of the map is cut off; enlarge the "
                         "map to keep it"),
                       layer->name);
    return planes;
}
