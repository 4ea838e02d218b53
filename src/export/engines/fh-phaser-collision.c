/* Arcade physics collides with whole cells and upright boxes, and Matter with convex polygons. So
 * there is a hidden layer of each: Arcade takes the first two, and Matter the last. */
#include "fh-mask-sheet.h"
#include "fh-phaser.h"

#include <glib/gi18n-lib.h>

/* There is a tile for each set of roles; its id is their bits, without that of no role. */
enum {
    ROLE_SETS = 1 << (FH_ROLE_COUNT - 1)
};

static void begin_layer(FhPhaser *phaser, FhTag tag, const char *name, const char *kind,
                        FhPoint offset)
{
    FhData *data = &phaser->data;
    FhLook look = {.opacity = 0.5, .tint = FH_WHITE, .offset = offset, .parallax = {1, 1}};
    fh_data_begin(data, NULL);
    fh_tiled_layer_entries(data, &(FhLayer){.node.tag = tag},
                           fh_phaser_name(phaser->layer_names, name), look);
    fh_data_begin_list(data, "properties");
    fh_tiled_begin_property(data, "foothold.collision", "string");
    fh_data_string(data, "value", kind);
    fh_data_end(data);
    fh_data_end_list(data);
}

/* Its name is the id of the object that it comes from, if any. */
static void begin_object(FhPhaser *phaser, FhRole role, int source, FhBounds box)
{
    FhData *data = &phaser->data;
    fh_data_begin_line(data, NULL);
    fh_data_number(data, "id", phaser->next_object_id++);
    fh_data_string(data, "name", source ? fh_number_text(source).text : "");
    fh_data_string(data, "type", fh_role_name(role));
    fh_data_number(data, "x", box.left);
    fh_data_number(data, "y", box.top);
    fh_data_number(data, "width", box.right - box.left);
    fh_data_number(data, "height", box.bottom - box.top);
    fh_data_number(data, "rotation", 0);
    fh_data_bool(data, "visible", TRUE);
}

static gboolean has_steps(const GArray *boxes)
{
    for (guint i = 1; i < boxes->len; i++) {
        FhRect left = g_array_index(boxes, FhRect, i - 1), right = g_array_index(boxes, FhRect, i);
        if (right.y - left.y == 1 &&
            (right.x + right.width == left.x || left.x + left.width == right.x))
            return TRUE;
    }
    return FALSE;
}

static void write_boxes(FhPhaser *phaser, const FhWorld *world, FhRole role)
{
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(FhRect));
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    FhRect area = fh_world_cells(world);
    fh_export_begin_pass(phaser->data.job, 0.05, area.height);
    for (int y = area.y; y < area.y + area.height && fh_export_advance(phaser->data.job, 1); y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const FhCellShape *shape = fh_world_shape_at(world, x, y);
            int left = x * world->cell_width, top = y * world->cell_height;
            if (shape->full & FH_ROLE_BIT(role) && !fh_rect_contains(phaser->cutter->area, x, y))
                g_array_append_val(boxes,
                                   ((FhRect){left, top, world->cell_width, world->cell_height}));
            if (!(shape->partial & FH_ROLE_BIT(role)))
                continue;
            GArray *parts = g_hash_table_lookup(known, shape);
            if (!parts) {
                g_hash_table_insert(known, (gpointer)shape,
                                    parts = fh_shape_boxes(world, shape, role));
                if (role <= FH_ROLE_ONE_WAY && has_steps(parts))
                    fh_export_lose(phaser->data.job, NULL,
                                   _("the slope at %d,%d becomes steps, which an Arcade body "
                                     "stands on but cannot walk up; Matter can use the polygons"),
                                   x, y);
            }
            for (guint i = 0; i < parts->len; i++) {
                FhRect box = g_array_index(parts, FhRect, i);
                g_array_append_val(boxes,
                                   ((FhRect){left + box.x, top + box.y, box.width, box.height}));
            }
        }
    }
    if (!fh_export_is_wanted(phaser->data.job))
        return;
    fh_boxes_join(boxes, TRUE);
    fh_boxes_join(boxes, FALSE);
    fh_export_begin_pass(phaser->data.job, 0.1, boxes->len);
    for (guint i = 0; i < boxes->len && fh_export_advance(phaser->data.job, 1); i++) {
        FhRect box = g_array_index(boxes, FhRect, i);
        begin_object(phaser, role, 0,
                     (FhBounds){box.x, box.y, box.x + box.width, box.y + box.height});
        fh_data_end(&phaser->data);
    }
}

static void write_boxes_around(FhPhaser *phaser, const GArray *outlines, int source)
{
    for (guint i = 0; i < outlines->len; i++) {
        FhOutline outline = g_array_index(outlines, FhOutline, i);
        begin_object(
            phaser, outline.role, source,
            fh_bounds_of_points(&g_array_index(outline.points, FhPoint, 0), outline.points->len));
        fh_data_end(&phaser->data);
    }
}

