#include "fh-tile-edits.h"

#include "fh-geometry.h"
#include "fh-plane.h"
#include "fh-trace.h"

#include <glib/gi18n.h>

void fh_edit_prune_tile(FhHistory *history, FhNode *tile)
{
    gboolean in_sheet = ((const FhTileset *)tile->parent)->sheet != NULL;
    if (in_sheet && !tile->first_child && !fh_attr_next(fh_attr_at(tile->attrs)).name)
        fh_edit_remove(history, tile);
}

/* NULL if the tile has no data of its own. */
static FhNode *node_of(const FhTileset *tileset, guint32 id)
{
    const FhTile *tile = fh_tileset_tile(tileset, id);
    return tile ? tile->node : NULL;
}

/* Takes `child`, which is of this kind or NULL, in place of the one that the tile has. */
static void replace_child(FhHistory *history, FhTileset *tileset, guint32 id, FhTag tag,
                          FhNode *child)
{
    FhNode *old = fh_node_child(node_of(tileset, id), tag);
    if (!old && !child)
        return;
    FhNode *tile = fh_edit_ensure_tile_node(history, tileset, id);
    if (child)
        fh_edit_insert(history, tile, child, old ? old : fh_node_place_for(tile, tag));
    if (old)
        fh_edit_remove(history, old);
    fh_edit_prune_tile(history, tile);
}

GArray *fh_tile_animation(const FhTile *tile)
{
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(FhFrame));
    FH_FOR_CHILDREN_OF_KIND (node, fh_node_child(tile->node, FH_TAG_ANIMATION), FH_TAG_FRAME) {
        FhFrame frame = {fh_node_gid(node, "tileid"), fh_node_int(node, "duration", 0)};
        g_array_append_val(frames, frame);
    }
    return frames;
}

void fh_edit_tile_frames(FhHistory *history, FhTileset *tileset, guint32 id, const FhFrame *frames,
                         guint count)
{
    const FhTile *tile = fh_tileset_tile(tileset, id);
    g_return_if_fail(tile != NULL);
    g_autoptr(GArray) present = fh_tile_animation(tile);
    if (present->len == count &&
        (!count || memcmp(present->data, frames, count * sizeof *frames) == 0))
        return;
    FhNode *animation = count ? fh_node_new(FH_TAG_ANIMATION) : NULL;
    for (guint i = 0; i < count; i++)
        fh_node_add(animation, FH_TAG_FRAME, "tileid", fh_number_text(frames[i].tile_id).text,
                    "duration", fh_number_text(MAX(frames[i].duration_ms, 0)).text, NULL);
    fh_history_begin(history, _("Change an animation"));
    replace_child(history, tileset, id, FH_TAG_ANIMATION, animation);
    fh_history_commit(history);
}

void fh_edit_tile_role(FhHistory *history, FhTileset *tileset, guint32 id, const char *role)
{
    if (!role && !fh_property_find(node_of(tileset, id), "collision"))
        return;
    fh_history_begin(history, _("Change a tile’s collision"));
    FhNode *tile = fh_edit_ensure_tile_node(history, tileset, id);
    if (role)
        fh_edit_property(history, tile, "collision", NULL, role);
    else
        fh_edit_remove_property(history, tile, "collision");
    fh_edit_prune_tile(history, tile);
    fh_history_commit(history);
}

static gboolean is_upright_rectangle(const FhPoint *points, guint count)
{
    for (guint i = 0; count == 4 && i < count; i++) {
        FhPoint a = points[i], b = points[(i + 1) % 4], c = points[(i + 2) % 4];
        if ((a.x == b.x) == (a.y == b.y) || (a.x == b.x) == (b.x == c.x))
            return FALSE;
    }
    return count == 4;
}

static FhNode *shape_new(const FhNode *group, const FhPoint *points, guint count)
{
    int id = 0;
    FH_FOR_CHILDREN_OF_KIND (other, group, FH_TAG_OBJECT)
        id = MAX(id, fh_node_int(other, "id", 0));
    FhNode *shape = fh_node_add(NULL, FH_TAG_OBJECT, "id", fh_number_text(id + 1.0).text, NULL);
    FhBounds box = fh_bounds_of_points(points, count);
    FhPoint origin = points[0];
    if (is_upright_rectangle(points, count)) {
        origin = (FhPoint){box.left, box.top};
        fh_node_set_number(shape, "width", fh_number_tidied(box.right - box.left));
        fh_node_set_number(shape, "height", fh_number_tidied(box.bottom - box.top));
    } else {
        g_autofree FhPoint *relative = g_new(FhPoint, count);
        for (guint i = 0; i < count; i++)
            relative[i] = fh_point_tidied(fh_point_minus(points[i], origin));
        g_autofree char *text = fh_points_text(relative, count);
        fh_node_add(shape, FH_TAG_POLYGON, "points", text, NULL);
    }
    fh_node_set_number(shape, "x", fh_number_tidied(origin.x));
    fh_node_set_number(shape, "y", fh_number_tidied(origin.y));
    return shape;
}

static FhNode *group_new(void)
{
    return fh_node_add(NULL, FH_TAG_OBJECT_LAYER, "draworder", "index", NULL);
}

static void replace_shapes(FhHistory *history, FhTileset *tileset, guint32 id, FhNode *group)
{
    fh_history_begin(history, _("Change a tile’s shape"));
    replace_child(history, tileset, id, FH_TAG_OBJECT_LAYER, group);
    fh_history_commit(history);
}

