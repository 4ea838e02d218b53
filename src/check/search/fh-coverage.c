#include "fh-coverage.h"

typedef struct {
    FhVec at;
    FhArrival arrival;
} Sighting;

typedef struct {
    FhBox places;
    Sighting furthest[4]; /* by FhDirection */
} Cell;

struct FhCoverage {
    FhCourse *course;
    FhTable *by_key;
    FhPool cells;
    Cell *last;
    GPtrArray *from_left; /* the cells, sorted when they are asked for */
};

FhCoverage *fh_coverage_new(FhCourse *course)
{
    FhCoverage *coverage = g_new(FhCoverage, 1);
    *coverage = (FhCoverage){course, fh_table_new(&course->bytes),
                             fh_pool_new(sizeof(Cell), &course->bytes), NULL, g_ptr_array_new()};
    return coverage;
}

void fh_coverage_free(FhCoverage *coverage)
{
    fh_table_free(coverage->by_key);
    fh_pool_clear(&coverage->cells);
    g_ptr_array_unref(coverage->from_left);
    g_free(coverage);
}

void fh_coverage_note(FhCoverage *coverage, const FhBody *body, FhArrival arrival)
{
    Sighting seen = {{body->x, body->y}, arrival};
    if (!coverage->last || !fh_box_holds(coverage->last->places, (FhBox){body->x, body->y, 1, 1})) {
        FhVec cell = fh_course_cell(coverage->course, body->x, body->y);
        guint32 *slot = fh_table_slot(coverage->by_key, fh_cell_key(0, cell.x, cell.y));
        if (*slot == FH_NONE) {
            *slot = coverage->cells.count;
            *(Cell *)fh_pool_add(&coverage->cells) =
                (Cell){fh_cell_box(coverage->course->world, cell), {seen, seen, seen, seen}};
        }
        coverage->last = fh_pool_at(&coverage->cells, *slot);
    }
    Sighting *furthest = coverage->last->furthest;
    if (body->x > furthest[FH_RIGHT].at.x)
        furthest[FH_RIGHT] = seen;
    if (body->y > furthest[FH_DOWN].at.y)
        furthest[FH_DOWN] = seen;
    if (body->x < furthest[FH_LEFT].at.x)
        furthest[FH_LEFT] = seen;
    if (body->y < furthest[FH_UP].at.y)
        furthest[FH_UP] = seen;
}

static int by_rows(gconstpointer first, gconstpointer second)
{
    const FhBox *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

/* Appends a box for each row of cells that the body overlaps, unless the same is there already. */
static void add_rows(const FhCourse *course, FhVec at, FhTable *added, GArray *rows)
{
    FhBox body = fh_box_clip(fh_course_body_at(course, at.x, at.y), course->area);
    FhVec first = fh_course_cell(course, body.x, body.y);
    FhVec last = fh_course_cell(course, body.x + body.width - 1, body.y + body.height - 1);
    for (int32_t y = first.y; body.width && y <= last.y; y++) {
        FhBox row = fh_cell_box(course->world, (FhVec){first.x, y});
        row.width *= last.x - first.x + 1;
        if (fh_table_add(added, fh_mix_pair(fh_mix(0, (guint)row.width), row.x, row.y)))
            g_array_append_val(rows, row);
    }
}

void fh_coverage_list(const FhCoverage *coverage, GArray *boxes)
{
    g_autoptr(GArray) rows = g_array_new(FALSE, FALSE, sizeof(FhBox));
    g_autoptr(FhTable) added = fh_table_new(&coverage->course->bytes);
    for (guint32 i = 0; i < coverage->cells.count; i++) {
        if (i % 1024 == 0 && fh_course_is_cancelled(coverage->course))
            return;
        const Cell *cell = fh_pool_at(&coverage->cells, i);
        for (int way = 0; way < 4; way++)
            add_rows(coverage->course, cell->furthest[way].at, added, rows);
    }
    g_array_sort(rows, by_rows);
    for (guint i = 0; i < rows->len; i++) {
        FhBox row = g_array_index(rows, FhBox, i);
        FhBox *run = i ? &g_array_index(boxes, FhBox, boxes->len - 1) : NULL;
        if (run && run->y == row.y && row.x <= run->x + run->width)
            *run = fh_box_union(*run, row);
        else
            g_array_append_val(boxes, row);
    }
}

static int by_columns(gconstpointer first, gconstpointer second)
{
    return (*(const Cell *const *)first)->places.x - (*(const Cell *const *)second)->places.x;
}

typedef struct {
    FhBox spot;
    gint64 least; /* a squared distance */
    Sighting best;
} Hunt;

/* FALSE if this cell, and so any beyond it, is too far to the side. */
static gboolean try_cell(Hunt *hunt, const Cell *cell)
{
    gint64 aside = fh_box_gap(cell->places, hunt->spot).x;
    for (int way = 0; way < 4; way++) {
        Sighting seen = cell->furthest[way];
        FhVec gap = fh_box_gap((FhBox){seen.at.x, seen.at.y, 1, 1}, hunt->spot);
        gint64 distance = (gint64)gap.x * gap.x + (gint64)gap.y * gap.y;
        if (distance < hunt->least) {
            hunt->least = distance;
            hunt->best = seen;
        }
    }
    return aside * aside <= hunt->least;
}

FhBox fh_coverage_nearest(FhCoverage *coverage, FhBox box, FhArrival *arrival)
{
    GPtrArray *cells = coverage->from_left;
    if (cells->len < coverage->cells.count) {
        while (cells->len < coverage->cells.count)
            g_ptr_array_add(cells, fh_pool_at(&coverage->cells, cells->len));
        g_ptr_array_sort(cells, by_columns);
    }
    Hunt hunt = {.spot = fh_course_touching(coverage->course, box), .least = G_MAXINT64};
    guint low = 0, high = cells->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        if (((const Cell *)cells->pdata[middle])->places.x < hunt.spot.x)
            low = middle + 1;
        else
            high = middle;
    }
    while (high < cells->len && try_cell(&hunt, cells->pdata[high]))
        high++;
    while (low > 0 && try_cell(&hunt, cells->pdata[low - 1]))
        low--;
    *arrival = hunt.best.arrival;
    return fh_course_body_at(coverage->course, hunt.best.at.x, hunt.best.at.y);
}
