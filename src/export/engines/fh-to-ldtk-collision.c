/* Collision as IntGrid layers, whose grid is finer than the map's where shapes need that. */
#include "fh-map-shapes.h"
#include "fh-to-ldtk.h"

#include <glib/gi18n-lib.h>

enum {
    FINEST_DIVISION = 4
};

static int count_pixels(const FhWorld *world, const FhCellShape *shape, FhRole role, FhRect box)
{
    if (!(shape->partial & FH_ROLE_BIT(role)))
        return shape->full & FH_ROLE_BIT(role) ? box.width * box.height : 0;
    FhMask mask = {(uint32_t *)shape->masks[role], world->cell_width, world->cell_height};
    int count = 0;
    for (int y = box.y; y < box.y + box.height; y++)
        for (int x = box.x; x < box.x + box.width; x++)
            count += fh_mask_get(mask, x, y);
    return count;
}

static gboolean fits_grid(const FhWorld *world, const FhCellShape *shape, int grid)
{
    for (FhRole role = FH_ROLE_SOLID; role < FH_ROLE_COUNT; role++) {
        for (int y = 0; y < world->cell_height; y += grid) {
            for (int x = 0; x < world->cell_width; x += grid) {
                if (count_pixels(world, shape, role, (FhRect){x, y, grid, grid}) % (grid * grid))
                    return FALSE;
            }
        }
    }
    return TRUE;
}

static int choose_grid(FhExport *job, const FhWorld *world, FhRect cells)
{
    int grid = world->cell_width;
    for (int rest = world->cell_height; rest;) {
        int next = grid % rest;
        grid = rest;
        rest = next;
    }
    int finest = grid;
    while (finest % 2 == 0 && finest * FINEST_DIVISION > world->cell_width)
        finest /= 2;
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const FhCellShape *shape = fh_world_shape_at(world, x, y);
            if (!shape->partial || !g_hash_table_add(seen, (gpointer)shape))
                continue;
            while (grid > finest && !fits_grid(world, shape, grid))
                grid /= 2;
            if (!fits_grid(world, shape, grid))
                fh_export_lose(job, NULL,
                               _("the collision at %d,%d is rounded to a grid of %d pixels, since "
                                 "LDtk has no shapes"),
                               x, y, grid);
        }
    }
    return grid;
}

/* Any pixel counts, so that no thin wall or ledge is lost. */
static void add_cell(GPtrArray *planes, const FhWorld *world, FhCell cell, int grid)
{
    const FhCellShape *shape = fh_world_shape_at(world, cell.x, cell.y);
    int across = world->cell_width / grid, down = world->cell_height / grid;
    for (FhRole role = FH_ROLE_SOLID; role < FH_ROLE_COUNT; role++) {
        for (int i = 0; (shape->full | shape->partial) & FH_ROLE_BIT(role) && i < across * down;
             i++) {
            FhRect part = {i % across * grid, i / across * grid, grid, grid};
            if (count_pixels(world, shape, role, part))
                fh_planes_push(planes, cell.x * across + i % across, cell.y * down + i / across,
                               role);
        }
    }
}

gboolean fh_to_ldtk_add_collision(FhToLdtk *ldtk, GError **error)
{
    FhExport *job = ldtk->data.job;
    const FhWorld *world = fh_export_world(job);
    if (!world)
        return TRUE;
    FhRect cells = fh_world_cells(world), bounds = ldtk->bounds;
    int grid = choose_grid(job, world, cells);
    FhRect area = {bounds.x / grid, bounds.y / grid, bounds.width / grid, bounds.height / grid};
    g_autoptr(GError) fault = NULL;
    if (!fh_cells_check_area(area, &fault))
        return fh_node_fail(job->map->root, error, FH_ERROR_TOO_LARGE, "%s", fault->message);
    g_autoptr(GPtrArray) planes = fh_planes_new();
    fh_export_begin_pass(job, 0.25, cells.height);
    for (int y = cells.y; y < cells.y + cells.height && fh_export_advance(job, 1); y++)
        for (int x = cells.x; x < cells.x + cells.width; x++)
            add_cell(planes, world, (FhCell){x, y}, grid);
    for (guint i = 0; i < planes->len; i++) {
        FhLook look = {.visible = TRUE, .opacity = 0.3, .parallax = {1, 1}};
        FhToLdtkLayer *layer = fh_to_ldtk_add_layer(ldtk, "Collision", "IntGrid", look);
        fh_cells_free(layer->cells);
        layer->cells = fh_cells_copy(planes->pdata[i]);
        layer->grid = grid;
        layer->area = area;
        fh_name_collision_outside(job, layer->cells, area);
    }
    return TRUE;
}
