/* Shares saved stamps between the open maps, and keeps them from one run to the next. */
#pragma once

#include "fh-editor.h"

/* For as long as the editor lives. */
void fh_keep_stamps(FhEditor *editor);
