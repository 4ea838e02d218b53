#include "fh-flood.h"

#include "fh-grid.h"

typedef struct {
    FhRegion *runs; /* of matching cells that are joined to each other; these may touch */
    gboolean *reached;
} Row;

typedef struct {
    const FhMap *map;
    const FhCells *cells;
    FhRect bounds;
    guint32 gid;
    guint32 *buffer; /* three rows */
    Row *rows;       /* each is read when it is first needed */
    GArray *pending; /* FhSpans */
    gint64 area;
} Flood;

/* Diamonds in a row meet only at their corners: two are joined through the one above or below. */
static void find_diamond_runs(Flood *flood, int y, FhRegion *runs)
{
    FhRect bounds = flood->bounds;
    guint32 *row = flood->buffer, *beside[2] = {row + bounds.width, row + 2 * bounds.width};
    for (int i = 0; i < 2; i++) {
        int other = y + 2 * i - 1;
        fh_cells_read_row(flood->cells, bounds.x, other, bounds.width, beside[i]);
        for (int x = 0; x < bounds.width && !fh_rect_contains(bounds, bounds.x, other); x++)
            beside[i][x] = ~flood->gid;
    }
    int lean = fh_grid_neighbour(flood->map, (FhCell){0, y}, 2).x;
    for (int x = 0; x < bounds.width; x++) {
        if (row[x] != flood->gid)
            continue;
        FhSpan run = {bounds.x + x, y, 1};
        for (; x + 1 < bounds.width && row[x + 1] == flood->gid &&
               (beside[0][x + lean] == flood->gid || beside[1][x + lean] == flood->gid);
             x++)
            run.width++;
        g_array_append_val(runs, run);
    }
}

static void add_runs(FhRegion *runs, const guint32 *gids, FhSpan span, guint32 gid)
{
    for (int x = 0; x < span.width; x++) {
        int start = x;
        while (x < span.width && gids[x] == gid)
            x++;
        if (x > start)
            fh_region_add(runs, span.x + start, span.y, x - start);
    }
}

static Row *row_at(Flood *flood, int y)
{
    FhRect bounds = flood->bounds;
    Row *row = &flood->rows[y - bounds.y];
    if (row->runs)
        return row;
    row->runs = fh_region_new();
    fh_cells_read_row(flood->cells, bounds.x, y, bounds.width, flood->buffer);
    if (flood->map->orientation == FH_STAGGERED && !flood->map->stagger_x)
        find_diamond_runs(flood, y, row->runs);
    else
        add_runs(row->runs, flood->buffer, (FhSpan){bounds.x, y, bounds.width}, flood->gid);
    row->reached = g_new0(gboolean, row->runs->len + 1);
    return row;
}

/* The pattern of neighbours repeats every two cells, so the first few decide. */
static gboolean runs_touch(const FhMap *map, const FhSpan *a, const FhSpan *b)
{
    int first = MAX(a->x, b->x - 1);
    for (int x = first; x < MIN(first + 4, a->x + a->width); x++)
        for (int other = MAX(x - 1, b->x); other <= MIN(x + 1, b->x + b->width - 1); other++)
            if (fh_grid_touch(map, (FhCell){x, a->y}, (FhCell){other, b->y}))
                return TRUE;
    return FALSE;
}

static gboolean *reached_flag(const Row *row, const FhSpan *run)
{
    return &row->reached[run - (const FhSpan *)row->runs->data];
}

static void reach(Flood *flood, const Row *row, const FhSpan *run)
{
    *reached_flag(row, run) = TRUE;
    flood->area += run->width;
    g_array_append_val(flood->pending, *run);
}

static void spread(Flood *flood, const FhSpan *from, int y)
{
    if (!fh_rect_contains(flood->bounds, from->x, y))
        return;
    const Row *row = row_at(flood, y);
    for (const FhSpan *run = fh_region_seek(row->runs, from->x - 1, y);
         run && run->x <= from->x + from->width; run = fh_region_next(row->runs, run))
        if (!*reached_flag(row, run) && runs_touch(flood->map, from, run))
            reach(flood, row, run);
}

FhRegion *fh_flood(const FhMap *map, const FhCells *cells, FhCell start, FhRect bounds)
{
    FhRegion *region = fh_region_new();
    if (!fh_rect_contains(bounds, start.x, start.y))
        return region;
    g_autofree guint32 *buffer = g_new(guint32, 3 * (gsize)bounds.width);
    g_autofree Row *rows = g_new0(Row, bounds.height);
    g_autoptr(FhRegion) pending = fh_region_new();
    Flood flood = {map,    cells, bounds,  fh_cells_get(cells, start.x, start.y),
                   buffer, rows,  pending, 0};

    const Row *first = row_at(&flood, start.y);
    reach(&flood, first, fh_region_seek(first->runs, start.x, start.y));
    while (pending->len && flood.area <= FH_MAX_EDIT_AREA) {
        FhSpan run = g_array_index(pending, FhSpan, pending->len - 1);
        g_array_set_size(pending, pending->len - 1);
        spread(&flood, &run, run.y - 1);
        spread(&flood, &run, run.y + 1);
    }

    for (Row *row = rows; row < rows + bounds.height; row++) {
        if (!row->runs)
            continue;
        FH_FOR_SPANS (run, row->runs)
            if (*reached_flag(row, run))
                fh_region_add(region, run->x, run->y, run->width);
        g_array_unref(row->runs);
        g_free(row->reached);
    }
    if (flood.area > FH_MAX_EDIT_AREA)
        g_clear_pointer(&region, g_array_unref);
    return region;
}

FhRegion *fh_region_of_gid(const FhCells *cells, guint32 gid, FhRect bounds)
{
    g_autoptr(FhRegion) filled = fh_region_of_cells(cells);
    if (!gid) {
        g_autoptr(FhRegion) all = fh_region_of_rect(bounds);
        return fh_region_combine(all, FH_REGION_SUBTRACT, filled);
    }
    FhRegion *region = fh_region_new();
    g_autoptr(FhRegion) inside = fh_region_clip(filled, bounds);
    g_autofree guint32 *gids = g_new(guint32, bounds.width);
    FH_FOR_SPANS (span, inside) {
        fh_cells_read_row(cells, span->x, span->y, span->width, gids);
        add_runs(region, gids, *span, gid);
    }
    return region;
}
