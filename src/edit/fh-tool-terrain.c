/* The terrain brush: paints the corner, edge or cell under the pointer. */
#include "fh-draw.h"
#include "fh-painting.h"
#include "fh-terrain.h"
#include "fh-tools.h"

enum {
    WHOLE_CELL = -1
};

typedef struct {
    FhPoint last;
    gboolean stroking;
    gboolean anchored; /* `last` is where a line starts */
} Brush;

/* In square coordinates, in which whole numbers are the cells' centres. */
static FhPoint square_position(const FhToolbox *toolbox, FhPoint point)
{
    const FhMap *map = toolbox->map;
    FhCell cell = fh_toolbox_cell_at(toolbox, point), square = fh_grid_to_square(map, cell);
    FhCell right = fh_grid_neighbour(map, cell, 2), down = fh_grid_neighbour(map, cell, 4);
    FhPoint centre = fh_cell_center(map, cell.x, cell.y);
    FhPoint x = fh_point_minus(fh_cell_center(map, right.x, right.y), centre);
    FhPoint y = fh_point_minus(fh_cell_center(map, down.x, down.y), centre);
    FhPoint within =
        fh_affine_apply(fh_affine_invert((FhAffine){x.x, x.y, y.x, y.y, centre.x, centre.y}),
                        fh_point_minus(point, fh_toolbox_offset(toolbox, toolbox->layer)));
    return (FhPoint){square.x + CLAMP(within.x, -0.499, 0.499),
                     square.y + CLAMP(within.y, -0.499, 0.499)};
}

static int place_toward(int dx, int dy)
{
    for (int place = 0; place < FH_WANG_PLACES; place++)
        if (fh_cell_equal(fh_grid_steps[place], (FhCell){dx, dy}))
            return place;
    return WHOLE_CELL;
}

static FhCell square_at(FhPoint position)
{
    return (FhCell){(int)lround(position.x), (int)lround(position.y)};
}

static FhTerrainSpot spot_at(const FhTerrain *terrain, FhPoint position)
{
    FhCell square = square_at(position);
    double x = position.x - square.x, y = position.y - square.y;
    int dx = x < 0 ? -1 : 1, dy = y < 0 ? -1 : 1;
    if (terrain->set->type == FH_WANG_EDGE) {
        gboolean across = fabs(x) > fabs(y);
        dx = across ? dx : 0;
        dy = across ? 0 : dy;
    } else if (terrain->set->type == FH_WANG_MIXED && MAX(fabs(x), fabs(y)) > 1.0 / 6) {
        dx = fabs(x) > 1.0 / 6 ? dx : 0;
        dy = fabs(y) > 1.0 / 6 ? dy : 0;
    }
    return (FhTerrainSpot){fh_grid_from_square(terrain->map, square), place_toward(dx, dy)};
}

static void add_spot(GArray *spots, FhTerrainSpot spot)
{
    const FhTerrainSpot *last =
        spots->len ? &g_array_index(spots, FhTerrainSpot, spots->len - 1) : NULL;
    if (!last || last->place != spot.place || !fh_cell_equal(last->cell, spot.cell))
        g_array_append_val(spots, spot);
}

/* The edges that a stroke crosses, so that a road follows it without stubs to the sides. */
static void add_crossed_edges(GArray *spots, const FhMap *map, FhCell from, FhCell to)
{
    int across = ABS(to.x - from.x), down = ABS(to.y - from.y);
    for (gint64 x = 0, y = 0; x < across || y < down;) {
        gboolean sideways = (2 * x + 1) * down < (2 * y + 1) * across;
        FhCell step = {sideways ? (to.x < from.x ? -1 : 1) : 0,
                       sideways ? 0 : (to.y < from.y ? -1 : 1)};
        add_spot(spots,
                 (FhTerrainSpot){fh_grid_from_square(map, from), place_toward(step.x, step.y)});
        from = (FhCell){from.x + step.x, from.y + step.y};
        x += sideways;
        y += !sideways;
    }
}

static GArray *spots_along(FhToolbox *toolbox, const FhTerrain *terrain, FhPoint from, FhPoint to)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(FhTerrainSpot));
    FhPoint start = square_position(toolbox, from), end = square_position(toolbox, to);
    int steps = (int)ceil(4 * fh_point_distance(start, end));
    if (steps && terrain->set->type == FH_WANG_EDGE) {
        add_crossed_edges(spots, toolbox->map, square_at(start), square_at(end));
        return spots;
    }
    for (int i = 0; i <= steps; i++)
        add_spot(spots,
                 spot_at(terrain, fh_point_between(start, end, steps ? (double)i / steps : 0)));
    return spots;
}

/* The cell that half a turn about the map's centre brings this one to. */
static FhCell opposite(const FhMap *map, FhCell cell)
{
    return (FhCell){map->width - 1 - cell.x, map->height - 1 - cell.y};
}

/* A blob's cells join only by their sides, so its lines never step diagonally. */
static GArray *cells_along(const FhTerrain *terrain, FhCell from, FhCell to)
{
    const FhMap *map = terrain->map;
    if (!terrain->is_blob || map->orientation == FH_HEXAGONAL)
        return fh_grid_line(map, from, to);
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(FhTerrainSpot));
    add_crossed_edges(edges, map, fh_grid_to_square(map, from), fh_grid_to_square(map, to));
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(FhCell));
    for (guint i = 0; i < edges->len; i++)
        g_array_append_val(cells, g_array_index(edges, FhTerrainSpot, i).cell);
    return g_array_append_val(cells, to);
}

