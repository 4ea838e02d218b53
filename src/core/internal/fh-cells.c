#include "fh-cells.h"

enum {
    NO_HIT = -1,
};

static const FhCellShape empty_shape;

/* Both ends are included. */
typedef struct {
    int32_t left, top, right, bottom;
} Span;

/* For a cell inside the grid's area. */
FH_SPECIALISED const FhCellShape *shape_at(const FhWorld *world, int32_t column, int32_t row)
{
    const FhCellGrid *grid = &world->cells;
    size_t x = (size_t)(column - grid->x), y = (size_t)(row - grid->y), at;
    const void *ids = grid->ids;
    if (ids) {
        at = y * grid->stride + x;
    } else {
        int32_t shift = grid->chunk_shift;
        ids = grid->chunks
                  ? grid->chunks[(y >> shift) * grid->stride + (x >> shift)]
                  : grid->find_chunk(grid->user, (int32_t)(x >> shift), (int32_t)(y >> shift));
        if (!ids)
            return &empty_shape;
        size_t within = ((size_t)1 << shift) - 1;
        at = (y & within) << shift | (x & within);
    }
    uint32_t id = grid->id_size == 1   ? ((const uint8_t *)ids)[at]
                  : grid->id_size == 2 ? ((const uint16_t *)ids)[at]
                                       : ((const uint32_t *)ids)[at];
    return id < world->shape_count ? &world->shapes[id] : &empty_shape;
}

const FhCellShape *fh_world_shape_at(const FhWorld *world, int32_t column, int32_t row)
{
    const FhCellGrid *grid = &world->cells;
    bool inside = column >= grid->x && column < grid->x + grid->width && row >= grid->y &&
                  row < grid->y + grid->height;
    return inside ? shape_at(world, column, row) : &empty_shape;
}

FH_SPECIALISED FhSeen roles_of(const FhCellShape *shape)
{
    return shape->full | shape->partial | (FhSeen)shape->partial << FH_SEEN_PARTIAL;
}

/* The cells that `area` touches and that have data. */
FH_SPECIALISED Span cells_of(const FhWorld *world, FhBox area)
{
    const FhCellGrid *grid = &world->cells;
    FhVec first = fh_cell_of(world, area.x, area.y);
    FhVec last = fh_cell_of(world, fh_box_right(area) - 1, fh_box_bottom(area) - 1);
    return (Span){fh_max(first.x, grid->x), fh_max(first.y, grid->y),
                  fh_min(last.x, grid->x + grid->width - 1),
                  fh_min(last.y, grid->y + grid->height - 1)};
}

/* The pixels of `area` within one cell, counted from that cell's corner. */
FH_SPECIALISED Span pixels_in(FhBox cell, FhBox area)
{
    return (Span){fh_max(area.x - cell.x, 0), fh_max(area.y - cell.y, 0),
                  fh_min(fh_box_right(area) - cell.x, cell.width) - 1,
                  fh_min(fh_box_bottom(area) - cell.y, cell.height) - 1};
}

/* The bits of one word of a mask's row that lie in the span. */
FH_SPECIALISED uint32_t bits_in(Span span, int32_t word)
{
    return UINT32_MAX << fh_max(span.left - word * 32, 0) &
           UINT32_MAX >> fh_max(word * 32 + 31 - span.right, 0);
}

FH_SPECIALISED int32_t first_row(const uint32_t *mask, int32_t words, Span span, bool forward)
{
    for (int32_t i = 0; i <= span.bottom - span.top; i++) {
        int32_t y = forward ? span.top + i : span.bottom - i;
        for (int32_t word = span.left >> 5; word <= span.right >> 5; word++) {
            if (mask[y * words + word] & bits_in(span, word))
                return y;
        }
    }
    return NO_HIT;
}

FH_SPECIALISED int32_t first_column(const uint32_t *mask, int32_t words, Span span, bool forward)
{
    int32_t first = span.left >> 5, last = span.right >> 5;
    for (int32_t i = 0; i <= last - first; i++) {
        int32_t word = forward ? first + i : last - i;
        uint32_t bits = 0;
        for (int32_t y = span.top; y <= span.bottom; y++)
            bits |= mask[y * words + word];
        bits &= bits_in(span, word);
        if (!bits)
            continue;

        int32_t x = forward ? fh_max(span.left, word * 32) : fh_min(span.right, word * 32 + 31);
        while (!(bits >> (x & 31) & 1))
            x += forward ? 1 : -1;
        return x;
    }
    return NO_HIT;
}

/* What one node finds in one cell that has a mask: the free lines of `area`, or `limit`. */
FH_SPECIALISED int32_t scan_mask(const uint32_t *mask, FhBox cell, FhBox area,
                                 FhDirection direction, int32_t limit)
{
    int32_t words = (cell.width + 31) >> 5;
    Span span = pixels_in(cell, area);
    int32_t hit = fh_is_horizontal(direction)
                      ? first_column(mask, words, span, fh_is_forward(direction))
                      : first_row(mask, words, span, fh_is_forward(direction));
    if (hit == NO_HIT)
        return limit;
    FhBox pixel = {cell.x + hit, cell.y + hit, 1, 1};
    return fh_min(limit, fh_box_gap(area, direction, pixel) + fh_box_length(area, direction));
}

