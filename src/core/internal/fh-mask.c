/* Draws shapes into pixel masks. */
#include "fh-geometry.h"

enum {
    HALF_PIXEL = FH_SUBPIXELS / 2,
};

static uint32_t *word_of(FhMask mask, int32_t x, int32_t y)
{
    return mask.bits + FH_MASK_WORDS(mask.width, y) + x / 32;
}

static FhBox clip(FhMask mask, FhBox box)
{
    return fh_box_clipped(box, (FhBox){0, 0, mask.width, mask.height});
}

static void set_pixel(FhMask mask, int32_t x, int32_t y)
{
    *word_of(mask, x, y) |= (uint32_t)1 << (x % 32);
}

bool fh_mask_get(FhMask mask, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < mask.width && y < mask.height &&
           (*word_of(mask, x, y) >> (x % 32) & 1);
}

void fh_mask_fill_box(FhMask mask, FhBox box)
{
    box = clip(mask, box);
    for (int32_t y = box.y; y < fh_box_bottom(box); y++) {
        for (int32_t x = box.x, run; x < fh_box_right(box); x += run) {
            run = fh_min(32 - x % 32, fh_box_right(box) - x);
            *word_of(mask, x, y) |= UINT32_MAX >> (32 - run) << (x % 32);
        }
    }
}

/* A line through the centres of one row of pixels or, if `upright`, of one column. */
typedef struct {
    const FhVec *corners;
    size_t count;
    bool upright;
    int32_t line;
} Scanline;

/* Where an edge meets the scanline, in half subpixels: odd when it lies between two subpixels, so
 * that it compares exactly with a pixel's centre. */
typedef struct {
    int64_t place;
    size_t edge;
} Crossing;

static bool crosses(const Scanline *scan, size_t edge, Crossing *crossing)
{
    FhVec a = scan->corners[edge], b = scan->corners[edge + 1 < scan->count ? edge + 1 : 0];
    if (scan->upright) {
        a = (FhVec){a.y, a.x};
        b = (FhVec){b.y, b.x};
    }
    int64_t centre = (int64_t)scan->line * FH_SUBPIXELS + HALF_PIXEL;
    if ((a.y <= centre) == (b.y <= centre))
        return false;

    FhVec top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a;
    int64_t run = ((int64_t)bottom.x - top.x) * (centre - top.y), rise = (int64_t)bottom.y - top.y;
    *crossing = (Crossing){2 * (top.x + fh_floor_div(run, rise)) + (run % rise != 0), edge};
    return true;
}

static bool comes_before(Crossing a, Crossing b)
{
    return a.place != b.place ? a.place < b.place : a.edge < b.edge;
}

/* Searching again for each crossing takes the place of a sorted list, which would need memory. */
static bool next_crossing(const Scanline *scan, Crossing *last)
{
    Crossing best = {INT64_MAX, 0}, crossing;
    for (size_t edge = 0; edge < scan->count; edge++) {
        if (crosses(scan, edge, &crossing) && comes_before(*last, crossing) &&
            comes_before(crossing, best))
            best = crossing;
    }
    *last = best;
    return best.place != INT64_MAX;
}

static void fill_span(FhMask mask, const Scanline *scan, int64_t from, int64_t to)
{
    const int64_t pixel = 2 * FH_SUBPIXELS;
    int64_t first = fh_ceil_div(from - pixel / 2, pixel),
            last = fh_floor_div(to - pixel / 2, pixel);
    if (first > last)
        first = last = fh_floor_div(from + to, 2 * pixel);

    int32_t start = (int32_t)first, length = (int32_t)(last - first + 1);
    fh_mask_fill_box(mask, scan->upright ? (FhBox){scan->line, start, 1, length}
                                         : (FhBox){start, scan->line, length, 1});
}

void fh_mask_fill_polygon(FhMask mask, const FhVec *corners, size_t count)
{
    /* Rows alone would miss a thin level part, and columns alone a thin upright one. */
    for (int upright = 0; upright < 2; upright++) {
        Scanline scan = {corners, count, upright, 0};
        for (; scan.line < (upright ? mask.width : mask.height); scan.line++) {
            Crossing crossing = {INT64_MIN, 0};
            while (next_crossing(&scan, &crossing)) {
                int64_t from = crossing.place;
                if (!next_crossing(&scan, &crossing))
                    break;
                fill_span(mask, &scan, from, crossing.place);
            }
        }
    }
}

void fh_mask_draw_polyline(FhMask mask, const FhVec *corners, size_t count)
{
    for (size_t i = 0; i + 1 < count; i++)
        fh_mask_fill_polygon(mask, corners + i, 2);
}

void fh_mask_draw_mask(FhMask mask, FhMask source, int32_t x, int32_t y, unsigned flips)
{
    bool swapped = flips & FH_MASK_FLIP_DIAGONAL;
    FhBox placed = {x, y, swapped ? source.height : source.width,
                    swapped ? source.width : source.height};
    FhBox part = clip(mask, placed);
    for (int32_t row = part.y; row < fh_box_bottom(part); row++) {
        int32_t v = flips & FH_MASK_FLIP_VERTICAL ? placed.height - 1 - (row - y) : row - y;
        for (int32_t column = part.x; column < fh_box_right(part); column++) {
            int32_t u = column - x;
            if (flips & FH_MASK_FLIP_HORIZONTAL)
                u = placed.width - 1 - u;
            if (fh_mask_get(source, swapped ? v : u, swapped ? u : v))
                set_pixel(mask, column, row);
        }
    }
}

void fh_cell_shape_set(FhCellShape *shape, FhRole role, FhMask mask)
{
    bool any = false, all = true;
    for (int32_t y = 0; y < mask.height; y++) {
        for (int32_t x = 0; x < mask.width; x += 32) {
            uint32_t used = UINT32_MAX >> (32 - fh_min(32, mask.width - x));
            uint32_t bits = *word_of(mask, x, y) & used;
            any |= bits != 0;
            all &= bits == used;
        }
    }
    unsigned bit = FH_ROLE_BIT(role);
    shape->full = (uint8_t)(any && all ? shape->full | bit : shape->full & ~bit);
    shape->partial = (uint8_t)(any && !all ? shape->partial | bit : shape->partial & ~bit);
    shape->masks[role] = any && !all ? mask.bits : NULL;
}
