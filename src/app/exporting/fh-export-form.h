/* The Export dialog's fields: the format, and the options that it has. */
#pragma once

#include "fh-export-choice.h"

#include <gtk/gtk.h>

#define FH_TYPE_EXPORT_FORM (fh_export_form_get_type())
G_DECLARE_FINAL_TYPE(FhExportForm, fh_export_form, FH, EXPORT_FORM, GtkBox)

FhExportForm *fh_export_form_new(const FhExportChoice *choice);

/* Sets all but the target and the accepted losses. */
void fh_export_form_read(FhExportForm *form, FhExportChoice *choice);
