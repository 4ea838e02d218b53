/* Works out which cells a stroke of terrain changes, and to what. */
#include "fh-grid.h"
#include "fh-terrain.h"

/* How far a change may spread, so that a set that can never agree does not cross the map. */
enum {
    FARTHEST_SPREAD = 8
};

enum {
    RECENT_ROWS = 8
};

enum {
    WAITING = 1 << 0, /* flags of a cell in `queued` */
    VISITED = 1 << 1,
};

typedef struct {
    FhCell cell;
    int spread;
} Visit;

/* Cells of a row that are all painted, or all not. A stroke keeps asking about the same few. */
typedef struct {
    int y, from, to;
    gboolean painted;
} Stretch;

typedef struct {
    FhTerrain *terrain;
    const FhMap *map;
    const FhCells *present;
    const FhRegion *painted; /* whole cells; may be empty */
    int color;
    guint32 seed;
    FhCells *settled; /* each decided place's colour plus one, at twice the square coordinates */
    FhCells *queued;
    GArray *queue;
    FhPatch *patch;
    FhRect limits;
    guint used;      /* a bit for each place that the set uses */
    Stretch *recent; /* for each of RECENT_ROWS rows in turn */
} Stroke;

static gboolean is_in_map(const Stroke *stroke, FhCell cell)
{
    return fh_rect_contains(stroke->limits, cell.x, cell.y);
}

static gboolean is_painted(const Stroke *stroke, FhCell cell)
{
    Stretch *known = &stroke->recent[(guint)cell.y % RECENT_ROWS];
    if (known->y == cell.y && cell.x >= known->from && cell.x < known->to)
        return known->painted;
    const FhSpan *span = fh_region_seek(stroke->painted, cell.x, cell.y);
    if (!span || span->y != cell.y)
        *known = (Stretch){cell.y, cell.x, G_MAXINT, FALSE};
    else if (span->x > cell.x)
        *known = (Stretch){cell.y, cell.x, span->x, FALSE};
    else
        *known = (Stretch){cell.y, span->x, span->x + span->width, TRUE};
    return known->painted;
}

static guint32 gid_at(const Stroke *stroke, FhCell cell)
{
    return fh_cells_get(stroke->present, cell.x, cell.y);
}

static gboolean is_visited(const Stroke *stroke, FhCell cell)
{
    return (fh_cells_get(stroke->queued, cell.x, cell.y) & VISITED) != 0;
}

static void enqueue(Stroke *stroke, FhCell cell, int spread)
{
    guint32 flags = fh_cells_get(stroke->queued, cell.x, cell.y);
    if (!is_in_map(stroke, cell) || flags & WAITING)
        return;
    fh_cells_set(stroke->queued, cell.x, cell.y, flags | WAITING);
    g_array_append_val(stroke->queue, ((Visit){cell, spread}));
}

static void put(Stroke *stroke, FhCell cell, guint32 gid)
{
    if (gid == gid_at(stroke, cell) && !is_painted(stroke, cell) && !is_visited(stroke, cell))
        return;
    fh_cells_set(stroke->patch->cells, cell.x, cell.y, gid);
    fh_region_add(stroke->patch->region, cell.x, cell.y, 1);
}

/* Blob sets */

/* A neighbour that is not the set's, such as a slope, stays joined if it was. The terrain goes on
 * past the map's edge. */
static gboolean joins(const Stroke *stroke, FhCell cell, int place, int owner,
                      const FhTerrainTile *before)
{
    FhCell other = fh_grid_neighbour(stroke->map, cell, place);
    gboolean was_joined = before->owner == owner && before->id.at[place] == owner;
    if (!is_in_map(stroke, other))
        return was_joined || place % 2 || before->owner != owner;
    if (is_painted(stroke, other))
        return stroke->color == owner;
    FhTerrainTile tile;
    guint32 gid = gid_at(stroke, other);
    return fh_terrain_identify(stroke->terrain, gid, &tile) ? tile.owner == owner
                                                            : gid && was_joined;
}

