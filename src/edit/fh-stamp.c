#include "fh-stamp.h"

#include "fh-grid.h"

static void clear_layer(gpointer data)
{
    FhStampLayer *layer = data;
    g_free(layer->name);
    fh_cells_free(layer->cells);
}

FhStamp *fh_stamp_new(int width, int height, const guint32 *gids)
{
    FhStamp *stamp = g_rc_box_new0(FhStamp);
    stamp->width = width;
    stamp->height = height;
    stamp->layers = g_array_new(FALSE, FALSE, sizeof(FhStampLayer));
    g_array_set_clear_func(stamp->layers, clear_layer);
    FhCells *cells = gids ? fh_stamp_add_layer(stamp, NULL) : NULL;
    for (int y = 0; cells && y < height; y++)
        fh_cells_write_row(cells, 0, y, width, gids + (gsize)y * width);
    return stamp;
}

FhStamp *fh_stamp_ref(FhStamp *stamp)
{
    return g_rc_box_acquire(stamp);
}

static void clear_stamp(gpointer data)
{
    g_array_unref(((FhStamp *)data)->layers);
}

void fh_stamp_unref(FhStamp *stamp)
{
    if (stamp)
        g_rc_box_release_full(stamp, clear_stamp);
}

FhCells *fh_stamp_add_layer(FhStamp *stamp, const char *name)
{
    FhStampLayer layer = {g_strdup(name), fh_cells_new()};
    g_array_append_val(stamp->layers, layer);
    return layer.cells;
}

const FhCells *fh_stamp_cells(const FhStamp *stamp, guint layer)
{
    return g_array_index(stamp->layers, FhStampLayer, layer).cells;
}

static FhCells *add_layer_like(FhStamp *stamp, const FhStamp *model, guint layer)
{
    return fh_stamp_add_layer(stamp, g_array_index(model->layers, FhStampLayer, layer).name);
}

guint32 fh_stamp_first_gid(const FhStamp *stamp)
{
    for (guint i = 0; i < stamp->layers->len; i++) {
        g_autoptr(GArray) chunks = fh_cells_chunks(fh_stamp_cells(stamp, i));
        for (int cell = 0; chunks->len && cell < FH_CHUNK_AREA; cell++)
            if (g_array_index(chunks, FhChunk, 0).gids[cell])
                return g_array_index(chunks, FhChunk, 0).gids[cell];
    }
    return 0;
}

static FhStamp *unless_empty(FhStamp *stamp)
{
    if (fh_stamp_first_gid(stamp))
        return stamp;
    fh_stamp_unref(stamp);
    return NULL;
}

/* A cell of the map whose line is set in as the stamp's first is. */
static FhCell home_of(const FhStamp *stamp)
{
    int odd = stamp->from_odd_line ? 1 : 0;
    return (FhCell){odd, odd};
}

static FhStamp *stamp_for(const FhMap *map, FhRect bounds)
{
    FhStamp *stamp = fh_stamp_new(bounds.width, bounds.height, NULL);
    stamp->from_odd_line = (map->stagger_x ? bounds.x : bounds.y) % 2 != 0;
    return stamp;
}

FhStamp *fh_stamp_capture(const FhMap *map, const GPtrArray *layers, const FhRegion *region)
{
    FhRect bounds = fh_region_bounds(region);
    FhStamp *stamp = stamp_for(map, bounds);

    for (guint i = 0; i < layers->len; i++) {
        const FhLayer *layer = layers->pdata[i];
        g_autoptr(FhRegion) used = fh_region_in_use(region, layer->cells);
        fh_cells_slide(layer->cells, used, (FhCell){bounds.x, bounds.y}, (FhCell){0, 0},
                       fh_stamp_add_layer(stamp, layer->name));
    }
    return unless_empty(stamp);
}

void fh_stamp_place(const FhStamp *stamp, guint layer, const FhMap *map, FhCell corner,
                    FhCells *target)
{
    /* Seen from the stamp, a home on an odd line is a map with the other lines set in. */
    FhMap seen = {.orientation = map->orientation,
                  .stagger_x = map->stagger_x,
                  .stagger_even = !map->stagger_even != !stamp->from_odd_line};
    const FhCells *cells = fh_stamp_cells(stamp, layer);
    g_autoptr(FhRegion) filled = fh_region_of_cells(cells);
    FhCell home = home_of(stamp), origin = {0, 0};
    if (!fh_map_is_staggered(map)) {
        fh_cells_slide(cells, filled, origin, corner, target);
        return;
    }
    g_autoptr(FhCells) moved = fh_cells_new();
    fh_grid_carry_cells(&seen, cells, filled, origin,
                        (FhCell){corner.x - home.x, corner.y - home.y}, moved);
    g_autoptr(FhRegion) placed = fh_region_of_cells(moved);
    fh_cells_slide(moved, placed, origin, home, target);
}

