#include "fh-stamps.h"

#include <math.h>

enum {
    FEWEST_RECENT = 256,
    MOST_RECENT = 4096,
    RECENT_MERGES = 256,
    MAX_REACH = 512, /* cells from a tile's own */
};

typedef struct {
    int x, y;
    guint32 id;
} Piece;

typedef struct {
    guint32 gid;
    int spawn_rank;
    guint32 first_id; /* that of its first piece, or 0 */
    guint piece_count;
    Piece pieces[];
} Stamp;

typedef struct {
    guint32 under, over, both;
} Merge;

struct FhStamps {
    const FhBaking *baking;
    const FhLayer *layer;
    FhRuling ruling;
    FhPoint offset;
    FhCell shift; /* the whole cells of the offset */
    FhRect reach; /* around the pieces of every stamp so far */
    gboolean has_spawn;
    const FhTile *oversize;
    GHashTable *by_gid;
    Merge merges[RECENT_MERGES];
    guint recent_count; /* a power of two */
    const Stamp *recent[];
};

static FhPoint offset_of(const FhMap *map, const FhLayer *layer)
{
    /* In cell space an offset only lifts the picture. */
    FhPoint offset = map->orientation == FH_ORTHOGONAL ? fh_layer_look(layer).offset : (FhPoint){0};
    double limit = FH_MAX_COORDINATE / 4.0;
    return (FhPoint){floor(CLAMP(offset.x, -limit, limit) + 0.5),
                     floor(CLAMP(offset.y, -limit, limit) + 0.5)};
}

FhStamps *fh_stamps_new(const FhBaking *baking, const FhLayer *layer)
{
    /* A small map may have hundreds of layers, whose caches would outweigh their cells. */
    const FhMap *map = baking->map;
    guint count = MOST_RECENT;
    while (!map->infinite && count > FEWEST_RECENT && count > (gint64)map->width * map->height / 4)
        count /= 2;
    FhStamps *stamps = g_malloc0(sizeof(FhStamps) + count * sizeof(gpointer));
    stamps->recent_count = count;
    stamps->baking = baking;
    stamps->layer = layer;
    stamps->ruling = fh_roles_layer(baking->roles, layer);
    /* The name or the group that it points at may go with any edit. */
    stamps->ruling.node = &layer->node;
    stamps->ruling.word = NULL;
    stamps->offset = offset_of(baking->map, layer);
    stamps->shift = (FhCell){fh_floor_to_int(stamps->offset.x / baking->map->tile_width),
                             fh_floor_to_int(stamps->offset.y / baking->map->tile_height)};
    stamps->by_gid = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return stamps;
}

void fh_stamps_free(FhStamps *stamps)
{
    g_hash_table_unref(stamps->by_gid);
    g_free(stamps);
}

gboolean fh_stamps_are_current(const FhStamps *stamps)
{
    FhRuling ruling = fh_roles_layer(stamps->baking->roles, stamps->layer);
    FhPoint offset = offset_of(stamps->baking->map, stamps->layer);
    return ruling.part == stamps->ruling.part && ruling.because == stamps->ruling.because &&
           ruling.listed == stamps->ruling.listed && offset.x == stamps->offset.x &&
           offset.y == stamps->offset.y;
}

static void add_piece(FhStamps *stamps, GArray *pieces, int x, int y, guint32 id)
{
    Piece piece = {x + stamps->shift.x, y + stamps->shift.y, id};
    if (!id)
        return;
    g_array_append_val(pieces, piece);
    stamps->reach = fh_rect_union(stamps->reach, (FhRect){piece.x, piece.y, 1, 1});
}

