/* The tools that suit the current layer, and the options of the one that is active. */
#pragma once

#include "fh-editor.h"

GtkWidget *fh_tool_bar_new(FhEditor *editor);