FhAffine fh_tile_shape_projection(const FhTile *tile)
{
    g_autoptr(GArray) unit = fh_tile_shape_outline(tile, &(FhObject){.width = 1, .height = 1});
    const FhPoint *at = (const FhPoint *)unit->data;
    FhPoint across = fh_point_minus(at[1], at[0]), down = fh_point_minus(at[3], at[0]);
    return (FhAffine){across.x, across.y, down.x, down.y, at[0].x, at[0].y};
}

/* From a preset's unit square to the picture, or on an isometric grid to the map's cell. */
static FhAffine preset_place(const FhTile *tile)
{
    const FhTileset *tileset = tile->tileset;
    const FhNode *grid = fh_node_child(&tileset->node, FH_TAG_GRID);
    if (fh_node_choice(grid, FH_TAG_GRID, "orientation") != FH_ISOMETRIC)
        return fh_affine_scaling(tile->source.width, tile->source.height);
    int side = MAX(fh_node_int(grid, "height", tile->source.height), 1);
    /* Shapes move with the picture, by the tileset's offset, and the cell does not. */
    FhAffine projection = fh_tile_shape_projection(tile);
    FhPoint top =
        fh_affine_apply(fh_affine_invert(projection), (FhPoint){projection.x0 - tileset->offset_x,
                                                                projection.y0 - tileset->offset_y});
    return (FhAffine){side, 0, 0, side, top.x, top.y};
}

/* TRUE if the tile is as a preset with a role left it, so that another preset ends that role. */
static gboolean has_role_from_preset(const FhTile *tile)
{
    const FhObject *shape = (const FhObject *)fh_node_child(fh_tile_shapes(tile), FH_TAG_OBJECT);
    const char *role = fh_property_value(fh_property_find(tile->node, "collision"));
    for (const FhShapePreset *preset = fh_shape_presets(); shape && role && preset->id; preset++)
        if (g_strcmp0(preset->role, role) == 0 &&
            shape->y == fh_number_tidied(preset_place(tile).y0) &&
            shape->height == preset->points[2].y * preset_place(tile).yy)
            return TRUE;
    return FALSE;
}

void fh_edit_tile_preset(FhHistory *history, FhTileset *tileset, guint32 id,
                         const FhShapePreset *preset)
{
    const FhTile *tile = fh_tileset_tile(tileset, id);
    g_return_if_fail(tile != NULL);
    FhPoint points[G_N_ELEMENTS(preset->points)];
    for (guint i = 0; i < preset->count; i++)
        points[i] = fh_affine_apply(preset_place(tile), preset->points[i]);
    gboolean changes_role = preset->role || has_role_from_preset(tile);
    FhNode *group = preset->count ? group_new() : NULL;
    if (group)
        fh_node_insert(group, shape_new(group, points, preset->count), NULL);
    fh_history_begin(history, _("Change a tile’s shape"));
    replace_shapes(history, tileset, id, group);
    if (changes_role)
        fh_edit_tile_role(history, tileset, id, preset->role);
    fh_history_commit(history);
}

gboolean fh_edit_tile_shapes_from_alpha(FhHistory *history, FhTileset *tileset, guint32 id,
                                        const guint8 *alpha)
{
    const FhTile *tile = fh_tileset_tile(tileset, id);
    g_return_val_if_fail(tile != NULL, FALSE);
    g_autoptr(GPtrArray) outlines = fh_trace(alpha, tile->source.width, tile->source.height);
    if (!outlines->len)
        return FALSE;
    FhNode *group = group_new();
    FhAffine from_picture = fh_affine_invert(fh_tile_shape_projection(tile));
    for (guint i = 0; i < outlines->len; i++) {
        const GArray *outline = fh_affine_apply_all(from_picture, outlines->pdata[i]);
        fh_node_insert(group, shape_new(group, (const FhPoint *)outline->data, outline->len), NULL);
    }
    replace_shapes(history, tileset, id, group);
    return TRUE;
}

FhObject *fh_edit_add_tile_shape(FhHistory *history, FhTileset *tileset, guint32 id,
                                 const FhPoint *points, guint count)
{
    g_return_val_if_fail(count >= 3, NULL);
    fh_history_begin(history, _("Add a shape to a tile"));
    if (!fh_node_child(node_of(tileset, id), FH_TAG_OBJECT_LAYER))
        replace_shapes(history, tileset, id, group_new());
    FhNode *group = fh_node_child(node_of(tileset, id), FH_TAG_OBJECT_LAYER);
    FhNode *shape = shape_new(group, points, count);
    fh_edit_insert(history, group, shape, NULL);
    fh_history_commit(history);
    return (FhObject *)shape;
}

void fh_edit_remove_tile_shape(FhHistory *history, FhObject *shape)
{
    FhNode *group = shape->node.parent, *tile = group->parent;
    fh_history_begin(history, _("Remove a tile’s shape"));
    fh_edit_remove(history, &shape->node);
    if (!group->first_child)
        fh_edit_remove(history, group);
    fh_edit_prune_tile(history, tile);
    fh_history_commit(history);
}

void fh_edit_copy_tile_shapes(FhHistory *history, FhTileset *tileset, guint32 from, guint32 to)
{
    const FhNode *group = fh_node_child(node_of(tileset, from), FH_TAG_OBJECT_LAYER);
    if (from != to)
        replace_shapes(history, tileset, to, group ? fh_node_copy(group) : NULL);
}
