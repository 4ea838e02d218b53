#include "fh-atlas.h"

#include "fh-export-sheets.h"
#include "fh-flat-layers.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
    MAX_SHEET_SIDE = 16384 /* the largest texture that common graphics cards take */
};

typedef struct {
    const FhTile *tile;
    FhAffine place;
} Slot;

struct FhAtlas {
    FhExport *job;
    int width, height;
    int run; /* rows hold a whole number of these */
    int columns;
    GArray *slots;
    GHashTable *known; /* a Slot's bytes to its number plus one */
};

FhAtlas *fh_atlas_new(FhExport *job, int slot_width, int slot_height)
{
    FhAtlas *atlas = g_new(FhAtlas, 1);
    *atlas = (FhAtlas){.job = job,
                       .width = MAX(slot_width, 1),
                       .height = MAX(slot_height, 1),
                       .run = 1,
                       .slots = g_array_new(FALSE, FALSE, sizeof(Slot)),
                       .known = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                      (GDestroyNotify)g_bytes_unref, NULL)};
    return atlas;
}

void fh_atlas_free(FhAtlas *atlas)
{
    if (!atlas)
        return;
    g_array_unref(atlas->slots);
    g_hash_table_unref(atlas->known);
    g_free(atlas);
}

int fh_atlas_count(const FhAtlas *atlas)
{
    return (int)atlas->slots->len;
}

int fh_atlas_append(FhAtlas *atlas, const FhTile *tile, FhAffine place)
{
    Slot slot = {tile, place};
    return (int)g_array_append_val(atlas->slots, slot)->len - 1;
}

int fh_atlas_add(FhAtlas *atlas, const FhTile *tile, FhAffine place)
{
    /* Adding zero makes -0 the same bytes as 0. */
    Slot slot = {tile,
                 {place.xx + 0.0, place.yx + 0.0, place.xy + 0.0, place.yy + 0.0, place.x0 + 0.0,
                  place.y0 + 0.0}};
    g_autoptr(GBytes) key = g_bytes_new(&slot, sizeof slot);
    int number = GPOINTER_TO_INT(g_hash_table_lookup(atlas->known, key));
    if (!number) {
        number = fh_atlas_append(atlas, tile, place) + 1;
        g_hash_table_insert(atlas->known, g_steal_pointer(&key), GINT_TO_POINTER(number));
    }
    return number - 1;
}

FhAffine fh_frame_place(const FhTile *tile, const FhTile *frame, FhAffine place)
{
    if (fh_rect_is_empty(frame->source))
        return place;
    return fh_affine_then(fh_affine_scaling((double)tile->source.width / frame->source.width,
                                            (double)tile->source.height / frame->source.height),
                          place);
}

int fh_atlas_add_strip(FhAtlas *atlas, const FhTile *tile, FhAffine place)
{
    int first = fh_atlas_count(atlas);
    g_autoptr(GArray) frames = fh_tile_frames(tile);
    for (guint i = 0; i < frames->len; i++) {
        const FhTile *frame = g_array_index(frames, FhFrame, i).tile;
        fh_atlas_append(atlas, frame, fh_frame_place(tile, frame, place));
    }
    atlas->run = (int)frames->len;
    return first;
}

FhRect fh_tile_covers(const FhTile *tile, FhAffine place)
{
    const double slack = 1e-6;
    FhBounds box =
        fh_affine_bounds(place, (FhBounds){0, 0, tile->source.width, tile->source.height});
    int left = fh_floor_to_int(box.left + slack), top = fh_floor_to_int(box.top + slack);
    return (FhRect){left, top, fh_floor_to_int(box.right - slack) + 1 - left,
                    fh_floor_to_int(box.bottom - slack) + 1 - top};
}

FhRect fh_atlas_slot(const FhAtlas *atlas, int slot)
{
    return (FhRect){slot % atlas->columns * atlas->width, slot / atlas->columns * atlas->height,
                    atlas->width, atlas->height};
}

gboolean fh_atlas_stage(FhAtlas *atlas, const char *hint, FhSheet *sheet, GError **error)
{
    int runs = MAX(fh_atlas_count(atlas) / atlas->run, 1);
    double run_width = (double)atlas->run * atlas->width;
    double across = ceil(sqrt(runs * (double)atlas->height / run_width));
    across = MAX(MIN(MIN(across, runs), floor(MAX_SHEET_SIDE / run_width)), 1);
    double down = ceil(runs / across);
    if (across * run_width > MAX_SHEET_SIDE || down * atlas->height > MAX_SHEET_SIDE)
        return fh_node_fail(atlas->job->map->root, error, FH_ERROR_TOO_LARGE,
                            ngettext("%d tile of %d × %d pixels does not fit one sheet of %d "
                                     "pixels a side; use smaller tiles",
                                     "%d tiles of %d × %d pixels do not fit one sheet of %d pixels "
                                     "a side; use fewer or smaller tiles",
                                     (gulong)fh_atlas_count(atlas)),
                            fh_atlas_count(atlas), atlas->width, atlas->height, MAX_SHEET_SIDE);
    atlas->columns = (int)across * atlas->run;
    *sheet = (FhSheet){NULL, atlas->columns * atlas->width, (int)down * atlas->height,
                       atlas->columns, (int)down};

    GArray *tiles = g_array_sized_new(FALSE, FALSE, sizeof(FhPaintedTile), atlas->slots->len);
    for (int i = 0; i < fh_atlas_count(atlas); i++) {
        const Slot *slot = &g_array_index(atlas->slots, Slot, i);
        const FhTile *tile = slot->tile;
        FhAffine place = slot->place;
        if (!tile || fh_rect_is_empty(tile->source) ||
            !isnormal(place.xx * place.yy - place.xy * place.yx))
            continue;
        FhPaintedTile painted = {tile->image,
                                 tile->tileset->sheet ? &tile->tileset->node : tile->node,
                                 tile->source, place, fh_atlas_slot(atlas, i)};
        g_array_append_val(tiles, painted);
    }
    sheet->path = fh_export_sheet_of_tiles(atlas->job, tiles, sheet->width, sheet->height, hint);
    return TRUE;
}
