#include "fh-backdrop.h"

#include "fh-target.h"

#include <math.h>

/* A dark line beside a light one shows on any art. */
#define GRID_DARK 0x38000000U
#define GRID_LIGHT 0x1affffffU

/* The grid fades in between these sizes of a cell, in line widths. */
#define GRID_GONE 5.0
#define GRID_FULL 20.0

#define MOST_LINES 512 /* across a patch */

static FhAffine to_picture(const FhPatch *patch)
{
    double scale = patch->scale;
    return (FhAffine){scale, 0, 0, scale, patch->offset.x * scale, patch->offset.y * scale};
}

static FhRect cells_in(const FhMap *map, const FhPatch *patch, FhRect area)
{
    FhBounds near = fh_bounds_grow(fh_rect_bounds(area), 2 * patch->line);
    FhRect cells =
        fh_bounds_to_cells(map, fh_affine_bounds(fh_affine_invert(to_picture(patch)), near));
    return map->infinite ? cells : fh_rect_intersect(cells, fh_map_cell_bounds(map));
}

/* The top or top-left corner of a cell of a map that is not staggered. */
static FhPoint corner_of(const FhMap *map, const FhPatch *patch, int x, int y)
{
    FhPoint corners[6];
    fh_cell_outline(map, x, y, corners);
    return fh_affine_apply(to_picture(patch), corners[0]);
}

static void line_to(cairo_t *cr, FhPoint point)
{
    cairo_line_to(cr, point.x, point.y);
}

static void paint_box(const FhTarget *target, FhRect box, int line, FhColor ground, FhColor edge)
{
    FhInk ink = fh_ink(1, FH_WHITE, FH_BLEND_NORMAL);
    fh_target_fill(target, box, ground, &ink);
    FhRect outside = {box.x - (line + 1) / 2, box.y - (line + 1) / 2, box.width + line,
                      box.height + line};
    fh_target_frame(target, outside, line, edge, &ink);
}

void fh_backdrop_paint_ground(const FhMap *map, const FhPatch *patch, FhColor ground, FhColor edge)
{
    FhTarget target = fh_target_on(patch->surface, patch->x, patch->y);
    if (map->orientation == FH_ORTHOGONAL || fh_map_is_staggered(map)) {
        FhBounds bounds = fh_cells_to_bounds(map, fh_map_cell_bounds(map));
        paint_box(&target, fh_bounds_round(fh_affine_bounds(to_picture(patch), bounds)),
                  patch->line, ground, edge);
        return;
    }
    /* Only the cells near the patch, to keep coordinates within Cairo's range. The edge that this
     * adds lies outside the patch. */
    FhRect cells = cells_in(map, patch, target.area);
    if (fh_rect_is_empty(cells))
        return;
    cairo_t *cr = fh_target_begin_cairo(&target, fh_rect_bounds(target.area));
    line_to(cr, corner_of(map, patch, cells.x, cells.y));
    line_to(cr, corner_of(map, patch, cells.x + cells.width, cells.y));
    line_to(cr, corner_of(map, patch, cells.x + cells.width, cells.y + cells.height));
    line_to(cr, corner_of(map, patch, cells.x, cells.y + cells.height));
    cairo_close_path(cr);
    fh_cairo_set_color(cr, ground, 1);
    cairo_fill_preserve(cr);
    fh_cairo_set_color(cr, edge, 1);
    cairo_set_line_width(cr, patch->line);
    cairo_stroke(cr);
    fh_target_end_cairo(&target, cr);
}

static FhRect between(FhPoint from, FhPoint to, int line, int shift)
{
    FhRect box = fh_bounds_round((FhBounds){from.x, from.y, to.x, to.y});
    if (box.width == 0)
        return (FhRect){box.x + shift, box.y, line, box.height};
    return (FhRect){box.x, box.y + shift, box.width, line};
}