static void visit_blob(Stroke *stroke, FhCell cell)
{
    FhTerrain *terrain = stroke->terrain;
    FhTerrainTile before;
    guint32 present = gid_at(stroke, cell);
    gboolean in_set = fh_terrain_identify(terrain, present, &before);
    gboolean painted = is_painted(stroke, cell);
    int owner = painted ? stroke->color : before.owner;
    if (!owner || (!painted && owner == terrain->background)) {
        if (painted)
            put(stroke, cell, in_set ? 0 : present);
        return;
    }
    gboolean joined[FH_WANG_PLACES];
    for (int place = 0; place < FH_WANG_PLACES; place++)
        joined[place] = joins(stroke, cell, place, owner, &before);
    FhTerrainWish wish = {.firm = 0x55, .known = 0xff, .owner = (guint8)owner};
    for (int place = 0; place < FH_WANG_PLACES; place++) {
        gboolean shows =
            joined[place] && (place % 2 == 0 || (joined[place - 1] && joined[(place + 1) % 8]));
        wish.id.at[place] = (guint8)(shows ? owner : terrain->background);
    }
    put(stroke, cell, fh_terrain_choose(terrain, wish, present, cell, stroke->seed));
}

/* Corner, edge and mixed sets */

static FhCell place_key(const Stroke *stroke, FhCell cell, int place)
{
    FhCell square = fh_grid_to_square(stroke->map, cell), step = fh_grid_steps[place];
    return (FhCell){2 * square.x + step.x, 2 * square.y + step.y};
}

/* The other cells that have this place: one across an edge, three around a corner. */
static int sharers(const Stroke *stroke, FhTerrainSpot spot, FhTerrainSpot others[3])
{
    int count = 0, reach = spot.place % 2;
    for (int turn = -reach; turn <= reach; turn++) {
        int toward = (spot.place + turn + 8) % 8;
        others[count++] = (FhTerrainSpot){fh_grid_neighbour(stroke->map, spot.cell, toward),
                                          (spot.place + 4 + 2 * turn) % 8};
    }
    return count;
}

static void settle(Stroke *stroke, FhTerrainSpot spot, int color)
{
    FhCell key = place_key(stroke, spot.cell, spot.place);
    if (fh_cells_get(stroke->settled, key.x, key.y) != (guint32)color + 1)
        fh_cells_set(stroke->settled, key.x, key.y, (guint32)color + 1);
}

static void paint_spot(Stroke *stroke, FhTerrainSpot spot)
{
    FhTerrainSpot others[3];
    settle(stroke, spot, stroke->color);
    enqueue(stroke, spot.cell, 0);
    for (int i = sharers(stroke, spot, others); i-- > 0;)
        enqueue(stroke, others[i].cell, 0);
}

/* What the map shows at a place now; -1 if the set has no say in it. */
static int color_at(const Stroke *stroke, FhTerrainSpot spot)
{
    FhTerrainTile tile;
    if (fh_terrain_identify(stroke->terrain, gid_at(stroke, spot.cell), &tile))
        return tile.id.at[spot.place];
    FhTerrainSpot others[3];
    for (int i = sharers(stroke, spot, others); i-- > 0;)
        if (fh_terrain_identify(stroke->terrain, gid_at(stroke, others[i].cell), &tile))
            return tile.id.at[others[i].place];
    return stroke->terrain->has_color[0] ? 0 : -1;
}

static FhTerrainWish wish_for(const Stroke *stroke, FhCell cell)
{
    FhTerrainWish wish = {.known = 0xff, .toward = (guint8)stroke->color};
    for (int place = 0; place < FH_WANG_PLACES; place++) {
        if (!(stroke->used >> place & 1))
            continue;
        FhCell key = place_key(stroke, cell, place);
        int settled = (int)fh_cells_get(stroke->settled, key.x, key.y) - 1;
        int color = settled >= 0 ? settled : color_at(stroke, (FhTerrainSpot){cell, place});
        wish.id.at[place] = (guint8)(color >= 0 ? color : stroke->color);
        wish.firm |= (settled >= 0 ? 1 : 0) << place;
    }
    return wish;
}

