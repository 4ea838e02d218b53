/* A dialog in which one line of a list is found by typing, and chosen with Enter or a click. */
#pragma once

#include <adwaita.h>

#define FH_TYPE_PICKER (fh_picker_get_type())
G_DECLARE_FINAL_TYPE(FhPicker, fh_picker, FH, PICKER, AdwWindow)

/* Called only if a line is chosen, once the dialog has gone. */
typedef void (*FhPicked)(GtkWindow *parent, GVariant *value);

FhPicker *fh_picker_new(GtkWindow *parent, const char *title, FhPicked picked);

/* What it says while it has no lines at all. */
void fh_picker_set_advice(FhPicker *self, const char *advice);

/* The texts are plain. A floating `value` is taken. */
void fh_picker_add(FhPicker *self, const char *title, const char *detail, GVariant *value);
