/* A sheet goes as it is. A collection is packed into one sheet for each size of tile in it. */
#include "fh-phaser.h"

typedef struct {
    const FhTileset *tileset;
    guint32 first_gid;
    FhAtlas *atlas; /* NULL for the tileset's own sheet */
    int width, height;
    GPtrArray *tiles; /* the FhTile of each of the first slots; frames follow them */
} Sheet;

static void free_sheet(gpointer data)
{
    Sheet *sheet = data;
    fh_atlas_free(sheet->atlas);
    g_ptr_array_unref(sheet->tiles);
    g_free(sheet);
}

/* Phaser works the columns and rows out from the image. */
static gboolean is_usable_sheet(const FhTileset *tileset)
{
    const FhImage *image = tileset->sheet;
    return image && !image->missing && tileset->tile_count &&
           tileset->columns == (image->width - 2 * tileset->margin + tileset->spacing) /
                                   (tileset->tile_width + tileset->spacing) &&
           (int)fh_tileset_span(tileset) <=
               tileset->columns * ((image->height - 2 * tileset->margin + tileset->spacing) /
                                   (tileset->tile_height + tileset->spacing));
}

static Sheet *sheet_for(FhPhaser *phaser, guint first, const FhTile *tile, gboolean packed)
{
    int width = MAX(tile->source.width, 1), height = MAX(tile->source.height, 1);
    for (guint i = first; i < phaser->sheets->len; i++) {
        Sheet *sheet = phaser->sheets->pdata[i];
        if (!packed || (sheet->width == width && sheet->height == height))
            return sheet;
    }
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){
        tile->tileset, 0,      packed ? fh_atlas_new(phaser->data.job, width, height) : NULL,
        width,         height, g_ptr_array_new()};
    g_ptr_array_add(phaser->sheets, sheet);
    return sheet;
}

static void append_frames(FhAtlas *atlas, const FhTile *tile, FhAffine place)
{
    g_autoptr(GArray) frames = fh_tile_frames(tile);
    for (guint i = 0; tile->loop_ms && i < frames->len; i++) {
        const FhTile *frame = g_array_index(frames, FhFrame, i).tile;
        fh_atlas_append(atlas, frame, fh_frame_place(tile, frame, place));
    }
}

static void number_sheet(FhPhaser *phaser, Sheet *sheet)
{
    FhAffine same = fh_affine_translation(0, 0);
    sheet->first_gid = phaser->next_gid;
    for (guint i = 0; i < sheet->tiles->len; i++) {
        const FhTile *tile = sheet->tiles->pdata[i];
        guint32 id = sheet->atlas ? (guint32)fh_atlas_append(sheet->atlas, tile, same) : tile->id;
        g_hash_table_insert(phaser->gids, (gpointer)tile, GUINT_TO_POINTER(sheet->first_gid + id));
    }
    for (guint i = 0; sheet->atlas && i < sheet->tiles->len; i++)
        append_frames(sheet->atlas, sheet->tiles->pdata[i], same);
    /* Phaser counts the blank end of a packed sheet's last row too, which is less than half. */
    const FhTileset *tileset = sheet->tileset;
    phaser->next_gid +=
        sheet->atlas ? 2 * (guint32)fh_atlas_count(sheet->atlas)
                     : (guint32)(tileset->columns * fh_tileset_fit(tileset, tileset->sheet->height,
                                                                   tileset->tile_height));
}

guint32 fh_phaser_gid(const FhPhaser *phaser, const FhTile *tile)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(phaser->gids, tile));
}

static guint32 keep_cell(guint32 gid, gconstpointer data)
{
    const FhPhaser *phaser = data;
    const FhMap *map = phaser->data.job->map;
    const FhTile *tile = fh_map_tile(map, gid);
    gboolean plain = map->orientation == FH_ORTHOGONAL && !tile->tileset->offset_x &&
                     !tile->tileset->offset_y && tile->source.width == map->tile_width &&
                     tile->source.height == map->tile_height &&
                     (!(gid & FH_FLIP_D) || map->tile_width == map->tile_height);
    return plain ? fh_phaser_gid(phaser, tile) | (gid & (FH_FLIP_H | FH_FLIP_V | FH_FLIP_D)) : 0;
}

void fh_phaser_number_tiles(FhPhaser *phaser)
{
    g_autoptr(GPtrArray) tilesets = fh_tilesets_in_use(phaser->data.job->map);
    phaser->sheets = g_ptr_array_new_with_free_func(free_sheet);
    phaser->next_gid = 1;
    for (guint i = 0; i < tilesets->len; i++) {
        const FhTileset *tileset = tilesets->pdata[i];
        guint first = phaser->sheets->len;
        gboolean packed = !is_usable_sheet(tileset) ||
                          !fh_export_image(phaser->data.job, tileset->sheet, &tileset->node);
        for (FhTile *tile = tileset->tiles; tile < tileset->tiles + tileset->tile_count; tile++)
            g_ptr_array_add(sheet_for(phaser, first, tile, packed)->tiles, tile);
    }
    for (guint i = 0; i < phaser->sheets->len; i++)
        number_sheet(phaser, phaser->sheets->pdata[i]);
    phaser->cutter->first_value = phaser->next_gid;
    phaser->cutter->keep = keep_cell;
    phaser->cutter->keep_data = phaser;
}

