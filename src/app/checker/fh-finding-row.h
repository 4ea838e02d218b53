/* One finding in the list. Its button emits "watch". */
#pragma once

#include "fh-findings.h"

#include <gtk/gtk.h>

#define FH_TYPE_FINDING_ROW (fh_finding_row_get_type())
G_DECLARE_FINAL_TYPE(FhFindingRow, fh_finding_row, FH, FINDING_ROW, GtkListBoxRow)

GtkWidget *fh_finding_row_new(const FhFinding *finding);
