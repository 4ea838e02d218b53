/* The dialogs about a whole map. `page` keeps the editor alive. */
#pragma once

#include "fh-editor.h"

void fh_ask_to_resize_map(GtkWidget *page, FhEditor *editor);
void fh_ask_to_shift_map(GtkWidget *page, FhEditor *editor);
void fh_ask_to_go_to_cell(GtkWidget *page, FhEditor *editor);
