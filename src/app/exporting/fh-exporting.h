/* Exporting from the window: the actions "export-as", "export", which repeats the last one, and
 * "export-path", and exporting on each save. */
#pragma once

#include "fh-page.h"

/* It lasts as long as the page. */
void fh_exporting_add(FhPage *page);
