/* The attributes and properties of whatever is selected or inspected. To inspect tiles, see
 * fh_inspect_tiles() in fh-subject.h. */
#pragma once

#include "fh-panel-parts.h"

#define FH_TYPE_INSPECTOR (fh_inspector_get_type())
G_DECLARE_FINAL_TYPE(FhInspector, fh_inspector, FH, INSPECTOR, AdwBin)

GtkWidget *fh_inspector_new(FhEditor *editor);