/* The cells that share a place which the chosen tile has changed have to follow. */
static void spread_from(Stroke *stroke, Visit visit, int place, int color)
{
    FhTerrainSpot others[3];
    for (int i = sharers(stroke, (FhTerrainSpot){visit.cell, place}, others); i-- > 0;) {
        FhTerrainTile tile;
        guint32 gid = gid_at(stroke, others[i].cell);
        gboolean follows = fh_terrain_identify(stroke->terrain, gid, &tile) ||
                           (!gid && stroke->terrain->has_color[0]);
        if (is_visited(stroke, others[i].cell))
            enqueue(stroke, others[i].cell, visit.spread);
        else if (follows && tile.id.at[others[i].place] != color && visit.spread < FARTHEST_SPREAD)
            enqueue(stroke, others[i].cell, visit.spread + 1);
    }
}

/* FALSE if the cell is left alone, as erasing leaves what is not the set's. */
static gboolean choose(Stroke *stroke, FhCell cell, FhTerrainWish wish, FhTerrainTile *tile)
{
    guint32 present = gid_at(stroke, cell);
    if (!stroke->color && !fh_terrain_identify(stroke->terrain, present, tile))
        return FALSE;
    guint32 gid = fh_terrain_choose(stroke->terrain, wish, present, cell, stroke->seed);
    put(stroke, cell, gid);
    fh_terrain_identify(stroke->terrain, gid, tile);
    return TRUE;
}

static void visit_places(Stroke *stroke, Visit visit)
{
    FhTerrainWish wish = wish_for(stroke, visit.cell);
    FhTerrainTile tile;
    if (!choose(stroke, visit.cell, wish, &tile))
        return;
    for (int place = 0; place < FH_WANG_PLACES; place++) {
        /* Neighbours can settle places that no one tile has together, and must then choose again.
         * That ends, because a place only ever gives way toward the stroke's colour. */
        if (!(stroke->used >> place & 1) ||
            ((wish.firm >> place & 1) && !fh_terrain_is_nearer(stroke->terrain, tile.id.at[place],
                                                               wish.id.at[place], stroke->color)))
            continue;
        settle(stroke, (FhTerrainSpot){visit.cell, place}, tile.id.at[place]);
        spread_from(stroke, visit, place, tile.id.at[place]);
    }
}

static Stroke begin(GPtrArray *plan, FhTerrain *terrain, FhLayer *layer, const FhRegion *painted,
                    int color, guint32 seed)
{
    FhPatch *patch = fh_plan_add(plan, layer, fh_region_new());
    patch->cells = fh_cells_new();
    guint used = 0;
    for (int place = 0; place < FH_WANG_PLACES; place++)
        used |= fh_wang_type_uses(terrain->set->type, place) ? 1U << place : 0;
    return (Stroke){terrain,
                    terrain->map,
                    layer->cells,
                    painted,
                    color,
                    seed,
                    fh_cells_new(),
                    fh_cells_new(),
                    g_array_new(FALSE, FALSE, sizeof(Visit)),
                    patch,
                    fh_grid_limits(terrain->map),
                    used,
                    g_new0(Stretch, RECENT_ROWS)};
}

static void finish(Stroke *stroke)
{
    for (guint i = 0; i < stroke->queue->len; i++) {
        Visit visit = g_array_index(stroke->queue, Visit, i);
        if (stroke->terrain->is_blob)
            visit_blob(stroke, visit.cell);
        else
            visit_places(stroke, visit);
        fh_cells_set(stroke->queued, visit.cell.x, visit.cell.y, VISITED);
    }
    fh_region_tidy(stroke->patch->region);
    fh_cells_free(stroke->settled);
    fh_cells_free(stroke->queued);
    g_array_unref(stroke->queue);
    g_free(stroke->recent);
}