FhCell fh_stamp_corner(const FhStamp *stamp, const FhMap *map, FhCell middle)
{
    FhCell home = home_of(stamp);
    FhCell own_middle = {home.x + stamp->width / 2, home.y + stamp->height / 2};
    return fh_grid_carry(map, home, own_middle, middle);
}

/* A hexagon's flags mean flips and then a turn by sixths; two flips are half a turn. */
static guint32 hexagon_flags_turned(guint32 flags, FhTurn turn)
{
    gboolean upturned = (flags & FH_FLIP_V) != 0;
    gboolean mirrored = ((flags & FH_FLIP_H) != 0) != upturned;
    int sixths = (flags & FH_FLIP_D ? 1 : 0) + (flags & FH_TURN_120 ? 2 : 0) + (upturned ? 3 : 0);
    if (turn == FH_TURN_RIGHT || turn == FH_TURN_LEFT) {
        sixths += turn == FH_TURN_RIGHT ? 1 : 5;
    } else {
        mirrored = !mirrored;
        sixths = (turn == FH_TURN_FLIP_V ? 9 : 6) - sixths;
    }
    sixths %= 6;
    static const guint32 turns[] = {0, FH_FLIP_D, FH_TURN_120};
    return turns[sixths % 3] ^ (mirrored ? FH_FLIP_H : 0) ^
           (sixths >= 3 ? FH_FLIP_H | FH_FLIP_V : 0);
}

guint32 fh_gid_turned(guint32 gid, gboolean hexagonal, FhTurn turn)
{
    if (hexagonal)
        return (gid & FH_GID_MASK) | hexagon_flags_turned(gid, turn);
    if (turn == FH_TURN_FLIP_H || turn == FH_TURN_FLIP_V)
        return gid ^ (turn == FH_TURN_FLIP_H ? FH_FLIP_H : FH_FLIP_V);
    /* A quarter turn swaps the axes, and with them the two flips, and then flips one way. */
    guint32 swapped = (gid & ~(FH_FLIP_H | FH_FLIP_V)) | (gid & FH_FLIP_H ? FH_FLIP_V : 0) |
                      (gid & FH_FLIP_V ? FH_FLIP_H : 0);
    return swapped ^ FH_FLIP_D ^ (turn == FH_TURN_RIGHT ? FH_FLIP_H : FH_FLIP_V);
}

static FhCell square_turned(const FhMap *map, FhCell at, FhTurn turn)
{
    gboolean staggered = fh_map_is_staggered(map);
    if (turn == FH_TURN_FLIP_H)
        return staggered ? (FhCell){at.y, at.x} : (FhCell){-at.x, at.y};
    if (turn == FH_TURN_FLIP_V)
        return staggered ? (FhCell){-at.y, -at.x} : (FhCell){at.x, -at.y};
    gboolean right = turn == FH_TURN_RIGHT;
    if (map->orientation != FH_HEXAGONAL)
        return right ? (FhCell){-at.y, at.x} : (FhCell){at.y, -at.x};
    if (map->stagger_x)
        return right ? (FhCell){at.x - at.y, at.x} : (FhCell){at.y, at.y - at.x};
    return right ? (FhCell){-at.y, at.x + at.y} : (FhCell){at.x + at.y, -at.x};
}

static FhCell cell_turned(const FhStamp *stamp, const FhMap *map, int x, int y, FhTurn turn)
{
    FhCell home = home_of(stamp);
    FhCell square = fh_grid_to_square(map, (FhCell){home.x + x, home.y + y});
    return fh_grid_from_square(map, square_turned(map, square, turn));
}

typedef struct {
    const FhStamp *stamp;
    const FhMap *map;
    FhTurn turn;
    FhCell corner; /* which comes to (0, 0) */
    FhCells *turned;
} Turning;

/* The cells of a chunk that come to lie in one row. On a staggered map, they are taken singly. */
static void turn_line(const Turning *turning, const FhChunk *chunk, int line)
{
    FhTurn turn = turning->turn;
    gboolean is_column = turn == FH_TURN_RIGHT || turn == FH_TURN_LEFT;
    gboolean is_reversed = turn == FH_TURN_RIGHT || turn == FH_TURN_FLIP_H;
    gboolean hexagonal = turning->map->orientation == FH_HEXAGONAL;
    int run = fh_map_is_staggered(turning->map) ? 1 : FH_CHUNK_SIDE;
    guint32 gids[FH_CHUNK_SIDE];
    for (int i = 0; i < FH_CHUNK_SIDE; i++) {
        int along = is_reversed ? FH_CHUNK_SIDE - 1 - i : i;
        guint32 gid =
            chunk->gids[is_column ? along * FH_CHUNK_SIDE + line : line * FH_CHUNK_SIDE + along];
        gids[i] = gid ? fh_gid_turned(gid, hexagonal, turn) : 0;
    }
    for (int i = 0; i < FH_CHUNK_SIDE; i += run) {
        int along = is_reversed ? FH_CHUNK_SIDE - 1 - i : i;
        FhCell to = cell_turned(turning->stamp, turning->map, chunk->x + (is_column ? line : along),
                                chunk->y + (is_column ? along : line), turn);
        fh_cells_write_row(turning->turned, to.x - turning->corner.x, to.y - turning->corner.y, run,
                           &gids[i]);
    }
}

