/* What the window shows while no map is open: new levels, samples and recent files. */
#pragma once

#include <adwaita.h>

#define FH_TYPE_START_PAGE (fh_start_page_get_type())
G_DECLARE_FINAL_TYPE(FhStartPage, fh_start_page, FH, START_PAGE, AdwBin)