static void add_pieces(FhStamps *stamps, GArray *pieces, const FhTile *tile, guint32 gid,
                       FhPart part)
{
    const FhMap *map = stamps->baking->map;
    FhShapeTable *shapes = stamps->baking->shapes;
    int width = map->tile_width, height = map->tile_height;
    int left = (int)stamps->offset.x - stamps->shift.x * width;
    int top = (int)stamps->offset.y - stamps->shift.y * height;
    g_autoptr(GArray) outlines = fh_outlines_new();
    FhRole role = fh_part_role(part);
    if (tile && map->orientation == FH_ORTHOGONAL &&
        fh_outlines_add_tile(outlines, stamps->baking->roles, tile, part,
                             fh_affine_then(fh_cell_transform(map, tile, gid, 0, 0),
                                            fh_affine_translation(left, top)))) {
        FhRect window;
        if (!fh_outlines_cells(map, outlines, &window) || MIN(window.x, window.y) < -MAX_REACH ||
            MAX(window.x + window.width, window.y + window.height) > MAX_REACH) {
            stamps->oversize = tile;
            return;
        }
        g_autofree guint32 *ids = g_new0(guint32, window.width * window.height);
        fh_outlines_bake(stamps->baking, outlines, window, ids, window.width);
        for (int i = 0; i < window.width * window.height; i++)
            add_piece(stamps, pieces, window.x + i % window.width, window.y + i / window.width,
                      ids[i]);
    } else if (!left && !top) {
        add_piece(stamps, pieces, 0, 0, fh_shape_table_full(shapes, role));
    } else {
        for (int i = 0; i < 4; i++) {
            FhBox box = {left - i % 2 * width, top - i / 2 * height, width, height};
            /* Its top row alone, or a stack of them would be one thick ledge. */
            if (role == FH_ROLE_ONE_WAY)
                box.height = 1;
            fh_mask_fill_box(fh_shape_table_begin(shapes), box);
            add_piece(stamps, pieces, i % 2, i / 2, fh_shape_table_end(shapes, role));
        }
    }
}

static const Stamp *make_stamp(FhStamps *stamps, guint32 gid)
{
    const FhTile *tile = fh_map_tile(stamps->baking->map, gid);
    FhRuling ruling = {0};
    if (gid & FH_GID_MASK)
        ruling = fh_ruling_of_cell(stamps->ruling, fh_roles_tile(stamps->baking->roles, tile));
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
    if (fh_part_role(ruling.part))
        add_pieces(stamps, pieces, tile, gid, ruling.part);
    Stamp *stamp = g_malloc(sizeof(Stamp) + pieces->len * sizeof(Piece));
    *stamp = (Stamp){gid, fh_ruling_spawn_rank(ruling),
                     pieces->len ? g_array_index(pieces, Piece, 0).id : 0, pieces->len};
    for (guint i = 0; i < pieces->len; i++)
        stamp->pieces[i] = g_array_index(pieces, Piece, i);
    stamps->has_spawn |= stamp->spawn_rank > 0;
    g_hash_table_insert(stamps->by_gid, GUINT_TO_POINTER(gid), stamp);
    return stamp;
}

/* Empty cells have a stamp too, since a test for them is one that a processor cannot predict. */
static inline const Stamp *stamp_for(FhStamps *stamps, guint32 gid)
{
    guint count = stamps->recent_count;
    const Stamp **slot = &stamps->recent[(gid + (gid >> 28) * (count / 16 + 1)) & (count - 1)];
    if (G_UNLIKELY(!*slot || (*slot)->gid != gid)) {
        *slot = g_hash_table_lookup(stamps->by_gid, GUINT_TO_POINTER(gid));
        if (!*slot)
            *slot = make_stamp(stamps, gid);
    }
    return *slot;
}

typedef void (*RowVisitor)(FhStamps *stamps, int x, int y, int count, const guint32 *gids,
                           gpointer data);

/* Visits the rows of the layer's filled chunks, as far as they are in `cells`. */
static inline void visit_rows(FhStamps *stamps, FhRect cells, RowVisitor visit, gpointer data)
{
    int left = fh_floor_div(cells.x, FH_CHUNK_SIDE) * FH_CHUNK_SIDE;
    int top = fh_floor_div(cells.y, FH_CHUNK_SIDE) * FH_CHUNK_SIDE;
    for (int y = top; y < cells.y + cells.height; y += FH_CHUNK_SIDE) {
        for (int x = left; x < cells.x + cells.width; x += FH_CHUNK_SIDE) {
            const guint32 *gids = fh_cells_chunk_at(stamps->layer->cells, x, y);
            FhRect part = fh_rect_intersect(cells, (FhRect){x, y, FH_CHUNK_SIDE, FH_CHUNK_SIDE});
            for (int row = part.y; gids && row < part.y + part.height; row++)
                visit(stamps, part.x, row, part.width,
                      gids + (row - y) * FH_CHUNK_SIDE + part.x - x, data);
        }
    }
}

