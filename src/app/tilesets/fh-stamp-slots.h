/* The saved stamps 1 to 9 as a row of small buttons. An empty one saves the stamp in use. */
#pragma once

#include "fh-editor.h"

/* The editor outlives it. */
GtkWidget *fh_stamp_slots_new(FhEditor *editor);
