/* Remembers the grid and the other view toggles, so that the next map opens as the last was left.
 */
#pragma once

#include "fh-editor.h"

/* Call once the panes have added their actions. */
void fh_view_options_bind(FhEditor *editor);