FhStamp *fh_stamp_turned(const FhStamp *stamp, const FhMap *map, FhTurn turn)
{
    g_autoptr(FhStamp) loose = fh_stamp_new(0, 0, NULL);
    FhRect frame =
        fh_rect_between(cell_turned(stamp, map, 0, 0, turn),
                        cell_turned(stamp, map, stamp->width - 1, stamp->height - 1, turn));
    FhRect bounds = {0};
    for (guint i = 0; i < stamp->layers->len; i++) {
        Turning turning = {stamp, map, turn, {frame.x, frame.y}, add_layer_like(loose, stamp, i)};
        g_autoptr(GArray) chunks = fh_cells_chunks(fh_stamp_cells(stamp, i));
        for (guint n = 0; n < chunks->len; n++)
            for (int line = 0; line < FH_CHUNK_SIDE; line++)
                turn_line(&turning, &g_array_index(chunks, FhChunk, n), line);
        bounds = fh_rect_union(bounds, fh_cells_bounds(turning.turned));
    }
    /* Empty margins space a pattern out. Staggered ones would grow at each turn. */
    if (!fh_map_is_staggered(map))
        bounds = (FhRect){0, 0, frame.width, frame.height};
    FhStamp *result = stamp_for(
        map, (FhRect){frame.x + bounds.x, frame.y + bounds.y, bounds.width, bounds.height});
    for (guint i = 0; i < loose->layers->len; i++) {
        g_autoptr(FhRegion) used = fh_region_of_chunks(fh_stamp_cells(loose, i));
        fh_cells_slide(fh_stamp_cells(loose, i), used, (FhCell){bounds.x, bounds.y}, (FhCell){0, 0},
                       add_layer_like(result, loose, i));
    }
    return result;
}

guint32 fh_gid_mapped(guint32 gid, FhGidMapping mapping, gpointer data)
{
    if (!(gid & FH_GID_MASK))
        return gid;
    guint32 mapped = mapping(gid & FH_GID_MASK, data);
    return mapped ? mapped | (gid & FH_GID_FLAGS) : 0;
}

typedef struct {
    FhGidMapping mapping;
    gpointer data;
    guint32 recent[1024][2]; /* gids, and what they became */
} Mapper;

/* One that stays as it is, as most do, is shared. */
static void map_chunk(Mapper *mapper, const FhCells *cells, const FhChunk *chunk, FhCells *mapped)
{
    guint32 gids[FH_CHUNK_AREA];
    for (int i = 0; i < FH_CHUNK_AREA; i++) {
        guint32 *known = mapper->recent[chunk->gids[i] % G_N_ELEMENTS(mapper->recent)];
        if (known[0] != chunk->gids[i]) {
            known[0] = chunk->gids[i];
            known[1] = fh_gid_mapped(known[0], mapper->mapping, mapper->data);
        }
        gids[i] = known[1];
    }
    if (memcmp(gids, chunk->gids, sizeof gids) == 0) {
        fh_cells_copy_block(mapped, chunk->x, chunk->y, cells,
                            (FhRect){chunk->x, chunk->y, FH_CHUNK_SIDE, FH_CHUNK_SIDE});
        return;
    }
    for (int row = 0; row < FH_CHUNK_SIDE; row++)
        fh_cells_write_row(mapped, chunk->x, chunk->y + row, FH_CHUNK_SIDE,
                           gids + row * FH_CHUNK_SIDE);
}

FhStamp *fh_stamp_mapped(const FhStamp *stamp, FhGidMapping mapping, gpointer data)
{
    FhStamp *result = fh_stamp_new(stamp->width, stamp->height, NULL);
    result->from_odd_line = stamp->from_odd_line;
    Mapper mapper = {mapping, .data = data};
    for (guint i = 0; i < stamp->layers->len; i++) {
        FhCells *mapped = add_layer_like(result, stamp, i);
        g_autoptr(GArray) chunks = fh_cells_chunks(fh_stamp_cells(stamp, i));
        for (guint n = 0; n < chunks->len; n++)
            map_chunk(&mapper, fh_stamp_cells(stamp, i), &g_array_index(chunks, FhChunk, n),
                      mapped);
    }
    return unless_empty(result);
}