/* The cells whose neighbours are all in the region. They need no fitting. */
static FhRegion *inside_of(const FhMap *map, const FhRegion *region)
{
    FhRegion *inside = g_array_ref((FhRegion *)region);
    FhCell origin = {0, 0};
    for (int place = 0; place < FH_WANG_PLACES && inside->len; place++) {
        g_autoptr(FhRegion) so_far = inside;
        g_autoptr(FhRegion) moved =
            fh_grid_carry_region(map, region, origin, fh_grid_neighbour(map, origin, place));
        inside = fh_region_combine(so_far, FH_REGION_INTERSECT, moved);
    }
    return inside;
}

static void paint_blob_cell(Stroke *stroke, FhCell cell)
{
    enqueue(stroke, cell, 0);
    for (int place = 0; place < FH_WANG_PLACES; place++) {
        FhCell other = fh_grid_neighbour(stroke->map, cell, place);
        if (!is_painted(stroke, other))
            enqueue(stroke, other, 0);
    }
}

/* It needs no visit: all its places have the stroke's colour, from which none gives way. */
static void paint_whole_cell(Stroke *stroke, FhCell cell, FhTerrainWish full)
{
    FhCell others[FH_WANG_PLACES];
    gboolean unpainted[FH_WANG_PLACES];
    for (int place = 0; place < FH_WANG_PLACES; place++) {
        others[place] = fh_grid_neighbour(stroke->map, cell, place);
        unpainted[place] = !is_painted(stroke, others[place]);
    }
    for (int place = 0; place < FH_WANG_PLACES; place++) {
        for (int turn = place % 2; (stroke->used >> place & 1) && turn >= -(place % 2); turn--) {
            int toward = (place + turn) % FH_WANG_PLACES;
            if (unpainted[toward]) {
                settle(stroke, (FhTerrainSpot){cell, place}, stroke->color);
                enqueue(stroke, others[toward], 0);
            }
        }
    }
    if (is_in_map(stroke, cell))
        choose(stroke, cell, full, &(FhTerrainTile){0});
}

GPtrArray *fh_terrain_plan_cells(FhTerrain *terrain, FhLayer *layer, const FhRegion *region,
                                 int color, guint32 seed)
{
    GPtrArray *plan = fh_plan_new();
    /* Without tiles that fade to nothing, erasing can only take whole tiles away. */
    if (!color && !terrain->is_blob && !terrain->has_color[0]) {
        fh_plan_add(plan, layer, g_array_ref((FhRegion *)region));
        return plan;
    }
    FhPatch *middle = fh_plan_add(plan, layer, inside_of(terrain->map, region));
    FhTerrainWish full = {.firm = 0xff, .known = 0xff, .owner = terrain->is_blob ? color : 0};
    memset(&full.id, color, sizeof full.id);
    if (color && fh_terrain_matches(terrain, full)->len) {
        middle->choices = g_array_ref((GArray *)fh_terrain_matches(terrain, full));
        middle->seed = seed;
    }

    g_autoptr(FhRegion) rim = fh_region_combine(region, FH_REGION_SUBTRACT, middle->region);
    Stroke stroke = begin(plan, terrain, layer, region, color, seed);
    full.toward = (guint8)color;
    FH_FOR_SPANS (span, rim)
        for (int x = span->x; x < span->x + span->width; x++)
            if (terrain->is_blob)
                paint_blob_cell(&stroke, (FhCell){x, span->y});
            else
                paint_whole_cell(&stroke, (FhCell){x, span->y}, full);
    finish(&stroke);
    return plan;
}

GPtrArray *fh_terrain_plan_spots(FhTerrain *terrain, FhLayer *layer, const GArray *spots, int color,
                                 guint32 seed)
{
    GPtrArray *plan = fh_plan_new();
    g_autoptr(FhRegion) no_cells = fh_region_new();
    Stroke stroke = begin(plan, terrain, layer, no_cells, color, seed);
    for (guint i = 0; i < spots->len; i++)
        paint_spot(&stroke, g_array_index(spots, FhTerrainSpot, i));
    finish(&stroke);
    return plan;
}