static void begin_tileset(FhPhaser *phaser, const char *name, guint32 first_gid, FhSheet sheet,
                          const FhTileset *spacing)
{
    FhData *data = &phaser->data;
    fh_data_begin(data, NULL);
    fh_data_number(data, "firstgid", first_gid);
    fh_data_string(data, "name", fh_phaser_name(phaser->sheet_names, name));
    fh_data_string(data, "image", sheet.path);
    fh_data_number(data, "imagewidth", sheet.width);
    fh_data_number(data, "imageheight", sheet.height);
    fh_data_number(data, "tilewidth", spacing->tile_width);
    fh_data_number(data, "tileheight", spacing->tile_height);
    fh_data_number(data, "margin", spacing->margin);
    fh_data_number(data, "spacing", spacing->spacing);
    fh_data_number(data, "columns", sheet.columns);
    fh_data_number(data, "tilecount", sheet.columns * sheet.rows);
}

void fh_phaser_begin_sheet(FhPhaser *phaser, const char *name, guint32 first_gid, FhSheet sheet)
{
    FhTileset tight = {.tile_width = sheet.width / sheet.columns,
                       .tile_height = sheet.height / sheet.rows};
    begin_tileset(phaser, name, first_gid, sheet, &tight);
}

/* `next_frame` is the slot of its first frame, which it moves on; NULL if frames keep their ids. */
static void write_tile(FhData *data, const FhTile *tile, guint32 id, int *next_frame,
                       gboolean with_shapes)
{
    if (!tile->node)
        return;
    fh_data_begin(data, NULL);
    fh_data_number(data, "id", id);
    fh_tiled_tile_entries(data, tile, with_shapes);
    fh_tiled_animation(data, tile, next_frame ? *next_frame : -1);
    fh_data_end(data);
    if (next_frame && tile->loop_ms) {
        g_autoptr(GArray) frames = fh_tile_frames(tile);
        *next_frame += (int)frames->len;
    }
}

static gboolean write_sheet(FhPhaser *phaser, const Sheet *sheet, GError **error)
{
    FhData *data = &phaser->data;
    const FhTileset *tileset = sheet->tileset;
    FhSheet image;
    if (sheet->atlas) {
        g_autofree char *name =
            sheet->tiles->len == tileset->tile_count
                ? g_strdup(tileset->name)
                : g_strdup_printf("%s %dx%d", tileset->name, sheet->width, sheet->height);
        g_autofree char *hint = g_strconcat("phaser-", name, NULL);
        if (!fh_atlas_stage(sheet->atlas, hint, &image, error))
            return FALSE;
        fh_phaser_begin_sheet(phaser, name, sheet->first_gid, image);
    } else {
        FhImage *own = tileset->sheet;
        image =
            (FhSheet){fh_export_image(data->job, own, &tileset->node), own->width, own->height,
                      tileset->columns, fh_tileset_fit(tileset, own->height, tileset->tile_height)};
        begin_tileset(phaser, tileset->name, sheet->first_gid, image, tileset);
    }
    fh_tiled_properties_of(data, &tileset->node);
    int next_frame = (int)sheet->tiles->len;
    fh_data_begin_list(data, "tiles");
    for (guint i = 0; i < sheet->tiles->len; i++) {
        const FhTile *tile = sheet->tiles->pdata[i];
        write_tile(data, tile, sheet->atlas ? i : tile->id, sheet->atlas ? &next_frame : NULL,
                   TRUE);
    }
    fh_data_end_list(data);
    fh_data_end(data);
    return TRUE;
}

static gboolean write_pieces(FhPhaser *phaser, GError **error)
{
    FhCutter *cutter = phaser->cutter;
    const GArray *sources = cutter->sources;
    FhSheet image;
    for (guint i = 0; i < sources->len; i++) {
        FhCutSource source = g_array_index(sources, FhCutSource, i);
        append_frames(cutter->atlas, source.tile, source.place);
    }
    if (!fh_atlas_stage(cutter->atlas, "phaser-pieces", &image, error))
        return FALSE;
    fh_phaser_begin_sheet(phaser, "pieces", cutter->first_value, image);
    int next_frame = (int)sources->len;
    fh_data_begin_list(&phaser->data, "tiles");
    for (guint i = 0; i < sources->len; i++)
        write_tile(&phaser->data, g_array_index(sources, FhCutSource, i).tile, i, &next_frame,
                   FALSE);
    fh_data_end_list(&phaser->data);
    fh_data_end(&phaser->data);
    return TRUE;
}

gboolean fh_phaser_write_sheets(FhPhaser *phaser, GError **error)
{
    for (guint i = 0; i < phaser->sheets->len; i++)
        if (!write_sheet(phaser, phaser->sheets->pdata[i], error))
            return FALSE;
    return !phaser->cutter->sources->len || write_pieces(phaser, error);
}

guint32 fh_phaser_free_gid(const FhPhaser *phaser)
{
    guint32 slots = 0;
    for (guint i = 0; i < phaser->cutter->sources->len; i++) {
        const FhTile *tile = g_array_index(phaser->cutter->sources, FhCutSource, i).tile;
        g_autoptr(GArray) frames = tile->loop_ms ? fh_tile_frames(tile) : NULL;
        slots += 1 + (frames ? frames->len : 0);
    }
    return phaser->next_gid + 2 * slots;
}
