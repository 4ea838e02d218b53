/* Puts new numbers into the text of CSV cells or <tile> elements, and leaves every other byte. */
#pragma once

#include "fh-spelling.h"

/* Writes the block's text with the numbers of `cells`; with no sink it only compares. Returns how
 * many differ, or -1 if the text does not have one number for each cell. */
gint64 fh_cell_patch(const FhBlock *block, FhCellFormat format, const FhCells *cells, FhSink *sink);

/* With the space before it. */
void fh_cell_write_gid_attr(FhSink *sink, guint32 gid);
