#include "fh-exporters.h"

#include <glib/gi18n-lib.h>

const FhExporter fh_exporters[] = {
    {"tmx", N_("Tiled map (TMX)"), "tmx xml", fh_export_tmx},
    {"tmj", N_("Tiled map (JSON)"), "tmj json", fh_export_tmj},
    {"png", N_("PNG picture"), "png", fh_export_png},
    {0},
};
