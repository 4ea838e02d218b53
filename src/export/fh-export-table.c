#include "fh-exporters.h"

#include <glib/gi18n-lib.h>

const FhExporter fh_exporters[] = {
    {"tmx", N_("Tiled map (TMX)"), "tmx xml", fh_export_tmx},
    {"tmj", N_("Tiled map (JSON)"), "tmj json", fh_export_tmj},
    {"phaser", N_("Phaser tilemap"), "json tmj", fh_export_phaser},
    {"godot4", N_("Godot 4 scene"), "tscn", fh_export_godot4},
    {"godot3", N_("Godot 3 scene"), "tscn", fh_export_godot3},
    {"lua", N_("Lua table, for LÖVE"), "lua", fh_export_lua},
    {"ldtk", N_("LDtk project"), "ldtk", fh_export_ldtk},
    {"gamemaker", N_("GameMaker room"), "yy", fh_export_gamemaker},
    {"defold", N_("Defold tile map"), "tilemap", fh_export_defold},
    {"csv", N_("CSV layers"), "csv", fh_export_csv},
    {"c", N_("C arrays"), "c h", fh_export_c},
    {"png", N_("PNG picture"), "png", fh_export_png},
    {0},
};
