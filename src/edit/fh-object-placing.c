/* Snapping, and what the tools that add objects share. */
#include "fh-draw.h"
#include "fh-layer-edits.h"
#include "fh-object-picking.h"

gboolean fh_snaps(const FhToolbox *toolbox, guint modifier)
{
    return !(toolbox->options & (FH_OPTION_SNAP | FH_OPTION_FINE_SNAP)) !=
           !(toolbox->modifiers & modifier);
}

static FhPoint nearest_landmark(const FhMap *map, FhPoint pixel)
{
    FhCell cell = fh_cell_at(map, pixel);
    FhPoint corners[6], best = fh_cell_center(map, cell.x, cell.y);
    for (int i = fh_cell_outline(map, cell.x, cell.y, corners); i-- > 0;)
        if (fh_point_distance(pixel, corners[i]) < fh_point_distance(pixel, best))
            best = corners[i];
    return best;
}

static FhPoint grid_step(const FhToolbox *toolbox)
{
    FhPoint cell = fh_grid_cell_size(toolbox->map);
    double part = toolbox->options & FH_OPTION_FINE_SNAP ? 0.25 : 1;
    return (FhPoint){cell.x * part, cell.y * part};
}

/* A layer's pixel on the grid if `snaps`, and otherwise whole. */
static FhPoint snap_pixel(const FhToolbox *toolbox, FhPoint pixel, gboolean snaps)
{
    const FhMap *map = toolbox->map;
    if (snaps && fh_map_is_staggered(map) && !(toolbox->options & FH_OPTION_FINE_SNAP))
        return nearest_landmark(map, pixel);
    FhAffine projection = fh_map_projection(map);
    FhPoint at = fh_affine_apply(fh_affine_invert(projection), pixel);
    FhPoint step = snaps ? grid_step(toolbox) : (FhPoint){1, 1};
    return fh_affine_apply(projection,
                           (FhPoint){round(at.x / step.x) * step.x, round(at.y / step.y) * step.y});
}

FhPoint fh_snap_on(const FhToolbox *toolbox, const FhLayer *layer, FhPoint point, gboolean snaps)
{
    FhPoint offset = fh_toolbox_offset(toolbox, layer);
    return fh_point_plus(snap_pixel(toolbox, fh_point_minus(point, offset), snaps), offset);
}

FhPoint fh_snapped_drag(const FhToolbox *toolbox, const FhLayer *layer, FhPoint point)
{
    FhPoint way = fh_point_minus(toolbox->pointer, toolbox->pressed_at);
    if (!fh_snaps(toolbox, FH_CTRL))
        return (FhPoint){round(way.x), round(way.y)};
    return fh_point_minus(fh_snap_on(toolbox, layer, fh_point_plus(point, way), TRUE), point);
}

FhPoint fh_key_nudge(const FhToolbox *toolbox, FhToolKey key)
{
    FhPoint step = fh_key_step(key);
    if (toolbox->modifiers & FH_SHIFT)
        return (FhPoint){step.x * toolbox->map->tile_width, step.y * toolbox->map->tile_height};
    return step;
}

FhLayer *fh_placing_layer(const FhToolbox *toolbox)
{
    FhLayer *layer = toolbox->layer;
    return layer && layer->node.tag == FH_TAG_OBJECT_LAYER ? layer : NULL;
}

static FhPoint own_pixel(const FhToolbox *toolbox, FhPoint point)
{
    return fh_point_minus(point, fh_toolbox_offset(toolbox, fh_placing_layer(toolbox)));
}

FhPoint fh_placing_position(const FhToolbox *toolbox, FhPoint point, gboolean snapped)
{
    return fh_point_tidied(
        fh_affine_apply(fh_affine_invert(fh_map_projection(toolbox->map)),
                        snap_pixel(toolbox, own_pixel(toolbox, point), snapped)));
}

FhBounds fh_placing_box(const FhToolbox *toolbox, FhPoint size)
{
    const FhMap *map = toolbox->map;
    FhPoint pixel = own_pixel(toolbox, toolbox->pointer), step = grid_step(toolbox);
    FhPoint at = fh_affine_apply(fh_affine_invert(fh_map_projection(map)), pixel);
    FhPoint foot = {round(at.x - size.x / 2), round(at.y + size.y / 2)};
    if (fh_snaps(toolbox, FH_CTRL) && fh_map_is_staggered(map)) {
        FhCell cell = fh_cell_at(map, pixel);
        foot = fh_cell_anchor(map, cell.x, cell.y);
    } else if (fh_snaps(toolbox, FH_CTRL)) {
        foot = (FhPoint){floor((at.x - MAX(size.x - step.x, 0) / 2) / step.x) * step.x,
                         floor((at.y + MAX(size.y - step.y, 0) / 2) / step.y + 1) * step.y};
    }
    return (FhBounds){foot.x, foot.y - size.y, foot.x + size.x, foot.y};
}

static const char *obstacle_of(const FhToolbox *toolbox)
{
    return fh_placing_layer(toolbox) ? fh_layer_obstacle(toolbox->layer) : NULL;
}

gboolean fh_placing_may_start(FhToolbox *toolbox)
{
    const char *obstacle = obstacle_of(toolbox);
    if (obstacle && toolbox->button != FH_BUTTON_RIGHT)
        fh_toolbox_say(toolbox, obstacle);
    return !obstacle && toolbox->button != FH_BUTTON_RIGHT;
}

gboolean fh_placing_may_draw(FhToolbox *toolbox, const char *hint)
{
    const char *obstacle = obstacle_of(toolbox);
    toolbox->scene.hint = hint;
    toolbox->scene.cursor = "crosshair";
    if (obstacle)
        fh_draw_refusal(toolbox, obstacle);
    return !obstacle && toolbox->hovering;
}

FhLayer *fh_placing_begin(FhToolbox *toolbox, const char *label)
{
    fh_gesture_begin(toolbox, label);
    FhLayer *layer = fh_placing_layer(toolbox);
    return layer ? layer : fh_edit_add_layer(toolbox->history, FH_TAG_OBJECT_LAYER, NULL, NULL);
}

void fh_draw_draft(FhToolbox *toolbox, const FhObject *draft)
{
    const FhLayer *layer = fh_placing_layer(toolbox);
    if (draft->tile)
        fh_draw_ghost(toolbox, layer, draft->tile,
                      fh_object_tile_transform(toolbox->map, draft, draft->tile));
    fh_draw_object(toolbox, layer, draft, FH_PATH_DRAFT);
}

void fh_draft_center_on(const FhMap *map, FhObject *draft, FhPoint pixel)
{
    FhAffine projection = fh_map_projection(map);
    FhPoint way = fh_point_minus(pixel, fh_bounds_center(fh_object_bounds(map, draft)));
    FhPoint at = fh_point_plus(fh_affine_apply(projection, (FhPoint){draft->x, draft->y}), way);
    at = fh_affine_apply(fh_affine_invert(projection), at);
    draft->x = at.x;
    draft->y = at.y;
}
