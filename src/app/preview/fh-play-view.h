/* The picture in the preview pane. While it shows, it runs the player's clock and takes its keys.
 */
#pragma once

#include "fh-player.h"

#define FH_TYPE_PLAY_VIEW (fh_play_view_get_type())
G_DECLARE_FINAL_TYPE(FhPlayView, fh_play_view, FH, PLAY_VIEW, GtkWidget)

/* Once, before it is shown. */
void fh_play_view_set_player(FhPlayView *view, FhPlayer *player);
