/* An image with the grid that would cut it into tiles. It fits the widget while the tiles can
 * still be made out, and scrolls otherwise.
 *
 * Signals:
 *   "pixel-picked" (int x, int y)  a click on the image */
#pragma once

#include "fh-tileset-edits.h"

#include <gtk/gtk.h>

#define FH_TYPE_SHEET_VIEW (fh_sheet_view_get_type())
G_DECLARE_FINAL_TYPE(FhSheetView, fh_sheet_view, FH, SHEET_VIEW, GtkGrid)

/* The image has been decoded. */
void fh_sheet_view_show(FhSheetView *self, FhImage *image, const FhSheet *sheet);

/* The columns and rows of whole tiles. */
FhRect fh_sheet_cells(const FhSheet *sheet, const FhImage *image);
