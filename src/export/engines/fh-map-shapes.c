#include "fh-map-shapes.h"

#include "fh-export-start.h"
#include "fh-flat-layers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
    BOX2D_MAX_POINTS = 8
};

static FhRect transposed(FhRect box)
{
    return (FhRect){box.y, box.x, box.height, box.width};
}

static int compare_in_rows(gconstpointer a, gconstpointer b)
{
    const FhRect *first = a, *second = b;
    if (first->y != second->y)
        return first->y - second->y;
    return first->height != second->height ? first->height - second->height : first->x - second->x;
}

static gboolean extend(FhRect *left, FhRect right)
{
    gboolean meet =
        left->y == right.y && left->height == right.height && left->x + left->width == right.x;
    left->width += meet ? right.width : 0;
    return meet;
}

void fh_boxes_join(GArray *boxes, gboolean downward)
{
    FhRect *all = (FhRect *)(gpointer)boxes->data;
    for (guint i = 0; downward && i < boxes->len; i++)
        all[i] = transposed(all[i]);
    g_array_sort(boxes, compare_in_rows);
    guint kept = 0;
    for (guint i = 0; i < boxes->len; i++)
        if (!kept || !extend(&all[kept - 1], all[i]))
            all[kept++] = all[i];
    for (guint i = 0; downward && i < kept; i++)
        all[i] = transposed(all[i]);
    g_array_set_size(boxes, kept);
}

static void add_to_row(GArray *boxes, FhRect box)
{
    if (!boxes->len || !extend(&g_array_index(boxes, FhRect, boxes->len - 1), box))
        g_array_append_val(boxes, box);
}

GArray *fh_shape_boxes(const FhWorld *world, const FhCellShape *shape, FhRole role)
{
    FhMask mask = {(uint32_t *)shape->masks[role], world->cell_width, world->cell_height};
    GArray *boxes = g_array_new(FALSE, FALSE, sizeof(FhRect));
    for (int x = 0; x < mask.width; x++) {
        for (int y = 0; y < mask.height; y++) {
            FhRect run = {x, y, 1, 0};
            for (; y < mask.height && fh_mask_get(mask, x, y); y++)
                run.height++;
            if (run.height)
                g_array_append_val(boxes, run);
        }
    }
    fh_boxes_join(boxes, FALSE);
    return boxes;
}

static void add_shapes(GArray *shapes, const GArray *convex, FhPoint offset, int object)
{
    for (guint i = 0; i < convex->len; i++) {
        const FhOutline *outline = &g_array_index(convex, FhOutline, i);
        FhMapShape shape = {outline->role, object, g_array_copy(outline->points)};
        fh_affine_apply_all(fh_affine_translation(offset.x, offset.y), shape.points);
        g_array_append_val(shapes, shape);
    }
}

static void add_whole_cells(GArray *shapes, const FhMap *map, GArray *cells, FhRole role,
                            FhPoint offset)
{
    g_autoptr(GArray) outlines = fh_outlines_new();
    fh_boxes_join(cells, FALSE);
    /* Each of a stack of one-way cells is a ledge. */
    if (role != FH_ROLE_ONE_WAY)
        fh_boxes_join(cells, TRUE);
    for (guint i = 0; i < cells->len; i++)
        fh_outlines_add_box(outlines, role,
                            fh_cells_to_bounds(map, g_array_index(cells, FhRect, i)));
    add_shapes(shapes, outlines, offset, 0);
}

static void add_tile_layer(GArray *shapes, FhExport *job, const FhLayer *layer)
{
    const FhMap *map = job->map;
    FhPoint offset = fh_layer_look(layer).offset, origin = fh_cell_anchor(map, 0, 0);
    g_autoptr(GHashTable) roles = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) parts =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    const GArray *distinct = fh_export_distinct_cells(job, layer);
    for (guint i = 0; i < distinct->len; i++) {
        guint32 gid = g_array_index(distinct, FhFilledCell, i).gid;
        g_autoptr(GArray) outlines = fh_export_cell_outlines(job, layer, gid);
        if (map->orientation == FH_ORTHOGONAL && fh_outlines_fill_cell(map, outlines))
            g_hash_table_insert(roles, GUINT_TO_POINTER(gid),
                                GUINT_TO_POINTER(g_array_index(outlines, FhOutline, 0).role));
        else if (outlines->len)
            g_hash_table_insert(parts, GUINT_TO_POINTER(gid),
                                fh_outlines_convex(outlines, BOX2D_MAX_POINTS));
    }
    if (!g_hash_table_size(roles) && !g_hash_table_size(parts)) {
        fh_export_advance(job, fh_layer_work(map, layer));
        return;
    }

    GArray *whole[FH_ROLE_COUNT];
    for (FhRole role = FH_ROLE_NONE; role < FH_ROLE_COUNT; role++)
        whole[role] = g_array_new(FALSE, FALSE, sizeof(FhRect));
    for (g_auto(FhCellWalk) walk = fh_export_walk(job, layer); fh_cell_walk_next(&walk);) {
        gpointer gid = GUINT_TO_POINTER(walk.cell.gid);
        FhRole role = GPOINTER_TO_UINT(g_hash_table_lookup(roles, gid));
        const GArray *convex = role ? NULL : g_hash_table_lookup(parts, gid);
        if (role)
            add_to_row(whole[role], (FhRect){walk.cell.x, walk.cell.y, 1, 1});
        if (convex) {
            FhPoint at = fh_cell_anchor(map, walk.cell.x, walk.cell.y);
            add_shapes(shapes, convex,
                       (FhPoint){offset.x + at.x - origin.x, offset.y + at.y - origin.y}, 0);
        }
    }
    for (FhRole role = FH_ROLE_NONE; role < FH_ROLE_COUNT; role++) {
        add_whole_cells(shapes, map, whole[role], role, offset);
        g_array_unref(whole[role]);
    }
}

