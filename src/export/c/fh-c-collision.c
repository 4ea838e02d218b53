/* One array for all collision, from the cells that the preview has baked. */
#include "fh-c.h"

#include "fh-file.h"

#include <glib/gi18n-lib.h>

static guint32 number_of(FhCCollision *collision, const FhCellShape *shape)
{
    for (FhRole role = FH_ROLE_NONE; !shape->partial && role < FH_ROLE_COUNT; role++)
        if (shape->full == (role ? FH_ROLE_BIT(role) : 0))
            return role;
    guint32 number = GPOINTER_TO_UINT(g_hash_table_lookup(collision->numbers, shape));
    if (!number) {
        number = collision->shapes->len;
        g_array_append_vals(collision->shapes, shape, 1);
        g_hash_table_insert(collision->numbers, (gpointer)shape, GUINT_TO_POINTER(number));
    }
    return number;
}

void fh_c_read_shapes(int x, int y, int count, guint32 *values, gpointer data)
{
    FhCCollision *collision = data;
    for (int i = 0; i < count; i++)
        values[i] = number_of(collision, fh_world_shape_at(&collision->level->world, x + i, y));
}

/* Numbers the shapes in the order of the cells, which the level's own numbers do not follow. */
static gboolean survey(FhCCollision *collision, FhCWriter *writer, GError **error)
{
    const FhWorld *world = &collision->level->world;
    FhRect baked = {world->cells.x, world->cells.y, world->cells.width, world->cells.height};
    if (!fh_c_check_area(writer, fh_rect_union(baked, writer->area), error))
        return FALSE;
    for (int y = baked.y; y < baked.y + baked.height; y++)
        for (int x = baked.x; x < baked.x + baked.width; x++)
            if (number_of(collision, fh_world_shape_at(world, x, y)) &&
                !fh_rect_contains(collision->used, x, y))
                collision->used = fh_rect_union(collision->used, (FhRect){x, y, 1, 1});
    /* Nothing can get to what is outside a finite map, unless it jumps there. */
    if (writer->map->infinite)
        writer->area = collision->used;
    else if (collision->used.y < 0 && !writer->job->options->with_world &&
             collision->level->rules.movement == FH_MOVEMENT_PLATFORMER)
        fh_export_lose(writer->job, NULL,
                       _("collision that reaches above the map is cut off at its top row"));
    return TRUE;
}

gboolean fh_c_collision_init(FhCCollision *collision, FhCWriter *writer, GError **error)
{
    FhExport *job = writer->job;
    FhOrientation orientation = writer->map->orientation;
    *collision = (FhCCollision){.shapes = g_array_new(FALSE, FALSE, sizeof(FhCellShape)),
                                .numbers = g_hash_table_new(NULL, NULL),
                                .used = writer->area};
    for (FhRole role = FH_ROLE_NONE; role < FH_ROLE_COUNT; role++)
        g_array_append_val(collision->shapes,
                           ((FhCellShape){.full = role ? FH_ROLE_BIT(role) : 0}));
    const FhLevel *played = job->options->with_world ? fh_export_level(job) : NULL;
    if (fh_cancelled(job->options->cancellable, error) ||
        (played && !fh_level_check(played, error)))
        return FALSE;
    gboolean on_grid = fh_export_setup(job)->settings.movement == FH_MOVEMENT_GRID;
    if (orientation != FH_ORTHOGONAL && (orientation == FH_HEXAGONAL || !on_grid))
        return TRUE;
    collision->level = fh_export_level(job)->playable ? fh_export_level(job) : NULL;
    return !collision->level || survey(collision, writer, error);
}

void fh_c_collision_clear(FhCCollision *collision)
{
    g_clear_pointer(&collision->shapes, g_array_unref);
    g_clear_pointer(&collision->numbers, g_hash_table_unref);
}

static void read_cells_row(int x, int y, int count, guint32 *values, gpointer cells)
{
    fh_cells_read_row(cells, x, y, count, values);
}

