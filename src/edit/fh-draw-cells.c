/* Regions and plans as paths and ghosts. Their cost depends on the view, not on the map. */
#include "fh-draw.h"
#include "fh-object-picking.h"
#include "fh-painting.h"

/* Past these, a frame would take too long, and the detail is too small to see. */
enum {
    MOST_GHOSTS = 4096,
    MOST_PATHS = 8192,
};

FhRect fh_visible_cells(const FhToolbox *toolbox, const FhLayer *layer)
{
    FhRect cells =
        fh_bounds_to_cells(toolbox->map, fh_bounds_on_layer(toolbox, layer, toolbox->view.visible));
    cells = (FhRect){cells.x - 2, cells.y - 2, cells.width + 4, cells.height + 4};
    return fh_rect_intersect(cells, fh_grid_limits(toolbox->map));
}

/* Where grid lines cross, on a map that is not staggered. */
static FhPoint crossing(const FhMap *map, int x, int y)
{
    FhPoint size = fh_grid_cell_size(map);
    return fh_affine_apply(fh_map_projection(map), (FhPoint){x * size.x, y * size.y});
}

static void draw_rect(FhToolbox *toolbox, const FhLayer *layer, FhRect rect, FhPathStyle style)
{
    const FhMap *map = toolbox->map;
    int right = rect.x + rect.width, bottom = rect.y + rect.height;
    FhPoint corners[] = {crossing(map, rect.x, rect.y), crossing(map, right, rect.y),
                         crossing(map, right, bottom), crossing(map, rect.x, bottom)};
    if (fh_map_is_staggered(map)) {
        FhBounds box = fh_cells_to_bounds(map, rect);
        corners[0] = (FhPoint){box.left, box.top};
        corners[1] = (FhPoint){box.right, box.top};
        corners[2] = (FhPoint){box.right, box.bottom};
        corners[3] = (FhPoint){box.left, box.bottom};
    }
    fh_draw_path(toolbox, layer, style, TRUE, corners, 4);
}

static gboolean is_too_detailed(const FhMap *map, const FhRegion *region)
{
    return (fh_map_is_staggered(map) ? fh_region_area(region) : region->len) > MOST_PATHS;
}

static gboolean has_span(const FhRegion *region, const FhSpan *like, int y)
{
    const FhSpan *span = fh_region_seek(region, like->x, y);
    return span && span->y == y && span->x == like->x && span->width == like->width;
}

/* Spans that are the same in several rows become one rectangle, so that no seams show. */
static void draw_blocks(FhToolbox *toolbox, const FhLayer *layer, const FhRegion *region,
                        FhPathStyle style)
{
    FH_FOR_SPANS (span, region) {
        if (has_span(region, span, span->y - 1))
            continue;
        FhRect block = {span->x, span->y, span->width, 1};
        while (has_span(region, span, block.y + block.height))
            block.height++;
        draw_rect(toolbox, layer, block, style);
    }
}

void fh_draw_region(FhToolbox *toolbox, const FhLayer *layer, const FhRegion *region,
                    FhPathStyle style)
{
    g_autoptr(FhRegion) seen = fh_region_clip(region, fh_visible_cells(toolbox, layer));
    if (is_too_detailed(toolbox->map, seen)) {
        draw_rect(toolbox, layer, fh_region_bounds(seen), FH_PATH_DRAFT);
    } else if (!fh_map_is_staggered(toolbox->map)) {
        draw_blocks(toolbox, layer, seen, style);
    } else {
        FhPoint corners[6];
        FH_FOR_SPANS (span, seen)
            for (int x = span->x; x < span->x + span->width; x++) {
                int count = fh_cell_outline(toolbox->map, x, span->y, corners);
                fh_draw_path(toolbox, layer, style, TRUE, corners, (guint)count);
            }
    }
}

static void draw_cell_edges(FhToolbox *toolbox, const FhLayer *layer, const FhRegion *region,
                            FhCell cell, FhPathStyle style)
{
    FhPoint corners[6], centre = fh_cell_center(toolbox->map, cell.x, cell.y);
    int count = fh_cell_outline(toolbox->map, cell.x, cell.y, corners);
    for (int i = 0; i < count; i++) {
        FhPoint side[] = {corners[i], corners[(i + 1) % count]};
        FhCell across = fh_cell_at(toolbox->map, (FhPoint){side[0].x + side[1].x - centre.x,
                                                           side[0].y + side[1].y - centre.y});
        if (!fh_region_contains(region, across.x, across.y))
            fh_draw_path(toolbox, layer, style, FALSE, side, 2);
    }
}

static void draw_grid_line(FhToolbox *toolbox, const FhLayer *layer, FhCell from, FhCell to,
                           FhPathStyle style)
{
    FhPoint ends[] = {crossing(toolbox->map, from.x, from.y), crossing(toolbox->map, to.x, to.y)};
    fh_draw_path(toolbox, layer, style, FALSE, ends, 2);
}