static GPtrArray *plan_stroke(FhToolbox *toolbox, FhPoint from)
{
    const FhMap *map = toolbox->map;
    FhTerrain *terrain = fh_follower_terrain(toolbox);
    int color = toolbox->terrain_color;
    gboolean twice = (toolbox->modifiers & FH_ALT) != 0;
    if (terrain->is_blob || (toolbox->modifiers & FH_CTRL) || !terrain->has_color[color]) {
        g_autoptr(GArray) cells =
            cells_along(terrain, fh_toolbox_cell_at(toolbox, from), fh_toolbox_cell(toolbox));
        for (guint i = 0, count = cells->len; twice && i < count; i++) {
            FhCell cell = opposite(map, g_array_index(cells, FhCell, i));
            g_array_append_val(cells, cell);
        }
        g_autoptr(FhRegion) line = fh_region_of_list(cells);
        g_autoptr(FhRegion) inside = fh_region_clip(line, fh_grid_limits(map));
        return fh_terrain_plan_cells(terrain, toolbox->layer, inside, color, toolbox->seed);
    }
    g_autoptr(GArray) spots = spots_along(toolbox, terrain, from, toolbox->pointer);
    for (guint i = 0, count = spots->len; twice && i < count; i++) {
        FhTerrainSpot spot = g_array_index(spots, FhTerrainSpot, i);
        add_spot(spots, (FhTerrainSpot){opposite(map, spot.cell), (spot.place + 4) % 8});
    }
    return fh_terrain_plan_spots(terrain, toolbox->layer, spots, color, toolbox->seed);
}

static void pick_color(FhToolbox *toolbox)
{
    FhCell cell = fh_toolbox_cell(toolbox);
    guint32 gid = fh_cells_get(toolbox->layer->cells, cell.x, cell.y);
    const FhTile *tile = fh_map_tile(toolbox->map, gid);
    g_autoptr(GPtrArray) sets = tile ? fh_tileset_wang_sets(tile->tileset) : g_ptr_array_new();
    if (toolbox->terrain)
        g_ptr_array_insert(sets, 0, toolbox->terrain);
    for (guint i = 0; i < sets->len; i++) {
        FhTerrain *terrain = fh_terrain_new(toolbox->map, sets->pdata[i]);
        FhTerrainTile found;
        gboolean known = fh_terrain_identify(terrain, gid, &found);
        int place = spot_at(terrain, square_position(toolbox, toolbox->pointer)).place;
        int color = terrain->is_blob ? found.owner : found.id.at[place];
        fh_terrain_free(terrain);
        if (known) {
            fh_toolbox_set_terrain(toolbox, sets->pdata[i], color);
            return;
        }
    }
    if (toolbox->terrain && !gid)
        fh_toolbox_set_terrain(toolbox, toolbox->terrain, 0);
}

static gboolean is_lining(const FhToolbox *toolbox, const Brush *brush)
{
    return brush->anchored && (toolbox->modifiers & FH_SHIFT);
}

static void paint_from(FhToolbox *toolbox, FhPoint from)
{
    if (!fh_paint_obstacle(toolbox, FH_NEEDS_TERRAIN))
        fh_paint(toolbox, toolbox->terrain_color ? _("Paint terrain") : _("Erase terrain"),
                 plan_stroke(toolbox, from));
}

static gboolean press(FhToolbox *toolbox, gpointer state, int clicks)
{
    Brush *brush = state;
    if (toolbox->button == FH_BUTTON_RIGHT) {
        if (toolbox->layer && toolbox->layer->cells)
            pick_color(toolbox);
        return TRUE;
    }
    if (!fh_paint_may_start(toolbox, FH_NEEDS_TERRAIN))
        return FALSE;
    gboolean shift = (toolbox->modifiers & FH_SHIFT) != 0;
    if (!shift || brush->anchored)
        paint_from(toolbox, shift ? brush->last : toolbox->pointer);
    *brush = (Brush){toolbox->pointer, !shift, shift};
    return TRUE;
}

static void drag(FhToolbox *toolbox, gpointer state)
{
    Brush *brush = state;
    if (!brush->stroking || fh_point_distance(brush->last, toolbox->pointer) == 0)
        return;
    paint_from(toolbox, brush->last);
    brush->last = toolbox->pointer;
}

static void release(FhToolbox *toolbox, gpointer state)
{
    Brush *brush = state;
    if (toolbox->button == FH_BUTTON_LEFT && toolbox->dragged && is_lining(toolbox, brush)) {
        paint_from(toolbox, brush->last);
        brush->anchored = FALSE;
    }
    brush->stroking = FALSE;
}

static void draw(FhToolbox *toolbox, gpointer state)
{
    Brush *brush = state;
    brush->anchored = is_lining(toolbox, brush);
    const char *hint = toolbox->terrain_color
                           ? _("Drag to paint terrain. Shift draws lines. The right button picks "
                               "a terrain up, or on an empty cell the eraser.")
                           : _("Drag to erase terrain. The right button picks a terrain up.");
    if (!fh_paint_may_draw(toolbox, FH_NEEDS_TERRAIN, hint) || brush->stroking)
        return;
    g_autoptr(GPtrArray) plan =
        plan_stroke(toolbox, brush->anchored ? brush->last : toolbox->pointer);
    fh_draw_plan(toolbox, plan);
}

const FhToolClass fh_terrain_tool = {
    .state_size = sizeof(Brush), .press = press, .drag = drag, .release = release, .draw = draw};
