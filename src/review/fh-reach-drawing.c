#include "fh-reach-drawing.h"

#include "fh-boxes.h"
#include "fh-geometry.h"

static void corners_of(const FhMap *map, FhBox box, FhPoint corners[4])
{
    for (int i = 0; i < 4; i++)
        corners[i] = fh_world_to_map(
            map, (FhPoint){box.x + (i == 1 || i == 2) * box.width, box.y + (i >= 2) * box.height});
}

static FhBounds bounds_of(const FhMap *map, FhBox box)
{
    FhPoint corners[4];
    corners_of(map, box, corners);
    return fh_bounds_of_points(corners, 4);
}

FhBounds fh_finding_bounds(const FhMap *map, const FhFinding *finding)
{
    return bounds_of(map, fh_box_union(finding->box, finding->nearest));
}

static void trace_box(cairo_t *cr, const FhMap *map, FhBox box)
{
    FhPoint corners[4];
    corners_of(map, box, corners);
    cairo_new_sub_path(cr);
    for (int i = 0; i < 4; i++)
        cairo_line_to(cr, corners[i].x, corners[i].y);
    cairo_close_path(cr);
}

/* The part of the core's world that is within the clip, with a cell or two to spare. */
static FhBounds world_seen(cairo_t *cr, const FhMap *map)
{
    FhBounds clip;
    cairo_clip_extents(cr, &clip.left, &clip.top, &clip.right, &clip.bottom);
    if (map->orientation == FH_ORTHOGONAL)
        return clip;
    FhRect cells = fh_bounds_to_cells(map, clip);
    double width = map->tile_width, height = map->tile_height;
    return (FhBounds){(cells.x - 1) * width, (cells.y - 1) * height,
                      (cells.x + cells.width + 1.0) * width,
                      (cells.y + cells.height + 1.0) * height};
}

static void trace_if_seen(cairo_t *cr, const FhMap *map, FhBox box, FhBounds seen)
{
    if (box.y + box.height > seen.top && box.y < seen.bottom && box.x + box.width > seen.left &&
        box.x < seen.right)
        trace_box(cr, map, box);
}

void fh_draw_reach(cairo_t *cr, const FhMap *map, const FhReport *report)
{
    FhBounds seen = world_seen(cr, map);
    for (guint i = 0; i < report->reach->len; i++)
        trace_if_seen(cr, map, g_array_index(report->reach, FhBox, i), seen);
    cairo_set_source_rgba(cr, 0.11, 0.44, 0.95, 0.3);
    cairo_fill(cr);

    int width = map->tile_width, height = map->tile_height;
    for (guint i = 0; i < report->dead_cells->len; i++) {
        FhVec cell = g_array_index(report->dead_cells, FhVec, i);
        FhBox box = {cell.x * width, cell.y * height, width, height};
        trace_if_seen(cr, map, fh_box_grown(box, -width * 3 / 8, -height * 3 / 8), seen);
    }
    cairo_set_source_rgba(cr, 0.14, 0.12, 0.19, 0.75);
    cairo_fill(cr);
}

/* A dark edge keeps the line clear on any picture. */
static void stroke(cairo_t *cr, gboolean counts, double unit)
{
    cairo_set_source_rgba(cr, 0, 0, 0, 0.65);
    cairo_set_line_width(cr, 4 * unit);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, counts ? 0.55 : 0.92, counts ? 0.1 : 0.5);
    cairo_set_line_width(cr, 2 * unit);
    cairo_stroke(cr);
}

static void hatch(cairo_t *cr, const FhMap *map, FhBox box, double unit)
{
    FhBounds seen;
    double step = 10 * unit;
    cairo_save(cr);
    trace_box(cr, map, box);
    cairo_clip(cr);
    cairo_clip_extents(cr, &seen.left, &seen.top, &seen.right, &seen.bottom);
    /* Counted from the map's origin, so that parts drawn separately join up. */
    for (int line = fh_floor_to_int((seen.left + seen.top) / step);
         line * step < seen.right + seen.bottom + step; line++) {
        cairo_move_to(cr, line * step - seen.top + step, seen.top - step);
        cairo_line_to(cr, line * step - seen.bottom - step, seen.bottom + step);
    }
    cairo_set_source_rgba(cr, 1, 0.55, 0.1, 0.7);
    cairo_set_line_width(cr, 2 * unit);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static void trace_line(cairo_t *cr, FhPoint from, FhPoint to)
{
    cairo_move_to(cr, from.x, from.y);
    cairo_line_to(cr, to.x, to.y);
}

static FhPoint center_of(const FhMap *map, FhBox box)
{
    return fh_world_to_map(map, (FhPoint){box.x + box.width / 2.0, box.y + box.height / 2.0});
}

void fh_draw_finding(cairo_t *cr, const FhMap *map, const FhFinding *finding, double unit)
{
    if (!finding->box.width)
        return;
    /* A point needs a mark that can be seen. */
    FhBox box = fh_box_grown(finding->box, MAX(map->tile_width - finding->box.width, 0) / 2,
                             MAX(map->tile_height - finding->box.height, 0) / 2);
    gboolean counts = finding->kind < FH_FINDING_UNDECIDED;
    if (finding->kind == FH_FINDING_TRAP)
        hatch(cr, map, box, unit);
    trace_box(cr, map, box);
    if (finding->kind == FH_FINDING_UNREACHED) {
        FhPoint corners[4];
        corners_of(map, box, corners);
        trace_line(cr, corners[0], corners[2]);
        trace_line(cr, corners[1], corners[3]);
    }
    stroke(cr, counts, unit);

    if (finding->nearest.width) {
        const double dashes[] = {5 * unit, 4 * unit};
        cairo_set_dash(cr, dashes, G_N_ELEMENTS(dashes), 0);
        trace_box(cr, map, finding->nearest);
        trace_line(cr, center_of(map, finding->nearest), center_of(map, box));
        stroke(cr, FALSE, unit);
        cairo_set_dash(cr, NULL, 0, 0);
    }
}
