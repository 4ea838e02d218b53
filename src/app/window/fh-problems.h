/* Missing files and changed sheets: the banner about the first of them, and mending it. */
#pragma once

#include "fh-banner.h"
#include "fh-editor.h"

void fh_problems_show(FhBanner *banner, const GArray *problems);

/* Remaps the sheet, or asks where the file is. `page` keeps the editor alive. */
void fh_problems_mend(GtkWidget *page, FhEditor *editor);