/* Doors, blocks and movers are not among the world's cells. */
static void write_entity_boxes(FhPhaser *phaser)
{
    FhExport *job = phaser->data.job;
    FH_FOR_LAYERS (layer, job->map->root) {
        FH_FOR_OBJECTS (object, &layer->node) {
            if (!fh_export_is_wanted(job) || fh_part_collides(fh_export_object_part(job, object)))
                continue;
            g_autoptr(GArray) outlines = fh_export_object_outlines(job, object);
            write_boxes_around(phaser, outlines, object->id);
        }
    }
}

static void write_arcade_layers(FhPhaser *phaser, const FhWorld *world)
{
    FhRect area = phaser->cutter->area, used = fh_rect_intersect(area, fh_world_cells(world));
    g_autoptr(FhCells) cells = fh_cells_new();
    phaser->collision_gid = fh_phaser_free_gid(phaser);
    for (int y = used.y; y < used.y + used.height && fh_export_is_wanted(phaser->data.job); y++) {
        for (int x = used.x; x < used.x + used.width; x++) {
            guint32 roles = fh_world_shape_at(world, x, y)->full >> 1;
            if (roles)
                fh_cells_set(cells, x, y, phaser->collision_gid + roles);
        }
    }
    begin_layer(phaser, FH_TAG_TILE_LAYER, "Collision cells", "cells",
                (FhPoint){(double)area.x * world->cell_width, (double)area.y * world->cell_height});
    fh_phaser_write_cells(phaser, cells);
    fh_data_end(&phaser->data);

    begin_layer(phaser, FH_TAG_OBJECT_LAYER, "Collision boxes", "boxes", (FhPoint){0, 0});
    fh_data_begin_list(&phaser->data, "objects");
    for (FhRole role = FH_ROLE_SOLID; role < FH_ROLE_COUNT; role++)
        write_boxes(phaser, world, role);
    write_entity_boxes(phaser);
    g_autoptr(GArray) edges = fh_export_edge_outlines(phaser->data.job);
    write_boxes_around(phaser, edges, 0);
    fh_data_end_list(&phaser->data);
    fh_data_end(&phaser->data);
}

void fh_phaser_write_collision(FhPhaser *phaser)
{
    FhData *data = &phaser->data;
    const FhWorld *world = fh_export_world(data->job);
    if (world)
        write_arcade_layers(phaser, world);
    g_autoptr(GArray) shapes = fh_map_shapes(data->job);
    begin_layer(phaser, FH_TAG_OBJECT_LAYER, "Collision polygons", "polygons", (FhPoint){0, 0});
    fh_data_begin_list(data, "objects");
    fh_export_begin_pass(data->job, 1, shapes->len);
    for (guint i = 0; i < shapes->len && fh_export_advance(data->job, 1); i++) {
        FhMapShape shape = g_array_index(shapes, FhMapShape, i);
        begin_object(phaser, shape.role, shape.object, (FhBounds){0});
        fh_data_points(data, "polygon", shape.points);
        fh_data_end(data);
    }
    fh_data_end_list(data);
    fh_data_end(data);
}

static void write_flag(FhData *data, const char *name)
{
    fh_tiled_begin_property(data, name, "bool");
    fh_data_bool(data, "value", TRUE);
    fh_data_end(data);
}

gboolean fh_phaser_write_collision_sheet(FhPhaser *phaser, GError **error)
{
    FhData *data = &phaser->data;
    g_autoptr(GArray) tiles = fh_mask_tiles_new();
    FhSheet sheet;
    if (!phaser->collision_gid)
        return TRUE;
    for (gulong roles = 1; roles < ROLE_SETS; roles++) {
        FhMaskTile tile = {(FhRole)(g_bit_nth_lsf(roles, -1) + 1),
                           NULL,
                           {0, 0, phaser->cutter->width, phaser->cutter->height}};
        g_array_append_val(tiles, tile);
    }
    if (!fh_mask_sheet_stage(data->job, tiles, "phaser-collision", &sheet, error))
        return FALSE;
    fh_phaser_begin_sheet(phaser, "collision", phaser->collision_gid, sheet);
    fh_data_begin_list(data, "tiles");
    for (guint id = 1; id < ROLE_SETS; id++) {
        fh_data_begin_line(data, NULL);
        fh_data_number(data, "id", id);
        fh_data_begin_list(data, "properties");
        for (FhRole role = FH_ROLE_SOLID; role < FH_ROLE_COUNT; role++)
            if (id << 1 & FH_ROLE_BIT(role))
                write_flag(data, fh_role_name(role));
        fh_data_end_list(data);
        fh_data_end(data);
    }
    fh_data_end_list(data);
    fh_data_end(data);
    return TRUE;
}
