#include "fh-map-edits.h"

#include "fh-grid.h"
#include "fh-layer-edits.h"
#include "fh-object-edits.h"
#include "fh-patch.h"
#include "fh-plane.h"

#include <glib/gi18n.h>

FhRect fh_map_filled_bounds(const FhMap *map)
{
    FhMap unbounded = *map;
    unbounded.infinite = TRUE;
    return fh_map_cell_bounds(&unbounded);
}

static FhRegion *used_within(const FhCells *cells, FhRect area)
{
    g_autoptr(FhRegion) used = fh_region_of_chunks(cells);
    return fh_region_clip(used, area);
}

static gboolean is_outside(const FhMap *map, const FhObject *object, FhRect cells)
{
    FhPoint offset = fh_layer_look(fh_object_layer(object)).offset;
    return !fh_bounds_meet(fh_bounds_moved(fh_object_bounds(map, object), offset),
                           fh_cells_to_bounds(map, cells));
}

static void remove_outside(FhHistory *history, FhRect cells)
{
    const FhMap *map = fh_history_map(history);
    FH_FOR_LAYERS (layer, map->root) {
        g_autoptr(GPtrArray) objects = fh_layer_objects(layer);
        for (guint i = 0; i < objects->len; i++)
            if (is_outside(map, objects->pdata[i], cells))
                fh_edit_remove(history, objects->pdata[i]);
    }
}

static void edit_size(FhHistory *history, FhNode *node, FhRect cells)
{
    fh_edit_number(history, node, "width", cells.width);
    fh_edit_number(history, node, "height", cells.height);
}

/* What is in `cells` comes to start at `corner`, and the rest goes. */
static void keep_cells(FhHistory *history, FhLayer *layer, FhRect cells, FhCell corner)
{
    g_autoptr(FhRegion) kept = used_within(layer->cells, cells);
    g_autoptr(FhCells) moved = fh_cells_new();
    fh_cells_slide(layer->cells, kept, (FhCell){cells.x, cells.y}, corner, moved);
    fh_edit_replace_cells(history, layer, layer->cells, moved);
}

/* In objects' coordinates. */
static FhPoint cell_position(const FhMap *map, int x, int y)
{
    return fh_affine_apply(fh_affine_invert(fh_map_projection(map)), fh_cell_center(map, x, y));
}

static void reframe(FhHistory *history, FhRect cells)
{
    const FhMap *map = fh_history_map(history);
    FhPoint old_pixel = fh_cell_center(map, cells.x, cells.y);
    FhPoint old_position = cell_position(map, cells.x, cells.y);
    edit_size(history, map->root, cells);
    /* The same lines have to stay set in. */
    if (fh_map_is_staggered(map) && (map->stagger_x ? cells.x : cells.y) % 2)
        fh_edit_attr(history, map->root, "staggerindex", map->stagger_even ? "odd" : "even");
    FhPoint pixels = fh_point_minus(fh_cell_center(map, 0, 0), old_pixel);
    FhPoint move = fh_point_minus(cell_position(map, 0, 0), old_position);

    FH_FOR_LAYERS (layer, map->root) {
        if (layer->cells) {
            keep_cells(history, layer, cells, (FhCell){0, 0});
            edit_size(history, &layer->node, cells);
        } else if (layer->node.tag == FH_TAG_IMAGE_LAYER) {
            fh_edit_layer_offset(history, layer, fh_point_plus(layer->own.offset, pixels));
        }
        FH_FOR_OBJECTS (object, &layer->node)
            fh_edit_object_position(history, object,
                                    fh_point_plus((FhPoint){object->x, object->y}, move));
    }
}

static gboolean is_possible_size(FhRect cells)
{
    return cells.width > 0 && cells.height > 0 &&
           MAX(cells.width, cells.height) <= FH_MAX_MAP_SIDE &&
           MAX(ABS(cells.x), ABS(cells.y)) <= FH_MAX_MAP_SIDE &&
           (gint64)cells.width * cells.height <= FH_MAX_FINITE_AREA;
}

gboolean fh_edit_resize_map(FhHistory *history, FhRect cells, gboolean remove_objects_outside)
{
    const FhMap *map = fh_history_map(history);
    if (map->infinite ? fh_rect_is_empty(cells) : !is_possible_size(cells))
        return FALSE;
    fh_history_begin(history, _("Resize the map"));
    if (remove_objects_outside)
        remove_outside(history, cells);
    if (!map->infinite)
        reframe(history, cells);
    FH_FOR_LAYERS (layer, map->root)
        if (map->infinite && layer->cells)
            keep_cells(history, layer, cells, (FhCell){cells.x, cells.y});
    fh_history_commit(history);
    return TRUE;
}

