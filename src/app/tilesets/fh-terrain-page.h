/* The tileset editor's page for terrain sets, their colours, and marking them on the sheet. */
#pragma once

#include "fh-job-page.h"

G_DECLARE_FINAL_TYPE(FhTerrainPage, fh_terrain_page, FH, TERRAIN_PAGE, FhJobPage)
