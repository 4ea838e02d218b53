#include "fh-region.h"

#include <math.h>

FhRegion *fh_region_new(void)
{
    return g_array_new(FALSE, FALSE, sizeof(FhSpan));
}

void fh_region_add(FhRegion *region, int x, int y, int width)
{
    if (width <= 0)
        return;
    FhSpan *last = region->len ? &g_array_index(region, FhSpan, region->len - 1) : NULL;
    if (last && last->y == y && x >= last->x && x <= last->x + last->width) {
        last->width = MAX(last->width, x + width - last->x);
        return;
    }
    FhSpan span = {x, y, width};
    g_array_append_val(region, span);
}

static int compare_spans(gconstpointer first, gconstpointer second)
{
    const FhSpan *a = first, *b = second;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

void fh_region_tidy(FhRegion *region)
{
    g_array_sort(region, compare_spans);
    gsize count = 0;
    g_autofree FhSpan *spans = g_array_steal(region, &count);
    for (gsize i = 0; i < count; i++)
        fh_region_add(region, spans[i].x, spans[i].y, spans[i].width);
}

FhRegion *fh_region_of_rect(FhRect rect)
{
    FhRegion *region = fh_region_new();
    for (int row = 0; row < rect.height; row++)
        fh_region_add(region, rect.x, rect.y + row, rect.width);
    return region;
}

FhRegion *fh_region_of_ellipse(FhRect rect)
{
    FhRegion *region = fh_region_new();
    /* A little less than half, so that a small circle loses its corners. */
    double radius_x = rect.width / 2.0 - 0.1, radius_y = rect.height / 2.0 - 0.1;
    for (int row = 0; row < rect.height; row++) {
        double rise = (row + 0.5 - rect.height / 2.0) / radius_y;
        double reach = radius_x * sqrt(MAX(0, 1 - rise * rise));
        int inset = (int)ceil(rect.width / 2.0 - reach - 0.5);
        inset = ABS(2 * row + 1 - rect.height) <= 1 ? 0 : CLAMP(inset, 0, (rect.width - 1) / 2);
        fh_region_add(region, rect.x + inset, rect.y + row, rect.width - 2 * inset);
    }
    return region;
}

static void add_filled(FhRegion *region, const guint32 *gids, FhSpan span)
{
    for (int x = 0; x < span.width; x++) {
        int start = x;
        while (x < span.width && gids[x])
            x++;
        if (x > start)
            fh_region_add(region, span.x + start, span.y, x - start);
    }
}

FhRegion *fh_region_filled(const FhRegion *region, const FhCells *cells)
{
    if (fh_region_area(region) > FH_SMALL_AREA) {
        g_autoptr(FhRegion) all = fh_region_of_cells(cells);
        return fh_region_combine(all, FH_REGION_INTERSECT, region);
    }
    FhRegion *filled = fh_region_new();
    FH_FOR_SPANS (span, region) {
        g_autofree guint32 *gids = g_new(guint32, span->width);
        fh_cells_read_row(cells, span->x, span->y, span->width, gids);
        add_filled(filled, gids, *span);
    }
    return filled;
}

static FhRegion *scan_chunks(const FhCells *cells, gboolean only_filled)
{
    FhRegion *region = fh_region_new();
    g_autoptr(GArray) list = fh_cells_chunks(cells);
    const FhChunk *chunks = (const FhChunk *)list->data;
    for (guint first = 0, end = 0; first < list->len; first = end) {
        while (end < list->len && chunks[end].y == chunks[first].y)
            end++;
        for (int row = 0; row < FH_CHUNK_SIDE; row++)
            for (guint i = first; i < end; i++) {
                FhSpan span = {chunks[i].x, chunks[i].y + row, FH_CHUNK_SIDE};
                if (only_filled && !chunks[i].is_full)
                    add_filled(region, chunks[i].gids + row * FH_CHUNK_SIDE, span);
                else
                    fh_region_add(region, span.x, span.y, span.width);
            }
    }
    return region;
}

FhRegion *fh_region_of_cells(const FhCells *cells)
{
    return scan_chunks(cells, TRUE);
}

FhRegion *fh_region_of_chunks(const FhCells *cells)
{
    return scan_chunks(cells, FALSE);
}

FhRegion *fh_region_in_use(const FhRegion *region, const FhCells *cells)
{
    if (fh_region_area(region) <= FH_SMALL_AREA)
        return g_array_ref((FhRegion *)region);
    g_autoptr(FhRegion) used = fh_region_of_chunks(cells);
    return fh_region_combine(used, FH_REGION_INTERSECT, region);
}

const FhSpan *fh_region_next(const FhRegion *region, const FhSpan *span)
{
    const FhSpan *spans = (const FhSpan *)region->data;
    guint next = span ? (guint)(span - spans) + 1 : 0;
    return next < region->len ? &spans[next] : NULL;
}

const FhSpan *fh_region_seek(const FhRegion *region, int x, int y)
{
    const FhSpan *spans = (const FhSpan *)region->data;
    guint low = 0, high = region->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        const FhSpan *span = &spans[middle];
        if (span->y < y || (span->y == y && span->x + span->width <= x))
            low = middle + 1;
        else
            high = middle;
    }
    return low < region->len ? &spans[low] : NULL;
}

gboolean fh_region_contains(const FhRegion *region, int x, int y)
{
    const FhSpan *span = fh_region_seek(region, x, y);
    return span && span->y == y && span->x <= x;
}

/* Adds the parts of `span` that are inside `other`, or those that are outside it. */
static void add_parts(FhRegion *result, const FhSpan *span, const FhRegion *other, gboolean inside)
{
    int x = span->x, end = span->x + span->width;
    for (const FhSpan *cut = fh_region_seek(other, x, span->y);
         cut && cut->y == span->y && cut->x < end; cut = fh_region_next(other, cut)) {
        int from = MAX(x, cut->x), to = MIN(end, cut->x + cut->width);
        fh_region_add(result, inside ? from : x, span->y, inside ? to - from : from - x);
        x = to;
    }
    if (!inside)
        fh_region_add(result, x, span->y, end - x);
}

FhRegion *fh_region_combine(const FhRegion *a, FhRegionOp op, const FhRegion *b)
{
    FhRegion *result = fh_region_new();
    if (op == FH_REGION_SUBTRACT || op == FH_REGION_INTERSECT) {
        FH_FOR_SPANS (span, a)
            add_parts(result, span, b, op == FH_REGION_INTERSECT);
        return result;
    }
    g_array_append_vals(result, b->data, b->len);
    if (op == FH_REGION_ADD) {
        g_array_append_vals(result, a->data, a->len);
        fh_region_tidy(result);
    }
    return result;
}

FhRegion *fh_region_clip(const FhRegion *region, FhRect rect)
{
    FhRegion *result = fh_region_new();
    const FhSpan *span = fh_region_seek(region, rect.x, rect.y);
    for (; span && span->y < rect.y + rect.height; span = fh_region_next(region, span)) {
        int from = MAX(span->x, rect.x), to = MIN(span->x + span->width, rect.x + rect.width);
        fh_region_add(result, from, span->y, to - from);
    }
    return result;
}

FhRect fh_region_bounds(const FhRegion *region)
{
    FhRect bounds = {0};
    FH_FOR_SPANS (span, region)
        bounds = fh_rect_union(bounds, (FhRect){span->x, span->y, span->width, 1});
    return bounds;
}

gint64 fh_region_area(const FhRegion *region)
{
    gint64 area = 0;
    FH_FOR_SPANS (span, region)
        area += span->width;
    return area;
}