/* Without a level, a cell has the role of its topmost tile that has one. */
static void write_layers_roles(FhCWriter *writer)
{
    fh_export_lose(
        writer->job, NULL,
        _("the preview cannot play this map, so the collision array has only the roles of "
          "whole tiles, without their shapes or any object's"));
    g_autoptr(FhCells) roles = fh_cells_new();
    FH_FOR_LAYERS (layer, writer->map->root) {
        if (layer->node.tag != FH_TAG_TILE_LAYER)
            continue;
        g_autoptr(GHashTable) by_gid = g_hash_table_new(NULL, NULL);
        const GArray *cells = fh_export_distinct_cells(writer->job, layer);
        for (guint i = 0; i < cells->len; i++) {
            guint32 gid = g_array_index(cells, FhFilledCell, i).gid;
            FhRole role = fh_part_role(fh_export_cell_part(writer->job, layer, gid));
            g_hash_table_insert(by_gid, GUINT_TO_POINTER(gid), GUINT_TO_POINTER(role));
        }
        for (g_auto(FhCellWalk) walk = fh_cell_walk(writer->map, layer);
             fh_cell_walk_next(&walk);) {
            gpointer role = g_hash_table_lookup(by_gid, GUINT_TO_POINTER(walk.cell.gid));
            if (role)
                fh_cells_set(roles, walk.cell.x, walk.cell.y, GPOINTER_TO_UINT(role));
        }
    }
    fh_c_cells(writer, "collision", writer->area, FH_ROLE_COUNT, read_cells_row, roles);
}

typedef struct {
    GPtrArray *masks;
    int width, height;
} Masks;

/* Each mask is one row here: its rows of bytes, one after another. */
static void read_mask(int x, int y, int count, guint32 *values, gpointer data)
{
    const Masks *masks = data;
    int row_bytes = (masks->width + 7) / 8;
    for (int i = 0; i < count; i++) {
        values[i] = 0;
        for (int bit = 0; (guint)y < masks->masks->len && bit < 8; bit++)
            if (fh_mask_get((FhMask){masks->masks->pdata[y], masks->width, masks->height},
                            (x + i) % row_bytes * 8 + bit, (x + i) / row_bytes))
                values[i] |= 0x80U >> bit;
    }
}

static void write_shapes(FhCWriter *writer, const FhCCollision *collision)
{
    g_autoptr(FhCTable) table = fh_c_table_new("shape", "full partial first_mask");
    g_autoptr(GPtrArray) bits = g_ptr_array_new();
    for (guint i = 0; i < collision->shapes->len; i++) {
        const FhCellShape *shape = &g_array_index(collision->shapes, FhCellShape, i);
        FH_C_PUT(table, shape->full, shape->partial, shape->partial ? bits->len : 0);
        for (FhRole role = FH_ROLE_SOLID; role < FH_ROLE_COUNT; role++)
            if (shape->partial & FH_ROLE_BIT(role))
                g_ptr_array_add(bits, (gpointer)shape->masks[role]);
    }
    fh_c_table_write(
        writer, table, "shapes",
        "Bit 1 << CELL_... is in `full` if that covers the cell, and in `partial` if it "
        "has a mask.\n * A shape's masks follow each other, lowest bit first.");

    Masks masks = {bits, writer->map->tile_width, writer->map->tile_height};
    int size = (masks.width + 7) / 8 * masks.height;
    fh_sink_text(writer->header,
                 "\n/* A mask is rows of whole bytes, with the leftmost pixel in bit 7. */\n");
    fh_c_define(writer, "MASK_SIZE", size);
    fh_c_cells(writer, "masks",
               bits->len ? (FhRect){0, 0, size, (int)bits->len} : (FhRect){0, 0, 1, 1}, G_MAXUINT8,
               read_mask, &masks);
}

void fh_c_write_collision(FhCWriter *writer, FhCCollision *collision)
{
    fh_sink_text(writer->header,
                 "\n/* Each cell's place among the shapes. These first ones are whole cells. */\n");
    for (FhRole role = FH_ROLE_NONE; role < FH_ROLE_COUNT; role++) {
        g_autofree char *upper = g_ascii_strup(fh_role_name(role), -1);
        g_autofree char *name = g_strconcat("CELL_", upper, NULL);
        fh_c_define(writer, name, role);
    }
    if (collision->level)
        fh_c_cells(writer, "collision", writer->area, collision->shapes->len - 1, fh_c_read_shapes,
                   collision);
    else
        write_layers_roles(writer);
    write_shapes(writer, collision);
}
