#include "fh-grid.h"

#include <math.h>

const FhCell fh_grid_steps[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                 {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

static int half_lines(const FhMap *map, int line)
{
    return fh_floor_div(line + (map->stagger_even ? 1 : 0), 2);
}

/* Square x runs down and to the right, and square y down and to the left. */
FhCell fh_grid_to_square(const FhMap *map, FhCell cell)
{
    if (!fh_map_is_staggered(map))
        return cell;
    if (map->stagger_x) {
        int along = cell.y - half_lines(map, cell.x);
        return (FhCell){cell.x + along, along};
    }
    int along = cell.x - half_lines(map, cell.y);
    return (FhCell){cell.y + along, -along};
}

FhCell fh_grid_from_square(const FhMap *map, FhCell square)
{
    if (!fh_map_is_staggered(map))
        return square;
    if (map->stagger_x) {
        int column = square.x - square.y;
        return (FhCell){column, square.y + half_lines(map, column)};
    }
    int row = square.x + square.y;
    return (FhCell){half_lines(map, row) - square.y, row};
}

FhCell fh_grid_neighbour(const FhMap *map, FhCell cell, int place)
{
    FhCell square = fh_grid_to_square(map, cell), step = fh_grid_steps[place];
    return fh_grid_from_square(map, (FhCell){square.x + step.x, square.y + step.y});
}

gboolean fh_grid_touch(const FhMap *map, FhCell a, FhCell b)
{
    a = fh_grid_to_square(map, a);
    b = fh_grid_to_square(map, b);
    int dx = b.x - a.x, dy = b.y - a.y;
    if (ABS(dx) + ABS(dy) == 1)
        return TRUE;
    return map->orientation == FH_HEXAGONAL && ABS(dx) == 1 && dy == (map->stagger_x ? dx : -dx);
}

FhRect fh_grid_limits(const FhMap *map)
{
    /* Short of the limit on files, which holds for whole chunks. */
    int reach = FH_MAX_MAP_SIDE - 1024;
    return map->infinite ? (FhRect){-reach, -reach, 2 * reach, 2 * reach}
                         : (FhRect){0, 0, map->width, map->height};
}

FhPoint fh_grid_cell_size(const FhMap *map)
{
    int width = map->orientation == FH_ISOMETRIC ? map->tile_height : map->tile_width;
    return (FhPoint){MAX(width, 1), MAX(map->tile_height, 1)};
}

FhCell fh_grid_carry(const FhMap *map, FhCell cell, FhCell from, FhCell to)
{
    cell = fh_grid_to_square(map, cell);
    from = fh_grid_to_square(map, from);
    to = fh_grid_to_square(map, to);
    return fh_grid_from_square(map, (FhCell){cell.x + to.x - from.x, cell.y + to.y - from.y});
}

/* TRUE if the move breaks rows up, because every other column goes to another row. */
static gboolean breaks_rows(const FhMap *map, FhCell from, FhCell to)
{
    return fh_map_is_staggered(map) && map->stagger_x && (to.x - from.x) % 2 != 0;
}

FhRegion *fh_grid_carry_region(const FhMap *map, const FhRegion *region, FhCell from, FhCell to)
{
    FhRegion *result = fh_region_new();
    gboolean broken = breaks_rows(map, from, to);
    FH_FOR_SPANS (span, region) {
        int run = broken ? 1 : span->width;
        for (int x = span->x; x < span->x + span->width; x += run) {
            FhCell at = fh_grid_carry(map, (FhCell){x, span->y}, from, to);
            fh_region_add(result, at.x, at.y, run);
        }
    }
    if (broken)
        fh_region_tidy(result);
    return result;
}

/* The rectangle that this span makes with those after it, when they are just like it. */
static FhRect block_from(const FhRegion *region, guint first, gboolean may_grow)
{
    const FhSpan *spans = &g_array_index(region, FhSpan, first);
    FhRect block = {spans->x, spans->y, spans->width, 1};
    while (may_grow && first + block.height < region->len && spans[block.height].x == block.x &&
           spans[block.height].y == block.y + block.height &&
           spans[block.height].width == block.width)
        block.height++;
    return block;
}

void fh_grid_carry_cells(const FhMap *map, const FhCells *source, const FhRegion *region,
                         FhCell from, FhCell to, FhCells *target)
{
    gboolean broken = breaks_rows(map, from, to);
    for (guint i = 0; i < region->len;) {
        FhRect block = block_from(region, i, !fh_map_is_staggered(map));
        int run = broken ? 1 : block.width;
        for (int x = block.x; x < block.x + block.width; x += run) {
            FhCell at = fh_grid_carry(map, (FhCell){x, block.y}, from, to);
            fh_cells_copy_block(target, at.x, at.y, source,
                                (FhRect){x, block.y, run, block.height});
        }
        i += (guint)block.height;
    }
}

/* The nearest hexagon. In `lean` times y, x and their difference, its three axes are alike. */
static FhCell round_to_hexagon(double x, double y, int lean)
{
    y *= lean;
    double whole_x = round(x), whole_y = round(y), whole_z = round(x - y);
    double off_x = fabs(whole_x - x), off_y = fabs(whole_y - y), off_z = fabs(whole_z - (x - y));
    if (off_x > off_y && off_x > off_z)
        whole_x = whole_y + whole_z;
    else if (off_y > off_z)
        whole_y = whole_x - whole_z;
    return (FhCell){(int)whole_x, (int)whole_y * lean};
}

GArray *fh_grid_line(const FhMap *map, FhCell from, FhCell to)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(FhCell));
    FhCell start = fh_grid_to_square(map, from), end = fh_grid_to_square(map, to);
    gboolean hexagonal = map->orientation == FH_HEXAGONAL;
    int dx = end.x - start.x, dy = end.y - start.y, lean = map->stagger_x ? 1 : -1;
    int steps = MAX(ABS(dx), ABS(dy));
    if (hexagonal)
        steps = MAX(steps, ABS(dx - lean * dy));
    for (int i = 0; i <= steps; i++) {
        /* The nudges settle ties the same way all along the line. */
        double part = steps ? (double)i / steps : 0, x = dx * part + 1e-7, y = dy * part + 3e-7;
        FhCell step =
            hexagonal ? round_to_hexagon(x, y, lean) : (FhCell){(int)round(x), (int)round(y)};
        FhCell cell = fh_grid_from_square(map, (FhCell){start.x + step.x, start.y + step.y});
        g_array_append_val(cells, cell);
    }
    return cells;
}

FhRegion *fh_region_of_list(const GArray *cells)
{
    FhRegion *region = fh_region_new();
    for (guint i = 0; i < cells->len; i++) {
        FhCell cell = g_array_index(cells, FhCell, i);
        fh_region_add(region, cell.x, cell.y, 1);
    }
    fh_region_tidy(region);
    return region;
}

FhRect fh_rect_between(FhCell a, FhCell b)
{
    return (FhRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

void fh_cells_slide(const FhCells *source, const FhRegion *region, FhCell from, FhCell to,
                    FhCells *target)
{
    static const FhMap plain = {.orientation = FH_ORTHOGONAL};
    fh_grid_carry_cells(&plain, source, region, from, to, target);
}
