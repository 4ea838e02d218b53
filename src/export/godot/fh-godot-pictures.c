/* The textures of a scene: the map's own images, and sheets that are baked for it. */
#include "fh-godot.h"

#include <glib/gi18n-lib.h>

enum {
    MAX_GODOT3_FRAMES = 256
};

static int texture_at(FhGodot *scene, const char *path)
{
    if (path && !g_hash_table_contains(scene->texture_ids, path)) {
        g_ptr_array_add(scene->texture_paths, (gpointer)path);
        g_hash_table_insert(scene->texture_ids, (gpointer)path,
                            GUINT_TO_POINTER(scene->texture_paths->len));
    }
    return path ? GPOINTER_TO_INT(g_hash_table_lookup(scene->texture_ids, path)) : 0;
}

int fh_godot_texture(FhGodot *scene, FhImage *image, const FhNode *place)
{
    return texture_at(scene, fh_export_image(scene->job, image, place));
}

static FhGodotSheet *add_sheet(FhGodot *scene, const char *key, int width, int height)
{
    FhGodotSheet *sheet = g_new(FhGodotSheet, 1);
    *sheet =
        (FhGodotSheet){.id = (int)scene->sheets->len,
                       .width = width,
                       .height = height,
                       .atlases = g_ptr_array_new_with_free_func((GDestroyNotify)fh_atlas_free),
                       .textures = g_array_new(FALSE, FALSE, sizeof(int)),
                       .tiles = g_ptr_array_new()};
    g_ptr_array_add(scene->sheets, sheet);
    g_hash_table_insert(scene->sheets_by_key, g_strdup(key), sheet);
    return sheet;
}

void fh_godot_sheet_free(FhGodotSheet *sheet)
{
    g_clear_pointer(&sheet->frames, g_array_unref);
    g_ptr_array_unref(sheet->atlases);
    g_array_unref(sheet->textures);
    g_ptr_array_unref(sheet->tiles);
    g_free(sheet);
}

FhRect fh_godot_region(FhGodotPicture picture)
{
    const FhGodotSheet *sheet = picture.sheet;
    return (FhRect){sheet->margin + picture.slot % sheet->columns * (sheet->width + sheet->spacing),
                    sheet->margin +
                        picture.slot / sheet->columns * (sheet->height + sheet->spacing),
                    sheet->width, sheet->height};
}

FhGodotPicture fh_godot_own_picture(FhGodot *scene, const FhTile *tile)
{
    const FhTileset *tileset = tile->tileset;
    FhImage *image = tileset->sheet;
    if (!image || tile->loop_ms || tileset->columns < 1 ||
        tile->source.x + tile->source.width > image->width ||
        tile->source.y + tile->source.height > image->height)
        return (FhGodotPicture){0};
    int texture = fh_godot_texture(scene, image, &tileset->node);
    if (!texture)
        return (FhGodotPicture){0};

    g_autofree char *key = g_strdup_printf("%p", (const void *)tileset);
    FhGodotSheet *sheet = g_hash_table_lookup(scene->sheets_by_key, key);
    if (!sheet) {
        sheet = add_sheet(scene, key, tileset->tile_width, tileset->tile_height);
        sheet->margin = tileset->margin;
        sheet->spacing = tileset->spacing;
        sheet->columns = tileset->columns;
        g_array_append_val(sheet->textures, texture);
    }
    return (FhGodotPicture){.sheet = sheet, .slot = (int)tile->id};
}

/* Tiles share a sheet if they have one size, and their frames the same durations. */
static FhGodotSheet *baked_sheet(FhGodot *scene, FhRect box, GArray *frames)
{
    g_autoptr(GString) key = g_string_new(NULL);
    g_string_printf(key, "%d %d", box.width, box.height);
    for (guint i = 0; frames && i < frames->len; i++)
        g_string_append_printf(key, " %d", g_array_index(frames, FhFrame, i).duration_ms);
    FhGodotSheet *sheet = g_hash_table_lookup(scene->sheets_by_key, key->str);
    if (sheet)
        return sheet;
    sheet = add_sheet(scene, key->str, box.width, box.height);
    sheet->frames = frames ? g_array_ref(frames) : NULL;
    for (guint i = 0; i < (frames && scene->dialect->version == 3 ? frames->len : 1); i++)
        g_ptr_array_add(sheet->atlases, fh_atlas_new(scene->job, box.width, box.height));
    return sheet;
}

FhGodotPicture fh_godot_baked_picture(FhGodot *scene, const FhTile *tile, FhAffine place,
                                      FhRect box)
{
    place = fh_affine_then(place, fh_affine_translation(-box.x, -box.y));
    g_autoptr(GArray) frames = tile && tile->loop_ms ? fh_tile_frames(tile) : NULL;
    if (frames && scene->dialect->version == 3 && frames->len > MAX_GODOT3_FRAMES) {
        fh_export_lose(
            scene->job, tile->node,
            _("Godot 3 plays only the first %d frames of tile %u; shorten its animation"),
            MAX_GODOT3_FRAMES, tile->id);
        g_array_set_size(frames, MAX_GODOT3_FRAMES);
    }
    FhGodotPicture picture = {.sheet = baked_sheet(scene, box, frames)};
    FhAtlas **atlases = (FhAtlas **)picture.sheet->atlases->pdata;
    if (!frames) {
        picture.slot = fh_atlas_add(atlases[0], tile, place);
    } else if (scene->dialect->version == 4) {
        picture.slot = fh_atlas_add_strip(atlases[0], tile, place);
    } else {
        /* Godot 3 animates whole textures, so a tile has the same slot in each. */
        for (guint i = 0; i < frames->len; i++) {
            const FhTile *frame = g_array_index(frames, FhFrame, i).tile;
            picture.slot = fh_atlas_append(atlases[i], frame, fh_frame_place(tile, frame, place));
        }
    }
    return picture;
}

gboolean fh_godot_stage_sheets(FhGodot *scene, GError **error)
{
    for (guint s = 0; s < scene->sheets->len; s++) {
        FhGodotSheet *sheet = scene->sheets->pdata[s];
        for (guint i = 0; i < sheet->atlases->len; i++) {
            FhSheet staged;
            if (!fh_atlas_stage(sheet->atlases->pdata[i], sheet->frames ? "frames" : "atlas",
                                &staged, error))
                return FALSE;
            int texture = texture_at(scene, staged.path);
            g_array_append_val(sheet->textures, texture);
            sheet->columns = staged.columns;
        }
    }
    return TRUE;
}
