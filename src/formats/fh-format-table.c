#include "fh-format.h"
#include "fh-import.h"
#include "fh-tmj.h"
#include "fh-tmx.h"

#include <glib/gi18n-lib.h>

const FhFormat fh_formats[] = {
    {"tmx", N_("Tiled map (TMX)"), "tmx xml tsx tx", fh_tmx_read, fh_tmx_write, NULL},
    {"tmj", N_("Tiled map (JSON)"), "tmj json tsj tj", fh_any_json_read, fh_tmj_write,
     fh_any_json_list_levels},
    {"ldtk", N_("LDtk project"), "ldtk", fh_ldtk_read, NULL, fh_ldtk_list_levels},
    {"xsb", N_("Sokoban collection"), "xsb sok txt", fh_sokoban_read, NULL, fh_sokoban_list_levels},
    {0},
};
