#include "fh-exporters.h"

#include <glib/gi18n-lib.h>

const FhExporter fh_exporters[] = {
    {"tmx", N_("Tiled map (TMX)"), "tmx xml", fh_export_tmx},
    {"tmj", N_("Tiled map (JSON)"), "tmj json", fh_export_tmj},
    {"godot4", N_("Godot 4 scene"), "tscn", fh_export_godot4},
    {"godot3", N_("Godot 3 scene"), "tscn", fh_export_godot3},
    {"csv", N_("CSV layers"), "csv", fh_export_csv},
    {"c", N_("C arrays"), "c h", fh_export_c},
    {"png", N_("PNG picture"), "png", fh_export_png},
    {0},
};
