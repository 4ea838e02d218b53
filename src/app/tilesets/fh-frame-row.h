/* One line of the animation page's list: a frame's picture and duration, and buttons to move it. */
#pragma once

#include "fh-animation-page.h"

#define FH_TYPE_FRAME_ROW (fh_frame_row_get_type())
G_DECLARE_FINAL_TYPE(FhFrameRow, fh_frame_row, FH, FRAME_ROW, GtkBox)

/* It shows the frame at the item's position, again whenever the page emits "frames-changed". */
GtkWidget *fh_frame_row_new(FhAnimationPage *page, GtkListItem *item);
