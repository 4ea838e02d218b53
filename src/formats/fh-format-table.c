#include "fh-format.h"
#include "fh-tmx.h"

#include <glib/gi18n-lib.h>

const FhFormat fh_formats[] = {
    {"tmx", N_("Tiled map (TMX)"), "tmx xml tsx tx", fh_tmx_read, fh_tmx_write, NULL},
    {0},
};