/* TRUE if the region has the cell, and not the one to this side of it. */
static gboolean ends_at(const FhRegion *region, int x, int y, int side)
{
    return fh_region_contains(region, x, y) && !fh_region_contains(region, x + side, y);
}

static void draw_borders(FhToolbox *toolbox, const FhLayer *layer, const FhRegion *region, int side,
                         FhPathStyle style)
{
    int far = side > 0 ? 1 : 0;
    g_autoptr(FhRegion) moved =
        fh_grid_carry_region(toolbox->map, region, (FhCell){0, side}, (FhCell){0, 0});
    g_autoptr(FhRegion) rim = fh_region_combine(region, FH_REGION_SUBTRACT, moved);
    FH_FOR_SPANS (span, rim)
        draw_grid_line(toolbox, layer, (FhCell){span->x, span->y + far},
                       (FhCell){span->x + span->width, span->y + far}, style);
    FH_FOR_SPANS (span, region) {
        int x = span->x + far * (span->width - 1), bottom = span->y + 1;
        if (ends_at(region, x, span->y - 1, side))
            continue;
        while (ends_at(region, x, bottom, side))
            bottom++;
        draw_grid_line(toolbox, layer, (FhCell){x + far, span->y}, (FhCell){x + far, bottom},
                       style);
    }
}

void fh_draw_region_edge(FhToolbox *toolbox, const FhLayer *layer, const FhRegion *region,
                         FhPathStyle style)
{
    g_autoptr(FhRegion) seen = fh_region_clip(region, fh_visible_cells(toolbox, layer));
    if (is_too_detailed(toolbox->map, seen)) {
        draw_rect(toolbox, layer, fh_region_bounds(seen), style);
    } else if (fh_map_is_staggered(toolbox->map)) {
        FH_FOR_SPANS (span, seen)
            for (int x = span->x; x < span->x + span->width; x++)
                draw_cell_edges(toolbox, layer, region, (FhCell){x, span->y}, style);
    } else {
        draw_borders(toolbox, layer, seen, -1, style);
        draw_borders(toolbox, layer, seen, 1, style);
    }
}

void fh_draw_cell(FhToolbox *toolbox, FhPathStyle style)
{
    FhCell cell = fh_toolbox_cell(toolbox);
    g_autoptr(FhRegion) region = fh_region_of_rect((FhRect){cell.x, cell.y, 1, 1});
    if (toolbox->hovering)
        fh_draw_region(toolbox, toolbox->layer, region, style);
}

static void draw_ghosts(FhToolbox *toolbox, const FhPatch *patch, const FhRegion *seen)
{
    FH_FOR_SPANS (span, seen) {
        g_autofree guint32 *gids = g_new0(guint32, span->width);
        fh_patch_row(patch, *span, gids);
        for (int i = 0; i < span->width; i++) {
            const FhTile *tile = fh_map_tile(toolbox->map, gids[i]);
            if (tile)
                fh_draw_ghost(toolbox, patch->layer, tile,
                              fh_cell_transform(toolbox->map, tile, gids[i], span->x + i, span->y));
        }
    }
}

void fh_draw_plan(FhToolbox *toolbox, GPtrArray *plan)
{
    fh_plan_clip(plan, toolbox->map, toolbox->region);
    g_autoptr(FhRegion) all = fh_region_new();
    gboolean erases = TRUE;
    for (guint i = 0; i < plan->len; i++) {
        const FhPatch *patch = plan->pdata[i];
        g_autoptr(FhRegion) seen =
            fh_region_clip(patch->region, fh_visible_cells(toolbox, patch->layer));
        g_array_append_vals(all, seen->data, seen->len);
        if (!patch->cells && !patch->choices)
            continue;
        erases = FALSE;
        if (fh_region_area(seen) <= MOST_GHOSTS)
            draw_ghosts(toolbox, patch, seen);
    }
    fh_region_tidy(all);
    fh_draw_region(toolbox, toolbox->layer, all, erases ? FH_PATH_REFUSED : FH_PATH_BRUSH);
}

void fh_draw_fill(FhToolbox *toolbox, const FhRegion *region)
{
    g_autoptr(FhRegion) seen = fh_region_clip(region, fh_visible_cells(toolbox, toolbox->layer));
    g_autoptr(FhRegion) allowed =
        toolbox->region->len ? fh_region_combine(seen, FH_REGION_INTERSECT, toolbox->region)
                             : g_array_ref(seen);
    if (fh_region_area(allowed) > MOST_GHOSTS) {
        fh_draw_region(toolbox, toolbox->layer, allowed, FH_PATH_BRUSH);
        return;
    }
    g_autoptr(GPtrArray) plan = fh_plan_fill(toolbox, allowed);
    fh_draw_plan(toolbox, plan);
}