/* The nodes advance together, a line of cells at a time, so the first line with a hit ends it. */
FH_SPECIALISED int32_t scan(const FhWorld *world, FhBox area, FhDirection direction, FhRole role,
                            FhSeen *seen)
{
    bool horizontal = fh_is_horizontal(direction);
    Span cells = cells_of(world, area);
    int32_t first_line = horizontal ? cells.left : cells.top;
    int32_t last_line = horizontal ? cells.right : cells.bottom;
    int32_t first_node = horizontal ? cells.top : cells.left;
    int32_t last_node = horizontal ? cells.bottom : cells.right;
    int32_t length = fh_box_length(area, direction), clear = length;
    FhSeen roles = 0;

    for (int32_t i = 0; i <= last_line - first_line && clear == length; i++) {
        int32_t line = fh_is_forward(direction) ? first_line + i : last_line - i;
        for (int32_t node = first_node; node <= last_node; node++) {
            FhVec at = horizontal ? (FhVec){line, node} : (FhVec){node, line};
            const FhCellShape *shape = shape_at(world, at.x, at.y);
            roles |= roles_of(shape);
            if (shape->full & FH_ROLE_BIT(role))
                clear = fh_max(0, fh_box_gap(area, direction, fh_cell_box(world, at)) + length);
            else if (shape->partial & FH_ROLE_BIT(role))
                clear =
                    scan_mask(shape->masks[role], fh_cell_box(world, at), area, direction, clear);
        }
    }
    *seen |= roles;
    return clear;
}

int32_t fh_cells_scan(const FhWorld *world, FhBox area, FhDirection direction, FhRole role,
                      FhSeen *seen)
{
    switch (direction) {
    case FH_RIGHT:
        return scan(world, area, FH_RIGHT, role, seen);
    case FH_DOWN:
        return scan(world, area, FH_DOWN, role, seen);
    case FH_LEFT:
        return scan(world, area, FH_LEFT, role, seen);
    default:
        return scan(world, area, FH_UP, role, seen);
    }
}

FhSeen fh_cells_survey(const FhWorld *world, FhBox area)
{
    Span cells = cells_of(world, area);
    FhSeen roles = 0;
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++)
            roles |= roles_of(shape_at(world, column, row));
    }
    return roles;
}

static uint32_t row_word(const FhWorld *world, const FhCellShape *shape, FhRole role, int32_t y,
                         int32_t word)
{
    if (shape->partial & FH_ROLE_BIT(role))
        return shape->masks[role][FH_MASK_WORDS(world->cell_width, y) + (size_t)word];
    return shape->full & FH_ROLE_BIT(role) ? UINT32_MAX : 0;
}

/* The rows of `area` above the first ledge in one cell, or `limit` if that is less. */
static int32_t scan_ledge(const FhWorld *world, FhVec at, FhRole role, FhBox area, int32_t limit)
{
    const FhCellShape *shape = shape_at(world, at.x, at.y);
    if (!(roles_of(shape) & FH_ROLE_BIT(role)))
        return limit;

    bool full = shape->full & FH_ROLE_BIT(role);
    const FhCellShape *upper =
        full && role == FH_ROLE_ONE_WAY ? &empty_shape : fh_world_shape_at(world, at.x, at.y - 1);
    FhBox cell = fh_cell_box(world, at);
    Span span = pixels_in(cell, area);
    for (int32_t y = span.top; y <= (full ? 0 : span.bottom); y++) {
        for (int32_t word = span.left >> 5; word <= span.right >> 5; word++) {
            uint32_t above = y ? row_word(world, shape, role, y - 1, word)
                               : row_word(world, upper, role, cell.height - 1, word);
            if (row_word(world, shape, role, y, word) & ~above & bits_in(span, word))
                return fh_min(limit, cell.y + y - area.y);
        }
    }
    return limit;
}

int32_t fh_cells_scan_ledges(const FhWorld *world, FhBox area, unsigned roles)
{
    Span cells = cells_of(world, area);
    int32_t clear = area.height;
    for (int32_t row = cells.top; row <= cells.bottom && clear == area.height; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            for (FhRole role = FH_ROLE_ONE_WAY; role <= FH_ROLE_LADDER; role++) {
                if (roles & FH_ROLE_BIT(role))
                    clear = scan_ledge(world, (FhVec){column, row}, role, area, clear);
            }
        }
    }
    return clear;
}

FhVec fh_world_cell_of(const FhWorld *world, int32_t x, int32_t y)
{
    return (FhVec){(int32_t)fh_floor_div(x, world->cell_width),
                   (int32_t)fh_floor_div(y, world->cell_height)};
}

bool fh_world_overlaps(const FhWorld *world, FhBox box, FhRole role)
{
    box = fh_box_clipped(box, fh_box_everywhere());
    return !fh_box_is_empty(box) && fh_cells_overlap(world, box, role);
}

int32_t fh_world_sweep(const FhWorld *world, FhBox box, FhDirection direction, int32_t distance)
{
    box = fh_box_clipped(box, fh_box_everywhere());
    int32_t reach = fh_min(distance, 2 * FH_MAX_COORDINATE);
    if (reach <= 0 || fh_box_is_empty(box))
        return fh_max(distance, 0);

    FhSeen seen = 0;
    FhBox area = fh_box_ahead(box, direction, reach);
    int32_t clear = fh_cells_scan(world, area, direction, FH_ROLE_SOLID, &seen);
    return clear == reach ? distance : clear;
}
