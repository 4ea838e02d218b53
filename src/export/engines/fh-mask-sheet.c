#include "fh-mask-sheet.h"

#include "fh-export-sheets.h"
#include "fh-planes.h"

#include <glib/gi18n-lib.h>
#include <math.h>

FhColor fh_role_color(FhRole role)
{
    static const FhColor colors[FH_ROLE_COUNT] = {0x94a3b8, 0x3584e4, 0x33d17a,
                                                  0xf6d32d, 0xe01b24, 0x9141ac};
    return colors[role];
}

static void draw_tile(guint32 *pixels, gsize stride, const FhMaskTile *tile, FhRect slot)
{
    FhMask mask = {(uint32_t *)tile->mask, slot.width, slot.height};
    for (int y = tile->box.y; y < tile->box.y + tile->box.height; y++)
        for (int x = tile->box.x; x < tile->box.x + tile->box.width; x++)
            if (!mask.bits || fh_mask_get(mask, x, y))
                pixels[(slot.y + y) * stride + slot.x + x] =
                    0xff000000U | fh_role_color(tile->role);
}

gboolean fh_mask_sheet_stage(FhExport *job, const GArray *tiles, const char *hint, FhSheet *sheet,
                             GError **error)
{
    int width = job->map->tile_width, height = job->map->tile_height;
    int columns = (int)ceil(sqrt(tiles->len)), rows = ((int)tiles->len + columns - 1) / columns;
    if ((gint64)columns * MAX(width, height) > FH_MAX_IMAGE_SIDE / 2)
        return fh_node_fail(job->map->root, error, FH_ERROR_TOO_LARGE,
                            _("its collision does not fit one sheet; use fewer shapes or smaller "
                              "tiles"));
    *sheet = (FhSheet){NULL, columns * width, rows * height, columns, rows};
    guint32 *pixels = g_try_new0(guint32, (gsize)sheet->width * sheet->height);
    if (!pixels)
        return fh_node_fail(job->map->root, error, FH_ERROR_TOO_LARGE,
                            _("there is no memory for its sheet of collision"));
    for (int i = 0; i < (int)tiles->len; i++)
        draw_tile(pixels, sheet->width, &g_array_index(tiles, FhMaskTile, i),
                  (FhRect){i % columns * width, i / columns * height, width, height});
    sheet->path = fh_export_sheet_of_pixels(job, pixels, sheet->width, sheet->height, hint);
    return TRUE;
}

GArray *fh_mask_tiles_new(void)
{
    return g_array_set_size(g_array_new(FALSE, TRUE, sizeof(FhMaskTile)), 1);
}

/* To within the pixel by which a slope's steps stray: no line between two boxes' corners passes
 * through an empty part. */
static gboolean is_convex(const GArray *boxes, int width)
{
    g_autofree FhRect *columns = g_new0(FhRect, width);
    int first = width, last = 0;
    for (guint i = 0; i < boxes->len; i++) {
        FhRect box = g_array_index(boxes, FhRect, i);
        first = MIN(first, box.x);
        last = MAX(last, box.x + box.width - 1);
        for (int x = box.x; x < box.x + box.width; x++) {
            if (columns[x].height)
                return FALSE;
            columns[x] = box;
        }
    }
    for (int x = first; x <= last; x++) {
        for (int reach = 0; x - reach >= first && x + reach <= last; reach++) {
            FhRect left = columns[x - reach], middle = columns[x], right = columns[x + reach];
            if (!middle.height || 2 * middle.y > left.y + right.y + 2 ||
                2 * (middle.y + middle.height) < left.y + left.height + right.y + right.height - 2)
                return FALSE;
        }
    }
    return TRUE;
}

/* Adds the tiles of a shape, or for NULL of a whole cell. Returns their places. */
static GArray *add_tiles(GArray *tiles, const FhWorld *world, const FhCellShape *shape, FhRole role,
                         gboolean convex)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) boxes = shape && convex ? fh_shape_boxes(world, shape, role) : NULL;
    gboolean in_boxes = boxes && !is_convex(boxes, world->cell_width);
    for (guint i = 0; i < (in_boxes ? boxes->len : 1); i++) {
        FhMaskTile tile = {role, shape ? shape->masks[role] : NULL,
                           in_boxes ? g_array_index(boxes, FhRect, i)
                                    : (FhRect){0, 0, world->cell_width, world->cell_height}};
        g_array_append_val(places, tiles->len);
        g_array_append_val(tiles, tile);
    }
    return places;
}

static gboolean has_role(const FhCellShape *shape, FhRole role)
{
    return ((shape->full | shape->partial) & FH_ROLE_BIT(role)) != 0;
}

static gboolean any_shape_has_role(const FhWorld *world, FhRole role)
{
    for (guint i = 0; i < world->shape_count; i++)
        if (has_role(&world->shapes[i], role))
            return TRUE;
    return FALSE;
}

GPtrArray *fh_mask_planes(const FhExport *job, const FhWorld *world, FhRole role, gboolean convex,
                          GArray *tiles)
{
    GPtrArray *planes = fh_planes_new();
    if (!any_shape_has_role(world, role))
        return planes;
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    FhRect area = fh_world_cells(world);
    const FhCellShape *recent = NULL;
    GArray *places = NULL; /* those of `recent` */
    g_autofree guint32 *lowest = g_new(guint32, MAX(area.width, 1));
    for (int y = area.y; y < area.y + area.height && fh_export_is_wanted(job); y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const FhCellShape *shape = fh_world_shape_at(world, x, y);
            lowest[x - area.x] = 0;
            if (!has_role(shape, role))
                continue;
            shape = shape->full & FH_ROLE_BIT(role) ? NULL : shape;
            if (!places || shape != recent)
                places = g_hash_table_lookup(known, shape);
            recent = shape;
            if (!places) {
                places = add_tiles(tiles, world, shape, role, convex);
                g_hash_table_insert(known, (gpointer)shape, places);
            }
            while (planes->len < places->len)
                g_ptr_array_add(planes, fh_cells_new());
            lowest[x - area.x] = g_array_index(places, guint, 0);
            for (guint i = 1; i < places->len; i++)
                fh_cells_set(planes->pdata[i], x, y, g_array_index(places, guint, i));
        }
        if (planes->len)
            fh_cells_write_row(planes->pdata[0], area.x, y, area.width, lowest);
    }
    return planes;
}