static void draw_line(const FhTarget *target, FhPoint from, FhPoint to, int line, int shift,
                      FhColor color, const FhInk *ink)
{
    double wide = fabs(to.x - from.x);
    double tall = fabs(to.y - from.y);
    gboolean steep = tall > wide;
    if (steep ? from.y > to.y : from.x > to.x) {
        FhPoint other = from;
        from = to;
        to = other;
    }
    if (wide == 0 || tall == 0) {
        fh_target_fill(target, between(from, to, line, shift), color, ink);
        return;
    }
    /* A pixel at a time: these lines are short and very many, and look best unsmoothed. */
    FhRect area = target->area;
    int first = MAX(fh_floor_to_int((steep ? from.y : from.x) + 0.5), steep ? area.y : area.x);
    int end = MIN(fh_floor_to_int((steep ? to.y : to.x) + 0.5),
                  steep ? area.y + area.height : area.x + area.width);
    guint32 pixel = fh_pixel_scale(fh_pixel_premultiply(color), ink->opacity);
    for (int along = first; along < end; along++) {
        double aside = steep ? from.x + (along + 0.5 - from.y) * (to.x - from.x) / tall
                             : from.y + (along + 0.5 - from.x) * (to.y - from.y) / wide;
        for (int i = 0, start = fh_floor_to_int(aside + 0.5) + shift; i < line; i++) {
            int x = steep ? start + i : along;
            int y = steep ? along : start + i;
            if (fh_rect_contains(area, x, y))
                *fh_target_at(target, x, y) = fh_pixel_over(*fh_target_at(target, x, y), pixel);
        }
    }
}

static void draw_groove(const FhTarget *target, FhPoint from, FhPoint to, int line,
                        const FhInk *ink)
{
    draw_line(target, from, to, line, -line, GRID_DARK, ink);
    draw_line(target, from, to, line, 0, GRID_LIGHT, ink);
}

static void draw_cell_edges(const FhMap *map, const FhPatch *patch, const FhTarget *target,
                            FhCell cell, const FhInk *ink)
{
    FhPoint corners[6];
    int count = fh_cell_outline(map, cell.x, cell.y, corners);
    FhPoint center = fh_cell_center(map, cell.x, cell.y);
    for (int i = 0; i < count; i++) {
        FhPoint from = corners[i];
        FhPoint to = corners[(i + 1) % count];
        /* Of two cells that share an edge, one draws it. */
        if (i >= count / 2) {
            FhCell beyond =
                fh_cell_at(map, (FhPoint){from.x + to.x - center.x, from.y + to.y - center.y});
            if (map->infinite || fh_rect_contains(fh_map_cell_bounds(map), beyond.x, beyond.y))
                continue;
        }
        draw_groove(target, fh_affine_apply(to_picture(patch), from),
                    fh_affine_apply(to_picture(patch), to), patch->line, ink);
    }
}

void fh_backdrop_paint_grid(const FhMap *map, const FhPatch *patch)
{
    double size = MIN(map->tile_width, map->tile_height) * patch->scale / patch->line;
    if (size <= GRID_GONE)
        return;
    FhInk ink = fh_ink((size - GRID_GONE) / (GRID_FULL - GRID_GONE), FH_WHITE, FH_BLEND_NORMAL);
    FhTarget target = fh_target_on(patch->surface, patch->x, patch->y);
    FhRect cells = cells_in(map, patch, target.area);
    /* A skew can squash cells into slivers, of which a patch holds any number. */
    if (fh_rect_is_empty(cells) || MAX(cells.width, cells.height) > MOST_LINES)
        return;
    int right = cells.x + cells.width;
    int bottom = cells.y + cells.height;
    if (fh_map_is_staggered(map)) {
        for (int y = cells.y; y < bottom; y++)
            for (int x = cells.x; x < right; x++)
                draw_cell_edges(map, patch, &target, (FhCell){x, y}, &ink);
        return;
    }
    for (int x = cells.x; x <= right; x++)
        draw_groove(&target, corner_of(map, patch, x, cells.y), corner_of(map, patch, x, bottom),
                    patch->line, &ink);
    for (int y = cells.y; y <= bottom; y++)
        draw_groove(&target, corner_of(map, patch, cells.x, y), corner_of(map, patch, right, y),
                    patch->line, &ink);
}