static void survey_row(FhStamps *stamps, int x, int y, int count, const guint32 *gids,
                       gpointer data)
{
    for (int i = 0; i < count; i++)
        stamp_for(stamps, gids[i]);
}

FhRect fh_stamps_survey(FhStamps *stamps, FhRect cells)
{
    visit_rows(stamps, cells, survey_row, NULL);
    FhRect reach = stamps->reach;
    if (fh_rect_is_empty(reach))
        return reach;
    return (FhRect){cells.x + reach.x, cells.y + reach.y, cells.width + reach.width - 1,
                    cells.height + reach.height - 1};
}

typedef struct {
    int x, y;
    guint32 *ids;
} Target;

static inline guint32 merged(FhStamps *stamps, guint32 under, guint32 over)
{
    Merge *merge = &stamps->merges[(under * 17 + over) % RECENT_MERGES];
    if (G_UNLIKELY(merge->under != under || merge->over != over))
        *merge = (Merge){under, over, fh_shape_table_merge(stamps->baking->shapes, under, over)};
    return merge->both;
}

/* For a layer whose stamps are all of one cell, and the same one. */
static void bake_plain_row(FhStamps *stamps, int x, int y, int count, const guint32 *gids,
                           gpointer data)
{
    const Target *target = data;
    guint32 *ids = &target->ids[(y + stamps->reach.y - target->y) * FH_CHUNK_SIDE + x +
                                stamps->reach.x - target->x];
    for (int i = 0; i < count; i++)
        ids[i] = merged(stamps, ids[i], stamp_for(stamps, gids[i])->first_id);
}

static void bake_row(FhStamps *stamps, int x, int y, int count, const guint32 *gids, gpointer data)
{
    const Target *target = data;
    for (int i = 0; i < count; i++) {
        const Stamp *stamp = stamp_for(stamps, gids[i]);
        for (const Piece *piece = stamp->pieces; piece < stamp->pieces + stamp->piece_count;
             piece++) {
            guint column = x + i + piece->x - target->x, row = y + piece->y - target->y;
            if (column >= FH_CHUNK_SIDE || row >= FH_CHUNK_SIDE)
                continue;
            guint32 *id = &target->ids[row * FH_CHUNK_SIDE + column];
            *id = merged(stamps, *id, piece->id);
        }
    }
}

void fh_stamps_bake(FhStamps *stamps, int x, int y, guint32 *ids)
{
    const FhMap *map = stamps->baking->map;
    FhRect reach = stamps->reach;
    if (fh_rect_is_empty(reach))
        return;
    FhRect cells = {x - reach.x - reach.width + 1, y - reach.y - reach.height + 1,
                    FH_CHUNK_SIDE + reach.width - 1, FH_CHUNK_SIDE + reach.height - 1};
    if (!map->infinite)
        cells = fh_rect_intersect(cells, (FhRect){0, 0, map->width, map->height});
    visit_rows(stamps, cells, reach.width * reach.height == 1 ? bake_plain_row : bake_row,
               &(Target){x, y, ids});
}

gboolean fh_stamps_have_spawn(const FhStamps *stamps)
{
    return stamps->has_spawn;
}

int fh_stamps_find_spawn(FhStamps *stamps, FhCell *cell)
{
    if (!stamps->has_spawn)
        return 0;
    int best = 0;
    g_autoptr(GArray) chunks = fh_cells_chunks(stamps->layer->cells);
    for (guint c = 0; c < chunks->len; c++) {
        const FhChunk *chunk = &g_array_index(chunks, FhChunk, c);
        for (int i = 0; i < FH_CHUNK_AREA; i++) {
            guint32 gid = chunk->gids[i];
            int rank = stamp_for(stamps, gid)->spawn_rank;
            if (rank > best) {
                best = rank;
                *cell = (FhCell){chunk->x + i % FH_CHUNK_SIDE, chunk->y + i / FH_CHUNK_SIDE};
            }
        }
    }
    return best;
}

const FhTile *fh_stamps_oversize_tile(const FhStamps *stamps)
{
    return stamps->oversize;
}
