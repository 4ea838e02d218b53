/* Says whether the level can be finished, and opens the list of findings. It owns the tab's checker
 * and its overlay, and adds the action "findings". */
#pragma once

#include "fh-editor.h"

#include <adwaita.h>

#define FH_TYPE_CHECK_BADGE (fh_check_badge_get_type())
G_DECLARE_FINAL_TYPE(FhCheckBadge, fh_check_badge, FH, CHECK_BADGE, AdwBin)

GtkWidget *fh_check_badge_new(FhEditor *editor);
