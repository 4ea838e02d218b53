/* A set of cells, as runs along rows, so that a region costs what its outline does. */
#pragma once

#include "fh-geometry.h"

typedef struct {
    int x, y, width;
} FhSpan;

/* FhSpans sorted by y, then x, of which none touches another. Free with g_array_unref(). */
typedef GArray FhRegion;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FhRegion, g_array_unref)

#define FH_FOR_SPANS(span, region)                                                                 \
    for (const FhSpan *(span) = fh_region_next(region, NULL); (span);                              \
         (span) = fh_region_next(region, span))

typedef enum {
    FH_REGION_REPLACE,
    FH_REGION_ADD,
    FH_REGION_SUBTRACT,
    FH_REGION_INTERSECT,
} FhRegionOp;

FhRegion *fh_region_new(void);
FhRegion *fh_region_of_rect(FhRect rect);
FhRegion *fh_region_of_ellipse(FhRect rect);

/* The filled cells. */
FhRegion *fh_region_of_cells(const FhCells *cells);

/* All the cells of the chunks that have a filled one: far fewer spans, where cells are scattered.
 */
FhRegion *fh_region_of_chunks(const FhCells *cells);

enum {
    FH_SMALL_AREA = 1 << 22 /* cells that are quicker to go through than a huge layer's chunks */
};

/* The region, or of a huge one only the part that is in such chunks. */
FhRegion *fh_region_in_use(const FhRegion *region, const FhCells *cells);

/* The filled cells within a region. A huge region costs only what is painted. */
FhRegion *fh_region_filled(const FhRegion *region, const FhCells *cells);

/* Spans may be added in any order, and may overlap, if fh_region_tidy() follows. */
void fh_region_add(FhRegion *region, int x, int y, int width);
void fh_region_tidy(FhRegion *region);

FhRegion *fh_region_combine(const FhRegion *a, FhRegionOp op, const FhRegion *b);
FhRegion *fh_region_clip(const FhRegion *region, FhRect rect);

const FhSpan *fh_region_next(const FhRegion *region, const FhSpan *span);

/* The first span that is in row `y` and ends after `x`, or is in a later row; or NULL. */
const FhSpan *fh_region_seek(const FhRegion *region, int x, int y);

gboolean fh_region_contains(const FhRegion *region, int x, int y);
FhRect fh_region_bounds(const FhRegion *region);
gint64 fh_region_area(const FhRegion *region);
