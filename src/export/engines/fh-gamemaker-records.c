#include "fh-gamemaker.h"

#include <glib/gi18n-lib.h>

void fh_yy_begin(FhData *data, const char *type, const char *version, const char *name)
{
    g_autofree char *key = g_strconcat("$", type, NULL);
    fh_data_begin(data, NULL);
    fh_data_string(data, key, version);
    fh_data_string(data, "%Name", name);
}

void fh_yy_type(FhData *data, const char *type)
{
    fh_data_string(data, "resourceType", type);
    fh_data_string(data, "resourceVersion", "2.0");
}

static void write_link(FhData *data, const char *key, const char *name, char *path)
{
    fh_data_begin_line(data, key);
    fh_data_string(data, "name", name);
    fh_data_string(data, "path", path);
    fh_data_end(data);
    g_free(path);
}

void fh_yy_reference(FhData *data, const char *key, const char *folder, const char *name)
{
    write_link(data, key, name, g_strdup_printf("%s/%s/%s.yy", folder, name, name));
}

void fh_yy_room_member(FhData *data, const char *room, const char *name)
{
    write_link(data, NULL, name, g_strdup_printf("rooms/%s/%s.yy", room, room));
}

void fh_yy_parent(FhData *data, const char *folder)
{
    write_link(data, "parent", folder, g_strdup_printf("folders/%s.yy", folder));
}

void fh_yy_tile_set(FhExport *job, const char *name, const char *hint, FhSheet sheet)
{
    g_autofree char *file = fh_export_file_name(job, hint, "yy");
    g_autofree char *sprite = g_strconcat("spr_", name, NULL);
    FhData json = fh_data_json(job, fh_export_file(job, file)), *data = &json;
    int width = sheet.width / sheet.columns, height = sheet.height / sheet.rows;
    fh_yy_begin(data, "GMTileSet", "v1", name);
    fh_data_constants(data, "autoTileSets=[] macroPageTiles={'SerialiseHeight':0,"
                            "'SerialiseWidth':0,'TileSerialiseData':[]}");
    fh_data_string(data, "name", name);
    fh_data_number(data, "out_columns", sheet.columns);
    fh_data_constants(data, "out_tilehborder=2 out_tilevborder=2");
    fh_yy_parent(data, "Tile Sets");
    fh_yy_type(data, "GMTileSet");
    fh_yy_reference(data, "spriteId", "sprites", sprite);
    /* Collision with a tile map uses the mask of its sprite, so that has to be in the game. */
    fh_data_constants(data, "spriteNoExport=false "
                            "textureGroupId={'name':'Default','path':'texturegroups/Default'} "
                            "tileAnimationFrames=[] tileAnimationSpeed=15");
    fh_data_number(data, "tileHeight", height);
    fh_data_constants(data, "tilehsep=0 tilevsep=0");
    fh_data_number(data, "tileWidth", width);
    fh_data_constants(data, "tilexoff=0 tileyoff=0");
    fh_data_number(data, "tile_count", sheet.columns * sheet.rows);
    fh_data_end(data);
    fh_export_lose(
        job, NULL,
        _("a room cannot add assets to a project: import “%s” as the sprite %s, and make "
          "from it the tile set %s, with tiles of %d × %d, as “%s” describes"),
        sheet.path, sprite, name, width, height, file);
}