gboolean fh_edit_infinite(FhHistory *history, gboolean infinite)
{
    const FhMap *map = fh_history_map(history);
    if (!map->infinite == !infinite)
        return TRUE;
    FhRect cells = fh_rect_union(fh_map_filled_bounds(map),
                                 (FhRect){0, 0, MAX(map->width, 1), MAX(map->height, 1)});
    if (!infinite && !is_possible_size(cells))
        return FALSE;
    fh_history_begin(history, infinite ? _("Make the map infinite") : _("Make the map finite"));
    if (!infinite)
        reframe(history, cells);
    fh_edit_attr(history, map->root, "infinite", infinite ? "1" : "0");
    fh_history_commit(history);
    return TRUE;
}

static void shift_cells(FhHistory *history, FhLayer *layer, FhShift shift)
{
    const FhMap *map = fh_history_map(history);
    FhRect area = shift.area;
    g_autoptr(FhRegion) taken = used_within(layer->cells, area);
    g_autoptr(FhCells) moved = fh_cells_new();
    FhCell from = {0, 0}, to = {shift.wrap_x ? shift.x % area.width : shift.x,
                                shift.wrap_y ? shift.y % area.height : shift.y};
    fh_grid_carry_cells(map, layer->cells, taken, from, to, moved);
    fh_edit_lay_over(history, layer, taken, moved, area);

    /* What has passed an edge comes back in from the opposite one. */
    for (int down = shift.wrap_y ? -1 : 0; down <= (shift.wrap_y ? 1 : 0); down++)
        for (int across = shift.wrap_x ? -1 : 0; across <= (shift.wrap_x ? 1 : 0); across++) {
            if (!down && !across)
                continue;
            FhCell corner = {area.x + across * area.width, area.y + down * area.height};
            g_autoptr(FhRegion) part =
                used_within(moved, (FhRect){corner.x, corner.y, area.width, area.height});
            g_autoptr(FhCells) wrapped = fh_cells_new();
            fh_cells_slide(moved, part, corner, (FhCell){area.x, area.y}, wrapped);
            fh_edit_lay_over(history, layer, NULL, wrapped, area);
        }
}

static int wrapped_step(int at, int step, int start, int length, gboolean wraps)
{
    return wraps ? step - fh_floor_div(at + step - start, length) * length : step;
}

static void shift_object(FhHistory *history, FhObject *object, FhShift shift, gboolean whole_map)
{
    const FhMap *map = fh_history_map(history);
    FhRect area = shift.area;
    FhCell cell = fh_cell_at(map, fh_bounds_center(fh_object_bounds(map, object)));
    gboolean inside = fh_rect_contains(area, cell.x, cell.y);
    if (!inside && !whole_map)
        return;
    int x = wrapped_step(cell.x, shift.x, area.x, area.width, inside && shift.wrap_x);
    int y = wrapped_step(cell.y, shift.y, area.y, area.height, inside && shift.wrap_y);
    FhPoint move = fh_point_minus(cell_position(map, x, y), cell_position(map, 0, 0));
    fh_edit_object_position(history, object, fh_point_plus((FhPoint){object->x, object->y}, move));
}

void fh_edit_shift_map(FhHistory *history, const GPtrArray *layers, FhShift shift)
{
    const FhMap *map = fh_history_map(history);
    gboolean whole_map = fh_rect_is_empty(shift.area);
    gboolean wraps = shift.wrap_x || shift.wrap_y;
    if (whole_map)
        shift.area = wraps ? fh_map_cell_bounds(map) : fh_grid_limits(map);
    shift.area = fh_rect_intersect(shift.area, fh_grid_limits(map));
    shift.x = CLAMP(shift.x, -FH_MAX_MAP_SIDE, FH_MAX_MAP_SIDE);
    shift.y = CLAMP(shift.y, -FH_MAX_MAP_SIDE, FH_MAX_MAP_SIDE);
    if (fh_rect_is_empty(shift.area) || (!shift.x && !shift.y))
        return;
    FhPoint pixels =
        fh_point_minus(fh_cell_center(map, shift.x, shift.y), fh_cell_center(map, 0, 0));
    fh_history_begin(history, _("Shift the map"));
    FH_FOR_LAYERS (layer, map->root) {
        if (layers && !fh_layer_is_among(layer, layers))
            continue;
        if (layer->cells)
            shift_cells(history, layer, shift);
        else if (layer->node.tag == FH_TAG_IMAGE_LAYER && whole_map)
            fh_edit_layer_offset(history, layer, fh_point_plus(layer->own.offset, pixels));
        FH_FOR_OBJECTS (object, &layer->node)
            shift_object(history, object, shift, whole_map);
    }
    fh_history_commit(history);
}
