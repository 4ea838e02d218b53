/* How a map's grid is laid on one of Godot's. */
#include "fh-godot.h"

FhGodotGrid fh_godot_grid(const FhMap *map)
{
    FhGodotGrid grid = {.width = map->tile_width,
                        .height = map->tile_height,
                        .staggered = fh_map_is_staggered(map),
                        .slant = fh_affine_translation(0, 0),
                        .anchor = fh_cell_anchor(map, 0, 0)};
    if (grid.staggered) {
        /* Every second row or column is back in line. */
        FhPoint far = fh_cell_anchor(map, 2, 2);
        grid.width = (int)(far.x - grid.anchor.x) / 2;
        grid.height = (int)(far.y - grid.anchor.y) / 2;
    } else if (map->orientation == FH_OBLIQUE) {
        grid.slant = fh_map_projection(map);
    }
    grid.centre = fh_affine_apply(fh_godot_to_tile(&grid), fh_cell_center(map, 0, 0));
    return grid;
}

FhAffine fh_godot_to_tile(const FhGodotGrid *grid)
{
    return fh_affine_then(fh_affine_translation(-grid->anchor.x, -grid->anchor.y),
                          fh_affine_invert(grid->slant));
}

const FhGodotCell *fh_godot_next_cell(const FhGodotLayer *plan, FhCellWalk *walk)
{
    while (fh_cell_walk_next(walk))
        if (walk->cell.x == (gint16)walk->cell.x && walk->cell.y == (gint16)walk->cell.y)
            return g_hash_table_lookup(plan->cells, GUINT_TO_POINTER(walk->cell.gid));
    return NULL;
}

FhAffine fh_godot_from_tile_map(const FhGodot *scene)
{
    FhPoint anchor = scene->dialect->anchor(scene);
    return fh_affine_then(fh_affine_translation(-anchor.x, -anchor.y),
                          fh_affine_invert(fh_godot_to_tile(&scene->grid)));
}
