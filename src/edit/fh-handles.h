/* The handles around the selected objects, and what dragging one does to them. Those of a single
 * object follow its rotation; those of several are upright. */
#pragma once

#include "fh-tool.h"

/* Handles are numbered as the places of a Wang id are: clockwise from the top. */
enum {
    FH_NO_HANDLE = -1
};

int fh_handle_at_pointer(const FhToolbox *toolbox, gboolean rotating);

/* Also sets the cursor, if `active` is a handle. */
void fh_handles_draw(FhToolbox *toolbox, gboolean rotating, int active);

/* These take the objects from where they are to where the drag puts them. */
void fh_handles_resize(FhToolbox *toolbox, int handle);
void fh_handles_rotate(FhToolbox *toolbox);
