/* The line under the canvas: the pointer's cell, what a click will do, and the zoom. */
#pragma once

#include "fh-editor.h"

#define FH_TYPE_STATUS_LINE (fh_status_line_get_type())
G_DECLARE_FINAL_TYPE(FhStatusLine, fh_status_line, FH, STATUS_LINE, GtkBox)

GtkWidget *fh_status_line_new(FhEditor *editor, GtkWidget *canvas);
