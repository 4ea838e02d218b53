/* Sheets are drawn and packed on another thread, while the exporter goes on with its other files.
 * They are staged, and their missing images listed, once it has finished. */
#pragma once

#include "fh-painter.h"

/* Each takes its contents, which are as FhPainter's, and returns the name "STEM-hint.png". */
const char *fh_export_sheet_of_tiles(FhExport *job, GArray *tiles, int width, int height,
                                     const char *hint);
const char *fh_export_sheet_of_pixels(FhExport *job, guint32 *pixels, int width, int height,
                                      const char *hint);