static void clear_shape(gpointer shape)
{
    g_array_unref(((FhMapShape *)shape)->points);
}

GArray *fh_map_shapes(FhExport *job)
{
    GArray *shapes = g_array_new(FALSE, FALSE, sizeof(FhMapShape));
    g_array_set_clear_func(shapes, clear_shape);
    fh_export_begin_pass(job, 0.4, fh_map_work(job->map));
    FH_FOR_LAYERS (layer, job->map->root) {
        if (layer->node.tag == FH_TAG_TILE_LAYER && fh_export_is_wanted(job))
            add_tile_layer(shapes, job, layer);
        FH_FOR_OBJECTS (object, &layer->node) {
            if (!fh_export_advance(job, FH_OBJECT_WORK))
                break;
            g_autoptr(GArray) outlines = fh_export_object_outlines(job, object);
            g_autoptr(GArray) convex = fh_outlines_convex(outlines, BOX2D_MAX_POINTS);
            add_shapes(shapes, convex, (FhPoint){0, 0}, object->id);
        }
    }
    g_autoptr(GArray) edges = fh_export_edge_outlines(job);
    add_shapes(shapes, edges, (FhPoint){0, 0}, 0);
    return shapes;
}

const FhWorld *fh_export_world(FhExport *job)
{
    if (job->map->orientation == FH_ORTHOGONAL && fh_export_level(job)->playable)
        return &fh_export_level(job)->world;
    g_autoptr(GArray) shapes = fh_map_shapes(job);
    if (shapes->len)
        fh_export_lose(job, NULL,
                       _("no grid of collision cells is written, since that takes an orthogonal "
                         "map that the preview can play"));
    return NULL;
}

FhRect fh_world_cells(const FhWorld *world)
{
    return world ? (FhRect){world->cells.x, world->cells.y, world->cells.width, world->cells.height}
                 : (FhRect){0};
}

static void write_shape(FhData *data, guint index, gconstpointer shapes)
{
    const FhMapShape *shape = &g_array_index((const GArray *)shapes, FhMapShape, index);
    fh_export_advance(data->job, 1);
    fh_data_begin_line(data, NULL);
    fh_data_string(data, "role", fh_role_name(shape->role));
    if (shape->object)
        fh_data_number(data, "object", shape->object);
    fh_data_begin_list(data, "points");
    for (guint i = 0; i < shape->points->len; i++) {
        FhPoint point = g_array_index(shape->points, FhPoint, i);
        fh_data_number(data, NULL, round(point.x * 1000) / 1000);
        fh_data_number(data, NULL, round(point.y * 1000) / 1000);
    }
    fh_data_end_list(data);
    fh_data_end(data);
}

static void write_role(FhData *data, guint index, gconstpointer objects)
{
    const FhObject *object = ((const GPtrArray *)objects)->pdata[index];
    fh_data_begin_line(data, NULL);
    fh_data_number(data, "object", object->id);
    fh_data_string(data, "role", fh_part_name(fh_export_object_part(data->job, object)));
    fh_data_end(data);
}

void fh_data_play(FhData *data, const FhPhysics *physics)
{
    FhPoint feet;
    fh_data_physics(data, "physics", physics);
    if (fh_export_start(data->job, &feet))
        fh_data_point(data, "spawn", feet);
    g_autoptr(GPtrArray) cast = g_ptr_array_new();
    FH_FOR_LAYERS (layer, data->job->map->root)
        FH_FOR_OBJECTS (object, &layer->node)
            if (fh_export_is_wanted(data->job) && fh_export_object_part(data->job, object))
                g_ptr_array_add(cast, object);
    fh_data_items(data, "roles", cast->len, write_role, cast);
    g_autoptr(GArray) shapes = fh_map_shapes(data->job);
    fh_export_begin_pass(data->job, 1, shapes->len);
    fh_data_items(data, "collision", shapes->len, write_shape, shapes);
}
